//! Field and method descriptors (JVMS 4.3), borrowed and without allocation.
//!
//! Only the grammar is checked here. Which characters a class name may hold depends on the class-file version, and is
//! a format check.

use std::fmt;

use super::mutf8;

/// The most dimensions that an array type may have.
pub const MAX_DIMENSIONS: usize = 255;

/// The package of a class name in internal form, which is empty for the unnamed package.
#[inline]
pub fn package_of(name: &[u8]) -> &[u8] {
    &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
}

/// The type of a field, a parameter or a result. It displays as Java source would write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldType<'a> {
    Boolean,
    Byte,
    Char,
    Short,
    Int,
    Long,
    Float,
    Double,
    /// The name of the class, without `L` and `;`.
    Object(&'a [u8]),
    /// The whole descriptor, such as `[[I`, which is also the name of the array class.
    Array(&'a [u8]),
}

impl<'a> FieldType<'a> {
    /// `None` unless all of `descriptor` is one type.
    #[inline]
    pub fn parse(descriptor: &'a [u8]) -> Option<Self> {
        Self::parse_prefix(descriptor).and_then(|(parsed, rest)| rest.is_empty().then_some(parsed))
    }

    /// The type at the start of `bytes`, and what follows it.
    #[inline]
    pub fn parse_prefix(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let dimensions = bytes.iter().take_while(|&&byte| byte == b'[').count();
        let (letter, mut rest) = bytes[dimensions..].split_first()?;
        let element = match letter {
            b'Z' => Self::Boolean,
            b'B' => Self::Byte,
            b'C' => Self::Char,
            b'S' => Self::Short,
            b'I' => Self::Int,
            b'J' => Self::Long,
            b'F' => Self::Float,
            b'D' => Self::Double,
            b'L' => {
                let name = &rest[..memchr::memchr(b';', rest).filter(|&length| length > 0)?];
                rest = &rest[name.len() + 1..];
                Self::Object(name)
            }
            _ => return None,
        };
        match dimensions {
            0 => Some((element, rest)),
            1..=MAX_DIMENSIONS => Some((Self::Array(&bytes[..bytes.len() - rest.len()]), rest)),
            _ => None,
        }
    }

    /// The type that a `CONSTANT_Class` with this name stands for.
    pub fn of_class_name(name: &'a [u8]) -> Option<Self> {
        if name.starts_with(b"[") { Self::parse(name) } else { Some(Self::Object(name)) }
    }

    /// How many local variables or stack slots a value takes.
    #[inline]
    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    #[inline]
    pub fn is_reference(self) -> bool {
        matches!(self, Self::Object(_) | Self::Array(_))
    }

    /// The name of the class or array class, as a `CONSTANT_Class` has it.
    #[inline]
    pub fn class_name(self) -> Option<&'a [u8]> {
        match self {
            Self::Object(name) | Self::Array(name) => Some(name),
            _ => None,
        }
    }

    /// The first byte of the descriptor.
    #[inline]
    pub fn letter(self) -> u8 {
        match self {
            Self::Boolean => b'Z',
            Self::Byte => b'B',
            Self::Char => b'C',
            Self::Short => b'S',
            Self::Int => b'I',
            Self::Long => b'J',
            Self::Float => b'F',
            Self::Double => b'D',
            Self::Object(_) => b'L',
            Self::Array(_) => b'[',
        }
    }

    /// Zero, unless this is an array type.
    pub fn dimensions(self) -> usize {
        let Self::Array(descriptor) = self else { return 0 };
        descriptor.iter().take_while(|&&byte| byte == b'[').count()
    }

    /// An array type with one dimension taken off.
    pub fn component(self) -> Option<Self> {
        let Self::Array(descriptor) = self else { return None };
        Self::parse(descriptor.get(1..)?)
    }

    /// The type with every dimension taken off.
    pub fn element(self) -> Self {
        let Self::Array(descriptor) = self else { return self };
        Self::parse(&descriptor[self.dimensions()..]).unwrap_or(self)
    }

    /// Appends the descriptor.
    pub fn write(self, out: &mut Vec<u8>) {
        match self {
            Self::Array(descriptor) => out.extend(descriptor),
            Self::Object(name) => out.extend(b"L".iter().chain(name).chain(b";")),
            primitive => out.push(primitive.letter()),
        }
    }
}

impl fmt::Display for FieldType<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.element() {
            Self::Boolean => f.write_str("boolean"),
            Self::Byte => f.write_str("byte"),
            Self::Char => f.write_str("char"),
            Self::Short => f.write_str("short"),
            Self::Int => f.write_str("int"),
            Self::Long => f.write_str("long"),
            Self::Float => f.write_str("float"),
            Self::Double => f.write_str("double"),
            Self::Object(name) | Self::Array(name) => f.write_str(&mutf8::escaped(name).replace('/', ".")),
        }?;
        (0..self.dimensions()).try_for_each(|_| f.write_str("[]"))
    }
}

/// A well-formed method descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodDescriptor<'a> {
    parameters: &'a [u8],
    parameter_slots: usize,
    return_type: Option<FieldType<'a>>,
}

impl<'a> MethodDescriptor<'a> {
    /// `None` if the descriptor is malformed. The limit of 255 slots is the caller's to check, as it counts `this`.
    pub fn parse(descriptor: &'a [u8]) -> Option<Self> {
        let inside = descriptor.strip_prefix(b"(")?;
        let (mut rest, mut parameter_slots) = (inside, 0);
        while *rest.first()? != b')' {
            let (parameter, after) = FieldType::parse_prefix(rest)?;
            parameter_slots += parameter.slots();
            rest = after;
        }
        let return_type = if rest == b")V" { None } else { Some(FieldType::parse(&rest[1..])?) };
        Some(Self { parameters: &inside[..inside.len() - rest.len()], parameter_slots, return_type })
    }

    #[inline]
    pub fn parameters(&self) -> Parameters<'a> {
        Parameters(self.parameters)
    }

    /// The slots that the parameters take, without `this`.
    #[inline]
    pub fn parameter_slots(&self) -> usize {
        self.parameter_slots
    }

    /// `None` for `void`.
    #[inline]
    pub fn return_type(&self) -> Option<FieldType<'a>> {
        self.return_type
    }

    #[inline]
    pub fn return_slots(&self) -> usize {
        self.return_type.map_or(0, FieldType::slots)
    }
}

/// The parameter types of a method, first to last.
#[derive(Clone, Debug)]
pub struct Parameters<'a>(&'a [u8]);

impl<'a> Iterator for Parameters<'a> {
    type Item = FieldType<'a>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (parameter, rest) = FieldType::parse_prefix(self.0)?;
        self.0 = rest;
        Some(parameter)
    }
}
