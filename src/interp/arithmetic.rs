//! The JVM's arithmetic as plain functions, named after their instructions (JVMS 6.5).
//!
//! Rust's `as` saturates and maps NaN to zero exactly as the JVM's conversions do, its `%` on floats truncates as
//! `frem` does, and `wrapping_shl` masks its count.

macro_rules! functions {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[doc = concat!("`", stringify!($name), "`.")]
        #[inline(always)]
        pub fn $name($($parameter: $type),*) -> $result {
            $body
        }
    )*};
}

// A zero divisor throws before it gets here. The four that divide give 0 for one, so that they cannot panic.
functions! {
    iadd(x: i32, y: i32) -> i32 = x.wrapping_add(y);
    isub(x: i32, y: i32) -> i32 = x.wrapping_sub(y);
    imul(x: i32, y: i32) -> i32 = x.wrapping_mul(y);
    idiv(x: i32, y: i32) -> i32 = if y == 0 { 0 } else { x.wrapping_div(y) };
    irem(x: i32, y: i32) -> i32 = if y == 0 { 0 } else { x.wrapping_rem(y) };
    iand(x: i32, y: i32) -> i32 = x & y;
    ior(x: i32, y: i32) -> i32 = x | y;
    ixor(x: i32, y: i32) -> i32 = x ^ y;
    ishl(x: i32, y: i32) -> i32 = x.wrapping_shl(y as u32);
    ishr(x: i32, y: i32) -> i32 = x.wrapping_shr(y as u32);
    iushr(x: i32, y: i32) -> i32 = (x as u32).wrapping_shr(y as u32) as i32;
    ineg(x: i32) -> i32 = x.wrapping_neg();

    ladd(x: i64, y: i64) -> i64 = x.wrapping_add(y);
    lsub(x: i64, y: i64) -> i64 = x.wrapping_sub(y);
    lmul(x: i64, y: i64) -> i64 = x.wrapping_mul(y);
    ldiv(x: i64, y: i64) -> i64 = if y == 0 { 0 } else { x.wrapping_div(y) };
    lrem(x: i64, y: i64) -> i64 = if y == 0 { 0 } else { x.wrapping_rem(y) };
    land(x: i64, y: i64) -> i64 = x & y;
    lor(x: i64, y: i64) -> i64 = x | y;
    lxor(x: i64, y: i64) -> i64 = x ^ y;
    lshl(x: i64, y: i32) -> i64 = x.wrapping_shl(y as u32);
    lshr(x: i64, y: i32) -> i64 = x.wrapping_shr(y as u32);
    lushr(x: i64, y: i32) -> i64 = (x as u64).wrapping_shr(y as u32) as i64;
    lneg(x: i64) -> i64 = x.wrapping_neg();
    lcmp(x: i64, y: i64) -> i32 = x.cmp(&y) as i32;

    fadd(x: f32, y: f32) -> f32 = x + y;
    fsub(x: f32, y: f32) -> f32 = x - y;
    fmul(x: f32, y: f32) -> f32 = x * y;
    fdiv(x: f32, y: f32) -> f32 = x / y;
    frem(x: f32, y: f32) -> f32 = drem(x.into(), y.into()) as f32;
    fneg(x: f32) -> f32 = -x;
    fcmpl(x: f32, y: f32) -> i32 = dcmpl(x.into(), y.into());
    fcmpg(x: f32, y: f32) -> i32 = dcmpg(x.into(), y.into());

    dadd(x: f64, y: f64) -> f64 = x + y;
    dsub(x: f64, y: f64) -> f64 = x - y;
    dmul(x: f64, y: f64) -> f64 = x * y;
    ddiv(x: f64, y: f64) -> f64 = x / y;
    drem(x: f64, y: f64) -> f64 = remainder(x, y);
    dneg(x: f64) -> f64 = -x;
    dcmpl(x: f64, y: f64) -> i32 = i32::from(x > y) + i32::from(x >= y) - 1;
    dcmpg(x: f64, y: f64) -> i32 = -dcmpl(y, x);

    i2l(x: i32) -> i64 = x.into();
    i2f(x: i32) -> f32 = x as f32;
    i2d(x: i32) -> f64 = x.into();
    i2b(x: i32) -> i32 = (x as i8).into();
    i2c(x: i32) -> i32 = (x as u16).into();
    i2s(x: i32) -> i32 = (x as i16).into();
    l2i(x: i64) -> i32 = x as i32;
    l2f(x: i64) -> f32 = x as f32;
    l2d(x: i64) -> f64 = x as f64;
    f2i(x: f32) -> i32 = x as i32;
    f2l(x: f32) -> i64 = x as i64;
    f2d(x: f32) -> f64 = x.into();
    d2i(x: f64) -> i32 = x as i32;
    d2l(x: f64) -> i64 = x as i64;
    d2f(x: f64) -> f32 = x as f32;
}

/// `x % y`, whose own algorithm takes several times as long where the quotient is small enough to be exact.
#[inline(never)]
fn remainder(x: f64, y: f64) -> f64 {
    let (dividend, divisor) = (x.abs(), y.abs());
    let quotient = dividend / divisor;
    if quotient < (1_u64 << 52) as f64 && divisor.is_finite() {
        // Rounding can make the quotient one too large. Either way the rest fits a double, so nothing here rounds.
        let rest = (-(quotient as i64) as f64).mul_add(divisor, dividend);
        (if rest < 0.0 { rest + divisor } else { rest }).copysign(x)
    } else {
        x % y
    }
}
