//! Counting the platform threads, for the management beans and to know when the program has ended.

use parking_lot::{Condvar, Mutex};

use super::thread_object::{is_daemon, is_virtual};
use crate::frame::Reference;

/// How many platform threads there are, and have been.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub live: usize,
    /// The live ones that are not daemons.
    users: usize,
    pub peak: usize,
    pub started: usize,
}

impl Counts {
    pub fn daemons(self) -> usize {
        self.live - self.users
    }
}

#[derive(Default)]
pub struct Census {
    counts: Mutex<Counts>,
    no_users: Condvar,
}

impl Census {
    pub fn counts(&self) -> Counts {
        *self.counts.lock()
    }

    pub fn reset_peak(&self) {
        let mut counts = self.counts.lock();
        counts.peak = counts.live;
    }

    /// Waits until only daemons are alive.
    pub fn wait_for_users(&self) {
        self.no_users.wait_while(&mut self.counts.lock(), |counts| counts.users > 0);
    }

    /// Counts a thread that starts, or with -1 one that ends.
    pub fn change(&self, thread: Reference, by: isize) {
        if !is_virtual(thread) {
            let mut counts = self.counts.lock();
            counts.live = counts.live.wrapping_add_signed(by);
            counts.users = counts.users.wrapping_add_signed(if is_daemon(thread) { 0 } else { by });
            counts.peak = counts.peak.max(counts.live);
            counts.started += usize::from(by > 0);
            if counts.users == 0 {
                self.no_users.notify_all();
            }
        }
    }
}
