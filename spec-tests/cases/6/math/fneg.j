; fneg on special and boundary values.

;! case fneg.value
;! table (F)F fneg
;! MIN => -MIN
;! -MIN => MIN
;! 0x1p-126 => -0x1p-126
;! -0x1p-126 => 0x1p-126
;! 0.1 => -0.1
;! -0.1 => 0.1
;! 0.5 => -0.5
;! -0.5 => 0.5
;! 1.0 => -1.0
;! -1.0 => 1.0
;! 3.0 => -3.0
;! -3.0 => 3.0
;! 16777215.0 => -16777215.0
;! -16777215.0 => 16777215.0
;! MAX => -MAX
;! -MAX => MAX
;! Infinity => -Infinity
;! -Infinity => Infinity

;! case fneg.zero
;! table (F)F fneg
;! 0.0 => -0.0
;! -0.0 => 0.0

;! case fneg.nan
;! table (F)F fneg
;! NaN => NaN
