//! `demitasse verify`: the format checks and the verifier, over many classes at once.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::inputs::{Assembly, Finder, Input, Inputs, in_order};
use super::options::SearchPath;
use super::output::{exit_code, stdout_has_colour};
use crate::asm::{self, Assembled, SourceMap};
use crate::classfile::{CheckOptions, ClassFile, mutf8};
use crate::classpath::ClassPath;
use crate::diagnostic::{Diagnostic, Excerpt, jvms_note};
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
        let note = jvms_note("5.3.5", error.java_class());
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
    let paths: Vec<_> = inputs.classes.iter().filter(|input| input.is_assembly()).filter_map(Input::path).collect();
    let assemblies = assemble(&paths, &inputs, &class_path)?;
    let finder = Finder::new(&inputs, &class_path);
    let mut library = Library::with(|name| finder.find(name));
    assemblies.iter().flat_map(|assembly| &assembly.classes).for_each(|class| library.add(class.bytes.clone()));
    let assemblies: FxHashMap<_, _> = paths.into_iter().zip(&assemblies).collect();

    let mut out = BufWriter::new(std::io::stdout().lock());
    let has_colour = stdout_has_colour();
    let mut totals = Totals::default();
    let work = |input: &Input| match input.path().and_then(|path| assemblies.get(path)) {
        Some(assembly) => reports(assembly, &library),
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
    Ok(exit_code(rejected + incomplete > 0))
}

fn assemble(paths: &[&Path], inputs: &Inputs, class_path: &ClassPath) -> anyhow::Result<Vec<Assembly>> {
    let mut classes = ClassPath::new();
    inputs.containers.iter().chain(class_path.entries()).for_each(|entry| classes.push(entry.clone()));
    Assembly::read_all(paths, false, &asm::Options { class_path: Some(&classes), check: false })
}

/// A report on each class of a `.j` file, or else on its first error.
fn reports(assembly: &Assembly, library: &Library<'_>) -> Vec<Report> {
    let Assembly { origin, text, classes, .. } = assembly;
    let report = |class: &Assembled| report(origin, &class.bytes, Some((text, &class.source_map)), library);
    match assembly.errors().next() {
        Some(error) => vec![Report::unread(origin, error)],
        None => classes.iter().map(report).collect(),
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
