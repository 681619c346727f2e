; d2i on both sides of each boundary.

;! case d2i.value
;! table (D)I d2i
;! 0.0 => 0
;! -0.0 => 0
;! 65536.0 => 65536
;! -65536.0 => -65536
;! 1.0 => 1
;! -1.0 => -1
;! 8388608.0 => 0x800000
;! -8388608.0 => 0xff800000
;! 16777216.0 => 0x1000000
;! -16777216.0 => 0xff000000
;! -2147483648.0 => MIN
;! 2147483647.0 => MAX
;! -2147483647.0 => 0x80000001

;! case d2i.toward-zero
;! table (D)I d2i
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
;! -0x1.fffffffffffffp22 => 0xff800001
;! 0x1.0000000000001p23 => 0x800000
;! -0x1.0000000000001p23 => 0xff800000
;! 0x1.fffffffffffffp23 => 0xffffff
;! -0x1.fffffffffffffp23 => 0xff000001
;! 0x1.0000000000001p24 => 0x1000000
;! -0x1.0000000000001p24 => 0xff000000
;! 0x1.fffffffffffffp30 => MAX
;! -0x1.fffffffffffffp30 => 0x80000001
;! -0x1.0000000000001p31 => MIN
;! 2147483646.5 => 0x7ffffffe
;! -2147483646.5 => 0x80000002
;! 2147483647.5 => MAX
;! -2147483647.5 => 0x80000001
;! -2147483648.5 => MIN

;! case d2i.nan
;! table (D)I d2i
;! NaN => 0

;! case d2i.too-large
;! table (D)I d2i
;! 1e20 => MAX
;! 10000000000.0 => MAX
;! MAX => MAX
;! Infinity => MAX
;! 2147483648.0 => MAX
;! 0x1.0000000000001p31 => MAX
;! 0x1.fffffffffffffp31 => MAX
;! 4294967296.0 => MAX
;! 0x1.0000000000001p32 => MAX
;! 0x1.fffffffffffffp52 => MAX
;! 0x1p53 => MAX
;! 0x1.0000000000001p53 => MAX
;! 0x1.fffffffffffffp62 => MAX
;! 0x1p63 => MAX
;! 0x1.0000000000001p63 => MAX
;! 0x1.fffffffffffffp63 => MAX
;! 0x1p64 => MAX
;! 0x1.0000000000001p64 => MAX
;! 2147483648.5 => MAX
;! 2147483649.0 => MAX
;! 0x1.fffffffffffffp51 => MAX

;! case d2i.too-small
;! table (D)I d2i
;! -1e20 => MIN
;! -10000000000.0 => MIN
;! -MAX => MIN
;! -Infinity => MIN
;! -0x1.fffffffffffffp31 => MIN
;! -4294967296.0 => MIN
;! -0x1.0000000000001p32 => MIN
;! -0x1.fffffffffffffp52 => MIN
;! -0x1p53 => MIN
;! -0x1.0000000000001p53 => MIN
;! -0x1.fffffffffffffp62 => MIN
;! -0x1p63 => MIN
;! -0x1.0000000000001p63 => MIN
;! -0x1.fffffffffffffp63 => MIN
;! -0x1p64 => MIN
;! -0x1.0000000000001p64 => MIN
;! -2147483649.0 => MIN
;! -0x1.fffffffffffffp51 => MIN

;! case d2i.nan/any-bits
;! table ()I ldc2_w Double bits 0x7ff0000000000001 | d2i => 0
;! table ()I ldc2_w Double bits 0xfff8000000000000 | d2i => 0
