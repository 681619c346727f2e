//! Field and method resolution (JVMS 5.4.3.2 to 5.4.3.4), by name. The run-time constant pool remembers the results.

use smallvec::SmallVec;

use super::class::name_hash;
use super::exception::{INCOMPATIBLE_CHANGE, NO_SUCH_FIELD, NO_SUCH_METHOD};
use super::member::describe_method;
use super::{Class, ClassRef, FieldRef, JavaThread, Meta, MethodRef, Result};
use crate::classfile::{MethodFlags, mutf8};

impl Class {
    /// Field lookup: the class, then its superinterfaces, then its superclass.
    pub fn lookup_field(&self, name: &[u8], descriptor: &[u8]) -> Option<FieldRef> {
        self.superclasses().find_map(|class| {
            // Only those that its superclass lacks are listed in this order; the others follow in their turn.
            let mut interfaces =
                class.interfaces.iter().flat_map(|direct| std::iter::once(direct).chain(&direct.get().all_interfaces));
            class
                .declared_field(name, descriptor)
                .or_else(|| interfaces.find_map(|interface| interface.declared_field(name, descriptor)))
        })
    }

    /// The maximally-specific superinterface methods with this name and descriptor.
    pub(super) fn maximally_specific(&self, name: &[u8], descriptor: &[u8]) -> SmallVec<[MethodRef; 4]> {
        let hash = name_hash(name);
        let declared =
            self.all_interfaces.iter().filter_map(|interface| interface.declared_method_hashed(hash, name, descriptor));
        let all: SmallVec<[MethodRef; 4]> = declared.filter(|method| method.is_overridable()).collect();
        let is_hidden = |method: &MethodRef| all.iter().any(|other| other.class.all_interfaces.contains(&method.class));
        all.iter().copied().filter(|method| !is_hidden(method)).collect()
    }

    /// Method lookup, or interface method lookup if this is an interface.
    pub fn lookup_method(&self, name: &[u8], descriptor: &[u8]) -> Option<MethodRef> {
        let hash = name_hash(name);
        let in_class = |class: ClassRef| {
            let is_polymorphic = |method: &&super::Method| method.name == name && method.is_signature_polymorphic();
            let found = class.declared_method_hashed(hash, name, descriptor);
            let found = found.or_else(|| class.get().methods_hashed(hash).find(is_polymorphic).map(Meta::new));
            // An interface has only the public instance methods of Object.
            found.filter(|method| {
                !self.is_interface() || class.is_interface() || method.is(MethodFlags::PUBLIC) && !method.is_static()
            })
        };
        self.superclasses().find_map(in_class).or_else(|| {
            let candidates = self.maximally_specific(name, descriptor);
            let mut defaults = candidates.iter().filter(|method| !method.is(MethodFlags::ABSTRACT));
            defaults.next().filter(|_| defaults.next().is_none()).or(candidates.first()).copied()
        })
    }
}

impl JavaThread {
    /// Resolves a field of `class`. With no `accessor`, access and loading constraints are not checked.
    pub fn find_field(
        &mut self,
        accessor: Option<ClassRef>,
        class: ClassRef,
        name: &[u8],
        descriptor: &[u8],
    ) -> Result<FieldRef> {
        let Some(field) = class.lookup_field(name, descriptor) else {
            return Err(self.throw(NO_SUCH_FIELD, mutf8::lossy(name)));
        };
        if let Some(accessor) = accessor {
            let flags = MethodFlags::from_bits_retain(field.flags.bits());
            self.check_member_access([accessor, class, field.class], flags, || format!("field {field}"))?;
            self.constrain(descriptor, &accessor, &field.class, || format!("resolving field {field}"))?;
        }
        Ok(field)
    }

    /// Throws unless a resolved method is static exactly if its use wants that.
    pub fn check_static(&mut self, method: MethodRef, wants_static: bool) -> Result<()> {
        if method.is_static() == wants_static {
            return Ok(());
        }
        let expected = if wants_static { "Expected static" } else { "Expecting non-static" };
        Err(self.throw(INCOMPATIBLE_CHANGE, format_args!("{expected} method '{method}'")))
    }

    /// Resolves a method of `class`, which the reference says is or is not an interface.
    pub fn find_method(
        &mut self,
        accessor: Option<ClassRef>,
        class: ClassRef,
        is_interface: bool,
        name: &[u8],
        descriptor: &[u8],
    ) -> Result<MethodRef> {
        if class.is_interface() != is_interface {
            let expected = if is_interface { "interface" } else { "class" };
            return Err(self.throw(
                INCOMPATIBLE_CHANGE,
                format!("Found {} {class}, but {expected} was expected", class.keyword()),
            ));
        }
        // A constructor is not inherited.
        let found =
            class.lookup_method(name, descriptor).filter(|method| !method.is_constructor() || method.class == class);
        let Some(method) = found else {
            return Err(
                self.throw(NO_SUCH_METHOD, format!("'{}'", describe_method(&class.to_string(), name, descriptor)))
            );
        };
        if let Some(accessor) = accessor {
            // An array's `clone` is public (JLS 10.7).
            let flags = if class.is_array() && name == b"clone" { MethodFlags::PUBLIC } else { method.flags };
            let kind = if method.is(MethodFlags::ABSTRACT) { "abstract " } else { "" };
            self.check_member_access([accessor, class, method.class], flags, || format!("{kind}method '{method}'"))?;
            if !method.is_signature_polymorphic() {
                self.constrain(descriptor, &accessor, &method.class, || format!("resolving method '{method}'"))?;
            }
        }
        Ok(method)
    }
}
