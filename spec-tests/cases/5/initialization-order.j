; The order in which classes and interfaces are initialised (JVMS 5.5).

.class public A
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public static m()I
    iconst_0
    ireturn
.end method

.class public B
.super A
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

.class public C
.super B
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.superclass-first
;! call C.n()I => logs 1 2 3 returns 0

;! case init.superclass-first/partly-done
;! call A.m()I => logs 1 returns 0
;! call C.n()I => logs 2 3 returns 0

;! case init.superclass-first/no-initializer
;! call E.n()I => logs 1 returns 0
.class public D
.super A
.class public E
.super D
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.interface-not-with-class
;! call T.run()I => logs 4 returns 0
.interface public I
.method static <clinit>()V
    iconst_5
    invokestatic Conform/log(I)V
    return
.end method
.method public abstract m()I
.end method

.class public D
.implements I
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_0
    ireturn
.end method

.class public T
.method public static run()I
    new D
    dup
    invokespecial D/<init>()V
    invokeinterface I/m()I
    ireturn
.end method

;! case init.interface-alone
;! call T.run()I => logs 6 returns 7
.interface public I
.method static <clinit>()V
    iconst_5
    invokestatic Conform/log(I)V
    return
.end method

.interface public J
.implements I
.method static <clinit>()V
    bipush 6
    invokestatic Conform/log(I)V
    return
.end method
.field public static final y I = 7
.class public T
.method public static run()I
    getstatic J/y I
    ireturn
.end method

;! case init.interface-alone/default
;! call T.run()I => logs 6 returns 0
.bytecode 52.0
.interface public I
.method static <clinit>()V
    iconst_5
    invokestatic Conform/log(I)V
    return
.end method
.method public m()I
    iconst_0
    ireturn
.end method

.interface public J
.implements I
.method static <clinit>()V
    bipush 6
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

.class public T
.method public static run()I
    invokestatic interface J/n()I
    ireturn
.end method

;! case init.interface-with-default
;! each init D | .bytecode 52.0 | .interface I | .method static <clinit>()V | iconst_5 | invokestatic Conform/log(I)V
;! | return | .end method | $1 | .interface J | .implements I | .method static <clinit>()V | bipush 6
;! | invokestatic Conform/log(I)V | return | .end method | .class D | .implements J | .method static <clinit>()V
;! | iconst_4 | invokestatic Conform/log(I)V | return | .end method
;! {.method public m()I | iconst_0 | ireturn | .end method} => logs 5 4
;! {.method private m()I | iconst_0 | ireturn | .end method} => logs 5 4
;! {.method public static m()I | iconst_0 | ireturn | .end method} => logs 4
;! {.method public abstract m()I | .end method} => logs 4

;! case init.interface-order
;! init D => logs 1 11 12 13 14 15 4
.bytecode 52.0
.interface public I
.method static <clinit>()V
    bipush 11
    invokestatic Conform/log(I)V
    return
.end method
.method public i()I
    iconst_0
    ireturn
.end method

.interface public J
.method static <clinit>()V
    bipush 12
    invokestatic Conform/log(I)V
    return
.end method
.method public j()I
    iconst_0
    ireturn
.end method

.interface public K
.implements I
.implements J
.method static <clinit>()V
    bipush 13
    invokestatic Conform/log(I)V
    return
.end method
.method public k()I
    iconst_0
    ireturn
.end method

.interface public L
.method static <clinit>()V
    bipush 14
    invokestatic Conform/log(I)V
    return
.end method
.method public l()I
    iconst_0
    ireturn
.end method

.interface public M
.implements J
.implements L
.method static <clinit>()V
    bipush 15
    invokestatic Conform/log(I)V
    return
.end method
.method public n()I
    iconst_0
    ireturn
.end method

.class public D
.super A
.implements K
.implements M
.implements I
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method

;! case init.interface-order/below-initialized
; J is initialised alone first, which must not stop the search from reaching I.
;! init J => logs 12
;! init D => logs 11 4
.bytecode 52.0
.interface public I
.method static <clinit>()V
    bipush 11
    invokestatic Conform/log(I)V
    return
.end method
.method public i()I
    iconst_0
    ireturn
.end method

.interface public J
.implements I
.method static <clinit>()V
    bipush 12
    invokestatic Conform/log(I)V
    return
.end method
.method public j()I
    iconst_0
    ireturn
.end method

.class public D
.implements J
.method static <clinit>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method

;! case init.constants-first
;! call D.get()I => 8
.class public D
.field static x I = 7
.method public static get()I
    getstatic D/x I
    ireturn
.end method
.method static <clinit>()V
    getstatic D/x I
    iconst_1
    iadd
    putstatic D/x I
    return
.end method

;! case init.constants-first/before-superclass
;! call E.get()I => 7
.class public D
.field static seen I
.method static <clinit>()V
    getstatic E/x I
    putstatic D/seen I
    return
.end method

.class public E
.super D
.field static final x I = 7
.method public static get()I
    getstatic D/seen I
    ireturn
.end method

;! case init.recursive
;! call D.get()I => logs 0 5 returns 5
.class public D
.field static x I
.method public static get()I
    getstatic D/x I
    ireturn
.end method
.method static <clinit>()V
    invokestatic D/get()I
    invokestatic Conform/log(I)V
    iconst_5
    putstatic D/x I
    invokestatic D/get()I
    invokestatic Conform/log(I)V
    return
.end method

;! case init.recursive/cycle
;! table ()II getstatic D/x I | getstatic E/x I => 11 10
.class public D
.field public static x I
.method static <clinit>()V
    getstatic E/x I
    iconst_1
    iadd
    putstatic D/x I
    return
.end method

.class public E
.field public static x I
.method static <clinit>()V
    getstatic D/x I
    bipush 10
    iadd
    putstatic E/x I
    return
.end method

;! case init.recursive/subclass-from-superclass
;! call D.m()I => logs 1 3 2 returns 0
.class public D
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    invokestatic E/n()I
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

.class public E
.super D
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.recursive/subclass-in-progress
;! call E.n()I => logs 1 2 3 returns 0
.class public D
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    invokestatic E/n()I
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

.class public E
.super D
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.which-method
;! each init D | .bytecode 50.0 | .class D | .method $1 | iconst_4 | invokestatic Conform/log(I)V | return | .end method
;! {0 <clinit>()V} => logs 4
;! {static <clinit>(I)V} => ok
