//! The card table: which parts of the old space may refer to the nursery.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};

use super::object::cell_at;
use super::region::Region;
use crate::frame::Reference;

const SHIFT: usize = 9;
const CARD: usize = 1 << SHIFT;
const DIRTY: u8 = 1;

/// The write barrier. Every store of a reference into an object goes through it.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Cards {
    /// Where the card of address 0 would be.
    bias: usize,
}

impl Cards {
    /// Notes that the reference at `address`, inside an object, has changed.
    #[inline(always)]
    pub fn mark(self, address: usize) {
        // SAFETY: the table has a card for every address of the heap.
        unsafe { &*(self.bias.wrapping_add(address >> SHIFT) as *const AtomicU8) }.store(DIRTY, Ordering::Relaxed);
    }

    /// Notes that any reference in `range` may have changed.
    #[inline]
    pub fn mark_range(self, range: Range<usize>) {
        (range.start & !(CARD - 1)..range.end).step_by(CARD).for_each(|address| self.mark(address));
    }

    /// Stores a reference in an object. The release ordering publishes the value's header and final fields with it.
    #[inline(always)]
    pub fn store(self, object: Reference, offset: usize, value: Reference) {
        cell_at(object.address() + offset).set(value);
        self.mark(object.address() + offset);
    }
}

/// A byte for each card of the heap, and for each card of the old space the object that covers its first byte.
pub(super) struct CardTable {
    heap_start: usize,
    bytes: Region,
    covering: Region,
}

impl CardTable {
    pub fn new(heap: Range<usize>) -> io::Result<Self> {
        let cards = heap.len() >> SHIFT;
        Ok(Self { heap_start: heap.start, bytes: Region::new(cards)?, covering: Region::new(4 * cards)? })
    }

    pub fn barrier(&self) -> Cards {
        Cards { bias: self.bytes.start.wrapping_sub(self.heap_start >> SHIFT) }
    }

    /// How many cards start below `address`.
    #[inline(always)]
    fn cards_below(&self, address: usize) -> usize {
        (address - self.heap_start).div_ceil(CARD)
    }

    /// Records that an old object now lies at `address`.
    #[inline(always)]
    pub fn record_object(&self, address: usize, size: usize) {
        for card in self.cards_below(address)..self.cards_below(address + size) {
            // SAFETY: the card is in the table, and only the holder of the old space writes here.
            unsafe { *self.covering.at(card) = Reference::at(address) };
        }
    }

    /// Cleans every card below `end`.
    pub fn clean(&self, end: usize) {
        self.bytes.fill(self.bytes.start..self.bytes.start + self.cards_below(end), 0);
    }

    /// Cleans each dirty card below `end`, then passes each object on it, with the card's range, to `visit`.
    #[inline(always)]
    pub fn drain(&self, end: usize, mut visit: impl FnMut(Reference, Range<usize>)) {
        let (mut card, count) = (0, self.cards_below(end));
        // SAFETY: the cards are in the table, the world is stopped, and the slice is dead before `visit` runs.
        while let Some(skipped) = memchr::memchr(DIRTY, unsafe {
            std::slice::from_raw_parts((self.bytes.start + card) as *const u8, count - card)
        }) {
            card += skipped;
            // SAFETY: as above; every card below the top of the old space has a covering object.
            let mut object = unsafe {
                *self.bytes.at::<u8>(card) = 0;
                *self.covering.at::<Reference>(card)
            };
            let start = self.heap_start + card * CARD;
            let window = start..end.min(start + CARD);
            while object.address() < window.end {
                visit(object, window.clone());
                object = Reference::at(object.address() + object.size());
            }
            card += 1;
        }
    }
}
