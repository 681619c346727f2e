//! The report for a terminal.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};

use super::Report;
use crate::baseline::KNOWN_FAILURE;
use crate::stage::Stage;
use crate::text::{and_more, printable};
use crate::verdict::{Status, Tally, Verdict};
use crate::vm::Ending;

const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// The failures that are shown in full. The others get a line each, up to `LISTED`.
const DETAILED: usize = 20;
const DETAILED_FOR_LEARNERS: usize = 8;
const LISTED: usize = 200;

pub fn render(report: &Report) -> String {
    let mut text = String::new();
    let out = &mut text;
    let tally = report.tally();
    if let Some(ending) = &report.results.not_started {
        emit!(out, "{RED}The JVM {} and did not run the simplest program.{RED:#}", ending.how);
        write_ending(out, ending);
        let advice = match report.standalone {
            true => {
                "It must run `main` and print the int given to System.out.println. `export --bare` needs no printing."
            }
            false => {
                "Check that the command runs a class, as `java` does. If the JVM has no class loaders or java.io yet, \
                 add --standalone."
            }
        };
        emit!(out, "{advice}\n");
    } else if report.standalone {
        write_stages(out, report);
    } else {
        write_failures(out, report, &report.failed().collect::<Vec<_>>(), DETAILED);
    }
    write_skipped(out, report);
    let style = if tally.failed > 0 { RED } else { GREEN };
    emit!(out, "{style}{tally}{style:#}");
    text
}

fn write_failures(out: &mut String, report: &Report, failed: &[&Verdict], detailed: usize) {
    let (shown, rest) = failed.split_at(failed.len().min(detailed));
    for verdict in shown {
        write_failure(out, report, verdict);
        out.push('\n');
    }
    for verdict in rest.iter().take(LISTED) {
        emit!(out, "{RED}FAIL{RED:#} {}: {}", verdict.id, printable(&verdict.summary(), 160));
    }
    if rest.len() > LISTED {
        emit!(out, "and {} more; a filter or another --format shows them", rest.len() - LISTED);
    }
    if !rest.is_empty() {
        out.push('\n');
    }
}

/// Blames a JVM for the first stage that it fails, and after that only for wrong results in what it mostly has.
fn write_stages(out: &mut String, report: &Report) {
    let stages = report.stages();
    let first = report.failed().next().map(|verdict| verdict.stage);
    let mut failed: Vec<_> = report.failed().filter(|verdict| Some(verdict.stage) == first).collect();
    // A JVM with none of a stage still passes its few cases about what must not happen.
    let is_absent = |tally: &Tally| 8 * tally.passed < tally.failed;
    let first_absent = stages.iter().find(|(_, tally)| is_absent(tally)).map(|(&stage, _)| stage);
    failed.sort_by_key(|verdict| !verdict.has_wrong_result());
    // Where nothing works, one failure says it all.
    if first.flatten().is_some_and(|stage| is_absent(&stages[&stage])) && !failed[0].has_wrong_result() {
        failed.truncate(1);
    }
    let mostly_works = |stage: Stage| stages[&stage].passed > stages[&stage].failed;
    let later = report.failed().filter(|verdict| Some(verdict.stage) != first);
    failed.extend(later.filter(|verdict| verdict.has_wrong_result() && verdict.stage.is_some_and(mostly_works)));
    let hidden = report.tally().failed - failed.len();
    write_failures(out, report, &failed, DETAILED_FOR_LEARNERS);
    for (stage, tally) in &stages {
        let (style, grade) = match tally {
            Tally { passed: 0, failed: 0, .. } => (DIM, "skipped"),
            Tally { failed: 0, .. } => (GREEN, "works"),
            _ if is_absent(tally) => (DIM, "not yet"),
            _ if !mostly_works(*stage) && first_absent.is_some_and(|absent| absent < *stage) => (DIM, "waiting"),
            _ => (RED, "partly"),
        };
        let (passed, run) = (tally.passed, tally.passed + tally.failed);
        emit!(
            out,
            "{BOLD}{stage:<15}{BOLD:#}{passed:>4} of {run:<5}{style}{grade:<9}{style:#}{DIM}{}{DIM:#}",
            stage.summary()
        );
    }
    if let Some(stage) = first.flatten().filter(|_| stages.len() > 1) {
        emit!(out, "\nStart with stage `{stage}`.");
    }
    if hidden > 0 {
        emit!(
            out,
            "Failures that may only need what is still missing are left out ({hidden}). --from NAME shows them."
        );
    }
    out.push('\n');
}

fn write_skipped(out: &mut String, report: &Report) {
    let mut reasons = std::collections::BTreeMap::<_, Vec<_>>::new();
    for verdict in report.results.verdicts.iter().filter(|verdict| verdict.status == Status::Skipped) {
        let reason = if verdict.reason.starts_with(KNOWN_FAILURE) { "a known failure" } else { &verdict.reason };
        reasons.entry(reason).or_default().push(&verdict.id);
    }
    for (reason, ids) in reasons {
        emit!(out, "{DIM}skipped {}{}: {reason}{DIM:#}", ids[0], and_more(ids.len()));
    }
}

pub fn plain_failure(report: &Report, verdict: &Verdict) -> String {
    let mut text = String::new();
    write_failure(&mut text, report, verdict);
    anstream::adapter::strip_str(&text).to_string()
}

fn write_failure(out: &mut String, report: &Report, verdict: &Verdict) {
    let section = report.rule(verdict).map(|rule| format!(" (JVMS {})", rule.section)).unwrap_or_default();
    let stage = verdict.stage.map(|stage| format!(", in stage {stage}")).unwrap_or_default();
    emit!(out, "{RED}FAIL{RED:#} {BOLD}{}{BOLD:#}{section}{stage}", verdict.id);
    write_field(out, "rule", report.rule(verdict).map_or("", |rule| &rule.text));
    write_field(out, "problem", &verdict.reason);
    let mut shown = None;
    for failure in &verdict.failures {
        let is_new = shown.replace((&failure.step, &failure.code)) != Some((&failure.step, &failure.code));
        // Without operands, only its line tells one row from another.
        if is_new || failure.operands.is_empty() {
            write_field(out, "step", &format!("{}  {DIM}at {}:{}{DIM:#}", failure.step, failure.file, failure.line));
        }
        if is_new {
            write_field(out, "code", &failure.code.join("\n"));
        }
        write_field(out, "operands", &failure.operands);
        write_field(out, "expected", &format!("{GREEN}{}{GREEN:#}", failure.expected));
        write_field(out, "actual", &format!("{RED}{}{RED:#}", failure.actual));
        failure.ending.iter().for_each(|ending| write_field(out, "output", &ending.output));
    }
    if verdict.failed_assertions > verdict.failures.len() {
        write_field(
            out,
            "in all",
            &format!("{} of {} assertions failed", verdict.failed_assertions, verdict.assertions),
        );
    }
    write_field(out, "repeat", &report.repeat(verdict));
}

fn write_ending(out: &mut String, ending: &Ending) {
    write_field(out, "command", &ending.command);
    write_field(out, "output", if ending.output.is_empty() { "(none)" } else { &ending.output });
}

fn write_field(out: &mut String, name: &str, text: &str) {
    for (line, name) in text.lines().zip([name].into_iter().chain(std::iter::repeat(""))) {
        emit!(out, "  {DIM}{name:<9}{DIM:#} {line}");
    }
}
