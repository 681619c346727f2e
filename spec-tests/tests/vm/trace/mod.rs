//! `demitasse trace` and `run -verbose:inst`. The page has its own test, scripts/test-trace-page.

mod property;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

use crate::jvm::in_fixtures;
use crate::snapshots::assert_snapshot;

/// The program with these words, among the fixtures.
fn demitasse(words: &str) -> Command {
    let mut command = in_fixtures("trace");
    command.args(words.split(' '));
    command
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn parse(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The events of a JSON trace, and how the run went.
fn events(words: &str) -> (Vec<Value>, Output) {
    let output = demitasse(&format!("trace --format json {words}")).output().unwrap();
    (parse(text(&output.stdout)), output)
}

fn of_kind<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["event"] == kind)
}

fn values(slots: &Value) -> Vec<&str> {
    slots.as_array().unwrap().iter().map(|slot| slot["value"].as_str().unwrap_or("_")).collect()
}

fn snapshot(name: &str, output: &Output) {
    // Where a class was loaded from is the one thing in a trace that depends on the machine.
    let line =
        |line: &str| line.split_once(" from file:").map_or(line.into(), |(start, _)| format!("{start} from [DIR]"));
    let text: Vec<String> = text(&output.stdout).lines().map(line).collect();
    assert_snapshot("trace", name, &text.join("\n"));
}

/// Snapshots a program's trace and, beside it, the register form of its main class.
fn check(program: &str) {
    let name = program.trim_end_matches(".j");
    snapshot(name, &demitasse(&format!("trace {program}")).output().unwrap());
    let directory = tempfile::tempdir().unwrap();
    let mut class = Path::new(name).with_extension("class");
    if name != program {
        assert!(demitasse(&format!("asm {program} -d")).arg(directory.path()).output().unwrap().status.success());
        class = directory.path().join(class);
    }
    snapshot(&format!("{name}.translated"), &demitasse("inspect --format translated").arg(class).output().unwrap());
}

macro_rules! snapshots {
    ($($test:ident: $program:literal,)*) => {$(
        #[test]
        fn $test() {
            check($program);
        }
    )*};
}

snapshots! {
    seed: "Seed",
    two_slots: "TwoSlots",
    float_bits: "FloatBits",
    dups: "Dups.j",
    calls: "Calls",
    recursion: "Recursion",
    switches: "Switch",
    try_finally: "Finally",
    subroutine: "Subroutine.j",
    slot_reuse: "SlotReuse",
    initialization: "Initialization",
    early_unlock: "EarlyUnlock.j",
}

#[test]
fn the_seed_is_ten_steps_and_returns_30() {
    let (events, _) = events("Seed");
    assert_eq!(events[0]["format"], 1);
    let steps: Vec<_> = of_kind(&events, "step").filter(|step| step["method"] == "Seed.add()I").collect();
    let frames: Vec<_> = steps
        .iter()
        .map(|step| {
            format!("{} {} | {}", step["pc"], values(&step["locals"])[1..].join(" "), values(&step["stack"]).join(" "))
        })
        .collect();
    let expected = [
        "0 _ _ _ | ",
        "2 _ _ _ | 10",
        "3 10 _ _ | ",
        "5 10 _ _ | 20",
        "6 10 20 _ | ",
        "7 10 20 _ | 10",
        "8 10 20 _ | 10 20",
        "9 10 20 _ | 30",
        "10 10 20 30 | ",
        "11 10 20 30 | 30",
    ];
    assert_eq!(frames, expected);
    let int = |value: u32| json!({ "type": "int", "bits": format!("{value:#010x}"), "value": value.to_string() });
    let named = |name: &str, mut slot: Value| {
        slot["name"] = name.into();
        slot
    };
    let this = json!({ "type": "reference", "value": "Seed#2", "name": "this" });
    let addition = json!({
        "event": "step", "thread": "main", "thread_id": 0, "depth": 2, "method": "Seed.add()I",
        "pc": 8, "line": 5, "op": "iadd",
        "locals": [this, named("i", int(10)), named("j", int(20)), { "type": "unset" }], "stack": [int(10), int(20)],
    });
    assert_eq!(*steps[6], addition);
    let returned = of_kind(&events, "return").find(|event| event["method"] == "Seed.add()I").unwrap();
    assert_eq!((&returned["value"], &returned["to_pc"]), (&json!([int(30)]), &json!(7)));
}

#[test]
fn a_long_is_two_slots_low_word_first() {
    let (events, _) = events("TwoSlots");
    let halves = json!([
        { "type": "long", "bits": "0x00000002", "value": "4294967298" },
        { "type": "high", "bits": "0x00000001" },
    ]);
    assert_eq!(of_kind(&events, "step").nth(1).unwrap()["stack"], halves);
}

#[test]
fn verbose_inst_prints_the_same_text() {
    let [traced, verbose] =
        ["trace Finally", "run -verbose:inst Finally"].map(|words| demitasse(words).output().unwrap());
    assert!(text(&traced.stdout).contains("idiv"));
    assert_eq!(text(&verbose.stdout), text(&traced.stdout));
    let printing = demitasse("run -verbose:inst Calls").output().unwrap();
    assert!(text(&printing.stdout).contains("output on stdout \"9\"\n9"));
}

#[test]
fn objects_keep_their_numbers_as_they_move() {
    let words = "trace --format json --events objects Loop 40";
    let calm = demitasse(words).output().unwrap();
    let stressed =
        demitasse(&words.replace("objects", "objects,gc")).env("DEMITASSE_GC_STRESS", "97").output().unwrap();
    let (collections, rest): (Vec<_>, Vec<_>) =
        parse(text(&stressed.stdout)).into_iter().partition(|event| event["event"] == "gc");
    assert!(collections.iter().any(|collection| !values(&collection["moved"]).is_empty()));
    assert_eq!(rest, parse(text(&calm.stdout)));
    assert_eq!(
        values(&of_kind(&rest, "object").filter(|array| array["length"] == 8).last().unwrap()["fields"]),
        ["5"; 8]
    );
}

#[test]
fn a_thread_has_its_own_frames_and_monitors() {
    let (events, _) = events("Threads");
    let of_worker = events.iter().filter(|event| event["thread"] == "worker");
    let kinds: Vec<_> = of_worker
        .map(|event| event["event"].as_str().unwrap())
        .filter(|kind| !["step", "resolve"].contains(kind))
        .collect();
    assert_eq!(kinds, ["thread", "call", "lock", "call", "lock", "unlock", "return", "unlock", "return", "thread"]);
}

#[test]
fn only_picks_methods_of_the_library_and_natives() {
    let (events, _) = events(
        "--only java.*.Ma*h.max(II)I -cp . --only=Calls$Square --only java.io.FileOutputStream.writeBytes Calls",
    );
    let calls = of_kind(&events, "call")
        .filter(|call| call["method"] != "java.lang.Math.max(II)I" || values(&call["arguments"]) == ["9", "4"]);
    let calls: Vec<_> = calls.map(|call| (call["method"].as_str().unwrap(), call["native"] == true)).collect();
    let expected = [
        ("Calls$Square.<init>(I)V", false),
        ("Calls$Square.area()I", false),
        ("java.lang.Math.max(II)I", false),
        ("java.io.FileOutputStream.writeBytes([BIIZ)V", true),
    ];
    assert_eq!(calls, expected);
    assert_eq!(of_kind(&events, "call").count(), of_kind(&events, "return").count());
}

#[test]
fn a_library_class_shows_its_fields_when_it_is_traced() {
    for (pattern, is_shown) in [("java.io.PrintStream.print", true), ("Calls", false)] {
        let (events, _) = events(&format!("--events objects --only {pattern} Calls"));
        let is_stream = |event: &&Value| event["object"]["value"].as_str().unwrap().starts_with("PrintStream#");
        assert_eq!(values(&of_kind(&events, "object").find(is_stream).unwrap()["fields"]).is_empty(), !is_shown);
    }
}

#[test]
fn the_whole_library_can_be_traced() {
    let traced = demitasse("trace --only * --events objects,classes --output /dev/null Page").output().unwrap();
    assert!(text(&traced.stdout).ends_with("fib(3) = 2\n") && traced.status.success(), "{traced:?}");
}

#[test]
fn an_exit_or_an_exception_leaves_a_whole_trace() {
    for (program, status) in [("Recursion", 6), ("Loop", 1), ("Absent", 1)] {
        let (events, output) = events(program);
        assert_eq!(output.status.code(), Some(status));
        let steps = of_kind(&events, "step").count();
        assert_eq!(*events.last().unwrap(), json!({ "event": "exit", "status": status, "steps": steps }));
    }
}

#[test]
fn a_trace_is_cut_at_its_limit_and_the_program_runs_on() {
    let (cut, output) = events("--max-steps 25 Loop 1000");
    assert_eq!((of_kind(&cut, "step").count(), cut.last().unwrap()), (25, &json!({ "event": "cut", "steps": 25 })));
    let untraced = demitasse("run Loop 1000").output().unwrap();
    assert!(output.status.success());
    assert!(text(&output.stderr).contains("cut after 25 steps") && output.stderr.ends_with(&untraced.stdout));
    let exact = events("--only Seed.add --max-steps 10 Seed").0;
    assert_eq!(exact.last().unwrap()["event"], "exit");
}

#[test]
fn a_file_gets_what_stdout_does_however_long() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(
        demitasse("trace --format json -o").arg(file.path()).args(["Loop", "500"]).output().unwrap().status.success()
    );
    let (written, printed) = (std::fs::read(file).unwrap(), events("Loop 500").1.stdout);
    assert!(written.len() > 8 << 20 && written == printed);
    let full = demitasse("trace -o /dev/full Loop 2000000000").output().unwrap();
    assert!(full.status.code() == Some(2) && text(&full.stderr).contains("No space"), "{full:?}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child =
        demitasse("run -verbose:inst Loop 2000000000").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn a_bad_output_is_an_error() {
    for (path, cause) in [("/dev/full", "No space"), ("absent/trace.txt", "No such file"), ("Absent.java", "overwrite")]
    {
        let output = demitasse(&format!("trace -o {path} Seed")).output().unwrap();
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_source_file_has_its_names_and_reads_stdin() {
    let directory = tempfile::tempdir().unwrap();
    let [source, trace] = ["Echo.java", "echo.jsonl"].map(|name| directory.path().join(name));
    let main =
        "public static void main(String[] a) throws Exception { int read = System.in.read(); System.out.print(read); }";
    std::fs::write(&source, format!("class Echo {{ {main} }}")).unwrap();
    let mut child = demitasse("trace --output")
        .args([&trace, &source])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"A").unwrap();
    assert_eq!(text(&child.wait_with_output().unwrap().stdout), "65");
    let events = parse(&std::fs::read_to_string(trace).unwrap());
    assert_eq!(of_kind(&events, "call").count(), 1);
    let last = &of_kind(&events, "step").last().unwrap()["locals"][1];
    assert_eq!((&last["name"], &last["value"]), (&json!("read"), &json!("65")));
}

#[test]
fn a_page_takes_in_only_source_code() {
    let directory = tempfile::tempdir().unwrap();
    let program = directory.path().join("Named.j");
    for (file, is_shown) in [("Named.java", true), ("notes.txt", false), ("inner/Named.java", false)] {
        let path = directory.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, format!("the text of {file}")).unwrap();
        let main = ".method public static main([Ljava/lang/String;)V\nreturn\n.end method";
        std::fs::write(&program, format!(".source \"{file}\"\n.class public Named\n{main}\n")).unwrap();
        assert!(demitasse("asm Named.j").current_dir(directory.path()).output().unwrap().status.success());
        let page = demitasse("trace --format html Named").current_dir(directory.path()).output().unwrap();
        assert_eq!(text(&page.stdout).contains("the text of"), is_shown, "{file}");
    }
}
