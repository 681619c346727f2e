//! Class loaders (JVMS 5.3): finding and unloading classes.
//!
//! A user-defined loader's object keeps the mirrors of all the classes in its table alive, and each mirror keeps its
//! defining loader's object alive. So a loader's table never outlives a class that is in it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::exception::{CLASS_NOT_FOUND, LINKAGE, NO_CLASS_DEF};
use super::module::Packages;
use super::{ClassRef, Definition, Handle, JavaThread, Meta, Module, Result, Thrown, Vm, Weak};
use crate::classfile::{FieldType, mutf8};
use crate::frame::Reference;

pub type LoaderRef = Meta<Loader>;

pub struct Loader {
    /// `None` for the boot loader.
    object: Option<Weak>,
    /// Whether the loader lasts as long as the VM, as the JDK's own do.
    pub is_permanent: bool,
    /// The classes that it has defined or initiated, by their own names.
    pub(super) classes: RwLock<FxHashMap<&'static [u8], ClassRef>>,
    pub unnamed_module: Arc<Module>,
    pub packages: Packages,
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
                return thread.define_class(Definition::new(loader, Some(name), bytes, origin), |_, _| ()).map(Some);
            }
            let object = thread.handle(loader.object().reference());
            let class = library.load_class(thread, object, name)?.filter(|class| class.name() == name);
            class.map(|class| thread.record(loader, class)).transpose()
        })
    }

    /// Records `loader` as an initiating loader of `class`. If another thread was first, returns the class it recorded.
    pub(super) fn record(&mut self, loader: LoaderRef, class: ClassRef) -> Result<ClassRef> {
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
            let message = format_args!(
                "loader constraint violation: loader {loader} wants to load {keyword} {class}. A different {keyword} \
                 with the same name was previously loaded by a loader that it must agree with"
            );
            self.throw(LINKAGE, message)
        })
    }
}
