; Null, resolution, and the hierarchies that overflow the tables and caches with which JVMs speed up type tests.

;! shared
.interface I
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class B
.super A
.implements I
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.class p/Hidden
.class Idle
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case instanceof.null
;! table (Ljava/lang/Object;)I instanceof java/lang/Object
;! null => 0
;! table (Ljava/lang/Object;)I instanceof A
;! null => 0
;! table (Ljava/lang/Object;)I instanceof I
;! null => 0

;! case instanceof.null/missing-class
;! table ()I aconst_null | instanceof Missing => 0
;! table ()I aconst_null | instanceof p/Hidden => 0

;! case checkcast.null
;! table (Ljava/lang/Object;)Ljava/lang/Object; checkcast java/lang/Object
;! null => null
;! table (Ljava/lang/Object;)Ljava/lang/Object; checkcast A
;! null => null
;! table (Ljava/lang/Object;)Ljava/lang/Object; checkcast I
;! null => null

;! case checkcast.null/missing-class
;! table ()V aconst_null | checkcast Missing | pop => ok
;! table ()V aconst_null | checkcast p/Hidden | pop => ok

;! case checkcast.null/array instanceof.null
;! table ()Ljava/lang/Object;I iconst_1 | anewarray [I | iconst_0 | aaload | checkcast [I | dup
;! | instanceof [I => null 0

;! case checkcast.unchanged
;! table (I)II new B | dup | invokespecial B/<init>()V | dup | checkcast A | checkcast I | if_acmpeq Yes | iconst_0
;! | goto End | Yes: iconst_1 | End:
;! 7 => 7 1

;! case aastore.null-value
;! table ()Ljava/lang/Object; iconst_1 | anewarray A | dup | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore | dup | iconst_0 | aconst_null | aastore | iconst_0 | aaload => null
;! table ()Ljava/lang/Object; iconst_1 | anewarray I | dup | iconst_0 | new B | dup | invokespecial B/<init>()V
;! | aastore | dup | iconst_0 | aconst_null | aastore | iconst_0 | aaload => null
;! table ()Ljava/lang/Object; iconst_1 | anewarray [I | dup | iconst_0 | iconst_0 | newarray int | aastore | dup
;! | iconst_0 | aconst_null | aastore | iconst_0 | aaload => null

;! case aastore.order
;! table (I)V iconst_1 | anewarray B | swap | new A | dup | invokespecial A/<init>()V | aastore
;! 0 => throws ArrayStoreException
;! 1 => throws ArrayIndexOutOfBoundsException
;! -1 => throws ArrayIndexOutOfBoundsException
;! table ()Ljava/lang/Object; iconst_1 | anewarray B | astore_0 | Try: aload_0 | iconst_0 | new A | dup
;! | invokespecial A/<init>()V | aastore | Done: goto End | Caught: pop | End: aload_0 | iconst_0 | aaload
;! | .catch java/lang/ArrayStoreException from Try to Done using Caught => null

;! case aastore.actual-type
;! table ()V iconst_1 | anewarray A | invokestatic T/store([LA;)V => ok
;! table ()V iconst_1 | anewarray B | invokestatic T/store([LA;)V => throws ArrayStoreException
;! table ()V iconst_1 | anewarray A | invokestatic T/store([LA;)V => ok
.class T
.method static store([LA;)V
    aload_0
    iconst_0
    new A
    dup
    invokespecial A/<init>()V
    aastore
    return
.end method

;! case instanceof.resolution
;! table ()V new A | dup | invokespecial A/<init>()V | instanceof Missing | pop => throws NoClassDefFoundError
;! table ()V new A | dup | invokespecial A/<init>()V | instanceof [LMissing; | pop => throws NoClassDefFoundError
;! table ()V new A | dup | invokespecial A/<init>()V | instanceof p/Hidden | pop => throws IllegalAccessError

;! case instanceof.resolution/after-null
;! call T.run(Ljava/lang/Object;)V
;! null => ok
;! "a" => throws NoClassDefFoundError
;! null => ok
.class T
.method static run(Ljava/lang/Object;)V
    aload_0
    instanceof Missing
    pop
    return
.end method

;! case instanceof.no-initialisation
;! table ()V new A | dup | invokespecial A/<init>()V | instanceof Idle | pop => ok

;! case instanceof.class/same-name-other-loader
;! call T.run()V => logs 0
;! loader main Maker=other
.class T
.method static run()V
    invokestatic Maker/make()Ljava/lang/Object;
    instanceof Twin
    invokestatic Conform/log(I)V
    return
.end method
.class public Twin
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
;! loader other
.class public Maker
.method public static make()Ljava/lang/Object;
    new Twin
    dup
    invokespecial Twin/<init>()V
    areturn
.end method
.class public Twin
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case checkcast.resolution
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast Missing | pop => throws NoClassDefFoundError
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast [LMissing; | pop => throws NoClassDefFoundError
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast p/Hidden | pop => throws IllegalAccessError

;! case checkcast.resolution/after-null
;! call T.run(Ljava/lang/Object;)V
;! null => ok
;! "a" => throws NoClassDefFoundError
;! null => ok
.class T
.method static run(Ljava/lang/Object;)V
    aload_0
    checkcast Missing
    pop
    return
.end method

;! case checkcast.no-initialisation
;! table ()V new A | dup | invokespecial A/<init>()V | checkcast Idle | pop => throws ClassCastException

;! case checkcast.class/same-name-other-loader
;! call T.run()V => throws ClassCastException
;! loader main Maker=other
.class T
.method static run()V
    invokestatic Maker/make()Ljava/lang/Object;
    checkcast Twin
    pop
    return
.end method
.class public Twin
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
;! loader other
.class public Maker
.method public static make()Ljava/lang/Object;
    new Twin
    dup
    invokespecial Twin/<init>()V
    areturn
.end method
.class public Twin
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case instanceof.class/deep checkcast.class
; Each row tests against the classes at depths 0, 6, 7, 8, 9, 15, 16, 17, 18 of one chain.
;! table ()IIIIIIIII new C0 | dup | invokespecial C0/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 0 0 0 0 0 0 0 0
;! table ()IIIIIIIII new C7 | dup | invokespecial C7/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 1 1 0 0 0 0 0 0
;! table ()IIIIIIIII new C8 | dup | invokespecial C8/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 1 1 1 0 0 0 0 0
;! table ()IIIIIIIII new C16 | dup | invokespecial C16/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 1 1 1 1 1 1 0 0
;! table ()IIIIIIIII new C18 | dup | invokespecial C18/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 1 1 1 1 1 1 1 1
;! table ()IIIIIIIII new Fork | dup | invokespecial Fork/<init>()V | astore_0 | aload_0 | instanceof C0 | aload_0
;! | instanceof C6 | aload_0 | instanceof C7 | aload_0 | instanceof C8 | aload_0 | instanceof C9 | aload_0
;! | instanceof C15 | aload_0 | instanceof C16 | aload_0 | instanceof C17 | aload_0
;! | instanceof C18 => 1 1 1 1 1 1 1 0 0
;! table ()V new C18 | dup | invokespecial C18/<init>()V | checkcast C17 | checkcast C8 | pop => ok
.class C0
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class C1
.super C0
.method <init>()V
    aload_0
    invokespecial C0/<init>()V
    return
.end method
.class C2
.super C1
.method <init>()V
    aload_0
    invokespecial C1/<init>()V
    return
.end method
.class C3
.super C2
.method <init>()V
    aload_0
    invokespecial C2/<init>()V
    return
.end method
.class C4
.super C3
.method <init>()V
    aload_0
    invokespecial C3/<init>()V
    return
.end method
.class C5
.super C4
.method <init>()V
    aload_0
    invokespecial C4/<init>()V
    return
.end method
.class C6
.super C5
.method <init>()V
    aload_0
    invokespecial C5/<init>()V
    return
.end method
.class C7
.super C6
.method <init>()V
    aload_0
    invokespecial C6/<init>()V
    return
.end method
.class C8
.super C7
.method <init>()V
    aload_0
    invokespecial C7/<init>()V
    return
.end method
.class C9
.super C8
.method <init>()V
    aload_0
    invokespecial C8/<init>()V
    return
.end method
.class C10
.super C9
.method <init>()V
    aload_0
    invokespecial C9/<init>()V
    return
.end method
.class C11
.super C10
.method <init>()V
    aload_0
    invokespecial C10/<init>()V
    return
.end method
.class C12
.super C11
.method <init>()V
    aload_0
    invokespecial C11/<init>()V
    return
.end method
.class C13
.super C12
.method <init>()V
    aload_0
    invokespecial C12/<init>()V
    return
.end method
.class C14
.super C13
.method <init>()V
    aload_0
    invokespecial C13/<init>()V
    return
.end method
.class C15
.super C14
.method <init>()V
    aload_0
    invokespecial C14/<init>()V
    return
.end method
.class C16
.super C15
.method <init>()V
    aload_0
    invokespecial C15/<init>()V
    return
.end method
.class C17
.super C16
.method <init>()V
    aload_0
    invokespecial C16/<init>()V
    return
.end method
.class C18
.super C17
.method <init>()V
    aload_0
    invokespecial C17/<init>()V
    return
.end method
.class Fork
.super C16
.method <init>()V
    aload_0
    invokespecial C16/<init>()V
    return
.end method

;! case instanceof.covariant/deep
;! table ()IIIIIIIII iconst_0 | anewarray C7 | astore_0 | aload_0 | instanceof [LC0; | aload_0 | instanceof [LC6;
;! | aload_0 | instanceof [LC7; | aload_0 | instanceof [LC8; | aload_0 | instanceof [LC9; | aload_0 | instanceof [LC15;
;! | aload_0 | instanceof [LC16; | aload_0 | instanceof [LC17; | aload_0 | instanceof [LC18; => 1 1 1 0 0 0 0 0 0
;! table ()IIIIIIIII iconst_0 | anewarray C18 | astore_0 | aload_0 | instanceof [LC0; | aload_0 | instanceof [LC6;
;! | aload_0 | instanceof [LC7; | aload_0 | instanceof [LC8; | aload_0 | instanceof [LC9; | aload_0 | instanceof [LC15;
;! | aload_0 | instanceof [LC16; | aload_0 | instanceof [LC17; | aload_0 | instanceof [LC18; => 1 1 1 1 1 1 1 1 1
;! table ()IIIIIIIII iconst_0 | anewarray Fork | astore_0 | aload_0 | instanceof [LC0; | aload_0 | instanceof [LC6;
;! | aload_0 | instanceof [LC7; | aload_0 | instanceof [LC8; | aload_0 | instanceof [LC9; | aload_0 | instanceof [LC15;
;! | aload_0 | instanceof [LC16; | aload_0 | instanceof [LC17; | aload_0 | instanceof [LC18; => 1 1 1 1 1 1 1 0 0
.class C0
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class C1
.super C0
.method <init>()V
    aload_0
    invokespecial C0/<init>()V
    return
.end method
.class C2
.super C1
.method <init>()V
    aload_0
    invokespecial C1/<init>()V
    return
.end method
.class C3
.super C2
.method <init>()V
    aload_0
    invokespecial C2/<init>()V
    return
.end method
.class C4
.super C3
.method <init>()V
    aload_0
    invokespecial C3/<init>()V
    return
.end method
.class C5
.super C4
.method <init>()V
    aload_0
    invokespecial C4/<init>()V
    return
.end method
.class C6
.super C5
.method <init>()V
    aload_0
    invokespecial C5/<init>()V
    return
.end method
.class C7
.super C6
.method <init>()V
    aload_0
    invokespecial C6/<init>()V
    return
.end method
.class C8
.super C7
.method <init>()V
    aload_0
    invokespecial C7/<init>()V
    return
.end method
.class C9
.super C8
.method <init>()V
    aload_0
    invokespecial C8/<init>()V
    return
.end method
.class C10
.super C9
.method <init>()V
    aload_0
    invokespecial C9/<init>()V
    return
.end method
.class C11
.super C10
.method <init>()V
    aload_0
    invokespecial C10/<init>()V
    return
.end method
.class C12
.super C11
.method <init>()V
    aload_0
    invokespecial C11/<init>()V
    return
.end method
.class C13
.super C12
.method <init>()V
    aload_0
    invokespecial C12/<init>()V
    return
.end method
.class C14
.super C13
.method <init>()V
    aload_0
    invokespecial C13/<init>()V
    return
.end method
.class C15
.super C14
.method <init>()V
    aload_0
    invokespecial C14/<init>()V
    return
.end method
.class C16
.super C15
.method <init>()V
    aload_0
    invokespecial C15/<init>()V
    return
.end method
.class C17
.super C16
.method <init>()V
    aload_0
    invokespecial C16/<init>()V
    return
.end method
.class C18
.super C17
.method <init>()V
    aload_0
    invokespecial C17/<init>()V
    return
.end method
.class Fork
.super C16
.method <init>()V
    aload_0
    invokespecial C16/<init>()V
    return
.end method

;! case instanceof.interface/many
;! table ()IIIII new Many | dup | invokespecial Many/<init>()V | astore_0 | aload_0 | instanceof I0 | aload_0
;! | instanceof I31 | aload_0 | instanceof I32 | aload_0 | instanceof I69 | aload_0 | instanceof I70 => 1 1 1 1 0
.interface I0
.interface I1
.interface I2
.interface I3
.interface I4
.interface I5
.interface I6
.interface I7
.interface I8
.interface I9
.interface I10
.interface I11
.interface I12
.interface I13
.interface I14
.interface I15
.interface I16
.interface I17
.interface I18
.interface I19
.interface I20
.interface I21
.interface I22
.interface I23
.interface I24
.interface I25
.interface I26
.interface I27
.interface I28
.interface I29
.interface I30
.interface I31
.interface I32
.interface I33
.interface I34
.interface I35
.interface I36
.interface I37
.interface I38
.interface I39
.interface I40
.interface I41
.interface I42
.interface I43
.interface I44
.interface I45
.interface I46
.interface I47
.interface I48
.interface I49
.interface I50
.interface I51
.interface I52
.interface I53
.interface I54
.interface I55
.interface I56
.interface I57
.interface I58
.interface I59
.interface I60
.interface I61
.interface I62
.interface I63
.interface I64
.interface I65
.interface I66
.interface I67
.interface I68
.interface I69
.interface I70
.class Many
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.repeat 70
.implements I\i
.end repeat

;! case instanceof.interface/alternating
; One instruction sees objects that pass and fail in turn.
;! table ()IIIIII new B | dup | invokespecial B/<init>()V | invokestatic T/test(Ljava/lang/Object;)I | new A | dup
;! | invokespecial A/<init>()V | invokestatic T/test(Ljava/lang/Object;)I | new B | dup | invokespecial B/<init>()V
;! | invokestatic T/test(Ljava/lang/Object;)I | new B | dup | invokespecial B/<init>()V
;! | invokestatic T/test(Ljava/lang/Object;)I | new A | dup | invokespecial A/<init>()V
;! | invokestatic T/test(Ljava/lang/Object;)I | new A | dup | invokespecial A/<init>()V
;! | invokestatic T/test(Ljava/lang/Object;)I => 1 0 1 1 0 0
.class T
.method static test(Ljava/lang/Object;)I
    aload_0
    instanceof I
    ireturn
.end method
