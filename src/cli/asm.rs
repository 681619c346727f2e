//! `demitasse asm`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use rustc_hash::FxHashMap;

use super::options::SearchPath;
use super::{exit_code, print_message};
use crate::asm::{self, Assembled, MAX_SOURCE, Options, Source};
use crate::diagnostic::{Diagnostic, Excerpt};

/// How many warnings are shown for one file.
const MAX_WARNINGS: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the classes, in directories by package
    #[arg(short = 'd', long, value_name = "DIR", default_value = ".")]
    directory: PathBuf,
    /// Record each file's own name and line numbers, in place of `.source` and `.line`
    #[arg(short = 'g', long)]
    debug: bool,
    #[command(flatten)]
    search_path: SearchPath,
    /// Assembly in Jasmin's syntax; `-` is the standard input
    #[arg(required = true, value_name = "FILE.j")]
    files: Vec<PathBuf>,
}

/// Reads a file of assembly, or the standard input for `-`.
pub fn read_source(path: &Path) -> anyhow::Result<String> {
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

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let texts = arguments.files.iter().map(|path| read_source(path)).collect::<anyhow::Result<Vec<_>>>()?;
    let names: Vec<_> =
        arguments.files.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
    let sources: Vec<_> = (texts.iter().zip(&names).zip(&arguments.files))
        .map(|((text, name), path)| Source {
            text,
            debug_name: arguments.debug.then_some(name),
            directory: path.parent(),
        })
        .collect();
    let class_path = arguments.search_path.open_with_optional_jdk()?;
    let results = asm::assemble_all(&sources, &Options { class_path: Some(&class_path), check: true });

    let (mut found_fault, mut written) = (false, FxHashMap::default());
    for ((result, path), text) in results.iter().zip(&arguments.files).zip(&texts) {
        let origin = path.display().to_string();
        let classes = result.as_ref().map_err(|fault| Box::new(fault.diagnostic(&origin, text)));
        match classes.and_then(|classes| check_names(classes, &origin, text, &mut written).map(|()| classes)) {
            Ok(classes) => {
                print_warnings(classes, &origin, text);
                classes.iter().try_for_each(|class| write_class(&arguments.directory, class))?;
            }
            Err(error) => {
                print_message(format_args!("{error:#}"));
                found_fault = true;
            }
        }
    }
    Ok(exit_code(found_fault))
}

/// Refuses a text with no class, or with one whose file would be outside the directory or replace another's.
fn check_names<'a>(
    classes: &'a [Assembled],
    origin: &str,
    text: &str,
    written: &mut FxHashMap<&'a str, String>,
) -> Result<(), Box<Diagnostic>> {
    if classes.is_empty() {
        return Err(Diagnostic::error("asm.syntax", format!("{origin} has no `.class`")).into());
    }
    let is_plain = |part: &str| {
        let mut components = Path::new(part).components();
        matches!((components.next(), components.next()), (Some(Component::Normal(_)), None)) && !part.contains('\0')
    };
    for class in classes {
        let error = if !class.name.split('/').all(is_plain) {
            Diagnostic::error("asm.file-name", "this class's name cannot be that of a file under the output directory")
                .help("give it a plain name here, and the odd one with `.set this_class`")
        } else if let Some(first) = written.insert(&class.name, origin.to_owned()) {
            Diagnostic::error("asm.duplicate", format!("{first} already has a class of this name"))
        } else {
            continue;
        };
        return Err(error.excerpt(Excerpt::file(origin, text).primary(class.source_map.header.clone(), "")).into());
    }
    Ok(())
}

fn print_warnings(classes: &[Assembled], origin: &str, text: &str) {
    let mut warnings = classes.iter().flat_map(|class| &class.warnings);
    for warning in warnings.by_ref().take(MAX_WARNINGS) {
        print_message(format_args!("{:#}", warning.diagnostic(origin, text)));
    }
    if let more @ 1.. = warnings.count() {
        print_message(format_args!("{:#}", Diagnostic::warning("", format!("{origin} has {more} more warnings"))));
    }
}

/// Writes under another name and then renames, so that no class file is ever half written.
fn write_class(directory: &Path, class: &Assembled) -> anyhow::Result<()> {
    let path = directory.join(format!("{}.class", class.name));
    let parent = path.parent().unwrap_or(directory);
    let write = || -> io::Result<()> {
        fs::create_dir_all(parent)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut file = tempfile::Builder::new().make_in(parent, |path| File::create_new(path))?;
        io::Write::write_all(&mut file, &class.bytes)?;
        file.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
