//! Where the verifier looks for the classes that an input needs.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Input, Inputs};
use crate::classfile::{ClassFile, mutf8};
use crate::classpath::{self, ClassPath, Entry};
use crate::cli::output::print_message;

/// Finds a class among the inputs, then in the JDK and on the class path, and last where the jars' manifests point.
pub struct Finder<'a> {
    inputs: &'a Inputs,
    /// A directory or a jar may hold its packages at any depth, so the inputs are indexed by their file names alone.
    by_file_name: FxHashMap<&'a str, Vec<&'a Input>>,
    class_path: &'a ClassPath,
    manifests: OnceLock<ClassPath>,
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl<'a> Finder<'a> {
    pub fn new(inputs: &'a Inputs, class_path: &'a ClassPath) -> Self {
        let mut by_file_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for input in &inputs.classes {
            if let Some(name) = last_part(&input.origin).strip_suffix(".class") {
                by_file_name.entry(name).or_default().push(input);
            }
        }
        Self { inputs, by_file_name, class_path, manifests: OnceLock::new() }
    }

    pub fn find(&self, name: &str) -> Result<Option<Cow<'_, [u8]>>, classpath::Error> {
        let is_in_place = |input: &Input| input.origin.trim_end_matches(".class").ends_with(name);
        let mut namesakes = self.by_file_name.get(last_part(name)).cloned().unwrap_or_default();
        // A file of its own may have been copied out of its package's directory.
        namesakes.retain(|input| is_in_place(input) || input.path().is_some());
        namesakes.sort_by_key(|input| (!is_in_place(input), input.origin.contains("!/META-INF/versions/")));
        for input in namesakes {
            let bytes = input.bytes()?;
            if ClassFile::parse_partly(&bytes).0.name().is_ok_and(|found| *found == *mutf8::from_str(name)) {
                return Ok(Some(bytes));
            }
        }
        let found = match self.class_path.find(name)? {
            None => self.manifests.get_or_init(|| self.open_manifests()).find(name)?,
            found => found,
        };
        Ok(found.map(|found| found.bytes))
    }

    fn open_manifests(&self) -> ClassPath {
        let mut class_path = ClassPath::new();
        for jar in self.inputs.containers.iter().filter(|entry| matches!(entry, Entry::Jar(_))) {
            if let Err(error) = class_path.add(jar.path()) {
                print_message(format_args!("warning: {error}"));
            }
        }
        class_path
    }
}
