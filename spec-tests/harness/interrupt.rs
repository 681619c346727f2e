//! Ending a run in good order on a signal. The JVMs have process groups of their own, which Ctrl-C does not reach.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch() {
    #[cfg(unix)]
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        extern "C" fn note(_: libc::c_int) {
            INTERRUPTED.store(true, Relaxed);
        }
        // SAFETY: the handler only stores to an atomic. A signal that was ignored, as under `nohup`, stays so.
        unsafe {
            if libc::signal(signal, note as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

pub fn has_come() -> bool {
    INTERRUPTED.load(Relaxed)
}
