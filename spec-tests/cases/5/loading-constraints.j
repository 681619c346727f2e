; Loading constraints (JVMS 5.3.4), from resolution and from preparation (5.4.2). The loaders main and other each define
; a class Split, and share Common.

.class public Common
.class public Split

;! case constraint.field
;! each call A.run()V | .class public A | .method public static run()V | ldc Split | ldc Common
;! | invokestatic Holder/loadBoth()V | $1 | return | .end method
;! {getstatic Holder/common LCommon;} => ok
;! {getstatic Holder/split LSplit;} => throws LinkageError
;! {aconst_null | putstatic Holder/split LSplit;} => throws LinkageError
;! {getstatic Holder/array [[LSplit;} => throws LinkageError
;! {getstatic Heir/split LSplit;} => throws LinkageError
;! loader main Holder=other
.class public Heir
.super Holder
;! loader other
.class public Split
.class public Holder
.field public static common LCommon;
.field public static split LSplit;
.field public static array [[LSplit;
.method public static loadBoth()V
    ldc Split
    ldc Common
    return
.end method

;! case constraint.method
;! each call A.run()V | .class public A | .method public static run()V | ldc Split | ldc Common
;! | invokestatic Holder/loadBoth()V | aconst_null | aconst_null | invokestatic $1 | return | .end method
;! Holder/m(LCommon;)V => ok
;! Holder/m(LCommon;LSplit;)V => throws LinkageError
;! Holder/m([LSplit;)V => throws LinkageError
;! Holder/m()LSplit; => throws LinkageError
;! Heir/m()LSplit; => throws LinkageError
;! loader main Holder=other
.class public Heir
.super Holder
;! loader other
.class public Split
.class public Holder
.method public static loadBoth()V
    ldc Split
    ldc Common
    return
.end method
.method public static m(LCommon;)V
    return
.end method
.method public static m(LCommon;LSplit;)V
    return
.end method
.method public static m([LSplit;)V
    return
.end method
.method public static m()LSplit;
    aconst_null
    areturn
.end method

;! case constraint.interface-method
;! load Split => ok
;! load other:Split => ok
;! table ()V new Holder | dup | invokespecial Holder/<init>()V | aconst_null | invokeinterface I/m(LCommon;)V => ok
;! table ()V new Holder | dup | invokespecial Holder/<init>()V | aconst_null
;! | invokeinterface I/m(LSplit;)V => throws LinkageError
;! loader main I=other Holder=other
;! loader other
.class public Split
.interface public I
.method public abstract m(LCommon;)V
.end method
.method public abstract m(LSplit;)V
.end method

.class public Holder
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m(LCommon;)V
    return
.end method
.method public m(LSplit;)V
    return
.end method

;! case constraint.declaring-class
;! load Split => ok
;! load other:Split => ok
;! table ()Ljava/lang/Object; getstatic Heir/split LSplit; => null
;! table ()Ljava/lang/Object; invokestatic Heir/m()LSplit; => null
;! loader main Heir=other
.class public Holder
.field public static split LSplit;
.method public static m()LSplit;
    aconst_null
    areturn
.end method
;! loader other
.class public Split
.class public Heir
.super Holder

;! case constraint.later-load
;! table ()V getstatic Holder/split LSplit; | pop => ok
;! load Split => ok
;! load other:Split => throws LinkageError
;! load other:Split => throws LinkageError
;! loader main Holder=other
;! loader other
.class public Split
.class public Holder
.field public static split LSplit;

;! case constraint.later-load/delegated
;! table ()V getstatic Holder/split LSplit; | pop => ok
;! load Split => ok
;! load third:Split => ok
;! call Holder.load()V => throws LinkageError
;! loader main Holder=other
;! loader other Split=third
.class public Holder
.field public static split LSplit;
.method public static load()V
    ldc Split
    return
.end method
;! loader third
.class public Split

;! case constraint.transitive
;! load Split => ok
;! load third:Split => ok
;! table ()V getstatic Holder/split LSplit; | pop => ok
;! call Holder.run()V => throws LinkageError
;! loader main Holder=other
;! loader other Far=third
.class public Holder
.field public static split LSplit;
.method public static run()V
    getstatic Far/split LSplit;
    return
.end method
;! loader third
.class public Split
.class public Far
.field public static split LSplit;

;! case constraint.override
;! load Split => ok
;! load other:Split => ok
;! load|link Agrees => ok
;! load|link Overloads => ok
;! load|link Private => ok
;! load|link Overrides => throws LinkageError
;! load|link Implements => throws LinkageError
;! loader main Base=other I=other
.class public Agrees
.super Base
.method public native m(LCommon;)V
.end method

.class public Overloads
.super Base
.method public native m(LSplit;I)V
.end method

.class public Private
.super Base
.method private native m(LSplit;)V
.end method

.class public Overrides
.super Base
.method public native m(LSplit;)V
.end method

.class public Implements
.implements I
.method public native m()[LSplit;
.end method
;! loader other
.class public Split
.class public Base
.method public native m(LCommon;)V
.end method
.method public native m(LSplit;)V
.end method

.interface public I
.method public abstract m()[LSplit;
.end method

;! case constraint.selected
;! load Split => ok
;! load other:Split => ok
;! load|link Agrees => ok
;! load|link Differs => throws LinkageError
;! loader main I=other OtherBase=other
.class public Base
.method public native m(LSplit;)V
.end method

.class public Differs
.super Base
.implements I
.class public Agrees
.super OtherBase
.implements I
;! loader other
.class public Split
.interface public I
.method public abstract m(LSplit;)V
.end method

.class public OtherBase
.method public native m(LSplit;)V
.end method
