; What invokeinterface checks before it invokes a method. A failing call is often made twice, since a JVM may patch the
; instruction on the first.

;! case invokeinterface.native
;! call T.run()V => throws UnsatisfiedLinkError
;! call T.run()V => throws UnsatisfiedLinkError
.interface I
.method public abstract m(J)V
.end method
.class T
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public native m(J)V
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    lconst_1
    invokeinterface I/m(J)V
    return
.end method

;! case invokeinterface.resolution
;! call T.run0()V => throws NoSuchMethodError
;! call T.run0()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
;! call T.run1()V => throws NoSuchMethodError
.interface I
.method public abstract m()V
.end method
.class T
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()V
    return
.end method
.method static run0()V
    aconst_null
    invokeinterface I/missing()V
    return
.end method
.method static run1()V
    aconst_null
    invokeinterface I/m()I
    return
.end method

;! case invokeinterface.resolution/other-class
;! table ()V aconst_null | invokeinterface Missing/m()V => throws NoClassDefFoundError
;! table ()V aconst_null | invokeinterface p/Hidden/m()V => throws IllegalAccessError
.interface p/Hidden
.method public abstract m()V
.end method
