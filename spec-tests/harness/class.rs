//! Assembled classes, and the few things that the harness asks of them.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use demitasse::asm::{self, Fault, Options, Source};
use demitasse::classfile::{ClassFile, Version, mutf8};
use memchr::memmem;
use tempfile::TempDir;

/// A class file, which may be wrong on purpose.
pub struct Class {
    /// The name that loaders find it under.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Class {
    pub fn major_version(&self) -> u16 {
        self.bytes.get(6..8).map_or(0, |bytes| u16::from_be_bytes([bytes[0], bytes[1]]))
    }

    pub fn is_interface(&self) -> bool {
        ClassFile::parse_partly(&self.bytes).0.is_interface()
    }

    pub fn has_legal_code_lengths(&self) -> bool {
        let class = ClassFile::parse_partly(&self.bytes).0;
        let mut codes = class.methods.iter().filter_map(|method| method.code(&class.pool).ok().flatten());
        codes.all(|code| code.code.len() <= usize::from(u16::MAX))
    }

    /// Whether a constant is the name, or a descriptor that has it. Searching the bytes works on damaged classes too.
    pub fn mentions(&self, name: &str) -> bool {
        let has = |name: &[u8]| {
            memmem::find_iter(&self.bytes, name).any(|at| {
                let (before, after) = (&self.bytes[..at], &self.bytes[at + name.len()..]);
                before.ends_with(&(name.len() as u16).to_be_bytes())
                    || (before.ends_with(b"L") && after.starts_with(b";"))
            })
        };
        has(&mutf8::from_str(name)) || (name.contains('/') && has(&mutf8::from_str(&name.replace('/', "."))))
    }

    /// Assembly that gives only the class's place in the hierarchy.
    fn outline(&self) -> Option<String> {
        let class = ClassFile::parse_partly(&self.bytes).0;
        let (name, superclass) = (mutf8::escaped(class.name().ok()?), mutf8::escaped(class.super_name().ok()??));
        Some(format!(
            ".{} \"{name}\"\n.super \"{superclass}\"\n",
            if class.is_interface() { "interface" } else { "class" }
        ))
    }
}

/// Assembles a text, whose stack maps may depend on the known classes.
pub fn assemble(text: &str, known: &[&Class]) -> Result<Vec<Class>, Fault> {
    let attempt = |outlines: &str| -> Result<Vec<Class>, Fault> {
        let sources = [text, outlines].map(|text| Source { text, ..Source::default() });
        let classes =
            asm::assemble_all(&sources, &Options::default()).remove(0).map_err(|mut faults| faults.remove(0))?;
        Ok(classes.into_iter().map(|class| Class { name: class.name, bytes: class.bytes }).collect())
    };
    let classes = attempt("")?;
    let needs_known =
        |class: &Class| class.mentions("StackMapTable") && known.iter().any(|other| class.mentions(&other.name));
    if !classes.iter().any(needs_known) {
        return Ok(classes);
    }
    let others = known.iter().filter(|other| classes.iter().all(|class| class.name != other.name));
    attempt(&others.filter_map(|other| other.outline()).collect::<String>())
}

/// The directive for a major version. The oldest has another layout of `Code` before its minor version 3.
pub fn version_directive(major: u16) -> String {
    format!(".bytecode {major}.{}", if major == Version::OLDEST_MAJOR { 3 } else { 0 })
}

pub fn write_classes(directory: &Path, classes: &[Arc<Class>]) -> Result<()> {
    for class in classes {
        let path = directory.join(format!("{}.class", class.name));
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        fs::write(path, &class.bytes)?;
    }
    Ok(())
}

/// A class path that lasts until it is dropped.
pub fn in_directory(classes: &[Arc<Class>]) -> Result<TempDir> {
    let directory = TempDir::with_prefix("demitasse-conform-").context("cannot make a temporary directory")?;
    write_classes(directory.path(), classes)?;
    Ok(directory)
}
