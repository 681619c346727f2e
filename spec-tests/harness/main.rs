//! `demitasse-conform`: a conformance suite for the JVM Specification, which tests any JVM through its command line.
//!
//! A [`suite`] of [`rules`] and [`case`]s is read as text. A case is assembled into [`world`]s, which run on a [`vm`]
//! in the [`hosted`] or the [`standalone`] form. What the JVM did becomes a [`verdict`], and those a [`report`].
//! The harness uses the library's class files and assembler, and never its runtime.

/// Adds a line to a `String`, which cannot fail.
macro_rules! emit {
    ($out:expr, $($format:tt)*) => { writeln!($out, $($format)*).unwrap_or_default() };
}

mod baseline;
mod case;
mod check;
mod class;
mod fuzz;
mod generate;
mod hosted;
mod interrupt;
mod output;
mod progress;
mod report;
mod rules;
mod stage;
mod standalone;
mod suite;
mod text;
mod verdict;
mod vm;
mod world;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use demitasse::cli::documents::{Documents, with_short_help};
use demitasse::cli::{exit_code, finish, print_message};

use baseline::Baseline;
use fuzz::Fuzzer;
use generate::Generator;
use output::{Draft, print};
use progress::Progress;
use report::coverage::Coverage;
use report::{Format, Report};
use stage::Stage;
use suite::{Selection, Suite};
use verdict::Tally;
use vm::Vm;

/// Tests any JVM against the JVM Specification (Java SE 25), through that JVM's command line.
#[derive(Parser)]
#[command(name = "demitasse-conform", version)]
#[command(after_help = "Example:\n  demitasse-conform run --vm java")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the cases on a JVM
    #[command(after_help = "Example:\n  demitasse-conform run --vm 'demitasse run' 6.5 dup2_x1")]
    Run(Run),
    /// Run generated cases on two JVMs, and shrink those on which they disagree
    #[command(after_help = "Example:\n  demitasse-conform fuzz --vm 'demitasse run' --count 100 --save found")]
    Fuzz(Fuzz),
    /// List the rules, and count their cases
    #[command(after_help = "Example:\n  demitasse-conform rules 5.4.3")]
    Rules {
        /// The form of the list
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
        #[command(flatten)]
        selection: Selection,
    },
    /// Write the standalone programs and their expected output
    #[command(after_help = "Example:\n  demitasse-conform export programs idiv")]
    Export {
        /// For a JVM that cannot print yet: programs with no fields or calls, and the locals that each must end with
        #[arg(long)]
        bare: bool,
        /// A new or empty directory
        dir: PathBuf,
        #[command(flatten)]
        selection: Selection,
    },
    #[command(flatten)]
    Documents(Documents),
}

#[derive(Clone, Copy, ValueEnum)]
enum ListFormat {
    Text,
    Json,
}

/// How to start JVMs.
#[derive(Args)]
struct Launching {
    /// The JVM: a command, in quotes, that takes `-cp PATH CLASS` or places {classpath}, {class} or {file} itself
    #[arg(long, value_name = "CMD")]
    vm: String,
    /// How many JVMs to run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The seconds that a JVM may take over one case
    #[arg(long, value_name = "S", default_value = "30", value_parser = seconds)]
    timeout: Duration,
}

impl Launching {
    fn start(&self) -> Result<Vm> {
        rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from)).build_global()?;
        Vm::new(&self.vm, self.timeout)
    }
}

#[derive(Args)]
struct Run {
    #[command(flatten)]
    launching: Launching,
    /// Run each case as a small program that only prints integers, for a JVM that is still being written
    #[arg(long)]
    standalone: bool,
    /// Stop after this stage
    #[arg(long, value_enum, value_name = "NAME", requires = "standalone")]
    stage: Option<Stage>,
    /// Start at this stage
    #[arg(long, value_enum, value_name = "NAME", requires = "standalone", hide_possible_values = true)]
    from: Option<Stage>,
    /// Run the Ith of N equal parts of the cases, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// Skip the known failures that this file lists, and fail any of them that passes
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// The form of the report [default: by the extension of `--output`, or text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write the report to this file, and only its last line to the terminal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Args)]
struct Fuzz {
    #[command(flatten)]
    launching: Launching,
    /// The JVM to compare with
    #[arg(long, value_name = "CMD", default_value = "java")]
    against: String,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// How many cases to take from each generator
    #[arg(long, value_name = "N", default_value = "1000")]
    count: NonZeroUsize,
    /// Write a case file here for each kind of disagreement
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Also save the other disagreements of each kind, as they are
    #[arg(long, requires = "save")]
    each: bool,
    /// Skip the kinds of disagreement that this file explains
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// All of them, if none is named
    #[arg(value_enum, value_name = "GENERATOR")]
    generators: Vec<Generator>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("expected a number of seconds, from 0.001 to 1000000")
}

fn shard(text: &str) -> Result<(usize, usize)> {
    let parts = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    parts.filter(|&(index, count)| (1..=count).contains(&index)).context("expected I/N, with I from 1 to N")
}

fn main() -> ExitCode {
    let program = || with_short_help(Cli::command());
    let command = Cli::from_arg_matches(&program().get_matches()).unwrap_or_else(|error| error.exit()).command;
    interrupt::catch();
    let result = match command {
        Command::Run(arguments) => run(&arguments),
        Command::Fuzz(arguments) => fuzz(&arguments),
        Command::Rules { format, selection } => rules(format, &selection),
        Command::Export { bare, dir, selection } => export(&dir, bare, &selection),
        Command::Documents(documents) => documents.write(program()),
    };
    if interrupt::has_come() { ExitCode::from(130) } else { finish(result) }
}

fn read_baseline(path: &Option<PathBuf>) -> Result<Baseline> {
    Ok(path.as_deref().map(Baseline::read).transpose()?.unwrap_or_default())
}

fn run(arguments: &Run) -> Result<ExitCode> {
    let Run { launching, standalone, selection, .. } = arguments;
    let format = arguments.format.or_else(|| Format::of(arguments.output.as_ref()?)).unwrap_or(Format::Text);
    ensure!(
        format != Format::Baseline || arguments.baseline.is_none(),
        "a new baseline would lack the failures that the old one skips\nhelp: leave out `--baseline`"
    );
    let vm = launching.start()?;
    let baseline = read_baseline(&arguments.baseline)?;
    let mut suite = Suite::load(selection)?;
    ensure!(!suite.cases.is_empty(), "there are no cases to run; a case is in a *.j file, and starts with `;! case`");
    suite.unknown_rules().iter().for_each(|message| progress::warn(message));
    if let Some((index, count)) = arguments.shard {
        suite.cases = std::mem::take(&mut suite.cases).into_iter().skip(index - 1).step_by(count).collect();
    }
    // The file is made first, so that a wrong path costs no run.
    let draft = arguments.output.as_deref().map(Draft::new).transpose()?;

    let progress = Progress::new(suite.cases.len(), "cases");
    let stages = arguments.from.unwrap_or_default()..=arguments.stage.unwrap_or(Stage::Modern);
    let mut results = match standalone {
        true => standalone::run(&vm, &suite.cases, &stages, &progress)?,
        false => hosted::run(&vm, &suite.cases, &progress)?,
    };
    drop(progress);
    ensure!(
        !results.verdicts.is_empty() || arguments.shard.is_some(),
        "none of these cases has a standalone form in these stages; try other filters or stages"
    );
    baseline.apply(&mut results);

    let mut command = ["demitasse-conform", "run", "--vm", &vm.command].map(str::to_owned).to_vec();
    command.extend(standalone.then(|| "--standalone".into()));
    command.extend(selection.cases.iter().flat_map(|path| ["--cases".into(), path.display().to_string()]));
    command.extend(selection.only.then(|| "--only".into()));
    command.push("--exact".into());
    let report = Report { suite: &suite, vm: &vm.command, standalone: *standalone, command, results };
    let text = report.render(format)?;
    match draft {
        Some(draft) => {
            draft.finish(&anstream::adapter::strip_str(&text).to_string())?;
            print(&format!("{}\n", report.tally()))?;
        }
        None => print(&text)?,
    }
    Ok(exit_code(report.tally().failed > 0))
}

fn fuzz(Fuzz { launching, against, seed, count, save, each, baseline, generators }: &Fuzz) -> Result<ExitCode> {
    let (tested, reference) = (launching.start()?, Vm::new(against, launching.timeout)?);
    if let Some(directory) = save {
        std::fs::create_dir_all(directory).with_context(|| format!("cannot make {}", directory.display()))?;
    }
    let baseline = read_baseline(baseline)?;
    let fuzzer = Fuzzer::new(&tested, &reference, *seed, baseline)?;
    let mut total = Tally::default();
    for &generator in if generators.is_empty() { Generator::value_variants() } else { generators } {
        let mut text = String::new();
        let tally @ Tally { passed, failed, skipped } =
            fuzzer.run(generator, count.get(), save.as_deref(), *each, &mut text)?;
        print(&format!("{text}{}: {passed} agree, {failed} disagree, {skipped} skipped\n", generator.name()))?;
        total += tally;
    }
    print(&format!("{total}\n"))?;
    Ok(exit_code(total.failed > 0))
}

fn rules(format: ListFormat, selection: &Selection) -> Result<ExitCode> {
    let suite = Suite::load(selection)?;
    let coverage = Coverage::new(&suite, selection.filters.is_empty() && !selection.only);
    print(&match format {
        ListFormat::Text => coverage.text(),
        ListFormat::Json => coverage.json()?,
    })?;
    Ok(exit_code(!coverage.is_complete()))
}

fn export(directory: &Path, bare: bool, selection: &Selection) -> Result<ExitCode> {
    let count = standalone::export::export(&Suite::load(selection)?.cases, directory, bare)?;
    print_message(format_args!("wrote {count} programs to {}", directory.display()));
    Ok(ExitCode::SUCCESS)
}
