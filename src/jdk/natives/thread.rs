//! `Thread`.

use std::sync::atomic::{Ordering::SeqCst, fence};
use std::time::Duration;

use super::super::known::{self, thread_lock, thread_snapshot};
use super::super::string::read_string;
use super::super::{snapshot, thread_object, threads, throwable};
use super::natives;
use crate::frame::Reference;
use crate::runtime::exception::{ILLEGAL_ARGUMENT, UNSUPPORTED};
use crate::runtime::{Handle, JavaThread, Parker, Result};

fn sleep(thread: &mut JavaThread, time: i64, unit: fn(u64) -> Duration) -> Result<()> {
    let time = u64::try_from(time).map_err(|_| thread.throw(ILLEGAL_ARGUMENT, "timeout value is negative"))?;
    thread.sleep(unit(time))
}

pub(super) fn all_threads(thread: &mut JavaThread) -> Result<Handle> {
    let objects: Vec<_> = thread.stop_the_world(|thread, world| {
        let alive =
            world.threads().map(|other| other.object.get()).filter(|&object| thread_object::is_platform(object));
        alive.collect::<Vec<_>>().into_iter().map(|object| thread.handle(object)).collect()
    });
    let class = known::thread::CLASS.get(thread)?;
    thread.new_array_of(class, &objects)
}

/// The stack of each thread, if it is alive. Their classes stay loaded for the current scope.
fn stacks(thread: &mut JavaThread, objects: &[Handle]) -> Vec<Option<Vec<i64>>> {
    thread.stop_the_world(|thread, world| {
        let by_object: rustc_hash::FxHashMap<_, _> = world.threads().map(|other| (other.object.get(), other)).collect();
        let stack = |object: &Handle| {
            Some(throwable::visible_places(by_object.get(&object.non_null()?.reference())?, |_| false).to_vec())
        };
        let stacks: Vec<_> = objects.iter().map(stack).collect();
        stacks.iter().flatten().for_each(|places| drop(throwable::hold_classes(thread, places)));
        stacks
    })
}

fn stack_trace(thread: &mut JavaThread, places: Option<Vec<i64>>) -> Result<Handle> {
    places.map_or(Ok(Handle::NULL), |places| throwable::new_stack_trace(thread, &places))
}

fn dump(thread: &mut JavaThread, objects: Handle) -> Result<Handle> {
    let objects: Vec<_> = (0..objects.length()).map(|index| thread.element(objects, index)).collect();
    let (stacks, class) = (stacks(thread, &objects), known::trace_element::CLASS.get(thread)?);
    let class = thread.array_of(class)?;
    thread.new_array_from(class, stacks, stack_trace)
}

/// `ThreadSnapshot.create`, for the thread dumps that JDK 25 writes itself.
fn new_snapshot(thread: &mut JavaThread, object: Handle) -> Result<Handle> {
    let Some(taken) = snapshot::take_one(thread, object) else { return Ok(Handle::NULL) };
    let (result, lock_class) = (thread_snapshot::CLASS.allocate(thread)?, thread_lock::CLASS.get(thread)?);
    let locks = thread.new_array_from(lock_class, &taken.monitors, |thread, &(monitor, depth)| {
        let lock = thread.new_object(lock_class)?;
        thread_lock::OBJECT.store(thread, lock, monitor);
        thread_lock::DEPTH.set(lock, depth);
        Ok(lock)
    })?;
    let frames = throwable::new_stack_trace(thread, &taken.places)?;
    let values = [
        (&thread_snapshot::NAME, known::thread::NAME.load(thread, object)),
        (&thread_snapshot::FRAMES, known::trace_element::FORMAT.call(thread, &[frames.into()])?),
        (&thread_snapshot::LOCKS, locks),
        (&thread_snapshot::BLOCKER, taken.blocker),
    ];
    values.iter().for_each(|&(field, value)| field.store(thread, result, value));
    thread_snapshot::STATUS.set(result, taken.status);
    // The library's order: parked, blocked, waiting.
    thread_snapshot::BLOCKER_KIND.set(result, if taken.is_parked() { 0 } else { 2 - i32::from(taken.is_blocked()) });
    Ok(result)
}

/// `Thread.stop`, which JDK 17 still has.
fn stop(thread: &mut JavaThread, target: Handle, exception: Handle) -> Result<()> {
    if thread.require(exception).is_ok() && target.is(thread.thread_object()) {
        return Err(thread.throw_object(exception));
    }
    thread.stop_the_world(|_, world| {
        if let Some(other) = world.threads().find(|other| other.thread_object().is(target)) {
            other.sent.set(exception.reference());
            other.interrupt_at_next_poll();
            other.parker.interrupt();
        }
    });
    thread.check_pending()
}

fn set_native_name(thread: &JavaThread, this: Handle, name: Handle) {
    // Renaming the first thread would rename the process.
    // SAFETY: neither call has preconditions.
    if this.is(thread.thread_object()) && unsafe { libc::gettid() != libc::getpid() } {
        let name = read_string(name).unwrap_or_default() + "\0";
        // SAFETY: the name is a C string, which the kernel cuts short.
        unsafe { libc::prctl(libc::PR_SET_NAME, name.as_ptr()) };
    }
}

natives! {
    "java/lang/Thread" {
        // Priorities are a hint, which Linux lets only root give.
        value "registerNatives" | "setPriority0" | "clearInterruptEvent" | "ensureMaterializedForStackWalk" (_) ();
        value "currentThread" | "currentCarrierThread" (thread) thread.object.get();
        native "start0" (thread, this: Handle) threads::start(thread, this);
        native "yield" | "yield0" (thread) {
            thread.blocking(std::thread::yield_now);
            Ok(())
        };
        native "sleep" (thread, milliseconds: i64) sleep(thread, milliseconds, Duration::from_millis);
        native "sleep0" | "sleepNanos0" (thread, nanoseconds: i64) sleep(thread, nanoseconds, Duration::from_nanos);
        native "holdsLock" (thread, object: Handle)
            thread.require(object).map(|object| thread.holds_lock(object.reference()));
        value "interrupt0" (_, this: Reference) {
            fence(SeqCst);
            thread_object::parker_of(this).map_or((), Parker::interrupt)
        };
        native "stop0" (thread, this: Handle, exception: Handle) stop(thread, this, exception);
        // `Thread.stop` resumes a thread first.
        value "resume0" (_) ();
        native "suspend0" (thread) Err::<(), _>(thread.throw(UNSUPPORTED, "demitasse does not suspend threads"));
        native "getThreads" | "getAllThreads" (thread) all_threads(thread);
        native "dumpThreads" (thread, objects: Handle) dump(thread, objects);
        native "getStackTrace0" (thread, this: Handle) {
            let places = stacks(thread, &[this]).pop().flatten();
            stack_trace(thread, places)
        };
        value "setNativeName" (thread, this: Handle, name: Handle) set_native_name(thread, this, name);
        value "getNextThreadIdOffset" (_) threads::NEXT_ID.as_ptr() as i64;
        value "scopedValueCache" (thread) thread.library_root.get();
        value "setScopedValueCache" (thread, cache: Reference) thread.library_root.set(cache);
        // The library searches the stack only for bindings that the VM has cleared, and this one never clears them.
        value "findScopedValueBindings" (_) Reference::NULL;
    }
    "java/lang/VirtualThread" {
        // A helper thread waits here for virtual threads that have given up their carriers, which none ever does.
        native "takeVirtualThreadListToUnblock" (thread) thread.sleep(Duration::MAX);
    }
    "jdk/internal/vm/ThreadSnapshot" {
        native "create" (thread, object: Handle) new_snapshot(thread, object);
    }
}
