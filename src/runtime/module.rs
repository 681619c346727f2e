//! Run-time modules (JVMS 5.3.6): which packages each has, whom it reads and to whom it exports.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use parking_lot::RwLock;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Class, Handle, Loader, Origin, Vm, Weak};

pub struct Module {
    /// Never reused, so that an edge to a module that is gone leads nowhere.
    id: u64,
    name: Option<Box<str>>,
    /// Whether every package is exported to everyone.
    is_open: bool,
    /// The `java.lang.Module`, which its loader keeps alive, and the version, once the class library has given them.
    defined: OnceLock<(Weak, Option<Box<str>>)>,
    reads: RwLock<FxHashSet<u64>>,
    reads_all_unnamed: AtomicBool,
}

/// To whom a package is exported.
#[derive(Clone, Copy)]
pub enum Export<'a> {
    Everyone,
    AllUnnamed,
    To(&'a Module),
}

struct Package {
    module: Arc<Module>,
    to_everyone: bool,
    to_all_unnamed: bool,
    to: Vec<u64>,
}

/// The packages of a loader's named modules, in internal form.
#[derive(Default)]
pub struct Packages {
    table: RwLock<FxHashMap<Box<[u8]>, Package>>,
    modules: RwLock<Vec<Arc<Module>>>,
}

impl Module {
    pub fn new(name: Option<&str>, is_open: bool) -> Arc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (id, name) = (NEXT_ID.fetch_add(1, Relaxed), name.map(Into::into));
        Arc::new(Self {
            id,
            name,
            is_open,
            defined: OnceLock::new(),
            reads: Default::default(),
            reads_all_unnamed: false.into(),
        })
    }

    /// Its classes load long before the class library can define it.
    pub fn java_base() -> &'static Arc<Self> {
        static JAVA_BASE: OnceLock<Arc<Module>> = OnceLock::new();
        JAVA_BASE.get_or_init(|| Self::new(Some("java.base"), false))
    }

    /// `None` for an unnamed module.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub fn version(&self) -> Option<&str> {
        self.defined.get()?.1.as_deref()
    }

    /// Null until the module is defined.
    pub fn object(&self) -> Handle {
        self.defined.get().map_or(Handle::NULL, |(object, _)| object.handle())
    }

    pub fn define(&self, vm: &Vm, object: Handle, version: Option<&str>) {
        self.defined.get_or_init(|| (Weak::new(vm, object), version.map(Into::into)));
    }

    pub(super) fn release(&self, vm: &Vm) {
        self.defined.get().inspect(|(object, _)| object.release(vm));
    }

    /// Makes this module read `other`, or every unnamed module.
    pub fn add_reads(&self, other: Option<&Module>) {
        match other {
            Some(other) => drop(self.reads.write().insert(other.id)),
            None => self.reads_all_unnamed.store(true, Relaxed),
        }
    }

    pub(super) fn reads(&self, other: &Module) -> bool {
        self.name.is_none()
            || other.id == Self::java_base().id
            || other.name.is_none() && self.reads_all_unnamed.load(Relaxed)
            || self.reads.read().contains(&other.id)
    }
}

impl std::fmt::Display for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.name() {
            Some(name) => write!(f, "module {name}"),
            None => f.write_str("unnamed module"),
        }
    }
}

/// The module that is in a new one's way, after the package that they share. With no package, they share their name.
type Clash = (Option<Box<[u8]>>, Arc<Module>);

impl Packages {
    /// Adds a named module.
    pub fn add_module(&self, module: &Arc<Module>, packages: Vec<Box<[u8]>>) -> Result<(), Clash> {
        let (mut table, mut modules) = (self.table.write(), self.modules.write());
        if let Some(twin) = modules.iter().find(|other| other.name == module.name) {
            return Err((None, twin.clone()));
        }
        if let Some((name, taken)) = packages.iter().find_map(|name| table.get_key_value(name)) {
            return Err((Some(name.clone()), taken.module.clone()));
        }
        let package = || Package { module: module.clone(), to_everyone: false, to_all_unnamed: false, to: Vec::new() };
        table.extend(packages.into_iter().map(|name| (name, package())));
        modules.push(module.clone());
        Ok(())
    }

    /// The named module that has `package`.
    pub fn module(&self, package: &[u8]) -> Option<Arc<Module>> {
        self.table.read().get(package).map(|package| package.module.clone())
    }

    pub(super) fn is_named(&self, package: &[u8]) -> bool {
        self.table.read().contains_key(package)
    }

    /// Returns false if `package` is not in `module`.
    pub fn export(&self, module: &Module, package: &[u8], export: Export) -> bool {
        let mut table = self.table.write();
        let Some(package) = table.get_mut(package).filter(|package| package.module.id == module.id) else {
            return false;
        };
        match export {
            Export::Everyone => package.to_everyone = true,
            Export::AllUnnamed => package.to_all_unnamed = true,
            Export::To(other) => package.to.push(other.id),
        }
        true
    }

    pub(super) fn release(&self, vm: &Vm) {
        self.modules.read().iter().for_each(|module| module.release(vm));
    }
}

impl Loader {
    /// The module of a class that this loader defines in `package`.
    pub(super) fn module_of(&self, package: &[u8], origin: &Origin) -> Arc<Module> {
        let is_early =
            self.is_boot() && !matches!(origin, Origin::Outside(_)) && Module::java_base().defined.get().is_none();
        self.packages
            .module(package)
            .unwrap_or_else(|| if is_early { Module::java_base() } else { &self.unnamed_module }.clone())
    }
}

impl Class {
    /// Whether the class's package is exported to `other`.
    pub fn is_exported_to(&self, other: &Module) -> bool {
        self.module.is_open
            || self.loader.packages.table.read().get(self.package()).is_none_or(|package| {
                package.to_everyone || package.to_all_unnamed && other.name.is_none() || package.to.contains(&other.id)
            })
    }
}
