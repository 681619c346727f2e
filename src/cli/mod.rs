//! The command line: one file for each command.
//!
//! Results go to stdout and messages to stderr, both through `anstream`, which drops colour off a terminal and under
//! `NO_COLOR`. A command returns its exit code, or an error of usage or set-up.

mod asm;
pub mod documents;
#[cfg(feature = "vm")]
mod home;
pub mod inputs;
mod inspect;
pub mod options;
#[cfg(feature = "vm")]
pub mod run;
#[cfg(feature = "vm")]
mod trace;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use clap::builder::styling::AnsiColor;
use clap::{CommandFactory, Parser, Subcommand};

/// The exit code for a finding: an invalid class, a failed case.
pub const FINDING: u8 = 1;
/// The exit code for an error of usage or set-up.
pub const USAGE_ERROR: u8 = 2;

/// A compact, fast JVM, and the tools that show what a JVM sees.
#[derive(Parser)]
#[command(name = "demitasse", version)]
#[command(after_help = "Examples:\n  demitasse run Hello.java\n  demitasse inspect java.lang.Object")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a Java program, as `java` does
    #[cfg(feature = "vm")]
    Run(run::Args),
    /// Run a program, and record its frames before each instruction
    #[cfg(feature = "vm")]
    Trace(trace::Args),
    /// Check classes as a JVM would before it runs them, without running any of their code
    #[command(after_help = "Examples:\n  demitasse verify Sum.j\n  demitasse verify -cp 'lib/*' app.jar")]
    Verify(verify::Args),
    /// Assemble text into class files
    #[command(after_help = "Example:\n  demitasse asm -d classes Seed.j")]
    Asm(asm::Arguments),
    /// Show what class files hold
    #[command(after_help = "Examples:\n  demitasse inspect --frames Seed.class\n  demitasse inspect java.lang.Object")]
    Inspect(inspect::Args),
    /// Make a directory that serves as JAVA_HOME, whose bin/java is demitasse
    #[cfg(feature = "vm")]
    #[command(after_help = "Example:\n  demitasse home ~/demitasse-home\n  JAVA_HOME=~/demitasse-home mvn test")]
    Home(home::Args),
    #[command(flatten)]
    Documents(documents::Documents),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    #[cfg(feature = "vm")]
    match &arguments[..] {
        [program, rest @ ..] if std::path::Path::new(program).ends_with("java") => {
            return run::run(rest.into(), |_| Ok(()));
        }
        [_, command, rest @ ..] if command == "run" => return run::run(rest.into(), |_| Ok(())),
        [_, command, rest @ ..] if command == "trace" => return trace::run(rest),
        _ => {}
    }
    finish(match Cli::parse_from(options::respell(arguments)).command {
        #[cfg(feature = "vm")]
        Command::Run(args) => return run::run(args.0, |_| Ok(())),
        #[cfg(feature = "vm")]
        Command::Trace(_) => unreachable!("clap has no options before a command"),
        Command::Verify(args) => verify::run(&args),
        Command::Asm(arguments) => asm::run(&arguments),
        Command::Inspect(args) => inspect::run(&args),
        #[cfg(feature = "vm")]
        Command::Home(args) => home::run(&args),
        Command::Documents(documents) => documents.write(Cli::command()),
    })
}

/// Turns a command's result into the exit code, and prints its error. A closed pipe is no error.
pub fn finish(result: anyhow::Result<ExitCode>) -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .chain()
            .filter_map(|cause| cause.downcast_ref())
            .any(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe)
    };
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(format_args!("{error:#}"));
            ExitCode::from(USAGE_ERROR)
        }
    }
}

/// Success, or [`FINDING`].
pub fn exit_code(found_fault: bool) -> ExitCode {
    if found_fault { ExitCode::from(FINDING) } else { ExitCode::SUCCESS }
}

/// Prints `error: MESSAGE` on stderr.
pub fn print_error(message: impl std::fmt::Display) {
    let style = AnsiColor::BrightRed.on_default().bold();
    print_message(format_args!("{style}error{style:#}: {message}"));
}

/// Prints a line on stderr, such as a diagnostic's `{:#}`. If stderr is closed, there is nobody to tell.
pub fn print_message(message: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Whether stdout takes colour. Large outputs ask this once, which is faster than having `anstream` strip them.
pub fn stdout_has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}
