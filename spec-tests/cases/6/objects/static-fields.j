; getstatic and putstatic on fields of each type.

;! shared
.class A
.field static booleanField Z
.field static byteField B
.field static charField C
.field static shortField S
.field static intField I
.field static longField J
.field static floatField F
.field static doubleField D
.field static referenceField Ljava/lang/Object;
.class Volatile
.field static volatile booleanField Z
.field static volatile byteField B
.field static volatile charField C
.field static volatile shortField S
.field static volatile intField I
.field static volatile longField J
.field static volatile floatField F
.field static volatile doubleField D
.field static volatile referenceField Ljava/lang/Object;

;! case getstatic.value/int putstatic.value
;! table (I)I putstatic A/intField I | getstatic A/intField I
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x12345678 => 0x12345678
;! MIN => MIN
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769

;! case getstatic.value/long putstatic.value
;! table (J)J putstatic A/longField J | getstatic A/longField J
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x80000000 => 0x80000000
;! 0xffffffff => 0xffffffff
;! 0x100000000 => 0x100000000
;! 0xffffffff80000000 => 0xffffffff80000000
;! 0x123456789abcdef0 => 0x123456789abcdef0
;! 0x7fffffff80000000 => 0x7fffffff80000000
;! MIN => MIN
;! MAX => MAX

;! case getstatic.value/float putstatic.value
;! table (F)F putstatic A/floatField F | getstatic A/floatField F
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case getstatic.value/double putstatic.value
;! table (D)D putstatic A/doubleField D | getstatic A/doubleField D
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! 0x1.000008p0 => 0x1.000008p0
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case getstatic.value/reference putstatic.value
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup
;! | putstatic A/referenceField Ljava/lang/Object; | getstatic A/referenceField Ljava/lang/Object; | if_acmpeq Yes
;! | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table (Ljava/lang/Object;)Ljava/lang/Object; putstatic A/referenceField Ljava/lang/Object;
;! | getstatic A/referenceField Ljava/lang/Object;
;! null => null

;! case getstatic.extend
;! table (I)I putstatic A/byteField B | getstatic A/byteField B
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 127 => 127
;! -128 => -128
;! table (I)I putstatic A/shortField S | getstatic A/shortField S
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! -32768 => -32768
;! table (I)I putstatic A/charField C | getstatic A/charField C
;! 0 => 0
;! 1 => 1
;! 127 => 127
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535
;! table (I)I putstatic A/booleanField Z | getstatic A/booleanField Z
;! 0 => 0
;! 1 => 1

;! case putstatic.byte
;! table (I)I putstatic A/byteField B | getstatic A/byteField B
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

;! case putstatic.char
;! table (I)I putstatic A/charField C | getstatic A/charField C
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

;! case putstatic.short
;! table (I)I putstatic A/shortField S | getstatic A/shortField S
;! 32768 => -32768
;! 65535 => -1
;! 65536 => 0
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => -32639
;! MIN => 0
;! MAX => -1

;! case putstatic.boolean
;! table (I)I putstatic A/booleanField Z | getstatic A/booleanField Z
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

;! case getstatic.value/volatile putstatic.value
;! table (I)I putstatic Volatile/booleanField Z | getstatic Volatile/booleanField Z
;! 0 => 0
;! 1 => 1
;! table (I)I putstatic Volatile/byteField B | getstatic Volatile/byteField B
;! -1 => -1
;! 127 => 127
;! -128 => -128
;! table (I)I putstatic Volatile/charField C | getstatic Volatile/charField C
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535
;! table (I)I putstatic Volatile/shortField S | getstatic Volatile/shortField S
;! 256 => 256
;! 32767 => 32767
;! -32768 => -32768
;! table (I)I putstatic Volatile/intField I | getstatic Volatile/intField I
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769
;! table (J)J putstatic Volatile/longField J | getstatic Volatile/longField J
;! 0x7fffffff80000000 => 0x7fffffff80000000
;! MIN => MIN
;! MAX => MAX
;! table (F)F putstatic Volatile/floatField F | getstatic Volatile/floatField F
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
;! table (D)D putstatic Volatile/doubleField D | getstatic Volatile/doubleField D
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
;! table (Ljava/lang/Object;)Ljava/lang/Object; putstatic Volatile/referenceField Ljava/lang/Object;
;! | getstatic Volatile/referenceField Ljava/lang/Object;
;! null => null

;! case putstatic.byte/volatile putstatic.char putstatic.short putstatic.boolean
;! table (I)I putstatic Volatile/byteField B | getstatic Volatile/byteField B
;! 2 => 2
;! 0x12348081 => -127
;! table (I)I putstatic Volatile/charField C | getstatic Volatile/charField C
;! 2 => 2
;! 0x12348081 => 32897
;! table (I)I putstatic Volatile/shortField S | getstatic Volatile/shortField S
;! 2 => 2
;! 0x12348081 => -32639
;! table (I)I putstatic Volatile/booleanField Z | getstatic Volatile/booleanField Z
;! 2 => 0
;! 0x12348081 => 1

;! case putstatic.value/neighbours
; Each table sets every field, clears one, and reads them all.
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | iconst_0 | putstatic L/booleanField Z | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 0 -1 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | iconst_0 | putstatic L/byteField B | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 0 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | iconst_0 | putstatic L/charField C | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 0 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | iconst_0 | putstatic L/shortField S | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 65535 0 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | iconst_0 | putstatic L/intField I | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 65535 -1 0 -1 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | lconst_0 | putstatic L/longField J | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 65535 -1 -1 0 -1.5 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | ldc 0.0 | putstatic L/floatField F | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 65535 -1 -1 -1 0.0 -0.1
;! table ()IIIIIJFD iconst_1 | putstatic L/booleanField Z | iconst_m1 | putstatic L/byteField B | ldc 65535
;! | putstatic L/charField C | iconst_m1 | putstatic L/shortField S | iconst_m1 | putstatic L/intField I | ldc2_w -1
;! | putstatic L/longField J | ldc -1.5 | putstatic L/floatField F | ldc2_w -0x1.999999999999ap-4
;! | putstatic L/doubleField D | ldc2_w 0.0 | putstatic L/doubleField D | getstatic L/booleanField Z
;! | getstatic L/byteField B | getstatic L/charField C | getstatic L/shortField S | getstatic L/intField I
;! | getstatic L/longField J | getstatic L/floatField F | getstatic L/doubleField D => 1 -1 65535 -1 -1 -1 -1.5 0.0
.class L
.field static byteField B
.field static longField J
.field static booleanField Z
.field static doubleField D
.field static charField C
.field static intField I
.field static shortField S
.field static floatField F

;! case getstatic.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II bipush 11 | putstatic A/intField I | getstatic A/intField I | bipush -22 | putstatic A/intField I
;! | getstatic A/intField I => 11 -22
;! table ()JJ ldc2_w 0x180000001 | putstatic A/longField J | getstatic A/longField J | ldc2_w 0xfffffffd7ffffffe
;! | putstatic A/longField J | getstatic A/longField J => 0x180000001 0xfffffffd7ffffffe

;! case putstatic.value/many-fields getstatic.value
;! table ()JJJJJJJJ ldc2_w -1 | putstatic Big/f0 J | ldc2_w -32 | putstatic Big/f31 J | ldc2_w -33 | putstatic Big/f32 J
;! | ldc2_w -4096 | putstatic Big/f4095 J | ldc2_w -4097 | putstatic Big/f4096 J | ldc2_w -8192 | putstatic Big/f8191 J
;! | ldc2_w -8193 | putstatic Big/f8192 J | ldc2_w -9000 | putstatic Big/f8999 J | getstatic Big/f0 J
;! | getstatic Big/f31 J | getstatic Big/f32 J | getstatic Big/f4095 J | getstatic Big/f4096 J | getstatic Big/f8191 J
;! | getstatic Big/f8192 J | getstatic Big/f8999 J => -1 -32 -33 -4096 -4097 -8192 -8193 -9000
.class Big
.repeat 9000
.field static f\i J
.end repeat

;! case getstatic.identity
;! table ()III iconst_1 | putstatic Base/x I | iconst_2 | putstatic Sub/x I | iconst_3 | putstatic Sub/x S
;! | getstatic Base/x I | getstatic Sub/x I | getstatic Sub/x S => 1 2 3
;! table ()I iconst_4 | putstatic Sub/inherited I | getstatic Base/inherited I => 4
.class Base
.field static x I
.field static inherited I
.class Sub
.super Base
.field static x I
.field static x S

;! case getstatic.default
;! table ()IIIIIJFDLjava/lang/Object; getstatic A/booleanField Z | getstatic A/byteField B | getstatic A/charField C
;! | getstatic A/shortField S | getstatic A/intField I | getstatic A/longField J | getstatic A/floatField F
;! | getstatic A/doubleField D | getstatic A/referenceField Ljava/lang/Object; => 0 0 0 0 0 0 0.0 0.0 null

;! case getstatic.interface
;! table ()JJ getstatic I/x J | getstatic B/x J => -5 -5
.interface I
.field public static final x J
.method static <clinit>()V
    ldc2_w -5
    putstatic I/x J
    return
.end method
.class B
.implements I
