; Resolution in general (JVMS 5.4.3), and of classes (5.4.3.1) and fields (5.4.3.2).

;! case resolve.fails-again
;! call A.field()V => throws NoSuchFieldError
;! call A.field()V => throws NoSuchFieldError
;! call A.method()V => throws NoSuchMethodError
;! call A.method()V => throws NoSuchMethodError
;! call A.hidden()V => throws IllegalAccessError
;! call A.hidden()V => throws IllegalAccessError
.class p/Hidden
.class public A
.method public static field()V
    getstatic A/x I
    return
.end method
.method public static method()V
    invokestatic A/m()V
    return
.end method
.method public static hidden()V
    new p/Hidden
    return
.end method

;! case resolve.fails-again/same-loading-error
;! hosted
;! call A.broken()V => throws ClassFormatError
;! call A.broken()V => throws ClassFormatError
;! call A.circular()V => throws ClassCircularityError
;! call A.circular()V => throws ClassCircularityError
.class public Broken
.append 0
.class public Circular
.super Circular
.class public A
.method public static broken()V
    ldc Broken
    return
.end method
.method public static circular()V
    ldc Circular
    return
.end method

;! case resolve.failure-sticks
;! needs 53
;! hosted
;! call A.first()I => throws NoClassDefFoundError
;! call A.define()V => ok
;! call A.first()I => throws NoClassDefFoundError
;! call A.second()I => throws NoClassDefFoundError
;! call B.run()I => 7
;! loader main Late=missing
.class public Late
.method public static m()I
    bipush 7
    ireturn
.end method

.class public A
.method public static first()I
    invokestatic Late/m()I
    ireturn
.end method
.method public static second()I
    invokestatic Late/m()I
    ireturn
.end method
.method public static define()V
    invokestatic java/lang/invoke/MethodHandles/lookup()Ljava/lang/invoke/MethodHandles$Lookup;
    ldc "Late"
    invokestatic Conform/bytes(Ljava/lang/String;)[B
    invokevirtual java/lang/invoke/MethodHandles$Lookup/defineClass([B)Ljava/lang/Class;
    return
.end method

.class public B
.method public static run()I
    invokestatic Late/m()I
    ireturn
.end method

;! case resolve.error-at-use
;! call A.run()I => logs 1 2 returns 7
.class public A
.method public static run()I
    iconst_1
    invokestatic Conform/log(I)V
Try: getstatic A/x I
    ireturn
Handler: iconst_2
    invokestatic Conform/log(I)V
    bipush 7
    ireturn
    .catch java/lang/NoSuchFieldError from Try to Handler using Handler
.end method

;! case resolve.checks-each-instruction
;! call A.asStatic()I => 0
;! call A.asInstance()I => throws IncompatibleClassChangeError
;! call A.callStatic()I => 1
;! call A.callVirtual()I => throws IncompatibleClassChangeError
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static x I
.method static m()I
    iconst_1
    ireturn
.end method
.method public static asStatic()I
    getstatic A/x I
    ireturn
.end method
.method public static asInstance()I
    new A
    dup
    invokespecial A/<init>()V
    getfield A/x I
    ireturn
.end method
.method public static callStatic()I
    invokestatic A/m()I
    ireturn
.end method
.method public static callVirtual()I
    new A
    dup
    invokespecial A/<init>()V
    invokevirtual A/m()I
    ireturn
.end method

;! case resolve.class-same
;! table ()I ldc A | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/Object/getClass()Ljava/lang/Class; | if_acmpeq Same | iconst_0 | goto Done | Same: iconst_1
;! | Done: nop => 1
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case resolve.class-still-usable
;! table ()I invokestatic p/Hidden/m()I => throws IllegalAccessError
;! call p/Open.run()I => 7
.class p/Hidden
.method public static m()I
    bipush 7
    ireturn
.end method

.class public p/Open
.method public static run()I
    invokestatic p/Hidden/m()I
    ireturn
.end method

;! case resolve.field-class-first
;! table ()I getstatic Missing/x I => throws NoClassDefFoundError
;! table ()I getstatic p/Hidden/missing I => throws IllegalAccessError
;! table ()I getstatic p/Hidden/x I => throws IllegalAccessError
;! table ()I getstatic p/Open/x I => 7
.class public p/Base
.field public static final x I = 7
.class p/Hidden
.super p/Base
.class public p/Open
.super p/Hidden

;! case resolve.field-declared
;! table ()II getstatic B/x I | getstatic A/x I => 3 1
.class public A
.field public static final x I = 1
.interface public I
.field public static final x I = 2
.class public B
.super A
.implements I
.field public static final x I = 3

;! case resolve.field-declared/instance
;! table ()III new C | dup | invokespecial C/<init>()V | astore_0 | aload_0 | iconst_1 | putfield A/x I | aload_0
;! | iconst_2 | putfield B/x I | aload_0 | getfield A/x I | aload_0 | getfield B/x I | aload_0 | getfield C/x I => 1 2 2
.class public A
.field public x I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public B
.super A
.field public x I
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

;! case resolve.field-descriptor
;! table ()IJ getstatic B/x I | getstatic B/x J => 1 2
.class public A
.field public static final x I = 1
.class public B
.super A
.field public static final x J = 2

;! case resolve.field-interfaces
;! table ()III getstatic A/x I | getstatic A/y I | getstatic J/x I => 1 2 1
.interface public I
.field public static final x I = 1
.interface public J
.implements I
.interface public K
.field public static final y I = 2
.class public A
.implements J
.implements K

;! case resolve.field-interfaces-first
;! table ()II getstatic B/x I | getstatic C/x I => 2 2
.class public A
.field public static final x I = 1
.interface public I
.field public static final x I = 2
.interface public J
.implements I
.class public B
.super A
.implements J
.class public C
.super B

;! case resolve.field-superclass
;! table ()II getstatic C/x I | getstatic C/y I => 1 2
.interface public I
.field public static final y I = 2
.class public A
.implements I
.field public static final x I = 1
.class public B
.super A
.class public C
.super B

;! case resolve.field-missing
;! table ()I getstatic A/y I => throws NoSuchFieldError
;! table ()I getstatic A/x S => throws NoSuchFieldError
;! table ()I getstatic A/below I => throws NoSuchFieldError
;! table ()V getstatic A/text Ljava/lang/Object; | pop => throws NoSuchFieldError
.class public A
.field public static x I
.field public static text Ljava/lang/String;
.class public B
.super A
.field public static below I

;! case resolve.field-first-match
;! table ()I getstatic B/x I => throws IllegalAccessError
;! table ()I getstatic B/y I => throws IncompatibleClassChangeError
.class public A
.field public static x I
.field public static y I
.class public B
.super A
.field private static x I
.field public y I

;! case resolve.field-type-not-resolved
;! table ()Ljava/lang/Object; getstatic A/hidden Lp/Hidden; => null
;! table ()I getstatic A/missing LMissing; | pop | iconst_1 => 1
.class p/Hidden
.class public A
.field public static missing LMissing;
.field public static hidden Lp/Hidden;
