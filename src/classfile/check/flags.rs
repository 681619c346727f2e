//! Which access flags go together (JVMS 4.1, 4.5, 4.6).

use super::require;
use crate::classfile::{ClassFlags, ErrorClass, FieldFlags, FormatError, MethodFlags, Result, Span};

/// The flags under test.
struct Flags<F> {
    flags: F,
    span: Span,
    rule: &'static str,
    section: &'static str,
}

impl<F: bitflags::Flags + Copy> Flags<F> {
    #[cold]
    fn error(&self, before: std::fmt::Arguments<'_>, flags: F, separator: &str) -> Result<()> {
        let names: Vec<_> = flags.iter_names().map(|(name, _)| format!("`{}`", name.to_lowercase())).collect();
        let message = format!("{before} {}", names.join(separator));
        Err(FormatError::new(self.rule, self.section, message).at(self.span.clone()))
    }

    #[inline]
    fn all(&self, subject: &str, required: F) -> Result<()> {
        let missing = required.difference(self.flags);
        if missing.is_empty() { Ok(()) } else { self.error(format_args!("{subject} must be"), missing, " and ") }
    }

    #[inline]
    fn none(&self, subject: &str, forbidden: F) -> Result<()> {
        let found = forbidden.intersection(self.flags);
        if found.is_empty() { Ok(()) } else { self.error(format_args!("{subject} cannot be"), found, " or ") }
    }
}

impl<F: bitflags::Flags<Bits = u16> + Copy> Flags<F> {
    #[inline]
    fn at_most_one(&self, subject: &str, rivals: F) -> Result<()> {
        let found = rivals.intersection(self.flags);
        if found.bits().count_ones() < 2 {
            Ok(())
        } else {
            self.error(format_args!("{subject} cannot be at once"), found, " and ")
        }
    }
}

/// `flags` if the condition holds, or else none.
fn when<F: Default>(condition: bool, flags: F) -> F {
    if condition { flags } else { F::default() }
}

pub(super) fn not_a_class(span: Span) -> FormatError {
    let error = FormatError::new("format.module-as-class", "5.3.5", "the module flag is set, so this is not a class");
    error.at(span).thrown_as(ErrorClass::NoClassDefFoundError)
}

/// Checks the flags of a class, or of an entry in InnerClasses.
pub(super) fn class(mut flags: ClassFlags, major: u16, span: Span) -> Result<()> {
    use ClassFlags as F;
    if major >= 53 && flags.contains(F::MODULE) {
        return Err(not_a_class(span));
    }
    let is_interface = flags.contains(F::INTERFACE);
    // Old compilers left this flag off interfaces.
    flags |= when(is_interface && major < 50, F::ABSTRACT);
    let flags = Flags { flags, span, rule: "format.class-flags", section: "4.1" };
    if is_interface {
        flags.all("an interface", F::ABSTRACT)?;
        flags.none("an interface", F::FINAL | when(major >= 49, F::SUPER | F::ENUM))
    } else {
        flags.at_most_one("a class", F::FINAL | F::ABSTRACT)?;
        flags.none("a class that is not an interface", when(major >= 49, F::ANNOTATION))
    }
}

pub(super) fn field(flags: FieldFlags, in_interface: bool, major: u16, span: Span) -> Result<()> {
    use FieldFlags as F;
    let flags = Flags { flags, span, rule: "format.field-flags", section: "4.5" };
    if in_interface {
        flags.all("an interface's field", F::PUBLIC | F::STATIC | F::FINAL)?;
        let forbidden = F::PRIVATE | F::PROTECTED | F::VOLATILE | F::TRANSIENT | when(major >= 49, F::ENUM);
        flags.none("an interface's field", forbidden)
    } else {
        flags.at_most_one("a field", F::PUBLIC | F::PRIVATE | F::PROTECTED)?;
        flags.at_most_one("a field", F::FINAL | F::VOLATILE)
    }
}

pub(super) fn method(bits: MethodFlags, name: &[u8], in_interface: bool, major: u16, span: Span) -> Result<()> {
    use MethodFlags as F;
    let flags = Flags { flags: bits, span: span.clone(), rule: "format.method-flags", section: "4.6" };
    if name == b"<clinit>" {
        return flags.all("`<clinit>`", when(major >= 51, F::STATIC));
    }
    if in_interface && major < 52 {
        let subject = "before version 52, an interface's method";
        flags.all(subject, F::PUBLIC | F::ABSTRACT)?;
        let since_49 = when(major >= 49, F::PRIVATE | F::PROTECTED | F::SYNCHRONIZED | F::STRICT);
        return flags.none(subject, F::STATIC | F::FINAL | F::NATIVE | since_49);
    }
    flags.at_most_one("a method", F::PUBLIC | F::PRIVATE | F::PROTECTED)?;
    if in_interface {
        flags.none("an interface's method", F::PROTECTED | F::FINAL | F::SYNCHRONIZED | F::NATIVE)?;
        require!(
            bits.intersects(F::PUBLIC | F::PRIVATE),
            span,
            "format.method-flags",
            "4.6",
            "an interface's method must be `public` or `private`"
        );
    }
    if name == b"<init>" {
        let forbidden = F::STATIC | F::FINAL | F::SYNCHRONIZED | F::NATIVE | F::ABSTRACT | when(major >= 49, F::BRIDGE);
        flags.none("`<init>`", forbidden)
    } else {
        let by_version = when(major >= 49, F::SYNCHRONIZED) | when((49..61).contains(&major), F::STRICT);
        let forbidden = F::PRIVATE | F::STATIC | F::FINAL | F::NATIVE | by_version;
        flags.none("an abstract method", when(bits.contains(F::ABSTRACT), forbidden))
    }
}
