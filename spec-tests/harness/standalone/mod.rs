//! The standalone form, for a JVM that has no class library yet: one process for each small program.

pub mod export;
mod program;
mod protocol;
mod survey;

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;
use demitasse::classfile::Version;
use rayon::prelude::*;

use crate::case::Case;
use crate::class::{self, Class};
use crate::progress::Progress;
use crate::stage::Stage;
use crate::verdict::{Results, Seen, Status, Verdict};
use crate::vm::{Ending, Heard, Vm};
use crate::world::{applies_to, worlds};
use program::{Program, programs};
use protocol::{MAIN, SENTINEL, printing_class};

/// No program prints this many lines unless it is stuck in a loop.
const LINE_LIMIT: usize = 100_000;

/// A case has a verdict for each stage in which it has programs.
pub fn run(vm: &Vm, cases: &[Case], stages: &RangeInclusive<Stage>, progress: &Progress) -> Result<Results> {
    let version = match version(vm)? {
        Ok(version) => version,
        Err(ending) => return Ok(Results::not_started(cases, ending)),
    };
    let verdicts = cases.par_iter().with_max_len(1).map(|case| {
        let verdicts = run_case(vm, case, stages, version);
        progress.advance(1);
        verdicts
    });
    let mut verdicts: Vec<_> = verdicts.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    verdicts.sort_by_key(|verdict| verdict.stage);
    Ok(Results { version: Some(version), not_started: None, verdicts })
}

fn run_case(vm: &Vm, case: &Case, stages: &RangeInclusive<Stage>, version: u16) -> Result<Vec<Verdict>> {
    let worlds = match worlds(case) {
        Ok(worlds) => worlds,
        Err(error) => return Ok(vec![Verdict::broken(case, &error)]),
    };
    let needs = applies_to(case, &worlds);
    let mut programs = programs(case, &worlds);
    programs.retain(|program| stages.contains(&program.stage));
    programs.sort_by_key(|program| program.stage);
    let verdicts = programs.chunk_by(|a, b| a.stage == b.stage).map(|programs| {
        let verdict = match needs.contains(&version) {
            true => judge(vm, case, programs)?,
            false => Verdict::not_applicable(case, &needs, version),
        };
        Ok(Verdict { stage: Some(programs[0].stage), ..verdict })
    });
    verdicts.collect()
}

/// Runs the programs up to the first that fails.
fn judge(vm: &Vm, case: &Case, programs: &[Program]) -> Result<Verdict> {
    let mut total = Verdict { assertions: 0, ..Verdict::new(case, Status::Passed, "") };
    for program in programs {
        let (lines, ending) = launch(vm, &program.classes)?;
        let (observed, is_whole) = program.decode(&lines);
        let verdict = Verdict::judge(case, &program.checks, &Seen { observed, ending: (!is_whole).then_some(ending) });
        total = Verdict { assertions: total.assertions + verdict.assertions, ..verdict };
        if total.status != Status::Passed {
            break;
        }
    }
    Ok(total)
}

/// The bare integers that a program prints, up to the sentinel.
fn launch(vm: &Vm, classes: &[Arc<Class>]) -> Result<(Vec<i64>, Ending)> {
    let directory = class::in_directory(classes)?;
    let mut lines = Vec::new();
    let ending = vm.launch(directory.path(), MAIN, &[], |line| {
        let Ok(number) = line.trim().parse() else { return Heard::Noise };
        lines.push(number);
        if number == SENTINEL || lines.len() >= LINE_LIMIT { Heard::Finished } else { Heard::Nothing }
    })?;
    Ok((lines, ending))
}

/// The newest class version that the JVM runs, found by trying, or else how it failed to run version 49.
fn version(vm: &Vm) -> Result<Result<u16, Ending>> {
    let attempt = |major| -> Result<Option<Ending>> {
        let main = class::assemble(&printing_class(major, ""), &[])?.remove(0);
        let (lines, ending) = launch(vm, &[Arc::new(main)])?;
        Ok((lines != [SENTINEL]).then_some(ending))
    };
    if let Some(ending) = attempt(49)? {
        return Ok(Err(ending));
    }
    let (mut runs, mut refused) = (49u16, Version::LATEST_MAJOR + 1);
    while runs + 1 < refused {
        let middle = runs.midpoint(refused);
        if attempt(middle)?.is_none() { runs = middle } else { refused = middle }
    }
    Ok(Ok(runs))
}
