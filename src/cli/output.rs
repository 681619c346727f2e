//! Messages and exit codes.
//!
//! Results go to stdout and messages to stderr, both through `anstream`, which drops colour off a terminal and under
//! `NO_COLOR`.

use std::io::{self, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use clap::builder::styling::AnsiColor;

/// The exit code for a finding: an invalid class, a failed case.
const FINDING: u8 = 1;
/// The exit code for an error of usage or set-up.
pub const USAGE_ERROR: u8 = 2;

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

/// Success, or the code for a finding.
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
