//! `jdk.internal.misc.Unsafe`.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::fence;
use std::time::Duration;

use super::super::string::Text;
use super::super::{reflect, thread_object};
use super::address::Address;
use super::{loader, natives, since_epoch};
use crate::frame::Reference;
use crate::heap::ELEMENTS;
use crate::runtime::exception::{ILLEGAL_ARGUMENT, INTERNAL};
use crate::runtime::{ClassRef, FieldRef, Handle, JavaThread, Parker, Result};

fn witness<T>(outcome: std::result::Result<T, T>) -> T {
    outcome.unwrap_or_else(|found| found)
}

fn exchange_reference(thread: &JavaThread, at: Address, expected: Reference, value: Reference) -> Option<Reference> {
    let found = at.int(|int| witness(int.compare_exchange(expected.0 as i32, value.0 as i32, SeqCst, SeqCst)))?;
    at.mark(thread);
    Some(Reference(found as u32))
}

fn field(thread: &mut JavaThread, object: Handle, is_static: bool) -> Result<FieldRef> {
    Some(reflect::field_of(object))
        .filter(|field| field.is_static() == is_static)
        .ok_or_else(|| thread.throw_plain(ILLEGAL_ARGUMENT))
}

fn offset_by_name(thread: &mut JavaThread, class: ClassRef, name: Handle) -> Result<i64> {
    let name = Text::of(name).to_mutf8();
    class
        .declared_fields()
        .iter()
        .find(|field| field.name == name)
        .map(|field| field.offset.into())
        .ok_or_else(|| thread.throw_plain(INTERNAL))
}

fn element_shift(thread: &mut JavaThread, class: ClassRef) -> Result<u8> {
    if class.is_array() {
        Ok(class.shape.element_shift)
    } else {
        Err(thread.throw(ILLEGAL_ARGUMENT, format_args!("{class} is not an array class")))
    }
}

fn park(thread: &mut JavaThread, is_absolute: bool, time: i64) -> Result<()> {
    let span = u64::try_from(time).unwrap_or(0);
    thread.park(match is_absolute {
        true => Some(Duration::from_millis(span).saturating_sub(since_epoch())),
        false => (time != 0).then(|| Duration::from_nanos(span)),
    })
}

fn load_average(thread: &mut JavaThread, averages: Handle, count: i32) -> i32 {
    let averages = averages.elements_mut::<f64>(thread);
    // SAFETY: no more are written than the array holds.
    unsafe { libc::getloadavg(averages.as_mut_ptr(), count.min(averages.len() as i32)) }
}

natives! {
    "jdk/internal/misc/Unsafe" {
        value "registerNatives" (_) ();

        leaf "getBoolean(Ljava/lang/Object;" (_, _: Handle, at: Address) at.read::<u8>().map(|byte| byte != 0);
        leaf "getByte(Ljava/lang/Object;" (_, _: Handle, at: Address) at.read::<i8>();
        leaf "getChar(Ljava/lang/Object;" | "getCharUnaligned(Ljava/lang/Object;J)"
            (_, _: Handle, at: Address) at.read::<u16>();
        leaf "getShort(Ljava/lang/Object;" | "getShortUnaligned(Ljava/lang/Object;J)"
            (_, _: Handle, at: Address) at.read::<i16>();
        leaf "getInt(Ljava/lang/Object;" | "getIntUnaligned(Ljava/lang/Object;J)" | "getFloat(Ljava/lang/Object;"
            | "getReference" (_, _: Handle, at: Address) at.read::<i32>();
        leaf "getLong(Ljava/lang/Object;" | "getLongUnaligned(Ljava/lang/Object;J)" | "getDouble(Ljava/lang/Object;"
            (_, _: Handle, at: Address) at.read::<i64>();
        leaf "putBoolean" (_, _: Handle, at: Address, value: i32) at.write(value as u8 & 1);
        leaf "putByte" (_, _: Handle, at: Address, value: i8) at.write(value);
        leaf "putChar" | "putShort" | "putCharUnaligned(Ljava/lang/Object;JC)"
            | "putShortUnaligned(Ljava/lang/Object;JS)" (_, _: Handle, at: Address, value: i16) at.write(value);
        leaf "putInt" | "putFloat" | "putIntUnaligned(Ljava/lang/Object;JI)"
            (_, _: Handle, at: Address, value: i32) at.write(value);
        leaf "putLong" | "putDouble" | "putLongUnaligned(Ljava/lang/Object;JJ)"
            (_, _: Handle, at: Address, value: i64) at.write(value);
        leaf "putReference" | "putReferenceRelease" | "putReferenceOpaque"
            (thread, _: Handle, at: Address, value: Reference) at.store(value, Release).map(|()| at.mark(thread));
        leaf "putIntRelease" | "putIntOpaque" (_, _: Handle, at: Address, value: i32) at.store(value, Release);
        leaf "putLongRelease" | "putLongOpaque" (_, _: Handle, at: Address, value: i64) at.store(value, Release);

        leaf "getBooleanVolatile" (_, _: Handle, at: Address) at.load::<bool>();
        leaf "getByteVolatile" (_, _: Handle, at: Address) at.load::<i8>();
        leaf "getCharVolatile" (_, _: Handle, at: Address) at.load::<u16>();
        leaf "getShortVolatile" (_, _: Handle, at: Address) at.load::<i16>();
        leaf "getIntVolatile" | "getFloatVolatile" | "getReferenceVolatile" | "getIntAcquire" | "getReferenceAcquire"
            (_, _: Handle, at: Address) at.load::<i32>();
        leaf "getLongVolatile" | "getDoubleVolatile" (_, _: Handle, at: Address) at.load::<i64>();
        leaf "putBooleanVolatile" (_, _: Handle, at: Address, value: i32) at.store(value & 1 != 0, SeqCst);
        leaf "putByteVolatile" (_, _: Handle, at: Address, value: i8) at.store(value, SeqCst);
        leaf "putCharVolatile" | "putShortVolatile" (_, _: Handle, at: Address, value: i16) at.store(value, SeqCst);
        leaf "putIntVolatile" | "putFloatVolatile" (_, _: Handle, at: Address, value: i32) at.store(value, SeqCst);
        leaf "putLongVolatile" | "putDoubleVolatile" (_, _: Handle, at: Address, value: i64) at.store(value, SeqCst);
        leaf "putReferenceVolatile" (thread, _: Handle, at: Address, value: Reference)
            at.store(value, SeqCst).map(|()| at.mark(thread));

        leaf "compareAndSetInt" (_, _: Handle, at: Address, expected: i32, value: i32)
            at.int(|int| int.compare_exchange(expected, value, SeqCst, SeqCst).is_ok());
        leaf "compareAndExchangeInt" (_, _: Handle, at: Address, expected: i32, value: i32)
            at.int(|int| witness(int.compare_exchange(expected, value, SeqCst, SeqCst)));
        leaf "compareAndSetLong" (_, _: Handle, at: Address, expected: i64, value: i64)
            at.long(|long| long.compare_exchange(expected, value, SeqCst, SeqCst).is_ok());
        leaf "compareAndExchangeLong" (_, _: Handle, at: Address, expected: i64, value: i64)
            at.long(|long| witness(long.compare_exchange(expected, value, SeqCst, SeqCst)));
        leaf "compareAndSetReference" (thread, _: Handle, at: Address, expected: Reference, value: Reference)
            exchange_reference(thread, at, expected, value).map(|found| found == expected);
        leaf "compareAndExchangeReference" (thread, _: Handle, at: Address, expected: Reference, value: Reference)
            exchange_reference(thread, at, expected, value);
        leaf "getAndAddInt" (_, _: Handle, at: Address, delta: i32) at.int(|int| int.fetch_add(delta, SeqCst));
        leaf "getAndAddLong" (_, _: Handle, at: Address, delta: i64) at.long(|long| long.fetch_add(delta, SeqCst));
        value "loadFence" (_) fence(Acquire);
        value "storeFence" | "storeStoreFence" (_) fence(Release);
        value "fullFence" (_) fence(SeqCst);

        // SAFETY: `malloc` has no preconditions.
        value "allocateMemory0" (_, _: Handle, bytes: i64) unsafe { libc::malloc(bytes as usize) } as i64;
        value "reallocateMemory0" (_, _: Handle, address: i64, bytes: i64)
            // SAFETY: the caller vouches that the address came from `allocateMemory`.
            unsafe { libc::realloc(address as _, bytes as usize) } as i64;
        // SAFETY: as above.
        value "freeMemory0" (_, _: Handle, address: i64) unsafe { libc::free(address as _) };
        leaf "setMemory0" (_, _: Handle, at: Address, bytes: i64, value: i8)
            at.change(bytes, |bytes| bytes.fill(value as u8));
        leaf "copyMemory0" (_, _: Handle, from: Address, to: Address, bytes: i64) from.copy_to(to, bytes);
        leaf "copySwapMemory0" (_, _: Handle, from: Address, to: Address, bytes: i64, size: i64) {
            from.copy_to(to, bytes)?;
            to.change(bytes, |bytes| bytes.chunks_exact_mut(size as usize).for_each(<[u8]>::reverse))
        };

        native "objectFieldOffset0" (thread, _: Handle, object: Handle)
            field(thread, object, false).map(|field| i64::from(field.offset));
        native "staticFieldOffset0" (thread, _: Handle, object: Handle)
            field(thread, object, true).map(|field| i64::from(field.offset));
        native "staticFieldBase0" (thread, _: Handle, object: Handle)
            field(thread, object, true).map(|field| field.class.mirror());
        native "objectFieldOffset1" (thread, _: Handle, class: ClassRef, name: Handle)
            offset_by_name(thread, class, name);
        native "arrayBaseOffset0" (thread, _: Handle, class: ClassRef)
            element_shift(thread, class).map(|_| ELEMENTS as i32);
        native "arrayIndexScale0" (thread, _: Handle, class: ClassRef)
            element_shift(thread, class).map(|shift| 1_i32 << shift);
        value "shouldBeInitialized0" (_, _: Handle, class: ClassRef) !class.is_initialized();
        native "ensureClassInitialized0" (thread, _: Handle, class: ClassRef) thread.initialize(class);
        native "allocateInstance" (thread, _: Handle, class: Handle)
            thread.require(class).and_then(|class| reflect::allocate_instance(thread, class.mirrored()));
        native "defineClass0"
            (thread, _: Handle, name: Handle, array: Handle, offset: i32, length: i32, loader: Handle, domain: Handle)
            loader::define_from_array(thread, [loader, name, array, domain, Handle::NULL], offset, length);
        native "throwException" (thread, _: Handle, exception: Handle)
            thread.require(exception).and_then(|exception| Err::<(), _>(thread.throw_object(exception)));

        native "park" (thread, _: Handle, is_absolute: bool, time: i64) park(thread, is_absolute, time);
        value "unpark" (_, _: Handle, object: Handle)
            object.non_null().and_then(|object| thread_object::parker_of(object.reference()))
                .map_or((), Parker::unpark);
        value "getLoadAverage0" (thread, _: Handle, averages: Handle, count: i32) load_average(thread, averages, count);
    }
    "jdk/internal/misc/ScopedMemoryAccess" {
        value "registerNatives" (_) ();
        native "closeScope0" (thread) Ok(close_scope(thread));
    }
}

/// Waits until no thread is between checking that a shared arena is open and touching its memory. The arena has been
/// marked as closed, so none can start to.
fn close_scope(thread: &mut JavaThread) -> bool {
    let is_accessing = |other: &JavaThread| {
        let is_access = |method: crate::runtime::MethodRef| {
            method.class.is("jdk/internal/misc/ScopedMemoryAccess") && method.name.ends_with(b"Internal")
        };
        other.find_in_stack(|at| is_access(at.method).then_some(())).is_some()
    };
    while thread.stop_the_world(|_, world| world.threads().any(is_accessing)) {
        thread.blocking(std::thread::yield_now);
    }
    true
}
