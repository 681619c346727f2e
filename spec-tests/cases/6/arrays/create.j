; newarray, anewarray and arraylength.

;! case arraylength.value
;! table (I)I newarray boolean | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray char | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray float | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray double | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray byte | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray short | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray int | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I newarray long | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300
;! table (I)I anewarray java/lang/Object | arraylength
;! 0 => 0
;! 1 => 1
;! 3 => 3
;! 300 => 300

;! case arraylength.null
;! table ()I aconst_null | arraylength => throws NullPointerException
;! table ()V aconst_null | arraylength | pop => throws NullPointerException

;! case newarray.length
;! table (I)I newarray byte | arraylength
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 7 => 7
;! 8 => 8
;! 9 => 9
;! 255 => 255
;! 256 => 256
;! 65536 => 65536
;! table (I)I newarray long | arraylength
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 7 => 7
;! 8 => 8
;! 9 => 9
;! 255 => 255
;! 256 => 256
;! 65536 => 65536

;! case newarray.boolean
;! table (II)I swap | newarray boolean | swap | baload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.boolean/class
;! table ()I iconst_0 | newarray boolean | instanceof [Z => 1

;! case newarray.char
;! table (II)I swap | newarray char | swap | caload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.char/class
;! table ()I iconst_0 | newarray char | instanceof [C => 1

;! case newarray.float
;! table (II)F swap | newarray float | swap | faload
;! 1 0 => 0.0
;! 9 0 => 0.0
;! 9 4 => 0.0
;! 9 8 => 0.0
;! 1025 1024 => 0.0

;! case newarray.float/class
;! table ()I iconst_0 | newarray float | instanceof [F => 1

;! case newarray.double
;! table (II)D swap | newarray double | swap | daload
;! 1 0 => 0.0
;! 9 0 => 0.0
;! 9 4 => 0.0
;! 9 8 => 0.0
;! 1025 1024 => 0.0

;! case newarray.double/class
;! table ()I iconst_0 | newarray double | instanceof [D => 1

;! case newarray.byte
;! table (II)I swap | newarray byte | swap | baload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.byte/class
;! table ()I iconst_0 | newarray byte | instanceof [B => 1

;! case newarray.short
;! table (II)I swap | newarray short | swap | saload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.short/class
;! table ()I iconst_0 | newarray short | instanceof [S => 1

;! case newarray.int
;! table (II)I swap | newarray int | swap | iaload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.int/class
;! table ()I iconst_0 | newarray int | instanceof [I => 1

;! case newarray.long
;! table (II)J swap | newarray long | swap | laload
;! 1 0 => 0
;! 9 0 => 0
;! 9 4 => 0
;! 9 8 => 0
;! 1025 1024 => 0

;! case newarray.long/class
;! table ()I iconst_0 | newarray long | instanceof [J => 1

;! case newarray.fresh
;! table (I)I istore_0 | aconst_null | astore_1 | iconst_2 | istore_3 | Loop: aload_1 | astore_2 | iload_0
;! | newarray int | astore_1 | iinc 3 -1 | iload_3 | ifgt Loop | aload_1 | aload_2 | if_acmpeq Yes | iconst_0 | goto End
;! | Yes: iconst_1 | End:
;! 0 => 0
;! 1 => 0
;! table ()I iconst_0 | istore_0 | sipush 1000 | istore_1 | Loop: iconst_4 | newarray int | dup | iconst_3 | iaload
;! | iload_0 | ior | istore_0 | iconst_3 | iconst_m1 | iastore | iinc 1 -1 | iload_1 | ifgt Loop | iload_0 => 0

;! case newarray.negative
;! table (I)V newarray boolean | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray char | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray float | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray double | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray byte | pop
;! -1 => throws NegativeArraySizeException
;! -2 => throws NegativeArraySizeException
;! -256 => throws NegativeArraySizeException
;! -65536 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray short | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray int | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (I)V newarray long | pop
;! -1 => throws NegativeArraySizeException
;! -2 => throws NegativeArraySizeException
;! -256 => throws NegativeArraySizeException
;! -65536 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException

;! shared
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.interface I
.class p/Hidden
.class Idle
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case anewarray.length
;! table (I)I anewarray A | arraylength
;! 0 => 0
;! 1 => 1
;! 2 => 2
;! 7 => 7
;! 8 => 8
;! 9 => 9
;! 255 => 255
;! 256 => 256
;! 65536 => 65536

;! case anewarray.default
;! table (II)Ljava/lang/Object; swap | anewarray A | swap | aaload
;! 1 0 => null
;! 9 8 => null
;! 1025 1024 => null
;! table (II)Ljava/lang/Object; swap | anewarray [I | swap | aaload
;! 1 0 => null
;! 9 8 => null
;! 1025 1024 => null

;! case anewarray.type
;! table ()I iconst_1 | anewarray A | instanceof [LA; => 1
;! table ()I iconst_1 | anewarray I | instanceof [LI; => 1
;! table ()I iconst_1 | anewarray [I | instanceof [[I => 1
;! table ()I iconst_1 | anewarray [LA; | instanceof [[LA; => 1
;! table ()I iconst_1 | anewarray [[LA; | instanceof [[[LA; => 1

;! case anewarray.type/255-dimensions
;! table ()I iconst_1 | anewarray "\{254:[}I" | instanceof "\{255:[}I" => 1

;! case anewarray.no-initialisation
;! table ()I iconst_2 | anewarray Idle | arraylength => 2

;! case anewarray.negative
;! table (I)V anewarray A | pop
;! -1 => throws NegativeArraySizeException
;! -2 => throws NegativeArraySizeException
;! -256 => throws NegativeArraySizeException
;! -65536 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException

;! case anewarray.resolution
;! table (I)V anewarray Missing | pop
;! 1 => throws NoClassDefFoundError
;! 0 => throws NoClassDefFoundError
;! -1 => throws NoClassDefFoundError
;! table (I)V anewarray [LMissing; | pop
;! 1 => throws NoClassDefFoundError
;! 0 => throws NoClassDefFoundError
;! -1 => throws NoClassDefFoundError
;! table (I)V anewarray p/Hidden | pop
;! 1 => throws IllegalAccessError
;! 0 => throws IllegalAccessError
;! -1 => throws IllegalAccessError
