//! Numbers as the text writes them.

/// An integer of any size that the format has a use for.
#[derive(Clone, Copy)]
pub struct Integer {
    pub value: i128,
    /// Written in hexadecimal or binary, and so free to fill the sign bit.
    pub is_bits: bool,
    /// Written with an `L`.
    pub is_long: bool,
}

impl Integer {
    /// The value as a signed number of this width, if it fits.
    pub fn signed(self, bits: u32) -> Option<i64> {
        let (lowest, end) = (-(1 << (bits - 1)), 1 << (bits - u32::from(!self.is_bits)));
        (lowest..end).contains(&self.value).then_some((self.value << (128 - bits) >> (128 - bits)) as i64)
    }
}

fn split_sign(word: &[u8]) -> (bool, &[u8]) {
    match word {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

/// Whether a word is meant as a number, well-formed or not.
pub fn is_number(word: &[u8]) -> bool {
    match split_sign(word).1 {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => true,
        [b'N', b'a', b'N', suffix @ ..] | [b'I', b'n', b'f', b'i', b'n', b'i', b't', b'y', suffix @ ..] => {
            matches!(suffix, [] | [b'f' | b'F' | b'd' | b'D'])
        }
        _ => false,
    }
}

/// A number too large for any item saturates, and so fails the caller's range check.
pub fn integer(word: &[u8]) -> Option<Integer> {
    let (is_negative, word) = split_sign(word);
    let (is_long, word) = match word {
        [word @ .., b'L' | b'l'] => (true, word),
        _ => (false, word),
    };
    let (radix, digits) = match word {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        _ => (10, word),
    };
    digits.first()?;
    let magnitude = digits.iter().try_fold(0i128, |value, &digit| {
        Some((value * i128::from(radix) + i128::from(char::from(digit).to_digit(radix)?)).min(1 << 80))
    })?;
    Some(Integer { value: if is_negative { -magnitude } else { magnitude }, is_bits: radix != 10, is_long })
}

/// A floating-point number without its suffix, and the suffix in lower case.
pub fn split_suffix(word: &[u8]) -> (&[u8], Option<u8>) {
    match word {
        [number @ .., suffix @ (b'f' | b'F' | b'd' | b'D')] => (number, Some(suffix.to_ascii_lowercase())),
        _ => (word, None),
    }
}

/// Reads a `float` as Java writes it, in decimal or hexadecimal and without a suffix, rounded to the nearest.
pub fn parse_f32(text: &str) -> Option<f32> {
    let bits = || hexadecimal(text, f32::MANTISSA_DIGITS - 1, 8);
    is_number(text.as_bytes()).then(|| text.parse().ok().or_else(|| Some(f32::from_bits(bits()? as u32))))?
}

/// As [`parse_f32`], for a `double`.
pub fn parse_f64(text: &str) -> Option<f64> {
    let bits = || hexadecimal(text, f64::MANTISSA_DIGITS - 1, 11);
    is_number(text.as_bytes()).then(|| text.parse().ok().or_else(|| Some(f64::from_bits(bits()?))))?
}

/// The bits of the likes of `-0x1.8p3` in a format with these field widths.
fn hexadecimal(text: &str, fraction_bits: u32, exponent_bits: u32) -> Option<u64> {
    let (is_negative, unsigned) = split_sign(text.as_bytes());
    let unsigned = &text[text.len() - unsigned.len()..];
    let (digits, exponent) = unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X"))?.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    whole.chars().chain(fraction.chars()).next()?;

    // The value is `mantissa * 2^exponent`. Digits beyond any format's precision only break ties.
    let (mut mantissa, mut exponent) = (0u128, i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64);
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u128::from(digit.to_digit(16)?);
        if mantissa >> 100 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            mantissa |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    let sign = u64::from(is_negative) << (fraction_bits + exponent_bits);
    let Some(top) = mantissa.checked_ilog2() else { return Some(sign) };

    let bias = (1 << (exponent_bits - 1)) - 1;
    let scale = (exponent + i64::from(top)).max(1 - bias);
    let dropped = scale - i64::from(fraction_bits) - exponent;
    let rounded = if dropped <= 0 {
        mantissa << -dropped
    } else {
        let dropped = dropped.min(120);
        (mantissa + (1 << (dropped - 1)) - 1 + (mantissa >> dropped & 1)) >> dropped
    };
    // The leading bit of a normal number carries into the exponent, and so does rounding up to a power of two.
    let magnitude = (((scale + bias - 1) as u128) << fraction_bits) + rounded;
    let infinity = ((1 << exponent_bits) - 1) << fraction_bits;
    Some(sign | magnitude.min(infinity) as u64)
}
