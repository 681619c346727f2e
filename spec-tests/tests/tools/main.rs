//! Tests of the parts that need no JDK.

#[path = "../bits.rs"]
mod bits;
#[path = "../snapshots.rs"]
mod snapshots;
#[path = "../support.rs"]
mod support;

#[cfg(feature = "vm")]
mod arithmetic;
mod asm;
mod classfile;
mod files;
mod frame;
#[cfg(feature = "vm")]
mod tail_calls;
mod verify;
