//! Where the bytes of classes come from: directories, jars, a JDK's `lib/modules`, and an old JRE's jars.
//!
//! Class names are in internal form (`java/lang/String`). Everything here can be shared between threads.

mod image;
mod jar;
mod jdk;

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memmap2::Mmap;
use rustc_hash::FxHashSet;

pub use image::{Image, Resource};
pub use jar::{Attributes, Jar};
pub use jdk::{Jdk, JdkError, JdkSource};

/// The most bytes that are read as one class or resource, from a file or inflated from a jar.
pub const MAX_ENTRY_SIZE: u64 = 256 << 20;

/// A file that could not be read, and why.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {reason}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub reason: String,
}

impl Error {
    pub fn new(path: &Path, reason: impl ToString) -> Self {
        Self { path: path.into(), reason: reason.to_string() }
    }
}

type Result<T, E = Error> = std::result::Result<T, E>;

fn map(path: &Path) -> Result<Mmap> {
    // SAFETY: The mapping is read-only, and is only ever read with bounds checks. Like every JVM, we rely on nobody
    // rewriting an image or a jar in place while it is in use.
    File::open(path).and_then(|file| unsafe { Mmap::map(&file) }).map_err(|error| Error::new(path, error))
}

/// Reads to the end, up to [`MAX_ENTRY_SIZE`]. `size` is what the source claims, which may be false.
fn read_limited(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is over the limit of {} MiB", MAX_ENTRY_SIZE >> 20));
    if size > MAX_ENTRY_SIZE {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size.min(1 << 20) as usize);
    source.take(MAX_ENTRY_SIZE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_ENTRY_SIZE { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a file of at most [`MAX_ENTRY_SIZE`] bytes.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let read = |file: File| read_limited(&file, file.metadata()?.len());
    File::open(path).and_then(read).map_err(|error| Error::new(path, error))
}

/// What is directly in a directory, sorted.
pub fn list_directory(directory: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(directory).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| Error::new(directory, error))?;
    paths.sort();
    Ok(paths)
}

/// The jars directly in a directory, sorted. A directory that is not there has none.
fn jars_in(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = if directory.is_dir() { list_directory(directory)? } else { Vec::new() };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jar" || extension == "JAR"));
    Ok(paths)
}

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
