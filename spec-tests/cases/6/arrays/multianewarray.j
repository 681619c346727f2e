; multianewarray.

;! shared
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class p/Hidden
.class Idle
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case multianewarray.lengths
;! table (I)I multianewarray [I 1 | arraylength
;! 0 => 0
;! 3 => 3
;! table (III)III multianewarray [[J 2 | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload
;! | arraylength
;! 9 1 1 => 9 1 1
;! 9 2 3 => 9 2 3
;! 9 3 2 => 9 3 2
;! 9 300 1 => 9 300 1
;! 9 1 300 => 9 1 300
;! table (III)III multianewarray [[[LA; 3 | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload
;! | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload | arraylength
;! 1 1 1 => 1 1 1
;! 2 3 4 => 2 3 4
;! 4 3 2 => 4 3 2
;! table (IIIII)IIIII multianewarray [[[[[B 5 | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload
;! | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload | dup | arraylength | swap | dup
;! | arraylength | iconst_1 | isub | aaload | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload
;! | arraylength
;! 1 2 3 4 5 => 1 2 3 4 5

;! case multianewarray.default
;! table ()I iconst_2 | iconst_3 | multianewarray [[Z 2 | iconst_1 | aaload | iconst_2 | baload => 0
;! table ()I iconst_2 | iconst_3 | multianewarray [[C 2 | iconst_1 | aaload | iconst_2 | caload => 0
;! table ()F iconst_2 | iconst_3 | multianewarray [[F 2 | iconst_1 | aaload | iconst_2 | faload => 0.0
;! table ()D iconst_2 | iconst_3 | multianewarray [[D 2 | iconst_1 | aaload | iconst_2 | daload => 0.0
;! table ()I iconst_2 | iconst_3 | multianewarray [[B 2 | iconst_1 | aaload | iconst_2 | baload => 0
;! table ()I iconst_2 | iconst_3 | multianewarray [[S 2 | iconst_1 | aaload | iconst_2 | saload => 0
;! table ()I iconst_2 | iconst_3 | multianewarray [[I 2 | iconst_1 | aaload | iconst_2 | iaload => 0
;! table ()J iconst_2 | iconst_3 | multianewarray [[J 2 | iconst_1 | aaload | iconst_2 | laload => 0
;! table ()Ljava/lang/Object; iconst_2 | iconst_3 | multianewarray [[Ljava/lang/Object; 2 | iconst_1 | aaload | iconst_2
;! | aaload => null

;! case multianewarray.distinct
;! table (I)I iconst_2 | swap | multianewarray [[I 2 | dup | iconst_0 | aaload | swap | iconst_1 | aaload
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! 0 => 0
;! 1 => 0
;! table ()I iconst_2 | iconst_2 | iconst_2 | multianewarray [[[I 3 | dup | iconst_0 | aaload | iconst_1 | aaload
;! | iconst_1 | iconst_5 | iastore | iconst_1 | aaload | iconst_1 | aaload | iconst_1 | iaload => 0

;! case multianewarray.type
;! table ()III iconst_1 | iconst_1 | iconst_1 | multianewarray [[[I 3 | dup | instanceof [[[I | swap | iconst_0 | aaload
;! | dup | instanceof [[I | swap | iconst_0 | aaload | instanceof [I => 1 1 1
;! table ()III iconst_1 | iconst_1 | iconst_1 | multianewarray [[[Z 3 | dup | instanceof [[[Z | swap | iconst_0 | aaload
;! | dup | instanceof [[Z | swap | iconst_0 | aaload | instanceof [Z => 1 1 1
;! table ()III iconst_1 | iconst_1 | iconst_1 | multianewarray [[[LA; 3 | dup | instanceof [[[LA; | swap | iconst_0
;! | aaload | dup | instanceof [[LA; | swap | iconst_0 | aaload | instanceof [LA; => 1 1 1

;! case multianewarray.partial
;! table ()Ljava/lang/Object; iconst_2 | multianewarray [[I 1 | iconst_1 | aaload => null
;! table ()ILjava/lang/Object; iconst_2 | iconst_3 | multianewarray [[[[D 2 | iconst_1 | aaload | dup | instanceof [[[D
;! | swap | iconst_2 | aaload => 1 null

;! case multianewarray.zero
;! table (III)I multianewarray [[[I 3 | arraylength
;! 0 0 0 => 0
;! 0 5 5 => 0
;! 0 1000000 1000000 => 0
;! table (III)II multianewarray [[[I 3 | dup | arraylength | swap | dup | arraylength | iconst_1 | isub | aaload
;! | arraylength
;! 2 0 0 => 2 0
;! 2 0 1000000 => 2 0

;! case multianewarray.dimensions
;! call T.make128()I => 7
;! call T.make255()I => 7
.class T
.method static make128()I
    .bytes iconst_1 * 127
    bipush 7
    multianewarray "\{128:[}I" 128
    .repeat 127
    iconst_0
    aaload
    .end repeat
    arraylength
    ireturn
.end method
.method static make255()I
    .bytes iconst_1 * 254
    bipush 7
    multianewarray "\{255:[}I" 255
    .repeat 254
    iconst_0
    aaload
    .end repeat
    arraylength
    ireturn
.end method

;! case multianewarray.no-initialisation
;! table ()I iconst_2 | iconst_2 | multianewarray [[LIdle; 2 | arraylength => 2

;! case multianewarray.negative
;! table (I)V multianewarray [I 1 | pop
;! -1 => throws NegativeArraySizeException
;! MIN => throws NegativeArraySizeException
;! table (III)V multianewarray [[[I 3 | pop
;! -1 1 1 => throws NegativeArraySizeException
;! 1 -1 1 => throws NegativeArraySizeException
;! 1 1 -1 => throws NegativeArraySizeException
;! -1 -1 1 => throws NegativeArraySizeException
;! 2 2 MIN => throws NegativeArraySizeException

;! case multianewarray.negative-after-zero
;! table (III)V multianewarray [[[I 3 | pop
;! 0 -1 1 => throws NegativeArraySizeException
;! 0 1 -1 => throws NegativeArraySizeException
;! 1 0 -1 => throws NegativeArraySizeException
;! 0 0 MIN => throws NegativeArraySizeException

;! case multianewarray.resolution
;! table (II)V multianewarray [[LMissing; 2 | pop
;! 1 1 => throws NoClassDefFoundError
;! 0 0 => throws NoClassDefFoundError
;! -1 1 => throws NoClassDefFoundError

;! case multianewarray.access
;! table (II)V multianewarray [[Lp/Hidden; 2 | pop
;! 1 1 => throws IllegalAccessError
;! -1 1 => throws IllegalAccessError
