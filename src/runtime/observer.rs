//! Watching a program run. Only slow paths notify, so an absent observer costs the interpreter nothing.

use super::{Arguments, ClassRef, JavaThread, MethodRef, State};
use crate::classfile::ExceptionHandler;

/// The frame of a method just before one of its instructions.
///
/// Slots are untagged, so a reader gives the first letter of the descriptor of the value that it expects. It gets the
/// bits in the real frame, or `None` for a reference that the collector no longer keeps up to date.
pub struct Step<'a> {
    pub method: MethodRef,
    pub pc: u16,
    /// How many slots are on the operand stack.
    pub depth: u16,
    pub local: &'a dyn Fn(u16, u8) -> Option<u64>,
    /// Counts from the bottom of the stack.
    pub operand: &'a dyn Fn(u16, u8) -> Option<u64>,
}

pub enum Event<'a> {
    Step(&'a Step<'a>),
    /// A native method has its frame, and is about to run.
    NativeCall(MethodRef, Arguments),
    /// That method is about to return these bits.
    NativeReturn(u64),
    /// The pending exception has reached a frame with handlers, which are about to be tried.
    Thrown,
    /// The pending exception has found this handler in the current frame.
    Caught(&'a ExceptionHandler),
    /// The pending exception is about to pop the current frame.
    Unwound,
    /// A class has reached a state.
    Class(ClassRef, State),
    /// An entry of a class's pool has been resolved for the first time.
    Resolved(ClassRef, u16),
    /// Objects may have moved, and classes may be gone. The world is still stopped.
    Collected {
        is_full: bool,
    },
    /// The launcher has found the main class.
    Launched,
    ThreadEnded,
}

pub trait Observer: Send + Sync {
    /// Whether each instruction of `method` is to be an [`Event::Step`], or each call of it an [`Event::NativeCall`].
    /// It is asked at the method's first call.
    fn wants_steps(&self, method: MethodRef) -> bool;
    /// The thread is running, and stays so: nothing moves during the call.
    fn notify(&self, thread: &JavaThread, event: Event);
    /// The process is about to end.
    fn halt(&self, status: i32);
}

impl JavaThread {
    #[inline]
    pub fn notify<'a>(&self, event: impl FnOnce() -> Event<'a>) {
        if let Some(observer) = &self.vm.settings.observer {
            observer.notify(self, event());
        }
    }
}

impl super::Vm {
    pub fn notify_halt(&self, status: i32) {
        if let Some(observer) = &self.settings.observer {
            observer.halt(status);
        }
    }
}
