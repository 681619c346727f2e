; What invokestatic checks before it invokes a method. A failing call is often made twice, since a JVM may patch the
; instruction on the first.

;! case invokestatic.native
;! call T.run()V => throws UnsatisfiedLinkError
;! call T.run()V => throws UnsatisfiedLinkError
.class T
.method static native m(J)V
.end method
.method static run()V
    lconst_1
    invokestatic T/m(J)V
    return
.end method

;! case invokestatic.resolution
;! call T.run0()V => throws NoSuchMethodError
;! call T.run0()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
.class T
.method static m()V
    return
.end method
.method static run0()V
    invokestatic T/missing()V
    return
.end method
.method static run1()V
    invokestatic T/m()I
    return
.end method

;! case invokestatic.resolution/other-class
;! table ()V invokestatic Missing/m()V => throws NoClassDefFoundError
;! table ()V invokestatic p/Hidden/m()V => throws IllegalAccessError
.class p/Hidden
.method public static m()V
    return
.end method

;! case invokestatic.inherited
;! table ()III invokestatic B/inherited()I | invokestatic B/hidden()I | invokestatic B/callHidden()I => 1 3 2
.class A
.method static inherited()I
    iconst_1
    ireturn
.end method
.method static hidden()I
    iconst_2
    ireturn
.end method
.method static callHidden()I
    invokestatic A/hidden()I
    ireturn
.end method
.class B
.super A
.method static hidden()I
    iconst_3
    ireturn
.end method

;! case invokestatic.interface
;! call T.run()I => logs 1 returns 7
.bytecode 52.0
.class T
.method static run()I
    invokestatic interface I/m()I
    ireturn
.end method
.interface I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public static m()I
    bipush 7
    ireturn
.end method

;! case invokestatic.initialises
;! call T.run(J)J 0x180000001 => logs 1 2 3 returns 0x300000002
;! call T.run(J)J 1 => logs 1 3 returns 2
.class T
.method static run(J)J
    iconst_1
    invokestatic Conform/log(I)V
    lload_0
    lload_0
    invokestatic B/m(J)J
    ladd
    lreturn
.end method
.class A
.method static <clinit>()V
    ldc2_w -1
    dup2
    lstore_0
    lstore_2
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method static m(J)J
    iconst_3
    invokestatic Conform/log(I)V
    lload_0
    lreturn
.end method
.class B
.super A
.method static <clinit>()V
    bipush 9
    invokestatic Conform/log(I)V
    return
.end method

;! case invokestatic.initialisation-error
;! call T.run()V => throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    invokestatic A/m()V
    return
.end method
.class A
.method static m()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static <clinit>()V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case invokestatic.initialisation-error/ran-during-initialisation
; The instruction succeeds while A is being initialised, and must fail once A is erroneous.
;! call T.run()V => logs 1 throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    invokestatic A/m()V
    return
.end method
.class A
.method static m()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static <clinit>()V
    invokestatic T/run()V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case invokestatic.instance-method
; The constant pool entry is also used rightly, between the wrong uses.
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => logs 1
;! call T.wrong()V => throws IncompatibleClassChangeError
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static right()V
    new T
    dup
    invokespecial T/<init>()V
    invokevirtual T/m()V
    return
.end method
.method static wrong()V
    invokestatic T/m()V
    return
.end method

;! case invokestatic.native-bound
;! hosted
;! table (JD)JJ invokestatic java/lang/Double/doubleToRawLongBits(D)J
;! 7 1.5 => 7 0x3ff8000000000000
;! 7 -0.0 => 7 MIN
;! table (I)F invokestatic java/lang/Float/intBitsToFloat(I)F
;! 0xbfc00000 => -1.5
