; How invokestatic passes arguments and results.

;! case invokestatic.arguments
;! table (I)I invokestatic T/keep(I)V | getstatic T/i0 I
;! 11 => 11
;! -44 => -44
;! table (J)J invokestatic T/keep(J)V | getstatic T/l0 J
;! 0x180000001 => 0x180000001
;! 0x8000000000000004 => 0x8000000000000004
;! table (F)F invokestatic T/keep(F)V | getstatic T/f0 F
;! 1.5 => 1.5
;! -0.0 => -0.0
;! table (D)D invokestatic T/keep(D)V | getstatic T/d0 D
;! 0.1 => 0.1
;! -0.0 => -0.0
;! table (II)II invokestatic T/keep(II)V | getstatic T/i0 I | getstatic T/i1 I
;! 11 -22 => 11 -22
;! -44 55 => -44 55
;! table (IJ)IJ invokestatic T/keep(IJ)V | getstatic T/i0 I | getstatic T/l1 J
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe
;! -44 5 => -44 5
;! table (JI)JI invokestatic T/keep(JI)V | getstatic T/l0 J | getstatic T/i1 I
;! 0x180000001 -22 => 0x180000001 -22
;! 0x8000000000000004 55 => 0x8000000000000004 55
;! table (FD)FD invokestatic T/keep(FD)V | getstatic T/f0 F | getstatic T/d1 D
;! 1.5 -2.2 => 1.5 -2.2
;! -0.0 5.5 => -0.0 5.5
;! table (IFJD)IFJD invokestatic T/keep(IFJD)V | getstatic T/i0 I | getstatic T/f1 F | getstatic T/l2 J
;! | getstatic T/d3 D
;! 11 -2.25 0x3ffffffff -0.0 => 11 -2.25 0x3ffffffff -0.0
;! -44 5.5 -6 7.7 => -44 5.5 -6 7.7
;! table (JDJD)JDJD invokestatic T/keep(JDJD)V | getstatic T/l0 J | getstatic T/d1 D | getstatic T/l2 J
;! | getstatic T/d3 D
;! 0x180000001 -2.2 0x3ffffffff -0.0 => 0x180000001 -2.2 0x3ffffffff -0.0
;! 0x8000000000000004 5.5 -6 7.7 => 0x8000000000000004 5.5 -6 7.7
;! table (IIIIIII)IIIIIII invokestatic T/keep(IIIIIII)V | getstatic T/i0 I | getstatic T/i1 I | getstatic T/i2 I
;! | getstatic T/i3 I | getstatic T/i4 I | getstatic T/i5 I | getstatic T/i6 I
;! 11 -22 0x33333333 -44 55 MIN 77 => 11 -22 0x33333333 -44 55 MIN 77
;! -44 55 MIN 77 11 -22 0x33333333 => -44 55 MIN 77 11 -22 0x33333333
;! table (DFDFDFDFD)DFDFDFDFD invokestatic T/keep(DFDFDFDFD)V | getstatic T/d0 D | getstatic T/f1 F | getstatic T/d2 D
;! | getstatic T/f3 F | getstatic T/d4 D | getstatic T/f5 F | getstatic T/d6 D | getstatic T/f7 F | getstatic T/d8 D
;! 0.1 -2.25 3.3e100 -0.0 5.5 6.5 7.7 1.5 -2.2 => 0.1 -2.25 3.3e100 -0.0 5.5 6.5 7.7 1.5 -2.2
;! -0.0 5.5 6.6 7.5 0.1 -2.25 3.3e100 -0.0 5.5 => -0.0 5.5 6.6 7.5 0.1 -2.25 3.3e100 -0.0 5.5
.class T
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
.method static keep(I)V
    iload_0
    putstatic T/i0 I
    return
.end method
.method static keep(J)V
    lload_0
    putstatic T/l0 J
    return
.end method
.method static keep(F)V
    fload_0
    putstatic T/f0 F
    return
.end method
.method static keep(D)V
    dload_0
    putstatic T/d0 D
    return
.end method
.method static keep(II)V
    iload_0
    putstatic T/i0 I
    iload_1
    putstatic T/i1 I
    return
.end method
.method static keep(IJ)V
    iload_0
    putstatic T/i0 I
    lload_1
    putstatic T/l1 J
    return
.end method
.method static keep(JI)V
    lload_0
    putstatic T/l0 J
    iload_2
    putstatic T/i1 I
    return
.end method
.method static keep(FD)V
    fload_0
    putstatic T/f0 F
    dload_1
    putstatic T/d1 D
    return
.end method
.method static keep(IFJD)V
    iload_0
    putstatic T/i0 I
    fload_1
    putstatic T/f1 F
    lload_2
    putstatic T/l2 J
    dload 4
    putstatic T/d3 D
    return
.end method
.method static keep(JDJD)V
    lload_0
    putstatic T/l0 J
    dload_2
    putstatic T/d1 D
    lload 4
    putstatic T/l2 J
    dload 6
    putstatic T/d3 D
    return
.end method
.method static keep(IIIIIII)V
    iload_0
    putstatic T/i0 I
    iload_1
    putstatic T/i1 I
    iload_2
    putstatic T/i2 I
    iload_3
    putstatic T/i3 I
    iload 4
    putstatic T/i4 I
    iload 5
    putstatic T/i5 I
    iload 6
    putstatic T/i6 I
    return
.end method
.method static keep(DFDFDFDFD)V
    dload_0
    putstatic T/d0 D
    fload_2
    putstatic T/f1 F
    dload_3
    putstatic T/d2 D
    fload 5
    putstatic T/f3 F
    dload 6
    putstatic T/d4 D
    fload 8
    putstatic T/f5 F
    dload 9
    putstatic T/d6 D
    fload 11
    putstatic T/f7 F
    dload 12
    putstatic T/d8 D
    return
.end method

;! case invokestatic.arguments/references
; An array of long or double, or a class whose name looks like descriptors, is still one slot.
;! call T.run()Ljava/lang/Object; => "last"
.class T
.method static pick([J[[DLJD;[LJD;Ljava/lang/Object;)Ljava/lang/Object;
    aload 4
    areturn
.end method
.method static run()Ljava/lang/Object;
    aconst_null
    aconst_null
    aconst_null
    aconst_null
    ldc "last"
    invokestatic T/pick([J[[DLJD;[LJD;Ljava/lang/Object;)Ljava/lang/Object;
    areturn
.end method
.class JD

;! case invokestatic.arguments/255-slots
;! call T.ints()I => 3
;! call T.longs()J => 0x180000002
.class T
.method static many(\{255:I})I
    iload_0
    iload 254
    isub
    ireturn
.end method
.method static many(\{127:J})J
    lload_0
    lload 252
    ladd
    lreturn
.end method
.method static ints()I
    iconst_5
    .bytes iconst_0 * 253
    iconst_2
    invokestatic T/many(\{255:I})I
    ireturn
.end method
.method static longs()J
    lconst_1
    .bytes lconst_0 * 125
    ldc2_w 0x180000001
    invokestatic T/many(\{127:J})J
    lreturn
.end method

;! case invokestatic.result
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
.method static negate(I)I
    iload_0
    ineg
    ireturn
.end method
.method static negate(J)J
    lload_0
    lneg
    lreturn
.end method
.method static negate(F)F
    fload_0
    fneg
    freturn
.end method
.method static negate(D)D
    dload_0
    dneg
    dreturn
.end method
.method static idle(J)V
    return
.end method
.method static add(II)I
    iload_0
    iload_1
    invokestatic T/negate(I)I
    iadd
    ireturn
.end method
.method static add(JJ)J
    lload_0
    lload_2
    invokestatic T/negate(J)J
    ladd
    lreturn
.end method
.method static add(FF)F
    fload_0
    fload_1
    invokestatic T/negate(F)F
    fadd
    freturn
.end method
.method static add(DD)D
    dload_0
    dload_2
    invokestatic T/negate(D)D
    dadd
    dreturn
.end method
.method static none(I)I
    iload_0
    lconst_1
    invokestatic T/idle(J)V
    ireturn
.end method

;! case invokestatic.descriptor
;! call T.run()V => logs 1 2 3 4
.class T
.method static m()I
    iconst_1
    ireturn
.end method
.method static m(I)I
    iconst_2
    ireturn
.end method
.method static m(S)I
    iconst_3
    ireturn
.end method
.method static m()S
    iconst_4
    ireturn
.end method
.method static run()V
    invokestatic T/m()I
    invokestatic Conform/log(I)V
    iconst_0
    invokestatic T/m(I)I
    invokestatic Conform/log(I)V
    iconst_0
    invokestatic T/m(S)I
    invokestatic Conform/log(I)V
    invokestatic T/m()S
    invokestatic Conform/log(I)V
    return
.end method

;! case invokestatic.synchronized
;! call T.run()V => logs 1 0
.class T
.method static synchronized m()V
    ldc Class T
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
.end method
.method static run()V
    invokestatic Sub/m()V
    ldc Class T
    invokestatic java/lang/Thread/holdsLock(Ljava/lang/Object;)Z
    invokestatic Conform/log(I)V
    return
.end method
.class Sub
.super T
