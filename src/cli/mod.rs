//! The command line: one file for each command.

use std::process::ExitCode;

use clap::Parser;

/// A compact, fast JVM, and the tools that show what a JVM sees.
#[derive(Parser)]
#[command(name = "demitasse", version)]
struct Cli {}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    Cli::parse();
    ExitCode::SUCCESS
}
