; iaload and iastore.

;! case iaload.value
;! table (I)I istore_0 | iconst_1 | newarray int | dup | iconst_0 | iload_0 | iastore | iconst_0 | iaload
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x12345678 => 0x12345678
;! MIN => MIN
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769

;! case iaload.value/index
;! table (I)I istore_0 | iconst_3 | newarray int | dup | iconst_0 | bipush 11 | iastore | dup | iconst_1 | bipush -22
;! | iastore | dup | iconst_2 | ldc 858993459 | iastore | iload_0 | iaload
;! 0 => 11
;! 1 => -22
;! 2 => 0x33333333

;! case iastore.value
;! table (II)III istore_2 | istore_1 | iconst_3 | newarray int | astore_0 | aload_0 | iconst_0 | iconst_m1 | iastore
;! | aload_0 | iconst_1 | iconst_m1 | iastore | aload_0 | iconst_2 | iconst_m1 | iastore | aload_0 | iload_1 | iload_2
;! | iastore | aload_0 | iconst_0 | iaload | aload_0 | iconst_1 | iaload | aload_0 | iconst_2 | iaload
;! 0 0 => 0 -1 -1
;! 0 -22 => -22 -1 -1
;! 1 0 => -1 0 -1
;! 1 -22 => -1 -22 -1
;! 2 0 => -1 -1 0
;! 2 -22 => -1 -1 -22

;! case iastore.value/large-index iaload.value
;! table (I)II istore_1 | iload_1 | iconst_1 | iadd | newarray int | astore_0 | aload_0 | iload_1 | iconst_m1 | iastore
;! | aload_0 | iload_1 | iaload | aload_0 | iconst_0 | iaload
;! 128 => -1 0
;! 256 => -1 0
;! 32768 => -1 0
;! 65536 => -1 0

;! case iaload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II iconst_1 | newarray int | astore_0 | aload_0 | iconst_0 | iaload | aload_0 | iconst_0 | iconst_m1
;! | iastore | aload_0 | iconst_0 | iaload => 0 -1

;! case iaload.null
;! table (I)V aconst_null | swap | iaload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case iaload.bounds
;! table (II)V swap | newarray int | swap | iaload | pop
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

;! case iastore.null
;! table (I)V aconst_null | swap | iconst_0 | iastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case iastore.bounds
;! table (II)V swap | newarray int | swap | iconst_0 | iastore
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
