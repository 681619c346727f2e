; Initialisers that throw, and initialisation by several threads (JVMS 5.5).

.class public Oops
.super java/lang/RuntimeException
.method public <init>()V
    aload_0
    invokespecial java/lang/RuntimeException/<init>()V
    return
.end method

.class public Fails
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public static x I
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

;! case init.exception-wrapped
;! call Fails.m()I => logs 1 throws ExceptionInInitializerError cause Oops

;! case init.exception-wrapped/throwable
;! call A.m()I => throws ExceptionInInitializerError cause Throwable
.class public A
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    new java/lang/Throwable
    dup
    invokespecial java/lang/Throwable/<init>()V
    athrow
.end method

;! case init.error-passes
;! call A.m()I => throws Fatal
;! call A.m()I => throws NoClassDefFoundError
.class public Fatal
.super java/lang/Error
.method public <init>()V
    aload_0
    invokespecial java/lang/Error/<init>()V
    return
.end method

.class public A
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    new Fatal
    dup
    invokespecial Fatal/<init>()V
    athrow
.end method

;! case init.error-passes/nested
;! call A.m()I => logs 1 throws ExceptionInInitializerError cause Oops
;! call A.m()I => throws NoClassDefFoundError
.class public A
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    invokestatic Fails/m()I
    return
.end method

;! case init.erroneous
;! call T.read()V => logs 1 throws ExceptionInInitializerError
;! call T.read()V => throws NoClassDefFoundError
;! call T.write()V => throws NoClassDefFoundError
;! call T.make()V => throws NoClassDefFoundError
;! call Fails.m()I => throws NoClassDefFoundError
.class public T
.method public static read()V
    getstatic Fails/x I
    return
.end method
.method public static write()V
    iconst_0
    putstatic Fails/x I
    return
.end method
.method public static make()V
    new Fails
    return
.end method

;! case init.erroneous/used-during-initialization
; Each instruction of T succeeds once, while A is being initialised, and must still fail afterwards.
;! call T.start()V => logs 1 throws ExceptionInInitializerError
;! call T.read()V => throws NoClassDefFoundError
;! call T.write()V => throws NoClassDefFoundError
;! call T.invoke()V => throws NoClassDefFoundError
;! call T.make()V => throws NoClassDefFoundError
.class public A
.field public static x I
.method public static m()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    invokestatic T/read()V
    invokestatic T/write()V
    invokestatic T/invoke()V
    invokestatic T/make()V
    iconst_1
    invokestatic Conform/log(I)V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

.class public T
.method public static start()V
    new A
    return
.end method
.method public static read()V
    getstatic A/x I
    return
.end method
.method public static write()V
    iconst_0
    putstatic A/x I
    return
.end method
.method public static invoke()V
    invokestatic A/m()I
    return
.end method
.method public static make()V
    new A
    return
.end method

;! case init.erroneous-still-loaded
;! call T.start()V => throws ExceptionInInitializerError
;! call T.use()I => 7
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 7
    ireturn
.end method
.method static <clinit>()V
    new A
    dup
    invokespecial A/<init>()V
    putstatic T/kept LA;
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

.class public T
.field static kept LA;
.method public static start()V
    new A
    return
.end method
.method public static use()I
    iconst_1
    anewarray A
    getstatic T/kept LA;
    checkcast A
    invokevirtual A/m()I
    ireturn
.end method

;! case init.superclass-fails
;! call A.n()I => logs 1 throws ExceptionInInitializerError cause Oops
;! call A.n()I => throws NoClassDefFoundError
;! call B.n()I => throws NoClassDefFoundError
.class public A
.super Fails
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

.class public B
.super Fails
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method public static n()I
    iconst_0
    ireturn
.end method

;! case init.superinterface-fails
;! init A => logs 1 throws ExceptionInInitializerError cause Oops
;! init A => throws NoClassDefFoundError
;! init I => throws NoClassDefFoundError
;! init J => logs 2
.bytecode 52.0
.interface public I
.method public i()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

.interface public J
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method public j()I
    iconst_0
    ireturn
.end method

.class public A
.implements I
.implements J
.method static <clinit>()V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method

;! case init.subclass-fails
;! call B.n()I => logs 1 throws ExceptionInInitializerError
;! call A.m()I => 7
.class public A
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method public static m()I
    bipush 7
    ireturn
.end method

.class public B
.super A
.method public static n()I
    iconst_0
    ireturn
.end method
.method static <clinit>()V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

;! case init.failure-catchable
;! call T.run()I => logs 1 returns 7
.class public T
.method public static run()I
Try: getstatic Fails/x I
    ireturn
Handler: bipush 7
    ireturn
    .catch java/lang/ExceptionInInitializerError from Try to Handler using Handler
.end method

;! shared
; Reader.race() starts a thread that reads Slow.x, and gives it time to get there. Reader.result() waits for what it
; saw: -1 for NoClassDefFoundError, and 100 more if its interrupt status was set.
.class public Reader
.super java/lang/Thread
.method public <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static thread LReader;
.field static seen I
.method public run()V
Try: getstatic Slow/x I
    goto Done
Handler: pop
    iconst_m1
Done: invokestatic java/lang/Thread/interrupted()Z
    bipush 100
    imul
    iadd
    putstatic Reader/seen I
    return
    .catch java/lang/NoClassDefFoundError from Try to Handler using Handler
.end method
.method public static race()V
    new Reader
    dup
    invokespecial Reader/<init>()V
    dup
    putstatic Reader/thread LReader;
    dup
    invokevirtual Reader/start()V
    ldc2_w 30
    invokevirtual Reader/join(J)V
    return
.end method
.method public static result()I
    getstatic Reader/thread LReader;
    invokevirtual Reader/join()V
    getstatic Reader/seen I
    ireturn
.end method

;! case init.other-thread-waits
;! hosted
;! init Slow => logs 1
;! call Reader.result()I => 7
.class public Slow
.field public static x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    invokestatic Reader/race()V
    bipush 7
    putstatic Slow/x I
    return
.end method

;! case init.other-thread-fails
;! hosted
;! init Slow => throws ExceptionInInitializerError
;! call Reader.result()I => -1
.class public Slow
.field public static x I
.method static <clinit>()V
    invokestatic Reader/race()V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

;! case init.wait-not-interrupted
;! hosted
;! init Slow => ok
;! call Reader.result()I => 107
.class public Slow
.field public static x I
.method static <clinit>()V
    invokestatic Reader/race()V
    getstatic Reader/thread LReader;
    dup
    invokevirtual Reader/interrupt()V
    ldc2_w 30
    invokevirtual Reader/join(J)V
    bipush 7
    putstatic Slow/x I
    return
.end method

;! case init.lock-per-class
;! hosted
;! init A => ok
;! call Reader.result()I => 7
.class public Slow
.field public static x I
.method static <clinit>()V
    bipush 7
    putstatic Slow/x I
    return
.end method

.class public A
.method static <clinit>()V
    invokestatic Reader/race()V
    invokestatic Reader/result()I
    return
.end method
