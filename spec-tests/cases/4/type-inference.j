; Verification by type inference (JVMS 4.10.2), with subroutines.

;! version 49
.interface public I
.class public Grand
.class public Parent
.super Grand
.class public Left
.super Parent
.implements I
.class public Right
.super Parent
.implements I

;! case inference.ignores-stack-maps
;! version 45 49
;! accepts (I)V iload_0 | ifeq L | L: | .stack locals Float stack Long | return
;! rejects (I)V goto L | L: | .stack locals Float | fload_0 | return

;! case inference.unreachable
;! accepts ()V .limit stack 2 | return | iadd | athrow
;! accepts ()V goto L | fconst_0 | ireturn | L: return

;! case inference.merge-stack
;! accepts (I)V iconst_0 | iload_0 | ifeq L | pop | iconst_1 | L: return
;! rejects (I)V iconst_0 | iload_0 | ifeq L | pop | fconst_1 | L: return
;! rejects (I)V iconst_0 | iload_0 | ifeq L | pop | aconst_null | L: return
;! rejects (I)V lconst_0 | iload_0 | ifeq L | pop2 | dconst_0 | L: return
;! rejects (I)V lconst_0 | iload_0 | ifeq L | pop2 | iconst_0 | iconst_0 | L: return

;! case inference.merge-locals
;! accepts (I)V iload_0 | ifeq L | fconst_0 | fstore_0 | L: return
;! accepts (I)V iload_0 | ifeq L | fconst_0 | fstore_0 | L: iconst_0 | istore_0 | iload_0 | return
;! rejects (I)V iload_0 | ifeq L | fconst_0 | fstore_0 | L: iload_0 | return
;! rejects (I)V iload_0 | ifeq L | fconst_0 | fstore_0 | L: fload_0 | return
;! rejects (I)V iload_0 | ifeq L | aconst_null | astore_0 | L: aload_0 | return
;! rejects (IJ)V iload_0 | ifeq L | iconst_0 | istore_2 | L: lload_1 | return

;! case inference.merge-classes
;! accepts (ILLeft;LRight;)LParent; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (ILLeft;LRight;)LLeft; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (ILLeft;LRight;)LRight; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! accepts (ILLeft;LGrand;)LGrand; iload_0 | ifeq L | aload_2 | astore_1 | L: aload_1 | areturn
;! rejects (ILLeft;LGrand;)LParent; iload_0 | ifeq L | aload_2 | astore_1 | L: aload_1 | areturn
;! rejects (ILLeft;Ljava/lang/String;)LGrand; iload_0 | ifeq L | aload_2 | astore_1 | L: aload_1 | areturn

;! case inference.merge-interfaces
;! accepts (ILLeft;LRight;)V aload_1 | iload_0 | ifeq L | pop | aload_2 | L: invokeinterface I/m()V | return
;! accepts (ILLeft;LI;)LI; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (ILLeft;LI;)LLeft; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn

;! case inference.merge-null
;! accepts (ILLeft;)LLeft; aconst_null | iload_0 | ifeq L | pop | aload_1 | L: areturn
;! rejects (ILLeft;)LRight; aconst_null | iload_0 | ifeq L | pop | aload_1 | L: areturn
;! accepts (I[I)I aload_1 | iload_0 | ifeq L | pop | aconst_null | L: iconst_0 | iaload | ireturn

;! case inference.merge-arrays
;! accepts (I[LLeft;[LRight;)[LParent; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (I[LLeft;[LRight;)[LLeft; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! accepts (I[[I[[F)[Ljava/lang/Object; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! accepts (I[[LLeft;[LLeft;)[Ljava/lang/Object; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (I[[LLeft;[LLeft;)[LLeft; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! accepts (I[I[F)Ljava/lang/Object; aload_1 | iload_0 | ifeq L | pop | aload_2 | L: areturn
;! rejects (I[I[F)I aload_1 | iload_0 | ifeq L | pop | aload_2 | L: arraylength | ireturn
;! rejects (I[ILLeft;)I aload_1 | iload_0 | ifeq L | pop | aload_2 | L: arraylength | ireturn

;! case inference.fixed-point
;! accepts (I)V L: iload_0 | istore_0 | goto L
;! rejects (I)V L: iload_0 | pop | fconst_0 | fstore_0 | goto L
; Right takes three turns of the loop to reach local 0.
;! accepts (LLeft;LLeft;LLeft;LRight;)V L: aload_0 | putstatic B/x LParent; | aload_1 | astore_0 | aload_2 | astore_1
;! | aload_3 | astore_2 | goto L
;! rejects (LLeft;LLeft;LLeft;LRight;)V L: aload_0 | putstatic B/x LLeft; | aload_1 | astore_0 | aload_2 | astore_1
;! | aload_3 | astore_2 | goto L

;! case inference.merge-handlers
;! accepts ()Ljava/lang/Throwable; A: aconst_null | areturn | H: areturn
;! | .catch java/lang/Exception from A to H using H | .catch java/lang/Error from A to H using H
;! rejects ()Ljava/lang/Exception; A: aconst_null | areturn | H: areturn
;! | .catch java/lang/Exception from A to H using H | .catch java/lang/Error from A to H using H

;! case subroutine.address-moves
;! accepts ()V jsr Sub | return | Sub: astore_0 | ret 0
;! accepts ()V jsr_w Sub | return | Sub: astore 300 | ret 300
;! accepts ()V jsr Sub | return | Sub: dup | astore_0 | astore_1 | ret 1
;! accepts ()V jsr Sub | return | Sub: iconst_0 | swap | astore_0 | pop | ret 0
;! accepts ()V jsr Sub | return | Sub: pop | return

;! case subroutine.address-not-loaded
;! rejects ()V jsr Sub | return | Sub: astore_0 | aload_0 | pop | ret 0
;! rejects ()V jsr Sub | return | Sub: astore_0 | iload_0 | pop | ret 0

;! case subroutine.address-not-a-value
;! rejects ()V jsr Sub | return | Sub: istore_0 | return
;! rejects ()V jsr Sub | return | Sub: ifnull L | L: return
;! rejects ()V jsr Sub | return | Sub: putstatic B/x Ljava/lang/Object; | return
;! rejects ()Ljava/lang/Object; jsr Sub | aconst_null | areturn | Sub: areturn

;! case subroutine.ret-operand
;! rejects (I)V ret 0
;! rejects (Ljava/lang/Object;)V ret 0
;! rejects ()V .limit locals 2 | jsr Sub | return | Sub: astore_0 | ret 1
;! rejects ()V jsr Sub | return | Sub: astore_0 | iconst_0 | istore_0 | ret 0
;! rejects ()V jsr Sub | return | Sub: astore_1 | lconst_0 | lstore_0 | ret 1

;! case subroutine.max-stack
;! accepts ()V .limit stack 1 | jsr Sub | return | Sub: astore_0 | ret 0
;! rejects ()V .limit stack 1 | iconst_0 | jsr Sub | return | Sub: astore_0 | ret 0

;! case subroutine.untouched-locals
;! accepts ()V iconst_0 | istore_1 | jsr Sub | iload_1 | i2f | fstore_1 | jsr Sub | fload_1 | return | Sub: astore_0
;! | ret 0
;! accepts (LLeft;LRight;)LRight; jsr Sub | aload_0 | putstatic B/x LLeft; | aload_1 | astore_0 | jsr Sub | aload_0
;! | areturn | Sub: astore_2 | ret 2
;! rejects ()V iconst_0 | istore_1 | jsr Sub | fconst_0 | fstore_1 | jsr Sub | iload_1 | return | Sub: astore_0 | ret 0

;! case subroutine.touched-locals
;! accepts ()I jsr Sub | iload_1 | ireturn | Sub: astore_0 | iconst_0 | istore_1 | ret 0
;! rejects (II)I jsr Sub | iload_1 | ireturn | Sub: astore_0 | fconst_0 | fstore_1 | ret 0
;! rejects (II)I jsr Sub | iload_1 | ireturn | Sub: astore_2 | iload_0 | ifeq L | fconst_0 | fstore_1 | L: ret 2
;! rejects (J)J jsr Sub | lload_0 | lreturn | Sub: astore_2 | iconst_0 | istore_1 | ret 2
;! rejects (I)I jsr Outer | iload_0 | ireturn | Outer: astore_1 | jsr Inner | ret 1 | Inner: astore_2 | fconst_0
;! | fstore_0 | ret 2

;! case subroutine.callers-merge
;! accepts (I)V jsr Sub | iconst_1 | istore_0 | jsr Sub | return | Sub: astore_1 | iinc 0 1 | ret 1
;! rejects (I)V jsr Sub | fconst_1 | fstore_0 | jsr Sub | return | Sub: astore_1 | iinc 0 1 | ret 1
;! rejects ()V jsr Sub | iconst_0 | jsr Sub | return | Sub: astore_0 | ret 0

;! case subroutine.stack
;! accepts ()I jsr Sub | ireturn | Sub: astore_0 | iconst_0 | ret 0
;! accepts ()F iconst_0 | jsr Sub | freturn | Sub: astore_0 | i2f | ret 0
;! rejects ()I iconst_0 | jsr Sub | ireturn | Sub: astore_0 | i2f | ret 0

;! case subroutine.nested
;! accepts ()V jsr Outer | return | Outer: astore_0 | jsr Inner | ret 0 | Inner: astore_1 | ret 1
;! accepts ()V jsr Outer | return | Outer: astore_0 | jsr Inner | return | Inner: astore_1 | ret 0

;! case subroutine.other-exits
;! accepts (I)V jsr Sub | return | Sub: astore_1 | iload_0 | ifeq L | aconst_null | athrow | L: ret 1
;! accepts (I)V Top: jsr Sub | return | Sub: astore_1 | iload_0 | ifeq Top | ret 1
;! accepts ()V jsr Sub | return | Sub: astore_0 | A: nop | L: ret 0 | H: pop | goto L | .catch all from A to L using H

;! case subroutine.recursion
;! rejects (I)V jsr Sub | return | Sub: astore_1 | iload_0 | ifeq L | jsr Sub | L: ret 1
;! rejects (I)V jsr One | return | One: astore_1 | iload_0 | ifeq L | jsr Two | L: ret 1 | Two: astore_2 | jsr One
;! | ret 2

;! case subroutine.address-used-once
;! rejects ()V jsr Sub | ret 0 | Sub: astore_0 | ret 0
;! rejects ()V jsr Outer | ret 1 | Outer: astore_0 | jsr Inner | return | Inner: astore_1 | ret 0

;! case subroutine.one-ret
;! accepts (I)V jsr Sub | return | Sub: astore_1 | iload_0 | ifeq L | nop | L: ret 1
;! rejects (I)V jsr Sub | return | Sub: astore_1 | iload_0 | ifeq L | ret 1 | L: ret 1

;! case subroutine.shared-ret
;! accepts ()V jsr One | jsr Two | return | One: astore_0 | ret 0 | Two: astore_0 | ret 0
;! rejects ()V jsr One | jsr Two | return | One: astore_0 | goto L | Two: astore_0 | L: ret 0

;! case subroutine.fall-off
;! rejects ()V goto L | Sub: astore_0 | ret 0 | L: jsr Sub

;! case subroutine.uninitialized
;! accepts ()V new java/lang/Object | dup | invokespecial java/lang/Object/<init>()V | jsr Sub
;! | invokevirtual java/lang/Object/notify()V | return | Sub: astore_0 | ret 0
;! rejects ()V new java/lang/Object | jsr Sub | invokespecial java/lang/Object/<init>()V | return | Sub: astore_0
;! | ret 0

;! case subroutine.uninitialized/local
;! rejects ()V new java/lang/Object | astore_1 | jsr Sub | aload_1 | invokespecial java/lang/Object/<init>()V | return
;! | Sub: astore_0 | ret 0
