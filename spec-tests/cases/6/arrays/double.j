; daload and dastore.

;! case daload.value
;! table (D)D dstore_0 | iconst_1 | newarray double | dup | iconst_0 | dload_0 | dastore | iconst_0 | daload
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! 0x1.000008p0 => 0x1.000008p0
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case daload.value/index
;! table (I)D istore_0 | iconst_3 | newarray double | dup | iconst_0 | ldc2_w 0x1.999999999999ap-4 | dastore | dup
;! | iconst_1 | ldc2_w -0x1.199999999999ap1 | dastore | dup | iconst_2 | ldc2_w 0x1.e2cc4179bdc28p333 | dastore
;! | iload_0 | daload
;! 0 => 0.1
;! 1 => -2.2
;! 2 => 3.3e100

;! case dastore.value
;! table (ID)DDD dstore_2 | istore_1 | iconst_3 | newarray double | astore_0 | aload_0 | iconst_0
;! | ldc2_w -0x1.999999999999ap-4 | dastore | aload_0 | iconst_1 | ldc2_w -0x1.999999999999ap-4 | dastore | aload_0
;! | iconst_2 | ldc2_w -0x1.999999999999ap-4 | dastore | aload_0 | iload_1 | dload_2 | dastore | aload_0 | iconst_0
;! | daload | aload_0 | iconst_1 | daload | aload_0 | iconst_2 | daload
;! 0 0.0 => 0.0 -0.1 -0.1
;! 0 -2.2 => -2.2 -0.1 -0.1
;! 1 0.0 => -0.1 0.0 -0.1
;! 1 -2.2 => -0.1 -2.2 -0.1
;! 2 0.0 => -0.1 -0.1 0.0
;! 2 -2.2 => -0.1 -0.1 -2.2

;! case dastore.value/large-index daload.value
;! table (I)DD istore_1 | iload_1 | iconst_1 | iadd | newarray double | astore_0 | aload_0 | iload_1
;! | ldc2_w -0x1.999999999999ap-4 | dastore | aload_0 | iload_1 | daload | aload_0 | iconst_0 | daload
;! 128 => -0.1 0.0
;! 256 => -0.1 0.0
;! 32768 => -0.1 0.0
;! 65536 => -0.1 0.0

;! case daload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()DD iconst_1 | newarray double | astore_0 | aload_0 | iconst_0 | daload | aload_0 | iconst_0
;! | ldc2_w -0x1.999999999999ap-4 | dastore | aload_0 | iconst_0 | daload => 0.0 -0.1

;! case daload.null
;! table (I)V aconst_null | swap | daload | pop2
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case daload.bounds
;! table (II)V swap | newarray double | swap | daload | pop2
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

;! case dastore.null
;! table (I)V aconst_null | swap | ldc2_w 0.0 | dastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case dastore.bounds
;! table (II)V swap | newarray double | swap | ldc2_w 0.0 | dastore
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
