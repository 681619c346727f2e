; lneg on boundary values.

;! case lneg.value
;! table (J)J lneg
;! 0 => 0
;! 1 => -1
;! -1 => 1
;! 2 => -2
;! -3 => 3
;! 7 => -7
;! 0x7fffffff => 0xffffffff80000001
;! 0x80000000 => 0xffffffff80000000
;! 0xffffffff80000000 => 0x80000000
;! 0xffffffff => 0xffffffff00000001
;! 0x100000000 => 0xffffffff00000000
;! 0xfffffffeffffffff => 0x100000001
;! 0x123456789abcdef0 => 0xedcba98765432110
;! MAX => 0x8000000000000001
;! 0x8000000000000001 => MAX
;! 127 => -127
;! 128 => -128
;! -128 => 128
;! -129 => 129
;! 255 => -255
;! 32767 => -32767
;! 32768 => -32768
;! -32768 => 32768
;! -32769 => 32769
;! 65535 => -65535
;! 0xffffffff7fffffff => 0x80000001

;! case lneg.overflow
;! table (J)J lneg
;! MIN => MIN
