; The StackMapTable attribute (JVMS 4.7.4) and verification by type checking (4.10.1). A table that cannot be decoded
; may be refused at loading or at linking.

;! version 52

;! case stack-map.once
;! accepts ()V .stack same | return
;! rejects ()V .stack same | return | .set StackMapTable copies 2 => throws ClassFormatError|VerifyError

;! case stack-map.implicit
;! accepts ()V .stack none | nop | return
;! accepts ()V .stack none | nop | return | .attribute StackMapTable = u2 0
;! rejects ()V .stack none | goto L | L: return

;! case stack-map.length
;! rejects ()V .stack same | return | .set StackMapTable count 2 => throws ClassFormatError|VerifyError
;! rejects ()V .stack same | return | .set StackMapTable pad 1 => throws ClassFormatError|VerifyError
;! rejects ()V .stack full | return | .set StackMapTable pad -1 => throws ClassFormatError|VerifyError

;! case stack-map.offsets
;! accepts ()V .stack none | goto +3 | goto +3 | return | .attribute StackMapTable = u2 2 3 2
;! rejects ()V .stack none | goto +3 | goto +3 | return
;! | .attribute StackMapTable = u2 2 3 3 => throws ClassFormatError|VerifyError
;! rejects ()V .stack none | goto +3 | goto +3 | return
;! | .attribute StackMapTable = u2 2 2 2 => throws ClassFormatError|VerifyError
;! accepts ()V .stack none | return | return | return | .attribute StackMapTable = u2 3 0 0 0

;! case stack-map.at-instruction
;! accepts ()V bipush 1 | return | .stack stack_1 Integer at 2
;! rejects ()V bipush 1 | return | .stack same at 1 => throws ClassFormatError|VerifyError
;! rejects ()V bipush 1 | return | .stack same at 3 => throws ClassFormatError|VerifyError
;! rejects ()V .stack none | nop | return
;! | .attribute StackMapTable = u2 2 0 251 u2 65535 => throws ClassFormatError|VerifyError

;! case stack-map.same
;! accepts (I)I .stack none | .bytes nop * 60 | goto +3 | iload_0 | ireturn | .attribute StackMapTable = u2 1 63
;! accepts (I)I .stack none | .bytes nop * 297 | goto +3 | iload_0 | ireturn
;! | .attribute StackMapTable = u2 1 251 u2 300
;! rejects (I)I iconst_0 | .stack stack_1 Integer | goto L | L: | .stack same | ireturn

;! case stack-map.one-item
;! accepts (I)I .stack none | .bytes nop * 62 | iconst_0 | iload_0 | iadd | ireturn
;! | .attribute StackMapTable = u2 1 127 1
;! accepts (I)I .stack none | iconst_0 | iload_0 | iadd | ireturn | .attribute StackMapTable = u2 2 0 64 1
;! accepts (I)J .stack none | .bytes nop * 299 | lconst_0 | lreturn | .attribute StackMapTable = u2 1 247 u2 300 4
;! rejects (I)J lconst_0 | .stack stack_1_extended Double | lreturn

;! case stack-map.reserved
;! rejects ()V .stack none | iconst_0 | return
;! | .attribute StackMapTable = u2 1 128 u2 1 1 => throws ClassFormatError|VerifyError
;! rejects ()V .stack none | iconst_0 | return
;! | .attribute StackMapTable = u2 1 246 u2 1 1 => throws ClassFormatError|VerifyError

;! case stack-map.chop
;! accepts (IIII)V nop | .stack chop 1 | iload_2 | return
;! rejects (IIII)V nop | .stack chop 1 | iload_3 | return
;! accepts (IIII)V nop | .stack chop 3 | iload_0 | return
;! rejects (IIII)V nop | .stack chop 3 | iload_1 | return

;! case stack-map.chop-pair
;! accepts (IJD)V nop | .stack chop 2 | iload_0 | return
;! rejects (IJD)V nop | .stack chop 2 | lload_1 | return
;! accepts (II)V .limit locals 4 | nop | .stack append Top Top | nop | .stack chop 2 | iload_1 | return

;! case stack-map.chop-too-many
;! accepts (J)V .limit locals 5 | nop | .stack chop 1 | return
;! rejects (J)V .limit locals 5 | nop | .stack chop 2 | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit locals 5 | nop | .stack chop 1 | return => throws ClassFormatError|VerifyError

;! case stack-map.append
;! accepts (I)V fconst_0 | fstore_1 | .stack append Float | iload_0 | fload_1 | return
;! accepts (J)V dconst_0 | dstore_2 | iconst_0 | istore 5 | .stack append Double Top Integer | iload 5 | dload_2
;! | return
;! rejects (I)V fconst_0 | fstore_2 | .stack append Float | return

;! case stack-map.previous-frame
;! rejects (I)V iconst_0 | istore_1 | .stack same | iload_1 | return
;! rejects (I)V fconst_0 | fstore_0 | .stack same | return
;! accepts (I)V .limit locals 2 | return | .stack append Float | return | .stack same | fload_1 | return

;! case stack-map.full
;! accepts (IF)J iconst_0 | lconst_0 | .stack locals Top Float stack Integer Long | fload_1 | pop | lreturn
;! rejects (IF)J iconst_0 | lconst_0 | .stack locals Top Float stack Long Integer | lreturn
;! rejects (IF)V nop | .stack locals Integer | fload_1 | return

;! case stack-map.max-locals
;! accepts ()V .limit locals 2 | return | .stack locals Long | return
;! rejects ()V .limit locals 1 | return | .stack locals Long | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit locals 1 | return | .stack locals Top Top | return => throws ClassFormatError|VerifyError
;! rejects (I)V .limit locals 1 | return | .stack append Integer | return => throws ClassFormatError|VerifyError

;! case stack-map.max-stack
;! accepts ()V .limit stack 2 | return | .stack stack_1 Double | return
;! rejects ()V .limit stack 1 | return | .stack stack_1 Double | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit stack 1 | return | .stack stack Integer Integer | return => throws ClassFormatError|VerifyError

;! case stack-map.type-tag
;! accepts ()V .limit locals 9 | return | .stack locals 0 1 2 3 4 5 | return
;! rejects ()V .limit locals 9 | return | .stack locals 9 | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit stack 9 | return | .stack stack_1 255 | return => throws ClassFormatError|VerifyError

;! case stack-map.object-type
;! accepts ()V .limit locals 2 | return | .stack locals Object Missing Object [[I | return
;! rejects ()V .limit locals 1 | return | .stack locals Object #0 | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit locals 1 | return | .stack locals Object #end | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit locals 1 | return | .stack locals Object {Utf8 "B"}
;! | return => throws ClassFormatError|VerifyError

;! case stack-map.uninitialized-type
;! accepts ()V goto N | L: | .stack stack_1 Uninitialized N | invokespecial java/lang/Object/<init>()V | return | N:
;! | .stack same | new java/lang/Object | goto L
;! rejects ()V .limit stack 1 | N: return | .stack stack_1 Uninitialized N
;! | return => throws ClassFormatError|VerifyError
;! rejects ()V .limit stack 1 | return | .stack stack_1 Uninitialized 100
;! | return => throws ClassFormatError|VerifyError
; The operand of bipush is the opcode of new.
;! rejects ()V N: bipush -69 | return | .stack stack_1 Uninitialized N+1 | return => throws ClassFormatError|VerifyError

;! case checking.required
;! version 49
;! accepts (I)V .stack none | iload_0 | ifeq L | L: return
;! version 51 52
;! rejects (I)V .stack none | iload_0 | ifeq L | L: return

;! case checking.failover
;! optional
;! version 50
;! accepts (I)V .stack none | iload_0 | ifeq L | L: return
;! accepts (I)V iload_0 | ifeq L | L: | .stack locals Float | return
;! accepts ()V .stack none | jsr Sub | return | Sub: astore_0 | ret 0

;! case checking.version-50
;! version 50
;! accepts (I)V iload_0 | ifeq L | L: | .stack same | return
;! rejects (F)V fload_0 | ifeq L | L: | .stack same | return

;! case checking.every-method
;! each link A | .bytecode $1 | $2 A | .method $3 | iconst_0 | athrow | .end method
;! 49.0 .class {private m()V} => throws VerifyError
;! 52.0 .class {private m()V} => throws VerifyError
;! 49.0 .class {static synthetic bridge m()V} => throws VerifyError
;! 52.0 .class {static synthetic bridge m()V} => throws VerifyError
;! 49.0 .class {<init>()V} => throws VerifyError
;! 52.0 .class {<init>()V} => throws VerifyError
;! 49.0 .interface {static <clinit>()V} => throws VerifyError
;! 52.0 .interface {static <clinit>()V} => throws VerifyError
;! 52.0 .interface {public m()V} => throws VerifyError

;! case frame-match.locals
;! accepts (Ljava/lang/String;JF)V nop | .stack locals Object java/lang/Object Top Top Top | return
;! accepts ()V aconst_null | astore_0 | .stack locals Object java/lang/String | return
;! accepts ()V aconst_null | astore_0 | .stack locals Null | return
;! rejects (Ljava/lang/Object;)V nop | .stack locals Object java/lang/String | return
;! rejects (Ljava/lang/Object;)V nop | .stack locals Null | return
;! rejects (I)V nop | .stack locals Float | return
;! rejects (J)V nop | .stack locals Double | return
;! rejects (J)V nop | .stack locals Top Integer | return
;! rejects ()V .limit locals 1 | nop | .stack locals Integer | return
;! rejects ()V new java/lang/Object | astore_0 | .stack locals Object java/lang/Object | return

;! case frame-match.stack
;! accepts ()V ldc "text" | .stack stack_1 Object java/lang/Object | return
;! accepts ()V iconst_0 | .stack stack_1 Top | return
;! rejects ()V iconst_0 | .stack stack_1 Float | return
;! rejects ()V iconst_0 | iconst_0 | .stack stack_1 Long | return
;! rejects ()V iconst_0 | .stack same | return
;! rejects ()V .limit stack 1 | nop | .stack stack_1 Top | return

;! case frame-match.top-unusable
;! rejects (I)V nop | .stack locals Top | iload_0 | return
;! rejects ()V iconst_0 | .stack stack_1 Top | ineg | return
;! rejects ()V iconst_0 | .stack stack_1 Top | dup | return

;! case frame-match.top-unusable/pop
;! rejects ()V iconst_0 | .stack stack_1 Top | pop | return

;! case frame-match.replaces
;! accepts ()Ljava/lang/String; ldc "text" | .stack stack_1 Object java/lang/String | areturn
;! rejects ()Ljava/lang/String; ldc "text" | .stack stack_1 Object java/lang/Object | areturn
;! rejects ()Ljava/lang/String; aconst_null | .stack stack_1 Object java/lang/Object | areturn

;! case checking.initial-frame
;! version 49 52
;! accepts (IJ[FDLjava/lang/String;)Ljava/lang/String; iload_0 | lload_1 | aload_3 | dload 4 | aload 6 | areturn
;! rejects (JI)V iload_1 | return
;! each link A | .bytecode $1 | .class A | .method $2 | $3 | areturn | .end method
;! 49.0 {m(I)LA;} {iload_1 | aload_0} => ok
;! 52.0 {m(I)LA;} {iload_1 | aload_0} => ok
;! 49.0 {m(I)LA;} {iload_0 | aconst_null} => throws VerifyError
;! 52.0 {m(I)LA;} {iload_0 | aconst_null} => throws VerifyError
;! 49.0 {m()Ljava/lang/String;} aload_0 => throws VerifyError
;! 52.0 {m()Ljava/lang/String;} aload_0 => throws VerifyError
;! 49.0 {static m()LA;} aload_0 => throws VerifyError
;! 52.0 {static m()LA;} aload_0 => throws VerifyError

;! case checking.handler-frame
;! accepts ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Throwable | return
;! | .catch java/lang/Exception from A to B using H
;! rejects ()V A: nop | B: return | H: | .stack stack_1 Object java/lang/Error | return
;! | .catch java/lang/Exception from A to B using H
;! rejects ()V .limit stack 1 | A: nop | B: return | H: | .stack same | return
;! | .catch java/lang/Exception from A to B using H
;! rejects ()V .stack none | A: aconst_null | H: athrow | .catch java/lang/Exception from A to H using H

;! case checking.target-frame
;! accepts (I)V L: | .stack same | iload_0 | ifeq L | return
;! rejects (I)V .stack none | L: iload_0 | ifeq L | return
;! rejects (I)V .stack same | iload_0 | ifeq L | L: return
;! rejects (I)V iload_0 | tableswitch 0 | M | default : L | L: | .stack same | nop | M: return
;! rejects (I)V iload_0 | lookupswitch | 0 : L | default : M | L: | .stack same | nop | M: return

;! case checking.jump-matches
;! accepts (I)V iconst_0 | iload_0 | ifeq L | return | L: | .stack stack_1 Integer | return
;! rejects (I)V iload_0 | ifeq L | return | L: | .stack stack_1 Integer | return
;! rejects (I)V goto L | L: | .stack locals Float | return
;! rejects (I)V L: | .stack same | fconst_0 | fstore_0 | goto_w L
;! rejects (I)V iload_0 | tableswitch 0 | L | M | default : L | L: | .stack same | return | M: | .stack locals Float
;! | return
;! rejects (I)V iload_0 | tableswitch 0 | L | default : M | L: | .stack same | return | M: | .stack locals Float
;! | return
;! rejects (I)V iload_0 | lookupswitch | 0 : M | default : L | L: | .stack same | return | M: | .stack locals Float
;! | return
;! rejects (I)V iload_0 | lookupswitch | 0 : L | default : M | L: | .stack same | return | M: | .stack locals Float
;! | return

;! case checking.frame-after-jump
;! accepts ()V return | .stack same | return
;! rejects ()V .stack none | return | return
;! rejects ()I .stack none | iconst_0 | ireturn | iconst_0 | ireturn
;! rejects ()V .stack none | aconst_null | athrow | return
;! rejects ()V goto L | nop | L: | .stack same | return
;! rejects (I)V iload_0 | lookupswitch | default : L | nop | L: | .stack same | return

;! case checking.unreachable
;! accepts ()V .limit stack 1 | return | .stack stack_1 Object java/lang/Throwable | nop | athrow
;! rejects ()V .limit stack 1 | return | .stack stack_1 Integer | nop | athrow
;! rejects ()V return | .stack same | nop
