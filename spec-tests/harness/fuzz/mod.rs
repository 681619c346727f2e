//! Running generated cases on two JVMs, and shrinking those on which they disagree.

mod compare;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rayon::prelude::*;

use crate::baseline::Baseline;
use crate::case::parse_generated;
use crate::generate::Generator;
use crate::hosted::{Host, Plan};
use crate::progress::Progress;
use crate::text::{and_more, quote};
use crate::verdict::Tally;
use crate::vm::Vm;
use crate::world::{applies_to, worlds};
use compare::{Comparison, Disagreement, compare};

const BATCH: usize = 1000;
/// Each step of shrinking starts both JVMs.
const SHRINK_STEPS: usize = 200;
const KINDS_SHRUNK: usize = 12;

pub struct Fuzzer<'a> {
    tested: Host<'a>,
    reference: Host<'a>,
    /// The newest class version that both claim, or 0 if the tested one does not start.
    version: u16,
    seed: u64,
    baseline: Baseline,
}

impl<'a> Fuzzer<'a> {
    pub fn new(tested: &'a Vm, reference: &'a Vm, seed: u64, baseline: Baseline) -> Result<Self> {
        let (tested, reference) = (Host::new(tested)?, Host::new(reference)?);
        let version = reference.version()?.map_err(|ending| {
            anyhow!(
                "the JVM to compare with {} and ran no program; --against names another\n{}\n{}",
                ending.how,
                ending.command,
                ending.output
            )
        })?;
        let version = tested.version()?.map_or(0, |claimed| claimed.min(version));
        Ok(Fuzzer { tested, reference, version, seed, baseline })
    }

    /// Adds the disagreements to `out`, and saves a case for each kind, or for `each` one.
    pub fn run(
        &self,
        generator: Generator,
        count: usize,
        save: Option<&Path>,
        each: bool,
        out: &mut String,
    ) -> Result<Tally> {
        if self.version == 0 {
            let ending = self.tested.version()?.err().unwrap_or_default();
            emit!(
                out,
                "FAIL {}: the JVM {} and ran no program\n  {}\n{}",
                generator.name(),
                ending.how,
                ending.command,
                ending.output
            );
            return Ok(Tally { failed: count, ..Tally::default() });
        }
        let progress = Progress::new(count, generator.name());
        let size = count.div_ceil(rayon::current_num_threads()).clamp(1, BATCH);
        let batches = (0..count).into_par_iter().step_by(size).with_max_len(1).map(|first| {
            let strategy = generator.strategy();
            let texts = (first..count.min(first + size)).map(|number| Ok(self.tree(&strategy, number)?.current()));
            let comparisons = self.compare(generator, &texts.collect::<Result<Vec<_>>>()?, &progress)?;
            // Only the kind is kept, since a badly broken JVM disagrees on nearly all.
            let brief = comparisons.into_iter().map(|comparison| match comparison {
                Comparison::Agree => Ok(None),
                Comparison::Unknown(reason) => Ok(Some(reason)),
                Comparison::Differ(disagreement) => Err(disagreement.kind),
            });
            Ok(brief.collect())
        });
        let (mut tally, mut kinds) = (Tally::default(), BTreeMap::<_, Vec<_>>::new());
        let mut skipped = BTreeMap::new();
        for (number, result) in batches.collect::<Result<Vec<Vec<_>>>>()?.into_iter().flatten().enumerate() {
            match result {
                Ok(None) => tally.passed += 1,
                Ok(Some(reason)) => *skipped.entry(reason).or_insert(0) += 1,
                Err(kind) => kinds.entry(kind).or_default().push(number),
            }
        }
        drop(progress);
        skipped.iter().for_each(|(reason, count)| emit!(out, "skipped {count}: {reason}"));
        tally.skipped = skipped.values().sum();
        tally.failed = count - tally.passed - tally.skipped;
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|(_, numbers)| std::cmp::Reverse(numbers.len()));
        let shrunk = kinds.len().min(KINDS_SHRUNK);
        if each {
            let others = kinds
                .iter()
                .flat_map(|(kind, numbers)| numbers[1..].iter().map(|&number| (kind.clone(), vec![number])));
            kinds.extend(others.collect::<Vec<_>>());
        }
        let progress = Progress::new(kinds.len(), "disagreements shrunk");
        let reports = kinds.par_iter().enumerate().with_max_len(1).map(|(rank, (kind, numbers))| {
            let report = self.report(generator, kind, numbers, if rank < shrunk { SHRINK_STEPS } else { 0 }, save);
            progress.advance(1);
            report
        });
        *out += &reports.collect::<Result<String>>()?;
        Ok(tally)
    }

    /// A case depends only on the seed and its number, not on the count or the jobs.
    fn tree(&self, strategy: &BoxedStrategy<String>, number: usize) -> Result<impl ValueTree<Value = String> + use<>> {
        let seed = [self.seed, number as u64, 0, 0].map(u64::to_le_bytes);
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_flattened());
        let config = Config { failure_persistence: None, ..Config::default() };
        strategy.new_tree(&mut TestRunner::new_with_rng(config, random)).map_err(|reason| anyhow!("{reason}"))
    }

    fn compare(&self, generator: Generator, texts: &[String], progress: &Progress) -> Result<Vec<Comparison>> {
        let mut file = generator.shared().to_owned();
        texts.iter().enumerate().for_each(|(number, text)| emit!(file, ";! case generated.{number}\n{text}"));
        let cases = parse_generated(&file)?;
        let (mut places, mut plans) = (Vec::new(), Vec::new());
        for (place, case) in cases.iter().enumerate() {
            let worlds = worlds(case)?;
            if applies_to(case, &worlds).contains(&self.version) {
                places.push(place);
                plans.push(Plan::new(case, &worlds)?);
            }
        }
        let expected = self.reference.observe(&plans, &Progress::hidden())?;
        let actual = self.tested.observe(&plans, progress)?;
        let mut comparisons: Vec<_> =
            texts.iter().map(|_| Comparison::Unknown("a JVM does not claim its version".into())).collect();
        for ((place, expected), actual) in places.into_iter().zip(expected).zip(actual) {
            comparisons[place] = compare(generator, &self.baseline, &texts[place], &expected, &actual);
        }
        Ok(comparisons)
    }

    /// The simplest case found that disagrees in the same way. `None` if this one does not when run alone.
    fn shrink(&self, generator: Generator, number: usize, kind: &str, steps: usize) -> Result<Option<Disagreement>> {
        let attempt = |text: String| -> Result<_> {
            Ok(match self.compare(generator, &[text], &Progress::hidden())?.pop() {
                Some(Comparison::Differ(disagreement)) if disagreement.kind == kind => Some(disagreement),
                _ => None,
            })
        };
        let mut tree = self.tree(&generator.strategy(), number)?;
        let mut best_text = tree.current();
        let Some(mut best) = attempt(best_text.clone())? else { return Ok(None) };
        let (mut has_moved, mut steps_left) = (tree.simplify(), steps);
        while has_moved && steps_left > 0 {
            let text = tree.current();
            if text != best_text {
                steps_left -= 1;
                let Some(simpler) = attempt(text.clone())? else {
                    has_moved = tree.complicate() || tree.simplify();
                    continue;
                };
                (best, best_text) = (simpler, text);
            }
            has_moved = tree.simplify();
        }
        Ok(Some(best))
    }

    fn report(
        &self,
        generator: Generator,
        kind: &str,
        numbers: &[usize],
        steps: usize,
        save: Option<&Path>,
    ) -> Result<String> {
        let name = format!("{}-{}-{}", generator.name(), self.seed, numbers[0]);
        let mut out = format!("FAIL {name}{}: {kind}\n", and_more(numbers.len()));
        let Some(Disagreement { expected, actual, text, .. }) = self.shrink(generator, numbers[0], kind, steps)? else {
            return Ok(out + "  It does not disagree in this way when it is run alone.\n\n");
        };
        emit!(out, "  expected  {expected}\n  actual    {actual}");
        match save {
            Some(directory) => {
                let (path, reference) = (directory.join(format!("{name}.j")), self.reference.command());
                let file = format!(
                    ";! format 1\n; The outcomes are those of {reference:?}.\n;! case generated.{name}\n{text}\n{}",
                    own_copy(generator)
                );
                std::fs::write(&path, file).with_context(|| format!("cannot write {}", path.display()))?;
                let words = [
                    "demitasse-conform",
                    "run",
                    "--vm",
                    self.tested.command(),
                    "--only",
                    "--cases",
                    &path.display().to_string(),
                ];
                emit!(out, "  repeat    {}", quote(&words));
            }
            None if steps > 0 => text.lines().for_each(|line| emit!(out, "    {line}")),
            None => {}
        }
        Ok(out + "\n")
    }
}

/// The shared classes, to follow a case so that it comes first in its file.
fn own_copy(generator: Generator) -> String {
    if generator.shared().is_empty() { String::new() } else { format!(".bytecode 49.0\n{}", generator.shared()) }
}
