//! Searching, comparing, hashing, coding and building strings.

use super::super::super::known::{builder, string};
use super::super::super::string::Text;
use super::{all, mismatch, natives, part, part_mut, polynomial_hash, some, some_mut, viewed, viewed_mut};
use crate::frame::Reference;
use crate::runtime::Intrinsic::CharOfBytes;

/// The `char`s of a `byte[]` that holds UTF-16.
#[inline(always)]
fn chars<'a>(bytes: Reference) -> Option<&'a [u16]> {
    viewed::<u8, u16>(bytes)
}

#[inline(always)]
fn chars_mut<'a>(bytes: Reference, start: i32, count: i32) -> Option<&'a mut [u16]> {
    part_mut(viewed_mut::<u8, u16>(bytes)?, start, count)
}

#[inline(always)]
fn text<'a>(string: Reference) -> Option<Text<'a>> {
    (!string.is_null()).then(|| Text::of(string))
}

#[inline]
fn char_at(string: Reference, index: i32) -> Option<u16> {
    let (value, index) = (string::VALUE.get(string), index as u32 as usize);
    if string::CODER.get(string) == 0 {
        value.elements::<u8>().get(index).map(|&byte| byte.into())
    } else {
        chars(value)?.get(index).copied()
    }
}

fn starts_with(string: Reference, prefix: Reference, start: i32) -> Option<bool> {
    let (string, prefix) = (Text::of(string), text(prefix)?);
    let rest = string.bytes.get(usize::try_from(start).ok()? << usize::from(string.is_utf16)..)?;
    (string.is_utf16 == prefix.is_utf16).then(|| rest.starts_with(&prefix.bytes))
}

fn compare<T: Copy + Into<i32>>(one: &[T], other: &[T], same: usize) -> i32 {
    one.get(same)
        .zip(other.get(same))
        .map_or(one.len() as i32 - other.len() as i32, |(&one, &other)| one.into() - other.into())
}

fn index(found: Option<usize>, start: i32) -> i32 {
    found.map_or(-1, |found| start + found as i32)
}

/// Narrows units until one is above `limit`, and returns how many that was.
fn narrow(from: &[u16], to: &mut [u8], limit: u16) -> i32 {
    // A block at a time lets the compiler use vectors.
    let blocks = from
        .as_chunks::<16>()
        .0
        .iter()
        .take_while(|block| block.iter().fold(0, |bits, unit| bits | unit) <= limit)
        .count();
    let count = 16 * blocks + from[16 * blocks..].iter().take_while(|&&unit| unit <= limit).count();
    to[..count].iter_mut().zip(from).for_each(|(byte, &unit)| *byte = unit as u8);
    count as i32
}

/// `StringUTF16.compress`, whose result for text that is not Latin-1 differs between releases.
fn compress(from: &[u16], to: &mut [u8]) -> Option<i32> {
    (from.iter().fold(0, |bits, unit| bits | unit) <= 0xFF).then(|| narrow(from, to, 0xFF))
}

fn widen(from: &[u8], to: &mut [u16]) {
    to.iter_mut().zip(from).for_each(|(unit, &byte)| *unit = byte.into());
}

fn count_positives(bytes: &[u8]) -> i32 {
    let blocks = bytes.as_chunks::<16>().0.iter().take_while(|block| block.is_ascii()).count();
    (16 * blocks + bytes[16 * blocks..].iter().take_while(|byte| byte.is_ascii()).count()) as i32
}

/// Appends to a builder that has the room, and whose coder stays as it is.
#[inline]
fn append(this: Reference, bytes: &[u8], is_utf16: bool) -> Option<Reference> {
    let (value, count, length) =
        (builder::VALUE.get(this), builder::COUNT.get(this), bytes.len() as i32 >> i32::from(is_utf16));
    match (builder::CODER.get(this) != 0, is_utf16) {
        (false, true) => return None,
        (true, false) => widen(bytes, chars_mut(value, count, length)?),
        (is_wide, _) => match (some_mut(value, count.checked_mul(1 + i32::from(is_wide))?, bytes.len() as i32)?, bytes)
        {
            ([to], &[byte]) => *to = byte,
            (to, _) => to.copy_from_slice(bytes),
        },
    }
    builder::COUNT.set(this, count + length);
    Some(this)
}

#[inline]
fn append_char(this: Reference, unit: i32) -> Option<Reference> {
    match u8::try_from(unit) {
        Ok(byte) => append(this, &[byte], false),
        Err(_) => append(this, &u16::try_from(unit).ok()?.to_ne_bytes(), true),
    }
}

natives! {
    "java/lang/String" {
        leaf "charAt" (_, this: Reference, index: i32) char_at(this, index);
        value "equals" (_, this: Reference, other: Reference)
            this == other
                || !other.is_null() && other.shape_id() == this.shape_id() && Text::of(this) == Text::of(other);
        leaf "startsWith(Ljava/lang/String;I)" (_, this: Reference, prefix: Reference, start: i32)
            starts_with(this, prefix, start);
    }
    "java/lang/StringBuilder" {
        leaf "append(C)Ljava/lang/StringBuilder;" (_, this: Reference, unit: i32) append_char(this, unit);
        leaf "append(Ljava/lang/String;)Ljava/lang/StringBuilder;" (_, this: Reference, string: Reference)
            text(string).and_then(|text| append(this, &text.bytes, text.is_utf16));
    }
    "java/lang/AbstractStringBuilder" {
        leaf "append(C)Ljava/lang/AbstractStringBuilder;" (_, this: Reference, unit: i32) append_char(this, unit);
        leaf "append(Ljava/lang/String;)" (_, this: Reference, string: Reference)
            text(string).and_then(|text| append(this, &text.bytes, text.is_utf16));
    }
    "java/lang/StringLatin1" {
        leaf "hashCode" (_, value: Reference) Some(polynomial_hash::<u8>(0, all(value)?));
        leaf "compareTo([B[B)" (_, one: Reference, other: Reference) {
            let (one, other) = (all::<u8>(one)?, all(other)?);
            Some(compare(one, other, mismatch(one, other)))
        };
        leaf "indexOfChar" (_, value: Reference, unit: i32, start: i32, end: i32)
            Some(index(memchr::memchr(unit as u8, some(value, start, end.checked_sub(start)?)?), start));
        leaf "indexOf([BI[BII)" (_, value: Reference, count: i32, wanted: Reference, length: i32, start: i32) {
            let wanted = some::<u8>(wanted, 0, length).filter(|wanted| !wanted.is_empty())?;
            Some(index(memchr::memmem::find(some(value, start, count.checked_sub(start)?)?, wanted), start))
        };
        leaf "lastIndexOf([BII)" (_, value: Reference, unit: i32, last: i32) {
            let bytes = all::<u8>(value)?;
            let end = bytes.len().min(usize::try_from(last).ok()? + 1);
            Some(index(memchr::memrchr(u8::try_from(unit).ok()?, &bytes[..end]), 0))
        };
        leaf "inflate([BI[CII)" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32)
            some(from, i, count).zip(some_mut(to, j, count)).map(|(from, to)| widen(from, to));
        leaf "inflate([BI[BII)" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32) {
            widen(some(Some(from).filter(|&from| from != to)?, i, count)?, chars_mut(to, j, count)?);
            Some(())
        };
    }
    "java/lang/StringUTF16" {
        intrinsic "getChar" () CharOfBytes;
        leaf "putChar" (_, value: Reference, index: i32, unit: u16) chars_mut(value, index, 1).map(|to| to[0] = unit);
        leaf "hashCode" (_, value: Reference) Some(polynomial_hash(0, chars(value)?));
        leaf "compareTo([B[B)" (_, one: Reference, other: Reference)
            Some(compare(chars(one)?, chars(other)?, mismatch(all(one)?, all(other)?) / 2));
        leaf "indexOfChar" (_, value: Reference, wanted: i32, start: i32, end: i32) {
            let units = part(chars(value)?, start, end.checked_sub(start)?)?;
            Some(index(units.iter().position(|&unit| i32::from(unit) == wanted), start))
        };
        leaf "compress([CI[BII)" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32)
            compress(some(from, i, count)?, some_mut(to, j, count)?);
        leaf "compress([BI[BII)" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32)
            compress(part(chars(from).filter(|_| from != to)?, i, count)?, some_mut(to, j, count)?);
        leaf "getChars([BII[CI)" (_, from: Reference, start: i32, end: i32, to: Reference, j: i32) {
            let count = end.checked_sub(start)?;
            some_mut(to, j, count)?.copy_from_slice(part(chars(from)?, start, count)?);
            Some(())
        };
    }
    "java/lang/StringCoding" {
        leaf "hasNegatives" (_, bytes: Reference, start: i32, count: i32)
            Some(!some::<u8>(bytes, start, count)?.is_ascii());
        leaf "countPositives" (_, bytes: Reference, start: i32, count: i32)
            Some(count_positives(some(bytes, start, count)?));
        leaf "implEncodeAsciiArray" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32)
            Some(narrow(some(from, i, count)?, some_mut(to, j, count)?, 0x7F));
    }
    "sun/nio/cs/ISO_8859_1$Encoder" {
        leaf "implEncodeISOArray" (_, from: Reference, i: i32, to: Reference, j: i32, count: i32)
            Some(narrow(some(from, i, count)?, some_mut(to, j, count)?, 0xFF));
    }
}
