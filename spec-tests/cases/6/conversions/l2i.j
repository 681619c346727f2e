; l2i on both sides of each boundary.

;! case l2i.value
;! table (J)I l2i
;! 0 => 0
;! 1 => 1
;! -1 => -1
;! 2 => 2
;! -2 => -2
;! 65535 => 65535
;! -65535 => -65535
;! 65536 => 65536
;! -65536 => -65536
;! 65537 => 65537
;! -65537 => -65537
;! 0x7fffffff => MAX
;! 0xffffffff80000001 => 0x80000001
;! 0xffffffff80000000 => MIN

;! case l2i.truncate
;! table (J)I l2i
;! 0x80000000 => MIN
;! 0x80000001 => 0x80000001
;! 0xffffffff7fffffff => MAX
;! 0xffffffff => -1
;! 0xffffffff00000001 => 1
;! 0x100000000 => 0
;! 0xffffffff00000000 => 0
;! 0x100000001 => 1
;! 0xfffffffeffffffff => -1
;! 0x180000000 => MIN
;! 0x1fffffffffffff => -1
;! 0xffe0000000000001 => 1
;! 0x20000000000000 => 0
;! 0xffe0000000000000 => 0
;! 0x20000000000001 => 1
;! 0xffdfffffffffffff => -1
;! 0x123456789abcdef0 => 0x9abcdef0
;! 0xedcba98765432110 => 0x65432110
;! 0x7fffffff00000000 => 0
;! MAX => -1
;! 0x8000000000000001 => 1
;! MIN => 0
