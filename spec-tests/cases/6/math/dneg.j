; dneg on special and boundary values.

;! case dneg.value
;! table (D)D dneg
;! MIN => -MIN
;! -MIN => MIN
;! 0x1p-1022 => -0x1p-1022
;! -0x1p-1022 => 0x1p-1022
;! 0.1 => -0.1
;! -0.1 => 0.1
;! 0.5 => -0.5
;! -0.5 => 0.5
;! 1.0 => -1.0
;! -1.0 => 1.0
;! 3.0 => -3.0
;! -3.0 => 3.0
;! 0x1.fffffffffffffp52 => -0x1.fffffffffffffp52
;! -0x1.fffffffffffffp52 => 0x1.fffffffffffffp52
;! MAX => -MAX
;! -MAX => MAX
;! Infinity => -Infinity
;! -Infinity => Infinity

;! case dneg.zero
;! table (D)D dneg
;! 0.0 => -0.0
;! -0.0 => 0.0

;! case dneg.nan
;! table (D)D dneg
;! NaN => NaN
