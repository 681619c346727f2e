//! Stopping the world.
//!
//! A thread is either running, and may touch the heap, or stopped: in native code, blocked, or waiting here. Whoever
//! stops the world holds the list of threads, so that lock is also the gate at which the others wait.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use super::thread::stack_pointer;
use super::{JavaThread, Meta, Result, Thrown};
use crate::frame::Reference;

/// The value of a thread's limit that makes every poll fire.
const RAISED: usize = usize::MAX;
/// How far missed tail calls may grow the native stack before the interpreter unwinds it.
const GUARD_DEPTH: usize = 16 << 10;

#[derive(Default)]
pub struct Threads {
    list: Mutex<Vec<Meta<JavaThread>>>,
    stop_requested: AtomicBool,
}

/// Every thread, while all but the caller are stopped.
pub struct World<'a>(&'a [Meta<JavaThread>]);

impl World<'_> {
    pub fn threads(&self) -> impl Iterator<Item = &JavaThread> {
        self.0.iter().map(|thread| thread.get())
    }
}

impl JavaThread {
    /// Makes the thread known to the collector. It counts as stopped until it calls [`Self::enter`].
    pub fn attach(&mut self) {
        if self.vm.settings.stress.is_some() {
            self.interrupt_at_next_poll();
        }
        let running = self.vm.threads.list.lock();
        { running }.push(Meta::new(self));
    }

    pub fn is_running(&self) -> bool {
        self.running.load(Relaxed)
    }

    /// Removes a thread from the VM, for good.
    pub fn detach(&mut self) {
        self.release_all_monitors();
        self.lock_threads().retain(|&thread| thread != Meta::new(self));
        self.running.store(false, Release);
        self.parker.recycle();
    }

    /// Starts to count as stopped. Inside a JNI critical section a thread never does, which keeps its arrays in place.
    #[inline(always)]
    pub fn leave(&mut self) {
        if self.critical == 0 {
            self.running.store(false, Release);
        }
    }

    /// Starts to run again, after any collection that is under way.
    #[inline(always)]
    pub fn enter(&mut self) {
        if self.critical == 0 {
            self.running.store(true, SeqCst);
            if self.vm.threads.stop_requested.load(SeqCst) {
                self.wait_at_gate();
            }
        }
    }

    /// Runs `body`, which may block and does not touch the heap, as a stopped thread.
    #[inline]
    pub fn blocking<T>(&mut self, body: impl FnOnce() -> T) -> T {
        self.leave();
        let result = body();
        self.enter();
        // The collector may have changed the thread meanwhile.
        std::hint::black_box(self);
        result
    }

    #[cold]
    #[inline(never)]
    fn wait_at_gate(&mut self) {
        drop(self.lock_threads());
    }

    fn lock_threads(&mut self) -> MutexGuard<'static, Vec<Meta<JavaThread>>> {
        self.running.store(false, Release);
        let list = self.vm.threads.list.lock();
        self.running.store(true, SeqCst);
        list
    }

    pub fn interrupt_at_next_poll(&self) {
        self.limit.store(RAISED, SeqCst);
    }

    /// Does what a raised limit asks: stops for a collection, or throws an exception that was sent.
    pub fn poll(&mut self) -> Result<()> {
        if self.vm.settings.stress.is_some() {
            self.stress();
        } else {
            self.limit.store(self.guard, SeqCst);
        }
        if self.vm.threads.stop_requested.load(SeqCst) && self.critical == 0 {
            self.wait_at_gate();
        }
        self.take_sent()
    }

    /// Throws the exception that another thread has sent, if there is one.
    pub(super) fn take_sent(&mut self) -> Result<()> {
        if self.sent.get().is_null() {
            return Ok(());
        }
        self.pending.set(self.sent.get());
        self.sent.set(Reference::NULL);
        Err(Thrown)
    }

    /// Runs the interpreter in `body`, with the stack guard a little below the current stack pointer.
    #[inline(always)]
    pub fn guarded<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.move_guard(stack_pointer() - GUARD_DEPTH);
        let result = body(self);
        self.move_guard(outer);
        result
    }

    #[inline(always)]
    fn move_guard(&mut self, guard: usize) -> usize {
        // A raised limit stays raised.
        let _ = self.limit.compare_exchange(self.guard, guard, Relaxed, Relaxed);
        std::mem::replace(&mut self.guard, guard)
    }

    /// Runs `body` while every other thread is stopped. It must not run Java code or collect again.
    pub fn stop_the_world<T>(&mut self, body: impl FnOnce(&mut Self, &World) -> T) -> T {
        let (list, me) = (self.lock_threads(), Meta::new(self));
        let requested = &self.vm.threads.stop_requested;
        requested.store(true, SeqCst);
        for thread in list.iter().filter(|&&thread| thread != me && thread.running.load(SeqCst)) {
            thread.interrupt_at_next_poll();
        }
        for thread in list.iter().filter(|&&thread| thread != me) {
            let mut attempts = 0_u32;
            while thread.running.load(Acquire) {
                attempts = attempts.saturating_add(1);
                match attempts {
                    ..200 => std::hint::spin_loop(),
                    200..400 => std::thread::yield_now(),
                    _ => std::thread::sleep(Duration::from_micros(50)),
                }
            }
        }
        let result = body(self, &World(&list));
        requested.store(false, SeqCst);
        result
    }
}
