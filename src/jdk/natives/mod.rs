//! The registry of the methods that the VM supplies: natives, and faster ways to run some bytecode.
//!
//! A method of a boot class is looked up here before any JNI library. An entry is found by its class, its name, as much
//! of its descriptor as it spells out, and its parameters, so that one name can have an entry for each JDK.

mod address;
mod array;
mod class;
mod constant_pool;
mod intrinsics;
mod invoke;
mod loader;
mod management;
mod module;
mod object;
mod security;
mod stack;
mod system;
mod thread;
mod unsafe_access;

pub use class::superclass;
pub use loader::define;
pub use security::{check_package_access, is_privileged_frame};
pub use system::since_epoch;

use crate::runtime::exception::INTERNAL;
use crate::runtime::{Builtin, Intrinsic, Leaf, MethodRef};

#[derive(Clone, Copy)]
enum Body {
    Native(Builtin),
    Leaf(Leaf),
    Intrinsic(Intrinsic),
}

struct Entry {
    signatures: &'static [&'static str],
    /// The [classes](crate::runtime::FromSlots::CLASSES) of the first parameters.
    parameters: &'static [&'static [u8]],
    body: Body,
}

type Table = &'static [(&'static str, &'static [Entry])];

const TABLES: &[Table] = &[
    array::TABLE,
    class::TABLE,
    constant_pool::TABLE,
    invoke::TABLE,
    loader::TABLE,
    management::TABLE,
    module::TABLE,
    object::TABLE,
    security::TABLE,
    stack::TABLE,
    system::TABLE,
    thread::TABLE,
    unsafe_access::TABLE,
];

/// Declares a module's `TABLE`. Each entry has one or more signatures, the thread and the parameters that it reads, and
/// a body of one of these kinds:
/// - `native`: the method itself, giving a `Result`.
/// - `value`: the same, for one that cannot fail, collect or block. It needs no frame.
/// - `leaf`: a short cut that gives `None` to leave the call to the method.
/// - `intrinsic`: an operation of the engine, used in optimised code.
macro_rules! natives {
    ($($class:literal { $($kind:ident $($signature:literal)|+ ($($parameters:tt)*) $body:expr;)* })*) => {
        pub(super) const TABLE: super::Table =
            &[$(($class, &[$(natives!(@$kind [$($signature),+] ($($parameters)*) $body)),*])),*];
    };
    (@intrinsic $signature:tt () $body:expr) => {
        super::Entry { signatures: &$signature, parameters: &[], body: super::Body::Intrinsic($body) }
    };
    (@value $signature:tt $parameters:tt $body:expr) => { natives!(@leaf $signature $parameters Some($body)) };
    (@leaf $signature:tt $parameters:tt $body:expr) => { natives!(@entry Leaf Option $signature $parameters $body) };
    (@native $signature:tt $parameters:tt $body:expr) => {
        natives!(@entry Native Result $signature $parameters $body)
    };
    (@entry $kind:ident $outcome:ident $signature:tt ($thread:pat_param $(, $name:tt: $type:ty)*) $body:expr) => {
        super::Entry {
            signatures: &$signature,
            parameters: &[$(<$type as crate::runtime::FromSlots>::CLASSES),*],
            body: super::Body::$kind(|$thread, mut _arguments| {
                $(let $name: $type = _arguments.take();)*
                let outcome: $outcome<_> = $body;
                outcome.map(|value| crate::runtime::Argument::from(value).to_word())
            }),
        }
    };
}
use natives;

fn bodies(method: MethodRef) -> impl Iterator<Item = Body> {
    let name = if method.class.loader.is_boot() { method.class.get().name() } else { b"" };
    let classes = TABLES
        .iter()
        .chain(&intrinsics::TABLES)
        .flat_map(|table| table.iter())
        .filter(move |(class, _)| class.as_bytes() == name);
    let takes = move |classes: &[&[u8]]| {
        let class_of = |letter: &u8| match letter {
            b'L' => b'L',
            b'J' | b'D' => b'J',
            _ => b'I',
        };
        let mut actual = method.signature().parameters.iter().map(class_of);
        classes.iter().copied().flatten().all(|&class| actual.next() == Some(class))
    };
    let entries = classes.flat_map(|(_, entries)| entries.iter());
    entries
        .filter(move |entry| {
            entry.signatures.iter().any(|signature| method.has_signature(signature)) && takes(entry.parameters)
        })
        .map(|entry| entry.body)
}

pub fn builtin(method: MethodRef) -> Option<Builtin> {
    let native = bodies(method).find_map(|body| if let Body::Native(native) = body { Some(native) } else { None });
    // The leaves of native methods that have no other body give up only at a bus error.
    let fault: Builtin =
        |thread, _| Err(thread.throw(INTERNAL, "a fault occurred in an unsafe memory access operation"));
    native.or_else(|| leaf(method).map(|_| fault))
}

pub fn leaf(method: MethodRef) -> Option<Leaf> {
    bodies(method).find_map(|body| if let Body::Leaf(leaf) = body { Some(leaf) } else { None })
}

pub fn intrinsic(method: MethodRef) -> Option<Intrinsic> {
    bodies(method).find_map(|body| if let Body::Intrinsic(intrinsic) = body { Some(intrinsic) } else { None })
}
