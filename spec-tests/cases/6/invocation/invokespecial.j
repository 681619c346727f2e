; How invokespecial passes arguments and results.

;! case invokespecial.arguments
;! table (I)I invokestatic T/pass(I)V | getstatic T/i0 I
;! 11 => 11
;! -44 => -44
;! table (J)J invokestatic T/pass(J)V | getstatic T/l0 J
;! 0x180000001 => 0x180000001
;! 0x8000000000000004 => 0x8000000000000004
;! table (F)F invokestatic T/pass(F)V | getstatic T/f0 F
;! 1.5 => 1.5
;! -0.0 => -0.0
;! table (D)D invokestatic T/pass(D)V | getstatic T/d0 D
;! 0.1 => 0.1
;! -0.0 => -0.0
;! table (II)II invokestatic T/pass(II)V | getstatic T/i0 I | getstatic T/i1 I
;! 11 -22 => 11 -22
;! -44 55 => -44 55
;! table (IJ)IJ invokestatic T/pass(IJ)V | getstatic T/i0 I | getstatic T/l1 J
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe
;! -44 5 => -44 5
;! table (JI)JI invokestatic T/pass(JI)V | getstatic T/l0 J | getstatic T/i1 I
;! 0x180000001 -22 => 0x180000001 -22
;! 0x8000000000000004 55 => 0x8000000000000004 55
;! table (FD)FD invokestatic T/pass(FD)V | getstatic T/f0 F | getstatic T/d1 D
;! 1.5 -2.2 => 1.5 -2.2
;! -0.0 5.5 => -0.0 5.5
;! table (IFJD)IFJD invokestatic T/pass(IFJD)V | getstatic T/i0 I | getstatic T/f1 F | getstatic T/l2 J
;! | getstatic T/d3 D
;! 11 -2.25 0x3ffffffff -0.0 => 11 -2.25 0x3ffffffff -0.0
;! -44 5.5 -6 7.7 => -44 5.5 -6 7.7
;! table (JDJD)JDJD invokestatic T/pass(JDJD)V | getstatic T/l0 J | getstatic T/d1 D | getstatic T/l2 J
;! | getstatic T/d3 D
;! 0x180000001 -2.2 0x3ffffffff -0.0 => 0x180000001 -2.2 0x3ffffffff -0.0
;! 0x8000000000000004 5.5 -6 7.7 => 0x8000000000000004 5.5 -6 7.7
;! table (IIIIIII)IIIIIII invokestatic T/pass(IIIIIII)V | getstatic T/i0 I | getstatic T/i1 I | getstatic T/i2 I
;! | getstatic T/i3 I | getstatic T/i4 I | getstatic T/i5 I | getstatic T/i6 I
;! 11 -22 0x33333333 -44 55 MIN 77 => 11 -22 0x33333333 -44 55 MIN 77
;! -44 55 MIN 77 11 -22 0x33333333 => -44 55 MIN 77 11 -22 0x33333333
;! table (DFDFDFDFD)DFDFDFDFD invokestatic T/pass(DFDFDFDFD)V | getstatic T/d0 D | getstatic T/f1 F | getstatic T/d2 D
;! | getstatic T/f3 F | getstatic T/d4 D | getstatic T/f5 F | getstatic T/d6 D | getstatic T/f7 F | getstatic T/d8 D
;! 0.1 -2.25 3.3e100 -0.0 5.5 6.5 7.7 1.5 -2.2 => 0.1 -2.25 3.3e100 -0.0 5.5 6.5 7.7 1.5 -2.2
;! -0.0 5.5 6.6 7.5 0.1 -2.25 3.3e100 -0.0 5.5 => -0.0 5.5 6.6 7.5 0.1 -2.25 3.3e100 -0.0 5.5
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static d0 D
.field static d1 D
.field static d2 D
.field static d3 D
.field static d4 D
.field static d6 D
.field static d8 D
.field static f0 F
.field static f1 F
.field static f3 F
.field static f5 F
.field static f7 F
.field static i0 I
.field static i1 I
.field static i2 I
.field static i3 I
.field static i4 I
.field static i5 I
.field static i6 I
.field static l0 J
.field static l1 J
.field static l2 J
.method private keep(I)V
    iload_1
    putstatic T/i0 I
    return
.end method
.method private keep(J)V
    lload_1
    putstatic T/l0 J
    return
.end method
.method private keep(F)V
    fload_1
    putstatic T/f0 F
    return
.end method
.method private keep(D)V
    dload_1
    putstatic T/d0 D
    return
.end method
.method private keep(II)V
    iload_1
    putstatic T/i0 I
    iload_2
    putstatic T/i1 I
    return
.end method
.method private keep(IJ)V
    iload_1
    putstatic T/i0 I
    lload_2
    putstatic T/l1 J
    return
.end method
.method private keep(JI)V
    lload_1
    putstatic T/l0 J
    iload_3
    putstatic T/i1 I
    return
.end method
.method private keep(FD)V
    fload_1
    putstatic T/f0 F
    dload_2
    putstatic T/d1 D
    return
.end method
.method private keep(IFJD)V
    iload_1
    putstatic T/i0 I
    fload_2
    putstatic T/f1 F
    lload_3
    putstatic T/l2 J
    dload 5
    putstatic T/d3 D
    return
.end method
.method private keep(JDJD)V
    lload_1
    putstatic T/l0 J
    dload_3
    putstatic T/d1 D
    lload 5
    putstatic T/l2 J
    dload 7
    putstatic T/d3 D
    return
.end method
.method private keep(IIIIIII)V
    iload_1
    putstatic T/i0 I
    iload_2
    putstatic T/i1 I
    iload_3
    putstatic T/i2 I
    iload 4
    putstatic T/i3 I
    iload 5
    putstatic T/i4 I
    iload 6
    putstatic T/i5 I
    iload 7
    putstatic T/i6 I
    return
.end method
.method private keep(DFDFDFDFD)V
    dload_1
    putstatic T/d0 D
    fload_3
    putstatic T/f1 F
    dload 4
    putstatic T/d2 D
    fload 6
    putstatic T/f3 F
    dload 7
    putstatic T/d4 D
    fload 9
    putstatic T/f5 F
    dload 10
    putstatic T/d6 D
    fload 12
    putstatic T/f7 F
    dload 13
    putstatic T/d8 D
    return
.end method
.method static pass(I)V
    new T
    dup
    invokespecial T/<init>()V
    iload_0
    invokespecial T/keep(I)V
    return
.end method
.method static pass(J)V
    new T
    dup
    invokespecial T/<init>()V
    lload_0
    invokespecial T/keep(J)V
    return
.end method
.method static pass(F)V
    new T
    dup
    invokespecial T/<init>()V
    fload_0
    invokespecial T/keep(F)V
    return
.end method
.method static pass(D)V
    new T
    dup
    invokespecial T/<init>()V
    dload_0
    invokespecial T/keep(D)V
    return
.end method
.method static pass(II)V
    new T
    dup
    invokespecial T/<init>()V
    iload_0
    iload_1
    invokespecial T/keep(II)V
    return
.end method
.method static pass(IJ)V
    new T
    dup
    invokespecial T/<init>()V
    iload_0
    lload_1
    invokespecial T/keep(IJ)V
    return
.end method
.method static pass(JI)V
    new T
    dup
    invokespecial T/<init>()V
    lload_0
    iload_2
    invokespecial T/keep(JI)V
    return
.end method
.method static pass(FD)V
    new T
    dup
    invokespecial T/<init>()V
    fload_0
    dload_1
    invokespecial T/keep(FD)V
    return
.end method
.method static pass(IFJD)V
    new T
    dup
    invokespecial T/<init>()V
    iload_0
    fload_1
    lload_2
    dload 4
    invokespecial T/keep(IFJD)V
    return
.end method
.method static pass(JDJD)V
    new T
    dup
    invokespecial T/<init>()V
    lload_0
    dload_2
    lload 4
    dload 6
    invokespecial T/keep(JDJD)V
    return
.end method
.method static pass(IIIIIII)V
    new T
    dup
    invokespecial T/<init>()V
    iload_0
    iload_1
    iload_2
    iload_3
    iload 4
    iload 5
    iload 6
    invokespecial T/keep(IIIIIII)V
    return
.end method
.method static pass(DFDFDFDFD)V
    new T
    dup
    invokespecial T/<init>()V
    dload_0
    fload_2
    dload_3
    fload 5
    dload 6
    fload 8
    dload 9
    fload 11
    dload 12
    invokespecial T/keep(DFDFDFDFD)V
    return
.end method

;! case invokespecial.arguments/references
; An array of long or double, or a class whose name looks like descriptors, is still one slot.
;! call T.run()Ljava/lang/Object; => "last"
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private pick([J[[DLJD;[LJD;Ljava/lang/Object;)Ljava/lang/Object;
    aload 5
    areturn
.end method
.method static run()Ljava/lang/Object;
    new T
    dup
    invokespecial T/<init>()V
    aconst_null
    aconst_null
    aconst_null
    aconst_null
    ldc "last"
    invokespecial T/pick([J[[DLJD;[LJD;Ljava/lang/Object;)Ljava/lang/Object;
    areturn
.end method
.class JD

;! case invokespecial.arguments/255-slots
;! call T.ints()I => 3
;! call T.longs()J => 0x180000002
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private many(\{254:I})I
    iload_1
    iload 254
    isub
    ireturn
.end method
.method private many(\{127:J})J
    lload_1
    lload 253
    ladd
    lreturn
.end method
.method static ints()I
    new T
    dup
    invokespecial T/<init>()V
    iconst_5
    .bytes iconst_0 * 252
    iconst_2
    invokespecial T/many(\{254:I})I
    ireturn
.end method
.method static longs()J
    new T
    dup
    invokespecial T/<init>()V
    lconst_1
    .bytes lconst_0 * 125
    ldc2_w 0x180000001
    invokespecial T/many(\{127:J})J
    lreturn
.end method

;! case invokespecial.result
;! call T.add(II)I
;! 100 3 => 97
;! -2 5 => -7
;! call T.add(JJ)J
;! 100 3 => 97
;! -2 5 => -7
;! call T.add(FF)F
;! 100.0 3.0 => 97.0
;! -2.0 5.0 => -7.0
;! call T.add(DD)D
;! 100.0 3.0 => 97.0
;! -2.0 5.0 => -7.0
;! call T.none(I)I 7 => 7
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private negate(I)I
    iload_1
    ineg
    ireturn
.end method
.method private negate(J)J
    lload_1
    lneg
    lreturn
.end method
.method private negate(F)F
    fload_1
    fneg
    freturn
.end method
.method private negate(D)D
    dload_1
    dneg
    dreturn
.end method
.method private idle(J)V
    return
.end method
.method static add(II)I
    iload_0
    new T
    dup
    invokespecial T/<init>()V
    iload_1
    invokespecial T/negate(I)I
    iadd
    ireturn
.end method
.method static add(JJ)J
    lload_0
    new T
    dup
    invokespecial T/<init>()V
    lload_2
    invokespecial T/negate(J)J
    ladd
    lreturn
.end method
.method static add(FF)F
    fload_0
    new T
    dup
    invokespecial T/<init>()V
    fload_1
    invokespecial T/negate(F)F
    fadd
    freturn
.end method
.method static add(DD)D
    dload_0
    new T
    dup
    invokespecial T/<init>()V
    dload_2
    invokespecial T/negate(D)D
    dadd
    dreturn
.end method
.method static none(I)I
    iload_0
    new T
    dup
    invokespecial T/<init>()V
    lconst_1
    invokespecial T/idle(J)V
    ireturn
.end method

;! case invokespecial.descriptor
;! call T.run()V => logs 1 2 3 4
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    iconst_1
    ireturn
.end method
.method private m(I)I
    iconst_2
    ireturn
.end method
.method private m(S)I
    iconst_3
    ireturn
.end method
.method private m()S
    iconst_4
    ireturn
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    invokespecial T/m()I
    invokestatic Conform/log(I)V
    new T
    dup
    invokespecial T/<init>()V
    iconst_0
    invokespecial T/m(I)I
    invokestatic Conform/log(I)V
    new T
    dup
    invokespecial T/<init>()V
    iconst_0
    invokespecial T/m(S)I
    invokestatic Conform/log(I)V
    new T
    dup
    invokespecial T/<init>()V
    invokespecial T/m()S
    invokestatic Conform/log(I)V
    return
.end method

;! case invokespecial.this
;! call T.run()I => 1
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private self(JI)Ljava/lang/Object;
    aload_0
    areturn
.end method
.method static run()I
    new T
    dup
    invokespecial T/<init>()V
    dup
    lconst_1
    iconst_2
    invokespecial T/self(JI)Ljava/lang/Object;
    if_acmpeq Yes
    iconst_0
    goto End
Yes:
    iconst_1
End:
    ireturn
.end method

;! case invokespecial.null
;! call T.run(I)V
;! 0 => throws NullPointerException
;! 1 => logs 1
;! 0 => throws NullPointerException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m(JI)V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.method static run(I)V
    aconst_null
    iload_0
    ifeq Call
    pop
    new T
    dup
    invokespecial T/<init>()V
Call:
    lconst_1
    iconst_2
    invokespecial T/m(JI)V
    return
.end method

;! case invokespecial.null/empty-method
;! call T.run()V => throws NullPointerException
;! call T.run()V => throws NullPointerException
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()V
    return
.end method
.method static run()V
    aconst_null
    invokespecial T/m()V
    return
.end method

;! case invokespecial.synchronized
;! call T.run()V => logs 1 0
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private synchronized m()V
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
.end method
.method static run()V
    new T
    dup
    invokespecial T/<init>()V
    dup
    astore_0
    invokespecial T/m()V
    aload_0
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
.end method
