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

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    #[default]
    Verified,
    Rejected,
    Incomplete,
}

/// What became of one class.
#[derive(Default, Serialize)]
struct Report {
    origin: String,
    class: Option<String>,
    status: Status,
    #[serde(flatten)]
    finding: Option<Finding>,
}

#[derive(Default, Serialize)]
struct Finding {
    /// The error that a JVM would throw.
    error: String,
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
        Self { error: java_class.replace('/', "."), rule, message, diagnostic, ..Self::default() }
    }

    fn of_load(origin: &str, error: &LoadError) -> Self {
        let (rule, missing) = match error {
            LoadError::Missing(name) => ("load.missing", Some(name.clone())),
            LoadError::Invalid { .. } => ("load.supertype", None),
        };
        let diagnostic = Diagnostic::error(rule, error.to_string()).excerpt(Excerpt::listing(origin, ""));
        Self { missing, ..Self::new(error.java_class(), diagnostic.note("JVMS 5.3.5")) }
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
    let finder = Finder::new(&inputs, &class_path);
    let library = Library::with(|name| finder.find(name));

    let mut out = BufWriter::new(std::io::stdout().lock());
    let has_colour = super::stdout_has_colour();
    let mut totals = Totals::default();
    let work = |input: &Input| -> Result<_, classpath::Error> {
        let explain = |error: &VerifyError| error.diagnostic().note(format!("in {}", input.origin));
        Ok(report(&input.origin, &input.bytes()?, &library, explain))
    };
    in_order(&inputs.classes, work, |_, report| -> anyhow::Result<()> {
        let report = report?;
        *match report.status {
            Status::Verified => &mut totals.verified,
            Status::Rejected => &mut totals.rejected,
            Status::Incomplete => &mut totals.incomplete,
        } += 1;
        match (args.format, &report.finding) {
            (Format::Json, _) => writeln!(out, "{}", serde_json::to_string(&report)?)?,
            (Format::Text, None) => {}
            (Format::Text, Some(Finding { missing: Some(name), .. })) => {
                writeln!(out, "incomplete: {} needs {name}, which is not on the class path", report.origin)?;
            }
            (Format::Text, Some(finding)) if has_colour => writeln!(out, "{:#}\n", finding.diagnostic)?,
            (Format::Text, Some(finding)) => writeln!(out, "{}\n", finding.diagnostic)?,
        }
        Ok(())
    })?;
    let Totals { verified, rejected, incomplete } = totals;
    match args.format {
        Format::Text => writeln!(out, "{verified} classes verified, {rejected} rejected, {incomplete} incomplete")?,
        Format::Json => writeln!(out, "{}", serde_json::to_string(&totals)?)?,
    }
    out.flush()?;
    Ok(super::exit_code(rejected + incomplete > 0))
}

fn report(origin: &str, bytes: &[u8], library: &Library<'_>, explain: impl Fn(&VerifyError) -> Diagnostic) -> Report {
    let (class, finding) = match ClassFile::parse_checked(bytes, &CheckOptions::TOOLS) {
        Err(error) => {
            let finding = Finding::new(error.error_class().name(), error.diagnostic(origin, bytes));
            (ClassFile::parse_partly(bytes).0, Some(finding))
        }
        Ok(class) => {
            let outcome =
                library.strict(&class).map_err(Failure::Lookup).and_then(|mut loader| verify(&class, &mut loader));
            let finding = outcome.err().map(|failure| match failure {
                Failure::Lookup(error) => Finding::of_load(origin, &error),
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
