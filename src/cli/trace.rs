//! `demitasse trace`, and `run -verbose:inst`. `docs/tracing.md` is their manual.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, FromArgMatches};

use super::documents::with_short_help;
use super::inputs::has_extension;
use super::output::{USAGE_ERROR, print_error, print_message, stdout_has_colour};
use super::run::{self, Launch};
use crate::jdk::Main;
use crate::trace::{self, Extra, Format, Settings, Summary};

const EXAMPLES: &str = "\
Examples:
  demitasse trace Demo.java
  demitasse trace --output demo.html Demo.java
  demitasse trace --format json --only 'java.util.*' -cp classes app.Main";

/// The default limit in bytes, which very large frames and endless output reach before the limit in steps.
const MAX_BYTES: u64 = 1 << 30;

/// Run a program, and record its frames before each instruction
#[derive(clap::Parser)]
#[command(name = "trace", args_override_self = true, after_help = EXAMPLES)]
#[command(override_usage = "demitasse trace [OPTIONS] <the arguments of `demitasse run`>")]
struct Args {
    /// The form of the trace [default: by the extension of `--output`, or text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the trace here; without it, the trace goes to stdout and the program's output to stderr
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Trace these methods, such as 'Seed.add' or 'java.util.*', instead of the application's
    #[arg(long, value_name = "GLOB")]
    only: Vec<String>,
    /// End the trace after this many steps [default: 1000000, or 100000 for a page]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// Record these too
    #[arg(long, value_enum, value_name = "KIND", value_delimiter = ',')]
    events: Vec<Extra>,
    /// Directories in which to find a page's source files, before the class path and the current directory
    #[arg(long, value_name = "PATH")]
    source_path: Option<OsString>,
}

pub fn command() -> clap::Command {
    Args::command()
}

/// Parts the words after `trace` into its own options and those of `run`. They may be mixed, up to the program.
fn split(words: &[OsString]) -> (Vec<OsString>, Vec<OsString>) {
    let command = command();
    let spellings = |option: &clap::Arg| {
        [option.get_long().map(|name| format!("--{name}")), option.get_short().map(|name| format!("-{name}"))]
    };
    let names: Vec<_> = command.get_arguments().flat_map(spellings).flatten().collect();
    // Clap then suggests the right spelling.
    let is_like_own = |name: &str| names.iter().any(|known| strsim::damerau_levenshtein(known, name) <= 2);
    let (mut own, mut others, mut words) = (Vec::new(), Vec::new(), words.iter().cloned());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        let name = text.split('=').next().unwrap_or_default();
        if matches!(name, "--help" | "-help" | "-h" | "-?") {
            own.push("--help".into());
        } else if names.iter().any(|known| known == name) {
            own.push(word);
            own.extend((name == text).then(|| words.next()).flatten());
        } else if text.starts_with("--") && run::takes_next_word(&word).is_none() && is_like_own(name) {
            own.push(word);
        } else {
            let value = run::takes_next_word(&word).unwrap_or(false).then(|| words.next()).flatten();
            others.extend([word].into_iter().chain(value));
            if !text.starts_with(['-', '@']) || matches!(name, "-m" | "--module") {
                break;
            }
        }
    }
    others.extend(words);
    (own, others)
}

/// Runs the words after `trace`.
pub fn run(words: &[OsString]) -> ExitCode {
    let (own, others) = split(words);
    let matches = with_short_help(command()).no_binary_name(true).get_matches_from(own);
    let args = Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    run::run(others, |launch| start(args, launch))
}

fn start(args: Args, launch: &mut Launch) -> Result<()> {
    let format = args.format.unwrap_or(match &args.output {
        Some(path) if has_extension(path, &["html", "htm"]) => Format::Html,
        Some(path) if has_extension(path, &["json", "jsonl", "ndjson"]) => Format::Json,
        _ => Format::Text,
    });
    let output = match &args.output {
        Some(path) => create(path)?,
        None => take_stdout()?,
    };
    let mut settings = settings(launch, output);
    settings.source_path.splice(..0, args.source_path.iter().flat_map(std::env::split_paths));
    let destination = args.output.as_ref().map_or("stdout".into(), |path| path.display().to_string());
    let has_patterns = !args.only.is_empty();
    let is_misplaced =
        args.output.is_none() && launch.program.arguments.iter().any(|word| word == "-o" || word == "--output");
    let settings = Settings {
        format,
        // Stderr may well lead where stdout does.
        shares_output: args.output.is_none(),
        colour: settings.colour && args.output.is_none(),
        only: args.only,
        extras: args.events,
        max_steps: args.max_steps.unwrap_or(if format == Format::Html { 100_000 } else { 1_000_000 }),
        max_bytes: args.max_steps.map_or(MAX_BYTES, |_| u64::MAX),
        on_end: Box::new(move |outcome| {
            report(outcome, &destination, has_patterns);
            if is_misplaced {
                print_message("note: `--output` went to the program; to name the trace's file, put it first");
            }
        }),
        ..settings
    };
    if args.output.is_none() {
        // SAFETY: it only changes where a standard descriptor leads.
        ensure!(unsafe { libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO) } >= 0, "stderr is closed");
    }
    trace::record(&mut launch.options, launch.program.main.as_ref(), settings);
    Ok(())
}

/// Under `-verbose:inst`, prints every step of the application among the program's own output.
pub fn print_instructions(launch: &mut Launch) -> Result<()> {
    if launch.prints_instructions {
        let settings = settings(launch, take_stdout()?);
        trace::record(&mut launch.options, launch.program.main.as_ref(), settings);
    }
    Ok(())
}

/// A text trace with no limit, on what was stdout.
fn settings(launch: &Launch, output: File) -> Settings {
    let named = match (&launch.program.main, &launch.assembly) {
        (_, Some(assembly)) => OsStr::new(&assembly.origin),
        (Some(Main::Source), _) => &launch.program.arguments[0],
        (Some(Main::Class(name) | Main::Jar(name, _) | Main::Module(name)), _) => name,
        (None, _) => OsStr::new(""),
    };
    let is_source = launch.assembly.is_some() || launch.program.main == Some(Main::Source);
    let source_file = is_source.then(|| PathBuf::from(named));
    // A source file's neighbours in other packages are under one of the directories above it.
    let beside = source_file.iter().flat_map(|file| file.ancestors().skip(1)).map(PathBuf::from);
    let usual = [".", "src", "src/main/java"].map(PathBuf::from);
    Settings {
        format: Format::Text,
        output,
        shares_output: true,
        colour: stdout_has_colour(),
        only: Vec::new(),
        extras: Vec::new(),
        max_steps: u64::MAX,
        max_bytes: u64::MAX,
        title: named.to_string_lossy().into(),
        source_path: beside.chain(std::env::split_paths(run::class_path(&launch.options))).chain(usual).collect(),
        source_file,
        on_end: Box::new(|outcome| report(outcome, "stdout", false)),
    }
}

fn create(path: &Path) -> Result<File> {
    // As in `trace --output Demo.java Demo`, where the name of the trace has been left out.
    let is_program = has_extension(path, &["java", "j", "class", "jar"]);
    ensure!(!is_program, "`--output {}` names a program, which the trace would overwrite", path.display());
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

fn take_stdout() -> Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned().context("cannot write to stdout")?.into())
}

fn report(outcome: io::Result<Summary>, destination: &str, has_patterns: bool) {
    match outcome {
        Ok(Summary { steps, is_cut: true }) => print_message(format_args!(
            "note: the trace was cut after {steps} steps, and the program runs on; `--max-steps` sets the limit"
        )),
        Ok(Summary { steps: 0, .. }) if has_patterns => print_message(
            "note: no method that `--only` matches has run; a pattern starts with the package, as in 'app.Main.*'",
        ),
        Ok(_) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            print_error(format_args!("cannot write the trace to {destination}: {error}"));
            std::process::exit(USAGE_ERROR.into())
        }
    }
}
