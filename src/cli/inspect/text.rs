//! The listing of a class, its pool and its members.

use std::fmt::{self, Display, Write};

use clap::builder::styling::{AnsiColor, Style};

use super::{Subject, declarations};
use crate::classfile::{Constant, ConstantPool, Location, Member, Tag, mutf8, shown};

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

pub(super) fn write<'a>(out: &mut String, subject: &'a Subject<'a>) {
    out.reserve(8 * subject.class.bytes.len());
    Listing { out, subject, pool: &subject.class.pool, method: 0, depth: 0 }.class();
}

impl<'a> Listing<'_, 'a> {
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

    fn class(&mut self) {
        let (subject, class) = (self.subject, self.subject.class);
        let heading = style(subject, HEADING);
        emit!(self, "Classfile {} ({} bytes)", subject.origin, class.bytes.len());
        let has_header = class.flags_offset != 0;
        if has_header {
            emit!(self, "{heading}{}{heading:#}", declarations::class(class));
        }
        self.indented(|listing| {
            let (version, preview) =
                (class.version, if class.version.is_preview() { ", with preview features" } else { "" });
            match version.major {
                _ if class.bytes.len() < 8 => {}
                ..45 => emit!(listing, "version: {version}"),
                _ => emit!(listing, "version: {version} (Java {}{preview})", version.release()),
            }
            if has_header {
                emit!(listing, "flags: {}", flags(class.access_flags));
                emit!(listing, "this_class: {}", listing.link(class.this_class));
                emit!(listing, "super_class: {}", listing.link(class.super_class));
                for &interface in &class.interfaces {
                    emit!(listing, "interface: {}", listing.link(interface));
                }
                let (fields, methods, attributes) = (class.fields.len(), class.methods.len(), class.attributes.len());
                emit!(
                    listing,
                    "interfaces: {}, fields: {fields}, methods: {methods}, attributes: {attributes}",
                    class.interfaces.len()
                );
            }
        });
        if class.pool.count() > 1 {
            emit!(self, "\n{heading}Constant pool:{heading:#}");
            self.indented(Self::constants);
        }
        for field in &class.fields {
            self.member(&declarations::field(class, field), field, Location::Field);
        }
        for (position, method) in class.methods.iter().enumerate() {
            self.method = position;
            self.member(&declarations::method(class, method), method, Location::Method);
        }
        if !class.attributes.is_empty() {
            emit!(self, "");
            self.attributes(class.attributes, Location::Class);
        }
    }

    fn constants(&mut self) {
        let (pool, keyword) = (self.pool, style(self.subject, KEYWORD));
        let digits = |index: u16| index.max(1).ilog10() as usize;
        let mut operands = String::new();
        for (index, constant) in pool.iter() {
            operands.clear();
            let _ = match constant {
                Constant::Utf8(text) if text.is_empty() || text.ends_with(b" ") || text.starts_with(b" ") => {
                    write!(operands, "\"{}\"", mutf8::escaped(text))
                }
                Constant::Utf8(text) => operands.write_str(&mutf8::escaped(text)),
                Constant::Integer(_) | Constant::Float(_) | Constant::Long(_) | Constant::Double(_) => {
                    write!(operands, "{}", pool.describe(index))
                }
                Constant::Class { name_index: only }
                | Constant::String { string_index: only }
                | Constant::MethodType { descriptor_index: only }
                | Constant::Module { name_index: only }
                | Constant::Package { name_index: only } => write!(operands, "#{only}"),
                Constant::Fieldref { class_index, name_and_type_index }
                | Constant::Methodref { class_index, name_and_type_index }
                | Constant::InterfaceMethodref { class_index, name_and_type_index } => {
                    write!(operands, "#{class_index}.#{name_and_type_index}")
                }
                Constant::NameAndType { name_index, descriptor_index } => {
                    write!(operands, "#{name_index}:#{descriptor_index}")
                }
                Constant::MethodHandle { reference_kind, reference_index } => {
                    write!(operands, "{reference_kind}:#{reference_index}")
                }
                Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index }
                | Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index } => {
                    write!(operands, "{bootstrap_method_attr_index}:#{name_and_type_index}")
                }
            };
            let (tag, margin) = (constant.tag(), &"    "[..digits(pool.count() - 1) - digits(index)]);
            if matches!(tag, Tag::Utf8 | Tag::Integer | Tag::Float | Tag::Long | Tag::Double) {
                emit!(self, "{margin}#{index} = {keyword}{tag:18}{keyword:#} {operands}");
            } else {
                emit!(self, "{margin}#{index} = {keyword}{tag:18}{keyword:#} {operands:13} {}", pool.describe(index));
            }
        }
    }

    fn member<F: bitflags::Flags<Bits = u16> + Copy>(
        &mut self,
        declaration: &str,
        member: &Member<'a, F>,
        location: Location,
    ) {
        let heading = style(self.subject, HEADING);
        emit!(self, "\n{heading}{declaration};{heading:#}");
        self.indented(|listing| {
            emit!(listing, "descriptor: {}", shown(member.descriptor(listing.pool)));
            emit!(listing, "flags: {}", flags(member.access_flags));
            listing.attributes(member.attributes, location);
        });
    }
}
