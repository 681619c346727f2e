; Each form of pop, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case pop.value
;! table (II)I pop
;! 11 -22 => 11
;! 0x33333333 -44 => 0x33333333
;! table (IF)I pop
;! 11 -2.25 => 11
;! 0x33333333 -0.0 => 0x33333333

;! case pop.value/references
;! table (ILjava/lang/Object;)I pop
;! 11 "b" => 11

;! case pop.value/pending
; Some operands are computed, and the others come straight from locals.
;! table (II)I istore 0 | iload 0 | ineg | pop
;! 11 -22 => 11
; The operands arrive from a join, and the results cross another.
;! table (II)I iconst_0 | ifeq Here | nop | Here: pop | iconst_1 | ifne There | nop | There:
;! 11 -22 => 11
