//! A class's cache of interface dispatch and type tests.
//!
//! Both ask a class a question whose answer never changes. Each question has a selector, a number that is never
//! reused, and the class keeps the answers that it has been asked for in a small hash table that is read without a
//! lock. So call sites keep no state, any number of receiver classes costs the same, and unloading has nothing to
//! clear.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use parking_lot::Mutex;

#[derive(Default)]
#[repr(C)]
struct Entry {
    selector: AtomicU64,
    answer: AtomicUsize,
}

/// Selectors are multiples of an entry's size, so that masking one gives an offset.
pub const SELECTOR_STEP: u64 = size_of::<Entry>() as u64;

static EMPTY: Entry = Entry { selector: AtomicU64::new(0), answer: AtomicUsize::new(0) };

#[repr(C)]
pub struct Cache {
    /// Read before `table` and written after it. Tables only grow, so the pair is always in bounds.
    mask: AtomicUsize,
    table: AtomicUsize,
    /// Every table so far, since a reader may still be in an old one, and how many answers there are.
    tables: Mutex<(Vec<Box<[Entry]>>, usize)>,
}

impl Default for Cache {
    fn default() -> Self {
        Self { mask: 0.into(), table: (&raw const EMPTY as usize).into(), tables: Mutex::default() }
    }
}

impl Cache {
    #[inline(always)]
    fn entry(&self, position: u64) -> &Entry {
        let offset = position as usize & self.mask.load(Acquire);
        // SAFETY: see `mask`; the tables last as long as the cache.
        unsafe { &*((self.table.load(Acquire) + offset) as *const Entry) }
    }

    /// The answer, if it is in its first-choice entry, as nearly all are.
    #[inline(always)]
    pub fn first_choice(&self, selector: u64) -> Option<usize> {
        let entry = self.entry(selector);
        (entry.selector.load(Acquire) == selector).then(|| entry.answer.load(Relaxed))
    }

    #[inline(always)]
    pub fn get(&self, selector: u64) -> Option<usize> {
        let mut position = selector;
        loop {
            let entry = self.entry(position);
            match entry.selector.load(Acquire) {
                0 => return None,
                found if found == selector => return Some(entry.answer.load(Relaxed)),
                _ => position += SELECTOR_STEP,
            }
        }
    }

    pub fn insert(&self, selector: u64, answer: usize) {
        let (tables, count) = &mut *self.tables.lock();
        if self.get(selector).is_some() {
            return;
        }
        let current = tables.last().map_or(&[][..], |table| table);
        let used = || current.iter().filter(|entry| entry.selector.load(Relaxed) != 0);
        *count += 1;
        // Spend memory, up to a point, to keep answers in their first choice.
        let collides = self.entry(selector).selector.load(Relaxed) != 0;
        if current.len() >= *count * if collides { 8 } else { 2 } {
            return place(current, selector, answer);
        }
        let grown: Box<[Entry]> = (0..(2 * current.len()).max(4)).map(|_| Entry::default()).collect();
        used().for_each(|entry| place(&grown, entry.selector.load(Relaxed), entry.answer.load(Relaxed)));
        place(&grown, selector, answer);
        self.table.store(grown.as_ptr() as usize, Release);
        self.mask.store((grown.len() - 1) * size_of::<Entry>(), Release);
        tables.push(grown);
    }
}

fn place(table: &[Entry], selector: u64, answer: usize) {
    let mut entries = table.iter().cycle().skip((selector / SELECTOR_STEP) as usize % table.len());
    let entry = entries.find(|entry| entry.selector.load(Relaxed) == 0).expect("a table is at most half full");
    entry.answer.store(answer, Relaxed);
    entry.selector.store(selector, Release);
}
