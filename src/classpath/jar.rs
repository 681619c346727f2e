//! Jar files.

use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memmap2::Mmap;
use zip::ZipArchive;

use super::files::{Error, Result, map, read_limited};

#[derive(Clone)]
struct SharedMap(Arc<Mmap>);

impl AsRef<[u8]> for SharedMap {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// An open jar. Each read has its own cursor over one mapping, so threads never wait for one another.
pub struct Jar {
    path: PathBuf,
    archive: ZipArchive<Cursor<SharedMap>>,
}

impl Jar {
    pub fn open(path: &Path) -> Result<Self> {
        let (_, map) = map(path)?;
        let archive = ZipArchive::new(Cursor::new(SharedMap(map.into())))
            .map_err(|error| Error::new(path, format!("it is not a jar, or is damaged ({error})")))?;
        Ok(Self { path: path.into(), archive })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The name of each entry, in the jar's order. An entry's position here is its index.
    pub fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.archive.file_names_raw()
    }

    /// The inflated bytes of an entry, which may have up to [`super::MAX_ENTRY_SIZE`].
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.archive.index_for_name_raw(name.as_bytes()).map(|index| self.read_index(index)).transpose()
    }

    /// Reads by position in [`Self::names`].
    pub fn read_index(&self, index: usize) -> Result<Vec<u8>> {
        let mut archive = self.archive.clone();
        let bytes = archive.by_index(index).map_err(Into::into).and_then(|entry| {
            let size = entry.size();
            read_limited(entry, size)
        });
        bytes.map_err(|error| {
            let name = self.archive.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            Error::new(&self.path, format!("entry {}: {error}", name.escape_debug()))
        })
    }

    /// The manifest, which is empty if there is none.
    pub fn manifest(&self) -> Result<Manifest> {
        let manifest = self.read("META-INF/MANIFEST.MF")?.unwrap_or_default();
        // Lines are folded by bytes, even inside a character, so they are joined before they are decoded.
        let mut lines: Vec<Vec<u8>> = Vec::new();
        // A line ends with CR LF, LF or CR.
        let parts = manifest.split(|&byte| byte == b'\n').map(|part| part.strip_suffix(b"\r").unwrap_or(part));
        for line in parts.flat_map(|part| part.split(|&byte| byte == b'\r')) {
            match (line, lines.last_mut()) {
                ([], _) => break,
                ([b' ', more @ ..], Some(last)) => last.extend(more),
                _ => lines.push(line.into()),
            }
        }
        Ok(Manifest(lines.iter().map(|line| String::from_utf8_lossy(line).into()).collect()))
    }

    /// The paths in the manifest's `Class-Path`. They are relative to the jar's directory, unless absolute.
    pub(super) fn class_path(&self) -> Result<Vec<String>> {
        let manifest = self.manifest()?;
        let urls = manifest.get("Class-Path").unwrap_or_default();
        let path = |url: &str| {
            percent_encoding::percent_decode_str(url.strip_prefix("file:").unwrap_or(url)).decode_utf8_lossy().into()
        };
        Ok(urls.split_ascii_whitespace().map(path).collect())
    }
}

/// The lines of the main section of a manifest.
#[derive(Debug)]
pub struct Manifest(Vec<String>);

impl Manifest {
    /// The value of an attribute such as `Main-Class`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let mut attributes = self.0.iter().filter_map(|line| line.split_once(": "));
        attributes.rfind(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

impl fmt::Debug for Jar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Jar").field(&self.path).finish()
    }
}
