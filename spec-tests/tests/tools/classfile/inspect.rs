//! `demitasse inspect`, run as a user would, on a machine with no JDK.

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};

use demitasse::classfile::{AttributeKind, ClassBuilder, Constant, Opcode, ReferenceKind, Tag};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{FIXTURES, ROOT, add_attribute, add_run, fixture, idle_code, items, seed, snapshot};
use crate::files::{jar, write};
use crate::support::proptest_config;

struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn command(directory: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demitasse"));
    command.env_clear().current_dir(directory).arg("inspect").args(arguments);
    command
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code(), stdout, stderr }
}

fn inspect(directory: &Path, arguments: &[&str]) -> Outcome {
    outcome(&mut command(directory, arguments))
}

fn inspect_fixture(name: &str, options: &[&str]) -> String {
    let outcome =
        inspect(&Path::new(ROOT).join("fixtures/classfile"), &[options, &[&format!("{name}.class")]].concat());
    assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""));
    outcome.stdout
}

fn inspect_bytes(bytes: &[u8], options: &[&str]) -> Outcome {
    let root = tempdir().unwrap();
    write(root.path().join("Seed.class"), bytes);
    inspect(root.path(), &[options, &["Seed.class"]].concat())
}

/// A class with what javac does not write.
fn rarities() -> ClassBuilder {
    let mut class = seed(61);
    let target = class.pool.method_ref("Seed", "make", "()I").unwrap();
    let handle = class.pool.method_handle(ReferenceKind::InvokeStatic, target).unwrap();
    let name_and_type_index = class.pool.name_and_type("answer", "I").unwrap();
    class.pool.push(Constant::Dynamic { bootstrap_method_attr_index: 0, name_and_type_index }).unwrap();
    class.pool.push(Constant::Float(0x7fc0_0001)).unwrap();
    class.pool.utf8("\x1b[31m ").unwrap();
    add_attribute(&mut class, "BootstrapMethods", items(&[1, handle, 0]));
    add_attribute(&mut class, "Synthetic", Vec::new());
    add_attribute(&mut class, "SourceDebugExtension", b"SMAP\nSeed.jsp\n".into());
    add_attribute(&mut class, "ModulePackages", items(&[0]));
    add_attribute(&mut class, "ModuleMainClass", items(&[2]));
    add_attribute(&mut class, "Custom", (0..20).collect());
    add_attribute(&mut class, "Code", vec![1]);
    class
}

#[test]
fn listings_cover_every_constant_and_attribute() {
    let mut all = inspect_bytes(&rarities().to_bytes().unwrap(), &[]).stdout;
    snapshot("listing.rarities", &all);
    for name in FIXTURES {
        let listing = inspect_fixture(name, &[]);
        snapshot(&format!("listing.{}", name.split_once('/').unwrap().1.replace('$', "-")), &listing);
        all += &listing;
    }
    let first_words: HashSet<_> = all.lines().filter_map(|line| line.trim_start().split(':').next()).collect();
    AttributeKind::ALL.iter().for_each(|kind| assert!(first_words.contains(kind.name()), "{kind:?}"));
    Tag::ALL.iter().for_each(|tag| assert!(all.contains(&format!(" = {tag} ")), "{tag}"));
}

#[test]
fn hex_and_json() {
    snapshot("hex", &inspect_fixture("module/demo/impl/Provider", &["--format", "hex"]));
    snapshot("json", &inspect_fixture("module/demo/impl/Provider", &["--format", "json"]).replace("},{", "},\n{"));
    let flow: Value =
        serde_json::from_str(&inspect_fixture("showcase/Flow", &["--format", "json", "--frames"])).unwrap();
    let cases = json!([{"key": 1, "target": 28}, {"key": 2, "target": 31}, {"key": 3, "target": 35}]);
    assert_eq!(
        flow["methods"][1]["attributes"][0]["code"][1],
        json!({"pc": 1, "op": "tableswitch", "default": 38, "cases": cases, "stack": ["int"], "locals": ["int"]})
    );
}

fn transcript(outcome: &Outcome) -> String {
    format!("{}-- stderr\n{}-- exit code {}", outcome.stdout, outcome.stderr, outcome.code.unwrap())
}

fn with_instructions(bytes: &[u8]) -> Vec<u8> {
    let (mut class, mut code) = (seed(61), idle_code());
    (code.max_stack, code.code) = (3, bytes.into());
    add_run(&mut class, &code);
    class.to_bytes().unwrap()
}

#[test]
fn frames_are_shown_up_to_a_fault() {
    use Opcode::*;
    let bytes = with_instructions(&[Lconst1, Lstore0, Iconst1, Fconst1, Iadd, Return].map(|opcode| opcode as u8));
    let outcome = inspect_bytes(&bytes, &["--frames"]);
    assert!(outcome.code == Some(1) && outcome.stderr.starts_with("error[verify."), "{}", outcome.stderr);
    snapshot("frames", &outcome.stdout);
}

#[test]
fn a_deep_stack_shows_only_its_top() {
    let (mut class, mut code) = (seed(61), idle_code());
    code.max_stack = 35;
    code.code = [vec![Opcode::Lconst0 as u8; 17], vec![Opcode::Iconst0 as u8, Opcode::Return as u8]].concat();
    add_run(&mut class, &code);
    let listing = inspect_bytes(&class.to_bytes().unwrap(), &["--frames"]).stdout;
    assert!(listing.contains(&format!("stack [(3 more), high, {}int]", "long, high, ".repeat(15))), "{listing}");
}

#[test]
fn damage_comes_after_what_could_be_read() {
    let whole = fixture("module/demo/impl/Provider");
    snapshot("damage.cut-off", &transcript(&inspect_bytes(&whole[..whole.len() - 3], &[])));
    snapshot("damage.opcode", &transcript(&inspect_bytes(&with_instructions(&[0, 0xfe, 0xb1]), &[])));
    let mut class = seed(61);
    add_attribute(&mut class, "RuntimeVisibleAnnotations", [items(&[1, 1, 1, 1]), b"?".into()].concat());
    snapshot("damage.annotation", &transcript(&inspect_bytes(&class.to_bytes().unwrap(), &[])));
    let cut: Value = serde_json::from_str(&inspect_bytes(&whole[..30], &["--format", "json"]).stdout).unwrap();
    assert_eq!((&cut["error"]["rule"], &cut["major_version"]), (&json!("format.truncated"), &json!(61)));
}

#[test]
fn no_form_panics_on_damage() {
    const COUNT: usize = 1500;
    let (mut runner, strategy) = (TestRunner::new(proptest_config(0)), super::properties::damaged_class());
    let classes: Vec<_> =
        (0..COUNT).map(|n| (format!("{n}.class"), strategy.new_tree(&mut runner).unwrap().current())).collect();
    let root = tempdir().unwrap();
    write(
        root.path().join("all.jar"),
        jar(&classes.iter().map(|(name, bytes)| (&**name, &**bytes)).collect::<Vec<_>>()),
    );
    for options in [&["--frames"][..], &["--format", "hex"], &["--format", "asm"], &["--format", "json"]] {
        let outcome = inspect(root.path(), &[options, &["all.jar"]].concat());
        assert_eq!(
            outcome.code,
            Some(1),
            "{options:?}: {:?}",
            outcome.stderr.split_once("panicked").map(|parts| parts.1)
        );
        assert!(
            !(outcome.stdout.clone() + &outcome.stderr)
                .contains(|c: char| c.is_control() && c != '\n' && c.is_ascii() && c != '\x7f')
        );
        if options.contains(&"json") {
            assert_eq!(
                outcome.stdout.lines().filter(|line| serde_json::from_str::<Value>(line).is_ok()).count(),
                COUNT
            );
        }
    }
}

#[test]
fn inputs_are_files_jars_directories_and_names() {
    let root = tempdir().unwrap();
    let (flow, polygon) = (fixture("showcase/Flow"), fixture("showcase/Shape$Polygon"));
    write(root.path().join("out/Flow.class"), &flow);
    write(root.path().join("out/a.jar"), jar(&[("Shape$Polygon.class", &polygon), ("notes.txt", b"")]));
    write(root.path().join("jre/lib/rt.jar"), jar(&[("Flow.class", &flow)]));
    let origins = |outcome: Outcome| -> Vec<String> {
        assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
        let origins = outcome.stdout.lines().filter_map(|line| line.strip_prefix("Classfile ")?.split(" (").next());
        origins.map(|origin| origin.rsplit_once("/jre/").map_or(origin, |parts| parts.1).into()).collect()
    };
    let run = |arguments: &[&str]| origins(inspect(root.path(), arguments));
    assert_eq!(run(&["out"]), ["out/Flow.class", "out/a.jar!/Shape$Polygon.class"]);
    assert_eq!(
        run(&["-cp", "out:out/*", "Shape.Polygon", "Flow"]),
        ["out/a.jar!/Shape$Polygon.class", "out/Flow.class"]
    );
    assert_eq!(run(&["-Xjre", "jre", "-classpath", "out", "Flow"]), ["lib/rt.jar!/Flow.class"]);
    let variables = [("DEMITASSE_JDK", "jre"), ("JAVA_HOME", "nowhere")];
    assert_eq!(origins(outcome(command(root.path(), &["Flow"]).envs(variables))), ["lib/rt.jar!/Flow.class"]);
}

#[test]
fn mistakes_of_usage_name_their_cause() {
    let root = tempdir().unwrap();
    write(root.path().join("cut.jar"), "PK");
    let mistakes: [&[&str]; 5] =
        [&["Missing.class"], &["java.lang.String"], &["--jdk", "nowhere", "Seed"], &["cut.jar"], &["--exact", "x"]];
    let messages = mistakes.map(|arguments| {
        let outcome = inspect(root.path(), arguments);
        assert_eq!((outcome.code, &*outcome.stdout), (Some(2), ""));
        format!("$ demitasse inspect {}\n{}", arguments.join(" "), outcome.stderr)
    });
    snapshot("usage", &messages.join("\n"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = outcome(command(Path::new(ROOT), &["fixtures/classfile"]).stdout(Stdio::from(writer)));
    assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""));
}

#[test]
fn colour_adds_nothing_but_colour() {
    let coloured = outcome(command(Path::new(ROOT), &["fixtures/classfile"]).env("CLICOLOR_FORCE", "1")).stdout;
    assert!(coloured.contains('\x1b'));
    let stripped = anstream::adapter::strip_str(&coloured).to_string();
    assert!(stripped.lines().map(str::trim_end).eq(inspect(Path::new(ROOT), &["fixtures/classfile"]).stdout.lines()));
}
