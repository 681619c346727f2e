//! The tests that need a JDK. They use the one that `demitasse run` would.

#[path = "../support.rs"]
mod support;

mod embed;
mod jni;
mod jvm;
mod launcher;
mod library;
mod needs_jdk;
mod trace;
