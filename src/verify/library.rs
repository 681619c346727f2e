//! The hierarchy for tools: classes are read from a class path as far as their headers, and never run.

use std::borrow::Cow;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::Hierarchy;
use super::header::{Header, LoadError};
use crate::classfile::{ClassFile, FormatError, mutf8};
use crate::classpath::{self, ClassPath};

/// The longest chain of superclasses and superinterfaces that is followed.
const MAX_DEPTH: usize = 1000;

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
        self.classes[superclass].0.protects_from(self.name(0), name, descriptor)
    }
}
