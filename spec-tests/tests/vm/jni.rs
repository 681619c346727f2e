//! JNI, through a library that calls every function. `scripts/record-outputs` has HotSpot write the expected output.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::OnceLock;

use crate::jvm::{FIXTURES, assert_prints, java, jdk, stdout_of};

/// The test program, with the path of its library.
fn natives() -> Command {
    const LIBRARY: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/libnatives.so");
    static BUILT: OnceLock<String> = OnceLock::new();
    BUILT.get_or_init(|| {
        let include = jdk().home.join("include");
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-pthread", "-Wall", "-Werror", "-o", LIBRARY]);
        cc.arg("-I").arg(&include).arg("-I").arg(include.join("linux"));
        stdout_of(cc.arg(format!("{FIXTURES}/jni/natives.c")))
    });
    let mut command = java("jni");
    command.args(["Natives", LIBRARY]);
    command
}

/// The library notes each function that it calls, and prints the slots of the table that it has missed.
#[test]
fn every_function_does_what_it_does_on_hotspot() {
    assert_prints(&mut natives(), "jni/Natives.out");
}

#[test]
fn references_survive_collections() {
    assert_prints(natives().env("DEMITASSE_GC_STRESS", "3000"), "jni/Natives.out");
}

#[test]
fn a_fatal_error_aborts() {
    let output = natives().arg("fatal").output().unwrap();
    assert_eq!(output.status.signal(), Some(libc::SIGABRT));
    assert!(String::from_utf8_lossy(&output.stderr).ends_with("FATAL ERROR in native method: on purpose\n"));
}
