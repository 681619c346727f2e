//! Classes that the launcher holds in memory, such as those of a `.j` file.
//!
//! The system class loader finds them when it asks whether it has loaded a class already. So they come before the
//! class path, and each is defined only when it is needed, as one from a file would be.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::classfile::mutf8;
use crate::runtime::{ClassRef, Definition, JavaThread, LoaderRef, Origin, Result};

/// The loader, and the bytes of each class by its name.
type Supplied = (LoaderRef, FxHashMap<String, Vec<u8>>);

static SUPPLIED: OnceLock<Supplied> = OnceLock::new();

pub fn supply(loader: LoaderRef, classes: &[(String, Vec<u8>)]) {
    SUPPLIED.get_or_init(|| (loader, classes.iter().cloned().collect()));
}

/// The class that `loader` has loaded under this name, or has been supplied with.
pub fn find_loaded(thread: &mut JavaThread, loader: LoaderRef, name: &[u8]) -> Result<Option<ClassRef>> {
    let supplied = || SUPPLIED.get().filter(|(owner, _)| *owner == loader)?.1.get(&*mutf8::lossy(name));
    let loaded = loader.find(name);
    let Some(bytes) = loaded.is_none().then(supplied).flatten() else { return Ok(loaded) };
    let definition = Definition::new(loader, Some(name), bytes.into(), Origin::Outside(None));
    thread.define_class(definition, |_, _| {}).map(Some)
}
