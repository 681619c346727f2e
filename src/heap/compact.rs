//! The full collection: marks what is alive, then slides it all to the bottom of the old space.
//!
//! The bitmap has a bit for every word of a live object, so an object's new address is a count of the bits before it.
//! That needs no forwarding word, and lets one pass both update and move.

use std::ops::Range;

use super::lookahead::Lookahead;
use super::references::{self, Tracer, holds_strongly, referent};
use super::region::Region;
use super::{Cell, Heap, Kind, Roots, Spaces};
use crate::frame::Reference;

/// The marks of 64 words, and where the first of them that is alive will go.
#[derive(Clone, Copy)]
#[repr(C)]
struct Block {
    marks: u64,
    destination: u32,
}

/// A [`Block`] for every 64 words of the heap. It is all zero between collections.
pub(super) struct Bitmap {
    first_word: u32,
    blocks: Region,
}

impl Bitmap {
    pub fn new(heap: Range<usize>) -> std::io::Result<Self> {
        let blocks = Region::new((heap.len() / 512 + 1) * size_of::<Block>())?;
        Ok(Self { first_word: Reference::at(heap.start).0, blocks })
    }

    #[inline(always)]
    #[expect(clippy::mut_from_ref, reason = "the blocks are outside Rust's heap, and each borrow is momentary")]
    fn block(&self, word: u32) -> &mut Block {
        // SAFETY: the word is in the heap, so its block is in the mapping, which only the collecting thread uses.
        unsafe { &mut *self.blocks.at((word - self.first_word) as usize / 64) }
    }

    #[inline(always)]
    fn is_marked(&self, object: Reference) -> bool {
        self.block(object.0).marks >> (object.0 % 64) & 1 != 0
    }

    /// Marks `words` words from `word` on.
    #[inline(always)]
    fn mark(&self, mut word: u32, mut words: u32) {
        while words > 0 {
            let here = words.min(64 - word % 64);
            self.block(word).marks |= u64::MAX >> (64 - here) << (word % 64);
            word += here;
            words -= here;
        }
    }

    #[inline(always)]
    fn destination(&self, object: Reference) -> Reference {
        let block = self.block(object.0);
        Reference(block.destination + (block.marks & !(u64::MAX << (object.0 % 64))).count_ones())
    }

    /// The first marked word from `word` on, or one at or past `end`.
    #[inline(always)]
    fn next_marked(&self, mut word: u32, end: u32) -> u32 {
        while word < end {
            let marks = self.block(word).marks >> (word % 64);
            if marks != 0 {
                return word + marks.trailing_zeros();
            }
            word = (word | 63) + 1;
        }
        end
    }

    fn clear(&self, words: &Range<u32>) {
        let address = |word| std::ptr::from_ref(self.block(word)).addr();
        self.blocks.release(address(words.start)..address(words.end) + size_of::<Block>());
    }
}

struct Marker<'a> {
    bitmap: &'a Bitmap,
    /// Objects with only their first word marked. The rest waits until they are read, which may miss the cache.
    unscanned: Vec<Reference>,
    discovered: Vec<Reference>,
    clear_soft: bool,
}

impl Marker<'_> {
    #[inline(always)]
    fn mark(&mut self, cell: &Cell) {
        let object = cell.get();
        if !object.is_null() && !self.bitmap.is_marked(object) {
            self.bitmap.mark(object.0, 1);
            self.unscanned.push(object);
        }
    }

    fn drain(&mut self) {
        let mut ahead = Lookahead::default();
        loop {
            while !ahead.is_full()
                && let Some(object) = self.unscanned.pop()
            {
                ahead.push(object, object);
            }
            let Some(object) = ahead.pop() else { return };
            self.bitmap.mark(object.0, (object.size() / 8) as u32);
            let shape = object.shape();
            self.mark(&shape.mirror);
            object.for_each_cell(|cell| self.mark(cell));
            match shape.kind {
                Kind::Mirror => object.mirrored().cells.lock().iter().for_each(|cell| self.mark(cell)),
                Kind::Weak(strength) if holds_strongly(object, strength, self.clear_soft) => {
                    self.mark(referent(object))
                }
                Kind::Weak(_) => self.discovered.push(object),
                _ => {}
            }
        }
    }
}

impl Tracer for Marker<'_> {
    fn survivor(&self, object: Reference) -> Option<Reference> {
        (object.is_null() || self.bitmap.is_marked(object)).then_some(object)
    }

    fn trace_fully(&mut self, cell: &Cell) {
        self.mark(cell);
        self.drain();
    }

    fn store(&mut self, cell: &Cell, value: Reference) {
        cell.set(value);
    }

    fn take_discovered(&mut self) -> Vec<Reference> {
        std::mem::take(&mut self.discovered)
    }
}

pub(super) fn collect(heap: &Heap, spaces: &mut Spaces, roots: &mut dyn Roots, clear_soft: bool) {
    let bitmap = &heap.bitmap;
    let mut marker = Marker { bitmap, unscanned: Vec::new(), discovered: Vec::new(), clear_soft };
    roots.visit_threads(&mut |cell| marker.mark(cell));
    roots.visit_globals(&mut |cell| marker.mark(cell));
    roots.visit_mirrors(&mut |cell| marker.mark(cell));
    marker.trace_fully(&heap.pending);
    references::process(&mut marker, &heap.pending);
    // The nursery is about to be empty, and some of these cells are about to be freed.
    heap.young_cells.lock().clear();

    let used = heap.used_ranges(spaces).map(|range| Reference::at(range.start).0..Reference::at(range.end).0);
    let mut top = used[0].start;
    for word in used.iter().flat_map(|words| words.clone().step_by(64)) {
        let block = bitmap.block(word);
        block.destination = top;
        top += block.marks.count_ones();
    }
    // Nothing before the first gap moves.
    let first_gap = used[0].clone().step_by(64).find(|&word| bitmap.block(word).marks != u64::MAX);
    let first_gap = first_gap.unwrap_or(used[0].end);
    let update = |cell: &Cell| {
        if cell.get().0 >= first_gap {
            cell.set(bitmap.destination(cell.get()));
        }
    };
    roots.sweep(&|object| bitmap.is_marked(object), &update);
    roots.visit_threads(&mut |cell| update(cell));
    roots.visit_globals(&mut |cell| update(cell));
    update(&heap.pending);

    let mut to = heap.memory.start;
    for words in &used {
        let mut object = Reference(bitmap.next_marked(words.start, words.end));
        while object.0 < words.end {
            let size = object.size();
            object.for_each_cell(update);
            match object.shape().kind {
                Kind::Weak(_) => update(referent(object)),
                Kind::Mirror => {
                    object.mirrored().mirror.set(Reference::at(to));
                    object.mirrored().cells.lock().iter().for_each(update);
                }
                _ => {}
            }
            if to != object.address() {
                super::move_object(object.address(), to, size);
                heap.card_table.record_object(to, size);
            }
            to += size;
            object = Reference(bitmap.next_marked(object.0 + (size / 8) as u32, words.end));
        }
    }

    used.iter().for_each(|words| bitmap.clear(words));
    heap.card_table.clean(spaces.old_top);
    // Allocation in the old space counts on zeroes above its top.
    heap.memory.release(to..spaces.old_top.max(to));
    spaces.old_top = to;
    spaces.survivor.end = spaces.survivor.start;
}
