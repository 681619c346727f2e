//! Known failures, so that a run fails only on a change.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::text::read_text;
use crate::verdict::{Results, Status};

pub const HEADER: &str = "# format 1";
/// Starts the reason for which a listed case is skipped.
pub const KNOWN_FAILURE: &str = "known failure";
/// Java 17 has class version 61.
const VERSION_OF_RELEASE_0: u16 = 44;

#[derive(Default)]
pub struct Baseline {
    entries: Vec<Entry>,
    /// Kinds of disagreement between two JVMs: the start of what one does and the other does, and the reason.
    disagreements: Vec<[String; 3]>,
}

struct Entry {
    id: String,
    /// Empty for all.
    releases: Vec<u16>,
    reason: String,
}

/// A kind without its closing bracket, so that fewer words in it match more kinds.
fn start(kind: &str) -> &str {
    kind.trim().trim_end_matches(')')
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let (mut entries, mut disagreements) = (Vec::new(), Vec::new());
        for (line, number) in read_text(path)?.lines().map(str::trim).zip(1..) {
            let place = || format!("{}:{number}", path.display());
            let is_newer = number == 1 && line.starts_with("# format ") && line != HEADER;
            ensure!(!is_newer, "{}: this program reads only format 1 of baselines", place());
            let (entry, reason) = line.split_once('#').unwrap_or((line, ""));
            if let Some((expected, actual)) = entry.strip_prefix("expected ").and_then(|rest| rest.split_once(", got "))
            {
                disagreements.push([start(expected), start(actual), reason.trim()].map(str::to_owned));
                continue;
            }
            let mut words = entry.split_whitespace();
            let Some(id) = words.next() else { continue };
            let release =
                |word: &str| word.parse().with_context(|| format!("{}: `{word}` is not a Java release", place()));
            entries.push(Entry {
                id: id.into(),
                releases: words.map(release).collect::<Result<_>>()?,
                reason: reason.trim().into(),
            });
        }
        Ok(Baseline { entries, disagreements })
    }

    /// Why two JVMs are known to disagree in this way.
    pub fn explain(&self, expected: &str, actual: &str) -> Option<&str> {
        let known = self.disagreements.iter().find(|[a, b, _]| expected.starts_with(a) && actual.starts_with(b));
        known.map(|[.., reason]| reason.as_str())
    }

    /// Skips the known failures, and fails those that are gone. A standalone program sees less than its case does,
    /// so there a pass proves nothing.
    pub fn apply(&self, results: &mut Results) {
        let release = results.version.map(|version| version.saturating_sub(VERSION_OF_RELEASE_0));
        let mut met = HashSet::new();
        for entry in &self.entries {
            let applies = entry.releases.is_empty() || release.is_some_and(|release| entry.releases.contains(&release));
            if !applies || !met.insert(&entry.id) {
                continue;
            }
            for verdict in results.verdicts.iter_mut().filter(|verdict| verdict.id == entry.id) {
                (verdict.status, verdict.reason) = match verdict.status {
                    Status::Failed if entry.reason.is_empty() => (Status::Skipped, KNOWN_FAILURE.into()),
                    Status::Failed => (Status::Skipped, format!("{KNOWN_FAILURE}: {}", entry.reason)),
                    Status::Passed if verdict.stage.is_none() => {
                        (Status::Failed, "it passes now; take it out of the baseline".into())
                    }
                    _ => continue,
                };
            }
        }
    }
}
