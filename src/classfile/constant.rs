//! The kinds of constant, and one entry of a pool (JVMS 4.4).

use std::fmt;

use super::reader::{Reader, Value};
use super::{FormatError, LimitError, Put, Result};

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
        pub(super) const SIZES: [u8; 256] = {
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

    pub const MEMBERS: &[Self] = &[Self::Fieldref, Self::Methodref, Self::InterfaceMethodref];

    /// The kinds that `ldc` and bootstrap arguments may name (JVMS table 4.4-C).
    pub const LOADABLE: &[Self] = {
        use Tag::*;
        &[Integer, Float, Long, Double, Class, String, MethodHandle, MethodType, Dynamic]
    };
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
    const ALL: [(Self, &str); 9] = [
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

    /// The kind of member that such a handle names. From version 52, two of them may also name an interface's method.
    pub fn member_tag(self) -> Tag {
        match self {
            Self::GetField | Self::GetStatic | Self::PutField | Self::PutStatic => Tag::Fieldref,
            Self::InvokeInterface => Tag::InterfaceMethodref,
            _ => Tag::Methodref,
        }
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

    /// The `class_index` and `name_and_type_index` of a Fieldref, a Methodref or an InterfaceMethodref.
    pub fn member_indexes(&self) -> Option<(u16, u16)> {
        match *self {
            Self::Fieldref { class_index, name_and_type_index }
            | Self::Methodref { class_index, name_and_type_index }
            | Self::InterfaceMethodref { class_index, name_and_type_index } => Some((class_index, name_and_type_index)),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn read(reader: &mut Reader<'a>) -> Result<Self> {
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

    /// Appends the entry, unless it is a Utf8 that is too long.
    pub fn write(&self, out: &mut Vec<u8>) -> Result<(), LimitError> {
        if matches!(self, Self::Utf8(text) if text.len() > u16::MAX.into()) {
            return Err(LimitError { what: "bytes in a name or a string", limit: u16::MAX.into() });
        }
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
        Ok(())
    }
}
