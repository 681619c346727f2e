; What getfield and putfield check and trigger before they touch a field. A failing call is made twice, since a JVM may
; patch the instruction on the first.

;! case getfield.resolution
;! table ()V aconst_null | getfield Missing/x I | pop => throws NoClassDefFoundError
;! table ()V aconst_null | getfield A/missing I | pop => throws NoSuchFieldError
;! table ()V aconst_null | getfield A/x S | pop => throws NoSuchFieldError
;! table ()V aconst_null | getfield A/secret I | pop => throws IllegalAccessError
.class A
.field x I
.field private secret I

;! case getfield.static-field
;! call T.run()V => throws IncompatibleClassChangeError
;! call T.run()V => throws IncompatibleClassChangeError
.class T
.method static run()V
    aconst_null
    getfield A/x I
    pop
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case getfield.static-field/entry-already-resolved
;! call T.right()V => ok
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => ok
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static x I
.method static right()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
    getstatic T/x I
    pop
    return
.end method
.method static wrong()V
    new T
    dup
    invokespecial T/<init>()V
    getfield T/x I
    pop
    return
.end method

;! case putfield.resolution
;! table ()V aconst_null | iconst_1 | putfield Missing/x I => throws NoClassDefFoundError
;! table ()V aconst_null | iconst_1 | putfield A/missing I => throws NoSuchFieldError
;! table ()V aconst_null | iconst_1 | putfield A/x S => throws NoSuchFieldError
;! table ()V aconst_null | iconst_1 | putfield A/secret I => throws IllegalAccessError
.class A
.field x I
.field private secret I

;! case putfield.static-field
;! call T.run()V => throws IncompatibleClassChangeError
;! call T.run()V => throws IncompatibleClassChangeError
.class T
.method static run()V
    aconst_null
    iconst_1
    putfield A/x I
    return
.end method
.class A
.field static x I
.method static <clinit>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method

;! case putfield.static-field/entry-already-resolved
;! call T.right()V => ok
;! call T.wrong()V => throws IncompatibleClassChangeError
;! call T.right()V => ok
.class T
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field static x I
.method static right()V
    new T
    dup
    invokespecial T/<init>()V
    astore_0
    getstatic T/x I
    pop
    return
.end method
.method static wrong()V
    new T
    dup
    invokespecial T/<init>()V
    iconst_1
    putfield T/x I
    return
.end method

;! case putfield.final
;! table ()I new A | dup | invokespecial A/<init>()V | getfield A/x I => 2
.class A
.field final x I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iconst_1
    putfield A/x I
    aload_0
    iconst_2
    putfield A/x I
    return
.end method

;! case putfield.final-other-class
;! table ()V new A | dup | invokespecial A/<init>()V | iconst_1 | putfield A/x I => throws IllegalAccessError
;! table ()V aconst_null | iconst_1 | putfield A/x I => throws IllegalAccessError
;! table ()V new B | dup | invokespecial B/<init>()V | pop => throws IllegalAccessError
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field final x I
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    aload_0
    iconst_1
    putfield B/x I
    return
.end method

;! case putfield.final-other-class/after-read
;! call T.read()I => 0
;! call T.write()V => throws IllegalAccessError
;! call T.read()I => 0
.class T
.method static read()I
    new A
    dup
    invokespecial A/<init>()V
    getfield A/x I
    ireturn
.end method
.method static write()V
    new A
    dup
    invokespecial A/<init>()V
    iconst_1
    putfield A/x I
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field final x I

;! case putfield.final-other-class/nestmate
;! call T.write()V => throws IllegalAccessError
.bytecode 55.0
.class T
.nesthost A
.method static write()V
    new A
    dup
    invokespecial A/<init>()V
    iconst_1
    putfield A/x I
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.nestmembers T
.field final x I

;! case putfield.final-other-method
; The same constant pool entry is first used where the store is allowed.
;! call A.read()I => 1
;! call A.write()V => throws IllegalAccessError
;! call A.write()V => throws IllegalAccessError
.bytecode 53.0
.class A
.field final x I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iconst_1
    putfield A/x I
    return
.end method
.method static read()I
    new A
    dup
    invokespecial A/<init>()V
    getfield A/x I
    ireturn
.end method
.method static write()V
    new A
    dup
    invokespecial A/<init>()V
    iconst_2
    putfield A/x I
    return
.end method

;! case putfield.final-other-method/version-52
; The same constant pool entry is first used where the store is allowed.
;! call A.read()I => 1
;! call A.write()V => throws IllegalAccessError
;! call A.write()V => throws IllegalAccessError
.bytecode 52.0
.class A
.field final x I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iconst_1
    putfield A/x I
    return
.end method
.method static read()I
    new A
    dup
    invokespecial A/<init>()V
    getfield A/x I
    ireturn
.end method
.method static write()V
    new A
    dup
    invokespecial A/<init>()V
    iconst_2
    putfield A/x I
    return
.end method

;! case putfield.final-other-method/wrong-initialiser
;! init A => throws IllegalAccessError
.bytecode 53.0
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field final x I
.method static <clinit>()V
    new A
    dup
    invokespecial A/<init>()V
    iconst_1
    putfield A/x I
    return
.end method
