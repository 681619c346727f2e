//! Surviving a bus error in memory outside the heap, as when a mapped file has been cut short.

use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::OnceLock;

use sjlj2::{JumpPoint, catch_long_jump};

thread_local! {
    /// Where to go on after a bus error, while the thread is in [`attempt`].
    static RECOVERY: Cell<*mut ()> = const { Cell::new(null_mut()) };
}

static PREVIOUS: OnceLock<libc::sigaction> = OnceLock::new();

/// Runs `access`, or as much of it as comes before a bus error. It must own nothing that has `Drop`.
#[inline(never)]
pub fn attempt<T>(access: impl FnOnce() -> T + Copy) -> Option<T> {
    let outcome = catch_long_jump(|point| {
        RECOVERY.set(point.as_raw());
        std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
        access()
    });
    RECOVERY.set(null_mut());
    outcome.continue_value()
}

extern "C" fn on_bus_error(number: i32) {
    let point = RECOVERY.get();
    // SAFETY: the point is set only while `attempt` runs an access, which has nothing to drop. Any other error goes to
    // the handler that was there before, when this one returns and the instruction faults again.
    unsafe {
        if !point.is_null() {
            JumpPoint::from_raw(point).long_jump(0);
        }
        libc::sigaction(number, PREVIOUS.wait(), null_mut());
    }
}

pub fn install() {
    // SAFETY: the structures are plain data. The handler may not return, so the signal must not be blocked in it.
    PREVIOUS.get_or_init(|| unsafe {
        let (mut action, mut previous): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (on_bus_error as extern "C" fn(i32) as usize, libc::SA_NODEFER);
        libc::sigaction(libc::SIGBUS, &action, &mut previous);
        previous
    });
}
