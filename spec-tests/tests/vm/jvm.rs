//! The two ways to a VM: the `demitasse` program, and the one VM of this process.

use std::process::Command;
use std::sync::OnceLock;

use demitasse::embed::{Jdk, Options, Vm};

pub const DEMITASSE: &str = env!("CARGO_BIN_EXE_demitasse");
pub const CONFORM: &str = env!("CARGO_BIN_EXE_demitasse-conform");
pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

/// The JDK that `demitasse run` would use.
pub fn jdk() -> Jdk {
    Jdk::find(None).expect("these tests need a JDK")
}

/// `demitasse`, in a directory of the fixtures, which is then the default class path.
pub fn in_fixtures(directory: &str) -> Command {
    let mut command = Command::new(DEMITASSE);
    command.current_dir(format!("{FIXTURES}/{directory}")).env_remove("CLASSPATH");
    command
}

/// `demitasse run`, likewise.
pub fn java(directory: &str) -> Command {
    let mut command = in_fixtures(directory);
    command.arg("run");
    command
}

/// What a command prints, which must succeed.
#[track_caller]
pub fn stdout_of(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?} ended with {}\n{stdout}{stderr}", output.status);
    assert!(!stderr.contains("UnsatisfiedLinkError"), "a background thread of {command:?} failed\n{stderr}");
    stdout.into()
}

/// Asserts that a program prints what is in a fixture, which holds HotSpot's output.
#[track_caller]
pub fn assert_prints(command: &mut Command, fixture: &str) {
    let expected = std::fs::read_to_string(format!("{FIXTURES}/{fixture}")).expect("the fixture exists");
    let printed = stdout_of(command);
    for (number, (printed, expected)) in (1..).zip(printed.lines().zip(expected.lines())) {
        assert_eq!(printed, expected, "line {number} of {fixture}");
    }
    assert_eq!(printed, expected, "{fixture}");
}

/// The VM in this process, whose class path is `fixtures/embed`.
pub fn vm() -> Vm {
    static VM: OnceLock<Vm> = OnceLock::new();
    *VM.get_or_init(|| {
        let mut options = Options::default();
        options.properties.push(("java.class.path".into(), format!("{FIXTURES}/embed").into()));
        Vm::start(jdk(), options).expect("the VM starts")
    })
}
