//! The stages of the standalone form.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

/// Each stage uses only what it and those before it list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// constants, locals, the stack, arithmetic, branches and switches
    #[default]
    Instructions,
    /// static fields
    Statics,
    /// static methods, their arguments and results
    Calls,
    /// instances, their fields and methods, casts and interfaces
    Objects,
    /// class initialisation
    Initialisation,
    /// arrays
    Arrays,
    /// string constants
    Strings,
    /// interface methods that have code
    Defaults,
    /// athrow and exception handlers
    Throw,
    /// exceptions that the JVM raises
    Exceptions,
    /// jsr and ret
    Subroutines,
    /// monitors and synchronized methods
    Monitors,
    /// errors of resolution, access and initialisation
    Linking,
    /// class constants, reflection, threads and other library classes
    Library,
    /// format checks and the verifier
    Verification,
    /// method handles, invokedynamic, and class versions after 52
    Modern,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.to_possible_value().expect("no stage is skipped").get_name())
    }
}

impl Stage {
    pub fn summary(self) -> String {
        self.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
    }
}
