//! The verifier, and `demitasse verify`. What it accepts and rejects is the business of the conformance cases too.

mod behaviour;
mod command;
mod diagnostics;
mod large;
mod properties;

use std::sync::LazyLock;

use demitasse::asm::{self, Assembled};
use demitasse::classfile::ClassFile;
use demitasse::verify::{Failure, Library, LoadError, Rule, VerifyError};

static CLASS_LIBRARY: LazyLock<Vec<Assembled>> =
    LazyLock::new(|| assemble(include_str!("../../../../fixtures/verify-library.j")));

fn assemble(text: &str) -> Vec<Assembled> {
    asm::assemble(text, &asm::Options::default()).unwrap_or_else(|fault| panic!("{}", fault.diagnostic("test.j", text)))
}

fn library(classes: &[Assembled]) -> Library<'static> {
    let mut library = Library::with(|_| Ok(None));
    CLASS_LIBRARY.iter().chain(classes).for_each(|class| library.add(class.bytes.clone()));
    library
}

/// Verifies the first of some classes.
fn verify(classes: &[Assembled]) -> Result<(), Failure<LoadError>> {
    let class = ClassFile::parse(&classes[0].bytes).unwrap();
    let library = library(&classes[1..]);
    demitasse::verify::verify(&class, &mut library.strict(&class).map_err(Failure::Lookup)?)
}

fn fault(classes: &[Assembled]) -> Option<Box<VerifyError>> {
    match verify(classes) {
        Ok(()) => None,
        Err(Failure::Rejected(error)) => Some(error),
        Err(Failure::Lookup(error)) => panic!("{error}"),
    }
}

/// The rule that the first class of a text breaks.
fn broken_rule(text: &str) -> Option<Rule> {
    fault(&assemble(text)).map(|error| error.rule)
}

/// A class `A` of some version, with one method. In `body`, `|` also ends a line.
fn class_with(version: u16, method: &str, body: &str) -> String {
    format!(".bytecode {version}.0\n.class public A\n.method {method}\n{}\n.end method\n", body.replace('|', "\n"))
}
