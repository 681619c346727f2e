; Each form of aload and astore. The locals around the one under test hold other values, which must survive.

;! case aload.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;Ljava/lang/Object; astore_0 | aload 0 | aload 0
;! null => null null

;! case aload.value/object astore.value
;! table ()II new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | astore 1 | astore 1 | aload 1 | if_acmpeq Yes | iconst_0 | goto End
;! | Yes: iconst_1 | End: | aload 1 | ifnull Yes2 | iconst_0 | goto End2 | Yes2: iconst_1 | End2: => 1 0

;! case astore.value
;! table (ILjava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object; astore 1 | astore 1 | aload_1
;! 9 null null => 9 null

;! case aload.index
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 3
;! | bipush 71 | istore 5 | astore 4 | aload 4 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: | iload 3
;! | iload 5 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 4
;! | bipush 71 | istore 6 | astore 5 | aload 5 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: | iload 4
;! | iload 6 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 126
;! | bipush 71 | istore 128 | astore 127 | aload 127 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 126 | iload 128 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 127
;! | bipush 71 | istore 129 | wide astore 128 | aload 128 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 127 | iload 129 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 254
;! | bipush 71 | istore 256 | wide astore 255 | aload 255 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 254 | iload 256 => 1 70 71

;! case astore.index
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 3
;! | bipush 71 | istore 5 | astore 4 | aload 4 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: | iload 3
;! | iload 5 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 4
;! | bipush 71 | istore 6 | astore 5 | aload 5 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: | iload 4
;! | iload 6 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 126
;! | bipush 71 | istore 128 | astore 127 | aload 127 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 126 | iload 128 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 127
;! | bipush 71 | istore 129 | astore 128 | wide aload 128 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 127 | iload 129 => 1 70 71
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 254
;! | bipush 71 | istore 256 | astore 255 | wide aload 255 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 254 | iload 256 => 1 70 71

;! case aload_0.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore 0 | aload_0 | iload 1 | iload 2 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 1
;! | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore 0 | aload_0 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 1 | iload 2 | iload 3 | iload 4 => 1 70 71 72 73

;! case astore_0.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore_0 | aload 0 | iload 1 | iload 2 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 1
;! | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore_0 | aload 0 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 1 | iload 2 | iload 3 | iload 4 => 1 70 71 72 73

;! case aload_1.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore 1 | aload_1 | iload 0 | iload 2 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore 1 | aload_1 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 2 | iload 3 | iload 4 => 1 70 71 72 73

;! case astore_1.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore_1 | aload 1 | iload 0 | iload 2 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore_1 | aload 1 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 2 | iload 3 | iload 4 => 1 70 71 72 73

;! case aload_2.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore 2 | aload_2 | iload 0 | iload 1 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore 2 | aload_2 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 1 | iload 3 | iload 4 => 1 70 71 72 73

;! case astore_2.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3
;! | bipush 73 | istore 4 | astore_2 | aload 2 | iload 0 | iload 1 | iload 3 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | astore_2 | aload 2 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 1 | iload 3 | iload 4 => 1 70 71 72 73

;! case aload_3.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2
;! | bipush 73 | istore 4 | astore 3 | aload_3 | iload 0 | iload 1 | iload 2 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | astore 3 | aload_3 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 1 | iload 2 | iload 4 => 1 70 71 72 73

;! case astore_3.value
;! table (Ljava/lang/Object;)Ljava/lang/Object;IIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2
;! | bipush 73 | istore 4 | astore_3 | aload 3 | iload 0 | iload 1 | iload 2 | iload 4
;! null => null 70 71 72 73
;! table ()IIIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | astore_3 | aload 3 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 1 | iload 2 | iload 4 => 1 70 71 72 73

;! case wide.aload
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 2 | astore 1 | wide aload 1 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 0 | iload 2 => 1 70 71
;! table (Ljava/lang/Object;)Ljava/lang/Object;III bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72
;! | istore 257 | wide astore 256 | wide aload 256 | iload 0 | iload 255 | iload 257
;! null => null 70 71 72
;! table ()IIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 255 | bipush 72 | istore 257 | wide astore 256 | wide aload 256 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 255 | iload 257 => 1 70 71 72
;! table ()IIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 3
;! | bipush 71 | istore 514 | bipush 72 | istore 516 | wide astore 515 | wide aload 515 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 3 | iload 514 | iload 516 => 1 70 71 72

;! case wide.astore
;! table ()III new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 2 | wide astore 1 | aload 1 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End:
;! | iload 0 | iload 2 => 1 70 71
;! table (Ljava/lang/Object;)Ljava/lang/Object;III bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72
;! | istore 257 | wide astore 256 | wide aload 256 | iload 0 | iload 255 | iload 257
;! null => null 70 71 72
;! table ()IIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 0
;! | bipush 71 | istore 255 | bipush 72 | istore 257 | wide astore 256 | wide aload 256 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 0 | iload 255 | iload 257 => 1 70 71 72
;! table ()IIII new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | dup | bipush 70 | istore 3
;! | bipush 71 | istore 514 | bipush 72 | istore 516 | wide astore 515 | wide aload 515 | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End: | iload 3 | iload 514 | iload 516 => 1 70 71 72

;! case wide.aload/highest wide.astore
;! call T.run(Ljava/lang/Object;)Ljava/lang/Object;
;! "a" => "a"
.class T
.method static run(Ljava/lang/Object;)Ljava/lang/Object;
    aload_0
    astore 32768
    iconst_0
    istore_0
    aload 32768
    astore 65534
    iconst_0
    istore 32768
    iconst_0
    istore 32766
    iconst_0
    istore 254
    aload 65534
    areturn
.end method

;! case astore.return-address
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore_0 | ret 0 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore_1 | ret 1 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore_2 | ret 2 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore_3 | ret 3 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: astore 4 | ret 4 | End: => 1
;! table ()I jsr Sub | iconst_1 | goto End | Sub: wide astore 4 | ret 4 | End: => 1

;! case aload.uninitialised
;! table ()I new java/lang/Object | astore_1 | aload_1 | astore_2 | aload_1 | invokespecial java/lang/Object/<init>()V
;! | aload_1 | aload_2 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
