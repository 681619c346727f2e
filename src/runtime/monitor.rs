//! Monitors (JVMS 2.11.10) and identity hashes, which share an object's mark word.
//!
//! A monitor is two bits: locked, and contended. Its owner and entry count are in the owner's list of locks. Threads
//! that must wait go into one of a fixed set of queues, chosen by identity hash, so nothing is ever inflated or freed.

use std::collections::VecDeque;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

use parking_lot::Mutex;

use super::exception::{ILLEGAL_MONITOR_STATE, INTERRUPTED};
use super::park::deadline;
use super::{Handle, JavaThread, Meta, Result, Status, Thrown};
use crate::frame::Reference;
use crate::heap::Cell;

const LOCKED: u32 = 1;
/// A thread is queued to enter, so the owner must wake one when it leaves.
const CONTENDED: u32 = 2;
const HASH_SHIFT: u32 = 2;
/// Most monitors are held for less time than sleeping and waking takes.
const SPINS: u32 = 200;

/// One entry to a monitor.
pub(super) struct Lock {
    pub object: Cell,
    /// Whether this entry took the monitor, as opposed to entering it again.
    outermost: bool,
}

struct Waiter {
    thread: Meta<JavaThread>,
    /// In the wait set, as opposed to queued to enter.
    awaits_notify: bool,
}

type Queue = Mutex<VecDeque<Waiter>>;

/// Queues are locked only by running threads, and never across a safepoint, so the references in them hold still.
pub(super) struct Queues([Queue; 64]);

impl Default for Queues {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Queue::default()))
    }
}

impl JavaThread {
    /// The object's identity hash, which is assigned now if it has none. It is never zero.
    #[inline]
    pub fn identity_hash(&mut self, object: Reference) -> i32 {
        loop {
            let mark = object.mark_word().load(Relaxed);
            if mark >> HASH_SHIFT != 0 {
                return (mark >> HASH_SHIFT) as i32;
            }
            // Marsaglia's xorshift.
            self.hash_state ^= self.hash_state << 13;
            self.hash_state ^= self.hash_state >> 17;
            self.hash_state ^= self.hash_state << 5;
            let _ = object.mark_word().compare_exchange(mark, mark | self.hash_state << HASH_SHIFT, Relaxed, Relaxed);
        }
    }

    fn queue(&mut self, object: Reference) -> &'static Queue {
        let queues = &self.vm.monitors.0;
        &queues[self.identity_hash(object) as usize % queues.len()]
    }

    /// Enters a monitor that is free, or was the last one entered. It makes no call, for the interpreter's sake.
    #[inline(always)]
    pub fn try_enter(&mut self, object: Reference) -> bool {
        let depth = self.locks.len();
        if depth == self.locks.capacity() {
            return false;
        }
        let outermost = !self.locks.last().is_some_and(|lock| lock.object.get() == object);
        if outermost && !try_lock(object) {
            return false;
        }
        // SAFETY: there is capacity for one more, which is written before it is counted.
        unsafe {
            self.locks.as_mut_ptr().add(depth).write(Lock { object: Cell::new(object), outermost });
            self.locks.set_len(depth + 1);
        }
        true
    }

    /// Exits the monitor that was entered last, if nobody is waiting to enter it.
    #[inline(always)]
    pub fn try_exit(&mut self, object: Reference) -> bool {
        let Some(lock) = self.locks.last() else { return false };
        if lock.object.get() != object || lock.outermost && !try_unlock(object) {
            return false;
        }
        self.locks.pop();
        true
    }

    pub fn holds_lock(&self, object: Reference) -> bool {
        self.locks.iter().rev().any(|lock| lock.object.get() == object)
    }

    /// The object of each entry to a monitor that the thread has not exited, in order.
    pub fn monitor_entries(&self) -> impl Iterator<Item = Reference> {
        self.locks.iter().map(|lock| lock.object.get())
    }

    pub fn monitor_enter(&mut self, object: Handle) {
        let outermost = try_lock(object.reference())
            || !self.holds_lock(object.reference()) && {
                self.blocker.set(object.reference());
                self.acquire_blocker();
                true
            };
        self.locks.push(Lock { object: Cell::new(object.reference()), outermost });
    }

    pub fn monitor_exit(&mut self, object: Handle) -> Result<()> {
        if self.exit_if_owner(object.reference()) { Ok(()) } else { Err(self.not_owner()) }
    }

    /// Exits the monitor once. Returns false if the thread does not own it.
    pub fn exit_if_owner(&mut self, object: Reference) -> bool {
        let Some(position) = self.locks.iter().rposition(|lock| lock.object.get() == object) else { return false };
        if self.locks.remove(position).outermost {
            self.release(object);
        }
        true
    }

    /// Runs `body` inside the object's monitor.
    pub fn synchronized<T>(&mut self, object: Handle, body: impl FnOnce(&mut Self) -> T) -> T {
        self.monitor_enter(object);
        let result = body(self);
        self.exit_if_owner(object.reference());
        result
    }

    pub(super) fn release_all_monitors(&mut self) {
        while let Some(lock) = self.locks.last() {
            self.exit_if_owner(lock.object.get());
        }
    }

    fn not_owner(&mut self) -> Thrown {
        self.throw(ILLEGAL_MONITOR_STATE, "current thread is not owner")
    }

    fn waiter(&self, awaits_notify: bool) -> Waiter {
        Waiter { thread: Meta::new(self), awaits_notify }
    }

    fn position_in(&self, queue: &VecDeque<Waiter>) -> Option<usize> {
        queue.iter().position(|waiter| waiter.thread == Meta::new(self))
    }

    /// Takes the monitor of the thread's blocker, and clears the blocker.
    fn acquire_blocker(&mut self) {
        'acquire: loop {
            let object = self.blocker.get();
            for _ in 0..SPINS {
                if try_lock(object) {
                    break 'acquire;
                }
                std::hint::spin_loop();
            }
            let queue = self.queue(object);
            {
                let mut waiters = queue.lock();
                let contend = |mark| (mark & LOCKED != 0).then_some(mark | CONTENDED);
                if object.mark_word().fetch_update(Relaxed, Relaxed, contend).is_err() {
                    continue;
                }
                waiters.push_back(self.waiter(false));
            }
            while self.position_in(&queue.lock()).is_some() {
                self.wait_for_wake(None, Status::Blocked);
            }
        }
        self.blocker.set(Reference::NULL);
    }

    /// Gives up a monitor, and wakes a thread that wants it.
    fn release(&mut self, object: Reference) {
        if try_unlock(object) {
            return;
        }
        let mut waiters = self.queue(object).lock();
        let wants = |waiter: &Waiter| !waiter.awaits_notify && waiter.thread.blocker.get() == object;
        let next = waiters.iter().position(wants).and_then(|position| waiters.remove(position));
        let next = next.map(|waiter| waiter.thread.parker);
        let cleared = if waiters.iter().any(wants) { LOCKED } else { LOCKED | CONTENDED };
        object.mark_word().fetch_and(!cleared, Release);
        drop(waiters);
        next.inspect(|parker| parker.wake());
    }

    /// `Object.wait`. The thread's entries stay in its list meanwhile, which restores the count for free.
    pub fn monitor_wait(&mut self, object: Handle, timeout: Option<Duration>) -> Result<()> {
        if !self.holds_lock(object.reference()) {
            return Err(self.not_owner());
        }
        let library = self.vm.library;
        let mut notified = false;
        if !library.is_interrupted(self, false) {
            let (queue, deadline) = (self.queue(object.reference()), deadline(timeout));
            self.blocker.set(object.reference());
            queue.lock().push_back(self.waiter(true));
            self.release(object.reference());
            loop {
                let timed_out = !self.wait_for_wake(deadline, Status::Waiting { timed: timeout.is_some() });
                let mut waiters = queue.lock();
                let Some(position) = self.position_in(&waiters) else {
                    notified = true;
                    break;
                };
                notified = !waiters[position].awaits_notify;
                if notified || timed_out || library.is_interrupted(self, false) || !self.sent.get().is_null() {
                    waiters.remove(position);
                    break;
                }
            }
            self.acquire_blocker();
            library.set_status(self, Status::Runnable);
        }
        self.take_sent()?;
        // A thread that is both notified and interrupted returns normally, or the notification would be lost.
        if !notified && library.is_interrupted(self, true) { Err(self.throw_plain(INTERRUPTED)) } else { Ok(()) }
    }

    /// `Object.notify` and `notifyAll`. The waiters move to the entry queue, and wake only when they can enter.
    pub fn monitor_notify(&mut self, object: Handle, all: bool) -> Result<()> {
        let object = object.reference();
        if !self.holds_lock(object) {
            return Err(self.not_owner());
        }
        // An object with no hash has never been waited on.
        if object.mark_word().load(Relaxed) >> HASH_SHIFT != 0 {
            let mut waiters = self.queue(object).lock();
            let waiting =
                waiters.iter_mut().filter(|waiter| waiter.awaits_notify && waiter.thread.blocker.get() == object);
            for waiter in waiting.take(if all { usize::MAX } else { 1 }) {
                waiter.awaits_notify = false;
                self.vm.library.set_status(&waiter.thread, Status::Blocked);
                object.mark_word().fetch_or(CONTENDED, Relaxed);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn try_lock(object: Reference) -> bool {
    let mark = object.mark_word().load(Relaxed);
    mark & LOCKED == 0 && object.mark_word().compare_exchange(mark, mark | LOCKED, Acquire, Relaxed).is_ok()
}

#[inline(always)]
fn try_unlock(object: Reference) -> bool {
    let mark = object.mark_word().load(Relaxed);
    mark & CONTENDED == 0 && object.mark_word().compare_exchange(mark, mark & !LOCKED, Release, Relaxed).is_ok()
}
