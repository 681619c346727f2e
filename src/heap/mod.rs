//! The heap (JVMS 2.5.3): objects, allocation, and a precise, moving, generational collector.
//!
//! One reservation holds, from the bottom: the old space, two survivor spaces and eden. Threads allocate by bumping a
//! pointer in their own [`Buffer`] of eden. The invariant between collections is that every reference to the nursery is
//! in the nursery, in a thread, on a dirty card, or in a cell given to [`Heap::set_cell`].
//!
//! The heap knows an object's [`Shape`], not its class, and stops no thread itself: callers of [`Heap::collect`] do.

mod cards;
mod check;
mod compact;
mod lookahead;
mod object;
mod references;
mod region;
mod scavenge;
mod shape;
#[cfg(test)]
mod tests;

use std::io;
use std::ops::Range;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

pub use cards::Cards;
pub(crate) use object::cell_at;
pub use object::{DISCOVERED, ELEMENTS, Element, HEADER, LENGTH, MIRRORED, NEXT, REFERENT};
pub use shape::{Cell, Cells, Kind, Shape, ShapeSpace, Strength};

use crate::frame::Reference;
use cards::CardTable;
use compact::Bitmap;
use region::{GRANULE, Region};

/// The largest heap. References reach 32 GiB, which must hold the nursery and the shapes too.
pub const MAX_HEAP: usize = 30 << 30;
/// Eden starts small enough to stay in the cache, and grows while much of it survives or stacks are deep.
const EDEN_SIZES: Range<usize> = 4 << 20..64 << 20;
const EDEN_PER_SURVIVOR: usize = 4;
/// Walking a frame takes about as long as copying this much.
const BYTES_PER_FRAME: usize = 64;
const BUFFER_SIZES: Range<usize> = 2 << 10..32 << 10;
/// The old space may grow by this much, or by as much as was alive, before the next full collection.
const OLD_GROWTH: usize = 16 << 20;

/// The references from outside the heap. No cell is visited by both `visit_threads` and `visit_globals`, nor twice.
pub trait Roots {
    /// Visits the cells that every collection must see.
    fn visit_threads(&mut self, visit: &mut dyn FnMut(&Cell));
    /// How many frames that takes walking.
    fn frames(&self) -> usize;
    /// Visits the strong cells that are set through [`Heap::set_cell`] and belong to no shape.
    fn visit_globals(&mut self, visit: &mut dyn FnMut(&Cell));
    /// Visits [`Shape::mirror`] of each shape that must stay even if it has no objects.
    fn visit_mirrors(&mut self, visit: &mut dyn FnMut(&Cell));
    /// Drops the weak cells and the shapes whose objects are not `alive`, and passes the other weak cells to `update`.
    fn sweep(&mut self, alive: &dyn Fn(Reference) -> bool, update: &dyn Fn(&Cell));
}

/// How hard a collection tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collection {
    Minor,
    Full,
    /// Full, and soft references are cleared.
    Exhaustive,
}

/// A thread's own piece of eden, already zeroed.
#[derive(Default)]
#[repr(C)]
pub struct Buffer {
    top: usize,
    /// Another thread sets this to retire the buffer.
    end: std::cell::Cell<usize>,
    /// Of the last piece. It doubles with each, so that idle threads waste little.
    size: usize,
}

impl Buffer {
    /// The address of `size` zeroed bytes, if they fit.
    #[inline(always)]
    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        let address = self.top;
        if address + size > self.end.get() {
            return None;
        }
        self.top = address + size;
        Some(address)
    }

    /// Gives up what is left, as every thread must at a collection.
    pub fn retire(&self) {
        self.end.set(self.top);
    }
}

/// A cell outside the heap that may refer to the nursery.
struct YoungCell(NonNull<Cell>);

// SAFETY: a `Cell` is an atomic.
unsafe impl Send for YoungCell {}

impl YoungCell {
    fn get(&self) -> &Cell {
        // SAFETY: such cells are freed only in a full collection, which first forgets them.
        unsafe { self.0.as_ref() }
    }
}

struct Spaces {
    old_top: usize,
    /// The size of the old space at which a full collection is due.
    old_threshold: usize,
    /// What is in use of the survivor space that is not empty.
    survivor: Range<usize>,
    eden_size: usize,
}

pub struct Heap {
    pub shapes: ShapeSpace,
    /// The references that wait for the class library to enqueue them.
    pub pending: Cell,
    pub max_size: usize,
    initial_size: usize,
    memory: Region,
    survivors: [usize; 2],
    eden_start: usize,
    eden_top: AtomicUsize,
    eden_end: AtomicUsize,
    spaces: Mutex<Spaces>,
    card_table: CardTable,
    bitmap: Bitmap,
    young_cells: Mutex<Vec<YoungCell>>,
}

impl Heap {
    /// A heap that holds up to `max_size` bytes, and makes no full collection before it holds `initial_size`.
    pub fn new(initial_size: usize, max_size: usize) -> io::Result<Self> {
        let max_eden = (max_size / 4).min(EDEN_SIZES.end);
        let [eden, survivor] = [max_eden, max_eden / EDEN_PER_SURVIVOR].map(|size| size.next_multiple_of(GRANULE));
        // The old space has room for a whole nursery beyond the limit, so that promotion cannot fail halfway.
        let old = max_size.next_multiple_of(GRANULE) + eden + survivor;
        let shapes = ShapeSpace::new()?;
        let memory = Region::low(old + 2 * survivor + eden)?;
        let survivors = [memory.start + old, memory.start + old + survivor];
        let eden_start = memory.end - eden;
        // A small program touches only the first pages of each space.
        memory.prefer_huge_pages(memory.start + GRANULE..survivors[0]);
        memory.prefer_huge_pages(eden_start + GRANULE..memory.end);
        let heap = Self {
            shapes,
            pending: Cell::default(),
            max_size,
            initial_size,
            survivors,
            eden_start,
            eden_top: eden_start.into(),
            eden_end: eden_start.into(),
            spaces: Mutex::new(Spaces {
                old_top: memory.start,
                old_threshold: 0,
                survivor: survivors[0]..survivors[0],
                eden_size: max_eden.min(EDEN_SIZES.start),
            }),
            card_table: CardTable::new(memory.start..memory.end)?,
            bitmap: Bitmap::new(memory.start..memory.end)?,
            young_cells: Mutex::default(),
            memory,
        };
        heap.plan(&mut heap.spaces.lock(), Collection::Full);
        Ok(heap)
    }

    /// The write barrier.
    pub fn cards(&self) -> Cards {
        self.card_table.barrier()
    }

    pub fn is_young(&self, object: Reference) -> bool {
        object.address() >= self.survivors[0]
    }

    /// Stores into a cell outside the heap, which must then not be freed except by [`Roots::sweep`].
    pub fn set_cell(&self, cell: &Cell, value: Reference) {
        cell.set(value);
        if self.is_young(value) {
            let mut young_cells = self.young_cells.lock();
            // Global references that are made and deleted in a loop reuse a few cells, with no collection in between.
            if young_cells.len() == young_cells.capacity() {
                young_cells.sort_unstable_by_key(|cell| cell.0);
                young_cells.dedup_by_key(|cell| cell.0);
                let length = young_cells.len();
                young_cells.reserve(length.max(4096));
            }
            young_cells.push(YoungCell(cell.into()));
        }
    }

    /// A new cell that the mirror of `shape` keeps alive.
    pub fn add_cell<'s>(&self, shape: &'s Shape, value: Reference) -> &'s Cell {
        // SAFETY: a shape's cells are never truncated, so they last as long as it does.
        let cell = unsafe { shape.cells.lock().push(value).as_ref() };
        self.set_cell(cell, value);
        cell
    }

    /// Counts memory outside the heap that only a full collection can free, so that it brings one nearer.
    pub fn charge(&self, bytes: usize) {
        let threshold = &mut self.spaces.lock().old_threshold;
        *threshold = threshold.saturating_sub(bytes);
    }

    /// The address of `size` zeroed bytes for an object that does not fit `buffer`, or `None` if a collection is due.
    /// After a `collected` that was full, the old space may be filled past its threshold.
    pub fn allocate(&self, buffer: &mut Buffer, size: usize, collected: Option<Collection>) -> Option<usize> {
        if size > (self.eden_end.load(Relaxed) - self.eden_start) / 2 {
            return self.allocate_old(size, collected);
        }
        if size > BUFFER_SIZES.end / 8 {
            return self.claim(size);
        }
        buffer.size = (2 * buffer.size).clamp(BUFFER_SIZES.start, BUFFER_SIZES.end);
        let piece = buffer.size.max(size);
        let Some(start) = self.claim(piece) else { return self.claim(size) };
        (buffer.top, buffer.end) = (start, (start + piece).into());
        buffer.allocate(size)
    }

    fn claim(&self, size: usize) -> Option<usize> {
        let end = self.eden_end.load(Relaxed);
        let start =
            self.eden_top.fetch_update(Relaxed, Relaxed, |top| (top + size <= end).then_some(top + size)).ok()?;
        self.memory.fill(start..start + size, 0);
        Some(start)
    }

    /// Like [`allocate`](Self::allocate), in the old space.
    pub fn allocate_old(&self, size: usize, collected: Option<Collection>) -> Option<usize> {
        let threshold = self.spaces.lock().old_threshold;
        self.allocate_below(if collected >= Some(Collection::Full) { self.usable_size() } else { threshold }, size)
    }

    /// Allocates from the last of the heap, which is kept for reporting that it is full.
    pub fn allocate_reserve(&self, size: usize) -> Option<usize> {
        self.allocate_below(self.max_size, size)
    }

    fn allocate_below(&self, limit: usize, size: usize) -> Option<usize> {
        let mut spaces = self.spaces.lock();
        let address = spaces.old_top;
        (address - self.memory.start + size <= limit).then(|| {
            spaces.old_top += size;
            self.card_table.record_object(address, size);
            address
        })
    }

    /// How much may be alive. Past this, collections would take nearly all the time.
    fn usable_size(&self) -> usize {
        self.max_size - self.max_size / 64
    }

    /// Collects at least as hard as `wanted`, and returns what it did. Every other thread is stopped, and every buffer
    /// is retired.
    pub fn collect(&self, roots: &mut dyn Roots, wanted: Collection) -> Collection {
        let spaces = &mut *self.spaces.lock();
        // A minor collection may leave the old space past its threshold. The next one is then full, not both at once.
        let is_due = spaces.old_top - self.memory.start + spaces.survivor.len() > spaces.old_threshold;
        let done = wanted.max(if is_due { Collection::Full } else { Collection::Minor });
        if done == Collection::Minor {
            let old_top = spaces.old_top;
            scavenge::collect(self, spaces, roots);
            let work = spaces.old_top - old_top + spaces.survivor.len() + BYTES_PER_FRAME * roots.frames();
            if work > spaces.eden_size / 8 {
                spaces.eden_size = (2 * spaces.eden_size).min(self.max_size / 4).min(EDEN_SIZES.end);
            }
        } else {
            compact::collect(self, spaces, roots, done == Collection::Exhaustive);
        }
        self.plan(spaces, done);
        done
    }

    /// Sizes the spaces for the time until the next collection.
    fn plan(&self, spaces: &mut Spaces, done: Collection) {
        let occupied = spaces.old_top - self.memory.start + spaces.survivor.len();
        if done != Collection::Minor {
            let wanted = (occupied + occupied.max(OLD_GROWTH)).max(self.initial_size);
            // Near the limit, stop while eden still has a quarter of the room that is left.
            spaces.old_threshold = wanted.min(self.usable_size() - self.usable_size().saturating_sub(occupied) / 4);
            let fitting = occupied.max(EDEN_SIZES.start).next_power_of_two();
            if spaces.eden_size > 2 * fitting {
                self.memory.release(self.eden_start + fitting..self.eden_start + spaces.eden_size);
                self.memory.release(self.survivors[0]..self.eden_start);
                spaces.eden_size = fitting;
            }
        }
        let room = if occupied > self.usable_size() { 0 } else { self.max_size - occupied };
        self.eden_top.store(self.eden_start, Relaxed);
        self.eden_end.store(self.eden_start + (spaces.eden_size.min(room) & !7), Relaxed);
    }

    fn used_ranges(&self, spaces: &Spaces) -> [Range<usize>; 3] {
        [self.memory.start..spaces.old_top, spaces.survivor.clone(), self.eden_start..self.eden_top.load(Relaxed)]
    }

    /// The bytes that objects take, alive or not.
    pub fn used(&self) -> usize {
        self.used_ranges(&self.spaces.lock()).iter().map(Range::len).sum()
    }

    /// The bytes that the heap can hold before it must grow.
    pub fn capacity(&self) -> usize {
        let spaces = self.spaces.lock();
        let old = spaces.old_threshold.max(spaces.old_top - self.memory.start);
        (old + spaces.survivor.len() + spaces.eden_size).min(self.max_size)
    }
}

/// Copies an object to another space, or to a lower address.
#[inline(always)]
fn move_object(from: usize, to: usize, size: usize) {
    if size <= 64 {
        // Most objects are a few words, which a call to `memmove` would dwarf.
        (0..size / 8).for_each(|word| i64::load(from + 8 * word, Relaxed).store(to + 8 * word, Relaxed));
    } else {
        // SAFETY: both ranges are in the heap, the world is stopped, and `copy` allows overlap.
        unsafe { std::ptr::copy(from as *const u8, to as *mut u8, size) };
    }
}
