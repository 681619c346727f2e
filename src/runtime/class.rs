//! A loaded class, interface, array class or primitive type.

use std::borrow::Cow;
use std::fmt;
use std::hash::Hasher;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHasher};

use super::cache::Cache;
use super::{CallSite, Field, FieldRef, Handle, LoaderRef, Meta, Method, MethodRef, Module};
use crate::classfile::attribute::{BootstrapMethod, Predefined};
use crate::classfile::{ClassFile, ClassFlags, FieldType, mutf8, package_of};
use crate::frame::Reference;
use crate::heap::{Cell, Kind, Shape};

pub type ClassRef = Meta<Class>;

/// How many superclasses a type test finds in one load.
pub(super) const DISPLAY: usize = 8;

/// JVMS 5.4 and 5.5.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum State {
    Loaded,
    Linked,
    Initializing,
    Erroneous,
    Initialized,
}

/// Where a class's bytes came from, which decides how far they are trusted.
#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    /// The JDK's image. Its classes are not checked.
    Image,
    /// Made by the JDK or the VM at run time, and not checked either.
    Generated,
    /// Anywhere else, named if known.
    Outside(Option<Box<str>>),
}

/// What a class has only if something rare has happened to it.
#[derive(Default)]
pub(super) struct Rarities {
    /// Errors of resolution by pool index or call site, to be thrown again.
    pub failures: FxHashMap<u32, Meta<Cell>>,
    pub linked_calls: FxHashMap<u32, Box<CallSite>>,
    /// For an interface, the selectors of the methods that it inherits.
    pub inherited_selectors: FxHashMap<MethodRef, u64>,
    pub initialization_failure: Option<Meta<Cell>>,
    /// Why the class is not in the nest that it names.
    pub nest_problem: Option<String>,
}

/// A class lives in the heap's shape space, so an object's shape id is its address. Its virtual table follows it.
#[repr(C)]
pub struct Class {
    pub shape: Shape,
    /// The shape ids of the first superclasses, from `Object` down, and a zero.
    pub(super) display: [u32; DISPLAY + 1],
    /// Where subclasses have this class in their displays. [`DISPLAY`] if they do not: the cache answers for it.
    pub depth: u32,
    pub cache: Cache,
    /// Asks a cache whether its class is assignable to this one. The methods of an interface have the next selectors.
    pub selector: u64,
    pub component: Option<ClassRef>,
    pub(super) state: AtomicU8,
    pub(super) permanent: AtomicBool,
    /// The bits that `bastore` keeps in an array of this class.
    pub byte_mask: u8,
    pub has_finalizer: bool,
    pub is_hidden: bool,
    /// Whether its references to other classes skip access checks.
    pub(super) is_privileged: bool,
    /// Whether it is an interface with a default method, and so is initialised with the classes that implement it.
    pub(super) declares_defaults: bool,
    /// The descriptor of a primitive type.
    pub primitive: Option<u8>,
    pub flags: ClassFlags,
    /// Where the fields end, before padding.
    pub(super) fields_end: u32,
    pub(super) vtable_length: u32,
    /// In internal form. An array class's is its descriptor, and a hidden class's ends in `+` and a number.
    pub(super) name: Cow<'static, [u8]>,
    pub loader: LoaderRef,
    pub module: Arc<Module>,
    pub origin: Origin,
    pub super_class: Option<ClassRef>,
    pub interfaces: Box<[ClassRef]>,
    /// Direct or not, and those of superclasses too.
    pub all_interfaces: Box<[ClassRef]>,
    pub fields: Box<[Field]>,
    pub methods: Box<[Method]>,
    /// For each method, a hash of its name above its index, sorted.
    pub(super) method_keys: Box<[u32]>,
    /// The run-time constant pool: what each entry has resolved to, or zero.
    pub(super) resolved: OnceLock<Box<[AtomicUsize]>>,
    pub(super) bootstrap_methods: OnceLock<Vec<BootstrapMethod>>,
    /// What `Class.getModifiers` gives, once the class library has worked it out.
    pub modifiers: OnceLock<u16>,
    pub(super) array_class: OnceLock<ClassRef>,
    pub(super) nest_host: OnceLock<ClassRef>,
    pub(super) rarities: Mutex<Option<Box<Rarities>>>,
    /// Empty for an array class or a primitive type. It borrows from `bytes`.
    pub file: ClassFile<'static>,
    pub(super) bytes: Cow<'static, [u8]>,
}

/// The high half of a key in [`Class::method_keys`].
#[inline]
pub(super) fn name_hash(name: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(name);
    hasher.finish() as u32 & 0xFFFF_0000
}

impl Class {
    pub const VTABLE_OFFSET: usize = size_of::<Self>();

    #[inline]
    pub fn name(&self) -> &[u8] {
        &self.name
    }

    /// Whether this is the boot class with that name.
    #[inline]
    pub fn is(&self, name: &str) -> bool {
        *self.name == *name.as_bytes() && self.loader.is_boot()
    }

    /// The name as `Class.getName` gives it, in modified UTF-8.
    pub fn binary_name(&self) -> Vec<u8> {
        let mut name: Vec<u8> = self.name.iter().map(|&byte| if byte == b'/' { b'.' } else { byte }).collect();
        if let Some(plus) = name.iter().rposition(|&byte| byte == b'+').filter(|_| self.element().is_hidden) {
            name[plus] = b'/';
        }
        name
    }

    /// The type that a descriptor would name.
    pub fn field_type(&self) -> FieldType<'_> {
        match self.primitive {
            Some(letter) => FieldType::parse(match letter {
                b'Z' => b"Z",
                b'B' => b"B",
                b'C' => b"C",
                b'S' => b"S",
                b'I' => b"I",
                b'J' => b"J",
                b'F' => b"F",
                _ => b"D",
            })
            .expect("each is a descriptor"),
            None if self.is_array() => FieldType::Array(&self.name),
            None => FieldType::Object(&self.name),
        }
    }

    /// Appends the descriptor of the type, which may be `void`.
    pub fn write_descriptor(&self, descriptor: &mut Vec<u8>) {
        match self.primitive {
            Some(letter) => descriptor.push(letter),
            None => self.field_type().write(descriptor),
        }
    }

    /// The array class of this component type, if it has been made.
    #[inline]
    pub fn known_array(&self) -> Option<ClassRef> {
        self.array_class.get().copied()
    }

    pub fn package(&self) -> &[u8] {
        package_of(&self.element().get().name)
    }

    /// This class with every dimension taken off.
    pub fn element(&self) -> ClassRef {
        std::iter::successors(Some(Meta::new(self)), |class| class.component).last().expect("there is a first")
    }

    #[inline]
    pub fn is_array(&self) -> bool {
        matches!(self.shape.kind, Kind::PrimitiveArray | Kind::ReferenceArray)
    }

    /// The component type of what verification says is an array.
    #[inline(always)]
    pub fn component_of_array(&self) -> ClassRef {
        Meta::at(self.component.map_or(0, Meta::address))
    }

    #[inline]
    pub fn is_interface(&self) -> bool {
        self.flags.contains(ClassFlags::INTERFACE)
    }

    /// Whether the class can never be unloaded.
    #[inline]
    pub fn is_permanent(&self) -> bool {
        self.permanent.load(Relaxed)
    }

    #[inline]
    pub fn state(&self) -> State {
        [State::Loaded, State::Linked, State::Initializing, State::Erroneous, State::Initialized]
            [usize::from(self.state.load(Acquire))]
    }

    #[inline]
    pub fn is_initialized(&self) -> bool {
        self.state.load(Acquire) == State::Initialized as u8
    }

    /// The `Class` object. The handle does not keep the class alive; `JavaThread::handle` makes one that does.
    #[inline]
    pub fn mirror(&self) -> Handle {
        Handle::of(&self.shape.mirror)
    }

    /// This class, then each of its superclasses.
    #[inline]
    pub fn superclasses(&self) -> impl Iterator<Item = ClassRef> + use<> {
        std::iter::successors(Some(Meta::new(self)), |class| class.super_class)
    }

    pub fn attribute<T: Predefined<'static>>(&self) -> Option<T> {
        self.file.attribute().ok().flatten()
    }

    #[inline]
    pub(super) fn vtable(&self) -> &[MethodRef] {
        // SAFETY: the block that holds a class holds its table after it, which was filled before the class was used.
        unsafe {
            std::slice::from_raw_parts(
                (Meta::new(self).address() + Self::VTABLE_OFFSET) as _,
                self.vtable_length as usize,
            )
        }
    }

    pub(super) fn with_rarities<T>(&self, body: impl FnOnce(&mut Rarities) -> T) -> T {
        body(self.rarities.lock().get_or_insert_default())
    }

    /// The methods declared here whose names have this hash.
    #[inline]
    pub(super) fn methods_hashed(&self, hash: u32) -> impl Iterator<Item = &Method> {
        let keys = &self.method_keys[self.method_keys.partition_point(|&key| key < hash)..];
        keys.iter()
            .take_while(move |&&key| key & 0xFFFF_0000 == hash)
            .map(|&key| &self.methods[usize::from(key as u16)])
    }

    #[inline]
    pub(super) fn declared_method_hashed(&self, hash: u32, name: &[u8], descriptor: &[u8]) -> Option<MethodRef> {
        self.methods_hashed(hash).find(|method| method.descriptor == descriptor && method.name == name).map(Meta::new)
    }

    pub fn declared_method(&self, name: &[u8], descriptor: &[u8]) -> Option<MethodRef> {
        self.declared_method_hashed(name_hash(name), name, descriptor)
    }

    pub fn declared_field(&self, name: &[u8], descriptor: &[u8]) -> Option<FieldRef> {
        self.declared_fields().iter().find(|field| field.name == name && field.descriptor == descriptor).map(Meta::new)
    }

    /// The fields in the class file, without injected ones.
    pub fn declared_fields(&self) -> &[Field] {
        &self.fields[..self.file.fields.len()]
    }

    /// Whether the display holds `shape_id` at `depth`, which is at most [`DISPLAY`].
    #[inline(always)]
    pub fn displays(&self, depth: usize, shape_id: u32) -> bool {
        debug_assert!(depth <= DISPLAY);
        // SAFETY: the depth is that of a class.
        unsafe { *self.display.get_unchecked(depth) == shape_id }
    }

    /// Whether the display decides if a class is assignable to this one.
    #[inline(always)]
    pub fn is_displayed(&self) -> bool {
        self.depth < DISPLAY as u32
    }

    /// [`Self::is_assignable_to`], if that is known without a call.
    #[inline(always)]
    pub fn known_assignable_to(&self, target: ClassRef) -> Option<bool> {
        if self.displays(target.depth as usize, target.shape.id()) {
            Some(true)
        } else if target.is_displayed() {
            Some(false)
        } else {
            self.cache.get(target.selector).map(|answer| answer != 0)
        }
    }

    /// The rule of `checkcast`. A primitive type is assignable only to itself.
    #[inline]
    pub fn is_assignable_to(&self, target: ClassRef) -> bool {
        self.known_assignable_to(target).unwrap_or_else(|| {
            let answer = match (self.component, target.component) {
                (Some(component), Some(wanted)) => component.is_assignable_to(wanted),
                _ => self.inherits(target),
            };
            self.cache.insert(target.selector, answer.into());
            answer
        })
    }

    /// Whether `other` is this class, a superclass or a superinterface. It leaves the cache alone.
    pub fn inherits(&self, other: ClassRef) -> bool {
        if other.is_interface() && self.all_interfaces.contains(&other) {
            return true;
        }
        self.superclasses().any(|class| class == other)
    }

    /// "class" or "interface".
    pub fn keyword(&self) -> &'static str {
        if self.is_interface() { "interface" } else { "class" }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&mutf8::lossy(&self.binary_name()))
    }
}

impl Reference {
    #[inline(always)]
    pub(crate) fn class(self) -> ClassRef {
        Meta::at((self.shape_id() as usize) << 3)
    }

    /// The class that this mirror stands for.
    #[inline(always)]
    pub(crate) fn mirrored_class(self) -> ClassRef {
        Meta::at((self.mirrored().id() as usize) << 3)
    }
}
