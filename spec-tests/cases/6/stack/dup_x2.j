; Each form of dup_x2, over an int that it must not touch. The variants take values that are still pending in a JVM that
; translates to registers.

;! case dup_x2.form1
;! table (IIII)IIIII dup_x2
;! 11 -22 0x33333333 -44 => 11 -44 -22 0x33333333 -44
;! 0x33333333 -44 55 MIN => 0x33333333 MIN -44 55 MIN
;! table (IFFF)IFFFF dup_x2
;! 11 -2.25 0.3 -0.0 => 11 -0.0 -2.25 0.3 -0.0
;! 0x33333333 -0.0 5.5 6.5 => 0x33333333 6.5 -0.0 5.5 6.5
;! table (IIFI)IIIFI dup_x2
;! 11 -22 0.3 -44 => 11 -44 -22 0.3 -44
;! 0x33333333 -44 5.5 MIN => 0x33333333 MIN -44 5.5 MIN
;! table (IFIF)IFFIF dup_x2
;! 11 -2.25 0x33333333 -0.0 => 11 -0.0 -2.25 0x33333333 -0.0
;! 0x33333333 -0.0 55 6.5 => 0x33333333 6.5 -0.0 55 6.5

;! case dup_x2.form1/references
;! table (ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; dup_x2
;! 11 "b" "c" "d" => 11 "d" "b" "c" "d"
;! table (ILjava/lang/Object;II)IILjava/lang/Object;II dup_x2
;! 11 "b" 0x33333333 -44 => 11 -44 "b" 0x33333333 -44
;! table (IILjava/lang/Object;I)IIILjava/lang/Object;I dup_x2
;! 11 -22 "c" -44 => 11 -44 -22 "c" -44
;! table (IIILjava/lang/Object;)ILjava/lang/Object;IILjava/lang/Object; dup_x2
;! 11 -22 0x33333333 "d" => 11 "d" -22 0x33333333 "d"

;! case dup_x2.form1/pending
; Some operands are computed, and the others come straight from locals.
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | iload 4 | dup_x2
;! 11 -22 0x33333333 -44 => 11 -44 22 0x33333333 -44
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | ineg | iload 4 | dup_x2
;! 11 -22 0x33333333 -44 => 11 -44 -22 0xcccccccd -44
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | ineg | dup_x2
;! 11 -22 0x33333333 -44 => 11 44 -22 0x33333333 44
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg | dup_x2
;! 11 -22 0x33333333 -44 => 11 44 22 0xcccccccd 44
; The operands arrive from a join, and the results cross another.
;! table (IIII)IIIII iconst_0 | ifeq Here | nop | Here: dup_x2 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 -44 => 11 -44 -22 0x33333333 -44
; The locals that the operands came from are overwritten.
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | dup_x2 | iconst_0 | istore 0
;! | iconst_0 | istore 2 | iconst_0 | istore 4
;! 11 -22 0x33333333 -44 => 11 -44 -22 0x33333333 -44
; Changing the top result leaves the others alone.
;! table (IIII)IIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg | dup_x2 | ineg
;! 11 -22 0x33333333 -44 => 11 44 22 0xcccccccd -44

;! case dup_x2.form2
;! table (IJI)IIJI dup_x2
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0x33333333 0xfffffffd7ffffffe 0x33333333
;! 0x33333333 0x8000000000000004 55 => 0x33333333 55 0x8000000000000004 55
;! table (IDF)IFDF dup_x2
;! 11 -2.2 0.3 => 11 0.3 -2.2 0.3
;! 0x33333333 -0.0 5.5 => 0x33333333 5.5 -0.0 5.5
;! table (IJF)IFJF dup_x2
;! 11 0xfffffffd7ffffffe 0.3 => 11 0.3 0xfffffffd7ffffffe 0.3
;! 0x33333333 0x8000000000000004 5.5 => 0x33333333 5.5 0x8000000000000004 5.5
;! table (IDI)IIDI dup_x2
;! 11 -2.2 0x33333333 => 11 0x33333333 -2.2 0x33333333
;! 0x33333333 -0.0 55 => 0x33333333 55 -0.0 55

;! case dup_x2.form2/references
;! table (IJLjava/lang/Object;)ILjava/lang/Object;JLjava/lang/Object; dup_x2
;! 11 0xfffffffd7ffffffe "c" => 11 "c" 0xfffffffd7ffffffe "c"

;! case dup_x2.form2/pending
; Some operands are computed, and the others come straight from locals.
;! table (IJI)IIJI istore 2 | lstore 0 | lload 0 | lneg | iload 2 | dup_x2
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0x33333333 0x280000002 0x33333333
;! table (IJI)IIJI istore 2 | lstore 0 | lload 0 | iload 2 | ineg | dup_x2
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0xcccccccd 0xfffffffd7ffffffe 0xcccccccd
;! table (IJI)IIJI istore 2 | lstore 0 | lload 0 | lneg | iload 2 | ineg | dup_x2
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0xcccccccd 0x280000002 0xcccccccd
; The operands arrive from a join, and the results cross another.
;! table (IJI)IIJI iconst_0 | ifeq Here | nop | Here: dup_x2 | iconst_1 | ifne There | nop | There:
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0x33333333 0xfffffffd7ffffffe 0x33333333
; The locals that the operands came from are overwritten.
;! table (IJI)IIJI istore 2 | lstore 0 | lload 0 | iload 2 | dup_x2 | lconst_0 | lstore 0 | iconst_0 | istore 2
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0x33333333 0xfffffffd7ffffffe 0x33333333
; Changing the top result leaves the others alone.
;! table (IJI)IIJI istore 2 | lstore 0 | lload 0 | lneg | iload 2 | ineg | dup_x2 | ineg
;! 11 0xfffffffd7ffffffe 0x33333333 => 11 0xcccccccd 0x280000002 0x33333333
