//! `demitasse-conform` as its users run it: on the installed `java`, and on mock JVMs that misbehave.

#![cfg(unix)]

mod snapshots;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const JAVA: &str = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const SENTINEL: &str = "1946157000";

struct Output {
    code: i32,
    stdout: String,
    stderr: String,
}

fn conform(arguments: &[&str]) -> Output {
    let output = Command::new(env!("CARGO_BIN_EXE_demitasse-conform")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The arguments that select one of the fixtures.
fn only(cases: &str) -> [&str; 5] {
    ["--only", "--cases", "fixtures/harness/sample.rules", "--cases", cases]
}

fn run(vm: &str, fixture: &str, more: &[&str]) -> Output {
    conform(&[&["run", "--vm", vm], &only(&format!("fixtures/harness/{fixture}.j"))[..], more].concat())
}

impl Output {
    #[track_caller]
    fn ends(&self, code: i32, last_line: &str) -> &Self {
        assert_eq!((self.code, self.stdout.lines().last()), (code, Some(last_line)), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}", self.stdout);
        self
    }

    #[track_caller]
    fn refuses(&self, text: &str) {
        assert!(self.code == 2 && self.stderr.contains(text), "no {text:?} in:\n{}{}", self.stdout, self.stderr);
    }

    fn ids(&self, status: &str) -> Vec<String> {
        let report: Value = serde_json::from_str(&self.stdout).unwrap();
        let cases = report["cases"].as_array().unwrap().iter().filter(|case| case["status"] == status);
        cases.map(|case| case["id"].as_str().unwrap().to_owned()).collect()
    }
}

fn snapshot(name: &str, text: &str) {
    snapshots::assert_snapshot("harness", name, text);
}

/// A shell script that stands in for a JVM in the standalone form.
struct Mock {
    directory: TempDir,
    command: String,
}

impl Mock {
    /// It runs the empty program properly, and `script` for any other.
    fn new(script: &str) -> Self {
        let directory = tempdir().unwrap();
        let path = directory.path().join("mock.sh");
        // The first program is an empty one, and the others have the same size.
        let prelude = r#"cd "$(dirname "$0")"; size=$(wc -c < "$1"); [ -e size ] || echo $size > size"#;
        let empty = format!("if [ $size = $(cat size) ]; then echo {SENTINEL}; exit; fi");
        fs::write(&path, [prelude, &empty, script].join("\n")).unwrap();
        Mock { command: format!("sh {} {{file}}", path.display()), directory }
    }

    fn run(&self, more: &[&str]) -> Output {
        let mut output = run(&self.command, "sample", &[&["--standalone"], more].concat());
        output.stdout = output.stdout.replace(self.directory.path().to_str().unwrap(), "DIR");
        output
    }

    /// Waits for the script to write the id of a process to the file `pid`.
    fn pid(&self) -> String {
        let read = || fs::read_to_string(self.directory.path().join("pid")).ok().filter(|text| text.ends_with('\n'));
        eventually(read).trim().to_owned()
    }

    fn assert_nothing_is_left(&self) {
        let pid = self.pid();
        // A dead process stays listed until someone reaps it.
        let is_gone = |status: String| status.is_empty() || status.contains("State:\tZ");
        eventually(|| is_gone(fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default()).then_some(()));
    }
}

fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
    let retry = |_| {
        std::thread::sleep(Duration::from_millis(10));
        attempt()
    };
    (0..3000).find_map(retry).expect("it never happened")
}

const LEAVES_A_CHILD: &str = "sleep 600 & echo $! > pid";

#[test]
fn right_expectations_pass_in_both_forms() {
    run(JAVA, "sample", &[]).ends(0, "5 passed, 0 failed, 0 skipped");
    snapshot("stages", &run(JAVA, "sample", &["--standalone"]).ends(0, "5 passed, 0 failed, 0 skipped").stdout);
}

#[test]
fn each_kind_of_wrong_expectation_fails_in_both_forms() {
    let output = run(JAVA, "wrong", &[]);
    output.ends(1, "0 passed, 13 failed, 0 skipped");
    // A JVM's messages are its own business.
    let lines = output.stdout.lines().map(|line| match line.split_once(" (") {
        Some((start, _)) if start.starts_with("  actual") => start,
        _ => line,
    });
    let text = lines.filter(|line| !line.starts_with("  repeat")).collect::<Vec<_>>().join("\n");
    snapshot("failures", &text);
    let standalone = run(JAVA, "wrong", &["--standalone", "--format", "json"]);
    assert_eq!(standalone.ids("failed").len(), 11, "{}", standalone.stdout);
}

#[test]
fn a_jvm_that_does_nothing_passes_nothing() {
    run("true", "sample", &[]).ends(1, "0 passed, 5 failed, 0 skipped").says("true -cp ");
    run("sh -c 'echo no such option >&2'", "sample", &["--standalone"])
        .ends(1, "0 passed, 5 failed, 0 skipped")
        .says("output    no such option");
    conform(&["fuzz", "--vm", "true", "--against", JAVA, "--count", "3"]).ends(1, "0 passed, 9 failed, 0 skipped");
    Mock::new(&format!("echo {SENTINEL}")).run(&[]).ends(1, "0 passed, 5 failed, 0 skipped");
}

#[test]
fn an_exit_or_a_flood_costs_only_its_own_case() {
    let output = run(JAVA, "fatal", &["--format", "json"]);
    assert_eq!(output.ids("failed"), ["sample.add/exits", "sample.add/floods"]);
    assert_eq!(output.ids("passed"), ["sample.add/before", "sample.add/noisy", "sample.add/after"]);
    output.says("\"operands\": \"0\"").says("flooded its output");
}

#[test]
fn noise_and_the_exit_code_do_not_count() {
    let lines =
        format!("printf 'pc: 12\\n3\\r\\n\\377\\n 3\\n-2147483648\\n-2147483648\\n{SENTINEL}\\n'; echo 5 >&2; exit 9");
    Mock::new(&lines).run(&["sample.add"]).ends(0, "1 passed, 0 failed, 0 skipped");
}

#[test]
fn right_values_without_the_sentinel_fail() {
    let mock = Mock::new("echo 2147483647; echo 2147483647");
    mock.run(&["f2i"]).ends(1, "0 passed, 1 failed, 0 skipped").says("before the program's last line");
}

#[test]
fn a_learner_sees_the_first_stage_at_fault() {
    let mock = Mock::new(&format!("echo -2147483648; echo -2147483648; echo {SENTINEL}"));
    snapshot("learner", &mock.run(&["f2i", "idiv"]).stdout);
    mock.run(&["--stage", "calls"]).ends(1, "0 passed, 3 failed, 0 skipped");
    mock.run(&["--from", "calls"]).ends(1, "0 passed, 2 failed, 0 skipped");
}

#[test]
fn a_crash_shows_what_the_jvm_said() {
    let output = Mock::new("printf 'bad opcode \\033[2J\\n' >&2; kill -KILL $$").run(&["iadd"]);
    output.ends(1, "0 passed, 1 failed, 0 skipped").says("SIGKILL").says("bad opcode  [2J");
}

#[test]
fn a_hang_is_ended_with_all_its_processes() {
    let mock = Mock::new(&format!("{LEAVES_A_CHILD}; wait"));
    mock.run(&["--timeout", "2", "iadd"]).ends(1, "0 passed, 1 failed, 0 skipped").says("gave no result for 2s");
    mock.assert_nothing_is_left();
}

#[test]
fn a_child_that_outlives_the_jvm_is_ended() {
    let mock = Mock::new(LEAVES_A_CHILD);
    mock.run(&["iadd"]).ends(1, "0 passed, 1 failed, 0 skipped").says("exit status: 0");
    mock.assert_nothing_is_left();
}

#[test]
fn floods_are_cut_off() {
    for flood in ["cat /dev/zero", "cat /dev/zero >&2", "yes 7"] {
        let output = Mock::new(flood).run(&["--timeout", "600", "iadd"]);
        assert!(output.ends(1, "0 passed, 1 failed, 0 skipped").stdout.len() < 10_000);
    }
}

#[test]
fn an_interrupt_leaves_no_process() {
    let mock = Mock::new(&format!("{LEAVES_A_CHILD}; wait"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_demitasse-conform"));
    command.args(["run", "--standalone", "--vm", &mock.command, "iadd"]).args(only("fixtures/harness/sample.j"));
    let mut harness = command.stdout(Stdio::null()).spawn().unwrap();
    mock.pid();
    assert!(Command::new("sh").args(["-c", &format!("kill {}", harness.id())]).status().unwrap().success());
    assert_eq!(harness.wait().unwrap().code(), Some(130));
    mock.assert_nothing_is_left();
}

#[test]
fn a_baseline_fails_only_on_a_change() {
    let directory = tempdir().unwrap();
    let path = directory.path().join("baseline.txt");
    let path = path.to_str().unwrap();
    run("true", "sample", &["--format", "baseline", "--output", path, "iadd", "idiv"])
        .ends(1, "0 passed, 2 failed, 0 skipped");
    run("true", "sample", &["--baseline", path]).ends(1, "0 passed, 3 failed, 2 skipped");
    run("true", "sample", &["--baseline", path, "iadd"]).ends(0, "0 passed, 0 failed, 1 skipped");
    run("true", "sample", &["--baseline", path, "--format", "baseline", "--output", path]).refuses("leave out");
    assert!(fs::read_to_string(path).unwrap().contains("sample.add\n"));
    fs::write(path, "\u{feff}sample.add # Was wrong.\r\nsample.zero 1 # Only in another release.\r\n").unwrap();
    run(JAVA, "sample", &["--baseline", path])
        .ends(1, "4 passed, 1 failed, 0 skipped")
        .says("take it out of the baseline");
}

#[test]
fn shards_cover_each_case_once() {
    let shard = |part| run("true", "sample", &["--format", "json", "--shard", part]).ids("failed");
    let mut ids = [shard("1/3"), shard("2/3"), shard("3/3")].concat();
    let mut all = shard("1/1");
    ids.sort();
    all.sort();
    assert_eq!((ids.len(), ids), (5, all));
    run("true", "sample", &["--shard", "0/3"]).refuses("from 1 to N");
}

#[test]
fn a_report_takes_its_format_from_the_name_of_its_file() {
    let directory = tempdir().unwrap();
    for (name, start) in [("a.HTML", "<!doctype"), ("a.json", "{"), ("a.xml", "<?xml"), ("a.log", "The JVM")] {
        let path = directory.path().join(name);
        run("true", "sample", &["--output", path.to_str().unwrap()]).ends(1, "0 passed, 5 failed, 0 skipped");
        assert!(fs::read_to_string(path).unwrap().trim_start().starts_with(start), "{name}");
    }
}

#[test]
fn reports_keep_text_as_text() {
    let mock = Mock::new("echo '</pre><script>' >&2");
    for format in ["html", "junit"] {
        let page = mock.run(&["--format", format, "fneg"]).stdout;
        assert!(
            page.contains("script") && page.contains("other") && !page.contains("<script") && !page.contains("<other"),
            "{page}"
        );
    }
}

fn with_cases(text: &str, arguments: &[&str]) -> Output {
    let directory = tempdir().unwrap();
    let path = directory.path().to_str().unwrap();
    fs::write(directory.path().join("own.j"), text).unwrap();
    let mut output = conform(&[arguments, &only(path)].concat());
    output.stderr = output.stderr.replace(path, "DIR");
    output
}

#[test]
fn cases_apply_by_version_and_may_be_optional() {
    let text = "\u{feff};! case sample.add/future\r\n;! needs 999\r\n;! table ()I iconst_0 => 1\r\n\
        ;! case sample.add/past\r\n;! needs 45..46\r\n;! table ()I iconst_0 => 1\r\n\
        ;! case sample.add/choice\r\n;! optional\r\n;! table ()I iconst_0 => 1\r\n\
        \t;!case sample.add/typed ; a remark\r\n;!\ttable\t()I  iconst_0|ineg\t=>\t0 \r\n";
    with_cases(text, &["run", "--vm", JAVA]).ends(0, "1 passed, 0 failed, 3 skipped").says("needs class version 999");
}

#[test]
fn mistakes_in_a_case_file_are_all_named() {
    let text = ";! format 2\n;! 1 => 2\n;! case a/b!\n;! tabel (I)I nop\n;! table (II)I iadd\n;! 1 => 2\n;! 1 x => 2\n\
        ;! 1 2 => 2147483648\n;! 1 2 => ?\n;! 1 2 => ok\n;! call m()V => ok\n\
        ;! each load A | .class $2\n;! A => ok\n;! stage last\n";
    let output = with_cases(text, &["rules"]);
    assert_eq!(output.code, 2);
    snapshot("mistakes", &output.stderr);
    with_cases(";! case sample.add\n;! table (I)I nop\n", &["rules"]).refuses("no `=> OUTCOME`");
    with_cases(";! case sample.add\n;! load A => ok\n\n.class A\n;! hosted\n.feld x I\n", &["run", "--vm", JAVA])
        .says("own.j:6: ");
    run("no-such-jvm", "sample", &[]).refuses("cannot start `no-such-jvm`");
    run("no-such-jvm", "sample", &[]).refuses("\nhelp: ");
    run("true", "sample", &["imul"]).refuses("no rule or case matches `imul`");
}

#[test]
fn rules_without_cases_are_a_finding() {
    conform(&[&["rules"], &only("fixtures/harness/sample.j")[..]].concat()).ends(0, "5 of 5 rules have cases");
    conform(&[&["rules"], &only("fixtures/harness/fatal.j")[..]].concat()).ends(1, "1 of 5 rules have cases");
    conform(&[&["rules", "5"], &only("fixtures/harness/sample.j")[..]].concat()).ends(0, "1 of 1 rules have cases");
}

fn export(directory: &Path, more: &[&str]) -> Output {
    conform(&[&["export", directory.to_str().unwrap()], &only("fixtures/harness/sample.j")[..], more].concat())
}

#[test]
fn exported_programs_print_what_is_expected() {
    let directory = tempdir().unwrap();
    assert_eq!(export(directory.path(), &[]).code, 0);
    let entries = |path: &Path| path.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = entries(directory.path()).flat_map(|stage| entries(&stage)).collect();
    assert_eq!(programs.len(), 5);
    for program in programs {
        let output = Command::new("java").arg("-cp").arg(&program).arg("ConformMain").output().unwrap();
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            fs::read_to_string(program.join("expected.txt")).unwrap()
        );
    }
    export(directory.path(), &[]).refuses("is not empty");
}

#[test]
fn bare_programs_end_with_known_locals() {
    let directory = tempdir().unwrap();
    export(directory.path(), &["--bare", "5"]).refuses("none of these cases has a bare form");
    assert_eq!(export(directory.path(), &["--bare"]).code, 0);
    let read = |file| fs::read_to_string(directory.path().join("01-instructions").join(file)).unwrap();
    snapshot(
        "bare",
        &["sample.add/ConformMain.j", "sample.add/expected.txt", "sample.negate/expected.txt"].map(read).join("\n"),
    );
}

#[test]
fn a_disagreement_is_shrunk_and_saved_as_a_case() {
    let directory = tempdir().unwrap();
    let (script, saved) = (directory.path().join("faulty.sh"), directory.path().join("saved"));
    // A real JVM, but each long that it reports is 0.
    fs::write(&script, format!("{JAVA} \"$@\" | sed 's/ J-*[0-9]*/ J0/'")).unwrap();
    let (faulty, path) = (format!("sh {}", script.display()), saved.to_str().unwrap());
    let output = conform(&["fuzz", "--vm", &faulty, "--against", JAVA, "--count", "1", "--save", path, "programs"]);
    output.ends(1, "0 passed, 1 failed, 0 skipped");
    let case = fs::read_to_string(saved.join("programs-1-0.j")).unwrap();
    let method = case.lines().skip_while(|line| !line.starts_with(".method")).take_while(|line| *line != ".end method");
    assert!(method.count() <= 12, "{case}");
    let repeat = |vm| conform(&["run", "--vm", vm, "--only", "--cases", path]).code;
    assert_eq!((repeat(JAVA), repeat(&faulty)), (0, 1));

    let baseline = directory.path().join("baseline.txt");
    fs::write(&baseline, "expected a result, got a result # On purpose.").unwrap();
    conform(&["fuzz", "--vm", &faulty, "--count", "1", "--baseline", baseline.to_str().unwrap(), "programs"])
        .ends(0, "0 passed, 0 failed, 1 skipped")
        .says("On purpose.");
}
