//! Judging what a JVM was seen to do in a case.

use std::fmt;
use std::ops::{AddAssign, RangeInclusive};

use serde::Serialize;

use crate::case::outcome::{Observed, Phase};
use crate::case::{Action, Case, Step};
use crate::check::Check;
use crate::stage::Stage;
use crate::vm::Ending;

/// What a JVM did in each check of a case, up to the one that it did not survive.
#[derive(Default)]
pub struct Seen {
    pub observed: Vec<Observed>,
    pub ending: Option<Ending>,
}

pub struct Results {
    /// The newest major class version that the JVM claims.
    pub version: Option<u16>,
    /// How the JVM failed to run the simplest program.
    pub not_started: Option<Ending>,
    pub verdicts: Vec<Verdict>,
}

impl Results {
    pub fn not_started(cases: &[Case], ending: Ending) -> Self {
        let verdicts = cases.iter().map(|case| Verdict::new(case, Status::Failed, "the JVM ran no program")).collect();
        Results { version: None, not_started: Some(ending), verdicts }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    #[default]
    Failed,
    Skipped,
}

#[derive(Default, Serialize)]
pub struct Verdict {
    pub id: String,
    pub rules: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    pub status: Status,
    /// Why the case was skipped, or failed with no assertion at fault.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub reason: String,
    pub assertions: usize,
    pub failed_assertions: usize,
    /// The first few.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failures: Vec<Failure>,
}

#[derive(Serialize)]
pub struct Failure {
    pub file: String,
    pub line: usize,
    pub step: String,
    pub code: Vec<String>,
    /// With the forms in which they failed, unless they failed in all.
    pub operands: String,
    pub expected: String,
    pub actual: String,
    /// How the JVM ended, if it gave no result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Tally {
    pub fn of<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> Self {
        let mut tally = Tally::default();
        for verdict in verdicts {
            *match verdict.status {
                Status::Passed => &mut tally.passed,
                Status::Failed => &mut tally.failed,
                Status::Skipped => &mut tally.skipped,
            } += 1;
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
    }
}

const FAILURES_KEPT: usize = 3;
const CODE_LINES_KEPT: usize = 16;

impl Verdict {
    pub fn new(case: &Case, status: Status, reason: &str) -> Self {
        let (id, rules) = (case.id.clone(), case.rules.clone());
        Verdict { id, rules, status, reason: reason.to_owned(), assertions: case.assertions(), ..Verdict::default() }
    }

    pub fn broken(case: &Case, error: &anyhow::Error) -> Self {
        Verdict::new(case, Status::Failed, &format!("the case does not assemble: {error:#}"))
    }

    pub fn not_applicable(case: &Case, needs: &RangeInclusive<u16>, version: u16) -> Self {
        let wanted = match version < *needs.start() {
            true => format!("needs class version {}", needs.start()),
            false => format!("is for JVMs up to class version {}", needs.end()),
        };
        Verdict::new(case, Status::Skipped, &format!("it {wanted}, and the JVM claims {version}"))
    }

    pub fn judge(case: &Case, checks: &[Check], seen: &Seen) -> Self {
        let mut verdict = Verdict { assertions: 0, ..Verdict::new(case, Status::Passed, "") };
        let mut next = 0;
        for forms in checks.chunk_by(|a, b| std::ptr::eq(a.row, b.row)) {
            let (first, Check { step, row, .. }) = (next, forms[0]);
            next += forms.len();
            verdict.assertions += 1;
            let fails = |&number: &usize| match seen.observed.get(number) {
                Some(observed) => !row.expected.admits(observed, step.phase()),
                None => number == seen.observed.len(),
            };
            let failed: Vec<_> = (first..next).filter(fails).collect();
            if let Some(&number) = failed.first() {
                verdict.failed_assertions += 1;
                let which: Vec<_> = failed.iter().map(|&number| checks[number].form.describe()).collect();
                let partly = failed.len() < forms.len() && (number > first || number < seen.observed.len());
                let given = if partly { format!(", as {}", which.join("; ")) } else { String::new() };
                // The assertion that the JVM did not survive is always worth showing.
                if verdict.failures.len() < FAILURES_KEPT || number == seen.observed.len() {
                    verdict.failures.push(Failure::new(case, checks[number], &given, seen, number));
                }
            }
        }
        if verdict.failed_assertions > 0 && case.optional && seen.ending.is_none() {
            verdict.status = Status::Skipped;
            verdict.reason = "the JVM makes another choice, as the JVMS lets it".into();
        } else if verdict.failed_assertions > 0 {
            verdict.status = Status::Failed;
        } else if let Some(ending) = &seen.ending {
            verdict.status = Status::Failed;
            verdict.reason = format!("the JVM {} before the program's last line", ending.how);
        }
        verdict
    }

    /// In one line, why the case has not passed.
    pub fn summary(&self) -> String {
        match self.failures.first() {
            Some(Failure { expected, actual, .. }) if self.reason.is_empty() => {
                format!("expected {expected}, got {actual}")
            }
            _ => self.reason.clone(),
        }
    }

    /// Whether the JVM gave a wrong result, as against none.
    pub fn has_wrong_result(&self) -> bool {
        self.failures.iter().any(|failure| failure.ending.is_none())
    }
}

impl Failure {
    fn new(case: &Case, Check { step, row, .. }: Check, given: &str, seen: &Seen, number: usize) -> Self {
        let mut observed = seen.observed.get(number).cloned();
        let must_load = matches!(step.phase(), Some(Phase::Link | Phase::Init));
        if let Some(thrown) = observed.as_mut().and_then(|observed| observed.thrown.as_mut()) {
            thrown.while_loading &= must_load;
        }
        let too_early = observed.iter().flat_map(|observed| &observed.thrown).any(|thrown| thrown.while_loading);
        let ending = seen.ending.clone().filter(|_| observed.is_none());
        Failure {
            file: case.file.clone(),
            line: row.line,
            step: step.text.clone(),
            code: code(case, step),
            operands: if row.operands.is_empty() { String::new() } else { row.written.clone() + given },
            expected: format!("{}{}", row.expected, if too_early { ", after loading" } else { "" }),
            actual: match (&observed, &ending) {
                (Some(observed), _) => observed.to_string(),
                (_, ending) => format!("nothing: the JVM {}", ending.as_ref().map_or("ended", |ending| &ending.how)),
            },
            ending,
        }
    }
}

/// The few lines of assembly that a step is about.
fn code(case: &Case, step: &Step) -> Vec<String> {
    let chunks = step.chunk.iter().chain(case.chunks.iter().rev().map(|chunk| &**chunk));
    let lines = chunks.flat_map(|chunk| chunk.text.lines()).map(str::trim).filter(|line| !line.is_empty());
    let starts_class = |line: &str| line.starts_with(".class") || line.starts_with(".interface");
    let declares = |line: &str, name: &str| line.split_whitespace().any(|word| word == name);
    let class = |name: &str| -> Vec<&str> {
        let mut from = lines.clone().skip_while(|line| !(starts_class(line) && declares(line, name)));
        from.next().into_iter().chain(from.take_while(|line| !starts_class(line))).collect()
    };
    let lines = match &step.action {
        Action::Table { code, .. } => code.iter().map(String::as_str).collect(),
        Action::Class { name, .. } => class(name),
        Action::Call { class: name, method, .. } => {
            let from =
                class(name).into_iter().skip_while(|line| !(line.starts_with(".method") && declares(line, method)));
            from.skip(1).take_while(|line| !line.starts_with(".end method")).collect()
        }
    };
    let more = (lines.len() > CODE_LINES_KEPT).then_some("...");
    lines.into_iter().take(CODE_LINES_KEPT).chain(more).map(str::to_owned).collect()
}
