//! Throwing, and the classes that the VM throws.

use std::fmt::Display;

use super::{Handle, JavaThread, Vm, Weak};
use crate::diagnostic::Diagnostic;
use crate::frame::Reference;
use crate::verify::VerifyError;

/// Says that the thread has a pending exception.
#[derive(Clone, Copy, Debug)]
pub struct Thrown;

pub type Result<T> = std::result::Result<T, Thrown>;

/// Why a class was refused, in more detail than a Java error can carry.
pub struct Rejection {
    /// The binary name of the class.
    pub class: String,
    pub diagnostic: Diagnostic,
    /// The fault itself, if it is the verifier's.
    pub verify_error: Option<Box<VerifyError>>,
}

impl Vm {
    /// What was known when `error` was thrown, if it is one of the latest to refuse a class.
    pub fn take_rejection(&self, error: Handle) -> Option<Rejection> {
        let (root, rejection) = self.rejections.lock().extract_if(.., |(root, _)| root.handle().is(error)).next()?;
        root.release(self);
        Some(rejection)
    }
}

pub const ABSTRACT_METHOD: &str = "java/lang/AbstractMethodError";
pub const ARITHMETIC: &str = "java/lang/ArithmeticException";
pub const ARRAY_INDEX: &str = "java/lang/ArrayIndexOutOfBoundsException";
pub const ARRAY_STORE: &str = "java/lang/ArrayStoreException";
pub const CLASS_CAST: &str = "java/lang/ClassCastException";
pub const CLASS_CIRCULARITY: &str = "java/lang/ClassCircularityError";
pub const CLASS_NOT_FOUND: &str = "java/lang/ClassNotFoundException";
pub const ERROR: &str = "java/lang/Error";
pub const ILLEGAL_ACCESS: &str = "java/lang/IllegalAccessError";
pub const ILLEGAL_ARGUMENT: &str = "java/lang/IllegalArgumentException";
pub const ILLEGAL_MONITOR_STATE: &str = "java/lang/IllegalMonitorStateException";
pub const ILLEGAL_STATE: &str = "java/lang/IllegalStateException";
pub const INCOMPATIBLE_CHANGE: &str = "java/lang/IncompatibleClassChangeError";
pub const IN_INITIALIZER: &str = "java/lang/ExceptionInInitializerError";
pub const INSTANTIATION: &str = "java/lang/InstantiationError";
pub const INTERNAL: &str = "java/lang/InternalError";
pub const INTERRUPTED: &str = "java/lang/InterruptedException";
pub const LINKAGE: &str = "java/lang/LinkageError";
pub const NEGATIVE_ARRAY_SIZE: &str = "java/lang/NegativeArraySizeException";
pub const NO_CLASS_DEF: &str = "java/lang/NoClassDefFoundError";
pub const NO_SUCH_FIELD: &str = "java/lang/NoSuchFieldError";
pub const NO_SUCH_METHOD: &str = "java/lang/NoSuchMethodError";
pub const NULL_POINTER: &str = "java/lang/NullPointerException";
pub const OUT_OF_MEMORY: &str = "java/lang/OutOfMemoryError";
pub const STACK_OVERFLOW: &str = "java/lang/StackOverflowError";
pub const UNSATISFIED_LINK: &str = "java/lang/UnsatisfiedLinkError";
pub const UNSUPPORTED: &str = "java/lang/UnsupportedOperationException";

impl JavaThread {
    /// Throws a new exception, or whatever making it throws.
    #[cold]
    pub fn throw(&mut self, class: &str, message: impl Display) -> Thrown {
        self.throw_caused(class, Some(&message.to_string()), Handle::NULL)
    }

    /// The same, with no message.
    #[cold]
    pub fn throw_plain(&mut self, class: &str) -> Thrown {
        self.throw_caused(class, None, Handle::NULL)
    }

    #[cold]
    pub fn throw_caused(&mut self, class: &str, message: Option<&str>, cause: Handle) -> Thrown {
        self.scope(|thread| match thread.vm.library.new_exception(thread, class, message, cause) {
            Ok(exception) => thread.throw_object(exception),
            Err(thrown) => thrown,
        })
    }

    /// Throws an error that refuses a class.
    pub(super) fn reject(&mut self, class: &str, message: &str, rejection: Rejection) -> Thrown {
        const KEPT: usize = 16;
        let thrown = self.throw(class, message);
        let mut rejections = self.vm.rejections.lock();
        if rejections.len() == KEPT {
            rejections.remove(0).0.release(self.vm);
        }
        rejections.push((Weak::new(self.vm, Handle::of(&self.pending)), rejection));
        thrown
    }

    pub fn throw_object(&mut self, exception: Handle) -> Thrown {
        self.pending.set(exception.reference());
        Thrown
    }

    #[cold]
    pub fn stack_overflow(&mut self) -> Thrown {
        let error = self.vm.library.exhaustion(self, STACK_OVERFLOW, None);
        self.throw_object(error)
    }

    #[cold]
    pub fn out_of_memory(&mut self, message: &str) -> Thrown {
        self.uses_reserve = true;
        let error = self.vm.library.exhaustion(self, OUT_OF_MEMORY, Some(message));
        self.uses_reserve = false;
        self.throw_object(error)
    }

    /// Clears the pending exception, and returns it.
    pub fn catch(&mut self) -> Handle {
        let exception = self.handle(self.pending.get());
        self.pending.set(Reference::NULL);
        exception
    }

    /// Whether an exception is pending that is of the boot class `name`, or a subclass.
    pub fn pending_is(&self, name: &str) -> bool {
        let pending = self.pending.get();
        !pending.is_null() && pending.class().superclasses().any(|class| class.is(name))
    }

    /// `Err` if an exception is pending, as after native code.
    #[inline]
    pub fn check_pending(&self) -> Result<()> {
        if self.pending.get().is_null() { Ok(()) } else { Err(Thrown) }
    }

    /// `object`, or a `NullPointerException`.
    pub fn require(&mut self, object: Handle) -> Result<Handle> {
        object.non_null().ok_or_else(|| self.throw_plain(NULL_POINTER))
    }
}
