; Access control (JVMS 5.4.4) by package, subclass and nest.

.class public p/Base
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public static open I = 1
.field protected static guarded I = 2
.field static local I = 3
.field private static own I = 4
.field protected x I
.method public static open()I
    iconst_1
    ireturn
.end method
.method protected static guarded()I
    iconst_2
    ireturn
.end method
.method static local()I
    iconst_3
    ireturn
.end method
.method private static own()I
    iconst_4
    ireturn
.end method
.method protected m()I
    iconst_5
    ireturn
.end method
.method public static self()I
    getstatic p/Base/own I
    invokestatic p/Base/own()I
    iadd
    ireturn
.end method

.class p/Hidden
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public static m()I
    iconst_1
    ireturn
.end method

.class public p/Sibling
.super p/Base
.method public <init>()V
    aload_0
    invokespecial p/Base/<init>()V
    return
.end method
; The words are the class that makes the access, its superclass, and the code.
;! template from call $1.run()I | .class public $1 | .super $2 | .method public <init>()V | aload_0
;! | invokespecial $2/<init>()V | return | .end method | .method public static run()I | $3 | ireturn | .end method

;! case access.class
;! each from
;! p/A java/lang/Object {invokestatic p/Hidden/m()I} => 1
;! q/A java/lang/Object {invokestatic p/Hidden/m()I} => throws IllegalAccessError
;! p/inner/A java/lang/Object {invokestatic p/Hidden/m()I} => throws IllegalAccessError
;! pp/A java/lang/Object {invokestatic p/Hidden/m()I} => throws IllegalAccessError
;! A java/lang/Object {new p/Hidden | iconst_0} => throws IllegalAccessError
;! A java/lang/Object {ldc p/Hidden | iconst_0} => throws IllegalAccessError
;! A java/lang/Object {ldc "" | instanceof p/Hidden} => throws IllegalAccessError

;! case access.public
;! each from
;! q/A java/lang/Object {getstatic p/Base/open I} => 1
;! q/A java/lang/Object {invokestatic p/Base/open()I} => 1

;! case access.package
;! each from
;! p/A java/lang/Object {getstatic p/Base/local I} => 3
;! p/A java/lang/Object {invokestatic p/Base/local()I} => 3
;! p/A java/lang/Object {invokestatic q/Heir/local()I} => 3
;! q/A java/lang/Object {getstatic p/Base/local I} => throws IllegalAccessError
;! q/A java/lang/Object {invokestatic q/Heir/local()I} => throws IllegalAccessError
;! q/A p/Base {getstatic q/A/local I} => throws IllegalAccessError
;! q/A p/Base {invokestatic p/Base/local()I} => throws IllegalAccessError
.class public q/Heir
.super p/Base

;! case access.private
;! call p/Base.self()I => 8
;! each from
;! p/A java/lang/Object {getstatic p/Base/own I} => throws IllegalAccessError
;! p/A java/lang/Object {invokestatic p/Base/own()I} => throws IllegalAccessError
;! p/A p/Base {getstatic p/A/own I} => throws IllegalAccessError
;! p/A p/Base {invokestatic p/A/own()I} => throws IllegalAccessError

;! case access.protected
;! each from
;! p/A java/lang/Object {getstatic p/Base/guarded I} => 2
;! p/A java/lang/Object {new p/Sibling | dup | invokespecial p/Sibling/<init>()V | invokevirtual p/Sibling/m()I} => 5
;! q/A p/Base {getstatic p/Base/guarded I} => 2
;! q/A p/Sibling {invokestatic p/Base/guarded()I} => 2
;! q/A java/lang/Object {getstatic p/Base/guarded I} => throws IllegalAccessError
;! q/A java/lang/Object {invokestatic p/Base/guarded()I} => throws IllegalAccessError
;! q/A java/lang/Object {new p/Base | dup | invokespecial p/Base/<init>()V
;! | invokevirtual p/Base/m()I} => throws IllegalAccessError

;! case access.protected-instance
;! each from
;! q/A p/Base {new q/A | dup | invokespecial q/A/<init>()V | invokevirtual q/A/m()I} => 5
;! q/A p/Base {new q/A | dup | invokespecial q/A/<init>()V | invokevirtual p/Base/m()I} => 5
;! q/A p/Base {new q/Sub | dup | invokespecial q/Sub/<init>()V | invokevirtual q/Sub/m()I} => 5
;! q/A p/Base {new q/Sub | dup | invokespecial q/Sub/<init>()V | getfield q/Sub/x I} => 0
;! q/A p/Base {new p/Sibling | dup | invokespecial p/Sibling/<init>()V
;! | invokevirtual p/Sibling/m()I} => throws IllegalAccessError
;! q/A p/Base {new p/Sibling | dup | invokespecial p/Sibling/<init>()V
;! | getfield p/Sibling/x I} => throws IllegalAccessError
.class public q/Sub
.super q/A
.method public <init>()V
    aload_0
    invokespecial q/A/<init>()V
    return
.end method

;! case access.protected-static
;! each from
;! q/A p/Base {getstatic p/Sibling/guarded I} => 2
;! q/A p/Base {invokestatic p/Sibling/guarded()I} => 2

;! case access.constructor
;! each from
;! p/A java/lang/Object {new p/Made | invokespecial p/Made/<init>()V | iconst_1} => 1
;! q/A java/lang/Object {new p/Made | invokespecial p/Made/<init>()V | iconst_1} => throws IllegalAccessError
;! p/A java/lang/Object {new p/Made | iconst_0 | invokespecial p/Made/<init>(I)V
;! | iconst_1} => throws IllegalAccessError
.class public p/Made
.method protected <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case access.runtime-package
;! call other:p/A.open()I => 1
;! call other:p/A.local()I => throws IllegalAccessError
;! call other:p/A.guarded()I => throws IllegalAccessError
;! call other:p/A.hidden()I => throws IllegalAccessError
;! load other:p/B => throws IllegalAccessError
;! loader other
.class public p/A
.method public static open()I
    getstatic p/Base/open I
    ireturn
.end method
.method public static local()I
    getstatic p/Base/local I
    ireturn
.end method
.method public static guarded()I
    invokestatic p/Base/guarded()I
    ireturn
.end method
.method public static hidden()I
    invokestatic p/Hidden/m()I
    ireturn
.end method

.class public p/B
.super p/Hidden

;! case access.unnamed-package
;! each from
;! A java/lang/Object {invokestatic Hidden/m()I} => 1
;! p/A java/lang/Object {invokestatic Hidden/m()I} => throws IllegalAccessError
.class Hidden
.method static m()I
    iconst_1
    ireturn
.end method

;! shared
.bytecode 55.0
.class public p/Host
.nestmembers p/A p/Mate p/Face q/A Missing
.field private static own I = 4
.method private static own()I
    iconst_4
    ireturn
.end method

.class public p/Mate
.nesthost p/Host
.field private x I
.method private m()I
    iconst_5
    ireturn
.end method
.method private <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.interface public p/Face
.nesthost p/Host
.method private m()I
    bipush 6
    ireturn
.end method
.method private static shared()I
    bipush 7
    ireturn
.end method
; The words are the class that makes the access, its nest attribute, and the code.
;! template mate call $1.run()I | .class public $1 | $2 | .method public static run()I | $3 | ireturn | .end method

;! case nest.private-access
;! each mate
;! p/A {.nesthost p/Host} {getstatic p/Host/own I} => 4
;! p/A {.nesthost p/Host} {invokestatic p/Host/own()I} => 4
;! p/A {.nesthost p/Host} {new p/Mate | dup | invokespecial p/Mate/<init>()V | dup | iconst_3 | putfield p/Mate/x I
;! | getfield p/Mate/x I} => 3
;! p/A {.nesthost p/Host} {new p/Mate | dup | invokespecial p/Mate/<init>()V | invokevirtual p/Mate/m()I} => 5
;! p/A {.nesthost p/Host} {new p/Impl | dup | invokespecial p/Impl/<init>()V | invokeinterface p/Face/m()I} => 6
;! p/A {.nesthost p/Host} {invokestatic interface p/Face/shared()I} => 7
;! A {.nestmembers Member} {invokestatic Member/m()I} => 8
.class public p/Impl
.implements p/Face
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public Member
.nesthost A
.method private static m()I
    bipush 8
    ireturn
.end method

;! case nest.needs-claim
;! each mate p/A .deprecated {getstatic p/Host/own I} => throws IllegalAccessError

;! case nest.needs-listing
;! each mate
;! p/B {.nesthost p/Host} {getstatic p/Host/own I} => throws IllegalAccessError
;! p/B {.nesthost p/Mate} {new p/Mate | dup | invokespecial p/Mate/<init>()V | iconst_0} => throws IllegalAccessError

;! case nest.same-package
;! each mate q/A {.nesthost p/Host} {getstatic p/Host/own I} => throws IllegalAccessError

;! case nest.same-package/other-loader
;! call other:p/A.run()I => throws IllegalAccessError
;! loader other
.class public p/A
.nesthost p/Host
.method public static run()I
    getstatic p/Host/own I
    ireturn
.end method

;! case nest.host-unresolved
;! each mate
;! p/A {.nesthost p/Missing} {getstatic p/Host/own I} => throws IllegalAccessError
;! p/A {.nesthost p/Broken} {getstatic p/Host/own I} => throws IllegalAccessError
;! p/A {.nesthost [I} {getstatic p/Host/own I} => throws IllegalAccessError
;! p/A {.nesthost p/Missing | .field private static x I = 9} {getstatic p/A/x I} => 9
.class public p/Broken
.append 0

;! case nest.version
;! each call A.run()I | .bytecode $1 | .class public H | .nestmembers A | .method private static m()I | iconst_1
;! | ireturn | .end method | .bytecode $2 | .class public A | .nesthost H | .method public static run()I
;! | invokestatic H/m()I | ireturn | .end method
;! 55.0 55.0 => 1
;! 54.0 55.0 => throws IllegalAccessError
;! 55.0 54.0 => throws IllegalAccessError

;! case nest.not-inherited
;! each mate p/B {.super p/Host} {getstatic p/Host/own I} => throws IllegalAccessError

;! case nest.host-not-initialized
;! call A.run()I => 1
.class public H
.nestmembers A B
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

.class public B
.nesthost H
.method private static m()I
    iconst_1
    ireturn
.end method

.class public A
.nesthost H
.method public static run()I
    invokestatic B/m()I
    ireturn
.end method
