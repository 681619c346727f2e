//! `demitasse asm`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// Saves the files in a new directory, and assembles its `.j` files into `out`. Gives the exit code and stderr too.
fn run(files: &[(&str, &[u8])]) -> (TempDir, i32, String) {
    let directory = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(directory.path().join(name), bytes).unwrap());
    let output = Command::new(env!("CARGO_BIN_EXE_demitasse"))
        .current_dir(&directory)
        .env_clear()
        .args(["asm", "-d", "out"])
        .args(files.iter().map(|(name, _)| name).filter(|name| name.ends_with(".j")))
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"");
    (directory, output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn names_in(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn classes_go_in_their_packages_and_see_one_another() {
    let user = ".bytecode 61.0\n.class app/User\n.method static pick(Lapp/Cat;Lapp/Dog;)Lapp/Größe;\n\
        aload_0\ndup\nifnonnull Done\npop\naload_1\nDone: areturn\n.end method";
    let others = ".class app/Größe\n.class app/Cat\n.super app/Größe\n.class app/Dog\n.super app/Größe";
    let (directory, code, messages) = run(&[("User.j", user.as_bytes()), ("Others.j", others.as_bytes())]);
    assert_eq!((code, messages.as_str()), (0, ""));
    let package = directory.path().join("out/app");
    assert_eq!(names_in(&package), ["Cat.class", "Dog.class", "Größe.class", "User.class"]);
    assert!(super::printed(&fs::read(package.join("User.class")).unwrap(), false).contains("stack_1 Object app/Größe"));
}

#[test]
fn a_file_with_an_error_writes_nothing() {
    let (directory, code, messages) =
        run(&[("Bad.j", b".class A\n.class B\n.oops\n.field x"), ("Good.j", b".class C")]);
    assert!(messages.contains("Bad.j:3:1") && messages.contains("Bad.j:4:9"), "{messages}");
    assert_eq!((code, names_in(&directory.path().join("out"))), (1, vec!["C.class".into()]));
}

#[test]
fn a_warning_is_no_failure() {
    let (directory, code, messages) = run(&[("A.j", b".class A\n.method static m()V\niadd\n.end method")]);
    assert!(messages.starts_with("warning[verify."), "{messages}");
    assert_eq!((code, names_in(&directory.path().join("out"))), (0, vec!["A.class".into()]));
}

#[test]
fn a_name_cannot_leave_the_directory() {
    let elsewhere = TempDir::new().unwrap();
    for name in ["../A", "a/../../A", &format!("{}/A", elsewhere.path().display()), "", "a//A", r"a\0"] {
        let (directory, code, messages) = run(&[("A.j", format!(".class \"{name}\"").as_bytes())]);
        assert!(messages.starts_with("error[asm.file-name]"), "{name}: {messages}");
        assert_eq!((code, names_in(directory.path())), (1, vec!["A.j".into()]));
    }
    assert_eq!(names_in(elsewhere.path()), [""; 0]);
}

#[test]
fn a_class_cannot_replace_another() {
    let (_, code, messages) = run(&[("A.j", b".class A"), ("B.j", b".class A")]);
    assert!(code == 1 && messages.contains("A.j already has a class of this name"), "{messages}");
}

#[test]
fn an_attribute_may_come_from_a_file() {
    let (directory, ..) = run(&[("A.j", b".class A\n.attribute Data \"data.bin\""), ("data.bin", b"\x01\xff")]);
    assert!(fs::read(directory.path().join("out/A.class")).unwrap().ends_with(b"\0\0\0\x02\x01\xff"));
}

#[test]
fn another_encoding_is_named() {
    let (_, code, messages) = run(&[("A.j", b".class A\n; gr\xf6\xdfe")]);
    assert!(code == 2 && messages.contains("A.j: line 2 is not UTF-8"), "{messages}");
}
