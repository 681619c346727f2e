; caload and castore.

;! case caload.value
;! table (I)I istore_0 | iconst_1 | newarray char | dup | iconst_0 | iload_0 | castore | iconst_0 | caload
;! 0 => 0
;! 1 => 1
;! 127 => 127

;! case caload.value/index
;! table (I)I istore_0 | iconst_3 | newarray char | dup | iconst_0 | bipush 11 | castore | dup | iconst_1 | ldc 65514
;! | castore | dup | iconst_2 | bipush 33 | castore | iload_0 | caload
;! 0 => 11
;! 1 => 65514
;! 2 => 33

;! case castore.value
;! table (II)III istore_2 | istore_1 | iconst_3 | newarray char | astore_0 | aload_0 | iconst_0 | ldc 65535 | castore
;! | aload_0 | iconst_1 | ldc 65535 | castore | aload_0 | iconst_2 | ldc 65535 | castore | aload_0 | iload_1 | iload_2
;! | castore | aload_0 | iconst_0 | caload | aload_0 | iconst_1 | caload | aload_0 | iconst_2 | caload
;! 0 0 => 0 65535 65535
;! 0 65514 => 65514 65535 65535
;! 1 0 => 65535 0 65535
;! 1 65514 => 65535 65514 65535
;! 2 0 => 65535 65535 0
;! 2 65514 => 65535 65535 65514

;! case castore.value/large-index caload.value
;! table (I)II istore_1 | iload_1 | iconst_1 | iadd | newarray char | astore_0 | aload_0 | iload_1 | ldc 65535 | castore
;! | aload_0 | iload_1 | caload | aload_0 | iconst_0 | caload
;! 128 => 65535 0
;! 256 => 65535 0
;! 32768 => 65535 0
;! 65536 => 65535 0

;! case caload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II iconst_1 | newarray char | astore_0 | aload_0 | iconst_0 | caload | aload_0 | iconst_0 | ldc 65535
;! | castore | aload_0 | iconst_0 | caload => 0 65535

;! case caload.unsigned
;! table (I)I istore_0 | iconst_1 | newarray char | dup | iconst_0 | iload_0 | castore | iconst_0 | caload
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535

;! case castore.truncate
;! table (I)I istore_0 | iconst_1 | newarray char | dup | iconst_0 | iload_0 | castore | iconst_0 | caload
;! -1 => 65535
;! -2 => 65534
;! -128 => 65408
;! -129 => 65407
;! 65536 => 0
;! -32768 => 32768
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => 32897
;! MIN => 0
;! MAX => 65535

;! case caload.null
;! table (I)V aconst_null | swap | caload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case caload.bounds
;! table (II)V swap | newarray char | swap | caload | pop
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

;! case castore.null
;! table (I)V aconst_null | swap | iconst_0 | castore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case castore.bounds
;! table (II)V swap | newarray char | swap | iconst_0 | castore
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
