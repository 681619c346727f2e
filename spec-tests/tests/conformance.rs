//! The conformance suite on demitasse: each case as a named test, folded and unfolded, and each generator in brief.
//!
//! The selected cases of a form run together, when the first of them is asked for.

use std::collections::HashMap;
use std::process::{Command, ExitCode};
use std::sync::{Arc, LazyLock};

use demitasse::classpath::Jdk;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use serde_json::Value;

/// Each form's name, and its value of `DEMITASSE_FOLD`.
const FORMS: [(&str, &str); 2] = [("folded", "1"), ("unfolded", "0")];
const DEMITASSE: &str = "spec-tests/baselines/demitasse.txt";
const HOTSPOT: &str = "spec-tests/baselines/hotspot.txt";
const GENERATED_CASES: &str = "300";

fn conform(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demitasse-conform"));
    command.args(arguments);
    command
}

fn demitasse() -> String {
    shlex::try_join([env!("CARGO_BIN_EXE_demitasse"), "run"]).expect("a path has no NUL")
}

/// The launcher of the JDK that demitasse runs on.
fn java() -> Result<String, Failed> {
    let launcher = Jdk::find(None)?.home.join("bin/java");
    Ok(shlex::try_join([&launcher.display().to_string(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])?)
}

fn succeeds(command: &mut Command) -> Result<(), Failed> {
    let output = command.output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(()) } else { Err(text.into()) }
}

fn json(command: &mut Command) -> Result<Value, Failed> {
    let output = command.output()?;
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).map_err(|_| format!("the harness gave no report ({})", output.status).into())
}

fn cases(report: &Value) -> impl Iterator<Item = (String, &Value)> {
    report["cases"].as_array().into_iter().flatten().map(|case| (text(&case["id"]), case))
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// The verdict on each of these cases, or on all if none is named.
fn run(fold: &str, ids: &[String]) -> Result<HashMap<String, Value>, Failed> {
    let mut command = conform(&["run", "--vm", &demitasse(), "--baseline", DEMITASSE, "--format", "json", "--exact"]);
    let report = json(command.args(ids).env("DEMITASSE_FOLD", fold))?;
    if let Some(output) = report["not_started"]["output"].as_str() {
        return Err(format!("demitasse ran no program:\n{output}").into());
    }
    Ok(cases(&report).map(|(id, case)| (id, case.clone())).collect())
}

fn case_trials(arguments: &Arguments, ids: &[String], form: &str, fold: &'static str) -> Vec<Trial> {
    let name = |id: &String| format!("{form}::{id}");
    let is_selected = |id: &&String| !arguments.is_filtered_out(&Trial::test(name(id), || Ok(())));
    let mut selected: Vec<_> = ids.iter().filter(is_selected).cloned().collect();
    if selected.len() == ids.len() {
        selected.clear();
    }
    let verdicts = Arc::new(LazyLock::new(move || run(fold, &selected)));
    let trials = ids.iter().map(|id| {
        let (verdicts, key) = (verdicts.clone(), id.clone());
        Trial::ignorable_test(name(id), move || {
            let verdict = (**verdicts).as_ref().map_err(Failed::clone)?.get(&key).ok_or("the case did not run")?;
            match verdict["status"].as_str() {
                Some("passed") => Ok(Completion::Completed),
                Some("skipped") => Ok(Completion::ignored_with(text(&verdict["reason"]))),
                _ => Err(format!("{}  (with DEMITASSE_FOLD={fold})", text(&verdict["text"])).into()),
            }
        })
    });
    trials.collect()
}

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let listing = json(&mut conform(&["rules", "--format", "json"])).expect("the suite can be read");
    let ids: Vec<_> = cases(&listing).map(|(id, _)| id).collect();
    let mut trials: Vec<_> = FORMS.iter().flat_map(|(form, fold)| case_trials(&arguments, &ids, form, fold)).collect();
    for generator in ["programs", "hierarchies", "damaged"] {
        trials.push(Trial::test(format!("generated::{generator}"), move || {
            let seed = std::env::var("PROPTEST_RNG_SEED").unwrap_or("1".into());
            let mut command = conform(&["fuzz", "--vm", &demitasse(), "--against", &java()?]);
            succeeds(command.args(["--seed", &seed, "--count", GENERATED_CASES, "--baseline", HOTSPOT, generator]))
        }));
    }
    trials.push(Trial::test("suite::every_rule_has_a_case", || succeeds(&mut conform(&["rules"]))));
    trials.push(Trial::test("suite::hotspot_agrees", || {
        succeeds(&mut conform(&["run", "--vm", &java()?, "--baseline", HOTSPOT]))
    }));
    libtest_mimic::run(&arguments, trials).exit_code()
}
