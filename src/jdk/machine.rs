//! What the machine, or the container, has to offer.

use std::fs::read_to_string;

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
