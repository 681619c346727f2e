//! The interpreter's registers, and the ways in which a handler reads operands and passes control.
//!
//! An instruction is a word with its handler's address, a word of four 16-bit fields (`a` to `d`), and sometimes more
//! words. A handler gets the registers as its arguments and ends by tail-calling the next one.
//!
//! This file holds the `unsafe` of the handlers. It is sound because only [`Interpreter::run`](super::Interpreter)
//! makes registers, for code that the translator has made from a verified method: every slot that an instruction names
//! is in its frame and holds the type that it reads, and every offset leads to an instruction.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use crate::frame::{Record, Reference, Slot, Value};
use crate::runtime::{Arguments, JavaThread, Meta, Method, MethodRef, Result};

/// Why a chain of handlers has returned to the outer loop.
#[derive(Clone, Copy)]
pub enum Exit {
    /// The thread holds the registers to go on with.
    Resume,
    /// An exception is pending in the current frame.
    Throw,
    /// The method that Rust called has returned.
    Return,
}

pub type Handler = fn(Ip, *mut Slot, *mut Record, *mut JavaThread, u64, f64) -> Exit;

/// The `pc` of a frame that has not started its bytecode, and whose references are its arguments.
pub const NOT_STARTED: usize = 0;
/// Set in a frame's `pc` once an exception has made its operand stack meaningless.
pub const STACK_DEAD: usize = 1;
/// The length of every call instruction, in words.
pub const CALL_WORDS: usize = 3;
/// A call leaves room for a frame of this many slots. A larger one checks for itself.
pub const UNCHECKED_SLOTS: usize = Method::ARGUMENT_SLOTS as usize;

/// The address of an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(pub usize);

impl Ip {
    /// Reads what no thread writes once this instruction's handler can be seen.
    #[inline(always)]
    pub fn read<T: Copy>(self, offset: usize) -> T {
        // SAFETY: a handler reads only the parts that its instruction has, at their alignment.
        unsafe { *((self.0 + offset) as *const T) }
    }

    #[inline(always)]
    pub fn field(self, index: usize) -> u16 {
        self.read(8 + 2 * index)
    }

    /// Fields `c` and `d` as one.
    #[inline(always)]
    pub fn cd(self) -> u32 {
        self.read(12)
    }

    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        self.read(8 * index)
    }

    /// A word that may change while other threads run the instruction.
    #[inline(always)]
    pub fn shared_word<'a>(self, index: usize) -> &'a AtomicU64 {
        // SAFETY: code is an array of atomic words, and lasts as long as any frame in it.
        unsafe { &*((self.0 + 8 * index) as *const AtomicU64) }
    }

    #[inline(always)]
    pub fn handler(self) -> Handler {
        handler_at(self.shared_word(0).load(Acquire))
    }

    /// Publishes a handler, and with it the operands that were written before.
    pub fn set_handler(self, handler: Handler) {
        self.shared_word(0).store(handler as usize as u64, Release);
    }

    #[inline(always)]
    pub fn offset(self, bytes: i32) -> Self {
        Self(self.0.wrapping_add_signed(bytes as isize))
    }

    /// Where a branch goes.
    #[inline(always)]
    pub fn target(self) -> Self {
        self.offset(self.cd() as i32)
    }
}

#[inline(always)]
pub fn handler_at(address: u64) -> Handler {
    // SAFETY: the word was made from a `Handler`.
    unsafe { std::mem::transmute::<usize, Handler>(address as usize) }
}

/// Instructions that belong to no method.
#[repr(C)]
pub struct Stub<const WORDS: usize>(pub [Handler; WORDS]);

impl<const WORDS: usize> Stub<WORDS> {
    pub fn address(&'static self) -> usize {
        std::ptr::from_ref(self) as usize
    }
}

/// What lives in machine registers. It is only ever passed to inlined functions, field by field.
#[derive(Clone, Copy)]
pub struct Registers {
    pub ip: Ip,
    /// The current frame's slots.
    pub locals: *mut Slot,
    pub record: *mut Record,
    pub thread: *mut JavaThread,
    /// The last result that was not a `double`, and the last that was.
    pub accumulator: u64,
    pub double: f64,
}

impl Registers {
    /// The registers of a thread that has returned to the outer loop.
    #[inline(always)]
    pub fn of(thread: &mut JavaThread) -> Self {
        let (record, [accumulator, double, _]) = (thread.frames.stack.top, thread.registers);
        let Record { pc, locals, .. } = *Meta::<Record>::at(record as usize);
        Self { ip: Ip(pc), locals, record, thread, accumulator, double: f64::from_bits(double) }
    }

    #[inline(always)]
    pub fn thread<'a>(self) -> &'a mut JavaThread {
        // SAFETY: the thread is running this handler, and is not `Unpin`, so a reference to it need not be unique.
        unsafe { &mut *self.thread }
    }

    #[inline(always)]
    pub fn record<'a>(self) -> &'a mut Record {
        // SAFETY: this is the current frame's record, and no borrow of it outlasts a statement.
        unsafe { &mut *self.record }
    }

    #[inline(always)]
    pub fn method(self) -> MethodRef {
        Meta::at(self.record().method as usize)
    }

    #[inline(always)]
    pub fn slot(self, index: u16) -> *mut Slot {
        self.locals.wrapping_add(index.into())
    }

    #[inline(always)]
    pub fn get<V: Value>(self, index: u16) -> V {
        // SAFETY: see the top of the file.
        unsafe { Slot::read(self.slot(index)) }
    }

    #[inline(always)]
    pub fn set<V: Value>(self, index: u16, value: V) {
        // SAFETY: see the top of the file.
        unsafe { Slot::write(self.slot(index), value) }
    }

    #[inline(always)]
    pub fn arguments(self) -> Arguments {
        Arguments(self.locals)
    }

    #[inline(always)]
    pub fn at(self, ip: Ip) -> Self {
        Self { ip, ..self }
    }

    #[inline(always)]
    pub fn skip(self, words: usize) -> Self {
        self.at(Ip(self.ip.0 + 8 * words))
    }

    /// Puts a result of any type in the accumulators.
    #[inline(always)]
    pub fn holding(self, word: u64) -> Self {
        Self { accumulator: word, double: f64::from_bits(word), ..self }
    }

    /// Tail-calls `handler`.
    #[inline(always)]
    pub fn to(self, handler: Handler) -> Exit {
        handler(self.ip, self.locals, self.record, self.thread, self.accumulator, self.double)
    }

    /// Goes on with the instruction at `ip`.
    #[inline(always)]
    pub fn dispatch(self) -> Exit {
        // Without optimisation there are no tail calls, so each instruction returns to the outer loop.
        if cfg!(unoptimized) { self.resume_with(self.ip.handler()) } else { self.to(self.ip.handler()) }
    }

    /// Makes the thread's stack show the current frame and instruction.
    #[inline(always)]
    pub fn save(self) {
        self.record().pc = self.ip.0;
        self.thread().frames.stack.top = self.record;
    }

    /// Returns to the outer loop, which will call `handler` with these registers.
    #[inline(always)]
    pub fn resume_with(self, handler: Handler) -> Exit {
        self.save();
        self.thread().registers = [self.accumulator, self.double.to_bits(), handler as usize as u64];
        Exit::Resume
    }

    /// Whether a frame of `slots` slots at `locals` would run into the records.
    #[inline(always)]
    pub fn lacks_room(self, locals: *mut Slot, slots: usize) -> bool {
        locals as usize + slots * size_of::<Slot>() + size_of::<Record>() > self.record as usize
    }

    /// Pushes a frame for `method`, whose arguments are at `locals`. There is room for it.
    #[inline(always)]
    pub fn push_frame(self, method: MethodRef, locals: *mut Slot) -> Self {
        self.record().pc = self.ip.0;
        let callee = Self { locals, record: self.record.wrapping_sub(1), ..self };
        callee.record().locals = locals;
        callee.become_method(method)
    }

    /// Makes the current frame that of `method`, about to start.
    #[inline(always)]
    pub fn become_method(self, method: MethodRef) -> Self {
        self.record().method = method.address() as _;
        self.at(Ip(AtomicUsize::load(&method.get().entry, Acquire)))
    }

    /// Pops the current frame. The instruction is then the caller's call.
    #[inline(always)]
    pub fn pop_frame(self) -> Self {
        let caller = Self { record: self.record.wrapping_add(1), ..self };
        Self { ip: Ip(caller.record().pc), locals: caller.record().locals, ..caller }
    }

    /// Says, before an exception is made, that the frame's operand stack holds no roots.
    pub fn abandon_stack(self) {
        self.save();
        self.record().pc |= STACK_DEAD;
    }

    /// Says that the frame holds only its arguments.
    pub fn not_started(self) {
        self.record().pc = NOT_STARTED;
    }

    /// The fields of a call that is being profiled.
    #[inline(always)]
    pub fn shared_fields(self) -> u64 {
        self.ip.shared_word(1).load(Relaxed)
    }
}

/// A value with a place in one of the accumulators.
pub trait Held: Value + PartialEq + Default {
    #[inline(always)]
    fn held(registers: Registers) -> Self {
        Self::from_word(registers.accumulator)
    }

    #[inline(always)]
    fn hold(self, registers: Registers) -> Registers {
        Registers { accumulator: self.to_word(), ..registers }
    }
}

impl Held for i32 {}
impl Held for i64 {}
impl Held for f32 {}
impl Held for Reference {}

impl Held for f64 {
    #[inline(always)]
    fn held(registers: Registers) -> Self {
        registers.double
    }

    #[inline(always)]
    fn hold(self, registers: Registers) -> Registers {
        Registers { double: self, ..registers }
    }
}

/// Where an operand is.
pub trait Source: 'static {
    /// Whether a two-slot operand makes the instruction a word longer.
    const IS_CONSTANT: bool = false;

    fn read<V: Held>(registers: Registers) -> V;

    /// The length of an instruction whose last operand this is.
    #[inline(always)]
    fn words<V: Held>() -> usize {
        2 + (Self::IS_CONSTANT && V::SLOTS == 2) as usize
    }
}

/// In the slot that a field names.
pub struct In<const FIELD: usize>;
/// In an accumulator.
pub struct Acc;
/// A field itself, sign-extended.
pub struct Short<const FIELD: usize>;
/// Fields `c` and `d`, or the third word if it takes two slots.
pub struct Constant;

impl<const FIELD: usize> Source for In<FIELD> {
    #[inline(always)]
    fn read<V: Held>(registers: Registers) -> V {
        registers.get(registers.ip.field(FIELD))
    }
}

impl Source for Acc {
    #[inline(always)]
    fn read<V: Held>(registers: Registers) -> V {
        V::held(registers)
    }
}

impl<const FIELD: usize> Source for Short<FIELD> {
    #[inline(always)]
    fn read<V: Held>(registers: Registers) -> V {
        V::from_word(registers.ip.field(FIELD) as i16 as u64)
    }
}

impl Source for Constant {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn read<V: Held>(registers: Registers) -> V {
        V::from_word(if V::SLOTS == 2 { registers.ip.word(2) } else { registers.ip.cd() as u64 })
    }
}

/// Where a result goes: always to an accumulator, and to the slot in field `a` unless nothing will read it there.
pub trait Sink: 'static {
    fn write<V: Held>(registers: Registers, value: V) -> Registers;
}

impl Sink for In<0> {
    #[inline(always)]
    fn write<V: Held>(registers: Registers, value: V) -> Registers {
        registers.set(registers.ip.field(0), value);
        value.hold(registers)
    }
}

impl Sink for Acc {
    #[inline(always)]
    fn write<V: Held>(registers: Registers, value: V) -> Registers {
        value.hold(registers)
    }
}

/// A choice made when a handler is compiled.
pub trait Flag: 'static {
    const SET: bool;
}

pub struct Yes;
pub struct No;

impl Flag for Yes {
    const SET: bool = true;
}

impl Flag for No {
    const SET: bool = false;
}

/// What an instruction does. It falls through to `Next`, which lets one handler do several instructions.
pub trait Operation: 'static {
    fn run<Next: Operation>(registers: Registers) -> Exit;
}

/// Looks up the next instruction's handler.
pub struct Dispatch;

impl Operation for Dispatch {
    #[inline(always)]
    fn run<Next: Operation>(registers: Registers) -> Exit {
        registers.dispatch()
    }
}

/// Two instructions in a row. The second is still there after the first, for jumps to it.
impl<First: Operation, Second: Operation> Operation for (First, Second) {
    #[inline(always)]
    fn run<Next: Operation>(registers: Registers) -> Exit {
        First::run::<(Second, Next)>(registers)
    }
}

/// Falls through to the next instruction.
#[inline(always)]
pub fn next<Next: Operation>(registers: Registers, words: usize) -> Exit {
    Next::run::<Dispatch>(registers.skip(words))
}

/// The handler of an operation. Every handler that dispatches is an instance of this, which a test relies on.
#[inline(never)]
pub fn handler<O: Operation>(
    ip: Ip,
    locals: *mut Slot,
    record: *mut Record,
    thread: *mut JavaThread,
    accumulator: u64,
    double: f64,
) -> Exit {
    #[cfg(feature = "count-instructions")]
    super::count::count(ip, std::any::type_name::<O>());
    O::run::<Dispatch>(Registers { ip, locals, record, thread, accumulator, double })
}

/// Declares operations. A body must let no local's address escape and keep nothing that has `Drop`, or its tail call
/// becomes a call; whatever needs more goes to a [`slow_paths`] handler.
macro_rules! operations {
    ($($(#[$meta:meta])* $name:ident $(<$($parameter:ident: $bound:path),*>)?
        ($registers:ident, $next:ident) $body:block)*) => {$(
        $(#[$meta])*
        pub struct $name $(<$($parameter),*>(std::marker::PhantomData<($($parameter,)*)>))?;

        impl $(<$($parameter: $bound),*>)? Operation for $name $(<$($parameter),*>)? {
            #[inline(always)]
            fn run<$next: Operation>($registers: Registers) -> Exit $body
        }
    )*};
}
pub(super) use operations;

/// Declares handlers that leave the interpreter: they save the frame, may do anything, and go on by way of the outer
/// loop with the registers that they return.
macro_rules! slow_paths {
    ($($(#[$meta:meta])* fn $name:ident $(<$($parameter:ident: $bound:path),*>)?
        ($registers:ident, $thread:pat_param) $body:block)*) => {$(
        $(#[$meta])*
        #[cold]
        #[inline(never)]
        pub fn $name $(<$($parameter: $bound),*>)? (
            ip: Ip,
            locals: *mut crate::frame::Slot,
            record: *mut crate::frame::Record,
            thread: *mut crate::runtime::JavaThread,
            accumulator: u64,
            double: f64,
        ) -> Exit {
            let $registers = Registers { ip, locals, record, thread, accumulator, double };
            $registers.leave(|$thread| $body)
        }
    )*};
}
pub(super) use slow_paths;

impl Registers {
    /// The one way out to the runtime.
    #[inline(always)]
    pub fn leave(self, body: impl FnOnce(&mut JavaThread) -> Result<Registers>) -> Exit {
        self.save();
        match self.thread().scope(body) {
            Ok(registers) => registers.resume_with(registers.ip.handler()),
            Err(_) => Exit::Throw,
        }
    }
}
