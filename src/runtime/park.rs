//! Putting a thread to sleep, and waking it.

use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::exception::INTERRUPTED;
use super::{JavaThread, Result, Status};

/// `LockSupport`'s permit.
const PERMIT: u8 = 1;
/// Tells a thread that is blocked in the VM to look at its condition again.
const WAKE: u8 = 2;

/// Parkers are reused and never freed, so waking a thread that has just ended is at worst a spurious wake-up of
/// another.
#[derive(Default)]
pub struct Parker {
    signals: Mutex<u8>,
    changed: Condvar,
}

static FREE: Mutex<Vec<&'static Parker>> = Mutex::new(Vec::new());

impl Parker {
    pub(super) fn take() -> &'static Self {
        let parker = FREE.lock().pop().unwrap_or_else(|| Box::leak(Box::default()));
        *parker.signals.lock() = 0;
        parker
    }

    pub(super) fn recycle(&'static self) {
        FREE.lock().push(self);
    }

    fn signal(&self, signals: u8) {
        *self.signals.lock() |= signals;
        self.changed.notify_one();
    }

    pub fn unpark(&self) {
        self.signal(PERMIT);
    }

    pub(super) fn wake(&self) {
        self.signal(WAKE);
    }

    /// Ends any kind of wait. The thread's interrupt status has been set.
    pub fn interrupt(&self) {
        self.signal(PERMIT | WAKE);
    }

    /// Waits for `signal` and consumes it. Returns false if the deadline came first.
    fn wait(&self, signal: u8, deadline: Option<Instant>) -> bool {
        let mut signals = self.signals.lock();
        while *signals & signal == 0 {
            match deadline {
                None => self.changed.wait(&mut signals),
                Some(deadline) if self.changed.wait_until(&mut signals, deadline).timed_out() => return false,
                Some(_) => {}
            }
        }
        *signals &= !signal;
        true
    }
}

/// `None` for no timeout, or one that the clock will never reach.
pub(super) fn deadline(timeout: Option<Duration>) -> Option<Instant> {
    Instant::now().checked_add(timeout?)
}

impl JavaThread {
    fn wait_for(&mut self, signal: u8, deadline: Option<Instant>, status: Status) -> bool {
        let (parker, library) = (self.parker, self.vm.library);
        self.waits[usize::from(status != Status::Blocked)] += 1;
        library.set_status(self, status);
        let signalled = self.blocking(|| parker.wait(signal, deadline));
        library.set_status(self, Status::Runnable);
        signalled
    }

    /// Blocks until the thread is woken, which may be spurious. Returns false if the deadline came first.
    pub(super) fn wait_for_wake(&mut self, deadline: Option<Instant>, status: Status) -> bool {
        self.wait_for(WAKE, deadline, status)
    }

    /// `LockSupport.park`.
    pub fn park(&mut self, timeout: Option<Duration>) -> Result<()> {
        let timeout = if self.vm.library.is_interrupted(self, false) { Some(Duration::ZERO) } else { timeout };
        self.wait_for(PERMIT, deadline(timeout), Status::Parked { timed: timeout.is_some() });
        self.take_sent()
    }

    /// `Thread.sleep`.
    pub fn sleep(&mut self, duration: Duration) -> Result<()> {
        let deadline = deadline(Some(duration));
        loop {
            self.take_sent()?;
            if self.vm.library.is_interrupted(self, true) {
                return Err(self.throw(INTERRUPTED, "sleep interrupted"));
            }
            if duration.is_zero() {
                self.blocking(std::thread::yield_now);
                return Ok(());
            }
            if !self.wait_for_wake(deadline, Status::Sleeping) {
                return Ok(());
            }
        }
    }
}
