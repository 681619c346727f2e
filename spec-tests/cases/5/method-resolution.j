; Resolving methods (JVMS 5.4.3.3) and interface methods (5.4.3.4).

;! case resolve.method-class-first
;! table ()I invokestatic Missing/m()I => throws NoClassDefFoundError
;! table ()I invokestatic p/Hidden/missing()I => throws IllegalAccessError
;! table ()I invokestatic p/Open/m()I => 7
.class p/Hidden
.method public static m()I
    bipush 7
    ireturn
.end method

.class public p/Open
.super p/Hidden

;! case resolve.method-in-interface
;! table ()I new A | dup | invokespecial A/<init>()V | invokevirtual I/m()I => throws IncompatibleClassChangeError
;! table ()I new A | dup | invokespecial A/<init>()V
;! | invokevirtual I/hashCode()I => throws IncompatibleClassChangeError
;! table ()I invokestatic I/missing()I => throws IncompatibleClassChangeError
.interface public I
.method public abstract m()I
.end method

.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

;! case resolve.method-in-interface/static
;! version 52
;! table ()I invokestatic I/m()I => throws IncompatibleClassChangeError
;! table ()I invokestatic interface I/m()I => 1
.bytecode 52.0
.interface public I
.method public static m()I
    iconst_1
    ireturn
.end method

;! case resolve.method-superclass
;! table ()III invokestatic A/m()I | invokestatic C/m()I | invokestatic C/n()I => 1 2 3
.class public A
.method public static m()I
    iconst_1
    ireturn
.end method
.method public static n()I
    iconst_3
    ireturn
.end method

.class public B
.super A
.method public static m()I
    iconst_2
    ireturn
.end method

.class public C
.super B

;! case resolve.method-descriptor
;! table ()III invokestatic B/m()I | invokestatic B/m()S | iconst_0 | invokestatic B/m(I)I => 1 2 0
.class public A
.method public static m()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.method public static m()S
    iconst_2
    ireturn
.end method
.method public static m(I)I
    iload_0
    ireturn
.end method

;! case resolve.method-missing
;! table ()I invokestatic A/n()I => throws NoSuchMethodError
;! table ()I invokestatic A/m()Z => throws NoSuchMethodError
;! table ()I invokestatic A/below()I => throws NoSuchMethodError
;! table ()V aconst_null | invokestatic A/take(Ljava/lang/String;)V => throws NoSuchMethodError
.class public A
.method public static m()I
    iconst_1
    ireturn
.end method
.method public static take(Ljava/lang/Object;)V
    return
.end method

.class public B
.super A
.method public static below()I
    iconst_2
    ireturn
.end method

;! case resolve.method-first-match
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual B/m()I => throws IllegalAccessError
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual B/n()I => throws IncompatibleClassChangeError
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.method public n()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method private m()I
    iconst_2
    ireturn
.end method
.method public static n()I
    iconst_2
    ireturn
.end method

;! case resolve.method-abstract-interface
;! table ()I new C | dup | invokespecial C/<init>()V | invokevirtual B/m()I => 7
.interface public I
.method public abstract m()I
.end method

.interface public J
.implements I
.class public A
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

.class public C
.super B
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method

;! case resolve.method-default
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual B/m()I => 2
.class public A
.implements I
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.bytecode 52.0
.interface public I
.method public m()I
    iconst_1
    ireturn
.end method

.interface public J
.implements I
.method public m()I
    iconst_2
    ireturn
.end method

;! case resolve.method-conflict
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual A/m()I => 3
.class public A
.implements I
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method
.bytecode 52.0
.interface public I
.method public m()I
    iconst_1
    ireturn
.end method

.interface public J
.method public m()I
    iconst_2
    ireturn
.end method

;! case resolve.method-class-before-interface
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual B/m()I => throws IllegalAccessError
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual B/n()I => throws IncompatibleClassChangeError
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    iconst_1
    ireturn
.end method
.method public static n()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.implements I
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.bytecode 52.0
.interface public I
.method public m()I
    iconst_2
    ireturn
.end method
.method public n()I
    iconst_2
    ireturn
.end method

;! case resolve.method-not-inherited
;! table ()I invokestatic A/shared()I => throws NoSuchMethodError
;! table ()I new A | dup | invokespecial A/<init>()V | invokevirtual A/own()I => throws NoSuchMethodError
;! table ()II new B | dup | invokespecial B/<init>()V | dup | invokevirtual B/shared()I | swap
;! | invokevirtual B/own()I => 3 4
.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public B
.implements I
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.bytecode 52.0
.interface public I
.method public static shared()I
    iconst_1
    ireturn
.end method
.method private own()I
    iconst_2
    ireturn
.end method

.interface public J
.method public shared()I
    iconst_3
    ireturn
.end method
.method public own()I
    iconst_4
    ireturn
.end method

;! case resolve.method-array
;! table ()I iconst_0 | newarray int | dup | invokevirtual [I/equals(Ljava/lang/Object;)Z => 1
;! table ()I iconst_3 | newarray int | invokevirtual [I/clone()Ljava/lang/Object; | checkcast [I | arraylength => 3
;! table ()I iconst_0 | newarray int | invokevirtual [I/length()I => throws NoSuchMethodError

;! case resolve.method-types-not-resolved
;! table ()I aconst_null | aconst_null | invokestatic A/m(LMissing;Lp/Hidden;)I => 1
.class p/Hidden
.class public A
.method public static m(LMissing;Lp/Hidden;)I
    iconst_1
    ireturn
.end method

;! case resolve.method-polymorphic
;! version 52
;! table ()J ldc MethodHandle invokestatic java/lang/Math/abs(J)J | ldc2_w -5
;! | invokevirtual java/lang/invoke/MethodHandle/invokeExact(J)J => 5
;! table ()V ldc MethodHandle invokestatic java/lang/Math/abs(J)J | aconst_null
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(LMissing;)V => throws NoClassDefFoundError
;! table ()V ldc MethodHandle invokestatic java/lang/Math/abs(J)J | aconst_null
;! | invokevirtual java/lang/invoke/MethodHandle/invoke(Lp/Hidden;)V => throws IllegalAccessError
;! table ()V ldc MethodHandle invokestatic java/lang/Math/abs(J)J
;! | invokevirtual java/lang/invoke/MethodHandle/invokeWithArguments()V => throws NoSuchMethodError
.class p/Hidden

;! case resolve.interface-method-class-first
;! table ()I new p/A | dup | invokespecial p/A/<init>()V | invokeinterface p/Hidden/m()I => throws IllegalAccessError
;! table ()I new p/A | dup | invokespecial p/A/<init>()V | invokeinterface p/Open/m()I => 7
;! table ()I aconst_null | invokeinterface Missing/m()I => throws NoClassDefFoundError
.interface p/Hidden
.method public abstract m()I
.end method

.interface public p/Open
.implements p/Hidden
.class public p/A
.implements p/Open
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method

;! case resolve.interface-method-in-class
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface A/m()I => throws IncompatibleClassChangeError
;! table ()I new A | dup | invokespecial A/<init>()V
;! | invokeinterface java/lang/Object/hashCode()I => throws IncompatibleClassChangeError
;! version 52
;! table ()I invokestatic interface A/shared()I => throws IncompatibleClassChangeError
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.method public static shared()I
    iconst_2
    ireturn
.end method

;! case resolve.interface-method-declared
;! version 52
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface J/m()I => throws IncompatibleClassChangeError
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface J/n()I => throws IllegalAccessError
.bytecode 52.0
.interface public I
.method public m()I
    iconst_1
    ireturn
.end method
.method public n()I
    iconst_1
    ireturn
.end method

.interface public J
.implements I
.method public static m()I
    iconst_2
    ireturn
.end method
.method private n()I
    iconst_2
    ireturn
.end method

.class public A
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case resolve.interface-method-object
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/hashCode()I => 7
;! table ()I new A | dup | invokespecial A/<init>()V | dup | invokeinterface I/equals(Ljava/lang/Object;)Z => 1
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/getClass()Ljava/lang/Class;
;! | instanceof java/lang/Class => 1
.interface public I
.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public hashCode()I
    bipush 7
    ireturn
.end method

;! case resolve.interface-method-object-protected
;! table ()V new A | dup | invokespecial A/<init>()V | invokeinterface I/clone()Ljava/lang/Object;
;! | pop => throws NoSuchMethodError
;! table ()V new A | dup | invokespecial A/<init>()V | invokeinterface I/finalize()V => throws NoSuchMethodError
;! table ()Ljava/lang/Object; new A | dup | invokespecial A/<init>()V
;! | invokeinterface K/clone()Ljava/lang/Object; => null
.interface public I
.interface public J
.method public abstract clone()Ljava/lang/Object;
.end method

.interface public K
.implements J
.class public A
.implements I
.implements K
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public clone()Ljava/lang/Object;
    aconst_null
    areturn
.end method

;! case resolve.interface-method-inherited
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface L/m()I => 7
.interface public I
.method public abstract m()I
.end method

.interface public J
.implements I
.interface public K
.method public abstract m()I
.end method

.interface public L
.implements J
.implements K
.class public A
.implements L
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method

;! case resolve.interface-method-not-inherited
;! version 52
;! table ()I invokestatic interface J/shared()I => throws NoSuchMethodError
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface J/own()I => throws NoSuchMethodError
.bytecode 52.0
.interface public I
.method public static shared()I
    iconst_1
    ireturn
.end method
.method private own()I
    iconst_2
    ireturn
.end method

.interface public J
.implements I
.class public A
.implements J
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case resolve.interface-method-missing
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/m()I => throws NoSuchMethodError
.interface public I
.method public abstract m()J
.end method

.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method
