//! Deriving a class from a class file (JVMS 5.3.5): supertypes, field layout and the virtual table.

use std::borrow::Cow;
use std::ptr::NonNull;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::cache::SELECTOR_STEP;
use super::class::{DISPLAY, name_hash};
use super::exception::{CLASS_CIRCULARITY, INCOMPATIBLE_CHANGE, LINKAGE};
use super::{
    Class, ClassRef, Field, JavaThread, LoaderRef, Meta, Method, MethodRef, Module, Origin, Result, Special, State, Vm,
};
use crate::classfile::attribute::PermittedSubclasses;
use crate::classfile::{ClassFile, ClassFlags, FieldFlags, MethodFlags, mutf8};
use crate::heap::{HEADER, Kind, REFERENT, Shape};

/// Where a mirror's statics start. The fields of `java.lang.Class` end before it, which boot checks: a constant lets
/// the classes that load before `Class` be laid out like any other.
pub(super) const STATICS: u32 = 128;
/// The most superclasses that a class may have, and the most superinterfaces. Each copies its parent's tables.
const MAX_SUPERTYPES: usize = 4096;

const CHECKED: &str = "the class file has passed its format checks";

impl Class {
    /// A class with no members, to be completed and then [installed](JavaThread::install).
    pub(super) fn blank(name: Cow<'static, [u8]>, kind: Kind, loader: LoaderRef, module: Arc<Module>) -> Self {
        Self {
            shape: Shape { mirror_size: STATICS, ..Shape::new(kind) },
            display: [0; DISPLAY + 1],
            depth: DISPLAY as u32,
            cache: Default::default(),
            selector: 0,
            component: None,
            state: (State::Initialized as u8).into(),
            permanent: false.into(),
            byte_mask: 0,
            has_finalizer: false,
            is_hidden: false,
            is_privileged: false,
            declares_defaults: false,
            primitive: None,
            flags: ClassFlags::PUBLIC | ClassFlags::FINAL | ClassFlags::ABSTRACT,
            fields_end: HEADER as u32,
            vtable_length: 0,
            name,
            loader,
            module,
            origin: Origin::Generated,
            super_class: None,
            interfaces: Box::default(),
            all_interfaces: Box::default(),
            fields: Box::default(),
            methods: Box::default(),
            method_keys: Box::default(),
            resolved: OnceLock::new(),
            bootstrap_methods: OnceLock::new(),
            modifiers: OnceLock::new(),
            array_class: OnceLock::new(),
            nest_host: OnceLock::new(),
            rarities: Default::default(),
            file: ClassFile::default(),
            bytes: Cow::Borrowed(&[]),
        }
    }

    pub(super) fn set_supertypes(&mut self, super_class: Option<ClassRef>, interfaces: Box<[ClassRef]>) {
        let mut all = super_class.map_or(Vec::new(), |class| class.all_interfaces.to_vec());
        let added = interfaces.iter().flat_map(|direct| std::iter::once(direct).chain(&direct.get().all_interfaces));
        if all.len() + interfaces.iter().map(|direct| 1 + direct.all_interfaces.len()).sum::<usize>() < 32 {
            added.for_each(|&interface| all.extend((!all.contains(&interface)).then_some(interface)));
        } else {
            let mut seen: FxHashSet<_> = all.iter().copied().collect();
            all.extend(added.filter(|&&interface| seen.insert(interface)));
        }
        (self.super_class, self.interfaces, self.all_interfaces) = (super_class, interfaces, all.into());
        if let Some(parent) = super_class {
            self.display = parent.display;
        }
    }

    /// JVMS 5.3: the same loader and the same package name.
    pub fn is_in_package_of(&self, other: &Class) -> bool {
        self.loader == other.loader && self.package() == other.package()
    }

    fn lay_out_fields(&mut self, special: &Special) {
        let parent = self.super_class;
        let mut references = parent.map_or(Vec::new(), |parent| parent.shape.references.to_vec());
        let (mut end, mut statics_end) = (parent.map_or(HEADER as u32, |parent| parent.fields_end), STATICS);
        let mut order: SmallVec<[&mut Field; 32]> = self.fields.iter_mut().collect();
        order.sort_by_key(|field| {
            let leading = special.leading.iter().position(|name| name.as_bytes() == field.name);
            (leading.unwrap_or(usize::MAX), field.letter() != b'L', std::cmp::Reverse(field.size()))
        });
        // The padding before the first wide field, for narrow ones to use.
        let mut gap = 0..0;
        self.shape.static_references = STATICS..STATICS;
        for field in order {
            let size = field.size();
            if field.is_static() {
                field.offset = statics_end.next_multiple_of(size);
                statics_end = field.offset + size;
                if field.letter() == b'L' {
                    self.shape.static_references.end = statics_end;
                }
                continue;
            }
            if u32::next_multiple_of(gap.start, size) + size <= gap.end {
                field.offset = gap.start.next_multiple_of(size);
                gap.start = field.offset + size;
            } else {
                field.offset = end.next_multiple_of(size);
                if field.offset > end {
                    gap = end..field.offset;
                }
                end = field.offset + size;
            }
            if field.letter() == b'L' {
                references.push(field.offset);
            }
        }
        if let Kind::Weak(_) = self.shape.kind {
            references.retain(|&offset| offset != REFERENT as u32);
        }
        self.fields_end = end;
        self.shape.size = end.next_multiple_of(8);
        self.shape.references = references.into();
        self.shape.mirror_size = statics_end.next_multiple_of(8);
    }

    /// The virtual table, or a final method that the class overrides. The methods learn their places in it.
    fn build_vtable(&mut self) -> std::result::Result<Vec<MethodRef>, (MethodRef, MethodRef)> {
        let mut vtable = self.super_class.map_or(Vec::new(), |parent| parent.vtable().to_vec());
        let ancestors: SmallVec<[_; 8]> = self.superclasses().skip(1).collect();
        for position in 0..self.method_keys.len() {
            let key = self.method_keys[position];
            let method = Meta::new(&self.methods[usize::from(key as u16)]);
            if !method.is_overridable() {
                continue;
            }
            // JVMS 5.4.5. Overriding the occupant of a slot overrides, transitively, the method that made the slot.
            let is_open = |other: MethodRef| other.is(MethodFlags::PUBLIC | MethodFlags::PROTECTED);
            let can_override = |other: MethodRef| is_open(other) || other.class.is_in_package_of(self);
            let mut inherited_index = None;
            for ancestor in &ancestors {
                let found = ancestor.declared_method_hashed(key & 0xFFFF_0000, method.name, method.descriptor);
                let Some(other) = found.filter(|other| other.is_overridable()) else { continue };
                if other.is(MethodFlags::FINAL) && can_override(other) {
                    return Err((method, other));
                }
                let Some(slot) = vtable.get_mut(other.vtable_index as usize) else { continue };
                if !self.is_interface() && *slot != method && (can_override(other) || can_override(*slot)) {
                    *slot = method;
                    inherited_index.get_or_insert(other.vtable_index);
                }
            }
            if self.is_interface() || method.is(MethodFlags::FINAL) || self.flags.contains(ClassFlags::FINAL) {
                continue;
            }
            // Other packages cannot override a package-private method, whatever they may do to those it overrides.
            let index = inherited_index.filter(|_| is_open(method)).unwrap_or_else(|| {
                vtable.push(method);
                vtable.len() as u32 - 1
            });
            self.methods[usize::from(key as u16)].vtable_index = index;
        }
        Ok(vtable)
    }
}

impl JavaThread {
    /// Completes `class`, whose `file` and name are set, and moves it to its place. It has no mirror yet.
    pub(super) fn derive(&mut self, mut class: Class) -> Result<ClassRef> {
        let declared_name = class.file.name().expect(CHECKED);
        if !class.is_hidden && self.deriving.contains(&(class.loader, declared_name)) {
            return Err(self.throw(CLASS_CIRCULARITY, mutf8::lossy(declared_name)));
        }
        self.deriving.push((class.loader, if class.is_hidden { b"" } else { declared_name }));
        let supertypes = self.load_supertypes(&class);
        self.deriving.pop();
        let (super_class, interfaces) = supertypes?;
        class.flags = class.file.access_flags;
        class.set_supertypes(super_class, interfaces);
        class.is_privileged = class.origin == Origin::Image
            || class.superclasses().skip(1).any(|parent| parent.is("jdk/internal/reflect/MagicAccessorImpl"));
        if class.origin != Origin::Image {
            self.check_supertypes(&class)?;
        }

        let special = if class.loader.is_boot() { self.vm.library.special(&class.name) } else { Special::default() };
        class.shape.kind = special.kind.or(super_class.map(|parent| parent.shape.kind)).unwrap_or(Kind::Instance);
        class.state = (State::Loaded as u8).into();
        // Members point at their class, which has no place until the size of its virtual table is known.
        let unplaced = Meta::at(NonNull::<Class>::dangling().addr().get());
        let (file, entry) = (&class.file, self.vm.engine.first_entry());
        let text = |index| file.pool.utf8(index).expect(CHECKED);
        let declared =
            file.fields.iter().map(|field| (text(field.name_index), text(field.descriptor_index), field.access_flags));
        let injected = special
            .injected
            .iter()
            .map(|(name, descriptor)| (name.as_bytes(), descriptor.as_bytes(), FieldFlags::PRIVATE));
        class.fields = (declared.chain(injected).enumerate())
            .map(|(index, (name, descriptor, flags))| Field {
                class: unplaced,
                name,
                descriptor,
                flags,
                index: index as u16,
                offset: 0,
            })
            .collect();
        class.methods = (file.methods.iter().enumerate())
            .map(|(index, method)| {
                let name = text(method.name_index);
                // The flags of a class initialiser are ignored (JVMS 4.6).
                let flags = if name == b"<clinit>" { MethodFlags::STATIC } else { method.access_flags };
                Method::new(unplaced, index as u16, flags, name, text(method.descriptor_index), entry)
            })
            .collect();
        class.method_keys =
            class.methods.iter().map(|method| name_hash(method.name) | u32::from(method.index)).collect();
        class.method_keys.sort_unstable();
        class.declares_defaults = class.is_interface()
            && class.methods.iter().any(|method| !method.is(MethodFlags::ABSTRACT | MethodFlags::STATIC));
        class.lay_out_fields(&special);
        let vtable = match class.build_vtable() {
            Ok(vtable) => vtable,
            Err((method, other)) => {
                let (name, descriptor) = (mutf8::lossy(method.name), mutf8::lossy(method.descriptor));
                let message = format!("class {class} overrides final method {}.{name}{descriptor}", other.class);
                return Err(self.throw(INCOMPATIBLE_CHANGE, message));
            }
        };
        let own_finalizer = class.declared_method(b"finalize", b"()V").filter(|method| method.is_overridable());
        class.has_finalizer = match own_finalizer {
            // One that only returns is no finaliser.
            Some(method) => (class.file.methods[usize::from(method.index)].code(&class.file.pool).ok().flatten())
                .is_none_or(|code| code.code.len() > 1),
            None => super_class.is_some_and(|parent| parent.has_finalizer),
        };
        self.install(class, &vtable)
    }

    fn load_supertypes(&mut self, class: &Class) -> Result<(Option<ClassRef>, Box<[ClassRef]>)> {
        let mut load = |name: &[u8]| {
            if self.deriving.contains(&(class.loader, name)) && class.loader.find(name).is_none() {
                return Err(self.throw(CLASS_CIRCULARITY, mutf8::lossy(name)));
            }
            self.load_class(class.loader, name)
        };
        let interfaces = class.file.interface_names().map(|name| load(name.expect(CHECKED))).collect::<Result<_>>()?;
        Ok((class.file.super_name().expect(CHECKED).map(load).transpose()?, interfaces))
    }

    fn check_supertypes(&mut self, class: &Class) -> Result<()> {
        if class.all_interfaces.len() > MAX_SUPERTYPES || class.superclasses().count() > MAX_SUPERTYPES {
            let message =
                format!("class {class} has more than {MAX_SUPERTYPES} supertypes, which is demitasse's limit");
            return Err(self.throw(LINKAGE, message));
        }
        for &parent in class.interfaces.iter().chain(&class.super_class) {
            let problem =
                if Some(parent) != class.super_class || class.interfaces.contains(&parent) && !parent.is_interface() {
                    (!parent.is_interface()).then(|| {
                        let places = self.vm.describe_places(class, &parent);
                        format!("class {class} can not implement {parent}, because it is not an interface ({places})")
                    })
                } else if parent.is_interface() {
                    Some(format!("class {class} has interface {parent} as super class"))
                } else {
                    parent
                        .flags
                        .contains(ClassFlags::FINAL)
                        .then(|| format!("class {class} cannot inherit from final class {parent}"))
                };
            let problem = problem.or_else(|| {
                let permitted = parent.attribute::<PermittedSubclasses>()?.classes;
                let is_listed = permitted.iter().any(|&index| parent.file.pool.class_name(index) == Ok(&class.name));
                let is_near = Arc::ptr_eq(&class.module, &parent.module)
                    && (class.flags.contains(ClassFlags::PUBLIC) || class.is_in_package_of(&parent));
                let relation = match (class.is_interface(), parent.is_interface()) {
                    (_, false) => "inherit from sealed class",
                    (false, true) => "implement sealed interface",
                    (true, true) => "extend sealed interface",
                };
                (!is_listed || !is_near).then(|| format!("class {class} cannot {relation} {parent}"))
            });
            if let Some(problem) = problem {
                return Err(self.throw(INCOMPATIBLE_CHANGE, problem));
            }
            self.check_supertype_access(class, parent)?;
        }
        Ok(())
    }

    /// Moves a class into the shape space, with its virtual table after it.
    pub(super) fn install(&mut self, mut class: Class, vtable: &[MethodRef]) -> Result<ClassRef> {
        let Some(block) = self.vm.heap.shapes.allocate(Class::VTABLE_OFFSET + size_of_val(vtable)) else {
            return Err(self.out_of_memory("Compressed class space"));
        };
        let placed = Meta::at(block.addr().get());
        class.vtable_length = vtable.len() as u32;
        class.selector = self.vm.new_selectors(1 + if class.is_interface() { class.methods.len() } else { 0 });
        class.fields.iter_mut().for_each(|field| field.class = placed);
        class.methods.iter_mut().for_each(|method| method.class = placed);
        let depth = class.super_class.map_or(0, |parent| parent.depth as usize + 1);
        if depth < DISPLAY && !class.is_interface() && !class.is_array() && class.primitive.is_none() {
            (class.depth, class.display[depth]) = (depth as u32, (placed.address() >> 3) as u32);
        }
        // SAFETY: the block is aligned, unused, and has room for both.
        unsafe {
            block.cast().write(class);
            block.add(Class::VTABLE_OFFSET).cast::<MethodRef>().as_ptr().copy_from(vtable.as_ptr(), vtable.len());
        }
        Ok(placed)
    }
}

impl Vm {
    /// The first of `count` new selectors.
    pub(super) fn new_selectors(&self, count: usize) -> u64 {
        self.next_selector.fetch_add(count as u64 * SELECTOR_STEP, Relaxed)
    }

    /// Frees a class that nothing refers to.
    pub(super) fn uninstall(&self, class: ClassRef) {
        class.methods.iter().for_each(|method| self.engine.release(method));
        let (block, bytes) = (NonNull::from(class.get()), Class::VTABLE_OFFSET + size_of_val(class.vtable()));
        // SAFETY: `install` wrote the class, and this is its last use.
        unsafe { (class.address() as *mut Class).drop_in_place() };
        self.heap.shapes.free(block.cast(), bytes);
    }
}
