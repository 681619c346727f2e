//! Assembled classes, and the few things that the harness asks of them.

use std::sync::Arc;

use demitasse::asm::{self, Fault, Options, Source};
use demitasse::classfile::{ClassFile, mutf8};
use memchr::memmem;

use crate::case::Chunk;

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
        let classes = asm::assemble_all(&sources, &Options::default()).remove(0)?;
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

pub fn assemble_chunk(chunk: &Chunk, file: &str, known: &[&Class]) -> Result<Vec<Arc<Class>>, String> {
    if chunk.text.is_empty() {
        return Ok(Vec::new());
    }
    let mut classes = assemble(&format!("{}\n{}", chunk.bytecode, chunk.text), known).map_err(|fault| {
        // The text starts on the second line. A step's classes are all on the step's line.
        let offset = fault.line.saturating_sub(2);
        let line = chunk.line + if chunk.inline { 0 } else { offset };
        format!("{file}:{line}: {}, in `{}`", fault.message, chunk.text.lines().nth(offset).unwrap_or_default().trim())
    })?;
    if let Some((class, name)) = classes.first_mut().zip(chunk.served_as.as_ref()) {
        class.name.clone_from(name);
    }
    Ok(classes.into_iter().map(Arc::new).collect())
}
