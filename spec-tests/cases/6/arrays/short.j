; saload and sastore.

;! case saload.value
;! table (I)I istore_0 | iconst_1 | newarray short | dup | iconst_0 | iload_0 | sastore | iconst_0 | saload
;! 0 => 0
;! 1 => 1

;! case saload.value/index
;! table (I)I istore_0 | iconst_3 | newarray short | dup | iconst_0 | bipush 11 | sastore | dup | iconst_1 | bipush -22
;! | sastore | dup | iconst_2 | bipush 33 | sastore | iload_0 | saload
;! 0 => 11
;! 1 => -22
;! 2 => 33

;! case sastore.value
;! table (II)III istore_2 | istore_1 | iconst_3 | newarray short | astore_0 | aload_0 | iconst_0 | iconst_m1 | sastore
;! | aload_0 | iconst_1 | iconst_m1 | sastore | aload_0 | iconst_2 | iconst_m1 | sastore | aload_0 | iload_1 | iload_2
;! | sastore | aload_0 | iconst_0 | saload | aload_0 | iconst_1 | saload | aload_0 | iconst_2 | saload
;! 0 0 => 0 -1 -1
;! 0 -22 => -22 -1 -1
;! 1 0 => -1 0 -1
;! 1 -22 => -1 -22 -1
;! 2 0 => -1 -1 0
;! 2 -22 => -1 -1 -22

;! case sastore.value/large-index saload.value
;! table (I)II istore_1 | iload_1 | iconst_1 | iadd | newarray short | astore_0 | aload_0 | iload_1 | iconst_m1
;! | sastore | aload_0 | iload_1 | saload | aload_0 | iconst_0 | saload
;! 128 => -1 0
;! 256 => -1 0
;! 32768 => -1 0
;! 65536 => -1 0

;! case saload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II iconst_1 | newarray short | astore_0 | aload_0 | iconst_0 | saload | aload_0 | iconst_0 | iconst_m1
;! | sastore | aload_0 | iconst_0 | saload => 0 -1

;! case saload.sign
;! table (I)I istore_0 | iconst_1 | newarray short | dup | iconst_0 | iload_0 | sastore | iconst_0 | saload
;! -1 => -1
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! -32768 => -32768
;! -2 => -2
;! -127 => -127

;! case sastore.truncate
;! table (I)I istore_0 | iconst_1 | newarray short | dup | iconst_0 | iload_0 | sastore | iconst_0 | saload
;! 32768 => -32768
;! 65535 => -1
;! 65536 => 0
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => -32639
;! MIN => 0
;! MAX => -1

;! case saload.null
;! table (I)V aconst_null | swap | saload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case saload.bounds
;! table (II)V swap | newarray short | swap | saload | pop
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

;! case sastore.null
;! table (I)V aconst_null | swap | iconst_0 | sastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case sastore.bounds
;! table (II)V swap | newarray short | swap | iconst_0 | sastore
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
