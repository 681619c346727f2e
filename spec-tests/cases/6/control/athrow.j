; athrow. The search for a handler is in chapter 2.

;! shared
.class Oops
.super java/lang/Exception
.method <init>()V
    aload_0
    invokespecial java/lang/Exception/<init>()V
    return
.end method

;! case athrow.throw
;! table (I)V ifeq End | new Oops | dup | invokespecial Oops/<init>()V | athrow | End:
;! 0 => ok
;! 1 => throws Oops
;! table (I)V ifeq End | new java/lang/RuntimeException | dup | invokespecial java/lang/RuntimeException/<init>()V
;! | athrow | End:
;! 0 => ok
;! 1 => throws RuntimeException
;! table (I)V ifeq End | new java/lang/Error | dup | invokespecial java/lang/Error/<init>()V | athrow | End:
;! 0 => ok
;! 1 => throws Error
;! table (I)V ifeq End | new java/lang/Throwable | dup | invokespecial java/lang/Throwable/<init>()V | athrow | End:
;! 0 => ok
;! 1 => throws Throwable

;! case athrow.same-object
;! table ()I new Oops | dup | invokespecial Oops/<init>()V | astore_0 | First: aload_0 | athrow | Again: athrow
;! | Caught: aload_0 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | .catch Oops from First to Again using Again | .catch Oops from Again to Caught using Caught => 1

;! case athrow.clears-stack
; Anything left behind would pile up and overflow the frame.
;! call T.run(I)I 1000 => 1000
.class T
.method static run(I)I
    .limit stack 4
    new Oops
    dup
    invokespecial Oops/<init>()V
    astore_1
    iconst_0
    istore_2
Try:
    iconst_1
    lconst_1
    aload_1
    athrow
Caught:
    astore_1
    iinc 2 1
    iload_2
    iload_0
    if_icmplt Try
    iload_2
    ireturn
    .catch Oops from Try to Caught using Caught
.end method

;! case athrow.null
;! table (I)V ifeq End | aconst_null | athrow | End:
;! 1 => throws NullPointerException
;! table ()I Try: aconst_null | athrow | Wrong: pop | iconst_0 | goto End
;! | Right: instanceof java/lang/NullPointerException | End: | .catch Oops from Try to Wrong using Wrong
;! | .catch java/lang/NullPointerException from Try to Wrong using Right => 1

;! case athrow.synchronized
;! call T.run()V => logs 1 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized inner()V
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
.method synchronized outer()V
Try:
    aload_0
    invokevirtual T/inner()V
Done:
    return
Caught:
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    athrow
    .catch Oops from Try to Done using Caught
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
Try:
    aload_0
    invokevirtual T/outer()V
Done:
    return
Caught:
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
    .catch Oops from Try to Done using Caught
.end method

;! case athrow.not-owner
;! table ()V new T | dup | invokespecial T/<init>()V | invokevirtual T/locked()V => throws IllegalMonitorStateException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    aload_0
    monitorexit
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method

;! case athrow.unbalanced
;! optional
;! call T.run()V => throws IllegalMonitorStateException
.class T
.method static run()V
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    monitorenter
    new Oops
    dup
    invokespecial Oops/<init>()V
    athrow
.end method
