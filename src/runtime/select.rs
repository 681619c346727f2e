//! Method selection (JVMS 5.4.6), and the lookup of `invokespecial`.

use super::cache::SELECTOR_STEP;
use super::class::name_hash;
use super::exception::{ABSTRACT_METHOD, ILLEGAL_ACCESS, INCOMPATIBLE_CHANGE};
use super::member::describe_method;
use super::{Class, ClassRef, JavaThread, Meta, Method, MethodRef, Result, Thrown, Vm};
use crate::classfile::{MethodFlags, mutf8};

/// How a call of an instance method finds the method to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dispatch {
    /// It runs the resolved method.
    Direct,
    /// By this index in the receiver's virtual table.
    Table(u32),
    /// By this selector in the receiver's cache, which [`JavaThread::select`] fills.
    Cached(u64),
}

impl Vm {
    /// The dispatch of `method`, resolved through the class or interface `referenced`.
    pub fn dispatch(&self, referenced: ClassRef, method: MethodRef) -> Dispatch {
        if referenced.is_interface() && referenced != method.class {
            // The receiver must implement the interface that the call names, so this is another question.
            let selectors = |rare: &mut super::class::Rarities| {
                *rare.inherited_selectors.entry(method).or_insert_with(|| self.new_selectors(1))
            };
            Dispatch::Cached(referenced.with_rarities(selectors))
        } else if method.class.is_interface() {
            Dispatch::Cached(method.selector())
        } else if method.vtable_index == Method::NOT_VIRTUAL {
            Dispatch::Direct
        } else {
            Dispatch::Table(method.vtable_index)
        }
    }
}

impl Method {
    /// The selector of an interface's own method.
    fn selector(&self) -> u64 {
        self.class.selector + SELECTOR_STEP * (1 + u64::from(self.index))
    }
}

impl Class {
    /// The method that this class selects for `resolved`, named through its own class, if that takes no search.
    #[inline]
    pub fn known_selection(&self, resolved: MethodRef) -> Option<MethodRef> {
        match resolved.vtable_index {
            Method::NOT_VIRTUAL if resolved.class.is_interface() => self.cache.get(resolved.selector()).map(Meta::at),
            Method::NOT_VIRTUAL => Some(resolved),
            index => Some(self.virtual_method(index)),
        }
    }

    /// The method at `index` of the virtual table, which came from a superclass's method.
    #[inline(always)]
    pub fn virtual_method(&self, index: u32) -> MethodRef {
        // SAFETY: verification makes the receiver a subclass of the method's class, so its table is as long.
        unsafe { *self.vtable().get_unchecked(index as usize) }
    }

    /// The method that this class selects for the interface method `resolved`, or the default methods in conflict.
    pub(super) fn implementation(&self, resolved: MethodRef) -> std::result::Result<MethodRef, Vec<MethodRef>> {
        let (name, descriptor, hash) = (resolved.name, resolved.descriptor, name_hash(resolved.name));
        let declared = |class: ClassRef| {
            class.declared_method_hashed(hash, name, descriptor).filter(|method| method.is_overridable())
        };
        self.superclasses().find_map(declared).map_or_else(|| self.default_method(resolved), Ok)
    }

    fn default_method(&self, resolved: MethodRef) -> std::result::Result<MethodRef, Vec<MethodRef>> {
        let mut defaults = self.maximally_specific(resolved.name, resolved.descriptor);
        defaults.retain(|method| !method.is(MethodFlags::ABSTRACT));
        if let [only] = defaults[..] { Ok(only) } else { Err(defaults.to_vec()) }
    }
}

impl JavaThread {
    /// The method to run when `resolved`, named through `referenced`, is invoked on an instance of `receiver`.
    pub fn select(&mut self, receiver: ClassRef, referenced: ClassRef, resolved: MethodRef) -> Result<MethodRef> {
        let in_table = |index| if index == Method::NOT_VIRTUAL { resolved } else { receiver.virtual_method(index) };
        let Dispatch::Cached(selector) = self.vm.dispatch(referenced, resolved) else {
            return Ok(in_table(resolved.vtable_index));
        };
        if let Some(selected) = receiver.cache.get(selector) {
            return Ok(Meta::at(selected));
        }
        if referenced.is_interface() && !receiver.inherits(referenced) {
            let message = format!("Class {receiver} does not implement the requested interface {referenced}");
            return Err(self.throw(INCOMPATIBLE_CHANGE, message));
        }
        let selected = if resolved.is(MethodFlags::PRIVATE) || !resolved.class.is_interface() {
            in_table(resolved.vtable_index)
        } else {
            receiver.implementation(resolved).map_err(|defaults| self.selection_error(receiver, resolved, &defaults))?
        };
        if !selected.is(MethodFlags::PUBLIC | MethodFlags::PRIVATE) {
            // Only `invokeinterface` minds. The selector may be shared with it, so the answer stays out of the cache.
            if referenced.is_interface() {
                let method = describe_method(&receiver.to_string(), selected.name, selected.descriptor);
                return Err(self.throw(ILLEGAL_ACCESS, format!("'{method}'")));
            }
            return Ok(selected);
        }
        if selected.is(MethodFlags::ABSTRACT) {
            return Err(self.abstract_method_error(receiver, resolved, Some(selected)));
        }
        receiver.cache.insert(selector, selected.address());
        Ok(selected)
    }

    /// The method that `invokespecial` runs in the class `current`.
    pub fn select_special(
        &mut self,
        current: ClassRef,
        referenced: ClassRef,
        resolved: MethodRef,
    ) -> Result<MethodRef> {
        let is_super_call = !resolved.is_constructor()
            && !referenced.is_interface()
            && referenced != current
            && current.inherits(referenced);
        let start = current.super_class.filter(|_| is_super_call).unwrap_or(referenced);
        let declared = |class: ClassRef| {
            let found = class.declared_method(resolved.name, resolved.descriptor).filter(|method| !method.is_static());
            found.filter(|method| !start.is_interface() || class == start || method.is(MethodFlags::PUBLIC))
        };
        let selected = if start == resolved.class { Some(resolved) } else { start.superclasses().find_map(declared) };
        match selected.map_or_else(|| start.default_method(resolved), Ok) {
            Ok(selected) if selected.is(MethodFlags::ABSTRACT) => {
                Err(self.throw(ABSTRACT_METHOD, format!("'{selected}'")))
            }
            Ok(selected) => {
                if selected != resolved {
                    self.constrain(selected.descriptor, &current, &selected.class, || {
                        format!("selecting method '{selected}'")
                    })?;
                }
                Ok(selected)
            }
            Err(defaults) => Err(self.selection_error(start, resolved, &defaults)),
        }
    }

    fn selection_error(&mut self, receiver: ClassRef, resolved: MethodRef, defaults: &[MethodRef]) -> Thrown {
        if defaults.is_empty() {
            return self.abstract_method_error(receiver, resolved, None);
        }
        let name = |method: &MethodRef| format!("{}.{}", mutf8::lossy(method.class.name()), mutf8::lossy(method.name));
        let names: Vec<_> = defaults.iter().map(name).collect();
        self.throw(INCOMPATIBLE_CHANGE, format!("Conflicting default methods: {}", names.join(" ")))
    }

    pub fn abstract_method_error(
        &mut self,
        receiver: ClassRef,
        resolved: MethodRef,
        selected: Option<MethodRef>,
    ) -> Thrown {
        let modifier = |is_abstract| if is_abstract { "abstract " } else { "" };
        let (class, method) = (resolved.class, describe_method("", resolved.name, resolved.descriptor));
        let is_abstract_class = !class.is_interface() && class.flags.contains(crate::classfile::ClassFlags::ABSTRACT);
        let mut message = format!(
            "Receiver class {receiver} does not define or inherit an implementation of the resolved method \
             '{}{method}' of {}{} {class}.",
            modifier(resolved.is(MethodFlags::ABSTRACT)),
            modifier(is_abstract_class),
            class.keyword(),
        );
        if let Some(selected) = selected.filter(|&selected| selected != resolved) {
            message += &format!(" Selected method is 'abstract {selected}'.");
        }
        self.throw(ABSTRACT_METHOD, message)
    }
}
