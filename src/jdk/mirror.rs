//! The Java objects that stand for the VM's classes, loaders and modules.

use std::sync::Arc;

use parking_lot::Mutex;

use super::known::{class, loader, module};
use super::string::{intern, read_string};
use crate::classfile::attribute::{InnerClass, InnerClasses};
use crate::classfile::{ClassFlags, InnerClassFlags};
use crate::frame::Reference;
use crate::runtime::{ClassRef, Handle, JavaThread, LoaderRef, Meta, Module, Result, Vm};

pub fn fill(thread: &JavaThread, class: ClassRef) {
    let mirror = class.mirror();
    class::LOADER.store(thread, mirror, class.loader.object());
    // Storing null could undo the work of a thread that is defining the module just now.
    class.module.object().non_null().inspect(|&module| class::MODULE.store(thread, mirror, module));
    class.component.inspect(|component| class::COMPONENT_TYPE.store(thread, mirror, component.mirror()));
    if super::jdk().feature >= 25 {
        class::MODIFIERS.set(mirror, modifiers(class));
        class::PRIMITIVE.set(mirror, class.primitive.is_some());
    }
}

/// Gives the classes that were loaded before their module was defined its object.
pub fn fill_modules(thread: &JavaThread) {
    thread.vm.classes().iter().for_each(|class| class::MODULE.store(thread, class.mirror(), class.module.object()));
}

/// The class's own entry in its InnerClasses attribute.
pub fn inner_entry(class: ClassRef) -> Option<InnerClass> {
    let (file, name) = (&class.file, class.file.name());
    let is_own = |entry: &InnerClass| {
        entry.inner_class_info_index != 0 && file.pool.class_name(entry.inner_class_info_index) == name
    };
    class.attribute::<InnerClasses>()?.classes.into_iter().find(is_own)
}

/// `Class.getModifiers`.
pub fn modifiers(class: ClassRef) -> u16 {
    *class.modifiers.get_or_init(|| find_modifiers(class))
}

fn find_modifiers(class: ClassRef) -> u16 {
    if class.is_array() {
        let access = InnerClassFlags::PUBLIC | InnerClassFlags::PRIVATE | InnerClassFlags::PROTECTED;
        return modifiers(class.element()) & access.bits() | (ClassFlags::ABSTRACT | ClassFlags::FINAL).bits();
    }
    let own = class.flags.bits() | super::reflect::synthetic_flag(class, class.file.attributes);
    let flags = inner_entry(class).map_or(own, |entry| entry.inner_class_access_flags.bits());
    let flags = InnerClassFlags::from_bits_truncate(flags);
    // Old compilers left this out.
    (if flags.contains(InnerClassFlags::INTERFACE) { flags | InnerClassFlags::ABSTRACT } else { flags }).bits()
}

/// `Class.getName`.
pub fn name_of(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    if class::NAME.get(class.mirror()).is_null() {
        let name = intern(thread, &class.binary_name())?;
        class::NAME.store(thread, class.mirror(), name);
    }
    Ok(class::NAME.load(thread, class.mirror()))
}

/// A `Class[]`.
pub fn class_array(thread: &mut JavaThread, classes: &[ClassRef]) -> Result<Handle> {
    thread.new_array_from(thread.vm.class_class(), classes, |_, class| Ok(class.mirror()))
}

/// The VM's side of a `ClassLoader`, or the boot loader for null.
pub fn loader_of(vm: &Vm, object: Handle) -> LoaderRef {
    static CREATING: Mutex<()> = Mutex::new(());
    if object.is_null() {
        return vm.boot();
    }
    let _creating = CREATING.lock();
    Meta::from_address(loader::VM_LOADER.get(object) as usize).unwrap_or_else(|| {
        let is_built_in =
            object.class().super_class.is_some_and(|parent| parent.is("jdk/internal/loader/BuiltinClassLoader"));
        let loader = vm.new_loader(object, is_built_in);
        let unnamed = crate::heap::Cell::new(loader::UNNAMED_MODULE.get(object));
        loader.unnamed_module.define(vm, Handle::of(&unnamed), None);
        loader::VM_LOADER.set(object, loader.address() as i64);
        loader
    })
}

pub fn describe_loader(loader: LoaderRef) -> String {
    let Some(object) = loader.object().non_null() else { return "'bootstrap'".into() };
    read_string(loader::NAME_AND_ID.get(object)).unwrap_or_else(|| object.class().to_string())
}

/// The VM's side of a `Module`, with its loader. `None` for a named one that has not been defined.
pub fn module_of(thread: &mut JavaThread, object: Handle) -> Option<(LoaderRef, Meta<Module>)> {
    let loader = module::LOADER.load(thread, object);
    let loader = loader_of(thread.vm, loader);
    if module::NAME.get(object) == Reference::NULL {
        return Some((loader, Meta::new(&*loader.unnamed_module)));
    }
    Some((loader, Meta::from_address(module::VM_MODULE.get(object) as usize)?))
}

/// Ties a `Module` to the VM's, which its loader owns.
pub fn bind_module(vm: &Vm, object: Handle, module: &Arc<Module>, version: Option<&str>) {
    module.define(vm, object, version);
    module::VM_MODULE.set(object, Arc::as_ptr(module) as i64);
}
