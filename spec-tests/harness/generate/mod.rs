//! Generators: proptest strategies for the text of a case, with `?` for each outcome. They judge nothing.

mod damage;
mod hierarchy;
mod program;

use clap::ValueEnum;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Generator {
    /// Well-typed methods over all the instructions
    Programs,
    /// Classes and interfaces in two packages, and code that uses their members
    Hierarchies,
    /// Valid classes with a few bytes changed
    Damaged,
}

impl Generator {
    pub fn name(self) -> &'static str {
        ["programs", "hierarchies", "damaged"][self as usize]
    }

    /// The classes that all of its cases share.
    pub fn shared(self) -> &'static str {
        match self {
            Generator::Programs | Generator::Damaged => include_str!("support.j"),
            Generator::Hierarchies => "",
        }
    }

    /// What follows a `case` line.
    pub fn strategy(self) -> BoxedStrategy<String> {
        match self {
            Generator::Programs => program::cases().boxed(),
            Generator::Hierarchies => hierarchy::cases().boxed(),
            Generator::Damaged => damage::cases().boxed(),
        }
    }
}
