//! Calls, returns, and what a method does before its first bytecode.
//!
//! A call's arguments start at the slot in `a`, where the callee's locals will be and where its result is left. The
//! third word says what to call.

use std::sync::atomic::Ordering::Relaxed;

use super::super::code::Code;
use super::super::registers::*;
use super::super::tiers;
use super::throw::{null_pointer, stack_overflow};
use crate::frame::{Reference, Slot};
use crate::runtime::exception::ILLEGAL_MONITOR_STATE;
use crate::runtime::{Arguments, Builtin, Forward, JavaThread, Leaf, LinkedCall, Meta, MethodRef};

#[inline(always)]
fn call(r: Registers, method: MethodRef, first: u16) -> Exit {
    if r.lacks_room(r.slot(first), UNCHECKED_SLOTS) {
        return r.to(stack_overflow);
    }
    start(r.push_frame(method, r.slot(first)))
}

#[inline(always)]
fn start(r: Registers) -> Exit {
    if r.thread().must_poll() { r.to(poll_at_entry) } else { r.dispatch() }
}

#[inline(always)]
fn finish(r: Registers) -> Exit {
    let r = r.pop_frame().skip(CALL_WORDS);
    if r.thread().must_poll() { r.to(super::branch::unwind_native_stack) } else { r.dispatch() }
}

/// Keeps the indirect call out of the handlers, where a test would take it for a missed tail call.
#[inline(never)]
fn call_leaf(thread: &mut JavaThread, arguments: *mut Slot, leaf: Leaf) -> Option<u64> {
    leaf(thread, Arguments(arguments))
}

#[inline(never)]
fn call_forward(method: MethodRef, arguments: *mut Slot, forward: Forward) -> Option<MethodRef> {
    forward(method, Arguments(arguments))
}

/// The object that a synchronized method locks.
#[inline(always)]
fn lock_object<Static: Flag>(r: Registers) -> Reference {
    if Static::SET { r.method().class.shape.mirror.get() } else { r.get(0) }
}

/// Calls the receiver's method. `Profiled` calls keep the last receiver's class in `cd`, and count its changes in `b`.
#[inline(always)]
fn with_receiver<Profiled: Flag>(r: Registers, then: impl FnOnce(Reference, u16) -> Exit) -> Exit {
    let first = r.shared_fields() as u16;
    let receiver: Reference = r.get(first);
    if receiver.is_null() {
        r.to(null_pointer)
    } else if Profiled::SET && (r.shared_fields() >> 32) as u32 != receiver.shape_id() {
        r.to(tiers::profile_call)
    } else {
        then(receiver, first)
    }
}

operations! {
    InvokeStatic(r, _Next) {
        call(r, Meta::at(r.ip.read(16)), r.ip.field(0))
    }

    InvokeDirect(r, _Next) {
        with_receiver::<No>(r, #[inline(always)] |_, first| call(r, Meta::at(r.ip.read(16)), first))
    }

    InvokeTable<Profiled: Flag>(r, _Next) {
        with_receiver::<Profiled>(r, #[inline(always)] |receiver, first| {
            call(r, receiver.class().virtual_method(r.ip.read(16)), first)
        })
    }

    InvokeCached<Profiled: Flag>(r, _Next) {
        with_receiver::<Profiled>(r, #[inline(always)] |receiver, first| {
            match receiver.class().cache.first_choice(r.ip.word(2)) {
                Some(method) => call(r, Meta::at(method), first),
                None => r.to(handler::<InvokeProbing>),
            }
        })
    }

    InvokeProbing(r, _Next) {
        let first = r.shared_fields() as u16;
        match r.get::<Reference>(first).class().get().cache.get(r.ip.word(2)) {
            Some(method) => call(r, Meta::at(method), first),
            None => r.to(select_and_call),
        }
    }

    /// A dynamic or signature-polymorphic call. The slot in `b`, after the arguments, takes the appendix.
    InvokeLinked<HasReceiver: Flag>(r, _Next) {
        if HasReceiver::SET && r.get::<Reference>(r.ip.field(0)).is_null() {
            return r.to(null_pointer);
        }
        let linked = Meta::<LinkedCall>::at(r.ip.read(16)).get();
        if let Some(appendix) = linked.appendix {
            r.set(r.ip.field(1), appendix.get().get());
        }
        call(r, linked.target, r.ip.field(0))
    }

    /// Stands before a call, and skips it if the leaf in the third word does the job.
    TryLeaf(r, Next) {
        match call_leaf(r.thread(), r.slot(r.ip.field(0)), r.ip.read(16)) {
            Some(result) => {
                // A frame has two spare slots, so a one-slot result can be stored as two.
                r.set(r.ip.field(0), result as i64);
                r.holding(result).skip(3 + CALL_WORDS).dispatch()
            }
            None => next::<Next>(r.holding(0), 3),
        }
    }

    /// The same, as the first instruction of the method itself.
    ReturnLeaf(r, Next) {
        match call_leaf(r.thread(), r.locals, r.ip.read(16)) {
            Some(result) => {
                r.set(0, result as i64);
                finish(r.holding(result))
            }
            None => next::<Next>(r.holding(0), 3),
        }
    }

    /// The whole of a native method that hands its frame on.
    ForwardCall(r, _Next) {
        match call_forward(r.method(), r.locals, r.ip.read(16)) {
            Some(target) => start(r.holding(0).become_method(target)),
            None => r.holding(0).to(forward_slowly),
        }
    }

    Return<V: Held, X: Source>(r, _Next) {
        let value: V = X::read(r);
        r.set(0, value);
        finish(value.hold(r))
    }

    ReturnVoid(r, _Next) {
        finish(r)
    }

    /// The return to Rust.
    Leave(r, _Next) {
        r.save();
        Exit::Return
    }

    /// Checks for room for a large frame, of `cd` slots.
    Reserve(r, Next) {
        if r.lacks_room(r.locals, r.ip.cd() as usize) { r.to(overflow_at_entry) } else { next::<Next>(r, 2) }
    }

    /// Counts an invocation or a turn of a loop. Updates may be lost, which only delays optimisation.
    Count(r, Next) {
        let counter = &r.method().get().counter;
        let count = counter.load(Relaxed);
        if count >= r.ip.cd() {
            return r.to(tiers::promote);
        }
        counter.store(count + 1, Relaxed);
        next::<Next>(r, 2)
    }

    /// Enters a synchronized method's monitor, and keeps its object in the slot in `a`.
    Lock<Static: Flag>(r, Next) {
        let object = lock_object::<Static>(r);
        r.set(r.ip.field(0), object);
        if r.thread().try_enter(object) { next::<Next>(r, 2) } else { r.to(lock::<Static>) }
    }

    /// Leaves the accumulators alone, as one may hold the result.
    Unlock(r, Next) {
        if r.thread().try_exit(r.get(r.ip.field(0))) { next::<Next>(r, 2) } else { r.to(unlock) }
    }
}

/// Pops the frame, so that what is thrown next is thrown by its call.
pub fn throw_in_caller(r: Registers) {
    r.pop_frame().abandon_stack();
}

slow_paths! {
    fn poll_at_entry(r, thread) {
        r.not_started();
        thread.poll().map(|()| r)
    }

    fn overflow_at_entry(r, thread) {
        throw_in_caller(r);
        Err(thread.stack_overflow())
    }

    /// The first call of an interface method on a class.
    fn select_and_call(r, thread) {
        let first = r.shared_fields() as u16;
        let code = Code::containing(r.method(), r.ip);
        let (caller, instruction) = code.instruction_at(r.method(), code.site(r.ip));
        let index = instruction.pool_index().expect("a call names a method");
        let (referenced, resolved) = thread.resolve_method(caller.class, index)?;
        let selected = thread.select(r.get::<Reference>(first).class(), referenced, resolved)?;
        if r.lacks_room(r.slot(first), UNCHECKED_SLOTS) {
            Err(thread.stack_overflow())
        } else {
            Ok(r.push_frame(selected, r.slot(first)))
        }
    }

    /// The whole of a native method.
    fn call_builtin(r, thread) {
        r.not_started();
        let result = r.ip.read::<Builtin>(16)(thread, r.arguments())?;
        r.set(0, result as i64);
        Ok(r.holding(result).pop_frame().skip(CALL_WORDS))
    }

    fn forward_slowly(r, thread) {
        r.not_started();
        thread.vm.library.forward(thread, r.method(), r.arguments()).map(|target| r.become_method(target))
    }

    fn lock<Static: Flag>(r, thread) {
        r.not_started();
        let object = thread.handle(lock_object::<Static>(r));
        thread.monitor_enter(object);
        r.set(r.ip.field(0), object.reference());
        Ok(r.skip(2))
    }

    fn unlock(r, thread) {
        if thread.exit_if_owner(r.get(r.ip.field(0))) {
            return Ok(r.skip(2));
        }
        throw_in_caller(r);
        Err(thread.throw_plain(ILLEGAL_MONITOR_STATE))
    }
}
