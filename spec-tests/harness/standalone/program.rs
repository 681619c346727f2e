//! A case as programs: which of its rows run together, with which classes, and at which stage.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use super::protocol::{MAIN, SENTINEL, decode, expected_lines, log_class, printing_class, write_check};
use crate::case::outcome::{Observed, Phase};
use crate::case::{Action, Case, Row, Step};
use crate::check::{Check, Form};
use crate::class::Class;
use crate::stage::Stage;
use crate::world::World;

pub struct Program<'a> {
    pub stage: Stage,
    /// The main class is the last.
    pub classes: Vec<Arc<Class>>,
    pub checks: Vec<Check<'a>>,
    /// The main class's assembly.
    pub source: String,
}

/// The programs of a case, which are none if it has no standalone form.
pub fn programs<'a>(case: &Case, worlds: &[World<'a>]) -> Vec<Program<'a>> {
    let mut programs = Vec::new();
    for world in worlds.iter().filter(|world| !case.hosted && case.delegations.is_empty() && world.is_plain()) {
        let rows = world.steps.iter().flat_map(|&step| step.rows.iter().map(move |row| (step, row)));
        if !world.classes.is_empty() {
            // The steps may share state, so they stay together.
            programs.extend(Program::new(case, world, &rows.collect::<Vec<_>>()));
            continue;
        }
        // A row that throws must not hold back those that do not.
        let rows: Vec<_> = rows.collect();
        let alike =
            |a: &Assertion, b: &Assertion| std::ptr::eq(a.0, b.0) && a.1.expected.errors().eq(b.1.expected.errors());
        let mut stages = BTreeMap::<_, Vec<_>>::new();
        for rows in rows.chunk_by(alike) {
            if let Some(sample) = Program::new(case, world, &rows[..1]) {
                stages.entry(sample.stage).or_default().extend(rows);
            }
        }
        stages.values().flat_map(|rows| rows.chunks(400)).for_each(|rows| split(case, world, rows, &mut programs));
    }
    programs
}

type Assertion<'a> = (&'a Step, &'a Row);

/// Makes as few programs as the limit on a method's size allows.
fn split<'a>(case: &Case, world: &World<'a>, rows: &[Assertion<'a>], programs: &mut Vec<Program<'a>>) {
    match Program::new(case, world, rows) {
        Some(program) => programs.push(program),
        None if rows.len() > 1 => {
            rows.chunks(rows.len().div_ceil(2)).for_each(|half| split(case, world, half, programs))
        }
        None => {}
    }
}

impl World<'_> {
    /// Whether one directory on a class path can hold the classes, and `main` the tables' code.
    fn is_plain(&self) -> bool {
        let is_word = |part: &str| {
            !part.is_empty() && part.len() < 200 && part.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c))
        };
        let is_file = |name: &str| name.split('/').all(is_word) && !name.starts_with("java/");
        let fixes_its_frame = |line: &String| {
            [".limit", ".stack", ".var", ".set", ".attribute"].iter().any(|word| line.starts_with(word))
        };
        let needs_driver = |line: &String| line.contains("Conform/bytes");
        self.loaders.len() == 1
            && self
                .classes
                .iter()
                .all(|(_, class)| is_file(&class.name) && !(class.mentions("Conform") && class.mentions("bytes")))
            && self.steps.iter().all(|step| match &step.action {
                Action::Table { code, .. } => !code.iter().any(|line| fixes_its_frame(line) || needs_driver(line)),
                _ => true,
            })
    }
}

impl<'a> Program<'a> {
    /// `None` if the rows do not fit one method.
    fn new(case: &Case, world: &World<'a>, rows: &[Assertion<'a>]) -> Option<Self> {
        let mut checks = Vec::new();
        let (mut version, mut stage) = (49, case.stage);
        for &(step, row) in rows {
            checks.push(Check { step, row, form: Form::Constants });
            if matches!(step.action, Action::Table { .. }) && !row.operands.is_empty() {
                checks.push(Check { step, row, form: Form::Locals });
            }
            version = version.max(world.versions(step).into_iter().min()?);
            stage = row.expected.errors().filter_map(|(class, _)| Stage::raising(class)).fold(stage, Stage::max);
            if step.phase().is_some_and(|phase| phase != Phase::Init) {
                stage = stage.max(if stage == Stage::Linking { stage } else { Stage::Verification });
            }
        }
        let mut code = String::new();
        let mut methods = String::new();
        for (number, check) in checks.iter().enumerate() {
            // To the verifier, all the code after a subroutine that jumps out is still inside it.
            if matches!(&check.step.action, Action::Table { code, .. } if code.iter().any(|line| line.contains("jsr")))
            {
                emit!(code, "invokestatic {MAIN}/check{number}()V");
                emit!(methods, ".method static check{number}()V");
                write_check(&mut methods, world, check, number);
                emit!(methods, "return\n.end method");
            } else {
                write_check(&mut code, world, check, number);
            }
        }
        let source = printing_class(version, &code) + &methods;
        let main = world.assemble(&source).ok().filter(Class::has_legal_code_lengths)?;
        let mut classes: Vec<_> = world.classes.iter().map(|(_, class)| class.clone()).collect();
        classes.push(Arc::new(main));
        if classes.iter().any(|class| class.mentions("Conform")) {
            classes.insert(0, Arc::new(world.assemble(&log_class()).ok()?));
        }
        let stage = stage.max(Stage::of(&classes.iter().map(|class| &**class).collect::<Vec<_>>()));
        Some(Program { stage, classes, checks, source })
    }

    /// What the JVM did in each check for which it printed enough, and whether the sentinel came next.
    pub fn decode(&self, lines: &[i64]) -> (Vec<Observed>, bool) {
        let mut lines = lines.iter().copied().peekable();
        let observed: Vec<_> = self.checks.iter().map_while(|check| decode(check, &mut lines)).collect();
        let is_whole = observed.len() == self.checks.len() && lines.next() == Some(SENTINEL);
        (observed, is_whole)
    }

    /// The lines that the program must print, unless the JVMS allows several outputs.
    pub fn expected_output(&self) -> Option<Vec<i64>> {
        let lines = self.checks.iter().map(|check| expected_lines(check.row)).collect::<Option<Vec<_>>>()?;
        Some(lines.into_iter().flatten().chain([SENTINEL]).collect())
    }
}
