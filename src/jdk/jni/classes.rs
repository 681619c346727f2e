//! Classes, their members, reflection, and exceptions.

use std::io::Write;
use std::sync::atomic::Ordering::Release;

use jni_sys::{JNI_ERR, JNI_OK, JNINativeMethod};

use super::super::known::{self, native_libraries};
use super::super::string::Text;
use super::super::{mirror, natives, print_error, reflect, thread_object, throwable};
use super::{Buffer, CText, Env, Table, enter, install};
use crate::classfile::{MethodFlags, mutf8};
use crate::runtime::exception::{NO_CLASS_DEF, NO_SUCH_FIELD, NO_SUCH_METHOD};
use crate::runtime::{Definition, FieldRef, Handle, JavaThread, LoaderRef, MethodRef, Origin, Result};

extern "C" fn define_class(env: Env, name: CText, loader: Handle, bytes: Buffer<u8>, length: i32) -> Handle {
    enter(env, |thread| {
        let (loader, bytes) =
            (mirror::loader_of(thread.vm, loader), bytes.slice(length.max(0) as usize).to_vec().into());
        let definition = Definition::new(loader, name.bytes(), bytes, Origin::Outside(None));
        natives::define(thread, definition, Handle::NULL, Handle::NULL).map(|class| class.mirror())
    })
}

/// The loader of the native method that is running, or of the class whose library is loading, or else the system's.
fn current_loader(thread: &mut JavaThread) -> Result<LoaderRef> {
    match thread.find_in_stack(|at| Some(at.method.class)) {
        Some(class) if class.is(native_libraries::CLASS.name) => {
            let class: Handle = native_libraries::LOADING_FOR.call(thread, &[])?;
            Ok(class.non_null().map_or(thread.vm.boot(), |class| class.mirrored().loader))
        }
        Some(class) => Ok(class.loader),
        None => known::loader::SYSTEM.call(thread, &[]).map(|loader| mirror::loader_of(thread.vm, loader)),
    }
}

extern "C" fn find_class(env: Env, name: CText) -> Handle {
    enter(env, |thread| {
        let name = name.bytes().ok_or_else(|| thread.throw(NO_CLASS_DEF, "No class name given"))?;
        // HotSpot takes a descriptor too, and libraries rely on that.
        let name = name.strip_prefix(b"L").and_then(|name| name.strip_suffix(b";")).unwrap_or(name);
        let loader = current_loader(thread)?;
        let class = thread.load_class(loader, name)?;
        thread.initialize(class).map(|()| class.mirror())
    })
}

extern "C" fn superclass(env: Env, class: Handle) -> Handle {
    enter(env, |_| Ok(natives::superclass(class.mirrored())))
}

extern "C" fn is_assignable_from(env: Env, from: Handle, to: Handle) -> bool {
    enter(env, |_| Ok(from.mirrored().is_assignable_to(to.mirrored())))
}

extern "C" fn object_class(env: Env, object: Handle) -> Handle {
    enter(env, |_| Ok(object.class().mirror()))
}

extern "C" fn is_instance_of(env: Env, object: Handle, class: Handle) -> bool {
    enter(env, |_| Ok(object.is_null() || object.is_instance_of(class.mirrored())))
}

extern "C" fn allocate_object(env: Env, class: Handle) -> Handle {
    enter(env, |thread| reflect::allocate_instance(thread, class.mirrored()))
}

extern "C" fn module(env: Env, class: Handle) -> Handle {
    enter(env, |thread| Ok(thread.require(class)?.mirrored().module.object()))
}

extern "C" fn is_virtual_thread(env: Env, object: Handle) -> bool {
    enter(env, |_| Ok(!object.is_null() && thread_object::is_virtual(object.reference())))
}

extern "C" fn method_id<const STATIC: bool>(
    env: Env,
    class: Handle,
    name: CText,
    descriptor: CText,
) -> Option<MethodRef> {
    enter(env, |thread| {
        let (class, name, descriptor) =
            (class.mirrored(), name.bytes().unwrap_or(b"<init>"), descriptor.bytes().unwrap_or_default());
        thread.initialize(class)?;
        let found = if name.starts_with(b"<") {
            class.declared_method(name, descriptor)
        } else {
            class.lookup_method(name, descriptor)
        };
        let found = found.filter(|method| method.is_static() == STATIC && method.descriptor == descriptor);
        found.map(Some).ok_or_else(|| thread.throw(NO_SUCH_METHOD, mutf8::lossy(name)))
    })
}

extern "C" fn field_id<const STATIC: bool>(
    env: Env,
    class: Handle,
    name: CText,
    descriptor: CText,
) -> Option<FieldRef> {
    enter(env, |thread| {
        let (class, name) = (class.mirrored(), name.bytes().unwrap_or_default());
        thread.initialize(class)?;
        let found = class
            .lookup_field(name, descriptor.bytes().unwrap_or_default())
            .filter(|field| field.is_static() == STATIC);
        found.map(Some).ok_or_else(|| thread.throw(NO_SUCH_FIELD, mutf8::lossy(name)))
    })
}

extern "C" fn from_reflected_method(env: Env, executable: Handle) -> Option<MethodRef> {
    enter(env, |thread| {
        let method = reflect::method_of(executable);
        thread.initialize(method.class).map(|()| Some(method))
    })
}

extern "C" fn from_reflected_field(env: Env, object: Handle) -> Option<FieldRef> {
    enter(env, |thread| {
        let field = reflect::field_of(object);
        thread.initialize(field.class).map(|()| Some(field))
    })
}

extern "C" fn to_reflected_method(env: Env, _: Handle, method: MethodRef) -> Handle {
    enter(env, |thread| reflect::new_executable(thread, method))
}

extern "C" fn to_reflected_field(env: Env, _: Handle, field: FieldRef) -> Handle {
    enter(env, |thread| reflect::new_field(thread, field))
}

fn status(succeeded: bool) -> i32 {
    if succeeded { JNI_OK } else { JNI_ERR }
}

extern "C" fn register_natives(env: Env, class: Handle, methods: Buffer<JNINativeMethod>, count: i32) -> i32 {
    status(enter(env, |thread| {
        for given in methods.slice(count.max(0) as usize) {
            let [name, descriptor] = [given.name, given.signature].map(|text| CText(text).bytes().unwrap_or_default());
            let Some(method) =
                class.mirrored().lookup_method(name, descriptor).filter(|method| method.is(MethodFlags::NATIVE))
            else {
                let (class, name, descriptor) = (class.mirrored(), mutf8::lossy(name), mutf8::lossy(descriptor));
                return Err(
                    thread.throw(NO_SUCH_METHOD, format_args!("there is no native method {class}.{name}{descriptor}"))
                );
            };
            method.signature().native_address.store(given.fnPtr as usize, Release);
        }
        Ok(true)
    }))
}

extern "C" fn unregister_natives(env: Env, class: Handle) -> i32 {
    status(enter(env, |_| {
        let natives = class.mirrored().get().methods.iter().filter(|method| method.is(MethodFlags::NATIVE));
        natives.for_each(|method| method.signature().native_address.store(0, Release));
        Ok(true)
    }))
}

extern "C" fn throw(env: Env, exception: Handle) -> i32 {
    enter(env, |thread| Err(thread.throw_object(exception)))
}

extern "C" fn throw_new(env: Env, class: Handle, message: CText) -> i32 {
    enter(env, |thread| {
        thread.catch();
        let message = message.bytes().map(|message| Text::from_mutf8(message).to_java(thread)).transpose()?;
        let exception = throwable::construct(thread, class.mirrored(), message)?;
        Err(thread.throw_object(exception))
    })
}

extern "C" fn exception_occurred(env: Env) -> Handle {
    enter(env, |thread| Ok(thread.handle(thread.pending.get())))
}

/// Whether the cell is null does not change when its object moves, so this need not stop a collection.
extern "C" fn exception_check(env: Env) -> bool {
    env.check_pending().is_err()
}

extern "C" fn exception_clear(env: Env) {
    enter(env, |thread| Ok(thread.catch().is_null()));
}

extern "C" fn exception_describe(env: Env) {
    enter(env, |thread| {
        if let Some(exception) = thread.catch().non_null() {
            let name = thread_object::name(thread.thread_object());
            let _ = thread.blocking(|| write!(std::io::stderr(), "Exception in thread \"{name}\" "));
            let _ = known::throwable::PRINT.call::<()>(thread, &[exception.into()]);
            thread.catch();
        }
        Ok(())
    });
}

extern "C" fn fatal_error(_: Env, message: CText) {
    print_error(format_args!("FATAL ERROR in native method: {}", mutf8::lossy(message.bytes().unwrap_or_default())));
    std::process::abort();
}

extern "C" fn monitor_enter(env: Env, object: Handle) -> i32 {
    status(enter(env, |thread| thread.require(object).map(|object| thread.monitor_enter(object)).map(|()| true)))
}

extern "C" fn monitor_exit(env: Env, object: Handle) -> i32 {
    status(enter(env, |thread| thread.require(object).and_then(|object| thread.monitor_exit(object)).map(|()| true)))
}

pub(super) fn install(table: &mut Table) {
    install! { table;
        DefineClass = define_class;
        FindClass = find_class;
        GetSuperclass = superclass;
        IsAssignableFrom = is_assignable_from;
        GetObjectClass = object_class;
        IsInstanceOf = is_instance_of;
        AllocObject = allocate_object;
        GetModule = module;
        IsVirtualThread = is_virtual_thread;
        GetMethodID = method_id::<false>;
        GetStaticMethodID = method_id::<true>;
        GetFieldID = field_id::<false>;
        GetStaticFieldID = field_id::<true>;
        FromReflectedMethod = from_reflected_method;
        FromReflectedField = from_reflected_field;
        ToReflectedMethod = to_reflected_method;
        ToReflectedField = to_reflected_field;
        RegisterNatives = register_natives;
        UnregisterNatives = unregister_natives;
        Throw = throw;
        ThrowNew = throw_new;
        ExceptionOccurred = exception_occurred;
        ExceptionCheck = exception_check;
        ExceptionClear = exception_clear;
        ExceptionDescribe = exception_describe;
        FatalError = fatal_error;
        MonitorEnter = monitor_enter;
        MonitorExit = monitor_exit;
    }
}
