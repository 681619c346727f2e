//! The command line: one file for each command, which returns its exit code, or an error of usage or set-up.

mod asm;
pub mod documents;
#[cfg(feature = "vm")]
mod home;
pub mod inputs;
mod inspect;
pub mod options;
mod output;
#[cfg(feature = "vm")]
mod run;
#[cfg(feature = "vm")]
mod trace;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::error::ContextKind;
use clap::{FromArgMatches, Subcommand};

pub use output::{exit_code, finish, print_message};

/// The commands whose arguments clap can read. `run` and `trace` take those of `java`, and read their own.
#[derive(Subcommand)]
enum Command {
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

/// Every command, for the help, the completions and the manual pages.
fn program() -> clap::Command {
    let program = clap::Command::new("demitasse");
    #[cfg(feature = "vm")]
    let program = program.subcommands([run::command(), trace::command()]);
    documents::with_short_help(Command::augment_subcommands(program))
        .version(env!("CARGO_PKG_VERSION"))
        .about("A compact, fast JVM, and the tools that show what a JVM sees")
        .after_help("Examples:\n  demitasse run Hello.java\n  demitasse inspect java.lang.Object")
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    #[cfg(feature = "vm")]
    match &arguments[..] {
        [program, rest @ ..] if std::path::Path::new(program).ends_with("java") => {
            return run::run(rest.into(), trace::print_instructions);
        }
        [_, command, rest @ ..] if command == "run" => return run::run(rest.into(), trace::print_instructions),
        [_, command, rest @ ..] if command == "trace" => return trace::run(rest),
        _ => {}
    }
    finish(parse(arguments).and_then(|command| match command {
        Command::Verify(args) => verify::run(&args),
        Command::Asm(arguments) => asm::run(&arguments),
        Command::Inspect(args) => inspect::run(&args),
        #[cfg(feature = "vm")]
        Command::Home(args) => home::run(&args),
        Command::Documents(documents) => documents.write(program()),
    }))
}

fn parse(arguments: Vec<OsString>) -> Result<Command> {
    let mut program = program();
    let first = arguments.get(1).cloned();
    match program.try_get_matches_from_mut(options::respell(arguments)) {
        Ok(matches) => Ok(Command::from_arg_matches(&matches)?),
        // As in `demitasse -jar app.jar`, where clap would complain of `-j`.
        Err(error)
            if let Some(first) = first.filter(|first| program.find_subcommand(first).is_none())
                && program.find_subcommand("run").is_some()
                && error.use_stderr()
                && error.get(ContextKind::SuggestedSubcommand).is_none() =>
        {
            bail!(
                "`{}` is not a command\nhelp: the arguments of `java` follow `run`, as in `demitasse run Hello.java`; \
                 `demitasse --help` lists the commands",
                first.display()
            )
        }
        Err(error) => error.exit(),
    }
}
