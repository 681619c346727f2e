//! A class path, and the places on it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::files::{Result, jars_in, read_file};
use super::{Image, Jar};

/// Splits a class path as `java` does: an empty element is `.`, and `DIR/*` is the jars in `DIR`.
pub fn expand(class_path: &OsStr) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let or_here = |path: &Path| if path.as_os_str().is_empty() { PathBuf::from(".") } else { path.into() };
    for path in std::env::split_paths(class_path) {
        match path.parent() {
            Some(directory) if path.ends_with("*") && !path.exists() => paths.extend(jars_in(&or_here(directory))?),
            _ => paths.push(or_here(&path)),
        }
    }
    Ok(paths)
}

/// One place that holds classes. It is cheap to clone.
#[derive(Clone, Debug)]
pub enum Entry {
    Directory(PathBuf),
    Jar(Arc<Jar>),
    Image(Arc<Image>),
}

impl Entry {
    /// Opens a directory, an image if the file is named `modules`, or else a jar.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(match path.file_name() {
            _ if path.is_dir() => Self::Directory(path.into()),
            Some(name) if name == "modules" => Self::Image(Image::open(path)?.into()),
            _ => Self::Jar(Jar::open(path)?.into()),
        })
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Directory(path) => path,
            Self::Jar(jar) => jar.path(),
            Self::Image(image) => image.path(),
        }
    }

    /// The bytes of a class, if it is here.
    pub fn find(&self, name: &str) -> Result<Option<Cow<'_, [u8]>>> {
        match self {
            Self::Image(image) => Ok(image.class(name).map(|class| class.bytes.into())),
            Self::Jar(jar) => Ok(jar.read(&format!("{name}.class"))?.map(Cow::Owned)),
            // No class has such a name, and as a path it could lead out of the directory.
            Self::Directory(_) if name.split('/').any(str::is_empty) || name.contains('.') => Ok(None),
            Self::Directory(directory) => {
                let path = directory.join(format!("{name}.class"));
                path.is_file().then(|| read_file(&path).map(Cow::Owned)).transpose()
            }
        }
    }

    /// Where a class of this entry is, for a person to read.
    pub fn describe(&self, name: &str) -> String {
        match self {
            Self::Directory(directory) => directory.join(format!("{name}.class")).display().to_string(),
            Self::Jar(jar) => format!("{}!/{name}.class", jar.path().display()),
            Self::Image(image) => format!("jrt:/{}/{name}.class", image.class(name).map_or("", |class| class.module)),
        }
    }
}

/// A class that a [`ClassPath`] holds.
#[derive(Debug)]
pub struct Found<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub entry: &'a Entry,
}

/// Places that are searched in order.
#[derive(Clone, Debug, Default)]
pub struct ClassPath {
    entries: Vec<Entry>,
    /// The real paths of the entries. Manifests may name one another in a circle.
    seen: FxHashSet<PathBuf>,
}

impl ClassPath {
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens a class path such as `classes:lib/*`. See [`expand`] and [`Self::add`].
    pub fn parse(class_path: impl AsRef<OsStr>) -> Result<Self> {
        let mut parsed = Self::new();
        expand(class_path.as_ref())?.iter().try_for_each(|path| parsed.add(path))?;
        Ok(parsed)
    }

    /// Appends a directory or a jar, and whatever the `Class-Path` of a jar's manifest names. As with `java`, a path
    /// that does not exist is skipped. A damaged jar is an error.
    pub fn add(&mut self, path: &Path) -> Result<()> {
        let mut pending = vec![path.to_owned()];
        while let Some(path) = pending.pop() {
            let Ok(real) = path.canonicalize() else { continue };
            if self.seen.contains(&real) {
                continue;
            }
            let entry = Entry::open(&path)?;
            if let (Entry::Jar(jar), Some(directory)) = (&entry, real.parent()) {
                pending.extend(jar.class_path()?.iter().rev().map(|relative| directory.join(relative)));
            }
            self.seen.insert(real);
            self.push(entry);
        }
        Ok(())
    }

    /// Appends an entry that is already open.
    pub fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// Appends the entries of another class path.
    pub fn append(&mut self, other: Self) {
        self.entries.extend(other.entries);
        self.seen.extend(other.seen);
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The first class of this name.
    pub fn find(&self, name: &str) -> Result<Option<Found<'_>>> {
        for entry in &self.entries {
            if let Some(bytes) = entry.find(name)? {
                return Ok(Some(Found { bytes, entry }));
            }
        }
        Ok(None)
    }
}
