; instanceof on each pair of an object and a type. The operand of a row picks an array, whose type the comment gives. C
; extends B, which extends A and implements J, which extends I. D implements K.

;! shared
.interface I
.interface J
.implements I
.interface K
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class B
.super A
.implements J
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.class D
.implements K
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class Arrays
.method static make(I)Ljava/lang/Object;
    iload_0
    tableswitch 0
        M0
        M1
        M2
        M3
        M4
        M5
        M6
        M7
        M8
        M9
        M10
        M11
        M12
        M13
        default : M0
M0:
    iconst_1
    newarray int
    areturn
M1:
    iconst_1
    newarray float
    areturn
M2:
    iconst_1
    newarray byte
    areturn
M3:
    iconst_1
    newarray boolean
    areturn
M4:
    iconst_1
    anewarray java/lang/Object
    areturn
M5:
    iconst_1
    anewarray A
    areturn
M6:
    iconst_1
    anewarray C
    areturn
M7:
    iconst_1
    anewarray I
    areturn
M8:
    iconst_1
    anewarray J
    areturn
M9:
    iconst_1
    anewarray java/lang/Cloneable
    areturn
M10:
    iconst_1
    anewarray [I
    areturn
M11:
    iconst_1
    anewarray [Ljava/lang/Object;
    areturn
M12:
    iconst_1
    anewarray [LB;
    areturn
M13:
    iconst_1
    anewarray [[I
    areturn
.end method

;! case instanceof.class
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof java/lang/Object => 1
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof java/lang/Object => 1
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof java/lang/Object => 1
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof java/lang/Object => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof java/lang/Object => 1
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof A => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof A => 1
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof A => 1
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof A => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof A => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof B => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof B => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof B => 1
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof B => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof B => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof C => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof C => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof C => 0
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof C => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof C => 0

;! case instanceof.interface
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof I => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof I => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof I => 1
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof I => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof I => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof J => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof J => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof J => 1
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof J => 1
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof J => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof K => 0
;! table ()I new A | dup | invokespecial A/<init>()V | instanceof K => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof K => 0
;! table ()I new C | dup | invokespecial C/<init>()V | instanceof K => 0
;! table ()I new D | dup | invokespecial D/<init>()V | instanceof K => 1

;! case instanceof.not-array
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [I => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [I => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [J => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [J => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [B => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [B => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [Z => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [Z => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [Ljava/lang/Object; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [Ljava/lang/Object; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [LA; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [LA; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [LB; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [LB; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [LI; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [LI; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [LJ; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [LJ; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | instanceof [Ljava/lang/Cloneable; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [Ljava/lang/Cloneable; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | instanceof [Ljava/io/Serializable; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [Ljava/io/Serializable; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [[I => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[I => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [[J => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[J => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | instanceof [[Ljava/lang/Object; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[Ljava/lang/Object; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [[LA; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[LA; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | instanceof [[LI; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[LI; => 0
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | instanceof [[[Ljava/lang/Object; => 0
;! table ()I new B | dup | invokespecial B/<init>()V | instanceof [[[Ljava/lang/Object; => 0

;! case instanceof.array-as-class
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof java/lang/Object
;! 0 => 1 ; int[]
;! 1 => 1 ; float[]
;! 2 => 1 ; byte[]
;! 3 => 1 ; boolean[]
;! 4 => 1 ; Object[]
;! 5 => 1 ; A[]
;! 6 => 1 ; C[]
;! 7 => 1 ; I[]
;! 8 => 1 ; J[]
;! 9 => 1 ; Cloneable[]
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof A
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof B
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof C
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]

;! case instanceof.array-as-interface
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof I
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof J
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof K
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof java/lang/Cloneable
;! 0 => 1 ; int[]
;! 1 => 1 ; float[]
;! 2 => 1 ; byte[]
;! 3 => 1 ; boolean[]
;! 4 => 1 ; Object[]
;! 5 => 1 ; A[]
;! 6 => 1 ; C[]
;! 7 => 1 ; I[]
;! 8 => 1 ; J[]
;! 9 => 1 ; Cloneable[]
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof java/io/Serializable
;! 0 => 1 ; int[]
;! 1 => 1 ; float[]
;! 2 => 1 ; byte[]
;! 3 => 1 ; boolean[]
;! 4 => 1 ; Object[]
;! 5 => 1 ; A[]
;! 6 => 1 ; C[]
;! 7 => 1 ; I[]
;! 8 => 1 ; J[]
;! 9 => 1 ; Cloneable[]
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]

;! case instanceof.primitive-array
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [I
;! 0 => 1 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [J
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [B
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 1 ; byte[]
;! 3 => 0 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Z
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 1 ; boolean[]
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Object;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LA;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LB;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LI;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LJ;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Cloneable;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/io/Serializable;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[I
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[J
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[Ljava/lang/Object;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[LA;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[LI;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[[Ljava/lang/Object;
;! 0 => 0 ; int[]
;! 1 => 0 ; float[]
;! 2 => 0 ; byte[]
;! 3 => 0 ; boolean[]

;! case instanceof.covariant
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Object;
;! 4 => 1 ; Object[]
;! 5 => 1 ; A[]
;! 6 => 1 ; C[]
;! 7 => 1 ; I[]
;! 8 => 1 ; J[]
;! 9 => 1 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LA;
;! 4 => 0 ; Object[]
;! 5 => 1 ; A[]
;! 6 => 1 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LB;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 1 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LI;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 1 ; C[]
;! 7 => 1 ; I[]
;! 8 => 1 ; J[]
;! 9 => 0 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LJ;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 1 ; C[]
;! 7 => 0 ; I[]
;! 8 => 1 ; J[]
;! 9 => 0 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Cloneable;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 1 ; Cloneable[]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/io/Serializable;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]

;! case instanceof.nested-array
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Object;
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LA;
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LB;
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LI;
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [LJ;
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/lang/Cloneable;
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [Ljava/io/Serializable;
;! 10 => 1 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[I
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 1 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[J
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[Ljava/lang/Object;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 1 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 1 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[LA;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[LI;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 1 ; B[][]
;! 13 => 0 ; int[][][]
;! table (I)I invokestatic Arrays/make(I)Ljava/lang/Object; | instanceof [[[Ljava/lang/Object;
;! 4 => 0 ; Object[]
;! 5 => 0 ; A[]
;! 6 => 0 ; C[]
;! 7 => 0 ; I[]
;! 8 => 0 ; J[]
;! 9 => 0 ; Cloneable[]
;! 10 => 0 ; int[][]
;! 11 => 0 ; Object[][]
;! 12 => 0 ; B[][]
;! 13 => 0 ; int[][][]
