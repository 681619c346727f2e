//! A compact, fast JVM, and the tools that show what a JVM sees.
//!
//! Each module uses only those declared before it.

pub mod diagnostic;

pub mod classfile;

pub mod classpath;

pub mod verify;

pub mod asm;

pub mod frame;

#[cfg(feature = "vm")]
mod heap;

#[cfg(feature = "vm")]
mod runtime;

#[cfg(feature = "vm")]
pub mod interp;

#[cfg(feature = "vm")]
pub mod jdk;

#[cfg(feature = "vm")]
pub use jdk::embed;

#[cfg(all(feature = "vm", feature = "cli"))]
mod trace;

#[cfg(feature = "cli")]
pub mod cli;
