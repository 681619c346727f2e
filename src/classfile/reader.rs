//! A cursor over class-file bytes.
//!
//! Every read names the item that it reads. The name goes into the error when the bytes run out, and into the
//! recording, if there is one, from which the outline of a class is made: the format is spelled out only once.

use super::{FormatError, Result, Span};

/// What the bytes of an item mean.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Number(i64),
    /// An index into the constant pool.
    Index(u16),
    /// A number with a name, such as a tag.
    Named(u8, &'static str),
    /// Access flags, and a function that gives their keywords.
    Flags(u16, fn(u16) -> Vec<&'static str>),
    /// The length of the list or the bytes that follow.
    Count(u32),
    /// Modified UTF-8.
    Text(&'a [u8]),
    /// Instructions.
    Code(&'a [u8]),
    Bytes(&'a [u8]),
    /// The file or the attribute ends before the item does.
    CutOff,
}

pub(super) enum Event<'a> {
    Open { name: &'static str, is_list: bool, offset: usize },
    Close { offset: usize },
    Item { name: &'static str, span: Span, value: Value<'a> },
}

pub struct Reader<'a> {
    rest: &'a [u8],
    /// The offset in the class file of the end of `rest`.
    end: usize,
    /// The attribute being read, if the reader does not cover the whole file.
    attribute: Option<&'static str>,
    /// How many annotation values the reader is inside.
    pub(super) depth: u32,
    pub(super) recording: Option<Vec<Event<'a>>>,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a [u8], offset: usize, attribute: Option<&'static str>) -> Self {
        Self { rest: bytes, end: offset + bytes.len(), attribute, depth: 0, recording: None }
    }

    #[inline]
    pub(super) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Moves past bytes that the caller has found in [`Self::rest`].
    #[inline]
    pub(super) fn skip(&mut self, length: usize) {
        self.rest = &self.rest[length..];
    }

    #[inline(always)]
    fn record(&mut self, event: impl FnOnce(usize) -> Event<'a>) {
        let offset = self.offset();
        if let Some(events) = &mut self.recording {
            push_event(events, offset, event);
        }
    }

    #[inline(always)]
    pub(super) fn bytes(
        &mut self,
        name: &'static str,
        length: usize,
        value: impl FnOnce(&'a [u8]) -> Value<'a>,
    ) -> Result<&'a [u8]> {
        let Some((bytes, rest)) = self.rest.split_at_checked(length) else {
            let span = self.offset()..self.end;
            self.rest = &[];
            self.record(|_| Event::Item { name, span: span.clone(), value: Value::CutOff });
            return Err(truncated(self.attribute, name, length, span));
        };
        self.rest = rest;
        self.record(move |end| Event::Item { name, span: end - length..end, value: value(bytes) });
        Ok(bytes)
    }

    /// Reads a big-endian number of `N` bytes.
    #[inline(always)]
    pub(super) fn number<const N: usize>(
        &mut self,
        name: &'static str,
        value: impl Fn(u32) -> Value<'a>,
    ) -> Result<u32> {
        let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
        self.bytes(name, N, |bytes| value(number(bytes))).map(number)
    }

    #[inline(always)]
    pub(super) fn u8(&mut self, name: &'static str) -> Result<u8> {
        Ok(self.number::<1>(name, |number| Value::Number(number.into()))? as u8)
    }

    #[inline(always)]
    pub(super) fn u16(&mut self, name: &'static str) -> Result<u16> {
        Ok(self.number::<2>(name, |number| Value::Number(number.into()))? as u16)
    }

    #[inline(always)]
    pub(super) fn u32(&mut self, name: &'static str) -> Result<u32> {
        self.number::<4>(name, |number| Value::Number(number.into()))
    }

    #[inline(always)]
    pub(super) fn count<const N: usize>(&mut self, name: &'static str) -> Result<usize> {
        Ok(self.number::<N>(name, Value::Count)? as usize)
    }

    #[inline(always)]
    pub(super) fn index(&mut self, name: &'static str) -> Result<u16> {
        Ok(self.number::<2>(name, |index| Value::Index(index as u16))? as u16)
    }

    /// Reads a byte whose values have names.
    #[inline(always)]
    pub(super) fn tag(&mut self, name: &'static str, meaning: impl Fn(u8) -> Option<&'static str>) -> Result<u8> {
        Ok(self.number::<1>(name, |tag| Value::Named(tag as u8, meaning(tag as u8).unwrap_or("unknown")))? as u8)
    }

    #[inline]
    pub(super) fn flags<F: bitflags::Flags<Bits = u16>>(&mut self, name: &'static str) -> Result<F> {
        let names = |bits| F::from_bits_retain(bits).iter_names().map(|(name, _)| name).collect();
        Ok(F::from_bits_retain(self.number::<2>(name, |bits| Value::Flags(bits as u16, names))? as u16))
    }

    /// Reads a structure. The elements of a list have an empty name.
    #[inline(always)]
    pub(super) fn group<T>(&mut self, name: &'static str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.nested(name, false, read)
    }

    #[inline(always)]
    pub(super) fn nested<T>(
        &mut self,
        name: &'static str,
        is_list: bool,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.record(|offset| Event::Open { name, is_list, offset });
        let value = read(self)?;
        self.record(|offset| Event::Close { offset });
        Ok(value)
    }

    /// Reads `count` elements into `list`, which keeps those that came before an error.
    #[inline]
    pub(super) fn extend<T>(
        &mut self,
        name: &'static str,
        count: usize,
        list: &mut Vec<T>,
        read: impl Fn(&mut Self, &'static str) -> Result<T>,
    ) -> Result<()> {
        // A false count must not reserve more than the input could fill.
        list.reserve_exact(count.min(self.rest.len()));
        self.nested(name, true, |reader| {
            for _ in 0..count {
                list.push(read(reader, "")?);
            }
            Ok(())
        })
    }

    /// Reads a count of `N` bytes, and then that many elements.
    #[inline]
    pub(super) fn list<const N: usize, T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&mut Self, &'static str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let count = self.count::<N>(name)?;
        let mut list = Vec::new();
        self.extend(name, count, &mut list, read)?;
        Ok(list)
    }

    /// The last `length` bytes that were read.
    pub(super) fn last(&self, length: usize) -> Span {
        self.offset() - length..self.offset()
    }

    /// Fails if any bytes are left.
    #[inline]
    pub(super) fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(left_over(self.attribute, self.offset()..self.end)) }
    }
}

/// The place of the `u2` item at `offset`.
pub(super) fn u2_at(offset: usize) -> Span {
    offset..offset + 2
}

/// Out of line, so that a read that is not recorded stays a few instructions.
#[cold]
#[inline(never)]
fn push_event<'a>(events: &mut Vec<Event<'a>>, offset: usize, event: impl FnOnce(usize) -> Event<'a>) {
    events.push(event(offset));
}

fn byte_count(count: usize) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}

#[cold]
fn truncated(attribute: Option<&str>, item: &str, needed: usize, left: Span) -> FormatError {
    let item = match item {
        "" => "the next entry".into(),
        "info" => "an attribute".into(),
        _ => format!("`{item}`"),
    };
    let shortfall = format!("{item} needs {}, with {} left", byte_count(needed), left.len());
    match attribute {
        None => FormatError::new("format.truncated", "4.8", format!("the class file ends early: {shortfall}")),
        Some(name) => {
            FormatError::new("format.attribute-length", "4.7", format!("the {name} attribute ends early: {shortfall}"))
        }
    }
    .at(left)
}

#[cold]
fn left_over(attribute: Option<&str>, left: Span) -> FormatError {
    let extra = byte_count(left.len());
    match attribute {
        None => {
            FormatError::new("format.extra-bytes", "4.8", format!("the file has {extra} after the end of the class"))
        }
        Some(name) => {
            let message = format!("the {name} attribute is {extra} longer than its contents");
            FormatError::new("format.attribute-length", "4.7", message)
        }
    }
    .at(left)
}

/// Declares structures whose items follow one another, each with the function that reads it.
macro_rules! structures {
    ($($(#[$meta:meta])* $name:ident $(<$life:lifetime>)? {
        $($(#[$field_meta:meta])* $field:ident: $type:ty = $read:expr),* $(,)?
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name $(<$life>)? { $($(#[$field_meta])* pub $field: $type),* }

        impl<'a> $crate::classfile::reader::Structure<'a> for $name $(<$life>)? {
            #[inline]
            fn read_items(_reader: &mut Reader<'a>) -> Result<Self> {
                Ok(Self { $($field: $read(_reader, stringify!($field))?),* })
            }
        }
    )*};
}
pub(super) use structures;

pub trait Structure<'a>: Sized {
    fn read_items(reader: &mut Reader<'a>) -> Result<Self>;
}

/// The readers that [`structures`] names.
pub(super) mod read {
    use super::{Reader, Result, Structure};

    #[inline]
    pub fn u1(reader: &mut Reader<'_>, name: &'static str) -> Result<u8> {
        reader.u8(name)
    }

    #[inline]
    pub fn u2(reader: &mut Reader<'_>, name: &'static str) -> Result<u16> {
        reader.u16(name)
    }

    #[inline]
    pub fn index(reader: &mut Reader<'_>, name: &'static str) -> Result<u16> {
        reader.index(name)
    }

    #[inline]
    pub fn flags<F: bitflags::Flags<Bits = u16>>(reader: &mut Reader<'_>, name: &'static str) -> Result<F> {
        reader.flags(name)
    }

    pub fn indexes(reader: &mut Reader<'_>, name: &'static str) -> Result<Vec<u16>> {
        reader.list::<2, _>(name, index)
    }

    #[inline]
    pub fn one<'a, T: Structure<'a>>(reader: &mut Reader<'a>, name: &'static str) -> Result<T> {
        reader.group(name, T::read_items)
    }

    #[inline]
    pub fn table<'a, T: Structure<'a>>(reader: &mut Reader<'a>, name: &'static str) -> Result<Vec<T>> {
        reader.list::<2, _>(name, one)
    }

    /// A table whose count is one byte.
    pub fn short_table<'a, T: Structure<'a>>(reader: &mut Reader<'a>, name: &'static str) -> Result<Vec<T>> {
        reader.list::<1, _>(name, one)
    }
}
