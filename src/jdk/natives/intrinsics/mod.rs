//! Rust in place of the class library's hottest leaves.
//!
//! Each does exactly what the method's bytecode does, or gives `None`, with nothing changed, so that the bytecode runs:
//! for a null, an index out of range, a full buffer, or any case that is not worth writing twice.

mod arrays;
mod big_integer;
mod checksum;
mod digest;
mod math;
mod policy;
mod strings;

use super::{Body, Entry, Table, natives};
use crate::frame::Reference;
use crate::heap::{ELEMENTS, Element};

pub(super) const TABLES: [Table; 7] =
    [arrays::TABLE, big_integer::TABLE, checksum::TABLE, digest::TABLE, math::TABLE, policy::TABLE, strings::TABLE];

/// Declares the ways to borrow an array's elements. Whoever borrows two arrays, one mutably, sees that they differ.
macro_rules! borrows {
    ($all:ident $part:ident $some:ident $viewed:ident: $elements:ident $get:ident $from_raw:ident $($mut:ident)?) => {
        /// The elements of an array that may be null.
        #[inline(always)]
        fn $all<'a, T: Element>(array: Reference) -> Option<&'a $($mut)? [T]> {
            (!array.is_null()).then(|| array.$elements())
        }

        /// `count` of `elements`, from `start`.
        #[inline(always)]
        fn $part<T>(elements: &$($mut)? [T], start: i32, count: i32) -> Option<&$($mut)? [T]> {
            elements.$get(usize::try_from(start).ok()?..)?.$get(..usize::try_from(count).ok()?)
        }

        /// The same, of an array.
        #[inline(always)]
        fn $some<'a, T: Element>(array: Reference, start: i32, count: i32) -> Option<&'a $($mut)? [T]> {
            $part($all(array)?, start, count)
        }

        /// The elements of a primitive array, seen as another integer type.
        #[inline(always)]
        fn $viewed<'a, From: Element, To>(array: Reference) -> Option<&'a $($mut)? [To]> {
            let length = size_of_val($all::<From>(array)?) / size_of::<To>();
            // SAFETY: these are the array's bytes, which start at a multiple of 8, and any bits are an integer.
            Some(unsafe { std::slice::$from_raw((array.address() + ELEMENTS) as _, length) })
        }
    };
}

borrows!(all part some viewed: elements get from_raw_parts);
borrows!(all_mut part_mut some_mut viewed_mut: elements_mut get_mut from_raw_parts_mut mut);

/// The index of the first difference, or the shorter length.
#[inline]
fn mismatch(one: &[u8], other: &[u8]) -> usize {
    let words = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0);
    let start = 8 * words.take_while(|(one, other)| one == other).count();
    start + one[start..].iter().zip(&other[start..]).take_while(|(one, other)| one == other).count()
}

/// The library's hash of a sequence, going on from `hash`.
#[inline]
fn polynomial_hash<T: Copy + Into<i32>>(hash: i32, elements: &[T]) -> i32 {
    let step = |hash: i32, &element: &T| hash.wrapping_mul(31).wrapping_add(element.into());
    // Four at a time shortens the chain of multiplications.
    let (fours, rest) = elements.as_chunks::<4>();
    let hash =
        fours.iter().fold(hash, |hash, four| hash.wrapping_mul(31_i32.pow(4)).wrapping_add(four.iter().fold(0, step)));
    rest.iter().fold(hash, step)
}
