//! Running Java code from a Rust program.
//!
//! [`Vm::start`] starts the one VM of the process, and [`Vm::attach`] lends any thread a [`Scope`], through which it
//! calls Java. Every argument is checked against the method's descriptor, and an [`Object`] cannot outlive its scope,
//! so a mistake is a compile error or an [`Exception`].
//!
//! ```no_run
//! use demitasse::embed::{Jdk, Options, Vm};
//!
//! let vm = Vm::start(Jdk::find(None)?, Options::default())?;
//! let sum: i32 = vm.attach(|java| java.call_static("java.lang.Math", "addExact", "(II)I", &[2.into(), 3.into()]))?;
//! assert_eq!(sum, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An object that is to outlast its scope needs [`Scope::keep`]:
//!
//! ```compile_fail
//! # fn escape(vm: demitasse::embed::Vm) {
//! let text = vm.attach(|java| java.new_string("gone"));
//! # }
//! ```

mod native;
mod scope;
mod value;

pub use super::{Options, StartError};
pub use crate::classpath::Jdk;
pub use scope::{Method, Scope};
pub use value::{Exception, FromValue, Global, Object, Value};

pub(super) use native::find_native;

use super::{boot, known, threads};
use crate::runtime::{Handle, JavaThread};

/// The outcome of anything that Java code can make fail.
pub type Result<T> = std::result::Result<T, Exception>;

/// The running VM, which any thread may use. It lasts as long as the process.
#[derive(Clone, Copy, Debug)]
pub struct Vm(());

/// Ends the calling thread's time as a Java thread, also when Rust code panics.
struct Detach;

impl Drop for Detach {
    fn drop(&mut self) {
        if let Some(thread) = threads::current() {
            thread.enter();
            threads::detach(thread);
        }
    }
}

impl Vm {
    /// Starts the VM. The class path is the property `java.class.path` of `options`.
    pub fn start(jdk: Jdk, options: Options) -> std::result::Result<Self, StartError> {
        threads::detach(boot::start(jdk, options)?);
        Ok(Self(()))
    }

    /// Makes the calling thread a Java thread while `body` runs.
    ///
    /// # Panics
    /// If it is one already, and so has a scope to use, or if there is no memory for its stack or its `Thread`.
    pub fn attach<T>(self, body: impl FnOnce(&mut Scope) -> T) -> T {
        assert!(threads::current().is_none(), "this thread is attached already");
        let thread = threads::attach(Handle::NULL, std::thread::current().name(), false);
        let thread = thread.expect("there is memory for another Java thread");
        let prepared = inherit_system_loader(thread);
        thread.leave();
        let _detach = Detach;
        prepared.expect("there is memory for another Java thread");
        body(&mut Scope::new(thread))
    }

    /// Waits for the Java threads that are not daemons, attached ones too, and then runs the shutdown hooks.
    ///
    /// # Panics
    /// If the calling thread is attached, since it would wait for itself.
    pub fn shut_down(self) {
        assert!(threads::current().is_none(), "an attached thread cannot shut the VM down");
        let _detach = Detach;
        threads::shut_down();
    }
}

/// Libraries find their services and resources through the context class loader.
fn inherit_system_loader(thread: &mut JavaThread) -> crate::runtime::Result<()> {
    let loader: Handle = known::loader::SYSTEM.call(thread, &[])?;
    known::thread::CONTEXT_LOADER.store(thread, thread.thread_object(), loader);
    Ok(())
}
