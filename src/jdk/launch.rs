//! Running a program's `main`, as the `java` launcher does.

use std::ffi::{OsStr, OsString};

use super::known::{self, launcher};
use super::{Options, StartError, boot, jdk, jni, mirror, threads, throwable};
use crate::classfile::MethodFlags;
use crate::classpath::Jdk;
use crate::runtime::exception::NO_SUCH_METHOD;
use crate::runtime::{ClassRef, Handle, JavaThread, MethodRef, Result};

const WITH_ARGUMENTS: &[u8] = b"([Ljava/lang/String;)V";

/// Where a program's main class is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Main {
    Class(OsString),
    /// In the manifest of a jar, which is also the class path.
    Jar(OsString),
    /// `MODULE` or `MODULE/CLASS`.
    Module(OsString),
    /// The class that compiles and runs a source file, which is the first argument.
    Source,
}

/// Starts a VM, runs a program to its end, and returns the exit code. `System.exit` ends the process instead.
pub fn launch(
    found: Jdk,
    options: Options,
    main: &Main,
    arguments: &[OsString],
) -> std::result::Result<u8, StartError> {
    let thread = boot::start(found, options)?;
    let code = u8::from(thread.scope(|thread| run_main(thread, main, arguments)).is_err());
    threads::detach(thread);
    shut_down();
    Ok(code)
}

/// Waits for the threads that are not daemons, then runs the shutdown hooks. The calling thread is not attached.
pub fn shut_down() {
    jdk().users.wait_for_none();
    if let Some(thread) = threads::attach(Handle::NULL, Some("DestroyJavaVM"), false) {
        let _ = known::shutdown::SHUTDOWN.call::<()>(thread, &[]);
        thread.leave();
    }
}

fn run_main(thread: &mut JavaThread, main: &Main, arguments: &[OsString]) -> Result<()> {
    let (class, method) = match main {
        Main::Class(name) => find_plain_main(thread, name).map_or_else(|| ask_launcher(thread, 1, name), Ok),
        Main::Jar(path) => ask_launcher(thread, 2, path),
        Main::Module(name) => ask_launcher(thread, 3, name),
        Main::Source => {
            let class = if jdk().feature < 25 { "Main" } else { "SourceLauncher" };
            ask_launcher(thread, 4, format!("jdk.compiler/com.sun.tools.javac.launcher.{class}").as_ref())
        }
    }?;
    let string_class = known::string::CLASS.get(thread)?;
    let strings =
        thread.new_array_from(string_class, arguments, |thread, argument| jni::platform_string(thread, argument))?;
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

/// The usual case, which needs none of the launcher's classes: a class that declares `public static void main`.
fn find_plain_main(thread: &mut JavaThread, name: &OsStr) -> Option<(ClassRef, MethodRef)> {
    let name = name.to_str().filter(|name| name.is_ascii() && !name.starts_with('['))?.replace('.', "/");
    let found = known::loader::SYSTEM.call(thread, &[]).and_then(|loader| {
        let class = thread.find_class(mirror::loader_of(thread.vm, loader), name.as_bytes())?;
        class.map_or(Ok(()), |class| thread.link(class)).map(|()| class)
    });
    if let Some(exception) = thread.catch().non_null() {
        throwable::report_rejection(thread, exception);
    }
    let class = found
        .ok()?
        .filter(|class| !class.superclasses().any(|parent| parent.name() == b"javafx/application/Application"))?;
    let method = class.declared_method(b"main", WITH_ARGUMENTS)?;
    method.flags.contains(MethodFlags::PUBLIC | MethodFlags::STATIC).then_some((class, method))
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
