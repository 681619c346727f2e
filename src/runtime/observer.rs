//! Watching a program run.

use super::{JavaThread, MethodRef};
use crate::frame::Slot;

/// The frame of a method just before one of its instructions.
pub struct Step<'a> {
    pub method: MethodRef,
    pub pc: u16,
    /// The slot at the bottom of the operand stack, and how many slots are on it.
    pub stack_base: u16,
    pub depth: u16,
    /// Reads a slot of the real frame.
    pub read: &'a dyn Fn(u16) -> Slot,
    /// The slot in which a local variable holds a value whose descriptor starts with this letter.
    pub local: &'a dyn Fn(u16, u8) -> Option<u16>,
}

pub enum Event<'a> {
    Step(&'a Step<'a>),
    /// The pending exception has found a handler in the current frame.
    Caught {
        method: MethodRef,
        handler_pc: u16,
    },
    /// The pending exception is about to pop the current frame.
    Unwound(MethodRef),
    /// The process is about to end.
    Halt,
}

pub trait Observer: Send + Sync {
    /// Whether each instruction of `method` is to be an [`Event::Step`]. It is asked at the method's first call.
    fn wants_steps(&self, method: MethodRef) -> bool;
    /// It may block as a stopped thread, but must neither run Java code nor allocate in the heap.
    fn notify(&self, thread: &mut JavaThread, event: Event);
}

impl JavaThread {
    #[inline]
    pub fn notify<'a>(&mut self, event: impl FnOnce() -> Event<'a>) {
        if let Some(observer) = &self.vm.settings.observer {
            observer.notify(self, event());
        }
    }
}
