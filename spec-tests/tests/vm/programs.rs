//! The programs of `fixtures/programs`, which must print what HotSpot prints however the VM is set to run them.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use proptest::prelude::*;

use crate::bits::{narrow, wide};
use crate::jvm::{CONFORM, DEMITASSE, FIXTURES, assert_prints, java, stdout_of};
use crate::support::proptest_config;

/// Environment variables.
type Mode = &'static [(&'static str, &'static str)];

const PLAIN: Mode = &[];
const UNFOLDED: Mode = &[("DEMITASSE_FOLD", "0")];
/// Optimised before anything is resolved, with what one call has shown, and with a settled profile.
const AT_ONCE: Mode = &[("DEMITASSE_OPTIMIZE_AFTER", "1")];
const EARLY: Mode = &[("DEMITASSE_OPTIMIZE_AFTER", "2")];
const WARM: Mode = &[("DEMITASSE_OPTIMIZE_AFTER", "20")];
/// A collection at every 1,000th chance in the JDK, and at every chance in the program.
const STRESSED: Mode = &[("DEMITASSE_GC_STRESS", "1000,1")];
const EARLY_AND_STRESSED: Mode = &[EARLY[0], STRESSED[0]];

/// Runs a file of assembly, or the class that is compiled from a Java source.
fn program(file: &str, mode: Mode) -> Command {
    let source = std::fs::read_to_string(format!("{FIXTURES}/programs/{file}")).unwrap();
    let options = source.lines().next().and_then(|line| line.strip_prefix("// options: ")).unwrap_or_default();
    let mut command = java("programs");
    command.envs(mode.iter().copied()).args(options.split_whitespace()).arg(file.trim_end_matches(".java"));
    command
}

macro_rules! programs {
    ($($test:ident: $file:literal, $modes:expr;)*) => {$(
        #[test]
        fn $test() {
            for mode in $modes {
                println!("with {mode:?}");
                assert_prints(&mut program($file, mode), &format!("programs/{}.out", $file.split_once('.').unwrap().0));
            }
        }
    )*};
}

const TIERS: [Mode; 5] = [UNFOLDED, AT_ONCE, EARLY, WARM, EARLY_AND_STRESSED];

programs! {
    threads_lambdas_and_exceptions_survive_gc_stress: "Mixed.java", [PLAIN, STRESSED];
    a_full_heap_is_an_error: "HeapExhaustion.java", [PLAIN, EARLY];
    a_full_stack_is_an_error: "StackExhaustion.java", [PLAIN, UNFOLDED];
    a_mapped_file_that_is_cut_short_is_an_error: "Truncation.java", [PLAIN, AT_ONCE];
    references_are_cleared_and_queued: "References.java", [PLAIN, UNFOLDED, AT_ONCE];
    finalisers_run_once: "Finalizers.java", [PLAIN, AT_ONCE, STRESSED];
    classes_are_unloaded: "Unloading.java", [PLAIN, EARLY];
    the_memory_model_holds: "MemoryModel.java", [PLAIN];
    racing_threads_see_one_initialisation: "RacingInitialization.java", [PLAIN, EARLY];
    inlined_methods_have_frames: "InlinedFrames.java", TIERS;
    inlined_methods_have_roots: "InlinedRoots.java", TIERS;
    a_guard_that_fails_makes_the_call: "Guards.java", TIERS;
    loops_move_between_tiers: "Loops.java", TIERS;
    only_constants_are_folded: "Constants.java", TIERS;
    every_kind_of_loop_lets_a_collection_start: "Spinning.j", [PLAIN, UNFOLDED, AT_ONCE];
    paths_may_meet_as_javac_never_has_them: "Merges.j", TIERS;
}

#[test]
fn shutdown_hooks_run_when_they_would_on_java() {
    let endings = [
        ("return", "last thread\nhook\n", 0),
        ("throw", "last thread\nhook\n", 1),
        ("exit", "hook\n", 3),
        ("halt", "", 4),
        ("halt-in-hook", "last thread\nhook\n", 5),
        ("exit-in-thread", "hook\n", 6),
    ];
    for (ending, printed, code) in endings {
        let output = program("Shutdown.java", PLAIN).arg(ending).output().unwrap();
        assert_eq!((str::from_utf8(&output.stdout), output.status.code()), (Ok(printed), Some(code)), "{ending}");
    }
}

#[test]
fn values_pass_through_the_interpreter_bit_for_bit() {
    for mode in [UNFOLDED, WARM] {
        let mut child = program("Values.java", mode).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let pipes = RefCell::new((child.stdin.take().unwrap(), child.stdout.take().unwrap()));
        proptest!(proptest_config(300), |(narrow in narrow(), wide in wide())| {
            let (input, output) = &mut *pipes.borrow_mut();
            let (given, mut returned) = ([&narrow.to_be_bytes()[..], &wide.to_be_bytes()].concat(), [0; 48]);
            input.write_all(&given)?;
            output.read_exact(&mut returned)?;
            prop_assert_eq!(&returned[..], given.repeat(4));
        });
        drop(pipes);
        assert!(child.wait().unwrap().success());
    }
}

/// `scripts/stress` runs the whole suite so.
#[test]
fn some_conformance_cases_pass_under_gc_stress() {
    let mut conform = Command::new(CONFORM);
    let vm = shlex::try_join([DEMITASSE, "run"]).unwrap();
    conform.envs(EARLY_AND_STRESSED.iter().copied()).args(["run", "--vm", &vm]);
    let report = stdout_of(conform.args(["anewarray.length", "athrow.same-object", "ret.locals"]));
    assert!(report.contains(" passed, 0 failed") && !report.contains("\n0 passed"), "{report}");
}
