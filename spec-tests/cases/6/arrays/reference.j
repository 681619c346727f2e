; aaload and aastore.

;! case aaload.value
;! table (Ljava/lang/Object;)Ljava/lang/Object; astore_0 | iconst_1 | anewarray java/lang/Object | dup | iconst_0
;! | aload_0 | aastore | iconst_0 | aaload
;! null => null
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | astore_0 | iconst_1
;! | anewarray java/lang/Object | dup | iconst_0 | aload_0 | aastore | iconst_0 | aaload | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: => 1

;! case aastore.value/object
;! table (I)Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; istore_1 | iconst_3 | anewarray java/lang/Object
;! | astore_0 | aload_0 | iload_1 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | aastore
;! | aload_0 | iconst_0 | aaload | aload_0 | iconst_1 | aaload | aload_0 | iconst_2 | aaload
;! 0 => object null null
;! 1 => null object null
;! 2 => null null object

;! case aaload.value/index
;! table (I)Ljava/lang/Object; istore_0 | iconst_3 | anewarray java/lang/Object | dup | iconst_0 | ldc "a" | aastore
;! | dup | iconst_1 | ldc "b" | aastore | dup | iconst_2 | ldc "c" | aastore | iload_0 | aaload
;! 0 => "a"
;! 1 => "b"
;! 2 => "c"

;! case aastore.value
;! table (ILjava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; astore_2 | istore_1 | iconst_3
;! | anewarray java/lang/Object | astore_0 | aload_0 | iconst_0 | ldc "a" | aastore | aload_0 | iconst_1 | ldc "a"
;! | aastore | aload_0 | iconst_2 | ldc "a" | aastore | aload_0 | iload_1 | aload_2 | aastore | aload_0 | iconst_0
;! | aaload | aload_0 | iconst_1 | aaload | aload_0 | iconst_2 | aaload
;! 0 null => null "a" "a"
;! 0 "b" => "b" "a" "a"
;! 1 null => "a" null "a"
;! 1 "b" => "a" "b" "a"
;! 2 null => "a" "a" null
;! 2 "b" => "a" "a" "b"

;! case aastore.value/large-index aaload.value
;! table (I)Ljava/lang/Object;Ljava/lang/Object; istore_1 | iload_1 | iconst_1 | iadd | anewarray java/lang/Object
;! | astore_0 | aload_0 | iload_1 | ldc "a" | aastore | aload_0 | iload_1 | aaload | aload_0 | iconst_0 | aaload
;! 128 => "a" null
;! 256 => "a" null
;! 32768 => "a" null
;! 65536 => "a" null

;! case aaload.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()Ljava/lang/Object;Ljava/lang/Object; iconst_1 | anewarray java/lang/Object | astore_0 | aload_0 | iconst_0
;! | aaload | aload_0 | iconst_0 | ldc "a" | aastore | aload_0 | iconst_0 | aaload => null "a"

;! case aaload.null
;! table (I)V aconst_null | swap | aaload | pop
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case aaload.bounds
;! table (II)V swap | anewarray java/lang/Object | swap | aaload | pop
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

;! case aastore.null
;! table (I)V aconst_null | swap | aconst_null | aastore
;! 0 => throws NullPointerException
;! -1 => throws NullPointerException
;! MAX => throws NullPointerException

;! case aastore.bounds
;! table (II)V swap | anewarray java/lang/Object | swap | aconst_null | aastore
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
