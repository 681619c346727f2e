; How instructions relate to each other (JVMS 4.9.2), apart from object initialisation and subroutines.

;! case structure.small-ints
;! accepts (ZBCS)I iload_0 | iload_1 | iadd | iload_2 | iadd | iload_3 | iadd | ireturn
;! accepts (I)Z iload_0 | iload_0 | iload_0 | iload_0 | invokestatic B/m(ZBCS)C | ireturn
;! accepts (I)V iload_0 | putstatic B/x Z | getstatic B/x S | putstatic B/x B | return

;! case structure.every-path
;! accepts ()V iconst_0 | ifeq L | iconst_0 | ineg | pop | L: | .stack same | return
;! rejects ()V iconst_0 | ifeq L | fconst_0 | ineg | pop | L: | .stack same | return

;! case structure.same-depth
;! accepts (I)V iconst_0 | iload_0 | ifeq L | pop | iconst_1 | L: | .stack stack_1 Integer | return
;! rejects (I)V iconst_0 | iload_0 | ifeq L | pop | L: | .stack stack_1 Integer | return
;! rejects (I)V iconst_0 | iload_0 | ifeq L | pop | L: | .stack same | return
;! rejects (I)V iload_0 | ifeq L | iconst_0 | L: | .stack same | return
;! rejects ()V .limit stack 100 | L: | .stack same | iconst_0 | goto L

;! case structure.max-stack
;! accepts ()V .limit stack 0 | return
;! accepts ()V .limit stack 2 | iconst_0 | iconst_0 | return
;! rejects ()V .limit stack 2 | iconst_0 | iconst_0 | iconst_0 | return
;! accepts ()V .limit stack 3 | iconst_0 | lconst_0 | return
;! rejects ()V .limit stack 2 | iconst_0 | lconst_0 | return
;! rejects ()V .limit stack 1 | invokestatic B/m()D | return
;! rejects ()V .limit stack 0 | getstatic B/x I | return

;! case structure.underflow
;! accepts (I)V .limit stack 1 | iload_0 | pop | return
;! rejects (I)V .limit stack 1 | pop | return
;! rejects (I)V .limit stack 1 | iload_0 | pop | pop | return
;! rejects (I)I .limit stack 1 | ireturn

;! case structure.pair-halves
;! accepts (JJ)V lload_0 | lload_2 | return
;! rejects (J)V iload_0 | return
;! rejects (J)V iload_1 | return
;! rejects (D)V fload_1 | return
;! rejects (J)V iinc 1 1 | return
;! rejects (JJ)V lload_1 | return
;! rejects (II)V lload_0 | return

;! case structure.pair-overwritten
;! accepts (J)V iconst_0 | istore_2 | lload_0 | return
;! accepts (J)V iconst_0 | istore_1 | iload_1 | return
;! rejects (J)V iconst_0 | istore_1 | lload_0 | return
;! rejects (J)V iconst_0 | istore_0 | lload_0 | return
;! rejects (D)V aconst_null | astore_1 | dload_0 | return
;! rejects (J)V lconst_0 | lstore_1 | lload_0 | return
;! rejects (IJ)V lconst_0 | lstore_0 | lload_1 | return

;! case structure.pair-overwrites
;! accepts (III)V lconst_0 | lstore_0 | iload_2 | return
;! rejects (III)V lconst_0 | lstore_0 | iload_1 | return
;! rejects (I[I)V dconst_0 | dstore_0 | aload_1 | return

;! case structure.assigned-first
;! accepts ()V iconst_0 | istore_0 | iload_0 | return
;! rejects ()V .limit locals 2 | iload_0 | return
;! rejects ()V .limit locals 2 | aload_0 | return
;! rejects ()V .limit locals 2 | dload_0 | return
;! rejects ()V .limit locals 2 | iinc 0 1 | return
;! rejects (I)V iload_0 | ifeq L | iconst_0 | istore_1 | L: | .stack same | iload_1 | return
;! rejects (I)V iload_0 | ifeq L | iconst_0 | istore_1 | L: | .stack append Integer | iload_1 | return

;! case structure.local-reuse
;! accepts (I)V fconst_0 | fstore_0 | fload_0 | aconst_null | astore_0 | aload_0 | lconst_0 | lstore_0 | lload_0
;! | return
;! rejects (I)V fconst_0 | fstore_0 | iload_0 | return

;! case structure.fall-off
;! accepts ()V nop | return
;! accepts ()V aconst_null | athrow
;! rejects ()V nop
;! rejects ()V invokestatic B/m()V
;! rejects (I)V L: | .stack same | iload_0 | ifeq L
;! rejects (I)V iload_0 | ifeq L | return | L: | .stack same | nop

;! case structure.stack-at-return
;! accepts ()V lconst_0 | aconst_null | return
;! accepts ()I fconst_0 | iconst_0 | ireturn
;! accepts ()V iconst_0 | aconst_null | athrow

;! case structure.catch-throwable
;! accepts ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch java/lang/Throwable from A to B using H
;! accepts ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch Oops from A to B using H
;! rejects ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch java/lang/Object from A to B using H
;! rejects ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch java/lang/String from A to B using H
;! rejects ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch java/io/Serializable from A to B using H
;! rejects ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Object | return
;! | .catch [Ljava/lang/Throwable; from A to B using H
.class public Oops
.super java/lang/Error

;! case structure.handler-stack
;! accepts ()Ljava/lang/Exception; lconst_0 | A: nop | B: aconst_null | areturn | H:
;! | .stack stack_1 Object java/lang/Exception | areturn | .catch java/lang/Exception from A to B using H
;! rejects ()Ljava/lang/Exception; A: nop | B: aconst_null | areturn | H: | .stack stack_1 Object java/lang/Exception
;! | areturn | .catch java/lang/Throwable from A to B using H
;! accepts ()Ljava/lang/Throwable; A: nop | B: aconst_null | areturn | H: | .stack stack_1 Object java/lang/Throwable
;! | areturn | .catch all from A to B using H
;! rejects ()Ljava/lang/Exception; A: nop | B: aconst_null | areturn | H: | .stack stack_1 Object java/lang/Exception
;! | areturn | .catch all from A to B using H
;! rejects ()V iconst_0 | A: nop | B: return | H: | .stack stack Integer Object java/lang/Throwable | pop | pop | return
;! | .catch all from A to B using H

;! case structure.handler-max-stack
;! accepts ()V .limit stack 1 | A: nop | B: return | H: | .stack stack_1 Object java/lang/Throwable | return
;! | .catch all from A to B using H
;! rejects ()V .limit stack 0 | A: nop | B: return | H: | .stack stack_1 Object java/lang/Throwable | return
;! | .catch all from A to B using H => throws ClassFormatError|VerifyError

;! case structure.handler-locals
;! accepts (I)V A: fconst_0 | fstore_0 | B: return | H: | .stack stack_1 Object java/lang/Throwable | iload_0 | return
;! | .catch all from A to B using H
;! rejects (I)V A: fconst_0 | fstore_0 | nop | B: return | H: | .stack stack_1 Object java/lang/Throwable | iload_0
;! | return | .catch all from A to B using H
;! accepts ()V iconst_0 | istore_0 | A: nop | B: return | H: | .stack locals Integer stack Object java/lang/Throwable
;! | iload_0 | return | .catch all from A to B using H
;! rejects ()V iconst_0 | A: istore_0 | nop | B: return | H: | .stack locals Integer stack Object java/lang/Throwable
;! | iload_0 | return | .catch all from A to B using H

;! case structure.handler-reached-normally
;! accepts ()V A: aconst_null | H: | .stack stack_1 Object java/lang/Throwable | athrow | B:
;! | .catch all from A to B using H
;! rejects ()V A: nop | H: | .stack stack_1 Object java/lang/Throwable | return | .catch all from A to H using H

;! shared
.bytecode 52.0
.interface public Top
.method public m()V
    return
.end method

.interface public Direct
.implements Top
.interface public Inherited
.method public m()V
    return
.end method
.bytecode 49.0
.class public Grand
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method public m()V
    return
.end method

.class public Parent
.super Grand
.method public <init>()V
    aload_0
    invokespecial Grand/<init>()V
    return
.end method

.class public Child
.super A
.class public Stranger
.method public m()V
    return
.end method

;! template special link A | .bytecode $1 | .class public A | .super Parent | .method static run(L$2;)V | aload_0
;! | invokespecial $3 | return | .end method

;! case structure.special-class
;! each special
;! 49.0 A A/m()V => ok
;! 52.0 A A/m()V => ok
;! 49.0 A Parent/m()V => ok
;! 52.0 A Parent/m()V => ok
;! 49.0 A Grand/m()V => ok
;! 52.0 A Grand/m()V => ok
;! 49.0 A java/lang/Object/notify()V => ok
;! 52.0 A java/lang/Object/notify()V => ok
;! 49.0 A Stranger/m()V => throws VerifyError
;! 52.0 A Stranger/m()V => throws VerifyError
;! 49.0 Stranger Stranger/m()V => throws VerifyError
;! 52.0 Stranger Stranger/m()V => throws VerifyError
;! 49.0 Child Child/m()V => throws VerifyError
;! 52.0 Child Child/m()V => throws VerifyError

;! case structure.special-receiver
;! each special
;! 49.0 Child Parent/m()V => ok
;! 52.0 Child Parent/m()V => ok
;! 49.0 Parent Parent/m()V => throws VerifyError
;! 52.0 Parent Parent/m()V => throws VerifyError
;! 49.0 Parent A/m()V => throws VerifyError
;! 52.0 Parent A/m()V => throws VerifyError
;! 49.0 java/lang/String java/lang/Object/notify()V => throws VerifyError
;! 52.0 java/lang/String java/lang/Object/notify()V => throws VerifyError

;! case structure.special-interface
;! each link A | .bytecode 52.0 | $1 | .implements Direct | .method public run()V | aload_0 | invokespecial $2 | return
;! | .end method
;! {.class A | .super Base} {interface Direct/m()V} => ok
;! {.class A | .super Base} {interface Top/m()V} => throws VerifyError
;! {.class A | .super Base} {interface Inherited/m()V} => throws VerifyError
;! {.interface A} {interface A/m()V} => ok
;! {.interface A} {interface Direct/m()V} => ok
;! {.interface A} java/lang/Object/notify()V => ok
;! {.interface A} {interface Top/m()V} => throws VerifyError
;! {.interface A} {interface Inherited/m()V} => throws VerifyError
.class public Base
.implements Inherited
