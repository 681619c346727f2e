//! Class loaders (JVMS 5.3): finding, defining and unloading classes.
//!
//! A user-defined loader's object keeps the mirrors of all the classes in its table alive, and each mirror keeps its
//! defining loader's object alive. So a loader's table never outlives a class that is in it.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::exception::{CLASS_NOT_FOUND, ILLEGAL_ARGUMENT, LINKAGE, NO_CLASS_DEF};
use super::module::Packages;
use super::{
    Class, ClassRef, Handle, JavaThread, Meta, Module, Origin, Rejection, Result, Thrown, Vm, Weak, package_of,
};
use crate::classfile::{ClassFile, ClassFlags, FieldType, FormatError, MAX_DIMENSIONS, Tag, mutf8};
use crate::frame::Reference;
use crate::heap::Kind;

pub type LoaderRef = Meta<Loader>;

pub struct Loader {
    /// `None` for the boot loader.
    object: Option<Weak>,
    /// Whether the loader lasts as long as the VM, as the JDK's own do.
    pub is_permanent: bool,
    /// The classes that it has defined or initiated, by their own names.
    classes: RwLock<FxHashMap<&'static [u8], ClassRef>>,
    pub unnamed_module: Arc<Module>,
    pub packages: Packages,
}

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

/// A request to define a class.
pub struct Definition<'a> {
    pub loader: LoaderRef,
    /// The name that the class must have, if the caller knows it.
    pub name: Option<&'a [u8]>,
    pub bytes: Cow<'static, [u8]>,
    pub origin: Origin,
    /// For a hidden class, whether its loader keeps it alive.
    pub hidden: Option<bool>,
    /// The nest that a hidden class joins.
    pub nest_host: Option<ClassRef>,
}

impl Loader {
    pub(super) fn boot() -> Self {
        let mut boot = Self::new(None, true);
        boot.classes.get_mut().reserve(800);
        boot
    }

    fn new(object: Option<Weak>, is_permanent: bool) -> Self {
        let (classes, packages) = Default::default();
        Self { object, is_permanent, classes, unnamed_module: Module::new(None, true), packages }
    }

    #[inline]
    pub fn is_boot(&self) -> bool {
        self.object.is_none()
    }

    /// The `ClassLoader`, or null. The handle does not keep it alive.
    pub fn object(&self) -> Handle {
        self.object.map_or(Handle::NULL, Weak::handle)
    }

    /// The class with this name that the loader has defined or initiated.
    #[inline]
    pub fn find(&self, name: &[u8]) -> Option<ClassRef> {
        self.classes.read().get(name).copied()
    }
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

    /// The VM's side of a `ClassLoader`, which lasts as long as that object.
    pub fn new_loader(&self, object: Handle, is_permanent: bool) -> LoaderRef {
        let loader = Meta::new(&*Box::leak(Box::new(Loader::new(Some(Weak::new(self, object)), is_permanent))));
        self.loaders.lock().push(loader);
        loader
    }

    /// Frees the classes and loaders that a full collection has found dead. Weak roots have been cleared.
    pub(super) fn unload(&self, alive: &dyn Fn(Reference) -> bool) {
        let is_dead = |class: &ClassRef| !alive(class.shape.mirror.get());
        let loaders: Vec<_> = self.loaders.lock().extract_if(.., |loader| loader.object().is_null()).collect();
        let classes: Vec<_> = self.classes.lock().extract_if(.., |class| is_dead(class)).collect();
        if !loaders.is_empty() {
            self.constraints.sweep(is_dead);
        }
        self.statistics.classes_unloaded.fetch_add(classes.len() as u64, Relaxed);
        if self.settings.verbose_class.load(Relaxed) {
            classes.iter().for_each(|class| self.log("class,unload", format_args!("unloading class {class}")));
        }
        classes.into_iter().for_each(|class| self.uninstall(class));
        for loader in loaders {
            loader.object.inspect(|object| object.release(self));
            loader.unnamed_module.release(self);
            loader.packages.release(self);
            // SAFETY: `new_loader` leaked the box, and its object and classes, which alone lead to it, are gone.
            drop(unsafe { Box::from_raw(loader.address() as *mut Loader) });
        }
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

    /// A class of the boot loader.
    pub fn boot_class(&mut self, name: &str) -> Result<ClassRef> {
        self.load_class(self.vm.boot(), name.as_bytes())
    }

    /// The class or array class that `loader` gives for `name`, or `NoClassDefFoundError`.
    pub fn load_class(&mut self, loader: LoaderRef, name: &[u8]) -> Result<ClassRef> {
        let cause = match self.find_class(loader, name) {
            Ok(Some(class)) => return Ok(class),
            Ok(None) => Handle::NULL,
            Err(Thrown) if self.pending_is(CLASS_NOT_FOUND) => self.catch(),
            Err(thrown) => return Err(thrown),
        };
        Err(self.throw_caused(NO_CLASS_DEF, Some(&mutf8::lossy(name)), cause))
    }

    /// The class of a type in a descriptor. `None` is `void`.
    pub fn load_type(&mut self, loader: LoaderRef, field_type: Option<FieldType>) -> Result<ClassRef> {
        match field_type.and_then(FieldType::class_name) {
            Some(name) => self.load_class(loader, name),
            None => Ok(self.vm.primitive(field_type.map_or(b'V', FieldType::letter))),
        }
    }

    /// The same as [`Self::load_class`], but a class that is not there is `None` or the loader's own exception.
    pub fn find_class(&mut self, loader: LoaderRef, name: &[u8]) -> Result<Option<ClassRef>> {
        if let Some(class) = loader.find(name) {
            return Ok(Some(class));
        }
        self.check_native_stack()?;
        if name.starts_with(b"[") {
            let Some(array) = FieldType::parse(name) else { return Ok(None) };
            let element = match array.element() {
                FieldType::Object(name) => self.find_class(loader, name)?,
                primitive => Some(self.vm.primitive(primitive.letter())),
            };
            return element
                .map(|element| (0..array.dimensions()).try_fold(element, |class, _| self.array_of(class)))
                .transpose();
        }
        self.scope(|thread| {
            let library = thread.vm.library;
            if loader.is_boot() {
                let Some((bytes, origin)) = library.boot_class(thread.vm, name) else { return Ok(None) };
                let definition = Definition { loader, name: Some(name), bytes, origin, hidden: None, nest_host: None };
                return thread.define_class(definition, |_, _| ()).map(Some);
            }
            let object = thread.handle(loader.object().reference());
            let class = library.load_class(thread, object, name)?.filter(|class| class.name() == name);
            class.map(|class| thread.record(loader, class)).transpose()
        })
    }

    /// Records `loader` as an initiating loader of `class`. If another thread was first, returns the class it recorded.
    fn record(&mut self, loader: LoaderRef, class: ClassRef) -> Result<ClassRef> {
        let name = class.get().name();
        if let Some(first) = loader.find(name) {
            return Ok(first);
        }
        if !(class.is_permanent() || loader.is_permanent && class.loader == loader) {
            self.handle(class.mirror().reference());
            self.vm.library.retain_class(self, loader.object(), class)?;
        }
        let recorded =
            self.vm.constraints.admit(loader, class, || *loader.classes.write().entry(name).or_insert(class));
        recorded.ok_or_else(|| {
            let (keyword, loader) = (class.keyword(), self.vm.library.describe_loader(loader));
            self.throw(LINKAGE, format!(
                "loader constraint violation: loader {loader} wants to load {keyword} {class}. A different {keyword} with \
                 the same name was previously loaded by a loader that it must agree with"
            ))
        })
    }

    /// Defines a class, and leaves a handle to it in the current scope. `prepare` sees it before any other thread can.
    pub fn define_class(
        &mut self,
        definition: Definition,
        prepare: impl FnOnce(&mut Self, Handle),
    ) -> Result<ClassRef> {
        let Definition { loader, name: expected, bytes, origin, hidden, nest_host } = definition;
        let borrow = |bytes: &[u8]| -> &'static [u8] {
            // SAFETY: the bytes are on the heap or mapped for good, and move with `file` into the class, which drops both.
            unsafe { std::slice::from_raw_parts(bytes.as_ptr(), bytes.len()) }
        };
        let borrowed = borrow(&bytes);
        let parsed = match origin {
            Origin::Outside(_) => ClassFile::parse_checked(borrowed, &self.vm.settings.format),
            _ => ClassFile::parse(borrowed),
        };
        let (declared, file) = match parsed.and_then(|file| Ok((file.name()?, file))) {
            Ok(parsed) => parsed,
            Err(error) => return Err(self.reject_format(&error, borrowed, expected)),
        };
        let name: Cow<[u8]> = match (hidden, expected) {
            (Some(_), _) => {
                let suffix = format!("+0x{:016x}", self.vm.new_selectors(1));
                [expected.unwrap_or(declared), suffix.as_bytes()].concat().into()
            }
            (None, Some(expected)) if expected != declared => {
                let [expected, declared] = [expected, declared].map(mutf8::lossy);
                return Err(self.throw(NO_CLASS_DEF, format!("{expected} (wrong name: {declared})")));
            }
            (None, _) => Cow::Borrowed(declared),
        };
        if name.starts_with(b"java/")
            && !loader.is_boot()
            && matches!(origin, Origin::Outside(_))
            && !loader.packages.is_named(package_of(&name))
        {
            let (loader, package) =
                (self.vm.library.describe_loader(loader), mutf8::lossy(package_of(&name)).replace('/', "."));
            let message =
                format!("Class loader (instance of): {loader} tried to load prohibited package name: {package}");
            return Err(self.throw("java/lang/SecurityException", message));
        }
        let (file, bytes) = if hidden.is_some() && matches!(origin, Origin::Outside(_)) {
            let renamed =
                renamed(&file, &name).ok_or_else(|| self.throw(LINKAGE, "no room for a hidden class's name"))?;
            (ClassFile::parse(borrow(&renamed)).expect("only the name has changed"), renamed.into())
        } else {
            (file, bytes)
        };
        let module = loader.module_of(package_of(&name), &origin);
        let blank = Class::blank(name, Kind::Instance, loader, module);
        let class = self.derive(Class { file, bytes, origin, is_hidden: hidden.is_some(), ..blank })?;
        if self.vm.core.get().is_some() {
            let mirror = self.mirror_or_free(class)?;
            prepare(self, mirror);
        }
        if let Some(is_strong) = hidden {
            let host = nest_host.map_or(Ok(class), |host| self.nest_host(host))?;
            class.nest_host.get_or_init(|| host);
            self.vm.heap.add_cell(&class.shape, host.mirror().reference());
            if is_strong && !loader.is_permanent {
                self.vm.library.retain_class(self, loader.object(), class)?;
            }
        } else {
            let first = self.record(loader, class)?;
            if first != class && loader.is_boot() && expected.is_some() {
                return Ok(first);
            } else if first != class {
                let (who, place) = (self.vm.library.describe_loader(loader), self.vm.describe_lineage(&first));
                let message =
                    format!("loader {who} attempted duplicate {} definition for {class}. ({place})", class.keyword());
                return Err(self.throw(LINKAGE, message));
            }
        }
        class.permanent.store(loader.is_permanent && hidden != Some(false), Relaxed);
        if !class.is_permanent() {
            // About what the class, its members and its translated code take.
            self.vm.heap.charge(2048 + 4 * class.bytes.len());
        }
        self.notify(|| super::Event::Class(class, super::State::Loaded));
        if self.vm.settings.verbose_class.load(Relaxed) {
            self.vm.log("class,load", format_args!("{class} source: {}", class.source()));
        }
        Ok(class)
    }

    fn reject_format(&mut self, error: &FormatError, bytes: &[u8], name: Option<&[u8]>) -> Thrown {
        let name = name.map_or("<unknown>".into(), mutf8::lossy);
        let rejection = Rejection {
            class: name.replace('/', "."),
            diagnostic: error.diagnostic(&format!("{name}.class"), bytes),
            verify_error: None,
        };
        self.reject(error.error_class().name(), &format!("{name}: {error}"), rejection)
    }

    fn mirror_or_free(&mut self, class: ClassRef) -> Result<Handle> {
        self.new_mirror(class, self.vm.class_class()).inspect_err(|_| self.vm.uninstall(class))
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

/// A class file whose `this_class` has another name, unless that does not fit.
///
/// A descriptor that has a hidden class's declared name means some other class, so the verifier must tell them apart.
fn renamed(file: &ClassFile, name: &[u8]) -> Option<Vec<u8>> {
    const POOL_COUNT: std::ops::Range<usize> = 8..10;
    let (pool, index) = (&file.pool, file.pool.count());
    let (this_end, pool_end) =
        (pool.span(file.this_class)?.end, (1..index).rev().find_map(|last| pool.span(last))?.end);
    let mut bytes = file.bytes.to_vec();
    bytes[POOL_COUNT].copy_from_slice(&index.checked_add(1)?.to_be_bytes());
    bytes[this_end - 2..this_end].copy_from_slice(&index.to_be_bytes());
    let entry = [&[Tag::Utf8 as u8][..], &u16::try_from(name.len()).ok()?.to_be_bytes(), name].concat();
    bytes.splice(pool_end..pool_end, entry);
    Some(bytes)
}

impl Class {
    /// Where the class came from, as `-verbose:class` says it.
    pub fn source(&self) -> Cow<'_, str> {
        match &self.origin {
            Origin::Image => format!("jrt:/{}", self.module.name().unwrap_or("java.base")).into(),
            Origin::Outside(Some(source)) => Cow::Borrowed(source),
            _ => "__JVM_DefineClass__".into(),
        }
    }
}
