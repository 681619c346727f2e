; Threads, their stacks and the heap.

;! case thread.own-stack
;! call T.run()J => 400040001
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field sum J
.method static add(JI)J
    lload_0
    iload_2
    i2l
    ladd
    lreturn
.end method
.method static sum(I)J
    lconst_0
Loop:
    iload_0
    invokestatic T/add(JI)J
    iload_0
    sipush 1023
    iand
    ifne Next
    invokestatic java/lang/Thread/yield()V
Next:
    iinc 0 -1
    iload_0
    ifgt Loop
    lreturn
.end method
.method public run()V
    aload_0
    sipush 20000
    invokestatic T/sum(I)J
    putfield T/sum J
    return
.end method
.method static run()J
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
    astore_0
    sipush 20001
    invokestatic T/sum(I)J
    aload_0
    invokevirtual java/lang/Thread/join()V
    aload_0
    getfield T/sum J
    ladd
    lreturn
.end method

;! case thread.stack-overflow
;! call T.endless(J)J 0 => throws StackOverflowError
;! call T.recover(I)I 7 => 7
;! call T.recover(I)I 8 => 8
.class T
.method static endless(J)J
    lload_0
    invokestatic T/endless(J)J
    lconst_1
    ladd
    lreturn
.end method
.method static recover(I)I
Try:
    lconst_0
    invokestatic T/endless(J)J
Done:
    l2i
    ireturn
Caught:
    iload_0
    ireturn
    .catch java/lang/StackOverflowError from Try to Done using Caught
.end method

;! case thread.stack-overflow/frame-sizes
;! call T.empty()V => throws StackOverflowError
;! call T.huge()V => throws StackOverflowError
.class T
.method static empty()V
    invokestatic T/empty()V
    invokestatic T/empty()V
    return
.end method
.method static huge()V
    .limit locals 20000
    iconst_0
    istore 19999
    invokestatic T/huge()V
    invokestatic T/huge()V
    return
.end method

;! case thread.stack-overflow/synchronized
; Every monitor that was entered on the way down is exited on the way up.
;! call T.run()I => 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized endless()V
    aload_0
    invokevirtual T/endless()V
    return
.end method
.method static run()I
    new T
    dup
    invokespecial T/<init>()V
    astore_0
Try:
    aload_0
    invokevirtual T/endless()V
Done:
    iconst_m1
    ireturn
Caught:
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    ireturn
    .catch java/lang/StackOverflowError from Try to Done using Caught
.end method

;! shared
.class Box
.field value I
.field next LBox;
.method <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iload_1
    putfield Box/value I
    return
.end method
.method static of(I)LBox;
    new Box
    dup
    iload_0
    invokespecial Box/<init>(I)V
    areturn
.end method
; Asks for a collection, and then reuses any memory that was freed.
.method static collect()V
    invokestatic java/lang/System/gc()V
    bipush 100
    istore_0
Loop:
    iconst_m1
    invokestatic Box/of(I)LBox;
    pop
    iinc 0 -1
    iload_0
    ifgt Loop
    return
.end method

;! case heap.shared
;! call T.run()I => 8
.class T
.super java/lang/Thread
.method <init>()V
    aload_0
    invokespecial java/lang/Thread/<init>()V
    return
.end method
.field static box LBox;
.method public run()V
    getstatic T/box LBox;
    dup
    getfield Box/value I
    iconst_1
    iadd
    invokestatic Box/of(I)LBox;
    putfield Box/next LBox;
    return
.end method
.method static run()I
    bipush 7
    invokestatic Box/of(I)LBox;
    dup
    putstatic T/box LBox;
    new T
    dup
    invokespecial T/<init>()V
    dup
    invokevirtual java/lang/Thread/start()V
    invokevirtual java/lang/Thread/join()V
    getfield Box/next LBox;
    getfield Box/value I
    ireturn
.end method

;! case heap.reachable
;! hosted
;! call T.run()V => logs 1 2 3 4 5 6
.class T
.field static kept LBox;
.method static callee(JLBox;)V
    invokestatic Box/collect()V
    aload_2
    getfield Box/value I
    invokestatic Conform/log(I)V
    return
.end method
.method static run()V
    iconst_2
    invokestatic Box/of(I)LBox;
    iconst_3
    invokestatic Box/of(I)LBox;
    astore_0
    iconst_4
    invokestatic Box/of(I)LBox;
    putstatic T/kept LBox;
    aload_0
    iconst_5
    invokestatic Box/of(I)LBox;
    putfield Box/next LBox;
    iconst_1
    anewarray Box
    dup
    astore 300
    iconst_0
    bipush 6
    invokestatic Box/of(I)LBox;
    aastore
    lconst_1
    iconst_1
    invokestatic Box/of(I)LBox;
    invokestatic T/callee(JLBox;)V
    getfield Box/value I
    invokestatic Conform/log(I)V
    aload_0
    getfield Box/value I
    invokestatic Conform/log(I)V
    getstatic T/kept LBox;
    getfield Box/value I
    invokestatic Conform/log(I)V
    aload_0
    getfield Box/next LBox;
    getfield Box/value I
    invokestatic Conform/log(I)V
    aload 300
    iconst_0
    aaload
    getfield Box/value I
    invokestatic Conform/log(I)V
    return
.end method

;! case heap.reachable/only-on-the-stack
; The locals that the references came from are reused, and one object is not yet initialised.
;! hosted
;! call T.run()V => logs 1 2 3
.class T
.method static run()V
    iconst_3
    invokestatic Box/of(I)LBox;
    astore_0
    aload_0
    ldc2_w 0x1234567812345678
    lstore_0
    iconst_2
    invokestatic Box/of(I)LBox;
    new Box
    dup_x1
    swap
    dup_x2
    pop
    dup
    invokestatic Box/collect()V
    iconst_1
    invokespecial Box/<init>(I)V
    pop
    getfield Box/value I
    invokestatic Conform/log(I)V
    getfield Box/value I
    invokestatic Conform/log(I)V
    getfield Box/value I
    invokestatic Conform/log(I)V
    return
.end method

;! case heap.reachable/local-of-either-type
; Local 1 is a reference on one path and an int on the other, both at a join and in a subroutine.
;! hosted
;! call T.run(I)V
;! 0 => logs 305419896
;! 1 => logs 1
.class T
.method static run(I)V
    iload_0
    ifeq Int
    iconst_1
    invokestatic Box/of(I)LBox;
    astore_1
    jsr Sub
    aload_1
    getfield Box/value I
    invokestatic Conform/log(I)V
    goto Join
Int:
    ldc 305419896
    istore_1
    jsr Sub
    iload_1
    invokestatic Conform/log(I)V
Join:
    invokestatic Box/collect()V
    return
Sub:
    astore_2
    invokestatic Box/collect()V
    ret 2
.end method

;! case heap.reachable/during-initialisation
; The operands of putstatic and invokestatic wait while a class initialiser runs.
;! hosted
;! call T.run()V => logs 1 2
.class T
.method static run()V
    iconst_1
    invokestatic Box/of(I)LBox;
    putstatic A/kept LBox;
    getstatic A/kept LBox;
    getfield Box/value I
    invokestatic Conform/log(I)V
    iconst_2
    invokestatic Box/of(I)LBox;
    invokestatic B/show(LBox;)V
    return
.end method
.class A
.field static kept LBox;
.method static <clinit>()V
    invokestatic Box/collect()V
    return
.end method
.class B
.method static <clinit>()V
    invokestatic Box/collect()V
    return
.end method
.method static show(LBox;)V
    aload_0
    getfield Box/value I
    invokestatic Conform/log(I)V
    return
.end method

;! case heap.reachable/only-as-a-lock
;! hosted
;! call T.run()V => logs 1
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method synchronized locked()V
    aconst_null
    astore_0
    invokestatic Box/collect()V
    return
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    invokevirtual T/locked()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case heap.reachable/old-to-new
; An old array alone holds each new object, while 64 MiB of garbage is made.
;! hosted
;! call T.run()I => 130816
.class T
.method static run()I
    sipush 512
    anewarray Box
    astore_0
    invokestatic Box/collect()V
    iconst_0
    istore_1
Fill:
    aload_0
    iload_1
    iload_1
    invokestatic Box/of(I)LBox;
    aastore
    sipush 16384
    newarray long
    pop
    iinc 1 1
    iload_1
    sipush 512
    if_icmplt Fill
    iconst_0
Sum:
    iinc 1 -1
    aload_0
    iload_1
    aaload
    getfield Box/value I
    iadd
    iload_1
    ifgt Sum
    ireturn
.end method

;! case heap.out-of-memory
;! hosted
;! call T.longs()I => throws OutOfMemoryError or MAX
;! call T.rows()I => throws OutOfMemoryError or 1
.class T
.method static longs()I
    ldc 2147483647
    newarray long
    arraylength
    ireturn
.end method
.method static rows()I
    iconst_1
    ldc 2147483647
    multianewarray [[D 2
    arraylength
    ireturn
.end method
