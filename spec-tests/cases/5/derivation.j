; Deriving a class from a class file (JVMS 5.3.5), and modules (5.3.6).

;! template class load A | .class public A | $1
;! shared
; A loader that delegates to the case's own, and defines a class when told to.
.class public Definer
.super java/lang/ClassLoader
.method public <init>()V
    aload_0
    ldc Definer
    invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;
    invokespecial java/lang/ClassLoader/<init>(Ljava/lang/ClassLoader;)V
    return
.end method
.method public define(Ljava/lang/String;)V
    aload_1
    invokestatic Conform/bytes(Ljava/lang/String;)[B
    astore_2
    aload_0
    aload_1
    aload_2
    iconst_0
    aload_2
    arraylength
    invokevirtual Definer/defineClass(Ljava/lang/String;[BII)Ljava/lang/Class;
    return
.end method

;! case derive.duplicate
;! hosted
;! table ()V new Definer | dup | invokespecial Definer/<init>()V | ldc "B"
;! | invokevirtual Definer/define(Ljava/lang/String;)V => ok
;! table ()V new Definer | dup | invokespecial Definer/<init>()V | dup | ldc "B"
;! | invokevirtual Definer/define(Ljava/lang/String;)V | ldc "B"
;! | invokevirtual Definer/define(Ljava/lang/String;)V => throws LinkageError
; Defining C makes the loader an initiating loader of its superclass.
;! table ()V new Definer | dup | invokespecial Definer/<init>()V | dup | ldc "C"
;! | invokevirtual Definer/define(Ljava/lang/String;)V | ldc "B"
;! | invokevirtual Definer/define(Ljava/lang/String;)V => throws LinkageError
.class public B
.class public C
.super B

;! case derive.circular-class
;! load Self => throws ClassCircularityError
;! load A => throws ClassCircularityError
;! load B => throws ClassCircularityError
;! load Below => throws ClassCircularityError
.class public Self
.super Self
.class public A
.super B
.class public B
.super C
.class public C
.super A
.class public Below
.super A

;! case derive.circular-interface
;! load Self => throws ClassCircularityError
;! load I => throws ClassCircularityError
;! load A => throws ClassCircularityError
;! load Diamond => ok
.interface public Self
.implements Self
.interface public I
.implements J
.interface public J
.implements I
.class public A
.implements J
.interface public Top
.interface public Left
.implements Top
.interface public Right
.implements Top
.class public Diamond
.implements Left
.implements Right
.implements Top

;! case derive.name
;! each class
;! {.set this_class A} => ok
;! {.set this_class B} => throws NoClassDefFoundError
;! {.set this_class a} => throws NoClassDefFoundError
;! {.set this_class p/A} => throws NoClassDefFoundError

;! case derive.module
;! load module-info => throws NoClassDefFoundError
.bytecode 53.0
.class module 0 module-info
.super #0
.module app
.requires mandated java.base
.end module

;! case derive.supertypes-loaded
;! each class
;! {.super Missing} => throws NoClassDefFoundError
;! {.implements Missing} => throws NoClassDefFoundError
;! {.implements Below} => throws NoClassDefFoundError
;! {.super Broken} => throws ClassFormatError
;! {.super Newer} => throws UnsupportedClassVersionError
.interface public Below
.implements Missing
.class public Broken
.append 0
.bytecode 999.0
.class public Newer

;! case derive.supertypes-accessible
;! each load $1 | .class public $1 | $2
;! p/A {.super p/Hidden} => ok
;! q/A {.super p/Hidden} => throws IllegalAccessError
;! q/A {.super p/Open} => ok
;! p/A {.implements p/HiddenFace} => ok
;! q/A {.implements p/HiddenFace} => throws IllegalAccessError
;! q/A {.implements p/OpenFace} => ok
.class p/Hidden
.class public p/Open
.super p/Hidden
.interface p/HiddenFace
.interface public p/OpenFace
.implements p/HiddenFace

;! case derive.super-is-interface
;! each class
;! {.super java/lang/Number} => ok
;! {.super java/lang/Runnable} => throws IncompatibleClassChangeError

;! case derive.super-is-final
;! each class
;! {.super Final} => throws IncompatibleClassChangeError
;! {.super java/lang/String} => throws IncompatibleClassChangeError
.class public final Final

;! case derive.interface-is-class
;! each class
;! {.implements java/lang/Runnable} => ok
;! {.implements java/lang/Number} => throws IncompatibleClassChangeError
;! {.implements java/lang/Runnable | .implements java/lang/Object} => throws IncompatibleClassChangeError
;! each load A | .interface A | .implements $1
;! java/lang/Number => throws IncompatibleClassChangeError

;! shared
.class public p/Base
.method public final native open()V
.end method
.method protected final native guarded()V
.end method
.method final native local()V
.end method
.method private final native own()V
.end method
.method public static final native shared()V
.end method

.class public p/Middle
.super p/Base

;! template overrider load $1 | .class $1 | .super p/Middle | .method native $2 | .end method

;! case derive.final-method
;! each overrider
;! q/A {public open()V} => throws IncompatibleClassChangeError
;! q/A {0 open()V} => throws IncompatibleClassChangeError
;! q/A {protected guarded()V} => throws IncompatibleClassChangeError
;! p/A {0 local()V} => throws IncompatibleClassChangeError
;! q/A {public notify()V} => throws IncompatibleClassChangeError

;! case derive.final-method-unrelated
;! each overrider
;! q/A {public open(I)V} => ok
;! q/A {public open()I} => ok
;! q/A {private open()V} => ok
;! q/A {public static open()V} => ok
;! q/A {public local()V} => ok
;! p/A {public own()V} => ok
;! p/A {public shared()V} => ok
;! p/A {public static shared()V} => ok

;! shared
.bytecode 61.0
.class public p/Sealed
.permits p/Listed q/Listed Missing
.interface public p/SealedFace
.permits p/Listed q/Listed

;! template subtype load $2 | $1 $2 | $3

;! case sealed.class
;! each subtype
;! .class p/Listed {.super p/Sealed} => ok
;! {.class public} p/Other {.super p/Sealed} => throws IncompatibleClassChangeError

;! case sealed.interface
;! each subtype
;! .class p/Listed {.implements p/SealedFace} => ok
;! .interface p/Listed {.implements p/SealedFace} => ok
;! {.class public} p/Other {.implements java/lang/Runnable
;! | .implements p/SealedFace} => throws IncompatibleClassChangeError
;! {.interface public} p/Other {.implements p/SealedFace} => throws IncompatibleClassChangeError

;! case sealed.indirect
;! each subtype
;! .class p/Other {.super p/Listed} => ok
;! .class p/Other {.super p/Listed | .implements p/SealedFace} => throws IncompatibleClassChangeError
.class public p/Listed
.super p/Sealed
.implements p/SealedFace

;! case sealed.package
;! each subtype
;! {.class public} q/Listed {.super p/Sealed} => ok
;! .class q/Listed {.super p/Sealed} => throws IncompatibleClassChangeError
;! {.class public} q/Listed {.implements p/SealedFace} => ok
;! .class q/Listed {.implements p/SealedFace} => throws IncompatibleClassChangeError

;! case sealed.module
;! load other:p/Listed => throws IncompatibleClassChangeError
;! load other:q/Listed => throws IncompatibleClassChangeError
;! loader other
.class public p/Listed
.super p/Sealed
.class public q/Listed
.implements p/SealedFace

;! case sealed.version
;! each load A | .bytecode $1 | .class public S | .permits Other | .bytecode $2 | .class public A | .super S
;! 61.0 49.0 => throws IncompatibleClassChangeError
;! 60.0 61.0 => ok

;! case sealed.empty
;! load A => throws IncompatibleClassChangeError
.class public S
.attribute PermittedSubclasses = u2 0
.class public A
.super S
