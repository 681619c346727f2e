//! A `.j` file as a program.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, bail};

use crate::asm::{Assembled, Options};
use crate::classfile::{CheckOptions, ClassFile};
use crate::classpath::{ClassPath, Jdk};
use crate::cli::inputs::Assembly;
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::jdk::Rejection;

impl Assembly {
    /// Gives at least one class, with the file's own line numbers. A fault in the text is
    /// an error that holds a [`Diagnostic`].
    pub(super) fn read(path: &Path, jdk: &Jdk, class_path: &OsStr) -> Result<Self> {
        let mut known = jdk.class_path()?;
        known.append(ClassPath::parse(class_path)?);
        let assembly = Self::read_all(&[path], true, &Options { class_path: Some(&known), check: false })?.remove(0);
        if let Some(error) = assembly.errors().next() {
            bail!(error);
        }
        Ok(assembly)
    }

    /// The first class with a `main`, or else the first, of which the class library will say what it lacks.
    pub(super) fn main_class(&self) -> &str {
        let has_main = |class: &&Assembled| {
            let parsed = ClassFile::parse_partly(&class.bytes).0;
            parsed.methods.iter().any(|method| parsed.pool.utf8(method.name_index).is_ok_and(|name| name == b"main"))
        };
        &self.classes.iter().find(has_main).unwrap_or(&self.classes[0]).name
    }

    /// Why the VM refused a class, among this file's lines, if the class is one of this file's.
    pub(super) fn explain(&self, rejection: &Rejection) -> Option<Diagnostic> {
        let Assembled { bytes, source_map, .. } =
            self.classes.iter().find(|class| class.name.replace('/', ".") == rejection.class)?;
        if let Some(error) = &rejection.verify_error {
            return Some(error.diagnostic_in(&self.origin, &self.text, |place| source_map.place(error.method, place)));
        }
        let error = ClassFile::parse_checked(bytes, &CheckOptions::TOOLS).err();
        let offset = error.and_then(|error| Some(error.span()?.start)).unwrap_or(0);
        let excerpt = Excerpt::file(&self.origin, &self.text).primary(source_map.declaration(bytes, offset), "");
        Some(Diagnostic { excerpts: vec![excerpt], ..rejection.diagnostic.clone() })
    }
}
