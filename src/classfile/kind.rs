//! Computational types (JVMS 2.11.1): all that instructions tell values apart by.

use super::{FieldType, StackKind};

/// A computational type. A return address is an `Int`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Int,
    Long,
    Float,
    Double,
    Reference,
}

impl Kind {
    #[inline]
    pub fn of(field_type: FieldType) -> Self {
        Self::of_letter(field_type.letter())
    }

    /// By the first letter of a descriptor.
    #[inline]
    pub fn of_letter(letter: u8) -> Self {
        match letter {
            b'J' => Self::Long,
            b'F' => Self::Float,
            b'D' => Self::Double,
            b'L' | b'[' => Self::Reference,
            _ => Self::Int,
        }
    }

    #[inline]
    pub fn of_stack(kind: StackKind) -> Self {
        match kind {
            StackKind::Long => Self::Long,
            StackKind::Float => Self::Float,
            StackKind::Double => Self::Double,
            StackKind::Reference => Self::Reference,
            _ => Self::Int,
        }
    }

    #[inline]
    pub fn slots(self) -> u32 {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    /// The letter that starts the mnemonics of the kind's instructions.
    pub fn prefix(self) -> char {
        ['i', 'l', 'f', 'd', 'a'][self as usize]
    }

    /// The descriptor of the widest type of this kind.
    pub fn descriptor(self) -> &'static str {
        ["I", "J", "F", "D", "Ljava/lang/Object;"][self as usize]
    }
}
