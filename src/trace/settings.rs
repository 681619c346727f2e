//! What a trace is asked to be, and what it says of itself at its end.

use std::fs::File;
use std::path::PathBuf;

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// One aligned line a step
    #[default]
    Text,
    /// One object a line
    Json,
    /// One page that works offline
    Html,
}

/// Events that are left out unless they are asked for.
#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// What objects hold, whenever that changes; a page always has this
    Objects,
    /// Collections, and the objects that they move
    Gc,
    /// Loading, linking and initialisation of the classes that are not traced
    Classes,
}

/// What to record, and where.
pub struct Settings {
    pub format: Format,
    pub output: File,
    /// Whether the program writes to `output` too, so that nothing may be held back when it does.
    pub shares_output: bool,
    pub colour: bool,
    /// Patterns for the methods to trace. With none, those of the application's classes are.
    pub only: Vec<String>,
    pub extras: Vec<Extra>,
    pub max_steps: u64,
    pub max_bytes: u64,
    /// The program, as the user named it.
    pub title: String,
    /// The file that the program is compiled or assembled from.
    pub source_file: Option<PathBuf>,
    /// Directories in which a page's other sources are looked for.
    pub source_path: Vec<PathBuf>,
    /// Called once, when the trace is whole or cannot be written.
    pub on_end: Box<dyn FnOnce(std::io::Result<Summary>) + Send>,
}

pub struct Summary {
    pub steps: u64,
    /// Whether the trace has reached a limit. The program runs on.
    pub is_cut: bool,
}
