//! The bit patterns of floats, and the small numeric methods that are one machine instruction.

use std::sync::OnceLock;

use super::natives;
use crate::runtime::Intrinsic::*;

/// The C library's function, which is far quicker than the class library's own and as exact as `Math` requires. It is
/// loaded only if a program needs it. Where C and Java differ, for infinities and NaN, the class library decides.
macro_rules! from_libm {
    ($name:literal($($argument:ident),*)) => {{
        type Function = extern "C" fn($(from_libm!(@type $argument)),*) -> f64;
        static FUNCTION: OnceLock<Option<Function>> = OnceLock::new();
        // SAFETY: that is the function's type in `math.h`, and the library stays loaded.
        let function = FUNCTION.get_or_init(|| unsafe { libm()?.get::<Function>($name) }.ok().map(|symbol| *symbol));
        function.filter(|_| $($argument.is_finite())&&*).map(|function| function($($argument),*))
            .filter(|result| !result.is_nan())
    }};
    (@type $_argument:ident) => { f64 };
}

fn libm() -> Option<&'static libloading::Library> {
    static LIBRARY: OnceLock<Option<libloading::Library>> = OnceLock::new();
    // SAFETY: it is part of the C library.
    LIBRARY.get_or_init(|| unsafe { libloading::Library::new("libm.so.6") }.ok()).as_ref()
}

/// Past this, the C library's reduction of an angle near a multiple of pi/2 is less exact than `Math` requires.
fn moderate(angle: f64) -> Option<f64> {
    (angle.abs() < 1e8).then_some(angle)
}

natives! {
    "java/lang/Float" {
        value "floatToRawIntBits" | "intBitsToFloat" (_, bits: i32) bits;
        intrinsic "floatToRawIntBits" | "intBitsToFloat" () SameBits;
    }
    "java/lang/Double" {
        value "doubleToRawLongBits" | "longBitsToDouble" (_, bits: i64) bits;
        intrinsic "doubleToRawLongBits" () DoubleToBits;
        intrinsic "longBitsToDouble" () BitsToDouble;
    }
    "java/lang/StrictMath" {
        value "sqrt" (_, x: f64) x.sqrt();
        intrinsic "sqrt" () Sqrt;
    }
    "java/lang/Math" {
        intrinsic "sqrt" () Sqrt;
        leaf "sin" (_, x: f64) moderate(x).and_then(|x| from_libm!(c"sin"(x)));
        leaf "cos" (_, x: f64) moderate(x).and_then(|x| from_libm!(c"cos"(x)));
        leaf "tan" (_, x: f64) moderate(x).and_then(|x| from_libm!(c"tan"(x)));
        leaf "exp" (_, x: f64) from_libm!(c"exp"(x));
        leaf "log" (_, x: f64) from_libm!(c"log"(x));
        // Programs count on a power of one half being the square root, as it is in the class library.
        leaf "pow" (_, x: f64, y: f64) if y == 0.5 && x > 0.0 { Some(x.sqrt()) } else { from_libm!(c"pow"(x, y)) };
        leaf "floor" (_, x: f64) from_libm!(c"floor"(x));
        leaf "ceil" (_, x: f64) from_libm!(c"ceil"(x));
        leaf "fma(DDD)" (_, x: f64, y: f64, z: f64) from_libm!(c"fma"(x, y, z));
        value "multiplyHigh" (_, x: i64, y: i64) ((i128::from(x) * i128::from(y)) >> 64) as i64;
        intrinsic "abs(I)" () IntAbs;
        intrinsic "abs(D)" () DoubleAbs;
        intrinsic "min(II)" () IntMin;
        intrinsic "max(II)" () IntMax;
        intrinsic "min(JJ)" () LongMin;
        intrinsic "max(JJ)" () LongMax;
    }
    "java/lang/Integer" {
        intrinsic "numberOfLeadingZeros" () IntLeadingZeros;
        intrinsic "numberOfTrailingZeros" () IntTrailingZeros;
        intrinsic "bitCount" () IntBitCount;
        intrinsic "rotateLeft" () IntRotateLeft;
    }
    "java/lang/Long" {
        intrinsic "numberOfLeadingZeros" () LongLeadingZeros;
        intrinsic "numberOfTrailingZeros" () LongTrailingZeros;
        intrinsic "bitCount" () LongBitCount;
        intrinsic "rotateLeft" () LongRotateLeft;
        leaf "divideUnsigned" (_, x: i64, y: i64) (x as u64).checked_div(y as u64).map(|quotient| quotient as i64);
        leaf "remainderUnsigned" (_, x: i64, y: i64) (x as u64).checked_rem(y as u64).map(|remainder| remainder as i64);
    }

}
