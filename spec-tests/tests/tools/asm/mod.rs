//! The assembler and the printer.

mod command;
mod diagnostics;
mod properties;
mod syntax;

use demitasse::asm::{Assembled, Fault, Options, Source, assemble, assemble_all, print};
use demitasse::classfile::ClassFile;

/// Between them, these have every kind of constant, operand and attribute.
const FIXTURES: [(&str, &str); 5] = [
    ("attributes", include_str!("../../../../fixtures/asm/attributes.j")),
    ("code", include_str!("../../../../fixtures/asm/code.j")),
    ("constants", include_str!("../../../../fixtures/asm/constants.j")),
    ("frames", include_str!("../../../../fixtures/asm/frames.j")),
    ("wrong", include_str!("../../../../fixtures/asm/wrong.j")),
];

#[track_caller]
fn classes(text: &str) -> Vec<Assembled> {
    assemble(text, &Options::default()).unwrap_or_else(|fault| panic!("{}", fault.diagnostic("text", text)))
}

/// The bytes of the only class of a text.
#[track_caller]
fn bytes(text: &str) -> Vec<u8> {
    let [class] = classes(text).try_into().expect("the text has one class");
    class.bytes
}

/// The errors of a text, or else its warnings.
fn faults(text: &str) -> Vec<Fault> {
    let options = Options { check: true, ..Options::default() };
    match assemble_all(&[Source { text, ..Source::default() }], &options).remove(0) {
        Ok(classes) => classes.into_iter().flat_map(|class| class.warnings).collect(),
        Err(errors) => errors,
    }
}

fn printed(bytes: &[u8], exact: bool) -> String {
    let mut text = String::new();
    print(&ClassFile::parse(bytes).unwrap(), exact, &mut text);
    text
}

fn snapshot(name: &str, text: &str) {
    crate::snapshots::assert_snapshot("asm", name, text);
}

#[test]
fn fixtures_print_as_assembly() {
    for (name, text) in FIXTURES {
        snapshot(name, &classes(text).iter().map(|class| printed(&class.bytes, false)).collect::<String>());
    }
}

#[test]
fn fixtures_survive_the_exact_form() {
    for class in FIXTURES.iter().flat_map(|(_, text)| classes(text)) {
        assert_eq!(bytes(&printed(&class.bytes, true)), class.bytes, "{}", class.name);
    }
}
