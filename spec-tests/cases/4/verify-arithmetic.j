; The types that constants, arithmetic, conversions and comparisons take and give (JVMS 4.10.1.9). Each operand in turn
; has the wrong type, and then the result is used as the wrong type.

;! case verify.int-constant/iconst_m1
;! accepts ()I iconst_m1 | ireturn
;! rejects ()F iconst_m1 | freturn
;! rejects ()I .limit stack 0 | iconst_m1 | ireturn

;! case verify.int-constant/iconst_0
;! accepts ()I iconst_0 | ireturn
;! rejects ()F iconst_0 | freturn
;! rejects ()I .limit stack 0 | iconst_0 | ireturn

;! case verify.int-constant/iconst_1
;! accepts ()I iconst_1 | ireturn
;! rejects ()F iconst_1 | freturn
;! rejects ()I .limit stack 0 | iconst_1 | ireturn

;! case verify.int-constant/iconst_2
;! accepts ()I iconst_2 | ireturn
;! rejects ()F iconst_2 | freturn
;! rejects ()I .limit stack 0 | iconst_2 | ireturn

;! case verify.int-constant/iconst_3
;! accepts ()I iconst_3 | ireturn
;! rejects ()F iconst_3 | freturn
;! rejects ()I .limit stack 0 | iconst_3 | ireturn

;! case verify.int-constant/iconst_4
;! accepts ()I iconst_4 | ireturn
;! rejects ()F iconst_4 | freturn
;! rejects ()I .limit stack 0 | iconst_4 | ireturn

;! case verify.int-constant/iconst_5
;! accepts ()I iconst_5 | ireturn
;! rejects ()F iconst_5 | freturn
;! rejects ()I .limit stack 0 | iconst_5 | ireturn

;! case verify.int-constant/bipush
;! accepts ()I bipush 1 | ireturn
;! rejects ()F bipush 1 | freturn
;! rejects ()I .limit stack 0 | bipush 1 | ireturn

;! case verify.int-constant/sipush
;! accepts ()I sipush 1 | ireturn
;! rejects ()F sipush 1 | freturn
;! rejects ()I .limit stack 0 | sipush 1 | ireturn

;! case verify.long-constant/lconst_0
;! accepts ()J lconst_0 | lreturn
;! rejects ()D lconst_0 | dreturn
;! rejects ()J .limit stack 1 | lconst_0 | lreturn

;! case verify.long-constant/lconst_1
;! accepts ()J lconst_1 | lreturn
;! rejects ()D lconst_1 | dreturn
;! rejects ()J .limit stack 1 | lconst_1 | lreturn

;! case verify.float-constant/fconst_0
;! accepts ()F fconst_0 | freturn
;! rejects ()I fconst_0 | ireturn
;! rejects ()F .limit stack 0 | fconst_0 | freturn

;! case verify.float-constant/fconst_1
;! accepts ()F fconst_1 | freturn
;! rejects ()I fconst_1 | ireturn
;! rejects ()F .limit stack 0 | fconst_1 | freturn

;! case verify.float-constant/fconst_2
;! accepts ()F fconst_2 | freturn
;! rejects ()I fconst_2 | ireturn
;! rejects ()F .limit stack 0 | fconst_2 | freturn

;! case verify.double-constant/dconst_0
;! accepts ()D dconst_0 | dreturn
;! rejects ()J dconst_0 | lreturn
;! rejects ()D .limit stack 1 | dconst_0 | dreturn

;! case verify.double-constant/dconst_1
;! accepts ()D dconst_1 | dreturn
;! rejects ()J dconst_1 | lreturn
;! rejects ()D .limit stack 1 | dconst_1 | dreturn

;! case verify.int-binary/iadd
;! accepts (II)I iload_0 | iload_1 | iadd | ireturn
;! rejects (FI)I fload_0 | iload_1 | iadd | ireturn
;! rejects (IF)I iload_0 | fload_1 | iadd | ireturn
;! rejects (II)F iload_0 | iload_1 | iadd | freturn
;! rejects (I)I .limit stack 4 | iload_0 | iadd | ireturn

;! case verify.int-binary/isub
;! accepts (II)I iload_0 | iload_1 | isub | ireturn
;! rejects (FI)I fload_0 | iload_1 | isub | ireturn
;! rejects (IF)I iload_0 | fload_1 | isub | ireturn
;! rejects (II)F iload_0 | iload_1 | isub | freturn

;! case verify.int-binary/imul
;! accepts (II)I iload_0 | iload_1 | imul | ireturn
;! rejects (FI)I fload_0 | iload_1 | imul | ireturn
;! rejects (IF)I iload_0 | fload_1 | imul | ireturn
;! rejects (II)F iload_0 | iload_1 | imul | freturn

;! case verify.int-binary/idiv
;! accepts (II)I iload_0 | iload_1 | idiv | ireturn
;! rejects (FI)I fload_0 | iload_1 | idiv | ireturn
;! rejects (IF)I iload_0 | fload_1 | idiv | ireturn
;! rejects (II)F iload_0 | iload_1 | idiv | freturn

;! case verify.int-binary/irem
;! accepts (II)I iload_0 | iload_1 | irem | ireturn
;! rejects (FI)I fload_0 | iload_1 | irem | ireturn
;! rejects (IF)I iload_0 | fload_1 | irem | ireturn
;! rejects (II)F iload_0 | iload_1 | irem | freturn

;! case verify.int-binary/iand
;! accepts (II)I iload_0 | iload_1 | iand | ireturn
;! rejects (FI)I fload_0 | iload_1 | iand | ireturn
;! rejects (IF)I iload_0 | fload_1 | iand | ireturn
;! rejects (II)F iload_0 | iload_1 | iand | freturn

;! case verify.int-binary/ior
;! accepts (II)I iload_0 | iload_1 | ior | ireturn
;! rejects (FI)I fload_0 | iload_1 | ior | ireturn
;! rejects (IF)I iload_0 | fload_1 | ior | ireturn
;! rejects (II)F iload_0 | iload_1 | ior | freturn

;! case verify.int-binary/ixor
;! accepts (II)I iload_0 | iload_1 | ixor | ireturn
;! rejects (FI)I fload_0 | iload_1 | ixor | ireturn
;! rejects (IF)I iload_0 | fload_1 | ixor | ireturn
;! rejects (II)F iload_0 | iload_1 | ixor | freturn

;! case verify.int-binary/ishl
;! accepts (II)I iload_0 | iload_1 | ishl | ireturn
;! rejects (FI)I fload_0 | iload_1 | ishl | ireturn
;! rejects (IF)I iload_0 | fload_1 | ishl | ireturn
;! rejects (II)F iload_0 | iload_1 | ishl | freturn

;! case verify.int-binary/ishr
;! accepts (II)I iload_0 | iload_1 | ishr | ireturn
;! rejects (FI)I fload_0 | iload_1 | ishr | ireturn
;! rejects (IF)I iload_0 | fload_1 | ishr | ireturn
;! rejects (II)F iload_0 | iload_1 | ishr | freturn

;! case verify.int-binary/iushr
;! accepts (II)I iload_0 | iload_1 | iushr | ireturn
;! rejects (FI)I fload_0 | iload_1 | iushr | ireturn
;! rejects (IF)I iload_0 | fload_1 | iushr | ireturn
;! rejects (II)F iload_0 | iload_1 | iushr | freturn

;! case verify.ineg
;! accepts (I)I iload_0 | ineg | ireturn
;! rejects (F)I fload_0 | ineg | ireturn
;! rejects (I)F iload_0 | ineg | freturn
;! rejects ()I .limit stack 4 | ineg | ireturn

;! case verify.long-binary/ladd
;! accepts (JJ)J lload_0 | lload_2 | ladd | lreturn
;! rejects (DJ)J dload_0 | lload_2 | ladd | lreturn
;! rejects (JD)J lload_0 | dload_2 | ladd | lreturn
;! rejects (JJ)D lload_0 | lload_2 | ladd | dreturn
;! rejects (J)J .limit stack 4 | lload_0 | ladd | lreturn

;! case verify.long-binary/lsub
;! accepts (JJ)J lload_0 | lload_2 | lsub | lreturn
;! rejects (DJ)J dload_0 | lload_2 | lsub | lreturn
;! rejects (JD)J lload_0 | dload_2 | lsub | lreturn
;! rejects (JJ)D lload_0 | lload_2 | lsub | dreturn

;! case verify.long-binary/lmul
;! accepts (JJ)J lload_0 | lload_2 | lmul | lreturn
;! rejects (DJ)J dload_0 | lload_2 | lmul | lreturn
;! rejects (JD)J lload_0 | dload_2 | lmul | lreturn
;! rejects (JJ)D lload_0 | lload_2 | lmul | dreturn

;! case verify.long-binary/ldiv
;! accepts (JJ)J lload_0 | lload_2 | ldiv | lreturn
;! rejects (DJ)J dload_0 | lload_2 | ldiv | lreturn
;! rejects (JD)J lload_0 | dload_2 | ldiv | lreturn
;! rejects (JJ)D lload_0 | lload_2 | ldiv | dreturn

;! case verify.long-binary/lrem
;! accepts (JJ)J lload_0 | lload_2 | lrem | lreturn
;! rejects (DJ)J dload_0 | lload_2 | lrem | lreturn
;! rejects (JD)J lload_0 | dload_2 | lrem | lreturn
;! rejects (JJ)D lload_0 | lload_2 | lrem | dreturn

;! case verify.long-binary/land
;! accepts (JJ)J lload_0 | lload_2 | land | lreturn
;! rejects (DJ)J dload_0 | lload_2 | land | lreturn
;! rejects (JD)J lload_0 | dload_2 | land | lreturn
;! rejects (JJ)D lload_0 | lload_2 | land | dreturn

;! case verify.long-binary/lor
;! accepts (JJ)J lload_0 | lload_2 | lor | lreturn
;! rejects (DJ)J dload_0 | lload_2 | lor | lreturn
;! rejects (JD)J lload_0 | dload_2 | lor | lreturn
;! rejects (JJ)D lload_0 | lload_2 | lor | dreturn

;! case verify.long-binary/lxor
;! accepts (JJ)J lload_0 | lload_2 | lxor | lreturn
;! rejects (DJ)J dload_0 | lload_2 | lxor | lreturn
;! rejects (JD)J lload_0 | dload_2 | lxor | lreturn
;! rejects (JJ)D lload_0 | lload_2 | lxor | dreturn

;! case verify.lneg
;! accepts (J)J lload_0 | lneg | lreturn
;! rejects (D)J dload_0 | lneg | lreturn
;! rejects (J)D lload_0 | lneg | dreturn
;! rejects ()J .limit stack 4 | lneg | lreturn

;! case verify.float-binary/fadd
;! accepts (FF)F fload_0 | fload_1 | fadd | freturn
;! rejects (IF)F iload_0 | fload_1 | fadd | freturn
;! rejects (FI)F fload_0 | iload_1 | fadd | freturn
;! rejects (FF)I fload_0 | fload_1 | fadd | ireturn
;! rejects (F)F .limit stack 4 | fload_0 | fadd | freturn

;! case verify.float-binary/fsub
;! accepts (FF)F fload_0 | fload_1 | fsub | freturn
;! rejects (IF)F iload_0 | fload_1 | fsub | freturn
;! rejects (FI)F fload_0 | iload_1 | fsub | freturn
;! rejects (FF)I fload_0 | fload_1 | fsub | ireturn

;! case verify.float-binary/fmul
;! accepts (FF)F fload_0 | fload_1 | fmul | freturn
;! rejects (IF)F iload_0 | fload_1 | fmul | freturn
;! rejects (FI)F fload_0 | iload_1 | fmul | freturn
;! rejects (FF)I fload_0 | fload_1 | fmul | ireturn

;! case verify.float-binary/fdiv
;! accepts (FF)F fload_0 | fload_1 | fdiv | freturn
;! rejects (IF)F iload_0 | fload_1 | fdiv | freturn
;! rejects (FI)F fload_0 | iload_1 | fdiv | freturn
;! rejects (FF)I fload_0 | fload_1 | fdiv | ireturn

;! case verify.float-binary/frem
;! accepts (FF)F fload_0 | fload_1 | frem | freturn
;! rejects (IF)F iload_0 | fload_1 | frem | freturn
;! rejects (FI)F fload_0 | iload_1 | frem | freturn
;! rejects (FF)I fload_0 | fload_1 | frem | ireturn

;! case verify.fneg
;! accepts (F)F fload_0 | fneg | freturn
;! rejects (I)F iload_0 | fneg | freturn
;! rejects (F)I fload_0 | fneg | ireturn
;! rejects ()F .limit stack 4 | fneg | freturn

;! case verify.double-binary/dadd
;! accepts (DD)D dload_0 | dload_2 | dadd | dreturn
;! rejects (JD)D lload_0 | dload_2 | dadd | dreturn
;! rejects (DJ)D dload_0 | lload_2 | dadd | dreturn
;! rejects (DD)J dload_0 | dload_2 | dadd | lreturn
;! rejects (D)D .limit stack 4 | dload_0 | dadd | dreturn

;! case verify.double-binary/dsub
;! accepts (DD)D dload_0 | dload_2 | dsub | dreturn
;! rejects (JD)D lload_0 | dload_2 | dsub | dreturn
;! rejects (DJ)D dload_0 | lload_2 | dsub | dreturn
;! rejects (DD)J dload_0 | dload_2 | dsub | lreturn

;! case verify.double-binary/dmul
;! accepts (DD)D dload_0 | dload_2 | dmul | dreturn
;! rejects (JD)D lload_0 | dload_2 | dmul | dreturn
;! rejects (DJ)D dload_0 | lload_2 | dmul | dreturn
;! rejects (DD)J dload_0 | dload_2 | dmul | lreturn

;! case verify.double-binary/ddiv
;! accepts (DD)D dload_0 | dload_2 | ddiv | dreturn
;! rejects (JD)D lload_0 | dload_2 | ddiv | dreturn
;! rejects (DJ)D dload_0 | lload_2 | ddiv | dreturn
;! rejects (DD)J dload_0 | dload_2 | ddiv | lreturn

;! case verify.double-binary/drem
;! accepts (DD)D dload_0 | dload_2 | drem | dreturn
;! rejects (JD)D lload_0 | dload_2 | drem | dreturn
;! rejects (DJ)D dload_0 | lload_2 | drem | dreturn
;! rejects (DD)J dload_0 | dload_2 | drem | lreturn

;! case verify.dneg
;! accepts (D)D dload_0 | dneg | dreturn
;! rejects (J)D lload_0 | dneg | dreturn
;! rejects (D)J dload_0 | dneg | lreturn
;! rejects ()D .limit stack 4 | dneg | dreturn

;! case verify.long-shift/lshl
;! accepts (JI)J lload_0 | iload_2 | lshl | lreturn
;! rejects (DI)J dload_0 | iload_2 | lshl | lreturn
;! rejects (JF)J lload_0 | fload_2 | lshl | lreturn
;! rejects (JI)D lload_0 | iload_2 | lshl | dreturn
;! rejects (I)J .limit stack 4 | iload_0 | lshl | lreturn
;! rejects (JJ)J lload_0 | lload_2 | lshl | lreturn

;! case verify.long-shift/lshr
;! accepts (JI)J lload_0 | iload_2 | lshr | lreturn
;! rejects (DI)J dload_0 | iload_2 | lshr | lreturn
;! rejects (JF)J lload_0 | fload_2 | lshr | lreturn
;! rejects (JI)D lload_0 | iload_2 | lshr | dreturn
;! rejects (JJ)J lload_0 | lload_2 | lshr | lreturn

;! case verify.long-shift/lushr
;! accepts (JI)J lload_0 | iload_2 | lushr | lreturn
;! rejects (DI)J dload_0 | iload_2 | lushr | lreturn
;! rejects (JF)J lload_0 | fload_2 | lushr | lreturn
;! rejects (JI)D lload_0 | iload_2 | lushr | dreturn
;! rejects (JJ)J lload_0 | lload_2 | lushr | lreturn

;! case verify.i2l
;! accepts (I)J iload_0 | i2l | lreturn
;! rejects (F)J fload_0 | i2l | lreturn
;! rejects (I)D iload_0 | i2l | dreturn
;! rejects ()J .limit stack 4 | i2l | lreturn
;! rejects (I)J .limit stack 1 | iload_0 | i2l | lreturn

;! case verify.i2f
;! accepts (I)F iload_0 | i2f | freturn
;! rejects (F)F fload_0 | i2f | freturn
;! rejects (I)I iload_0 | i2f | ireturn
;! rejects ()F .limit stack 4 | i2f | freturn

;! case verify.i2d
;! accepts (I)D iload_0 | i2d | dreturn
;! rejects (F)D fload_0 | i2d | dreturn
;! rejects (I)J iload_0 | i2d | lreturn
;! rejects ()D .limit stack 4 | i2d | dreturn
;! rejects (I)D .limit stack 1 | iload_0 | i2d | dreturn

;! case verify.l2i
;! accepts (J)I lload_0 | l2i | ireturn
;! rejects (D)I dload_0 | l2i | ireturn
;! rejects (J)F lload_0 | l2i | freturn
;! rejects ()I .limit stack 4 | l2i | ireturn

;! case verify.l2f
;! accepts (J)F lload_0 | l2f | freturn
;! rejects (D)F dload_0 | l2f | freturn
;! rejects (J)I lload_0 | l2f | ireturn
;! rejects ()F .limit stack 4 | l2f | freturn

;! case verify.l2d
;! accepts (J)D lload_0 | l2d | dreturn
;! rejects (D)D dload_0 | l2d | dreturn
;! rejects (J)J lload_0 | l2d | lreturn
;! rejects ()D .limit stack 4 | l2d | dreturn

;! case verify.f2i
;! accepts (F)I fload_0 | f2i | ireturn
;! rejects (I)I iload_0 | f2i | ireturn
;! rejects (F)F fload_0 | f2i | freturn
;! rejects ()I .limit stack 4 | f2i | ireturn

;! case verify.f2l
;! accepts (F)J fload_0 | f2l | lreturn
;! rejects (I)J iload_0 | f2l | lreturn
;! rejects (F)D fload_0 | f2l | dreturn
;! rejects ()J .limit stack 4 | f2l | lreturn
;! rejects (F)J .limit stack 1 | fload_0 | f2l | lreturn

;! case verify.f2d
;! accepts (F)D fload_0 | f2d | dreturn
;! rejects (I)D iload_0 | f2d | dreturn
;! rejects (F)J fload_0 | f2d | lreturn
;! rejects ()D .limit stack 4 | f2d | dreturn
;! rejects (F)D .limit stack 1 | fload_0 | f2d | dreturn

;! case verify.d2i
;! accepts (D)I dload_0 | d2i | ireturn
;! rejects (J)I lload_0 | d2i | ireturn
;! rejects (D)F dload_0 | d2i | freturn
;! rejects ()I .limit stack 4 | d2i | ireturn

;! case verify.d2l
;! accepts (D)J dload_0 | d2l | lreturn
;! rejects (J)J lload_0 | d2l | lreturn
;! rejects (D)D dload_0 | d2l | dreturn
;! rejects ()J .limit stack 4 | d2l | lreturn

;! case verify.d2f
;! accepts (D)F dload_0 | d2f | freturn
;! rejects (J)F lload_0 | d2f | freturn
;! rejects (D)I dload_0 | d2f | ireturn
;! rejects ()F .limit stack 4 | d2f | freturn

;! case verify.int-narrowing/i2b
;! accepts (I)I iload_0 | i2b | ireturn
;! rejects (F)I fload_0 | i2b | ireturn
;! rejects (I)F iload_0 | i2b | freturn
;! rejects ()I .limit stack 4 | i2b | ireturn

;! case verify.int-narrowing/i2c
;! accepts (I)I iload_0 | i2c | ireturn
;! rejects (F)I fload_0 | i2c | ireturn
;! rejects (I)F iload_0 | i2c | freturn

;! case verify.int-narrowing/i2s
;! accepts (I)I iload_0 | i2s | ireturn
;! rejects (F)I fload_0 | i2s | ireturn
;! rejects (I)F iload_0 | i2s | freturn

;! case verify.lcmp
;! accepts (JJ)I lload_0 | lload_2 | lcmp | ireturn
;! rejects (DJ)I dload_0 | lload_2 | lcmp | ireturn
;! rejects (JD)I lload_0 | dload_2 | lcmp | ireturn
;! rejects (JJ)F lload_0 | lload_2 | lcmp | freturn
;! rejects (J)I .limit stack 4 | lload_0 | lcmp | ireturn

;! case verify.fcmp/fcmpl
;! accepts (FF)I fload_0 | fload_1 | fcmpl | ireturn
;! rejects (IF)I iload_0 | fload_1 | fcmpl | ireturn
;! rejects (FI)I fload_0 | iload_1 | fcmpl | ireturn
;! rejects (FF)F fload_0 | fload_1 | fcmpl | freturn
;! rejects (F)I .limit stack 4 | fload_0 | fcmpl | ireturn

;! case verify.fcmp/fcmpg
;! accepts (FF)I fload_0 | fload_1 | fcmpg | ireturn
;! rejects (IF)I iload_0 | fload_1 | fcmpg | ireturn
;! rejects (FI)I fload_0 | iload_1 | fcmpg | ireturn
;! rejects (FF)F fload_0 | fload_1 | fcmpg | freturn

;! case verify.dcmp/dcmpl
;! accepts (DD)I dload_0 | dload_2 | dcmpl | ireturn
;! rejects (JD)I lload_0 | dload_2 | dcmpl | ireturn
;! rejects (DJ)I dload_0 | lload_2 | dcmpl | ireturn
;! rejects (DD)F dload_0 | dload_2 | dcmpl | freturn
;! rejects (D)I .limit stack 4 | dload_0 | dcmpl | ireturn

;! case verify.dcmp/dcmpg
;! accepts (DD)I dload_0 | dload_2 | dcmpg | ireturn
;! rejects (JD)I lload_0 | dload_2 | dcmpg | ireturn
;! rejects (DJ)I dload_0 | lload_2 | dcmpg | ireturn
;! rejects (DD)F dload_0 | dload_2 | dcmpg | freturn

;! case verify.nop
;! accepts (I)I iload_0 | nop | ireturn
;! rejects (F)I fload_0 | nop | ireturn

;! case verify.aconst_null
;! accepts ()[I aconst_null | areturn
;! rejects ()I aconst_null | ireturn
;! rejects ()[I .limit stack 0 | aconst_null | areturn

;! case verify.ldc
;! accepts ()I ldc 1 | ireturn
;! rejects ()F ldc 1 | freturn
;! accepts ()F ldc_w 1.0 | freturn
;! rejects ()I ldc_w 1.0 | ireturn
;! accepts ()J ldc2_w 1 | lreturn
;! rejects ()D ldc2_w 1 | dreturn
;! accepts ()D ldc2_w 1.0 | dreturn
;! rejects ()J ldc2_w 1.0 | lreturn
;! accepts ()Ljava/lang/String; ldc "text" | areturn
;! rejects ()Ljava/lang/Class; ldc "text" | areturn
;! accepts ()Ljava/lang/Class; ldc Class java/lang/String | areturn
;! rejects ()Ljava/lang/String; ldc Class java/lang/String | areturn
;! rejects ()V .limit stack 1 | ldc2_w 1 | return

;! case verify.ldc/version-55
;! version 55
;! accepts ()Ljava/lang/invoke/MethodType; ldc MethodType ()V | areturn
;! rejects ()Ljava/lang/invoke/MethodHandle; ldc MethodType ()V | areturn
;! accepts ()Ljava/lang/invoke/MethodHandle; ldc MethodHandle invokestatic B/m()V | areturn
;! rejects ()Ljava/lang/invoke/MethodType; ldc MethodHandle invokestatic B/m()V | areturn
;! accepts ()I ldc Dynamic x Z invokestatic B/link()V | ireturn
;! rejects ()F ldc Dynamic x Z invokestatic B/link()V | freturn
;! accepts ()[I ldc Dynamic x [I invokestatic B/link()V | areturn
;! rejects ()[F ldc Dynamic x [I invokestatic B/link()V | areturn
;! accepts ()D ldc2_w Dynamic x D invokestatic B/link()V | dreturn
;! rejects ()J ldc2_w Dynamic x D invokestatic B/link()V | lreturn
