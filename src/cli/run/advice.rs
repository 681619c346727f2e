//! What to do next, for the mistakes that people make on a command line.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::hotspot::FLAGS;
use super::table::{LAUNCHER, VM};
use crate::classfile::{ClassFile, mutf8};
use crate::classpath::{self, ClassPath, Entry};

/// The candidate that `typed` is most likely a slip for.
fn nearest<T: AsRef<str>>(typed: &str, candidates: impl Iterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    let distance = |candidate: &T| strsim::damerau_levenshtein(&typed, &candidate.as_ref().to_lowercase());
    let most = match typed.len() {
        ..3 => 0,
        3..8 => 1,
        _ => 2,
    };
    candidates.min_by_key(distance).filter(|candidate| distance(candidate) <= most)
}

pub fn for_option(option: &OsStr) -> String {
    let option = option.to_string_lossy();
    if let Some(flag) = option.strip_prefix("-XX:") {
        return for_flag(flag);
    }
    let names = LAUNCHER.iter().chain(VM).flat_map(|row| row.names);
    match nearest(option.split('=').next().unwrap_or_default(), names) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "`demitasse run --help` lists the options".into(),
    }
}

/// For what follows `-XX:`.
fn for_flag(flag: &str) -> String {
    let typed = flag.trim_start_matches(['+', '-']).split('=').next().unwrap_or_default();
    let sign = if flag.starts_with('-') { '-' } else { '+' };
    match nearest(typed, FLAGS.lines().map(|line| line.trim_matches(['+', '=']))) {
        Some(name) if FLAGS.contains(&format!("+{name}\n")) => format!("did you mean `-XX:{sign}{name}`?"),
        Some(name) => format!("did you mean `-XX:{name}=VALUE`?"),
        None => "HotSpot has no such flag; remove it, or add `-XX:+IgnoreUnrecognizedVMOptions`".into(),
    }
}

/// For a main class that is not on the class path.
pub fn for_class(typed: &str, class_path: &OsStr) -> String {
    let path = Path::new(typed);
    match path.extension().and_then(OsStr::to_str) {
        Some("java" | "j") => return format!("there is no file {typed}"),
        Some("jar") => return format!("to run a jar, write `-jar {typed}`"),
        _ => {}
    }
    let entries = match ClassPath::parse(class_path) {
        Ok(entries) => entries,
        Err(error) => return error.to_string(),
    };
    let name = typed.replace('.', "/");
    let by_name = |command| format!("give the class's whole name, and the directory of its packages: `{command}`");
    match entries.find(&name) {
        Err(error) => return error.to_string(),
        Ok(Some(found)) if name_in(&found.bytes).is_some_and(|own| own == name) => {
            return "it needs the class named above; add the jar or directory of that class with `-cp`".into();
        }
        Ok(Some(found)) if let Some(command) = command_for(found.entry.describe(&name).as_ref()) => {
            return by_name(command);
        }
        Ok(_) => {}
    }
    let file = if typed.ends_with(".class") { path.into() } else { PathBuf::from(format!("{typed}.class")) };
    if let Some(command) = command_for(&file) {
        return by_name(command);
    }
    let package = name.rsplit_once('/').map_or("", |(package, _)| package);
    let classes: Vec<_> = entries.entries().iter().flat_map(|entry| classes_near(entry, package)).collect();
    let namesake = || classes.iter().find(|class| class.rsplit('/').next() == name.rsplit('/').next());
    if let Some(class) = nearest(&name, classes.iter()).or_else(namesake).filter(|&class| *class != name) {
        return format!("did you mean `{}`?", class.replace('/', "."));
    }
    if Path::new(&format!("{typed}.java")).is_file() {
        return format!("it has not been compiled; to run the source, write `{typed}.java`");
    }
    match classpath::expand(class_path).unwrap_or_default().iter().find(|path| !path.exists()) {
        Some(missing) => format!("{}, on the class path, does not exist", missing.display()),
        None if class_path == "." => "it is not in the current directory; say where it is with `-cp PATH`".into(),
        None => format!("it is not on the class path, which is {}", class_path.display()),
    }
}

fn name_in(class_file: &[u8]) -> Option<String> {
    Some(mutf8::lossy(ClassFile::parse_partly(class_file).0.name().ok()?).into())
}

/// The arguments that run a class file.
fn command_for(file: &Path) -> Option<String> {
    let name = name_in(&classpath::read_file(file).ok()?)?;
    let file = file.canonicalize().ok()?;
    let root = file.ancestors().nth(name.split('/').count())?;
    let root = root.strip_prefix(std::env::current_dir().ok()?).unwrap_or(root);
    let root = if root == "" { Path::new(".") } else { root };
    Some(format!("-cp {} {}", root.display(), name.replace('/', ".")))
}

/// The classes of a jar, or those of one package of a directory.
fn classes_near(entry: &Entry, package: &str) -> Vec<String> {
    let files: Vec<String> = match entry {
        Entry::Jar(jar) => jar.names().map(|name| String::from_utf8_lossy(name).into()).collect(),
        Entry::Directory(root) => {
            let paths = classpath::list_directory(&root.join(package)).unwrap_or_default();
            paths.iter().filter_map(|path| Some(path.strip_prefix(root).ok()?.to_str()?.into())).collect()
        }
        Entry::Image(_) => Vec::new(),
    };
    files.iter().filter_map(|file| Some(file.strip_suffix(".class")?.into())).collect()
}
