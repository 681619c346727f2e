; iinc, in its short and wide forms.

;! case iinc.value
;! table (I)I istore 1 | iinc 1 0 | iload 1
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 127 => 127
;! -128 => -128
;! 32767 => 32767
;! 65535 => 65535
;! 1000000 => 1000000
;! MAX => MAX
;! MIN => MIN
;! table (I)I istore 1 | iinc 1 1 | iload 1
;! 0 => 1
;! 1 => 2
;! -1 => 0
;! 127 => 128
;! -128 => -127
;! 32767 => 32768
;! 65535 => 65536
;! 1000000 => 0xf4241
;! MIN => 0x80000001
;! table (I)I istore 1 | iinc 1 2 | iload 1
;! 0 => 2
;! 1 => 3
;! -1 => 1
;! 127 => 129
;! -128 => -126
;! 32767 => 32769
;! 65535 => 65537
;! 1000000 => 0xf4242
;! MIN => 0x80000002
;! table (I)I istore 1 | iinc 1 127 | iload 1
;! 0 => 127
;! 1 => 128
;! -1 => 126
;! 127 => 254
;! -128 => -1
;! 32767 => 32894
;! 65535 => 65662
;! 1000000 => 0xf42bf
;! MIN => 0x8000007f

;! case iinc.negative
;! table (I)I istore 1 | iinc 1 -1 | iload 1
;! 0 => -1
;! 1 => 0
;! -1 => -2
;! 127 => 126
;! -128 => -129
;! 32767 => 32766
;! 65535 => 65534
;! 1000000 => 0xf423f
;! MAX => 0x7ffffffe
;! table (I)I istore 1 | iinc 1 -2 | iload 1
;! 0 => -2
;! 1 => -1
;! -1 => -3
;! 127 => 125
;! -128 => -130
;! 32767 => 32765
;! 65535 => 65533
;! 1000000 => 0xf423e
;! MAX => 0x7ffffffd
;! table (I)I istore 1 | iinc 1 -127 | iload 1
;! 0 => -127
;! 1 => -126
;! -1 => -128
;! 127 => 0
;! -128 => -255
;! 32767 => 32640
;! 65535 => 65408
;! 1000000 => 0xf41c1
;! MAX => 0x7fffff80
;! table (I)I istore 1 | iinc 1 -128 | iload 1
;! 0 => -128
;! 1 => -127
;! -1 => -129
;! 127 => -1
;! -128 => -256
;! 32767 => 32639
;! 65535 => 65407
;! 1000000 => 0xf41c0
;! MAX => 0x7fffff7f

;! case iinc.overflow
;! table (I)I istore 1 | iinc 1 1 | iload 1
;! MAX => MIN
;! table (I)I istore 1 | iinc 1 127 | iload 1
;! MAX => 0x8000007e
;! 0x7fffff81 => MIN
;! table (I)I istore 1 | iinc 1 -1 | iload 1
;! MIN => MAX
;! table (I)I istore 1 | iinc 1 -128 | iload 1
;! MIN => 0x7fffff80
;! 0x8000007f => MAX

;! case iinc.index
;! table (III)III istore 2 | istore 1 | istore 0 | iinc 1 5 | iload 0 | iload 1 | iload 2
;! 1 2 3 => 1 7 3
;! -1 -1 -1 => -1 4 -1
;! table (III)III istore 5 | istore 4 | istore 3 | iinc 4 5 | iload 3 | iload 4 | iload 5
;! 1 2 3 => 1 7 3
;! -1 -1 -1 => -1 4 -1
;! table (III)III istore 128 | istore 127 | istore 126 | iinc 127 5 | iload 126 | iload 127 | iload 128
;! 1 2 3 => 1 7 3
;! -1 -1 -1 => -1 4 -1
;! table (III)III istore 129 | istore 128 | istore 127 | iinc 128 5 | iload 127 | iload 128 | iload 129
;! 1 2 3 => 1 7 3
;! -1 -1 -1 => -1 4 -1
;! table (III)III istore 255 | istore 254 | istore 253 | iinc 254 5 | iload 253 | iload 254 | iload 255
;! 1 2 3 => 1 7 3
;! -1 -1 -1 => -1 4 -1

;! case iinc.stack
;! table (I)II istore_0 | iload_0 | iinc 0 1 | iload_0
;! 0 => 0 1
;! -1 => -1 0
;! MAX => MAX MIN
;! table (I)I istore_0 | iload_0 | iinc 0 1 | istore_0 | iload_0
;! 0 => 0
;! 7 => 7
;! table (I)III istore_0 | iload_0 | iinc 0 3 | iload_0 | iinc 0 -7 | iload_0
;! 0 => 0 3 -4
;! 100 => 100 103 96
;! table (I)I istore_0 | iload_0 | iinc 0 1 | iload_0 | imul
;! 3 => 12
;! -5 => 20
;! table (I)III istore_0 | iload_0 | dup | iinc 0 1 | iload_0
;! 3 => 3 3 4
;! -5 => -5 -5 -4

;! case wide.iinc-constant
;! table (I)I istore 1 | wide iinc 1 0 | iload 1
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 65535 => 65535
;! MAX => MAX
;! MIN => MIN
;! table (I)I istore 1 | wide iinc 1 1 | iload 1
;! 0 => 1
;! 1 => 2
;! -1 => 0
;! 65535 => 65536
;! MAX => MIN
;! MIN => 0x80000001
;! table (I)I istore 1 | wide iinc 1 -1 | iload 1
;! 0 => -1
;! 1 => 0
;! -1 => -2
;! 65535 => 65534
;! MAX => 0x7ffffffe
;! MIN => MAX
;! table (I)I istore 1 | wide iinc 1 128 | iload 1
;! 0 => 128
;! 1 => 129
;! -1 => 127
;! 65535 => 65663
;! MAX => 0x8000007f
;! MIN => 0x80000080
;! table (I)I istore 1 | wide iinc 1 -129 | iload 1
;! 0 => -129
;! 1 => -128
;! -1 => -130
;! 65535 => 65406
;! MAX => 0x7fffff7e
;! MIN => 0x7fffff7f
;! table (I)I istore 1 | wide iinc 1 255 | iload 1
;! 0 => 255
;! 1 => 256
;! -1 => 254
;! 65535 => 65790
;! MAX => 0x800000fe
;! MIN => 0x800000ff
;! table (I)I istore 1 | wide iinc 1 256 | iload 1
;! 0 => 256
;! 1 => 257
;! -1 => 255
;! 65535 => 65791
;! MAX => 0x800000ff
;! MIN => 0x80000100
;! table (I)I istore 1 | wide iinc 1 32767 | iload 1
;! 0 => 32767
;! 1 => 32768
;! -1 => 32766
;! 65535 => 98302
;! MAX => 0x80007ffe
;! MIN => 0x80007fff
;! table (I)I istore 1 | wide iinc 1 -32768 | iload 1
;! 0 => -32768
;! 1 => -32767
;! -1 => -32769
;! 65535 => 32767
;! MAX => 0x7fff7fff
;! MIN => 0x7fff8000

;! case wide.iinc-index
;! table (II)II istore 256 | istore 0 | wide iinc 256 -300 | iload 0 | iload 256
;! 1 2 => 1 -298
;! 0 MIN => 0 0x7ffffed4
;! table (II)II istore 257 | istore 1 | wide iinc 257 -300 | iload 1 | iload 257
;! 1 2 => 1 -298
;! 0 MIN => 0 0x7ffffed4
;! table (II)II istore 511 | istore 255 | wide iinc 511 -300 | iload 255 | iload 511
;! 1 2 => 1 -298
;! 0 MIN => 0 0x7ffffed4
