; Which method invokevirtual invokes. Section 5.4.6 has more cases.

;! case invokevirtual.dispatch
; One instruction sees the same class again, and then more classes than an inline cache holds.
;! table ()III new A | dup | invokespecial A/<init>()V | invokestatic T/call(LA;)I | new A | dup
;! | invokespecial A/<init>()V | invokestatic T/call(LA;)I | new A | dup | invokespecial A/<init>()V
;! | invokestatic T/call(LA;)I => 1 1 1
;! table ()III new B | dup | invokespecial B/<init>()V | invokestatic T/call(LA;)I | new A | dup
;! | invokespecial A/<init>()V | invokestatic T/call(LA;)I | new B | dup | invokespecial B/<init>()V
;! | invokestatic T/call(LA;)I => 2 1 2
;! table ()IIIIIIII new C | dup | invokespecial C/<init>()V | invokestatic T/call(LA;)I | new D | dup
;! | invokespecial D/<init>()V | invokestatic T/call(LA;)I | new E | dup | invokespecial E/<init>()V
;! | invokestatic T/call(LA;)I | new A | dup | invokespecial A/<init>()V | invokestatic T/call(LA;)I | new B | dup
;! | invokespecial B/<init>()V | invokestatic T/call(LA;)I | new C | dup | invokespecial C/<init>()V
;! | invokestatic T/call(LA;)I | new D | dup | invokespecial D/<init>()V | invokestatic T/call(LA;)I | new E | dup
;! | invokespecial E/<init>()V | invokestatic T/call(LA;)I => 2 4 5 1 2 2 4 5
.class T
.method static call(LA;)I
    aload_0
    invokevirtual A/m()I
    ireturn
.end method
.class A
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

;! case invokevirtual.dispatch/subclass-loaded-later
; When the call first runs, nothing overrides the method.
;! call T.first()I => 1
;! call T.first()I => 1
;! call Later.run()I => 2
;! call T.first()I => 1
.class T
.method static call(LA;)I
    aload_0
    invokevirtual A/m()I
    ireturn
.end method
.method static first()I
    new A
    dup
    invokespecial A/<init>()V
    invokestatic T/call(LA;)I
    ireturn
.end method
.class A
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
    invokestatic T/call(LA;)I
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

;! case invokevirtual.dispatch/many-methods
;! table ()IIIIII new B | dup | invokespecial B/<init>()V | invokevirtual A/m0()I | new B | dup
;! | invokespecial B/<init>()V | invokevirtual A/m127()I | new B | dup | invokespecial B/<init>()V
;! | invokevirtual A/m128()I | new B | dup | invokespecial B/<init>()V | invokevirtual A/m255()I | new B | dup
;! | invokespecial B/<init>()V | invokevirtual A/m256()I | new B | dup | invokespecial B/<init>()V
;! | invokevirtual A/m299()I => 0 127 128 255 -1 299
.class A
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

;! case invokevirtual.default
;! call T.run()I => 2
;! call T.run()I => 2
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokevirtual A/m()I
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

;! case invokevirtual.conflict
;! call T.run()I => throws IncompatibleClassChangeError
;! call T.run()I => throws IncompatibleClassChangeError
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokevirtual A/m()I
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

;! case invokevirtual.unimplemented
;! call T.run()I => throws AbstractMethodError
;! call T.run()I => throws AbstractMethodError
.bytecode 52.0
.class T
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokevirtual A/m()I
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

;! case invokevirtual.unimplemented/no-default
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual A/m()I => throws AbstractMethodError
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

;! case invokevirtual.abstract
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/call(LA;)I => 1
;! table ()I new C | dup | invokespecial C/<init>()V | invokestatic T/call(LA;)I => throws AbstractMethodError
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic T/call(LA;)I => 1
.class T
.method static call(LA;)I
    aload_0
    invokevirtual A/m()I
    ireturn
.end method
.class A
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

;! case invokevirtual.private
;! call A.run()I => 1
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    iconst_1
    ireturn
.end method
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokevirtual A/m()I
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

;! case invokevirtual.array
;! table ()I iconst_0 | newarray int | dup | invokevirtual java/lang/Object/equals(Ljava/lang/Object;)Z => 1
;! table ()I iconst_0 | newarray int | aconst_null | invokevirtual [I/equals(Ljava/lang/Object;)Z => 0

;! case invokevirtual.array/clone
;! table ()IJI iconst_2 | newarray long | astore_0 | aload_0 | iconst_1 | ldc2_w -7 | lastore | aload_0
;! | invokevirtual [J/clone()Ljava/lang/Object; | checkcast [J | astore_1 | aload_1 | arraylength | aload_1 | iconst_1
;! | laload | aload_0 | aload_1 | if_acmpeq Yes | iconst_0 | goto End | Yes: iconst_1 | End: => 2 -7 0
;! table ()I iconst_1 | anewarray [I | invokevirtual [Ljava/lang/Object;/clone()Ljava/lang/Object; | instanceof [[I => 1

;! case invokevirtual.dispatch/from-constructor
; The object has its final class before any constructor runs.
;! table ()I new B | dup | invokespecial B/<init>()V | getfield A/seen I => 2
.class A
.field seen I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    aload_0
    invokevirtual A/m()I
    putfield A/seen I
    return
.end method
.method m()I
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
.method m()I
    iconst_2
    ireturn
.end method
