//! A compact, fast JVM, and the tools that show what a JVM sees.
//!
//! Each module uses only those declared before it.

pub mod diagnostic;

pub mod classfile;

pub mod classpath;

pub mod verify;

pub mod asm;

#[cfg(feature = "cli")]
pub mod cli;
