; Each form of fload and fstore. The locals around the one under test hold other values, which must survive.

;! case fload.value
;! table (F)FF fstore_0 | fload 0 | fload 0
;! 0.0 => 0.0 0.0
;! -0.0 => -0.0 -0.0
;! 1.5 => 1.5 1.5
;! -0.1 => -0.1 -0.1
;! MIN => MIN MIN
;! MAX => MAX MAX
;! -Infinity => -Infinity -Infinity
;! NaN => NaN NaN

;! case fstore.value
;! table (IFF)IF fstore 1 | fstore 1 | fload_1
;! 9 0.0 -0.0 => 9 0.0
;! 9 -0.0 1.5 => 9 -0.0
;! 9 1.5 -0.1 => 9 1.5
;! 9 -0.1 MIN => 9 -0.1
;! 9 MIN MAX => 9 MIN
;! 9 MAX -Infinity => 9 MAX
;! 9 -Infinity NaN => 9 -Infinity
;! 9 NaN 0.0 => 9 NaN

;! case fload.index
;! table (F)FII bipush 70 | istore 3 | bipush 71 | istore 5 | fstore 4 | fload 4 | iload 3 | iload 5
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 4 | bipush 71 | istore 6 | fstore 5 | fload 5 | iload 4 | iload 6
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 126 | bipush 71 | istore 128 | fstore 127 | fload 127 | iload 126 | iload 128
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 127 | bipush 71 | istore 129 | wide fstore 128 | fload 128 | iload 127 | iload 129
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 254 | bipush 71 | istore 256 | wide fstore 255 | fload 255 | iload 254 | iload 256
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71

;! case fstore.index
;! table (F)FII bipush 70 | istore 3 | bipush 71 | istore 5 | fstore 4 | fload 4 | iload 3 | iload 5
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 4 | bipush 71 | istore 6 | fstore 5 | fload 5 | iload 4 | iload 6
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 126 | bipush 71 | istore 128 | fstore 127 | fload 127 | iload 126 | iload 128
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 127 | bipush 71 | istore 129 | fstore 128 | wide fload 128 | iload 127 | iload 129
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FII bipush 70 | istore 254 | bipush 71 | istore 256 | fstore 255 | wide fload 255 | iload 254 | iload 256
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71

;! case fload_0.value
;! table (F)FIIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore 0
;! | fload_0 | iload 1 | iload 2 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fstore_0.value
;! table (F)FIIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore_0
;! | fload 0 | iload 1 | iload 2 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fload_1.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore 1
;! | fload_1 | iload 0 | iload 2 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fstore_1.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore_1
;! | fload 1 | iload 0 | iload 2 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fload_2.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore 2
;! | fload_2 | iload 0 | iload 1 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fstore_2.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | fstore_2
;! | fload 2 | iload 0 | iload 1 | iload 3 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fload_3.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | fstore 3
;! | fload_3 | iload 0 | iload 1 | iload 2 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case fstore_3.value
;! table (F)FIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | fstore_3
;! | fload 3 | iload 0 | iload 1 | iload 2 | iload 4
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case wide.fload
;! table (F)FII bipush 70 | istore 0 | bipush 71 | istore 2 | fstore 1 | wide fload 1 | iload 0 | iload 2
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 257 | wide fstore 256
;! | wide fload 256 | iload 0 | iload 255 | iload 257
;! 0.0 => 0.0 70 71 72
;! -0.0 => -0.0 70 71 72
;! 1.5 => 1.5 70 71 72
;! -0.1 => -0.1 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! -Infinity => -Infinity 70 71 72
;! NaN => NaN 70 71 72
;! table (F)FIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 516 | wide fstore 515
;! | wide fload 515 | iload 3 | iload 514 | iload 516
;! 1.5 => 1.5 70 71 72
;! -2.25 => -2.25 70 71 72

;! case wide.fstore
;! table (F)FII bipush 70 | istore 0 | bipush 71 | istore 2 | wide fstore 1 | fload 1 | iload 0 | iload 2
;! 1.5 => 1.5 70 71
;! -2.25 => -2.25 70 71
;! table (F)FIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 257 | wide fstore 256
;! | wide fload 256 | iload 0 | iload 255 | iload 257
;! 0.0 => 0.0 70 71 72
;! -0.0 => -0.0 70 71 72
;! 1.5 => 1.5 70 71 72
;! -0.1 => -0.1 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! -Infinity => -Infinity 70 71 72
;! NaN => NaN 70 71 72
;! table (F)FIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 516 | wide fstore 515
;! | wide fload 515 | iload 3 | iload 514 | iload 516
;! 1.5 => 1.5 70 71 72
;! -2.25 => -2.25 70 71 72

;! case wide.fload/highest wide.fstore
;! call T.run(F)F
;! 1.5 => 1.5
;! -2.25 => -2.25
.class T
.method static run(F)F
    fload_0
    fstore 32768
    iconst_0
    istore_0
    fload 32768
    fstore 65534
    iconst_0
    istore 32768
    iconst_0
    istore 32766
    iconst_0
    istore 254
    fload 65534
    freturn
.end method
