//! Loading constraints (JVMS 5.3.4): loaders that pass a type between them must mean the same class by its name.

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::exception::LINKAGE;
use super::{Class, ClassRef, JavaThread, LoaderRef, Result};
use crate::classfile::{FieldType, MethodDescriptor, mutf8};

/// Loaders that must agree on one name, and the class that they agree on once one of them has loaded it.
struct Group {
    loaders: FxHashSet<LoaderRef>,
    class: Option<ClassRef>,
}

#[derive(Default)]
pub(super) struct Constraints(Mutex<FxHashMap<Box<[u8]>, Vec<Group>>>);

/// Only the JDK's loaders can define such a class, and they share no package, so all loaders agree on it.
fn is_reserved(name: &[u8]) -> bool {
    name.starts_with(b"java/")
}

/// Whether loaders could disagree on a type in a descriptor. It errs towards yes.
pub(super) fn is_open(descriptor: &[u8]) -> bool {
    let mut types = descriptor.split_inclusive(|&byte| byte == b';').filter(|part| part.ends_with(b";"));
    types.any(|part| part.iter().position(|&byte| byte == b'L').is_none_or(|start| !is_reserved(&part[start + 1..])))
}

impl Constraints {
    /// Runs `record`, which enters a class in the loader's table, unless `class` would break a constraint.
    pub fn admit(&self, loader: LoaderRef, class: ClassRef, record: impl FnOnce() -> ClassRef) -> Option<ClassRef> {
        let mut table = self.0.lock();
        let groups = table.get_mut(class.name()).into_iter().flatten();
        let Some(group) = { groups }.find(|group| group.loaders.contains(&loader)) else { return Some(record()) };
        if group.class.is_some_and(|agreed| agreed != class) && loader.find(class.name()).is_none() {
            return None;
        }
        Some(*group.class.insert(record()))
    }

    /// Returns false if the loaders already disagree.
    fn add(&self, name: &[u8], loaders: [LoaderRef; 2]) -> bool {
        let mut table = self.0.lock();
        let loaded = loaders.map(|loader| loader.find(name));
        if let [Some(first), Some(second)] = loaded {
            return first == second;
        }
        if !table.contains_key(name) {
            table.insert(name.into(), Vec::new());
        }
        let groups = table.get_mut(name).expect("just inserted");
        let is_involved = |group: &Group| loaders.iter().any(|loader| group.loaders.contains(loader));
        let mut classes =
            groups.iter().filter(|group| is_involved(group)).map(|group| group.class).chain(loaded).flatten();
        let class = classes.next();
        if classes.any(|other| Some(other) != class) {
            return false;
        }
        let mut merged = Group { loaders: loaders.into_iter().collect(), class };
        for mut group in groups.extract_if(.., |group| is_involved(group)) {
            if group.loaders.len() > merged.loaders.len() {
                std::mem::swap(&mut group.loaders, &mut merged.loaders);
            }
            merged.loaders.extend(group.loaders);
        }
        groups.push(merged);
        true
    }

    /// Forgets dead loaders and classes, before they are freed.
    pub fn sweep(&self, is_dead: impl Fn(&ClassRef) -> bool) {
        self.0.lock().retain(|_, groups| {
            groups.retain_mut(|group| {
                group.loaders.retain(|loader| loader.is_boot() || !loader.object().is_null());
                group.class.take_if(|class| is_dead(class));
                group.loaders.len() > 1
            });
            !groups.is_empty()
        });
    }
}

impl JavaThread {
    /// Makes the loaders of two classes agree on every type in a field or method descriptor. `action` says why.
    #[inline]
    pub fn constrain(
        &mut self,
        descriptor: &[u8],
        one: &Class,
        other: &Class,
        action: impl FnOnce() -> String,
    ) -> Result<()> {
        if one.loader == other.loader || !is_open(descriptor) {
            return Ok(());
        }
        let method = MethodDescriptor::parse(descriptor);
        let last = method.map_or_else(|| FieldType::parse(descriptor), |method| method.return_type());
        let mut names = (method.iter().flat_map(MethodDescriptor::parameters).chain(last))
            .filter_map(|field_type| field_type.element().class_name())
            .filter(|name| !is_reserved(name));
        let Some(name) = names.find(|name| !self.vm.constraints.add(name, [one.loader, other.loader])) else {
            return Ok(());
        };
        let [first, second] = [one, other].map(|class| self.vm.library.describe_loader(class.loader));
        let places = [one, other].map(|class| self.vm.describe_lineage(class)).join("; ");
        let (action, name) = (action(), mutf8::lossy(name).replace('/', "."));
        Err(self.throw(
            LINKAGE,
            format!(
                "loader constraint violation: when {action} the class loader {first} of {one}, and the class loader \
             {second} of {other}, have different Class objects for the type {name} used in the \
             signature ({places})"
            ),
        ))
    }
}
