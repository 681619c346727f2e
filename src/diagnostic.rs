//! The one form in which a person is told what is wrong with a class or a source file.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// A headline that stands alone, the text at fault with its labels, then facts, and advice last.
///
/// `Display` gives plain text. With `{:#}` it has colour, which `anstream` takes out again off a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostic {
    pub is_warning: bool,
    /// The id of the rule, such as `format.truncated`. It may be empty.
    pub rule: String,
    pub message: String,
    pub excerpts: Vec<Excerpt>,
    pub notes: Vec<String>,
    pub help: Vec<String>,
}

/// Text that a diagnostic points into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// What follows `-->`.
    pub origin: String,
    pub text: String,
    /// Whether `text` is a whole source file, of which only the labelled lines are shown, with their numbers.
    pub is_file: bool,
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Bytes of the excerpt's text.
    pub span: Range<usize>,
    pub text: String,
    /// Whether this is the fault (`^^^`) and not its cause (`---`).
    pub is_primary: bool,
}

impl Diagnostic {
    pub fn error(rule: impl Into<String>, message: impl Into<String>) -> Self {
        Self { rule: rule.into(), message: message.into(), ..Self::default() }
    }

    pub fn warning(rule: impl Into<String>, message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::error(rule, message) }
    }

    #[must_use]
    pub fn excerpt(mut self, excerpt: Excerpt) -> Self {
        self.excerpts.push(excerpt);
        self
    }

    #[must_use]
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help.push(help.into());
        self
    }
}

impl Excerpt {
    /// A source file. The origin gets the line and column of the primary label.
    pub fn file(path: impl Into<String>, text: &str) -> Self {
        // The renderer does not take a lone CR for the end of a line. This leaves every span where it was.
        let parts: Vec<_> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        Self { is_file: true, ..Self::listing(path, parts.join("\r\n")) }
    }

    /// Lines made for the diagnostic, such as instructions with their offsets. All are shown, without line numbers.
    /// With no text, only the origin is shown.
    pub fn listing(origin: impl Into<String>, text: impl Into<String>) -> Self {
        Self { origin: origin.into(), text: text.into(), ..Self::default() }
    }

    #[must_use]
    pub fn primary(mut self, span: Range<usize>, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into(), is_primary: true });
        self
    }

    #[must_use]
    pub fn secondary(mut self, span: Range<usize>, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into(), is_primary: false });
        self
    }

    fn add_to<'a>(&'a self, group: Group<'a>) -> Group<'a> {
        // A byte-order mark would count as a column.
        let text = self.text.trim_start_matches('\u{feff}');
        let shift = |offset: usize| offset.saturating_sub(self.text.len() - text.len());
        let snippet = Snippet::source(text).annotations(self.labels.iter().map(|label| {
            let kind = if label.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
            let span =
                text.floor_char_boundary(shift(label.span.start))..text.ceil_char_boundary(shift(label.span.end));
            kind.span(span).label((!label.text.is_empty()).then_some(label.text.as_str()))
        }));
        match (self.text.is_empty(), self.is_file) {
            (true, _) => group.element(Origin::path(&self.origin)),
            (false, true) => group.element(snippet.path(&self.origin)),
            // A snippet's own path would get a line and a column, which mean nothing in a listing.
            (false, false) => {
                group.element(Origin::path(&self.origin)).element(snippet.line_numbering(false).fold(false))
            }
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = if self.is_warning { Level::WARNING } else { Level::ERROR }.primary_title(&self.message);
        let group = Group::with_title(if self.rule.is_empty() { title } else { title.id(&self.rule) });
        let group = (self.excerpts.iter().fold(group, |group, excerpt| excerpt.add_to(group)))
            .elements(self.notes.iter().map(|note| Level::NOTE.message(note)))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)));
        let renderer = if f.alternate() { Renderer::styled() } else { Renderer::plain() };
        let text = renderer.render(&[group]);
        // The renderer gives a listing, which has no path of its own, a line with only `:::` and its colours.
        let is_stray = |line: &str| line.contains(":::") && line.chars().all(|c| " :\x1b[;m0123456789".contains(c));
        f.write_str(&text.lines().filter(|line| !is_stray(line)).collect::<Vec<_>>().join("\n"))
    }
}

/// The note on a broken rule: where the JVMS states it, and the internal name of the error that it leads to.
pub fn jvms_note(section: &str, java_class: &str) -> String {
    format!("JVMS {section}; a JVM throws {}", java_class.replace('/', "."))
}
