//! The tests that need a JDK. They use the one that `demitasse run` would.

mod launcher;
mod needs_jdk;
