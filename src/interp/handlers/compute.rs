//! Moves, arithmetic and conversions. The result is in `a`, and the operands in `b` and `c`.

use super::super::arithmetic;
use super::super::registers::*;
use super::throw;
use crate::frame::{Reference, Value};
use crate::heap::ELEMENTS;

pub trait UnaryFunction: 'static {
    type X: Held;
    type Result: Held;
    fn apply(x: Self::X) -> Self::Result;
}

pub trait BinaryFunction: 'static {
    type X: Held;
    type Y: Held;
    type Result: Held;
    const DIVIDES: bool;
    fn apply(x: Self::X, y: Self::Y) -> Self::Result;
}

operations! {
    /// Leaves the accumulators alone.
    Move<V: Held, X: Source>(r, Next) {
        r.set(r.ip.field(0), X::read::<V>(r));
        next::<Next>(r, X::words::<V>())
    }

    Unary<F: UnaryFunction, To: Sink, X: Source>(r, Next) {
        next::<Next>(To::write(r, F::apply(X::read(r))), 2)
    }

    Binary<F: BinaryFunction, To: Sink, X: Source, Y: Source>(r, Next) {
        let y = Y::read(r);
        if F::DIVIDES && y == F::Y::default() {
            return r.to(throw::division_by_zero);
        }
        next::<Next>(To::write(r, F::apply(X::read(r), y)), Y::words::<F::Y>())
    }
}

/// Lists the functions once, for `$then` to expand: those of opcodes, then those of intrinsic operations.
macro_rules! functions {
    ($then:ident) => {
        $then! {
            unary Opcode {
                Ineg: i32 => i32 = arithmetic::ineg; Lneg: i64 => i64 = arithmetic::lneg;
                Fneg: f32 => f32 = arithmetic::fneg; Dneg: f64 => f64 = arithmetic::dneg;
                I2l: i32 => i64 = arithmetic::i2l; I2f: i32 => f32 = arithmetic::i2f; I2d: i32 => f64 = arithmetic::i2d;
                I2b: i32 => i32 = arithmetic::i2b; I2c: i32 => i32 = arithmetic::i2c; I2s: i32 => i32 = arithmetic::i2s;
                L2i: i64 => i32 = arithmetic::l2i; L2f: i64 => f32 = arithmetic::l2f; L2d: i64 => f64 = arithmetic::l2d;
                F2i: f32 => i32 = arithmetic::f2i; F2l: f32 => i64 = arithmetic::f2l; F2d: f32 => f64 = arithmetic::f2d;
                D2i: f64 => i32 = arithmetic::d2i; D2l: f64 => i64 = arithmetic::d2l; D2f: f64 => f32 = arithmetic::d2f;
            }
            unary Intrinsic {
                Sqrt: f64 => f64 = f64::sqrt;
                IntAbs: i32 => i32 = i32::wrapping_abs;
                DoubleAbs: f64 => f64 = f64::abs;
                SameBits: i32 => i32 = std::convert::identity;
                DoubleToBits: f64 => i64 = |x: f64| x.to_bits() as i64;
                BitsToDouble: i64 => f64 = |x: i64| f64::from_bits(x as u64);
                IntLeadingZeros: i32 => i32 = |x: i32| x.leading_zeros() as i32;
                IntTrailingZeros: i32 => i32 = |x: i32| x.trailing_zeros() as i32;
                IntBitCount: i32 => i32 = |x: i32| x.count_ones() as i32;
                LongLeadingZeros: i64 => i32 = |x: i64| x.leading_zeros() as i32;
                LongTrailingZeros: i64 => i32 = |x: i64| x.trailing_zeros() as i32;
                LongBitCount: i64 => i32 = |x: i64| x.count_ones() as i32;
                ClassOf: Reference => Reference = |x: Reference| x.shape().mirror.get();
            }
            binary Opcode {
                Iadd: i32, i32 => i32 = arithmetic::iadd; Isub: i32, i32 => i32 = arithmetic::isub;
                Imul: i32, i32 => i32 = arithmetic::imul; Iand: i32, i32 => i32 = arithmetic::iand;
                Ior: i32, i32 => i32 = arithmetic::ior; Ixor: i32, i32 => i32 = arithmetic::ixor;
                Ishl: i32, i32 => i32 = arithmetic::ishl; Ishr: i32, i32 => i32 = arithmetic::ishr;
                Iushr: i32, i32 => i32 = arithmetic::iushr;
                Idiv: i32, i32 => i32 = arithmetic::idiv, divides; Irem: i32, i32 => i32 = arithmetic::irem, divides;
                Ladd: i64, i64 => i64 = arithmetic::ladd; Lsub: i64, i64 => i64 = arithmetic::lsub;
                Lmul: i64, i64 => i64 = arithmetic::lmul; Land: i64, i64 => i64 = arithmetic::land;
                Lor: i64, i64 => i64 = arithmetic::lor; Lxor: i64, i64 => i64 = arithmetic::lxor;
                Lshl: i64, i32 => i64 = arithmetic::lshl; Lshr: i64, i32 => i64 = arithmetic::lshr;
                Lushr: i64, i32 => i64 = arithmetic::lushr; Lcmp: i64, i64 => i32 = arithmetic::lcmp;
                Ldiv: i64, i64 => i64 = arithmetic::ldiv, divides; Lrem: i64, i64 => i64 = arithmetic::lrem, divides;
                Fadd: f32, f32 => f32 = arithmetic::fadd; Fsub: f32, f32 => f32 = arithmetic::fsub;
                Fmul: f32, f32 => f32 = arithmetic::fmul; Fdiv: f32, f32 => f32 = arithmetic::fdiv;
                Frem: f32, f32 => f32 = arithmetic::frem;
                Fcmpl: f32, f32 => i32 = arithmetic::fcmpl; Fcmpg: f32, f32 => i32 = arithmetic::fcmpg;
                Dadd: f64, f64 => f64 = arithmetic::dadd; Dsub: f64, f64 => f64 = arithmetic::dsub;
                Dmul: f64, f64 => f64 = arithmetic::dmul; Ddiv: f64, f64 => f64 = arithmetic::ddiv;
                Drem: f64, f64 => f64 = arithmetic::drem;
                Dcmpl: f64, f64 => i32 = arithmetic::dcmpl; Dcmpg: f64, f64 => i32 = arithmetic::dcmpg;
            }
            binary Intrinsic {
                IntMin: i32, i32 => i32 = i32::min; IntMax: i32, i32 => i32 = i32::max;
                LongMin: i64, i64 => i64 = i64::min; LongMax: i64, i64 => i64 = i64::max;
                IntRotateLeft: i32, i32 => i32 = |x: i32, y: i32| x.rotate_left(y as u32);
                LongRotateLeft: i64, i32 => i64 = |x: i64, y: i32| x.rotate_left(y as u32);
                CharOfBytes: Reference, i32 => i32 = char_of_bytes;
            }
        }
    };
}
pub(in super::super) use functions;

/// Its callers, all in the class library, have checked the index.
#[inline(always)]
fn char_of_bytes(bytes: Reference, index: i32) -> i32 {
    bytes.get::<u16>(ELEMENTS + 2 * index.to_word() as usize).into()
}

macro_rules! declare {
    ($(unary $_unary:ident { $($unary:ident: $ux:ty => $ur:ty = $uf:expr;)* })*
     $(binary $_binary:ident { $($binary:ident: $x:ty, $y:ty => $result:ty = $f:expr $(, $divides:ident)?;)* })*) => {
        $($(
            pub struct $unary;

            impl UnaryFunction for $unary {
                type X = $ux;
                type Result = $ur;

                #[inline(always)]
                fn apply(x: $ux) -> $ur {
                    $uf(x)
                }
            }
        )*)*
        $($(
            pub struct $binary;

            impl BinaryFunction for $binary {
                type X = $x;
                type Y = $y;
                type Result = $result;
                const DIVIDES: bool = !concat!("" $(, stringify!($divides))?).is_empty();

                #[inline(always)]
                fn apply(x: $x, y: $y) -> $result {
                    $f(x, y)
                }
            }
        )*)*
    };
}

functions!(declare);
