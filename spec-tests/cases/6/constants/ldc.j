; ldc, ldc_w and ldc2_w, with each kind of loadable constant.

;! case ldc.int
;! table ()I ldc 0 => 0
;! table ()I ldc 1 => 1
;! table ()I ldc -1 => -1
;! table ()I ldc 305419896 => 0x12345678
;! table ()I ldc -2147483648 => MIN
;! table ()I ldc 2147483647 => MAX
;! table ()I ldc 65536 => 65536
;! table ()I ldc -32769 => -32769
;! table ()I ldc 128 => 128
;! table ()I ldc 32768 => 32768
;! table ()I ldc 8388608 => 0x800000

;! case ldc.float
;! table ()F ldc 0.0 => 0.0
;! table ()F ldc -0.0 => -0.0
;! table ()F ldc 1.5 => 1.5
;! table ()F ldc -0x1.99999ap-4 => -0.1
;! table ()F ldc 0x1p-149 => MIN
;! table ()F ldc 0x1.fffffep127 => MAX
;! table ()F ldc -Infinity => -Infinity
;! table ()F ldc NaN => NaN
; These do not lean on a second constant to check the first.
;! table ()I ldc 1.5 | fconst_2 | fmul | f2i => 3
;! table ()I ldc -16777215.0 | f2i => -16777215

;! case ldc.string
;! table ()Ljava/lang/String; ldc "text" => "text"
;! table ()Ljava/lang/String; ldc "" => ""
;! table ()I ldc "text" | instanceof java/lang/String => 1
;! table ()I ldc "same" | ldc "same" | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I ldc "one" | ldc "two" | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0

;! case ldc.string/characters
;! table (I)I ldc "\u0041\u0000\u007f\u0080\u07ff\u0800\uffff\ud83d\ude00" | swap
;! | invokevirtual java/lang/String/charAt(I)C
;! 0 => 65
;! 1 => 0
;! 2 => 127
;! 3 => 128
;! 4 => 2047
;! 5 => 2048
;! 6 => 65535
;! 7 => 55357
;! 8 => 56832
;! table ()I ldc "\u0041\u0000\u007f\u0080\u07ff\u0800\uffff\ud83d\ude00"
;! | invokevirtual java/lang/String/length()I => 9

;! case ldc.string/lone-surrogate
;! table ()I ldc "\ud800" | iconst_0 | invokevirtual java/lang/String/charAt(I)C => 55296

;! case ldc.class
;! table ()I ldc Class A | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/Object/getClass()Ljava/lang/Class; | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1
;! | End: => 1
;! table ()I ldc Class [[I | iconst_0 | anewarray [I | invokevirtual java/lang/Object/getClass()Ljava/lang/Class;
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I ldc Class I | ldc Class A | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0
;! table ()I ldc Class Idle | instanceof java/lang/Class => 1
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.interface I
.class Idle
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case ldc.index
;! call T.at127()I => 1127
;! call T.at128()I => 1128
;! call T.at255()I => 1255
.class T
.const #127 = Integer 1127
.const #128 = Integer 1128
.const #255 = Integer 1255
.method static at127()I
    ldc #127
    ireturn
.end method
.method static at128()I
    ldc #128
    ireturn
.end method
.method static at255()I
    ldc #255
    ireturn
.end method

;! case ldc.method-type
;! call T.run()Ljava/lang/String; => "(IJ)[D"
.bytecode 51.0
.class T
.method static run()Ljava/lang/String;
    ldc MethodType (IJ)[D
    invokevirtual java/lang/invoke/MethodType/toMethodDescriptorString()Ljava/lang/String;
    areturn
.end method

;! case ldc.method-handle
;! call T.run()I => 7
.bytecode 51.0
.class T
.method static seven()I
    bipush 7
    ireturn
.end method
.method static run()I
    ldc MethodHandle invokestatic T/seven()I
    invokevirtual java/lang/invoke/MethodHandle/invokeExact()I
    ireturn
.end method

;! case ldc.dynamic
;! call T.int()I => logs 1 returns -7
;! call T.int()I => -7
;! call T.float()F => 1.5
;! call T.text()Ljava/lang/String; => "name"
;! call T.none()Ljava/lang/Object; => logs 2 returns null
;! call T.none()Ljava/lang/Object; => null
.bytecode 55.0
.class T
.method static makeInt(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    iconst_1
    invokestatic Conform/log(I)V
    bipush -7
    ireturn
.end method
.method static makeFloat(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)F
    ldc 1.5
    freturn
.end method
.method static makeText(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/String;
    aload_1
    areturn
.end method
.method static makeNull(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    iconst_2
    invokestatic Conform/log(I)V
    aconst_null
    areturn
.end method
.method static int()I
    ldc Dynamic name I invokestatic T/makeInt(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    ireturn
.end method
.method static float()F
    ldc Dynamic name F invokestatic T/makeFloat(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)F
    freturn
.end method
.method static text()Ljava/lang/String;
    ldc Dynamic name Ljava/lang/String; invokestatic T/makeText(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/String;
    areturn
.end method
.method static none()Ljava/lang/Object;
    ldc Dynamic name Ljava/lang/Object; invokestatic T/makeNull(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    areturn
.end method

;! case ldc.resolution
;! table ()V ldc Class Missing | pop => throws NoClassDefFoundError
;! table ()V ldc Class [LMissing; | pop => throws NoClassDefFoundError
;! table ()V ldc Class p/Hidden | pop => throws IllegalAccessError
.class p/Hidden

;! case ldc.resolution/method-type
;! version 51
;! table ()V ldc MethodType (LMissing;)V | pop => throws NoClassDefFoundError

;! case ldc_w.int
;! table ()I ldc_w 0 => 0
;! table ()I ldc_w 1 => 1
;! table ()I ldc_w -1 => -1
;! table ()I ldc_w 305419896 => 0x12345678
;! table ()I ldc_w -2147483648 => MIN
;! table ()I ldc_w 2147483647 => MAX
;! table ()I ldc_w 65536 => 65536
;! table ()I ldc_w -32769 => -32769
;! table ()I ldc_w 128 => 128
;! table ()I ldc_w 32768 => 32768
;! table ()I ldc_w 8388608 => 0x800000

;! case ldc_w.float
;! table ()F ldc_w 0.0 => 0.0
;! table ()F ldc_w -0.0 => -0.0
;! table ()F ldc_w 1.5 => 1.5
;! table ()F ldc_w -0x1.99999ap-4 => -0.1
;! table ()F ldc_w 0x1p-149 => MIN
;! table ()F ldc_w 0x1.fffffep127 => MAX
;! table ()F ldc_w -Infinity => -Infinity
;! table ()F ldc_w NaN => NaN
; These do not lean on a second constant to check the first.
;! table ()I ldc_w 1.5 | fconst_2 | fmul | f2i => 3
;! table ()I ldc_w -16777215.0 | f2i => -16777215

;! case ldc_w.string
;! table ()Ljava/lang/String; ldc_w "text" => "text"
;! table ()Ljava/lang/String; ldc_w "" => ""
;! table ()I ldc_w "text" | instanceof java/lang/String => 1
;! table ()I ldc_w "same" | ldc_w "same" | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I ldc_w "one" | ldc_w "two" | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0

;! case ldc_w.class
;! table ()I ldc_w Class A | new A | dup | invokespecial A/<init>()V
;! | invokevirtual java/lang/Object/getClass()Ljava/lang/Class; | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1
;! | End: => 1
;! table ()I ldc_w Class [[I | iconst_0 | anewarray [I | invokevirtual java/lang/Object/getClass()Ljava/lang/Class;
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
;! table ()I ldc_w Class I | ldc_w Class A | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0
;! table ()I ldc_w Class Idle | instanceof java/lang/Class => 1
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.interface I
.class Idle
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case ldc_w.index
;! call T.at255()I => 1255
;! call T.at256()I => 1256
;! call T.at257()I => 1257
;! call T.at32767()I => 33767
;! call T.at32768()I => 33768
;! call T.at65534()I => 66534
.class T
.const #255 = Integer 1255
.const #256 = Integer 1256
.const #257 = Integer 1257
.const #32767 = Integer 33767
.const #32768 = Integer 33768
.const #65534 = Integer 66534
.method static at255()I
    ldc_w #255
    ireturn
.end method
.method static at256()I
    ldc_w #256
    ireturn
.end method
.method static at257()I
    ldc_w #257
    ireturn
.end method
.method static at32767()I
    ldc_w #32767
    ireturn
.end method
.method static at32768()I
    ldc_w #32768
    ireturn
.end method
.method static at65534()I
    ldc_w #65534
    ireturn
.end method

;! case ldc_w.method-type
;! call T.run()Ljava/lang/String; => "(IJ)[D"
.bytecode 51.0
.class T
.method static run()Ljava/lang/String;
    ldc_w MethodType (IJ)[D
    invokevirtual java/lang/invoke/MethodType/toMethodDescriptorString()Ljava/lang/String;
    areturn
.end method

;! case ldc_w.method-handle
;! call T.run()I => 7
.bytecode 51.0
.class T
.method static seven()I
    bipush 7
    ireturn
.end method
.method static run()I
    ldc_w MethodHandle invokestatic T/seven()I
    invokevirtual java/lang/invoke/MethodHandle/invokeExact()I
    ireturn
.end method

;! case ldc_w.dynamic
;! call T.int()I => logs 1 returns -7
;! call T.int()I => -7
;! call T.float()F => 1.5
;! call T.text()Ljava/lang/String; => "name"
;! call T.none()Ljava/lang/Object; => logs 2 returns null
;! call T.none()Ljava/lang/Object; => null
.bytecode 55.0
.class T
.method static makeInt(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    iconst_1
    invokestatic Conform/log(I)V
    bipush -7
    ireturn
.end method
.method static makeFloat(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)F
    ldc 1.5
    freturn
.end method
.method static makeText(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/String;
    aload_1
    areturn
.end method
.method static makeNull(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    iconst_2
    invokestatic Conform/log(I)V
    aconst_null
    areturn
.end method
.method static int()I
    ldc_w Dynamic name I invokestatic T/makeInt(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)I
    ireturn
.end method
.method static float()F
    ldc_w Dynamic name F invokestatic T/makeFloat(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)F
    freturn
.end method
.method static text()Ljava/lang/String;
    ldc_w Dynamic name Ljava/lang/String; invokestatic T/makeText(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/String;
    areturn
.end method
.method static none()Ljava/lang/Object;
    ldc_w Dynamic name Ljava/lang/Object; invokestatic T/makeNull(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;
    areturn
.end method

;! case ldc_w.resolution
;! table ()V ldc_w Class Missing | pop => throws NoClassDefFoundError
;! table ()V ldc_w Class [LMissing; | pop => throws NoClassDefFoundError
;! table ()V ldc_w Class p/Hidden | pop => throws IllegalAccessError
.class p/Hidden

;! case ldc_w.resolution/method-type
;! version 51
;! table ()V ldc_w MethodType (LMissing;)V | pop => throws NoClassDefFoundError

;! case ldc2_w.long
;! table ()J ldc2_w 0 => 0
;! table ()J ldc2_w 1 => 1
;! table ()J ldc2_w -1 => -1
;! table ()J ldc2_w 2147483648 => 0x80000000
;! table ()J ldc2_w 4294967295 => 0xffffffff
;! table ()J ldc2_w 4294967296 => 0x100000000
;! table ()J ldc2_w -2147483648 => 0xffffffff80000000
;! table ()J ldc2_w 1311768467463790320 => 0x123456789abcdef0
;! table ()J ldc2_w 9223372034707292160 => 0x7fffffff80000000
;! table ()J ldc2_w -9223372036854775808 => MIN
;! table ()J ldc2_w 9223372036854775807 => MAX

;! case ldc2_w.double
;! table ()D ldc2_w 0.0 => 0.0
;! table ()D ldc2_w -0.0 => -0.0
;! table ()D ldc2_w 1.5 => 1.5
;! table ()D ldc2_w -0x1.999999999999ap-4 => -0.1
;! table ()D ldc2_w 0x1.000008p0 => 0x1.000008p0
;! table ()D ldc2_w 0x0.0000000000001p-1022 => MIN
;! table ()D ldc2_w 0x1.fffffffffffffp1023 => MAX
;! table ()D ldc2_w -Infinity => -Infinity
;! table ()D ldc2_w NaN => NaN
; These do not lean on a second constant to check the first.
;! table ()J ldc2_w 9007199254740991.0 | d2l => 9007199254740991
;! table ()I ldc2_w -1.5 | dup2 | dadd | d2i => -3

;! case ldc2_w.index
;! call T.at255()J => 1255
;! call T.at257()J => 1257
;! call T.at32767()J => 33767
;! call T.at32769()J => 33769
;! call T.at65533()J => 66533
.class T
.const #255 = Long 1255
.const #257 = Long 1257
.const #32767 = Long 33767
.const #32769 = Long 33769
.const #65533 = Long 66533
.method static at255()J
    ldc2_w #255
    lreturn
.end method
.method static at257()J
    ldc2_w #257
    lreturn
.end method
.method static at32767()J
    ldc2_w #32767
    lreturn
.end method
.method static at32769()J
    ldc2_w #32769
    lreturn
.end method
.method static at65533()J
    ldc2_w #65533
    lreturn
.end method

;! case ldc2_w.dynamic
;! call T.long()J => logs 1 returns 0x180000001
;! call T.long()J => 0x180000001
;! call T.double()D => -0.1
.bytecode 55.0
.class T
.method static makeLong(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)J
    iconst_1
    invokestatic Conform/log(I)V
    ldc2_w 0x180000001
    lreturn
.end method
.method static makeDouble(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)D
    ldc2_w -0.1
    dreturn
.end method
.method static long()J
    ldc2_w Dynamic name J invokestatic T/makeLong(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)J
    lreturn
.end method
.method static double()D
    ldc2_w Dynamic name D invokestatic T/makeDouble(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)D
    dreturn
.end method

;! case ldc2_w.resolution
;! call T.run()J => throws BootstrapMethodError cause IllegalStateException
.bytecode 55.0
.class T
.method static make(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)J
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method
.method static run()J
    ldc2_w Dynamic name J invokestatic T/make(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/Class;)J
    lreturn
.end method
