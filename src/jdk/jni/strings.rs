//! Strings. Native code always gets a copy, since most are Latin-1 and it wants UTF-16 or modified UTF-8.

use std::ffi::{CString, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;

use super::super::jdk;
use super::super::string::Text;
use super::{Buffer, CText, Env, Table, enter, install};
use crate::classfile::mutf8;
use crate::runtime::{Handle, JavaThread, Result};

/// Text from the command line or the environment, decoded as the class library will encode it again for the system.
pub fn platform_string(thread: &mut JavaThread, text: &OsStr) -> Result<Handle> {
    type Decode = extern "C" fn(&mut JavaThread, *const c_char) -> Handle;
    // SAFETY: that is the function's type in the JDK's `jni_util.h`.
    let decode = || unsafe { jdk().libjava.get::<Decode>(c"JNU_NewStringPlatform") }.ok();
    match (!text.is_ascii()).then(decode).flatten().zip(CString::new(text.as_bytes()).ok()) {
        Some((decode, text)) => {
            thread.leave();
            let string = decode(thread, text.as_ptr());
            thread.enter();
            thread.check_pending().map(|()| string)
        }
        None => Text::from_str(&text.to_string_lossy()).to_java(thread),
    }
}

extern "C" fn new_string(env: Env, units: Buffer<u16>, length: i32) -> Handle {
    enter(env, |thread| Text::from_units(units.slice(length.max(0) as usize).iter().copied()).to_java(thread))
}

extern "C" fn new_string_utf(env: Env, text: CText) -> Handle {
    enter(env, |thread| text.bytes().map_or(Ok(Handle::NULL), |text| Text::from_mutf8(text).to_java(thread)))
}

extern "C" fn length(env: Env, string: Handle) -> i32 {
    enter(env, |_| Ok(Text::of(string).len() as i32))
}

extern "C" fn utf_length_as_long(env: Env, string: Handle) -> i64 {
    enter(env, |_| Ok(Text::of(string).as_mutf8().len() as i64))
}

extern "C" fn utf_length(env: Env, string: Handle) -> i32 {
    utf_length_as_long(env, string).min(i64::from(i32::MAX) - 1) as i32
}

extern "C" fn chars(env: Env, string: Handle, is_copy: Buffer<u8>) -> usize {
    is_copy.put(1);
    enter(env, |_| Ok(Buffer::copy_of(&Text::of(string).units().collect::<Vec<_>>())))
}

extern "C" fn utf_chars(env: Env, string: Handle, is_copy: Buffer<u8>) -> usize {
    is_copy.put(1);
    enter(env, |_| Ok(Buffer::copy_of(&Text::of(string).as_mutf8())))
}

extern "C" fn release(_: Env, _: Handle, copy: Buffer<u8>) {
    copy.free();
}

fn region(thread: &mut JavaThread, string: Handle, start: i32, length: i32) -> Result<Vec<u16>> {
    let text = Text::of(string);
    let Some(range) = super::arrays::range(start, length, text.len()) else {
        return Err(thread.throw_plain("java/lang/StringIndexOutOfBoundsException"));
    };
    let shift = usize::from(text.is_utf16);
    Ok(Text { bytes: text.bytes[range.start << shift..range.end << shift].into(), ..text }.units().collect())
}

extern "C" fn get_region(env: Env, string: Handle, start: i32, length: i32, to: Buffer<u16>) {
    enter(env, |thread| {
        region(thread, string, start, length).map(|units| to.slice(units.len()).copy_from_slice(&units))
    });
}

extern "C" fn get_utf_region(env: Env, string: Handle, start: i32, length: i32, to: Buffer<u8>) {
    enter(env, |thread| {
        let mut bytes = mutf8::from_utf16(region(thread, string, start, length)?);
        // The specification does not promise a terminator, but callers count on HotSpot's.
        bytes.extend((!to.0.is_null()).then_some(0));
        to.slice(bytes.len()).copy_from_slice(&bytes);
        Ok(())
    });
}

pub(super) fn install(table: &mut Table) {
    install! { table;
        NewString = new_string;
        NewStringUTF = new_string_utf;
        GetStringLength = length;
        GetStringUTFLength = utf_length;
        GetStringUTFLengthAsLong = utf_length_as_long;
        GetStringChars = chars;
        GetStringCritical = chars;
        GetStringUTFChars = utf_chars;
        ReleaseStringChars = release;
        ReleaseStringCritical = release;
        ReleaseStringUTFChars = release;
        GetStringRegion = get_region;
        GetStringUTFRegion = get_utf_region;
    }
}
