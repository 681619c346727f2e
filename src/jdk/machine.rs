//! What the machine, or the container, has to offer.

use std::fs::read_to_string;
use std::os::unix::thread::JoinHandleExt;

pub fn page_size() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Physical memory, or the tightest limit of the control groups that the process is in.
fn memory() -> usize {
    // SAFETY: `sysconf` has no preconditions.
    let physical = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as usize * page_size();
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let limit = |group: &std::path::Path| {
            read_to_string(format!("{root}{}/{file}", group.display())).ok()?.trim().parse().ok()
        };
        std::path::Path::new(group).ancestors().filter_map(limit).min()
    });
    limits.fold(physical, usize::min)
}

/// The default `-Xmx`, by the rule of `java`: a quarter of the memory, but half of a small one.
pub fn default_max_heap(options: &super::Options) -> usize {
    // SAFETY: the structure is plain data, which the call fills.
    let address_space = unsafe {
        let mut limit: libc::rlimit = std::mem::zeroed();
        libc::getrlimit(libc::RLIMIT_AS, &mut limit);
        limit.rlim_cur as usize
    };
    let memory = options.memory.unwrap_or_else(memory);
    let share = (memory as f64 * options.max_heap_percentage.unwrap_or(25.0) / 100.0) as usize;
    share.max((memory / 2).min(128 << 20)).min(address_space / 4).min(crate::heap::MAX_HEAP)
}

/// Starts a thread on any processor but the caller's. Linux may otherwise queue it behind the caller until the next
/// tick of the scheduler, which is a third of start-up away.
pub fn spawn_elsewhere(body: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    const SIZE: usize = size_of::<libc::cpu_set_t>();
    // SAFETY: the set is plain data, which the call fills, and the index is checked against its size.
    let others = unsafe {
        let mut others: libc::cpu_set_t = std::mem::zeroed();
        libc::sched_getaffinity(0, SIZE, &mut others);
        libc::CPU_CLR(libc::sched_getcpu() as usize % (8 * SIZE), &mut others);
        others
    };
    // SAFETY: the thread has not ended. If the set is empty, the call fails and changes nothing.
    let confine = move |thread| unsafe { libc::pthread_setaffinity_np(thread, SIZE, &others) };
    // Either thread may run first. The new one outlasts the call below, which would otherwise confine the caller.
    let (_confining, confined) = std::sync::mpsc::channel::<()>();
    let thread = std::thread::Builder::new().spawn(move || {
        // SAFETY: the call has no preconditions.
        confine(unsafe { libc::pthread_self() });
        body();
        let _ = confined.recv();
    })?;
    confine(thread.as_pthread_t());
    Ok(())
}

/// Maps the pages of the calling thread's next allocations in one go, which is far cheaper than a fault for each.
pub fn prefault_malloc(bytes: usize) {
    let block = Vec::<u8>::with_capacity(bytes);
    let start = block.as_ptr().addr().next_multiple_of(page_size());
    // SAFETY: the range is inside the block, and the advice changes no contents. Old kernels refuse it.
    unsafe { libc::madvise(start as _, bytes - page_size(), libc::MADV_POPULATE_WRITE) };
}

/// Spares `malloc` most of its page faults, which take a tenth of the time of loading classes. This is for a process
/// that the VM owns: it changes how every allocation is served.
///
/// Huge pages start only past what start-up uses, since in a virtual machine the host may take 2 ms to supply each.
pub fn tune_malloc() {
    const HUGE_PAGE: usize = 2 << 20;
    const AHEAD: usize = 16 * HUGE_PAGE;
    #[cfg(target_env = "gnu")]
    // SAFETY: these calls only tune the allocator, and the advice changes no contents. The block is never touched.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, AHEAD as i32);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * AHEAD as i32);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 2 * HUGE_PAGE as i32);
        // This grows the heap.
        let first = std::hint::black_box(libc::malloc(HUGE_PAGE));
        libc::free(first);
        libc::madvise((first.addr() + HUGE_PAGE).next_multiple_of(HUGE_PAGE) as _, AHEAD, libc::MADV_HUGEPAGE);
    }
    prefault_malloc(2 << 20);
}
