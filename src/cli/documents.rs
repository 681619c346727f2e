//! What describes a program, from its clap definition: its help, its completions and its manual pages.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Arg, ArgAction};
use clap_complete::Shell;

/// Gives `--help` a line or two for each option. `help COMMAND` and the manual pages also explain each value.
pub fn with_short_help(program: clap::Command) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::HelpShort).help("Print this help");
    program.disable_help_flag(true).max_term_width(100).arg(help.global(true).display_order(usize::MAX))
}

/// A program takes these with `#[command(flatten)]`.
#[derive(clap::Subcommand)]
pub enum Documents {
    /// Print a script that completes this program's commands in a shell
    #[command(
        after_help = "Examples:\n  source <(demitasse completions bash)\n  source <(demitasse-conform completions zsh)"
    )]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Write a manual page for this program and for each of its commands
    #[command(after_help = "Examples:\n  demitasse manual ~/.local/share/man/man1\n  demitasse-conform manual man1")]
    Manual {
        /// Where to write the pages
        #[arg(value_name = "DIR")]
        directory: PathBuf,
    },
}

impl Documents {
    pub fn write(&self, mut program: clap::Command) -> anyhow::Result<ExitCode> {
        match self {
            Self::Completions { shell } => {
                // Given a name with a hyphen, the script for bash would complete nothing after a command.
                let name = program.get_name().to_owned();
                let stand_in = if *shell == Shell::Bash { name.replace('-', "_") } else { name.clone() };
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut program, &stand_in, &mut script);
                io::stdout().write_all(String::from_utf8(script)?.replace(&stand_in, &name).as_bytes())?;
            }
            Self::Manual { directory } => std::fs::create_dir_all(directory)
                .and_then(|()| clap_mangen::generate_to(program, directory))
                .with_context(|| format!("cannot write to {}", directory.display()))?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
