//! Names and descriptors (JVMS 4.2, 4.3).

use super::{Checker, quoted, require};
use crate::classfile::reader::u2_at;
use crate::classfile::{FieldType, FormatError, MAX_DIMENSIONS, MethodDescriptor, Result, Span, mutf8};

/// What a Utf8 is used as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The name in a Class, which may be an array's descriptor.
    ClassName,
    /// Also the name of a local variable or a record component.
    FieldName,
    MethodName,
    FieldDescriptor,
    MethodDescriptor,
    ModuleName,
    PackageName,
}

/// Why some text does not fit its role.
type Verdict = Result<(), String>;

impl<'a> Checker<'_, 'a> {
    /// The text of the Utf8 whose index is at `offset`, which must fit its role.
    #[inline(always)]
    pub(super) fn text(&mut self, index: u16, role: Role, offset: usize) -> Result<&'a [u8]> {
        let text = self.class.pool.utf8(index).map_err(|error| error.at(u2_at(offset)))?;
        let (passed, bit) = (&mut self.passed[usize::from(index)], 1 << role as u8);
        if *passed & bit == 0 {
            Names { major: self.major }.judge(text, role).map_err(|why| illegal(text, role, &why).at(u2_at(offset)))?;
            *passed |= bit;
        }
        Ok(text)
    }

    pub(super) fn initializer_descriptor(&self, name: &[u8], descriptor: &[u8], span: Span) -> Result<()> {
        require!(
            !name.starts_with(b"<") || descriptor.ends_with(b")V"),
            span,
            "format.initializer",
            "2.9",
            "{} must return void, but its descriptor is {}",
            quoted(name),
            quoted(descriptor)
        );
        require!(
            name != b"<clinit>" || self.major < 51 || descriptor == b"()V",
            span,
            "format.initializer",
            "2.9.2",
            "`<clinit>` must take no arguments, but its descriptor is {}",
            quoted(descriptor)
        );
        Ok(())
    }
}

#[cold]
fn illegal(text: &[u8], role: Role, why: &str) -> FormatError {
    let (rule, section, what) = match role {
        Role::ClassName => ("format.name", "4.2.1", "class name"),
        Role::FieldName => ("format.name", "4.2.2", "name for a field or a variable"),
        Role::MethodName => ("format.name", "4.2.2", "method name"),
        Role::ModuleName => ("format.name", "4.2.3", "module name"),
        Role::PackageName => ("format.name", "4.2.3", "package name"),
        Role::FieldDescriptor => ("format.descriptor", "4.3.2", "field descriptor"),
        Role::MethodDescriptor => ("format.descriptor", "4.3.3", "method descriptor"),
    };
    FormatError::new(rule, section, format!("{} is not a legal {what}: {why}", quoted(text)))
}

struct Names {
    major: u16,
}

impl Names {
    fn judge(&self, text: &[u8], role: Role) -> Verdict {
        match role {
            _ if text.is_empty() => Err("it is empty".into()),
            Role::ClassName if text.starts_with(b"[") => self.judge(text, Role::FieldDescriptor),
            Role::ClassName | Role::PackageName => self.binary_name(text),
            Role::FieldName => self.characters(text, |byte| matches!(byte, b'.' | b';' | b'[' | b'/')),
            Role::MethodName if text == b"<init>" || text == b"<clinit>" => Ok(()),
            Role::MethodName => self.characters(text, |byte| matches!(byte, b'.' | b';' | b'[' | b'/' | b'<' | b'>')),
            Role::FieldDescriptor => match FieldType::parse_prefix(text) {
                Some((parsed, [])) => self.field_type(parsed),
                Some((_, rest)) => Err(format!("{} follows the type", quoted(rest))),
                None => Err(why_no_type(text)),
            },
            Role::MethodDescriptor => {
                let parsed = MethodDescriptor::parse(text).ok_or_else(|| why_no_method_descriptor(text))?;
                parsed.parameters().chain(parsed.return_type()).try_for_each(|part| self.field_type(part))
            }
            Role::ModuleName => module_name(text),
        }
    }

    fn field_type(&self, field_type: FieldType<'_>) -> Verdict {
        field_type.element().class_name().map_or(Ok(()), |name| self.binary_name(name))
    }

    fn binary_name(&self, name: &[u8]) -> Verdict {
        let doubled = name.iter().zip(&name[1..]).fold(false, |found, (&a, &b)| found | (a == b'/') & (b == b'/'));
        if doubled || name.starts_with(b"/") || name.ends_with(b"/") {
            return Err("a `/` must have a name on each side".into());
        }
        self.characters(name, |byte| matches!(byte, b'.' | b';' | b'['))
    }

    #[inline]
    fn characters(&self, name: &[u8], is_reserved: impl Fn(u8) -> bool) -> Verdict {
        // No early exit, so that the common case is vectorised.
        if name.iter().fold(false, |found, &byte| found | is_reserved(byte)) {
            let reserved = name.iter().copied().find(|&byte| is_reserved(byte));
            return Err(format!("it holds {}", quoted(reserved.as_slice())));
        }
        // The JVMS's second edition asked for Java identifiers. Characters outside ASCII are all let through.
        let in_identifier = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'/' | 0x80..);
        if self.major < 49 && (name[0].is_ascii_digit() || !name.iter().all(in_identifier)) {
            return Err("before version 49, names must be Java identifiers".into());
        }
        Ok(())
    }
}

fn module_name(name: &[u8]) -> Verdict {
    let mut units = mutf8::units(name).map(|unit| u8::try_from(unit).unwrap_or(u8::MAX));
    while let Some(unit) = units.next() {
        match unit {
            ..b' ' => return Err("it holds a control character".into()),
            b'\\' if matches!(units.next(), Some(b'\\' | b':' | b'@')) => {}
            b'\\' | b':' | b'@' => return Err("each `:`, `@` and backslash must have a backslash before it".into()),
            _ => {}
        }
    }
    Ok(())
}

/// Why `text` does not start with a field type.
fn why_no_type(text: &[u8]) -> String {
    let dimensions = text.iter().take_while(|&&byte| byte == b'[').count();
    match &text[dimensions..] {
        _ if dimensions > MAX_DIMENSIONS => {
            format!("it has {dimensions} dimensions, and the limit is {MAX_DIMENSIONS}")
        }
        [] => "it ends where a type should be".into(),
        [b'L', b';', ..] => "a class name is empty".into(),
        [b'L', ..] => "a class name has no `;` after it".into(),
        [b'V', ..] => "`V` can only be what a method returns".into(),
        rest => format!("no type starts with {}", quoted(&mutf8::from_utf16(mutf8::units(rest).take(1)))),
    }
}

fn why_no_method_descriptor(text: &[u8]) -> String {
    let Some(mut rest) = text.strip_prefix(b"(") else { return "it does not start with `(`".into() };
    while let Some((_, after)) = FieldType::parse_prefix(rest) {
        rest = after;
    }
    let extra = match rest {
        [] => return "it has no `)`".into(),
        [b')', b'V', extra @ ..] => extra,
        [b')', result @ ..] => match FieldType::parse_prefix(result) {
            Some((_, extra)) => extra,
            None => return why_no_type(result),
        },
        _ => return why_no_type(rest),
    };
    format!("{} follows the return type", quoted(extra))
}
