; Attributes in general (JVMS 4.7), ConstantValue, Code, and the debugging attributes of Code.

;! template class load A | .bytecode $1 | .class A | $2
;! template field load A | .bytecode $1 | .class A | .field static x I | $2 | .end field
;! template method load A | .bytecode $1 | .class A | .method static m(I)V | $2 | return | .end method
; The code is 5 bytes long, with instructions at 0, 3 and 4, and has three locals.
;! template code load A | .class A | .method static m(IJ)V | sipush 1 | pop | return | $1 | .end method
;! template linked load|link A | .bytecode $1 | .class A | .method static m(IJ)V | sipush 1 | pop | return | $2
;! | .end method

;! case attribute.name-index
;! each class
;! 49.0 {.attribute Other = 1} => ok
;! 49.0 {.attribute #0 = 1} => throws ClassFormatError
;! 49.0 {.attribute #end = 1} => throws ClassFormatError
;! 49.0 {.attribute {String "Other"} = 1} => throws ClassFormatError
;! each field 49.0 {.attribute #0 = 1} => throws ClassFormatError
;! each method 49.0 {.attribute {Class Other} = 1} => throws ClassFormatError
;! each code {.attribute #end = 1} => throws ClassFormatError

;! case attribute.length
;! each class
;! 49.0 {.attribute Other = 1 2 | .set Other length +1} => throws ClassFormatError
;! 49.0 {.attribute Other = 1 2 | .set Other length -1} => throws ClassFormatError
;! 49.0 {.attribute Other = 1 2 | .set Other length 0x7fffffff} => throws ClassFormatError
;! 49.0 {.attribute Other = 1 2 | .set Other length 0xffffffff} => throws ClassFormatError
;! each code {.attribute Other = 1 2 | .set Other length +1} => throws ClassFormatError

;! case attribute.location
;! each class
;! 49.0 {.attribute Code = 1} => ok
;! 49.0 {.attribute ConstantValue = 1} => ok
;! 49.0 {.attribute Exceptions = 1} => ok
;! each field
;! 49.0 {.attribute Code = 1} => ok
;! 49.0 {.attribute SourceFile = 1} => ok
;! each method
;! 49.0 {.attribute LineNumberTable = 1} => ok
;! 49.0 {.attribute InnerClasses = 1} => ok
;! 55.0 {.attribute NestHost = 1} => ok
;! each code
;! {.attribute Code = 1} => ok
;! {.attribute Signature = 1} => ok
;! {.attribute Synthetic = 1} => ok

;! case attribute.version
;! each class
;! 48.0 {.attribute EnclosingMethod = 1} => ok
;! 48.0 {.attribute Signature = 1} => ok
;! 50.0 {.attribute BootstrapMethods = 1} => ok
;! 54.0 {.attribute NestHost = 1} => ok
;! 54.0 {.attribute NestMembers = 1} => ok
;! 59.0 {.attribute Record = 1} => ok
;! 60.0 {.attribute PermittedSubclasses = 1} => ok
;! each field 48.0 {.attribute Signature = 1} => ok
;! each method 48.0 {.attribute Signature = 1} => ok
;! each linked
;! 48.0 {.attribute LocalVariableTypeTable = 1} => ok
;! 49.0 {.attribute StackMapTable = 1} => ok

;! case attribute.unknown
;! call A.get()I => 7
.class public A
.attribute org.example.Note = 1 2 3
.attribute org.example.Note = 0xff * 70000
.attribute "" = 0
.field static final x I
.attribute constantvalue = 9
.value 7
.attribute Note = 0
.end field
.method public static get()I
    .attribute CodeX = 0xff
    getstatic A/x I
    ireturn
    .attribute Note = 0xff
.end method

;! template value load A | .class A | .field static final x $1 = $2

;! case constant-value.assigned
;! table ()IJ getstatic A/i I | getstatic A/j J => -7 0x100000002
;! table ()FD getstatic A/f F | getstatic A/d D => 1.5 -2.5
;! table ()IIII getstatic A/z Z | getstatic A/b B | getstatic A/c C | getstatic A/s S => 1 -128 65535 -32768
.class public A
.field public static final i I = -7
.field public static final j J = 0x100000002
.field public static final f F = 1.5
.field public static final d D = -2.5
.field public static final z Z = 1
.field public static final b B = -128
.field public static final c C = 65535
.field public static final s S = -32768

;! case constant-value.assigned/string
;! table ()I getstatic A/text Ljava/lang/String; | ldc "text" | if_acmpeq Same | iconst_0 | goto Done | Same: iconst_1
;! | Done: nop => 1
.class public A
.field public static final text Ljava/lang/String; = "text"

;! case constant-value.not-final
;! table ()I getstatic A/x I => 7
.class public A
.field public static x I = 7

;! case constant-value.instance
;! table ()I new A | dup | invokespecial A/<init>()V | getfield A/x I => 0
.class public A
.field public final x I = 7
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case constant-value.instance/wrong-kind
;! each class 49.0 {.field x I = String "text"} => ok

;! case constant-value.once
;! each field
;! 49.0 {.value 1} => ok
;! 49.0 {.value 1 | .value 1} => throws ClassFormatError

;! case constant-value.length
;! each field
;! 49.0 {.value 1 | .set ConstantValue pad 1} => throws ClassFormatError
;! 49.0 {.value 1 | .set ConstantValue pad -1} => throws ClassFormatError

;! case constant-value.index
;! each value
;! I #0 => throws ClassFormatError
;! I #end => throws ClassFormatError

;! case constant-value.kind
;! each value
;! I {Float 1.0} => throws ClassFormatError
;! I {Long 1} => throws ClassFormatError
;! I {String "1"} => throws ClassFormatError
;! Z {Long 1} => throws ClassFormatError
;! B {Float 1.0} => throws ClassFormatError
;! C {String "c"} => throws ClassFormatError
;! S {Double 1.0} => throws ClassFormatError
;! J {Integer 1} => throws ClassFormatError
;! J {Double 1.0} => throws ClassFormatError
;! F {Integer 1} => throws ClassFormatError
;! F {Double 1.0} => throws ClassFormatError
;! D {Float 1.0} => throws ClassFormatError
;! D {Long 1} => throws ClassFormatError
;! Ljava/lang/String; {String "text"} => ok
;! Ljava/lang/String; {Utf8 "text"} => throws ClassFormatError
;! Ljava/lang/String; {Integer 0} => throws ClassFormatError
;! Ljava/lang/Object; {String "text"} => throws ClassFormatError
;! Ljava/lang/Class; {Class A} => throws ClassFormatError
;! [I {Integer 0} => throws ClassFormatError

;! case code.required
;! each class
;! 49.0 {.method m()V | .end method} => throws ClassFormatError
;! 49.0 {.method static m()V | .end method} => throws ClassFormatError
;! 49.0 {.method <init>()V | .end method} => throws ClassFormatError
;! 49.0 {.method static native <clinit>()V | .end method} => throws ClassFormatError

;! case code.forbidden
;! each class
;! 49.0 {.method native m()V | .end method} => ok
;! 49.0 {.method native m()V | return | .end method} => throws ClassFormatError
;! 49.0 {.method abstract m()V | return | .end method} => throws ClassFormatError

;! case code.once
;! each code
;! {.set Code copies 1} => ok
;! {.set Code copies 2} => throws ClassFormatError

;! case code.attribute-length
;! each code
;! {.set Code pad 1} => throws ClassFormatError
;! {.set Code pad -1} => throws ClassFormatError
;! {.set Code length +1} => throws ClassFormatError
;! {.set Code length -1} => throws ClassFormatError
;! {.set code_length +1} => throws ClassFormatError
;! {.set code_length 0xffffffff} => throws ClassFormatError
;! {.set exception_table_length 1} => throws ClassFormatError
;! {.set code_attributes_count 1} => throws ClassFormatError

;! case code.not-empty
;! each load|link A | .class A | .method static m()V | $1 | .end method
;! return => ok
;! {.begin Code} => throws ClassFormatError|VerifyError

;! case code.length-limit
;! each load|link A | .bytecode $1 | .class A | .method static m()V | .bytes nop * $2 | return | .end method
;! 49.0 65534 => ok
;! 49.0 65535 => throws ClassFormatError|VerifyError
;! 52.0 65534 => ok
;! 52.0 65535 => throws ClassFormatError|VerifyError

;! case code.locals-hold-parameters
;! each load|link A | .bytecode $1 | .class A | .method $2 | .limit locals $3 | return | .end method
;! 49.0 {static m()V} 0 => ok
;! 49.0 {m()V} 0 => throws ClassFormatError|VerifyError
;! 49.0 {static m(J)V} 2 => ok
;! 49.0 {static m(J)V} 1 => throws ClassFormatError|VerifyError
;! 52.0 {m(ID)V} 4 => ok
;! 52.0 {m(ID)V} 3 => throws ClassFormatError|VerifyError
; The code is 6 bytes long, with instructions at 0, 3, 4 and 5. The one at 5 is a handler.
;! template handler load|link A | .bytecode $1 | .class A | .method static m()V | sipush 1 | pop | return
;! | .stack stack Object java/lang/Throwable | athrow | .catch $2 from $3 to $4 using $5 | .end method

;! case code.handler-order
;! each handler
;! 49.0 all 3 4 5 => ok
;! 49.0 all 3 3 5 => throws ClassFormatError|VerifyError
;! 49.0 all 4 3 5 => throws ClassFormatError|VerifyError
;! 52.0 all 3 4 5 => ok
;! 52.0 all 3 3 5 => throws ClassFormatError|VerifyError
;! 52.0 all 4 3 5 => throws ClassFormatError|VerifyError

;! case code.handler-start
;! each handler
;! 49.0 all 1 4 5 => throws ClassFormatError|VerifyError
;! 49.0 all 6 7 5 => throws ClassFormatError|VerifyError
;! 52.0 all 1 4 5 => throws ClassFormatError|VerifyError
;! 52.0 all 6 7 5 => throws ClassFormatError|VerifyError

;! case code.handler-end
;! each handler
;! 49.0 all 0 6 5 => ok
;! 49.0 all 0 7 5 => throws ClassFormatError|VerifyError
;! 49.0 all 0 2 5 => throws ClassFormatError|VerifyError
;! 52.0 all 0 6 5 => ok
;! 52.0 all 0 7 5 => throws ClassFormatError|VerifyError
;! 52.0 all 0 2 5 => throws ClassFormatError|VerifyError

;! case code.handler-target
;! each handler
;! 49.0 all 0 3 2 => throws ClassFormatError|VerifyError
;! 49.0 all 0 3 6 => throws ClassFormatError|VerifyError
;! 52.0 all 0 3 2 => throws ClassFormatError|VerifyError
;! 52.0 all 0 3 6 => throws ClassFormatError|VerifyError

;! case code.catch-type
;! each handler
;! 49.0 java/lang/Exception 0 3 5 => ok
;! 49.0 #end 0 3 5 => throws ClassFormatError|VerifyError
;! 49.0 {{Utf8 "java/lang/Exception"}} 0 3 5 => throws ClassFormatError|VerifyError
;! 52.0 {{String "java/lang/Exception"}} 0 3 5 => throws ClassFormatError|VerifyError

;! case line-numbers.length
;! each code
;! {.line 1 at 0} => ok
;! {.attribute LineNumberTable = u2 0} => ok
;! {.line 1 at 0 | .set LineNumberTable pad 1} => throws ClassFormatError
;! {.line 1 at 0 | .set LineNumberTable count 2} => throws ClassFormatError
;! {.line 1 at 0 | .set LineNumberTable count 0} => throws ClassFormatError

;! case line-numbers.start
;! each code
;! {.line 1 at 4} => ok
;! {.line 1 at 1} => ok
;! {.line 1 at 5} => throws ClassFormatError

;! case line-numbers.read
;! call A.line()I => 40000
.class public A
.method public static line()I
    .line 10 at First
    .line 30 at Last
    .begin LineNumberTable
    .line 40000 at Make
First: nop
Make: new java/lang/Throwable
    dup
    invokespecial java/lang/Throwable/<init>()V
Last: invokevirtual java/lang/Throwable/getStackTrace()[Ljava/lang/StackTraceElement;
    iconst_0
    aaload
    invokevirtual java/lang/StackTraceElement/getLineNumber()I
    ireturn
.end method

;! case local-variables.length
;! each code
;! {.var 0 is x I from 0 to 5} => ok
;! {.var 0 is x I from 0 to 5 | .set LocalVariableTable pad 1} => throws ClassFormatError
;! {.var 0 is x I from 0 to 5 | .set LocalVariableTable count 2} => throws ClassFormatError

;! case local-variables.several
;! each code {.var 1 is y J from 0 to 5 | .begin LocalVariableTable | .var 0 is x I from 0 to 5} => ok

;! case local-variables.range
;! each linked
;! 49.0 {.var 0 is x I from 4 to 5} => ok
;! 49.0 {.var 0 is x I from 3 to 3} => ok
;! 49.0 {.var 0 is x I from 5 to 5} => throws ClassFormatError
;! 49.0 {.var 0 is x I from 0 to 6} => throws ClassFormatError

;! case local-variables.boundaries
;! each linked
;! 52.0 {.var 0 is x I from 0 to 3} => ok
;! 52.0 {.var 0 is x I from 1 to 3} => throws ClassFormatError|VerifyError
;! 52.0 {.var 0 is x I from 0 to 2} => throws ClassFormatError|VerifyError

;! case local-variables.name
;! each code
;! {.var 0 is "<a b>" I from 0 to 5} => ok
;! {.var 0 is "a.b" I from 0 to 5} => throws ClassFormatError
;! {.var 0 is "" I from 0 to 5} => throws ClassFormatError
;! {.var 0 is #0 I from 0 to 5} => throws ClassFormatError
;! {.var 0 is {String "x"} I from 0 to 5} => throws ClassFormatError

;! case local-variables.descriptor
;! each linked
;! 52.0 {.var 0 is x LMissing; from 0 to 5} => ok
;! 52.0 {.var 0 is x V from 0 to 5} => throws ClassFormatError
;! 52.0 {.var 0 is x "()I" from 0 to 5} => throws ClassFormatError
;! 52.0 {.var 0 is x #end from 0 to 5} => throws ClassFormatError

;! case local-variables.index
;! each code
;! {.limit locals 3 | .var 2 is x I from 0 to 5} => ok
;! {.limit locals 3 | .var 3 is x I from 0 to 5} => throws ClassFormatError
;! {.limit locals 3 | .var 1 is x D from 0 to 5} => ok
;! {.limit locals 3 | .var 2 is x D from 0 to 5} => throws ClassFormatError
;! {.limit locals 3 | .var 2 is x J from 0 to 5} => throws ClassFormatError

;! case local-variables.once
;! each code
;! {.var 0 is x I from 0 to 3 | .var 0 is x I from 3 to 5} => ok
;! {.var 0 is x I from 0 to 5 | .begin LocalVariableTable | .var 0 is x I from 0 to 5} => throws ClassFormatError

;! case local-types.length
;! each code
;! {.var 0 is x LA; signature "TT;" from 0 to 5} => ok
;! {.var 0 is x LA; signature "TT;" from 0 to 5 | .set LocalVariableTypeTable pad 1} => throws ClassFormatError
;! {.var 0 is x LA; signature "TT;" from 0 to 5 | .set LocalVariableTypeTable count 0} => throws ClassFormatError

;! case local-types.entries
;! each load A | .class A | .method static m(LA;)V | .limit locals 1 | return | .var 0 is x LA; from 0 to 1
;! | .vartype $1 | .end method
;! {0 is x "TT;" from 0 to 1} => ok
;! {0 is x "TT;" from 0 to 2} => throws ClassFormatError
;! {0 is "a.b" "TT;" from 0 to 1} => throws ClassFormatError
;! {0 is x #0 from 0 to 1} => throws ClassFormatError
;! {0 is x {Class A} from 0 to 1} => throws ClassFormatError
;! {1 is x "TT;" from 0 to 1} => throws ClassFormatError
