//! What a VM is told before it starts.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::runtime::{Observer, Rejection};

/// Whose assertions an `-ea` or `-da` is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssertionScope {
    /// All classes but the boot loader's.
    Program,
    /// The boot loader's classes.
    System,
    /// A package and those under it, by its dotted name. Empty is the unnamed package alone.
    Package(String),
    Class(String),
}

/// See [`Options::report_rejection`].
pub type Reporter = Box<dyn Fn(&Rejection) + Send + Sync>;

/// How to start a VM. The default is that of `java` with no options.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// System properties, of which a later one wins. `java.class.path` is the class path.
    pub properties: Vec<(OsString, OsString)>,
    /// `-Xms`, in bytes.
    pub initial_heap: Option<usize>,
    /// `-Xmx`, in bytes. The default is a quarter of the machine's or the container's memory.
    pub max_heap: Option<usize>,
    /// `-XX:MaxRAMPercentage`: the share of the memory that is the default of `max_heap`.
    pub max_heap_percentage: Option<f64>,
    /// `-XX:MaxRAM`: the bytes of memory to count on, in place of the machine's.
    pub memory: Option<usize>,
    /// `-XX:+ExitOnOutOfMemoryError`: end the process, with code 3, when the heap is full.
    pub exits_when_full: bool,
    /// `-XX:+DisableExplicitGC`: `System.gc` does nothing.
    pub ignores_explicit_gc: bool,
    /// `-Xrs`: install no handlers for SIGHUP, SIGINT, SIGTERM and SIGQUIT.
    pub leaves_signals: bool,
    /// `-Xss`, in bytes.
    pub stack_size: Option<usize>,
    /// In the order given, each enabling or disabling.
    pub assertions: Vec<(AssertionScope, bool)>,
    pub enable_preview: bool,
    /// `-Xbootclasspath/a`.
    pub boot_class_path: Vec<PathBuf>,
    /// `--patch-module`, for the boot loader's modules. The class library also needs its properties.
    pub patches: Vec<(String, Vec<PathBuf>)>,
    /// What `Runtime.availableProcessors` is to say.
    pub processors: Option<usize>,
    pub verbose_class: bool,
    /// Print each method when it is first translated.
    pub verbose_method: bool,
    pub verbose_gc: bool,
    /// The options as they were typed, for programs that ask.
    pub arguments: Vec<OsString>,
    /// Collect and check the heap at every so many chances: in the boot loader's code, and in any other.
    pub gc_stress: Option<[u64; 2]>,
    /// Translate each bytecode to one instruction, as a trace does.
    pub unfolded: bool,
    /// How many calls and turns of its loops make a method hot enough to optimise.
    pub optimize_after: Option<u32>,
    /// Shows why a class was refused, when the error is not caught. The default prints the diagnostic.
    pub report_rejection: Option<Reporter>,
    pub(crate) observer: Option<Box<dyn Observer>>,
}
