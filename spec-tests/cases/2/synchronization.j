; Synchronized methods, and how they share monitors with monitorenter.

;! case monitor.method
;! table (I)I new T | dup | invokespecial T/<init>()V | swap | invokevirtual T/depth(I)I
;! 0 => 0
;! 300 => 300
;! table (I)I invokestatic T/staticDepth(I)I
;! 300 => 300
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized depth(I)I
    iload_1
    ifne More
    iconst_0
    ireturn
More:
    aload_0
    iload_1
    iconst_1
    isub
    invokevirtual T/depth(I)I
    iconst_1
    iadd
    ireturn
.end method
.method static synchronized staticDepth(I)I
    iload_0
    ifne More
    iconst_0
    ireturn
More:
    iload_0
    iconst_1
    isub
    invokestatic T/staticDepth(I)I
    iconst_1
    iadd
    ireturn
.end method

;! case monitor.same-monitor
;! table ()II new T | dup | invokespecial T/<init>()V | astore_0 | aload_0 | monitorenter | aload_0
;! | invokevirtual T/locked()V | aload_0 | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_0
;! | monitorexit | aload_0 | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 1 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    aload_0
    monitorenter
    aload_0
    monitorexit
    return
.end method

;! case monitor.same-monitor/block-in-method
;! table ()I new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()Z => 1
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()Z
    aload_0
    monitorenter
    aload_0
    monitorexit
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    ireturn
.end method

;! case monitor.entered-object
;! table ()I new T | dup | invokespecial T/<init>()V | dup | invokevirtual T/locked()V
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
    return
.end method

;! case monitor.abrupt
;! call T.run()V => logs 1 0
.class T
.method static synchronized locked()V
Try:
    aconst_null
    arraylength
Done:
    return
Caught:
    ldc Class T
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    iconst_1
    iconst_0
    idiv
    return
    .catch all from Try to Done using Caught
.end method
.method static run()V
Try:
    invokestatic T/locked()V
Done:
    return
Caught:
    ldc Class T
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
    .catch java/lang/ArithmeticException from Try to Done using Caught
.end method

;! case monitor.block
;! call T.run(I)I
;! 4 => 3
;! 0 => throws ArithmeticException
.class T
.method static run(I)I
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    dup
    astore_1
    monitorenter
Try:
    bipush 12
    iload_0
    idiv
    aload_1
    monitorexit
Done:
    ireturn
Any:
    aload_1
    monitorexit
    athrow
    .catch all from Try to Done using Any
.end method

;! case monitor.exclusion
; One thread uses a synchronized method and the other monitorenter. Both yield between reading and writing.
;! call T.run()I => 400
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static count I
.method static add()V
    getstatic T/count I
    dup
    bipush 15
    iand
    ifne Write
    invokestatic java/lang/Thread/yield()V
Write:
    iconst_1
    iadd
    putstatic T/count I
    return
.end method
.method static synchronized lockedAdd()V
    invokestatic T/add()V
    return
.end method
.method public run()V
    sipush 200
    istore_1
Loop:
    invokestatic T/lockedAdd()V
    iinc 1 -1
    iload_1
    ifgt Loop
    return
.end method
.method static run()I
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
    sipush 200
    istore_1
Loop:
    ldc Class T
    monitorenter
    invokestatic T/add()V
    ldc Class T
    monitorexit
    iinc 1 -1
    iload_1
    ifgt Loop
    invokevirtual java/lang/Thread/join()V
    getstatic T/count I
    ireturn
.end method

;! case monitor.wait
;! call T.await()V => logs 1 0
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static done Z
.method public run()V
    ldc Class T
    monitorenter
    iconst_1
    putstatic T/done Z
    ldc Class T
    invokevirtual java/lang/Object/notifyAll()V
    ldc Class T
    monitorexit
    return
.end method
.method static await()V
    ldc Class T
    astore_0
    aload_0
    monitorenter
    aload_0
    monitorenter
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
Wait:
    aload_0
    invokevirtual java/lang/Object/wait()V
    getstatic T/done Z
    ifeq Wait
    aload_0
    monitorexit
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    aload_0
    monitorexit
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    invokevirtual java/lang/Thread/join()V
    return
.end method
