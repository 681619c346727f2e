; The operand stack, and the hazards of a JVM that keeps its values in registers or computes them late.

;! case stack.order
;! table (IJFDIJ)JIDFJI lstore_0 | istore_2 | dstore_3 | fstore 5 | lstore 6 | istore 8 | lload_0 | iload_2 | dload_3
;! | fload 5 | lload 6 | iload 8
;! 11 0xfffffffd7ffffffe 0.3 -0.0 55 -6 => -6 55 -0.0 0.3 0xfffffffd7ffffffe 11
;! 0x33333333 0x8000000000000004 5.5 6.6 77 0x180000001 => 0x180000001 77 6.6 5.5 0x8000000000000004 0x33333333

;! case stack.nested/int
;! table (IIII)I isub | isub | isub
;! 2 3 5 7 => -3
;! -11 4 9 -6 => 0
;! table (IIII)I istore 6 | istore 4 | istore_2 | istore_0 | iload_0 | iload_2 | imul | iload 4 | iload 6 | imul | isub
;! 2 3 5 7 => -29
;! -11 4 9 -6 => 10
;! table (IIII)I istore 6 | istore 4 | istore_2 | istore_0 | iload_0 | iload_2 | isub | iload 4 | isub | iload 6 | isub
;! 2 3 5 7 => -13
;! -11 4 9 -6 => -18
;! table (IIII)I istore 6 | istore 4 | istore_2 | istore_0 | iload_0 | ineg | iload_2 | ineg | iload 4 | ineg | iload 6
;! | isub | imul | isub
;! 2 3 5 7 => -38
;! -11 4 9 -6 => -1
;! table (IIII)I istore 6 | istore 4 | istore_2 | istore_0 | iload_0 | iload_2 | iadd | iload 4 | iload 6 | imul
;! | istore_0 | iload_0 | isub
;! 2 3 5 7 => -30
;! -11 4 9 -6 => 47
;! table (IIII)I istore 6 | istore 4 | istore_2 | istore_0 | iload_0 | iload_2 | iadd | iload 4 | iload 6 | imul | pop
;! 2 3 5 7 => 5
;! -11 4 9 -6 => -7

;! case stack.nested/long
;! table (JJJJ)J lsub | lsub | lsub
;! 2 3 5 7 => -3
;! -11 4 9 -6 => 0
;! table (JJJJ)J lstore 6 | lstore 4 | lstore_2 | lstore_0 | lload_0 | lload_2 | lmul | lload 4 | lload 6 | lmul | lsub
;! 2 3 5 7 => -29
;! -11 4 9 -6 => 10
;! table (JJJJ)J lstore 6 | lstore 4 | lstore_2 | lstore_0 | lload_0 | lload_2 | lsub | lload 4 | lsub | lload 6 | lsub
;! 2 3 5 7 => -13
;! -11 4 9 -6 => -18
;! table (JJJJ)J lstore 6 | lstore 4 | lstore_2 | lstore_0 | lload_0 | lneg | lload_2 | lneg | lload 4 | lneg | lload 6
;! | lsub | lmul | lsub
;! 2 3 5 7 => -38
;! -11 4 9 -6 => -1
;! table (JJJJ)J lstore 6 | lstore 4 | lstore_2 | lstore_0 | lload_0 | lload_2 | ladd | lload 4 | lload 6 | lmul
;! | lstore_0 | lload_0 | lsub
;! 2 3 5 7 => -30
;! -11 4 9 -6 => 47
;! table (JJJJ)J lstore 6 | lstore 4 | lstore_2 | lstore_0 | lload_0 | lload_2 | ladd | lload 4 | lload 6 | lmul | pop2
;! 2 3 5 7 => 5
;! -11 4 9 -6 => -7

;! case stack.nested/float
;! table (FFFF)F fsub | fsub | fsub
;! 2.0 3.0 5.0 7.0 => -3.0
;! -11.0 4.0 9.0 -6.0 => 0.0
;! table (FFFF)F fstore 6 | fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fmul | fload 4 | fload 6 | fmul | fsub
;! 2.0 3.0 5.0 7.0 => -29.0
;! -11.0 4.0 9.0 -6.0 => 10.0
;! table (FFFF)F fstore 6 | fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fsub | fload 4 | fsub | fload 6 | fsub
;! 2.0 3.0 5.0 7.0 => -13.0
;! -11.0 4.0 9.0 -6.0 => -18.0
;! table (FFFF)F fstore 6 | fstore 4 | fstore_2 | fstore_0 | fload_0 | fneg | fload_2 | fneg | fload 4 | fneg | fload 6
;! | fsub | fmul | fsub
;! 2.0 3.0 5.0 7.0 => -38.0
;! -11.0 4.0 9.0 -6.0 => -1.0
;! table (FFFF)F fstore 6 | fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fadd | fload 4 | fload 6 | fmul
;! | fstore_0 | fload_0 | fsub
;! 2.0 3.0 5.0 7.0 => -30.0
;! -11.0 4.0 9.0 -6.0 => 47.0
;! table (FFFF)F fstore 6 | fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fadd | fload 4 | fload 6 | fmul | pop
;! 2.0 3.0 5.0 7.0 => 5.0
;! -11.0 4.0 9.0 -6.0 => -7.0

;! case stack.nested/double
;! table (DDDD)D dsub | dsub | dsub
;! 2.0 3.0 5.0 7.0 => -3.0
;! -11.0 4.0 9.0 -6.0 => 0.0
;! table (DDDD)D dstore 6 | dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dmul | dload 4 | dload 6 | dmul | dsub
;! 2.0 3.0 5.0 7.0 => -29.0
;! -11.0 4.0 9.0 -6.0 => 10.0
;! table (DDDD)D dstore 6 | dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dsub | dload 4 | dsub | dload 6 | dsub
;! 2.0 3.0 5.0 7.0 => -13.0
;! -11.0 4.0 9.0 -6.0 => -18.0
;! table (DDDD)D dstore 6 | dstore 4 | dstore_2 | dstore_0 | dload_0 | dneg | dload_2 | dneg | dload 4 | dneg | dload 6
;! | dsub | dmul | dsub
;! 2.0 3.0 5.0 7.0 => -38.0
;! -11.0 4.0 9.0 -6.0 => -1.0
;! table (DDDD)D dstore 6 | dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dadd | dload 4 | dload 6 | dmul
;! | dstore_0 | dload_0 | dsub
;! 2.0 3.0 5.0 7.0 => -30.0
;! -11.0 4.0 9.0 -6.0 => 47.0
;! table (DDDD)D dstore 6 | dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dadd | dload 4 | dload 6 | dmul | pop2
;! 2.0 3.0 5.0 7.0 => 5.0
;! -11.0 4.0 9.0 -6.0 => -7.0

;! case stack.nested/mixed-types
;! table (IJFD)IJFD dstore 4 | fstore_3 | lstore_1 | ineg | lload_1 | lneg | fload_3 | fneg | dload 4 | dneg
;! 11 0xfffffffd7ffffffe 0.3 -0.0 => -11 0x280000002 -0.3 0.0
;! table (JDFI)J i2f | fmul | f2d | dsub | d2l | lsub
;! 0x10000000000 100.5 1.5 7 => 0xffffffffa6

;! case stack.across-branches/int
;! table (III)I istore 4 | istore_2 | istore_0 | iload 4 | ifeq Else | iload_0 | goto End | Else: iload_2 | End:
;! 11 -22 0 => -22
;! 11 -22 1 => 11
;! table (III)II istore 4 | istore_2 | istore_0 | iload_0 | iload 4 | ifeq Else | bipush 55 | goto End
;! | Else: ldc -2147483648 | End:
;! 11 -22 0 => 11 MIN
;! 11 -22 1 => 11 55
;! table (III)I istore 4 | istore_2 | istore_0 | bipush 55 | iload 4 | ifeq End | pop | iload_2 | End:
;! 11 -22 0 => 55
;! 11 -22 1 => -22
;! table (III)II istore 4 | istore_2 | istore_0 | iload 4 | ifeq Else | iload_0 | iload_2 | goto End | Else: iload_2
;! | iload_0 | End:
;! 11 -22 0 => -22 11
;! 11 -22 1 => 11 -22
; The join falls between an operand and its user, and between a result and its store.
;! table (III)I istore 4 | istore_2 | istore_0 | iload_0 | iload 4 | ifeq Else | iload_2 | goto Use | Else: iconst_1
;! | Use: isub
;! 9 4 0 => 8
;! 9 4 1 => 5
;! table (III)I istore 4 | istore_2 | istore_0 | iload 4 | ifeq Else | iload_0 | ineg | goto Store | Else: iload_0
;! | iload_2 | iadd | Store: istore 6 | iload 6
;! 9 4 0 => 13
;! 9 4 1 => -9

;! case stack.across-branches/long
;! table (JJI)J istore 4 | lstore_2 | lstore_0 | iload 4 | ifeq Else | lload_0 | goto End | Else: lload_2 | End:
;! 0x180000001 0xfffffffd7ffffffe 0 => 0xfffffffd7ffffffe
;! 0x180000001 0xfffffffd7ffffffe 1 => 0x180000001
;! table (JJI)JJ istore 4 | lstore_2 | lstore_0 | lload_0 | iload 4 | ifeq Else | ldc2_w 5 | goto End | Else: ldc2_w -6
;! | End:
;! 0x180000001 0xfffffffd7ffffffe 0 => 0x180000001 -6
;! 0x180000001 0xfffffffd7ffffffe 1 => 0x180000001 5
;! table (JJI)J istore 4 | lstore_2 | lstore_0 | ldc2_w 5 | iload 4 | ifeq End | pop2 | lload_2 | End:
;! 0x180000001 0xfffffffd7ffffffe 0 => 5
;! 0x180000001 0xfffffffd7ffffffe 1 => 0xfffffffd7ffffffe
;! table (JJI)JJ istore 4 | lstore_2 | lstore_0 | iload 4 | ifeq Else | lload_0 | lload_2 | goto End | Else: lload_2
;! | lload_0 | End:
;! 0x180000001 0xfffffffd7ffffffe 0 => 0xfffffffd7ffffffe 0x180000001
;! 0x180000001 0xfffffffd7ffffffe 1 => 0x180000001 0xfffffffd7ffffffe
; The join falls between an operand and its user, and between a result and its store.
;! table (JJI)J istore 4 | lstore_2 | lstore_0 | lload_0 | iload 4 | ifeq Else | lload_2 | goto Use | Else: lconst_1
;! | Use: lsub
;! 9 4 0 => 8
;! 9 4 1 => 5
;! table (JJI)J istore 4 | lstore_2 | lstore_0 | iload 4 | ifeq Else | lload_0 | lneg | goto Store | Else: lload_0
;! | lload_2 | ladd | Store: lstore 6 | lload 6
;! 9 4 0 => 13
;! 9 4 1 => -9

;! case stack.across-branches/float
;! table (FFI)F istore 4 | fstore_2 | fstore_0 | iload 4 | ifeq Else | fload_0 | goto End | Else: fload_2 | End:
;! 1.5 -2.25 0 => -2.25
;! 1.5 -2.25 1 => 1.5
;! table (FFI)FF istore 4 | fstore_2 | fstore_0 | fload_0 | iload 4 | ifeq Else | ldc 5.5 | goto End | Else: ldc 6.5
;! | End:
;! 1.5 -2.25 0 => 1.5 6.5
;! 1.5 -2.25 1 => 1.5 5.5
;! table (FFI)F istore 4 | fstore_2 | fstore_0 | ldc 5.5 | iload 4 | ifeq End | pop | fload_2 | End:
;! 1.5 -2.25 0 => 5.5
;! 1.5 -2.25 1 => -2.25
;! table (FFI)FF istore 4 | fstore_2 | fstore_0 | iload 4 | ifeq Else | fload_0 | fload_2 | goto End | Else: fload_2
;! | fload_0 | End:
;! 1.5 -2.25 0 => -2.25 1.5
;! 1.5 -2.25 1 => 1.5 -2.25
; The join falls between an operand and its user, and between a result and its store.
;! table (FFI)F istore 4 | fstore_2 | fstore_0 | fload_0 | iload 4 | ifeq Else | fload_2 | goto Use | Else: ldc 1.0
;! | Use: fsub
;! 9.0 4.0 0 => 8.0
;! 9.0 4.0 1 => 5.0
;! table (FFI)F istore 4 | fstore_2 | fstore_0 | iload 4 | ifeq Else | fload_0 | fneg | goto Store | Else: fload_0
;! | fload_2 | fadd | Store: fstore 6 | fload 6
;! 9.0 4.0 0 => 13.0
;! 9.0 4.0 1 => -9.0

;! case stack.across-branches/double
;! table (DDI)D istore 4 | dstore_2 | dstore_0 | iload 4 | ifeq Else | dload_0 | goto End | Else: dload_2 | End:
;! 0.1 -2.2 0 => -2.2
;! 0.1 -2.2 1 => 0.1
;! table (DDI)DD istore 4 | dstore_2 | dstore_0 | dload_0 | iload 4 | ifeq Else | ldc2_w 5.5 | goto End
;! | Else: ldc2_w 0x1.a666666666666p2 | End:
;! 0.1 -2.2 0 => 0.1 6.6
;! 0.1 -2.2 1 => 0.1 5.5
;! table (DDI)D istore 4 | dstore_2 | dstore_0 | ldc2_w 5.5 | iload 4 | ifeq End | pop2 | dload_2 | End:
;! 0.1 -2.2 0 => 5.5
;! 0.1 -2.2 1 => -2.2
;! table (DDI)DD istore 4 | dstore_2 | dstore_0 | iload 4 | ifeq Else | dload_0 | dload_2 | goto End | Else: dload_2
;! | dload_0 | End:
;! 0.1 -2.2 0 => -2.2 0.1
;! 0.1 -2.2 1 => 0.1 -2.2
; The join falls between an operand and its user, and between a result and its store.
;! table (DDI)D istore 4 | dstore_2 | dstore_0 | dload_0 | iload 4 | ifeq Else | dload_2 | goto Use | Else: ldc2_w 1.0
;! | Use: dsub
;! 9.0 4.0 0 => 8.0
;! 9.0 4.0 1 => 5.0
;! table (DDI)D istore 4 | dstore_2 | dstore_0 | iload 4 | ifeq Else | dload_0 | dneg | goto Store | Else: dload_0
;! | dload_2 | dadd | Store: dstore 6 | dload 6
;! 9.0 4.0 0 => 13.0
;! 9.0 4.0 1 => -9.0

;! case stack.across-branches/reference
;! table (Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object; istore 4 | astore_2 | astore_0 | iload 4 | ifeq Else
;! | aload_0 | goto End | Else: aload_2 | End:
;! "a" "b" 0 => "b"
;! "a" "b" 1 => "a"
;! table (Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object;Ljava/lang/Object; istore 4 | astore_2 | astore_0
;! | aload_0 | iload 4 | ifeq Else | ldc "e" | goto End | Else: ldc "f" | End:
;! "a" "b" 0 => "a" "f"
;! "a" "b" 1 => "a" "e"
;! table (Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object; istore 4 | astore_2 | astore_0 | ldc "e" | iload 4
;! | ifeq End | pop | aload_2 | End:
;! "a" "b" 0 => "e"
;! "a" "b" 1 => "b"
;! table (Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object;Ljava/lang/Object; istore 4 | astore_2 | astore_0
;! | iload 4 | ifeq Else | aload_0 | aload_2 | goto End | Else: aload_2 | aload_0 | End:
;! "a" "b" 0 => "b" "a"
;! "a" "b" 1 => "a" "b"

;! case stack.across-branches/into-a-pair
; A second path enters between a comparison and its branch, and between a constant and its branch.
;! table (JJI)I istore 4 | lstore_2 | lstore_0 | iload 4 | dup | ifne Test | pop | lload_0 | lload_2 | lcmp
;! | Test: iflt Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 1 2 0 => 1
;! 2 1 0 => 0
;! 1 2 1 => 0
;! 2 1 -1 => 1
;! table (I)I dup | ifne Test | pop | iconst_0 | Test: ifeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0 => 1
;! 5 => 0

;! case stack.across-branches/uninitialised
;! table (I)I istore_0 | new A | dup | iload_0 | ifeq Else | iconst_1 | goto Make | Else: iconst_2
;! | Make: invokespecial A/<init>(I)V | getfield A/x I
;! 0 => 2
;! 1 => 1
.class A
.field x I
.method <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iload_1
    putfield A/x I
    return
.end method

;! case stack.across-loops
;! table (I)I istore_0 | iconst_0 | Loop: iload_0 | ifle End | iload_0 | iadd | iinc 0 -1 | goto Loop | End:
;! 0 => 0
;! 1 => 1
;! 100 => 5050
;! table (I)II istore_0 | iload_0 | Loop: iinc 0 -1 | iload_0 | ifgt Loop | iload_0
;! 1 => 1 0
;! 5 => 5 0
;! table (III)II istore_0 | Loop: swap | iinc 0 -1 | iload_0 | ifgt Loop
;! 1 2 1 => 2 1
;! 1 2 2 => 1 2
;! 1 2 3 => 2 1
;! table (IIII)III istore_0 | Loop: dup_x2 | pop | iinc 0 -1 | iload_0 | ifgt Loop
;! 1 2 3 1 => 3 1 2
;! 1 2 3 2 => 2 3 1
;! 1 2 3 3 => 1 2 3
;! table (I)J istore_0 | lconst_0 | lconst_1 | Loop: iload_0 | ifle End | dup2_x2 | ladd | iinc 0 -1 | goto Loop
;! | End: pop2
;! 0 => 0
;! 1 => 1
;! 2 => 1
;! 50 => 0x2ee333961
;! 92 => 0x68a3dd8e61eccfbd
;! table (I)I Loop: iconst_3 | isub | dup | ifgt Loop
;! 1 => -2
;! 9 => 0
;! 11 => -1

;! case stack.across-calls
;! table (IJFD)IJFDI invokestatic T/busy()I
;! 11 0xfffffffd7ffffffe 0.3 -0.0 => 11 0xfffffffd7ffffffe 0.3 -0.0 9
;! 0x33333333 0x8000000000000004 5.5 6.6 => 0x33333333 0x8000000000000004 5.5 6.6 9
;! table (II)I imul | invokestatic T/busy()I | isub
;! 6 7 => 33
;! table (DD)D dmul | invokestatic T/busy()I | i2d | dsub
;! 1.5 3.0 => -4.5
;! table ()II getstatic T/count I | invokestatic T/busy()I | pop | getstatic T/count I | swap | isub
;! | invokestatic T/busy()I => 1 9
.class T
.field static count I
.method static busy()I
    ldc2_w -1
    dup2
    dup2
    lstore_0
    lstore_2
    lstore 4
    dconst_1
    dconst_1
    dadd
    dstore 6
    getstatic T/count I
    iconst_1
    iadd
    putstatic T/count I
    bipush 9
    ireturn
.end method

;! case stack.deep
;! call T.ints()I => -150
;! call T.longs(J)J 0x80000001 => 0x960000012c
.class T
.method static ints()I
    .repeat 300
    sipush \i
    .end repeat
    .bytes isub * 299
    ireturn
.end method
.method static longs(J)J
    .bytes lload_0 * 300
    lconst_0
    lstore_0
    .bytes ladd * 299
    lreturn
.end method

;! case stack.deep/65534
;! call T.run(J)J 3 => 98301
.class T
.method static run(J)J
    .limit stack 65534
    .bytes lload_0 * 32767
    .bytes ladd * 32766
    lreturn
.end method

;! case stack.deep/unused
;! call T.run(I)I 3 => -3
.class T
.method static run(I)I
    .limit stack 65535
    iload_0
    ineg
    ireturn
.end method
