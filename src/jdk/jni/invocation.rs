//! The invocation interface: the `JavaVM`, and threads that attach themselves.

use jni_sys::{JNI_EDETACHED, JNI_ERR, JNI_EVERSION, JNI_OK};

use super::super::threads;
use super::{Buffer, CText, Env, Table, install};
use crate::classfile::mutf8;
use crate::runtime::{Handle, JavaThread};

type JavaVm = &'static &'static Functions;
type Attach = extern "C" fn(JavaVm, Buffer<*mut JavaThread>, Option<&AttachArguments>) -> i32;

/// `JNIInvokeInterface_`.
#[repr(C)]
pub struct Functions {
    reserved: [usize; 3],
    destroy: extern "C" fn(JavaVm) -> i32,
    attach: Attach,
    detach: extern "C" fn(JavaVm) -> i32,
    get_env: extern "C" fn(JavaVm, Buffer<*mut JavaThread>, i32) -> i32,
    attach_as_daemon: Attach,
}

/// `JavaVMAttachArgs`.
#[repr(C)]
struct AttachArguments {
    version: i32,
    name: CText,
    group: Handle,
}

static VM: &Functions = &Functions {
    reserved: [0; 3],
    destroy,
    attach: attach::<false>,
    detach,
    get_env,
    attach_as_daemon: attach::<true>,
};

extern "C" fn destroy(vm: JavaVm) -> i32 {
    let detached = detach(vm);
    if detached == JNI_OK {
        threads::shut_down();
    }
    detached
}

extern "C" fn attach<const DAEMON: bool>(
    _: JavaVm,
    env: Buffer<*mut JavaThread>,
    arguments: Option<&AttachArguments>,
) -> i32 {
    let arguments = arguments.filter(|arguments| super::is_supported(arguments.version));
    let thread = threads::current().or_else(|| {
        let name = arguments.and_then(|arguments| arguments.name.bytes()).map(mutf8::lossy);
        let thread =
            threads::attach(arguments.map_or(Handle::NULL, |arguments| arguments.group), name.as_deref(), DAEMON)?;
        thread.leave();
        Some(thread)
    });
    thread.map(|thread| env.put(thread)).map_or(JNI_ERR, |()| JNI_OK)
}

extern "C" fn detach(_: JavaVm) -> i32 {
    let Some(thread) = threads::current() else { return JNI_OK };
    if thread.frames.stack().depth() > 0 {
        return JNI_ERR;
    }
    thread.enter();
    threads::detach(thread);
    JNI_OK
}

extern "C" fn get_env(_: JavaVm, env: Buffer<*mut JavaThread>, version: i32) -> i32 {
    let (thread, status) = match threads::current() {
        Some(thread) if super::is_supported(version) => (std::ptr::from_mut(thread), JNI_OK),
        Some(_) => (std::ptr::null_mut(), JNI_EVERSION),
        None => (std::ptr::null_mut(), JNI_EDETACHED),
    };
    env.put(thread);
    status
}

pub extern "C" fn created_vms(vms: *mut JavaVm, room: i32, count: *mut i32) -> i32 {
    Buffer(count).put(1);
    if room > 0 {
        Buffer(vms).put(&VM);
    }
    JNI_OK
}

extern "C" fn java_vm(_: Env, vm: *mut JavaVm) -> i32 {
    created_vms(vm, 1, std::ptr::null_mut())
}

extern "C" fn version(_: Env) -> i32 {
    super::latest_version()
}

pub(super) fn install(table: &mut Table) {
    install!(table; GetVersion = version; GetJavaVM = java_vm;);
}
