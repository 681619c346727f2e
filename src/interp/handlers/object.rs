//! Fields, arrays, allocation, type tests and monitors. A result or a stored value is in `a`, and an object in `b`.

use std::marker::PhantomData;
use std::sync::atomic::Ordering::{self, Relaxed, Release, SeqCst};

use smallvec::SmallVec;

use super::super::registers::*;
use super::throw::{bad_element, null_pointer};
use crate::frame::Reference;
use crate::heap::{Cell, ELEMENTS, Element};
use crate::runtime::exception::{ARRAY_STORE, CLASS_CAST};
use crate::runtime::{ClassRef, Meta};

/// How a field or an element holds a value.
pub trait Storage: 'static {
    type Value: Held;
    const SIZE: usize;
    const ORDER: Ordering = Relaxed;

    fn load_ordered(address: usize, order: Ordering) -> Self::Value;
    fn store_ordered(registers: Registers, address: usize, value: Self::Value, order: Ordering);

    #[inline(always)]
    fn load(address: usize) -> Self::Value {
        Self::load_ordered(address, Self::ORDER)
    }

    #[inline(always)]
    fn store(registers: Registers, address: usize, value: Self::Value) {
        Self::store_ordered(registers, address, value, Self::ORDER);
    }
}

macro_rules! storage {
    ($($type:ty as $value:ty, |$wide:ident| $narrow:expr;)*) => {$(
        impl Storage for $type {
            type Value = $value;
            const SIZE: usize = size_of::<$type>();

            #[inline(always)]
            fn load_ordered(address: usize, order: Ordering) -> $value {
                <$type as Element>::load(address, order).into()
            }

            #[inline(always)]
            fn store_ordered(_: Registers, address: usize, $wide: $value, order: Ordering) {
                Element::store($narrow, address, order);
            }
        }
    )*};
}

storage! {
    bool as i32, |value| value & 1 != 0;
    i8 as i32, |value| value as i8;
    i16 as i32, |value| value as i16;
    u16 as i32, |value| value as u16;
    i32 as i32, |value| value;
    i64 as i64, |value| value;
    f64 as f64, |value| value;
}

impl Storage for Reference {
    type Value = Self;
    const SIZE: usize = 4;

    #[inline(always)]
    fn load_ordered(address: usize, order: Ordering) -> Self {
        Element::load(address, order)
    }

    #[inline(always)]
    fn store_ordered(registers: Registers, address: usize, value: Self, order: Ordering) {
        Element::store(value, address, if matches!(order, SeqCst) { SeqCst } else { Release });
        registers.thread().cards.mark(address);
    }
}

pub struct Volatile<S>(PhantomData<S>);

impl<S: Storage> Storage for Volatile<S> {
    type Value = S::Value;
    const SIZE: usize = S::SIZE;
    const ORDER: Ordering = SeqCst;

    #[inline(always)]
    fn load_ordered(address: usize, order: Ordering) -> S::Value {
        S::load_ordered(address, order)
    }

    #[inline(always)]
    fn store_ordered(registers: Registers, address: usize, value: S::Value, order: Ordering) {
        S::store_ordered(registers, address, value, order);
    }
}

/// The class whose id is in `cd`.
#[inline(always)]
fn class(r: Registers) -> ClassRef {
    Meta::at((r.ip.cd() as usize) << 3)
}

/// What is in the cell whose address is the third word: a constant, or the mirror that has a static field.
#[inline(always)]
fn in_cell(r: Registers) -> Reference {
    Meta::<Cell>::at(r.ip.read(16)).get().get()
}

/// The array in `b` and the address of its element `c`, if there is one.
#[inline(always)]
fn element<Array: Source, Index: Source>(r: Registers, size: usize) -> Option<(Reference, usize)> {
    let (array, index) = (Array::read::<Reference>(r), Index::read::<i32>(r) as u32 as usize);
    if !array.is_null() && index < array.length() {
        Some((array, array.address() + ELEMENTS + size * index))
    } else {
        None
    }
}

/// Whether `object`, which is not null, is of the class in `cd`, if that is known without a call.
#[inline(always)]
fn known_instance<Displayed: Flag>(r: Registers, object: Reference) -> Option<bool> {
    if Displayed::SET {
        Some(object.class().displays(class(r).depth as usize, r.ip.cd()))
    } else {
        object.class().get().cache.get(class(r).selector).map(|answer| answer != 0)
    }
}

operations! {
    GetField<S: Storage, To: Sink, Object: Source>(r, Next) {
        let object: Reference = Object::read(r);
        if object.is_null() {
            return r.to(null_pointer);
        }
        next::<Next>(To::write(r, S::load(object.address() + r.ip.cd() as usize)), 2)
    }

    PutField<S: Storage, X: Source, Object: Source>(r, Next) {
        let object: Reference = Object::read(r);
        if object.is_null() {
            return r.to(null_pointer);
        }
        S::store(r, object.address() + r.ip.cd() as usize, X::read(r));
        next::<Next>(r, 2)
    }

    GetStatic<S: Storage, To: Sink>(r, Next) {
        next::<Next>(To::write(r, S::load(in_cell(r).address() + r.ip.cd() as usize)), 3)
    }

    PutStatic<S: Storage, X: Source>(r, Next) {
        S::store(r, in_cell(r).address() + r.ip.cd() as usize, X::read(r));
        next::<Next>(r, 3)
    }

    LoadCell<To: Sink>(r, Next) {
        next::<Next>(To::write(r, in_cell(r)), 3)
    }

    /// A dynamically-computed constant of a primitive type.
    LoadBits<V: Held>(r, Next) {
        next::<Next>(In::<0>::write(r, V::from_word(r.ip.word(2))), 3)
    }

    ArrayLength<To: Sink, Array: Source>(r, Next) {
        let array: Reference = Array::read(r);
        if array.is_null() { r.to(null_pointer) } else { next::<Next>(To::write(r, array.length() as i32), 2) }
    }

    ArrayLoad<S: Storage, To: Sink, Array: Source, Index: Source>(r, Next) {
        let Some((_, address)) = element::<Array, Index>(r, S::SIZE) else { return r.to(bad_element::<Array, Index>) };
        next::<Next>(To::write(r, S::load(address)), 2)
    }

    ArrayStore<S: Storage, X: Source, Array: Source, Index: Source>(r, Next) {
        let Some((_, address)) = element::<Array, Index>(r, S::SIZE) else { return r.to(bad_element::<Array, Index>) };
        S::store(r, address, X::read(r));
        next::<Next>(r, 2)
    }

    /// `bastore` keeps one bit for an array of booleans.
    ByteStore<X: Source, Array: Source, Index: Source>(r, Next) {
        let Some((array, address)) = element::<Array, Index>(r, 1) else { return r.to(bad_element::<Array, Index>) };
        <i8 as Storage>::store(r, address, X::read::<i32>(r) & array.class().byte_mask as i32);
        next::<Next>(r, 2)
    }

    ReferenceStore<X: Source, Array: Source, Index: Source>(r, Next) {
        let Some((array, address)) = element::<Array, Index>(r, 4) else { return r.to(bad_element::<Array, Index>) };
        let value: Reference = X::read(r);
        if !value.is_null() {
            let component = array.class().component_of_array();
            if !value.class().displays(component.depth as usize, component.shape.id()) {
                return r.to(handler::<CheckedStore<X, Array, Index>>);
            }
        }
        <Reference as Storage>::store(r, address, value);
        next::<Next>(r, 2)
    }

    /// The rest of `aastore`, for an array of interfaces or of arrays.
    CheckedStore<X: Source, Array: Source, Index: Source>(r, Next) {
        let (array, value): (Reference, Reference) = (Array::read(r), X::read(r));
        if !matches!(value.class().known_assignable_to(array.class().component_of_array()), Some(true)) {
            return r.to(check_store::<X, Array>);
        }
        ArrayStore::<Reference, X, Array, Index>::run::<Next>(r)
    }

    CheckCast<Displayed: Flag, To: Sink, X: Source>(r, Next) {
        let object: Reference = X::read(r);
        if object.is_null() || matches!(known_instance::<Displayed>(r, object), Some(true)) {
            next::<Next>(To::write(r, object), 2)
        } else {
            r.to(check_cast::<X>)
        }
    }

    InstanceOf<Displayed: Flag, To: Sink, X: Source>(r, Next) {
        let object: Reference = X::read(r);
        match if object.is_null() { Some(false) } else { known_instance::<Displayed>(r, object) } {
            Some(answer) => next::<Next>(To::write(r, answer as i32), 2),
            None => r.to(test_instance::<X>),
        }
    }

    /// The size in words is in `b`.
    New(r, Next) {
        let Some(address) = r.thread().buffer.allocate(8 * r.ip.field(1) as usize) else { return r.to(new_object) };
        next::<Next>(In::<0>::write(r, Reference::initialize(address, r.ip.cd())), 2)
    }

    /// A negative length is too large for the buffer.
    NewArray<Length: Source>(r, Next) {
        match r.thread().try_new_array(class(r), Length::read::<i32>(r) as u32) {
            Some(array) => next::<Next>(In::<0>::write(r, array), 2),
            None => r.to(new_array::<Length>),
        }
    }

    Constructed<X: Source>(r, Next) {
        if X::read::<Reference>(r).class().has_finalizer { r.to(register_finalizer::<X>) } else { next::<Next>(r, 2) }
    }

    MonitorEnter<X: Source>(r, Next) {
        let object: Reference = X::read(r);
        if !object.is_null() && r.thread().try_enter(object) { next::<Next>(r, 2) } else { r.to(monitor_enter::<X>) }
    }

    MonitorExit<X: Source>(r, Next) {
        if r.thread().try_exit(X::read(r)) { next::<Next>(r, 2) } else { r.to(monitor_exit::<X>) }
    }
}

slow_paths! {
    /// Each of these three fills the cache, and runs the instruction again.
    fn check_store<X: Source, Array: Source>(r, thread) {
        let class = X::read::<Reference>(r).class();
        if class.is_assignable_to(Array::read::<Reference>(r).class().component_of_array()) {
            return Ok(r);
        }
        r.abandon_stack();
        Err(thread.throw(ARRAY_STORE, class))
    }

    fn check_cast<X: Source>(r, thread) {
        let (actual, wanted) = (X::read::<Reference>(r).class(), class(r));
        if actual.is_assignable_to(wanted) {
            return Ok(r);
        }
        r.abandon_stack();
        let places = thread.vm.describe_places(&actual, &wanted);
        Err(thread.throw(CLASS_CAST, format_args!("class {actual} cannot be cast to class {wanted} ({places})")))
    }

    fn test_instance<X: Source>(r, _) {
        X::read::<Reference>(r).class().is_assignable_to(class(r));
        Ok(r)
    }

    fn new_object(r, thread) {
        Ok(In::<0>::write(r, thread.new_object(class(r))?.reference()).skip(2))
    }

    fn new_array<Length: Source>(r, thread) {
        let length = thread.check_length(Length::read(r))?;
        Ok(In::<0>::write(r, thread.new_array(class(r), length)?.reference()).skip(2))
    }

    /// `multianewarray`: `b` lengths, from the slot in `a` on.
    fn new_arrays(r, thread) {
        let lengths: SmallVec<[i32; 4]> = (0..r.ip.field(1)).map(|index| r.get(r.ip.field(0) + index)).collect();
        Ok(In::<0>::write(r, thread.new_arrays(class(r), &lengths)?.reference()).skip(2))
    }

    fn register_finalizer<X: Source>(r, thread) {
        let object = thread.handle(X::read(r));
        thread.vm.library.register_finalizer(thread, object).map(|()| r.skip(2))
    }

    fn monitor_enter<X: Source>(r, thread) {
        let object = thread.handle(X::read(r));
        let object = thread.require(object)?;
        thread.monitor_enter(object);
        Ok(r.skip(2))
    }

    fn monitor_exit<X: Source>(r, thread) {
        let object = thread.handle(X::read(r));
        let object = thread.require(object)?;
        thread.monitor_exit(object).map(|()| r.skip(2))
    }
}
