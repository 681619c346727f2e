; Which method a call selects (JVMS 5.4.6).

;! case select.private
;! table ()I new B | dup | invokespecial B/<init>()V | invokestatic A/call(LA;)I => 1
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    iconst_1
    ireturn
.end method
.method public static call(LA;)I
    aload_0
    invokevirtual A/m()I
    ireturn
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case select.private/interface
;! version 55
;! table ()I new A | dup | invokespecial A/<init>()V | invokestatic interface I/call(LI;)I => 1
.bytecode 55.0
.interface public I
.method private m()I
    iconst_1
    ireturn
.end method
.method public static call(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method

.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case select.nearest
;! table ()IIII new A | dup | invokespecial A/<init>()V | invokevirtual A/m()I | new B | dup | invokespecial B/<init>()V
;! | invokevirtual A/m()I | new C | dup | invokespecial C/<init>()V | invokevirtual A/m()I | new D | dup
;! | invokespecial D/<init>()V | invokevirtual B/m()I => 1 1 3 3
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

.class public C
.super B
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method

.class public D
.super C
.method public <init>()V
    aload_0
    invokespecial C/<init>()V
    return
.end method

;! case select.each-time
;! table ()III new A | dup | invokespecial A/<init>()V | invokestatic A/virtual(LA;)I | new B | dup
;! | invokespecial B/<init>()V | invokestatic A/virtual(LA;)I | new A | dup | invokespecial A/<init>()V
;! | invokestatic A/virtual(LA;)I => 1 2 1
;! table ()III new A | dup | invokespecial A/<init>()V | invokestatic A/viaInterface(LI;)I | new C | dup
;! | invokespecial C/<init>()V | invokestatic A/viaInterface(LI;)I | new B | dup | invokespecial B/<init>()V
;! | invokestatic A/viaInterface(LI;)I => 1 3 2
.interface public I
.method public abstract m()I
.end method

.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.method public static virtual(LA;)I
    aload_0
    invokevirtual A/m()I
    ireturn
.end method
.method public static viaInterface(LI;)I
    aload_0
    invokeinterface I/m()I
    ireturn
.end method

.class public B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public C
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public first()I
    iconst_0
    ireturn
.end method
.method public m()I
    iconst_3
    ireturn
.end method

;! case select.inherited-implementation
;! table ()II new B | dup | invokespecial B/<init>()V | dup | invokeinterface I/m()I | swap
;! | invokeinterface J/m()I => 1 1
.interface public I
.method public abstract m()I
.end method

.interface public J
.method public abstract m()I
.end method

.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

.class public B
.super A
.implements I
.implements J
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method

;! case select.abstract-again
;! table ()I new C | dup | invokespecial C/<init>()V | invokevirtual A/m()I => throws AbstractMethodError
.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method

.class public abstract B
.super A
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method public abstract m()I
.end method

.class public C
.super B
.method public <init>()V
    aload_0
    invokespecial B/<init>()V
    return
.end method

;! case select.skips-private-static
;! table ()II new B | dup | invokespecial B/<init>()V | dup | invokeinterface I/m()I | swap
;! | invokeinterface I/n()I => 1 2
.interface public I
.method public abstract m()I
.end method
.method public abstract n()I
.end method

.class public A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    iconst_1
    ireturn
.end method
.method public n()I
    iconst_2
    ireturn
.end method

.class public B
.super A
.implements I
.method public <init>()V
    aload_0
    invokespecial A/<init>()V
    return
.end method
.method private m()I
    iconst_3
    ireturn
.end method
.method public static n()I
    iconst_4
    ireturn
.end method

;! shared
.bytecode 52.0
.interface public Top
.method public m()I
    iconst_1
    ireturn
.end method

.interface public Plain
.implements Top
.interface public Left
.implements Top
.method public m()I
    iconst_2
    ireturn
.end method

.interface public Right
.implements Top
.method public m()I
    iconst_3
    ireturn
.end method

.interface public Both
.implements Left
.implements Right
.method public m()I
    iconst_4
    ireturn
.end method

.interface public Undone
.implements Top
.method public abstract m()I
.end method

.interface public Unrelated
.method public m()I
    iconst_5
    ireturn
.end method

.interface public Wants
.method public abstract m()I
.end method

.interface public Static
.implements Top
.method public static m()I
    bipush 6
    ireturn
.end method

.interface public Private
.implements Top
.method private m()I
    bipush 7
    ireturn
.end method

.class public HasLeft
.implements Left
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.class public HasOwn
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()I
    bipush 8
    ireturn
.end method

.class public abstract HasAbstract
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public abstract m()I
.end method

.class public HasPrivate
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method private m()I
    bipush 9
    ireturn
.end method

.class public HasStatic
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public static m()I
    bipush 9
    ireturn
.end method
; The words are the receiver's superclass and its two interfaces.
;! template interface call A.run()I | .class public A | .super $1 | .implements $2 | .implements $3
;! | .method public <init>()V | aload_0 | invokespecial $1/<init>()V | return | .end method
;! | .method public static run()I | new A | dup | invokespecial A/<init>()V | invokeinterface Top/m()I | ireturn
;! | .end method
;! template virtual call A.run()I | .class public A | .super $1 | .implements $2 | .implements $3
;! | .method public <init>()V | aload_0 | invokespecial $1/<init>()V | return | .end method
;! | .method public static run()I | new A | dup | invokespecial A/<init>()V | invokevirtual A/m()I | ireturn
;! | .end method

;! case select.default
;! each interface
;! java/lang/Object Top java/lang/Cloneable => 1
;! java/lang/Object Plain Top => 1
;! each virtual
;! java/lang/Object Plain java/lang/Cloneable => 1
;! java/lang/Object Top Plain => 1

;! case select.class-wins
;! each interface
;! HasOwn Left Right => 8
;! HasAbstract Top Left => throws AbstractMethodError
;! each virtual
;! HasOwn Left Right => 8
;! HasAbstract Top Left => throws AbstractMethodError

;! case select.most-specific
;! each interface
;! java/lang/Object Top Left => 2
;! java/lang/Object Left Top => 2
;! java/lang/Object Plain Left => 2
;! java/lang/Object Left Both => 4
;! HasLeft Top Plain => 2
;! HasLeft Right Both => 4
;! each virtual
;! java/lang/Object Plain Left => 2
;! HasLeft Top Plain => 2
;! HasLeft Right Both => 4

;! case select.conflict
;! each virtual
;! java/lang/Object Left Right => throws IncompatibleClassChangeError
;! java/lang/Object Top Unrelated => throws IncompatibleClassChangeError
;! HasLeft Right Top => throws IncompatibleClassChangeError

;! case select.conflict/invokeinterface
;! each interface
;! java/lang/Object Left Right => throws IncompatibleClassChangeError
;! java/lang/Object Top Unrelated => throws IncompatibleClassChangeError
;! HasLeft Right Top => throws IncompatibleClassChangeError

;! case select.abstract-default
;! each interface
;! java/lang/Object Top Undone => throws AbstractMethodError
;! java/lang/Object Undone Plain => throws AbstractMethodError
;! each virtual java/lang/Object Top Undone => throws AbstractMethodError

;! case select.one-concrete
;! each interface
;! java/lang/Object Wants Top => 1
;! java/lang/Object Undone Left => 2
;! java/lang/Object Undone Unrelated => 5
;! each virtual
;! java/lang/Object Wants Top => 1
;! java/lang/Object Left Undone => 2

;! case select.default-past-private-static
;! each interface
;! java/lang/Object Static Top => 1
;! java/lang/Object Private Plain => 1
;! each virtual java/lang/Object Static Private => 1

;! case select.default-past-private-static/in-superclass
;! each interface
;! HasStatic Top Plain => 1
;! HasPrivate Top Plain => 1

;! case select.object-wins
;! table ()I new A | dup | invokespecial A/<init>()V | dup | invokeinterface I/equals(Ljava/lang/Object;)Z => 1
.interface public I
.method public equals(Ljava/lang/Object;)Z
    iconst_0
    ireturn
.end method

.class public A
.implements I
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
