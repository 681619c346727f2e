//! What `java` has no answer to: demitasse's own options, its homes, its help and its manual pages.

use std::os::unix::fs::symlink;

use super::{Desk, split};
use crate::jvm::{CONFORM, DEMITASSE, jdk};

#[test]
fn assembly_runs_before_the_class_path_and_loads_lazily() {
    let desk = Desk::new();
    let text = "\
        .class public Probe\n.super Base\n\
        .method public static main([Ljava/lang/String;)V\n\
          ldc app/Tool\n pop\n aload_0\n arraylength\n invokestatic java/lang/System/exit(I)V\n return\n\
        .end method\n\
        .class Base\n\
        .class final abstract Unused\n";
    for name in ["any name.j", "LOUD.J"] {
        desk.write(name, text);
        let outcome = desk.run(&format!("'{name}' 1 2 3"));
        assert_eq!((outcome.code, &*outcome.stderr), (Some(3), ""));
    }
}

#[test]
fn logs_go_to_stdout() {
    let desk = Desk::new();
    assert!(desk.run("-verbose:class Probe").stdout.contains("[class,load] app.Tool source: file:"));
    assert!(desk.run("-verbose:method Probe").stdout.contains("[method,translate] Probe.main([Ljava/lang/String;)V"));
    let collects = |options| desk.run(&format!("{options} -Ddo=collect -Xms64m Probe")).stdout.contains("[gc]");
    assert!(collects("-verbose:gc") && collects("-Xlog:gc") && !collects("-verbose:gc -XX:+DisableExplicitGC"));
    assert!(desk.run("DEMITASSE_GC_STRESS=1000000,50 -verbose:gc -Xms64m Probe").stdout.contains("[gc]"));
}

#[test]
fn what_is_ignored_is_named() {
    let outcome =
        Desk::new().run("-noverify -Xlog:safepoint -XX:+HeapDumpOnOutOfMemoryError -Djdk.module.path=x Probe");
    assert_eq!(outcome.code, Some(0));
    for option in ["-Xverify:none", "-Xlog:safepoint", "-XX:+HeapDumpOnOutOfMemoryError", "-Djdk.module.path"] {
        assert!(outcome.stderr.contains(&format!("warning: demitasse ignores `{option}`")), "{outcome:?}");
    }
}

#[test]
fn under_the_name_java_it_is_run() {
    let desk = Desk::new();
    symlink(DEMITASSE, desk.path("java")).unwrap();
    // The link comes first on PATH, and is no JDK.
    let path = format!("PATH={}:{}", desk.path("").display(), jdk().home.join("bin").display());
    let outcome = desk.start(desk.path("java"), &[], &["JAVA_HOME=", &path, "-version"]);
    assert!(outcome.code == Some(0) && outcome.stderr.contains("\ndemitasse "), "{outcome:?}");
}

#[test]
fn a_home_runs_children_on_demitasse() {
    let desk = Desk::new();
    for line in ["home 'new/my home'", "JAVA_HOME= home 'new/my home'", "home --jdk 'new/my home' second"] {
        assert_eq!(desk.demitasse(line).code, Some(0), "{line}");
    }
    assert_eq!(desk.path("second/bin/javac").read_link().unwrap(), jdk().home.join("bin/javac"));
    let outcome = desk.start(desk.path("new/my home/bin/java"), &[], &split("JAVA_HOME=elsewhere -Ddo=child Probe"));
    assert!(outcome.stdout.contains("<a>demitasse "), "{outcome:?}");

    let refused = desk.demitasse("home app");
    assert!(refused.code == Some(2) && refused.stderr.contains("is not empty"), "{refused:?}");
    assert_eq!(desk.path("app").read_dir().unwrap().count(), 1);
}

fn assert_is_short(help: &str) {
    assert!(help.lines().count() <= 45 && help.lines().all(|line| line.len() <= 100), "{help}");
}

#[test]
fn every_command_has_a_short_help_with_an_example_and_a_manual_page() {
    let desk = Desk::new();
    for (name, program) in [("demitasse", DEMITASSE), ("demitasse-conform", CONFORM)] {
        assert_eq!(desk.start(program, &[], &["manual", "man"]).code, Some(0));
        let help = desk.start(program, &[], &["--help"]).stdout;
        assert_is_short(&help);
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let commands: Vec<_> = listed
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line[2..].split(' ').next())
            .filter(|&it| !["", "help"].contains(&it))
            .collect();
        assert!(commands.contains(&"run") && help.contains("\nExample"), "{help}");
        for command in commands {
            let help = desk.start(program, &[], &[command, "--help"]).stdout;
            assert_is_short(&help);
            let examples = help.split_once("\nExample").unwrap_or_default().1;
            assert!(examples.contains(&format!("{name} {command} ")), "{name} {command} has no example");
            assert!(desk.path(format!("man/{name}-{command}.1")).is_file());
        }
    }
    assert_eq!(desk.run("-?").stdout, desk.demitasse("help run").stdout);
}

#[test]
fn bash_completes_the_options_of_a_command() {
    let desk = Desk::new();
    for (name, program, typed, whole) in
        [("demitasse", DEMITASSE, "--jd", "--jdk\n"), ("demitasse-conform", CONFORM, "--stan", "--standalone\n")]
    {
        desk.write("script", desk.start(program, &[], &["completions", "bash"]).stdout);
        let press_tab = format!(
            ". ./script; complete -p {name} >&2 || exit; COMP_WORDS=({name} run {typed}) COMP_CWORD=2; \
             _{name} {name} {typed} run; echo $COMPREPLY"
        );
        assert_eq!(desk.start("bash", &[], &["-c", &press_tab]).stdout, whole);
    }
}
