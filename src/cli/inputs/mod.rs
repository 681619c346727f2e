//! The classes that a command's arguments name: files, jars, directories and class names.

mod assembly;
mod finder;
mod order;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};
use rustc_hash::FxHashSet;

pub use self::assembly::Assembly;
pub(super) use self::finder::Finder;
pub use self::order::in_order;
use super::options::SearchPath;
use super::output::print_message;
use crate::classfile::{MAGIC, mutf8};
use crate::classpath::{self, ClassPath, Entry, Image, Jar, JdkError};

/// One class, or one file of assembly. Its bytes are read when they are asked for.
#[derive(Debug)]
pub struct Input {
    /// Where it is, for a person to read: `Seed.class`, `lib.jar!/a/Seed.class` or `jrt:/java.base/java/io/File.class`.
    pub origin: String,
    source: Source,
}

#[derive(Debug)]
enum Source {
    File(PathBuf),
    Jar(Arc<Jar>, usize),
    Image(Arc<Image>, String, String),
    Read(Vec<u8>),
}

/// A file or an entry of a jar may be named anything, and the name goes to a terminal.
fn printable(origin: &str) -> String {
    origin.replace(char::is_control, "\u{fffd}")
}

impl Input {
    fn new(origin: &str, source: Source) -> Self {
        Self { origin: printable(origin), source }
    }

    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, classpath::Error> {
        match &self.source {
            Source::File(path) => classpath::read_file(path).map(Cow::Owned),
            Source::Jar(jar, index) => jar.read_index(*index).map(Cow::Owned),
            Source::Image(image, module, name) => (image.resource(module, name).map(|class| class.bytes.into()))
                .ok_or_else(|| classpath::Error::new(image.path(), format!("the index has lost {}", self.origin))),
            Source::Read(bytes) => Ok(bytes.into()),
        }
    }

    /// The path, if this is a file of its own.
    pub fn path(&self) -> Option<&Path> {
        if let Source::File(path) = &self.source { Some(path) } else { None }
    }

    /// Whether this is a `.j` file. Those are inputs only where an argument names them.
    pub fn is_assembly(&self) -> bool {
        self.path().is_some_and(|path| has_extension(path, &["j"]))
    }
}

/// What a list of arguments names.
#[derive(Debug, Default)]
pub struct Inputs {
    /// In the order of the arguments. A directory or an image is sorted, and a jar keeps its own order.
    pub classes: Vec<Input>,
    /// The directories, jars and images that the classes came from, to look their neighbours up in.
    pub containers: Vec<Entry>,
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

const ARCHIVES: &[&str] = &["jar", "zip", "war", "ear", "jmod"];

impl Inputs {
    /// An argument that is not a path is taken as the name of a class, and only then is `search_path` opened.
    pub fn collect(arguments: &[PathBuf], search_path: &SearchPath) -> anyhow::Result<Self> {
        let mut inputs = Self::default();
        let mut class_path = None;
        for argument in arguments {
            refuse_java_source(argument)?;
            let before = inputs.classes.len();
            if argument.is_dir() {
                inputs.containers.push(Entry::Directory(argument.clone()));
                inputs.add_directory(argument, &mut FxHashSet::default())?;
            } else if argument.exists() {
                inputs.add_file(argument)?;
            } else {
                let class_path = match &mut class_path {
                    Some(opened) => opened,
                    None => class_path.insert(search_path.open_with_optional_jdk()),
                };
                inputs.classes.push(find_by_name(argument, class_path, search_path)?);
            }
            if inputs.classes.len() == before {
                print_message(format_args!("warning: {} holds no class files", argument.display()));
            }
        }
        Ok(inputs)
    }

    fn add_directory(&mut self, directory: &Path, seen: &mut FxHashSet<PathBuf>) -> anyhow::Result<()> {
        // Symbolic links may form a circle.
        if !seen.insert(directory.canonicalize().with_context(|| format!("cannot read {}", directory.display()))?) {
            return Ok(());
        }
        for path in classpath::list_directory(directory)? {
            if path.is_dir() {
                self.add_directory(&path, seen)?;
            } else if path.is_file()
                && (has_extension(&path, &["class"])
                    || has_extension(&path, &["jar"]) && seen.insert(path.canonicalize()?))
            {
                self.add_file(&path)?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> anyhow::Result<()> {
        // A pipe can be read only once, so only a regular file is looked into.
        let starts_like_a_class = || {
            let mut start = [0; 4];
            File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MAGIC.to_be_bytes()
        };
        let is_container = has_extension(path, ARCHIVES) || path.ends_with("modules");
        if !is_container || !path.is_file() || starts_like_a_class() {
            self.classes.push(Input::new(&path.to_string_lossy(), Source::File(path.into())));
            return Ok(());
        }
        let entry = Entry::open(path)?;
        match &entry {
            Entry::Jar(jar) => {
                for (index, name) in jar.names().enumerate().filter(|(_, name)| name.ends_with(b".class")) {
                    let origin = format!("{}!/{}", path.display(), mutf8::lossy(name));
                    self.classes.push(Input::new(&origin, Source::Jar(jar.clone(), index)));
                }
            }
            Entry::Image(image) => {
                let mut names: Vec<_> = image.classes().map(|class| (class.module, class.name())).collect();
                names.sort_unstable();
                self.classes.extend(names.into_iter().map(|(module, name)| {
                    Input::new(&format!("jrt:/{module}/{name}"), Source::Image(image.clone(), module.into(), name))
                }));
            }
            Entry::Directory(_) => {}
        }
        self.containers.push(entry);
        Ok(())
    }
}

fn refuse_java_source(path: &Path) -> anyhow::Result<()> {
    if has_extension(path, &["java"]) && path.is_file() {
        bail!("{0} is Java source\nhelp: make a class file of it with `javac -g {0}`", path.display());
    }
    Ok(())
}

/// Finds `java.util.Map$Entry`, which may also be written `java/util/Map$Entry` or `java.util.Map.Entry`.
fn find_by_name(
    argument: &Path,
    class_path: &anyhow::Result<ClassPath>,
    search_path: &SearchPath,
) -> anyhow::Result<Input> {
    let written = argument.to_string_lossy();
    let looks_like_a_file = has_extension(argument, &["class", "j"]) || has_extension(argument, ARCHIVES);
    let class_path = match class_path {
        Ok(class_path) => class_path,
        Err(_) if looks_like_a_file => bail!("cannot read {written}: there is no such file"),
        Err(error) => bail!("{error:#}"),
    };
    let mut name = written.replace('.', "/");
    loop {
        if let Some(found) = class_path.find(&name)? {
            return Ok(Input::new(&found.entry.describe(&name), Source::Read(found.bytes.into())));
        }
        let Some(slash) = name.rfind('/') else { break };
        name.replace_range(slash..=slash, "$");
    }
    if looks_like_a_file {
        bail!("cannot read {written}: there is no such file");
    }
    let (jdk, advice) = match search_path.jdk() {
        Ok(jdk) => (
            format!("in the JDK in {} or ", jdk.home.display()),
            "\nhelp: give the whole name, as in `java.lang.String`, and the class's jar or directory with `-cp`".into(),
        ),
        Err(missing @ JdkError::NotFound) => (String::new(), format!("\nnote: {missing}")),
        Err(error) => return Err(error.into()),
    };
    let user_classes = search_path.class_path_text();
    bail!("`{written}` is not a file, nor a class {jdk}on the class path `{}`{advice}", user_classes.display())
}
