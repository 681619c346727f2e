; Values of the primitive and reference types.

;! case type.int-width
;! table (II)J iadd | i2l
;! MAX 1 => 0xffffffff80000000
;! MIN -1 => 0x7fffffff
;! -1 -1 => -2
;! table (II)I imul | iconst_2 | idiv
;! 65536 65536 => 0
;! 65536 32768 => 0xc0000000
;! MAX 2 => -1
;! table (I)I iconst_1 | ishl | iconst_1 | iushr
;! -1 => MAX
;! MIN => 0
;! 0x40000000 => 0x40000000
;! table (I)I iconst_1 | ishl | iconst_1 | ishr
;! 0x40000000 => 0xc0000000
;! MIN => 0
;! MAX => -1
;! table (II)I iadd | iflt Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! MAX 1 => 1
;! MIN -1 => 0
;! 1 1 => 0
;! table (II)I isub | ifgt Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! MAX -1 => 0
;! MIN 1 => 1
;! 2 1 => 1
;! table (J)I l2i | ifeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0x100000000 => 1
;! MIN => 1
;! 1 => 0
;! table (J)J l2i | i2l
;! 0x80000000 => 0xffffffff80000000
;! 0x100000005 => 5
;! 0xffffffff00000000 => 0
;! table (J)D l2i | i2d
;! 0x80000000 => -2147483648.0
;! 0x100000005 => 5.0
;! table (I)J ineg | i2l
;! MIN => 0xffffffff80000000
;! 1 => -1
;! table (I)I dup | iconst_1 | iadd | if_icmplt Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0 => 1
;! MAX => 0

;! case type.int-width/as-index
;! table (J)I lstore_0 | iconst_2 | newarray int | dup | iconst_1 | bipush 7 | iastore | lload_0 | l2i | iaload
;! 0x100000001 => 7
;! 0xffffffff00000000 => 0

;! case type.long-width
;! table (II)J istore_0 | i2l | bipush 32 | lshl | iload_0 | i2l | ldc2_w 0xffffffff | land | lor
;! 0 0 => 0
;! 0 -1 => 0xffffffff
;! 0 MIN => 0x80000000
;! 0 MAX => 0x7fffffff
;! 1 0 => 0x100000000
;! 1 -1 => 0x1ffffffff
;! 1 MIN => 0x180000000
;! 1 MAX => 0x17fffffff
;! -1 0 => 0xffffffff00000000
;! -1 -1 => -1
;! -1 MIN => 0xffffffff80000000
;! -1 MAX => 0xffffffff7fffffff
;! MIN 0 => MIN
;! MIN -1 => 0x80000000ffffffff
;! MIN MIN => 0x8000000080000000
;! MIN MAX => 0x800000007fffffff
;! table (J)II dup2 | bipush 32 | lushr | l2i | dup_x2 | pop | l2i
;! 0 => 0 0
;! 1 => 0 1
;! -1 => -1 -1
;! 0x80000000 => 0 MIN
;! 0xffffffff => 0 -1
;! 0x100000000 => 1 0
;! 0xffffffff80000000 => -1 MIN
;! 0x123456789abcdef0 => 0x12345678 0x9abcdef0
;! 0x7fffffff80000000 => MAX MIN
;! MIN => MIN 0
;! MAX => MAX -1

;! case type.small-ints
;! table (I)I i2b | dup | iadd
;! 127 => 254
;! 128 => -256
;! table (I)I i2c | iconst_1 | iadd
;! -1 => 65536
;! 0 => 1
;! table (I)I i2s | istore_0 | iinc 0 1 | iload_0
;! 32767 => 32768
;! 65535 => 0
;! table (I)I i2b | i2c
;! 128 => 65408
;! 127 => 127
;! table (I)I i2c | i2s
;! 32768 => -32768
;! 65536 => 0

;! case type.reference-shared
;! table ()I new A | dup | invokespecial A/<init>()V | astore_0 | aload_0 | putstatic A/kept LA; | getstatic A/kept LA;
;! | invokestatic A/set(LA;)V | aload_0 | getfield A/x I => 7
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x I
.field static kept LA;
.method static set(LA;)V
    aload_0
    bipush 7
    putfield A/x I
    return
.end method

;! case type.reference-shared/arrays
;! table ()I iconst_1 | newarray int | astore_0 | iconst_2 | anewarray [I | astore_1 | aload_1 | iconst_0 | aload_0
;! | aastore | aload_1 | iconst_1 | aload_0 | aastore | aload_1 | iconst_0 | aaload | iconst_0 | bipush 7 | iastore
;! | aload_1 | iconst_1 | aaload | iconst_0 | iaload => 7
