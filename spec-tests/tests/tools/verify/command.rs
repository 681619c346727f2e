//! `demitasse verify`, against a JRE that holds only the tests' own class library.

use std::path::Path;
use std::process::Command;

use demitasse::asm::Assembled;
use tempfile::TempDir;

use super::{CLASS_LIBRARY, assemble, class_with};
use crate::files::{jar, write};
use crate::snapshots::assert_snapshot;

const NEEDS_PARENT: &str = ".class public p/Child\n.super p/Parent\n";
const PARENT: &str = ".class public p/Parent\n";

fn write_jar(path: &Path, prefix: &str, classes: &[Assembled], manifest: &str) {
    let names: Vec<_> = classes.iter().map(|class| format!("{prefix}{}.class", class.name)).collect();
    let entries = names.iter().zip(classes).map(|(name, class)| (&**name, &*class.bytes));
    write(path, jar(&entries.chain([("META-INF/MANIFEST.MF", manifest.as_bytes())]).collect::<Vec<_>>()));
}

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        write_jar(&project.0.path().join("jre/lib/rt.jar"), "", &CLASS_LIBRARY, "");
        project
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        write(self.0.path().join(name), contents);
    }

    /// The exit code and the output.
    fn verify(&self, arguments: &[&str]) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demitasse"));
        command.current_dir(self.0.path()).env_remove("CLASSPATH").args(["verify", "-Xjre", "jre"]);
        let output = command.args(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }
}

#[test]
fn a_missing_class_makes_another_incomplete() {
    let project = Project::new();
    project.write("Child.class", &assemble(NEEDS_PARENT)[0].bytes);
    project.write("classes/p/Parent.class", &assemble(PARENT)[0].bytes);
    project.write("Parent.j", PARENT);
    let incomplete = "incomplete: Child.class needs p/Parent, which is not on the class path\n\
                      0 classes verified, 0 rejected, 1 incomplete\n";
    assert_eq!(project.verify(&["Child.class"]), (1, incomplete.into()));
    assert_eq!(project.verify(&["-cp", "classes", "Child.class"]).0, 0);
    for parent in ["classes", "classes/p", "classes/p/Parent.class", "Parent.j"] {
        assert_eq!(
            project.verify(&["Child.class", parent]),
            (0, "2 classes verified, 0 rejected, 0 incomplete\n".into())
        );
    }
}

#[test]
fn a_jar_finds_its_own_classes_and_those_of_its_manifest() {
    let project = Project::new();
    let jar =
        |name, prefix, text: &str, manifest| write_jar(&project.0.path().join(name), prefix, &assemble(text), manifest);
    jar("whole.jar", "BOOT-INF/classes/", &format!("{NEEDS_PARENT}{PARENT}"), "");
    jar("app/child.jar", "", NEEDS_PARENT, "Class-Path: parent.jar\n");
    assert_eq!(project.verify(&["whole.jar"]).0, 0);
    assert_eq!(project.verify(&["app/child.jar"]).0, 1);
    jar("app/parent.jar", "", PARENT, "");
    assert_eq!(project.verify(&["app/child.jar"]).0, 0);
}

#[test]
fn each_kind_of_finding_is_reported() {
    let project = Project::new();
    let wrong = class_with(61, "static m()I", "fconst_0|ireturn");
    project.write("A.class", &assemble(&wrong)[0].bytes);
    project.write("Cut.class", &assemble(PARENT)[0].bytes[..20]);
    project.write("A.j", wrong.replace('\n', "\r\n"));
    project.write("Typo.j", class_with(61, "static m()V", "retrun"));
    project.write("Format.j", ".class public F\n.field public private x I\n");
    project.write("Final.j", ".class public S\n.super java/lang/String\n.class public Fine\n");
    project.write("Child.j", NEEDS_PARENT);
    let inputs = ["A.class", "Cut.class", "A.j", "Typo.j", "Format.j", "Final.j", "Child.j"];

    for format in ["text", "json"] {
        let (code, output) = project.verify(&[&["--format", format], &inputs[..]].concat());
        assert_eq!(code, 1);
        assert_snapshot("verify", &format!("command-{format}"), &output);
    }
    assert_eq!(project.verify(&["Absent.class"]), (2, String::new()));
}
