//! The interpreter's arithmetic against a model in 128-bit integers, which uses no floating-point instruction.

use std::cmp::Ordering;

use demitasse::interp::arithmetic::*;
use proptest::prelude::*;

use crate::bits::{narrow, wide};
use crate::support::proptest_config;

/// The low `bits` bits of `value`, as a two's-complement number.
fn wrap(value: i128, bits: u32) -> i128 {
    (value + (1 << (bits - 1))).rem_euclid(1 << bits) - (1 << (bits - 1))
}

/// The results of add, sub, mul, and, or, xor, neg, shl, shr and ushr.
fn integer_model(x: i128, y: i128, count: i32, bits: u32) -> [i128; 10] {
    let power = 1 << count.rem_euclid(bits as i32);
    [x + y, x - y, x * y, x & y, x | y, x ^ y, -x, x * power, x.div_euclid(power), x.rem_euclid(1 << bits) / power]
        .map(|exact| wrap(exact, bits))
}

/// A floating-point value. A finite one is `magnitude` times 2 to the `exponent`.
#[derive(Clone, Copy, Debug)]
enum Real {
    NaN,
    Infinite { negative: bool },
    Finite { negative: bool, magnitude: u128, exponent: i32 },
}
use Real::*;

/// An IEEE 754 format, by the widths of its fields.
#[derive(Clone, Copy)]
struct Format {
    exponent: u32,
    fraction: u32,
}

const FLOAT: Format = Format { exponent: 8, fraction: 23 };
const DOUBLE: Format = Format { exponent: 11, fraction: 52 };

impl Format {
    fn least_exponent(self) -> i32 {
        2 - (1 << (self.exponent - 1)) - self.fraction as i32
    }

    fn infinity(self) -> u64 {
        ((1 << self.exponent) - 1) << self.fraction
    }

    fn decode(self, bits: u64) -> Real {
        let width = self.exponent + self.fraction;
        let (negative, unsigned) = (bits >> width != 0, bits % (1 << width));
        let steps = (unsigned >> self.fraction).saturating_sub(1);
        let (magnitude, exponent) =
            ((unsigned - (steps << self.fraction)).into(), self.least_exponent() + steps as i32);
        match unsigned.cmp(&self.infinity()) {
            Ordering::Greater => NaN,
            Ordering::Equal => Infinite { negative },
            Ordering::Less => Finite { negative, magnitude, exponent },
        }
    }

    /// The bits of the nearest value, the even one in a tie. `None` stands for every NaN.
    fn round(self, real: Real) -> Option<u64> {
        let (negative, unsigned) = match real {
            NaN => return None,
            Infinite { negative } => (negative, self.infinity()),
            Finite { negative, magnitude: 0, .. } => (negative, 0),
            Finite { negative, magnitude, exponent } => {
                let unit = (exponent + magnitude.ilog2() as i32 - self.fraction as i32).max(self.least_exponent());
                let units = match unit - exponent {
                    dropped @ ..=0 => magnitude << -dropped,
                    dropped @ 1..127 => (magnitude + (1 << (dropped - 1)) - 1 + (magnitude >> dropped & 1)) >> dropped,
                    _ => 0,
                };
                let unsigned = (((unit - self.least_exponent()) as u128) << self.fraction) + units;
                (negative, unsigned.min(self.infinity().into()) as u64)
            }
        };
        Some(u64::from(negative) << (self.exponent + self.fraction) | unsigned)
    }
}

impl Real {
    fn of(integer: i128) -> Self {
        Finite { negative: integer < 0, magnitude: integer.unsigned_abs(), exponent: 0 }
    }

    fn is_negative(self) -> bool {
        matches!(self, Infinite { negative: true } | Finite { negative: true, .. })
    }

    fn negated(self) -> Self {
        match self {
            NaN => NaN,
            Infinite { negative } => Infinite { negative: !negative },
            Finite { negative, magnitude, exponent } => Finite { negative: !negative, magnitude, exponent },
        }
    }

    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Finite { magnitude: x, exponent: e, .. }, Finite { magnitude: y, exponent: f, .. }) => {
                // Of a far smaller operand, it only matters that it is not zero.
                let exponent = e.min(f).max(e.max(f) - 64);
                let scaled = |real: Self, magnitude: u128, own: i32| {
                    let size = if own >= exponent { magnitude << (own - exponent) } else { magnitude.min(1) } as i128;
                    if real.is_negative() { -size } else { size }
                };
                let sum = scaled(self, x, e) + scaled(other, y, f);
                let negative = sum < 0 || self.is_negative() && other.is_negative();
                Finite { negative, magnitude: sum.unsigned_abs(), exponent }
            }
            (Infinite { negative: x }, Infinite { negative: y }) if x == y => self,
            (infinite @ Infinite { .. }, Finite { .. }) | (Finite { .. }, infinite @ Infinite { .. }) => infinite,
            _ => NaN,
        }
    }

    fn times(self, other: Self) -> Self {
        let negative = self.is_negative() != other.is_negative();
        match (self, other) {
            (Finite { magnitude: x, exponent: e, .. }, Finite { magnitude: y, exponent: f, .. }) => {
                Finite { negative, magnitude: x * y, exponent: e + f }
            }
            (NaN | Finite { magnitude: 0, .. }, _) | (_, NaN | Finite { magnitude: 0, .. }) => NaN,
            _ => Infinite { negative },
        }
    }

    fn over(self, other: Self) -> Self {
        let negative = self.is_negative() != other.is_negative();
        match (self, other) {
            (NaN, _) | (_, NaN) | (Infinite { .. }, Infinite { .. }) => NaN,
            (Finite { magnitude: 0, .. }, Finite { magnitude: 0, .. }) => NaN,
            (Infinite { .. }, _) | (_, Finite { magnitude: 0, .. }) => Infinite { negative },
            (Finite { magnitude: 0, .. }, _) | (_, Infinite { .. }) => Finite { negative, magnitude: 0, exponent: 0 },
            (Finite { magnitude: x, exponent: e, .. }, Finite { magnitude: y, exponent: f, .. }) => {
                let shift = 120 - x.ilog2() as i32;
                let magnitude = ((x << shift) / y) | u128::from(!(x << shift).is_multiple_of(y));
                Finite { negative, magnitude, exponent: e - f - shift }
            }
        }
    }

    fn remainder(self, other: Self) -> Self {
        match (self, other) {
            (NaN | Infinite { .. }, _) | (_, NaN | Finite { magnitude: 0, .. }) => NaN,
            // With the greater exponent, a divisor is the greater number.
            (Finite { negative, magnitude: x, exponent: e }, Finite { magnitude: y, exponent: f, .. }) if e >= f => {
                Finite { negative, magnitude: (f..e).fold(x % y, |rest, _| 2 * rest % y), exponent: f }
            }
            _ => self,
        }
    }

    /// -1, 0 or 1, unless either is NaN.
    fn compare(self, other: Self) -> Option<i32> {
        match (self, other, self.plus(other.negated())) {
            (NaN, ..) | (_, NaN, _) => None,
            (.., NaN | Finite { magnitude: 0, .. }) => Some(0),
            (.., difference) => Some(if difference.is_negative() { -1 } else { 1 }),
        }
    }

    /// Rounded towards zero, then to the nearest integer that has `bits` bits.
    fn truncate(self, bits: u32) -> i128 {
        let size = match self {
            NaN => 0,
            Infinite { .. } => 1 << bits,
            Finite { magnitude, exponent: exponent @ 0.., .. } => magnitude << exponent.min(64),
            Finite { magnitude, exponent, .. } => magnitude >> (-exponent).min(64),
        } as i128;
        if self.is_negative() { -size } else { size }.clamp(-1 << (bits - 1), (1 << (bits - 1)) - 1)
    }

    /// The results of add, sub, mul, div, rem and neg.
    fn model(self, other: Self) -> [Self; 6] {
        let difference = self.plus(other.negated());
        [self.plus(other), difference, self.times(other), self.over(other), self.remainder(other), self.negated()]
    }
}

fn float_bits(value: f32) -> Option<u64> {
    (!value.is_nan()).then_some(value.to_bits().into())
}

fn double_bits(value: f64) -> Option<u64> {
    (!value.is_nan()).then_some(value.to_bits())
}

#[test]
fn the_least_integer_over_minus_one_wraps() {
    assert_eq!((idiv(i32::MIN, -1), irem(i32::MIN, -1)), (i32::MIN, 0));
    assert_eq!((ldiv(i64::MIN, -1), lrem(i64::MIN, -1)), (i64::MIN, 0));
}

proptest! {
    #![proptest_config(proptest_config(10_000))]

    #[test]
    fn ints(x in narrow(), y in narrow()) {
        let (x, y) = (x as i32, y as i32);
        let (a, b) = (i128::from(x), i128::from(y));
        let operations = [iadd, isub, imul, iand, ior, ixor, |x, _| ineg(x), ishl, ishr, iushr];
        let results = operations.map(|f| i128::from(f(x, y)));
        prop_assert_eq!(results, integer_model(a, b, y, 32));
        if y != 0 {
            prop_assert_eq!([idiv(x, y), irem(x, y)].map(i128::from), [wrap(a / b, 32), a % b]);
        }
        let narrowed = [i2b(x).into(), i2s(x).into(), i2c(x).into(), i2l(x)].map(i128::from);
        prop_assert_eq!(narrowed, [wrap(a, 8), wrap(a, 16), a.rem_euclid(1 << 16), a]);
        prop_assert_eq!([float_bits(i2f(x)), double_bits(i2d(x))], [FLOAT, DOUBLE].map(|to| to.round(Real::of(a))));
    }

    #[test]
    fn longs(x in wide(), y in wide(), count in narrow()) {
        let (x, y, count) = (x as i64, y as i64, count as i32);
        let (a, b) = (i128::from(x), i128::from(y));
        let binary = [ladd, lsub, lmul, land, lor, lxor, |x, _| lneg(x)].map(|f| f(x, y));
        let results = binary.into_iter().chain([lshl, lshr, lushr].map(|f| f(x, count)));
        prop_assert_eq!(results.map(i128::from).collect::<Vec<_>>(), integer_model(a, b, count, 64));
        if y != 0 {
            prop_assert_eq!([ldiv(x, y), lrem(x, y)].map(i128::from), [wrap(a / b, 64), a % b]);
        }
        prop_assert_eq!([lcmp(x, y), lcmp(x, x), l2i(x)].map(i128::from), [(a - b).signum(), 0, wrap(a, 32)]);
        prop_assert_eq!([float_bits(l2f(x)), double_bits(l2d(x))], [FLOAT, DOUBLE].map(|to| to.round(Real::of(a))));
    }

    #[test]
    fn floats(x in narrow(), y in narrow()) {
        let (a, b, x, y) = (FLOAT.decode(x.into()), FLOAT.decode(y.into()), f32::from_bits(x), f32::from_bits(y));
        let results = [fadd, fsub, fmul, fdiv, frem, |x, _| fneg(x)].map(|f| float_bits(f(x, y)));
        prop_assert_eq!(results, a.model(b).map(|exact| FLOAT.round(exact)));
        prop_assert_eq!([fcmpl(x, y), fcmpg(x, y)], [-1, 1].map(|unordered| a.compare(b).unwrap_or(unordered)));
        prop_assert_eq!([f2i(x).into(), f2l(x)].map(i128::from), [a.truncate(32), a.truncate(64)]);
        prop_assert_eq!(double_bits(f2d(x)), DOUBLE.round(a));
    }

    /// Near a multiple of the divisor, the quotient rounds to the next integer.
    #[test]
    fn remainders_near_zero(y in wide(), bits in 0..56_u32, multiple in 0..u64::MAX, steps in -2..=2_i64) {
        let x = (f64::from_bits(y) * (multiple >> 8 >> bits) as f64).to_bits().wrapping_add_signed(steps);
        let exact = DOUBLE.decode(x).model(DOUBLE.decode(y))[4];
        prop_assert_eq!(double_bits(drem(f64::from_bits(x), f64::from_bits(y))), DOUBLE.round(exact));
    }

    #[test]
    fn doubles(x in wide(), y in wide()) {
        let (a, b, x, y) = (DOUBLE.decode(x), DOUBLE.decode(y), f64::from_bits(x), f64::from_bits(y));
        let results = [dadd, dsub, dmul, ddiv, drem, |x, _| dneg(x)].map(|f| double_bits(f(x, y)));
        prop_assert_eq!(results, a.model(b).map(|exact| DOUBLE.round(exact)));
        prop_assert_eq!([dcmpl(x, y), dcmpg(x, y)], [-1, 1].map(|unordered| a.compare(b).unwrap_or(unordered)));
        prop_assert_eq!([d2i(x).into(), d2l(x)].map(i128::from), [a.truncate(32), a.truncate(64)]);
        prop_assert_eq!(float_bits(d2f(x)), FLOAT.round(a));
    }
}
