//! `java.lang.String`: making, reading and interning.

use std::borrow::Cow;
use std::hash::Hasher;

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHasher};
use smallvec::SmallVec;

use super::known::string::{CLASS, CODER, VALUE};
use crate::classfile::mutf8;
use crate::frame::Reference;
use crate::runtime::{Handle, JavaThread, Result, Vm, Weak};

const LATIN_1: i8 = 0;
const UTF_16: i8 = 1;

/// A string's contents as the class library keeps them: Latin-1 if they can be, or else UTF-16 in the machine's order.
#[derive(PartialEq, Eq)]
pub struct Text<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub is_utf16: bool,
}

impl<'a> Text<'a> {
    /// The contents of `string`, which must not be kept across a collection.
    #[inline]
    pub fn of(string: impl Into<Reference>) -> Self {
        let string = string.into();
        Self { bytes: Cow::Borrowed(VALUE.get(string).elements()), is_utf16: CODER.get(string) == UTF_16 }
    }

    pub fn from_units(units: impl Iterator<Item = u16> + Clone) -> Self {
        let is_utf16 = units.clone().any(|unit| unit > 0xFF);
        let bytes =
            if is_utf16 { units.flat_map(u16::to_ne_bytes).collect() } else { units.map(|unit| unit as u8).collect() };
        Self { bytes: Cow::Owned(bytes), is_utf16 }
    }

    pub fn from_mutf8(bytes: &'a [u8]) -> Self {
        if bytes.is_ascii() {
            Self { bytes: bytes.into(), is_utf16: false }
        } else {
            Self::from_units(mutf8::units(bytes))
        }
    }

    pub fn from_str(text: &'a str) -> Self {
        if text.is_ascii() { Self::from_mutf8(text.as_bytes()) } else { Self::from_units(text.encode_utf16()) }
    }

    pub fn len(&self) -> usize {
        self.bytes.len() >> usize::from(self.is_utf16)
    }

    pub fn units(&self) -> impl ExactSizeIterator<Item = u16> + Clone {
        let units = self.bytes.chunks_exact(1 << usize::from(self.is_utf16));
        units.map(|unit| if let &[first, second] = unit { u16::from_ne_bytes([first, second]) } else { unit[0].into() })
    }

    pub fn as_mutf8(&self) -> Cow<'_, [u8]> {
        let is_plain = !self.is_utf16 && self.bytes.is_ascii() && !self.bytes.contains(&0);
        if is_plain { Cow::Borrowed(&self.bytes) } else { mutf8::from_utf16(self.units()).into() }
    }

    pub fn to_mutf8(&self) -> Vec<u8> {
        self.as_mutf8().into_owned()
    }

    /// A binary name in internal form.
    pub fn to_internal_name(&self) -> Vec<u8> {
        let mut name = self.to_mutf8();
        name.iter_mut().filter(|byte| **byte == b'.').for_each(|byte| *byte = b'/');
        name
    }

    /// A new string. The text is not that of another, which making this one could move.
    pub fn to_java(&self, thread: &mut JavaThread) -> Result<Handle> {
        thread.new_primitive_array(b'B', &self.bytes).and_then(|value| wrap(thread, value, self.is_utf16))
    }

    fn hash(&self) -> u32 {
        let mut hasher = FxHasher::default();
        hasher.write(&self.bytes);
        hasher.finish() as u32
    }
}

impl std::fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match str::from_utf8(&self.bytes) {
            Ok(text) if !self.is_utf16 && text.is_ascii() => f.write_str(text),
            _ => f.write_str(&String::from_utf16_lossy(&self.units().collect::<Vec<_>>())),
        }
    }
}

/// A string whose contents are the `byte[]` `value`.
pub fn wrap(thread: &mut JavaThread, value: Handle, is_utf16: bool) -> Result<Handle> {
    let class = CLASS.load(thread)?;
    let string = thread.new_object(class)?;
    VALUE.store(thread, string, value);
    CODER.set(string, if is_utf16 { UTF_16 } else { LATIN_1 });
    Ok(string)
}

pub fn new_string(thread: &mut JavaThread, text: &str) -> Result<Handle> {
    Text::from_str(text).to_java(thread)
}

/// `None` for null.
pub fn read_string(string: impl Into<Reference>) -> Option<String> {
    Some(string.into()).filter(|string| !string.is_null()).map(|string| Text::of(string).to_string())
}

/// The interned strings, by hash. They are held weakly.
#[derive(Default)]
pub struct Interned(Mutex<FxHashMap<u32, SmallVec<[Weak; 1]>>>);

impl Interned {
    /// The interned string equal to `text`. If there is none, `candidate` becomes it.
    fn find_or_add(&self, thread: &mut JavaThread, text: &Text, candidate: Handle) -> Handle {
        let mut table = self.0.lock();
        let bucket = table.entry(text.hash()).or_default();
        if let Some(found) = bucket.iter().find(|root| Text::of(root.handle()) == *text) {
            return thread.handle(found.handle().reference());
        }
        bucket.extend(candidate.non_null().map(|string| Weak::new(thread.vm, string)));
        candidate
    }

    /// `String.intern`.
    pub fn intern(&self, thread: &mut JavaThread, string: Handle) -> Handle {
        self.find_or_add(thread, &Text::of(string), string)
    }

    pub fn intern_text(&self, thread: &mut JavaThread, text: &Text) -> Result<Handle> {
        match self.find_or_add(thread, text, Handle::NULL).non_null() {
            Some(found) => Ok(found),
            None => text.to_java(thread).map(|string| self.find_or_add(thread, text, string)),
        }
    }

    /// Forgets the strings that a full collection has found dead.
    pub fn sweep(&self, vm: &Vm) {
        self.0.lock().retain(|_, bucket| {
            bucket.iter().filter(|root| root.handle().is_null()).for_each(|root| root.release(vm));
            bucket.retain(|root| !root.handle().is_null());
            !bucket.is_empty()
        });
    }
}

/// The interned string with these contents.
pub fn intern(thread: &mut JavaThread, mutf8: &[u8]) -> Result<Handle> {
    super::jdk().interned.intern_text(thread, &Text::from_mutf8(mutf8))
}
