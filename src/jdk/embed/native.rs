//! Native methods written in Rust.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Acquire;

use parking_lot::RwLock;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::scope::{find_class, to_mutf8};
use super::{Result, Scope, Value};
use crate::classfile::MethodFlags;
use crate::runtime::exception::{ERROR, ILLEGAL_STATE, NO_SUCH_METHOD};
use crate::runtime::{self, Arguments, Builtin, JavaThread, MethodRef, Origin};

type Body = dyn for<'s> Fn(&mut Scope<'s>, &[Value<'s>]) -> Result<Value<'s>> + Send + Sync;

/// The system class loader's classes are never unloaded, so the keys stay valid.
static BODIES: RwLock<FxHashMap<MethodRef, Arc<Body>>> = RwLock::new(FxHashMap::with_hasher(FxBuildHasher));

impl Scope<'_> {
    /// Makes `body` the body of a `native` method of the program's. It does not initialise the class.
    ///
    /// `body` gets the arguments, after the receiver if there is one. A result of the wrong type becomes an
    /// `IllegalArgumentException`, and a panic an `Error`.
    pub fn register_native(
        &mut self,
        class: &str,
        name: &str,
        descriptor: &str,
        body: impl for<'n> Fn(&mut Scope<'n>, &[Value<'n>]) -> Result<Value<'n>> + Send + Sync + 'static,
    ) -> Result<()> {
        let method = self.run(|thread| {
            let (class, [own_name, own_descriptor]) = (find_class(thread, class)?, to_mutf8([name, descriptor]));
            let method = class.declared_method(&own_name, &own_descriptor);
            let Some(method) = method.filter(|method| method.is(MethodFlags::NATIVE)) else {
                let message = format_args!("there is no native method {class}.{name}{descriptor}");
                return Err(thread.throw(NO_SUCH_METHOD, message));
            };
            if class.origin == Origin::Image || method.signature().native_address.load(Acquire) != 0 {
                return Err(thread.throw(ILLEGAL_STATE, format_args!("'{method}' belongs to the JDK or a JNI library")));
            }
            Ok(method)
        })?;
        let _replaced = BODIES.write().insert(method, Arc::new(body));
        Ok(())
    }
}

/// What runs `method`, if it has been registered.
pub fn find_native(method: MethodRef) -> Option<Builtin> {
    BODIES.read().contains_key(&method).then_some(call)
}

fn call(thread: &mut JavaThread, arguments: Arguments) -> runtime::Result<u64> {
    let method = thread.current_method();
    thread.check_native_stack()?;
    if !method.is(MethodFlags::SYNCHRONIZED) {
        return run(thread, method, arguments);
    }
    let lock = if method.is_static() { method.class.mirror() } else { arguments.get(0) };
    thread.synchronized(lock, |thread| run(thread, method, arguments))
}

fn run(thread: &mut JavaThread, method: MethodRef, mut arguments: Arguments) -> runtime::Result<u64> {
    let body = BODIES.read()[&method].clone();
    let take = |&letter: &u8| {
        let word = if matches!(letter, b'J' | b'D') { arguments.take::<i64>() } else { arguments.take::<i32>().into() };
        Value::from_word(thread, letter, word as u64)
    };
    let values: SmallVec<[Value; 8]> = method.signature().parameters.iter().map(take).collect();
    thread.leave();
    // The user's code runs only while the thread is stopped, and that includes dropping the closure or a panic's
    // payload.
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let body = body;
        body(&mut Scope::new(thread), &values).map(Value::detached)
    }));
    let outcome = outcome.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        format!("'{method}' panicked: {}", text.unwrap_or("with no message"))
    });
    thread.enter();
    match outcome {
        Ok(Ok(value)) => {
            let (wanted, role) = (method.method_descriptor().return_type(), format_args!("the result of '{method}'"));
            value.checked(thread, method.class.loader, wanted, role).map(|result| result.to_word())
        }
        Ok(Err(exception)) => Err(thread.throw_object(exception.object().0.handle())),
        Err(message) => Err(thread.throw(ERROR, message)),
    }
}
