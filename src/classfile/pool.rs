//! The constant pool (JVMS 4.4).
//!
//! The pool keeps only the offset of each entry. Decoding an entry is a few loads, which is cheaper than building
//! entries that most runs never ask for.

use std::fmt;

use super::constant::SIZES;
use super::reader::Reader;
use super::{Constant, FormatError, ReferenceKind, Result, Span, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameAndType<'a> {
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
}

/// A Fieldref, Methodref or InterfaceMethodref, with its names looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemberRef<'a> {
    pub tag: Tag,
    pub class_index: u16,
    pub class: &'a [u8],
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
}

/// A Dynamic or an InvokeDynamic, with its names looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DynamicRef<'a> {
    pub tag: Tag,
    pub bootstrap_method_attr_index: u16,
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
}

/// The entries of a class's pool. Each accessor fails if an index on its way is out of range or of the wrong kind.
#[derive(Clone, Default)]
pub struct ConstantPool<'a> {
    /// The whole class file.
    bytes: &'a [u8],
    /// Where each entry's tag is. Zero for index 0, and for the index after a Long or a Double.
    offsets: Vec<u32>,
}

impl<'a> ConstantPool<'a> {
    /// Reads the count and the entries of the class file `bytes`. After an error, the pool has the entries before it.
    pub(super) fn read(&mut self, bytes: &'a [u8], reader: &mut Reader<'a>) -> Result<()> {
        let count = reader.count::<2>("constant_pool_count")?;
        if count == 0 {
            let message = "`constant_pool_count` is 0, but it counts the unused index 0 too";
            return Err(FormatError::new("format.pool-count", "4.1", message).at(reader.last(2)));
        }
        self.bytes = bytes;
        self.offsets = Vec::with_capacity(count.min(bytes.len()));
        self.offsets.push(0);
        if reader.recording.is_none() {
            let end = self.scan(reader.offset(), count);
            reader.skip(end - reader.offset());
        }
        reader.nested("constant_pool", true, |reader| {
            while self.offsets.len() < count {
                let offset = reader.offset();
                let tag = reader.group("", Constant::read)?.tag();
                if self.offsets.len() + tag.slots() > count {
                    let message = format!("a {tag} takes two indexes, but this one has the last index of the pool");
                    return Err(FormatError::new("format.pool-count", "4.4.5", message).at(offset..reader.offset()));
                }
                self.offsets.extend(&[offset as u32, 0][..tag.slots()]);
            }
            Ok(())
        })
    }

    /// Steps over entries without decoding them, and stops before any that is wrong. Returns where it stopped.
    #[inline]
    fn scan(&mut self, mut offset: usize, count: usize) -> usize {
        while self.offsets.len() < count {
            let Some(&[tag, high, low]) = self.bytes.get(offset..offset + 3) else { break };
            let size = usize::from(SIZES[usize::from(tag)]);
            let text = if tag == Tag::Utf8 as u8 { usize::from(u16::from_be_bytes([high, low])) } else { 0 };
            let takes_two = size == usize::from(SIZES[Tag::Long as usize]);
            if size == 0 || offset + size + text > self.bytes.len() || takes_two && self.offsets.len() + 2 > count {
                break;
            }
            self.offsets.push(offset as u32);
            if takes_two {
                self.offsets.push(0);
            }
            offset += size + text;
        }
        offset
    }

    /// `constant_pool_count`: one more than the last index.
    #[inline]
    pub fn count(&self) -> u16 {
        self.offsets.len() as u16
    }

    /// The bytes from the entry's tag to the end of the file.
    #[inline]
    fn entry(&self, index: u16) -> &'a [u8] {
        match self.offsets.get(usize::from(index)) {
            None | Some(0) => &[],
            Some(&offset) => &self.bytes[offset as usize..],
        }
    }

    /// `None` for index 0, the index after a Long or a Double, and an index past the end.
    #[inline]
    pub fn tag(&self, index: u16) -> Option<Tag> {
        Tag::from_u8(*self.entry(index).first()?)
    }

    #[inline]
    pub fn get(&self, index: u16) -> Result<Constant<'a>> {
        match self.entry(index) {
            [] => Err(self.unexpected(index, &[])),
            entry => Constant::read(&mut Reader::new(entry, 0, None)),
        }
    }

    /// Each entry with its index.
    pub fn iter(&self) -> impl Iterator<Item = (u16, Constant<'a>)> {
        (1..self.count())
            .filter(|&index| self.tag(index).is_some())
            .filter_map(|index| Some((index, self.get(index).ok()?)))
    }

    /// Where the tag of an entry that exists is.
    #[inline]
    pub(super) fn offset(&self, index: u16) -> usize {
        self.offsets[usize::from(index)] as usize
    }

    /// Where the entry is in the class file, from its tag on.
    pub fn span(&self, index: u16) -> Option<Span> {
        let size = usize::from(SIZES[self.tag(index)? as usize]);
        let text = if self.tag(index)? == Tag::Utf8 { self.utf8(index).ok()?.len() } else { 0 };
        let start = self.offset(index);
        Some(start..start + size + text)
    }

    /// The entry's tag, which must be one of `expected`.
    #[inline]
    pub fn expect(&self, index: u16, expected: &[Tag]) -> Result<Tag> {
        self.tag(index).filter(|tag| expected.contains(tag)).ok_or_else(|| self.unexpected(index, expected))
    }

    #[cold]
    fn unexpected(&self, index: u16, expected: &[Tag]) -> FormatError {
        let article = |tag: Tag| if tag.name().starts_with('I') { format!("an {tag}") } else { format!("a {tag}") };
        let expected = match expected.iter().map(|&tag| article(tag)).collect::<Vec<_>>().as_slice() {
            [] => "a constant".into(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} or {last}", others.join(", ")),
        };
        let (rule, found) = match (self.tag(index), self.tag(index.wrapping_sub(1))) {
            (Some(tag), _) => ("format.constant-kind", format!("is {}", article(tag))),
            _ if index == 0 => ("format.pool-index", "is never an entry".into()),
            (_, Some(tag)) if index < self.count() => ("format.pool-index", format!("is the second half of a {tag}")),
            _ => ("format.pool-index", format!("is past the pool's last index, #{}", self.count().saturating_sub(1))),
        };
        FormatError::new(rule, "4.4", format!("expected {expected}, but #{index} {found}"))
    }

    /// The `u2` that follows the tag, and the bytes after it.
    #[inline]
    fn first_item(&self, index: u16, tag: Tag) -> Result<(u16, &'a [u8])> {
        match *self.entry(index) {
            [found, high, low, ref rest @ ..] if found == tag as u8 => Ok((u16::from_be_bytes([high, low]), rest)),
            _ => Err(self.unexpected(index, &[tag])),
        }
    }

    /// The tag and the two `u2` items of an entry whose kind is one of `expected`, which all have that shape.
    #[inline(always)]
    fn pair(&self, index: u16, expected: &[Tag]) -> Result<(Tag, u16, u16)> {
        if let [found, a, b, c, d, ..] = *self.entry(index)
            && let Some(&tag) = expected.iter().find(|&&tag| tag as u8 == found)
        {
            return Ok((tag, u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d])));
        }
        Err(self.unexpected(index, expected))
    }

    /// Modified UTF-8, which only the format checks validate.
    #[inline]
    pub fn utf8(&self, index: u16) -> Result<&'a [u8]> {
        self.first_item(index, Tag::Utf8).map(|(length, rest)| &rest[..length.into()])
    }

    #[inline]
    pub(super) fn text_of(&self, index: u16, tag: Tag) -> Result<&'a [u8]> {
        self.utf8(self.first_item(index, tag)?.0)
    }

    /// The name of a Class: `java/lang/String`, or an array's descriptor.
    #[inline]
    pub fn class_name(&self, index: u16) -> Result<&'a [u8]> {
        self.text_of(index, Tag::Class)
    }

    /// The text of a String.
    #[inline]
    pub fn string(&self, index: u16) -> Result<&'a [u8]> {
        self.text_of(index, Tag::String)
    }

    /// The descriptor of a MethodType.
    pub fn method_type(&self, index: u16) -> Result<&'a [u8]> {
        self.text_of(index, Tag::MethodType)
    }

    pub fn module_name(&self, index: u16) -> Result<&'a [u8]> {
        self.text_of(index, Tag::Module)
    }

    #[inline]
    pub fn name_and_type(&self, index: u16) -> Result<NameAndType<'a>> {
        let (_, name, descriptor) = self.pair(index, &[Tag::NameAndType])?;
        Ok(NameAndType { name: self.utf8(name)?, descriptor: self.utf8(descriptor)? })
    }

    /// A Fieldref, a Methodref or an InterfaceMethodref.
    #[inline]
    pub fn member_ref(&self, index: u16) -> Result<MemberRef<'a>> {
        let (tag, class_index, member) = self.pair(index, Tag::MEMBERS)?;
        let NameAndType { name, descriptor } = self.name_and_type(member)?;
        Ok(MemberRef { tag, class_index, class: self.class_name(class_index)?, name, descriptor })
    }

    /// The descriptor alone of any entry that has a NameAndType.
    #[inline]
    pub fn descriptor_of(&self, index: u16) -> Result<&'a [u8]> {
        use Tag::*;
        let (.., member) = self.pair(index, &[Methodref, Fieldref, InterfaceMethodref, Dynamic, InvokeDynamic])?;
        self.utf8(self.pair(member, &[NameAndType])?.2)
    }

    /// A Dynamic or an InvokeDynamic.
    pub fn dynamic(&self, index: u16) -> Result<DynamicRef<'a>> {
        let (tag, bootstrap_method_attr_index, member) = self.pair(index, &[Tag::Dynamic, Tag::InvokeDynamic])?;
        let NameAndType { name, descriptor } = self.name_and_type(member)?;
        Ok(DynamicRef { tag, bootstrap_method_attr_index, name, descriptor })
    }

    /// The kind of a MethodHandle, and the index of its member.
    pub fn method_handle(&self, index: u16) -> Result<(ReferenceKind, u16)> {
        let Ok(Constant::MethodHandle { reference_kind, reference_index }) = self.get(index) else {
            return Err(self.unexpected(index, &[Tag::MethodHandle]));
        };
        Ok((ReferenceKind::require(reference_kind)?, reference_index))
    }
}

impl fmt::Debug for ConstantPool<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
