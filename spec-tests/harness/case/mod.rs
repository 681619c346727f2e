//! A case as its file states it, before anything is assembled. `docs/cases.md` gives the format.

pub mod outcome;
mod parse;
pub mod value;
pub mod words;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use crate::class::Class;
use crate::stage::Stage;
use outcome::{Expected, Phase};
pub use parse::{parse, parse_generated};
use value::{Signature, Value};

/// The loader of every class for which the case names no other.
pub const MAIN_LOADER: &str = "main";

#[derive(Default)]
pub struct Case {
    pub id: String,
    /// The first is the one that a failure is blamed on.
    pub rules: Vec<String>,
    pub file: String,
    pub line: usize,
    /// The newest class versions of the JVMs to which the case applies.
    pub needs: Option<RangeInclusive<u16>>,
    pub optional: bool,
    pub hosted: bool,
    pub stage: Stage,
    /// The shared ones first.
    pub chunks: Vec<Arc<Chunk>>,
    pub delegations: Vec<Delegation>,
    pub steps: Vec<Step>,
}

impl Case {
    pub fn assertions(&self) -> usize {
        self.steps.iter().map(|step| step.rows.len()).sum()
    }
}

/// A run of assembly, which is assembled once however many cases share it.
#[derive(Default)]
pub struct Chunk {
    pub text: String,
    /// The line of the file that the text starts on.
    pub line: usize,
    /// The `.bytecode` directive in force there.
    pub bytecode: String,
    pub loader: String,
    /// The name under which loaders find the first class.
    pub served_as: Option<String>,
    pub shared: bool,
    /// It is written on a `;!` line.
    pub inline: bool,
    pub classes: OnceLock<Result<Vec<Arc<Class>>, String>>,
}

/// Where a loader turns for one class.
#[derive(Clone)]
pub struct Delegation {
    pub loader: String,
    pub class: String,
    /// Another loader, or `null`, `missing` or `throws`.
    pub source: String,
    pub source_class: String,
}

pub struct Step {
    /// The step as written, without its rows or its code.
    pub text: String,
    pub loader: String,
    pub action: Action,
    /// Classes that the step brings.
    pub chunk: Option<Chunk>,
    /// The step runs in loaders of its own.
    pub fresh: bool,
    pub rows: Vec<Row>,
}

pub enum Action {
    Class { phase: Phase, name: String },
    Call { class: String, method: String, signature: Signature },
    Table { signature: Signature, code: Vec<String>, versions: Vec<u16> },
}

impl Step {
    pub fn phase(&self) -> Option<Phase> {
        if let Action::Class { phase, .. } = self.action { Some(phase) } else { None }
    }

    pub fn signature(&self) -> &Signature {
        static NONE: Signature = Signature { operands: Vec::new(), descriptors: Vec::new(), results: Vec::new() };
        match &self.action {
            Action::Class { .. } => &NONE,
            Action::Call { signature, .. } | Action::Table { signature, .. } => signature,
        }
    }
}

/// One assertion.
pub struct Row {
    pub line: usize,
    pub operands: Vec<Value>,
    /// The operands in the file's own words.
    pub written: String,
    pub expected: Expected,
}
