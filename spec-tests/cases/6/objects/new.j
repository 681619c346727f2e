; new.

;! case new.instance
;! table ()II new A | dup | invokespecial A/<init>()V | dup | instanceof A | swap | instanceof B => 1 0
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

;! case new.fresh
;! table ()I aconst_null | astore_1 | iconst_2 | istore_3 | Loop: aload_1 | astore_2 | new java/lang/Object | dup
;! | invokespecial java/lang/Object/<init>()V | astore_1 | iinc 3 -1 | iload_3 | ifgt Loop | aload_1 | aload_2
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 0

;! case new.defaults
;! table ()IIIIIJFDLjava/lang/Object; new A | dup | invokespecial A/<init>()V | astore_0 | aload_0
;! | getfield A/booleanField Z | aload_0 | getfield A/byteField B | aload_0 | getfield A/charField C | aload_0
;! | getfield A/shortField S | aload_0 | getfield A/intField I | aload_0 | getfield A/longField J | aload_0
;! | getfield A/floatField F | aload_0 | getfield A/doubleField D | aload_0
;! | getfield A/referenceField Ljava/lang/Object; => 0 0 0 0 0 0 0.0 0.0 null
;! table ()IIIIIJFDLjava/lang/Object; new B | dup | invokespecial B/<init>()V | astore_0 | aload_0
;! | getfield A/booleanField Z | aload_0 | getfield A/byteField B | aload_0 | getfield A/charField C | aload_0
;! | getfield A/shortField S | aload_0 | getfield A/intField I | aload_0 | getfield A/longField J | aload_0
;! | getfield A/floatField F | aload_0 | getfield A/doubleField D | aload_0
;! | getfield A/referenceField Ljava/lang/Object; => 0 0 0 0 0 0 0.0 0.0 null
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
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

;! case new.defaults/constant-value
; A ConstantValue attribute means nothing on an instance field.
;! table ()I new A | dup | invokespecial A/<init>()V | getfield A/x I => 0
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field final x I = 5

;! case new.initialises
;! call T.run()V => logs 1 2 3 4
;! call T.run()V => logs 1 3 4
.class T
.method static run()V
    iconst_1
    invokestatic Conform/log(I)V
    new A
    dup
    iconst_3
    invokestatic Conform/log(I)V
    invokespecial A/<init>()V
    pop
    return
.end method
.class A
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    iconst_4
    invokestatic Conform/log(I)V
    return
.end method

;! case new.initialises/result-unused
;! call T.run()V => logs 1
.class T
.method static run()V
    new A
    pop
    return
.end method
.class A
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case new.initialisation-error
;! call T.run()V => throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    new A
    dup
    invokespecial A/<init>()V
    pop
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method static <clinit>()V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case new.resolution
;! table ()V new Missing | pop => throws NoClassDefFoundError
;! table ()V new p/Hidden | pop => throws IllegalAccessError
.class p/Hidden

;! case new.abstract
;! call T.run()V => throws InstantiationError
;! call T.run()V => throws InstantiationError
.class T
.method static run()V
    new A
    pop
    return
.end method
.class abstract A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case new.interface
;! table ()V new I | pop => throws InstantiationError
.interface I
