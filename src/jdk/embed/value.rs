//! What passes between Rust and Java: values, references and exceptions.

use std::fmt;
use std::marker::PhantomData;

use parking_lot::Mutex;

use super::super::known::throwable;
use super::super::string::read_string;
use crate::classfile::FieldType;
use crate::runtime::exception::ILLEGAL_ARGUMENT;
use crate::runtime::{self, Argument, FromWord, Handle, JavaThread, LoaderRef};

/// A reference to a Java object, never null, that lasts until its [`Scope`](super::Scope) ends and stays on its thread.
#[derive(Clone, Copy)]
pub struct Object<'s> {
    pub(super) handle: Handle,
    scope: PhantomData<(&'s (), *const ())>,
}

impl Object<'_> {
    /// `handle` is not null, and lasts for the lifetime that the caller picks.
    pub(super) fn new(handle: Handle) -> Self {
        Self { handle, scope: PhantomData }
    }
}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Object")
    }
}

/// A type that a result can be taken as.
pub trait FromValue<'s>: Sized {
    /// `None` if the value is of another type.
    fn from_value(value: Value<'s>) -> Option<Self>;
}

macro_rules! values {
    ($($letter:literal $variant:ident $type:ty;)*) => {
        /// An argument or a result. Nothing is widened, boxed or unboxed: a `long` parameter takes only a `Long`.
        #[derive(Clone, Copy, Debug)]
        pub enum Value<'s> {
            /// The result of a `void` method.
            Void,
            Null,
            Object(Object<'s>),
            $($variant($type),)*
        }

        impl Value<'_> {
            /// The value of the type whose descriptor starts with `letter`, from the bits of its slots.
            pub(super) fn from_word(thread: &mut JavaThread, letter: u8, word: u64) -> Self {
                match letter {
                    $($letter => Self::$variant(FromWord::from_word(thread, word)),)*
                    b'V' => Self::Void,
                    _ => Handle::from_word(thread, word).non_null().map(Object::new).into(),
                }
            }

            /// The same value, for the VM to use before it frees the scope's handles.
            pub(super) fn detached<'any>(self) -> Value<'any> {
                match self {
                    $(Self::$variant(value) => Value::$variant(value),)*
                    Self::Void => Value::Void,
                    Self::Null => Value::Null,
                    Self::Object(object) => Value::Object(Object::new(object.handle)),
                }
            }

            /// The first letter of its type's descriptor, with `L` for any reference.
            fn split(self) -> (u8, Argument) {
                match self {
                    $(Self::$variant(value) => ($letter, value.into()),)*
                    Self::Void => (b'V', ().into()),
                    Self::Null => (b'L', Handle::NULL.into()),
                    Self::Object(object) => (b'L', object.handle.into()),
                }
            }
        }

        $(impl From<$type> for Value<'_> {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }

        impl FromValue<'_> for $type {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(value) = value { Some(value) } else { None }
            }
        })*
    };
}

values! {
    b'Z' Boolean bool;
    b'B' Byte i8;
    b'C' Char u16;
    b'S' Short i16;
    b'I' Int i32;
    b'J' Long i64;
    b'F' Float f32;
    b'D' Double f64;
}

impl Value<'_> {
    /// The value as one of the type that `loader` means by `wanted`, where `None` is `void`. `role` names it in an
    /// error.
    pub(super) fn checked(
        self,
        thread: &mut JavaThread,
        loader: LoaderRef,
        wanted: Option<FieldType>,
        role: fmt::Arguments,
    ) -> runtime::Result<Argument> {
        let (letter, argument) = self.split();
        let fits = match (self, wanted) {
            (Self::Null, Some(wanted)) => wanted.is_reference(),
            (Self::Object(object), _) => object.handle.is_instance_of(thread.load_type(loader, wanted)?),
            _ => letter == wanted.map_or(b'V', FieldType::letter),
        };
        if fits {
            return Ok(argument);
        }
        let (wanted, given) = (wanted.map_or("void".into(), |wanted| wanted.to_string()), self.describe(thread));
        Err(thread.throw(ILLEGAL_ARGUMENT, format_args!("{role} must be {wanted}, but is {given}")))
    }

    /// Its type, as Java names it.
    pub(super) fn describe(self, thread: &JavaThread) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Object(object) => object.handle.class().field_type().to_string(),
            primitive => thread.vm.primitive(primitive.split().0).to_string(),
        }
    }
}

impl<'s> From<Object<'s>> for Value<'s> {
    fn from(object: Object<'s>) -> Self {
        Self::Object(object)
    }
}

impl<'s> From<Option<Object<'s>>> for Value<'s> {
    fn from(object: Option<Object<'s>>) -> Self {
        object.map_or(Self::Null, Self::Object)
    }
}

impl<'s> FromValue<'s> for Value<'s> {
    fn from_value(value: Self) -> Option<Self> {
        Some(value)
    }
}

/// Drops a result of any type.
impl FromValue<'_> for () {
    fn from_value(_: Value) -> Option<Self> {
        Some(())
    }
}

impl<'s> FromValue<'s> for Object<'s> {
    fn from_value(value: Value<'s>) -> Option<Self> {
        if let Value::Object(object) = value { Some(object) } else { None }
    }
}

impl<'s> FromValue<'s> for Option<Object<'s>> {
    fn from_value(value: Value<'s>) -> Option<Self> {
        if let Value::Null = value { Some(None) } else { Object::from_value(value).map(Some) }
    }
}

/// Keeps an object alive until it is dropped. It may go to any thread, where [`Scope::local`](super::Scope::local)
/// gives the object back.
pub struct Global(pub(super) runtime::Global);

/// Only a running Java thread may touch a root, so the roots of dropped globals wait here for one.
static DROPPED: Mutex<Vec<runtime::Global>> = Mutex::new(Vec::new());

impl Global {
    pub(super) fn new(thread: &JavaThread, object: Handle) -> Self {
        DROPPED.lock().drain(..).for_each(|root| root.release(thread.vm));
        Self(runtime::Global::new(thread.vm, object))
    }
}

impl Drop for Global {
    fn drop(&mut self) {
        match super::threads::current() {
            Some(thread) if !thread.is_running() => {
                thread.enter();
                self.0.release(thread.vm);
                thread.leave();
            }
            _ => DROPPED.lock().push(self.0),
        }
    }
}

impl fmt::Debug for Global {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Global")
    }
}

/// A Java exception that has been caught. A native method throws it again by returning it.
#[derive(Debug)]
pub struct Exception {
    object: Global,
    class: String,
    message: Option<String>,
}

impl Exception {
    /// Takes the thread's pending exception.
    pub(super) fn catch(thread: &mut JavaThread) -> Self {
        let object = thread.catch();
        // With no stack or memory left to ask, the message that it was made with will do.
        let message = throwable::GET_MESSAGE.call(thread, &[object.into()]).unwrap_or_else(|_| {
            thread.catch();
            throwable::MESSAGE.load(thread, object)
        });
        Self { object: Global::new(thread, object), class: object.class().to_string(), message: read_string(message) }
    }

    /// The `Throwable`.
    pub fn object(&self) -> &Global {
        &self.object
    }

    /// The binary name of its class, such as `java.lang.ArithmeticException`.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// What `getMessage` gave when it was caught.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}

impl fmt::Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.class)?;
        self.message.iter().try_for_each(|message| write!(f, ": {message}"))
    }
}

impl std::error::Error for Exception {}
