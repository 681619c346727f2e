//! `demitasse inspect`: shows what a class file holds.
//!
//! Every form prints what can be read of a damaged class. The error comes after it, on stderr.

mod annotations;
mod attributes;
mod code;
mod damage;
mod declarations;
mod frames;
mod hex;
mod json;
mod listing;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::inputs::{Finder, Input, Inputs, in_order};
use super::options::SearchPath;
use super::output::{exit_code, print_message, stdout_has_colour};
use crate::classfile::outline::Outline;
use crate::classfile::{CheckOptions, ClassFile};
use crate::diagnostic::Diagnostic;
use crate::verify::Library;
use frames::Frames;

#[derive(clap::Args, Debug)]
pub struct Args {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// With `--format asm`, print text that assembles to the very same bytes
    #[arg(long)]
    exact: bool,
    /// Show the types in the stack and the locals before each instruction
    #[arg(long)]
    frames: bool,
    #[command(flatten)]
    search_path: SearchPath,
    /// Class files, jars, directories, or names of classes such as java.lang.String
    #[arg(required = true, value_name = "FILE.class|JAR|DIR|CLASS")]
    inputs: Vec<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Format {
    /// A listing, with names beside indexes
    #[default]
    Text,
    /// One object a line, under the JVMS's names
    Json,
    /// What `demitasse asm` reads
    Asm,
    /// Each range of bytes, with its structure and value
    Hex,
    /// The register form that the interpreter runs
    #[cfg(feature = "vm")]
    Translated,
}

/// What one class puts on stdout and on stderr.
#[derive(Default)]
struct Report {
    output: String,
    diagnostics: Vec<Diagnostic>,
}

/// What is known of a class before it is printed.
struct Subject<'a> {
    origin: &'a str,
    class: &'a ClassFile<'a>,
    frames: Frames,
    colour: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    ensure!(!args.exact || args.format == Format::Asm, "`--exact` needs `--format asm`");
    ensure!(
        !args.frames || matches!(args.format, Format::Text | Format::Json),
        "`--frames` needs `--format text` or `--format json`"
    );
    let inputs = Inputs::collect(&args.inputs, &args.search_path)?;
    if let Some(source) = inputs.classes.iter().find(|input| input.is_assembly()) {
        anyhow::bail!("{} is assembly; make a class file of it with `demitasse asm`", source.origin);
    }
    let class_path = args.frames.then(|| args.search_path.open_with_optional_jdk()).transpose()?;
    let finder = class_path.as_ref().map(|class_path| Finder::new(&inputs, class_path));
    let library = finder.as_ref().map(|finder| Library::with(|name| finder.find(name)));
    let colour = stdout_has_colour();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut separator, mut found_fault) = ("", false);
    in_order(
        &inputs.classes,
        |input| report(input, args, library.as_ref(), colour),
        |_, report| {
            if !report.output.is_empty() {
                out.write_all(separator.as_bytes())?;
                out.write_all(report.output.as_bytes())?;
                separator = if args.format == Format::Json { "" } else { "\n" };
            }
            for diagnostic in report.diagnostics {
                found_fault |= !diagnostic.is_warning;
                out.flush()?;
                print_message(format_args!("{diagnostic:#}\n"));
            }
            io::Result::Ok(())
        },
    )?;
    out.flush()?;
    Ok(exit_code(found_fault))
}

/// With `--frames` there is a `library`, in which the verifier looks classes up.
fn report(input: &Input, args: &Args, library: Option<&Library<'_>>, colour: bool) -> Report {
    let bytes = match input.bytes() {
        Ok(bytes) => bytes,
        Err(error) => {
            return Report { diagnostics: vec![Diagnostic::error("", error.to_string())], ..Report::default() };
        }
    };
    let (class, error) = match ClassFile::parse_checked(&bytes, &CheckOptions::TOOLS) {
        Ok(class) => (class, None),
        Err(error) => (ClassFile::parse_partly(&bytes).0, Some(error)),
    };
    let mut subject = Subject { origin: &input.origin, class: &class, frames: Frames::default(), colour };
    let mut diagnostics: Vec<_> = error.iter().map(|error| error.diagnostic(&input.origin, &bytes)).collect();
    if error.is_none() {
        if let Some(library) = library {
            subject.frames = Frames::of(&class, library, &mut diagnostics);
        }
        if diagnostics.is_empty() {
            diagnostics.extend(damage::first(&class, &input.origin));
        }
    }
    let is_class_file = error.as_ref().is_none_or(|error| error.span().is_none_or(|span| span.start > 0));
    let mut output = String::new();
    match args.format {
        Format::Json => json::write(&mut output, &subject, &Outline::of(&bytes), error.as_ref(), &diagnostics),
        _ if !is_class_file => {}
        Format::Text => text::write(&mut output, &subject),
        Format::Hex => hex::write(&mut output, &subject, &Outline::of(&bytes)),
        Format::Asm if class.flags_offset == 0 => {}
        #[cfg(feature = "vm")]
        Format::Translated if diagnostics.iter().any(|diagnostic| !diagnostic.is_warning) => {}
        // The translator relies on what verification shows of the stack, for which no other class is needed.
        #[cfg(feature = "vm")]
        Format::Translated => match crate::verify::verify(&class, &mut crate::verify::NoClasses) {
            Ok(()) => crate::interp::listing::write(&mut output, &class).expect("a string takes all that is written"),
            Err(crate::verify::Failure::Rejected(error)) => diagnostics.push(error.diagnostic()),
        },
        Format::Asm => crate::asm::print(&class, args.exact, &mut output),
    }
    Report { output, diagnostics }
}
