//! The run-time constant pool (JVMS 5.1, 5.4.3): each entry resolves once, to one result or one error.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

use super::exception::ERROR;
use super::{CallSite, Class, ClassRef, FieldRef, Handle, JavaThread, Meta, MethodRef, Result, Thrown};
use crate::classfile::attribute::{BootstrapMethod, BootstrapMethods};
use crate::classfile::{Constant, MemberRef, Tag};
use crate::heap::Cell;

const CHECKED: &str = "the pool has passed its format checks, and the code its verification";
/// In place of an address: the error is among the class's rarities.
const FAILED: usize = 1;

impl Class {
    #[inline]
    fn entry(&self, index: u16) -> &AtomicUsize {
        &self.resolved.get_or_init(|| (0..self.file.pool.count()).map(|_| AtomicUsize::new(0)).collect())
            [usize::from(index)]
    }

    /// What a pool entry has resolved to: a class, a field, a method or, for other constants, a cell.
    #[inline]
    pub fn resolved<T>(&self, index: u16) -> Option<Meta<T>> {
        Some(self.resolved.get()?[usize::from(index)].load(Acquire)).filter(|&address| address > FAILED).map(Meta::at)
    }

    pub fn bootstrap_method(&self, index: u16) -> &BootstrapMethod {
        let table = || self.attribute::<BootstrapMethods>().expect(CHECKED).bootstrap_methods;
        &self.bootstrap_methods.get_or_init(table)[usize::from(index)]
    }

    #[inline]
    pub fn member_ref(&self, index: u16) -> MemberRef<'static> {
        self.file.pool.member_ref(index).expect(CHECKED)
    }
}

impl JavaThread {
    /// Runs `resolve` unless the entry has an outcome. Of threads that race, all get the outcome of the first to end.
    #[inline]
    fn resolve_once<T>(
        &mut self,
        class: ClassRef,
        index: u16,
        resolve: impl FnOnce(&mut Self) -> Result<Meta<T>>,
    ) -> Result<Meta<T>> {
        let entry = class.entry(index);
        let mut outcome = entry.load(Acquire);
        if outcome == 0 {
            let own = match self.scope(resolve) {
                Ok(resolved) => resolved.address(),
                Err(Thrown) => self.remember_failure(class, index.into()).map(|()| FAILED)?,
            };
            outcome = entry.compare_exchange(0, own, AcqRel, Acquire).map_or_else(|first| first, |_| own);
            if outcome != FAILED {
                self.notify(|| super::Event::Resolved(class, index));
            }
        }
        if outcome == FAILED {
            Err(self.fail_again(class, index.into()).expect("a failed entry has an error"))
        } else {
            Ok(Meta::at(outcome))
        }
    }

    /// Moves a pending error into the class. One that says only that the VM was short of something stays pending, as
    /// does any other exception: a later attempt may succeed.
    #[cold]
    fn remember_failure(&mut self, class: ClassRef, key: u32) -> Result<()> {
        if !self.pending_is(ERROR) || self.pending_is("java/lang/VirtualMachineError") {
            return Err(Thrown);
        }
        let error = self.catch();
        let cell = self.keep(class, error);
        class.with_rarities(|rare| *rare.failures.entry(key).or_insert(cell));
        Ok(())
    }

    #[cold]
    fn fail_again(&mut self, class: ClassRef, key: u32) -> Option<Thrown> {
        let error = class.with_rarities(|rare| rare.failures.get(&key).copied())?;
        Some(self.throw_object(Handle::of(&error)))
    }

    /// A root for `object` that lasts as long as `class`.
    pub fn keep(&self, class: ClassRef, object: Handle) -> Meta<Cell> {
        Meta::new(self.vm.heap.add_cell(&class.shape, object.reference()))
    }

    /// JVMS 5.4.3.1.
    pub fn resolve_class(&mut self, accessor: ClassRef, index: u16) -> Result<ClassRef> {
        self.resolve_once(accessor, index, |thread| {
            let name = accessor.file.pool.class_name(index).expect(CHECKED);
            // A hidden class has no name that a loader could find.
            if index == accessor.file.this_class {
                return Ok(accessor);
            }
            let class = thread.load_class(accessor.loader, name)?;
            thread.vm.library.check_package_access(thread, accessor, class)?;
            thread.check_class_access(&accessor, class).map(|()| class)
        })
    }

    pub fn resolve_field(&mut self, accessor: ClassRef, index: u16) -> Result<FieldRef> {
        self.resolve_once(accessor, index, |thread| {
            let member = accessor.member_ref(index);
            let class = thread.resolve_class(accessor, member.class_index)?;
            thread.find_field(Some(accessor), class, member.name, member.descriptor)
        })
    }

    /// The class that a method reference names, and the method.
    pub fn resolve_method(&mut self, accessor: ClassRef, index: u16) -> Result<(ClassRef, MethodRef)> {
        let member = accessor.member_ref(index);
        let class = self.resolve_class(accessor, member.class_index)?;
        let is_interface = member.tag == Tag::InterfaceMethodref;
        let find =
            |thread: &mut Self| thread.find_method(Some(accessor), class, is_interface, member.name, member.descriptor);
        Ok((class, self.resolve_once(accessor, index, find)?))
    }

    /// The cell that holds a String, Class, MethodType, MethodHandle or Dynamic constant. A primitive one is boxed.
    pub fn resolve_constant(&mut self, accessor: ClassRef, index: u16) -> Result<Meta<Cell>> {
        let (pool, library) = (&accessor.get().file.pool, self.vm.library);
        let constant = pool.get(index).expect(CHECKED);
        if let Constant::Class { .. } = constant {
            return Ok(Meta::new(&self.resolve_class(accessor, index)?.shape.mirror));
        }
        self.resolve_once(accessor, index, |thread| {
            let object = match constant {
                Constant::String { string_index } => library.intern(thread, pool.utf8(string_index).expect(CHECKED)),
                Constant::MethodType { descriptor_index } => {
                    library.method_type(thread, accessor, pool.utf8(descriptor_index).expect(CHECKED))
                }
                Constant::MethodHandle { .. } => library.method_handle(thread, accessor, index),
                _ if thread.resolving.contains(&(accessor, index)) => Err(thread.stack_overflow()),
                _ => {
                    thread.check_native_stack()?;
                    thread.resolving.push((accessor, index));
                    let value = library.dynamic_constant(thread, accessor, index);
                    thread.resolving.pop();
                    value
                }
            }?;
            Ok(thread.keep(accessor, object))
        })
    }

    /// Links the `invokedynamic` at `pc` of `method` (JVMS 5.4.3.6). Each instruction is a call site of its own.
    pub fn resolve_call_site(&mut self, method: MethodRef, pc: u16, index: u16) -> Result<Meta<CallSite>> {
        let key = (u32::from(method.index) + 1) << 16 | u32::from(pc);
        self.link_once(method.class, key, |thread| thread.vm.library.link_call_site(thread, method.class, index))
    }

    /// Links a call of the signature-polymorphic `method`, which the entry at `index` has resolved to.
    pub fn resolve_polymorphic(&mut self, accessor: ClassRef, index: u16, method: MethodRef) -> Result<Meta<CallSite>> {
        let descriptor = accessor.member_ref(index).descriptor;
        self.link_once(accessor, index.into(), |thread| {
            thread.vm.library.link_polymorphic(thread, accessor, method, descriptor).map(CallSite::Call)
        })
    }

    fn link_once(
        &mut self,
        class: ClassRef,
        key: u32,
        link: impl FnOnce(&mut Self) -> Result<CallSite>,
    ) -> Result<Meta<CallSite>> {
        let is_settled = |rare: &mut super::class::Rarities| {
            rare.linked_calls.contains_key(&key) || rare.failures.contains_key(&key)
        };
        if !class.with_rarities(is_settled) {
            match self.scope(link) {
                Ok(linked) => class.with_rarities(|rare| {
                    if !is_settled(rare) {
                        rare.linked_calls.insert(key, Box::new(linked));
                    }
                }),
                Err(Thrown) => self.remember_failure(class, key)?,
            }
        }
        let linked = class.with_rarities(|rare| rare.linked_calls.get(&key).map(|linked| Meta::new(&**linked)));
        linked.ok_or_else(|| self.fail_again(class, key).expect("a settled site is linked or has failed"))
    }
}
