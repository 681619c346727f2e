; Shrunk from disagreements that `demitasse-conform fuzz` found. The outcomes follow the JVMS.
.bytecode 52.0

.interface public One
.method public m()I
    iconst_1
    ireturn
.end method

.interface public Two
.method public m()I
    iconst_2
    ireturn
.end method

.class public Plain
.implements One
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case select.skips-private-static/to-a-default select.default
;! call Below.run()I => 1
.class public Hides
.implements One
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    iconst_3
    ireturn
.end method
.class public Below
.super Hides
.method public <init>()V
    aload_0
    invokespecial Hides/<init>()V
    return
.end method
.method public static run()I
    new Below
    dup
    invokespecial Below/<init>()V
    invokeinterface One/m()I
    ireturn
.end method

; The direct superclass declares an instance method that matches, so its conflicting defaults are never looked at.
;! case invokespecial.super/private-before-defaults
;! call Below.run()I => 3
.class public Hides
.super Plain
.implements Two
.method public <init>()V
    aload_0
    invokespecial Plain/<init>()V
    return
.end method
.method private m()I
    iconst_3
    ireturn
.end method
.class public Below
.super Hides
.method public <init>()V
    aload_0
    invokespecial Hides/<init>()V
    return
.end method
.method public static run()I
    new Below
    dup
    invokespecial Below/<init>()V
    invokespecial Plain/m()I
    ireturn
.end method

; Verification sees that the method is protected before resolution can see that it is static.
;! case protected.invokevirtual/static-beside-interfaces
;! link Outside => throws VerifyError
.interface public p/Abstract
.method public abstract m()I
.end method
.interface public p/Private
.method private m()I
    iconst_0
    ireturn
.end method
.class public p/Base
.implements p/Abstract
.implements p/Private
.method protected static m()I
    iconst_0
    ireturn
.end method
.class public Outside
.super p/Base
.method static run(Lp/Base;)I
    aload_0
    invokevirtual p/Base/m()I
    ireturn
.end method

; The format is checked before any supertype is loaded.
;! case derive.circular-interface/truncated-too
;! load A => throws ClassFormatError
.class A
.implements A
.truncate -1

; Only a Methodref, or a method itself, must have a void <init>.
;! case pool.methodref-init-void/name-and-type-alone
;! load A => ok
.class A
.const #unused = NameAndType "<init>" ()LA;

; Below.m overrides Top.m, but cannot override the method that is resolved, which is in another package.
;! case override.other-package/final-between-abstracts
;! call q/Middle.run()I => 2
.class public p/Top
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public abstract m()I
.end method
.class public q/Middle
.super p/Top
.method public <init>()V
    aload_0
    invokespecial p/Top/<init>()V
    return
.end method
.method final m()I
    iconst_2
    ireturn
.end method
.method public static run()I
    new p/Below
    dup
    invokespecial p/Below/<init>()V
    invokevirtual q/Middle/m()I
    ireturn
.end method
.class public p/Below
.super q/Middle
.method public <init>()V
    aload_0
    invokespecial q/Middle/<init>()V
    return
.end method
.method public abstract m()I
.end method
