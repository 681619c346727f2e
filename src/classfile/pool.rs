//! The constant pool (JVMS 4.4).
//!
//! The pool keeps only the offset of each entry. Decoding an entry is a few loads, which is cheaper than building
//! entries that most runs never ask for.

use std::fmt;

use super::reader::{Reader, Value};
use super::{FormatError, Put, Result, Span};

macro_rules! tags {
    ($($name:ident = $number:literal, $size:literal, $since:literal, $section:literal;)*) => {
        /// The kind of a pool entry (JVMS table 4.4-B).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Tag { $($name = $number),* }

        impl Tag {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline]
            pub fn from_u8(number: u8) -> Option<Self> {
                match number { $($number => Some(Self::$name),)* _ => None }
            }

            /// The JVMS's name without `CONSTANT_`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }

            /// The first major version that has this kind.
            pub fn since(self) -> u16 {
                match self { $(Self::$name => $since),* }
            }

            pub fn section(self) -> &'static str {
                match self { $(Self::$name => $section),* }
            }
        }

        /// The size of an entry by its tag, without a Utf8's text. Zero for a bad tag.
        const SIZES: [u8; 256] = {
            let mut sizes = [0; 256];
            $(sizes[$number] = $size;)*
            sizes
        };
    };
}

tags! {
    // name = tag, size, first version, section
    Utf8 = 1, 3, 45, "4.4.7";
    Integer = 3, 5, 45, "4.4.4";
    Float = 4, 5, 45, "4.4.4";
    Long = 5, 9, 45, "4.4.5";
    Double = 6, 9, 45, "4.4.5";
    Class = 7, 3, 45, "4.4.1";
    String = 8, 3, 45, "4.4.3";
    Fieldref = 9, 5, 45, "4.4.2";
    Methodref = 10, 5, 45, "4.4.2";
    InterfaceMethodref = 11, 5, 45, "4.4.2";
    NameAndType = 12, 5, 45, "4.4.6";
    MethodHandle = 15, 4, 51, "4.4.8";
    MethodType = 16, 3, 51, "4.4.9";
    Dynamic = 17, 5, 55, "4.4.10";
    InvokeDynamic = 18, 5, 51, "4.4.10";
    Module = 19, 3, 53, "4.4.11";
    Package = 20, 3, 53, "4.4.12";
}

impl Tag {
    /// How many indexes an entry takes: two for a Long or a Double.
    #[inline]
    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    /// The kinds that `ldc` and bootstrap arguments may name (JVMS table 4.4-C).
    pub const LOADABLE: &[Self] = {
        use Tag::*;
        &[Integer, Float, Long, Double, Class, String, MethodHandle, MethodType, Dynamic]
    };

    pub fn is_loadable(self) -> bool {
        Self::LOADABLE.contains(&self)
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a method handle does (JVMS table 5.4.3.5-A).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ReferenceKind {
    GetField = 1,
    GetStatic,
    PutField,
    PutStatic,
    InvokeVirtual,
    InvokeStatic,
    InvokeSpecial,
    NewInvokeSpecial,
    InvokeInterface,
}

impl ReferenceKind {
    /// Each kind in order, with the JVMS's name.
    pub const ALL: [(Self, &str); 9] = [
        (Self::GetField, "REF_getField"),
        (Self::GetStatic, "REF_getStatic"),
        (Self::PutField, "REF_putField"),
        (Self::PutStatic, "REF_putStatic"),
        (Self::InvokeVirtual, "REF_invokeVirtual"),
        (Self::InvokeStatic, "REF_invokeStatic"),
        (Self::InvokeSpecial, "REF_invokeSpecial"),
        (Self::NewInvokeSpecial, "REF_newInvokeSpecial"),
        (Self::InvokeInterface, "REF_invokeInterface"),
    ];

    pub fn from_u8(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).wrapping_sub(1)).map(|&(kind, _)| kind)
    }

    pub(super) fn require(number: u8) -> Result<Self> {
        Self::from_u8(number).ok_or_else(|| {
            let message = format!("a method handle's kind must be 1 to 9, but it is {number}");
            FormatError::new("format.method-handle", "4.4.8", message)
        })
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize - 1].1
    }
}

/// A pool entry as the file has it. Floats are their bits, so that a NaN keeps its payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constant<'a> {
    /// Modified UTF-8.
    Utf8(&'a [u8]),
    Integer(i32),
    Float(u32),
    Long(i64),
    Double(u64),
    Class {
        name_index: u16,
    },
    String {
        string_index: u16,
    },
    Fieldref {
        class_index: u16,
        name_and_type_index: u16,
    },
    Methodref {
        class_index: u16,
        name_and_type_index: u16,
    },
    InterfaceMethodref {
        class_index: u16,
        name_and_type_index: u16,
    },
    NameAndType {
        name_index: u16,
        descriptor_index: u16,
    },
    MethodHandle {
        reference_kind: u8,
        reference_index: u16,
    },
    MethodType {
        descriptor_index: u16,
    },
    Dynamic {
        bootstrap_method_attr_index: u16,
        name_and_type_index: u16,
    },
    InvokeDynamic {
        bootstrap_method_attr_index: u16,
        name_and_type_index: u16,
    },
    Module {
        name_index: u16,
    },
    Package {
        name_index: u16,
    },
}

impl<'a> Constant<'a> {
    pub fn tag(&self) -> Tag {
        match self {
            Self::Utf8(_) => Tag::Utf8,
            Self::Integer(_) => Tag::Integer,
            Self::Float(_) => Tag::Float,
            Self::Long(_) => Tag::Long,
            Self::Double(_) => Tag::Double,
            Self::Class { .. } => Tag::Class,
            Self::String { .. } => Tag::String,
            Self::Fieldref { .. } => Tag::Fieldref,
            Self::Methodref { .. } => Tag::Methodref,
            Self::InterfaceMethodref { .. } => Tag::InterfaceMethodref,
            Self::NameAndType { .. } => Tag::NameAndType,
            Self::MethodHandle { .. } => Tag::MethodHandle,
            Self::MethodType { .. } => Tag::MethodType,
            Self::Dynamic { .. } => Tag::Dynamic,
            Self::InvokeDynamic { .. } => Tag::InvokeDynamic,
            Self::Module { .. } => Tag::Module,
            Self::Package { .. } => Tag::Package,
        }
    }

    #[inline(always)]
    fn read(reader: &mut Reader<'a>) -> Result<Self> {
        let number = reader.tag("tag", |tag| Tag::from_u8(tag).map(Tag::name))?;
        let Some(tag) = Tag::from_u8(number) else {
            let message = format!("{number} is not the tag of any kind of constant");
            return Err(FormatError::new("format.constant-tag", "4.4", message).at(reader.last(1)));
        };
        let long = |reader: &mut Reader<'_>| -> Result<u64> {
            Ok(u64::from(reader.u32("high_bytes")?) << 32 | u64::from(reader.u32("low_bytes")?))
        };
        Ok(match tag {
            Tag::Utf8 => {
                let length = reader.count::<2>("length")?;
                Self::Utf8(reader.bytes("bytes", length, Value::Text)?)
            }
            Tag::Integer => {
                Self::Integer(reader.number::<4>("bytes", |bits| Value::Number((bits as i32).into()))? as i32)
            }
            Tag::Float => Self::Float(reader.u32("bytes")?),
            Tag::Long => Self::Long(long(reader)? as i64),
            Tag::Double => Self::Double(long(reader)?),
            Tag::Class => Self::Class { name_index: reader.index("name_index")? },
            Tag::String => Self::String { string_index: reader.index("string_index")? },
            Tag::Fieldref | Tag::Methodref | Tag::InterfaceMethodref => {
                let class_index = reader.index("class_index")?;
                let name_and_type_index = reader.index("name_and_type_index")?;
                match tag {
                    Tag::Fieldref => Self::Fieldref { class_index, name_and_type_index },
                    Tag::Methodref => Self::Methodref { class_index, name_and_type_index },
                    _ => Self::InterfaceMethodref { class_index, name_and_type_index },
                }
            }
            Tag::NameAndType => Self::NameAndType {
                name_index: reader.index("name_index")?,
                descriptor_index: reader.index("descriptor_index")?,
            },
            Tag::MethodHandle => Self::MethodHandle {
                reference_kind: reader
                    .tag("reference_kind", |kind| ReferenceKind::from_u8(kind).map(ReferenceKind::name))?,
                reference_index: reader.index("reference_index")?,
            },
            Tag::MethodType => Self::MethodType { descriptor_index: reader.index("descriptor_index")? },
            Tag::Dynamic | Tag::InvokeDynamic => {
                let bootstrap_method_attr_index = reader.u16("bootstrap_method_attr_index")?;
                let name_and_type_index = reader.index("name_and_type_index")?;
                match tag {
                    Tag::Dynamic => Self::Dynamic { bootstrap_method_attr_index, name_and_type_index },
                    _ => Self::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index },
                }
            }
            Tag::Module => Self::Module { name_index: reader.index("name_index")? },
            Tag::Package => Self::Package { name_index: reader.index("name_index")? },
        })
    }

    /// Appends the entry. The caller has seen to it that a Utf8 has at most 65,535 bytes.
    pub fn write(&self, out: &mut Vec<u8>) {
        out.push(self.tag() as u8);
        match *self {
            Self::Utf8(bytes) => {
                out.put_u16(bytes.len() as u16);
                out.extend(bytes);
            }
            Self::Integer(value) => out.extend(value.to_be_bytes()),
            Self::Float(bits) => out.extend(bits.to_be_bytes()),
            Self::Long(value) => out.extend(value.to_be_bytes()),
            Self::Double(bits) => out.extend(bits.to_be_bytes()),
            Self::Class { name_index: index }
            | Self::String { string_index: index }
            | Self::MethodType { descriptor_index: index }
            | Self::Module { name_index: index }
            | Self::Package { name_index: index } => out.put_u16(index),
            Self::Fieldref { class_index: first, name_and_type_index: second }
            | Self::Methodref { class_index: first, name_and_type_index: second }
            | Self::InterfaceMethodref { class_index: first, name_and_type_index: second }
            | Self::NameAndType { name_index: first, descriptor_index: second }
            | Self::Dynamic { bootstrap_method_attr_index: first, name_and_type_index: second }
            | Self::InvokeDynamic { bootstrap_method_attr_index: first, name_and_type_index: second } => {
                out.put_u16(first);
                out.put_u16(second);
            }
            Self::MethodHandle { reference_kind, reference_index } => {
                out.push(reference_kind);
                out.put_u16(reference_index);
            }
        }
    }
}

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

    pub fn package_name(&self, index: u16) -> Result<&'a [u8]> {
        self.text_of(index, Tag::Package)
    }

    #[inline]
    pub fn name_and_type(&self, index: u16) -> Result<NameAndType<'a>> {
        let (_, name, descriptor) = self.pair(index, &[Tag::NameAndType])?;
        Ok(NameAndType { name: self.utf8(name)?, descriptor: self.utf8(descriptor)? })
    }

    /// A Fieldref, a Methodref or an InterfaceMethodref.
    #[inline]
    pub fn member_ref(&self, index: u16) -> Result<MemberRef<'a>> {
        let (tag, class_index, member) = self.pair(index, &[Tag::Fieldref, Tag::Methodref, Tag::InterfaceMethodref])?;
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
