//! A short queue that gives an object time to reach the cache.
//!
//! Tracing a large heap is one cache miss after another. Asking for each object a few steps before it is read lets
//! those misses overlap.

use crate::frame::Reference;

const LENGTH: usize = 16;

#[derive(Default)]
pub(super) struct Lookahead<T> {
    items: [T; LENGTH],
    pushed: usize,
    popped: usize,
}

impl<T: Copy> Lookahead<T> {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.pushed - self.popped == LENGTH
    }

    /// Starts to fetch `object`, which the work on `item` will read. The queue is not full.
    #[inline(always)]
    pub fn push(&mut self, object: Reference, item: T) {
        prefetch(object.address());
        self.items[self.pushed % LENGTH] = item;
        self.pushed += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        (self.popped != self.pushed).then(|| {
            self.popped += 1;
            self.items[(self.popped - 1) % LENGTH]
        })
    }
}

#[inline(always)]
fn prefetch(address: usize) {
    // SAFETY: a prefetch has no effect that a program can see, whatever the address.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("prefetcht0 [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}
