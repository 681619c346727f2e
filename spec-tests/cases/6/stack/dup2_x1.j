; Each form of dup2_x1, over an int that it must not touch. The variants take values that are still pending in a JVM
; that translates to registers.

;! case dup2_x1.form1
;! table (IIII)IIIIII dup2_x1
;! 11 -22 0x33333333 -44 => 11 0x33333333 -44 -22 0x33333333 -44
;! 0x33333333 -44 55 MIN => 0x33333333 55 MIN -44 55 MIN
;! table (IFFF)IFFFFF dup2_x1
;! 11 -2.25 0.3 -0.0 => 11 0.3 -0.0 -2.25 0.3 -0.0
;! 0x33333333 -0.0 5.5 6.5 => 0x33333333 5.5 6.5 -0.0 5.5 6.5
;! table (IIFI)IFIIFI dup2_x1
;! 11 -22 0.3 -44 => 11 0.3 -44 -22 0.3 -44
;! 0x33333333 -44 5.5 MIN => 0x33333333 5.5 MIN -44 5.5 MIN
;! table (IFIF)IIFFIF dup2_x1
;! 11 -2.25 0x33333333 -0.0 => 11 0x33333333 -0.0 -2.25 0x33333333 -0.0
;! 0x33333333 -0.0 55 6.5 => 0x33333333 55 6.5 -0.0 55 6.5

;! case dup2_x1.form1/references
;! table (ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; dup2_x1
;! 11 "b" "c" "d" => 11 "c" "d" "b" "c" "d"
;! table (ILjava/lang/Object;II)IIILjava/lang/Object;II dup2_x1
;! 11 "b" 0x33333333 -44 => 11 0x33333333 -44 "b" 0x33333333 -44
;! table (IILjava/lang/Object;I)ILjava/lang/Object;IILjava/lang/Object;I dup2_x1
;! 11 -22 "c" -44 => 11 "c" -44 -22 "c" -44
;! table (IIILjava/lang/Object;)IILjava/lang/Object;IILjava/lang/Object; dup2_x1
;! 11 -22 0x33333333 "d" => 11 0x33333333 "d" -22 0x33333333 "d"

;! case dup2_x1.form1/pending
; Some operands are computed, and the others come straight from locals.
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | iload 4 | dup2_x1
;! 11 -22 0x33333333 -44 => 11 0x33333333 -44 22 0x33333333 -44
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | ineg | iload 4 | dup2_x1
;! 11 -22 0x33333333 -44 => 11 0xcccccccd -44 -22 0xcccccccd -44
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | ineg | dup2_x1
;! 11 -22 0x33333333 -44 => 11 0x33333333 44 -22 0x33333333 44
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg | dup2_x1
;! 11 -22 0x33333333 -44 => 11 0xcccccccd 44 22 0xcccccccd 44
; The operands arrive from a join, and the results cross another.
;! table (IIII)IIIIII iconst_0 | ifeq Here | nop | Here: dup2_x1 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 -44 => 11 0x33333333 -44 -22 0x33333333 -44
; The locals that the operands came from are overwritten.
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | dup2_x1 | iconst_0 | istore 0
;! | iconst_0 | istore 2 | iconst_0 | istore 4
;! 11 -22 0x33333333 -44 => 11 0x33333333 -44 -22 0x33333333 -44
; Changing the top result leaves the others alone.
;! table (IIII)IIIIII istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg | dup2_x1 | ineg
;! 11 -22 0x33333333 -44 => 11 0xcccccccd 44 22 0xcccccccd -44

;! case dup2_x1.form2
;! table (IIJ)IJIJ dup2_x1
;! 11 -22 0x3ffffffff => 11 0x3ffffffff -22 0x3ffffffff
;! 0x33333333 -44 5 => 0x33333333 5 -44 5
;! table (IFD)IDFD dup2_x1
;! 11 -2.25 3.3e100 => 11 3.3e100 -2.25 3.3e100
;! 0x33333333 -0.0 5.5 => 0x33333333 5.5 -0.0 5.5
;! table (IID)IDID dup2_x1
;! 11 -22 3.3e100 => 11 3.3e100 -22 3.3e100
;! 0x33333333 -44 5.5 => 0x33333333 5.5 -44 5.5
;! table (IFJ)IJFJ dup2_x1
;! 11 -2.25 0x3ffffffff => 11 0x3ffffffff -2.25 0x3ffffffff
;! 0x33333333 -0.0 5 => 0x33333333 5 -0.0 5

;! case dup2_x1.form2/references
;! table (ILjava/lang/Object;J)IJLjava/lang/Object;J dup2_x1
;! 11 "b" 0x3ffffffff => 11 0x3ffffffff "b" 0x3ffffffff

;! case dup2_x1.form2/pending
; Some operands are computed, and the others come straight from locals.
;! table (IIJ)IJIJ lstore 2 | istore 0 | iload 0 | ineg | lload 2 | dup2_x1
;! 11 -22 0x3ffffffff => 11 0x3ffffffff 22 0x3ffffffff
;! table (IIJ)IJIJ lstore 2 | istore 0 | iload 0 | lload 2 | lneg | dup2_x1
;! 11 -22 0x3ffffffff => 11 0xfffffffc00000001 -22 0xfffffffc00000001
;! table (IIJ)IJIJ lstore 2 | istore 0 | iload 0 | ineg | lload 2 | lneg | dup2_x1
;! 11 -22 0x3ffffffff => 11 0xfffffffc00000001 22 0xfffffffc00000001
; The operands arrive from a join, and the results cross another.
;! table (IIJ)IJIJ iconst_0 | ifeq Here | nop | Here: dup2_x1 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x3ffffffff => 11 0x3ffffffff -22 0x3ffffffff
; The locals that the operands came from are overwritten.
;! table (IIJ)IJIJ lstore 2 | istore 0 | iload 0 | lload 2 | dup2_x1 | iconst_0 | istore 0 | lconst_0 | lstore 2
;! 11 -22 0x3ffffffff => 11 0x3ffffffff -22 0x3ffffffff
; Changing the top result leaves the others alone.
;! table (IIJ)IJIJ lstore 2 | istore 0 | iload 0 | ineg | lload 2 | lneg | dup2_x1 | lneg
;! 11 -22 0x3ffffffff => 11 0xfffffffc00000001 22 0x3ffffffff
