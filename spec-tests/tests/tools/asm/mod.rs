//! The assembler and the printer.

mod command;
mod diagnostics;
mod properties;
mod syntax;

use demitasse::asm::{Assembled, Options, assemble, print};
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

fn printed(bytes: &[u8], exact: bool) -> String {
    let mut text = String::new();
    print(&ClassFile::parse(bytes).unwrap(), exact, &mut text);
    text
}

fn snapshot(name: &str, text: &str) {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots/asm");
    insta::with_settings!({snapshot_path => directory, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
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
