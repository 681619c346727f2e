//! The call sites that `javac` emits, linked without running their bootstrap methods.
//!
//! A lambda, a string concatenation or a record's `toString` makes the class library spin dozens of classes the first
//! time, and at least one every time. For the usual shapes this does what the bootstrap method is specified to do.
//! Anything else, and anything wrong, is left to the library, so that every error is its own.

mod concat;
mod lambda;
mod record;
mod writer;

pub use concat::builtin;

use super::super::jdk;
use super::constants::Types;
use crate::classfile::{DynamicRef, ReferenceKind};
use crate::runtime::exception::LINKAGE;
use crate::runtime::{CallSite, ClassRef, JavaThread, Result, Thrown};

/// The start of the descriptor of every bootstrap method.
const LOOKUP_AND_NAME: &str = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";

type Linker = fn(&mut JavaThread, &Site) -> Result<Option<CallSite>>;

/// Each method's class and name, the rest of its descriptor, and what stands in for it.
const BOOTSTRAPS: [(&str, &str, &str, Linker); 3] = [
    (
        "java/lang/invoke/LambdaMetafactory",
        "metafactory",
        "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;\
         Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
        lambda::link,
    ),
    (
        "java/lang/invoke/StringConcatFactory",
        "makeConcatWithConstants",
        "Ljava/lang/invoke/MethodType;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
        concat::link,
    ),
    (
        "java/lang/runtime/ObjectMethods",
        "bootstrap",
        "Ljava/lang/invoke/TypeDescriptor;Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)\
         Ljava/lang/Object;",
        record::link,
    ),
];

/// A dynamically-computed call site.
struct Site<'a> {
    caller: ClassRef,
    name: &'static [u8],
    descriptor: &'static [u8],
    /// The pool indexes of the static arguments.
    arguments: &'a [u16],
    types: Types,
}

/// Links the call site, or returns `None` to leave it to its bootstrap method.
pub fn link(thread: &mut JavaThread, caller: ClassRef, dynamic: DynamicRef<'static>) -> Result<Option<CallSite>> {
    let bootstrap = caller.get().bootstrap_method(dynamic.bootstrap_method_attr_index);
    let Ok((ReferenceKind::InvokeStatic, index)) = caller.file.pool.method_handle(bootstrap.bootstrap_method_ref)
    else {
        return Ok(None);
    };
    let method = caller.member_ref(index);
    let rest = method.descriptor.strip_prefix(LOOKUP_AND_NAME.as_bytes());
    let is_it = |&&(class, name, descriptor, _): &&(&str, &str, &str, Linker)| {
        (class.as_bytes(), name.as_bytes(), Some(descriptor.as_bytes())) == (method.class, method.name, rest)
    };
    // These properties ask the library to dump or to change what it spins.
    let is_configured = || {
        let names = jdk().options.properties.iter().filter_map(|(name, _)| name.to_str());
        { names }.any(|name| ["jdk.internal.lambda.", "jdk.invoke."].iter().any(|prefix| name.starts_with(prefix)))
    };
    let is_plain = method.tag == crate::classfile::Tag::Methodref && !caller.is_hidden;
    let Some((.., linker)) = BOOTSTRAPS.iter().find(is_it).filter(|_| is_plain && !is_configured()) else {
        return Ok(None);
    };
    let DynamicRef { name, descriptor, .. } = dynamic;
    let site = |types| Site { caller, name, descriptor, arguments: &bootstrap.bootstrap_arguments, types };
    match Types::resolve(thread, caller, descriptor).and_then(|types| linker(thread, &site(types))) {
        // The library will meet it again, and report it in its own way.
        Err(Thrown) if thread.pending_is(LINKAGE) => Ok(thread.catch().non_null().and(None)),
        linked => linked,
    }
}
