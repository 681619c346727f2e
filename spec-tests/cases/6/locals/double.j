; Each form of dload and dstore. The locals around the one under test hold other values, which must survive.

;! case dload.value
;! table (D)DD dstore_0 | dload 0 | dload 0
;! 0.0 => 0.0 0.0
;! -0.0 => -0.0 -0.0
;! 1.5 => 1.5 1.5
;! -0.1 => -0.1 -0.1
;! 0x1.000008p0 => 0x1.000008p0 0x1.000008p0
;! MIN => MIN MIN
;! MAX => MAX MAX
;! -Infinity => -Infinity -Infinity
;! NaN => NaN NaN

;! case dstore.value
;! table (IDD)ID dstore 1 | dstore 1 | dload_1
;! 9 0.0 -0.0 => 9 0.0
;! 9 -0.0 1.5 => 9 -0.0
;! 9 1.5 -0.1 => 9 1.5
;! 9 -0.1 0x1.000008p0 => 9 -0.1
;! 9 0x1.000008p0 MIN => 9 0x1.000008p0
;! 9 MIN MAX => 9 MIN
;! 9 MAX -Infinity => 9 MAX
;! 9 -Infinity NaN => 9 -Infinity
;! 9 NaN 0.0 => 9 NaN

;! case dload.index
;! table (D)DII bipush 70 | istore 3 | bipush 71 | istore 6 | dstore 4 | dload 4 | iload 3 | iload 6
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 4 | bipush 71 | istore 7 | dstore 5 | dload 5 | iload 4 | iload 7
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 126 | bipush 71 | istore 129 | dstore 127 | dload 127 | iload 126 | iload 129
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 127 | bipush 71 | istore 130 | wide dstore 128 | dload 128 | iload 127 | iload 130
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 254 | bipush 71 | istore 257 | wide dstore 255 | dload 255 | iload 254 | iload 257
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71

;! case dstore.index
;! table (D)DII bipush 70 | istore 3 | bipush 71 | istore 6 | dstore 4 | dload 4 | iload 3 | iload 6
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 4 | bipush 71 | istore 7 | dstore 5 | dload 5 | iload 4 | iload 7
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 126 | bipush 71 | istore 129 | dstore 127 | dload 127 | iload 126 | iload 129
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 127 | bipush 71 | istore 130 | dstore 128 | wide dload 128 | iload 127 | iload 130
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DII bipush 70 | istore 254 | bipush 71 | istore 257 | dstore 255 | wide dload 255 | iload 254 | iload 257
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71

;! case dload_0.value
;! table (D)DIIII bipush 70 | istore 2 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore 0
;! | dload_0 | iload 2 | iload 3 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dstore_0.value
;! table (D)DIIII bipush 70 | istore 2 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore_0
;! | dload 0 | iload 2 | iload 3 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dload_1.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore 1
;! | dload_1 | iload 0 | iload 3 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dstore_1.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 3 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore_1
;! | dload 1 | iload 0 | iload 3 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dload_2.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore 2
;! | dload_2 | iload 0 | iload 1 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dstore_2.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 4 | bipush 73 | istore 5 | dstore_2
;! | dload 2 | iload 0 | iload 1 | iload 4 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dload_3.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 5 | dstore 3
;! | dload_3 | iload 0 | iload 1 | iload 2 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case dstore_3.value
;! table (D)DIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 5 | dstore_3
;! | dload 3 | iload 0 | iload 1 | iload 2 | iload 5
;! 0.0 => 0.0 70 71 72 73
;! -0.0 => -0.0 70 71 72 73
;! 1.5 => 1.5 70 71 72 73
;! -0.1 => -0.1 70 71 72 73
;! 0x1.000008p0 => 0x1.000008p0 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! -Infinity => -Infinity 70 71 72 73
;! NaN => NaN 70 71 72 73

;! case wide.dload
;! table (D)DII bipush 70 | istore 0 | bipush 71 | istore 3 | dstore 1 | wide dload 1 | iload 0 | iload 3
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 258 | wide dstore 256
;! | wide dload 256 | iload 0 | iload 255 | iload 258
;! 0.0 => 0.0 70 71 72
;! -0.0 => -0.0 70 71 72
;! 1.5 => 1.5 70 71 72
;! -0.1 => -0.1 70 71 72
;! 0x1.000008p0 => 0x1.000008p0 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! -Infinity => -Infinity 70 71 72
;! NaN => NaN 70 71 72
;! table (D)DIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 517 | wide dstore 515
;! | wide dload 515 | iload 3 | iload 514 | iload 517
;! 0.1 => 0.1 70 71 72
;! -2.2 => -2.2 70 71 72

;! case wide.dstore
;! table (D)DII bipush 70 | istore 0 | bipush 71 | istore 3 | wide dstore 1 | dload 1 | iload 0 | iload 3
;! 0.1 => 0.1 70 71
;! -2.2 => -2.2 70 71
;! table (D)DIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 258 | wide dstore 256
;! | wide dload 256 | iload 0 | iload 255 | iload 258
;! 0.0 => 0.0 70 71 72
;! -0.0 => -0.0 70 71 72
;! 1.5 => 1.5 70 71 72
;! -0.1 => -0.1 70 71 72
;! 0x1.000008p0 => 0x1.000008p0 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! -Infinity => -Infinity 70 71 72
;! NaN => NaN 70 71 72
;! table (D)DIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 517 | wide dstore 515
;! | wide dload 515 | iload 3 | iload 514 | iload 517
;! 0.1 => 0.1 70 71 72
;! -2.2 => -2.2 70 71 72

;! case wide.dload/highest wide.dstore
;! call T.run(D)D
;! 0.1 => 0.1
;! -2.2 => -2.2
.class T
.method static run(D)D
    dload_0
    dstore 32768
    iconst_0
    istore_0
    dload 32768
    dstore 65533
    iconst_0
    istore 32768
    iconst_0
    istore 32765
    iconst_0
    istore 253
    dload 65533
    dreturn
.end method
