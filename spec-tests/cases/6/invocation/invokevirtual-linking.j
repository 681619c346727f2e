; What invokevirtual checks before it invokes a method. A failing call is often made twice, since a JVM may patch the
; instruction on the first.

;! case invokevirtual.native
;! call T.run()V => throws UnsatisfiedLinkError
;! call T.run()V => throws UnsatisfiedLinkError
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method native m(J)V
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    lconst_1
    invokevirtual T/m(J)V
    return
.end method

;! case invokevirtual.resolution
;! call T.run0()V => throws NoSuchMethodError
;! call T.run0()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()V
    return
.end method
.method static run0()V
    aconst_null
    invokevirtual T/missing()V
    return
.end method
.method static run1()V
    aconst_null
    invokevirtual T/m()I
    return
.end method

;! case invokevirtual.resolution/other-class
;! table ()V aconst_null | invokevirtual Missing/m()V => throws NoClassDefFoundError
;! table ()V aconst_null | invokevirtual p/Hidden/m()V => throws IllegalAccessError
.class p/Hidden
.method public m()V
    return
.end method

;! case invokevirtual.static-method
; The constant pool entry is also used rightly, between the wrong uses.
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => logs 1
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.onNull()V => throws IncompatibleClassChangeError
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method static m()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static right()V
    invokestatic T/m()V
    return
.end method
.method static wrong()V
    new T
    dup
    invokespecial T/<init>()V
    invokevirtual T/m()V
    return
.end method
.method static onNull()V
    aconst_null
    invokevirtual T/m()V
    return
.end method
