//! Tests of the parts that need no JDK.

#[path = "../support.rs"]
mod support;

mod asm;
mod classfile;
mod verify;
