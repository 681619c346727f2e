//! Finding the handler of an exception (JVMS 2.10).

use super::code::Code;
use super::registers::{Ip, NOT_STARTED, Registers, STACK_DEAD};
use crate::frame::Reference;
use crate::runtime::exception::ILLEGAL_MONITOR_STATE;
use crate::runtime::{Event, JavaThread, MethodRef, Thrown};

/// Pops frames until one handles the pending exception, and returns its registers. Returns `None` on reaching the frame
/// that Rust pushed, with the exception still pending.
pub fn unwind(thread: &mut JavaThread) -> Option<Registers> {
    loop {
        let r = Registers::of(thread);
        let method = r.record().running()?;
        let mut lock = Reference::NULL;
        if r.ip.0 != NOT_STARTED {
            let r = r.at(Ip(r.ip.0 & !STACK_DEAD));
            r.abandon_stack();
            let code = Code::containing(method, r.ip);
            if !code.handlers().is_empty()
                && let Some(handler) = thread.scope(|thread| find_handler(thread, method, code, r.ip))
            {
                r.set(code.stack_base, thread.pending.get());
                thread.pending.set(Reference::NULL);
                return Some(r.at(handler));
            }
            lock = code.lock_slot.map_or(lock, |slot| r.get(slot));
        }
        thread.notify(|| Event::Unwound);
        // The arguments that the caller passed have been this frame's to overwrite.
        r.pop_frame().abandon_stack();
        if !lock.is_null() && !thread.exit_if_owner(lock) {
            thread.pending.set(Reference::NULL);
            thread.throw_plain(ILLEGAL_MONITOR_STATE);
        }
    }
}

/// Inlined methods have no handlers, so only the outermost is searched.
fn find_handler(thread: &mut JavaThread, method: MethodRef, code: &Code, ip: Ip) -> Option<Ip> {
    let pc = code.outermost_pc(method, code.site(ip));
    thread.notify(|| Event::Thrown);
    let mut exception = thread.catch();
    // A loop can be made of exceptions alone, and must still reach safepoints.
    if thread.must_poll() && thread.poll().is_err() {
        exception = thread.catch();
    }
    let mut covering = code.handlers().iter().filter(|handler| (handler.start_pc..handler.end_pc).contains(&pc));
    let found = covering.find(|handler| {
        handler.catch_type == 0
            || match thread.resolve_class(method.class, handler.catch_type) {
                Ok(class) => exception.is_instance_of(class),
                // The error takes the place of the exception.
                Err(Thrown) => {
                    exception = thread.catch();
                    false
                }
            }
    });
    thread.throw_object(exception);
    found.inspect(|handler| thread.notify(|| Event::Caught(handler)));
    found.map(|handler| code.entry(handler.handler_pc).expect("a handler of translated code is translated"))
}
