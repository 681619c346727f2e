//! Calling methods, and reading and writing fields.

use smallvec::SmallVec;

use super::super::reflect;
use super::{Buffer, Env, Returned, Table, enter, install};
use crate::heap::{Cell, Element};
use crate::runtime::{Argument, FieldRef, FromWord, Handle, JavaThread, Meta, MethodRef, Result};

unsafe extern "C" {
    fn demitasse_install_variadics(table: *mut usize);
}

/// The types of the parameters after the receiver.
fn letters<'a>(method: MethodRef) -> &'a [u8] {
    &method.get().signature().parameters[usize::from(!method.is_static())..]
}

extern "C" fn letters_for_c(method: MethodRef, count: Buffer<usize>) -> *const u8 {
    count.put(letters(method).len());
    letters(method).as_ptr()
}

/// A value from C, of which only as many low bits as its type has are set.
#[inline]
pub(super) fn narrow(letter: u8, bits: u64) -> Argument {
    match letter {
        b'L' => Meta::<Cell>::from_address(bits as usize).map_or(Handle::NULL, |cell| Handle::of(cell.get())).into(),
        b'Z' => (bits as u8 != 0).into(),
        b'B' => (bits as i8).into(),
        b'C' => (bits as u16).into(),
        b'S' => (bits as i16).into(),
        _ => Argument::primitive(letter, bits),
    }
}

fn arguments(receiver: Option<Handle>, method: MethodRef, values: Buffer<u64>) -> SmallVec<[Argument; 8]> {
    let given = letters(method).iter().zip(values.slice(letters(method).len()));
    receiver.map(Into::into).into_iter().chain(given.map(|(&letter, &mut bits)| narrow(letter, bits))).collect()
}

extern "C" fn new_object(env: Env, class: Handle, constructor: MethodRef, values: Buffer<u64>) -> Handle {
    enter(env, |thread| {
        let object = reflect::allocate_instance(thread, class.mirrored())?;
        thread.call(constructor, &arguments(Some(object), constructor, values)).map(|()| object)
    })
}

extern "C" fn call<R: Returned + FromWord>(env: Env, receiver: Handle, method: MethodRef, values: Buffer<u64>) -> R {
    enter(env, |thread| thread.call_virtual(method, &arguments(Some(receiver), method, values)))
}

extern "C" fn call_nonvirtual<R: Returned + FromWord>(
    env: Env,
    receiver: Handle,
    _: Handle,
    method: MethodRef,
    values: Buffer<u64>,
) -> R {
    enter(env, |thread| {
        thread.require(receiver)?;
        thread.call(method, &arguments(Some(receiver), method, values))
    })
}

extern "C" fn call_static<R: Returned + FromWord>(env: Env, _: Handle, method: MethodRef, values: Buffer<u64>) -> R {
    enter(env, |thread| {
        thread.initialize(method.class)?;
        thread.call(method, &arguments(None, method, values))
    })
}

/// The object that has a field.
fn holder(object: Handle, field: FieldRef) -> Handle {
    if field.is_static() { field.class.mirror() } else { object }
}

extern "C" fn get<T: Returned + Element>(env: Env, object: Handle, field: FieldRef) -> T {
    enter(env, |_| Ok(holder(object, field).reference().get(field.offset as usize)))
}

extern "C" fn set<T: Element>(env: Env, object: Handle, field: FieldRef, value: T) {
    enter(env, |_| -> Result<()> {
        holder(object, field).reference().set(field.offset as usize, value);
        Ok(())
    });
}

extern "C" fn set_boolean(env: Env, object: Handle, field: FieldRef, value: u8) {
    set(env, object, field, value & 1);
}

extern "C" fn get_object(env: Env, object: Handle, field: FieldRef) -> Handle {
    enter(env, |thread| Ok(thread.load(holder(object, field), field.offset as usize)))
}

extern "C" fn set_object(env: Env, object: Handle, field: FieldRef, value: Handle) {
    enter(env, |thread: &mut JavaThread| -> Result<()> {
        thread.store(holder(object, field), field.offset as usize, value);
        Ok(())
    });
}

pub(super) fn install(table: &mut Table) {
    // SAFETY: it writes only slots of JNI's table, which this is.
    unsafe { demitasse_install_variadics(table.0.as_mut_ptr()) };
    table.0[0] = letters_for_c as *const () as usize;
    macro_rules! calls {
        ($($type:ty: $call:ident $nonvirtual:ident $static:ident;)*) => {
            install!(table; $($call = call::<$type>; $nonvirtual = call_nonvirtual::<$type>;
                $static = call_static::<$type>;)*);
        };
    }
    calls! {
        Handle: CallObjectMethodA CallNonvirtualObjectMethodA CallStaticObjectMethodA;
        bool: CallBooleanMethodA CallNonvirtualBooleanMethodA CallStaticBooleanMethodA;
        i8: CallByteMethodA CallNonvirtualByteMethodA CallStaticByteMethodA;
        u16: CallCharMethodA CallNonvirtualCharMethodA CallStaticCharMethodA;
        i16: CallShortMethodA CallNonvirtualShortMethodA CallStaticShortMethodA;
        i32: CallIntMethodA CallNonvirtualIntMethodA CallStaticIntMethodA;
        i64: CallLongMethodA CallNonvirtualLongMethodA CallStaticLongMethodA;
        f32: CallFloatMethodA CallNonvirtualFloatMethodA CallStaticFloatMethodA;
        f64: CallDoubleMethodA CallNonvirtualDoubleMethodA CallStaticDoubleMethodA;
        i32: CallVoidMethodA CallNonvirtualVoidMethodA CallStaticVoidMethodA;
    }
    macro_rules! fields {
        ($($get:expr, $set:expr => $get_field:ident $get_static:ident $set_field:ident $set_static:ident;)*) => {
            install!(table; $($get_field = $get; $get_static = $get; $set_field = $set; $set_static = $set;)*);
        };
    }
    fields! {
        get_object, set_object => GetObjectField GetStaticObjectField SetObjectField SetStaticObjectField;
        get::<u8>, set_boolean => GetBooleanField GetStaticBooleanField SetBooleanField SetStaticBooleanField;
        get::<i8>, set::<i8> => GetByteField GetStaticByteField SetByteField SetStaticByteField;
        get::<u16>, set::<u16> => GetCharField GetStaticCharField SetCharField SetStaticCharField;
        get::<i16>, set::<i16> => GetShortField GetStaticShortField SetShortField SetStaticShortField;
        get::<i32>, set::<i32> => GetIntField GetStaticIntField SetIntField SetStaticIntField;
        get::<i64>, set::<i64> => GetLongField GetStaticLongField SetLongField SetStaticLongField;
        get::<f32>, set::<f32> => GetFloatField GetStaticFloatField SetFloatField SetStaticFloatField;
        get::<f64>, set::<f64> => GetDoubleField GetStaticDoubleField SetDoubleField SetStaticDoubleField;
    }
    install!(table; NewObjectA = new_object;);
}
