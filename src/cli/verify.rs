//! `demitasse verify`: the format checks and the verifier, over many classes at once.

use std::borrow::Cow;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::inputs::{Input, Inputs, in_order};
use super::options::SearchPath;
use crate::asm::{self, Assembled, Source, SourceMap};
use crate::classfile::{CheckOptions, ClassFile, mutf8};
use crate::classpath::{self, ClassPath, Entry};
use crate::diagnostic::{Diagnostic, Excerpt};
use crate::verify::{Failure, Library, LoadError, VerifyError, verify};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    search_path: SearchPath,
    /// Class files, assembly files, jars, directories, a JDK's lib/modules, or names of classes
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// A diagnostic for each class that is not verified
    Text,
    /// An object for each class, one a line
    Json,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Verified,
    Rejected,
    Incomplete,
}

/// What became of one class.
#[derive(Serialize)]
struct Report {
    origin: String,
    class: Option<String>,
    status: Status,
    #[serde(flatten)]
    finding: Option<Finding>,
}

impl Report {
    /// For an input that gave no bytes to check.
    fn unread(origin: &str, diagnostic: Diagnostic) -> Self {
        let finding = Finding { error: None, ..Finding::new("", diagnostic) };
        Self { origin: origin.into(), class: None, status: Status::Rejected, finding: Some(finding) }
    }
}

#[derive(Default, Serialize)]
struct Finding {
    /// The error that a JVM would throw.
    error: Option<String>,
    rule: String,
    message: String,
    method: Option<String>,
    offset: Option<u16>,
    missing: Option<String>,
    #[serde(serialize_with = "as_text")]
    diagnostic: Diagnostic,
}

fn as_text<S: serde::Serializer>(diagnostic: &Diagnostic, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(diagnostic)
}

impl Finding {
    fn new(java_class: &str, diagnostic: Diagnostic) -> Self {
        let (rule, message) = (diagnostic.rule.clone(), diagnostic.message.clone());
        Self { error: Some(java_class.replace('/', ".")), rule, message, diagnostic, ..Self::default() }
    }

    fn of_load(error: &LoadError, excerpt: Excerpt) -> Self {
        let (rule, missing) = match error {
            LoadError::Missing(name) => ("load.missing", Some(name.clone())),
            LoadError::Invalid { .. } => ("load.supertype", None),
        };
        let diagnostic = Diagnostic::error(rule, error.to_string()).excerpt(excerpt);
        let note = format!("JVMS 5.3.5; a JVM throws {}", error.java_class().replace('/', "."));
        Self { missing, ..Self::new(error.java_class(), diagnostic.note(note)) }
    }
}

#[derive(Default, Serialize)]
struct Totals {
    verified: usize,
    rejected: usize,
    incomplete: usize,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let inputs = Inputs::collect(&args.inputs, &args.search_path)?;
    let class_path = args.search_path.open()?;
    let assemblies = assemble(&inputs, &class_path)?;
    let finder = Finder::new(&inputs, &class_path);
    let mut library = Library::with(|name| finder.find(name));
    for input in inputs.classes.iter().filter(|input| input.is_assembly()) {
        assemblies[&*input.origin].classes.iter().flatten().for_each(|class| library.add(class.bytes.clone()));
    }

    let mut out = BufWriter::new(std::io::stdout().lock());
    let has_colour = super::stdout_has_colour();
    let mut totals = Totals::default();
    let work = |input: &Input| match assemblies.get(&*input.origin) {
        Some(assembly) => assembly.reports(&input.origin, &library),
        None => vec![match input.bytes() {
            Ok(bytes) => report(&input.origin, &bytes, None, &library),
            Err(error) => Report::unread(&input.origin, Diagnostic::error("load.unreadable", error.to_string())),
        }],
    };
    in_order(&inputs.classes, work, |_, reports| {
        reports.iter().try_for_each(|report| -> anyhow::Result<()> {
            *match report.status {
                Status::Verified => &mut totals.verified,
                Status::Rejected => &mut totals.rejected,
                Status::Incomplete => &mut totals.incomplete,
            } += 1;
            match (args.format, &report.finding) {
                (Format::Json, _) => writeln!(out, "{}", serde_json::to_string(report)?)?,
                (Format::Text, None) => {}
                (Format::Text, Some(Finding { missing: Some(name), .. })) => {
                    writeln!(out, "incomplete: {} needs {name}, which is not on the class path", report.origin)?;
                }
                (Format::Text, Some(finding)) if has_colour => writeln!(out, "{:#}\n", finding.diagnostic)?,
                (Format::Text, Some(finding)) => writeln!(out, "{}\n", finding.diagnostic)?,
            }
            Ok(())
        })
    })?;
    let Totals { verified, rejected, incomplete } = totals;
    match args.format {
        Format::Text => writeln!(out, "{verified} classes verified, {rejected} rejected, {incomplete} incomplete")?,
        Format::Json => writeln!(out, "{}", serde_json::to_string(&totals)?)?,
    }
    out.flush()?;
    Ok(super::exit_code(rejected + incomplete > 0))
}

/// A `.j` file.
struct Assembly {
    text: String,
    classes: Result<Vec<Assembled>, asm::Fault>,
}

/// Assembles the `.j` files among the inputs, all together, since their stack maps may need one another's classes.
fn assemble<'a>(inputs: &'a Inputs, class_path: &ClassPath) -> anyhow::Result<FxHashMap<&'a str, Assembly>> {
    let files: Vec<_> = inputs.classes.iter().filter(|input| input.is_assembly()).collect();
    let paths = || files.iter().filter_map(|input| input.path());
    let texts = paths().map(super::asm::read_source).collect::<anyhow::Result<Vec<_>>>()?;
    let sources: Vec<_> = texts
        .iter()
        .zip(paths())
        .map(|(text, path)| Source { text, debug_name: None, directory: path.parent() })
        .collect();
    let mut classes = ClassPath::new();
    inputs.containers.iter().chain(class_path.entries()).for_each(|entry| classes.push(entry.clone()));
    let results = asm::assemble_all(&sources, &asm::Options { class_path: Some(&classes), check: false });
    let assemblies = texts.into_iter().zip(results).map(|(text, classes)| Assembly { text, classes });
    Ok(files.iter().map(|input| &*input.origin).zip(assemblies).collect())
}

impl Assembly {
    fn reports(&self, origin: &str, library: &Library<'_>) -> Vec<Report> {
        let report = |class: &Assembled| report(origin, &class.bytes, Some((&self.text, &class.source_map)), library);
        match &self.classes {
            Ok(classes) if !classes.is_empty() => classes.iter().map(report).collect(),
            Ok(_) => vec![Report::unread(origin, Diagnostic::error("asm.syntax", format!("{origin} has no `.class`")))],
            Err(fault) => vec![Report::unread(origin, fault.diagnostic(origin, &self.text))],
        }
    }
}

/// Checks one class. If it was assembled, `source` is the text and the places in it.
fn report(origin: &str, bytes: &[u8], source: Option<(&str, &SourceMap)>, library: &Library<'_>) -> Report {
    let in_source = |offset: usize| {
        source.map(|(text, map)| Excerpt::file(origin, text).primary(map.declaration(bytes, offset), ""))
    };
    let explain = |error: &VerifyError| match source {
        Some((text, map)) => error.diagnostic_in(origin, text, |place| map.place(error.method, place)),
        None => error.diagnostic().note(format!("in {origin}")),
    };
    let (class, finding) = match ClassFile::parse_checked(bytes, &CheckOptions::TOOLS) {
        Err(error) => {
            let mut diagnostic = error.diagnostic(origin, bytes);
            if let Some(excerpt) = in_source(error.span().map_or(0, |span| span.start)) {
                diagnostic.excerpts = vec![excerpt];
            }
            let finding = Finding::new(error.error_class().name(), diagnostic);
            (ClassFile::parse_partly(bytes).0, Some(finding))
        }
        Ok(class) => {
            let outcome =
                library.strict(&class).map_err(Failure::Lookup).and_then(|mut loader| verify(&class, &mut loader));
            let finding = outcome.err().map(|failure| match failure {
                Failure::Lookup(error) => {
                    Finding::of_load(&error, in_source(0).unwrap_or_else(|| Excerpt::listing(origin, "")))
                }
                Failure::Rejected(error) => Finding {
                    method: Some(error.method_name.clone()),
                    offset: error.pc(),
                    ..Finding::new(error.java_class(), explain(&error))
                },
            });
            (class, finding)
        }
    };
    let status = match &finding {
        None => Status::Verified,
        Some(Finding { missing: None, .. }) => Status::Rejected,
        Some(_) => Status::Incomplete,
    };
    Report { origin: origin.into(), class: class.name().ok().map(|name| mutf8::lossy(name).into()), status, finding }
}

/// Finds a class among the inputs, then in the JDK and on the class path, and last where the jars' manifests point.
pub(super) struct Finder<'a> {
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
    pub(super) fn new(inputs: &'a Inputs, class_path: &'a ClassPath) -> Self {
        let mut by_file_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for input in &inputs.classes {
            if let Some(name) = last_part(&input.origin).strip_suffix(".class") {
                by_file_name.entry(name).or_default().push(input);
            }
        }
        Self { inputs, by_file_name, class_path, manifests: OnceLock::new() }
    }

    pub(super) fn find(&self, name: &str) -> Result<Option<Cow<'_, [u8]>>, classpath::Error> {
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
                super::print_message(format_args!("warning: {error}"));
            }
        }
        class_path
    }
}
