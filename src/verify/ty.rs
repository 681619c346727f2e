//! Verification types (JVMS 4.10.1.2) as single words, so that the usual check is one comparison.

use crate::classfile::{Opcode, StackKind};

/// The top byte counts array dimensions; the rest says what the element is.
///
/// A `long` or `double` takes two slots, the second of which is [`Ty::HIGH`]. Overwriting one half leaves the other
/// behind, which is harmless because every load checks both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ty(pub u32);

const UNINITIALIZED: u32 = 0x1_0000;
const RETURN_ADDRESS: u32 = 0x2_0000;
const CLASSES: u32 = 0x3_0000;
const DIMENSION: u32 = 1 << 24;

impl Ty {
    pub const TOP: Ty = Ty(0);
    pub const INT: Ty = Ty(1);
    pub const FLOAT: Ty = Ty(2);
    pub const LONG: Ty = Ty(3);
    pub const DOUBLE: Ty = Ty(4);
    pub const HIGH: Ty = Ty(5);
    pub const NULL: Ty = Ty(6);
    /// These four are only ever the elements of arrays.
    pub const BYTE: Ty = Ty(7);
    pub const BOOLEAN: Ty = Ty(8);
    pub const CHAR: Ty = Ty(9);
    pub const SHORT: Ty = Ty(10);
    /// Only ever the result of a method.
    pub const VOID: Ty = Ty(11);
    /// No instruction starts at offset 65,535, so `this` can pass for the object that is made there.
    pub const UNINITIALIZED_THIS: Ty = Ty::uninitialized(u16::MAX);

    /// The names of the classes below, in the order of their numbers.
    pub const WELL_KNOWN: [&str; 8] = [
        "java/lang/Object",
        "java/lang/Cloneable",
        "java/io/Serializable",
        "java/lang/Throwable",
        "java/lang/String",
        "java/lang/Class",
        "java/lang/invoke/MethodType",
        "java/lang/invoke/MethodHandle",
    ];
    pub const OBJECT: Ty = Ty::class(0);
    pub const CLONEABLE: Ty = Ty::class(1);
    pub const SERIALIZABLE: Ty = Ty::class(2);
    pub const THROWABLE: Ty = Ty::class(3);
    pub const STRING: Ty = Ty::class(4);
    pub const CLASS: Ty = Ty::class(5);
    pub const METHOD_TYPE: Ty = Ty::class(6);
    pub const METHOD_HANDLE: Ty = Ty::class(7);
    /// The common superclass of classes that are not all known.
    pub const SOME_CLASS: Ty = Ty::class(8);

    /// How many classes one class file may name.
    pub const MAX_CLASSES: usize = (DIMENSION - CLASSES) as usize;

    pub const fn class(number: usize) -> Ty {
        Ty(CLASSES + number as u32)
    }

    /// The object that the `new` at `pc` makes.
    pub const fn uninitialized(pc: u16) -> Ty {
        Ty(UNINITIALIZED + pc as u32)
    }

    /// What a `jsr` to the subroutine at `entry` pushes.
    pub const fn return_address(entry: u16) -> Ty {
        Ty(RETURN_ADDRESS + entry as u32)
    }

    /// The type for a stack effect in the opcode table, with `Object` for any reference.
    #[inline(always)]
    pub fn of_kind(kind: StackKind) -> Ty {
        match kind {
            StackKind::Int => Ty::INT,
            StackKind::Long => Ty::LONG,
            StackKind::Float => Ty::FLOAT,
            StackKind::Double => Ty::DOUBLE,
            _ => Ty::OBJECT,
        }
    }

    /// What a return instruction returns, as [`Ty::erased`] would have it.
    pub fn returned_by(opcode: Opcode) -> Ty {
        opcode.pops().first().map_or(Ty::VOID, |&kind| Ty::of_kind(kind))
    }

    /// `Object` for any class or array.
    pub fn erased(self) -> Ty {
        if self.is_initialized() { Ty::OBJECT } else { self }
    }

    /// The element type that a descriptor's letter stands for.
    pub fn primitive(letter: u8) -> Option<Ty> {
        PRIMITIVES.iter().find(|primitive| primitive.1 == letter).map(|primitive| primitive.0)
    }

    /// A primitive type's letter in a descriptor.
    pub fn letter(self) -> Option<u8> {
        PRIMITIVES.iter().find(|primitive| primitive.0 == self).map(|primitive| primitive.1)
    }

    /// The number of a class or interface type.
    pub fn class_number(self) -> Option<usize> {
        (CLASSES..DIMENSION).contains(&self.0).then(|| (self.0 - CLASSES) as usize)
    }

    /// The offset within an uninitialized type or a return address.
    pub fn pc(self) -> u16 {
        self.0 as u16
    }

    pub fn dimensions(self) -> u8 {
        (self.0 / DIMENSION) as u8
    }

    pub fn element(self) -> Ty {
        Ty(self.0 % DIMENSION)
    }

    pub const fn with_dimensions(self, dimensions: u8) -> Ty {
        Ty(self.0 % DIMENSION + dimensions as u32 * DIMENSION)
    }

    /// What a value of this type is on the operand stack, which knows no `byte`, `boolean`, `char` or `short`.
    pub fn widened(self) -> Ty {
        if matches!(self, Ty::BYTE | Ty::BOOLEAN | Ty::CHAR | Ty::SHORT) { Ty::INT } else { self }
    }

    /// The component type of an array type; that of null is null.
    pub fn component(self) -> Ty {
        if self.is_array() { Ty(self.0 - DIMENSION) } else { self }
    }

    pub fn is_array(self) -> bool {
        self.0 >= DIMENSION
    }

    pub fn is_class(self) -> bool {
        self.class_number().is_some()
    }

    /// A class, an array or null.
    pub fn is_initialized(self) -> bool {
        self.0 >= CLASSES || self == Ty::NULL
    }

    pub fn is_uninitialized(self) -> bool {
        (UNINITIALIZED..RETURN_ADDRESS).contains(&self.0)
    }

    pub fn is_reference(self) -> bool {
        self.is_initialized() || self.is_uninitialized()
    }

    pub fn is_return_address(self) -> bool {
        (RETURN_ADDRESS..CLASSES).contains(&self.0)
    }

    /// One of the two interfaces that arrays implement.
    pub fn is_array_interface(self) -> bool {
        self == Ty::CLONEABLE || self == Ty::SERIALIZABLE
    }

    pub fn is_wide(self) -> bool {
        self == Ty::LONG || self == Ty::DOUBLE
    }

    /// How many slots a value takes.
    pub fn size(self) -> usize {
        usize::from(self != Ty::VOID) + usize::from(self.is_wide())
    }
}

/// How far a constructor has got with `this`. Where paths meet, the greater holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ThisState {
    #[default]
    Initialized,
    /// `flagThisUninit` of JVMS 4.10.1.4.
    Uninitialized,
    /// The next constructor has thrown, and nothing can make up for that.
    Abandoned,
}

const PRIMITIVES: [(Ty, u8); 9] = [
    (Ty::VOID, b'V'),
    (Ty::INT, b'I'),
    (Ty::BOOLEAN, b'Z'),
    (Ty::BYTE, b'B'),
    (Ty::LONG, b'J'),
    (Ty::CHAR, b'C'),
    (Ty::DOUBLE, b'D'),
    (Ty::FLOAT, b'F'),
    (Ty::SHORT, b'S'),
];
