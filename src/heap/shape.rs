//! What the collector knows of an object's class: its size, where its references are, and what it keeps alive.

use std::io;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::region::Region;
use crate::frame::Reference;

/// A place that holds a reference, inside or outside the heap. The collector updates it when the object moves.
#[derive(Default)]
#[repr(transparent)]
pub struct Cell(pub(super) AtomicU32);

impl Cell {
    /// A cell that holds `reference`.
    pub const fn new(reference: Reference) -> Self {
        Self(AtomicU32::new(reference.0))
    }

    #[inline(always)]
    pub fn get(&self) -> Reference {
        Reference(self.0.load(Ordering::Acquire))
    }

    /// Stores without a barrier: for cells that every collection visits, such as a thread's own.
    #[inline(always)]
    pub fn set(&self, reference: Reference) {
        self.0.store(reference.0, Ordering::Release);
    }
}

/// Cells whose addresses stay put as more are added.
#[derive(Default)]
pub struct Cells {
    #[expect(clippy::vec_box, reason = "the cells must not move when the vector grows")]
    chunks: Vec<Box<[Cell; Self::CHUNK]>>,
    len: usize,
}

impl Cells {
    const CHUNK: usize = 32;

    /// Adds a cell, which is valid until the list is truncated before it or dropped.
    #[inline(always)]
    pub fn push(&mut self, reference: Reference) -> NonNull<Cell> {
        if self.len / Self::CHUNK == self.chunks.len() {
            self.grow();
        }
        let cell = &self.chunks[self.len / Self::CHUNK][self.len % Self::CHUNK];
        self.len += 1;
        cell.set(reference);
        cell.into()
    }

    #[cold]
    fn grow(&mut self) {
        self.chunks.push(Box::default());
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub fn last(&self) -> Option<&Cell> {
        self.len.checked_sub(1).map(|last| &self.chunks[last / Self::CHUNK][last % Self::CHUNK])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Cell> {
        self.chunks.iter().flat_map(|chunk| chunk.iter()).take(self.len)
    }
}

/// How firmly a `java.lang.ref.Reference` holds its referent, in the order in which they are processed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Soft,
    Weak,
    Final,
    Phantom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Instance,
    /// An instance whose field at [`REFERENT`](super::REFERENT) is not among its shape's references.
    Weak(Strength),
    /// An instance that stands for a shape, and that has that shape's statics after its fields.
    Mirror,
    PrimitiveArray,
    ReferenceArray,
}

/// The layout that objects of one class share. It lives in a [`ShapeSpace`], at the start of that class.
#[repr(C)]
pub struct Shape {
    pub kind: Kind,
    /// For an array, log2 of an element's size.
    pub element_shift: u8,
    /// For an instance, its size in bytes: a multiple of 8.
    pub size: u32,
    /// Kept alive by every object of this shape. It is never in the nursery.
    pub mirror: Cell,
    /// Where in the mirror the static references lie, which come first among the statics.
    pub static_references: std::ops::Range<u32>,
    /// The size of the mirror in bytes, statics included.
    pub mirror_size: u32,
    /// The offsets of an instance's reference fields.
    pub references: Box<[u32]>,
    /// Kept alive by the mirror.
    pub cells: Mutex<Cells>,
}

impl Shape {
    /// A shape with no fields and no statics.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            element_shift: 0,
            size: super::HEADER as u32,
            mirror: Cell::default(),
            static_references: 0..0,
            mirror_size: 0,
            references: Box::default(),
            cells: Mutex::default(),
        }
    }

    /// What the headers of its objects hold.
    #[inline(always)]
    pub fn id(&self) -> u32 {
        (std::ptr::from_ref(self).addr() >> 3) as u32
    }

    /// The size in bytes of an array of this shape.
    #[inline(always)]
    pub fn array_size(&self, length: usize) -> usize {
        (super::ELEMENTS + (length << self.element_shift) + 7) & !7
    }
}

/// Low memory for shapes and what follows them, so that an id is an address and a virtual call needs no table of ids.
pub struct ShapeSpace {
    pub(super) region: Region,
    /// The first address never used, and freed blocks by size.
    free: Mutex<(usize, FxHashMap<usize, Vec<usize>>)>,
}

impl ShapeSpace {
    const BYTES: usize = 512 << 20;

    pub(super) fn new() -> io::Result<Self> {
        let region = Region::low(Self::BYTES)?;
        Ok(Self { free: Mutex::new((region.start, FxHashMap::default())), region })
    }

    /// A block that starts on a cache line, or `None` if the space is full.
    pub fn allocate(&self, bytes: usize) -> Option<NonNull<u8>> {
        let bytes = bytes.next_multiple_of(64);
        let (top, freed) = &mut *self.free.lock();
        let block = freed
            .get_mut(&bytes)
            .and_then(Vec::pop)
            .or_else(|| (*top + bytes <= self.region.end).then(|| std::mem::replace(top, *top + bytes)))?;
        NonNull::new(block as *mut u8)
    }

    /// Takes back a block that `allocate` gave for the same `bytes`.
    pub fn free(&self, block: NonNull<u8>, bytes: usize) {
        self.free.lock().1.entry(bytes.next_multiple_of(64)).or_default().push(block.as_ptr() as usize);
    }
}
