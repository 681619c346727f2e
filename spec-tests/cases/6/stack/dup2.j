; Each form of dup2, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case dup2.form1
;! table (III)IIIII dup2
;! 11 -22 0x33333333 => 11 -22 0x33333333 -22 0x33333333
;! 0x33333333 -44 55 => 0x33333333 -44 55 -44 55
;! table (IFF)IFFFF dup2
;! 11 -2.25 0.3 => 11 -2.25 0.3 -2.25 0.3
;! 0x33333333 -0.0 5.5 => 0x33333333 -0.0 5.5 -0.0 5.5
;! table (IIF)IIFIF dup2
;! 11 -22 0.3 => 11 -22 0.3 -22 0.3
;! 0x33333333 -44 5.5 => 0x33333333 -44 5.5 -44 5.5
;! table (IFI)IFIFI dup2
;! 11 -2.25 0x33333333 => 11 -2.25 0x33333333 -2.25 0x33333333
;! 0x33333333 -0.0 55 => 0x33333333 -0.0 55 -0.0 55

;! case dup2.form1/references
;! table (ILjava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; dup2
;! 11 "b" "c" => 11 "b" "c" "b" "c"
;! table (ILjava/lang/Object;I)ILjava/lang/Object;ILjava/lang/Object;I dup2
;! 11 "b" 0x33333333 => 11 "b" 0x33333333 "b" 0x33333333
;! table (IILjava/lang/Object;)IILjava/lang/Object;ILjava/lang/Object; dup2
;! 11 -22 "c" => 11 -22 "c" -22 "c"

;! case dup2.form1/pending
; Some operands are computed, and the others come straight from locals.
;! table (III)IIIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | dup2
;! 11 -22 0x33333333 => 11 22 0x33333333 22 0x33333333
;! table (III)IIIII istore 2 | istore 0 | iload 0 | iload 2 | ineg | dup2
;! 11 -22 0x33333333 => 11 -22 0xcccccccd -22 0xcccccccd
;! table (III)IIIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | dup2
;! 11 -22 0x33333333 => 11 22 0xcccccccd 22 0xcccccccd
; The operands arrive from a join, and the results cross another.
;! table (III)IIIII iconst_0 | ifeq Here | nop | Here: dup2 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 => 11 -22 0x33333333 -22 0x33333333
; The locals that the operands came from are overwritten.
;! table (III)IIIII istore 2 | istore 0 | iload 0 | iload 2 | dup2 | iconst_0 | istore 0 | iconst_0 | istore 2
;! 11 -22 0x33333333 => 11 -22 0x33333333 -22 0x33333333
; Changing the top result leaves the others alone.
;! table (III)IIIII istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | dup2 | ineg
;! 11 -22 0x33333333 => 11 22 0xcccccccd 22 0x33333333

;! case dup2.form2
;! table (IJ)IJJ dup2
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe 0xfffffffd7ffffffe
;! 0x33333333 0x8000000000000004 => 0x33333333 0x8000000000000004 0x8000000000000004
;! table (ID)IDD dup2
;! 11 -2.2 => 11 -2.2 -2.2
;! 0x33333333 -0.0 => 0x33333333 -0.0 -0.0

;! case dup2.form2/pending
; Some operands are computed, and the others come straight from locals.
;! table (IJ)IJJ lstore 0 | lload 0 | lneg | dup2
;! 11 0xfffffffd7ffffffe => 11 0x280000002 0x280000002
; The operands arrive from a join, and the results cross another.
;! table (IJ)IJJ iconst_0 | ifeq Here | nop | Here: dup2 | iconst_1 | ifne There | nop | There:
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe 0xfffffffd7ffffffe
; The locals that the operands came from are overwritten.
;! table (IJ)IJJ lstore 0 | lload 0 | dup2 | lconst_0 | lstore 0
;! 11 0xfffffffd7ffffffe => 11 0xfffffffd7ffffffe 0xfffffffd7ffffffe
; Changing the top result leaves the others alone.
;! table (IJ)IJJ lstore 0 | lload 0 | lneg | dup2 | lneg
;! 11 0xfffffffd7ffffffe => 11 0x280000002 0xfffffffd7ffffffe
