//! A thread's stack of frames.
//!
//! One mapping holds both parts of every frame. Slots grow up from its bottom and [`Record`]s down from its top, so one
//! comparison checks both for overflow.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use memmap2::{MmapOptions, MmapRaw};

use super::{FrameError, LocalVars, OperandStack, Slot};

/// What a stack must know of a method, which starts with this.
#[repr(C)]
pub struct Layout {
    /// The size of its frame.
    pub slots: AtomicU32,
}

/// The part of a frame that is not slots.
#[repr(C)]
pub struct Record {
    /// The current instruction. While the interpreter runs the frame, this is in a register instead.
    pub pc: usize,
    pub locals: *mut Slot,
    /// Null in a frame from [`Stack::push_frame`]. Only such a frame has the fields below; the interpreter knows a
    /// method's sizes and depths in advance.
    pub method: *const Layout,
    max_locals: u16,
    max_stack: u16,
    depth: u16,
}

const _: () = assert!(size_of::<Record>() == 32);

impl Record {
    /// The first slot past this frame.
    fn end(&self) -> *mut Slot {
        // SAFETY: a method outlives the frames that run it.
        let slots = match unsafe { self.method.as_ref() } {
            Some(layout) => layout.slots.load(Relaxed) as usize,
            None => usize::from(self.max_locals) + usize::from(self.max_stack),
        };
        self.locals.wrapping_add(slots)
    }
}

/// A frame (JVMS 2.6): the local variables and operand stack of one invocation.
pub struct Frame<'a> {
    record: &'a mut Record,
}

impl Frame<'_> {
    /// The frame's local variables.
    #[inline]
    pub fn local_vars(&mut self) -> LocalVars<'_> {
        let Record { locals, max_locals, .. } = *self.record;
        // SAFETY: `push_frame` reserved these slots, and the frame borrows its stack exclusively.
        LocalVars::new(unsafe { std::slice::from_raw_parts_mut(locals, max_locals.into()) })
    }

    /// The frame's operand stack.
    #[inline]
    pub fn operand_stack(&mut self) -> OperandStack<'_> {
        let Record { locals, max_locals, max_stack, .. } = *self.record;
        // SAFETY: as for the locals, which these slots follow.
        let slots = unsafe { std::slice::from_raw_parts_mut(locals.add(max_locals.into()), max_stack.into()) };
        OperandStack::new(slots, &mut self.record.depth)
    }
}

/// A Java Virtual Machine stack (JVMS 2.5.2) of a fixed size.
#[repr(C)]
pub struct Stack {
    /// The current frame's record, or `base` if there is none.
    pub(crate) top: *mut Record,
    base: *mut Record,
    /// Bytes at the bottom of the mapping that only round it up, and must not be counted as room.
    padding: usize,
    memory: MmapRaw,
}

// SAFETY: the pointers are into the mapping, which the stack owns.
unsafe impl Send for Stack {}

impl Stack {
    /// An empty stack of `bytes` bytes. Memory is committed as it is used.
    pub fn new(bytes: usize) -> io::Result<Self> {
        let bytes = bytes - bytes % size_of::<Slot>();
        let mapped = bytes.max(1).checked_next_multiple_of(align_of::<Record>()).ok_or(io::ErrorKind::OutOfMemory)?;
        let memory = MmapRaw::from(MmapOptions::new().len(mapped).no_reserve_swap().map_anon()?);
        let base = memory.as_mut_ptr().wrapping_add(mapped).cast();
        Ok(Self { top: base, base, padding: mapped - bytes, memory })
    }

    /// The bytes of stack that a frame of these sizes takes.
    pub const fn frame_bytes(max_locals: u16, max_stack: u16) -> usize {
        size_of::<Record>() + (max_locals as usize + max_stack as usize) * size_of::<Slot>()
    }

    /// How many frames there are.
    pub fn depth(&self) -> usize {
        self.records().len()
    }

    /// The frames' records, the current one first.
    #[inline]
    pub(crate) fn records(&self) -> &[Record] {
        // SAFETY: the records from `top` to `base` were written by the pushes that moved `top` there.
        unsafe { std::slice::from_raw_parts(self.top, self.base.offset_from_unsigned(self.top)) }
    }

    #[inline]
    pub(crate) fn current_record(&mut self) -> Result<&mut Record, FrameError> {
        // SAFETY: unless the stack is empty, `top` is a record.
        if self.top == self.base { Err(FrameError::NoFrame) } else { Ok(unsafe { &mut *self.top }) }
    }

    /// Pushes a frame whose locals are zero and whose operand stack is empty.
    #[inline]
    pub fn push_frame(&mut self, max_locals: u16, max_stack: u16) -> Result<Frame<'_>, FrameError> {
        let bottom = self.memory.as_mut_ptr().wrapping_add(self.padding).cast();
        let locals = self.records().first().map_or(bottom, Record::end);
        if locals.addr() + Self::frame_bytes(max_locals, max_stack) > self.top.addr() {
            return Err(FrameError::StackOverflow);
        }
        // SAFETY: the check above leaves room for the slots and the record, inside the mapping and apart.
        unsafe {
            locals.write_bytes(0, max_locals.into());
            self.top = self.top.sub(1);
            self.top.write(Record { pc: 0, locals, method: std::ptr::null(), max_locals, max_stack, depth: 0 });
        }
        self.current_frame()
    }

    /// Discards the current frame.
    #[inline]
    pub fn pop_frame(&mut self) -> Result<(), FrameError> {
        self.current_record()?;
        self.top = self.top.wrapping_add(1);
        Ok(())
    }

    /// The frame pushed last.
    #[inline]
    pub fn current_frame(&mut self) -> Result<Frame<'_>, FrameError> {
        let record = self.current_record()?;
        debug_assert!(record.method.is_null(), "the interpreter's frames are read through their method");
        Ok(Frame { record })
    }
}

/// The data areas that a thread has to itself: its `pc` register (JVMS 2.5.1) and its stack.
#[repr(transparent)]
pub struct Thread {
    pub(crate) stack: Stack,
}

impl Thread {
    /// A thread with no frame, and a stack of `stack_bytes` bytes.
    pub fn new(stack_bytes: usize) -> io::Result<Self> {
        Ok(Self { stack: Stack::new(stack_bytes)? })
    }

    /// The thread's stack.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The address of the current instruction. Each frame keeps its own, so popping a frame restores the caller's.
    pub fn pc(&self) -> Result<usize, FrameError> {
        self.stack.records().first().map(|record| record.pc).ok_or(FrameError::NoFrame)
    }

    /// Sets the `pc` of the current frame.
    #[inline]
    pub fn set_pc(&mut self, pc: usize) -> Result<(), FrameError> {
        self.stack.current_record()?.pc = pc;
        Ok(())
    }

    /// See [`Stack::push_frame`].
    #[inline]
    pub fn push_frame(&mut self, max_locals: u16, max_stack: u16) -> Result<Frame<'_>, FrameError> {
        self.stack.push_frame(max_locals, max_stack)
    }

    /// See [`Stack::pop_frame`].
    #[inline]
    pub fn pop_frame(&mut self) -> Result<(), FrameError> {
        self.stack.pop_frame()
    }

    /// See [`Stack::current_frame`].
    #[inline]
    pub fn current_frame(&mut self) -> Result<Frame<'_>, FrameError> {
        self.stack.current_frame()
    }
}
