//! The layout of an object, and access to its parts.
//!
//! An object starts with a shape id and a mark word, 32 bits each. An array's length follows, and its elements start
//! at byte 16. Java programs may race and Rust programs may not, so every access is atomic.
//!
//! The methods here follow a bare [`Reference`], and are private to the crate because they rest on one rule: the
//! reference is not null, was read since the thread last stopped for a collection, and the offset belongs to its class.
//! The interpreter has that from verification, and the rest of the VM from handles.

use std::ops::Range;
use std::sync::atomic::{
    AtomicI8, AtomicI16, AtomicI32, AtomicI64, AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering,
};

use super::{Cell, Kind, Shape};
use crate::frame::{Reference, Value};

/// The size of an object's header.
pub const HEADER: usize = 8;
/// The offset of an array's length.
pub const LENGTH: usize = 8;
/// The offset of an array's first element.
pub const ELEMENTS: usize = 16;
/// The offset in a mirror of the id of the shape that it stands for.
pub const MIRRORED: usize = 8;
/// The offset in a `java.lang.ref.Reference` of its referent.
pub const REFERENT: usize = 8;
/// The offset in a `java.lang.ref.Reference` of its link in the pending list.
pub const DISCOVERED: usize = 12;
/// The offset in a `java.lang.ref.Reference` of its link in a queue, which is null while it is active.
pub const NEXT: usize = 16;

/// What a field or an array element can hold.
pub trait Element: Copy + Default + 'static {
    /// Loads from `address`, which is aligned and inside an object.
    fn load(address: usize, order: Ordering) -> Self;
    /// Stores to `address`, which is aligned and inside an object, with no barrier.
    fn store(self, address: usize, order: Ordering);
}

macro_rules! elements {
    ($($type:ty: $atomic:ty, $from:expr, $to:expr;)*) => {$(
        impl Element for $type {
            #[inline(always)]
            fn load(address: usize, order: Ordering) -> Self {
                // SAFETY: the rule of this module.
                $from(unsafe { &*(address as *const $atomic) }.load(order))
            }

            #[inline(always)]
            fn store(self, address: usize, order: Ordering) {
                // SAFETY: the rule of this module.
                unsafe { &*(address as *const $atomic) }.store($to(self), order)
            }
        }
    )*};
}

use std::convert::identity;
elements! {
    bool: AtomicU8, |byte| byte != 0, u8::from;
    u8: AtomicU8, identity, identity;
    i8: AtomicI8, identity, identity;
    i16: AtomicI16, identity, identity;
    u16: AtomicU16, identity, identity;
    i32: AtomicI32, identity, identity;
    i64: AtomicI64, identity, identity;
    f32: AtomicU32, f32::from_bits, f32::to_bits;
    f64: AtomicU64, f64::from_bits, f64::to_bits;
    Reference: AtomicU32, Reference, |reference: Reference| reference.0;
}

/// The cell at an address inside an object.
#[inline(always)]
pub(crate) fn cell_at<'a>(address: usize) -> &'a Cell {
    // SAFETY: the rule of this module; a `Cell` is an atomic of a reference's size.
    unsafe { &*(address as *const Cell) }
}

impl Reference {
    #[inline(always)]
    pub(crate) fn at(address: usize) -> Self {
        Self((address >> 3) as u32)
    }

    #[inline(always)]
    pub(crate) fn address(self) -> usize {
        (self.0 as usize) << 3
    }

    /// Writes the header of a new object at `address`, whose memory is zero.
    #[inline(always)]
    pub(crate) fn initialize(address: usize, shape_id: u32) -> Self {
        (shape_id as i32).store(address, Ordering::Relaxed);
        Self::at(address)
    }

    #[inline(always)]
    pub(crate) fn get<T: Element>(self, offset: usize) -> T {
        T::load(self.address() + offset, Ordering::Relaxed)
    }

    /// Stores with no barrier. References go through [`Cards::store`](super::Cards::store).
    #[inline(always)]
    pub(crate) fn set<T: Element>(self, offset: usize, value: T) {
        value.store(self.address() + offset, Ordering::Relaxed);
    }

    /// The bits that a slot would hold for the field or element whose descriptor starts with `letter`.
    pub(crate) fn get_word(self, offset: usize, letter: u8) -> u64 {
        match letter {
            b'Z' | b'B' => i32::from(self.get::<i8>(offset)).to_word(),
            b'C' => self.get::<u16>(offset).into(),
            b'S' => i32::from(self.get::<i16>(offset)).to_word(),
            b'J' | b'D' => self.get::<i64>(offset).to_word(),
            _ => self.get::<i32>(offset).to_word(),
        }
    }

    /// Narrows and stores the bits of a primitive whose descriptor is `letter`.
    pub(crate) fn set_primitive(self, offset: usize, letter: u8, word: u64) {
        match letter {
            b'Z' => self.set(offset, word & 1 != 0),
            b'B' => self.set(offset, word as i8),
            b'C' | b'S' => self.set(offset, word as u16),
            b'J' | b'D' => self.set(offset, word as i64),
            _ => self.set(offset, word as i32),
        }
    }

    #[inline(always)]
    pub(crate) fn shape_id(self) -> u32 {
        self.get::<i32>(0) as u32
    }

    #[inline(always)]
    pub(crate) fn shape<'a>(self) -> &'a Shape {
        shape_of(self.shape_id())
    }

    /// The lock bits and the identity hash.
    #[inline(always)]
    pub(crate) fn mark_word<'a>(self) -> &'a AtomicU32 {
        &cell_at(self.address() + 4).0
    }

    #[inline(always)]
    pub(crate) fn length(self) -> usize {
        self.get::<i32>(LENGTH) as u32 as usize
    }

    /// The shape that this mirror stands for.
    #[inline(always)]
    pub(crate) fn mirrored<'a>(self) -> &'a Shape {
        shape_of(self.get::<i32>(MIRRORED) as u32)
    }

    /// The elements of this array of `T`, which must not be kept across a collection.
    #[inline(always)]
    pub(crate) fn elements<'a, T: Element>(self) -> &'a [T] {
        // SAFETY: the rule of this module. A racing Java thread can change only the values, and all are valid.
        unsafe { &*self.raw_elements() }
    }

    /// The same, for a caller that has not borrowed them already.
    #[inline(always)]
    pub(crate) fn elements_mut<'a, T: Element>(self) -> &'a mut [T] {
        // SAFETY: as for `elements`.
        unsafe { &mut *self.raw_elements() }
    }

    #[inline(always)]
    fn raw_elements<T>(self) -> *mut [T] {
        debug_assert_eq!(1 << self.shape().element_shift, size_of::<T>());
        std::ptr::slice_from_raw_parts_mut((self.address() + ELEMENTS) as *mut T, self.length())
    }

    /// The object's size in bytes.
    #[inline(always)]
    pub(crate) fn size(self) -> usize {
        let shape = self.shape();
        match shape.kind {
            Kind::Instance | Kind::Weak(_) => shape.size as usize,
            Kind::PrimitiveArray | Kind::ReferenceArray => shape.array_size(self.length()),
            Kind::Mirror => self.mirrored().mirror_size as usize,
        }
    }

    /// Visits the object's reference fields or elements, apart from a referent.
    #[inline(always)]
    pub(crate) fn for_each_cell(self, visit: impl FnMut(&Cell)) {
        self.for_each_cell_within(0..usize::MAX, visit);
    }

    /// The same, skipping those elements and statics whose addresses are outside `window`.
    #[inline(always)]
    pub(super) fn for_each_cell_within(self, window: Range<usize>, mut visit: impl FnMut(&Cell)) {
        let (shape, base) = (self.shape(), self.address());
        for &offset in &shape.references {
            visit(cell_at(base + offset as usize));
        }
        let run = match shape.kind {
            Kind::ReferenceArray => ELEMENTS..ELEMENTS + 4 * self.length(),
            Kind::Mirror => {
                let statics = &self.mirrored().static_references;
                statics.start as usize..statics.end as usize
            }
            _ => return,
        };
        let (mut address, end) = ((base + run.start).max(window.start), (base + run.end).min(window.end));
        while address < end {
            visit(cell_at(address));
            address += 4;
        }
    }
}

#[inline(always)]
fn shape_of<'a>(id: u32) -> &'a Shape {
    // SAFETY: an id is a shape's address, and a shape is freed only when no object has it or stands for it.
    unsafe { &*(((id as usize) << 3) as *const Shape) }
}
