; laload and lastore.

;! case laload.value
;! table (J)J lstore_0 | iconst_1 | newarray long | dup | iconst_0 | lload_0 | lastore | iconst_0 | laload
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x80000000 => 0x80000000
;! 0xffffffff => 0xffffffff
;! 0x100000000 => 0x100000000
;! 0xffffffff80000000 => 0xffffffff80000000
;! 0x123456789abcdef0 => 0x123456789abcdef0
;! 0x7fffffff80000000 => 0x7fffffff80000000
;! MIN => MIN
;! MAX => MAX

;! case laload.value/index
;! table (I)J istore_0 | iconst_3 | newarray long | dup | iconst_0 | ldc2_w 0x180000001 | lastore | dup | iconst_1
;! | ldc2_w 0xfffffffd7ffffffe | lastore | dup | iconst_2 | ldc2_w 0x3ffffffff | lastore | iload_0 | laload
;! 0 => 0x180000001
;! 1 => 0xfffffffd7ffffffe
;! 2 => 0x3ffffffff

;! case lastore.value
;! table (IJ)JJJ lstore_2 | istore_1 | iconst_3 | newarray long | astore_0 | aload_0 | iconst_0 | ldc2_w -1 | lastore
;! | aload_0 | iconst_1 | ldc2_w -1 | lastore | aload_0 | iconst_2 | ldc2_w -1 | lastore | aload_0 | iload_1 | lload_2
;! | lastore | aload_0 | iconst_0 | laload | aload_0 | iconst_1 | laload | aload_0 | iconst_2 | laload
;! 0 0 => 0 -1 -1
;! 0 0xfffffffd7ffffffe => 0xfffffffd7ffffffe -1 -1
;! 1 0 => -1 0 -1
;! 1 0xfffffffd7ffffffe => -1 0xfffffffd7ffffffe -1
;! 2 0 => -1 -1 0
;! 2 0xfffffffd7ffffffe => -1 -1 0xfffffffd7ffffffe

;! case lastore.value/large-index laload.value
;! table (I)JJ istore_1 | iload_1 | iconst_1 | iadd | newarray long | astore_0 | aload_0 | iload_1 | ldc2_w -1 | lastore
;! | aload_0 | iload_1 | laload | aload_0 | iconst_0 | laload
;! 128 => -1 0
;! 256 => -1 0
;! 32768 => -1 0
;! 65536 => -1 0

;! case laload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()JJ iconst_1 | newarray long | astore_0 | aload_0 | iconst_0 | laload | aload_0 | iconst_0 | ldc2_w -1
;! | lastore | aload_0 | iconst_0 | laload => 0 -1

;! case laload.null
;! table (I)V aconst_null | swap | laload | pop2
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case laload.bounds
;! table (II)V swap | newarray long | swap | laload | pop2
;! 0 0 => throws ArrayIndexOutOfBoundsException
;! 0 -1 => throws ArrayIndexOutOfBoundsException
;! 1 1 => throws ArrayIndexOutOfBoundsException
;! 1 -1 => throws ArrayIndexOutOfBoundsException
;! 3 3 => throws ArrayIndexOutOfBoundsException
;! 3 4 => throws ArrayIndexOutOfBoundsException
;! 3 -3 => throws ArrayIndexOutOfBoundsException
;! 3 256 => throws ArrayIndexOutOfBoundsException
;! 3 65536 => throws ArrayIndexOutOfBoundsException
;! 3 0x20000000 => throws ArrayIndexOutOfBoundsException
;! 3 0x40000000 => throws ArrayIndexOutOfBoundsException
;! 3 MAX => throws ArrayIndexOutOfBoundsException
;! 3 MIN => throws ArrayIndexOutOfBoundsException
;! 3 0x80000001 => throws ArrayIndexOutOfBoundsException
;! 256 256 => throws ArrayIndexOutOfBoundsException
;! 1 0 => ok
;! 3 2 => ok

;! case lastore.null
;! table (I)V aconst_null | swap | lconst_0 | lastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case lastore.bounds
;! table (II)V swap | newarray long | swap | lconst_0 | lastore
;! 0 0 => throws ArrayIndexOutOfBoundsException
;! 0 -1 => throws ArrayIndexOutOfBoundsException
;! 1 1 => throws ArrayIndexOutOfBoundsException
;! 1 -1 => throws ArrayIndexOutOfBoundsException
;! 3 3 => throws ArrayIndexOutOfBoundsException
;! 3 4 => throws ArrayIndexOutOfBoundsException
;! 3 -3 => throws ArrayIndexOutOfBoundsException
;! 3 256 => throws ArrayIndexOutOfBoundsException
;! 3 65536 => throws ArrayIndexOutOfBoundsException
;! 3 0x20000000 => throws ArrayIndexOutOfBoundsException
;! 3 0x40000000 => throws ArrayIndexOutOfBoundsException
;! 3 MAX => throws ArrayIndexOutOfBoundsException
;! 3 MIN => throws ArrayIndexOutOfBoundsException
;! 3 0x80000001 => throws ArrayIndexOutOfBoundsException
;! 256 256 => throws ArrayIndexOutOfBoundsException
;! 1 0 => ok
;! 3 2 => ok
