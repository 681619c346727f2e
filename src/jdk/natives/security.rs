//! `AccessController`, by which a security manager on JDK 17 or 21 learns whose code is on the stack.

use super::super::known::{self, access_context, class, system};
use super::natives;
use crate::frame::Reference;
use crate::runtime::{ClassRef, Handle, JavaThread, LoaderRef, MethodRef, Result};

/// Whether this is the frame of a `doPrivileged`, whose second and third locals are its context and its caller.
pub fn is_privileged_frame(method: MethodRef) -> bool {
    method.name == b"executePrivileged" && method.class.is("java/security/AccessController")
}

fn domain(class: ClassRef) -> Reference {
    class::PROTECTION_DOMAIN.get(class.element().mirror())
}

/// Lets a security manager refuse `accessor` the package of a class that it has found through `loader`. The loader's
/// own check is not enough, since it is asked only once for all its classes, whatever their domains.
pub fn check_package_access(
    thread: &mut JavaThread,
    accessor: ClassRef,
    loader: LoaderRef,
    class: ClassRef,
) -> Result<()> {
    if loader.is_boot() || super::super::jdk().feature >= 25 || domain(accessor).is_null() {
        return Ok(());
    }
    // A domain may always use its own classes.
    if domain(accessor) == domain(class) || system::SECURITY_MANAGER.get(system::CLASS.load(thread)?.mirror()).is_null()
    {
        return Ok(());
    }
    let arguments = [loader.object().reference(), class.element().mirror().reference(), domain(accessor)];
    let arguments = arguments.map(|object| thread.handle(object).into());
    known::loader::CHECK_PACKAGE.call(thread, &arguments)
}

/// The protection domains on the stack down to the first `doPrivileged`, or null if there is only the JDK's.
fn stack_context(thread: &mut JavaThread) -> Result<Handle> {
    let mut domains = Vec::new();
    let privileged = thread.find_in_stack(|at| {
        let locals = at.locals.filter(|_| is_privileged_frame(at.method));
        let caller = locals.and_then(|locals| locals.get::<Handle>(2).non_null());
        let domain = domain(caller.map_or(at.method.class, Handle::mirrored));
        domains.extend((!domain.is_null() && domains.last() != Some(&domain)).then_some(domain));
        locals.map(|locals| locals.get::<Handle>(1))
    });
    let domains: Vec<_> = domains.into_iter().map(|domain| thread.handle(domain)).collect();
    if domains.is_empty() && privileged.is_some_and(Handle::is_null) {
        return Ok(Handle::NULL);
    }
    let context = access_context::CLASS.allocate(thread)?;
    if !domains.is_empty() {
        let component = thread.boot_class("java/security/ProtectionDomain")?;
        let domains = thread.new_array_of(component, &domains)?;
        access_context::DOMAINS.store(thread, context, domains);
    }
    access_context::PRIVILEGED_CONTEXT.store(thread, context, privileged.unwrap_or_default());
    access_context::IS_PRIVILEGED.set(context, privileged.is_some());
    access_context::IS_AUTHORIZED.set(context, true);
    Ok(context)
}

natives! {
    "java/security/AccessController" {
        native "getStackAccessControlContext" (thread) stack_context(thread);
        value "getInheritedAccessControlContext" (thread) known::thread::INHERITED_CONTEXT.get(thread.thread_object());
        value "getProtectionDomain" (_, class: ClassRef) domain(class);
        // The interpreter keeps every local that holds a reference.
        value "ensureMaterializedForStackWalk" (_) ();
    }
    "java/lang/SecurityManager" {
        native "getClassContext" (thread) {
            use super::super::frames::{Traits, traits};
            let mut classes = Vec::new();
            thread.walk_stack(|at| {
                let is_skipped = at.method.is(crate::classfile::MethodFlags::NATIVE)
                    || traits(at.method).contains(Traits::GO_BETWEEN);
                classes.extend((!is_skipped).then_some(at.method.class));
                true
            });
            super::super::mirror::class_array(thread, &classes)
        };
    }
}
