//! The functions that the JDK's libraries import from their VM.
//!
//! Most `JVM_*` functions only back a native method, and the registry has those methods itself. The linker still wants
//! their names, which all lead to one function that throws.

use std::ffi::{CStr, c_char, c_void};

use super::jni::{self, Env};
use super::threads;
use crate::runtime::exception::UNSATISFIED_LINK;
use crate::runtime::{Handle, Result};

const UNUSED: &str = include_str!("unused_exports.txt");

extern "C" fn unimplemented() -> usize {
    let Some(thread) = threads::current() else { return 0 };
    jni::enter(thread, |thread| -> Result<usize> {
        let method = thread.find_in_stack(|at| Some(at.method.to_string())).unwrap_or_default();
        Err(thread.throw(
            UNSATISFIED_LINK,
            format_args!("'{method}' needs a function of the VM that demitasse does not have"),
        ))
    })
}

/// # Safety
/// `path` is a C string.
unsafe extern "C" fn load_library(path: *const c_char, must_throw: u8) -> *mut c_void {
    // SAFETY: the caller's promise; running the library's initialisers is what the program has asked for.
    let library = unsafe { libc::dlopen(path, libc::RTLD_LAZY) };
    if library.is_null() && must_throw != 0 {
        // SAFETY: after a failure, `dlerror` gives a C string.
        let [path, reason] = unsafe { [path, libc::dlerror()].map(|text| CStr::from_ptr(text).to_string_lossy()) };
        if let Some(thread) = threads::current() {
            jni::enter(thread, |thread| -> Result<()> {
                Err(thread.throw(UNSATISFIED_LINK, format_args!("{path}: {reason}")))
            });
        }
    }
    library
}

extern "C" fn load_zip_library() -> *mut c_void {
    let path = super::jdk().home.join("lib/libzip.so");
    // SAFETY: it is the JDK's own library.
    unsafe { libloading::os::unix::Library::new(path) }.map_or(std::ptr::null_mut(), |library| library.into_raw())
}

extern "C" fn is_supported_jni_version(version: i32) -> bool {
    jni::is_supported(version)
}

extern "C" fn raw_monitor_create() -> Box<libc::pthread_mutex_t> {
    Box::new(libc::PTHREAD_MUTEX_INITIALIZER)
}

extern "C" fn raw_monitor_destroy(_: Box<libc::pthread_mutex_t>) {}

extern "C" fn native_path(path: *mut c_char) -> *mut c_char {
    path
}

extern "C" fn current_time_millis() -> i64 {
    super::natives::since_epoch().as_millis() as i64
}

extern "C" fn active_processor_count() -> i32 {
    super::jdk().processors()
}

extern "C" fn temporary_directory(env: Env) -> Handle {
    jni::enter(env, |thread| super::string::new_string(thread, "/tmp"))
}

extern "C" fn is_preview_enabled() -> bool {
    super::jdk().vm().settings.format.preview_enabled
}

/// The table that the libraries of the management beans insist on. The registry has the methods that would use it.
extern "C" fn management() -> *const usize {
    const GET_VERSION: usize = 2;
    static TABLE: std::sync::OnceLock<[usize; 64]> = std::sync::OnceLock::new();
    let function = |slot| if slot == GET_VERSION { no as *const () } else { unimplemented as *const () } as usize;
    TABLE.get_or_init(|| std::array::from_fn(function)).as_ptr()
}

extern "C" fn yes() -> bool {
    true
}

extern "C" fn no() -> bool {
    false
}

unsafe extern "C" {
    fn demitasse_jio_snprintf();
    fn demitasse_jio_vsnprintf();
    fn demitasse_jio_fprintf();
    fn demitasse_jio_vfprintf();
}

pub fn symbols() -> Vec<(&'static str, usize)> {
    macro_rules! table {
        ($($name:literal $function:path,)*) => { vec![$(($name, $function as *const () as usize)),*] };
    }
    let mut symbols = table! {
        "JVM_LoadLibrary" load_library,
        "JVM_LoadZipLibrary" load_zip_library,
        "JVM_UnloadLibrary" libc::dlclose,
        "JVM_FindLibraryEntry" libc::dlsym,
        "JVM_IsSupportedJNIVersion" is_supported_jni_version,
        "JVM_RawMonitorCreate" raw_monitor_create,
        "JVM_RawMonitorDestroy" raw_monitor_destroy,
        "JVM_RawMonitorEnter" libc::pthread_mutex_lock,
        "JVM_RawMonitorExit" libc::pthread_mutex_unlock,
        "JVM_NativePath" native_path,
        "JVM_CurrentTimeMillis" current_time_millis,
        "JVM_ActiveProcessorCount" active_processor_count,
        "JVM_GetTemporaryDirectory" temporary_directory,
        "JVM_IsPreviewEnabled" is_preview_enabled,
        "JVM_GetManagement" management,
        "JVM_SupportsCX8" yes,
        "JVM_IsFinalizationEnabled" yes,
        "JVM_IsUseContainerSupport" yes,
        "JVM_IsContainerized" no,
        "JVM_IsContinuationsSupported" no,
        "JVM_IsForeignLinkerSupported" no,
        "JVM_IsStaticallyLinked" no,
        "JNI_GetCreatedJavaVMs" jni::created_vms,
        "jio_snprintf" demitasse_jio_snprintf,
        "jio_vsnprintf" demitasse_jio_vsnprintf,
        "jio_fprintf" demitasse_jio_fprintf,
        "jio_vfprintf" demitasse_jio_vfprintf,
    };
    symbols.extend(UNUSED.split_ascii_whitespace().map(|name| (name, unimplemented as *const () as usize)));
    symbols
}
