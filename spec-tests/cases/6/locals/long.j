; Each form of lload and lstore. The locals around the one under test hold other values, which must survive.

;! case lload.value
;! table (J)JJ lstore_0 | lload 0 | lload 0
;! 0 => 0 0
;! 1 => 1 1
;! -1 => -1 -1
;! 0x80000000 => 0x80000000 0x80000000
;! 0xffffffff => 0xffffffff 0xffffffff
;! 0x100000000 => 0x100000000 0x100000000
;! 0xffffffff80000000 => 0xffffffff80000000 0xffffffff80000000
;! 0x123456789abcdef0 => 0x123456789abcdef0 0x123456789abcdef0
;! 0x7fffffff80000000 => 0x7fffffff80000000 0x7fffffff80000000
;! MIN => MIN MIN
;! MAX => MAX MAX

;! case lstore.value
;! table (IJJ)IJ lstore 1 | lstore 1 | lload_1
;! 9 0 1 => 9 0
;! 9 1 -1 => 9 1
;! 9 -1 0x80000000 => 9 -1
;! 9 0x80000000 0xffffffff => 9 0x80000000
;! 9 0xffffffff 0x100000000 => 9 0xffffffff
;! 9 0x100000000 0xffffffff80000000 => 9 0x100000000
;! 9 0xffffffff80000000 0x123456789abcdef0 => 9 0xffffffff80000000
;! 9 0x123456789abcdef0 0x7fffffff80000000 => 9 0x123456789abcdef0
;! 9 0x7fffffff80000000 MIN => 9 0x7fffffff80000000
;! 9 MIN MAX => 9 MIN
;! 9 MAX 0 => 9 MAX

;! case lload.index
;! table (J)JII bipush 70 | istore 3 | bipush 71 | istore 6 | lstore 4 | lload 4 | iload 3 | iload 6
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 4 | bipush 71 | istore 7 | lstore 5 | lload 5 | iload 4 | iload 7
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 126 | bipush 71 | istore 129 | lstore 127 | lload 127 | iload 126 | iload 129
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 127 | bipush 71 | istore 130 | wide lstore 128 | lload 128 | iload 127 | iload 130
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 254 | bipush 71 | istore 257 | wide lstore 255 | lload 255 | iload 254 | iload 257
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71

;! case lstore.index
;! table (J)JII bipush 70 | istore 3 | bipush 71 | istore 6 | lstore 4 | lload 4 | iload 3 | iload 6
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 4 | bipush 71 | istore 7 | lstore 5 | lload 5 | iload 4 | iload 7
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 126 | bipush 71 | istore 129 | lstore 127 | lload 127 | iload 126 | iload 129
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 127 | bipush 71 | istore 130 | lstore 128 | wide lload 128 | iload 127 | iload 130
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JII bipush 70 | istore 254 | bipush 71 | istore 257 | lstore 255 | wide lload 255 | iload 254 | iload 257
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71

;! case lload_0.value
;! table (J)JIIII bipush 70 | istore 2 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore 0
;! | lload_0 | iload 2 | iload 3 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lstore_0.value
;! table (J)JIIII bipush 70 | istore 2 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore_0
;! | lload 0 | iload 2 | iload 3 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lload_1.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore 1
;! | lload_1 | iload 0 | iload 3 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lstore_1.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore_1
;! | lload 1 | iload 0 | iload 3 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lload_2.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore 2
;! | lload_2 | iload 0 | iload 1 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lstore_2.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 4 | bipush 73 | istore 5 | lstore_2
;! | lload 2 | iload 0 | iload 1 | iload 4 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lload_3.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 5 | lstore 3
;! | lload_3 | iload 0 | iload 1 | iload 2 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case lstore_3.value
;! table (J)JIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 5 | lstore_3
;! | lload 3 | iload 0 | iload 1 | iload 2 | iload 5
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x80000000 => 0x80000000 70 71 72 73
;! 0xffffffff => 0xffffffff 70 71 72 73
;! 0x100000000 => 0x100000000 70 71 72 73
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72 73
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72 73
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73

;! case wide.lload
;! table (J)JII bipush 70 | istore 0 | bipush 71 | istore 3 | lstore 1 | wide lload 1 | iload 0 | iload 3
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 258 | wide lstore 256
;! | wide lload 256 | iload 0 | iload 255 | iload 258
;! 0 => 0 70 71 72
;! 1 => 1 70 71 72
;! -1 => -1 70 71 72
;! 0x80000000 => 0x80000000 70 71 72
;! 0xffffffff => 0xffffffff 70 71 72
;! 0x100000000 => 0x100000000 70 71 72
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! table (J)JIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 517 | wide lstore 515
;! | wide lload 515 | iload 3 | iload 514 | iload 517
;! 0x180000001 => 0x180000001 70 71 72
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71 72

;! case wide.lstore
;! table (J)JII bipush 70 | istore 0 | bipush 71 | istore 3 | wide lstore 1 | lload 1 | iload 0 | iload 3
;! 0x180000001 => 0x180000001 70 71
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71
;! table (J)JIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 258 | wide lstore 256
;! | wide lload 256 | iload 0 | iload 255 | iload 258
;! 0 => 0 70 71 72
;! 1 => 1 70 71 72
;! -1 => -1 70 71 72
;! 0x80000000 => 0x80000000 70 71 72
;! 0xffffffff => 0xffffffff 70 71 72
;! 0x100000000 => 0x100000000 70 71 72
;! 0xffffffff80000000 => 0xffffffff80000000 70 71 72
;! 0x123456789abcdef0 => 0x123456789abcdef0 70 71 72
;! 0x7fffffff80000000 => 0x7fffffff80000000 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! table (J)JIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 517 | wide lstore 515
;! | wide lload 515 | iload 3 | iload 514 | iload 517
;! 0x180000001 => 0x180000001 70 71 72
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe 70 71 72

;! case wide.lload/highest wide.lstore
;! call T.run(J)J
;! 0x180000001 => 0x180000001
;! 0xfffffffd7ffffffe => 0xfffffffd7ffffffe
.class T
.method static run(J)J
    lload_0
    lstore 32768
    iconst_0
    istore_0
    lload 32768
    lstore 65533
    iconst_0
    istore 32768
    iconst_0
    istore 32765
    iconst_0
    istore 253
    lload 65533
    lreturn
.end method
