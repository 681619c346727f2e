//! `System`, `Runtime`, and the small services of `jdk.internal`.

use std::ffi::OsStr;
use std::time::{Duration, SystemTime};

use super::super::string::{new_string, read_string};
use super::super::{jdk, jni, known, signals};
use super::natives;
use crate::frame::Reference;
use crate::runtime::{Handle, JavaThread, Result};

pub fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// `CLOCK_MONOTONIC`, which native code and other processes can compare with.
fn nano_time() -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a `timespec`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// Nanoseconds since a second of the epoch, or -1 if that is too far away.
fn nanoseconds_since(second: i64) -> i64 {
    let now = since_epoch();
    let seconds = (now.as_secs() as i64).checked_sub(second).filter(|seconds| seconds.unsigned_abs() < 1 << 32);
    seconds.map_or(-1, |seconds| seconds * 1_000_000_000 + i64::from(now.subsec_nanos()))
}

fn strings<'a>(thread: &mut JavaThread, texts: impl Iterator<Item = Option<&'a OsStr>>) -> Result<Handle> {
    let class = known::string::CLASS.get(thread)?;
    thread.new_array_from(class, texts.collect::<Vec<_>>(), |thread, text| {
        text.map_or(Ok(Handle::NULL), |text| jni::platform_string(thread, text))
    })
}

/// Names and values in turn, ended by a null.
fn properties(thread: &mut JavaThread) -> Result<Handle> {
    let pairs =
        jdk().options.properties.iter().flat_map(|(name, value)| [Some(name.as_os_str()), Some(value.as_os_str())]);
    strings(thread, pairs.chain([None, None]))
}

/// The options that the VM was started with.
pub(super) fn arguments(thread: &mut JavaThread) -> Result<Handle> {
    strings(thread, jdk().options.arguments.iter().map(|argument| Some(argument.as_os_str())))
}

/// A buffer for a performance counter. Nothing outside the process reads it.
fn counter(thread: &mut JavaThread, mut initial: Vec<u8>, size: usize) -> Result<Handle> {
    initial.resize(size, 0);
    jni::new_direct_buffer(thread, initial.leak().as_ptr() as usize, size as i64)
}

/// Ends the process at once, with other threads still running.
fn halt(thread: &mut JavaThread, code: i32) -> Result<()> {
    thread.vm.notify_halt(code);
    thread.leave();
    std::process::exit(code)
}

natives! {
    "java/lang/System" {
        value "registerNatives" (_) ();
        value "currentTimeMillis" (_) since_epoch().as_millis() as i64;
        value "nanoTime" (_) nano_time();
        value "identityHashCode" (thread, object: Reference)
            if object.is_null() { 0 } else { thread.identity_hash(object) };
    }
    "java/lang/Runtime" {
        value "availableProcessors" (_) jdk().processors();
        value "maxMemory" (thread) thread.vm.heap.max_size as i64;
        value "totalMemory" (thread) thread.vm.heap.capacity() as i64;
        value "freeMemory" (thread) thread.vm.heap.capacity().saturating_sub(thread.vm.heap.used()) as i64;
        native "gc" (thread) {
            if !jdk().options.ignores_explicit_gc {
                thread.collect();
            }
            Ok(())
        };
    }
    "java/lang/Shutdown" {
        value "beforeHalt" (_) ();
        native "halt0" (thread, code: i32) halt(thread, code);
    }
    "jdk/internal/util/SystemProps$Raw" {
        native "vmProperties" (thread) properties(thread);
    }
    "jdk/internal/misc/VM" {
        value "initialize" (_) ();
        value "getNanoTimeAdjustment" (_, second: i64) nanoseconds_since(second);
        native "getRuntimeArguments" (thread) arguments(thread);
    }
    "jdk/internal/misc/CDS" {
        // There is no archive of classes.
        value "isDumpingClassList0" | "isDumpingArchive0" | "isSharingEnabled0" | "getCDSConfigStatus"
            | "needsClassInitBarrier0"
            (_) 0;
        value "getRandomSeedForDumping" (_) 0_i64;
        value "initializeFromArchive" (_) ();
    }
    "jdk/internal/misc/Signal" {
        value "findSignal0" (_, name: Handle) read_string(name).and_then(|name| signals::number(&name)).unwrap_or(-1);
        value "handle0" (_, number: i32, action: i64) signals::handle(number, action);
        // SAFETY: `raise` has no preconditions.
        value "raise0" (_, number: i32) unsafe { libc::raise(number) };
    }
    "jdk/internal/perf/Perf" {
        value "registerNatives" (_) ();
        value "highResCounter" (thread) thread.vm.started.elapsed().as_nanos() as i64;
        value "highResFrequency" (_) 1_000_000_000_i64;
        native "createLong" (thread, _: Handle, _: Handle, _: i32, _: i32, value: i64)
            counter(thread, value.to_ne_bytes().into(), 8);
        native "createByteArray" (thread, _: Handle, _: Handle, _: i32, _: i32, value: Handle, size: i32) {
            let (value, size) = (thread.require(value)?.elements(thread).to_vec(), thread.check_length(size)?);
            counter(thread, value, size)
        };
    }
    "jdk/internal/vm/vector/VectorSupport" {
        value "registerNatives" (_) 0;
        // The library then uses its own code for vectors.
        value "getMaxLaneCount" (_) -1;
        native "getCPUFeatures" (thread) new_string(thread, "");
    }
    "jdk/internal/vm/Continuation" {
        // Each virtual thread has a thread of the system, so none is ever unpinned.
        value "registerNatives" | "pin" | "unpin" (_) ();
    }
}
