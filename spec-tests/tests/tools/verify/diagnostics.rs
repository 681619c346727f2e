//! One snapshot for each fixture. A fixture is named after the rule that it breaks.

use std::collections::BTreeSet;
use std::fs;

use demitasse::verify::Rule;

use super::{assemble, fault};
use crate::snapshots::assert_snapshot;

#[test]
fn each_rule_has_its_diagnostic() {
    let mut rules = BTreeSet::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/verify")).unwrap() {
        let path = entry.unwrap().path();
        let (name, text) = (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        let classes = assemble(&text);
        let error = fault(&classes).unwrap_or_else(|| panic!("{name} is accepted"));
        assert_eq!(error.rule.id(), format!("verify.{}", name.split("--").next().unwrap()), "{name}: {error}");
        rules.insert(error.rule.id());

        let place = |place| classes[0].source_map.place(error.method, place);
        let in_source = error.diagnostic_in(&format!("{name}.j"), &text, place);
        assert_snapshot("verify", name, &format!("{in_source}\n\n{}", error.diagnostic()));
    }
    assert_eq!(rules, Rule::ALL.iter().map(|rule| rule.id()).collect());
}

#[test]
fn the_manual_lists_each_rule() {
    let manual = include_str!("../../../../docs/verify.md");
    for rule in Rule::ALL {
        assert!(manual.contains(&format!("`{}`", rule.id())), "{}", rule.id());
    }
}
