//! Reserved address space, committed page by page as it is touched.

use std::io;
use std::ops::Range;

/// References and shape ids are addresses divided by 8 in 32 bits, so what they name lies below this.
pub const LOW_LIMIT: usize = 32 << 30;
/// The size of a huge page, and a multiple of every page size.
pub const GRANULE: usize = 2 << 20;

/// A zero-filled, private mapping.
pub struct Region {
    pub start: usize,
    pub end: usize,
}

impl Region {
    /// Reserves `bytes` anywhere.
    pub fn new(bytes: usize) -> io::Result<Self> {
        Self::map(0, bytes, 0)
    }

    /// Reserves `bytes` below [`LOW_LIMIT`], so that following a reference needs no base register.
    pub fn low(bytes: usize) -> io::Result<Self> {
        const STEP: usize = 256 << 20;
        // From the top down, to stay clear of a non-relocatable program and its break.
        let highest = LOW_LIMIT.saturating_sub(bytes) / STEP;
        for start in (1..=highest).rev().map(|step| step * STEP) {
            match Self::map(start, bytes, libc::MAP_FIXED_NOREPLACE) {
                // Kernels before 4.17 take the address as a hint.
                Ok(region) if region.start == start => return Ok(region),
                Err(error) if error.raw_os_error() != Some(libc::EEXIST) => return Err(error),
                _ => {}
            }
        }
        Err(io::Error::new(io::ErrorKind::OutOfMemory, "no free range in the first 32 GiB of the address space"))
    }

    fn map(at: usize, bytes: usize, flags: i32) -> io::Result<Self> {
        let flags = flags | libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: without MAP_FIXED, a new mapping disturbs no other.
        let start = unsafe { libc::mmap(at as _, bytes, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { start: start as usize, end: start as usize + bytes })
    }

    /// Sets every byte of `range` to `byte`.
    #[inline]
    pub fn fill(&self, range: Range<usize>, byte: u8) {
        assert!(self.start <= range.start && range.end <= self.end);
        // SAFETY: the range is inside the mapping, to which no Rust reference outlives a collection.
        unsafe { (range.start as *mut u8).write_bytes(byte, range.len()) };
    }

    /// Zeroes `range`, and gives its whole pages back to the system.
    pub fn release(&self, range: Range<usize>) {
        const PAGE: usize = 64 << 10;
        let pages = range.start.next_multiple_of(PAGE)..range.end / PAGE * PAGE;
        if pages.is_empty() {
            return self.fill(range, 0);
        }
        self.fill(range.start..pages.start, 0);
        self.fill(pages.end..range.end, 0);
        // SAFETY: `fill` has checked both ends against the mapping, whose pages read as zero after this.
        unsafe { libc::madvise(pages.start as _, pages.len(), libc::MADV_DONTNEED) };
    }

    /// Asks for huge pages in `range`: far fewer faults and TLB misses, for memory that is used densely.
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        // SAFETY: this advice changes no contents, and failure only leaves the pages small.
        unsafe { libc::madvise(range.start as _, range.len(), libc::MADV_HUGEPAGE) };
    }

    /// The `index`th `T` of the mapping. `T` is an integer or an atomic one.
    #[inline(always)]
    pub fn at<T>(&self, index: usize) -> *mut T {
        debug_assert!(self.start + (index + 1) * size_of::<T>() <= self.end);
        (self.start as *mut T).wrapping_add(index)
    }
}

impl Drop for Region {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `map` made, and its owner is done with it.
        unsafe { libc::munmap(self.start as _, self.end - self.start) };
    }
}
