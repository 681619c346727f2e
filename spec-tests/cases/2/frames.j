; Frames, the code that runs in them, and the run-time data areas.

;! case frame.per-invocation
;! call T.fibonacci(I)I
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 15 => 610
;! call T.factorial(J)J
;! 1 => 1
;! 13 => 0x17328cc00
;! 20 => 2432902008176640000
;! call T.ackermann(II)I
;! 0 0 => 1
;! 2 3 => 9
;! 3 3 => 61
.class T
.method static fibonacci(I)I
    iload_0
    iconst_2
    if_icmpge More
    iload_0
    ireturn
More:
    iload_0
    iconst_1
    isub
    invokestatic T/fibonacci(I)I
    istore_1
    iload_0
    iconst_2
    isub
    invokestatic T/fibonacci(I)I
    iload_1
    iadd
    ireturn
.end method
.method static factorial(J)J
    lload_0
    lconst_1
    lcmp
    ifgt More
    lconst_1
    lreturn
More:
    lload_0
    lload_0
    lconst_1
    lsub
    invokestatic T/factorial(J)J
    lmul
    lreturn
.end method
.method static ackermann(II)I
    iload_0
    ifne Deep
    iload_1
    iconst_1
    iadd
    ireturn
Deep:
    iload_0
    iconst_1
    isub
    iload_1
    ifne Both
    iconst_1
    goto Call
Both:
    iload_0
    iload_1
    iconst_1
    isub
    invokestatic T/ackermann(II)I
Call:
    invokestatic T/ackermann(II)I
    ireturn
.end method

;! case frame.destroyed
;! table ()I iconst_0 | Loop: invokestatic T/next(I)I | dup | sipush 3000 | if_icmplt Loop => 3000
.class T
.method static next(I)I
    .limit locals 1000
    lconst_1
    iload_0
    iconst_1
    iadd
    ireturn
.end method

;! case frame.exact-size
;! table ()JD invokestatic T/empty()V | invokestatic T/wide()J | iconst_3 | invokestatic T/widen(I)D => 1 3.0
.class T
.method static empty()V
    .limit stack 0
    .limit locals 0
    return
.end method
.method static wide()J
    .limit stack 2
    .limit locals 0
    lconst_1
    invokestatic T/empty()V
    lreturn
.end method
.method static widen(I)D
    .limit stack 2
    .limit locals 1
    iload_0
    i2d
    dreturn
.end method

;! case frame.own-pool
;! call B.run()V => logs 200000 100000 200000
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.const #9 = Integer 100000
.method inherited()V
    ldc #9
    invokestatic Conform/log(I)V
    return
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.const #9 = Integer 200000
.method static run()V
    ldc #9
    invokestatic Conform/log(I)V
    new B
    dup
    invokespecial B/<init>()V
    invokevirtual B/inherited()V
    ldc #9
    invokestatic Conform/log(I)V
    return
.end method

;! case operands.pool-index
;! call T.run()V => logs 1 2 3 4 1 5 6
.interface I
.method public abstract m()I
.end method
.class T
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x I
.field static y I
.const #32768 = Class T
.const #33023 = Fieldref T/x I
.const #40000 = Fieldref T/y I
.const #49152 = Methodref T/m()I
.const #50000 = InterfaceMethodref I/m()I
.const #65280 = Methodref T/<init>()V
.const #65533 = Methodref T/six()I
.const #65534 = Class [[I
.method public m()I
    aload_0
    getfield #33023
    ireturn
.end method
.method static six()I
    bipush 6
    ireturn
.end method
.method static run()V
    new #32768
    dup
    invokespecial #65280
    checkcast #32768
    astore_0
    aload_0
    instanceof #32768
    invokestatic Conform/log(I)V
    aload_0
    iconst_2
    putfield #33023
    aload_0
    invokevirtual #49152
    invokestatic Conform/log(I)V
    iconst_3
    putstatic #40000
    getstatic #40000
    invokestatic Conform/log(I)V
    iconst_4
    anewarray #32768
    arraylength
    invokestatic Conform/log(I)V
    aload_0
    invokeinterface #50000 1
    iconst_1
    isub
    invokestatic Conform/log(I)V
    iconst_5
    iconst_1
    multianewarray #65534 2
    arraylength
    invokestatic Conform/log(I)V
    invokestatic #65533
    invokestatic Conform/log(I)V
    return
.end method

;! case operands.branch-range
; The instructions that are jumped over cannot be dropped, so translated code is at least as far.
;! call T.ifeq_ahead(I)I
;! -1 => 99
;! 0 => 0
;! 1 => 101
;! call T.ifeq_back(I)I
;! -1 => 0
;! 0 => 1
;! 1 => 0
;! call T.ifge_ahead(I)I
;! -1 => 99
;! 0 => 0
;! 1 => 1
;! call T.ifge_back(I)I
;! -1 => 0
;! 0 => 1
;! 1 => 1
;! call T.if_icmpeq_ahead(I)I
;! -1 => 99
;! 0 => 0
;! 1 => 101
;! call T.if_icmpeq_back(I)I
;! -1 => 0
;! 0 => 1
;! 1 => 0
;! call T.if_icmpge_ahead(I)I
;! -1 => 99
;! 0 => 0
;! 1 => 1
;! call T.if_icmpge_back(I)I
;! -1 => 0
;! 0 => 1
;! 1 => 1
;! call T.ifnull_ahead(I)I
;! -1 => -1
;! 0 => 0
;! 1 => 1
;! call T.ifnull_back(I)I
;! -1 => 1
;! 0 => 1
;! 1 => 1
;! call T.if_acmpne_ahead(I)I
;! -1 => 99
;! 0 => 100
;! 1 => 101
;! call T.if_acmpne_back(I)I
;! -1 => 0
;! 0 => 0
;! 1 => 0
.class T
.method static ifeq_ahead(I)I
    iload_0
    ifeq Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static ifeq_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    nop
    istore_0
    iload_0
    ifeq Far
    iconst_0
    ireturn
.end method
.method static ifge_ahead(I)I
    iload_0
    ifge Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static ifge_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    nop
    istore_0
    iload_0
    ifge Far
    iconst_0
    ireturn
.end method
.method static if_icmpeq_ahead(I)I
    iload_0
    iconst_0
    if_icmpeq Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static if_icmpeq_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    istore_0
    iload_0
    iconst_0
    if_icmpeq Far
    iconst_0
    ireturn
.end method
.method static if_icmpge_ahead(I)I
    iload_0
    iconst_0
    if_icmpge Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static if_icmpge_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    istore_0
    iload_0
    iconst_0
    if_icmpge Far
    iconst_0
    ireturn
.end method
.method static ifnull_ahead(I)I
    aconst_null
    ifnull Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static ifnull_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    nop
    istore_0
    aconst_null
    ifnull Far
    iconst_0
    ireturn
.end method
.method static if_acmpne_ahead(I)I
    aconst_null
    dup
    if_acmpne Far
    iinc 0 100
    iload_0
    .bytes ineg * 32756
    istore_0
    .bytes nop * 3
Far:
    iload_0
    ireturn
.end method
.method static if_acmpne_back(I)I
    goto Start
Far:
    iconst_1
    ireturn
Start:
    iload_0
    .bytes ineg * 32762
    istore_0
    aconst_null
    dup
    if_acmpne Far
    iconst_0
    ireturn
.end method

;! case operands.long-method
;! call T.run(I)I 5 => 21849
.class T
.method static run(I)I
    nop
    .repeat 21844
    iinc 0 1
    .end repeat
    iload_0
    ireturn
.end method

;! case operands.long-method/many-blocks
;! call T.run(I)I
;! 0 => 0
;! 1 => 2001
.class T
.method static run(I)I
    .repeat 2000
    iload_0
    ifeq Skip\i
    iinc 0 1
    Skip\i: nop
    .end repeat
    iload_0
    ireturn
.end method

;! case operands.any-layout
;! table (II)I istore_1 | iconst_0 | istore_0 | ifne Second | First: iload_0 | bipush 10 | imul | iconst_1 | iadd
;! | istore_0 | Second: iload_0 | bipush 10 | imul | iconst_2 | iadd | istore_0 | iinc 1 -1 | iload_1 | ifgt First
;! | iload_0
;! 0 1 => 12
;! 1 1 => 2
;! 0 2 => 1212
;! 1 3 => 21212
;! table (I)I goto C | A: iconst_3 | imul | goto End | B: iconst_2 | isub | goto A | C: ineg | goto B | End:
;! 5 => -21
;! table (I)I goto End | pop | lconst_0 | ldc2_w 0 | ldiv | l2i | End:
;! 5 => 5
;! table (II)I if_icmpeq Next | Next: iconst_3
;! 1 1 => 3
;! 1 2 => 3

;! case operands.any-layout/back-to-the-start
;! call T.gcd(II)I
;! 84 36 => 12
;! 7 0 => 7
.class T
.method static gcd(II)I
Start:
    iload_1
    ifeq Done
    iload_1
    iload_0
    iload_1
    irem
    istore_1
    istore_0
    goto Start
Done:
    iload_0
    ireturn
.end method

;! case operands.any-layout/counted-loops
; An increment and the test after it, which JVMs fuse, at the ends of the range.
;! table (II)I istore_1 | istore_0 | iconst_0 | istore_2 | Loop: iinc 2 1 | iinc 0 1 | iload_0 | iload_1
;! | if_icmplt Loop | iload_2
;! 0 10 => 10
;! 5 5 => 1
;! 2147483645 MAX => 2
;! MAX -2147483646 => 3
;! table (I)I istore_0 | iconst_0 | istore_2 | Loop: iinc 2 1 | iinc 0 100 | iload_0 | ifgt Loop | iload_2
;! 2147483400 => 3
;! -100 => 1
;! table (I)I istore_0 | iconst_0 | istore_2 | goto Test | Loop: iinc 2 1 | iinc 0 -2 | Test: iload_0 | iconst_3
;! | if_icmpge Loop | iload_2
;! 2 => 0
;! 3 => 1
;! 10 => 4

;! case special.names
;! call T.run()V => logs 1
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method static clinit()V
    bipush 8
    invokestatic Conform/log(I)V
    return
.end method
.method init()V
    bipush 9
    invokestatic Conform/log(I)V
    return
.end method
.method T()V
    bipush 7
    invokestatic Conform/log(I)V
    return
.end method
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    pop
    return
.end method
