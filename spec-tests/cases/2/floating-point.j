; Chains of floating-point instructions, which a JVM may not fuse, reorder or simplify.

;! case fp.rounded-each-step/float
;! table (FFF)F fmul | fadd
;! -1.0 0x1.000002p0 0x1.fffffcp-1 => 0.0
;! -1.0 0.1 10.0 => 0.0
;! -0x1.000004p0 0x1.000002p0 0x1.000002p0 => 0.0
;! table (FFF)F fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fadd | fload 4 | fadd
;! 1.0 0x1p-24 0x1p-24 => 1.0
;! 0x1p-24 0x1p-24 1.0 => 0x1.000002p0
;! 16777216.0 1.0 -16777216.0 => 0.0

;! case fp.no-extended-range/float
;! table (FFF)F fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fmul | fload 4 | fdiv
;! MAX 2.0 2.0 => Infinity
;! MIN 0.5 0.5 => 0.0
;! 0x1.8p-148 0.5 0.5 => 0x1p-147
;! table (FFF)F fstore 4 | fstore_2 | fstore_0 | fload_0 | fload_2 | fadd | fload 4 | fsub
;! MAX MAX MAX => Infinity

;! case fp.no-extended-range/float-strict
;! call T.run(FFF)F
;! MAX 2.0 2.0 => Infinity
;! MIN 0.5 0.5 => 0.0
;! 0x1.8p-148 0.5 0.5 => 0x1p-147
.class T
.method static strict run(FFF)F
    fload_0
    fload_1
    fmul
    fload 2
    fdiv
    freturn
.end method

;! case fp.no-algebra/float
;! table (F)F fconst_0 | fadd
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => -1.5
;! Infinity => Infinity
;! NaN => NaN
;! table (F)F fconst_0 | fmul
;! 0.0 => 0.0
;! -0.0 => -0.0
;! -1.5 => -0.0
;! Infinity => NaN
;! NaN => NaN
;! table (F)F dup | fsub
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => 0.0
;! Infinity => NaN
;! NaN => NaN
;! table (F)F dup | fdiv
;! 0.0 => NaN
;! -0.0 => NaN
;! -1.5 => 1.0
;! Infinity => NaN
;! NaN => NaN
;! table (F)F fstore_0 | fconst_0 | fload_0 | fsub
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => 1.5
;! Infinity => -Infinity
;! NaN => NaN
;! table (FF)F fsub | fneg
;! 1.0 1.0 => -0.0
;! 1.0 2.0 => 1.0
;! table (F)F ldc 10.0 | fdiv
;! 3.0 => 0.3
;! 7.0 => 0.7
;! 9.0 => 0.9
;! 13.0 => 1.3

;! case fp.rounded-each-step/double
;! table (DDD)D dmul | dadd
;! -1.0 0x1.0000000000001p0 0x1.ffffffffffffep-1 => 0.0
;! -1.0 0.1 10.0 => 0.0
;! -0x1.0000000000002p0 0x1.0000000000001p0 0x1.0000000000001p0 => 0.0
;! table (DDD)D dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dadd | dload 4 | dadd
;! 1.0 0x1p-53 0x1p-53 => 1.0
;! 0x1p-53 0x1p-53 1.0 => 0x1.0000000000001p0
;! 0x1p53 1.0 -0x1p53 => 0.0

;! case fp.no-extended-range/double
;! table (DDD)D dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dmul | dload 4 | ddiv
;! MAX 2.0 2.0 => Infinity
;! MIN 0.5 0.5 => 0.0
;! 0x0.0000000000003p-1022 0.5 0.5 => 0x0.0000000000004p-1022
;! table (DDD)D dstore 4 | dstore_2 | dstore_0 | dload_0 | dload_2 | dadd | dload 4 | dsub
;! MAX MAX MAX => Infinity

;! case fp.no-extended-range/double-strict
;! call T.run(DDD)D
;! MAX 2.0 2.0 => Infinity
;! MIN 0.5 0.5 => 0.0
;! 0x0.0000000000003p-1022 0.5 0.5 => 0x0.0000000000004p-1022
.class T
.method static strict run(DDD)D
    dload_0
    dload_2
    dmul
    dload 4
    ddiv
    dreturn
.end method

;! case fp.no-algebra/double
;! table (D)D dconst_0 | dadd
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => -1.5
;! Infinity => Infinity
;! NaN => NaN
;! table (D)D dconst_0 | dmul
;! 0.0 => 0.0
;! -0.0 => -0.0
;! -1.5 => -0.0
;! Infinity => NaN
;! NaN => NaN
;! table (D)D dup2 | dsub
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => 0.0
;! Infinity => NaN
;! NaN => NaN
;! table (D)D dup2 | ddiv
;! 0.0 => NaN
;! -0.0 => NaN
;! -1.5 => 1.0
;! Infinity => NaN
;! NaN => NaN
;! table (D)D dstore_0 | dconst_0 | dload_0 | dsub
;! 0.0 => 0.0
;! -0.0 => 0.0
;! -1.5 => 1.5
;! Infinity => -Infinity
;! NaN => NaN
;! table (DD)D dsub | dneg
;! 1.0 1.0 => -0.0
;! 1.0 2.0 => 1.0
;! table (D)D ldc2_w 10.0 | ddiv
;! 3.0 => 0.3
;! 7.0 => 0.7
;! 9.0 => 0.9
;! 13.0 => 1.3

;! case fp.rounded-each-step/conversions
;! table (D)D d2f | f2d
;! 0.1 => 0x1.99999ap-4
;! 1e39 => Infinity
;! 1e-46 => 0.0
;! table (I)I i2f | f2i
;! 0x1000001 => 0x1000000
;! 0x7fffffbf => 0x7fffff80
;! 0x80000001 => MIN
;! table (J)J l2d | d2l
;! 0x20000000000001 => 0x20000000000000
;! 0x8000000000000001 => MIN
;! table (J)F l2d | d2f
;! 0x1000001000000001 => 0x1p60
;! table (FF)D fmul | f2d
;! 0.1 3.0 => 0x1.333334p-2
;! MAX 2.0 => Infinity

;! case fp.any-nan
;! table ()FII ldc Float bits 0x7f800001 | fstore_0 | fload_0 | fconst_1 | fadd | fload_0 | fload_0 | fcmpl | fload_0
;! | fconst_0 | fcmpg => NaN -1 1
;! table ()FII ldc Float bits 0xffc00000 | fstore_0 | fload_0 | fconst_1 | fadd | fload_0 | fload_0 | fcmpl | fload_0
;! | fconst_0 | fcmpg => NaN -1 1
;! table ()FII ldc Float bits 0xffffffff | fstore_0 | fload_0 | fconst_1 | fadd | fload_0 | fload_0 | fcmpl | fload_0
;! | fconst_0 | fcmpg => NaN -1 1
;! table ()DII ldc2_w Double bits 0x7ff0000000000001 | dstore_0 | dload_0 | dconst_1 | dadd | dload_0 | dload_0 | dcmpl
;! | dload_0 | dconst_0 | dcmpg => NaN -1 1
;! table ()DII ldc2_w Double bits 0xfff8000000000000 | dstore_0 | dload_0 | dconst_1 | dadd | dload_0 | dload_0 | dcmpl
;! | dload_0 | dconst_0 | dcmpg => NaN -1 1
;! table ()DII ldc2_w Double bits 0xffffffffffffffff | dstore_0 | dload_0 | dconst_1 | dadd | dload_0 | dload_0 | dcmpl
;! | dload_0 | dconst_0 | dcmpg => NaN -1 1
