; Objects that are not yet initialised (JVMS 4.9.2, 4.10.1.9 and 4.10.2.4).

.class public Grand
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field public inherited I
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
.method public <init>(Ljava/lang/Object;)V
    aload_0
    invokespecial Grand/<init>()V
    return
.end method

;! template constructor link A | .bytecode $1 | .class A | .super Parent | .field own I | .method <init>(ILA;)V | $2
;! | .end method

;! case uninitialized.use
;! accepts ()Ljava/lang/Object; new Grand | dup | invokespecial Grand/<init>()V | dup | invokevirtual Grand/m()V | dup
;! | getfield Grand/inherited I | pop | areturn
;! rejects ()V new Grand | invokevirtual Grand/m()V | return
;! rejects ()V new Grand | invokeinterface java/lang/Runnable/run()V | return
;! rejects ()V new Grand | getfield Grand/inherited I | return
;! rejects ()V new Grand | iconst_0 | putfield Grand/inherited I | return
;! rejects ()V new Grand | checkcast Grand | return
;! rejects ()V new Grand | instanceof Grand | return
;! rejects ()V new java/lang/Exception | athrow

;! case uninitialized.escape
;! rejects ()Ljava/lang/Object; new Grand | areturn
;! rejects ()V new Grand | invokestatic B/m(Ljava/lang/Object;)V | return
;! rejects ()V new Grand | putstatic B/x Ljava/lang/Object; | return
;! rejects ()V aconst_null | new Grand | putfield B/x Ljava/lang/Object; | return
;! rejects ([Ljava/lang/Object;)V aload_0 | iconst_0 | new Grand | aastore | return
;! rejects ()V new Parent | dup | invokespecial Parent/<init>(Ljava/lang/Object;)V | return

;! case uninitialized.move
;! accepts ()V new Grand | pop | new Grand | return
;! accepts ()V new Grand | astore_0 | iconst_0 | aload_0 | swap | pop | invokespecial Grand/<init>()V | return
;! accepts ()V N: new Grand | goto L | L: | .stack stack_1 Uninitialized N | invokespecial Grand/<init>()V | return

;! case uninitialized.compare
;! version 52
;! accepts ()V new Grand | ifnull L | L: | .stack same | return
;! accepts ()V new Grand | dup | if_acmpeq L | L: | .stack same | return
;! accepts ()V new Grand | dup | monitorenter | monitorexit | return

;! case uninitialized.all-copies
;! accepts ()V new Grand | dup | dup | astore_0 | invokespecial Grand/<init>()V | invokevirtual Grand/m()V | aload_0
;! | invokevirtual Grand/m()V | return

;! case uninitialized.distinct
;! accepts ()V new Grand | new Grand | dup | invokespecial Grand/<init>()V | invokevirtual Grand/m()V
;! | invokespecial Grand/<init>()V | return
;! rejects ()V new Grand | new Grand | invokespecial Grand/<init>()V | invokevirtual Grand/m()V | return
;! rejects (I)V iload_0 | ifeq M | N: new Grand | goto L | M: | .stack same | new Grand | L:
;! | .stack stack_1 Uninitialized N | invokespecial Grand/<init>()V | return

;! case uninitialized.once
;! rejects ()V new Grand | dup | invokespecial Grand/<init>()V | invokespecial Grand/<init>()V | return
;! rejects (LGrand;)V aload_0 | invokespecial Grand/<init>()V | return
;! rejects ()V aconst_null | invokespecial Grand/<init>()V | return

;! case uninitialized.own-constructor
;! accepts ()V new Parent | invokespecial Parent/<init>()V | return
;! rejects ()V new Parent | invokespecial Grand/<init>()V | return
;! rejects ()V new Grand | invokespecial Parent/<init>()V | return
;! rejects ()V new Parent | invokespecial java/lang/Object/<init>()V | return

;! case uninitialized.merge
;! rejects (I)V N: new Grand | iload_0 | ifeq L | dup | invokespecial Grand/<init>()V | L: | .stack stack_1 Object Grand
;! | invokevirtual Grand/m()V | return
;! rejects (I)V N: new Grand | iload_0 | ifeq L | dup | invokespecial Grand/<init>()V | L:
;! | .stack stack_1 Uninitialized N | invokespecial Grand/<init>()V | return

;! case uninitialized.failed-constructor
;! accepts ()V N: new Grand | astore_0 | aload_0 | A: invokespecial Grand/<init>()V | B: return | H:
;! | .stack stack_1 Object java/lang/Throwable | return | .catch all from A to B using H
;! rejects ()V N: new Grand | astore_0 | aload_0 | A: invokespecial Grand/<init>()V | B: return | H:
;! | .stack locals Object Grand stack Object java/lang/Throwable | aload_0 | invokevirtual Grand/m()V | return
;! | .catch all from A to B using H
;! rejects ()V N: new Grand | astore_0 | aload_0 | A: invokespecial Grand/<init>()V | B: return | H:
;! | .stack locals Uninitialized N stack Object java/lang/Throwable | aload_0 | invokespecial Grand/<init>()V | return
;! | .catch all from A to B using H

;! case uninitialized.handler
;! version 52
;! accepts ()V N: new Grand | astore_0 | A: nop | B: return | H:
;! | .stack locals Uninitialized N stack Object java/lang/Throwable | aload_0 | invokespecial Grand/<init>()V | return
;! | .catch all from A to B using H

;! case uninitialized.backward-jump
;! version 52
;! accepts (I)V N: new Grand | L: | .stack stack_1 Uninitialized N | iload_0 | ifeq L | invokespecial Grand/<init>()V
;! | return

;! case constructor.calls-another
;! each constructor
;! 49.0 {aload_0 | invokespecial Parent/<init>()V | return} => ok
;! 52.0 {aload_0 | invokespecial Parent/<init>()V | return} => ok
;! 49.0 return => throws VerifyError
;! 52.0 return => throws VerifyError
;! 49.0 {new Parent | dup | invokespecial Parent/<init>()V | return} => throws VerifyError
;! 52.0 {new Parent | dup | invokespecial Parent/<init>()V | return} => throws VerifyError
;! 49.0 {aconst_null | astore_0 | return} => throws VerifyError
;! 52.0 {aconst_null | astore_0 | return} => throws VerifyError
;! 49.0 {iload_1 | ifeq L | aload_0 | invokespecial Parent/<init>()V | L: | .stack full | return} => throws VerifyError
;! 52.0 {iload_1 | ifeq L | aload_0 | invokespecial Parent/<init>()V | L: | .stack full | return} => throws VerifyError

;! case constructor.need-not-return
;! each constructor
;! 49.0 {aconst_null | athrow} => ok
;! 52.0 {aconst_null | athrow} => ok
;! 49.0 {L: | .stack same | goto L} => ok
;! 52.0 {L: | .stack same | goto L} => ok

;! case constructor.which
;! each constructor
;! 49.0 {aload_0 | invokespecial A/<init>()V | return} => ok
;! 52.0 {aload_0 | invokespecial A/<init>()V | return} => ok
;! 49.0 {aload_0 | invokespecial Grand/<init>()V | return} => throws VerifyError
;! 52.0 {aload_0 | invokespecial Grand/<init>()V | return} => throws VerifyError
;! 49.0 {aload_0 | invokespecial java/lang/Object/<init>()V | return} => throws VerifyError
;! 52.0 {aload_0 | invokespecial java/lang/Object/<init>()V | return} => throws VerifyError
;! 49.0 {aload_0 | invokespecial java/lang/String/<init>()V | return} => throws VerifyError
;! 52.0 {aload_0 | invokespecial java/lang/String/<init>()V | return} => throws VerifyError

;! case constructor.once
;! each constructor
;! 49.0 {aload_0 | invokespecial Parent/<init>()V | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 52.0 {aload_0 | invokespecial Parent/<init>()V | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 49.0 {iload_1 | ifeq L | aload_0 | invokespecial Parent/<init>()V | return | L: | .stack same | aload_0
;! | invokespecial A/<init>()V | return} => ok
;! 52.0 {iload_1 | ifeq L | aload_0 | invokespecial Parent/<init>()V | return | L: | .stack same | aload_0
;! | invokespecial A/<init>()V | return} => ok

;! case constructor.this-unusable
;! each constructor
;! 49.0 {aload_0 | getfield A/own I | aconst_null | athrow} => throws VerifyError
;! 52.0 {aload_0 | getfield A/own I | aconst_null | athrow} => throws VerifyError
;! 49.0 {aload_0 | invokevirtual A/m()V | aconst_null | athrow} => throws VerifyError
;! 52.0 {aload_0 | invokevirtual A/m()V | aconst_null | athrow} => throws VerifyError
;! 49.0 {aload_0 | invokespecial Parent/m()V | aconst_null | athrow} => throws VerifyError
;! 52.0 {aload_0 | invokespecial Parent/m()V | aconst_null | athrow} => throws VerifyError
;! 49.0 {aload_0 | putstatic B/x LA; | aconst_null | athrow} => throws VerifyError
;! 52.0 {aload_0 | putstatic B/x LA; | aconst_null | athrow} => throws VerifyError
;! 49.0 {aload_0 | aload_0 | invokespecial Parent/<init>(Ljava/lang/Object;)V | return} => throws VerifyError
;! 52.0 {aload_0 | aload_0 | invokespecial Parent/<init>(Ljava/lang/Object;)V | return} => throws VerifyError
;! 49.0 {aload_2 | getfield A/own I | aconst_null | athrow} => ok
;! 52.0 {aload_2 | getfield A/own I | aconst_null | athrow} => ok

;! case constructor.own-fields
;! each constructor
;! 49.0 {aload_0 | iconst_1 | putfield A/own I | aload_0 | invokespecial Parent/<init>()V | return} => ok
;! 52.0 {aload_0 | iconst_1 | putfield A/own I | aload_0 | invokespecial Parent/<init>()V | return} => ok
;! 49.0 {aload_0 | iconst_1 | putfield Grand/inherited I | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 52.0 {aload_0 | iconst_1 | putfield Grand/inherited I | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 49.0 {aload_0 | iconst_1 | putfield A/inherited I | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 52.0 {aload_0 | iconst_1 | putfield A/inherited I | aload_0 | invokespecial Parent/<init>()V
;! | return} => throws VerifyError
;! 49.0 {new A | iconst_1 | putfield A/own I | aload_0 | invokespecial Parent/<init>()V | return} => throws VerifyError
;! 52.0 {new A | iconst_1 | putfield A/own I | aload_0 | invokespecial Parent/<init>()V | return} => throws VerifyError

;! case constructor.this-initialized
;! each constructor
;! 49.0 {aload_0 | dup | dup | astore_3 | invokespecial Parent/<init>()V | getfield A/own I | aload_3 | getfield A/own I
;! | return} => ok
;! 52.0 {aload_0 | dup | dup | astore_3 | invokespecial Parent/<init>()V | getfield A/own I | aload_3 | getfield A/own I
;! | return} => ok
;! 49.0 {aload_0 | aconst_null | astore_0 | invokespecial Parent/<init>()V | return} => ok
;! 52.0 {aload_0 | aconst_null | astore_0 | invokespecial Parent/<init>()V | return} => ok

;! case constructor.failed-super
;! each constructor
;! 49.0 {aload_0 | invokespecial Parent/<init>()V | A: nop | B: return | H: | .stack stack Object java/lang/Throwable
;! | return | .catch all from A to B using H} => ok
;! 52.0 {aload_0 | invokespecial Parent/<init>()V | A: nop | B: return | H: | .stack stack Object java/lang/Throwable
;! | return | .catch all from A to B using H} => ok
;! 49.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H: | .stack stack Object java/lang/Throwable | return
;! | .catch all from A to B using H} => throws VerifyError
;! 52.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H: | .stack stack Object java/lang/Throwable | return
;! | .catch all from A to B using H} => throws VerifyError
;! 49.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H: | .stack stack_1 Object java/lang/Throwable
;! | aload_0 | invokespecial Parent/<init>()V | return | .catch all from A to B using H} => throws VerifyError
;! 52.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H: | .stack stack_1 Object java/lang/Throwable
;! | aload_0 | invokespecial Parent/<init>()V | return | .catch all from A to B using H} => throws VerifyError
;! 49.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H:
;! | .stack locals Object A stack Object java/lang/Throwable | aload_0 | getfield A/own I | pop | athrow
;! | .catch all from A to B using H} => throws VerifyError
;! 52.0 {aload_0 | A: invokespecial Parent/<init>()V | B: return | H:
;! | .stack locals Object A stack Object java/lang/Throwable | aload_0 | getfield A/own I | pop | athrow
;! | .catch all from A to B using H} => throws VerifyError

;! case constructor.frame-keeps-flag
;! each constructor
;! 52.0 {goto L | L: | .stack locals UninitializedThis | aconst_null | athrow} => ok
;! 52.0 {goto L | L: | .stack locals Top | aconst_null | athrow} => throws VerifyError
;! 52.0 {nop | .stack full | return} => throws VerifyError
;! 52.0 {goto L | L: | .stack locals Object A | return} => throws VerifyError
;! 52.0 {aload_0 | astore_1 | goto L | L: | .stack locals Top UninitializedThis | aload_1
;! | invokespecial Parent/<init>()V | return} => ok
;! 52.0 {aload_0 | astore_1 | goto L | L: | .stack locals Top UninitializedThis | return} => throws VerifyError
