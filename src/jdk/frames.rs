//! What the class library sees of the stack: which frames it hides, and who called.

use std::sync::atomic::Ordering::Relaxed;

use bitflags::bitflags;

use crate::runtime::{ClassRef, JavaThread, LoaderRef, Method, MethodRef};

bitflags! {
    #[derive(Clone, Copy)]
    pub struct Traits: u32 {
        const KNOWN = 1;
        /// Left out of stack traces.
        const HIDDEN = 2;
        const CALLER_SENSITIVE = 4;
        /// Part of a reflective call or a method handle, which calls on another's behalf.
        const GO_BETWEEN = 8;
    }
}

/// Whether this is the boot or the platform loader.
pub fn is_privileged(loader: LoaderRef) -> bool {
    loader.is_boot()
        || loader.is_permanent && loader.object().class().is("jdk/internal/loader/ClassLoaders$PlatformClassLoader")
}

fn extends(class: ClassRef, name: &str) -> bool {
    class.superclasses().any(|parent| parent.is(name))
}

#[inline]
pub fn traits(method: MethodRef) -> Traits {
    let cached = &method.get().signature().traits;
    if cached.load(Relaxed) == 0 {
        cached.store(find_traits(method).bits(), Relaxed);
    }
    Traits::from_bits_retain(cached.load(Relaxed))
}

#[cold]
fn find_traits(method: MethodRef) -> Traits {
    let mut traits = Traits::KNOWN;
    // Only the JDK's own annotations count.
    for annotation in is_privileged(method.class.loader).then(|| method.annotations()).into_iter().flatten() {
        traits |= match annotation {
            b"Ljdk/internal/vm/annotation/Hidden;" => Traits::HIDDEN,
            b"Ljdk/internal/reflect/CallerSensitive;" => Traits::CALLER_SENSITIVE,
            b"Ljava/lang/invoke/LambdaForm$Compiled;" => Traits::GO_BETWEEN,
            _ => Traits::empty(),
        };
    }
    if method.class.is_hidden {
        traits |= Traits::HIDDEN;
    }
    if method.index == Method::SYNTHETIC {
        traits |= Traits::HIDDEN | Traits::GO_BETWEEN;
    }
    if method.class.is("java/lang/reflect/Method") && method.name == b"invoke"
        || extends(method.class, "jdk/internal/reflect/MethodAccessorImpl")
    {
        traits |= Traits::GO_BETWEEN;
    }
    traits
}

/// The class of the first method that is not a go-between, after the innermost `skipped` methods.
pub fn caller_class(thread: &JavaThread, skipped: usize) -> Option<ClassRef> {
    let mut depth = 0..;
    thread.find_in_stack(|at| {
        (depth.next() >= Some(skipped) && !traits(at.method).contains(Traits::GO_BETWEEN)).then(|| at.method.class)
    })
}

/// The innermost loader on the stack that is not the JDK's, for serialisation to find classes with.
pub fn latest_user_loader(thread: &JavaThread) -> Option<LoaderRef> {
    thread.find_in_stack(|at| {
        let class = at.method.class;
        (!is_privileged(class.loader) && !extends(class, "jdk/internal/reflect/MagicAccessorImpl"))
            .then(|| class.loader)
    })
}
