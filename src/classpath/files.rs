//! Reading files and directories, within a limit and with errors that name them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use memmap2::Mmap;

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

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

pub(super) fn map(path: &Path) -> Result<(File, Mmap)> {
    let file = File::open(path).map_err(|error| Error::new(path, error))?;
    // SAFETY: The mapping is read-only, and is only ever read with bounds checks. Like every JVM, we rely on nobody
    // rewriting an image or a jar in place while it is in use.
    let map = unsafe { Mmap::map(&file) }.map_err(|error| Error::new(path, error))?;
    Ok((file, map))
}

/// Reads to the end, up to [`MAX_ENTRY_SIZE`]. `size` is what the source claims, which may be false.
pub(super) fn read_limited(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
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
pub(super) fn jars_in(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = if directory.is_dir() { list_directory(directory)? } else { Vec::new() };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jar" || extension == "JAR"));
    Ok(paths)
}
