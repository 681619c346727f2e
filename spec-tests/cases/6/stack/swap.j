; Each form of swap, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case swap.value
;! table (III)III swap
;! 11 -22 0x33333333 => 11 0x33333333 -22
;! 0x33333333 -44 55 => 0x33333333 55 -44
;! table (IFF)IFF swap
;! 11 -2.25 0.3 => 11 0.3 -2.25
;! 0x33333333 -0.0 5.5 => 0x33333333 5.5 -0.0
;! table (IIF)IFI swap
;! 11 -22 0.3 => 11 0.3 -22
;! 0x33333333 -44 5.5 => 0x33333333 5.5 -44
;! table (IFI)IIF swap
;! 11 -2.25 0x33333333 => 11 0x33333333 -2.25
;! 0x33333333 -0.0 55 => 0x33333333 55 -0.0

;! case swap.value/references
;! table (ILjava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object; swap
;! 11 "b" "c" => 11 "c" "b"
;! table (ILjava/lang/Object;I)IILjava/lang/Object; swap
;! 11 "b" 0x33333333 => 11 0x33333333 "b"
;! table (IILjava/lang/Object;)ILjava/lang/Object;I swap
;! 11 -22 "c" => 11 "c" -22

;! case swap.value/pending
; Some operands are computed, and the others come straight from locals.
;! table (III)III istore 2 | istore 0 | iload 0 | ineg | iload 2 | swap
;! 11 -22 0x33333333 => 11 0x33333333 22
;! table (III)III istore 2 | istore 0 | iload 0 | iload 2 | ineg | swap
;! 11 -22 0x33333333 => 11 0xcccccccd -22
;! table (III)III istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | swap
;! 11 -22 0x33333333 => 11 0xcccccccd 22
; The operands arrive from a join, and the results cross another.
;! table (III)III iconst_0 | ifeq Here | nop | Here: swap | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 => 11 0x33333333 -22
; The locals that the operands came from are overwritten.
;! table (III)III istore 2 | istore 0 | iload 0 | iload 2 | swap | iconst_0 | istore 0 | iconst_0 | istore 2
;! 11 -22 0x33333333 => 11 0x33333333 -22
; Changing the top result leaves the others alone.
;! table (III)III istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | swap | ineg
;! 11 -22 0x33333333 => 11 0xcccccccd -22
