//! A JDK's `lib/modules`, the "jimage" file.
//!
//! After a header of seven native-endian words come a redirect table and an offset table, which form a perfect hash of
//! the names; then locations, strings and the resources' bytes. A resource is named `/MODULE/PARENT/BASE.EXTENSION`,
//! and `/packages/java.lang` lists the modules that have that package. In a damaged image, whatever points outside the
//! file is not found.

use std::fs::File;
use std::ops::Range;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use smallvec::SmallVec;

use super::files::{Error, Result, map};

const MAGIC: u32 = 0xCAFE_DADA;
/// Major version 1, minor version 0.
const VERSION: u32 = 0x0001_0000;
const HEADER_SIZE: usize = 7 * 4;
const HASH_MULTIPLIER: u32 = 0x0100_0193;

/// A mapped image. Its resources are slices of the mapping.
#[derive(Debug)]
pub struct Image {
    path: PathBuf,
    #[cfg_attr(not(unix), expect(dead_code))]
    file: File,
    map: Mmap,
    table_length: usize,
    locations: Range<usize>,
    strings: Range<usize>,
}

/// A class or another file in an image.
#[derive(Clone, Copy, Debug)]
pub struct Resource<'a> {
    pub module: &'a str,
    /// The directory within the module, such as `java/lang`. It may be empty.
    pub parent: &'a str,
    pub base: &'a str,
    /// Without its dot. It may be empty.
    pub extension: &'a str,
    pub bytes: &'a [u8],
    is_compressed: bool,
}

impl Resource<'_> {
    fn name_parts(&self) -> [&str; 5] {
        let unless_empty = |part: &str, separator| if part.is_empty() { "" } else { separator };
        [self.parent, unless_empty(self.parent, "/"), self.base, unless_empty(self.extension, "."), self.extension]
    }

    /// The name within the module, such as `java/lang/Object.class`.
    pub fn name(&self) -> String {
        self.name_parts().concat()
    }
}

fn word(bytes: &[u8], position: usize) -> Option<u32> {
    bytes.as_chunks().0.get(position).copied().map(u32::from_ne_bytes)
}

impl Image {
    pub fn open(path: &Path) -> Result<Self> {
        let (file, map) = map(path)?;
        if map.len() < HEADER_SIZE || word(&map, 0) != Some(MAGIC) {
            return Err(Error::new(path, "it is not a JDK's module image"));
        }
        let [_, version, _, _, table_length, locations_size, strings_size] =
            std::array::from_fn(|position| word(&map, position).unwrap_or(0));
        if version != VERSION {
            let (major, minor) = (version >> 16, version & 0xffff);
            return Err(Error::new(path, format!("the image has version {major}.{minor}, and only 1.0 is supported")));
        }
        let locations = HEADER_SIZE as u64 + 8 * u64::from(table_length);
        let strings = locations + u64::from(locations_size);
        let end = strings + u64::from(strings_size);
        if table_length == 0 || end > map.len() as u64 {
            return Err(Error::new(path, "the image is damaged: its index does not fit the file"));
        }
        let (locations, strings) = (locations as usize..strings as usize, strings as usize..end as usize);
        let image = Self { path: path.into(), file, map, table_length: table_length as usize, locations, strings };
        match image.lookup(&["/java.base/java/lang/Object.class"]) {
            None => Err(Error::new(path, "the image is damaged: it has no java.lang.Object")),
            Some(object) if object.is_compressed => Err(Error::new(
                path,
                "the image is compressed, which is not supported; run `jlink` without `--compress`, or use a full JDK",
            )),
            Some(_) => Ok(image),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.map
    }

    /// A copy of `part`, if that is in [`Self::bytes`]. It is read from the file, since touching the mapping would make
    /// the 64 KiB around it resident.
    #[cfg(unix)]
    pub fn copy(&self, part: &[u8]) -> Option<Vec<u8>> {
        let (offset, mut copy) = (self.map.element_offset(part.first()?)?, vec![0; part.len()]);
        std::os::unix::fs::FileExt::read_exact_at(&self.file, &mut copy, offset as u64).ok().map(|()| copy)
    }

    /// A class by its name in internal form, from whichever module has its package.
    pub fn class(&self, name: &str) -> Option<Resource<'_>> {
        // Nearly all that a VM loads is in java.base, and this spares it the lookup of the package.
        self.class_in("java.base", name).or_else(|| self.class_in(self.module_of(name.rsplit_once('/')?.0)?, name))
    }

    pub fn class_in(&self, module: &str, name: &str) -> Option<Resource<'_>> {
        self.lookup(&["/", module, "/", name, ".class"]).filter(|class| !class.is_compressed)
    }

    /// Any file of a module, such as `module-info.class`.
    pub fn resource(&self, module: &str, name: &str) -> Option<Resource<'_>> {
        self.lookup(&["/", module, "/", name]).filter(|resource| !resource.is_compressed)
    }

    /// The module that has classes in a package, which may be written with slashes or dots.
    pub fn module_of(&self, package: &str) -> Option<&str> {
        let modules = self.lookup(&["/packages/", &package.replace('/', ".")])?.bytes;
        // Each module has two words: whether it has only subpackages here, and its name.
        self.string(word(modules.chunks_exact(8).find(|module| word(module, 0) == Some(0))?, 1)?.into())
    }

    /// Every file of every module, in no useful order.
    pub fn resources(&self) -> impl Iterator<Item = Resource<'_>> {
        let is_file = |resource: &Resource<'_>| !matches!(resource.module, "" | "modules" | "packages");
        (0..self.table_length).filter_map(|slot| self.at(slot)).filter(is_file).filter(|file| !file.is_compressed)
    }

    /// Every class, with each module's `module-info`, in no useful order.
    pub fn classes(&self) -> impl Iterator<Item = Resource<'_>> {
        self.resources().filter(|resource| resource.extension == "class")
    }

    /// Finds the resource whose full name is the parts joined.
    fn lookup(&self, parts: &[&str]) -> Option<Resource<'_>> {
        let mut name = SmallVec::<[u8; 128]>::new();
        parts.iter().for_each(|part| name.extend_from_slice(part.as_bytes()));
        let hash = |seed: u32| {
            let hash = name.iter().fold(seed, |hash, &byte| hash.wrapping_mul(HASH_MULTIPLIER) ^ u32::from(byte));
            (hash & 0x7fff_ffff) as usize % self.table_length
        };
        let found = self.at(match word(&self.map[HEADER_SIZE..], hash(HASH_MULTIPLIER))? as i32 {
            0 => return None,
            slot @ ..0 => !slot as usize,
            seed => hash(seed as u32),
        })?;
        // A perfect hash sends a name that is not there to some other name's slot.
        let mut found_parts = ["/", found.module, "/"].into_iter().chain(found.name_parts());
        let rest = found_parts.try_fold(&name[..], |rest, part| rest.strip_prefix(part.as_bytes()))?;
        rest.is_empty().then_some(found)
    }

    fn at(&self, slot: usize) -> Option<Resource<'_>> {
        let offset = word(&self.map[HEADER_SIZE + 4 * self.table_length..self.locations.start], slot)?;
        let mut rest = self.map[self.locations.clone()].get(offset as usize..)?;
        // A location is a list of big-endian numbers. A byte before each has its kind and length, and kind 0 ends it.
        let mut items = [0; 8];
        while let (&head @ 8.., after) = rest.split_first()? {
            let (number, after) = after.split_at_checked(usize::from(head & 7) + 1)?;
            *items.get_mut(usize::from(head >> 3))? = number.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
            rest = after;
        }
        let [_, module, parent, base, extension, offset, compressed_size, size] = items;
        let stored_size = if compressed_size == 0 { size } else { compressed_size };
        Some(Resource {
            module: self.string(module)?,
            parent: self.string(parent)?,
            base: self.string(base)?,
            extension: self.string(extension)?,
            bytes: self.map[self.strings.end..].get(offset.try_into().ok()?..)?.get(..stored_size.try_into().ok()?)?,
            is_compressed: compressed_size != 0,
        })
    }

    fn string(&self, offset: u64) -> Option<&str> {
        let bytes = self.map[self.strings.clone()].get(offset.try_into().ok()?..)?;
        std::ffi::CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok()
    }
}
