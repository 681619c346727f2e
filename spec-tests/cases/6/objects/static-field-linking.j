; What getstatic and putstatic check and trigger before they touch a field. A failing call is made twice, since a JVM
; may patch the instruction on the first.

;! case getstatic.resolution
;! table ()V getstatic Missing/x I | pop => throws NoClassDefFoundError
;! table ()V getstatic A/missing I | pop => throws NoSuchFieldError
;! table ()V getstatic A/x S | pop => throws NoSuchFieldError
;! table ()V getstatic A/secret I | pop => throws IllegalAccessError
.class A
.field static x I
.field private static secret I

;! case getstatic.instance-field
;! call T.run()V => throws IncompatibleClassChangeError
;! call T.run()V => throws IncompatibleClassChangeError
.class T
.method static run()V
    getstatic A/x I
    pop
    return
.end method
.class A
.field x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case getstatic.instance-field/entry-already-resolved
;! call T.right()V => ok
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => ok
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x I
.method static right()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
    aload_0
    getfield T/x I
    pop
    return
.end method
.method static wrong()V
    getstatic T/x I
    pop
    return
.end method

;! case getstatic.initialises
;! call T.run()I => logs 1 2 3 returns 5
;! call T.run()I => logs 1 3 returns 5
.class T
.method static run()I
    iconst_1
    invokestatic Conform/log(I)V
    getstatic B/x I
    pop
    iconst_3
    invokestatic Conform/log(I)V
    getstatic A/x I
    ireturn
.end method
.class A
.field static x I
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    iconst_5
    putstatic A/x I
    return
.end method
.class B
.super A
.method static <clinit>()V
    bipush 9
    invokestatic Conform/log(I)V
    return
.end method

;! case getstatic.initialises/values-on-stack
;! call T.run(JI)J 0x180000001 2 => logs 1 returns 0x180000003
.class T
.method static run(JI)J
    lload_0
    iload_2
    getstatic A/x I
    pop
    i2l
    ladd
    lreturn
.end method
.class A
.field static x I
.method static <clinit>()V
    ldc2_w -1
    dup2
    lstore_0
    lstore_2
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case getstatic.initialisation-error
;! call T.run()V => throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    getstatic A/x I
    pop
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case getstatic.initialisation-error/ran-during-initialisation
; The instruction succeeds while A is being initialised, and must fail once A is erroneous.
;! call T.run()V => logs 1 throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    getstatic A/x I
    pop
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    invokestatic T/run()V
    iconst_1
    invokestatic Conform/log(I)V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case putstatic.resolution
;! table ()V iconst_1 | putstatic Missing/x I => throws NoClassDefFoundError
;! table ()V iconst_1 | putstatic A/missing I => throws NoSuchFieldError
;! table ()V iconst_1 | putstatic A/x S => throws NoSuchFieldError
;! table ()V iconst_1 | putstatic A/secret I => throws IllegalAccessError
.class A
.field static x I
.field private static secret I

;! case putstatic.instance-field
;! call T.run()V => throws IncompatibleClassChangeError
;! call T.run()V => throws IncompatibleClassChangeError
.class T
.method static run()V
    iconst_1
    putstatic A/x I
    return
.end method
.class A
.field x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case putstatic.instance-field/entry-already-resolved
;! call T.right()V => ok
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => ok
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field x I
.method static right()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
    aload_0
    getfield T/x I
    pop
    return
.end method
.method static wrong()V
    iconst_1
    putstatic T/x I
    return
.end method

;! case putstatic.initialises
;! call T.run()I => logs 1 2 3 returns 1
;! call T.run()I => logs 1 3 returns 1
.class T
.method static run()I
    iconst_1
    invokestatic Conform/log(I)V
    iconst_1
    putstatic B/x I
    iconst_3
    invokestatic Conform/log(I)V
    getstatic A/x I
    ireturn
.end method
.class A
.field static x I
.method static <clinit>()V
    iconst_2
    invokestatic Conform/log(I)V
    iconst_5
    putstatic A/x I
    return
.end method
.class B
.super A
.method static <clinit>()V
    bipush 9
    invokestatic Conform/log(I)V
    return
.end method

;! case putstatic.initialises/values-on-stack
;! call T.run(JI)J 0x180000001 2 => logs 1 returns 0x180000003
.class T
.method static run(JI)J
    lload_0
    iload_2
    iconst_1
    putstatic A/x I
    i2l
    ladd
    lreturn
.end method
.class A
.field static x I
.method static <clinit>()V
    ldc2_w -1
    dup2
    lstore_0
    lstore_2
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case putstatic.initialisation-error
;! call T.run()V => throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    iconst_1
    putstatic A/x I
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case putstatic.initialisation-error/ran-during-initialisation
; The instruction succeeds while A is being initialised, and must fail once A is erroneous.
;! call T.run()V => logs 1 throws ExceptionInInitializerError cause IllegalStateException
;! call T.run()V => throws NoClassDefFoundError
.class T
.method static run()V
    iconst_1
    putstatic A/x I
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    invokestatic T/run()V
    iconst_1
    invokestatic Conform/log(I)V
    new java/lang/IllegalStateException
    dup
    invokespecial java/lang/IllegalStateException/<init>()V
    athrow
.end method

;! case putstatic.final
;! table ()I getstatic A/x I => 2
.class A
.field static final x I
.method static <clinit>()V
    iconst_1
    putstatic A/x I
    iconst_2
    putstatic A/x I
    return
.end method

;! case putstatic.final-other-class
;! table ()V iconst_1 | putstatic A/x I => throws IllegalAccessError
;! table ()V new B | dup | invokespecial B/<init>()V | pop => throws IllegalAccessError
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static final x I
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method static <clinit>()V
    iconst_1
    putstatic B/x I
    return
.end method

;! case putstatic.final-other-class/after-read
;! call T.read()I => 0
;! call T.write()V => throws IllegalAccessError
;! call T.read()I => 0
.class T
.method static read()I
    getstatic A/x I
    ireturn
.end method
.method static write()V
    iconst_1
    putstatic A/x I
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static final x I

;! case putstatic.final-other-class/nestmate
;! call T.write()V => throws IllegalAccessError
.bytecode 55.0
.class T
.nesthost A
.method static write()V
    iconst_1
    putstatic A/x I
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.nestmembers T
.field static final x I

;! case putstatic.final-other-class/interface
;! table ()V iconst_1 | putstatic I/x I => throws IllegalAccessError
.interface I
.field public static final x I

;! case putstatic.final-other-method
; The same constant pool entry is first used where the store is allowed.
;! call A.read()I => 1
;! call A.write()V => throws IllegalAccessError
;! call A.write()V => throws IllegalAccessError
.bytecode 53.0
.class A
.field static final x I
.method static <clinit>()V
    iconst_1
    putstatic A/x I
    return
.end method
.method static read()I
    getstatic A/x I
    ireturn
.end method
.method static write()V
    iconst_2
    putstatic A/x I
    return
.end method

;! case putstatic.final-other-method/version-52
; The same constant pool entry is first used where the store is allowed.
;! call A.read()I => 1
;! call A.write()V => throws IllegalAccessError
;! call A.write()V => throws IllegalAccessError
.bytecode 52.0
.class A
.field static final x I
.method static <clinit>()V
    iconst_1
    putstatic A/x I
    return
.end method
.method static read()I
    getstatic A/x I
    ireturn
.end method
.method static write()V
    iconst_2
    putstatic A/x I
    return
.end method

;! case putstatic.final-other-method/wrong-initialiser
;! table ()V new A | dup | invokespecial A/<init>()V | pop => throws IllegalAccessError
.bytecode 53.0
.class A
.field static final x I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    iconst_1
    putstatic A/x I
    return
.end method
