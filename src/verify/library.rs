//! The hierarchy for tools: classes are read from a class path as far as their headers, and never run.

use std::borrow::Cow;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::Hierarchy;
use crate::classfile::attribute::PermittedSubclasses;
use crate::classfile::{ClassFile, ClassFlags, FormatError, MethodFlags, mutf8};
use crate::classpath::{self, ClassPath};

/// The longest chain of superclasses and superinterfaces that is followed.
const MAX_DEPTH: usize = 1000;

/// Why a class cannot be derived (JVMS 5.3.5).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// The class of this internal name is nowhere to be found.
    #[error("{0} is not on the class path")]
    Missing(String),
    /// `java_class` is the internal name of the error that a JVM throws.
    #[error("{message}")]
    Invalid { java_class: &'static str, message: String },
}

impl LoadError {
    /// The internal name of the error that a JVM throws.
    pub fn java_class(&self) -> &'static str {
        match self {
            Self::Missing(_) => "java/lang/NoClassDefFoundError",
            Self::Invalid { java_class, .. } => java_class,
        }
    }

    fn unreadable(name: &[u8], error: impl std::fmt::Display) -> Self {
        let message = format!("{} cannot be read: {error}", mutf8::escaped(name));
        Self::Invalid { java_class: "java/lang/ClassFormatError", message }
    }
}

/// What others need to know of a class.
struct Header {
    name: Box<[u8]>,
    flags: ClassFlags,
    superclass: Option<Arc<Header>>,
    interfaces: Vec<Arc<Header>>,
    depth: usize,
    /// The flags of each field and method, by [`key`]. The bits that matter here are the same for both.
    members: FxHashMap<Vec<u8>, MethodFlags>,
    has_final_methods: bool,
    permitted: Option<Vec<Box<[u8]>>>,
    /// The first reason why it, or a class above it, could not be loaded by a JVM.
    error: Option<LoadError>,
}

fn key(name: &[u8], descriptor: &[u8]) -> Vec<u8> {
    [name, b".", descriptor].concat()
}

fn package(name: &[u8]) -> &[u8] {
    &name[..memchr::memrchr(b'/', name).unwrap_or(0)]
}

impl Header {
    /// Stands for a class of which only the name is known.
    fn failed(name: &[u8], error: LoadError) -> Self {
        Self {
            name: name.into(),
            flags: ClassFlags::PUBLIC,
            superclass: None,
            interfaces: Vec::new(),
            depth: 0,
            members: FxHashMap::default(),
            has_final_methods: false,
            permitted: None,
            error: Some(error),
        }
    }

    fn is_interface(&self) -> bool {
        self.flags.contains(ClassFlags::INTERFACE)
    }

    fn ancestry(&self) -> impl Iterator<Item = &Header> {
        std::iter::successors(Some(self), |class| class.superclass.as_deref())
    }

    fn inherits_from_interface(&self, field: &[u8]) -> bool {
        let mut pending: Vec<&Header> = self.interfaces.iter().map(|interface| &**interface).collect();
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(interface) = pending.pop() {
            if interface.members.contains_key(field) {
                return true;
            }
            pending.extend(interface.interfaces.iter().filter(|next| seen.insert(&next.name)).map(|next| &**next));
        }
        false
    }

    /// The checks of JVMS 5.3.5 against the classes above it, as if one loader and one module held them all.
    fn check_supertypes(&self, class: &ClassFile<'_>) -> Result<(), LoadError> {
        let supertypes =
            || self.interfaces.iter().map(|it| (it, true)).chain(self.superclass.iter().map(|it| (it, false)));
        if let Some(error) = supertypes().find_map(|(above, _)| above.error.clone()) {
            return Err(error);
        }
        let invalid = |java_class, problem: String| {
            Err(LoadError::Invalid { java_class, message: format!("{} {problem}", mutf8::escaped(&self.name)) })
        };
        const INCOMPATIBLE: &str = "java/lang/IncompatibleClassChangeError";
        for (above, should_be_interface) in supertypes() {
            let (java_class, problem) = match above.is_interface() {
                true if !should_be_interface => (INCOMPATIBLE, "is an interface"),
                false if should_be_interface => (INCOMPATIBLE, "is not an interface"),
                _ if above.flags.contains(ClassFlags::FINAL) => (INCOMPATIBLE, "is final"),
                _ if above.permitted.as_ref().is_some_and(|names| !names.contains(&self.name)) => {
                    (INCOMPATIBLE, "is sealed and does not permit it")
                }
                _ if !above.flags.contains(ClassFlags::PUBLIC) && package(&above.name) != package(&self.name) => {
                    ("java/lang/IllegalAccessError", "is not public and is in another package")
                }
                _ => continue,
            };
            let verb = if should_be_interface { "implements" } else { "extends" };
            return invalid(java_class, format!("{verb} {}, which {problem}", mutf8::escaped(&above.name)));
        }
        let not_virtual = MethodFlags::PRIVATE | MethodFlags::STATIC;
        let mut method_key = Vec::new();
        for method in class.methods.iter().filter(|method| !method.access_flags.intersects(not_virtual)) {
            let (Ok(name), Ok(descriptor)) = (method.name(&class.pool), method.descriptor(&class.pool)) else {
                continue;
            };
            method_key.clear();
            [name, b".", descriptor].iter().for_each(|part| method_key.extend_from_slice(part));
            for above in self.ancestry().skip(1).filter(|above| above.has_final_methods) {
                let Some(flags) = above.members.get(&method_key) else { continue };
                let is_visible = flags.intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED)
                    || package(&above.name) == package(&self.name);
                if flags.contains(MethodFlags::FINAL) && !flags.intersects(not_virtual) && is_visible {
                    let [above, name, descriptor] = [&*above.name, name, descriptor].map(mutf8::escaped);
                    return invalid(INCOMPATIBLE, format!("overrides the final method {above}.{name}{descriptor}"));
                }
            }
        }
        Ok(())
    }
}

type Find<'p> = dyn Fn(&str) -> Result<Option<Cow<'p, [u8]>>, classpath::Error> + Sync + 'p;

/// Classes by name, each read once. Any number of threads may share it.
pub struct Library<'p> {
    find: Box<Find<'p>>,
    added: FxHashMap<Vec<u8>, Vec<u8>>,
    headers: RwLock<FxHashMap<Box<[u8]>, Arc<Header>>>,
}

impl<'p> Library<'p> {
    pub fn new(class_path: &'p ClassPath) -> Self {
        Self::with(|name| Ok(class_path.find(name)?.map(|found| found.bytes)))
    }

    /// A library in which `find` gives the bytes of a class by its internal name.
    pub fn with(find: impl Fn(&str) -> Result<Option<Cow<'p, [u8]>>, classpath::Error> + Sync + 'p) -> Self {
        Self { find: Box::new(find), added: FxHashMap::default(), headers: RwLock::default() }
    }

    /// Adds a class file, which hides any other of its name but an earlier one added. One with no name is ignored.
    pub fn add(&mut self, bytes: Vec<u8>) {
        if let Some(name) = ClassFile::parse_partly(&bytes).0.name().ok().map(<[u8]>::to_vec) {
            self.added.entry(name).or_insert(bytes);
            self.headers = RwLock::default();
        }
    }

    /// The classes as `class` sees them, where a class that a JVM could not load is an error.
    pub fn strict(&self, class: &ClassFile<'_>) -> Result<Loader<'_, 'p>, LoadError> {
        let loader = Loader { is_strict: true, ..self.lenient(class) };
        loader.classes[0].0.error.clone().map_or(Ok(loader), Err)
    }

    /// The classes as `class` sees them, where a class that cannot be read is unknown. Its lookups never fail.
    pub fn lenient(&self, class: &ClassFile<'_>) -> Loader<'_, 'p> {
        let name = class.name().unwrap_or_default();
        let this = self.derive(class, &mut vec![name.into()]);
        let this = this.unwrap_or_else(|error| Header::failed(name, LoadError::unreadable(name, error)));
        let mut loader = Loader { library: self, classes: Vec::new(), is_strict: false };
        loader.add(&Arc::new(this));
        loader
    }

    /// `loading` holds the classes that wait for this one.
    fn header(&self, name: &[u8], loading: &mut Vec<Box<[u8]>>) -> Arc<Header> {
        if let Some(header) = self.headers.read().unwrap_or_else(PoisonError::into_inner).get(name) {
            return header.clone();
        }
        if loading.len() > MAX_DEPTH || loading.iter().any(|waiting| **waiting == *name) {
            return Arc::new(Header::failed(name, circular(name)));
        }
        loading.push(name.into());
        let header = self.read(name, loading).unwrap_or_else(|error| Header::failed(name, error));
        loading.pop();
        // What is circular for the class being verified need not be so for its namesake on the class path.
        if header.error.as_ref().is_some_and(|error| error.java_class() == CIRCULAR) {
            return Arc::new(header);
        }
        let mut headers = self.headers.write().unwrap_or_else(PoisonError::into_inner);
        headers.entry(name.into()).or_insert(Arc::new(header)).clone()
    }

    fn read(&self, name: &[u8], loading: &mut Vec<Box<[u8]>>) -> Result<Header, LoadError> {
        let missing = || LoadError::Missing(mutf8::escaped(name).into());
        let bytes = match self.added.get(name) {
            Some(bytes) => bytes.into(),
            None => {
                (self.find)(&mutf8::lossy(name)).map_err(|e| LoadError::unreadable(name, e))?.ok_or_else(missing)?
            }
        };
        let class = ClassFile::parse(&bytes).map_err(|error| LoadError::unreadable(name, error))?;
        if class.name().ok() != Some(name) {
            return Err(missing());
        }
        let mut header = self.derive(&class, loading).map_err(|error| LoadError::unreadable(name, error))?;
        header.read_members(&class).map_err(|error| LoadError::unreadable(name, error))?;
        Ok(header)
    }

    fn derive(&self, class: &ClassFile<'_>, loading: &mut Vec<Box<[u8]>>) -> Result<Header, FormatError> {
        let name = class.name()?;
        let mut header = Header::failed(name, LoadError::Missing(String::new()));
        header.flags = class.access_flags;
        let mut names = class.interface_names().collect::<Result<Vec<_>, _>>()?;
        let super_name = class.super_name()?;
        names.extend(super_name);
        for above in names {
            let above = self.header(above, loading);
            header.depth = header.depth.max(above.depth + 1);
            let is_circular = above.error.as_ref().is_some_and(|error| error.java_class() == CIRCULAR);
            if is_circular || header.depth > MAX_DEPTH || above.ancestry().any(|it| *it.name == *name) {
                return Ok(Header::failed(name, circular(name)));
            }
            header.interfaces.push(above);
        }
        header.superclass = super_name.and_then(|_| header.interfaces.pop());
        header.error = header.check_supertypes(class).err();
        Ok(header)
    }
}

const CIRCULAR: &str = "java/lang/ClassCircularityError";

fn circular(name: &[u8]) -> LoadError {
    let message = format!("the supertypes of {} form a circle, or are over {MAX_DEPTH} deep", mutf8::escaped(name));
    LoadError::Invalid { java_class: CIRCULAR, message }
}

impl Header {
    fn read_members(&mut self, class: &ClassFile<'_>) -> Result<(), FormatError> {
        let pool = &class.pool;
        self.members.reserve(class.fields.len() + class.methods.len());
        for field in &class.fields {
            let flags = MethodFlags::from_bits_retain(field.access_flags.bits());
            self.members.insert(key(field.name(pool)?, field.descriptor(pool)?), flags);
        }
        for method in &class.methods {
            self.has_final_methods |= method.access_flags.contains(MethodFlags::FINAL);
            self.members.insert(key(method.name(pool)?, method.descriptor(pool)?), method.access_flags);
        }
        if let Some(permitted) = class.attribute::<PermittedSubclasses>()? {
            let names = permitted.classes.iter().map(|&index| pool.class_name(index).map(Box::from));
            self.permitted = Some(names.collect::<Result<_, _>>()?);
        }
        Ok(())
    }
}

/// A [`Library`] as one class sees it.
pub struct Loader<'l, 'p> {
    library: &'l Library<'p>,
    /// Each class with the index of its superclass. The class being verified comes first.
    classes: Vec<(Arc<Header>, Option<usize>)>,
    is_strict: bool,
}

impl Loader<'_, '_> {
    /// Numbers a class and its superclasses, by name, so that the class being verified stands in for its namesake.
    fn add(&mut self, header: &Arc<Header>) -> usize {
        if let Some(index) = self.classes.iter().position(|(known, _)| known.name == header.name) {
            return index;
        }
        let index = self.classes.len();
        self.classes.push((header.clone(), None));
        self.classes[index].1 = header.superclass.as_ref().map(|superclass| self.add(superclass));
        index
    }
}

impl Hierarchy for Loader<'_, '_> {
    type Class = usize;
    type Error = LoadError;

    fn this(&self) -> Option<usize> {
        Some(0)
    }

    fn load(&mut self, name: &[u8]) -> Result<Option<usize>, LoadError> {
        let header = self.library.header(name, &mut Vec::new());
        match &header.error {
            Some(error) if self.is_strict => Err(error.clone()),
            Some(_) if header.superclass.is_none() => Ok(None),
            _ => Ok(Some(self.add(&header))),
        }
    }

    fn name(&self, class: usize) -> &[u8] {
        &self.classes[class].0.name
    }

    fn superclass(&self, class: usize) -> Option<usize> {
        self.classes[class].1
    }

    fn is_interface(&self, class: usize) -> bool {
        self.classes[class].0.is_interface()
    }

    fn is_protected_in_other_package(&self, superclass: usize, name: &[u8], descriptor: &[u8]) -> bool {
        let (key, is_field) = (key(name, descriptor), !descriptor.starts_with(b"("));
        let below = || self.classes[superclass].0.ancestry();
        let Some((position, owner)) = below().enumerate().find(|(_, class)| class.members.contains_key(&key)) else {
            return false;
        };
        owner.members[&key].contains(MethodFlags::PROTECTED)
            && package(&owner.name) != package(self.name(0))
            && !(is_field && below().take(position).any(|class| class.inherits_from_interface(&key)))
    }
}
