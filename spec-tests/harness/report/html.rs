//! The report as one self-contained page, by chapter, section and opcode.

use std::collections::HashMap;

use anyhow::Result;
use askama::Template;
use demitasse::classfile::Opcode;

use super::{Report, text};
use crate::rules::Rule;
use crate::verdict::{Status, Tally, Verdict};

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    chapters: Vec<Chapter<'a>>,
    opcodes: Vec<Cell>,
}

struct Chapter<'a> {
    title: String,
    tally: Tally,
    groups: Vec<Group<'a>>,
}

/// The rules under one heading.
struct Group<'a> {
    anchor: String,
    section: &'a str,
    title: String,
    tally: Tally,
    rules: Vec<(&'a Rule, Vec<&'a Verdict>)>,
}

struct Cell {
    opcode: Opcode,
    anchor: String,
    tally: Tally,
}

impl Tally {
    fn grade(&self) -> &'static str {
        match self {
            Tally { failed: 1.., .. } => "failed",
            Tally { passed: 1.., .. } => "passed",
            _ => "skipped",
        }
    }
}

impl Page<'_> {
    fn failure(&self, verdict: &Verdict) -> String {
        text::plain_failure(self.report, verdict)
    }

    fn grade(&self, verdicts: &[&Verdict]) -> &'static str {
        Tally::of(verdicts.iter().copied()).grade()
    }

    fn unlisted(&self) -> Vec<&Verdict> {
        self.report.failed().filter(|verdict| self.report.rule(verdict).is_none()).collect()
    }
}

/// Counts a case once, however many of the rules it names.
fn tally<'a>(rules: impl Iterator<Item = &'a (&'a Rule, Vec<&'a Verdict>)>) -> Tally {
    let verdicts = rules.flat_map(|(_, verdicts)| verdicts).map(|&verdict| (std::ptr::from_ref(verdict), verdict));
    Tally::of(verdicts.collect::<HashMap<_, _>>().into_values())
}

pub fn render(report: &Report) -> Result<String> {
    let mut by_rule = HashMap::<_, Vec<_>>::new();
    for verdict in &report.results.verdicts {
        verdict.rules.iter().for_each(|rule| by_rule.entry(rule).or_default().push(verdict));
    }
    let rules: Vec<_> = report.suite.known.iter().filter_map(|rule| Some((rule, by_rule.remove(&rule.id)?))).collect();
    let chapter = |rule: &Rule| rule.section_key()[0];
    let chapters: Vec<_> = rules
        .chunk_by(|a, b| chapter(a.0) == chapter(b.0))
        .map(|rules| {
            let groups = rules
                .chunk_by(|(a, _), (b, _)| (&a.section, &a.opcodes, &a.title) == (&b.section, &b.opcodes, &b.title));
            let groups = groups.map(|rules| {
                let Rule { id, section, opcodes, title, .. } = rules[0].0;
                let title = if title.is_empty() { opcodes.join(" ") } else { title.clone() };
                Group { anchor: id.clone(), section, title, tally: tally(rules.iter()), rules: rules.to_vec() }
            });
            Chapter { title: chapter_title(chapter(rules[0].0)), tally: tally(rules.iter()), groups: groups.collect() }
        })
        .collect();
    let opcodes = Opcode::ALL.iter().map(|&opcode| {
        let is_about = |rule: &Rule| rule.opcodes.iter().any(|name| name == opcode.mnemonic());
        let groups = chapters.iter().flat_map(|chapter| &chapter.groups).filter(|group| is_about(group.rules[0].0));
        // A cell leads to a failure if there is one, and otherwise to the opcode's own page of the JVMS.
        let target = groups
            .min_by_key(|group| (group.tally.failed == 0, group.section != "6.5", group.rules[0].0.opcodes.len()));
        let anchor = target.map(|group| group.anchor.clone()).unwrap_or_default();
        Cell { opcode, anchor, tally: tally(rules.iter().filter(|(rule, _)| is_about(rule))) }
    });
    let opcodes = opcodes.collect();
    Ok(Page { report, chapters, opcodes }.render()?)
}

fn chapter_title(chapter: u32) -> String {
    let title = match chapter {
        2 => "The structure of the JVM",
        4 => "The class file format",
        5 => "Loading, linking and initialising",
        6 => "The instruction set",
        _ => "Other rules",
    };
    format!("{chapter}. {title}")
}
