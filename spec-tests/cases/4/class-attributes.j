; The attributes that describe classes and members (JVMS 4.7.5 to 4.7.31), apart from annotations.

;! template class load A | .bytecode $1 | .class A | $2
;! template field load A | .bytecode $1 | .class A | .field static x I | $2 | .end field
;! template method load A | .bytecode $1 | .class A | .method static m(I)V | $2 | return | .end method
;! template component load A | .bytecode 60.0 | .class final A | .super java/lang/Record | .component x I | $1
;! | .end component

;! case exceptions.entries
;! each method
;! 49.0 {.throws java/lang/Exception Missing} => ok
;! 49.0 {.attribute Exceptions = u2 0} => ok
;! 49.0 {.throws #0} => throws ClassFormatError
;! 49.0 {.throws #end} => throws ClassFormatError
;! 49.0 {.throws java/lang/Exception {Utf8 "java/lang/Exception"}} => throws ClassFormatError

;! case exceptions.length
;! each method
;! 49.0 {.throws java/lang/Exception | .set Exceptions pad 2} => throws ClassFormatError
;! 49.0 {.throws java/lang/Exception | .set Exceptions count 2} => throws ClassFormatError

;! case exceptions.once
;! each method 49.0 {.throws java/lang/Exception | .set Exceptions copies 2} => throws ClassFormatError

;! case exceptions.not-enforced
;! call A.run()V => throws Exception
.class public A
.method public static run()V
    .throws java/io/IOException
    new java/lang/Exception
    dup
    invokespecial java/lang/Exception/<init>()V
    athrow
.end method

;! case exceptions.read
;! table ()Ljava/lang/String; ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method;
;! | iconst_0 | aaload | invokevirtual java/lang/reflect/Method/getExceptionTypes()[Ljava/lang/Class;
;! | invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String; => "[class java.io.IOException]"
.class public A
.method public native m()V
    .throws java/io/IOException
.end method

;! case inner-classes.once
;! each class
;! 49.0 {.inner class static B inner A$B outer A} => ok
;! 49.0 {.inner class static B inner A$B outer A | .set InnerClasses copies 2} => throws ClassFormatError

;! case inner-classes.length
;! each class
;! 49.0 {.attribute InnerClasses = u2 0} => ok
;! 49.0 {.inner class B inner A$B outer A | .set InnerClasses pad 1} => throws ClassFormatError
;! 49.0 {.inner class B inner A$B outer A | .set InnerClasses count 2} => throws ClassFormatError

;! case inner-classes.inner
;! each class
;! 49.0 {.inner class B inner #0 outer A} => throws ClassFormatError
;! 49.0 {.inner class B inner #end outer A} => throws ClassFormatError
;! 49.0 {.inner class B inner {Utf8 "A$B"} outer A} => throws ClassFormatError

;! case inner-classes.outer
;! each class
;! 49.0 {.inner class B inner A$1B} => ok
;! 49.0 {.inner class B inner A$B outer #end} => throws ClassFormatError
;! 49.0 {.inner class B inner A$B outer {Utf8 "A"}} => throws ClassFormatError
;! 49.0 {.inner class B inner A$B outer A$B} => throws ClassFormatError

;! case inner-classes.name
;! each class
;! 51.0 {.inner class inner A$1} => ok
;! 49.0 {.inner class #end inner A$B outer A} => throws ClassFormatError
;! 49.0 {.inner class {String "B"} inner A$B outer A} => throws ClassFormatError

;! case inner-classes.anonymous
; Later versions forbid it, but format checking (4.8) need not notice, and compilers have broken the rule.
;! each class 50.0 {.inner class inner A$1 outer A} => ok

;! case inner-classes.unique
;! each class
;! 49.0 {.inner class B inner A$B outer A | .inner class C inner A$C outer A} => ok
;! 49.0 {.inner class B inner A$B outer A | .inner class B inner A$B outer A} => throws ClassFormatError

;! case inner-classes.flags
;! table ()I invokestatic p/A$B/m()I => 7
.class public p/A$B
.inner class private static 0x09c0 B inner p/A$B outer p/A
.method public static m()I
    bipush 7
    ireturn
.end method

;! case inner-classes.read
;! table ()Ljava/lang/String; ldc B | invokevirtual java/lang/Class/getSimpleName()Ljava/lang/String; => "Inner"
;! table ()Ljava/lang/String; ldc B | invokevirtual java/lang/Class/getDeclaringClass()Ljava/lang/Class;
;! | invokevirtual java/lang/Class/getName()Ljava/lang/String; => "A"
;! table ()I ldc B | invokevirtual java/lang/Class/getModifiers()I => 12
;! table ()I ldc A | invokevirtual java/lang/Class/getDeclaredClasses()[Ljava/lang/Class; | arraylength => 1
.class public A
.inner class protected static Inner inner B outer A
.class public B
.inner class protected static Inner inner B outer A

;! case enclosing-method.once
;! each class
;! 49.0 {.enclosing method B/m()V} => ok
;! 49.0 {.enclosing method B/m()V | .enclosing method B/m()V} => throws ClassFormatError

;! case enclosing-method.length
;! each class
;! 49.0 {.enclosing class B | .set EnclosingMethod pad 1} => throws ClassFormatError
;! 49.0 {.enclosing class B | .set EnclosingMethod pad -2} => throws ClassFormatError

;! case enclosing-method.class
;! each class
;! 49.0 {.attribute EnclosingMethod = #0 #0} => throws ClassFormatError
;! 49.0 {.attribute EnclosingMethod = #end #0} => throws ClassFormatError
;! 49.0 {.attribute EnclosingMethod = {Utf8 "B"} #0} => throws ClassFormatError

;! case enclosing-method.method
;! each class
;! 49.0 {.attribute EnclosingMethod = {Class B} #0} => ok
;! 49.0 {.attribute EnclosingMethod = {Class B} #end} => throws ClassFormatError
;! 49.0 {.attribute EnclosingMethod = {Class B} {Methodref B/m()V}} => throws ClassFormatError

;! case enclosing-method.read
;! table ()Ljava/lang/String; ldc A$1 | invokevirtual java/lang/Class/getEnclosingMethod()Ljava/lang/reflect/Method;
;! | invokevirtual java/lang/Object/toString()Ljava/lang/String; => "native void A.m(long)"
.class public A
.inner class inner A$1
.method native m(I)V
.end method
.method native m(J)V
.end method

.class public A$1
.inner class inner A$1
.enclosing method A/m(J)V

;! case synthetic.length
;! each class
;! 49.0 {.synthetic | .synthetic} => ok
;! 49.0 {.attribute Synthetic = 0} => throws ClassFormatError
;! each field
;! 49.0 .synthetic => ok
;! 49.0 {.attribute Synthetic = 0} => throws ClassFormatError
;! each method
;! 49.0 .synthetic => ok
;! 49.0 {.attribute Synthetic = 0} => throws ClassFormatError

;! case synthetic.read
;! table ()I ldc A | ldc "x" | invokevirtual java/lang/Class/getField(Ljava/lang/String;)Ljava/lang/reflect/Field;
;! | invokevirtual java/lang/reflect/Field/isSynthetic()Z => 1
;! table ()I ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method; | iconst_0 | aaload
;! | invokevirtual java/lang/reflect/Method/isSynthetic()Z => 1
.class public A
.field public x I
.synthetic
.end field
.method public native m()V
    .synthetic
.end method

;! case signature.once
;! each class 49.0 {.signature "Ljava/lang/Object;" | .signature "Ljava/lang/Object;"} => throws ClassFormatError
;! each field 49.0 {.signature "TT;" | .signature "TT;"} => throws ClassFormatError
;! each method 49.0 {.signature "(I)V" | .signature "(I)V"} => throws ClassFormatError

;! case signature.once/component
;! each component
;! {.signature "TT;"} => ok
;! {.signature "TT;" | .signature "TT;"} => throws ClassFormatError

;! case signature.length
;! each class
;! 49.0 {.signature "Ljava/lang/Object;"} => ok
;! 49.0 {.signature "Ljava/lang/Object;" | .set Signature pad 1} => throws ClassFormatError
;! each field
;! 49.0 {.signature "TT;"} => ok
;! 49.0 {.signature "TT;" | .set Signature pad 1} => throws ClassFormatError
;! each method
;! 49.0 {.signature "(I)V"} => ok
;! 49.0 {.signature "(I)V" | .set Signature pad -1} => throws ClassFormatError

;! case signature.index
;! each class
;! 49.0 {.attribute Signature = #0} => throws ClassFormatError
;! 49.0 {.attribute Signature = {Class A}} => throws ClassFormatError
;! each field 49.0 {.attribute Signature = #end} => throws ClassFormatError
;! each method 49.0 {.attribute Signature = {String "(I)V"}} => throws ClassFormatError

;! case signature.unchecked
;! optional
;! each class 49.0 {.signature "<<"} => ok
;! each method 49.0 {.signature ""} => ok

;! case signature.read
;! table ()Ljava/lang/String; ldc A | invokevirtual java/lang/Class/getTypeParameters()[Ljava/lang/reflect/TypeVariable;
;! | invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String; => "[T]"
;! table ()Ljava/lang/String; ldc A | ldc "x"
;! | invokevirtual java/lang/Class/getField(Ljava/lang/String;)Ljava/lang/reflect/Field;
;! | invokevirtual java/lang/reflect/Field/toGenericString()Ljava/lang/String; => "public T A.x"
;! table ()Ljava/lang/String; ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method;
;! | iconst_0 | aaload | invokevirtual java/lang/reflect/Method/toGenericString()Ljava/lang/String; => "native T A.m()"
.class public A
.signature "<T:Ljava/lang/Object;>Ljava/lang/Object;"
.field public x Ljava/lang/Object; signature "TT;"
.method native m()Ljava/lang/Object;
    .signature "()TT;"
.end method

;! case source-file.once
;! each class
;! 49.0 {.source A.java} => ok
;! 49.0 {.source A.java | .set SourceFile copies 2} => throws ClassFormatError

;! case source-file.length
;! each class
;! 49.0 {.source A.java | .set SourceFile pad 1} => throws ClassFormatError
;! 49.0 {.source A.java | .set SourceFile pad -2} => throws ClassFormatError

;! case source-file.index
;! each class
;! 49.0 {.attribute SourceFile = {Utf8 ""}} => ok
;! 49.0 {.attribute SourceFile = #0} => throws ClassFormatError
;! 49.0 {.attribute SourceFile = #end} => throws ClassFormatError
;! 49.0 {.attribute SourceFile = {String "A.java"}} => throws ClassFormatError

;! case source-file.read
;! call A.file()Ljava/lang/String; => "Other.kt"
.class public A
.source Other.kt
.method public static file()Ljava/lang/String;
    new java/lang/Throwable
    dup
    invokespecial java/lang/Throwable/<init>()V
    invokevirtual java/lang/Throwable/getStackTrace()[Ljava/lang/StackTraceElement;
    iconst_0
    aaload
    invokevirtual java/lang/StackTraceElement/getFileName()Ljava/lang/String;
    areturn
.end method

;! case debug-extension.no-effect
;! each class
;! 49.0 {.debug "SMAP"} => ok
;! 49.0 {.debug ""} => ok
;! 49.0 {.attribute SourceDebugExtension = 0x41 * 70000} => ok

;! case debug-extension.once
;! optional
;! each class 49.0 {.debug "SMAP" | .set SourceDebugExtension copies 2} => throws ClassFormatError

;! case deprecated.no-effect
;! table ()I invokestatic A/m()I => 7
.class public A
.deprecated
.deprecated
.field static final x I = 7
.deprecated
.end field
.method public static m()I
    .deprecated
    getstatic A/x I
    ireturn
.end method

;! case deprecated.length
;! each class 49.0 {.attribute Deprecated = 0} => throws ClassFormatError
;! each field 49.0 {.attribute Deprecated = 0} => throws ClassFormatError
;! each method 49.0 {.attribute Deprecated = 0} => throws ClassFormatError

;! case bootstrap-methods.required
;! each class
;! 51.0 {.const #c = Raw 18 u2 0 {NameAndType m ()V}} => throws ClassFormatError
;! 55.0 {.const #c = Raw 17 u2 0 {NameAndType x I}} => throws ClassFormatError

;! case bootstrap-methods.once
;! each class
;! 51.0 {.bootstrap invokestatic B/link()V} => ok
;! 51.0 {.attribute BootstrapMethods = u2 0} => ok
;! 51.0 {.bootstrap invokestatic B/link()V | .set BootstrapMethods copies 2} => throws ClassFormatError

;! case bootstrap-methods.length
;! each class
;! 51.0 {.bootstrap invokestatic B/link()V 1 | .set BootstrapMethods pad 2} => throws ClassFormatError
;! 51.0 {.bootstrap invokestatic B/link()V 1 | .set BootstrapMethods pad -2} => throws ClassFormatError
;! 51.0 {.bootstrap invokestatic B/link()V 1 | .set BootstrapMethods count 2} => throws ClassFormatError

;! case bootstrap-methods.handle
;! each load A | .bytecode 51.0 | .class A | .attribute BootstrapMethods = u2 1 $1 u2 0
;! {{MethodHandle getfield B/x I}} => ok
;! #0 => throws ClassFormatError
;! #end => throws ClassFormatError
;! {{Methodref B/link()V}} => throws ClassFormatError

;! case bootstrap-methods.arguments
;! each load A | .bytecode 55.0 | .class A | .bootstrap invokestatic B/link()V $1
;! {1 2L 3.0 4d "text" {Class B}} => ok
;! {{MethodType ()V} {MethodHandle getstatic B/x I} {Dynamic x I bootstrap 0}} => ok
;! #0 => throws ClassFormatError
;! #end => throws ClassFormatError
;! {{Utf8 "text"}} => throws ClassFormatError
;! {{NameAndType x I}} => throws ClassFormatError
;! {{Fieldref B/x I}} => throws ClassFormatError
;! {{Methodref B/m()V}} => throws ClassFormatError
;! {{InvokeDynamic m()V bootstrap 0}} => throws ClassFormatError

;! case method-parameters.length
;! each method
;! 52.0 {.parameter final x} => ok
;! 52.0 {.parameter final x | .set MethodParameters pad 1} => throws ClassFormatError
;! 52.0 {.parameter final x | .set MethodParameters count 2} => throws ClassFormatError

;! case method-parameters.count
;! optional
;! each method
;! 52.0 {.parameter x | .parameter y} => ok
;! 52.0 {.attribute MethodParameters = 0} => ok

;! case method-parameters.read
;! table ()Ljava/lang/String; ldc A | invokevirtual java/lang/Class/getDeclaredMethods()[Ljava/lang/reflect/Method;
;! | iconst_0 | aaload | invokevirtual java/lang/reflect/Method/getParameters()[Ljava/lang/reflect/Parameter;
;! | invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String; => "[final long size, int step]"
.bytecode 52.0
.class public A
.method native m(JI)V
    .parameter final size
    .parameter step
.end method

;! case module-attribute.no-effect
;! each class 53.0 {.attribute Module = 0 * 16} => ok

;! case module-packages.no-effect
;! each class 53.0 {.attribute ModulePackages = u2 0} => ok

;! case module-main-class.no-effect
;! each class 53.0 {.mainclass Missing} => ok

;! case nest-host.once
;! each class
;! 55.0 {.nesthost Missing} => ok
;! 55.0 {.nesthost B | .nesthost B} => throws ClassFormatError

;! case nest-host.length
;! each class
;! 55.0 {.nesthost B | .set NestHost pad 1} => throws ClassFormatError
;! 55.0 {.nesthost B | .set NestHost pad -2} => throws ClassFormatError

;! case nest-host.index
;! each class
;! 55.0 {.nesthost #0} => throws ClassFormatError
;! 55.0 {.nesthost #end} => throws ClassFormatError
;! 55.0 {.nesthost {Utf8 "B"}} => throws ClassFormatError

;! case nest-members.once
;! each class
;! 55.0 {.nestmembers B} => ok
;! 55.0 {.nestmembers B | .set NestMembers copies 2} => throws ClassFormatError

;! case nest-members.not-with-host
;! each class
;! 55.0 {.nestmembers B | .nesthost C} => throws ClassFormatError
;! 55.0 {.nesthost C | .nestmembers B} => throws ClassFormatError

;! case nest-members.length
;! each class
;! 55.0 {.attribute NestMembers = u2 0} => ok
;! 55.0 {.nestmembers B | .set NestMembers pad 2} => throws ClassFormatError
;! 55.0 {.nestmembers B | .set NestMembers count 2} => throws ClassFormatError

;! case nest-members.entries
;! each class
;! 55.0 {.nestmembers A B B other/Missing} => ok
;! 55.0 {.nestmembers #0} => throws ClassFormatError
;! 55.0 {.nestmembers #end} => throws ClassFormatError
;! 55.0 {.nestmembers B {Utf8 "C"}} => throws ClassFormatError

;! template record load A | .bytecode 60.0 | .class final A | .super java/lang/Record | $1

;! case record.once
;! each record
;! .record => ok
;! {.record | .set Record copies 2} => throws ClassFormatError

;! case record.length
;! each record
;! {.component x I | .component y [LA;} => ok
;! {.component x I | .set Record pad 1} => throws ClassFormatError
;! {.component x I | .set Record count 2} => throws ClassFormatError

;! case record.component-name
;! each record
;! {.component "<x>" I} => ok
;! {.component "a.b" I} => throws ClassFormatError
;! {.component "" I} => throws ClassFormatError
;! {.component #0 I} => throws ClassFormatError
;! {.component {String "x"} I} => throws ClassFormatError

;! case record.component-descriptor
;! each record
;! {.component x V} => throws ClassFormatError
;! {.component x "()I"} => throws ClassFormatError
;! {.component x #end} => throws ClassFormatError

;! case record.component-attributes
;! each component
;! {.attribute Other = 1 2 3} => ok
;! {.attribute ConstantValue = 1} => ok
;! {.attribute #0 = 1} => throws ClassFormatError
;! {.attribute Signature = #0} => throws ClassFormatError
;! {.signature "TT;" | .set Signature pad 1} => throws ClassFormatError

;! case record.read
;! table ()Ljava/lang/String; ldc A
;! | invokevirtual java/lang/Class/getRecordComponents()[Ljava/lang/reflect/RecordComponent;
;! | invokestatic java/util/Arrays/toString([Ljava/lang/Object;)Ljava/lang/String; => "[int y, long x]"
.bytecode 60.0
.class public final A
.super java/lang/Record
.component y I
.component x J
.field private final x J
.field private final y I
.method public y()I
    iconst_0
    ireturn
.end method
.method public x()J
    lconst_0
    lreturn
.end method

;! case permitted-subclasses.once
;! each class
;! 61.0 {.permits Missing} => ok
;! 61.0 {.permits B | .set PermittedSubclasses copies 2} => throws ClassFormatError

;! case permitted-subclasses.not-final
;! each load A | .bytecode $1 | .class final A | .permits B
;! 60.0 => ok
;! 61.0 => throws ClassFormatError

;! case permitted-subclasses.length
;! each class
;! 61.0 {.permits B | .set PermittedSubclasses pad 2} => throws ClassFormatError
;! 61.0 {.permits B | .set PermittedSubclasses count 2} => throws ClassFormatError

;! case permitted-subclasses.entries
;! each class
;! 61.0 {.permits #0} => throws ClassFormatError
;! 61.0 {.permits #end} => throws ClassFormatError
;! 61.0 {.permits B {Utf8 "C"}} => throws ClassFormatError
