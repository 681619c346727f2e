//! Running a program's `main`, as the `java` launcher does.

use std::ffi::{OsStr, OsString};

use super::known::{self, launcher};
use super::string::new_string;
use super::{Options, StartError, boot, jdk, jni, mirror, supplied, threads, throwable};
use crate::classfile::{MethodFlags, mutf8};
use crate::classpath::Jdk;
use crate::runtime::exception::NO_SUCH_METHOD;
use crate::runtime::{ClassRef, Handle, JavaThread, LoaderRef, MethodRef, Result};

const WITH_ARGUMENTS: &[u8] = b"([Ljava/lang/String;)V";
/// Linux's default `ulimit -s`.
const USUAL_NATIVE_STACK: usize = 8 << 20;

/// Where a program's main class is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Main {
    Class(OsString),
    /// In the manifest of a jar, which is also the class path.
    Jar(OsString, Manifest),
    /// `MODULE` or `MODULE/CLASS`.
    Module(OsString),
    /// The class that compiles and runs a source file, which is the first argument.
    Source,
}

/// What a jar's manifest says of how to start it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Manifest {
    pub main_class: String,
    /// `Add-Exports`.
    pub exports: Option<String>,
    /// `Add-Opens`.
    pub opens: Option<String>,
    /// Whether it says more, which the class library must read for itself.
    pub needs_helper: bool,
}

/// Something that the class library prints before the program starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Version {
        to_stderr: bool,
    },
    /// The whole `-XshowSettings` option.
    Settings(String),
    /// `--list-modules`.
    Modules,
    /// `--describe-module`.
    Module(OsString),
}

/// What to do in a VM once it has started.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub reports: Vec<Report>,
    pub main: Option<Main>,
    pub arguments: Vec<OsString>,
    /// Internal names and class files, which come before the class path.
    pub classes: Vec<(String, Vec<u8>)>,
    /// Load the main class, but run none of it.
    pub is_dry_run: bool,
}

/// Why a program did not start.
#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Start(#[from] StartError),
    /// In the words of `java`, which scripts look for.
    #[error("Could not find or load main class {}\nCaused by: {cause}", name.replace('/', "."))]
    NoMainClass { name: String, cause: String },
}

/// The module and class that [`Main::Source`] runs on a JDK of this feature release.
pub fn source_launcher(feature: u16) -> &'static str {
    match feature {
        ..22 => "jdk.compiler/com.sun.tools.javac.launcher.Main",
        _ => "jdk.compiler/com.sun.tools.javac.launcher.SourceLauncher",
    }
}

/// Starts a VM, runs a program to its end, and returns the exit code. `System.exit` ends the process instead.
pub fn launch(found: Jdk, options: Options, program: &Program) -> std::result::Result<u8, LaunchError> {
    super::machine::tune_malloc();
    // The process's first thread is the quickest to start on, but its native stack cannot grow with `-Xss`.
    let Some(size) = options.stack_size.filter(|&size| size > USUAL_NATIVE_STACK) else {
        return launch_here(found, options, program);
    };
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().name("main".into()).stack_size(size);
        let spawned = builder.spawn_scoped(scope, || launch_here(found, options, program));
        let thread = spawned.map_err(|error| StartError::Memory { what: "a stack", option: "-Xss", error })?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

fn launch_here(found: Jdk, options: Options, program: &Program) -> std::result::Result<u8, LaunchError> {
    let thread = boot::start(found, options)?;
    let outcome = thread.scope(|thread| run(thread, program));
    threads::detach(thread);
    threads::shut_down();
    jdk().vm().notify_halt((!matches!(outcome, Ok(None))).into());
    outcome.map_or(Ok(1), |missing| missing.map_or(Ok(0), Err))
}

/// Gives an error, and throws nothing, if the main class is missing.
fn run(thread: &mut JavaThread, program: &Program) -> Result<Option<LaunchError>> {
    program.reports.iter().try_for_each(|report| print(thread, report))?;
    let Some(main) = &program.main else { return Ok(None) };
    let loader = mirror::loader_of(thread.vm, known::loader::SYSTEM.call(thread, &[])?);
    supplied::supply(loader, &program.classes);
    let (mode, what, name) = match main {
        Main::Class(name) => (1, name.as_os_str(), name.to_str()),
        Main::Jar(path, manifest) => {
            for (packages, opens) in [(&manifest.exports, false), (&manifest.opens, true)] {
                let Some(packages) = packages else { continue };
                let packages = new_string(thread, packages)?;
                launcher::EXPORT.call::<()>(thread, &[packages.into(), opens.into()])?;
            }
            (2, path.as_os_str(), Some(&*manifest.main_class))
        }
        Main::Module(name) => (3, name.as_os_str(), name.to_str().and_then(|name| Some(name.split_once('/')?.1))),
        Main::Source => (4, source_launcher(jdk().feature).as_ref(), None),
    };
    // The class library's launcher is slow to start, and ends the process without the details of a refused class.
    let is_plain = matches!(main, Main::Class(_) | Main::Jar(_, Manifest { needs_helper: false, .. }));
    let (class, method) = match name.map(|name| (name, load(thread, loader, name))) {
        Some((name, Loaded::Missing(cause))) if is_plain => {
            return Ok(Some(LaunchError::NoMainClass { name: name.into(), cause }));
        }
        Some((_, Loaded::Linked(class))) if is_plain && let Some(method) = classic_main(class) => (class, method),
        _ => ask_launcher(thread, mode, what)?,
    };
    if !program.is_dry_run {
        call_main(thread, class, method, &program.arguments)?;
    }
    Ok(None)
}

fn print(thread: &mut JavaThread, report: &Report) -> Result<()> {
    match report {
        Report::Version { to_stderr } => known::version::PRINT.call(thread, &[(*to_stderr).into()]),
        Report::Settings(option) => {
            let (option, options) = (new_string(thread, option)?, &jdk().options);
            let [initial, max, stack] =
                [options.initial_heap, options.max_heap, options.stack_size].map(|size| size.unwrap_or(0) as i64);
            launcher::SHOW_SETTINGS
                .call(thread, &[true.into(), option.into(), initial.into(), max.into(), stack.into()])
        }
        Report::Modules => launcher::LIST_MODULES.call(thread, &[]),
        Report::Module(name) => {
            let name = jni::platform_string(thread, name)?;
            launcher::DESCRIBE_MODULE.call(thread, &[name.into()])
        }
    }
}

fn call_main(thread: &mut JavaThread, class: ClassRef, method: MethodRef, arguments: &[OsString]) -> Result<()> {
    let string_class = known::string::CLASS.get(thread)?;
    let strings =
        thread.new_array_from(string_class, arguments, |thread, argument| jni::platform_string(thread, argument))?;
    thread.notify(|| crate::runtime::Event::Launched);
    thread.initialize(class)?;
    let mut values = Vec::new();
    if !method.is_static() {
        let constructor =
            class.declared_method(b"<init>", b"()V").ok_or_else(|| thread.throw(NO_SUCH_METHOD, "<init>"))?;
        values.push(thread.construct(constructor, &[])?.into());
    }
    values.extend((method.descriptor == WITH_ARGUMENTS).then(|| crate::runtime::Argument::from(strings)));
    thread.call(method, &values)
}

enum Loaded {
    Linked(ClassRef),
    /// The class or a supertype is not there, as this exception says.
    Missing(String),
    Refused,
}

/// Loads and links a class, and reports why if it is refused. It leaves no exception pending.
fn load(thread: &mut JavaThread, loader: LoaderRef, name: &str) -> Loaded {
    let found = thread.find_class(loader, &mutf8::from_str(&name.replace('.', "/")));
    if let Ok(Some(class)) = found
        && thread.link(class).is_ok()
    {
        return Loaded::Linked(class);
    }
    let Some(exception) = thread.catch().non_null() else {
        return Loaded::Missing(format!("java.lang.ClassNotFoundException: {}", name.replace('/', ".")));
    };
    throwable::report_rejection(thread, exception);
    match exception.class().name() {
        b"java/lang/ClassNotFoundException" | b"java/lang/NoClassDefFoundError" if found.is_err() => {
            Loaded::Missing(throwable::describe(exception).lines().next().unwrap_or_default().into())
        }
        _ => Loaded::Refused,
    }
}

/// The `public static void main` that a class declares, unless JavaFX is to start the class.
fn classic_main(class: ClassRef) -> Option<MethodRef> {
    let is_javafx = class.superclasses().any(|parent| parent.name() == b"javafx/application/Application");
    let is_classic = |method: &MethodRef| method.flags.contains(MethodFlags::PUBLIC | MethodFlags::STATIC);
    class.declared_method(b"main", WITH_ARGUMENTS).filter(|method| is_classic(method) && !is_javafx)
}

/// Has the class library find and check the main class. If it cannot, it says why and exits.
fn ask_launcher(thread: &mut JavaThread, mode: i32, what: &OsStr) -> Result<(ClassRef, MethodRef)> {
    let what = jni::platform_string(thread, what)?;
    let class = launcher::LOAD_MAIN.call::<Handle>(thread, &[true.into(), mode.into(), what.into()])?.mirrored();
    // JLS 12.1.4. Where only the classic form is allowed, the library has seen to it that this finds it.
    let is_candidate = |method: &MethodRef| !method.is(MethodFlags::PRIVATE);
    let method = [WITH_ARGUMENTS, b"()V"]
        .iter()
        .find_map(|descriptor| class.lookup_method(b"main", descriptor).filter(is_candidate));
    Ok((class, method.ok_or_else(|| thread.throw(NO_SUCH_METHOD, "main"))?))
}
