//! Threads of the system that wait a moment for another virtual thread, once theirs has ended.
//!
//! Programs start virtual threads by the thousand, and making and unmapping two stacks for each would be most of what
//! starting one costs.

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::ThreadId;
use std::time::Duration;

use parking_lot::Mutex;

use crate::frame;

const PATIENCE: Duration = Duration::from_millis(500);

/// The carriers that are waiting for a `T` to run, the latest last.
pub struct Carriers<T>(Mutex<VecDeque<(ThreadId, frame::Thread, SyncSender<T>)>>);

impl<T> Carriers<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    /// A carrier's empty Java stack, and the way to it. It waits until the sender has been used or dropped.
    pub fn take(&self) -> Option<(frame::Thread, SyncSender<T>)> {
        self.0.lock().pop_back().map(|(_, frames, sender)| (frames, sender))
    }

    /// Offers the calling thread, and the Java stack that it has been using.
    pub fn wait(&self, frames: frame::Thread) -> Option<T> {
        let (id, (sender, receiver)) = (std::thread::current().id(), sync_channel(1));
        self.0.lock().push_back((id, frames, sender));
        receiver.recv_timeout(PATIENCE).ok().or_else(|| {
            let mut waiting = self.0.lock();
            let offer = waiting.iter().position(|&(other, ..)| other == id).map(|position| waiting.remove(position));
            drop((waiting, offer));
            // If the offer has just been taken, its sender is still there.
            receiver.recv().ok()
        })
    }
}
