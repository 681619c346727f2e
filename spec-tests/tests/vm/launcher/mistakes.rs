//! What a user is told of a command that cannot run.

use std::fmt::Write;

use super::{CLASSES, Desk, PROBE, jar};
use crate::snapshots::assert_snapshot;

impl Desk {
    /// Each line, and what it prints on stderr as it exits with 1.
    fn transcript(&self, lines: &[&str]) -> String {
        let mut text = String::new();
        for line in lines {
            let outcome = self.run(line);
            assert_eq!((outcome.code, &*outcome.stdout), (Some(1), ""), "{line}\n{}", outcome.stderr);
            writeln!(text, "$ run {line}\n{}", outcome.stderr).unwrap();
        }
        text.replace(self.path("").canonicalize().unwrap().to_str().unwrap(), "DIR")
    }

    fn snapshot(&self, name: &str, lines: &[&str]) {
        assert_snapshot("launcher", name, &self.transcript(lines));
    }

    /// For a message that is partly the class library's, whose words differ from one JDK to the next.
    fn says(&self, line: &str, parts: &[&str]) {
        let text = self.transcript(&[line]);
        parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
    }
}

#[test]
fn no_usable_jdk() {
    let desk = Desk::new();
    desk.write("jre8/lib/rt.jar", jar("", []));
    desk.write("jdk11/lib/modules", "");
    desk.write("jdk11/release", "JAVA_VERSION=\"11.0.2\"\n");
    desk.snapshot("jdk", &["JAVA_HOME= Probe", "JAVA_HOME=app Probe", "DEMITASSE_JDK=jdk11 Probe", "-Xjre jre8 Probe"]);
}

#[test]
fn no_such_class() {
    let desk = Desk::new();
    desk.write("Draft.java", "");
    desk.write("app.jar", jar("Main-Class: Prob\n", CLASSES));
    let lines = [
        "Porbe",
        "app.tool",
        "Probe.class",
        "app/Tool.class",
        "Draft",
        "None.java",
        "None.j",
        "app.jar",
        "Other",
        "-cp app.jar Tool",
        "-cp app Probe",
        "-cp none Other",
        "-jar app.jar",
        "''",
    ];
    desk.snapshot("class", &lines);
    desk.says("app.Tool", &["Main method not found in class app.Tool", "public static void main(String[] args)"]);
    desk.says("-cp app Tool", &["wrong name", "`-cp . app.Tool`"]);
    desk.write("orphan.j", ".class Orphan\n.super Parent\n");
    assert_eq!(desk.demitasse("asm orphan.j").code, Some(0));
    desk.says("Orphan", &["NoClassDefFoundError: Parent", "it needs the class named above"]);
}

#[test]
fn a_cut_off_class_file() {
    let desk = Desk::new();
    desk.write("cut/Probe.class", &PROBE[..100]);
    desk.write("cut.jar", jar("Main-Class: Probe\nAdd-Opens: java.base/java.lang\n", [("Probe.class", &PROBE[..100])]));
    for line in ["-cp cut Probe", "-jar cut.jar"] {
        desk.says(line, &["error[format.truncated]", "constant_pool[", "java.lang.ClassFormatError"]);
    }
    desk.write("app/Tool.class", &CLASSES[1].1[..50]);
    let later = desk.run("Probe");
    assert!(later.code == Some(1) && later.stderr.contains("error[format.truncated]"), "{later:?}");
}

#[test]
fn a_damaged_jar() {
    let desk = Desk::new();
    let mut whole = jar("Main-Class: Probe\n", CLASSES);
    desk.write("cut.jar", &whole[..whole.len() / 2]);
    whole[200..400].fill(0xff);
    desk.write("garbled.jar", whole);
    desk.write("library.jar", jar("", CLASSES));
    desk.write("agent.jar", jar("Main-Class: Probe\nLauncher-Agent-Class: Probe\n", CLASSES));
    let lines = [
        "-jar cut.jar",
        "-cp cut.jar Probe",
        "-jar garbled.jar",
        "-jar none.jar",
        "-jar app",
        "-jar library.jar",
        "-jar agent.jar",
    ];
    desk.snapshot("jar", &lines);
}

#[test]
fn a_bad_option() {
    let lines = [
        "",
        "-jar",
        "-cp",
        "-p -ea Probe",
        "--add-open x Probe",
        "--frobnicate Probe",
        "-Xmx12q Probe",
        "-Xmx1k Probe",
        "-Xss Probe",
        "-XX:UseG1GC Probe",
        "-XX:-UseG1 Probe",
        "-XX:MaxHeapSiz=64m Probe",
        "-XX:ExitOnOutOfMemoryError=true Probe",
        "-o Probe",
        "-XX:MaxRAMPercentage=150 Probe",
        "--patch-module x Probe",
        "@none",
        "-javaagent:a.jar Probe",
        "JAVA_TOOL_OPTIONS=-agentlib:jdwp=server=y Probe",
        "-XX:StartFlightRecording Probe",
        "DEMITASSE_GC_STRESS=often Probe",
        "DEMITASSE_FOLD=no Probe",
    ];
    Desk::new().snapshot("option", &lines);
}

#[test]
fn a_misplaced_word_or_file() {
    let desk = Desk::new();
    desk.write("Draft.java", "");
    let advice = [
        ("inspect Draft.java", "`javac -g Draft.java`"),
        ("verify Draft.java", "`javac -g Draft.java`"),
        ("asm Draft.java", "`javac -g Draft.java`"),
        ("asm Probe.class", "inspect --format asm Probe.class"),
        ("inspect String", "give the whole name"),
        ("Probe", "follow `run`"),
        ("-jar app.jar", "`-jar` is not a command"),
        ("inspct Probe", "'inspect'"),
        ("trace --ouput a.html Probe", "'--output'"),
        ("trace Probe -o a.html", "put it first"),
    ];
    for (line, part) in advice {
        let outcome = desk.demitasse(line);
        assert!(outcome.stderr.contains(part), "{line}: {outcome:?}");
    }
}

fn main_with(body: &str) -> String {
    format!(".class public Seed\n.method public static main([Ljava/lang/String;)V\n{body}\n  return\n.end method\n")
}

#[test]
fn faults_in_assembly_point_at_its_lines() {
    let desk = Desk::new();
    desk.write("syntax.j", main_with("  iconst_7"));
    desk.write("throws.j", main_with("  iconst_1\n  iconst_0\n  idiv"));
    desk.write("empty.j", "; nothing\n");
    let helper = |body| format!(".class Helper\n{body}\n  return\n.end method\n");
    let calls = main_with("  invokestatic Helper/help()V");
    desk.write("types.j", helper(".method static help()V\n  iconst_1\n  fconst_1\n  iadd") + &calls);
    desk.snapshot("assembly", &["syntax.j", "throws.j", "empty.j", "types.j"]);
    desk.write("flags.j", helper(".method public private static help()V") + &calls);
    desk.says("flags.j", &["java.lang.ClassFormatError", "--> flags.j:2:1"]);
    desk.write("main.j", main_with("  pop"));
    desk.says("main.j", &["java.lang.VerifyError", "--> main.j:3:3"]);
}
