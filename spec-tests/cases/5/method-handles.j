; Resolving method types and method handles (JVMS 5.4.3.5).

.bytecode 52.0
;! version 52
.interface public I
.method public abstract face()I
.end method
.method public static shared()I
    bipush 6
    ireturn
.end method
.method public usual()I
    bipush 8
    ireturn
.end method

.class public p/Base
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public x I
.field public static s J
.field protected guarded I
.field private own I
.method public m()I
    iconst_1
    ireturn
.end method
.method public face()I
    iconst_2
    ireturn
.end method
.method public static shared()I
    iconst_3
    ireturn
.end method
.method protected guarded()I
    iconst_4
    ireturn
.end method
.method private own()I
    iconst_5
    ireturn
.end method
.method public <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iload_1
    putfield p/Base/x I
    return
.end method
.method protected <init>(J)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public p/Heir
.super p/Base
.method public <init>()V
    aload_0
    invokespecial p/Base/<init>()V
    return
.end method
.method public m()I
    bipush 11
    ireturn
.end method

.class p/Hidden
; Each gives the descriptor of the constant's type, or runs code, in a subclass of p/Heir in another package.
;! template type call A.run()Ljava/lang/String; | .class public A | .super p/Heir
;! | .method public static run()Ljava/lang/String; | ldc MethodHandle $1
;! | invokevirtual java/lang/invoke/MethodHandle/type()Ljava/lang/invoke/MethodType;
;! | invokevirtual java/lang/invoke/MethodType/toMethodDescriptorString()Ljava/lang/String; | areturn | .end method
;! template run call A.run()I | .class public A | .super p/Heir | .implements I | .method public <init>()V | aload_0
;! | invokespecial p/Heir/<init>()V | return | .end method | .method public m()I | bipush 21 | ireturn | .end method
;! | .method private secret()I | bipush 22 | ireturn | .end method | .method public static run()I | $1 | ireturn
;! | .end method

;! case method-type.value
;! table ()Ljava/lang/String; ldc MethodType ()V
;! | invokevirtual java/lang/invoke/MethodType/toMethodDescriptorString()Ljava/lang/String; => "()V"
;! table ()Ljava/lang/String; ldc MethodType (ZBCSIJFD[[Lp/Base;)LI;
;! | invokevirtual java/lang/invoke/MethodType/toMethodDescriptorString()Ljava/lang/String; => "(ZBCSIJFD[[Lp/Base;)LI;"

;! case method-type.classes
;! table ()V ldc MethodType (LMissing;)V | pop => throws NoClassDefFoundError
;! table ()V ldc MethodType ()[LMissing; | pop => throws NoClassDefFoundError
;! table ()V ldc MethodType (Lp/Hidden;)V | pop => throws IllegalAccessError
;! table ()V ldc MethodType ()[Lp/Hidden; | pop => throws IllegalAccessError

;! case method-type.order
;! table ()V ldc MethodType (LMissing;Lp/Hidden;)V | pop => throws NoClassDefFoundError
;! table ()V ldc MethodType (Lp/Hidden;)LMissing; | pop => throws IllegalAccessError

;! case method-type.loader
;! table ()I ldc MethodType ()LB; | invokevirtual java/lang/invoke/MethodType/returnType()Ljava/lang/Class; | ldc B
;! | invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z => 1
;! table ()I ldc MethodType ()LB; | invokestatic A/type()Ljava/lang/Object;
;! | invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z => 0
;! loader main A=other
.class public B
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
;! loader other
.class public B
.class public A
.method public static type()Ljava/lang/Object;
    ldc MethodType ()LB;
    areturn
.end method

;! case handle.same-object
;! table ()I ldc MethodType (I)V | ldc MethodType (I)V | if_acmpeq Same | iconst_0 | goto Done | Same: iconst_1
;! | Done: nop => 1
;! table ()I ldc MethodHandle getfield p/Base/x I | ldc MethodHandle getfield p/Base/x I | if_acmpeq Same | iconst_0
;! | goto Done | Same: iconst_1 | Done: nop => 1

;! case handle.get-field
;! each type
;! {getfield p/Base/x I} => "(Lp/Base;)I"
;! {getfield p/Heir/x I} => "(Lp/Heir;)I"
;! each run
;! {ldc MethodHandle getfield p/Base/x I | new p/Base | dup | invokespecial p/Base/<init>()V | dup | iconst_5
;! | putfield p/Base/x I | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;)I} => 5
;! {ldc MethodHandle getfield p/Base/x I | aconst_null
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;)I} => throws NullPointerException

;! case handle.get-static
;! each type {getstatic p/Base/s J} => "()J"
;! table ()J ldc2_w -5 | putstatic p/Base/s J | ldc MethodHandle getstatic p/Heir/s J
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact()J => -5

;! case handle.put-field
;! each type {putfield p/Base/x I} => "(Lp/Base;I)V"
;! table ()I new p/Base | dup | invokespecial p/Base/<init>()V | dup | ldc MethodHandle putfield p/Base/x I | swap
;! | iconst_5 | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;I)V | getfield p/Base/x I => 5

;! case handle.put-static
;! each type {putstatic p/Base/s J} => "(J)V"
;! table ()J ldc MethodHandle putstatic p/Base/s J | ldc2_w -5
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(J)V | getstatic p/Base/s J => -5

;! case handle.invoke-virtual
;! each type
;! {invokevirtual p/Base/m()I} => "(Lp/Base;)I"
;! {invokevirtual p/Heir/equals(Ljava/lang/Object;)Z} => "(Lp/Heir;Ljava/lang/Object;)Z"
;! each run
;! {ldc MethodHandle invokevirtual p/Base/m()I | new p/Heir | dup | invokespecial p/Heir/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;)I} => 11
;! {ldc MethodHandle invokevirtual p/Base/usual()I | new p/Heir | dup | invokespecial p/Heir/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;)I} => 8
;! {ldc MethodHandle invokevirtual p/Base/m()I | aconst_null
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(Lp/Base;)I} => throws NullPointerException

;! case handle.invoke-virtual/array-clone
;! each run
;! {ldc MethodHandle invokevirtual [I/clone()Ljava/lang/Object; | iconst_3 | newarray int
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact([I)Ljava/lang/Object; | checkcast [I | arraylength} => 3

;! case handle.invoke-static
;! each type {invokestatic java/lang/Math/scalb(DI)D} => "(DI)D"
;! table ()I ldc MethodHandle invokestatic p/Heir/shared()I
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact()I => 3
;! table ()I ldc MethodHandle invokestatic interface I/shared()I
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact()I => 6

;! case handle.invoke-special
;! each run
;! {ldc MethodHandle invokespecial A/secret()I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LA;)I} => 22
;! {ldc MethodHandle invokespecial p/Heir/m()I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(LA;)I} => 11
;! {ldc MethodHandle invokespecial p/Base/m()I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(LA;)I} => 11
;! {ldc MethodHandle invokespecial interface I/usual()I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(LA;)I} => 8

;! case handle.new
;! each type {newinvokespecial p/Base/<init>(I)V} => "(I)Lp/Base;"
;! table ()I ldc MethodHandle newinvokespecial p/Base/<init>(I)V | iconst_5
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(I)Lp/Base; | getfield p/Base/x I => 5

;! case handle.invoke-interface
;! each type {invokeinterface I/face()I} => "(LI;)I"
;! each run
;! {ldc MethodHandle invokeinterface I/face()I | new p/Heir | dup | invokespecial p/Heir/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LI;)I} => 2
;! {ldc MethodHandle invokeinterface I/usual()I | new p/Heir | dup | invokespecial p/Heir/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LI;)I} => 8
;! {ldc MethodHandle invokeinterface I/face()I | ldc ""
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LI;)I} => throws IncompatibleClassChangeError

;! case handle.member-resolved
;! each type
;! {getfield Missing/x I} => throws NoClassDefFoundError
;! {getfield p/Base/missing I} => throws NoSuchFieldError
;! {putstatic p/Base/s I} => throws NoSuchFieldError
;! {invokevirtual p/Base/missing()I} => throws NoSuchMethodError
;! {invokestatic p/Base/missing(LMissing;)V} => throws NoSuchMethodError
;! {getfield p/Base/missing LMissing;} => throws NoSuchFieldError
;! {invokeinterface I/missing()I} => throws NoSuchMethodError
;! {newinvokespecial p/Base/<init>(F)V} => throws NoSuchMethodError
;! {invokevirtual I/face()I} => throws IncompatibleClassChangeError
;! {invokestatic I/shared()I} => throws IncompatibleClassChangeError
;! {invokeinterface p/Base/m()I} => throws IncompatibleClassChangeError
;! {invokestatic interface p/Base/shared()I} => throws IncompatibleClassChangeError

;! case handle.access
;! each type
;! {getfield p/Base/own I} => throws IllegalAccessError
;! {invokevirtual p/Base/own()I} => throws IllegalAccessError
;! {invokevirtual p/Hidden/hashCode()I} => throws IllegalAccessError
;! table ()V ldc MethodHandle invokevirtual p/Base/guarded()I | pop => throws IllegalAccessError
;! table ()I invokestatic B/leak()Ljava/lang/invoke/MethodHandle;
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact()I => 7
.class public B
.method private static own()I
    bipush 7
    ireturn
.end method
.method public static leak()Ljava/lang/invoke/MethodHandle;
    ldc MethodHandle invokestatic B/own()I
    areturn
.end method

;! case handle.protected
;! each run
;! {ldc MethodHandle invokevirtual A/guarded()I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LA;)I} => 4
;! {ldc MethodHandle getfield A/guarded I | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(LA;)I} => 0

;! case handle.protected-constructor
;! each type {newinvokespecial p/Base/<init>(J)V} => throws IllegalAccessError
;! call p/Friend.run()V => ok
.class public p/Friend
.method public static run()V
    ldc MethodHandle newinvokespecial p/Base/<init>(J)V
    return
.end method

;! case handle.special-class
;! each type {invokespecial B/m()I} => throws IllegalAccessError
.class public B
.method public m()I
    iconst_1
    ireturn
.end method

;! case handle.constructor-declared
; The JVMS gives IllegalAccessError here, and NoSuchMethodError for the invokespecial that the handle stands for.
;! each type {newinvokespecial p/Heir/<init>(I)V} => throws IllegalAccessError|NoSuchMethodError

;! case handle.static-field
;! each type
;! {getfield p/Base/s J} => throws IllegalAccessError
;! {putfield p/Base/s J} => throws IllegalAccessError
;! {getstatic p/Base/x I} => throws IllegalAccessError
;! {putstatic p/Base/x I} => throws IllegalAccessError

;! case handle.static-method
;! each type
;! {invokestatic p/Base/m()I} => throws IllegalAccessError
;! {invokevirtual p/Base/shared()I} => throws IllegalAccessError
;! {invokespecial p/Base/shared()I} => throws IllegalAccessError
;! {invokeinterface I/shared()I} => throws IllegalAccessError

;! case handle.final-field
;! each type
;! {putfield B/x I} => throws IllegalAccessError
;! {putstatic B/s I} => throws IllegalAccessError
.class public B
.field public final x I
.field public static final s I

;! case handle.type-resolved
;! each type
;! {invokestatic B/m(LMissing;)V} => throws NoClassDefFoundError
;! {invokestatic B/m(Lp/Hidden;)V} => throws IllegalAccessError
;! {getstatic B/x LMissing;} => throws NoClassDefFoundError
.class public B
.field public static x LMissing;
.method public static native m(LMissing;)V
.end method
.method public static native m(Lp/Hidden;)V
.end method

;! case handle.type-resolved/field-access
;! each type {getstatic B/x Lp/Hidden;} => throws IllegalAccessError
.class public B
.field public static x Lp/Hidden;

;! case handle.varargs
;! table ()I ldc MethodHandle invokestatic B/many([I)I | iconst_0 | iconst_0 | iconst_0
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(III)I => 3
;! table ()I ldc MethodHandle invokestatic B/many([I)I | iconst_2 | newarray int
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact([I)I => 2
;! table ()I ldc MethodHandle invokestatic B/fixed([I)I | iconst_0 | iconst_0
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(II)I => throws java/lang/invoke/WrongMethodTypeException
.class public B
.method public static varargs many([I)I
    aload_0
    arraylength
    ireturn
.end method
.method public static fixed([I)I
    aload_0
    arraylength
    ireturn
.end method

;! case handle.varargs-needs-array
;! each type
;! {invokestatic B/m()V} => throws IncompatibleClassChangeError+
;! {invokestatic B/m([II)V} => throws IncompatibleClassChangeError+
.class public B
.method public static varargs native m()V
.end method
.method public static varargs native m([II)V
.end method

;! case handle.initializes
;! each call A.run()V | .class public A | .method public static run()V | ldc MethodHandle $1 | iconst_0
;! | invokestatic Conform/log(I)V | $2 | return | .end method
;! {getstatic C/x I} {invokevirtual java/lang/invoke/MethodHandle/invoke()V} => logs 0 1
;! {putstatic C/x I} {iconst_0 | invokevirtual java/lang/invoke/MethodHandle/invoke(I)V} => logs 0 1
;! {invokestatic C/m()I} {invokevirtual java/lang/invoke/MethodHandle/invoke()V} => logs 0 1
;! {newinvokespecial C/<init>()V} {invokevirtual java/lang/invoke/MethodHandle/invoke()V} => logs 0 1 2
.class public B
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public static x I
.method public static m()I
    iconst_0
    ireturn
.end method

.class public C
.super B
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
