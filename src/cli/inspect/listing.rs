//! Lines, indentation and colour, of which a listing is made.

use std::fmt::{self, Display, Write};

use clap::builder::styling::{AnsiColor, Style};

use super::Subject;
use crate::classfile::ConstantPool;

pub(super) const HEADING: Style = Style::new().bold();
pub(super) const KEYWORD: Style = AnsiColor::Cyan.on_default();
pub(super) const ASIDE: Style = Style::new().dimmed();
pub(super) const DAMAGE: Style = AnsiColor::Red.on_default();

/// Appends one line to a [`Listing`].
macro_rules! emit {
    ($listing:expr, $($format:tt)+) => { $listing.line(format_args!($($format)+)) };
}
pub(super) use emit;

/// A style's escape codes, or nothing off a terminal. It is switched off with `{:#}`.
pub(super) fn style(subject: &Subject<'_>, style: Style) -> impl Display + Copy + use<> {
    #[derive(Clone, Copy)]
    struct Optional(Option<Style>);
    impl Display for Optional {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.map_or(Ok(()), |style| style.fmt(f))
        }
    }
    Optional(subject.colour.then_some(style))
}

/// Flags as `0x0021 PUBLIC SUPER`.
pub(super) fn flags<F: bitflags::Flags<Bits = u16>>(flags: F) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{:#06x}", flags.bits())?;
        flags.iter_names().try_for_each(|(name, _)| write!(f, " {name}"))
    })
}

/// Items with `, ` between them.
pub(super) fn commas<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        items
            .clone()
            .enumerate()
            .try_for_each(|(position, item)| write!(f, "{}{item}", if position > 0 { ", " } else { "" }))
    })
}

pub(super) struct Listing<'o, 'a> {
    out: &'o mut String,
    pub(super) subject: &'a Subject<'a>,
    pub(super) pool: &'a ConstantPool<'a>,
    /// The position of the method being listed.
    pub(super) method: usize,
    depth: usize,
}

impl<'o, 'a> Listing<'o, 'a> {
    pub(super) fn new(out: &'o mut String, subject: &'a Subject<'a>) -> Self {
        Self { out, subject, pool: &subject.class.pool, method: 0, depth: 0 }
    }

    pub(super) fn line(&mut self, text: fmt::Arguments<'_>) {
        (0..self.depth).for_each(|_| self.out.push_str("  "));
        let _ = self.out.write_fmt(text);
        self.out.truncate(self.out.trim_end_matches(' ').len());
        self.out.push('\n');
    }

    pub(super) fn indented(&mut self, body: impl FnOnce(&mut Self)) {
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }

    /// An index with what it stands for: `#7 java/lang/Object`.
    pub(super) fn link(&self, index: u16) -> impl Display + use<'a> {
        let (pool, aside) = (self.pool, style(self.subject, ASIDE));
        fmt::from_fn(move |f| match index {
            0 => write!(f, "{aside}#0{aside:#} none"),
            _ => write!(f, "{aside}#{index}{aside:#} {}", pool.describe(index)),
        })
    }

    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        for row in bytes.chunks(16) {
            emit!(self, "{}", fmt::from_fn(|f| row.iter().try_for_each(|byte| write!(f, "{byte:02x} "))));
        }
    }

    /// A heading, with what `row` prints for each item below it.
    pub(super) fn table<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        mut row: impl FnMut(&mut Self, T),
    ) {
        emit!(self, "{name}:");
        self.indented(|listing| items.into_iter().for_each(|item| row(listing, item)));
    }
}
