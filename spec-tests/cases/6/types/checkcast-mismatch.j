; checkcast on each object and each type that it does not have. The operand of a row picks an array, whose type the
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

;! case checkcast.mismatch/class
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast A
;! | pop => throws ClassCastException
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast A | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast B
;! | pop => throws ClassCastException
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast B | pop => throws ClassCastException
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast B | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast C
;! | pop => throws ClassCastException
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast C | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast C | pop => throws ClassCastException
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast C | pop => throws ClassCastException

;! case checkcast.mismatch/interface
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast I
;! | pop => throws ClassCastException
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast I | pop => throws ClassCastException
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast I | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast J
;! | pop => throws ClassCastException
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast J | pop => throws ClassCastException
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast J | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast K
;! | pop => throws ClassCastException
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast K | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast K | pop => throws ClassCastException
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast K | pop => throws ClassCastException

;! case checkcast.mismatch/not-array
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [I
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [I | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [J
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [J | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [B
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [B | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [Z
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [Z | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [Ljava/lang/Object;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [Ljava/lang/Object; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [LA;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [LA; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [LB;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [LB; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [LI;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [LI; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [LJ;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [LJ; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [Ljava/lang/Cloneable;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [Ljava/lang/Cloneable;
;! | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [Ljava/io/Serializable;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [Ljava/io/Serializable;
;! | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[I
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[I | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[J
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[J | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[Ljava/lang/Object;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[Ljava/lang/Object; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[LA;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[LA; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[LI;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[LI; | pop => throws ClassCastException
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast [[[Ljava/lang/Object;
;! | pop => throws ClassCastException
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast [[[Ljava/lang/Object;
;! | pop => throws ClassCastException

;! case checkcast.mismatch/array-as-class
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast A | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast B | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast C | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]

;! case checkcast.mismatch/array-as-interface
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast I | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast J | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast K | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]

;! case checkcast.mismatch/primitive-array
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [I | pop
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [J | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [B | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 3 => throws ClassCastException ; boolean[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Z | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Object; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LA; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LB; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LI; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LJ; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Cloneable; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/io/Serializable; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[I | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[J | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[Ljava/lang/Object; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LA; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LI; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[[Ljava/lang/Object; | pop
;! 0 => throws ClassCastException ; int[]
;! 1 => throws ClassCastException ; float[]
;! 2 => throws ClassCastException ; byte[]
;! 3 => throws ClassCastException ; boolean[]

;! case checkcast.mismatch/covariant
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LA; | pop
;! 4 => throws ClassCastException ; Object[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LB; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LI; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 9 => throws ClassCastException ; Cloneable[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LJ; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 7 => throws ClassCastException ; I[]
;! 9 => throws ClassCastException ; Cloneable[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Cloneable; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/io/Serializable; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]

;! case checkcast.mismatch/nested-array
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LA; | pop
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LB; | pop
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LI; | pop
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LJ; | pop
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[I | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[J | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[Ljava/lang/Object; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LA; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LI; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 13 => throws ClassCastException ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[[Ljava/lang/Object; | pop
;! 4 => throws ClassCastException ; Object[]
;! 5 => throws ClassCastException ; A[]
;! 6 => throws ClassCastException ; C[]
;! 7 => throws ClassCastException ; I[]
;! 8 => throws ClassCastException ; J[]
;! 9 => throws ClassCastException ; Cloneable[]
;! 10 => throws ClassCastException ; int[][]
;! 11 => throws ClassCastException ; Object[][]
;! 12 => throws ClassCastException ; B[][]
;! 13 => throws ClassCastException ; int[][][]
