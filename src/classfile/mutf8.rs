//! Modified UTF-8 (JVMS 4.4.7).
//!
//! It encodes UTF-16 units one by one, so a surrogate may stand alone, and it writes U+0000 as two bytes.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// The first unit of `bytes` and its length, if it is well formed. A longer form than needed is let through.
#[inline]
fn first_unit(bytes: &[u8]) -> Option<(u16, usize)> {
    let bits = |byte: u8, mask: u8| u16::from(byte & mask);
    match *bytes {
        [a @ 0x01..=0x7f, ..] => Some((a.into(), 1)),
        [a @ 0xc0..=0xdf, b @ 0x80..=0xbf, ..] => Some((bits(a, 0x1f) << 6 | bits(b, 0x3f), 2)),
        [a @ 0xe0..=0xef, b @ 0x80..=0xbf, c @ 0x80..=0xbf, ..] => {
            Some((bits(a, 0x0f) << 12 | bits(b, 0x3f) << 6 | bits(c, 0x3f), 3))
        }
        _ => None,
    }
}

fn encoded_length(unit: u16) -> usize {
    match unit {
        0x01..=0x7f => 1,
        0 | 0x80..=0x7ff => 2,
        _ => 3,
    }
}

/// Whether every byte is 1 to 127. Names are short, so it takes words that overlap at the end, not a byte loop.
#[inline]
fn is_plain(bytes: &[u8]) -> bool {
    let Some(last) = bytes.last_chunk() else { return bytes.iter().all(|&byte| byte as i8 > 0) };
    const ONES: u64 = u64::from_ne_bytes([1; 8]);
    // Taking one from a zero byte sets its top bit.
    let words = bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word));
    let marks = |word: u64| word | word.wrapping_sub(ONES);
    words.fold(marks(u64::from_ne_bytes(*last)), |found, word| found | marks(word)) & (ONES << 7) == 0
}

/// The offset of the first malformed unit. With `allow_overlong`, a unit may take more bytes than it needs.
pub fn first_error(bytes: &[u8], allow_overlong: bool) -> Option<usize> {
    if is_plain(bytes) {
        return None;
    }
    let mut offset = 0;
    while offset < bytes.len() {
        match first_unit(&bytes[offset..]) {
            Some((unit, length)) if allow_overlong || length == encoded_length(unit) => offset += length,
            _ => return Some(offset),
        }
    }
    None
}

/// The UTF-16 units. Each malformed byte gives U+FFFD.
pub fn units(mut bytes: &[u8]) -> impl Iterator<Item = u16> + Clone {
    std::iter::from_fn(move || {
        let (unit, length) = first_unit(bytes).unwrap_or((0xfffd, 1));
        bytes = bytes.get(length..)?;
        Some(unit)
    })
}

pub fn from_utf16(units: impl IntoIterator<Item = u16>) -> Vec<u8> {
    let units = units.into_iter();
    let mut bytes = Vec::with_capacity(units.size_hint().0);
    for unit in units {
        let tail = |shift: u32| 0x80 | (unit >> shift & 0x3f) as u8;
        match encoded_length(unit) {
            1 => bytes.push(unit as u8),
            2 => bytes.extend([0xc0 | (unit >> 6) as u8, tail(0)]),
            _ => bytes.extend([0xe0 | (unit >> 12) as u8, tail(6), tail(0)]),
        }
    }
    bytes
}

/// Encodes Rust text, which is borrowed unless it holds U+0000 or a character past U+FFFF.
pub fn from_str(text: &str) -> Cow<'_, [u8]> {
    if text.bytes().all(|byte| byte != 0 && byte < 0xf0) {
        Cow::Borrowed(text.as_bytes())
    } else {
        Cow::Owned(from_utf16(text.encode_utf16()))
    }
}

/// At most `length` bytes from the start, without half a unit at the end.
pub fn prefix(bytes: &[u8], length: usize) -> &[u8] {
    let is_boundary = |&end: &usize| !matches!(bytes.get(end), Some(0x80..=0xbf));
    let length = length.min(bytes.len());
    &bytes[..(length.saturating_sub(2)..=length).rfind(is_boundary).unwrap_or(length)]
}

/// Decodes to Rust text. A lone surrogate or a malformed byte gives U+FFFD.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => char::decode_utf16(units(bytes)).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(),
    }
}

/// Decodes to one line that is safe on a terminal and loses nothing: control characters, lone surrogates, `"` and `\`
/// get Java's escapes, and a malformed byte is `\xNN`.
pub fn escaped(mut bytes: &[u8]) -> Cow<'_, str> {
    if bytes.iter().fold(true, |plain, &byte| plain & matches!(byte, b' '..=b'~') & (byte != b'"') & (byte != b'\\')) {
        return lossy(bytes);
    }
    let mut text = String::with_capacity(bytes.len());
    while !bytes.is_empty() {
        let (valid, rest) = bytes.split_at(first_error(bytes, false).unwrap_or(bytes.len()));
        for decoded in char::decode_utf16(units(valid)) {
            match decoded {
                Ok('\n') => text.push_str("\\n"),
                Ok('\r') => text.push_str("\\r"),
                Ok('\t') => text.push_str("\\t"),
                Ok(quoted @ ('"' | '\\')) => text.extend(['\\', quoted]),
                // The ranges are the line separators and the marks that reorder text.
                Ok(hidden)
                    if hidden.is_control() || matches!(hidden, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') =>
                {
                    text += &format!("\\u{:04x}", u32::from(hidden));
                }
                Ok(plain) => text.push(plain),
                Err(lone) => text += &format!("\\u{:04x}", lone.unpaired_surrogate()),
            }
        }
        let Some((malformed, rest)) = rest.split_first() else { break };
        text += &format!("\\x{malformed:02x}");
        bytes = rest;
    }
    Cow::Owned(text)
}

/// As [`escaped`], with `...` in place of what lies past `length` bytes.
pub fn shortened(bytes: &[u8], length: usize) -> impl Display {
    fmt::from_fn(move |f| {
        if bytes.len() > length {
            write!(f, "{}...", escaped(prefix(bytes, length)))
        } else {
            f.write_str(&escaped(bytes))
        }
    })
}
