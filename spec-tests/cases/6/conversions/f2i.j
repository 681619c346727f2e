; f2i on both sides of each boundary.

;! case f2i.value
;! table (F)I f2i
;! 0.0 => 0
;! -0.0 => 0
;! 65536.0 => 65536
;! -65536.0 => -65536
;! 1.0 => 1
;! -1.0 => -1
;! 8388608.0 => 0x800000
;! -8388608.0 => 0xff800000
;! 8388609.0 => 0x800001
;! -8388609.0 => 0xff7fffff
;! 16777215.0 => 0xffffff
;! -16777215.0 => 0xff000001
;! 16777216.0 => 0x1000000
;! -16777216.0 => 0xff000000
;! 16777218.0 => 0x1000002
;! -16777218.0 => 0xfefffffe
;! 2147483520.0 => 0x7fffff80
;! -2147483520.0 => 0x80000080
;! -2147483648.0 => MIN

;! case f2i.toward-zero
;! table (F)I f2i
;! MIN => 0
;! -MIN => 0
;! 0x1p-126 => 0
;! -0x1p-126 => 0
;! 0.5 => 0
;! -0.5 => 0
;! 1.5 => 1
;! -1.5 => -1
;! 2.5 => 2
;! -2.5 => -2
;! 3.5 => 3
;! -3.5 => -3
;! 0x1.93999ap6 => 100
;! -0x1.93999ap6 => -100
;! 0x1.fffffep-1 => 0
;! -0x1.fffffep-1 => 0
;! 0x1.000002p0 => 1
;! -0x1.000002p0 => -1
;! 8388607.5 => 0x7fffff
;! -8388607.5 => 0xff800001

;! case f2i.nan
;! table (F)I f2i
;! NaN => 0

;! case f2i.too-large
;! table (F)I f2i
;! 1e20 => MAX
;! 10000000000.0 => MAX
;! MAX => MAX
;! Infinity => MAX
;! 2147483648.0 => MAX
;! 2147483904.0 => MAX
;! 4294967040.0 => MAX
;! 4294967296.0 => MAX
;! 4294967808.0 => MAX
;! 0x1.fffffep52 => MAX
;! 0x1p53 => MAX
;! 0x1.000002p53 => MAX
;! 0x1.fffffep62 => MAX
;! 0x1p63 => MAX
;! 0x1.000002p63 => MAX
;! 0x1.fffffep63 => MAX
;! 0x1p64 => MAX
;! 0x1.000002p64 => MAX

;! case f2i.too-small
;! table (F)I f2i
;! -1e20 => MIN
;! -10000000000.0 => MIN
;! -MAX => MIN
;! -Infinity => MIN
;! -2147483904.0 => MIN
;! -4294967040.0 => MIN
;! -4294967296.0 => MIN
;! -4294967808.0 => MIN
;! -0x1.fffffep52 => MIN
;! -0x1p53 => MIN
;! -0x1.000002p53 => MIN
;! -0x1.fffffep62 => MIN
;! -0x1p63 => MIN
;! -0x1.000002p63 => MIN
;! -0x1.fffffep63 => MIN
;! -0x1p64 => MIN
;! -0x1.000002p64 => MIN

;! case f2i.nan/any-bits
;! table ()I ldc Float bits 0x7f800001 | f2i => 0
;! table ()I ldc Float bits 0xffc00000 | f2i => 0
