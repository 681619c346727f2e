; Which types are assignable to which (JVMS 4.10.1.2), and access to protected members (4.10.1.8).

.interface public I
.class public Grand
.class public Parent
.super Grand
.class public Child
.super Parent
.implements I
.class public Sibling
.super Parent

;! case assignable.superclass
;! accepts (LChild;)LParent; aload_0 | areturn
;! accepts (LChild;)LGrand; aload_0 | areturn
;! accepts (LChild;)Ljava/lang/Object; aload_0 | areturn
;! rejects (LParent;)LChild; aload_0 | areturn
;! rejects (LSibling;)LChild; aload_0 | areturn
;! rejects (Ljava/lang/Object;)Ljava/lang/String; aload_0 | areturn

;! case assignable.interface
;! accepts (LChild;)LI; aload_0 | areturn
;! accepts (Ljava/lang/String;)LI; aload_0 | areturn
;! accepts (Ljava/lang/Object;)LI; aload_0 | areturn
;! accepts (Ljava/lang/Runnable;)LI; aload_0 | areturn

;! case assignable.from-interface
;! accepts (LI;)Ljava/lang/Object; aload_0 | areturn
;! rejects (LI;)LChild; aload_0 | areturn

;! case assignable.null
;! accepts ()LChild; aconst_null | areturn
;! accepts ()LI; aconst_null | areturn
;! accepts ()[[I aconst_null | areturn
;! rejects ()I aconst_null | ireturn
;! rejects ()Ljava/lang/Object; iconst_0 | areturn

;! case assignable.array-supertypes
;! accepts ([I)Ljava/lang/Object; aload_0 | areturn
;! accepts ([I)Ljava/lang/Cloneable; aload_0 | areturn
;! accepts ([LChild;)Ljava/io/Serializable; aload_0 | areturn
;! rejects ([LChild;)LChild; aload_0 | areturn
;! version 52
;! rejects ([I)LI; aload_0 | areturn
;! rejects ([LChild;)LI; aload_0 | areturn

;! case assignable.to-array
;! rejects (Ljava/lang/Object;)[Ljava/lang/Object; aload_0 | areturn
;! rejects (Ljava/lang/Cloneable;)[I aload_0 | areturn

;! case assignable.array-covariance
;! accepts ([LChild;)[LGrand; aload_0 | areturn
;! accepts ([[LChild;)[[Ljava/lang/Object; aload_0 | areturn
;! accepts ([[I)[Ljava/lang/Object; aload_0 | areturn
;! accepts ([[LChild;)[Ljava/lang/Cloneable; aload_0 | areturn
;! accepts ([Ljava/lang/String;)[LI; aload_0 | areturn
;! rejects ([LGrand;)[LChild; aload_0 | areturn
;! rejects ([LChild;)[[LChild; aload_0 | areturn
;! rejects ([[LChild;)[LChild; aload_0 | areturn
;! rejects ([Ljava/lang/Object;)[[I aload_0 | areturn

;! case assignable.primitive-array
;! accepts ([B)[B aload_0 | areturn
;! rejects ([B)[I aload_0 | areturn
;! rejects ([C)[S aload_0 | areturn
;! rejects ([I)[F aload_0 | areturn
;! rejects ([J)[D aload_0 | areturn
;! rejects ([I)[Ljava/lang/Object; aload_0 | areturn
;! rejects ([[I)[[Ljava/lang/Object; aload_0 | areturn
;! version 52
;! rejects ([Z)[B aload_0 | areturn
;! rejects ([[B)[[Z aload_0 | areturn

;! case assignable.same-name
;! accepts (LMissing;)LMissing; aload_0 | areturn
;! accepts ([LMissing;)[LMissing; aload_0 | areturn
;! accepts ()LMissing; aconst_null | areturn

;! case assignable.needs-loading
;! version 52
;! rejects (LMissing;)LParent; aload_0 | areturn => throws NoClassDefFoundError
;! rejects (LChild;)LMissing; aload_0 | areturn => throws NoClassDefFoundError

;! shared
.class public p/Base
.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.field protected x I
.field protected static s I
.field public open I
.method protected <init>(I)V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method
.method protected m(J)V
    return
.end method
.method protected static sm()V
    return
.end method

.class public p/Middle
.super p/Base
.class public q/Sub
.super q/A
.class public q/Other
.super p/Middle

;! template outside link q/A | .bytecode $1 | .class public q/A | .super p/Middle | .method static run($2)V | aload_0
;! | $3 | return | .end method

;! case protected.getfield
;! each outside
;! 49.0 Lq/A; {getfield p/Base/x I} => ok
;! 52.0 Lq/A; {getfield p/Base/x I} => ok
;! 49.0 Lq/Sub; {getfield p/Base/x I} => ok
;! 52.0 Lq/Sub; {getfield p/Base/x I} => ok
;! 49.0 Lp/Base; {getfield p/Base/x I} => throws VerifyError
;! 52.0 Lp/Base; {getfield p/Base/x I} => throws VerifyError
;! 49.0 Lq/Other; {getfield p/Base/x I} => throws VerifyError
;! 52.0 Lq/Other; {getfield p/Base/x I} => throws VerifyError
;! 49.0 Lp/Base; {aconst_null | getfield p/Base/x I} => ok
;! 52.0 Lp/Base; {aconst_null | getfield p/Base/x I} => ok

;! case protected.putfield
;! each outside
;! 49.0 Lq/A; {iconst_0 | putfield p/Base/x I} => ok
;! 52.0 Lq/A; {iconst_0 | putfield p/Base/x I} => ok
;! 49.0 Lp/Base; {iconst_0 | putfield p/Base/x I} => throws VerifyError
;! 52.0 Lp/Base; {iconst_0 | putfield p/Base/x I} => throws VerifyError
;! 49.0 Lq/Other; {iconst_0 | putfield p/Base/x I} => throws VerifyError
;! 52.0 Lq/Other; {iconst_0 | putfield p/Base/x I} => throws VerifyError

;! case protected.invokevirtual
;! each outside
;! 49.0 Lq/A; {lconst_0 | invokevirtual p/Base/m(J)V} => ok
;! 52.0 Lq/A; {lconst_0 | invokevirtual p/Base/m(J)V} => ok
;! 49.0 Lq/Sub; {lconst_0 | invokevirtual p/Base/m(J)V} => ok
;! 52.0 Lq/Sub; {lconst_0 | invokevirtual p/Base/m(J)V} => ok
;! 49.0 Lp/Base; {lconst_0 | invokevirtual p/Base/m(J)V} => throws VerifyError
;! 52.0 Lp/Base; {lconst_0 | invokevirtual p/Base/m(J)V} => throws VerifyError
;! 49.0 Lq/Other; {lconst_0 | invokevirtual p/Base/m(J)V} => throws VerifyError
;! 52.0 Lq/Other; {lconst_0 | invokevirtual p/Base/m(J)V} => throws VerifyError
;! 49.0 Ljava/lang/Object; {invokevirtual java/lang/Object/clone()Ljava/lang/Object;} => throws VerifyError
;! 52.0 Ljava/lang/Object; {invokevirtual java/lang/Object/clone()Ljava/lang/Object;} => throws VerifyError
;! 49.0 Ljava/lang/String; {invokevirtual java/lang/Object/finalize()V} => throws VerifyError
;! 52.0 Ljava/lang/String; {invokevirtual java/lang/Object/finalize()V} => throws VerifyError

;! case protected.inherited
;! each outside
;! 49.0 Lq/A; {getfield p/Middle/x I} => ok
;! 52.0 Lq/A; {getfield p/Middle/x I} => ok
;! 49.0 Lp/Middle; {getfield p/Middle/x I} => throws VerifyError
;! 52.0 Lp/Middle; {getfield p/Middle/x I} => throws VerifyError
;! 49.0 Lp/Middle; {lconst_0 | invokevirtual p/Middle/m(J)V} => throws VerifyError
;! 52.0 Lp/Middle; {lconst_0 | invokevirtual p/Middle/m(J)V} => throws VerifyError

;! case protected.constructor
;! each link q/A | .bytecode $1 | .class q/A | .super p/Base | .method <init>()V | aload_0 | iconst_0
;! | invokespecial p/Base/<init>(I)V | $2 | return | .end method
;! 49.0 {new p/Base | invokespecial p/Base/<init>()V} => ok
;! 52.0 {new p/Base | invokespecial p/Base/<init>()V} => ok
;! 49.0 {new p/Base | iconst_0 | invokespecial p/Base/<init>(I)V} => throws VerifyError
;! 52.0 {new p/Base | iconst_0 | invokespecial p/Base/<init>(I)V} => throws VerifyError

;! case protected.exempt
;! each outside
;! 49.0 Lp/Base; {getstatic p/Base/s I | invokestatic p/Base/sm()V} => ok
;! 52.0 Lp/Base; {getstatic p/Base/s I | invokestatic p/Base/sm()V} => ok
;! 49.0 Lp/Base; {getfield p/Base/open I} => ok
;! 52.0 Lp/Base; {getfield p/Base/open I} => ok
;! 52.0 Lq/Other; {getfield q/Other/x I} => ok

;! case protected.same-package
;! each link p/A | .bytecode $1 | .class p/A | .super p/Base | .method static run(Lp/Base;)V | aload_0 | $2 | return
;! | .end method
;! 49.0 {getfield p/Base/x I} => ok
;! 52.0 {getfield p/Base/x I} => ok
;! 49.0 {lconst_0 | invokevirtual p/Base/m(J)V} => ok
;! 52.0 {lconst_0 | invokevirtual p/Base/m(J)V} => ok

;! case protected.same-package/other-loader
;! each link p/A | .bytecode $1 | .class p/A | .super p/Base | .method static run(Lp/Base;)V | aload_0 | $2 | return
;! | .end method
;! 49.0 {getfield p/Base/x I} => throws VerifyError
;! 52.0 {getfield p/Base/x I} => throws VerifyError
;! loader main p/Base=other
;! loader other
.class public p/Base
.field protected x I

;! case protected.array-clone
;! accepts ([I)V aload_0 | invokevirtual [I/clone()Ljava/lang/Object; | return
;! accepts ([Ljava/lang/String;)V aload_0 | invokevirtual [Ljava/lang/Object;/clone()Ljava/lang/Object; | return
;! rejects ([I)V aload_0 | invokevirtual java/lang/Object/finalize()V | return
