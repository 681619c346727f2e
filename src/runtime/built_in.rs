//! The classes that the VM makes or needs from the start: `Object` and `Class`, the primitive types, and arrays.

use std::sync::atomic::Ordering::Relaxed;

use super::exception::ILLEGAL_ARGUMENT;
use super::{Class, ClassRef, JavaThread, Result, Vm};
use crate::classfile::{ClassFlags, MAX_DIMENSIONS};
use crate::heap::Kind;

/// The descriptors and names of the primitive types.
const PRIMITIVES: [(u8, &str); 9] = [
    (b'Z', "boolean"),
    (b'B', "byte"),
    (b'C', "char"),
    (b'S', "short"),
    (b'I', "int"),
    (b'J', "long"),
    (b'F', "float"),
    (b'D', "double"),
    (b'V', "void"),
];

/// The classes that loading any other needs.
pub(super) struct Core {
    object: ClassRef,
    class: ClassRef,
    array_interfaces: [ClassRef; 2],
    /// By descriptor, from `A`.
    primitives: [Option<ClassRef>; 26],
}

impl Vm {
    fn core(&self) -> &Core {
        self.core.get().expect("boot loads the core classes first")
    }

    pub fn object_class(&self) -> ClassRef {
        self.core().object
    }

    pub fn cloneable(&self) -> ClassRef {
        self.core().array_interfaces[0]
    }

    pub fn class_class(&self) -> ClassRef {
        self.core().class
    }

    /// The primitive type, or `void`, whose descriptor is `letter`.
    #[inline]
    pub fn primitive(&self, letter: u8) -> ClassRef {
        self.core().primitives[usize::from(letter - b'A')].expect("the letter of a primitive type")
    }

    pub fn primitive_named(&self, name: &[u8]) -> Option<ClassRef> {
        self.core().primitives.iter().flatten().copied().find(|primitive| primitive.name() == name)
    }

    #[inline]
    pub fn primitive_array(&self, letter: u8) -> ClassRef {
        *self.primitive(letter).array_class.get().expect("boot makes the primitive array classes")
    }
}

impl JavaThread {
    /// Loads `Object` and `Class`, and makes the primitive types. It is the first thing that a VM does.
    pub fn load_core(&mut self) -> Result<()> {
        let (vm, boot) = (self.vm, self.vm.boot());
        let mut load = |name: &str| self.load_class(boot, name.as_bytes());
        let (object, class) = (load("java/lang/Object")?, load("java/lang/Class")?);
        let array_interfaces = [load("java/lang/Cloneable")?, load("java/io/Serializable")?];
        assert!(
            class.shape.size <= super::derive::STATICS,
            "java.lang.Class has more fields than a mirror has room for"
        );
        let mut primitives = [None; 26];
        for (letter, name) in PRIMITIVES {
            let blank = Class::blank(name.as_bytes().into(), Kind::Instance, boot, object.module.clone());
            let primitive = Class { primitive: Some(letter), permanent: true.into(), ..blank };
            primitives[usize::from(letter - b'A')] = Some(self.install(primitive, &[])?);
        }
        vm.core.get_or_init(|| Core { object, class, array_interfaces, primitives });
        let loaded: Vec<_> = boot.classes.read().values().copied().collect();
        for &early in loaded.iter().chain(primitives.iter().flatten()) {
            self.new_mirror(early, class)?;
        }
        for (letter, _) in &PRIMITIVES[..8] {
            self.array_of(vm.primitive(*letter))?;
        }
        vm.settings.stress.as_ref().inspect(|stress| stress.armed.store(true, Relaxed));
        Ok(())
    }

    /// The array class whose component type is `component` (JVMS 5.3.3).
    #[inline]
    pub fn array_of(&mut self, component: ClassRef) -> Result<ClassRef> {
        component.known_array().map_or_else(|| self.scope(|thread| thread.make_array_class(component)), Ok)
    }

    fn make_array_class(&mut self, component: ClassRef) -> Result<ClassRef> {
        if component.primitive == Some(b'V') || component.field_type().dimensions() == MAX_DIMENSIONS {
            return Err(self.throw_plain(ILLEGAL_ARGUMENT));
        }
        let mut name = vec![b'['];
        component.field_type().write(&mut name);
        let kind = if component.primitive.is_some() { Kind::PrimitiveArray } else { Kind::ReferenceArray };
        let mut array = Class::blank(name.into(), kind, component.loader, component.module.clone());
        array.shape.element_shift = super::member::size_of_type(component.field_type().letter()).ilog2() as u8;
        array.component = Some(component);
        array.byte_mask = if component.primitive == Some(b'Z') { 1 } else { 0xFF };
        array.flags.set(ClassFlags::PUBLIC, component.flags.contains(ClassFlags::PUBLIC));
        let Core { object, array_interfaces, .. } = *self.vm.core();
        array.set_supertypes(Some(object), array_interfaces.into());
        let array = self.install(array, object.vtable())?;
        let mirror = self.mirror_or_free(array)?;
        Ok(*component.array_class.get_or_init(|| {
            self.vm.heap.add_cell(&component.shape, mirror.reference());
            array.permanent.store(component.is_permanent(), Relaxed);
            array
        }))
    }
}
