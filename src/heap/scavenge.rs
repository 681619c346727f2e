//! The minor collection: copies what is alive out of the nursery.
//!
//! Objects from eden go to the empty survivor space while it has room; those that had already survived once, and the
//! overflow, go to the old space. Both destinations double as the queue of objects to scan, so nothing recurses.

use super::lookahead::Lookahead;
use super::references::{self, Tracer, holds_strongly, referent};
use super::{Cards, Cell, Heap, Kind, Roots, Spaces, cell_at};
use crate::frame::Reference;

/// A moved object has this for a shape id, and its new place for a mark word.
const FORWARDED: i32 = 0;

struct Scavenger<'a> {
    heap: &'a Heap,
    cards: Cards,
    nursery_start: usize,
    eden_start: usize,
    survivor_start: usize,
    survivor_end: usize,
    survivor_top: usize,
    survivor_scanned: usize,
    old_top: usize,
    old_scanned: usize,
    /// The addresses of fields that have yet to be forwarded.
    fields: Lookahead<usize>,
    discovered: Vec<Reference>,
}

pub(super) fn collect(heap: &Heap, spaces: &mut Spaces, roots: &mut dyn Roots) {
    let survivor_start = heap.survivors[usize::from(spaces.survivor.start == heap.survivors[0])];
    let mut scavenger = Scavenger {
        heap,
        cards: heap.cards(),
        nursery_start: heap.survivors[0],
        eden_start: heap.eden_start,
        survivor_start,
        survivor_end: survivor_start + spaces.eden_size / super::EDEN_PER_SURVIVOR,
        survivor_top: survivor_start,
        survivor_scanned: survivor_start,
        old_top: spaces.old_top,
        old_scanned: spaces.old_top,
        fields: Lookahead::default(),
        discovered: Vec::new(),
    };
    roots.visit_threads(&mut |cell| scavenger.forward(cell));
    scavenger.forward(&heap.pending);
    heap.young_cells.lock().retain(|cell| {
        scavenger.forward(cell.get());
        heap.is_young(cell.get().get())
    });
    heap.card_table.drain(spaces.old_top, |object, window| {
        object.for_each_cell_within(window, |cell| scavenger.forward_field(cell));
        if let Kind::Weak(_) = object.shape().kind {
            scavenger.forward_field(referent(object));
        }
    });
    scavenger.drain();
    references::process(&mut scavenger, &heap.pending);
    spaces.survivor = survivor_start..scavenger.survivor_top;
    spaces.old_top = scavenger.old_top;
}

impl Scavenger<'_> {
    /// Whether `object` is in eden or the survivor space that is being emptied.
    #[inline(always)]
    fn is_condemned(&self, object: Reference) -> bool {
        object.address() >= self.nursery_start && !(self.survivor_start..self.survivor_end).contains(&object.address())
    }

    #[inline(always)]
    fn forward(&mut self, cell: &Cell) {
        let object = cell.get();
        if self.is_condemned(object) {
            cell.set(if object.get::<i32>(0) == FORWARDED { object.get(4) } else { self.copy(object) });
        }
    }

    /// Has a cell of the heap forwarded by the end of the next [`drain`](Self::drain).
    #[inline(always)]
    fn forward_field(&mut self, cell: &Cell) {
        if cell.get().address() >= self.nursery_start {
            if self.fields.is_full() {
                self.forward_oldest_field();
            }
            self.fields.push(cell.get(), std::ptr::from_ref(cell).addr());
        }
    }

    /// Returns false if there is none.
    #[inline(always)]
    fn forward_oldest_field(&mut self) -> bool {
        let Some(cell) = self.fields.pop().map(cell_at) else { return false };
        self.forward(cell);
        self.remember(cell);
        true
    }

    #[inline(always)]
    fn remember(&self, cell: &Cell) {
        let address = std::ptr::from_ref(cell).addr();
        if address < self.nursery_start && cell.get().address() >= self.nursery_start {
            self.cards.mark(address);
        }
    }

    #[inline(always)]
    fn copy(&mut self, object: Reference) -> Reference {
        let size = object.size();
        let to = if object.address() >= self.eden_start && self.survivor_top + size <= self.survivor_end {
            self.survivor_top += size;
            self.survivor_top - size
        } else {
            self.heap.card_table.record_object(self.old_top, size);
            self.old_top += size;
            self.old_top - size
        };
        super::move_object(object.address(), to, size);
        object.set(0, FORWARDED);
        object.set(4, Reference::at(to));
        Reference::at(to)
    }

    /// Forwards the fields of the copy at `address`, and returns the address after it.
    #[inline(always)]
    fn scan(&mut self, address: usize) -> usize {
        let object = Reference::at(address);
        object.for_each_cell(|cell| self.forward_field(cell));
        if let Kind::Weak(strength) = object.shape().kind {
            if holds_strongly(object, strength, false) {
                self.forward_field(referent(object));
            } else {
                self.discovered.push(object);
            }
        }
        address + object.size()
    }

    fn drain(&mut self) {
        while self.survivor_scanned < self.survivor_top
            || self.old_scanned < self.old_top
            || self.forward_oldest_field()
        {
            while self.survivor_scanned < self.survivor_top {
                self.survivor_scanned = self.scan(self.survivor_scanned);
            }
            while self.old_scanned < self.old_top {
                self.old_scanned = self.scan(self.old_scanned);
            }
        }
    }
}

impl Tracer for Scavenger<'_> {
    fn survivor(&self, object: Reference) -> Option<Reference> {
        if self.is_condemned(object) {
            (object.get::<i32>(0) == FORWARDED).then(|| object.get(4))
        } else {
            Some(object)
        }
    }

    fn trace_fully(&mut self, cell: &Cell) {
        self.forward_field(cell);
        self.drain();
    }

    fn store(&mut self, cell: &Cell, value: Reference) {
        cell.set(value);
        self.remember(cell);
    }

    fn take_discovered(&mut self) -> Vec<Reference> {
        std::mem::take(&mut self.discovered)
    }
}
