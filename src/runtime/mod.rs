//! Loading, linking and initialisation (JVMS 5), and threads with their monitors and safepoints.
//!
//! The runtime neither executes bytecode nor knows any class library. It asks for those through [`Engine`] and
//! [`Library`].
//!
//! A Java exception is a pending value on the thread and a zero-sized [`Thrown`]. Whatever takes a [`JavaThread`]
//! mutably may collect, so Rust code holds objects through [`Handle`]s.

mod access;
mod built_in;
mod cache;
mod call;
mod class;
mod constraints;
mod define;
mod derive;
pub mod exception;
mod globals;
mod handle;
mod hooks;
mod initialize;
mod link;
mod loader;
mod member;
mod memory;
mod meta;
mod module;
mod monitor;
mod observer;
mod park;
mod pool;
mod resolve;
mod safepoint;
mod select;
mod thread;

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use parking_lot::Mutex;

pub use call::{Activation, Argument, Arguments, FromSlots, FromWord};
pub use class::{Class, ClassRef, Origin, State};
pub use define::Definition;
pub use exception::{Rejection, Result, Thrown};
pub use globals::{Global, Root, Weak};
pub use handle::Handle;
pub use hooks::{Builtin, CallSite, Engine, Forward, Intrinsic, Leaf, Library, LinkedCall, Native, Special, Status};
pub use loader::{Loader, LoaderRef};
pub use member::{Field, FieldRef, Method, MethodRef};
pub use memory::Stress;
pub use meta::Meta;
pub use module::{Export, Module};
pub use observer::{Event, Observer, Step};
pub use park::Parker;
pub use select::Dispatch;
pub use thread::JavaThread;

use crate::classfile::CheckOptions;
use crate::heap::Heap;

/// What the runtime is told at start-up.
pub struct Settings {
    pub initial_heap: usize,
    pub max_heap: usize,
    pub stack_size: usize,
    pub format: CheckOptions,
    pub stress: Option<Stress>,
    pub observer: Option<Box<dyn Observer>>,
    pub verbose_class: AtomicBool,
    pub verbose_method: bool,
    pub verbose_gc: AtomicBool,
}

/// What all threads share.
pub struct Vm {
    pub settings: Settings,
    pub heap: Heap,
    pub engine: &'static dyn Engine,
    pub library: &'static dyn Library,
    pub boot_loader: Loader,
    pub started: Instant,
    pub statistics: memory::Statistics,
    pub threads: safepoint::Threads,
    /// Set once `java.lang.Class` is loaded, which every mirror needs.
    core: OnceLock<built_in::Core>,
    /// Every class, for the collector to keep or unload.
    classes: Mutex<Vec<ClassRef>>,
    loaders: Mutex<Vec<LoaderRef>>,
    constraints: constraints::Constraints,
    globals: globals::Globals,
    monitors: monitor::Queues,
    initialization: initialize::Lock,
    next_selector: AtomicU64,
    /// The latest errors that have more to say than their messages.
    rejections: Mutex<Vec<(Weak, Rejection)>>,
}

impl Vm {
    /// Reserves the heap. The VM lasts as long as the process: native libraries keep pointers into it.
    pub fn new(
        settings: Settings,
        engine: &'static dyn Engine,
        library: &'static dyn Library,
    ) -> io::Result<&'static Self> {
        Ok(Box::leak(Box::new(Self {
            heap: Heap::new(settings.initial_heap, settings.max_heap)?,
            settings,
            engine,
            library,
            boot_loader: Loader::boot(),
            started: Instant::now(),
            statistics: Default::default(),
            threads: Default::default(),
            core: OnceLock::new(),
            classes: Mutex::default(),
            loaders: Mutex::default(),
            constraints: Default::default(),
            globals: Default::default(),
            monitors: Default::default(),
            initialization: Default::default(),
            rejections: Mutex::default(),
            next_selector: AtomicU64::new(cache::SELECTOR_STEP),
        })))
    }

    pub fn boot(&self) -> LoaderRef {
        Meta::new(&self.boot_loader)
    }

    /// A snapshot of the loaded classes. They may be unloaded at the caller's next safepoint.
    pub fn classes(&self) -> Vec<ClassRef> {
        self.classes.lock().clone()
    }
}
