//! Counts of the instructions that a program runs, for `scripts/choose-superinstructions`.
//!
//! Threads share one table, and a count that is lost does not matter.

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::registers::Ip;

#[derive(Default)]
struct Counter {
    first: OnceLock<(usize, &'static str)>,
    runs: AtomicUsize,
    /// How many of the runs came straight after the instruction before.
    falls: AtomicUsize,
}

static TABLE: OnceLock<Vec<Counter>> = OnceLock::new();
static LAST: AtomicUsize = AtomicUsize::new(0);

pub fn count(ip: Ip, operation: &'static str) {
    let table = TABLE.get_or_init(|| {
        // SAFETY: `report` is a function that may run at exit.
        unsafe { libc::atexit(report) };
        (0..1 << 22).map(|_| Counter::default()).collect()
    });
    let counter = &table[ip.0 / 16 & (table.len() - 1)];
    if counter.first.get_or_init(|| (ip.0, operation)).0 == ip.0 {
        counter.runs.store(counter.runs.load(Relaxed) + 1, Relaxed);
        let falls = matches!(ip.0.wrapping_sub(LAST.load(Relaxed)), 16 | 24);
        counter.falls.store(counter.falls.load(Relaxed) + usize::from(falls), Relaxed);
    }
    LAST.store(ip.0, Relaxed);
}

/// Writes a line for each instruction to a new file in the directory `DEMITASSE_COUNTS`.
extern "C" fn report() {
    let directory = std::env::var("DEMITASSE_COUNTS").expect("DEMITASSE_COUNTS names a directory");
    let file =
        std::fs::File::create(format!("{directory}/{}", std::process::id())).expect("the directory can be written");
    let mut file = std::io::BufWriter::new(file);
    for Counter { first, runs, falls } in
        TABLE.get().into_iter().flatten().filter(|counter| counter.runs.load(Relaxed) > 1000)
    {
        let (ip, operation) = first.get().expect("it has run");
        writeln!(file, "{ip} {runs:?} {falls:?} {operation}").expect("the disk has room");
    }
}
