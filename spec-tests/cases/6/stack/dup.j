; Each form of dup, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case dup.value
;! table (II)III dup
;! 11 -22 => 11 -22 -22
;! 0x33333333 -44 => 0x33333333 -44 -44
;! table (IF)IFF dup
;! 11 -2.25 => 11 -2.25 -2.25
;! 0x33333333 -0.0 => 0x33333333 -0.0 -0.0

;! case dup.value/references
;! table (ILjava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object; dup
;! 11 "b" => 11 "b" "b"

;! case dup.value/pending
; Some operands are computed, and the others come straight from locals.
;! table (II)III istore 0 | iload 0 | ineg | dup
;! 11 -22 => 11 22 22
; The operands arrive from a join, and the results cross another.
;! table (II)III iconst_0 | ifeq Here | nop | Here: dup | iconst_1 | ifne There | nop | There:
;! 11 -22 => 11 -22 -22
; The locals that the operands came from are overwritten.
;! table (II)III istore 0 | iload 0 | dup | iconst_0 | istore 0
;! 11 -22 => 11 -22 -22
; Changing the top result leaves the others alone.
;! table (II)III istore 0 | iload 0 | ineg | dup | ineg
;! 11 -22 => 11 22 -22
