//! The hosted form: an assembled driver runs many cases in one JVM, each in class loaders of its own.

mod plan;

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use tempfile::{NamedTempFile, TempDir};

use crate::case::Case;
use crate::case::outcome::{Observed, Thrown};
use crate::case::value::Value;
use crate::class;
use crate::progress::Progress;
use crate::text::printable;
use crate::verdict::{Results, Seen, Verdict};
use crate::vm::{Ending, Heard, Vm};
use crate::world::{self, applies_to};
use plan::Order;
pub use plan::Plan;

const MARK: &str = "@conform ";

/// A JVM, with the driver ready for it.
pub struct Host<'a> {
    vm: &'a Vm,
    directory: TempDir,
}

pub fn run(vm: &Vm, cases: &[Case], progress: &Progress) -> Result<Results> {
    let host = Host::new(vm)?;
    let version = match host.version()? {
        Ok(version) => version,
        Err(ending) => return Ok(Results::not_started(cases, ending)),
    };
    // Enough batches to keep every job busy to the end, and few enough that starting JVMs costs little.
    let size = cases.len().div_ceil(2 * rayon::current_num_threads()).clamp(16, 500);
    let batches = cases.par_chunks(size).with_max_len(1).map(|batch| {
        let mut verdicts = Vec::new();
        let (mut places, mut plans) = (Vec::new(), Vec::new());
        for case in batch {
            let prepared =
                world::worlds(case).and_then(|worlds| Ok((applies_to(case, &worlds), Plan::new(case, &worlds)?)));
            verdicts.push(match prepared {
                Err(error) => Verdict::broken(case, &error),
                Ok((needs, _)) if !needs.contains(&version) => Verdict::not_applicable(case, &needs, version),
                Ok((_, plan)) => {
                    places.push(verdicts.len());
                    plans.push(plan);
                    Verdict::default()
                }
            });
        }
        progress.advance(batch.len() - plans.len());
        for ((place, plan), seen) in places.into_iter().zip(&plans).zip(host.observe(&plans, progress)?) {
            verdicts[place] = Verdict::judge(&batch[place], &plan.checks, &seen);
        }
        Ok(verdicts)
    });
    let verdicts = batches.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    Ok(Results { version: Some(version), not_started: None, verdicts })
}

impl<'a> Host<'a> {
    pub fn new(vm: &'a Vm) -> Result<Self> {
        let classes: Vec<_> = class::assemble(include_str!("driver.j"), &[])?.into_iter().map(Arc::new).collect();
        Ok(Host { vm, directory: class::in_directory(&classes)? })
    }

    pub fn command(&self) -> &str {
        &self.vm.command
    }

    /// The newest major class version that the JVM claims, or else how it failed to run the driver.
    pub fn version(&self) -> Result<Result<u16, Ending>> {
        let mut version = None;
        let ending = self.launch(Vec::new(), |line| {
            version = line.strip_prefix("version ").and_then(|text| text.split('.').next()?.parse().ok());
            if version.is_some() { Heard::Finished } else { Heard::Noise }
        })?;
        Ok(version.ok_or(ending))
    }

    fn launch(&self, mut orders: Vec<u8>, mut hear: impl FnMut(&str) -> Heard) -> Result<Ending> {
        orders.extend(Order::End.bytes());
        let mut file = NamedTempFile::with_suffix_in(".plan", &self.directory)?;
        file.write_all(&orders)?;
        let path = file.path().display().to_string();
        self.vm.launch(self.directory.path(), "ConformDriver", &[&path], |line| {
            // Noise with no line break of its own comes before the mark.
            line.split_once(MARK).map_or(Heard::Noise, |(_, line)| hear(line))
        })
    }

    /// Runs the plans in one JVM. A plan that the JVM does not survive is run again alone, and the rest go on.
    pub fn observe(&self, plans: &[Plan], progress: &Progress) -> Result<Vec<Seen>> {
        let mut all = Vec::new();
        while all.len() < plans.len() {
            let rest = &plans[all.len()..];
            let mut seen = self.observe_once(rest, progress)?;
            if let Some(ending) = seen.last().and_then(|last| last.ending.clone()) {
                if rest.len() > 1 {
                    seen.pop();
                    seen.extend(self.observe_once(&rest[seen.len()..][..1], &Progress::hidden())?);
                }
                if seen.last().is_some_and(|last| last.ending.is_none()) {
                    progress
                        .warn(&format!("the JVM {} in a case that it then ran alone:\n{}", ending.how, ending.output));
                }
                progress.advance(1);
            }
            all.extend(seen);
        }
        Ok(all)
    }

    /// What was seen of each plan, up to the first that the JVM did not finish.
    fn observe_once(&self, plans: &[Plan], progress: &Progress) -> Result<Vec<Seen>> {
        let mut orders = Vec::new();
        for plan in plans {
            for (number, check) in plan.orders.iter().enumerate() {
                orders.extend(check);
                // Alone, a plan reports each check at once, to show which one the JVM does not survive.
                if plans.len() == 1 || number + 1 == plan.orders.len() {
                    orders.extend(Order::Flush.bytes());
                }
            }
        }
        let (mut done, mut current) = (Vec::new(), Seen::default());
        let ending = self.launch(orders, |line| {
            if line.starts_with("version ") && done.is_empty() && current.observed.is_empty() {
                // It is no result, so it does not restart the clock, but nor is it worth showing.
                return Heard::Nothing;
            }
            let Some(observed) = decode(line, current.observed.len()) else { return Heard::Noise };
            current.observed.push(observed);
            if current.observed.len() == plans[done.len()].checks.len() {
                done.push(std::mem::take(&mut current));
                progress.advance(1);
            }
            if done.len() == plans.len() { Heard::Finished } else { Heard::Progress }
        })?;
        if done.len() < plans.len() {
            done.push(Seen { ending: Some(ending), ..current });
        }
        Ok(done)
    }
}

/// Reads the driver's line for the check with this number.
fn decode(line: &str, number: usize) -> Option<Observed> {
    let (line, message) = line.split_once(" M").unwrap_or((line, ""));
    let mut words = line.split(' ');
    words.next()?.parse().ok().filter(|&found: &usize| found == number)?;
    let mut observed = Observed::default();
    let mut while_loading = true;
    for word in words {
        let (tag, rest) = word.split_at_checked(1)?;
        let list = || rest.split(',').filter(|item| !item.is_empty());
        let classes = || list().map(|class| printable(class, 200).replace('.', "/")).collect();
        let mut result = |value| observed.values.insert(0, value);
        match tag {
            "I" => result(Value::Int(rest.parse().ok()?)),
            "J" => result(Value::Long(rest.parse().ok()?)),
            "F" => result(Value::Float(rest.parse::<i32>().ok()? as u32)),
            "D" => result(Value::Double(rest.parse::<i64>().ok()? as u64)),
            "N" => result(Value::Null),
            "O" => result(Value::Object),
            "S" => result(Value::Text(list().map(|unit| unit.parse().ok()).collect::<Option<_>>()?)),
            "E" => observed.events.push(rest.parse().ok()?),
            "L" => while_loading = false,
            "T" => {
                let message = printable(&message.split_whitespace().collect::<Vec<_>>().join(" "), 240);
                observed.thrown = Some(Thrown { lineage: classes(), cause: None, message, while_loading });
            }
            "C" => observed.thrown.as_mut()?.cause = Some(classes()),
            _ => return None,
        }
    }
    Some(observed)
}
