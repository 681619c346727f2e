//! The tests that need a JDK. They use the one that `demitasse run` would.

#[path = "../bits.rs"]
mod bits;
#[path = "../snapshots.rs"]
mod snapshots;
#[path = "../support.rs"]
mod support;

mod docs;
mod embed;
mod jni;
mod jvm;
mod launcher;
mod library;
mod native_stack;
mod needs_jdk;
mod programs;
mod shortcuts;
mod trace;
