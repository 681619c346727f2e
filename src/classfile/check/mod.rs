//! Format checking (JVMS 4.8): what must hold of a class before a JVM looks at its code.
//!
//! Where the JVMS leaves a check open, or HotSpot departs from it for old classes, we do as HotSpot does, since
//! programs are tested there; `docs/inspect.md` lists the cases. Like HotSpot, we leave a StackMapTable to the
//! verifier, and annotations and signatures to reflection.

mod attributes;
mod class;
mod flags;
mod module;
mod names;
mod pool;
mod version;

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub use self::version::CheckOptions;
use super::reader::u2_at;
use super::{ClassFile, Result, Span, Tag, mutf8};

/// Checks a parsed class, and stops at the first error.
pub fn check(class: &ClassFile<'_>, options: &CheckOptions) -> Result<()> {
    let mut checker = Checker::new(class, options);
    checker.header().and_then(|()| checker.body()).map_err(|error| error.located(class.bytes))
}

/// Of a class that could be parsed only in part, checks what a JVM would have checked before it met the damage.
pub(super) fn check_start(class: &ClassFile<'_>, options: &CheckOptions) -> Result<()> {
    let checked = match class.flags_offset {
        0 => version::check(class.version, options),
        _ => Checker::new(class, options).header(),
    };
    checked.map_err(|error| error.located(class.bytes))
}

/// Returns an error at `span` unless the condition holds.
macro_rules! require {
    ($condition:expr, $span:expr, $rule:literal, $section:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::classfile::FormatError::new($rule, $section, format!($($message)+)).at($span));
        }
    };
}
use require;

/// A name as a message quotes it.
fn quoted(name: &[u8]) -> String {
    format!("`{}`", mutf8::shortened(name, 100))
}

/// The first key that comes twice, with the places of its first and second coming.
fn first_repeat<K: Copy + Eq + Hash>(keys: impl ExactSizeIterator<Item = (K, Span)>) -> Option<(K, Span, Span)> {
    if keys.len() < 2 {
        return None;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(keys.len(), Default::default());
    keys.into_iter().find_map(|(key, span)| Some((key, seen.insert(key, span.clone())?, span)))
}

struct Checker<'c, 'a> {
    class: &'c ClassFile<'a>,
    options: &'c CheckOptions,
    major: u16,
    /// For each Utf8, a bit for each [`names::Role`] in which it has passed. Most names are used several times.
    passed: Vec<u8>,
}

impl<'c, 'a> Checker<'c, 'a> {
    fn new(class: &'c ClassFile<'a>, options: &'c CheckOptions) -> Self {
        Self { class, options, major: class.version.major, passed: vec![0; class.pool.count().into()] }
    }

    /// The index at `offset` must be of one of these kinds.
    #[inline]
    fn expect(&self, index: u16, tags: &[Tag], offset: usize) -> Result<Tag> {
        self.class.pool.expect(index, tags).map_err(|error| error.at(u2_at(offset)))
    }

    fn expect_or_zero(&self, index: u16, tag: Tag, offset: usize) -> Result<()> {
        if index == 0 { Ok(()) } else { self.expect(index, &[tag], offset).map(drop) }
    }

    /// The list whose first index is at `offset` must have only entries of this kind.
    fn expect_each(&self, indexes: &[u16], tag: Tag, offset: usize) -> Result<()> {
        indexes.iter().zip((offset..).step_by(2)).try_for_each(|(&index, at)| self.expect(index, &[tag], at).map(drop))
    }

    /// The name of the Class at `offset`, which may not be an array.
    fn class_or_interface(&self, index: u16, offset: usize, what: &str) -> Result<&'a [u8]> {
        let name = self.class.pool.class_name(index).map_err(|error| error.at(u2_at(offset)))?;
        require!(
            !name.starts_with(b"["),
            u2_at(offset),
            "format.array-class",
            "4.1",
            "{what} is the array type {}",
            quoted(name)
        );
        Ok(name)
    }
}
