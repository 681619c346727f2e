; aastore on each object and each type that it does not have. The operand of a row picks an array, whose type the
; comment gives. C extends B, which extends A and implements J, which extends I. D implements K.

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

;! case aastore.mismatch/class
;! table ()V iconst_1 | anewarray A | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray A | iconst_0 | new D | dup | invokespecial D/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray B | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray B | iconst_0 | new A | dup | invokespecial A/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray B | iconst_0 | new D | dup | invokespecial D/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray C | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray C | iconst_0 | new A | dup | invokespecial A/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray C | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray C | iconst_0 | new D | dup | invokespecial D/<init>()V
;! | aastore => throws ArrayStoreException

;! case aastore.mismatch/interface
;! table ()V iconst_1 | anewarray I | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray I | iconst_0 | new A | dup | invokespecial A/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray I | iconst_0 | new D | dup | invokespecial D/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray J | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray J | iconst_0 | new A | dup | invokespecial A/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray J | iconst_0 | new D | dup | invokespecial D/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray K | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray K | iconst_0 | new A | dup | invokespecial A/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray K | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray K | iconst_0 | new C | dup | invokespecial C/<init>()V
;! | aastore => throws ArrayStoreException

;! case aastore.mismatch/not-array
;! table ()V iconst_1 | anewarray [I | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [I | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [J | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [J | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [B | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [B | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Z | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Z | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/lang/Object; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/lang/Object; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LA; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LA; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LB; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LB; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LI; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LI; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LJ; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [LJ; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/lang/Cloneable; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/lang/Cloneable; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/io/Serializable; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [Ljava/io/Serializable; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[I | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[I | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[J | iconst_0 | new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[J | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[Ljava/lang/Object; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[Ljava/lang/Object; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[LA; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[LA; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[LI; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[LI; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[[Ljava/lang/Object; | iconst_0 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | aastore => throws ArrayStoreException
;! table ()V iconst_1 | anewarray [[[Ljava/lang/Object; | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore => throws ArrayStoreException

;! case aastore.mismatch/array-as-class
;! table (I)V istore_0 | iconst_1 | anewarray A | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray B | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray C | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]

;! case aastore.mismatch/array-as-interface
;! table (I)V istore_0 | iconst_1 | anewarray I | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray J | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray K | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]

;! case aastore.mismatch/primitive-array
;! table (I)V istore_0 | iconst_1 | anewarray [I | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [J | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [B | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 3 => throws ArrayStoreException ; boolean[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [Z | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [Ljava/lang/Object; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [LA; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [LB; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [LI; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [LJ; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [Ljava/lang/Cloneable; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [Ljava/io/Serializable; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[I | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[J | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[Ljava/lang/Object; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[LA; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[LI; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]
;! table (I)V istore_0 | iconst_1 | anewarray [[[Ljava/lang/Object; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 0 => throws ArrayStoreException ; int[]
;! 1 => throws ArrayStoreException ; float[]
;! 2 => throws ArrayStoreException ; byte[]
;! 3 => throws ArrayStoreException ; boolean[]

;! case aastore.mismatch/covariant
;! table (I)V istore_0 | iconst_1 | anewarray [LA; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! table (I)V istore_0 | iconst_1 | anewarray [LB; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! table (I)V istore_0 | iconst_1 | anewarray [LI; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! table (I)V istore_0 | iconst_1 | anewarray [LJ; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 7 => throws ArrayStoreException ; I[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! table (I)V istore_0 | iconst_1 | anewarray [Ljava/lang/Cloneable; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! table (I)V istore_0 | iconst_1 | anewarray [Ljava/io/Serializable; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]

;! case aastore.mismatch/nested-array
;! table (I)V istore_0 | iconst_1 | anewarray [LA; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [LB; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [LI; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [LJ; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [[I | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [[J | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [[Ljava/lang/Object; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! table (I)V istore_0 | iconst_1 | anewarray [[LA; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [[LI; | iconst_0 | iload_0 | invokestatic Arrays/make(I)Ljava/lang/Object;
;! | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 13 => throws ArrayStoreException ; int[][][]
;! table (I)V istore_0 | iconst_1 | anewarray [[[Ljava/lang/Object; | iconst_0 | iload_0
;! | invokestatic Arrays/make(I)Ljava/lang/Object; | aastore
;! 4 => throws ArrayStoreException ; Object[]
;! 5 => throws ArrayStoreException ; A[]
;! 6 => throws ArrayStoreException ; C[]
;! 7 => throws ArrayStoreException ; I[]
;! 8 => throws ArrayStoreException ; J[]
;! 9 => throws ArrayStoreException ; Cloneable[]
;! 10 => throws ArrayStoreException ; int[][]
;! 11 => throws ArrayStoreException ; Object[][]
;! 12 => throws ArrayStoreException ; B[][]
;! 13 => throws ArrayStoreException ; int[][][]
