//! Whether two JVMs agree on a generated case, and if not, in what way.

use crate::baseline::Baseline;
use crate::case::outcome::{Expected, Observed, short_name};
use crate::generate::Generator;
use crate::verdict::Seen;

pub enum Comparison {
    Agree,
    /// Why the reference's answer is not one to judge by.
    Unknown(String),
    Differ(Disagreement),
}

pub struct Disagreement {
    /// The same for disagreements that probably have one cause.
    pub kind: String,
    pub expected: String,
    pub actual: String,
    /// The case with the reference's outcomes.
    pub text: String,
}

pub fn compare(generator: Generator, baseline: &Baseline, text: &str, expected: &Seen, actual: &Seen) -> Comparison {
    // A program that the reference does not link is no test of anything.
    let is_refused = |observed: &Observed| {
        observed.thrown.iter().flat_map(|thrown| &thrown.lineage).any(|class| class == "java/lang/LinkageError")
    };
    if let Some(refusal) =
        expected.observed.iter().find(|observed| generator == Generator::Programs && is_refused(observed))
    {
        return Comparison::Unknown(format!("on the JVM to compare with, it throws {}", kind(refusal)));
    }
    if let Some(ending) = &expected.ending {
        return Comparison::Unknown(format!("the JVM to compare with {}", ending.how));
    }
    let outcomes: Vec<_> = expected.observed.iter().map(|observed| Expected(vec![observed.to_outcome()])).collect();
    let agrees =
        |number: usize| actual.observed.get(number).is_some_and(|observed| outcomes[number].admits(observed, None));
    let explanation =
        |number: usize| baseline.explain(&kind(&expected.observed[number]), &kind(actual.observed.get(number)?));
    let differing = (0..outcomes.len()).filter(|&number| !agrees(number));
    let Some(first) = differing.clone().find(|&number| explanation(number).is_none()) else {
        let known = differing.filter_map(explanation).next();
        return known
            .map_or(Comparison::Agree, |reason| Comparison::Unknown(format!("a known disagreement: {reason}")));
    };
    let (actual_kind, actual) = match (actual.observed.get(first), &actual.ending) {
        (Some(observed), _) => (kind(observed), observed.to_string()),
        (None, ending) => {
            let ending = ending.clone().unwrap_or_default();
            (format!("a JVM that {}", ending.how), format!("nothing: the JVM {}\n{}", ending.how, ending.output))
        }
    };
    let mut parts = text.split("=> ?");
    let mut text = parts.next().unwrap_or_default().to_owned();
    parts.zip(&outcomes).for_each(|(part, outcome)| text += &format!("=> {outcome}{part}"));
    let expected = &expected.observed[first];
    Comparison::Differ(Disagreement {
        kind: format!("expected {}, got {actual_kind}", kind(expected)),
        expected: expected.to_string(),
        actual,
        text,
    })
}

/// An outcome without its numbers and names.
fn kind(observed: &Observed) -> String {
    let Some(thrown) = &observed.thrown else { return "a result".into() };
    let is_plain = |word: &&str| word.chars().all(|c| c.is_ascii_alphabetic() || c == '_') && word.len() > 1;
    let words: Vec<_> = thrown.message.split(' ').filter(is_plain).take(4).collect();
    let class = short_name(thrown.lineage.first().map_or("", String::as_str));
    if words.is_empty() { class.into() } else { format!("{class} ({})", words.join(" ")) }
}
