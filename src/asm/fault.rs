//! Errors and warnings that point into assembly text.

use std::fmt;
use std::ops::Deref;

use super::{MAX_ERRORS, Result, Span};
use crate::diagnostic::{Diagnostic, Excerpt};

/// An error or a warning. It is one pointer wide, so that the parser's results stay in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

/// What a [`Fault`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub is_warning: bool,
    /// A stable id, such as `asm.label`.
    pub rule: &'static str,
    pub message: String,
    pub span: Span,
    /// Where `span` starts, in lines and characters from 1.
    pub line: usize,
    pub column: usize,
    /// Remarks on `span`, and on other places that have a part in the fault.
    pub labels: Vec<(Span, String)>,
    pub note: Option<String>,
    pub help: Option<String>,
}

impl Fault {
    #[cold]
    pub(super) fn error(rule: &'static str, span: Span, message: impl Into<String>) -> Self {
        let (message, labels) = (message.into(), Vec::new());
        Self(Box::new(Details {
            is_warning: false,
            rule,
            message,
            span,
            line: 0,
            column: 0,
            labels,
            note: None,
            help: None,
        }))
    }

    pub(super) fn warning(rule: &'static str, span: Span, message: impl Into<String>) -> Self {
        let mut warning = Self::error(rule, span, message);
        warning.0.is_warning = true;
        warning
    }

    pub(super) fn with_label(mut self, span: Span, label: impl Into<String>) -> Self {
        self.0.labels.push((span, label.into()));
        self
    }

    pub(super) fn with_note(mut self, note: String) -> Self {
        self.0.note = Some(note);
        self
    }

    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Suggests the [`nearest`] candidate.
    pub(super) fn suggesting(self, found: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        match nearest(found, candidates) {
            Some(name) => self.with_help(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub(super) fn locate(&mut self, lines: &Lines<'_>) {
        (self.0.line, self.0.column) = (lines.line(self.span.start), lines.column(self.span.start));
    }

    /// The fault with the lines of `text` that it is about. `path` is what to call the text.
    pub fn diagnostic(&self, path: &str, text: &str) -> Diagnostic {
        let (here, elsewhere) = self.labels.iter().partition::<Vec<_>, _>(|(span, _)| *span == self.span);
        let excerpt = Excerpt::file(path, text).primary(self.span.clone(), here.first().map_or("", |(_, label)| label));
        let excerpt = elsewhere.iter().fold(excerpt, |excerpt, (span, label)| excerpt.secondary(span.clone(), label));
        let [notes, help] = [&self.note, &self.help].map(|text| text.iter().cloned().collect());
        Diagnostic { is_warning: self.is_warning, notes, help, ..Diagnostic::error(self.rule, &self.message) }
            .excerpt(excerpt)
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for Fault {}

/// The candidate that `found` is most likely a slip for, if any is close.
pub(super) fn nearest(found: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    // No one mistypes a name longer than this, and the distance takes quadratic time.
    const LONGEST: usize = 40;
    let found = found.to_lowercase();
    let (distance, name) = (candidates.into_iter())
        .filter(|candidate| candidate.as_ref().len().max(found.len()) <= LONGEST)
        .map(|name| (strsim::osa_distance(&found, &name.as_ref().to_lowercase()), name.as_ref().to_owned()))
        .min()?;
    (distance <= found.len() / 3).then_some(name)
}

/// The errors of one text, as they are found. A line that is read several times gives its error each time.
#[derive(Default)]
pub(super) struct Errors(Vec<Fault>);

impl Errors {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Keeps an error so that reading can go on. It is handed back if reading must stop: a limit that has been passed
    /// would fail everything after it too.
    pub fn defer(&mut self, error: Fault) -> Result<()> {
        if error.rule == "asm.limit" || self.count() >= 5 * MAX_ERRORS {
            return Err(error);
        }
        self.0.push(error);
        Ok(())
    }

    /// What reading gave, unless there are errors. Those come once each, in the order of the text.
    pub fn conclude<T>(mut self, outcome: Result<T>) -> Result<T, Vec<Fault>> {
        match outcome {
            Ok(value) if self.0.is_empty() => return Ok(value),
            outcome => self.0.extend(outcome.err()),
        }
        self.0.sort_by_key(|error| error.span.start);
        self.0.dedup_by_key(|error| error.span.start);
        self.0.truncate(MAX_ERRORS);
        Err(self.0)
    }
}

/// Turns offsets into lines and columns. Most texts never need it, so it finds the lines when first asked.
pub(super) struct Lines<'a> {
    text: &'a str,
    ends: std::cell::OnceCell<Vec<usize>>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, ends: Default::default() }
    }

    pub fn line(&self, offset: usize) -> usize {
        let bytes = self.text.as_bytes();
        let is_end = |&at: &usize| !bytes[at..].starts_with(b"\r\n");
        let ends = self.ends.get_or_init(|| memchr::memchr2_iter(b'\n', b'\r', bytes).filter(is_end).collect());
        ends.partition_point(|&end| end < offset) + 1
    }

    fn column(&self, offset: usize) -> usize {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        before.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start_matches('\u{feff}').chars().count() + 1
    }
}
