//! `System.arraycopy`, and `java.lang.reflect.Array`.

use std::sync::atomic::Ordering::{Relaxed, Release};

use super::super::boxes;
use super::natives;
use crate::classfile::MAX_DIMENSIONS;
use crate::frame::Reference;
use crate::heap::{Cards, ELEMENTS, Element, Kind};
use crate::runtime::exception::{ARRAY_INDEX, ARRAY_STORE, ILLEGAL_ARGUMENT, NULL_POINTER};
use crate::runtime::{Argument, ClassRef, Handle, JavaThread, Result, Thrown};

/// Copies between arrays of the same element size, both ranges being in bounds.
#[inline(always)]
pub(super) fn copy(cards: Cards, from: Reference, from_index: usize, to: Reference, to_index: usize, count: usize) {
    let shift = from.shape().element_shift;
    let [source, target] =
        [(from, from_index), (to, to_index)].map(|(array, index)| array.address() + ELEMENTS + (index << shift));
    if from.shape().kind == Kind::PrimitiveArray {
        // SAFETY: both ranges are inside their arrays. Racing Java code may see a mix of old and new values.
        return unsafe { std::ptr::copy(source as *const u8, target as *mut u8, count << shift) };
    }
    // `memmove` may tear a reference, which a racing thread could follow.
    std::sync::atomic::fence(Release);
    let one = |index: usize| Reference::load(source + 4 * index, Relaxed).store(target + 4 * index, Relaxed);
    let four = |index: usize| {
        let (source, target) = ((source + 16 * index) as *const Four, (target + 16 * index) as *mut Four);
        // SAFETY: as above. Each quarter of the vector is aligned, so none is torn.
        unsafe { target.write_volatile(source.read_volatile()) }
    };
    if target <= source {
        (0..count / 4).for_each(four);
        (count & !3..count).for_each(one);
    } else {
        (count & !3..count).rev().for_each(one);
        (0..count / 4).rev().for_each(four);
    }
    cards.mark_range(target..target + 4 * count);
}

/// Four references, which one instruction moves.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Four(#[cfg(target_arch = "x86_64")] std::arch::x86_64::__m128i, #[cfg(target_arch = "aarch64")] u128);

fn fits(array: Reference, start: i32, count: i32) -> bool {
    (start | count) >= 0 && start as usize + count as usize <= array.length()
}

/// The copies that can neither throw nor need a check of each element.
#[inline]
fn copy_unchecked(
    thread: &JavaThread,
    from: Reference,
    from_index: i32,
    to: Reference,
    to_index: i32,
    count: i32,
) -> Option<()> {
    if from.is_null() || to.is_null() {
        return None;
    }
    let (source, target) = (from.class().component?, to.class().component?);
    ((source == target || source.known_assignable_to(target)?)
        && fits(from, from_index, count)
        && fits(to, to_index, count))
    .then(|| copy(thread.cards, from, from_index as usize, to, to_index as usize, count as usize))
}

fn copy_checked(
    thread: &mut JavaThread,
    from: Handle,
    from_index: i32,
    to: Handle,
    to_index: i32,
    count: i32,
) -> Result<()> {
    let (from, to) = (thread.require(from)?.reference(), thread.require(to)?.reference());
    let name = |class: ClassRef| if class.primitive.is_some() { class.to_string() } else { "object array".into() };
    let (source, target) = match (from.class().component, to.class().component) {
        (None, _) => {
            return Err(
                thread.throw(ARRAY_STORE, format_args!("arraycopy: source type {} is not an array", from.class()))
            );
        }
        (_, None) => {
            return Err(
                thread.throw(ARRAY_STORE, format_args!("arraycopy: destination type {} is not an array", to.class()))
            );
        }
        (Some(source), Some(target)) if source.primitive != target.primitive => {
            return Err(thread.throw(
                ARRAY_STORE,
                format_args!("arraycopy: type mismatch: can not copy {}[] into {}[]", name(source), name(target)),
            ));
        }
        (Some(source), Some(target)) => (source, target),
    };
    let sides = [("source", from, from_index), ("destination", to, to_index)];
    let outside =
        |what: String, array: Reference| format!("{what} out of bounds for {}[{}]", name(source), array.length());
    let negative = sides
        .iter()
        .find(|&&(.., index)| index < 0)
        .map(|&(side, array, index)| outside(format!("{side} index {index}"), array));
    let problem = negative.or_else(|| (count < 0).then(|| format!("length {count} is negative"))).or_else(|| {
        let &(side, array, index) = sides.iter().find(|&&(_, array, index)| !fits(array, index, count))?;
        Some(outside(format!("last {side} index {}", index as u32 + count as u32), array))
    });
    if let Some(problem) = problem {
        return Err(thread.throw(ARRAY_INDEX, format_args!("arraycopy: {problem}")));
    }
    if source.is_assignable_to(target) {
        copy(thread.cards, from, from_index as usize, to, to_index as usize, count as usize);
        return Ok(());
    }
    for index in 0..count as usize {
        let element: Reference = from.get(ELEMENTS + 4 * (from_index as usize + index));
        if !element.is_null() && !element.class().is_assignable_to(target) {
            let problem = if target.is_assignable_to(source) {
                format!(
                    "element type mismatch: can not cast one of the elements of {source}[] to the type of the \
                     destination array, {target}"
                )
            } else {
                format!("type mismatch: can not copy {source}[] into {target}[]")
            };
            return Err(thread.throw(ARRAY_STORE, format_args!("arraycopy: {problem}")));
        }
        thread.cards.store(to, ELEMENTS + 4 * (to_index as usize + index), element);
    }
    Ok(())
}

fn component(thread: &mut JavaThread, array: Handle) -> Result<ClassRef> {
    thread.require(array)?.class().component.ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "Argument is not an array"))
}

/// The component type, and the offset of an element.
fn element(thread: &mut JavaThread, array: Handle, index: i32) -> Result<(ClassRef, usize)> {
    let component = component(thread, array)?;
    if !fits(array.reference(), index, 1) {
        return Err(thread.throw_plain(ARRAY_INDEX));
    }
    Ok((component, ELEMENTS + ((index as usize) << array.class().shape.element_shift)))
}

fn mismatch(thread: &mut JavaThread) -> Thrown {
    thread.throw(ILLEGAL_ARGUMENT, "argument type mismatch")
}

fn get(thread: &mut JavaThread, array: Handle, index: i32) -> Result<Handle> {
    let (component, offset) = element(thread, array, index)?;
    let letter = component.primitive.unwrap_or(b'L');
    boxes::to_object(thread, letter, array.reference().get_word(offset, letter))
}

fn primitive_element(thread: &mut JavaThread, array: Handle, index: i32) -> Result<(u8, usize)> {
    let letter = component(thread, array)?
        .primitive
        .ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "Argument is not an array of primitive type"))?;
    Ok((letter, element(thread, array, index)?.1))
}

fn get_as(thread: &mut JavaThread, array: Handle, index: i32, wanted: u8) -> Result<Argument> {
    let (letter, offset) = primitive_element(thread, array, index)?;
    let word =
        boxes::widen((letter, array.reference().get_word(offset, letter)), wanted).ok_or_else(|| mismatch(thread))?;
    Ok(Argument::primitive(wanted, word))
}

fn set_from(thread: &mut JavaThread, array: Handle, index: i32, given: u8, word: u64) -> Result<()> {
    let (letter, offset) = primitive_element(thread, array, index)?;
    let word = boxes::widen((given, word), letter).ok_or_else(|| mismatch(thread))?;
    array.reference().set_primitive(offset, letter, word);
    Ok(())
}

fn set(thread: &mut JavaThread, array: Handle, index: i32, value: Handle) -> Result<()> {
    if component(thread, array)?.primitive.is_some() {
        let (letter, word) = boxes::unbox(value).ok_or_else(|| mismatch(thread))?;
        return set_from(thread, array, index, letter, word);
    }
    let (component, offset) = element(thread, array, index)?;
    boxes::to_argument(value, component)
        .ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "array element type mismatch"))?;
    thread.store(array, offset, value);
    Ok(())
}

fn new_arrays(thread: &mut JavaThread, element: Handle, lengths: &[i32]) -> Result<Handle> {
    let element = thread.require(element)?.mirrored();
    if lengths.is_empty() || lengths.len() > MAX_DIMENSIONS {
        return Err(thread.throw(ILLEGAL_ARGUMENT, "Wrong number of dimensions"));
    }
    lengths.iter().try_for_each(|&length| thread.check_length(length).map(drop))?;
    let class = lengths.iter().try_fold(element, |class, _| thread.array_of(class))?;
    thread.new_arrays(class, lengths)
}

natives! {
    "java/lang/System" {
        leaf "arraycopy" (thread, from: Reference, from_index: i32, to: Reference, to_index: i32, count: i32)
            copy_unchecked(thread, from, from_index, to, to_index, count);
        native "arraycopy" (thread, from: Handle, from_index: i32, to: Handle, to_index: i32, count: i32)
            copy_checked(thread, from, from_index, to, to_index, count);
    }
    "java/lang/reflect/Array" {
        native "getLength" (thread, array: Handle) component(thread, array).map(|_| array.length() as i32);
        native "newArray" (thread, element: Handle, length: i32) new_arrays(thread, element, &[length]);
        native "multiNewArray" (thread, element: Handle, lengths: Handle) {
            let lengths = lengths.non_null().ok_or_else(|| thread.throw_plain(NULL_POINTER))?.elements(thread).to_vec();
            new_arrays(thread, element, &lengths)
        };
        native "get" (thread, array: Handle, index: i32) get(thread, array, index);
        native "set" (thread, array: Handle, index: i32, value: Handle) set(thread, array, index, value);
        // Each of these has its type in its descriptor.
        native "getBoolean" | "getByte" | "getChar" | "getShort" | "getInt" | "getLong" | "getFloat" | "getDouble"
            (thread, array: Handle, index: i32)
            get_as(thread, array, index, thread.current_method().signature().result);
        native "setBoolean" | "setByte" | "setChar" | "setShort" | "setInt" | "setFloat"
            (thread, array: Handle, index: i32, value: i32)
            set_from(thread, array, index, thread.current_method().signature().parameters[2], value as u32 as u64);
        native "setLong" | "setDouble" (thread, array: Handle, index: i32, value: i64)
            set_from(thread, array, index, thread.current_method().signature().parameters[2], value as u64);
    }
}
