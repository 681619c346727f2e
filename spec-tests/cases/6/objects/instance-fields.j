; getfield and putfield on fields of each type.

;! shared
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field booleanField Z
.field byteField B
.field charField C
.field shortField S
.field intField I
.field longField J
.field floatField F
.field doubleField D
.field referenceField Ljava/lang/Object;
.class Volatile
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field volatile booleanField Z
.field volatile byteField B
.field volatile charField C
.field volatile shortField S
.field volatile intField I
.field volatile longField J
.field volatile floatField F
.field volatile doubleField D
.field volatile referenceField Ljava/lang/Object;

;! case getfield.value/int putfield.value
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/intField I
;! | getfield A/intField I
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 0x12345678 => 0x12345678
;! MIN => MIN
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769

;! case getfield.value/long putfield.value
;! table (J)J lstore_1 | new A | dup | invokespecial A/<init>()V | dup | lload_1 | putfield A/longField J
;! | getfield A/longField J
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

;! case getfield.value/float putfield.value
;! table (F)F fstore_1 | new A | dup | invokespecial A/<init>()V | dup | fload_1 | putfield A/floatField F
;! | getfield A/floatField F
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case getfield.value/double putfield.value
;! table (D)D dstore_1 | new A | dup | invokespecial A/<init>()V | dup | dload_1 | putfield A/doubleField D
;! | getfield A/doubleField D
;! 0.0 => 0.0
;! -0.0 => -0.0
;! 1.5 => 1.5
;! -0.1 => -0.1
;! 0x1.000008p0 => 0x1.000008p0
;! MIN => MIN
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN

;! case getfield.value/reference putfield.value
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | astore_1 | new A | dup
;! | invokespecial A/<init>()V | dup | aload_1 | putfield A/referenceField Ljava/lang/Object;
;! | getfield A/referenceField Ljava/lang/Object; | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table (Ljava/lang/Object;)Ljava/lang/Object; astore_1 | new A | dup | invokespecial A/<init>()V | dup | aload_1
;! | putfield A/referenceField Ljava/lang/Object; | getfield A/referenceField Ljava/lang/Object;
;! null => null

;! case getfield.extend
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/byteField B
;! | getfield A/byteField B
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 127 => 127
;! -128 => -128
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/shortField S
;! | getfield A/shortField S
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! -32768 => -32768
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/charField C
;! | getfield A/charField C
;! 0 => 0
;! 1 => 1
;! 127 => 127
;! 128 => 128
;! 255 => 255
;! 256 => 256
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/booleanField Z
;! | getfield A/booleanField Z
;! 0 => 0
;! 1 => 1

;! case putfield.byte
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/byteField B
;! | getfield A/byteField B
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

;! case putfield.char
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/charField C
;! | getfield A/charField C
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

;! case putfield.short
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/shortField S
;! | getfield A/shortField S
;! 32768 => -32768
;! 65535 => -1
;! 65536 => 0
;! -32769 => 32767
;! 0x12345678 => 22136
;! 0x12348081 => -32639
;! MIN => 0
;! MAX => -1

;! case putfield.boolean
;! table (I)I istore_1 | new A | dup | invokespecial A/<init>()V | dup | iload_1 | putfield A/booleanField Z
;! | getfield A/booleanField Z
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

;! case getfield.value/volatile putfield.value
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/booleanField Z | getfield Volatile/booleanField Z
;! 0 => 0
;! 1 => 1
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/byteField B | getfield Volatile/byteField B
;! -1 => -1
;! 127 => 127
;! -128 => -128
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/charField C | getfield Volatile/charField C
;! 32767 => 32767
;! 32768 => 32768
;! 65535 => 65535
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/shortField S | getfield Volatile/shortField S
;! 256 => 256
;! 32767 => 32767
;! -32768 => -32768
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/intField I | getfield Volatile/intField I
;! MAX => MAX
;! 65536 => 65536
;! -32769 => -32769
;! table (J)J lstore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | lload_1
;! | putfield Volatile/longField J | getfield Volatile/longField J
;! 0x7fffffff80000000 => 0x7fffffff80000000
;! MIN => MIN
;! MAX => MAX
;! table (F)F fstore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | fload_1
;! | putfield Volatile/floatField F | getfield Volatile/floatField F
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
;! table (D)D dstore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | dload_1
;! | putfield Volatile/doubleField D | getfield Volatile/doubleField D
;! MAX => MAX
;! -Infinity => -Infinity
;! NaN => NaN
;! table (Ljava/lang/Object;)Ljava/lang/Object; astore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup
;! | aload_1 | putfield Volatile/referenceField Ljava/lang/Object; | getfield Volatile/referenceField Ljava/lang/Object;
;! null => null

;! case putfield.byte/volatile putfield.char putfield.short putfield.boolean
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/byteField B | getfield Volatile/byteField B
;! 2 => 2
;! 0x12348081 => -127
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/charField C | getfield Volatile/charField C
;! 2 => 2
;! 0x12348081 => 32897
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/shortField S | getfield Volatile/shortField S
;! 2 => 2
;! 0x12348081 => -32639
;! table (I)I istore_1 | new Volatile | dup | invokespecial Volatile/<init>()V | dup | iload_1
;! | putfield Volatile/booleanField Z | getfield Volatile/booleanField Z
;! 2 => 0
;! 0x12348081 => 1

;! case putfield.value/neighbours
; Each table sets every field, clears one, and reads them all.
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/booleanField Z | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 0 -1 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/byteField B | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 0 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/charField C | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 0 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/shortField S | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 0 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/intField I | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 0 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | lconst_0 | putfield L/longField J | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 0 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | ldc 0.0 | putfield L/floatField F | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 -1 0.0 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | ldc2_w 0.0 | putfield L/doubleField D | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 -1 -1.5 0.0
.class L
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field byteField B
.field longField J
.field booleanField Z
.field doubleField D
.field charField C
.field intField I
.field shortField S
.field floatField F

;! case putfield.value/inherited-neighbours
; A JVM may pack the fields of a subclass into the gaps that its superclasses leave.
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/booleanField Z | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 0 -1 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/byteField B | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 0 65535 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/charField C | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 0 -1 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/shortField S | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 0 -1 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | iconst_0 | putfield L/intField I | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 0 -1 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | lconst_0 | putfield L/longField J | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 0 -1.5 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | ldc 0.0 | putfield L/floatField F | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 -1 0.0 -0.1
;! table ()IIIIIJFD new L | dup | invokespecial L/<init>()V | astore_0 | aload_0 | iconst_1 | putfield L/booleanField Z
;! | aload_0 | iconst_m1 | putfield L/byteField B | aload_0 | ldc 65535 | putfield L/charField C | aload_0 | iconst_m1
;! | putfield L/shortField S | aload_0 | iconst_m1 | putfield L/intField I | aload_0 | ldc2_w -1
;! | putfield L/longField J | aload_0 | ldc -1.5 | putfield L/floatField F | aload_0 | ldc2_w -0x1.999999999999ap-4
;! | putfield L/doubleField D | aload_0 | ldc2_w 0.0 | putfield L/doubleField D | aload_0 | getfield L/booleanField Z
;! | aload_0 | getfield L/byteField B | aload_0 | getfield L/charField C | aload_0 | getfield L/shortField S | aload_0
;! | getfield L/intField I | aload_0 | getfield L/longField J | aload_0 | getfield L/floatField F | aload_0
;! | getfield L/doubleField D => 1 -1 65535 -1 -1 -1 -1.5 0.0
.class Top
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field byteField B
.field longField J
.class Middle
.super Top
.method <init>()V
    aload_0
    invokespecial Top/<init>()V
    return
.end method
.field booleanField Z
.field doubleField D
.field charField C
.class L
.super Middle
.method <init>()V
    aload_0
    invokespecial Middle/<init>()V
    return
.end method
.field intField I
.field shortField S
.field floatField F

;! case getfield.value/then-overwritten
; The value is taken when the instruction runs, not when it is used.
;! table ()II new A | dup | invokespecial A/<init>()V | astore_0 | aload_0 | bipush 11 | putfield A/intField I | aload_0
;! | getfield A/intField I | aload_0 | bipush -22 | putfield A/intField I | aload_0 | getfield A/intField I => 11 -22
;! table ()JJ new A | dup | invokespecial A/<init>()V | astore_0 | aload_0 | ldc2_w 0x180000001 | putfield A/longField J
;! | aload_0 | getfield A/longField J | aload_0 | ldc2_w 0xfffffffd7ffffffe | putfield A/longField J | aload_0
;! | getfield A/longField J => 0x180000001 0xfffffffd7ffffffe

;! case putfield.value/many-fields getfield.value
;! table ()JJJJJJJJ new Big | dup | invokespecial Big/<init>()V | astore_0 | aload_0 | ldc2_w -1 | putfield Big/f0 J
;! | aload_0 | ldc2_w -32 | putfield Big/f31 J | aload_0 | ldc2_w -33 | putfield Big/f32 J | aload_0 | ldc2_w -4096
;! | putfield Big/f4095 J | aload_0 | ldc2_w -4097 | putfield Big/f4096 J | aload_0 | ldc2_w -8192
;! | putfield Big/f8191 J | aload_0 | ldc2_w -8193 | putfield Big/f8192 J | aload_0 | ldc2_w -9000
;! | putfield Big/f8999 J | aload_0 | getfield Big/f0 J | aload_0 | getfield Big/f31 J | aload_0 | getfield Big/f32 J
;! | aload_0 | getfield Big/f4095 J | aload_0 | getfield Big/f4096 J | aload_0 | getfield Big/f8191 J | aload_0
;! | getfield Big/f8192 J | aload_0 | getfield Big/f8999 J => -1 -32 -33 -4096 -4097 -8192 -8193 -9000
.class Big
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.repeat 9000
.field f\i J
.end repeat

;! case getfield.identity
;! table ()III new Sub | dup | invokespecial Sub/<init>()V | astore_0 | aload_0 | iconst_1 | putfield Base/x I | aload_0
;! | iconst_2 | putfield Sub/x I | aload_0 | iconst_3 | putfield Sub/x S | aload_0 | getfield Base/x I | aload_0
;! | getfield Sub/x I | aload_0 | getfield Sub/x S => 1 2 3
;! table ()I new Sub | dup | invokespecial Sub/<init>()V | astore_0 | aload_0 | iconst_4 | putfield Sub/inherited I
;! | aload_0 | getfield Base/inherited I => 4
.class Base
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x I
.field inherited I
.class Sub
.super Base
.method <init>()V
    aload_0
    invokespecial Base/<init>()V
    return
.end method
.field x I
.field x S

;! case putfield.per-object
;! table ()II new A | dup | invokespecial A/<init>()V | astore_0 | new A | dup | invokespecial A/<init>()V | astore_1
;! | aload_0 | iconst_1 | putfield A/intField I | aload_1 | iconst_2 | putfield A/intField I | aload_0
;! | getfield A/intField I | aload_1 | getfield A/intField I => 1 2

;! case putfield.before-super
;! call T.run()I => logs 7 returns 7
.class T
.method static run()I
    new Sub
    dup
    invokespecial Sub/<init>()V
    getfield Sub/x I
    ireturn
.end method
.class Base
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    invokevirtual Base/peek()V
    return
.end method
.method peek()V
    return
.end method
.class Sub
.super Base
.field final x I
.method <init>()V
    aload_0
    bipush 7
    putfield Sub/x I
    aload_0
    invokespecial Base/<init>()V
    return
.end method
.method peek()V
    aload_0
    getfield Sub/x I
    invokestatic Conform/log(I)V
    return
.end method

;! case getfield.null
;! table ()V aconst_null | getfield A/booleanField Z | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/byteField B | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/charField C | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/shortField S | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/intField I | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/longField J | pop2 => throws NullPointerException
;! table ()V aconst_null | getfield A/floatField F | pop => throws NullPointerException
;! table ()V aconst_null | getfield A/doubleField D | pop2 => throws NullPointerException
;! table ()V aconst_null | getfield A/referenceField Ljava/lang/Object; | pop => throws NullPointerException

;! case getfield.null/after-success
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/get(LA;)I => 0
;! call T.get(LA;)I null => throws NullPointerException
.class T
.method static get(LA;)I
    aload_0
    getfield A/intField I
    ireturn
.end method

;! case getfield.null/far-field
; Too far from address zero for a guard page to catch.
;! table ()V aconst_null | getfield Big/f8999 J | pop2 => throws NullPointerException
;! table ()V aconst_null | lconst_1 | putfield Big/f8999 J => throws NullPointerException
.class Big
.repeat 9000
.field f\i J
.end repeat

;! case putfield.null
;! table ()V aconst_null | iconst_0 | putfield A/booleanField Z => throws NullPointerException
;! table ()V aconst_null | iconst_0 | putfield A/byteField B => throws NullPointerException
;! table ()V aconst_null | iconst_0 | putfield A/charField C => throws NullPointerException
;! table ()V aconst_null | iconst_0 | putfield A/shortField S => throws NullPointerException
;! table ()V aconst_null | iconst_0 | putfield A/intField I => throws NullPointerException
;! table ()V aconst_null | lconst_0 | putfield A/longField J => throws NullPointerException
;! table ()V aconst_null | ldc 0.0 | putfield A/floatField F => throws NullPointerException
;! table ()V aconst_null | ldc2_w 0.0 | putfield A/doubleField D => throws NullPointerException
;! table ()V aconst_null | aconst_null | putfield A/referenceField Ljava/lang/Object; => throws NullPointerException

;! case putfield.null/after-success
;! table ()V new A | dup | invokespecial A/<init>()V | invokestatic T/put(LA;)V => ok
;! call T.put(LA;)V null => throws NullPointerException
.class T
.method static put(LA;)V
    aload_0
    iconst_1
    putfield A/intField I
    return
.end method
