; Which method invokeinterface invokes. Section 5.4.6 has more cases.

;! case invokeinterface.dispatch
; One instruction sees the same class again, and then more classes than an inline cache holds.
;! table ()III new A | dup | invokespecial A/<init>()V | invokestatic T/call(LI;)I | new A | dup
;! | invokespecial A/<init>()V | invokestatic T/call(LI;)I | new A | dup | invokespecial A/<init>()V
;! | invokestatic T/call(LI;)I => 1 1 1
;! table ()III new B | dup | invokespecial B/<init>()V | invokestatic T/call(LI;)I | new A | dup
;! | invokespecial A/<init>()V | invokestatic T/call(LI;)I | new B | dup | invokespecial B/<init>()V
;! | invokestatic T/call(LI;)I => 2 1 2
;! table ()IIIIIIII new C | dup | invokespecial C/<init>()V | invokestatic T/call(LI;)I | new D | dup
;! | invokespecial D/<init>()V | invokestatic T/call(LI;)I | new E | dup | invokespecial E/<init>()V
;! | invokestatic T/call(LI;)I | new A | dup | invokespecial A/<init>()V | invokestatic T/call(LI;)I | new B | dup
;! | invokespecial B/<init>()V | invokestatic T/call(LI;)I | new C | dup | invokespecial C/<init>()V
;! | invokestatic T/call(LI;)I | new D | dup | invokespecial D/<init>()V | invokestatic T/call(LI;)I | new E | dup
;! | invokespecial E/<init>()V | invokestatic T/call(LI;)I => 2 4 5 1 2 2 4 5
.class T
.method static call(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public abstract m()I
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.class D
.super C
.method <init>()V
    aload_0
    invokespecial C/<init>()V
    return
.end method
.method public m()I
    iconst_4
    ireturn
.end method
.class E
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_5
    ireturn
.end method

;! case invokeinterface.dispatch/subclass-loaded-later
; When the call first runs, nothing overrides the method.
;! call T.first()I => 1
;! call T.first()I => 1
;! call Later.run()I => 2
;! call T.first()I => 1
.class T
.method static call(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method
.method static first()I
    new A
    dup
    invokespecial A/<init>()V
    invokestatic T/call(LI;)I
    ireturn
.end method
.interface I
.method public abstract m()I
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.class Later
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokestatic T/call(LI;)I
    ireturn
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case invokeinterface.dispatch/many-methods
;! table ()IIIIII new B | dup | invokespecial B/<init>()V | invokeinterface I/m0()I | new B | dup
;! | invokespecial B/<init>()V | invokeinterface I/m127()I | new B | dup | invokespecial B/<init>()V
;! | invokeinterface I/m128()I | new B | dup | invokespecial B/<init>()V | invokeinterface I/m255()I | new B | dup
;! | invokespecial B/<init>()V | invokeinterface I/m256()I | new B | dup | invokespecial B/<init>()V
;! | invokeinterface I/m299()I => 0 127 128 255 -1 299
.interface I
.repeat 300
.method public abstract m\i()I
.end method
.end repeat
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.repeat 300
.method public m\i()I
    sipush \i
    ireturn
.end method
.end repeat
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m256()I
    iconst_m1
    ireturn
.end method

;! case invokeinterface.default
;! call T.run()I => 2
;! call T.run()I => 2
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public abstract m()I
.end method
.interface J
.implements I
.method public m()I
    iconst_2
    ireturn
.end method
.class abstract A
.implements I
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

;! case invokeinterface.conflict
;! call T.run()I => throws IncompatibleClassChangeError
;! call T.run()I => throws IncompatibleClassChangeError
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public m()I
    iconst_1
    ireturn
.end method
.interface J
.method public m()I
    iconst_2
    ireturn
.end method
.class abstract A
.implements I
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

;! case invokeinterface.unimplemented
;! call T.run()I => throws AbstractMethodError
;! call T.run()I => throws AbstractMethodError
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public m()I
    iconst_1
    ireturn
.end method
.interface J
.implements I
.method public abstract m()I
.end method
.class abstract A
.implements I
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

;! case invokeinterface.unimplemented/no-default
;! table ()I new B | dup | invokespecial B/<init>()V | invokeinterface I/m()I => throws AbstractMethodError
.interface I
.method public abstract m()I
.end method
.class abstract A
.implements I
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

;! case invokeinterface.abstract
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/call(LI;)I => 1
;! table ()I new C | dup | invokespecial C/<init>()V | invokestatic T/call(LI;)I => throws AbstractMethodError
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/call(LI;)I => 1
.class T
.method static call(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public abstract m()I
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.class abstract B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public abstract m()I
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method

;! case invokeinterface.dispatch/several-interfaces
; The classes list their interfaces and their methods in different orders.
;! table ()IIIIII new A | dup | invokespecial A/<init>()V | invokeinterface I/first()I | new A | dup
;! | invokespecial A/<init>()V | invokeinterface J/second()I | new A | dup | invokespecial A/<init>()V
;! | invokeinterface J/both()I | new B | dup | invokespecial B/<init>()V | invokeinterface K/first()I | new B | dup
;! | invokespecial B/<init>()V | invokeinterface J/second()I | new B | dup | invokespecial B/<init>()V
;! | invokeinterface I/both()I => 1 2 3 4 5 6
.interface I
.method public abstract first()I
.end method
.method public abstract both()I
.end method
.interface J
.method public abstract both()I
.end method
.method public abstract second()I
.end method
.interface K
.implements J
.implements I
.class A
.implements I
.implements J
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public first()I
    iconst_1
    ireturn
.end method
.method public second()I
    iconst_2
    ireturn
.end method
.method public both()I
    iconst_3
    ireturn
.end method
.class Base
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public both()I
    bipush 6
    ireturn
.end method
.class B
.super Base
.implements K
.method <init>()V
    aload_0
    invokespecial Base/<init>()V
    return
.end method
.method public second()I
    iconst_5
    ireturn
.end method
.method public first()I
    iconst_4
    ireturn
.end method

;! case invokeinterface.object-method
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/hashCode()I => 7
;! table ()I new A | dup | invokespecial A/<init>()V | dup | invokeinterface I/equals(Ljava/lang/Object;)Z => 1
.interface I
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public hashCode()I
    bipush 7
    ireturn
.end method

;! case invokeinterface.object-method/final-method
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/getClass()Ljava/lang/Class; | ldc Class A
;! | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 1
.interface I
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case invokeinterface.object-method/array
;! table ()I iconst_0 | newarray int | dup | invokeinterface java/lang/Cloneable/equals(Ljava/lang/Object;)Z => 1

;! case invokeinterface.private
;! call I.run()I => 1
.bytecode 55.0
.interface I
.method private m()I
    iconst_1
    ireturn
.end method
.method public static run()I
    new A
    dup
    invokespecial A/<init>()V
    invokeinterface I/m()I
    ireturn
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case invokeinterface.static-method
;! call T.run()V => throws IncompatibleClassChangeError
;! call T.run()V => throws IncompatibleClassChangeError
.bytecode 52.0
.class T
.method static run()V
    new A
    dup
    invokespecial A/<init>()V
    invokeinterface I/m()V
    return
.end method
.interface I
.method public static m()V
    return
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

;! case invokeinterface.not-implemented
;! table ()I new Other | dup | invokespecial Other/<init>()V
;! | invokestatic T/call(LI;)I => throws IncompatibleClassChangeError
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/call(LI;)I => 1
;! table ()I new Other | dup | invokespecial Other/<init>()V
;! | invokestatic T/call(LI;)I => throws IncompatibleClassChangeError
.class T
.method static call(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method
.interface I
.method public abstract m()I
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.class Other
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case invokeinterface.not-implemented/only-the-superinterface
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface J/m()I => throws IncompatibleClassChangeError
.interface I
.method public abstract m()I
.end method
.interface J
.implements I
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

;! case invokeinterface.not-implemented/object-method
;! table ()I new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V
;! | invokeinterface I/hashCode()I => throws IncompatibleClassChangeError
.interface I

;! case invokeinterface.not-implemented/private-method
;! call I.run()I => throws IncompatibleClassChangeError
.bytecode 55.0
.interface I
.method private m()I
    iconst_1
    ireturn
.end method
.method public static run()I
    new java/lang/Object
    dup
    invokespecial java/lang/Object/<init>()V
    invokeinterface I/m()I
    ireturn
.end method

;! case invokeinterface.not-public
;! table ()I new A | dup | invokespecial A/<init>()V | invokeinterface I/m()I => throws IllegalAccessError
;! table ()I new B | dup | invokespecial B/<init>()V | invokeinterface I/m()I => throws IllegalAccessError
.interface I
.method public abstract m()I
.end method
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()I
    iconst_1
    ireturn
.end method
.class B
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method protected m()I
    iconst_2
    ireturn
.end method
