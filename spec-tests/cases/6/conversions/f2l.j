; f2l on both sides of each boundary.

;! case f2l.value
;! table (F)J f2l
;! 0.0 => 0
;! -0.0 => 0
;! 65536.0 => 65536
;! -65536.0 => -65536
;! 10000000000.0 => 10000000000
;! -10000000000.0 => -10000000000
;! 1.0 => 1
;! -1.0 => -1
;! 8388608.0 => 0x800000
;! -8388608.0 => 0xffffffffff800000
;! 8388609.0 => 0x800001
;! -8388609.0 => 0xffffffffff7fffff
;! 16777215.0 => 0xffffff
;! -16777215.0 => 0xffffffffff000001
;! 16777216.0 => 0x1000000
;! -16777216.0 => 0xffffffffff000000
;! 16777218.0 => 0x1000002
;! -16777218.0 => 0xfffffffffefffffe
;! 2147483520.0 => 0x7fffff80
;! -2147483520.0 => 0xffffffff80000080
;! 2147483648.0 => 0x80000000
;! -2147483648.0 => 0xffffffff80000000
;! 2147483904.0 => 0x80000100
;! -2147483904.0 => 0xffffffff7fffff00
;! 4294967040.0 => 0xffffff00
;! -4294967040.0 => 0xffffffff00000100
;! 4294967296.0 => 0x100000000
;! -4294967296.0 => 0xffffffff00000000
;! 4294967808.0 => 0x100000200
;! -4294967808.0 => 0xfffffffefffffe00
;! 0x1.fffffep52 => 0x1fffffe0000000
;! -0x1.fffffep52 => 0xffe0000020000000
;! 0x1p53 => 0x20000000000000
;! -0x1p53 => 0xffe0000000000000
;! 0x1.000002p53 => 0x20000040000000
;! -0x1.000002p53 => 0xffdfffffc0000000
;! 0x1.fffffep62 => 0x7fffff8000000000
;! -0x1.fffffep62 => 0x8000008000000000
;! -0x1p63 => MIN

;! case f2l.toward-zero
;! table (F)J f2l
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
;! -8388607.5 => 0xffffffffff800001

;! case f2l.nan
;! table (F)J f2l
;! NaN => 0

;! case f2l.too-large
;! table (F)J f2l
;! 1e20 => MAX
;! MAX => MAX
;! Infinity => MAX
;! 0x1p63 => MAX
;! 0x1.000002p63 => MAX
;! 0x1.fffffep63 => MAX
;! 0x1p64 => MAX
;! 0x1.000002p64 => MAX

;! case f2l.too-small
;! table (F)J f2l
;! -1e20 => MIN
;! -MAX => MIN
;! -Infinity => MIN
;! -0x1.000002p63 => MIN
;! -0x1.fffffep63 => MIN
;! -0x1p64 => MIN
;! -0x1.000002p64 => MIN

;! case f2l.nan/any-bits
;! table ()J ldc Float bits 0x7f800001 | f2l => 0
;! table ()J ldc Float bits 0xffc00000 | f2l => 0
