; Each form of iload and istore. The locals around the one under test hold other values, which must survive.

;! case iload.value
;! table (I)II istore_0 | iload 0 | iload 0
;! 0 => 0 0
;! 1 => 1 1
;! -1 => -1 -1
;! 0x12345678 => 0x12345678 0x12345678
;! MIN => MIN MIN
;! MAX => MAX MAX
;! 65536 => 65536 65536
;! -32769 => -32769 -32769

;! case istore.value
;! table (III)II istore 1 | istore 1 | iload_1
;! 9 0 1 => 9 0
;! 9 1 -1 => 9 1
;! 9 -1 0x12345678 => 9 -1
;! 9 0x12345678 MIN => 9 0x12345678
;! 9 MIN MAX => 9 MIN
;! 9 MAX 65536 => 9 MAX
;! 9 65536 -32769 => 9 65536
;! 9 -32769 0 => 9 -32769

;! case iload.index
;! table (I)III bipush 70 | istore 3 | bipush 71 | istore 5 | istore 4 | iload 4 | iload 3 | iload 5
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 4 | bipush 71 | istore 6 | istore 5 | iload 5 | iload 4 | iload 6
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 126 | bipush 71 | istore 128 | istore 127 | iload 127 | iload 126 | iload 128
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 127 | bipush 71 | istore 129 | wide istore 128 | iload 128 | iload 127 | iload 129
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 254 | bipush 71 | istore 256 | wide istore 255 | iload 255 | iload 254 | iload 256
;! 11 => 11 70 71
;! -22 => -22 70 71

;! case istore.index
;! table (I)III bipush 70 | istore 3 | bipush 71 | istore 5 | istore 4 | iload 4 | iload 3 | iload 5
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 4 | bipush 71 | istore 6 | istore 5 | iload 5 | iload 4 | iload 6
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 126 | bipush 71 | istore 128 | istore 127 | iload 127 | iload 126 | iload 128
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 127 | bipush 71 | istore 129 | istore 128 | wide iload 128 | iload 127 | iload 129
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)III bipush 70 | istore 254 | bipush 71 | istore 256 | istore 255 | wide iload 255 | iload 254 | iload 256
;! 11 => 11 70 71
;! -22 => -22 70 71

;! case iload_0.value
;! table (I)IIIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore 0
;! | iload_0 | iload 1 | iload 2 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case istore_0.value
;! table (I)IIIII bipush 70 | istore 1 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore_0
;! | iload 0 | iload 1 | iload 2 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case iload_1.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore 1
;! | iload_1 | iload 0 | iload 2 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case istore_1.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 2 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore_1
;! | iload 1 | iload 0 | iload 2 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case iload_2.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore 2
;! | iload_2 | iload 0 | iload 1 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case istore_2.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 3 | bipush 73 | istore 4 | istore_2
;! | iload 2 | iload 0 | iload 1 | iload 3 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case iload_3.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | istore 3
;! | iload_3 | iload 0 | iload 1 | iload 2 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case istore_3.value
;! table (I)IIIII bipush 70 | istore 0 | bipush 71 | istore 1 | bipush 72 | istore 2 | bipush 73 | istore 4 | istore_3
;! | iload 3 | iload 0 | iload 1 | iload 2 | iload 4
;! 0 => 0 70 71 72 73
;! 1 => 1 70 71 72 73
;! -1 => -1 70 71 72 73
;! 0x12345678 => 0x12345678 70 71 72 73
;! MIN => MIN 70 71 72 73
;! MAX => MAX 70 71 72 73
;! 65536 => 65536 70 71 72 73
;! -32769 => -32769 70 71 72 73

;! case wide.iload
;! table (I)III bipush 70 | istore 0 | bipush 71 | istore 2 | istore 1 | wide iload 1 | iload 0 | iload 2
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)IIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 257 | wide istore 256
;! | wide iload 256 | iload 0 | iload 255 | iload 257
;! 0 => 0 70 71 72
;! 1 => 1 70 71 72
;! -1 => -1 70 71 72
;! 0x12345678 => 0x12345678 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! 65536 => 65536 70 71 72
;! -32769 => -32769 70 71 72
;! table (I)IIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 516 | wide istore 515
;! | wide iload 515 | iload 3 | iload 514 | iload 516
;! 11 => 11 70 71 72
;! -22 => -22 70 71 72

;! case wide.istore
;! table (I)III bipush 70 | istore 0 | bipush 71 | istore 2 | wide istore 1 | iload 1 | iload 0 | iload 2
;! 11 => 11 70 71
;! -22 => -22 70 71
;! table (I)IIII bipush 70 | istore 0 | bipush 71 | istore 255 | bipush 72 | istore 257 | wide istore 256
;! | wide iload 256 | iload 0 | iload 255 | iload 257
;! 0 => 0 70 71 72
;! 1 => 1 70 71 72
;! -1 => -1 70 71 72
;! 0x12345678 => 0x12345678 70 71 72
;! MIN => MIN 70 71 72
;! MAX => MAX 70 71 72
;! 65536 => 65536 70 71 72
;! -32769 => -32769 70 71 72
;! table (I)IIII bipush 70 | istore 3 | bipush 71 | istore 514 | bipush 72 | istore 516 | wide istore 515
;! | wide iload 515 | iload 3 | iload 514 | iload 516
;! 11 => 11 70 71 72
;! -22 => -22 70 71 72

;! case wide.iload/highest wide.istore
;! call T.run(I)I
;! 11 => 11
;! -22 => -22
.class T
.method static run(I)I
    iload_0
    istore 32768
    iconst_0
    istore_0
    iload 32768
    istore 65534
    iconst_0
    istore 32768
    iconst_0
    istore 32766
    iconst_0
    istore 254
    iload 65534
    ireturn
.end method
