//! All that knows OpenJDK: how it boots, what its native code imports, and the natives that a VM must supply.
//!
//! The class library is used unmodified, with its own C libraries for files, sockets, zip and processes. Those keep
//! state in statics, so a process has one VM.

mod boot;
mod boxes;
mod carriers;
mod census;
pub mod embed;
mod exports;
mod faults;
mod frames;
mod head_start;
mod invoke;
mod jni;
mod known;
mod launch;
mod library;
mod machine;
mod mirror;
mod natives;
mod null_pointer;
mod options;
mod reflect;
mod shim;
mod signals;
mod snapshot;
mod string;
mod supplied;
mod thread_object;
mod threads;
mod throwable;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Acquire};

use parking_lot::{Condvar, Mutex};

pub use crate::runtime::Rejection;
pub use boot::{SUPPORTED, StartError};
pub use launch::{LaunchError, Main, Manifest, Program, Report, launch, source_launcher};
pub use options::{AssertionScope, Options, Reporter};
#[cfg(feature = "cli")]
pub(crate) use string::Text;

use crate::classpath::{ClassPath, Image};
use crate::runtime::{Global, Vm};

/// The JDK that the process's VM runs on.
struct OpenJdk {
    /// 17, 21 or 25.
    feature: u16,
    home: PathBuf,
    image: Image,
    libjava: libloading::os::unix::Library,
    boot_class_path: ClassPath,
    patches: Vec<(String, ClassPath)>,
    options: Options,
    report_rejection: Reporter,
    vm: OnceLock<&'static Vm>,
    interned: string::Interned,
    census: census::Census,
    /// Signalled when a collection leaves references to enqueue.
    pending_references: (Mutex<()>, Condvar),
    main_group: OnceLock<Global>,
    /// The `OutOfMemoryError` for when there is no room even for a new one.
    last_resort: OnceLock<Global>,
    can_throw: AtomicBool,
}

static JDK: OnceLock<OpenJdk> = OnceLock::new();

#[inline]
fn jdk() -> &'static OpenJdk {
    JDK.get().expect("the VM has been started")
}

impl OpenJdk {
    fn vm(&self) -> &'static Vm {
        self.vm.get().expect("the VM has been started")
    }

    fn can_throw(&self) -> bool {
        self.can_throw.load(Acquire)
    }

    fn processors(&self) -> i32 {
        static FOUND: OnceLock<usize> = OnceLock::new();
        self.options
            .processors
            .unwrap_or_else(|| *FOUND.get_or_init(|| std::thread::available_parallelism().map_or(1, Into::into)))
            as i32
    }
}

/// Prints a line on stderr. If that is closed, there is nobody to tell.
fn print_error(message: std::fmt::Arguments) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Ends the process over an error that comes before there can be exceptions.
fn fail(message: std::fmt::Arguments) -> ! {
    print_error(format_args!("Error occurred during initialization of VM\n{message}"));
    std::process::exit(1)
}
