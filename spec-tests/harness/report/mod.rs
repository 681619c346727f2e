//! The results of a run, in each format.

pub mod coverage;
mod html;
mod junit;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use demitasse::cli::inputs::has_extension;
use serde_json::json;

use crate::baseline;
use crate::rules::Rule;
use crate::stage::Stage;
use crate::suite::Suite;
use crate::text::quote;
use crate::verdict::{Results, Status, Tally, Verdict};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The failures, for a terminal
    Text,
    /// Every case, as one object
    Json,
    /// JUnit XML, for CI
    Junit,
    /// One page that works offline
    Html,
    /// The failures, as a file for --baseline
    Baseline,
}

impl Format {
    /// The format that a file's name suggests.
    pub fn of(file: &Path) -> Option<Self> {
        let formats = [("json", Format::Json), ("xml", Format::Junit), ("html", Format::Html), ("htm", Format::Html)];
        formats.into_iter().find_map(|(extension, format)| has_extension(file, &[extension]).then_some(format))
    }
}

pub struct Report<'a> {
    pub suite: &'a Suite,
    pub vm: &'a str,
    pub standalone: bool,
    /// The words of a command that repeats a case, but for the case's id.
    pub command: Vec<String>,
    pub results: Results,
}

impl Report<'_> {
    pub fn tally(&self) -> Tally {
        Tally::of(&self.results.verdicts)
    }

    fn failed(&self) -> impl Iterator<Item = &Verdict> {
        self.results.verdicts.iter().filter(|verdict| verdict.status == Status::Failed)
    }

    fn stages(&self) -> BTreeMap<Stage, Tally> {
        let stages = self.results.verdicts.chunk_by(|a, b| a.stage == b.stage);
        stages.filter_map(|verdicts| Some((verdicts[0].stage?, Tally::of(verdicts)))).collect()
    }

    /// The rule that a failure is blamed on.
    fn rule(&self, verdict: &Verdict) -> Option<&Rule> {
        self.suite.rule(&verdict.rules[0])
    }

    fn repeat(&self, verdict: &Verdict) -> String {
        format!("{} {}", quote(&self.command), verdict.id)
    }

    /// The text of a text report has colour, which the stream that it goes to may drop.
    pub fn render(&self, format: Format) -> Result<String> {
        match format {
            Format::Text => Ok(text::render(self)),
            Format::Json => Ok(serde_json::to_string_pretty(&self.json()?)? + "\n"),
            Format::Junit => junit::render(self),
            Format::Html => html::render(self),
            Format::Baseline => {
                let ids: BTreeSet<_> = self.failed().map(|verdict| verdict.id.as_str()).collect();
                Ok([baseline::HEADER].into_iter().chain(ids).flat_map(|line| [line, "\n"]).collect())
            }
        }
    }

    fn json(&self) -> Result<serde_json::Value> {
        let cases = self.results.verdicts.iter().map(|verdict| {
            let mut case = serde_json::to_value(verdict)?;
            case["section"] = json!(self.rule(verdict).map(|rule| &rule.section));
            if verdict.status == Status::Failed {
                case["repeat"] = json!(self.repeat(verdict));
                case["text"] = json!(text::plain_failure(self, verdict));
            }
            Ok(case)
        });
        let Tally { passed, failed, skipped } = self.tally();
        Ok(json!({
            "format": 1, "vm": self.vm, "class_version": self.results.version, "not_started": self.results.not_started,
            "passed": passed, "failed": failed, "skipped": skipped, "cases": cases.collect::<Result<Vec<_>>>()?,
        }))
    }
}
