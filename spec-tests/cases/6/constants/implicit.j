; Constants that the opcode or its operand bytes hold.

;! case nop.nothing
;! table (IJ)IJ nop
;! 1 -2 => 1 -2
;! table (II)II istore_0 | nop | nop | iload_0
;! 1 2 => 1 2

;! case aconst_null.value
;! table ()Ljava/lang/Object; aconst_null => null
;! table (I)I aconst_null | pop
;! 7 => 7

;! case iconst_m1.value
;! table ()I iconst_m1 => -1
;! table (I)I iconst_m1 | iadd
;! 1000 => 999

;! case iconst_0.value
;! table ()I iconst_0 => 0
;! table (I)I iconst_0 | iadd
;! 1000 => 1000

;! case iconst_1.value
;! table ()I iconst_1 => 1
;! table (I)I iconst_1 | iadd
;! 1000 => 1001

;! case iconst_2.value
;! table ()I iconst_2 => 2
;! table (I)I iconst_2 | iadd
;! 1000 => 1002

;! case iconst_3.value
;! table ()I iconst_3 => 3
;! table (I)I iconst_3 | iadd
;! 1000 => 1003

;! case iconst_4.value
;! table ()I iconst_4 => 4
;! table (I)I iconst_4 | iadd
;! 1000 => 1004

;! case iconst_5.value
;! table ()I iconst_5 => 5
;! table (I)I iconst_5 | iadd
;! 1000 => 1005

;! case lconst_0.value
;! table ()J lconst_0 => 0
;! table (J)J lconst_0 | ladd
;! 1000 => 1000
;! 0x100000000 => 0x100000000

;! case lconst_1.value
;! table ()J lconst_1 => 1
;! table (J)J lconst_1 | ladd
;! 1000 => 1001
;! 0x100000000 => 0x100000001

;! case fconst_0.value
;! table ()F fconst_0 => 0.0
;! table (F)F fconst_0 | fadd
;! 1000.0 => 1000.0
;! -0.0 => 0.0

;! case fconst_1.value
;! table ()F fconst_1 => 1.0
;! table (F)F fconst_1 | fadd
;! 1000.0 => 1001.0
;! -0.0 => 1.0

;! case fconst_2.value
;! table ()F fconst_2 => 2.0
;! table (F)F fconst_2 | fadd
;! 1000.0 => 1002.0
;! -0.0 => 2.0

;! case dconst_0.value
;! table ()D dconst_0 => 0.0
;! table (D)D dconst_0 | dadd
;! 1000.0 => 1000.0
;! -0.0 => 0.0

;! case dconst_1.value
;! table ()D dconst_1 => 1.0
;! table (D)D dconst_1 | dadd
;! 1000.0 => 1001.0
;! -0.0 => 1.0

;! case bipush.value
;! table ()I bipush 0 => 0
;! table ()I bipush 1 => 1
;! table ()I bipush 6 => 6
;! table ()I bipush 64 => 64
;! table ()I bipush 127 => 127

;! case bipush.sign
;! table ()I bipush -1 => -1
;! table ()I bipush -2 => -2
;! table ()I bipush -127 => -127
;! table ()I bipush -128 => -128

;! case sipush.value
;! table ()I sipush 0 => 0
;! table ()I sipush 1 => 1
;! table ()I sipush 127 => 127
;! table ()I sipush 128 => 128
;! table ()I sipush 255 => 255
;! table ()I sipush 256 => 256
;! table ()I sipush 4660 => 4660
;! table ()I sipush 32640 => 32640
;! table ()I sipush 32767 => 32767

;! case sipush.sign
;! table ()I sipush -1 => -1
;! table ()I sipush -128 => -128
;! table ()I sipush -129 => -129
;! table ()I sipush -256 => -256
;! table ()I sipush -257 => -257
;! table ()I sipush -32767 => -32767
;! table ()I sipush -32768 => -32768
