; monitorenter and monitorexit, in one thread and in two.

;! case monitorenter.enter
;! table (I)I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | astore_0 | monitorenter
;! | aload_0 | monitorexit
;! 7 => 7
;! table (I)I iconst_0 | newarray int | dup | astore_0 | monitorenter | aload_0 | monitorexit
;! 7 => 7
;! table (I)I ldc "lock" | dup | astore_0 | monitorenter | aload_0 | monitorexit
;! 7 => 7
;! table (I)I ldc Class java/lang/Object | dup | astore_0 | monitorenter | aload_0 | monitorexit
;! 7 => 7

;! case monitorenter.enter/owner
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | astore_0 | new java/lang/Object
;! | dup | invokespecial java/lang/Object/<init>()V | astore_1 | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_0 | monitorenter | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_1
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_0 | monitorexit => 0 1 0

;! case monitorenter.enter/many-objects
;! call T.run(I)I 300 => 300
.class T
.method static run(I)I
    iload_0
    ifne Lock
    iconst_0
    ireturn
Lock:
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    dup
    astore_1
    monitorenter
    iload_0
    iconst_1
    isub
    invokestatic T/run(I)I
    iconst_1
    iadd
    aload_1
    monitorexit
    ireturn
.end method

;! case monitorenter.enter/keeps-the-object
; A JVM often keeps the lock in the word that holds the identity hash.
;! table ()II new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | astore_0 | aload_0
;! | invokevirtual java/lang/Object/hashCode()I | aload_0 | monitorenter | aload_0
;! | invokevirtual java/lang/Object/hashCode()I | aload_0 | monitorexit | isub | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | astore_0 | aload_0 | monitorenter | aload_0
;! | invokevirtual java/lang/Object/hashCode()I | aload_0 | monitorexit | aload_0
;! | invokevirtual java/lang/Object/hashCode()I | isub => 0 0

;! case monitorenter.reenter
;! call T.run(II)V
;! 1 1 => ok
;! 2 2 => ok
;! 300 300 => ok
;! 2 3 => throws IllegalMonitorStateException
;! 300 301 => throws IllegalMonitorStateException
.class T
.method static run(II)V
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    astore_2
Enter:
    aload_2
    monitorenter
    iinc 0 -1
    iload_0
    ifgt Enter
Exit:
    aload_2
    monitorexit
    iinc 1 -1
    iload_1
    ifgt Exit
    return
.end method

;! case monitorenter.null
;! table (Ljava/lang/Object;)V monitorenter
;! null => throws NullPointerException

;! case monitorenter.blocks
; The other thread is given time to run while the first owns the monitor, and must still find the last value.
;! call T.run()I => 2
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static volatile started Z
.field static value I
.field static seen I
.method public run()V
    iconst_1
    putstatic T/started Z
    ldc Class T
    monitorenter
    getstatic T/value I
    putstatic T/seen I
    ldc Class T
    monitorexit
    return
.end method
.method static run()I
    ldc Class T
    dup
    monitorenter
    monitorenter
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
Wait:
    invokestatic java/lang/Thread/yield()V
    getstatic T/started Z
    ifeq Wait
    iconst_1
    putstatic T/value I
    ldc Class T
    monitorexit
    ldc2_w 20
    invokestatic java/lang/Thread/sleep(J)V
    iconst_2
    putstatic T/value I
    ldc Class T
    monitorexit
    invokevirtual java/lang/Thread/join()V
    getstatic T/seen I
    ireturn
.end method

;! case monitorexit.exit
;! table ()II new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | astore_0 | aload_0 | monitorenter
;! | aload_0 | monitorenter | aload_0 | monitorexit | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_0 | monitorexit | aload_0
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z => 1 0

;! case monitorexit.any-order
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | astore_0 | new java/lang/Object
;! | dup | invokespecial java/lang/Object/<init>()V | astore_1 | aload_0 | monitorenter | aload_1 | monitorenter
;! | aload_0 | monitorenter | aload_0 | monitorexit | aload_0 | astore_2 | aconst_null | astore_0 | aload_2
;! | monitorexit | aload_1 | monitorexit => ok

;! case monitorexit.any-order/owner
;! table ()II new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | astore_0 | new java/lang/Object
;! | dup | invokespecial java/lang/Object/<init>()V | astore_1 | aload_0 | monitorenter | aload_1 | monitorenter
;! | aload_0 | monitorexit | aload_0 | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_1
;! | invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z | aload_1 | monitorexit => 0 1

;! case monitorexit.null
;! table (Ljava/lang/Object;)V monitorexit
;! null => throws NullPointerException

;! case monitorexit.not-owner
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | monitorexit => throws IllegalMonitorStateException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | monitorenter | dup
;! | monitorexit | monitorexit => throws IllegalMonitorStateException
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | astore_0 | monitorenter
;! | Try: new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | monitorexit | Done: iconst_0
;! | goto End | Caught: pop | iconst_1 | End: aload_0 | monitorexit
;! | .catch java/lang/IllegalMonitorStateException from Try to Done using Caught => 1

;! case monitorexit.not-owner/another-thread
;! call T.run()I => 1
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static refused I
.method public run()V
Try:
    ldc Class T
    monitorexit
Done:
    return
Caught:
    iconst_1
    putstatic T/refused I
    return
    .catch java/lang/IllegalMonitorStateException from Try to Done using Caught
.end method
.method static run()I
    ldc Class T
    monitorenter
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
    invokevirtual java/lang/Thread/join()V
    ldc Class T
    monitorexit
    getstatic T/refused I
    ireturn
.end method

;! case monitorexit.unbalanced
;! optional
;! call T.run()I => 1
.class T
.method static leave(Ljava/lang/Object;)I
Try:
    aload_0
    monitorexit
Done:
    aload_0
    monitorenter
    iconst_0
    ireturn
Caught:
    iconst_1
    ireturn
    .catch java/lang/IllegalMonitorStateException from Try to Done using Caught
.end method
.method static run()I
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    dup
    astore_0
    monitorenter
    aload_0
    invokestatic T/leave(Ljava/lang/Object;)I
    aload_0
    monitorexit
    ireturn
.end method
