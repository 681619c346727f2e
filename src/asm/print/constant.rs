//! Pool entries, by name where that is faithful and by index where it is not.

use std::fmt::Debug;

use super::Printer;
use super::name::as_word;
use crate::asm::words;
use crate::classfile::{Constant, ReferenceKind, Tag};

/// A name and a method descriptor as the parts of one word, if the parser would split that in the same place.
fn joinable<'a>(name: &'a [u8], descriptor: &'a [u8]) -> Option<[&'a str; 2]> {
    Some([as_word(name)?, as_word(descriptor)?])
        .filter(|[name, descriptor]| !name.contains('(') && descriptor.starts_with('(') && !descriptor.contains('.'))
}

impl<'a> Printer<'a> {
    /// The entry, if it is well-formed and assembling it by name gives this index.
    pub(super) fn nameable(&self, index: u16) -> Option<Constant<'a>> {
        use Constant::*;
        let constant = self.pool.get(index).ok().filter(|_| !self.duplicates.contains(&index))?;
        let is_sound = match constant {
            Utf8(_) | Integer(_) | Float(_) | Long(_) | Double(_) => true,
            Class { name_index: text }
            | String { string_index: text }
            | MethodType { descriptor_index: text }
            | Module { name_index: text }
            | Package { name_index: text } => self.is(text, Tag::Utf8),
            NameAndType { name_index, descriptor_index } => {
                self.is(name_index, Tag::Utf8) && self.is(descriptor_index, Tag::Utf8)
            }
            Fieldref { class_index, name_and_type_index }
            | Methodref { class_index, name_and_type_index }
            | InterfaceMethodref { class_index, name_and_type_index } => {
                self.is(class_index, Tag::Class) && self.is(name_and_type_index, Tag::NameAndType)
            }
            MethodHandle { reference_kind, reference_index } => {
                ReferenceKind::from_u8(reference_kind).is_some()
                    && Tag::MEMBERS.iter().any(|&tag| self.is(reference_index, tag))
            }
            Dynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index }
            | InvokeDynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index } => {
                self.is(name_and_type_index, Tag::NameAndType)
                    && self.inline_bootstraps.as_ref().is_none_or(|methods| usize::from(bootstrap) < methods.len())
            }
        };
        is_sound.then_some(constant)
    }

    /// Whether the entry is of this kind, and [`Self::nameable`].
    pub(super) fn is(&self, index: u16, tag: Tag) -> bool {
        self.pool.tag(index) == Some(tag) && self.nameable(index).is_some()
    }

    pub(super) fn text(&self, index: u16) -> &'a [u8] {
        self.pool.utf8(index).unwrap_or_default()
    }

    pub(super) fn index(&mut self, index: u16) {
        self.needs_pool |= index != 0;
        self.show(format_args!("#{index}"));
    }

    /// Prints `{CONSTANT}`, or else the index.
    fn braced(&mut self, index: u16) {
        // A call site in braces could be its own argument.
        let Some(constant) = self.nameable(index).filter(|constant| constant.tag() != Tag::InvokeDynamic) else {
            return self.index(index);
        };
        self.word("{");
        self.out.push_str(constant.tag().name());
        self.body(constant);
        self.out.push('}');
    }

    /// Prints a constant where the syntax expects one of this kind.
    pub(super) fn operand(&mut self, index: u16, expected: Tag) {
        match self.nameable(index) {
            Some(constant) if constant.tag() == expected => self.body(constant),
            Some(constant @ Constant::InterfaceMethodref { .. }) if expected == Tag::Methodref => {
                self.word("interface");
                self.body(constant);
            }
            _ => self.braced(index),
        }
    }

    /// Prints a Utf8 in quotes, whether or not it needs them.
    pub(super) fn string(&mut self, index: u16) {
        if self.is(index, Tag::Utf8) { self.quoted(self.text(index)) } else { self.braced(index) }
    }

    /// Whether the constant's value alone tells its kind.
    fn is_literal(constant: Constant<'_>, integer_is_plain: bool) -> bool {
        match constant {
            Constant::Integer(_) => integer_is_plain,
            Constant::Float(bits) => !f32::from_bits(bits).is_nan() || bits == f32::NAN.to_bits(),
            Constant::Double(bits) => !f64::from_bits(bits).is_nan() || bits == f64::NAN.to_bits(),
            Constant::Long(_) | Constant::String { .. } => true,
            _ => false,
        }
    }

    /// Prints a constant of any kind. `integer_is_plain` says whether a bare integer here is an Integer.
    pub(super) fn constant(&mut self, index: u16, integer_is_plain: bool) {
        let Some(constant) = self.nameable(index) else { return self.index(index) };
        if !Self::is_literal(constant, integer_is_plain) {
            self.word(constant.tag().name());
        }
        self.body(constant);
    }

    /// Prints what follows the kind of a constant that is [`Self::nameable`].
    fn body(&mut self, constant: Constant<'a>) {
        use Constant::*;
        match constant {
            Utf8(text) => self.name(text),
            Integer(value) => self.show(value),
            Long(value) => self.show(format_args!("{value}L")),
            Float(bits) if !Self::is_literal(constant, true) => self.show(format_args!("bits {bits:#010x}")),
            Double(bits) if !Self::is_literal(constant, true) => self.show(format_args!("bits {bits:#018x}")),
            Float(bits) => self.float(f32::from_bits(bits), 'f'),
            Double(bits) => self.float(f64::from_bits(bits), 'd'),
            Class { name_index } | Package { name_index } => self.internal_name(self.text(name_index)),
            String { string_index } => self.quoted(self.text(string_index)),
            MethodType { descriptor_index: text } | Module { name_index: text } => self.name(self.text(text)),
            NameAndType { name_index, descriptor_index } => self.name_and_descriptor(name_index, descriptor_index),
            Fieldref { class_index, name_and_type_index } => self.member(class_index, name_and_type_index, true),
            Methodref { class_index, name_and_type_index }
            | InterfaceMethodref { class_index, name_and_type_index } => {
                self.member(class_index, name_and_type_index, false);
            }
            MethodHandle { reference_kind, reference_index } => {
                let (keyword, kind) = words::HANDLES[usize::from(reference_kind) - 1];
                self.word(keyword);
                self.operand(reference_index, kind.member_tag());
            }
            Dynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index }
            | InvokeDynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index } => {
                self.operand(name_and_type_index, Tag::NameAndType);
                match self.inline_bootstraps.as_ref().map(|methods| methods[usize::from(bootstrap)].clone()) {
                    Some(method) => {
                        self.continue_line();
                        self.bootstrap_method(method.bootstrap_method_ref, &method.bootstrap_arguments);
                    }
                    None => self.show(format_args!("bootstrap {bootstrap}")),
                }
            }
        }
    }

    fn float(&mut self, value: impl Debug, suffix: char) {
        self.show(format_args!("{}{suffix}", format!("{value:?}").replace("inf", "Infinity")));
    }

    pub(super) fn name_and_descriptor(&mut self, name: u16, descriptor: u16) {
        let is_nameable = self.is(name, Tag::Utf8) && self.is(descriptor, Tag::Utf8);
        if let Some([name, descriptor]) = joinable(self.text(name), self.text(descriptor)).filter(|_| is_nameable) {
            self.word(name);
            self.out.push_str(descriptor);
            return;
        }
        if self.text(name).starts_with(b"(") {
            self.string(name)
        } else {
            self.operand(name, Tag::Utf8)
        }
        self.operand(descriptor, Tag::Utf8);
    }

    /// A member's class, name and descriptor, if they can be printed as `A/m()V` or `A/x I`.
    fn path(&self, class: u16, name_and_type: u16, is_field: bool) -> Option<[&'a str; 3]> {
        let member = self.pool.name_and_type(name_and_type).ok()?;
        let class = as_word(self.pool.class_name(class).ok()?).filter(|class| !class.contains(['.', '(']))?;
        let name = as_word(member.name).filter(|name| !name.contains(['.', '/', '(']))?;
        let descriptor = as_word(member.descriptor).filter(|descriptor| match descriptor.as_bytes()[0] {
            b'(' => !is_field && !descriptor.contains('.'),
            first => is_field && (first.is_ascii_uppercase() || first == b'['),
        })?;
        Some([class, name, descriptor])
    }

    /// Prints a Class and a NameAndType that are both [`Self::nameable`].
    pub(super) fn member(&mut self, class: u16, name_and_type: u16, is_field: bool) {
        if let Some([class, name, descriptor]) = self.path(class, name_and_type, is_field) {
            self.word(class);
            self.out.extend(["/", name, if is_field { " " } else { "" }, descriptor]);
        } else if let Ok(member) = self.pool.name_and_type(name_and_type) {
            self.operand(class, Tag::Class);
            self.quoted(member.name);
            self.quoted(member.descriptor);
        }
    }

    pub(super) fn bootstrap_method(&mut self, handle: u16, arguments: &[u16]) {
        // Without braces, only a method written as one word stays apart from the arguments.
        let is_one_word = |constant: &Constant<'_>| {
            let Constant::MethodHandle { reference_kind, reference_index } = *constant else { return false };
            let method = self.pool.get(reference_index).ok().filter(|member| member.tag() != Tag::Fieldref);
            ReferenceKind::from_u8(reference_kind).is_some_and(|kind| kind.member_tag() == Tag::Methodref)
                && (method.and_then(|method| method.member_indexes()))
                    .is_some_and(|(class, name_and_type)| self.path(class, name_and_type, false).is_some())
        };
        match self.nameable(handle).filter(is_one_word) {
            Some(handle) => self.body(handle),
            None => self.braced(handle),
        }
        for &argument in arguments {
            self.continue_line();
            match self.nameable(argument).filter(|&constant| Self::is_literal(constant, true)) {
                Some(literal) => self.body(literal),
                None => self.braced(argument),
            }
        }
    }

    /// Prints the `.const` line of an entry.
    pub(super) fn definition(&mut self, index: u16, constant: Constant<'a>) {
        use Constant::*;
        self.line(".const");
        self.index(index);
        self.word("=");
        self.word(constant.tag().name());
        match constant {
            Utf8(text) => return self.quoted(text),
            Integer(_) | Float(_) | Long(_) | Double(_) => return self.body(constant),
            Class { name_index: text }
            | String { string_index: text }
            | MethodType { descriptor_index: text }
            | Module { name_index: text }
            | Package { name_index: text } => self.index(text),
            NameAndType { name_index: first, descriptor_index: second }
            | Fieldref { class_index: first, name_and_type_index: second }
            | Methodref { class_index: first, name_and_type_index: second }
            | InterfaceMethodref { class_index: first, name_and_type_index: second } => {
                self.index(first);
                self.index(second);
            }
            MethodHandle { reference_kind, reference_index } => {
                self.show(reference_kind);
                self.index(reference_index);
            }
            Dynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index }
            | InvokeDynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index } => {
                self.index(name_and_type_index);
                self.show(format_args!("bootstrap {bootstrap}"));
            }
        }
        if self.nameable(index).is_some() {
            self.word(" ;");
            self.body(constant);
        }
    }
}
