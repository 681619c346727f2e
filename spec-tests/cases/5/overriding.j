; Which methods override which (JVMS 5.4.5).

;! case override.public
;! table ()II new q/B | dup | invokespecial q/B/<init>()V | dup | invokevirtual p/A/open()I | swap
;! | invokestatic p/A/callGuarded(Lp/A;)I => 3 4
.class public p/A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public open()I
    iconst_1
    ireturn
.end method
.method protected guarded()I
    iconst_2
    ireturn
.end method
.method public static callGuarded(Lp/A;)I
    aload_0
    invokevirtual p/A/guarded()I
    ireturn
.end method

.class public q/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method open()I
    iconst_3
    ireturn
.end method
.method guarded()I
    iconst_4
    ireturn
.end method

;! case override.descriptor
;! table ()I new B | dup | invokespecial B/<init>()V | invokevirtual A/m()I => 1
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
.method public m()S
    iconst_2
    ireturn
.end method
.method public m(I)I
    iconst_3
    ireturn
.end method
.method public M()I
    iconst_4
    ireturn
.end method

;! case override.by-private
;! table ()II new B | dup | invokespecial B/<init>()V | invokevirtual A/m()I | new C | dup | invokespecial C/<init>()V
;! | invokevirtual A/m()I => 1 3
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
.method private m()I
    iconst_2
    ireturn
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

;! case override.by-static
;! table ()II new B | dup | invokespecial B/<init>()V | invokevirtual A/m()I | new C | dup | invokespecial C/<init>()V
;! | invokevirtual A/m()I => 1 3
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
.method public static m()I
    iconst_2
    ireturn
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

;! shared
.class public p/A
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method m()I
    iconst_1
    ireturn
.end method
.method public static call(Lp/A;)I
    aload_0
    invokevirtual p/A/m()I
    ireturn
.end method

;! case override.same-package
;! table ()I new p/B | dup | invokespecial p/B/<init>()V | invokestatic p/A/call(Lp/A;)I => 2
.class public p/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method m()I
    iconst_2
    ireturn
.end method

;! case override.other-package
;! table ()II new q/B | dup | invokespecial q/B/<init>()V | dup | invokestatic p/A/call(Lp/A;)I | swap
;! | invokevirtual q/B/m()I => 1 2
.class public q/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case override.other-package/other-loader
;! table ()I new p/B | dup | invokespecial p/B/<init>()V | invokestatic p/A/call(Lp/A;)I => 1
;! loader main p/B=other
;! loader other
.class public p/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

;! case override.back-in-package
;! table ()II new p/C | dup | invokespecial p/C/<init>()V | dup | invokestatic p/A/call(Lp/A;)I | swap
;! | invokestatic q/B/call(Lq/B;)I => 3 2
.class public q/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method m()I
    iconst_2
    ireturn
.end method
.method public static call(Lq/B;)I
    aload_0
    invokevirtual q/B/m()I
    ireturn
.end method

.class public p/C
.super q/B
.method public <init>()V
    aload_0
    invokespecial q/B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method

;! case override.two-at-once
;! table ()II new p/C | dup | invokespecial p/C/<init>()V | dup | invokestatic p/A/call(Lp/A;)I | swap
;! | invokevirtual q/B/m()I => 3 3
.class public q/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public p/C
.super q/B
.method public <init>()V
    aload_0
    invokespecial q/B/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method

;! case override.transitive
;! table ()I new q/C | dup | invokespecial q/C/<init>()V | invokestatic p/A/call(Lp/A;)I => 3
.class public p/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public q/C
.super p/B
.method public <init>()V
    aload_0
    invokespecial p/B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method

;! case override.transitive/narrowed-again
; D overrides B and so A, but not C.
;! table ()III new q/D | dup | invokespecial q/D/<init>()V | dup | dup | invokestatic p/A/call(Lp/A;)I | istore_0
;! | invokevirtual p/B/m()I | swap | invokestatic p/C/call(Lp/C;)I | iload_0 => 4 3 4
.bytecode 51.0
.class public p/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public p/C
.super p/B
.method public <init>()V
    aload_0
    invokespecial p/B/<init>()V
    return
.end method
.method m()I
    iconst_3
    ireturn
.end method
.method public static call(Lp/C;)I
    aload_0
    invokevirtual p/C/m()I
    ireturn
.end method

.class public q/D
.super p/C
.method public <init>()V
    aload_0
    invokespecial p/C/<init>()V
    return
.end method
.method m()I
    iconst_4
    ireturn
.end method

;! case override.transitive/broken-chain
;! table ()I new q/C | dup | invokespecial q/C/<init>()V | invokestatic p/A/call(Lp/A;)I => 1
.class public q/B
.super p/A
.method public <init>()V
    aload_0
    invokespecial p/A/<init>()V
    return
.end method
.method public m()I
    iconst_2
    ireturn
.end method

.class public q/C
.super q/B
.method public <init>()V
    aload_0
    invokespecial q/B/<init>()V
    return
.end method
.method public m()I
    iconst_3
    ireturn
.end method
