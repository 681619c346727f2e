; Fields (JVMS 4.5) and methods (4.6).

;! template body load A | .class public abstract A | $1
;! template field load A | .class A | .field $1 x I
;! template constant load A | .interface A | .field $1 x I
;! template concrete load A | .bytecode $1 | $2 A | .method $3 | return | .end method
;! template bodiless load A | .bytecode $1 | $2 A | .method $3 | .end method

;! case field.unique
;! each body
;! {.field x I | .field y I} => ok
;! {.field x I | .field x I} => throws ClassFormatError
;! {.field x I | .field y I | .field private static x I} => throws ClassFormatError
;! {.const #a = Utf8 "x" | .const #b = Utf8 "x" | .field #a I | .field #b I} => throws ClassFormatError

;! case field.same-name
;! table ()IJ iconst_1 | putstatic A/x I | ldc2_w 2 | putstatic A/x J | getstatic A/x I | getstatic A/x J => 1 2
.class public A
.field public static x I
.field public static x J

;! case field.flags
;! each field
;! 0 => ok
;! {public static final transient synthetic enum} => ok
;! {private volatile transient} => ok
;! {protected static volatile} => ok

;! case field.flags-access
;! each field
;! {public private} => throws ClassFormatError
;! {public protected} => throws ClassFormatError
;! {private protected} => throws ClassFormatError
;! {public private protected} => throws ClassFormatError

;! case field.flags-final-volatile
;! each field
;! {final volatile} => throws ClassFormatError
;! {public static final volatile} => throws ClassFormatError

;! case field.flags-interface
;! each constant
;! {public static final} => ok
;! {static final} => throws ClassFormatError
;! {public final} => throws ClassFormatError
;! {public static} => throws ClassFormatError

;! case field.flags-interface-other
;! each constant
;! {public static final synthetic} => ok
;! {public static final private} => throws ClassFormatError
;! {public static final protected} => throws ClassFormatError
;! {public static final volatile} => throws ClassFormatError
;! {public static final transient} => throws ClassFormatError
;! {public static final enum} => throws ClassFormatError

;! case field.flags-unassigned
;! each field
;! 0x0020 => ok
;! 0x0f00 => ok
;! 0xaf20 => ok
;! each constant 0xaf39 => ok

;! case field.indexes
;! each body
;! {.field #0 I} => throws ClassFormatError
;! {.field #end I} => throws ClassFormatError
;! {.field {String "x"} I} => throws ClassFormatError
;! {.field x #0} => throws ClassFormatError
;! {.field x #end} => throws ClassFormatError
;! {.field x {Class I}} => throws ClassFormatError

;! case method.unique
;! each load A | .class A | .method native m(I)V | .end method | .method native n()V | .end method | .method $1
;! | .end method
;! {native m(J)V} => ok
;! {native m(I)V} => throws ClassFormatError
;! {private static native m(I)V} => throws ClassFormatError

;! case method.same-name
;! table ()IJ invokestatic A/m()I | invokestatic A/m()J => 2 1
.class public A
.method public static m()I
    iconst_2
    ireturn
.end method
.method public static m()J
    lconst_1
    lreturn
.end method

;! case method.flags
;! each concrete
;! 49.0 .class {0 m()V} => ok
;! 49.0 .class {public static final synchronized bridge varargs strict synthetic m([I)V} => ok
;! 49.0 .class {private final m()V} => ok
;! each bodiless
;! 49.0 .class {protected static final synchronized native strict m()V} => ok
;! 49.0 .class {protected abstract bridge varargs synthetic m([I)V} => ok

;! case method.flags-access
;! each concrete
;! 49.0 .class {public private m()V} => throws ClassFormatError
;! 49.0 .class {public protected m()V} => throws ClassFormatError
;! 49.0 .class {private protected static m()V} => throws ClassFormatError

;! case method.flags-abstract
;! each bodiless
;! 49.0 {.class abstract} {abstract m()V} => ok
;! 49.0 {.class abstract} {abstract private m()V} => throws ClassFormatError
;! 49.0 {.class abstract} {abstract static m()V} => throws ClassFormatError
;! 49.0 {.class abstract} {abstract final m()V} => throws ClassFormatError
;! 49.0 {.class abstract} {abstract synchronized m()V} => throws ClassFormatError
;! 49.0 {.class abstract} {abstract native m()V} => throws ClassFormatError
;! 52.0 .interface {abstract private m()V} => throws ClassFormatError
;! 52.0 .interface {public abstract static m()V} => throws ClassFormatError

;! case method.flags-abstract-strict
;! each bodiless
;! 45.3 {.class abstract} {abstract strict m()V} => ok
;! 49.0 {.class abstract} {abstract strict m()V} => throws ClassFormatError
;! 60.0 {.class abstract} {abstract strict m()V} => throws ClassFormatError
;! 60.0 .interface {public abstract strict m()V} => throws ClassFormatError
;! 61.0 {.class abstract} {abstract strict m()V} => ok
;! 61.0 .interface {public abstract strict m()V} => ok

;! case method.flags-interface-old
;! each bodiless
;! 51.0 .interface {public abstract m()V} => ok
;! 51.0 .interface {public abstract bridge varargs synthetic m([I)V} => ok
;! 51.0 .interface {abstract m()V} => throws ClassFormatError
;! each concrete
;! 51.0 .interface {public m()V} => throws ClassFormatError
;! 51.0 .interface {public static m()V} => throws ClassFormatError
;! 51.0 .interface {private m()V} => throws ClassFormatError

;! case method.flags-interface-access
;! each concrete
;! 52.0 .interface {public m()V} => ok
;! 52.0 .interface {private m()V} => ok
;! 52.0 .interface {public static strict m()V} => ok
;! 52.0 .interface {private static synthetic m()V} => ok
;! 52.0 .interface {0 m()V} => throws ClassFormatError
;! 52.0 .interface {static m()V} => throws ClassFormatError
;! 52.0 .interface {public private m()V} => throws ClassFormatError

;! case method.flags-interface-forbidden
;! each concrete
;! 52.0 .interface {protected m()V} => throws ClassFormatError
;! 52.0 .interface {public protected m()V} => throws ClassFormatError
;! 52.0 .interface {public final m()V} => throws ClassFormatError
;! 52.0 .interface {public synchronized m()V} => throws ClassFormatError
;! 52.0 .interface {private static final m()V} => throws ClassFormatError
;! each bodiless
;! 52.0 .interface {public native m()V} => throws ClassFormatError
;! 49.0 .interface {public abstract protected m()V} => throws ClassFormatError
;! 49.0 .interface {public abstract final m()V} => throws ClassFormatError
;! 49.0 .interface {public abstract synchronized m()V} => throws ClassFormatError
;! 49.0 .interface {public abstract native m()V} => throws ClassFormatError

;! case method.flags-init
;! each concrete
;! 49.0 .class {private varargs strict synthetic <init>([I)V} => ok
;! 49.0 .class {protected <init>()V} => ok
;! 49.0 .class {public private <init>()V} => throws ClassFormatError
;! 49.0 .class {static <init>()V} => throws ClassFormatError
;! 49.0 .class {final <init>()V} => throws ClassFormatError
;! 49.0 .class {synchronized <init>()V} => throws ClassFormatError
;! 49.0 .class {bridge <init>()V} => throws ClassFormatError
;! each bodiless
;! 49.0 .class {native <init>()V} => throws ClassFormatError
;! 49.0 {.class abstract} {abstract <init>()V} => throws ClassFormatError

;! case method.flags-clinit-static
;! each concrete
;! 50.0 .class {0 <clinit>()V} => ok
;! 51.0 .class {0 <clinit>()V} => throws ClassFormatError
;! 51.0 .interface {public <clinit>()V} => throws ClassFormatError
;! 51.0 .interface {static <clinit>()V} => ok

;! case method.flags-clinit-ignored
;! each init A | .bytecode $1 | $2 A | .method $3 <clinit>()V | iconst_1 | invokestatic Conform/log(I)V | return
;! | .end method
;! 51.0 .class {static public private protected} => logs 1
;! 51.0 .class {static final synchronized bridge varargs} => logs 1
;! 51.0 .class {static abstract} => logs 1
;! 51.0 .class {static native} => logs 1
;! 51.0 .interface {static protected final} => logs 1
;! 50.0 .class {private abstract} => logs 1

;! case method.flags-unassigned
;! each concrete
;! 49.0 .class {0x0200 m()V} => ok
;! 49.0 .class {0xe200 m()V} => ok
;! 49.0 .class {0xe200 <init>()V} => ok
;! 52.0 .interface {0xe201 m()V} => ok

;! case method.indexes
;! each bodiless
;! 49.0 .class {native #0 ()V} => throws ClassFormatError
;! 49.0 .class {native #end ()V} => throws ClassFormatError
;! 49.0 .class {native {String "m"} ()V} => throws ClassFormatError
;! 49.0 .class {native m #0} => throws ClassFormatError
;! 49.0 .class {native m #end} => throws ClassFormatError
;! 51.0 .class {native m {MethodType ()V}} => throws ClassFormatError

;! case method.init-in-interface
;! each concrete 52.0 .interface {public <init>()V} => throws ClassFormatError
;! each bodiless 49.0 .interface {public abstract <init>()V} => throws ClassFormatError

;! case method.init-void
;! each concrete
;! 49.0 .class {<init>(I)V} => ok
;! 49.0 .class {<init>()I} => throws ClassFormatError
;! 52.0 .class {<init>()LA;} => throws ClassFormatError

;! case method.clinit-void
;! each concrete
;! 49.0 .class {static <clinit>()I} => throws ClassFormatError
;! 51.0 .class {static <clinit>()I} => throws ClassFormatError

;! case method.clinit-parameters
;! each concrete
;! 50.0 .class {static <clinit>(I)V} => ok
;! 51.0 .class {static <clinit>(I)V} => throws ClassFormatError
