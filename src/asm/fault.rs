//! Errors and warnings that point into assembly text.

use std::fmt;
use std::ops::Deref;

use super::Span;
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

    /// Suggests the candidate that `found` is most likely a slip for, if any is close.
    pub(super) fn suggesting(self, found: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // No one mistypes a name longer than this, and the distance takes quadratic time.
        const LONGEST: usize = 40;
        let found = found.to_lowercase();
        let nearest = (candidates.into_iter())
            .filter(|candidate| candidate.as_ref().len().max(found.len()) <= LONGEST)
            .map(|name| (strsim::osa_distance(&found, &name.as_ref().to_lowercase()), name.as_ref().to_owned()))
            .min();
        match nearest {
            Some((distance, name)) if distance <= found.len() / 3 => self.with_help(format!("did you mean `{name}`?")),
            _ => self,
        }
    }

    pub(super) fn locate(&mut self, lines: &Lines<'_>) {
        (self.0.line, self.0.column) = (lines.line(self.span.start), lines.column(self.span.start));
    }

    /// The fault with the lines of `text` that it is about. `path` is what to call the text.
    pub fn diagnostic(&self, path: &str, text: &str) -> Diagnostic {
        // A byte-order mark would count as a column.
        let shown = text.trim_start_matches('\u{feff}');
        let shift = |offset: usize| offset.saturating_sub(text.len() - shown.len());
        let shift = |span: &Span| shift(span.start)..shift(span.end);
        let (here, elsewhere) = self.labels.iter().partition::<Vec<_>, _>(|(span, _)| *span == self.span);
        let excerpt =
            Excerpt::file(path, shown).primary(shift(&self.span), here.first().map_or("", |(_, label)| label));
        let excerpt = elsewhere.iter().fold(excerpt, |excerpt, (span, label)| excerpt.secondary(shift(span), label));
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
        let ends = self.ends.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect());
        ends.partition_point(|&end| end < offset) + 1
    }

    fn column(&self, offset: usize) -> usize {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}').chars().count() + 1
    }
}
