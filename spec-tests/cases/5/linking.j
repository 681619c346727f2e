; Linking (JVMS 5.4), verification (5.4.1), preparation (5.4.2) and native methods (5.6).

.class public Bad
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
    iconst_1
    ireturn
.end method
.method private unused()V
    iconst_0
    athrow
.end method

;! case link.before-initialization
;! table ()I invokestatic Bad/m()I => throws VerifyError
;! table ()I getstatic Bad/x I => throws VerifyError
;! table ()V new Bad | dup | invokespecial Bad/<init>()V | pop => throws VerifyError

;! case link.superclass
;! link A => throws VerifyError
.class public Middle
.super Bad
.class public A
.super Middle
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

;! case link.superinterfaces
;! link A => throws VerifyError
;! link J => throws VerifyError
.interface public I
.method static <clinit>()V
    iconst_0
    athrow
.end method

.interface public J
.implements I
.class public A
.implements J
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

;! case link.error-at-use
;! call A.run(I)I
;! 0 => 0
;! 1 => throws VerifyError
.class public A
.method public static run(I)I
    iload_0
    ifeq Done
    invokestatic Bad/m()I
    ireturn
Done: iconst_0
    ireturn
.end method

;! case link.fails-again
;! link Bad => throws VerifyError
;! link Bad => throws VerifyError
;! link A => throws VerifyError
.class public A
.super Bad

;! case link.others-not-initialized
;! link A => ok
.class public Parent
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

.class public Child
.super Parent
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

.class public A
.method static m(LChild;)LParent;
    aload_0
    areturn
.end method

;! case link.others-not-verified
;! optional
;! link A => ok
.class public Child
.super Bad
.class public A
.method static m(LChild;)LBad;
    aload_0
    areturn
.end method

;! case prepare.defaults
;! table ()IJ getstatic A/i I | getstatic A/j J => 0 0
;! table ()FD getstatic A/f F | getstatic A/d D => 0.0 0.0
;! table ()IIII getstatic A/z Z | getstatic A/b B | getstatic A/c C | getstatic A/s S => 0 0 0 0
;! table ()Ljava/lang/Object; getstatic A/o Ljava/lang/Object; => null
.class public A
.field public static z Z
.field public static j J
.field public static b B
.field public static d D
.field public static c C
.field public static o Ljava/lang/Object;
.field public static s S
.field public static i I
.field public static f F

;! case prepare.one-copy
;! table ()III iconst_5 | putstatic B/x I | iconst_2 | putstatic B/y I | getstatic A/x I | getstatic C/x I
;! | getstatic B/y I => 5 5 2
.class public A
.field public static x I
.class public B
.super A
.field public static y I
.class public C
.super A

;! case native-binding.late
;! init A => logs 1
;! call A.m()V => throws UnsatisfiedLinkError
.class public A
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public static native m()V
.end method
