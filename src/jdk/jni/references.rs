//! Local, global and weak references.

use jni_sys::{JNI_ERR, JNI_OK, jobjectRefType};

use super::{Env, Table, enter, install};
use crate::frame::Reference;
use crate::heap::Cell;
use crate::runtime::{Handle, Meta, Result, Root};

extern "C" fn new_local(env: Env, object: Handle) -> Handle {
    enter(env, |_| Ok(object))
}

extern "C" fn delete_local(env: Env, object: Handle) {
    env.enter();
    object.cell().inspect(|cell| cell.set(Reference::NULL));
    // A loop that deletes what it makes needs no more room. Others are freed when the native method returns.
    let floor = env.local_frames.last().copied().unwrap_or(0);
    while env.handles.len() > floor && env.handles.last().is_some_and(|cell| cell.get().is_null()) {
        env.handles.truncate(env.handles.len() - 1);
    }
    env.leave();
}

/// Handles have no limit but memory.
extern "C" fn ensure_capacity(_: Env, capacity: i32) -> i32 {
    if capacity < 0 { JNI_ERR } else { JNI_OK }
}

extern "C" fn push_frame(env: Env, capacity: i32) -> i32 {
    if capacity >= 0 {
        env.local_frames.push(env.handles.len());
    }
    ensure_capacity(env, capacity)
}

extern "C" fn pop_frame(env: Env, result: Handle) -> Handle {
    env.enter();
    let object = result.reference();
    env.local_frames.pop().inspect(|&mark| env.handles.truncate(mark));
    let result = env.handle(object);
    env.leave();
    result
}

extern "C" fn new_root<const STRONG: bool>(env: Env, object: Handle) -> Option<Meta<Cell>> {
    enter(env, |thread| {
        Ok(object.non_null().and_then(|object| Root::<STRONG>::new(thread.vm, object).handle().cell()).map(Meta::new))
    })
}

extern "C" fn delete_root<const STRONG: bool>(env: Env, object: Handle) {
    enter(env, |thread| -> Result<()> {
        Root::<STRONG>::from_handle(object).inspect(|root| root.release(thread.vm));
        Ok(())
    });
}

extern "C" fn is_same_object(env: Env, one: Handle, other: Handle) -> bool {
    enter(env, |_| Ok(one.is(other)))
}

extern "C" fn reference_type(env: Env, object: Handle) -> jobjectRefType {
    if object.cell().is_none() {
        jobjectRefType::JNIInvalidRefType
    } else if Root::<true>::find(env.vm, object).is_some() {
        jobjectRefType::JNIGlobalRefType
    } else if Root::<false>::find(env.vm, object).is_some() {
        jobjectRefType::JNIWeakGlobalRefType
    } else {
        jobjectRefType::JNILocalRefType
    }
}

pub(super) fn install(table: &mut Table) {
    install! { table;
        NewLocalRef = new_local;
        DeleteLocalRef = delete_local;
        EnsureLocalCapacity = ensure_capacity;
        PushLocalFrame = push_frame;
        PopLocalFrame = pop_frame;
        NewGlobalRef = new_root::<true>;
        DeleteGlobalRef = delete_root::<true>;
        NewWeakGlobalRef = new_root::<false>;
        DeleteWeakGlobalRef = delete_root::<false>;
        IsSameObject = is_same_object;
        GetObjectRefType = reference_type;
    }
}
