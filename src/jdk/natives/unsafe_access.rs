//! `jdk.internal.misc.Unsafe`. An address is an object and an offset in it, or null and a native address.

use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicI32, AtomicI64, fence};
use std::time::Duration;

use super::super::string::Text;
use super::super::{reflect, threads};
use super::{loader, natives, since_epoch};
use crate::frame::Reference;
use crate::heap::{ELEMENTS, Element};
use crate::runtime::exception::{ILLEGAL_ARGUMENT, INTERNAL};
use crate::runtime::{ClassRef, FieldRef, Handle, JavaThread, Parker, Result};

/// An object and an offset.
///
/// Whoever calls `Unsafe` vouches for the address and the size of what is there, so each access below rests on that.
#[derive(Clone, Copy)]
struct Address {
    object: Reference,
    offset: i64,
}

impl Address {
    #[inline(always)]
    fn get(self) -> usize {
        self.object.address().wrapping_add(self.offset as usize)
    }

    #[inline(always)]
    fn read<T>(self) -> T {
        // SAFETY: see the type. Plain accesses may be unaligned.
        unsafe { (self.get() as *const T).read_unaligned() }
    }

    #[inline(always)]
    fn write<T>(self, value: T) {
        // SAFETY: as for `read`.
        unsafe { (self.get() as *mut T).write_unaligned(value) }
    }

    #[inline(always)]
    fn read_volatile<T: Element>(self) -> T {
        T::load(self.get(), SeqCst)
    }

    #[inline(always)]
    fn write_volatile(self, value: impl Element) {
        value.store(self.get(), SeqCst);
    }

    #[inline(always)]
    fn int<'a>(self) -> &'a AtomicI32 {
        // SAFETY: see the type. Atomic accesses must be aligned.
        unsafe { AtomicI32::from_ptr(self.get() as _) }
    }

    #[inline(always)]
    fn long<'a>(self) -> &'a AtomicI64 {
        // SAFETY: as for `int`.
        unsafe { AtomicI64::from_ptr(self.get() as _) }
    }

    /// The write barrier, after a reference has been stored.
    #[inline(always)]
    fn mark(self, thread: &JavaThread) {
        if !self.object.is_null() {
            thread.cards.mark(self.get());
        }
    }
}

macro_rules! at {
    ($object:ident + $offset:ident) => {
        Address { object: $object, offset: $offset }
    };
}

fn witness<T>(outcome: std::result::Result<T, T>) -> T {
    outcome.unwrap_or_else(|found| found)
}

fn exchange_reference(thread: &JavaThread, address: Address, expected: Reference, value: Reference) -> Reference {
    let found = witness(address.int().compare_exchange(expected.0 as i32, value.0 as i32, SeqCst, SeqCst));
    address.mark(thread);
    Reference(found as u32)
}

fn copy(from: Address, to: Address, bytes: i64) {
    // SAFETY: see `Address`.
    unsafe { std::ptr::copy(from.get() as *const u8, to.get() as *mut u8, bytes as usize) }
}

fn bytes_at<'a>(address: Address, bytes: i64) -> &'a mut [u8] {
    // SAFETY: see `Address`. The library does not call with a length of zero.
    unsafe { std::slice::from_raw_parts_mut(address.get() as *mut u8, bytes as usize) }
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

fn load_average(thread: &JavaThread, averages: Handle, count: i32) -> i32 {
    let averages = averages.elements::<f64>(thread);
    // SAFETY: no more are written than the array holds.
    unsafe { libc::getloadavg(averages.as_mut_ptr(), count.min(averages.len() as i32)) }
}

natives! {
    "jdk/internal/misc/Unsafe" {
        value "registerNatives" (_) ();

        value "getBoolean(Ljava/lang/Object;" (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<u8>() != 0;
        value "getByte(Ljava/lang/Object;" (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<i8>();
        value "getChar(Ljava/lang/Object;" | "getCharUnaligned(Ljava/lang/Object;J)" (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<u16>();
        value "getShort(Ljava/lang/Object;" | "getShortUnaligned(Ljava/lang/Object;J)" (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<i16>();
        value "getInt(Ljava/lang/Object;" | "getFloat(Ljava/lang/Object;" | "getReference" | "getIntUnaligned(Ljava/lang/Object;J)"
            (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<i32>();
        value "getLong(Ljava/lang/Object;" | "getDouble(Ljava/lang/Object;" | "getLongUnaligned(Ljava/lang/Object;J)"
            (_, _: Handle, o: Reference, i: i64) at!(o + i).read::<i64>();
        value "putBoolean" (_, _: Handle, o: Reference, i: i64, value: i32) at!(o + i).write(value as u8 & 1);
        value "putByte" (_, _: Handle, o: Reference, i: i64, value: i8) at!(o + i).write(value);
        value "putChar" | "putShort" | "putCharUnaligned(Ljava/lang/Object;JC)" | "putShortUnaligned(Ljava/lang/Object;JS)"
            (_, _: Handle, o: Reference, i: i64, value: i16) at!(o + i).write(value);
        value "putInt" | "putFloat" | "putIntUnaligned(Ljava/lang/Object;JI)" (_, _: Handle, o: Reference, i: i64, value: i32) at!(o + i).write(value);
        value "putLong" | "putDouble" | "putLongUnaligned(Ljava/lang/Object;JJ)" (_, _: Handle, o: Reference, i: i64, value: i64) at!(o + i).write(value);
        value "putReference" | "putReferenceRelease" | "putReferenceOpaque" (thread, _: Handle, o: Reference, i: i64, value: Reference) {
            value.store(at!(o + i).get(), Release);
            at!(o + i).mark(thread);
        };
        value "putIntRelease" | "putIntOpaque" (_, _: Handle, o: Reference, i: i64, value: i32) at!(o + i).int().store(value, Release);
        value "putLongRelease" | "putLongOpaque" (_, _: Handle, o: Reference, i: i64, value: i64) at!(o + i).long().store(value, Release);

        value "getBooleanVolatile" (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<bool>();
        value "getByteVolatile" (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<i8>();
        value "getCharVolatile" (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<u16>();
        value "getShortVolatile" (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<i16>();
        value "getIntVolatile" | "getFloatVolatile" | "getReferenceVolatile" | "getIntAcquire" | "getReferenceAcquire"
            (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<i32>();
        value "getLongVolatile" | "getDoubleVolatile" (_, _: Handle, o: Reference, i: i64) at!(o + i).read_volatile::<i64>();
        value "putBooleanVolatile" (_, _: Handle, o: Reference, i: i64, value: i32) at!(o + i).write_volatile(value & 1 != 0);
        value "putByteVolatile" (_, _: Handle, o: Reference, i: i64, value: i8) at!(o + i).write_volatile(value);
        value "putCharVolatile" | "putShortVolatile" (_, _: Handle, o: Reference, i: i64, value: i16) at!(o + i).write_volatile(value);
        value "putIntVolatile" | "putFloatVolatile" (_, _: Handle, o: Reference, i: i64, value: i32) at!(o + i).write_volatile(value);
        value "putLongVolatile" | "putDoubleVolatile" (_, _: Handle, o: Reference, i: i64, value: i64) at!(o + i).write_volatile(value);
        value "putReferenceVolatile" (thread, _: Handle, o: Reference, i: i64, value: Reference) {
            at!(o + i).write_volatile(value);
            at!(o + i).mark(thread);
        };

        value "compareAndSetInt" (_, _: Handle, o: Reference, i: i64, expected: i32, value: i32)
            at!(o + i).int().compare_exchange(expected, value, SeqCst, SeqCst).is_ok();
        value "compareAndExchangeInt" (_, _: Handle, o: Reference, i: i64, expected: i32, value: i32)
            witness(at!(o + i).int().compare_exchange(expected, value, SeqCst, SeqCst));
        value "compareAndSetLong" (_, _: Handle, o: Reference, i: i64, expected: i64, value: i64)
            at!(o + i).long().compare_exchange(expected, value, SeqCst, SeqCst).is_ok();
        value "compareAndExchangeLong" (_, _: Handle, o: Reference, i: i64, expected: i64, value: i64)
            witness(at!(o + i).long().compare_exchange(expected, value, SeqCst, SeqCst));
        value "compareAndSetReference" (thread, _: Handle, o: Reference, i: i64, expected: Reference, value: Reference)
            exchange_reference(thread, at!(o + i), expected, value) == expected;
        value "compareAndExchangeReference" (thread, _: Handle, o: Reference, i: i64, expected: Reference, value: Reference)
            exchange_reference(thread, at!(o + i), expected, value);
        value "getAndAddInt" (_, _: Handle, o: Reference, i: i64, delta: i32) at!(o + i).int().fetch_add(delta, SeqCst);
        value "getAndAddLong" (_, _: Handle, o: Reference, i: i64, delta: i64) at!(o + i).long().fetch_add(delta, SeqCst);
        value "loadFence" (_) fence(Acquire);
        value "storeFence" | "storeStoreFence" (_) fence(Release);
        value "fullFence" (_) fence(SeqCst);

        // SAFETY: `malloc` has no preconditions.
        value "allocateMemory0" (_, _: Handle, bytes: i64) unsafe { libc::malloc(bytes as usize) } as i64;
        // SAFETY: the caller vouches that the address came from `allocateMemory`.
        value "reallocateMemory0" (_, _: Handle, address: i64, bytes: i64) unsafe { libc::realloc(address as _, bytes as usize) } as i64;
        // SAFETY: as above.
        value "freeMemory0" (_, _: Handle, address: i64) unsafe { libc::free(address as _) };
        value "setMemory0" (_, _: Handle, o: Reference, i: i64, bytes: i64, value: i8) bytes_at(at!(o + i), bytes).fill(value as u8);
        value "copyMemory0" (_, _: Handle, from: Reference, i: i64, to: Reference, j: i64, bytes: i64) copy(at!(from + i), at!(to + j), bytes);
        value "copySwapMemory0" (_, _: Handle, from: Reference, i: i64, to: Reference, j: i64, bytes: i64, size: i64) {
            copy(at!(from + i), at!(to + j), bytes);
            bytes_at(at!(to + j), bytes).chunks_exact_mut(size as usize).for_each(<[u8]>::reverse);
        };

        native "objectFieldOffset0" (thread, _: Handle, object: Handle) field(thread, object, false).map(|field| i64::from(field.offset));
        native "staticFieldOffset0" (thread, _: Handle, object: Handle) field(thread, object, true).map(|field| i64::from(field.offset));
        native "staticFieldBase0" (thread, _: Handle, object: Handle) field(thread, object, true).map(|field| field.class.mirror());
        native "objectFieldOffset1" (thread, _: Handle, class: ClassRef, name: Handle) offset_by_name(thread, class, name);
        native "arrayBaseOffset0" (thread, _: Handle, class: ClassRef) element_shift(thread, class).map(|_| ELEMENTS as i32);
        native "arrayIndexScale0" (thread, _: Handle, class: ClassRef) element_shift(thread, class).map(|shift| 1_i32 << shift);
        value "shouldBeInitialized0" (_, _: Handle, class: ClassRef) !class.is_initialized();
        native "ensureClassInitialized0" (thread, _: Handle, class: ClassRef) thread.initialize(class);
        native "allocateInstance" (thread, _: Handle, class: Handle) thread.require(class).and_then(|class| reflect::allocate_instance(thread, class.mirrored()));
        native "defineClass0" (thread, _: Handle, name: Handle, array: Handle, offset: i32, length: i32, loader: Handle, domain: Handle)
            loader::define_from_array(thread, [loader, name, array, domain, Handle::NULL], offset, length);
        native "throwException" (thread, _: Handle, exception: Handle) thread.require(exception).and_then(|exception| Err::<(), _>(thread.throw_object(exception)));

        native "park" (thread, _: Handle, is_absolute: bool, time: i64) park(thread, is_absolute, time);
        value "unpark" (_, _: Handle, object: Handle) object.non_null().and_then(|object| threads::parker_of(object.reference())).map_or((), Parker::unpark);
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
