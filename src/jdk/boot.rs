//! Starting the VM, and bringing up the class library in the order that it expects.

use std::ffi::OsString;
use std::sync::atomic::Ordering::{Relaxed, Release};

use libloading::os::unix::Library;

use super::known::{self, system, thread_group, unsafe_constants};
use super::string::new_string;
use super::{JDK, OpenJdk, Options, exports, faults, jdk, machine, shim, signals, threads, throwable};
use crate::classfile::CheckOptions;
use crate::classpath::{self, ClassPath, Jdk, JdkError};
use crate::heap::MAX_HEAP;
use crate::interp::Interpreter;
use crate::runtime::exception::{IN_INITIALIZER, OUT_OF_MEMORY, STACK_OVERFLOW};
use crate::runtime::{Global, JavaThread, Result, Settings, Stress, Thrown, Vm};

/// The releases whose class libraries the VM knows.
pub const SUPPORTED: [u16; 3] = [17, 21, 25];
const MIN_HEAP: usize = 2 << 20;
const DEFAULT_STACK: usize = 1 << 20;

/// Why a VM could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Jdk(#[from] JdkError),
    #[error(transparent)]
    ClassPath(#[from] classpath::Error),
    #[error("a VM has already been started in this process, and the JDK's native libraries allow only one")]
    AlreadyStarted,
    #[error("the maximum heap size must be from 2m to {}g, and no less than the initial size", MAX_HEAP >> 30)]
    HeapSize,
    #[error("cannot reserve memory for {what}: {error}; try a smaller {option}")]
    Memory { what: &'static str, option: &'static str, error: std::io::Error },
    #[error("cannot load the JDK's native libraries: {0}")]
    Libraries(String),
    /// The class library has said why on standard output, as it does under `java`.
    #[error("the class library could not start")]
    ClassLibrary,
}

fn default_properties(jdk: &Jdk) -> Vec<(OsString, OsString)> {
    let mut library_path =
        std::env::var_os("LD_LIBRARY_PATH").map_or(OsString::new(), |path| [path, "".into()].join(":".as_ref()));
    let arch = std::env::consts::ARCH;
    library_path.push(format!(
        "/usr/java/packages/lib:/usr/lib/{arch}-linux-gnu/jni:/lib/{arch}-linux-gnu:/usr/lib/{arch}-linux-gnu"
    ));
    library_path.push(":/usr/lib/jni:/usr/lib64:/lib64:/lib:/usr/lib");
    let properties: [(&str, OsString); _] = [
        ("java.home", jdk.home.clone().into()),
        ("sun.boot.library.path", jdk.home.join("lib").into()),
        ("java.library.path", library_path),
        ("java.class.path", "".into()),
        ("java.vm.specification.name", "Java Virtual Machine Specification".into()),
        ("java.vm.specification.vendor", "Oracle Corporation".into()),
        ("java.vm.specification.version", jdk.feature.to_string().into()),
        ("java.vm.name", "demitasse".into()),
        ("java.vm.vendor", "demitasse".into()),
        ("java.vm.version", env!("CARGO_PKG_VERSION").into()),
        ("java.vm.info", "interpreted mode".into()),
        ("jdk.debug", "release".into()),
    ];
    properties.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// Starts the one VM of the process. The calling thread becomes its main thread, and is left running.
pub fn start(found: Jdk, mut options: Options) -> std::result::Result<&'static mut JavaThread, StartError> {
    let found = found.require(&SUPPORTED)?;
    let initial_heap = options.initial_heap.unwrap_or(0);
    let max_heap = options.max_heap.unwrap_or_else(|| machine::default_max_heap(&options).max(initial_heap));
    if !(MIN_HEAP.max(initial_heap)..=MAX_HEAP).contains(&max_heap) {
        return Err(StartError::HeapSize);
    }
    if JDK.get().is_some() {
        return Err(StartError::AlreadyStarted);
    }
    let image = found.image()?;
    shim::load(&exports::symbols()).map_err(|error| StartError::Libraries(error.to_string()))?;
    // SAFETY: it is the JDK's own library, whose imports the shim has just provided.
    let libjava = unsafe { Library::new(found.home.join("lib/libjava.so")) };
    let libjava = libjava
        .map_err(|error| StartError::Libraries(std::error::Error::source(&error).unwrap_or(&error).to_string()))?;
    let class_path = |paths: &[std::path::PathBuf]| {
        let mut class_path = ClassPath::new();
        paths.iter().try_for_each(|path| class_path.add(path)).map(|()| class_path)
    };
    let patches = options.patches.iter().map(|(module, paths)| Ok((module.clone(), class_path(paths)?)));
    options.properties.splice(..0, default_properties(&found));

    let settings = Settings {
        initial_heap,
        max_heap,
        stack_size: options.stack_size.unwrap_or(DEFAULT_STACK),
        format: CheckOptions::for_jvm(found.max_major_version(), options.enable_preview),
        stress: options.gc_stress.map(|[library, program]| Stress::new(library.max(1), program.max(1))),
        observer: options.observer.take(),
        verbose_class: options.verbose_class.into(),
        verbose_method: options.verbose_method,
        verbose_gc: options.verbose_gc.into(),
    };
    let defaults = Interpreter::default();
    let engine = Interpreter {
        folds: !options.unfolded,
        optimize_after: options.optimize_after.unwrap_or(defaults.optimize_after),
    };
    let library = OpenJdk {
        feature: found.feature,
        home: found.home,
        image,
        libjava,
        boot_class_path: class_path(&options.boot_class_path)?,
        patches: patches.collect::<std::result::Result<_, classpath::Error>>()?,
        report_rejection: options
            .report_rejection
            .take()
            .unwrap_or(Box::new(|rejection| super::print_error(format_args!("{}", rejection.diagnostic)))),
        options,
        vm: Default::default(),
        interned: Default::default(),
        census: Default::default(),
        pending_references: Default::default(),
        main_group: Default::default(),
        last_resort: Default::default(),
        can_throw: false.into(),
    };
    JDK.set(library).or(Err(StartError::AlreadyStarted))?;
    let memory = |what, option| move |error| StartError::Memory { what, option, error };
    let vm = Vm::new(settings, Box::leak(Box::new(engine)), jdk()).map_err(memory("the heap", "-Xmx"))?;
    jdk().vm.get_or_init(|| vm);
    signals::survive_failed_writes();
    faults::install();
    report_panics();

    let thread = threads::attach_bare(vm).map_err(memory("a stack", "-Xss"))?;
    match thread.scope(initialize) {
        Ok(true) => Ok(thread),
        Ok(false) => Err(StartError::ClassLibrary),
        Err(Thrown) => {
            let exception = thread.catch();
            super::fail(format_args!("{}", throwable::describe(exception)))
        }
    }
}

/// A panic is a bug in the VM, whose state is then unknown. It must not unwind into C, or leave other threads running.
fn report_panics() {
    let previous = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |information| {
        previous(information);
        if let Some(thread) = threads::current().filter(|thread| thread.is_running()) {
            super::print_error(format_args!("This is a bug in demitasse. The Java stack:"));
            thread.running_methods().take(64).for_each(|method| super::print_error(format_args!("\tat {method}")));
            std::process::abort();
        }
    }));
}

/// Returns false if the module system has refused its options.
fn initialize(thread: &mut JavaThread) -> Result<bool> {
    thread.load_core()?;
    super::head_start::begin(thread.vm);
    known::string::CLASS.get(thread)?;
    let constants = unsafe_constants::CLASS.statics(thread)?;
    unsafe_constants::ADDRESS_SIZE.set(constants, size_of::<usize>() as i32);
    unsafe_constants::PAGE_SIZE.set(constants, machine::page_size() as i32);
    unsafe_constants::UNALIGNED_ACCESS.set(constants, true);
    for class in [&system::CLASS, &known::class::CLASS] {
        class.get(thread)?;
    }

    let root = thread_group::NEW_ROOT.construct(thread, &[])?;
    let name = new_string(thread, "main")?;
    let group = thread_group::NEW.construct(thread, &[root.into(), name.into()])?;
    jdk().main_group.get_or_init(|| Global::new(thread.vm, group));
    threads::NEXT_ID.store(if jdk().feature < 25 { 2 } else { 4 }, Relaxed);
    threads::construct_current(thread, group, "main", false)?;

    // These are made without running any code.
    for name in [OUT_OF_MEMORY, STACK_OVERFLOW, IN_INITIALIZER] {
        let class = thread.boot_class(name)?;
        thread.initialize(class)?;
    }
    let error = throwable::without_constructor(thread, OUT_OF_MEMORY, Some("Java heap space"))?;
    jdk().last_resort.get_or_init(|| Global::new(thread.vm, error));
    jdk().can_throw.store(true, Release);

    for class in [&known::module::CLASS, &known::method::CLASS, &known::finalizer::CLASS] {
        class.get(thread)?;
    }
    system::PHASE_1.call::<()>(thread, &[])?;
    if system::PHASE_2.call::<i32>(thread, &[false.into(), false.into()])? != 0 {
        return Ok(false);
    }
    system::PHASE_3.call::<()>(thread, &[]).map(|()| true)
}
