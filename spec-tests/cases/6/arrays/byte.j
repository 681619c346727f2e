; baload and bastore.

;! case baload.value
;! table (I)I istore_0 | iconst_1 | newarray byte | dup | iconst_0 | iload_0 | bastore | iconst_0 | baload
;! 0 => 0
;! 1 => 1
;! 127 => 127

;! case baload.value/index
;! table (I)I istore_0 | iconst_3 | newarray byte | dup | iconst_0 | bipush 11 | bastore | dup | iconst_1 | bipush -22
;! | bastore | dup | iconst_2 | bipush 33 | bastore | iload_0 | baload
;! 0 => 11
;! 1 => -22
;! 2 => 33

;! case bastore.value
;! table (II)III istore_2 | istore_1 | iconst_3 | newarray byte | astore_0 | aload_0 | iconst_0 | iconst_m1 | bastore
;! | aload_0 | iconst_1 | iconst_m1 | bastore | aload_0 | iconst_2 | iconst_m1 | bastore | aload_0 | iload_1 | iload_2
;! | bastore | aload_0 | iconst_0 | baload | aload_0 | iconst_1 | baload | aload_0 | iconst_2 | baload
;! 0 0 => 0 -1 -1
;! 0 -22 => -22 -1 -1
;! 1 0 => -1 0 -1
;! 1 -22 => -1 -22 -1
;! 2 0 => -1 -1 0
;! 2 -22 => -1 -1 -22

;! case bastore.value/large-index baload.value
;! table (I)II istore_1 | iload_1 | iconst_1 | iadd | newarray byte | astore_0 | aload_0 | iload_1 | iconst_m1 | bastore
;! | aload_0 | iload_1 | baload | aload_0 | iconst_0 | baload
;! 128 => -1 0
;! 256 => -1 0
;! 32768 => -1 0
;! 65536 => -1 0

;! case baload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II iconst_1 | newarray byte | astore_0 | aload_0 | iconst_0 | baload | aload_0 | iconst_0 | iconst_m1
;! | bastore | aload_0 | iconst_0 | baload => 0 -1

;! case baload.sign
;! table (I)I istore_0 | iconst_1 | newarray byte | dup | iconst_0 | iload_0 | bastore | iconst_0 | baload
;! -1 => -1
;! -128 => -128
;! -2 => -2
;! -127 => -127

;! case bastore.truncate
;! table (I)I istore_0 | iconst_1 | newarray byte | dup | iconst_0 | iload_0 | bastore | iconst_0 | baload
;! 128 => -128
;! 255 => -1
;! 256 => 0
;! -129 => 127
;! 32767 => -1
;! 32768 => 0
;! 65535 => -1
;! 65536 => 0
;! -32768 => 0
;! -32769 => -1
;! 0x12345678 => 120
;! 0x12348081 => -127
;! MIN => 0
;! MAX => -1

;! case baload.boolean
;! table (I)I istore_0 | iconst_1 | newarray boolean | dup | iconst_0 | iload_0 | bastore | iconst_0 | baload
;! 0 => 0
;! 1 => 1
;! table (II)III istore_2 | istore_1 | iconst_3 | newarray boolean | astore_0 | aload_0 | iconst_0 | iconst_1 | bastore
;! | aload_0 | iconst_1 | iconst_1 | bastore | aload_0 | iconst_2 | iconst_1 | bastore | aload_0 | iload_1 | iload_2
;! | bastore | aload_0 | iconst_0 | baload | aload_0 | iconst_1 | baload | aload_0 | iconst_2 | baload
;! 0 0 => 0 1 1
;! 1 0 => 1 0 1
;! 2 0 => 1 1 0

;! case bastore.boolean
;! table (I)I istore_0 | iconst_1 | newarray boolean | dup | iconst_0 | iload_0 | bastore | iconst_0 | baload
;! 0 => 0
;! 1 => 1
;! 2 => 0
;! 3 => 1
;! -1 => 1
;! -2 => 0
;! 127 => 1
;! 128 => 0
;! 255 => 1
;! 256 => 0
;! -128 => 0
;! -129 => 1
;! 32767 => 1
;! 32768 => 0
;! 65535 => 1
;! 65536 => 0
;! -32768 => 0
;! -32769 => 1
;! 0x12345678 => 0
;! 0x12348081 => 1
;! MIN => 0
;! MAX => 1

;! case bastore.boolean/both-kinds
; One method stores into both kinds, so the opcode alone cannot tell them apart.
;! table (I)II istore_0 | iconst_1 | newarray boolean | astore_1 | iconst_1 | newarray byte | astore_2 | aload_1
;! | iconst_0 | iload_0 | bastore | aload_2 | iconst_0 | iload_0 | bastore | aload_1 | iconst_0 | baload | aload_2
;! | iconst_0 | baload
;! 2 => 0 2
;! 3 => 1 3
;! 254 => 0 -2

;! case baload.null
;! table (I)V aconst_null | swap | baload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case baload.bounds
;! table (II)V swap | newarray byte | swap | baload | pop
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
;! table (II)V swap | newarray boolean | swap | baload | pop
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

;! case bastore.null
;! table (I)V aconst_null | swap | iconst_0 | bastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case bastore.bounds
;! table (II)V swap | newarray byte | swap | iconst_0 | bastore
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
;! table (II)V swap | newarray boolean | swap | iconst_0 | bastore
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
