; faload and fastore.

;! case faload.value
;! table (F)F fstore_0 | iconst_1 | newarray float | dup | iconst_0 | fload_0 | fastore | iconst_0 | faload
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case faload.value/index
;! table (I)F istore_0 | iconst_3 | newarray float | dup | iconst_0 | ldc 1.5 | fastore | dup | iconst_1 | ldc -2.25
;! | fastore | dup | iconst_2 | ldc 0x1.333334p-2 | fastore | iload_0 | faload
;! 0 => 1.5
;! 1 => -2.25
;! 2 => 0.3

;! case fastore.value
;! table (IF)FFF fstore_2 | istore_1 | iconst_3 | newarray float | astore_0 | aload_0 | iconst_0 | ldc -1.5 | fastore
;! | aload_0 | iconst_1 | ldc -1.5 | fastore | aload_0 | iconst_2 | ldc -1.5 | fastore | aload_0 | iload_1 | fload_2
;! | fastore | aload_0 | iconst_0 | faload | aload_0 | iconst_1 | faload | aload_0 | iconst_2 | faload
;! 0 0.0 => 0.0 -1.5 -1.5
;! 0 -2.25 => -2.25 -1.5 -1.5
;! 1 0.0 => -1.5 0.0 -1.5
;! 1 -2.25 => -1.5 -2.25 -1.5
;! 2 0.0 => -1.5 -1.5 0.0
;! 2 -2.25 => -1.5 -1.5 -2.25

;! case fastore.value/large-index faload.value
;! table (I)FF istore_1 | iload_1 | iconst_1 | iadd | newarray float | astore_0 | aload_0 | iload_1 | ldc -1.5 | fastore
;! | aload_0 | iload_1 | faload | aload_0 | iconst_0 | faload
;! 128 => -1.5 0.0
;! 256 => -1.5 0.0
;! 32768 => -1.5 0.0
;! 65536 => -1.5 0.0

;! case faload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()FF iconst_1 | newarray float | astore_0 | aload_0 | iconst_0 | faload | aload_0 | iconst_0 | ldc -1.5
;! | fastore | aload_0 | iconst_0 | faload => 0.0 -1.5

;! case faload.null
;! table (I)V aconst_null | swap | faload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case faload.bounds
;! table (II)V swap | newarray float | swap | faload | pop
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

;! case fastore.null
;! table (I)V aconst_null | swap | ldc 0.0 | fastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case fastore.bounds
;! table (II)V swap | newarray float | swap | ldc 0.0 | fastore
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
