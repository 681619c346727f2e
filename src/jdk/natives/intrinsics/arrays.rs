//! Copying, filling, comparing and hashing arrays.

use super::super::address::Address;
use super::super::array::copy;
use super::{all, all_mut, mismatch, natives, part, polynomial_hash, some, some_mut, viewed};
use crate::frame::Reference;
use crate::heap::{ELEMENTS, Element, HEADER, Kind};
use crate::runtime::{ClassRef, JavaThread};

/// A new array of `class` and `length`, that starts with what `array` has from `start` on.
#[inline]
pub(super) fn copy_of(
    thread: &mut JavaThread,
    array: Reference,
    class: ClassRef,
    start: i32,
    length: i32,
) -> Option<Reference> {
    let (start, length) = (usize::try_from(start).ok()?, u32::try_from(length).ok()?);
    let count = array.length().checked_sub(start)?.min(length as usize);
    let new = thread.try_new_array(class, length)?;
    copy(thread.cards, array, start, new, 0, count);
    Some(new)
}

#[inline]
fn copy_range(thread: &mut JavaThread, array: Reference, start: i32, end: i32) -> Option<Reference> {
    copy_of(thread, array, (!array.is_null()).then(|| array.class())?, start, end.checked_sub(start)?)
}

fn copy_as(thread: &mut JavaThread, array: Reference, length: i32, mirror: Reference) -> Option<Reference> {
    let class = (!mirror.is_null() && !array.is_null()).then(|| mirror.mirrored_class())?;
    let holds_all = array.class().component?.known_assignable_to(class.component?)?;
    copy_of(thread, array, holds_all.then_some(class)?, 0, length)
}

fn clone(thread: &mut JavaThread, object: Reference) -> Option<Reference> {
    let class = object.class();
    if class.is_array() {
        return copy_of(thread, object, class, 0, object.length() as i32);
    }
    if class.shape.kind != Kind::Instance || class.has_finalizer || !class.known_assignable_to(thread.vm.cloneable())? {
        return None;
    }
    // The copy is in the nursery, so it needs no barrier.
    let new = Reference::initialize(thread.buffer.allocate(object.size())?, object.shape_id());
    (HEADER..object.size()).step_by(8).for_each(|offset| new.set(offset, object.get::<i64>(offset)));
    Some(new)
}

fn fill<T: Element>(array: Reference, range: Option<[i32; 2]>, value: T) -> Option<()> {
    range
        .map_or_else(|| all_mut(array), |[start, end]| some_mut(array, start, end.checked_sub(start)?))
        .map(|elements| elements.fill(value))
}

fn fill_references(thread: &JavaThread, array: Reference, range: Option<[i32; 2]>, value: Reference) -> Option<()> {
    if array.is_null() || !value.is_null() && !value.class().known_assignable_to(array.class().component?)? {
        return None;
    }
    std::sync::atomic::fence(std::sync::atomic::Ordering::Release);
    fill(array, range, value)?;
    if !value.is_null() {
        let [start, end] =
            range.unwrap_or([0, array.length() as i32]).map(|index| array.address() + ELEMENTS + 4 * index as usize);
        thread.cards.mark_range(start..end);
    }
    Some(())
}

/// The index of the first difference, or the complement of how many elements have not been compared: none.
fn vectorized_mismatch(one: Address, other: Address, length: i32, shift: i32) -> Option<i32> {
    let bytes = (length as usize) << shift;
    one.compare(other, bytes, mismatch).map(|at| if at < bytes { (at >> shift) as i32 } else { !0 })
}

/// The kinds are the operands of `newarray`, with `boolean` for unsigned bytes.
fn vectorized_hash(array: Reference, start: i32, count: i32, hash: i32, kind: i32) -> Option<i32> {
    Some(match (kind, (!array.is_null()).then(|| array.class().component)??.primitive?) {
        (4, b'B') => polynomial_hash::<u8>(hash, some(array, start, count)?),
        (5, b'B') => polynomial_hash::<u16>(hash, part(viewed::<u8, _>(array)?, start, count)?),
        (5, b'C') => polynomial_hash::<u16>(hash, some(array, start, count)?),
        (8, b'B') => polynomial_hash::<i8>(hash, some(array, start, count)?),
        (10, b'I') => polynomial_hash::<i32>(hash, some(array, start, count)?),
        _ => return None,
    })
}

natives! {
    "java/lang/Object" {
        leaf "clone" (thread, this: Reference) clone(thread, this);
    }
    "java/lang/reflect/Array" {
        leaf "newArray" (thread, component: Reference, length: i32)
            (!component.is_null()).then(|| component.mirrored_class().known_array())?
                .and_then(|class| thread.try_new_array(class, length as u32));
    }
    "java/util/Arrays" {
        leaf "copyOf([Ljava/lang/Object;ILjava/lang/Class;)" (thread, array: Reference, length: i32, class: Reference)
            copy_as(thread, array, length, class);
        leaf "copyOf([Ljava/lang/Object;I)" | "copyOf([B" | "copyOf([C" | "copyOf([I" | "copyOf([J" | "copyOf([D"
            (thread, array: Reference, length: i32) copy_range(thread, array, 0, length);
        leaf "copyOfRange([Ljava/lang/Object;II)" | "copyOfRange([B" | "copyOfRange([C" | "copyOfRange([I"
            | "copyOfRange([J"
            (thread, array: Reference, start: i32, end: i32) copy_range(thread, array, start, end);
        leaf "fill([BB)" | "fill([ZZ)" (_, array: Reference, value: i32) fill_bytes(array, None, value);
        leaf "fill([CC)" | "fill([SS)" (_, array: Reference, value: u16) fill(array, None, value);
        leaf "fill([II)" | "fill([FF)" (_, array: Reference, value: i32) fill(array, None, value);
        leaf "fill([JJ)" | "fill([DD)" (_, array: Reference, value: i64) fill(array, None, value);
        leaf "fill([Ljava/lang/Object;L" (thread, array: Reference, value: Reference)
            fill_references(thread, array, None, value);
        leaf "fill([BIIB)" | "fill([ZIIZ)" (_, array: Reference, start: i32, end: i32, value: i32)
            fill_bytes(array, Some([start, end]), value);
        leaf "fill([CIIC)" | "fill([SIIS)" (_, array: Reference, start: i32, end: i32, value: u16)
            fill(array, Some([start, end]), value);
        leaf "fill([IIII)" | "fill([FIIF)" (_, array: Reference, start: i32, end: i32, value: i32)
            fill(array, Some([start, end]), value);
        leaf "fill([JIIJ)" | "fill([DIID)" (_, array: Reference, start: i32, end: i32, value: i64)
            fill(array, Some([start, end]), value);
        leaf "fill([Ljava/lang/Object;II" (thread, array: Reference, start: i32, end: i32, value: Reference)
            fill_references(thread, array, Some([start, end]), value);
        leaf "equals([B[B)" (_, one: Reference, other: Reference) Some(all::<u8>(one)? == all::<u8>(other)?);
        leaf "equals([C[C)" (_, one: Reference, other: Reference) Some(all::<u16>(one)? == all::<u16>(other)?);
        leaf "hashCode([B)" (_, array: Reference) Some(polynomial_hash::<i8>(1, all(array)?));
        leaf "hashCode([I)" (_, array: Reference) Some(polynomial_hash::<i32>(1, all(array)?));
    }
    "jdk/internal/util/ArraysSupport" {
        leaf "vectorizedMismatch" (_, one: Address, other: Address, length: i32, shift: i32)
            vectorized_mismatch(one, other, length, shift);
        leaf "vectorizedHashCode" (_, array: Reference, start: i32, count: i32, hash: i32, kind: i32)
            vectorized_hash(array, start, count, hash, kind);
    }
}

fn fill_bytes(array: Reference, range: Option<[i32; 2]>, value: i32) -> Option<()> {
    fill(array, range, value as u8 & (!array.is_null()).then(|| array.class().byte_mask)?)
}
