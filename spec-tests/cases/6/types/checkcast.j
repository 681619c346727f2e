; checkcast on each pair of an object and a type. The operand of a row picks an array, whose type the comment gives. C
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

;! case checkcast.class
;! table ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | checkcast java/lang/Object
;! | pop => ok
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast java/lang/Object | pop => ok
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast java/lang/Object | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast java/lang/Object | pop => ok
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast java/lang/Object | pop => ok
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast A | pop => ok
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast A | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast A | pop => ok
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast B | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast B | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast C | pop => ok

;! case checkcast.interface
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast I | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast I | pop => ok
;! table ()V new B | dup | invokespecial B/<init>()V | checkcast J | pop => ok
;! table ()V new C | dup | invokespecial C/<init>()V | checkcast J | pop => ok
;! table ()V new D | dup | invokespecial D/<init>()V | checkcast K | pop => ok

;! case checkcast.array-as-class
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast java/lang/Object | pop
;! 0 => ok ; int[]
;! 1 => ok ; float[]
;! 2 => ok ; byte[]
;! 3 => ok ; boolean[]
;! 4 => ok ; Object[]
;! 5 => ok ; A[]
;! 6 => ok ; C[]
;! 7 => ok ; I[]
;! 8 => ok ; J[]
;! 9 => ok ; Cloneable[]
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]

;! case checkcast.array-as-interface
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast java/lang/Cloneable | pop
;! 0 => ok ; int[]
;! 1 => ok ; float[]
;! 2 => ok ; byte[]
;! 3 => ok ; boolean[]
;! 4 => ok ; Object[]
;! 5 => ok ; A[]
;! 6 => ok ; C[]
;! 7 => ok ; I[]
;! 8 => ok ; J[]
;! 9 => ok ; Cloneable[]
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast java/io/Serializable | pop
;! 0 => ok ; int[]
;! 1 => ok ; float[]
;! 2 => ok ; byte[]
;! 3 => ok ; boolean[]
;! 4 => ok ; Object[]
;! 5 => ok ; A[]
;! 6 => ok ; C[]
;! 7 => ok ; I[]
;! 8 => ok ; J[]
;! 9 => ok ; Cloneable[]
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]

;! case checkcast.primitive-array
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [I | pop
;! 0 => ok ; int[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [B | pop
;! 2 => ok ; byte[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Z | pop
;! 3 => ok ; boolean[]

;! case checkcast.covariant
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Object; | pop
;! 4 => ok ; Object[]
;! 5 => ok ; A[]
;! 6 => ok ; C[]
;! 7 => ok ; I[]
;! 8 => ok ; J[]
;! 9 => ok ; Cloneable[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LA; | pop
;! 5 => ok ; A[]
;! 6 => ok ; C[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LB; | pop
;! 6 => ok ; C[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LI; | pop
;! 6 => ok ; C[]
;! 7 => ok ; I[]
;! 8 => ok ; J[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [LJ; | pop
;! 6 => ok ; C[]
;! 8 => ok ; J[]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Cloneable; | pop
;! 9 => ok ; Cloneable[]

;! case checkcast.nested-array
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Object; | pop
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/lang/Cloneable; | pop
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [Ljava/io/Serializable; | pop
;! 10 => ok ; int[][]
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[I | pop
;! 10 => ok ; int[][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[Ljava/lang/Object; | pop
;! 11 => ok ; Object[][]
;! 12 => ok ; B[][]
;! 13 => ok ; int[][][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LA; | pop
;! 12 => ok ; B[][]
;! table (I)V invokestatic Arrays/make(I)Ljava/lang/Object; | checkcast [[LI; | pop
;! 12 => ok ; B[][]
