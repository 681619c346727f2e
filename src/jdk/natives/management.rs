//! The beans of `java.lang.management`. That of the operating system needs nothing of the VM.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};

use super::super::known::{
    self, collector, extended_collector, management, memory_manager, memory_pool, memory_usage, thread_info,
};
use super::super::snapshot::{self, Snapshot};
use super::super::string::{new_string, read_string};
use super::super::{jdk, thread_object, throwable};
use super::{natives, since_epoch};
use crate::runtime::exception::{ILLEGAL_ARGUMENT, UNSUPPORTED};
use crate::runtime::{Argument, Handle, JavaThread, Result, Vm};

/// In the order of the VM's statistics.
const COLLECTORS: [&str; 2] = ["Young", "Full"];
const HEAP: &str = "Heap";
const METADATA: &str = "Class metadata";

/// The kinds of a thread's clock.
const USER_TIME: i32 = 1;
const CPU_TIME: i32 = 2;

static MEASURES_CPU_TIME: AtomicBool = AtomicBool::new(true);

fn declare_support(thread: &mut JavaThread) -> Result<()> {
    let statics = management::CLASS.statics(thread)?;
    let supported =
        [&management::OWN_CPU_TIME, &management::OTHER_CPU_TIME, &management::MONITORS, &management::SYNCHRONIZERS];
    supported.iter().for_each(|field| field.set(statics, true));
    Ok(())
}

fn pools(thread: &mut JavaThread, names: &[&str]) -> Result<Handle> {
    let class = thread.boot_class("java/lang/management/MemoryPoolMXBean")?;
    thread.new_array_from(class, names, |thread, &name| {
        let (is_heap, name, no_threshold) = ((name == HEAP).into(), new_string(thread, name)?.into(), (-1_i64).into());
        memory_pool::NEW.construct(thread, &[name, is_heap, no_threshold, no_threshold])
    })
}

fn collectors(thread: &mut JavaThread, names: &[&str]) -> Result<Handle> {
    let class = thread.boot_class("java/lang/management/MemoryManagerMXBean")?;
    let is_extended = thread.find_class(thread.vm.boot(), extended_collector::CLASS.name.as_bytes())?.is_some();
    thread.new_array_from(class, names, |thread, name| {
        let name = new_string(thread, name)?;
        if is_extended { &extended_collector::NEW } else { &collector::NEW }.construct(thread, &[name.into()])
    })
}

fn collector_index(bean: Handle) -> usize {
    usize::from(read_string(memory_manager::NAME.get(bean)).is_some_and(|name| name == COLLECTORS[1]))
}

/// A `MemoryUsage` of the heap, with `used` bytes in it.
fn heap_usage(thread: &mut JavaThread, used: usize) -> Result<Handle> {
    let (vm, heap) = (thread.vm, &thread.vm.heap);
    let committed = heap.capacity().max(used);
    let sizes = [vm.settings.initial_heap, used, committed, heap.max_size.max(committed)];
    memory_usage::NEW.construct(thread, &sizes.map(|size| Argument::from(size as i64)))
}

/// The same, of the loaded classes with their fields and methods.
fn metadata_usage(thread: &mut JavaThread) -> Result<Handle> {
    let classes = thread.vm.classes();
    let sizes =
        classes.iter().map(|class| size_of_val(&**class) + size_of_val(&*class.fields) + size_of_val(&*class.methods));
    let used = sizes.sum::<usize>() as i64;
    memory_usage::NEW.construct(thread, &[0, used, used, -1].map(Argument::from))
}

fn usage(thread: &mut JavaThread, is_heap: bool, used: fn(&Vm) -> usize) -> Result<Handle> {
    if is_heap { heap_usage(thread, used(thread.vm)) } else { metadata_usage(thread) }
}

/// A thread's clock in nanoseconds. Zero is the calling thread.
fn read_clock(system_id: i32, kind: i32) -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a `timespec`. The id is put together as Linux does for `pthread_getcpuclockid`.
    let failed = unsafe { libc::clock_gettime(!system_id << 3 | 4 | kind, &mut time) } != 0;
    if failed { -1 } else { time.tv_sec * 1_000_000_000 + time.tv_nsec }
}

/// The clocks of the threads with these ids, and -1 for one that is not alive.
fn read_clocks(thread: &mut JavaThread, ids: &[i64], kind: i32) -> Vec<i64> {
    if ids == [0] {
        return vec![read_clock(0, kind)];
    }
    thread.stop_the_world(|_, world| {
        let alive = world.threads().filter(|other| thread_object::is_platform(other.object.get()));
        let by_id: rustc_hash::FxHashMap<_, &AtomicI32> =
            alive.map(|other| (known::thread::ID.get(other.object.get()), &other.system_id)).collect();
        let read = |system_id: &&AtomicI32| match system_id.load(Relaxed) {
            0 => 0,
            started => read_clock(started, kind),
        };
        ids.iter().map(|id| by_id.get(id).map_or(-1, read)).collect()
    })
}

fn fill_clocks(thread: &mut JavaThread, ids: Handle, times: Handle, kind: i32) -> Result<()> {
    let ids = ids.elements(thread).to_vec();
    let read = read_clocks(thread, &ids, kind);
    times.elements_mut(thread).copy_from_slice(&read);
    Ok(())
}

fn objects(thread: &mut JavaThread, objects: &[Handle]) -> Result<Argument> {
    thread.new_array_of(thread.vm.object_class(), objects).map(Into::into)
}

fn new_info(thread: &mut JavaThread, all: &[Snapshot], one: &Snapshot, depth: usize, monitors: bool) -> Result<Handle> {
    let places = &one.places[..depth.min(one.places.len())];
    let shown = one.monitors.iter().filter(|&&(_, at)| monitors && at < places.len() as i32);
    let (monitors, depths): (Vec<_>, Vec<_>) = shown.copied().unzip();
    let ([blocked, waited], untimed) = (one.waits.map(|count| Argument::from(count as i64)), (-1_i64).into());
    let arguments = [
        one.thread.into(),
        one.status.into(),
        one.blocker.into(),
        one.owner.map_or(Handle::NULL, |owner| all[owner].thread).into(),
        blocked,
        untimed,
        waited,
        untimed,
        throwable::new_stack_trace(thread, places)?.into(),
        objects(thread, &monitors)?,
        thread.new_primitive_array::<i32>(b'I', &depths)?.into(),
        objects(thread, &one.synchronizers)?,
    ];
    thread_info::NEW.construct(thread, &arguments)
}

/// A `ThreadInfo[]` for these ids, or for every thread if there are none. A negative depth is no limit.
fn infos(thread: &mut JavaThread, ids: Handle, depth: i32, monitors: bool, synchronizers: bool) -> Result<Handle> {
    let ids = ids.non_null().map(|ids| ids.elements::<i64>(thread).to_vec());
    if ids.iter().flatten().any(|&id| id <= 0) {
        return Err(thread.throw(ILLEGAL_ARGUMENT, "Invalid thread ID entry"));
    }
    let all = snapshot::take(thread, synchronizers);
    let platform = all.iter().filter(|one| !thread_object::is_virtual(one.thread.reference()));
    let by_id: rustc_hash::FxHashMap<_, _> =
        platform.clone().map(|one| (known::thread::ID.get(one.thread), one)).collect();
    let wanted: Vec<_> =
        ids.map_or_else(|| platform.map(Some).collect(), |ids| ids.iter().map(|id| by_id.get(id).copied()).collect());
    let (class, depth) = (thread_info::CLASS.get(thread)?, usize::try_from(depth).unwrap_or(usize::MAX));
    thread.new_array_from(class, wanted, |thread, one| {
        one.map_or(Ok(Handle::NULL), |one| new_info(thread, &all, one, depth, monitors))
    })
}

fn deadlocked(thread: &mut JavaThread, with_synchronizers: bool) -> Result<Handle> {
    let all = snapshot::take(thread, false);
    let (found, class) = (snapshot::deadlocks(&all, with_synchronizers).concat(), known::thread::CLASS.get(thread)?);
    if found.is_empty() {
        Ok(Handle::NULL)
    } else {
        thread.new_array_from(class, found, |_, index| Ok(all[index].thread))
    }
}

natives! {
    "sun/management/VMManagementImpl" {
        native "getVersion0" (thread) new_string(thread, "3.0");
        native "initOptionalSupportFields" (thread) declare_support(thread);
        value "isThreadContentionMonitoringEnabled" | "isThreadAllocatedMemoryEnabled" (_) false;
        value "isThreadCpuTimeEnabled" (_) MEASURES_CPU_TIME.load(Relaxed);
        value "getTotalClassCount" (thread) thread.vm.statistics.classes_loaded.load(Relaxed) as i64;
        value "getUnloadedClassCount" (thread) thread.vm.statistics.classes_unloaded.load(Relaxed) as i64;
        value "getVerboseClass" (thread) thread.vm.settings.verbose_class.load(Relaxed);
        value "getVerboseGC" (thread) thread.vm.settings.verbose_gc.load(Relaxed);
        value "getProcessId" (_) std::process::id() as i32;
        native "getVmArguments0" (thread) super::system::arguments(thread);
        value "getStartupTime" (thread) {
            static STARTED: std::sync::OnceLock<i64> = std::sync::OnceLock::new();
            *STARTED.get_or_init(|| since_epoch().saturating_sub(thread.vm.started.elapsed()).as_millis() as i64)
        };
        value "getUptime0" (thread) thread.vm.started.elapsed().as_millis() as i64;
        value "getTotalThreadCount" (_) jdk().census.counts().started as i64;
        value "getLiveThreadCount" (_) jdk().census.counts().live as i32;
        value "getPeakThreadCount" (_) jdk().census.counts().peak as i32;
        value "getDaemonThreadCount" (_) jdk().census.counts().daemons() as i32;
    }
    "sun/management/ClassLoadingImpl" {
        value "setVerboseClass" (thread, is_on: bool) thread.vm.settings.verbose_class.store(is_on, Relaxed);
    }
    "sun/management/MemoryImpl" {
        native "getMemoryPools0" (thread) pools(thread, &[HEAP, METADATA]);
        native "getMemoryManagers0" (thread) collectors(thread, &COLLECTORS);
        native "getMemoryUsage0" (thread, _: Handle, is_heap: bool) usage(thread, is_heap, |vm| vm.heap.used());
        value "setVerboseGC" (thread, _: Handle, is_on: bool) thread.vm.settings.verbose_gc.store(is_on, Relaxed);
    }
    "sun/management/MemoryManagerImpl" {
        native "getMemoryPools0" (thread) pools(thread, &[HEAP]);
    }
    "sun/management/GarbageCollectorImpl" {
        value "getCollectionCount" (thread, this: Handle)
            thread.vm.statistics.collections[collector_index(this)].load(Relaxed) as i64;
        value "getCollectionTime" (thread, this: Handle)
            (thread.vm.statistics.pause_nanoseconds[collector_index(this)].load(Relaxed) / 1_000_000) as i64;
    }
    "sun/management/MemoryPoolImpl" {
        native "getUsage0" (thread, this: Handle) usage(thread, memory_pool::IS_HEAP.get(this), |vm| vm.heap.used());
        native "getPeakUsage0" (thread, this: Handle)
            usage(thread, memory_pool::IS_HEAP.get(this),
                |vm| vm.heap.used().max(vm.statistics.peak_used.load(Relaxed)));
        native "getCollectionUsage0" (thread, this: Handle) match memory_pool::IS_HEAP.get(this) {
            true => heap_usage(thread, thread.vm.statistics.surviving.load(Relaxed)),
            false => Ok(Handle::NULL),
        };
        value "resetPeakUsage0" (thread, this: Handle) if memory_pool::IS_HEAP.get(this) {
            thread.vm.statistics.peak_used.store(0, Relaxed);
        };
        native "getMemoryManagers0" (thread, this: Handle)
            collectors(thread, if memory_pool::IS_HEAP.get(this) { &COLLECTORS } else { &[] });
    }
    "sun/management/ThreadImpl" {
        native "getThreads" (thread) super::thread::all_threads(thread);
        native "getThreadInfo1" (thread, ids: Handle, depth: i32, result: Handle)
            infos(thread, ids, depth, false, false)
            .map(|found| super::array::copy(thread.cards, found.reference(), 0, result.reference(), 0, found.length()));
        native "dumpThreads0" (thread, ids: Handle, monitors: bool, synchronizers: bool, depth: i32)
            infos(thread, ids, depth, monitors, synchronizers);
        native "getThreadTotalCpuTime0" (thread, id: i64) Ok(read_clocks(thread, &[id], CPU_TIME)[0]);
        native "getThreadUserCpuTime0" (thread, id: i64) Ok(read_clocks(thread, &[id], USER_TIME)[0]);
        native "getThreadTotalCpuTime1" (thread, ids: Handle, times: Handle) fill_clocks(thread, ids, times, CPU_TIME);
        native "getThreadUserCpuTime1" (thread, ids: Handle, times: Handle) fill_clocks(thread, ids, times, USER_TIME);
        value "setThreadCpuTimeEnabled0" (_, is_on: bool) MEASURES_CPU_TIME.store(is_on, Relaxed);
        native "findMonitorDeadlockedThreads0" (thread) deadlocked(thread, false);
        native "findDeadlockedThreads0" (thread) deadlocked(thread, true);
        value "resetPeakThreadCount0" (_) jdk().census.reset_peak();
    }
    "com/sun/management/internal/GarbageCollectorExtImpl" {
        // There is no record of single collections, to give or to send.
        value "setNotificationEnabled" (_) ();
    }
    "com/sun/management/internal/GcInfoBuilder" {
        value "getNumGcExtAttributes" | "fillGcAttributeInfo" | "getLastGcInfo0" (_) 0;
    }
    "com/sun/management/internal/Flag" {
        // The VM has none of HotSpot's flags.
        value "getInternalFlagCount" | "getFlags([Ljava/lang/String;[" (_) 0;
    }
    "com/sun/management/internal/HotSpotDiagnostic" {
        native "dumpHeap0" (thread) Err::<(), _>(thread.throw(UNSUPPORTED, "demitasse does not write heap dumps"));
    }
}
