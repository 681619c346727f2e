//! The run-time data area of one thread (JVMS 2.5, 2.6): slots, frames and the stack.
//!
//! These are the frames that the interpreter runs on. A [`Slot`] is 32 bits and carries no tag; a `long` or `double`
//! takes two, low word first. [`LocalVars`] and [`OperandStack`] are typed views of slots, and [`Value`] is the one
//! definition of the encoding, which the interpreter's handlers use too.
//!
//! ```
//! use demitasse::frame::Thread;
//!
//! let mut thread = Thread::new(64 * 1024)?;
//! let mut frame = thread.push_frame(2, 2)?;
//! frame.operand_stack().push_long(1 << 40)?;
//! let value = frame.operand_stack().pop_long()?;
//! frame.local_vars().set_long(0, value)?;
//! assert_eq!(frame.local_vars().slots()[1].bits(), 1 << 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod slot;
mod stack;
mod views;

pub use slot::{Reference, Slot, Value};
pub use stack::{Frame, Stack, Thread};
#[cfg(feature = "vm")]
pub(crate) use stack::{Layout, Record};
pub use views::{LocalVars, OperandStack};

/// A misuse of a frame or a stack. The operation that reports it has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FrameError {
    /// The value would lie outside the local variables.
    #[error("local variable {index} is outside a frame of {max_locals} locals")]
    NoSuchLocal {
        /// The first slot that is out of range.
        index: usize,
        /// How many there are.
        max_locals: usize,
    },
    /// The operand stack has no room for the value.
    #[error("the operand stack is full")]
    OperandOverflow,
    /// The operand stack holds fewer slots than the value takes.
    #[error("the operand stack holds too few slots")]
    OperandUnderflow,
    /// The thread's stack has no room for the frame.
    #[error("the stack has no room for another frame")]
    StackOverflow,
    /// The thread's stack is empty.
    #[error("the stack has no frame")]
    NoFrame,
}
