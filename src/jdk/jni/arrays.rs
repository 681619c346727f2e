//! Arrays and direct buffers.

use std::ops::Range;

use jni_sys::{JNI_ABORT, JNI_COMMIT};

use super::super::jdk;
use super::super::known::{buffer, direct_buffer};
use super::{Buffer, Env, Table, enter, install};
use crate::heap::{ELEMENTS, Element};
use crate::runtime::exception::{ARRAY_INDEX, ARRAY_STORE};
use crate::runtime::{Handle, JavaThread, Result};

/// `count` elements from `start`, if they are among the first `length`.
pub fn range(start: i32, count: i32, length: usize) -> Option<Range<usize>> {
    let (start, count) = (usize::try_from(start).ok()?, usize::try_from(count).ok()?);
    (start + count <= length).then_some(start..start + count)
}

fn checked_range(thread: &mut JavaThread, array: Handle, start: i32, count: i32) -> Result<Range<usize>> {
    let (length, end) = (array.length(), i64::from(start) + i64::from(count));
    range(start, count, length).ok_or_else(|| {
        thread.throw(ARRAY_INDEX, format_args!("Array region {start}..{end} out of bounds for length {length}"))
    })
}

extern "C" fn length(env: Env, array: Handle) -> i32 {
    enter(env, |_| Ok(array.length() as i32))
}

extern "C" fn new_object_array(env: Env, length: i32, component: Handle, initial: Handle) -> Handle {
    enter(env, |thread| {
        let length = thread.check_length(length)?;
        thread.new_array_from(component.mirrored(), 0..length, |_, _| Ok(initial))
    })
}

extern "C" fn get_element(env: Env, array: Handle, index: i32) -> Handle {
    enter(env, |thread| checked_range(thread, array, index, 1).map(|range| thread.element(array, range.start)))
}

extern "C" fn set_element(env: Env, array: Handle, index: i32, value: Handle) {
    enter(env, |thread| {
        let index = checked_range(thread, array, index, 1)?.start;
        if !value.is_null() && !value.is_instance_of(array.class().component_of_array()) {
            return Err(thread.throw(ARRAY_STORE, value.class()));
        }
        thread.set_element(array, index, value);
        Ok(())
    });
}

extern "C" fn new_array<const LETTER: u8>(env: Env, length: i32) -> Handle {
    enter(env, |thread| {
        thread.check_length(length).and_then(|length| thread.new_array(thread.vm.primitive_array(LETTER), length))
    })
}

extern "C" fn get_elements<T: Element>(env: Env, array: Handle, is_copy: Buffer<u8>) -> usize {
    is_copy.put(1);
    enter(env, |thread| Ok(Buffer::copy_of(array.elements::<T>(thread))))
}

extern "C" fn release_elements<T: Element>(env: Env, array: Handle, copy: Buffer<T>, mode: i32) {
    if mode != JNI_ABORT {
        enter(env, |thread| {
            array.elements_mut(thread).copy_from_slice(copy.slice(array.length()));
            Ok(())
        });
    }
    if mode != JNI_COMMIT {
        copy.free();
    }
}

extern "C" fn get_region<T: Element>(env: Env, array: Handle, start: i32, count: i32, to: Buffer<T>) {
    enter(env, |thread| {
        checked_range(thread, array, start, count)
            .map(|range| to.slice(range.len()).copy_from_slice(&array.elements(thread)[range]))
    });
}

extern "C" fn set_region<T: Element>(env: Env, array: Handle, start: i32, count: i32, from: Buffer<T>) {
    enter(env, |thread| {
        checked_range(thread, array, start, count)
            .map(|range| array.elements_mut(thread)[range].copy_from_slice(from.slice(count as usize)))
    });
}

/// The thread counts as running until its last release, so no collection moves the array.
extern "C" fn get_critical(env: Env, array: Handle, is_copy: Buffer<u8>) -> usize {
    is_copy.put(0);
    env.enter();
    env.critical += 1;
    array.reference().address() + ELEMENTS
}

extern "C" fn release_critical(env: Env) {
    env.critical = env.critical.saturating_sub(1);
    env.leave();
}

/// A `ByteBuffer` over memory that lasts as long as anything uses it.
pub fn new_direct_buffer(thread: &mut JavaThread, address: usize, capacity: i64) -> Result<Handle> {
    let address = (address as i64).into();
    if jdk().feature < 21 {
        direct_buffer::NEW_17.construct(thread, &[address, (capacity as i32).into()])
    } else {
        direct_buffer::NEW.construct(thread, &[address, capacity.into()])
    }
}

extern "C" fn new_buffer(env: Env, address: usize, capacity: i64) -> Handle {
    enter(env, |thread| new_direct_buffer(thread, address, capacity))
}

fn is_direct(object: Handle) -> bool {
    !object.is_null()
        && object
            .class()
            .superclasses()
            .any(|class| class.interfaces.iter().any(|interface| interface.is("sun/nio/ch/DirectBuffer")))
}

extern "C" fn buffer_address(env: Env, object: Handle) -> i64 {
    enter(env, |_| Ok(if is_direct(object) { buffer::ADDRESS.get(object) } else { 0 }))
}

extern "C" fn buffer_capacity(env: Env, object: Handle) -> i64 {
    enter(env, |_| Ok(if is_direct(object) { buffer::CAPACITY.get(object).into() } else { -1 }))
}

pub(super) fn install(table: &mut Table) {
    macro_rules! arrays {
        ($($letter:literal $type:ty: $new:ident $get:ident $release:ident $get_region:ident $set_region:ident;)*) => {
            install! { table; $(
                $new = new_array::<$letter>;
                $get = get_elements::<$type>;
                $release = release_elements::<$type>;
                $get_region = get_region::<$type>;
                $set_region = set_region::<$type>;
            )*}
        };
    }
    arrays! {
        b'Z' u8: NewBooleanArray GetBooleanArrayElements ReleaseBooleanArrayElements
            GetBooleanArrayRegion SetBooleanArrayRegion;
        b'B' u8: NewByteArray GetByteArrayElements ReleaseByteArrayElements GetByteArrayRegion SetByteArrayRegion;
        b'C' u16: NewCharArray GetCharArrayElements ReleaseCharArrayElements GetCharArrayRegion SetCharArrayRegion;
        b'S' u16: NewShortArray GetShortArrayElements ReleaseShortArrayElements GetShortArrayRegion SetShortArrayRegion;
        b'I' i32: NewIntArray GetIntArrayElements ReleaseIntArrayElements GetIntArrayRegion SetIntArrayRegion;
        b'F' i32: NewFloatArray GetFloatArrayElements ReleaseFloatArrayElements GetFloatArrayRegion SetFloatArrayRegion;
        b'J' i64: NewLongArray GetLongArrayElements ReleaseLongArrayElements GetLongArrayRegion SetLongArrayRegion;
        b'D' i64: NewDoubleArray GetDoubleArrayElements ReleaseDoubleArrayElements
            GetDoubleArrayRegion SetDoubleArrayRegion;
    }
    install! { table;
        GetArrayLength = length;
        NewObjectArray = new_object_array;
        GetObjectArrayElement = get_element;
        SetObjectArrayElement = set_element;
        GetPrimitiveArrayCritical = get_critical;
        ReleasePrimitiveArrayCritical = release_critical;
        NewDirectByteBuffer = new_buffer;
        GetDirectBufferAddress = buffer_address;
        GetDirectBufferCapacity = buffer_capacity;
    }
}
