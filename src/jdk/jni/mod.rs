//! The Java Native Interface.
//!
//! A `JNIEnv*` is a pointer to the thread, a `jobject` is a [`Handle`], and method and field ids are pointers to the
//! VM's metadata. Native code runs as a stopped thread, and each function makes it a running one while it works.
//!
//! As the specification allows, arguments are not checked: native code that misuses the interface can corrupt the VM.

mod arrays;
mod calls;
mod classes;
mod invocation;
mod native;
mod references;
mod strings;

use std::ffi::{CStr, c_char};
use std::sync::OnceLock;

pub use arrays::{new_direct_buffer, range};
pub use invocation::created_vms;
pub use native::{bind, call_native};
pub use strings::platform_string;

use crate::runtime::{Handle, JavaThread, Meta, Result};

pub type Env<'a> = &'a mut JavaThread;
type Functions = jni_sys::JNINativeInterface__24;

/// The function table, as words.
struct Table([usize; size_of::<Functions>() / size_of::<usize>()]);

/// Puts functions in the table, at the places that their names have in `jni.h`.
macro_rules! install {
    ($table:ident; $($name:ident = $function:expr;)*) => {$(
        $table.0[std::mem::offset_of!(super::Functions, $name) / size_of::<usize>()] = $function as *const () as usize;
    )*};
}
use install;

/// The address of the function table.
pub fn functions() -> usize {
    static TABLE: OnceLock<Table> = OnceLock::new();
    let table = TABLE.get_or_init(|| {
        let mut table = Table([0; _]);
        for install in [
            arrays::install,
            calls::install,
            classes::install,
            invocation::install,
            references::install,
            strings::install,
        ] {
            install(&mut table);
        }
        assert!(!table.0[4..].contains(&0), "every function after the reserved slots is there");
        table
    });
    table.0.as_ptr() as usize
}

fn latest_version() -> i32 {
    match super::jdk().feature {
        ..21 => jni_sys::JNI_VERSION_10,
        21..24 => jni_sys::JNI_VERSION_21,
        _ => jni_sys::JNI_VERSION_24,
    }
}

pub fn is_supported(version: i32) -> bool {
    use jni_sys::*;
    let versions = [
        JNI_VERSION_1_1,
        JNI_VERSION_1_2,
        JNI_VERSION_1_4,
        JNI_VERSION_1_6,
        JNI_VERSION_1_8,
        JNI_VERSION_9,
        JNI_VERSION_10,
    ];
    version <= latest_version()
        && (versions.contains(&version)
            || [JNI_VERSION_19, JNI_VERSION_20, JNI_VERSION_21, JNI_VERSION_24].contains(&version))
}

/// What a function gives back to C: its default, if it has thrown.
pub trait Returned: Default {
    /// Makes the value outlast the scope that it was made in, which `close` ends.
    #[inline(always)]
    fn escape(self, thread: &mut JavaThread, close: impl FnOnce(&mut JavaThread)) -> Self {
        close(thread);
        self
    }
}

impl Returned for Handle {
    /// Always a new local reference, which the caller may delete.
    #[inline(always)]
    fn escape(self, thread: &mut JavaThread, close: impl FnOnce(&mut JavaThread)) -> Self {
        let object = self.reference();
        close(thread);
        thread.handle(object)
    }
}

macro_rules! returned {
    ($($type:ty),*) => {$(impl Returned for $type {})*};
}
returned!((), bool, u8, i8, i16, u16, i32, i64, f32, f64, usize);
impl<T> Returned for Option<Meta<T>> {}

/// Runs the body of a function that native code has called.
#[inline(always)]
pub fn enter<R: Returned>(thread: Env, body: impl FnOnce(&mut JavaThread) -> Result<R>) -> R {
    thread.enter();
    let mark = thread.handles.len();
    let result = body(thread).unwrap_or_default().escape(thread, |thread| thread.handles.truncate(mark));
    thread.leave();
    result
}

/// A C string from native code, or null.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct CText(*const c_char);

impl CText {
    fn bytes<'a>(self) -> Option<&'a [u8]> {
        // SAFETY: the specification has the caller pass a C string, which lasts for the call.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }
}

/// A place where native code wants a result, or has put its input.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Buffer<T>(*mut T);

impl<T> Buffer<T> {
    fn slice<'a>(self, length: usize) -> &'a mut [T] {
        // SAFETY: the specification has the caller provide that many elements.
        if length == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(self.0, length) } }
    }

    /// Stores one value, unless the pointer is null.
    fn put(self, value: T) {
        if !self.0.is_null() {
            // SAFETY: as for `slice`.
            unsafe { self.0.write(value) };
        }
    }

    /// A copy of `values`, with a zero after them, for C to give back to [`Self::free`]. Zero if memory is short.
    fn copy_of(values: &[T]) -> usize
    where
        T: Copy,
    {
        // SAFETY: `malloc` has no preconditions. Unlike `calloc`, it has a cache for each thread.
        let copy = Self(unsafe { libc::malloc(size_of_val(values) + size_of::<T>()) }.cast());
        if !copy.0.is_null() {
            // SAFETY: the block has room for the values and one more.
            unsafe {
                copy.0.copy_from_nonoverlapping(values.as_ptr(), values.len());
                copy.0.add(values.len()).write_bytes(0, 1);
            }
        }
        copy.0 as usize
    }

    fn free(self) {
        // SAFETY: the specification has the caller pass what `copy_of` gave it, once.
        unsafe { libc::free(self.0.cast()) }
    }
}
