//! What the class library asks of a VM. `scripts/record-outputs` has HotSpot write the expected outputs.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::jvm::{assert_prints, java, jdk, stdout_of};

#[test]
fn a_null_pointer_exception_says_what_was_null() {
    assert_prints(java("library").arg("NullMessages"), "library/NullMessages.out");
}

#[test]
fn linkage_errors_are_hotspots() {
    assert_prints(java("library").arg("Linkage"), "library/Linkage.out");
}

#[test]
fn reflection_reaches_methods_that_ask_who_is_calling() {
    assert_prints(java("library").arg("Reflective"), "library/Reflective.out");
}

/// As `VarHandle` specifies. Before JDK 25, HotSpot has an `UnsatisfiedLinkError`.
#[test]
fn reflection_refuses_an_access_mode() {
    let printed = stdout_of(java("library").args(["Reflective", "var-handle"]));
    assert_eq!(printed.lines().last(), Some("class java.lang.UnsupportedOperationException"));
}

#[test]
fn a_stack_walk_sees_every_frame() {
    assert_prints(java("library").arg("Walks"), "library/Walks.out");
}

#[test]
fn math_is_as_exact_as_it_promises() {
    assert_prints(java("library").arg("Exactness"), "library/Exactness.out");
}

#[test]
fn the_management_beans_work() {
    assert_prints(java("library").arg("Beans"), "library/Beans.out");
}

#[test]
fn the_management_beans_survive_collections() {
    assert_prints(java("library").arg("Beans").env("DEMITASSE_GC_STRESS", "40000"), "library/Beans.out");
}

#[test]
fn a_security_manager_is_enforced_or_refused() {
    if jdk().feature < 25 {
        assert_prints(java("library").args(["-Djava.security.manager=allow", "Sandbox"]), "library/Sandbox.out");
    } else {
        assert_eq!(stdout_of(java("library").arg("Sandbox")), "refused\n");
    }
}

#[test]
fn virtual_threads_and_scoped_values_work() {
    match jdk().feature {
        17 => {}
        21 => assert_prints(
            java("modern").args(["--enable-preview", "--source", "21", "Modern.java"]),
            "modern/Modern.out",
        ),
        _ => assert_prints(java("modern").arg("Modern.java"), "modern/Modern.out"),
    }
}

#[test]
fn what_is_not_supported_fails_as_the_manual_says() {
    assert_eq!(stdout_of(java("library").arg("Unsupported")), "");
}

#[test]
fn sigquit_prints_a_thread_dump() {
    let mut child = java("library").arg("Deadlock").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().as_deref(), Some("stuck"));
    // SAFETY: the process is this test's child, which has not been waited for.
    assert_eq!(unsafe { libc::kill(child.id() as i32, libc::SIGQUIT) }, 0);
    let mut holders = 0;
    let dump = lines.by_ref().take_while(|line| {
        holders += usize::from(line.contains("which is held by"));
        holders < 2
    });
    // The identity hashes are the only part that varies.
    let without_hash = |line: String| match line.split_once("<0x") {
        Some((before, after)) => format!("{before}<>{}\n", &after[17..]),
        None => line + "\n",
    };
    let dump: String = dump.map(without_hash).collect();
    let blocked = "   java.lang.Thread.State: BLOCKED (on object monitor)
\tat Deadlock$Door.pass(Deadlock.java:9)
\t- waiting to lock <> (a Deadlock$Door)
\tat Deadlock.lambda$start$0(Deadlock.java:19)
\t- locked <> (a java.util.concurrent.CountDownLatch)
";
    for part in [blocked, "\n\"main\" #", "Found one Java-level deadlock:\n", "which is held by \"right\""] {
        assert!(dump.contains(part), "{part} is not in\n{dump}");
    }
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}
