; The types that array, field, call and control instructions take and give (JVMS 4.10.1.9).

.interface public I
.class public Parent
.class public Child
.super Parent

;! case verify.iaload
;! accepts ([II)I aload_0 | iload_1 | iaload | ireturn
;! rejects ([FI)I aload_0 | iload_1 | iaload | ireturn
;! rejects ([IF)I aload_0 | fload_1 | iaload | ireturn
;! rejects ([II)F aload_0 | iload_1 | iaload | freturn
;! rejects (I)I .limit stack 4 | iload_0 | iaload | ireturn
;! rejects ([BI)I aload_0 | iload_1 | iaload | ireturn
;! rejects (Ljava/lang/Object;I)I aload_0 | iload_1 | iaload | ireturn
;! accepts (I)I aconst_null | iload_0 | iaload | ireturn

;! case verify.iastore
;! accepts ([III)V aload_0 | iload_1 | iload_2 | iastore | return
;! rejects ([FII)V aload_0 | iload_1 | iload_2 | iastore | return
;! rejects ([IFI)V aload_0 | fload_1 | iload_2 | iastore | return
;! rejects ([IIF)V aload_0 | iload_1 | fload_2 | iastore | return
;! rejects (II)V .limit stack 4 | iload_0 | iload_1 | iastore | return
;! rejects ([BII)V aload_0 | iload_1 | iload_2 | iastore | return
;! rejects ([[III)V aload_0 | iload_1 | iload_2 | iastore | return
;! accepts (II)V aconst_null | iload_0 | iload_1 | iastore | return

;! case verify.laload
;! accepts ([JI)J aload_0 | iload_1 | laload | lreturn
;! rejects ([DI)J aload_0 | iload_1 | laload | lreturn
;! rejects ([JF)J aload_0 | fload_1 | laload | lreturn
;! rejects ([JI)D aload_0 | iload_1 | laload | dreturn
;! rejects (I)J .limit stack 4 | iload_0 | laload | lreturn
;! rejects (Ljava/lang/Object;I)J aload_0 | iload_1 | laload | lreturn
;! accepts (I)J aconst_null | iload_0 | laload | lreturn

;! case verify.lastore
;! accepts ([JIJ)V aload_0 | iload_1 | lload_2 | lastore | return
;! rejects ([DIJ)V aload_0 | iload_1 | lload_2 | lastore | return
;! rejects ([JFJ)V aload_0 | fload_1 | lload_2 | lastore | return
;! rejects ([JID)V aload_0 | iload_1 | dload_2 | lastore | return
;! rejects (IJ)V .limit stack 4 | iload_0 | lload_1 | lastore | return
;! rejects ([[JIJ)V aload_0 | iload_1 | lload_2 | lastore | return
;! accepts (IJ)V aconst_null | iload_0 | lload_1 | lastore | return

;! case verify.faload
;! accepts ([FI)F aload_0 | iload_1 | faload | freturn
;! rejects ([II)F aload_0 | iload_1 | faload | freturn
;! rejects ([FF)F aload_0 | fload_1 | faload | freturn
;! rejects ([FI)I aload_0 | iload_1 | faload | ireturn
;! rejects (I)F .limit stack 4 | iload_0 | faload | freturn
;! rejects (Ljava/lang/Object;I)F aload_0 | iload_1 | faload | freturn
;! accepts (I)F aconst_null | iload_0 | faload | freturn

;! case verify.fastore
;! accepts ([FIF)V aload_0 | iload_1 | fload_2 | fastore | return
;! rejects ([IIF)V aload_0 | iload_1 | fload_2 | fastore | return
;! rejects ([FFF)V aload_0 | fload_1 | fload_2 | fastore | return
;! rejects ([FII)V aload_0 | iload_1 | iload_2 | fastore | return
;! rejects (IF)V .limit stack 4 | iload_0 | fload_1 | fastore | return
;! rejects ([[FIF)V aload_0 | iload_1 | fload_2 | fastore | return
;! accepts (IF)V aconst_null | iload_0 | fload_1 | fastore | return

;! case verify.daload
;! accepts ([DI)D aload_0 | iload_1 | daload | dreturn
;! rejects ([JI)D aload_0 | iload_1 | daload | dreturn
;! rejects ([DF)D aload_0 | fload_1 | daload | dreturn
;! rejects ([DI)J aload_0 | iload_1 | daload | lreturn
;! rejects (I)D .limit stack 4 | iload_0 | daload | dreturn
;! rejects (Ljava/lang/Object;I)D aload_0 | iload_1 | daload | dreturn
;! accepts (I)D aconst_null | iload_0 | daload | dreturn

;! case verify.dastore
;! accepts ([DID)V aload_0 | iload_1 | dload_2 | dastore | return
;! rejects ([JID)V aload_0 | iload_1 | dload_2 | dastore | return
;! rejects ([DFD)V aload_0 | fload_1 | dload_2 | dastore | return
;! rejects ([DIJ)V aload_0 | iload_1 | lload_2 | dastore | return
;! rejects (ID)V .limit stack 4 | iload_0 | dload_1 | dastore | return
;! rejects ([[DID)V aload_0 | iload_1 | dload_2 | dastore | return
;! accepts (ID)V aconst_null | iload_0 | dload_1 | dastore | return

;! case verify.baload
;! accepts ([BI)I aload_0 | iload_1 | baload | ireturn
;! rejects ([CI)I aload_0 | iload_1 | baload | ireturn
;! rejects ([BF)I aload_0 | fload_1 | baload | ireturn
;! rejects ([BI)F aload_0 | iload_1 | baload | freturn
;! rejects (I)I .limit stack 4 | iload_0 | baload | ireturn
;! accepts ([ZI)I aload_0 | iload_1 | baload | ireturn
;! rejects (Ljava/lang/Object;I)I aload_0 | iload_1 | baload | ireturn
;! accepts (I)I aconst_null | iload_0 | baload | ireturn

;! case verify.bastore
;! accepts ([BII)V aload_0 | iload_1 | iload_2 | bastore | return
;! rejects ([CII)V aload_0 | iload_1 | iload_2 | bastore | return
;! rejects ([BFI)V aload_0 | fload_1 | iload_2 | bastore | return
;! rejects ([BIF)V aload_0 | iload_1 | fload_2 | bastore | return
;! rejects (II)V .limit stack 4 | iload_0 | iload_1 | bastore | return
;! accepts ([ZII)V aload_0 | iload_1 | iload_2 | bastore | return
;! rejects ([[BII)V aload_0 | iload_1 | iload_2 | bastore | return
;! accepts (II)V aconst_null | iload_0 | iload_1 | bastore | return

;! case verify.caload
;! accepts ([CI)I aload_0 | iload_1 | caload | ireturn
;! rejects ([SI)I aload_0 | iload_1 | caload | ireturn
;! rejects ([CF)I aload_0 | fload_1 | caload | ireturn
;! rejects ([CI)F aload_0 | iload_1 | caload | freturn
;! rejects (I)I .limit stack 4 | iload_0 | caload | ireturn
;! rejects (Ljava/lang/Object;I)I aload_0 | iload_1 | caload | ireturn
;! accepts (I)I aconst_null | iload_0 | caload | ireturn

;! case verify.castore
;! accepts ([CII)V aload_0 | iload_1 | iload_2 | castore | return
;! rejects ([SII)V aload_0 | iload_1 | iload_2 | castore | return
;! rejects ([CFI)V aload_0 | fload_1 | iload_2 | castore | return
;! rejects ([CIF)V aload_0 | iload_1 | fload_2 | castore | return
;! rejects (II)V .limit stack 4 | iload_0 | iload_1 | castore | return
;! rejects ([[CII)V aload_0 | iload_1 | iload_2 | castore | return
;! accepts (II)V aconst_null | iload_0 | iload_1 | castore | return

;! case verify.saload
;! accepts ([SI)I aload_0 | iload_1 | saload | ireturn
;! rejects ([CI)I aload_0 | iload_1 | saload | ireturn
;! rejects ([SF)I aload_0 | fload_1 | saload | ireturn
;! rejects ([SI)F aload_0 | iload_1 | saload | freturn
;! rejects (I)I .limit stack 4 | iload_0 | saload | ireturn
;! rejects (Ljava/lang/Object;I)I aload_0 | iload_1 | saload | ireturn
;! accepts (I)I aconst_null | iload_0 | saload | ireturn

;! case verify.sastore
;! accepts ([SII)V aload_0 | iload_1 | iload_2 | sastore | return
;! rejects ([CII)V aload_0 | iload_1 | iload_2 | sastore | return
;! rejects ([SFI)V aload_0 | fload_1 | iload_2 | sastore | return
;! rejects ([SIF)V aload_0 | iload_1 | fload_2 | sastore | return
;! rejects (II)V .limit stack 4 | iload_0 | iload_1 | sastore | return
;! rejects ([[SII)V aload_0 | iload_1 | iload_2 | sastore | return
;! accepts (II)V aconst_null | iload_0 | iload_1 | sastore | return

;! case verify.aaload
;! accepts ([LChild;I)LChild; aload_0 | iload_1 | aaload | areturn
;! accepts ([[II)[I aload_0 | iload_1 | aaload | areturn
;! accepts ()[D aconst_null | iconst_0 | aaload | areturn
;! rejects ([LParent;I)LChild; aload_0 | iload_1 | aaload | areturn
;! rejects ([[II)[[I aload_0 | iload_1 | aaload | areturn
;! rejects ([II)V aload_0 | iload_1 | aaload | return
;! rejects (Ljava/lang/Object;I)V aload_0 | iload_1 | aaload | return
;! rejects ([LChild;F)V aload_0 | fload_1 | aaload | return

;! case verify.aastore
;! accepts ([LChild;Ljava/lang/String;)V aload_0 | iconst_0 | aload_1 | aastore | return
;! accepts ([[I[F)V aload_0 | iconst_0 | aload_1 | aastore | return
;! accepts ()V aconst_null | iconst_0 | aconst_null | aastore | return
;! rejects ([I)V aload_0 | iconst_0 | aconst_null | aastore | return
;! rejects (Ljava/lang/Object;)V aload_0 | iconst_0 | aconst_null | aastore | return
;! rejects ([LChild;)V aload_0 | fconst_0 | aconst_null | aastore | return
;! rejects ([LChild;)V aload_0 | iconst_0 | iconst_0 | aastore | return

;! case verify.arraylength
;! accepts ([Z)I aload_0 | arraylength | ireturn
;! accepts ([[LChild;)I aload_0 | arraylength | ireturn
;! accepts ()I aconst_null | arraylength | ireturn
;! rejects (Ljava/lang/Object;)I aload_0 | arraylength | ireturn
;! rejects (Ljava/lang/Cloneable;)I aload_0 | arraylength | ireturn
;! rejects (I)I iload_0 | arraylength | ireturn
;! rejects ([F)F aload_0 | arraylength | freturn

;! case verify.newarray
;! accepts (I)[Z iload_0 | newarray boolean | areturn
;! accepts (I)[C iload_0 | newarray char | areturn
;! accepts (I)[F iload_0 | newarray float | areturn
;! accepts (I)[D iload_0 | newarray double | areturn
;! accepts (I)[B iload_0 | newarray byte | areturn
;! accepts (I)[S iload_0 | newarray short | areturn
;! accepts (I)[I iload_0 | newarray int | areturn
;! accepts (I)[J iload_0 | newarray long | areturn
;! rejects (I)[I iload_0 | newarray short | areturn
;! rejects (F)[I fload_0 | newarray int | areturn
;! rejects (J)[I lload_0 | newarray int | areturn

;! case verify.anewarray
;! accepts (I)[LChild; iload_0 | anewarray Child | areturn
;! accepts (I)[[I iload_0 | anewarray [I | areturn
;! rejects (I)[I iload_0 | anewarray [I | areturn
;! rejects (I)[LChild; iload_0 | anewarray Parent | areturn
;! rejects (F)V fload_0 | anewarray Child | return

;! case verify.multianewarray
;! accepts (II)[[[J iload_0 | iload_1 | multianewarray [[[J 2 | areturn
;! rejects (II)[[J iload_0 | iload_1 | multianewarray [[[J 2 | areturn
;! rejects (FI)V fload_0 | iload_1 | multianewarray [[[J 2 | return
;! rejects (IF)V iload_0 | fload_1 | multianewarray [[[J 2 | return
;! rejects (I)V iload_0 | multianewarray [[[J 2 | return

;! case verify.new
;! accepts ()LChild; new Child | dup | invokespecial Child/<init>()V | areturn
;! rejects ()LChild; new Parent | dup | invokespecial Parent/<init>()V | areturn
;! rejects ()V .limit stack 0 | new Child | return

;! case verify.new-again
;! version 52
;! accepts ()V .limit stack 2 | .limit locals 1 | return | N: | .stack locals Uninitialized N | new Child | return

;! case verify.new-again/rejected
;! version 52
;! rejects ()V .limit stack 2 | return | N: | .stack locals Uninitialized N | new Child | aload_0 | return
;! rejects ()V .limit stack 2 | return | N: | .stack stack_1 Uninitialized N | new Child | return

;! case verify.checkcast
;! accepts (Ljava/lang/Object;)LChild; aload_0 | checkcast Child | areturn
;! accepts (Ljava/lang/String;)[I aload_0 | checkcast [I | areturn
;! rejects (LChild;)LChild; aload_0 | checkcast Parent | areturn
;! rejects ()LChild; aconst_null | checkcast Parent | areturn
;! rejects (Ljava/lang/Object;)LChild; aload_0 | checkcast Child | aload_0 | areturn
;! rejects (I)V iload_0 | checkcast Child | return

;! case verify.instanceof
;! accepts ([I)I aload_0 | instanceof Child | ireturn
;! rejects (I)I iload_0 | instanceof Child | ireturn
;! rejects (LChild;)LChild; aload_0 | instanceof Child | areturn

;! case verify.monitor
;! accepts ([I)V aload_0 | monitorenter | return
;! accepts (LChild;)V aload_0 | monitorexit | return
;! rejects (I)V iload_0 | monitorenter | return
;! rejects (I)V iload_0 | monitorexit | return
;! rejects ()V .limit stack 1 | monitorenter | return

;! case verify.getstatic
;! accepts ()I getstatic Parent/x C | ireturn
;! accepts ()J getstatic Parent/x J | lreturn
;! accepts ()LChild; getstatic Parent/x LChild; | areturn
;! rejects ()F getstatic Parent/x I | freturn
;! rejects ()D getstatic Parent/x J | dreturn
;! rejects ()LChild; getstatic Parent/x LParent; | areturn

;! case verify.putstatic
;! accepts (D)V dload_0 | putstatic Parent/x D | return
;! accepts (LChild;)V aload_0 | putstatic Parent/x LParent; | return
;! rejects (F)V fload_0 | putstatic Parent/x I | return
;! rejects (I)V iload_0 | iload_0 | putstatic Parent/x J | return
;! rejects (I)V iload_0 | putstatic Parent/x Ljava/lang/Object; | return
;! rejects (LParent;)V aload_0 | putstatic Parent/x LChild; | return
;! rejects ()V .limit stack 1 | putstatic Parent/x I | return

;! case verify.getfield
;! accepts (LChild;)I aload_0 | getfield Parent/x B | ireturn
;! accepts (LChild;)D aload_0 | getfield Child/x D | dreturn
;! rejects (LParent;)I aload_0 | getfield Child/x I | ireturn
;! rejects ([LChild;)I aload_0 | getfield Child/x I | ireturn
;! rejects (I)I iload_0 | getfield Child/x I | ireturn
;! rejects (LChild;)F aload_0 | getfield Child/x I | freturn
;! rejects (LChild;)V .limit stack 1 | aload_0 | getfield Child/x J | return

;! case verify.putfield
;! accepts (LChild;J)V aload_0 | lload_1 | putfield Parent/x J | return
;! accepts (LChild;)V aload_0 | aload_0 | putfield Child/x LParent; | return
;! rejects (LParent;I)V aload_0 | iload_1 | putfield Child/x I | return
;! rejects (LChild;D)V aload_0 | dload_1 | putfield Child/x J | return
;! rejects (LParent;)V aload_0 | aload_0 | putfield Parent/x LChild; | return
;! rejects (LChild;I)V iload_1 | aload_0 | putfield Child/x I | return
;! rejects (I)V iload_0 | putfield Child/x I | return

;! case verify.invokestatic
;! accepts (IJLChild;)D iload_0 | lload_1 | aload_3 | invokestatic Parent/m(ZJLParent;)D | dreturn
;! rejects (JI)V lload_0 | iload_2 | invokestatic Parent/m(IJ)V | return
;! rejects (FJ)V fload_0 | lload_1 | invokestatic Parent/m(IJ)V | return
;! rejects (II)V iload_0 | iload_1 | invokestatic Parent/m(J)V | return
;! rejects (LParent;)V aload_0 | invokestatic Parent/m(LChild;)V | return
;! rejects (I)V iload_0 | invokestatic Parent/m(II)V | return
;! accepts ()LChild; invokestatic Parent/m()LChild; | areturn
;! rejects ()LChild; invokestatic Parent/m()LParent; | areturn
;! rejects ()F invokestatic Parent/m()I | freturn
;! rejects ()I invokestatic Parent/m()V | ireturn

;! case verify.invokevirtual
;! accepts (IJLChild;)D aconst_null | iload_0 | lload_1 | aload_3 | invokevirtual Parent/m(ZJLParent;)D | dreturn
;! rejects (JI)V aconst_null | lload_0 | iload_2 | invokevirtual Parent/m(IJ)V | return
;! rejects (FJ)V aconst_null | fload_0 | lload_1 | invokevirtual Parent/m(IJ)V | return
;! rejects (II)V aconst_null | iload_0 | iload_1 | invokevirtual Parent/m(J)V | return
;! rejects (LParent;)V aconst_null | aload_0 | invokevirtual Parent/m(LChild;)V | return
;! rejects (I)V aconst_null | iload_0 | invokevirtual Parent/m(II)V | return
;! accepts ()LChild; aconst_null | invokevirtual Parent/m()LChild; | areturn
;! rejects ()LChild; aconst_null | invokevirtual Parent/m()LParent; | areturn
;! rejects ()F aconst_null | invokevirtual Parent/m()I | freturn
;! rejects ()I aconst_null | invokevirtual Parent/m()V | ireturn

;! case verify.invokevirtual-receiver
;! accepts (LChild;)V aload_0 | invokevirtual Parent/m()V | return
;! accepts (LI;)V aload_0 | invokevirtual java/lang/Object/notify()V | return
;! accepts ([I)V aload_0 | invokevirtual java/lang/Object/notify()V | return
;! rejects (LParent;)V aload_0 | invokevirtual Child/m()V | return
;! rejects ([F)V aload_0 | invokevirtual [I/clone()Ljava/lang/Object; | return
;! rejects (I)V iload_0 | invokevirtual java/lang/Object/notify()V | return
;! rejects ()V .limit stack 1 | invokevirtual Parent/m()V | return

;! case verify.invokeinterface
;! accepts (IJLChild;)D aconst_null | iload_0 | lload_1 | aload_3 | invokeinterface I/m(ZJLParent;)D | dreturn
;! rejects (JI)V aconst_null | lload_0 | iload_2 | invokeinterface I/m(IJ)V | return
;! rejects (FJ)V aconst_null | fload_0 | lload_1 | invokeinterface I/m(IJ)V | return
;! rejects (II)V aconst_null | iload_0 | iload_1 | invokeinterface I/m(J)V | return
;! rejects (LParent;)V aconst_null | aload_0 | invokeinterface I/m(LChild;)V | return
;! rejects (I)V aconst_null | iload_0 | invokeinterface I/m(II)V | return
;! accepts ()LChild; aconst_null | invokeinterface I/m()LChild; | areturn
;! rejects ()LChild; aconst_null | invokeinterface I/m()LParent; | areturn
;! rejects ()F aconst_null | invokeinterface I/m()I | freturn
;! rejects ()I aconst_null | invokeinterface I/m()V | ireturn

;! case verify.invokeinterface-receiver
;! accepts (Ljava/lang/String;)V aload_0 | invokeinterface I/m()V | return
;! rejects (I)V iload_0 | invokeinterface I/m()V | return
;! rejects ()V .limit stack 1 | invokeinterface I/m()V | return
;! version 52
;! rejects ([I)V aload_0 | invokeinterface I/m()V | return

;! case verify.invokespecial
;! accepts (IJLChild;)D aconst_null | iload_0 | lload_1 | aload_3 | invokespecial java/lang/Object/m(ZJLParent;)D
;! | dreturn
;! rejects (JI)V aconst_null | lload_0 | iload_2 | invokespecial java/lang/Object/m(IJ)V | return
;! rejects (FJ)V aconst_null | fload_0 | lload_1 | invokespecial java/lang/Object/m(IJ)V | return
;! rejects (II)V aconst_null | iload_0 | iload_1 | invokespecial java/lang/Object/m(J)V | return
;! rejects (LParent;)V aconst_null | aload_0 | invokespecial java/lang/Object/m(LChild;)V | return
;! rejects (I)V aconst_null | iload_0 | invokespecial java/lang/Object/m(II)V | return
;! accepts ()LChild; aconst_null | invokespecial java/lang/Object/m()LChild; | areturn
;! rejects ()LChild; aconst_null | invokespecial java/lang/Object/m()LParent; | areturn
;! rejects ()F aconst_null | invokespecial java/lang/Object/m()I | freturn
;! rejects ()I aconst_null | invokespecial java/lang/Object/m()V | ireturn

;! case verify.invokespecial/constructor
;! accepts ()V new Child | lconst_0 | invokespecial Child/<init>(J)V | return
;! rejects ()V new Child | dconst_0 | invokespecial Child/<init>(J)V | return
;! rejects ()V lconst_0 | new Child | invokespecial Child/<init>(J)V | return

;! case verify.invokedynamic
;! version 52
;! accepts (IJLChild;)D iload_0 | lload_1 | aload_3 | invokedynamic m(ZJLParent;)D invokestatic B/link()V | dreturn
;! rejects (JI)V lload_0 | iload_2 | invokedynamic m(IJ)V invokestatic B/link()V | return
;! rejects (FJ)V fload_0 | lload_1 | invokedynamic m(IJ)V invokestatic B/link()V | return
;! rejects (II)V iload_0 | iload_1 | invokedynamic m(J)V invokestatic B/link()V | return
;! rejects (LParent;)V aload_0 | invokedynamic m(LChild;)V invokestatic B/link()V | return
;! rejects (I)V iload_0 | invokedynamic m(II)V invokestatic B/link()V | return
;! accepts ()LChild; invokedynamic m()LChild; invokestatic B/link()V | areturn
;! rejects ()LChild; invokedynamic m()LParent; invokestatic B/link()V | areturn
;! rejects ()F invokedynamic m()I invokestatic B/link()V | freturn
;! rejects ()I invokedynamic m()V invokestatic B/link()V | ireturn

;! case verify.if/ifeq
;! accepts (I)V iload_0 | ifeq L | L: | .stack same | return
;! rejects (F)V fload_0 | ifeq L | L: | .stack same | return
;! rejects ()V .limit stack 2 | ifeq L | L: | .stack same | return
;! rejects (Ljava/lang/Object;)V aload_0 | ifeq L | L: | .stack same | return

;! case verify.if/ifne
;! accepts (I)V iload_0 | ifne L | L: | .stack same | return
;! rejects (F)V fload_0 | ifne L | L: | .stack same | return

;! case verify.if/iflt
;! accepts (I)V iload_0 | iflt L | L: | .stack same | return
;! rejects (F)V fload_0 | iflt L | L: | .stack same | return

;! case verify.if/ifge
;! accepts (I)V iload_0 | ifge L | L: | .stack same | return
;! rejects (F)V fload_0 | ifge L | L: | .stack same | return

;! case verify.if/ifgt
;! accepts (I)V iload_0 | ifgt L | L: | .stack same | return
;! rejects (F)V fload_0 | ifgt L | L: | .stack same | return

;! case verify.if/ifle
;! accepts (I)V iload_0 | ifle L | L: | .stack same | return
;! rejects (F)V fload_0 | ifle L | L: | .stack same | return

;! case verify.if_icmp/if_icmpeq
;! accepts (II)V iload_0 | iload_1 | if_icmpeq L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmpeq L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmpeq L | L: | .stack same | return
;! rejects (I)V .limit stack 2 | iload_0 | if_icmpeq L | L: | .stack same | return
;! rejects (Ljava/lang/Object;Ljava/lang/Object;)V aload_0 | aload_1 | if_icmpeq L | L: | .stack same | return

;! case verify.if_icmp/if_icmpne
;! accepts (II)V iload_0 | iload_1 | if_icmpne L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmpne L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmpne L | L: | .stack same | return

;! case verify.if_icmp/if_icmplt
;! accepts (II)V iload_0 | iload_1 | if_icmplt L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmplt L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmplt L | L: | .stack same | return

;! case verify.if_icmp/if_icmpge
;! accepts (II)V iload_0 | iload_1 | if_icmpge L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmpge L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmpge L | L: | .stack same | return

;! case verify.if_icmp/if_icmpgt
;! accepts (II)V iload_0 | iload_1 | if_icmpgt L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmpgt L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmpgt L | L: | .stack same | return

;! case verify.if_icmp/if_icmple
;! accepts (II)V iload_0 | iload_1 | if_icmple L | L: | .stack same | return
;! rejects (FI)V fload_0 | iload_1 | if_icmple L | L: | .stack same | return
;! rejects (IF)V iload_0 | fload_1 | if_icmple L | L: | .stack same | return

;! case verify.if_acmp/if_acmpeq
;! accepts (Ljava/lang/Object;Ljava/lang/Object;)V aload_0 | aload_1 | if_acmpeq L | L: | .stack same | return
;! rejects (ILjava/lang/Object;)V iload_0 | aload_1 | if_acmpeq L | L: | .stack same | return
;! rejects (Ljava/lang/Object;I)V aload_0 | iload_1 | if_acmpeq L | L: | .stack same | return
;! rejects (Ljava/lang/Object;)V .limit stack 2 | aload_0 | if_acmpeq L | L: | .stack same | return

;! case verify.if_acmp/if_acmpne
;! accepts (Ljava/lang/Object;Ljava/lang/Object;)V aload_0 | aload_1 | if_acmpne L | L: | .stack same | return
;! rejects (ILjava/lang/Object;)V iload_0 | aload_1 | if_acmpne L | L: | .stack same | return
;! rejects (Ljava/lang/Object;I)V aload_0 | iload_1 | if_acmpne L | L: | .stack same | return

;! case verify.ifnull/ifnull
;! accepts (Ljava/lang/Object;)V aload_0 | ifnull L | L: | .stack same | return
;! rejects (I)V iload_0 | ifnull L | L: | .stack same | return
;! rejects ()V .limit stack 2 | ifnull L | L: | .stack same | return

;! case verify.ifnull/ifnonnull
;! accepts (Ljava/lang/Object;)V aload_0 | ifnonnull L | L: | .stack same | return
;! rejects (I)V iload_0 | ifnonnull L | L: | .stack same | return

;! case verify.goto
;! accepts ()I iconst_0 | goto L | .stack same | aconst_null | athrow | L: | .stack stack_1 Integer | ireturn
;! accepts ()I iconst_0 | goto_w L | .stack same | aconst_null | athrow | L: | .stack stack_1 Integer | ireturn
;! rejects ()I fconst_0 | goto L | L: | .stack stack_1 Integer | ireturn
;! rejects ()I fconst_0 | goto_w L | L: | .stack stack_1 Integer | ireturn

;! case verify.tableswitch
;! accepts (I)V iload_0 | tableswitch 0 | L | default : L | L: | .stack same | return
;! rejects (F)V fload_0 | tableswitch 0 | L | default : L | L: | .stack same | return
;! rejects ()V .limit stack 4 | tableswitch 0 | L | default : L | L: | .stack same | return
;! rejects (Ljava/lang/Object;)V aload_0 | tableswitch 0 | L | default : L | L: | .stack same | return

;! case verify.lookupswitch
;! accepts (I)V iload_0 | lookupswitch | 0 : L | default : L | L: | .stack same | return
;! rejects (F)V fload_0 | lookupswitch | 0 : L | default : L | L: | .stack same | return
;! rejects ()V .limit stack 4 | lookupswitch | 0 : L | default : L | L: | .stack same | return
;! rejects (Ljava/lang/Object;)V aload_0 | lookupswitch | 0 : L | default : L | L: | .stack same | return

;! case verify.ireturn
;! accepts (I)Z iload_0 | ireturn
;! accepts (I)B iload_0 | ireturn
;! accepts (I)C iload_0 | ireturn
;! accepts (I)S iload_0 | ireturn
;! accepts (I)I iload_0 | ireturn
;! rejects (F)I fload_0 | ireturn
;! rejects (I)F iload_0 | ireturn
;! rejects (F)F fload_0 | ireturn
;! rejects (I)V iload_0 | ireturn
;! rejects ()I .limit stack 2 | ireturn

;! case verify.lreturn
;! accepts (J)J lload_0 | lreturn
;! rejects (D)J dload_0 | lreturn
;! rejects (J)D lload_0 | lreturn
;! rejects (D)D dload_0 | lreturn
;! rejects (J)V lload_0 | lreturn
;! rejects ()J .limit stack 2 | lreturn

;! case verify.freturn
;! accepts (F)F fload_0 | freturn
;! rejects (I)F iload_0 | freturn
;! rejects (F)I fload_0 | freturn
;! rejects (I)I iload_0 | freturn
;! rejects (F)V fload_0 | freturn
;! rejects ()F .limit stack 2 | freturn

;! case verify.dreturn
;! accepts (D)D dload_0 | dreturn
;! rejects (J)D lload_0 | dreturn
;! rejects (D)J dload_0 | dreturn
;! rejects (J)J lload_0 | dreturn
;! rejects (D)V dload_0 | dreturn
;! rejects ()D .limit stack 2 | dreturn

;! case verify.areturn
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | areturn
;! rejects (I)Ljava/lang/Object; iload_0 | areturn
;! rejects (Ljava/lang/Object;)I aload_0 | areturn
;! rejects (I)I iload_0 | areturn
;! rejects (Ljava/lang/Object;)V aload_0 | areturn
;! rejects ()Ljava/lang/Object; .limit stack 2 | areturn
;! rejects (LParent;)LChild; aload_0 | areturn

;! case verify.return
;! accepts ()V return
;! rejects ()I iconst_0 | return
;! rejects ()D return
;! rejects ()Ljava/lang/Void; return

;! case verify.athrow
;! accepts (Ljava/lang/Throwable;)I aload_0 | athrow
;! accepts (Ljava/io/IOException;)V aload_0 | athrow
;! accepts ()V aconst_null | athrow
;! rejects (Ljava/lang/Object;)V aload_0 | athrow
;! rejects (Ljava/io/Serializable;)V aload_0 | athrow
;! rejects ([Ljava/lang/Throwable;)V aload_0 | athrow
;! rejects (I)V iload_0 | athrow
;! rejects ()V .limit stack 1 | athrow
