; Which method invokespecial invokes.

;! case invokespecial.constructor
;! call T.run()V => logs 1 7 2 3
.class T
.method static run()V
    new B
    dup
    invokespecial B/<init>()V
    pop
    return
.end method
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    bipush 9
    invokestatic Conform/log(I)V
    return
.end method
.method <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    iconst_1
    invokestatic Conform/log(I)V
    iload_1
    invokestatic Conform/log(I)V
    return
.end method
.class B
.super A
.method <init>()V
    aload_0
    ldc2_w 7
    invokespecial B/<init>(J)V
    iconst_3
    invokestatic Conform/log(I)V
    return
.end method
.method <init>(J)V
    aload_0
    lload_1
    l2i
    invokespecial A/<init>(I)V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method

;! case invokespecial.constructor/of-a-superclass
; Making a new A inside its subclass C is not a call of super.
;! call C.run()V => logs 1
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    iconst_1
    invokestatic Conform/log(I)V
    return
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    iconst_2
    invokestatic Conform/log(I)V
    return
.end method
.class C
.super B
.method static run()V
    new A
    dup
    invokespecial A/<init>()V
    pop
    return
.end method

;! case invokespecial.constructor-not-inherited
;! table ()V new B | dup | invokespecial B/<init>()V | pop => throws NoSuchMethodError
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class B
.super A

;! case invokespecial.current-class
;! call A.run()I => 1
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()I
    iconst_1
    ireturn
.end method
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokespecial A/m()I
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

;! case invokespecial.current-class/inherited
;! call B.run()I => 1
.class A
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
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial B/m()I
    ireturn
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method

;! case invokespecial.current-class/entry-shared-with-invokevirtual
;! call A.run()V => logs 2 1 2
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()I
    iconst_1
    ireturn
.end method
.method static run()V
    new B
    dup
    invokespecial B/<init>()V
    dup
    dup
    invokevirtual A/m()I
    invokestatic Conform/log(I)V
    invokespecial A/m()I
    invokestatic Conform/log(I)V
    invokevirtual A/m()I
    invokestatic Conform/log(I)V
    return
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

;! case invokespecial.super
;! call C.run()I => 2
.class A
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
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.super/object-of-a-subclass
;! call B.run()I => 1
.class A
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
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method

;! case invokespecial.super-flag
;! call C.run()I => 2
.class A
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
.class 0 C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.inherited
;! call C.run()I => 1
.class A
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
.super A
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
.method m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.inherited/past-a-static-method
;! call C.run()I => 1
.class A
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
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method static m()I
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
.method m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.interface
;! call A.run()V => logs 1 2
.bytecode 52.0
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
.class A
.implements I
.implements J
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method
.method static run()V
    new A
    dup
    invokespecial A/<init>()V
    dup
    invokespecial interface I/m()I
    invokestatic Conform/log(I)V
    invokespecial interface J/m()I
    invokestatic Conform/log(I)V
    return
.end method

;! case invokespecial.interface/private
;! call I.run()I => 1
.bytecode 52.0
.interface I
.method private m()I
    iconst_1
    ireturn
.end method
.method public call()I
    aload_0
    invokespecial interface I/m()I
    ireturn
.end method
.method public static run()I
    new A
    dup
    invokespecial A/<init>()V
    invokeinterface I/call()I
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

;! case invokespecial.interface-object-method
;! stage defaults
;! call A.run()I => 1
.bytecode 52.0
.interface I
.class A
.implements I
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public equals(Ljava/lang/Object;)Z
    iconst_0
    ireturn
.end method
.method static run()I
    new A
    dup
    invokespecial A/<init>()V
    dup
    invokespecial interface I/equals(Ljava/lang/Object;)Z
    ireturn
.end method

;! case invokespecial.default
;! call B.viaClass()I => 2
;! call B.viaInterface()I => 2
.bytecode 52.0
.interface I
.method public m()I
    iconst_1
    ireturn
.end method
.interface J
.implements I
.method public m()I
    iconst_2
    ireturn
.end method
.interface K
.implements I
.implements J
.class A
.implements I
.implements J
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.class B
.super A
.implements K
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method
.method static viaClass()I
    new B
    dup
    invokespecial B/<init>()V
    invokespecial A/m()I
    ireturn
.end method
.method static viaInterface()I
    new B
    dup
    invokespecial B/<init>()V
    invokespecial interface K/m()I
    ireturn
.end method

;! case invokespecial.abstract
;! call C.run()I => throws AbstractMethodError
;! call C.run()I => throws AbstractMethodError
.class A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()I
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
.method abstract m()I
.end method
.class C
.super B
.method <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new C
    dup
    invokespecial C/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.abstract/interface
;! call A.run()I => throws AbstractMethodError
.bytecode 52.0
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
.method static run()I
    new A
    dup
    invokespecial A/<init>()V
    invokespecial interface I/m()I
    ireturn
.end method

;! case invokespecial.abstract/null-comes-first
;! call B.run()I => throws NullPointerException
.class abstract A
.method <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method abstract m()I
.end method
.class B
.super A
.method <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method static run()I
    aconst_null
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.conflict
;! call B.run()I => throws IncompatibleClassChangeError
.bytecode 52.0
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
.class A
.implements I
.implements J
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
.method public m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokespecial A/m()I
    ireturn
.end method

;! case invokespecial.unimplemented
;! call B.run()I => throws AbstractMethodError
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
.method public m()I
    iconst_3
    ireturn
.end method
.method static run()I
    new B
    dup
    invokespecial B/<init>()V
    invokespecial A/m()I
    ireturn
.end method
