//! CRC-32 and CRC-32C, with the processor's own instructions.

use super::super::address::Address;
use super::{natives, some};
use crate::frame::Reference;

fn crc32(crc: i32, bytes: &[u8]) -> i32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(crc as u32);
    hasher.update(bytes);
    hasher.finalize() as i32
}

/// The class library keeps this one's state inverted.
fn crc32c(state: i32, bytes: &[u8]) -> i32 {
    !crc32c::crc32c_append(!state as u32, bytes) as i32
}

fn of_buffer(function: fn(i32, &[u8]) -> i32, crc: i32, address: i64, start: i32, count: i32) -> Option<i32> {
    let bytes = Address::native(address + i64::from(start));
    bytes.inspect(usize::try_from(count).ok()?, |bytes| function(crc, bytes))
}

natives! {
    "java/util/zip/CRC32" {
        value "update(II)" (_, crc: i32, byte: i8) crc32(crc, &[byte as u8]);
        leaf "updateBytes(" (_, crc: i32, bytes: Reference, start: i32, count: i32)
            Some(crc32(crc, some(bytes, start, count)?));
        leaf "updateByteBuffer0" (_, crc: i32, address: i64, start: i32, count: i32)
            of_buffer(crc32, crc, address, start, count);
    }
    "java/util/zip/CRC32C" {
        leaf "updateBytes" (_, state: i32, bytes: Reference, start: i32, end: i32)
            Some(crc32c(state, some(bytes, start, end.checked_sub(start)?)?));
        leaf "updateDirectByteBuffer" (_, state: i32, address: i64, start: i32, end: i32)
            of_buffer(crc32c, state, address, start, end.checked_sub(start)?);
    }
}
