//! Files of assembly, and the classes that they give.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail};

use super::{has_extension, printable, refuse_java_source};
use crate::asm::{self, Assembled, Fault, MAX_SOURCE, Options, Source};
use crate::diagnostic::Diagnostic;

/// A `.j` file that has been through the assembler.
pub struct Assembly {
    pub origin: String,
    pub text: String,
    /// If there are none, [`Self::errors`] says why.
    pub classes: Vec<Assembled>,
    faults: Vec<Fault>,
}

impl Assembly {
    /// Assembles files all together, since their stack maps may need one another's classes. With `debug`, each class
    /// records the name and the line numbers of its file.
    pub fn read_all(paths: &[&Path], debug: bool, options: &Options<'_>) -> anyhow::Result<Vec<Self>> {
        let texts = paths.iter().map(|path| read_source(path)).collect::<anyhow::Result<Vec<_>>>()?;
        let names: Vec<_> = paths.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
        let sources: Vec<_> = (texts.iter().zip(&names).zip(paths))
            .map(|((text, name), path)| Source { text, debug_name: debug.then_some(name), directory: path.parent() })
            .collect();
        let results = asm::assemble_all(&sources, options);
        let assemblies = texts.into_iter().zip(results).zip(paths).map(|((text, result), path)| {
            let (classes, faults) = match result {
                Ok(classes) => (classes, Vec::new()),
                Err(faults) => (Vec::new(), faults),
            };
            Self { origin: printable(&path.to_string_lossy()), text, classes, faults }
        });
        Ok(assemblies.collect())
    }

    pub fn errors(&self) -> impl Iterator<Item = Diagnostic> {
        let is_empty = self.classes.is_empty() && self.faults.is_empty();
        let empty = is_empty.then(|| Diagnostic::error("asm.syntax", format!("{} has no `.class`", self.origin)));
        self.faults.iter().map(|fault| fault.diagnostic(&self.origin, &self.text)).chain(empty)
    }
}

/// Reads a file of assembly, or the standard input for `-`.
fn read_source(path: &Path) -> anyhow::Result<String> {
    refuse_java_source(path)?;
    if has_extension(path, &["class"]) {
        bail!("{0} is a class file\nhelp: `demitasse inspect --format asm {0}` prints its assembly", path.display());
    }
    let read = || {
        let file: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        file.take(MAX_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_SOURCE {
            bail!("a file of assembly may have at most {} MiB", MAX_SOURCE >> 20);
        }
        String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = 1 + memchr::memchr_iter(b'\n', valid).count();
            anyhow::anyhow!("line {line} is not UTF-8, which assembly must be saved as")
        })
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
