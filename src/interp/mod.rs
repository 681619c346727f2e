//! The interpreter (JVMS 6): a translator from bytecode to register form, and the handlers that run that form.
//!
//! Handlers tail-call one another and keep the last result in an accumulator. A call from Java to Java uses no native
//! stack. Whatever may throw, block or collect leaves the chain of handlers and comes back through the outer loop here.

pub mod arithmetic;
mod code;
#[cfg(feature = "count-instructions")]
mod count;
mod flow;
mod fuse;
mod handlers;
mod ir;
mod jumps;
mod linking;
#[cfg(feature = "cli")]
pub(crate) mod listing;
mod observe;
mod registers;
mod select;
mod tiers;
mod translate;
mod unwind;

use std::sync::atomic::Ordering::Relaxed;

use crate::classfile::Kind;
use crate::frame::{Record, Slot};
use crate::heap::{Cell, cell_at};
use crate::runtime::{Activation, Arguments, Engine, JavaThread, Method, MethodRef, Origin, Result, Thrown, Vm};
use code::Code;
use handlers::call::Leave;
use registers::{CALL_WORDS, Exit, Ip, NOT_STARTED, Registers, STACK_DEAD, Stub, UNCHECKED_SLOTS, handler, handler_at};

const VERIFIED: &str = "the method has been verified";

/// The engine, and how it translates.
#[derive(Clone, Copy)]
pub(crate) struct Interpreter {
    /// Off, each bytecode is one instruction, as in a trace.
    pub folds: bool,
    /// How many calls and turns of its loops make a method hot.
    pub optimize_after: u32,
}

impl Default for Interpreter {
    fn default() -> Self {
        Self { folds: true, optimize_after: 1000 }
    }
}

/// The call that a frame pushed from Rust seems to be at, and what follows it.
static CALL_FROM_RUST: Stub<{ CALL_WORDS + 1 }> = Stub([handler::<Leave>; CALL_WORDS + 1]);

impl Interpreter {
    fn of(vm: &Vm) -> &'static Self {
        (vm.engine as &dyn std::any::Any).downcast_ref().expect("this is the engine that is running")
    }
}

impl Engine for Interpreter {
    fn first_entry(&self) -> usize {
        tiers::FIRST_ENTRY.address()
    }

    fn prepare(&self, vm: &Vm, method: MethodRef) {
        if let Some(body) =
            code::body_of(method).filter(|_| method.class.origin == Origin::Image && Code::of(&method).is_none())
        {
            tiers::translate_first(vm, method, body);
        }
    }

    fn run(&self, thread: &mut JavaThread, method: MethodRef) -> Result<u64> {
        let caller = Registers::of(thread).at(Ip(CALL_FROM_RUST.address()));
        if caller.lacks_room(caller.locals, UNCHECKED_SLOTS) {
            return Err(thread.stack_overflow());
        }
        thread.guarded(|thread| {
            let mut exit = caller.push_frame(method, caller.locals).dispatch();
            loop {
                exit = match exit {
                    Exit::Resume => Registers::of(thread).to(handler_at(thread.registers[2])),
                    Exit::Throw => unwind::unwind(thread).ok_or(Thrown)?.dispatch(),
                    // A one-slot result is read as one: a wider load would wait for the store to finish.
                    Exit::Return if matches!(method.descriptor.last(), Some(b'J' | b'D')) => {
                        return Ok(caller.get::<i64>(0) as u64);
                    }
                    Exit::Return => return Ok((caller.get::<i32>(0) as u32).into()),
                }
            }
        })
    }

    fn visit_frame(&self, record: &Record, end: *const Slot, visit: &mut dyn FnMut(&Cell)) {
        let method = record.running().expect("the frame is a method's");
        // From `end` on, the slots are the arguments of the next frame, which answers for them.
        let mut visit_slot = |slot: u16| {
            let slot = record.locals.wrapping_add(slot.into());
            if slot.cast_const() < end {
                visit(cell_at(slot as usize));
            }
        };
        if record.pc == NOT_STARTED {
            let mut slot = 0;
            for &letter in &method.signature().parameters {
                if letter == b'L' {
                    visit_slot(slot);
                }
                slot += Kind::of_letter(letter).slots() as u16;
            }
        } else {
            let ip = Ip(record.pc & !STACK_DEAD);
            Code::containing(method, ip).for_each_reference(method, ip, record.pc & STACK_DEAD == 0, visit_slot);
        }
    }

    fn activations(&self, record: &Record, visit: &mut dyn FnMut(Activation) -> bool) -> bool {
        let method = record.running().expect("the frame is a method's");
        let locals = Some(Arguments(record.locals));
        if record.pc == NOT_STARTED {
            return visit(Activation { method, pc: 0, locals });
        }
        let ip = Ip(record.pc & !STACK_DEAD);
        let code = Code::containing(method, ip);
        // A method is never inlined into itself.
        code.activations(method, code.site(ip))
            .all(|at| visit(Activation { locals: locals.filter(|_| at.method == method), ..at }))
    }

    fn release(&self, method: &Method) {
        let code = method.code.swap(0, Relaxed) as *mut Code;
        if !code.is_null() {
            // SAFETY: `tiers::install` leaked the box, and the method's class has no frames.
            drop(unsafe { Box::from_raw(code) });
        }
    }
}
