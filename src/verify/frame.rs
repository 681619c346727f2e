//! Types and frames as others see them.

use std::fmt;

use super::machine::Machine;
use super::slots::Slot;
use super::ty::Ty;
use crate::classfile::{FieldType, mutf8};

/// What one slot holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Nothing that may be used.
    Top,
    Int,
    Float,
    Long,
    Double,
    /// The second slot of a `long` or a `double`.
    High,
    Null,
    UninitializedThis,
    /// The object that the `new` at this offset made.
    Uninitialized(u16),
    /// What a `jsr` to the subroutine at this offset pushed.
    ReturnAddress(u16),
    /// A class or an array, by the name that a `CONSTANT_Class` would have.
    Object(Vec<u8>),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Top => f.write_str("top"),
            Type::Int => f.write_str("int"),
            Type::Float => f.write_str("float"),
            Type::Long => f.write_str("long"),
            Type::Double => f.write_str("double"),
            Type::High => f.write_str("high"),
            Type::Null => f.write_str("null"),
            Type::UninitializedThis => f.write_str("uninitializedThis"),
            Type::Uninitialized(pc) => write!(f, "uninitialized({pc})"),
            Type::ReturnAddress(pc) => write!(f, "returnAddress({pc})"),
            Type::Object(name) => match FieldType::of_class_name(name) {
                Some(named) => named.fmt(f),
                None => f.write_str(&mutf8::escaped(name)),
            },
        }
    }
}

/// The types before an instruction, one for each slot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Without the unusable ones at the end.
    pub locals: Vec<Type>,
    /// The bottom comes first.
    pub stack: Vec<Type>,
    /// How many slots are left out.
    pub hidden: Window,
}

/// A number of locals from the first, and of stack slots from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub locals: usize,
    pub stack: usize,
}

impl Window {
    pub const ALL: Self = Self { locals: usize::MAX, stack: usize::MAX };
}

/// Each slot's type, with top for half of a value whose other half is gone.
pub(super) fn whole_values(slots: &[Slot]) -> impl Iterator<Item = Ty> {
    let ty = |index: usize| slots.get(index).map_or(Ty::TOP, |slot| slot.ty());
    (0..slots.len()).map(move |index| match ty(index) {
        Ty::LONG | Ty::DOUBLE if ty(index + 1) != Ty::HIGH => Ty::TOP,
        Ty::HIGH if !ty(index.wrapping_sub(1)).is_wide() => Ty::TOP,
        whole => whole,
    })
}

impl Machine<'_> {
    pub fn export(&self, ty: Ty) -> Type {
        match ty {
            Ty::INT => Type::Int,
            Ty::FLOAT => Type::Float,
            Ty::LONG => Type::Long,
            Ty::DOUBLE => Type::Double,
            Ty::HIGH => Type::High,
            Ty::NULL => Type::Null,
            Ty::UNINITIALIZED_THIS => Type::UninitializedThis,
            _ if ty.is_uninitialized() => Type::Uninitialized(ty.pc()),
            _ if ty.is_return_address() => Type::ReturnAddress(ty.pc()),
            _ if ty.is_initialized() => Type::Object(self.lattice.name(ty).into_owned()),
            _ => Type::Top,
        }
    }

    /// The slots in `window`.
    pub fn frame(&self, window: Window) -> Frame {
        let (locals, stack) = (self.locals.slots(), self.stack.slots());
        let hidden = Window {
            locals: locals.len().saturating_sub(window.locals),
            stack: stack.len().saturating_sub(window.stack),
        };
        let mut locals: Vec<_> = whole_values(locals).take(window.locals).map(|ty| self.export(ty)).collect();
        while hidden.locals == 0 && locals.pop_if(|last| *last == Type::Top).is_some() {}
        // The slot below the window may be the first half of a value.
        let below = hidden.stack.min(1);
        let stack = whole_values(&stack[hidden.stack - below..]).skip(below).map(|ty| self.export(ty)).collect();
        Frame { locals, stack, hidden }
    }
}
