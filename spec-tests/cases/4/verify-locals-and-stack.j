; The types that loads, stores and stack instructions take and give (JVMS 4.10.1.7 and 4.10.1.9).

;! case verify.iload
;! accepts (I)I iload_0 | ireturn
;! rejects (F)V iload_0 | return
;! accepts (II)I iload_1 | ireturn
;! rejects (IF)V iload_1 | return
;! accepts (III)I iload_2 | ireturn
;! rejects (IIF)V iload_2 | return
;! accepts (IIII)I iload_3 | ireturn
;! rejects (IIIF)V iload_3 | return
;! accepts (IIIII)I iload 4 | ireturn
;! rejects (IIIIF)V iload 4 | return
;! accepts (IIIII)I wide iload 4 | ireturn
;! rejects (IIIIF)V wide iload 4 | return
;! rejects (I)V .limit stack 0 | iload_0 | return

;! case verify.istore
;! accepts (I)I iload_0 | istore_0 | iload 0 | ireturn
;! rejects (F)V fload_0 | istore_0 | return
;! accepts (I)I iload_0 | istore_1 | iload 1 | ireturn
;! rejects (F)V fload_0 | istore_1 | return
;! accepts (I)I iload_0 | istore_2 | iload 2 | ireturn
;! rejects (F)V fload_0 | istore_2 | return
;! accepts (I)I iload_0 | istore_3 | iload 3 | ireturn
;! rejects (F)V fload_0 | istore_3 | return
;! accepts (I)I iload_0 | istore 4 | iload 4 | ireturn
;! rejects (F)V fload_0 | istore 4 | return
;! accepts (I)I iload_0 | wide istore 4 | iload 4 | ireturn
;! rejects (F)V fload_0 | wide istore 4 | return
;! rejects (I)V .limit stack 2 | istore_0 | return

;! case verify.lload
;! accepts (J)J lload_0 | lreturn
;! rejects (D)V lload_0 | return
;! accepts (IJ)J lload_1 | lreturn
;! rejects (ID)V lload_1 | return
;! accepts (IIJ)J lload_2 | lreturn
;! rejects (IID)V lload_2 | return
;! accepts (IIIJ)J lload_3 | lreturn
;! rejects (IIID)V lload_3 | return
;! accepts (IIIIJ)J lload 4 | lreturn
;! rejects (IIIID)V lload 4 | return
;! accepts (IIIIJ)J wide lload 4 | lreturn
;! rejects (IIIID)V wide lload 4 | return
;! rejects (J)V .limit stack 1 | lload_0 | return

;! case verify.lstore
;! accepts (J)J lload_0 | lstore_0 | lload 0 | lreturn
;! rejects (D)V dload_0 | lstore_0 | return
;! accepts (J)J lload_0 | lstore_1 | lload 1 | lreturn
;! rejects (D)V dload_0 | lstore_1 | return
;! accepts (J)J lload_0 | lstore_2 | lload 2 | lreturn
;! rejects (D)V dload_0 | lstore_2 | return
;! accepts (J)J lload_0 | lstore_3 | lload 3 | lreturn
;! rejects (D)V dload_0 | lstore_3 | return
;! accepts (J)J lload_0 | lstore 4 | lload 4 | lreturn
;! rejects (D)V dload_0 | lstore 4 | return
;! accepts (J)J lload_0 | wide lstore 4 | lload 4 | lreturn
;! rejects (D)V dload_0 | wide lstore 4 | return
;! rejects (J)V .limit stack 2 | lstore_0 | return

;! case verify.fload
;! accepts (F)F fload_0 | freturn
;! rejects (I)V fload_0 | return
;! accepts (IF)F fload_1 | freturn
;! rejects (II)V fload_1 | return
;! accepts (IIF)F fload_2 | freturn
;! rejects (III)V fload_2 | return
;! accepts (IIIF)F fload_3 | freturn
;! rejects (IIII)V fload_3 | return
;! accepts (IIIIF)F fload 4 | freturn
;! rejects (IIIII)V fload 4 | return
;! accepts (IIIIF)F wide fload 4 | freturn
;! rejects (IIIII)V wide fload 4 | return
;! rejects (F)V .limit stack 0 | fload_0 | return

;! case verify.fstore
;! accepts (F)F fload_0 | fstore_0 | fload 0 | freturn
;! rejects (I)V iload_0 | fstore_0 | return
;! accepts (F)F fload_0 | fstore_1 | fload 1 | freturn
;! rejects (I)V iload_0 | fstore_1 | return
;! accepts (F)F fload_0 | fstore_2 | fload 2 | freturn
;! rejects (I)V iload_0 | fstore_2 | return
;! accepts (F)F fload_0 | fstore_3 | fload 3 | freturn
;! rejects (I)V iload_0 | fstore_3 | return
;! accepts (F)F fload_0 | fstore 4 | fload 4 | freturn
;! rejects (I)V iload_0 | fstore 4 | return
;! accepts (F)F fload_0 | wide fstore 4 | fload 4 | freturn
;! rejects (I)V iload_0 | wide fstore 4 | return
;! rejects (F)V .limit stack 2 | fstore_0 | return

;! case verify.dload
;! accepts (D)D dload_0 | dreturn
;! rejects (J)V dload_0 | return
;! accepts (ID)D dload_1 | dreturn
;! rejects (IJ)V dload_1 | return
;! accepts (IID)D dload_2 | dreturn
;! rejects (IIJ)V dload_2 | return
;! accepts (IIID)D dload_3 | dreturn
;! rejects (IIIJ)V dload_3 | return
;! accepts (IIIID)D dload 4 | dreturn
;! rejects (IIIIJ)V dload 4 | return
;! accepts (IIIID)D wide dload 4 | dreturn
;! rejects (IIIIJ)V wide dload 4 | return
;! rejects (D)V .limit stack 1 | dload_0 | return

;! case verify.dstore
;! accepts (D)D dload_0 | dstore_0 | dload 0 | dreturn
;! rejects (J)V lload_0 | dstore_0 | return
;! accepts (D)D dload_0 | dstore_1 | dload 1 | dreturn
;! rejects (J)V lload_0 | dstore_1 | return
;! accepts (D)D dload_0 | dstore_2 | dload 2 | dreturn
;! rejects (J)V lload_0 | dstore_2 | return
;! accepts (D)D dload_0 | dstore_3 | dload 3 | dreturn
;! rejects (J)V lload_0 | dstore_3 | return
;! accepts (D)D dload_0 | dstore 4 | dload 4 | dreturn
;! rejects (J)V lload_0 | dstore 4 | return
;! accepts (D)D dload_0 | wide dstore 4 | dload 4 | dreturn
;! rejects (J)V lload_0 | wide dstore 4 | return
;! rejects (D)V .limit stack 2 | dstore_0 | return

;! case verify.aload
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | areturn
;! rejects (I)V aload_0 | return
;! accepts (ILjava/lang/Object;)Ljava/lang/Object; aload_1 | areturn
;! rejects (II)V aload_1 | return
;! accepts (IILjava/lang/Object;)Ljava/lang/Object; aload_2 | areturn
;! rejects (III)V aload_2 | return
;! accepts (IIILjava/lang/Object;)Ljava/lang/Object; aload_3 | areturn
;! rejects (IIII)V aload_3 | return
;! accepts (IIIILjava/lang/Object;)Ljava/lang/Object; aload 4 | areturn
;! rejects (IIIII)V aload 4 | return
;! accepts (IIIILjava/lang/Object;)Ljava/lang/Object; wide aload 4 | areturn
;! rejects (IIIII)V wide aload 4 | return
;! rejects (Ljava/lang/Object;)V .limit stack 0 | aload_0 | return
;! accepts (Ljava/lang/String;)Ljava/lang/String; aload_0 | areturn
;! rejects (Ljava/lang/Object;)Ljava/lang/String; aload_0 | areturn

;! case verify.astore
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | astore_0 | aload 0 | areturn
;! rejects (I)V iload_0 | astore_0 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | astore_1 | aload 1 | areturn
;! rejects (I)V iload_0 | astore_1 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | astore_2 | aload 2 | areturn
;! rejects (I)V iload_0 | astore_2 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | astore_3 | aload 3 | areturn
;! rejects (I)V iload_0 | astore_3 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | astore 4 | aload 4 | areturn
;! rejects (I)V iload_0 | astore 4 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/Object; aload_0 | wide astore 4 | aload 4 | areturn
;! rejects (I)V iload_0 | wide astore 4 | return
;! rejects (Ljava/lang/Object;)V .limit stack 2 | astore_0 | return
;! accepts (Ljava/lang/Object;)Ljava/lang/String; ldc "text" | astore_0 | aload_0 | areturn
;! rejects (Ljava/lang/String;[I)Ljava/lang/String; aload_1 | astore_0 | aload_0 | areturn

;! case verify.iinc
;! accepts (I)I iinc 0 1 | iinc 0 1000 | iload_0 | ireturn
;! rejects (F)V iinc 0 1 | return
;! rejects (J)V iinc 0 1 | return
;! rejects ([I)V iinc 0 1000 | return

;! case verify.pop
;! accepts ()V .limit stack 2 | fconst_0 | iconst_0 | pop | invokestatic B/take(F)V | return
;! accepts ()V .limit stack 3 | lconst_0 | aconst_null | pop | invokestatic B/take(J)V | return
;! rejects ()V .limit stack 8 | pop | return
;! rejects ()V .limit stack 8 | lconst_0 | pop | return
;! rejects ()V .limit stack 8 | dconst_0 | pop | return

;! case verify.pop2
;! accepts ()V .limit stack 3 | aconst_null | iconst_0 | fconst_0 | pop2 | invokestatic B/take([I)V | return
;! accepts ()V .limit stack 3 | iconst_0 | lconst_0 | pop2 | invokestatic B/take(I)V | return
;! accepts ()V .limit stack 3 | fconst_0 | dconst_0 | pop2 | invokestatic B/take(F)V | return
;! rejects ()V .limit stack 8 | pop2 | return
;! rejects ()V .limit stack 8 | iconst_0 | pop2 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | pop2 | return

;! case verify.dup
;! accepts ()V .limit stack 2 | fconst_0 | dup | invokestatic B/take(FF)V | return
;! rejects ()V .limit stack 1 | fconst_0 | dup | return
;! accepts ()V .limit stack 4 | lconst_0 | aconst_null | dup | invokestatic B/take(J[I[I)V | return
;! rejects ()V .limit stack 3 | lconst_0 | aconst_null | dup | return
;! rejects ()V .limit stack 8 | dup | return
;! rejects ()V .limit stack 8 | lconst_0 | dup | return
;! rejects ()V .limit stack 8 | dconst_0 | dup | return

;! case verify.dup_x1
;! accepts ()V .limit stack 3 | iconst_0 | fconst_0 | dup_x1 | invokestatic B/take(FIF)V | return
;! rejects ()V .limit stack 2 | iconst_0 | fconst_0 | dup_x1 | return
;! rejects ()V .limit stack 8 | iconst_0 | dup_x1 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | dup_x1 | return
;! rejects ()V .limit stack 8 | iconst_0 | lconst_0 | dup_x1 | return

;! case verify.dup_x2
;! accepts ()V .limit stack 4 | aconst_null | iconst_0 | fconst_0 | dup_x2 | invokestatic B/take(F[IIF)V | return
;! rejects ()V .limit stack 3 | aconst_null | iconst_0 | fconst_0 | dup_x2 | return
;! accepts ()V .limit stack 4 | lconst_0 | fconst_0 | dup_x2 | invokestatic B/take(FJF)V | return
;! rejects ()V .limit stack 3 | lconst_0 | fconst_0 | dup_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | iconst_0 | dup_x2 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | iconst_0 | dup_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | iconst_0 | lconst_0 | dup_x2 | return
;! rejects ()V .limit stack 8 | lconst_0 | lconst_0 | dup_x2 | return

;! case verify.dup2
;! accepts ()V .limit stack 4 | iconst_0 | fconst_0 | dup2 | invokestatic B/take(IFIF)V | return
;! rejects ()V .limit stack 3 | iconst_0 | fconst_0 | dup2 | return
;! accepts ()V .limit stack 4 | dconst_0 | dup2 | invokestatic B/take(DD)V | return
;! rejects ()V .limit stack 3 | dconst_0 | dup2 | return
;! rejects ()V .limit stack 8 | iconst_0 | dup2 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | dup2 | return

;! case verify.dup2_x1
;! accepts ()V .limit stack 5 | aconst_null | iconst_0 | fconst_0 | dup2_x1 | invokestatic B/take(IF[IIF)V | return
;! rejects ()V .limit stack 4 | aconst_null | iconst_0 | fconst_0 | dup2_x1 | return
;! accepts ()V .limit stack 5 | iconst_0 | lconst_0 | dup2_x1 | invokestatic B/take(JIJ)V | return
;! rejects ()V .limit stack 4 | iconst_0 | lconst_0 | dup2_x1 | return
;! rejects ()V .limit stack 8 | iconst_0 | iconst_0 | dup2_x1 | return
;! rejects ()V .limit stack 8 | lconst_0 | dup2_x1 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | iconst_0 | dup2_x1 | return
;! rejects ()V .limit stack 8 | lconst_0 | lconst_0 | dup2_x1 | return
;! rejects ()V .limit stack 8 | iconst_0 | lconst_0 | iconst_0 | dup2_x1 | return

;! case verify.dup2_x2
;! accepts ()V .limit stack 6 | fconst_0 | aconst_null | iconst_0 | fconst_0 | dup2_x2 | invokestatic B/take(IFF[IIF)V
;! | return
;! rejects ()V .limit stack 5 | fconst_0 | aconst_null | iconst_0 | fconst_0 | dup2_x2 | return
;! accepts ()V .limit stack 6 | iconst_0 | fconst_0 | lconst_0 | dup2_x2 | invokestatic B/take(JIFJ)V | return
;! rejects ()V .limit stack 5 | iconst_0 | fconst_0 | lconst_0 | dup2_x2 | return
;! accepts ()V .limit stack 6 | dconst_0 | iconst_0 | fconst_0 | dup2_x2 | invokestatic B/take(IFDIF)V | return
;! rejects ()V .limit stack 5 | dconst_0 | iconst_0 | fconst_0 | dup2_x2 | return
;! accepts ()V .limit stack 6 | lconst_0 | dconst_0 | dup2_x2 | invokestatic B/take(DJD)V | return
;! rejects ()V .limit stack 5 | lconst_0 | dconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | iconst_0 | iconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | lconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | iconst_0 | iconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | lconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | lconst_0 | iconst_0 | dup2_x2 | return
;! rejects ()V .limit stack 8 | iconst_0 | iconst_0 | lconst_0 | iconst_0 | dup2_x2 | return

;! case verify.swap
;! accepts ()V .limit stack 2 | iconst_0 | fconst_0 | swap | invokestatic B/take(FI)V | return
;! rejects ()V .limit stack 8 | iconst_0 | swap | return
;! rejects ()V .limit stack 8 | lconst_0 | swap | return
;! rejects ()V .limit stack 8 | lconst_0 | iconst_0 | swap | return
;! rejects ()V .limit stack 8 | iconst_0 | lconst_0 | swap | return
;! rejects ()V .limit stack 8 | lconst_0 | lconst_0 | swap | return
