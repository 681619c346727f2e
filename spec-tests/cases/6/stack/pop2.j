; Each form of pop2, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case pop2.form1
;! table (III)I pop2
;! 11 -22 0x33333333 => 11
;! 0x33333333 -44 55 => 0x33333333
;! table (IFF)I pop2
;! 11 -2.25 0.3 => 11
;! 0x33333333 -0.0 5.5 => 0x33333333
;! table (IIF)I pop2
;! 11 -22 0.3 => 11
;! 0x33333333 -44 5.5 => 0x33333333
;! table (IFI)I pop2
;! 11 -2.25 0x33333333 => 11
;! 0x33333333 -0.0 55 => 0x33333333

;! case pop2.form1/references
;! table (ILjava/lang/Object;Ljava/lang/Object;)I pop2
;! 11 "b" "c" => 11
;! table (ILjava/lang/Object;I)I pop2
;! 11 "b" 0x33333333 => 11
;! table (IILjava/lang/Object;)I pop2
;! 11 -22 "c" => 11

;! case pop2.form1/pending
; Some operands are computed, and the others come straight from locals.
;! table (III)I istore 2 | istore 0 | iload 0 | ineg | iload 2 | pop2
;! 11 -22 0x33333333 => 11
;! table (III)I istore 2 | istore 0 | iload 0 | iload 2 | ineg | pop2
;! 11 -22 0x33333333 => 11
;! table (III)I istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | pop2
;! 11 -22 0x33333333 => 11
; The operands arrive from a join, and the results cross another.
;! table (III)I iconst_0 | ifeq Here | nop | Here: pop2 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 => 11

;! case pop2.form2
;! table (IJ)I pop2
;! 11 0xfffffffd7ffffffe => 11
;! 0x33333333 0x8000000000000004 => 0x33333333
;! table (ID)I pop2
;! 11 -2.2 => 11
;! 0x33333333 -0.0 => 0x33333333

;! case pop2.form2/pending
; Some operands are computed, and the others come straight from locals.
;! table (IJ)I lstore 0 | lload 0 | lneg | pop2
;! 11 0xfffffffd7ffffffe => 11
; The operands arrive from a join, and the results cross another.
;! table (IJ)I iconst_0 | ifeq Here | nop | Here: pop2 | iconst_1 | ifne There | nop | There:
;! 11 0xfffffffd7ffffffe => 11
