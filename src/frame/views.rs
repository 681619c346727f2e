//! Typed, checked views of a frame's slots.

use super::{FrameError, Reference, Slot, Value};

/// The local variables of a frame (JVMS 2.6.1).
#[derive(Debug)]
pub struct LocalVars<'a> {
    slots: &'a mut [Slot],
}

/// The operand stack of a frame (JVMS 2.6.2).
#[derive(Debug)]
pub struct OperandStack<'a> {
    slots: &'a mut [Slot],
    depth: &'a mut u16,
}

impl<'a> LocalVars<'a> {
    #[inline]
    pub(crate) fn new(slots: &'a mut [Slot]) -> Self {
        Self { slots }
    }

    /// All the slots, from index 0.
    pub fn slots(&self) -> &[Slot] {
        self.slots
    }

    #[inline]
    fn check<V: Value>(&self, index: usize) -> Result<(), FrameError> {
        let max_locals = self.slots.len();
        if index < max_locals && max_locals - index >= V::SLOTS.max(1) {
            Ok(())
        } else {
            Err(FrameError::NoSuchLocal { index: index.max(max_locals), max_locals })
        }
    }

    /// The value at `index`.
    #[inline]
    pub fn get<V: Value>(&self, index: usize) -> Result<V, FrameError> {
        self.check::<V>(index)?;
        // SAFETY: `check` has put all of the value's slots in range.
        Ok(unsafe { Slot::read(self.slots.as_ptr().add(index)) })
    }

    /// Stores a value at `index`.
    #[inline]
    pub fn set<V: Value>(&mut self, index: usize, value: V) -> Result<(), FrameError> {
        self.check::<V>(index)?;
        // SAFETY: `check` has put all of the value's slots in range.
        unsafe { Slot::write(self.slots.as_mut_ptr().add(index), value) };
        Ok(())
    }
}

impl<'a> OperandStack<'a> {
    #[inline]
    pub(crate) fn new(slots: &'a mut [Slot], depth: &'a mut u16) -> Self {
        Self { slots, depth }
    }

    /// The slots in use, bottom first.
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..usize::from(*self.depth)]
    }

    /// Pushes a value.
    #[inline]
    pub fn push<V: Value>(&mut self, value: V) -> Result<(), FrameError> {
        LocalVars::new(self.slots).set(usize::from(*self.depth), value).or(Err(FrameError::OperandOverflow))?;
        *self.depth += V::SLOTS as u16;
        Ok(())
    }

    /// Pops a value, and clears its slots so that no trace of a reference stays behind.
    #[inline]
    pub fn pop<V: Value>(&mut self) -> Result<V, FrameError> {
        let top = usize::from(*self.depth);
        let first = top.checked_sub(V::SLOTS).ok_or(FrameError::OperandUnderflow)?;
        let value = LocalVars::new(self.slots).get(first)?;
        self.slots[first..top].fill(Slot(0));
        *self.depth = first as u16;
        Ok(value)
    }
}

macro_rules! accessors {
    ($($type:ty, $name:literal: $get:ident $set:ident $push:ident $pop:ident;)*) => {
        impl LocalVars<'_> {$(
            #[doc = concat!("The `", $name, "` at `index`.")]
            #[inline]
            pub fn $get(&self, index: usize) -> Result<$type, FrameError> {
                self.get(index)
            }

            #[doc = concat!("Stores the `", $name, "` at `index`.")]
            #[inline]
            pub fn $set(&mut self, index: usize, value: $type) -> Result<(), FrameError> {
                self.set(index, value)
            }
        )*}

        impl OperandStack<'_> {$(
            #[doc = concat!("Pushes the `", $name, "`.")]
            #[inline]
            pub fn $push(&mut self, value: $type) -> Result<(), FrameError> {
                self.push(value)
            }

            #[doc = concat!("Pops the `", $name, "` on top.")]
            #[inline]
            pub fn $pop(&mut self) -> Result<$type, FrameError> {
                self.pop()
            }
        )*}
    };
}

accessors! {
    i32, "int": get_int set_int push_int pop_int;
    i64, "long": get_long set_long push_long pop_long;
    f32, "float": get_float set_float push_float pop_float;
    f64, "double": get_double set_double push_double pop_double;
    Reference, "reference": get_reference set_reference push_reference pop_reference;
}
