//! Linking (JVMS 5.4): verification, and the loading constraints of preparation.

use std::sync::atomic::Ordering::AcqRel;

use super::{ClassRef, JavaThread, Meta, Origin, Rejection, Result, State, Thrown};
use crate::classfile::{FieldFlags, MethodFlags};
use crate::verify::{self, Failure, Hierarchy};

/// Other classes, as the loader of the class being verified sees them.
struct Loaded<'a> {
    thread: &'a mut JavaThread,
    class: ClassRef,
}

impl Hierarchy for Loaded<'_> {
    type Class = ClassRef;
    type Error = Thrown;

    fn this(&self) -> Option<ClassRef> {
        Some(self.class)
    }

    fn load(&mut self, name: &[u8]) -> Result<Option<ClassRef>> {
        if self.name(self.class) == name {
            Ok(self.this())
        } else {
            self.thread.load_class(self.class.loader, name).map(Some)
        }
    }

    fn name(&self, class: ClassRef) -> &[u8] {
        class.file.name().unwrap_or_default()
    }

    fn superclass(&self, class: ClassRef) -> Option<ClassRef> {
        class.super_class
    }

    fn is_interface(&self, class: ClassRef) -> bool {
        class.is_interface()
    }

    fn is_protected_in_other_package(&self, superclass: ClassRef, name: &[u8], descriptor: &[u8]) -> bool {
        let holder = if descriptor.starts_with(b"(") {
            superclass
                .lookup_method(name, descriptor)
                .filter(|method| method.is(MethodFlags::PROTECTED))
                .map(|method| method.class)
        } else {
            superclass
                .lookup_field(name, descriptor)
                .filter(|field| field.flags.contains(FieldFlags::PROTECTED))
                .map(|field| field.class)
        };
        holder.is_some_and(|holder| !holder.is_in_package_of(&self.class))
    }
}

impl JavaThread {
    /// Links a class after its supertypes. Threads that race each do the work, which has no effect but its outcome.
    pub fn link(&mut self, class: ClassRef) -> Result<()> {
        if class.state() != State::Loaded {
            return Ok(());
        }
        self.check_native_stack()?;
        class.super_class.iter().chain(&class.interfaces).try_for_each(|&parent| self.link(parent))?;
        if matches!(class.origin, Origin::Outside(_)) && !class.is_privileged {
            match verify::verify(&class.file, &mut Loaded { thread: self, class }) {
                Ok(()) => {}
                Err(Failure::Lookup(thrown)) => return Err(thrown),
                Err(Failure::Rejected(error)) => {
                    let (java_class, message) = (error.java_class(), error.to_string());
                    let rejection = Rejection {
                        class: class.to_string(),
                        diagnostic: error.diagnostic(),
                        verify_error: Some(error),
                    };
                    return Err(self.reject(java_class, &message, rejection));
                }
            }
        }
        if class.origin != Origin::Image && !class.is_interface() {
            self.constrain_overrides(class)?;
        }
        if class.state.fetch_max(State::Linked as u8, AcqRel) == State::Loaded as u8 {
            self.notify(|| super::Event::Class(class, State::Linked));
        }
        Ok(())
    }

    /// JVMS 5.4.2: a method and one that it overrides or implements must agree on the types in their descriptor.
    fn constrain_overrides(&mut self, class: ClassRef) -> Result<()> {
        let inherited = class.super_class.map_or(&[][..], |parent| parent.get().vtable());
        for (overridden, method) in
            inherited.iter().zip(class.vtable()).filter(|(overridden, method)| overridden != method)
        {
            self.constrain(method.descriptor, &method.class, &overridden.class, || {
                format!("selecting overriding method '{method}'")
            })?;
        }
        for interface in &class.all_interfaces {
            if class.superclasses().all(|other| other.loader == interface.loader || other.super_class.is_none()) {
                continue;
            }
            for declared in interface
                .methods
                .iter()
                .filter(|method| method.is_overridable() && super::constraints::is_open(method.descriptor))
            {
                if let Ok(selected) = class.implementation(Meta::new(declared)) {
                    self.constrain(declared.descriptor, &selected.class, interface, || {
                        format!("selecting '{selected}' for an interface")
                    })?;
                }
            }
        }
        Ok(())
    }
}
