//! What is wrong with a class file, and where.

use std::fmt;

use super::Span;

/// The class of the Java error that a JVM throws for a [`FormatError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorClass {
    ClassFormatError,
    UnsupportedClassVersionError,
    NoClassDefFoundError,
}

impl ErrorClass {
    /// The name in internal form, such as `java/lang/ClassFormatError`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ClassFormatError => "java/lang/ClassFormatError",
            Self::UnsupportedClassVersionError => "java/lang/UnsupportedClassVersionError",
            Self::NoClassDefFoundError => "java/lang/NoClassDefFoundError",
        }
    }
}

/// A broken rule of the class-file format. It is one pointer wide, so that a `Result` stays in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    rule: &'static str,
    section: &'static str,
    message: String,
    class: ErrorClass,
    span: Option<Span>,
    structure: String,
    /// For something that comes twice, its first coming.
    first: Option<Span>,
    help: Option<String>,
}

impl FormatError {
    /// A `ClassFormatError` that has no place yet.
    #[cold]
    pub fn new(rule: &'static str, section: &'static str, message: impl Into<String>) -> Self {
        let (message, class) = (message.into(), ErrorClass::ClassFormatError);
        Self(Box::new(Details {
            rule,
            section,
            message,
            class,
            span: None,
            structure: String::new(),
            first: None,
            help: None,
        }))
    }

    /// Gives the error a place, unless it has one. A bad pool index gets its place from whoever read the index.
    #[must_use]
    pub fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub(super) fn thrown_as(mut self, class: ErrorClass) -> Self {
        self.0.class = class;
        self
    }

    pub(super) fn placed(mut self, structure: String, span: Span) -> Self {
        (self.0.structure, self.0.span) = (structure, Some(span));
        self
    }

    pub(super) fn with_first(mut self, first: Span) -> Self {
        self.0.first = Some(first);
        self
    }

    pub(super) fn with_help(mut self, help: Option<String>) -> Self {
        self.0.help = help;
        self
    }

    pub(super) fn first(&self) -> Option<Span> {
        self.0.first.clone()
    }

    /// What to do about it, where that is known.
    pub(super) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The stable id of the rule, such as `format.truncated`.
    pub fn rule(&self) -> &'static str {
        self.0.rule
    }

    /// The section of the JVMS that states the rule.
    pub fn section(&self) -> &'static str {
        self.0.section
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn error_class(&self) -> ErrorClass {
        self.0.class
    }

    /// The bytes at fault.
    pub fn span(&self) -> Option<Span> {
        self.0.span.clone()
    }

    /// The path to the bytes at fault, in the JVMS's names: `fields[2] total > descriptor_index`. It may be empty.
    pub fn structure(&self) -> &str {
        &self.0.structure
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        match (&self.0.span, self.structure()) {
            (None, _) => Ok(()),
            (Some(span), "") => write!(f, " (byte {})", span.start),
            (Some(span), structure) => write!(f, " (byte {}, in {structure})", span.start),
        }
    }
}

impl std::error::Error for FormatError {}
