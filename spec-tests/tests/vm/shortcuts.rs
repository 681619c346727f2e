//! Where the VM does the class library's work itself, it gives what HotSpot gives with the same library.

use std::process::Command;

use crate::jvm::{FIXTURES, java, jdk, stdout_of};

#[track_caller]
fn assert_agrees_with_hotspot(arguments: &[&str]) {
    let mut hotspot = Command::new(jdk().home.join("bin/java"));
    let expected = stdout_of(hotspot.args(["-cp", &format!("{FIXTURES}/shortcuts")]).args(arguments));
    let printed = stdout_of(java("shortcuts").args(arguments));
    assert!(expected.lines().count() > 10);
    for (printed, expected) in printed.lines().zip(expected.lines()) {
        assert_eq!(printed, expected);
    }
    assert_eq!(printed, expected);
}

#[test]
fn intrinsics() {
    assert_agrees_with_hotspot(&["Intrinsics", &std::env::var("PROPTEST_RNG_SEED").unwrap_or("1".into())]);
}

#[test]
fn lambdas_concatenations_and_record_methods() {
    assert_agrees_with_hotspot(&["CallSites"]);
}
