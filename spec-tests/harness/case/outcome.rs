//! What a step must do, what a JVM was seen to do, and whether the two agree.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use demitasse::classfile::Kind;

use super::value::Value;
use super::words;
use crate::text::join;

/// How far a step takes a class, and where it lets an error arise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Load,
    Link,
    Init,
    LoadOrLink,
}

/// The outcomes that the JVMS allows. A generated step has none, and another JVM judges it.
#[derive(Clone, Debug, Default)]
pub struct Expected(pub Vec<Outcome>);

#[derive(Clone, Debug)]
pub struct Outcome {
    pub events: Vec<i32>,
    pub end: End,
}

#[derive(Clone, Debug)]
pub enum End {
    Returns(Vec<Value>),
    Throws { error: Errors, cause: Option<Errors> },
}

/// A set of exception classes, such as `ClassFormatError|LinkageError+`.
#[derive(Clone, Debug)]
pub struct Errors(String);

impl Errors {
    /// Each class as written, and whether its subclasses count.
    pub fn classes(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.split('|').map(|name| name.strip_suffix('+').map_or((name, false), |name| (name, true)))
    }

    fn admit(&self, lineage: &[String]) -> bool {
        self.classes().any(|(name, subclasses)| {
            let considered = if subclasses { lineage.len() } else { 1 };
            lineage.iter().take(considered).any(|class| class == name || short_name(class) == name)
        })
    }
}

pub fn short_name(class: &str) -> &str {
    class.strip_prefix("java/lang/").unwrap_or(class)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Observed {
    pub events: Vec<i32>,
    pub values: Vec<Value>,
    pub thrown: Option<Thrown>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Thrown {
    /// The exception's class, then its superclasses.
    pub lineage: Vec<String>,
    /// The same for its cause, which is empty if it has none, and `None` if that was not looked at.
    pub cause: Option<Vec<String>>,
    pub message: String,
    /// It was thrown by the request to load the step's class.
    pub while_loading: bool,
}

impl Expected {
    pub fn parse(text: &str, results: &[Kind]) -> Result<Self> {
        let words = words::split(text);
        words.split(|&word| word == "or").map(|words| Outcome::parse(words, results)).collect::<Result<_>>().map(Self)
    }

    pub fn admits(&self, observed: &Observed, phase: Option<Phase>) -> bool {
        let too_early = observed.thrown.as_ref().is_some_and(|thrown| thrown.while_loading)
            && matches!(phase, Some(Phase::Link | Phase::Init));
        !too_early && self.0.iter().any(|outcome| outcome.admits(observed))
    }

    pub fn errors(&self) -> impl Iterator<Item = (&str, bool)> {
        let thrown = self.0.iter().filter_map(|outcome| match &outcome.end {
            End::Throws { error, .. } => Some(error),
            End::Returns(_) => None,
        });
        thrown.flat_map(Errors::classes)
    }
}

impl Outcome {
    fn parse(mut words: &[&str], results: &[Kind]) -> Result<Self> {
        ensure!(!words.is_empty(), "an outcome is missing");
        let mut events = Vec::new();
        if let ["logs", rest @ ..] = words {
            events = rest.iter().map_while(|word| word.parse().ok()).collect();
            words = &rest[events.len()..];
        }
        let end = match words {
            ["throws", error] => End::Throws { error: Errors(error.replace('.', "/")), cause: None },
            ["throws", error, "cause", cause] => {
                End::Throws { error: Errors(error.replace('.', "/")), cause: Some(Errors(cause.replace('.', "/"))) }
            }
            ["throws", ..] => bail!("expected `throws ERROR` or `throws ERROR cause ERROR`"),
            ["ok" | "returns", values @ ..] | values => {
                let (wanted, given) = (results.len(), values.len());
                ensure!(wanted == given, "the step has {wanted} result(s), but the outcome gives {given}");
                let values = values.iter().zip(results).map(|(word, &kind)| Value::parse(word, kind));
                End::Returns(values.collect::<Result<_>>().context("in the outcome")?)
            }
        };
        Ok(Outcome { events, end })
    }

    fn admits(&self, observed: &Observed) -> bool {
        self.events == observed.events
            && match (&self.end, &observed.thrown) {
                (End::Returns(values), None) => {
                    values.len() == observed.values.len()
                        && values.iter().zip(&observed.values).all(|(a, b)| a.admits(b))
                }
                (End::Throws { error, cause }, Some(thrown)) => {
                    error.admit(&thrown.lineage)
                        && cause.as_ref().zip(thrown.cause.as_ref()).is_none_or(|(wanted, cause)| wanted.admit(cause))
                }
                _ => false,
            }
    }
}

impl Observed {
    /// The narrowest outcome that another conforming JVM could be held to.
    pub fn to_outcome(&self) -> Outcome {
        let errors = |lineage: &[String]| lineage.first().map(|class| Errors(short_name(class).to_owned()));
        let end = match self.thrown.as_ref().and_then(|thrown| errors(&thrown.lineage)) {
            Some(error) => End::Throws { error, cause: None },
            None => {
                let any_nan = |value: &Value| match value {
                    Value::Float(_) if value.is_nan() => Value::NaN(Kind::Float),
                    Value::Double(_) if value.is_nan() => Value::NaN(Kind::Double),
                    _ => value.clone(),
                };
                End::Returns(self.values.iter().map(any_nan).collect())
            }
        };
        Outcome { events: self.events.clone(), end }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut words = Vec::new();
        if !self.events.is_empty() {
            words.push(format!("logs {}", join(&self.events, " ")));
        }
        match &self.end {
            End::Returns(values) if values.is_empty() => words.extend(self.events.is_empty().then(|| "ok".into())),
            End::Returns(values) if self.events.is_empty() => words.push(join(values, " ")),
            End::Returns(values) => words.push(format!("returns {}", join(values, " "))),
            End::Throws { error, cause } => {
                words.push(format!("throws {}", error.0));
                words.extend(cause.iter().map(|cause| format!("cause {}", cause.0)));
            }
        }
        f.write_str(&words.join(" "))
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(&self.0, " or "))
    }
}

impl fmt::Display for Observed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(thrown) = &self.thrown else {
            return Outcome { events: self.events.clone(), end: End::Returns(self.values.clone()) }.fmt(f);
        };
        self.to_outcome().fmt(f)?;
        if let Some(cause) = thrown.cause.iter().flatten().next() {
            write!(f, " cause {}", short_name(cause))?;
        }
        if thrown.while_loading {
            f.write_str(", while loading")?;
        }
        if !thrown.message.is_empty() {
            write!(f, " ({})", thrown.message)?;
        }
        Ok(())
    }
}
