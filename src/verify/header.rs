//! What a tool knows of another class, and the checks of a class against its supertypes (JVMS 5.3.5).

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::classfile::attribute::PermittedSubclasses;
use crate::classfile::{ClassFile, ClassFlags, ErrorClass, FormatError, MethodFlags, mutf8, package_of};

/// Why a class cannot be derived (JVMS 5.3.5).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// The class of this internal name is nowhere to be found.
    #[error("{0} is not on the class path")]
    Missing(String),
    /// `java_class` is the internal name of the error that a JVM throws.
    #[error("{message}")]
    Invalid { java_class: &'static str, message: String },
}

impl LoadError {
    /// The internal name of the error that a JVM throws.
    pub fn java_class(&self) -> &'static str {
        match self {
            Self::Missing(_) => ErrorClass::NoClassDefFoundError.name(),
            Self::Invalid { java_class, .. } => java_class,
        }
    }

    pub(super) fn unreadable(name: &[u8], error: impl std::fmt::Display) -> Self {
        let message = format!("{} cannot be read: {error}", mutf8::escaped(name));
        Self::Invalid { java_class: ErrorClass::ClassFormatError.name(), message }
    }
}

/// What others need to know of a class.
pub(super) struct Header {
    pub name: Box<[u8]>,
    pub flags: ClassFlags,
    pub superclass: Option<Arc<Header>>,
    pub interfaces: Vec<Arc<Header>>,
    pub depth: usize,
    /// The flags of each field and method, by [`key`]. The bits that matter here are the same for both.
    members: FxHashMap<Vec<u8>, MethodFlags>,
    has_final_methods: bool,
    permitted: Option<Vec<Box<[u8]>>>,
    /// The first reason why it, or a class above it, could not be loaded by a JVM.
    pub error: Option<LoadError>,
}

fn key(name: &[u8], descriptor: &[u8]) -> Vec<u8> {
    [name, b".", descriptor].concat()
}

impl Header {
    /// Stands for a class of which only the name is known.
    pub fn failed(name: &[u8], error: LoadError) -> Self {
        Self {
            name: name.into(),
            flags: ClassFlags::PUBLIC,
            superclass: None,
            interfaces: Vec::new(),
            depth: 0,
            members: FxHashMap::default(),
            has_final_methods: false,
            permitted: None,
            error: Some(error),
        }
    }

    pub fn is_interface(&self) -> bool {
        self.flags.contains(ClassFlags::INTERFACE)
    }

    pub fn ancestry(&self) -> impl Iterator<Item = &Header> {
        std::iter::successors(Some(self), |class| class.superclass.as_deref())
    }

    fn inherits_from_interface(&self, field: &[u8]) -> bool {
        let mut pending: Vec<&Header> = self.interfaces.iter().map(|interface| &**interface).collect();
        let mut seen = FxHashSet::default();
        while let Some(interface) = pending.pop() {
            if interface.members.contains_key(field) {
                return true;
            }
            pending.extend(interface.interfaces.iter().filter(|next| seen.insert(&next.name)).map(|next| &**next));
        }
        false
    }

    /// Whether the member that lookup finds from here is protected, and in another package than `accessor`.
    pub fn protects_from(&self, accessor: &[u8], name: &[u8], descriptor: &[u8]) -> bool {
        let (key, is_field) = (key(name, descriptor), !descriptor.starts_with(b"("));
        let Some((position, owner)) = self.ancestry().enumerate().find(|(_, class)| class.members.contains_key(&key))
        else {
            return false;
        };
        owner.members[&key].contains(MethodFlags::PROTECTED)
            && package_of(&owner.name) != package_of(accessor)
            && !(is_field && self.ancestry().take(position).any(|class| class.inherits_from_interface(&key)))
    }

    /// The checks of JVMS 5.3.5 against the classes above it, as if one loader and one module held them all.
    pub fn check_supertypes(&self, class: &ClassFile<'_>) -> Result<(), LoadError> {
        let supertypes =
            || self.interfaces.iter().map(|it| (it, true)).chain(self.superclass.iter().map(|it| (it, false)));
        if let Some(error) = supertypes().find_map(|(above, _)| above.error.clone()) {
            return Err(error);
        }
        let invalid = |java_class, problem: String| {
            Err(LoadError::Invalid { java_class, message: format!("{} {problem}", mutf8::escaped(&self.name)) })
        };
        const INCOMPATIBLE: &str = "java/lang/IncompatibleClassChangeError";
        for (above, should_be_interface) in supertypes() {
            let (java_class, problem) = match above.is_interface() {
                true if !should_be_interface => (INCOMPATIBLE, "is an interface"),
                false if should_be_interface => (INCOMPATIBLE, "is not an interface"),
                _ if above.flags.contains(ClassFlags::FINAL) => (INCOMPATIBLE, "is final"),
                _ if above.permitted.as_ref().is_some_and(|names| !names.contains(&self.name)) => {
                    (INCOMPATIBLE, "is sealed and does not permit it")
                }
                _ if !above.flags.contains(ClassFlags::PUBLIC) && package_of(&above.name) != package_of(&self.name) => {
                    ("java/lang/IllegalAccessError", "is not public and is in another package")
                }
                _ => continue,
            };
            let verb = if should_be_interface { "implements" } else { "extends" };
            return invalid(java_class, format!("{verb} {}, which {problem}", mutf8::escaped(&above.name)));
        }
        let not_virtual = MethodFlags::PRIVATE | MethodFlags::STATIC;
        let mut method_key = Vec::new();
        for method in class.methods.iter().filter(|method| !method.access_flags.intersects(not_virtual)) {
            let (Ok(name), Ok(descriptor)) = (method.name(&class.pool), method.descriptor(&class.pool)) else {
                continue;
            };
            method_key.clear();
            [name, b".", descriptor].iter().for_each(|part| method_key.extend_from_slice(part));
            for above in self.ancestry().skip(1).filter(|above| above.has_final_methods) {
                let Some(flags) = above.members.get(&method_key) else { continue };
                let is_visible = flags.intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED)
                    || package_of(&above.name) == package_of(&self.name);
                if flags.contains(MethodFlags::FINAL) && !flags.intersects(not_virtual) && is_visible {
                    let [above, name, descriptor] = [&*above.name, name, descriptor].map(mutf8::escaped);
                    return invalid(INCOMPATIBLE, format!("overrides the final method {above}.{name}{descriptor}"));
                }
            }
        }
        Ok(())
    }

    pub fn read_members(&mut self, class: &ClassFile<'_>) -> Result<(), FormatError> {
        let pool = &class.pool;
        self.members.reserve(class.fields.len() + class.methods.len());
        for field in &class.fields {
            let flags = MethodFlags::from_bits_retain(field.access_flags.bits());
            self.members.insert(key(field.name(pool)?, field.descriptor(pool)?), flags);
        }
        for method in &class.methods {
            self.has_final_methods |= method.access_flags.contains(MethodFlags::FINAL);
            self.members.insert(key(method.name(pool)?, method.descriptor(pool)?), method.access_flags);
        }
        if let Some(permitted) = class.attribute::<PermittedSubclasses>()? {
            let names = permitted.classes.iter().map(|&index| pool.class_name(index).map(Box::from));
            self.permitted = Some(names.collect::<Result<_, _>>()?);
        }
        Ok(())
    }
}
