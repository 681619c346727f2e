; Each form of dup2_x2, over an int that it must not touch. The variants take values that are still pending in a JVM
; that translates to registers.

;! case dup2_x2.form1
;! table (IIIII)IIIIIII dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 -44 55 -22 0x33333333 -44 55
;! 0x33333333 -44 55 MIN 77 => 0x33333333 MIN 77 -44 55 MIN 77
;! table (IFFFF)IFFFFFF dup2_x2
;! 11 -2.25 0.3 -0.0 5.5 => 11 -0.0 5.5 -2.25 0.3 -0.0 5.5
;! 0x33333333 -0.0 5.5 6.5 7.5 => 0x33333333 6.5 7.5 -0.0 5.5 6.5 7.5
;! table (IIFIF)IIFIFIF dup2_x2
;! 11 -22 0.3 -44 5.5 => 11 -44 5.5 -22 0.3 -44 5.5
;! 0x33333333 -44 5.5 MIN 7.5 => 0x33333333 MIN 7.5 -44 5.5 MIN 7.5
;! table (IFIFI)IFIFIFI dup2_x2
;! 11 -2.25 0x33333333 -0.0 55 => 11 -0.0 55 -2.25 0x33333333 -0.0 55
;! 0x33333333 -0.0 55 6.5 77 => 0x33333333 6.5 77 -0.0 55 6.5 77

;! case dup2_x2.form1/references
;! table (ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object; dup2_x2
;! 11 "b" "c" "d" "e" => 11 "d" "e" "b" "c" "d" "e"
;! table (ILjava/lang/Object;III)IIILjava/lang/Object;III dup2_x2
;! 11 "b" 0x33333333 -44 55 => 11 -44 55 "b" 0x33333333 -44 55
;! table (IILjava/lang/Object;II)IIIILjava/lang/Object;II dup2_x2
;! 11 -22 "c" -44 55 => 11 -44 55 -22 "c" -44 55
;! table (IIILjava/lang/Object;I)ILjava/lang/Object;IIILjava/lang/Object;I dup2_x2
;! 11 -22 0x33333333 "d" 55 => 11 "d" 55 -22 0x33333333 "d" 55
;! table (IIIILjava/lang/Object;)IILjava/lang/Object;IIILjava/lang/Object; dup2_x2
;! 11 -22 0x33333333 -44 "e" => 11 -44 "e" -22 0x33333333 -44 "e"

;! case dup2_x2.form1/pending
; Some operands are computed, and the others come straight from locals.
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | iload 4 | iload 6
;! | dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 -44 55 22 0x33333333 -44 55
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | ineg | iload 4 | iload 6
;! | dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 -44 55 -22 0xcccccccd -44 55
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | ineg | iload 6
;! | dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 44 55 -22 0x33333333 44 55
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | iload 6 | ineg
;! | dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 -44 -55 -22 0x33333333 -44 -55
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg
;! | iload 6 | ineg | dup2_x2
;! 11 -22 0x33333333 -44 55 => 11 44 -55 22 0xcccccccd 44 -55
; The operands arrive from a join, and the results cross another.
;! table (IIIII)IIIIIII iconst_0 | ifeq Here | nop | Here: dup2_x2 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 -44 55 => 11 -44 55 -22 0x33333333 -44 55
; The locals that the operands came from are overwritten.
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | iload 2 | iload 4 | iload 6 | dup2_x2
;! | iconst_0 | istore 0 | iconst_0 | istore 2 | iconst_0 | istore 4 | iconst_0 | istore 6
;! 11 -22 0x33333333 -44 55 => 11 -44 55 -22 0x33333333 -44 55
; Changing the top result leaves the others alone.
;! table (IIIII)IIIIIII istore 6 | istore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | iload 4 | ineg
;! | iload 6 | ineg | dup2_x2 | ineg
;! 11 -22 0x33333333 -44 55 => 11 44 -55 22 0xcccccccd 44 55

;! case dup2_x2.form2
;! table (IIIJ)IJIIJ dup2_x2
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x8000000000000004 -22 0x33333333 0x8000000000000004
;! 0x33333333 -44 55 -6 => 0x33333333 -6 -44 55 -6
;! table (IFFD)IDFFD dup2_x2
;! 11 -2.25 0.3 -0.0 => 11 -0.0 -2.25 0.3 -0.0
;! 0x33333333 -0.0 5.5 6.6 => 0x33333333 6.6 -0.0 5.5 6.6
;! table (IIFJ)IJIFJ dup2_x2
;! 11 -22 0.3 0x8000000000000004 => 11 0x8000000000000004 -22 0.3 0x8000000000000004
;! 0x33333333 -44 5.5 -6 => 0x33333333 -6 -44 5.5 -6
;! table (IFID)IDFID dup2_x2
;! 11 -2.25 0x33333333 -0.0 => 11 -0.0 -2.25 0x33333333 -0.0
;! 0x33333333 -0.0 55 6.6 => 0x33333333 6.6 -0.0 55 6.6

;! case dup2_x2.form2/references
;! table (ILjava/lang/Object;Ljava/lang/Object;J)IJLjava/lang/Object;Ljava/lang/Object;J dup2_x2
;! 11 "b" "c" 0x8000000000000004 => 11 0x8000000000000004 "b" "c" 0x8000000000000004
;! table (ILjava/lang/Object;IJ)IJLjava/lang/Object;IJ dup2_x2
;! 11 "b" 0x33333333 0x8000000000000004 => 11 0x8000000000000004 "b" 0x33333333 0x8000000000000004
;! table (IILjava/lang/Object;J)IJILjava/lang/Object;J dup2_x2
;! 11 -22 "c" 0x8000000000000004 => 11 0x8000000000000004 -22 "c" 0x8000000000000004

;! case dup2_x2.form2/pending
; Some operands are computed, and the others come straight from locals.
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | lload 4 | dup2_x2
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x8000000000000004 22 0x33333333 0x8000000000000004
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | iload 2 | ineg | lload 4 | dup2_x2
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x8000000000000004 -22 0xcccccccd 0x8000000000000004
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | iload 2 | lload 4 | lneg | dup2_x2
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x7ffffffffffffffc -22 0x33333333 0x7ffffffffffffffc
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | lload 4 | lneg | dup2_x2
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x7ffffffffffffffc 22 0xcccccccd 0x7ffffffffffffffc
; The operands arrive from a join, and the results cross another.
;! table (IIIJ)IJIIJ iconst_0 | ifeq Here | nop | Here: dup2_x2 | iconst_1 | ifne There | nop | There:
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x8000000000000004 -22 0x33333333 0x8000000000000004
; The locals that the operands came from are overwritten.
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | iload 2 | lload 4 | dup2_x2 | iconst_0 | istore 0
;! | iconst_0 | istore 2 | lconst_0 | lstore 4
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x8000000000000004 -22 0x33333333 0x8000000000000004
; Changing the top result leaves the others alone.
;! table (IIIJ)IJIIJ lstore 4 | istore 2 | istore 0 | iload 0 | ineg | iload 2 | ineg | lload 4 | lneg | dup2_x2 | lneg
;! 11 -22 0x33333333 0x8000000000000004 => 11 0x7ffffffffffffffc 22 0xcccccccd 0x8000000000000004

;! case dup2_x2.form3
;! table (IJII)IIIJII dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0x33333333 -44 0xfffffffd7ffffffe 0x33333333 -44
;! 0x33333333 0x8000000000000004 55 MIN => 0x33333333 55 MIN 0x8000000000000004 55 MIN
;! table (IDFF)IFFDFF dup2_x2
;! 11 -2.2 0.3 -0.0 => 11 0.3 -0.0 -2.2 0.3 -0.0
;! 0x33333333 -0.0 5.5 6.5 => 0x33333333 5.5 6.5 -0.0 5.5 6.5
;! table (IJFI)IFIJFI dup2_x2
;! 11 0xfffffffd7ffffffe 0.3 -44 => 11 0.3 -44 0xfffffffd7ffffffe 0.3 -44
;! 0x33333333 0x8000000000000004 5.5 MIN => 0x33333333 5.5 MIN 0x8000000000000004 5.5 MIN
;! table (IDIF)IIFDIF dup2_x2
;! 11 -2.2 0x33333333 -0.0 => 11 0x33333333 -0.0 -2.2 0x33333333 -0.0
;! 0x33333333 -0.0 55 6.5 => 0x33333333 55 6.5 -0.0 55 6.5

;! case dup2_x2.form3/references
;! table (IJLjava/lang/Object;Ljava/lang/Object;)ILjava/lang/Object;Ljava/lang/Object;JLjava/lang/Object;Ljava/lang/Object; dup2_x2
;! 11 0xfffffffd7ffffffe "c" "d" => 11 "c" "d" 0xfffffffd7ffffffe "c" "d"
;! table (IJLjava/lang/Object;I)ILjava/lang/Object;IJLjava/lang/Object;I dup2_x2
;! 11 0xfffffffd7ffffffe "c" -44 => 11 "c" -44 0xfffffffd7ffffffe "c" -44
;! table (IJILjava/lang/Object;)IILjava/lang/Object;JILjava/lang/Object; dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 "d" => 11 0x33333333 "d" 0xfffffffd7ffffffe 0x33333333 "d"

;! case dup2_x2.form3/pending
; Some operands are computed, and the others come straight from locals.
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | lneg | iload 2 | iload 4 | dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0x33333333 -44 0x280000002 0x33333333 -44
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | iload 2 | ineg | iload 4 | dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0xcccccccd -44 0xfffffffd7ffffffe 0xcccccccd -44
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | iload 2 | iload 4 | ineg | dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0x33333333 44 0xfffffffd7ffffffe 0x33333333 44
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | lneg | iload 2 | ineg | iload 4 | ineg | dup2_x2
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0xcccccccd 44 0x280000002 0xcccccccd 44
; The operands arrive from a join, and the results cross another.
;! table (IJII)IIIJII iconst_0 | ifeq Here | nop | Here: dup2_x2 | iconst_1 | ifne There | nop | There:
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0x33333333 -44 0xfffffffd7ffffffe 0x33333333 -44
; The locals that the operands came from are overwritten.
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | iload 2 | iload 4 | dup2_x2 | lconst_0 | lstore 0
;! | iconst_0 | istore 2 | iconst_0 | istore 4
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0x33333333 -44 0xfffffffd7ffffffe 0x33333333 -44
; Changing the top result leaves the others alone.
;! table (IJII)IIIJII istore 4 | istore 2 | lstore 0 | lload 0 | lneg | iload 2 | ineg | iload 4 | ineg | dup2_x2 | ineg
;! 11 0xfffffffd7ffffffe 0x33333333 -44 => 11 0xcccccccd 44 0x280000002 0xcccccccd -44

;! case dup2_x2.form4
;! table (IJJ)IJJJ dup2_x2
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0x3ffffffff 0xfffffffd7ffffffe 0x3ffffffff
;! 0x33333333 0x8000000000000004 5 => 0x33333333 5 0x8000000000000004 5
;! table (IDD)IDDD dup2_x2
;! 11 -2.2 3.3e100 => 11 3.3e100 -2.2 3.3e100
;! 0x33333333 -0.0 5.5 => 0x33333333 5.5 -0.0 5.5
;! table (IJD)IDJD dup2_x2
;! 11 0xfffffffd7ffffffe 3.3e100 => 11 3.3e100 0xfffffffd7ffffffe 3.3e100
;! 0x33333333 0x8000000000000004 5.5 => 0x33333333 5.5 0x8000000000000004 5.5
;! table (IDJ)IJDJ dup2_x2
;! 11 -2.2 0x3ffffffff => 11 0x3ffffffff -2.2 0x3ffffffff
;! 0x33333333 -0.0 5 => 0x33333333 5 -0.0 5

;! case dup2_x2.form4/pending
; Some operands are computed, and the others come straight from locals.
;! table (IJJ)IJJJ lstore 2 | lstore 0 | lload 0 | lneg | lload 2 | dup2_x2
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0x3ffffffff 0x280000002 0x3ffffffff
;! table (IJJ)IJJJ lstore 2 | lstore 0 | lload 0 | lload 2 | lneg | dup2_x2
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0xfffffffc00000001 0xfffffffd7ffffffe 0xfffffffc00000001
;! table (IJJ)IJJJ lstore 2 | lstore 0 | lload 0 | lneg | lload 2 | lneg | dup2_x2
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0xfffffffc00000001 0x280000002 0xfffffffc00000001
; The operands arrive from a join, and the results cross another.
;! table (IJJ)IJJJ iconst_0 | ifeq Here | nop | Here: dup2_x2 | iconst_1 | ifne There | nop | There:
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0x3ffffffff 0xfffffffd7ffffffe 0x3ffffffff
; The locals that the operands came from are overwritten.
;! table (IJJ)IJJJ lstore 2 | lstore 0 | lload 0 | lload 2 | dup2_x2 | lconst_0 | lstore 0 | lconst_0 | lstore 2
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0x3ffffffff 0xfffffffd7ffffffe 0x3ffffffff
; Changing the top result leaves the others alone.
;! table (IJJ)IJJJ lstore 2 | lstore 0 | lload 0 | lneg | lload 2 | lneg | dup2_x2 | lneg
;! 11 0xfffffffd7ffffffe 0x3ffffffff => 11 0xfffffffc00000001 0x280000002 0x3ffffffff
