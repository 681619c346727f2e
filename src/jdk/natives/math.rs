//! The bit patterns of floats, and the small numeric methods that are one machine instruction.

use super::natives;
use crate::runtime::Intrinsic::*;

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
    }
    "java/lang/StringUTF16" {
        intrinsic "getChar" () CharOfBytes;
    }
}
