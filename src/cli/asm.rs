//! `demitasse asm`.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use rustc_hash::FxHashMap;

use super::inputs::Assembly;
use super::options::SearchPath;
use super::output::{exit_code, print_message};
use crate::asm::{Assembled, Options};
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

pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let paths: Vec<_> = arguments.files.iter().map(PathBuf::as_path).collect();
    let class_path = arguments.search_path.open_with_optional_jdk()?;
    let options = Options { class_path: Some(&class_path), check: true };
    let assemblies = Assembly::read_all(&paths, arguments.debug, &options)?;

    let (mut found_fault, mut written, mut separator) = (false, FxHashMap::default(), "");
    let mut show = |diagnostic: Diagnostic| {
        print_message(format_args!("{separator}{diagnostic:#}"));
        separator = "\n";
    };
    for assembly in &assemblies {
        let mut errors = assembly.errors().chain(misnamed(assembly, &mut written)).peekable();
        if errors.peek().is_some() {
            errors.for_each(&mut show);
            found_fault = true;
        } else {
            warnings(assembly).for_each(&mut show);
            assembly.classes.iter().try_for_each(|class| write_class(&arguments.directory, class))?;
        }
    }
    Ok(exit_code(found_fault))
}

/// The error for the first class whose file would be outside the directory, or would replace another's.
fn misnamed<'a>(assembly: &'a Assembly, written: &mut FxHashMap<&'a str, &'a str>) -> Option<Diagnostic> {
    let Assembly { origin, text, classes, .. } = assembly;
    let is_plain = |part: &str| {
        let mut components = Path::new(part).components();
        matches!((components.next(), components.next()), (Some(Component::Normal(_)), None)) && !part.contains('\0')
    };
    for class in classes {
        let error = if !class.name.split('/').all(is_plain) {
            Diagnostic::error("asm.file-name", "this class's name cannot be that of a file under the output directory")
                .help("give it a plain name here, and the odd one with `.set this_class`")
        } else if let Some(first) = written.insert(&class.name, origin) {
            Diagnostic::error("asm.duplicate", format!("{first} already has a class of this name"))
        } else {
            continue;
        };
        return Some(error.excerpt(Excerpt::file(origin, text).primary(class.source_map.header.clone(), "")));
    }
    None
}

fn warnings(assembly: &Assembly) -> impl Iterator<Item = Diagnostic> {
    let Assembly { origin, text, classes, .. } = assembly;
    let warnings = classes.iter().flat_map(|class| &class.warnings);
    let more = warnings.clone().skip(MAX_WARNINGS).count();
    let rest = (more > 0).then(|| Diagnostic::warning("", format!("{origin} has {more} more warnings")));
    warnings.take(MAX_WARNINGS).map(|warning| warning.diagnostic(origin, text)).chain(rest)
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
