//! Which rules have cases, and which opcodes have rules.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use anyhow::Result;
use demitasse::classfile::Opcode;
use serde_json::json;

use crate::case::Case;
use crate::suite::Suite;

pub struct Coverage<'a> {
    suite: &'a Suite,
    cases: HashMap<&'a String, Vec<&'a Case>>,
    /// What is wrong, other than a rule with no case.
    problems: Vec<String>,
}

impl<'a> Coverage<'a> {
    /// Only the whole suite owes every opcode a rule.
    pub fn new(suite: &'a Suite, is_whole: bool) -> Self {
        let mut cases = HashMap::<_, Vec<_>>::new();
        for case in &suite.cases {
            case.rules.iter().for_each(|rule| cases.entry(rule).or_default().push(case));
        }
        let mut problems = suite.unknown_rules();
        let named = suite.rules.iter().flat_map(|rule| rule.opcodes.iter().map(move |opcode| (rule, opcode.as_str())));
        let unknown = named.clone().filter(|(_, opcode)| Opcode::from_mnemonic(opcode).is_none());
        problems.extend(unknown.map(|(rule, opcode)| format!("rule `{}`: there is no opcode `{opcode}`", rule.id)));
        let covered: HashSet<_> = named.map(|(_, opcode)| opcode).collect();
        let missing = Opcode::ALL.iter().filter(|opcode| is_whole && !covered.contains(opcode.mnemonic()));
        problems.extend(missing.map(|opcode| format!("opcode `{opcode}` has no rule")));
        Coverage { suite, cases, problems }
    }

    fn covered(&self) -> usize {
        self.suite.rules.iter().filter(|rule| self.cases.contains_key(&rule.id)).count()
    }

    fn cases_of(&self, rule: &String) -> &[&'a Case] {
        self.cases.get(rule).map_or(&[], Vec::as_slice)
    }

    fn assertions(&self) -> usize {
        self.suite.cases.iter().map(Case::assertions).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.problems.is_empty() && self.covered() == self.suite.rules.len()
    }

    pub fn text(&self) -> String {
        let mut out = String::new();
        for rule in &self.suite.rules {
            let cases = match self.cases_of(&rule.id).len() {
                0 => "NO CASE".into(),
                1 => "1 case".into(),
                count => format!("{count} cases"),
            };
            emit!(
                out,
                "{:<10} {:<40} {cases:<9} {}{}",
                rule.section,
                rule.id,
                if rule.may { "(may) " } else { "" },
                rule.text
            );
        }
        self.problems.iter().for_each(|problem| emit!(out, "{problem}"));
        emit!(out, "{} cases make {} assertions", self.suite.cases.len(), self.assertions());
        emit!(out, "{} of {} rules have cases", self.covered(), self.suite.rules.len());
        out
    }

    pub fn json(&self) -> Result<String> {
        let rules = self.suite.rules.iter().map(|rule| {
            let mut entry = serde_json::to_value(rule)?;
            entry["cases"] = self.cases_of(&rule.id).iter().map(|case| case.id.as_str()).collect();
            Ok(entry)
        });
        let cases = self.suite.cases.iter().map(|case| {
            let Case { id, rules, file, line, .. } = case;
            json!({ "id": id, "rules": rules, "file": file, "line": line, "assertions": case.assertions() })
        });
        let whole = json!({
            "format": 1, "rules": rules.collect::<Result<Vec<_>>>()?, "cases": cases.collect::<Vec<_>>(),
            "covered": self.covered(), "assertions": self.assertions(), "problems": self.problems,
        });
        Ok(serde_json::to_string_pretty(&whole)? + "\n")
    }
}
