//! The JVMS as a list of testable statements.

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Rule {
    pub id: String,
    pub section: String,
    pub title: String,
    pub opcodes: Vec<String>,
    /// The JVMS permits this, and does not require it.
    pub may: bool,
    pub text: String,
}

impl Rule {
    /// Sorts as the JVMS does, with 4.9 before 4.10.
    pub fn section_key(&self) -> Vec<u32> {
        self.section.split('.').filter_map(|part| part.parse().ok()).collect()
    }

    pub fn is_within(&self, section: &str) -> bool {
        self.section.strip_prefix(section).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }
}

pub fn is_id(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

pub fn check_id(word: &str) -> Result<()> {
    ensure!(is_id(word), "`{word}` is not an id, which is made of letters, digits and `._-`");
    Ok(())
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Rule>> {
    let mut rules: Vec<Rule> = Vec::new();
    let mut heading = None;
    for (line, number) in text.lines().zip(1..) {
        let trimmed = line.trim();
        if trimmed.is_empty() || trimmed.starts_with('#') {
            continue;
        }
        if line.starts_with(char::is_whitespace) {
            let Some(rule) = rules.last_mut() else { bail!("{file}:{number}: an indented line must follow a rule") };
            rule.text = format!("{} {trimmed}", rule.text).trim_start().to_owned();
        } else if let Some(rest) = trimmed.strip_prefix('[') {
            let (inside, title) = rest.split_once(']').unwrap_or_default();
            let words: Vec<_> = inside.split_whitespace().map(str::to_owned).collect();
            if !words.first().is_some_and(|section| section.split('.').all(|part| part.parse::<u32>().is_ok())) {
                bail!("{file}:{number}: a heading is `[SECTION OPCODE...] TITLE`, such as `[6.5 idiv]`");
            }
            heading = Some((words, title.trim()));
        } else {
            let Some((words, title)) = &heading else { bail!("{file}:{number}: a rule must follow a heading") };
            let (id, text) = trimmed.split_once(char::is_whitespace).unwrap_or((trimmed, ""));
            check_id(id).with_context(|| format!("{file}:{number}"))?;
            let permitted = text.trim().strip_prefix("(may)");
            rules.push(Rule {
                id: id.to_owned(),
                section: words[0].clone(),
                title: (*title).to_owned(),
                opcodes: words[1..].to_vec(),
                may: permitted.is_some(),
                text: permitted.unwrap_or(text).trim().to_owned(),
            });
        }
    }
    Ok(rules)
}
