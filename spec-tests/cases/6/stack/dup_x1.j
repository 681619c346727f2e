; Each form of dup_x1, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case dup_x1.value
;! table (III)IIII dup_x1
;! 11 -22 0x33333333 => 11 0x33333333 -22 0x33333333
;! 0x33333333 -44 55 => 0x33333333 55 -44 55
;! table (IFF)IFFF dup_x1
;! 11 -2.25 0.3 => 11 0.3 -2.25 0.3
;! 0x33333333 -0.0 5.5 => 0x33333333 5.5 -0.0 5.5
;! table (IIF)IFIF dup_x1
;! 11 -22 0.3 => 11 0.3 -22 0.3
;! 0x33333333 -44 5.5 => 0x33333333 5.5 -44 5.5
;! table (IFI)IIFI dup_x1
;! 11 -2.25 0x33333333 => 11 0x33333333 -2.25 0x33333333
;! 0x33333333 -0.0 55 => 0x33333333 55 -0.0 55

;! case dup_x1.value/references
;! table (ILjava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; dup_x1
;! 11 "b" "c" => 11 "c" "b" "c"
;! table (ILjava/lang/Object;I)IILjava/lang/Object;I dup_x1
;! 11 "b" 0x33333333 => 11 0x33333333 "b" 0x33333333
;! table (IILjava/lang/Object;)ILjava/lang/Object;ILjava/lang/Object; dup_x1
;! 11 -22 "c" => 11 "c" -22 "c"

;! case dup_x1.value/pending
; Some operands are computed, and the others come straight from locals.
;! table (III)IIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | dup_x1
;! 11 -22 0x33333333 => 11 0x33333333 22 0x33333333
;! table (III)IIII istore 2 | istore 0 | iload 0 | iload 2 | ineg | dup_x1
;! 11 -22 0x33333333 => 11 0xcccccccd -22 0xcccccccd
;! table (III)IIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | dup_x1
;! 11 -22 0x33333333 => 11 0xcccccccd 22 0xcccccccd
; The operands arrive from a join, and the results cross another.
;! table (III)IIII iconst_0 | ifeq Here | nop | Here: dup_x1 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 => 11 0x33333333 -22 0x33333333
; The locals that the operands came from are overwritten.
;! table (III)IIII istore 2 | istore 0 | iload 0 | iload 2 | dup_x1 | iconst_0 | istore 0 | iconst_0 | istore 2
;! 11 -22 0x33333333 => 11 0x33333333 -22 0x33333333
; Changing the top result leaves the others alone.
;! table (III)IIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | dup_x1 | ineg
;! 11 -22 0x33333333 => 11 0xcccccccd 22 0x33333333
