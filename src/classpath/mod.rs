//! Where the bytes of classes come from: directories, jars, a JDK's `lib/modules`, and an old JRE's jars.
//!
//! Class names are in internal form (`java/lang/String`). Everything here can be shared between threads.

mod files;
mod image;
mod jar;
mod jdk;
mod search;

pub use files::{Error, MAX_ENTRY_SIZE, list_directory, read_file};
pub use image::{Image, Resource};
pub use jar::{Jar, Manifest};
pub use jdk::{Jdk, JdkError, JdkSource};
pub use search::{ClassPath, Entry, Found, expand};
