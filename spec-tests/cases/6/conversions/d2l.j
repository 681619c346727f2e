; d2l on both sides of each boundary.

;! case d2l.value
;! table (D)J d2l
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
;! 16777216.0 => 0x1000000
;! -16777216.0 => 0xffffffffff000000
;! 2147483648.0 => 0x80000000
;! -2147483648.0 => 0xffffffff80000000
;! 4294967296.0 => 0x100000000
;! -4294967296.0 => 0xffffffff00000000
;! 0x1.fffffffffffffp52 => 0x1fffffffffffff
;! -0x1.fffffffffffffp52 => 0xffe0000000000001
;! 0x1p53 => 0x20000000000000
;! -0x1p53 => 0xffe0000000000000
;! 0x1.0000000000001p53 => 0x20000000000002
;! -0x1.0000000000001p53 => 0xffdffffffffffffe
;! 0x1.fffffffffffffp62 => 0x7ffffffffffffc00
;! -0x1.fffffffffffffp62 => 0x8000000000000400
;! -0x1p63 => MIN
;! 2147483647.0 => 0x7fffffff
;! -2147483647.0 => 0xffffffff80000001
;! 2147483649.0 => 0x80000001
;! -2147483649.0 => 0xffffffff7fffffff

;! case d2l.toward-zero
;! table (D)J d2l
;! MIN => 0
;! -MIN => 0
;! 0x1p-1022 => 0
;! -0x1p-1022 => 0
;! 0.5 => 0
;! -0.5 => 0
;! 1.5 => 1
;! -1.5 => -1
;! 2.5 => 2
;! -2.5 => -2
;! 3.5 => 3
;! -3.5 => -3
;! 0x1.939999999999ap6 => 100
;! -0x1.939999999999ap6 => -100
;! 0x1.fffffffffffffp-1 => 0
;! -0x1.fffffffffffffp-1 => 0
;! 0x1.0000000000001p0 => 1
;! -0x1.0000000000001p0 => -1
;! 0x1.fffffffffffffp22 => 0x7fffff
;! -0x1.fffffffffffffp22 => 0xffffffffff800001
;! 0x1.0000000000001p23 => 0x800000
;! -0x1.0000000000001p23 => 0xffffffffff800000
;! 0x1.fffffffffffffp23 => 0xffffff
;! -0x1.fffffffffffffp23 => 0xffffffffff000001
;! 0x1.0000000000001p24 => 0x1000000
;! -0x1.0000000000001p24 => 0xffffffffff000000
;! 0x1.fffffffffffffp30 => 0x7fffffff
;! -0x1.fffffffffffffp30 => 0xffffffff80000001
;! 0x1.0000000000001p31 => 0x80000000
;! -0x1.0000000000001p31 => 0xffffffff80000000
;! 0x1.fffffffffffffp31 => 0xffffffff
;! -0x1.fffffffffffffp31 => 0xffffffff00000001
;! 0x1.0000000000001p32 => 0x100000000
;! -0x1.0000000000001p32 => 0xffffffff00000000
;! 2147483646.5 => 0x7ffffffe
;! -2147483646.5 => 0xffffffff80000002
;! 2147483647.5 => 0x7fffffff
;! -2147483647.5 => 0xffffffff80000001
;! 2147483648.5 => 0x80000000
;! -2147483648.5 => 0xffffffff80000000
;! 0x1.fffffffffffffp51 => 0xfffffffffffff
;! -0x1.fffffffffffffp51 => 0xfff0000000000001

;! case d2l.nan
;! table (D)J d2l
;! NaN => 0

;! case d2l.too-large
;! table (D)J d2l
;! 1e20 => MAX
;! MAX => MAX
;! Infinity => MAX
;! 0x1p63 => MAX
;! 0x1.0000000000001p63 => MAX
;! 0x1.fffffffffffffp63 => MAX
;! 0x1p64 => MAX
;! 0x1.0000000000001p64 => MAX

;! case d2l.too-small
;! table (D)J d2l
;! -1e20 => MIN
;! -MAX => MIN
;! -Infinity => MIN
;! -0x1.0000000000001p63 => MIN
;! -0x1.fffffffffffffp63 => MIN
;! -0x1p64 => MIN
;! -0x1.0000000000001p64 => MIN

;! case d2l.nan/any-bits
;! table ()J ldc2_w Double bits 0x7ff0000000000001 | d2l => 0
;! table ()J ldc2_w Double bits 0xfff8000000000000 | d2l => 0
