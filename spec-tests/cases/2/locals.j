; Local variables, and the hazards of a JVM that reads a local when its value is used and not when it is loaded.

;! case locals.load-copies/int
;! table (II)II istore_2 | istore_0 | iload_0 | iload_2 | istore_0 | iload_0
;! 11 -22 => 11 -22
;! 0x33333333 -44 => 0x33333333 -44
; A swap of two locals through the stack, and a rotation of three.
;! table (II)II istore_2 | istore_0 | iload_0 | iload_2 | istore_0 | istore_2 | iload_0 | iload_2
;! 11 -22 => -22 11
;! 0x33333333 -44 => -44 0x33333333
;! table (III)III istore 4 | istore_2 | istore_0 | iload_0 | iload_2 | iload 4 | istore_0 | istore 4 | istore_2
;! | iload_0 | iload_2 | iload 4
;! 11 -22 0x33333333 => 0x33333333 11 -22
;! 0x33333333 -44 55 => 55 0x33333333 -44
; The old value waits in several places, deep in the stack.
;! table (II)IIIII istore_2 | istore_0 | iload_0 | iload_2 | iload_0 | dup | bipush 55 | istore_0 | iload_0
;! 11 -22 => 11 -22 11 11 55
;! 0x33333333 -44 => 0x33333333 -44 0x33333333 0x33333333 55
; A copy in another local does not follow its source.
;! table (II)II istore_2 | istore_0 | iload_0 | istore 4 | iload_2 | istore_0 | iload 4 | iload_0
;! 11 -22 => 11 -22
;! 0x33333333 -44 => 0x33333333 -44
; The store happens on one path only.
;! table (III)II istore 4 | istore_2 | istore_0 | iload_0 | iload 4 | ifeq Skip | iload_2 | istore_0 | Skip: iload_0
;! 11 -22 0 => 11 11
;! 11 -22 1 => 11 -22
; A result is stored into a local whose old value is waiting.
;! table (II)II istore_2 | istore_0 | iload_0 | iload_0 | iload_2 | iadd | istore_0 | iload_0
;! 3 5 => 3 8
;! -8 2 => -8 -6
;! table (II)I istore_2 | istore_0 | iload_0 | iload_2 | dup | istore_0 | isub
;! 3 5 => -2
;! -8 2 => -10
;! table (II)II istore_2 | istore_0 | iload_0 | iload_2 | imul | dup | istore_0 | iload_2 | istore_0 | iload_0
;! 3 5 => 15 5
;! -8 2 => -16 2
;! table (II)II istore_2 | istore_0 | iload_0 | iload_2 | isub | dup | istore_2 | istore_0 | iload_0 | iload_2
;! 3 5 => -2 -2
;! -8 2 => -10 -10

;! case locals.load-copies/long
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lload_2 | lstore_0 | lload_0
;! 0x180000001 0xfffffffd7ffffffe => 0x180000001 0xfffffffd7ffffffe
;! 0x3ffffffff 0x8000000000000004 => 0x3ffffffff 0x8000000000000004
; A swap of two locals through the stack, and a rotation of three.
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lload_2 | lstore_0 | lstore_2 | lload_0 | lload_2
;! 0x180000001 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 0x180000001
;! 0x3ffffffff 0x8000000000000004 => 0x8000000000000004 0x3ffffffff
;! table (JJJ)JJJ lstore 4 | lstore_2 | lstore_0 | lload_0 | lload_2 | lload 4 | lstore_0 | lstore 4 | lstore_2
;! | lload_0 | lload_2 | lload 4
;! 0x180000001 0xfffffffd7ffffffe 0x3ffffffff => 0x3ffffffff 0x180000001 0xfffffffd7ffffffe
;! 0x3ffffffff 0x8000000000000004 5 => 5 0x3ffffffff 0x8000000000000004
; The old value waits in several places, deep in the stack.
;! table (JJ)JJJJJ lstore_2 | lstore_0 | lload_0 | lload_2 | lload_0 | dup2 | ldc2_w 5 | lstore_0 | lload_0
;! 0x180000001 0xfffffffd7ffffffe => 0x180000001 0xfffffffd7ffffffe 0x180000001 0x180000001 5
;! 0x3ffffffff 0x8000000000000004 => 0x3ffffffff 0x8000000000000004 0x3ffffffff 0x3ffffffff 5
; A copy in another local does not follow its source.
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lstore 4 | lload_2 | lstore_0 | lload 4 | lload_0
;! 0x180000001 0xfffffffd7ffffffe => 0x180000001 0xfffffffd7ffffffe
;! 0x3ffffffff 0x8000000000000004 => 0x3ffffffff 0x8000000000000004
; The store happens on one path only.
;! table (JJI)JJ istore 4 | lstore_2 | lstore_0 | lload_0 | iload 4 | ifeq Skip | lload_2 | lstore_0 | Skip: lload_0
;! 0x180000001 0xfffffffd7ffffffe 0 => 0x180000001 0x180000001
;! 0x180000001 0xfffffffd7ffffffe 1 => 0x180000001 0xfffffffd7ffffffe
; A result is stored into a local whose old value is waiting.
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lload_0 | lload_2 | ladd | lstore_0 | lload_0
;! 3 5 => 3 8
;! -8 2 => -8 -6
;! table (JJ)J lstore_2 | lstore_0 | lload_0 | lload_2 | dup2 | lstore_0 | lsub
;! 3 5 => -2
;! -8 2 => -10
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lload_2 | lmul | dup2 | lstore_0 | lload_2 | lstore_0 | lload_0
;! 3 5 => 15 5
;! -8 2 => -16 2
;! table (JJ)JJ lstore_2 | lstore_0 | lload_0 | lload_2 | lsub | dup2 | lstore_2 | lstore_0 | lload_0 | lload_2
;! 3 5 => -2 -2
;! -8 2 => -10 -10

;! case locals.load-copies/float
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fload_2 | fstore_0 | fload_0
;! 1.5 -2.25 => 1.5 -2.25
;! 0.3 -0.0 => 0.3 -0.0
; A swap of two locals through the stack, and a rotation of three.
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fload_2 | fstore_0 | fstore_2 | fload_0 | fload_2
;! 1.5 -2.25 => -2.25 1.5
;! 0.3 -0.0 => -0.0 0.3
;! table (FFF)FFF fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fload 4 | fstore_0 | fstore 4 | fstore_2
;! | fload_0 | fload_2 | fload 4
;! 1.5 -2.25 0.3 => 0.3 1.5 -2.25
;! 0.3 -0.0 5.5 => 5.5 0.3 -0.0
; The old value waits in several places, deep in the stack.
;! table (FF)FFFFF fstore_2 | fstore_0 | fload_0 | fload_2 | fload_0 | dup | ldc 5.5 | fstore_0 | fload_0
;! 1.5 -2.25 => 1.5 -2.25 1.5 1.5 5.5
;! 0.3 -0.0 => 0.3 -0.0 0.3 0.3 5.5
; A copy in another local does not follow its source.
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fstore 4 | fload_2 | fstore_0 | fload 4 | fload_0
;! 1.5 -2.25 => 1.5 -2.25
;! 0.3 -0.0 => 0.3 -0.0
; The store happens on one path only.
;! table (FFI)FF istore 4 | fstore_2 | fstore_0 | fload_0 | iload 4 | ifeq Skip | fload_2 | fstore_0 | Skip: fload_0
;! 1.5 -2.25 0 => 1.5 1.5
;! 1.5 -2.25 1 => 1.5 -2.25
; A result is stored into a local whose old value is waiting.
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fload_0 | fload_2 | fadd | fstore_0 | fload_0
;! 3.0 5.0 => 3.0 8.0
;! -8.0 2.0 => -8.0 -6.0
;! table (FF)F fstore_2 | fstore_0 | fload_0 | fload_2 | dup | fstore_0 | fsub
;! 3.0 5.0 => -2.0
;! -8.0 2.0 => -10.0
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fload_2 | fmul | dup | fstore_0 | fload_2 | fstore_0 | fload_0
;! 3.0 5.0 => 15.0 5.0
;! -8.0 2.0 => -16.0 2.0
;! table (FF)FF fstore_2 | fstore_0 | fload_0 | fload_2 | fsub | dup | fstore_2 | fstore_0 | fload_0 | fload_2
;! 3.0 5.0 => -2.0 -2.0
;! -8.0 2.0 => -10.0 -10.0

;! case locals.load-copies/double
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dload_2 | dstore_0 | dload_0
;! 0.1 -2.2 => 0.1 -2.2
;! 3.3e100 -0.0 => 3.3e100 -0.0
; A swap of two locals through the stack, and a rotation of three.
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dload_2 | dstore_0 | dstore_2 | dload_0 | dload_2
;! 0.1 -2.2 => -2.2 0.1
;! 3.3e100 -0.0 => -0.0 3.3e100
;! table (DDD)DDD dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dload 4 | dstore_0 | dstore 4 | dstore_2
;! | dload_0 | dload_2 | dload 4
;! 0.1 -2.2 3.3e100 => 3.3e100 0.1 -2.2
;! 3.3e100 -0.0 5.5 => 5.5 3.3e100 -0.0
; The old value waits in several places, deep in the stack.
;! table (DD)DDDDD dstore_2 | dstore_0 | dload_0 | dload_2 | dload_0 | dup2 | ldc2_w 5.5 | dstore_0 | dload_0
;! 0.1 -2.2 => 0.1 -2.2 0.1 0.1 5.5
;! 3.3e100 -0.0 => 3.3e100 -0.0 3.3e100 3.3e100 5.5
; A copy in another local does not follow its source.
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dstore 4 | dload_2 | dstore_0 | dload 4 | dload_0
;! 0.1 -2.2 => 0.1 -2.2
;! 3.3e100 -0.0 => 3.3e100 -0.0
; The store happens on one path only.
;! table (DDI)DD istore 4 | dstore_2 | dstore_0 | dload_0 | iload 4 | ifeq Skip | dload_2 | dstore_0 | Skip: dload_0
;! 0.1 -2.2 0 => 0.1 0.1
;! 0.1 -2.2 1 => 0.1 -2.2
; A result is stored into a local whose old value is waiting.
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dload_0 | dload_2 | dadd | dstore_0 | dload_0
;! 3.0 5.0 => 3.0 8.0
;! -8.0 2.0 => -8.0 -6.0
;! table (DD)D dstore_2 | dstore_0 | dload_0 | dload_2 | dup2 | dstore_0 | dsub
;! 3.0 5.0 => -2.0
;! -8.0 2.0 => -10.0
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dload_2 | dmul | dup2 | dstore_0 | dload_2 | dstore_0 | dload_0
;! 3.0 5.0 => 15.0 5.0
;! -8.0 2.0 => -16.0 2.0
;! table (DD)DD dstore_2 | dstore_0 | dload_0 | dload_2 | dsub | dup2 | dstore_2 | dstore_0 | dload_0 | dload_2
;! 3.0 5.0 => -2.0 -2.0
;! -8.0 2.0 => -10.0 -10.0

;! case locals.load-copies/reference
;! table (Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object; astore_2 | astore_0 | aload_0
;! | aload_2 | astore_0 | aload_0
;! "a" "b" => "a" "b"
;! "c" "d" => "c" "d"
; A swap of two locals through the stack, and a rotation of three.
;! table (Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object; astore_2 | astore_0 | aload_0
;! | aload_2 | astore_0 | astore_2 | aload_0 | aload_2
;! "a" "b" => "b" "a"
;! "c" "d" => "d" "c"
;! table (Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; astore 4
;! | astore_2 | astore_0 | aload_0 | aload_2 | aload 4 | astore_0 | astore 4 | astore_2 | aload_0 | aload_2 | aload 4
;! "a" "b" "c" => "c" "a" "b"
;! "c" "d" "e" => "e" "c" "d"
; The old value waits in several places, deep in the stack.
;! table (Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; astore_2
;! | astore_0 | aload_0 | aload_2 | aload_0 | dup | ldc "e" | astore_0 | aload_0
;! "a" "b" => "a" "b" "a" "a" "e"
;! "c" "d" => "c" "d" "c" "c" "e"
; A copy in another local does not follow its source.
;! table (Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object; astore_2 | astore_0 | aload_0
;! | astore 4 | aload_2 | astore_0 | aload 4 | aload_0
;! "a" "b" => "a" "b"
;! "c" "d" => "c" "d"
; The store happens on one path only.
;! table (Ljava/lang/Object;Ljava/lang/Object;I)Ljava/lang/Object;Ljava/lang/Object; istore 4 | astore_2 | astore_0
;! | aload_0 | iload 4 | ifeq Skip | aload_2 | astore_0 | Skip: aload_0
;! "a" "b" 0 => "a" "a"
;! "a" "b" 1 => "a" "b"

;! case locals.load-copies/operand-of-a-branch
;! table (I)I istore_0 | iload_0 | iinc 0 -1 | ifeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0 => 1
;! 1 => 0
;! table (I)I istore_0 | iload_0 | iinc 0 1 | iload_0 | if_icmplt Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0 => 1
;! MAX => 0
;! table (I)I istore_0 | iload_0 | iinc 0 1 | tableswitch 0 | A | B | default : B | A: bipush 10 | goto End
;! | B: bipush 20 | End:
;! -1 => 20
;! 0 => 10
;! 1 => 20
;! table (JJ)I lstore_2 | lstore_0 | lload_0 | lload_2 | lcmp | lload_2 | lstore_0 | iflt Yes | iconst_0 | goto End
;! | Yes: iconst_1 | End:
;! 1 2 => 1
;! 2 1 => 0

;! case locals.load-copies/array-operands
; a[i++] = i, and then a[0] = (a = b).length.
;! table ()II iconst_2 | newarray int | astore_0 | iconst_0 | istore_1 | aload_0 | iload_1 | iinc 1 1 | iload_1
;! | iastore | aload_0 | iconst_0 | iaload | aload_0 | iconst_1 | iaload => 1 0
;! table ()II iconst_1 | newarray int | dup | astore_0 | astore_1 | aload_0 | iconst_0 | iconst_5 | newarray int | dup
;! | astore_0 | arraylength | iastore | aload_1 | iconst_0 | iaload | aload_0 | iconst_0 | iaload => 5 0

;! case locals.load-copies/object-operand
; node.next = node = new Node()
;! table ()ILjava/lang/Object; new Node | dup | invokespecial Node/<init>()V | dup | astore_0 | astore_1 | aload_0
;! | new Node | dup | invokespecial Node/<init>()V | dup | astore_0 | putfield Node/next LNode; | aload_1
;! | getfield Node/next LNode; | aload_0 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: | aload_0
;! | getfield Node/next LNode; => 1 null
.class Node
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field next LNode;

;! case locals.load-copies/arguments
;! table (I)I istore_0 | iload_0 | iinc 0 1 | iload_0 | iinc 0 1 | iload_0 | invokestatic T/digits(III)I
;! 1 => 123
;! 5 => 567
.class T
.method static digits(III)I
    iload_0
    bipush 10
    imul
    iload_1
    iadd
    bipush 10
    imul
    iload_2
    iadd
    ireturn
.end method

;! case locals.pair-overlap/long
; In each table the old value is still on the stack.
;! table (JI)JI istore 5 | lstore_1 | lload_1 | iload 5 | istore_1 | iload_1
;! 0x180000001 -22 => 0x180000001 -22
;! 0x3ffffffff -44 => 0x3ffffffff -44
;! table (JI)JI istore 5 | lstore_1 | lload_1 | iload 5 | istore_2 | iload_2
;! 0x180000001 -22 => 0x180000001 -22
;! 0x3ffffffff -44 => 0x3ffffffff -44
;! table (JJ)JJ lstore 5 | lstore_1 | lload_1 | lload 5 | lstore_0 | lload_0
;! 0x180000001 0xfffffffd7ffffffe => 0x180000001 0xfffffffd7ffffffe
;! 0x3ffffffff 0x8000000000000004 => 0x3ffffffff 0x8000000000000004
;! table (JJ)JJ lstore 5 | lstore_1 | lload_1 | lload 5 | lstore_2 | lload_2
;! 0x180000001 0xfffffffd7ffffffe => 0x180000001 0xfffffffd7ffffffe
;! 0x3ffffffff 0x8000000000000004 => 0x3ffffffff 0x8000000000000004
;! table (IIJ)IIJ lstore 5 | istore_2 | istore_1 | iload_1 | iload_2 | lload 5 | lstore_1 | lload_1
;! 11 -22 0x3ffffffff => 11 -22 0x3ffffffff
;! 0x33333333 -44 5 => 0x33333333 -44 5
; The value moves by one slot, up and down, and so overlaps itself.
;! table (J)J lstore_0 | lload_0 | lstore_1 | lload_1 | lstore_2 | lload_2
;! 0x180000001 => 0x180000001
;! 0x3ffffffff => 0x3ffffffff
;! table (J)J lstore_2 | lload_2 | lstore_1 | lload_1 | lstore_0 | lload_0
;! 0x180000001 => 0x180000001
;! 0x3ffffffff => 0x3ffffffff
;! table (J)J lstore_1 | lload_1 | lload_1 | ladd | lstore_2 | lload_2 | lneg | lstore_1 | lload_1
;! 0x180000001 => 0xfffffffcfffffffe
;! 0x3ffffffff => 0xfffffff800000002
;! table (I)J istore_2 | iload_2 | i2l | lstore_1 | lload_1
;! -7 => -7
;! MAX => 0x7fffffff
;! table (J)I lstore_1 | lload_1 | l2i | istore_2 | iload_2
;! -7 => -7
;! 0x7fffffff => MAX

;! case locals.pair-overlap/double
; In each table the old value is still on the stack.
;! table (DI)DI istore 5 | dstore_1 | dload_1 | iload 5 | istore_1 | iload_1
;! 0.1 -22 => 0.1 -22
;! 3.3e100 -44 => 3.3e100 -44
;! table (DI)DI istore 5 | dstore_1 | dload_1 | iload 5 | istore_2 | iload_2
;! 0.1 -22 => 0.1 -22
;! 3.3e100 -44 => 3.3e100 -44
;! table (DD)DD dstore 5 | dstore_1 | dload_1 | dload 5 | dstore_0 | dload_0
;! 0.1 -2.2 => 0.1 -2.2
;! 3.3e100 -0.0 => 3.3e100 -0.0
;! table (DD)DD dstore 5 | dstore_1 | dload_1 | dload 5 | dstore_2 | dload_2
;! 0.1 -2.2 => 0.1 -2.2
;! 3.3e100 -0.0 => 3.3e100 -0.0
;! table (IID)IID dstore 5 | istore_2 | istore_1 | iload_1 | iload_2 | dload 5 | dstore_1 | dload_1
;! 11 -22 3.3e100 => 11 -22 3.3e100
;! 0x33333333 -44 5.5 => 0x33333333 -44 5.5
; The value moves by one slot, up and down, and so overlaps itself.
;! table (D)D dstore_0 | dload_0 | dstore_1 | dload_1 | dstore_2 | dload_2
;! 0.1 => 0.1
;! 3.3e100 => 3.3e100
;! table (D)D dstore_2 | dload_2 | dstore_1 | dload_1 | dstore_0 | dload_0
;! 0.1 => 0.1
;! 3.3e100 => 3.3e100
;! table (D)D dstore_1 | dload_1 | dload_1 | dadd | dstore_2 | dload_2 | dneg | dstore_1 | dload_1
;! 0.1 => -0.2
;! 3.3e100 => -6.6e100
;! table (I)D istore_2 | iload_2 | i2d | dstore_1 | dload_1
;! -7 => -7.0
;! MAX => 2147483647.0
;! table (D)I dstore_1 | dload_1 | d2i | istore_2 | iload_2
;! -7.0 => -7
;! 2147483647.0 => MAX

;! case locals.pair-unaligned
;! table (IJDIJ)IJDIJ lstore 6 | istore 5 | dstore_3 | lstore_1 | istore_0 | iload_0 | lload_1 | dload_3 | iload 5
;! | lload 6
;! 11 0xfffffffd7ffffffe 3.3e100 -44 5 => 11 0xfffffffd7ffffffe 3.3e100 -44 5
;! 0x33333333 0x8000000000000004 5.5 MIN 0x700000000 => 0x33333333 0x8000000000000004 5.5 MIN 0x700000000
;! table (JIJFD)JIJFD dstore 6 | fstore 5 | lstore_3 | istore_2 | lstore_0 | lload_0 | iload_2 | lload_3 | fload 5
;! | dload 6
;! 0x180000001 -22 0x3ffffffff -0.0 5.5 => 0x180000001 -22 0x3ffffffff -0.0 5.5
;! 0x3ffffffff -44 5 6.5 7.7 => 0x3ffffffff -44 5 6.5 7.7

;! case locals.retyped
;! table (IFJD)DJFILjava/lang/Object; dstore 4 | lstore 6 | fstore 8 | istore 9 | dload 4 | dstore_0 | dload_0 | lload 6
;! | lstore_0 | lload_0 | fload 8 | fstore_0 | fload_0 | iload 9 | istore_0 | iload_0 | aconst_null | astore_0 | aload_0
;! 11 -2.25 0x3ffffffff -0.0 => -0.0 0x3ffffffff -2.25 11 null
;! 0x33333333 -0.0 5 6.6 => 6.6 5 -0.0 0x33333333 null
;! table (I)I ifeq Float | ldc2_w -5 | lstore_0 | lload_0 | l2i | goto End | Float: ldc 7.5 | fstore_1 | fload_1 | f2i
;! | End:
;! 0 => 7
;! 1 => -5

;! case locals.parameters
;! table (IJ)IJIJ lstore_1 | istore_0 | iload_0 | lload_1 | iload_0 | lload_1 | invokestatic T/spoil(IJ)V | iload_0
;! | lload_1
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe 11 0xfffffffd7ffffffe
;! 0x33333333 0x8000000000000004 => 0x33333333 0x8000000000000004 0x33333333 0x8000000000000004
;! table (J)J dup2 | invokestatic T/spoil(J)V
;! 0x180000001 => 0x180000001
;! 0x3ffffffff => 0x3ffffffff
.class T
.method static spoil(IJ)V
    iinc 0 1
    lconst_0
    lstore_1
    return
.end method
.method static spoil(J)V
    iconst_0
    istore_0
    iconst_0
    istore_1
    return
.end method

;! case locals.parameters/this
;! table ()I new T | dup | invokespecial T/<init>()V | dup | invokevirtual T/spoil()V | instanceof T => 1
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method spoil()V
    iconst_0
    istore_0
    return
.end method

;! case locals.many
;! call T.run()I => 179700
.class T
.method static run()I
    .repeat 600
    sipush \i
    istore \i
    .end repeat
    iconst_0
    .repeat 600
    iload \i
    iadd
    .end repeat
    ireturn
.end method

;! case locals.many/far-operands
; Operands, results and arguments, above so many locals that their offsets outgrow 16 bits.
;! call T.from8190(IJ)J
;! 3 0x180000001 => 0x600000001
;! MAX 5 => -1
;! call T.from16383(IJ)J
;! 3 0x180000001 => 0x600000001
;! MAX 5 => -1
;! call T.from32767(IJ)J
;! 3 0x180000001 => 0x600000001
;! MAX 5 => -1
;! call T.from65526(IJ)J
;! 3 0x180000001 => 0x600000001
;! MAX 5 => -1
.class T
.field static kept J
.method static times(IJ)J
    iload_0
    i2l
    lload_1
    lmul
    lreturn
.end method
.method static from8190(IJ)J
    iload_0
    istore 8190
    lload_1
    lstore 8191
    iload 8190
    iinc 8190 1
    istore 8198
    iload 8190
    lload 8191
    invokestatic T/times(IJ)J
    putstatic T/kept J
    iload 8198
    iload 8190
    if_icmpge Wrapped
    getstatic T/kept J
    iload 8198
    i2l
    lsub
    lreturn
Wrapped:
    ldc2_w -1
    lreturn
.end method
.method static from16383(IJ)J
    iload_0
    istore 16383
    lload_1
    lstore 16384
    iload 16383
    iinc 16383 1
    istore 16391
    iload 16383
    lload 16384
    invokestatic T/times(IJ)J
    putstatic T/kept J
    iload 16391
    iload 16383
    if_icmpge Wrapped
    getstatic T/kept J
    iload 16391
    i2l
    lsub
    lreturn
Wrapped:
    ldc2_w -1
    lreturn
.end method
.method static from32767(IJ)J
    iload_0
    istore 32767
    lload_1
    lstore 32768
    iload 32767
    iinc 32767 1
    istore 32775
    iload 32767
    lload 32768
    invokestatic T/times(IJ)J
    putstatic T/kept J
    iload 32775
    iload 32767
    if_icmpge Wrapped
    getstatic T/kept J
    iload 32775
    i2l
    lsub
    lreturn
Wrapped:
    ldc2_w -1
    lreturn
.end method
.method static from65526(IJ)J
    iload_0
    istore 65526
    lload_1
    lstore 65527
    iload 65526
    iinc 65526 1
    istore 65534
    iload 65526
    lload 65527
    invokestatic T/times(IJ)J
    putstatic T/kept J
    iload 65534
    iload 65526
    if_icmpge Wrapped
    getstatic T/kept J
    iload 65534
    i2l
    lsub
    lreturn
Wrapped:
    ldc2_w -1
    lreturn
.end method

;! case locals.many/far-handler
; An array, its operands and an exception, above a great many locals.
;! call T.from16383(IJ)J
;! 0 0x180000001 => 0x180000001
;! 1 5 => -5
;! call T.from65526(IJ)J
;! 0 0x180000001 => 0x180000001
;! 1 5 => -5
.class T
.method static from16383(IJ)J
    iload_0
    istore 16383
    lload_1
    lstore 16384
    iconst_1
    newarray long
    astore 16386
Try:
    aload 16386
    iload 16383
    lload 16384
    lastore
Done:
    aload 16386
    iload 16383
    laload
    lreturn
Caught:
    astore 16391
    lload 16384
    lneg
    lreturn
    .catch all from Try to Done using Caught
.end method
.method static from65526(IJ)J
    iload_0
    istore 65526
    lload_1
    lstore 65527
    iconst_1
    newarray long
    astore 65529
Try:
    aload 65529
    iload 65526
    lload 65527
    lastore
Done:
    aload 65529
    iload 65526
    laload
    lreturn
Caught:
    astore 65534
    lload 65527
    lneg
    lreturn
    .catch all from Try to Done using Caught
.end method
