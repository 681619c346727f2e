//! The statements of a class, and its fields.

use super::Parser;
use crate::asm::draft::{Attributes, Member};
use crate::asm::lex::Kind;
use crate::asm::{Fault, Result, Span, number};
use crate::classfile::{AttributeKind, ClassFlags, Version, mutf8};

/// The directives that are as much at home in a field as in a class.
const FIELD_DIRECTIVES: [&[u8]; 5] = [b".signature", b".deprecated", b".synthetic", b".value", b".annotation"];

/// The class being read.
#[derive(Default)]
struct Class {
    attributes: Attributes,
    has_header: bool,
    /// Whether the last statement was a field with no `.end field`.
    follows_field: bool,
    /// Where its `.super` is.
    superclass: Option<Span>,
}

impl Parser<'_> {
    pub(super) fn whole_class(&mut self) -> Result<()> {
        self.define_constants()?;
        let mut class = Class::default();
        while !self.is_finished() {
            let start = self.position;
            match self.class_statement(&mut class) {
                Ok(()) => {}
                Err(error) if !class.has_header => return Err(error),
                Err(error) => {
                    self.recover(error, start)?;
                    self.skip_member(false);
                }
            }
        }
        let Class { mut attributes, has_header, superclass, .. } = class;
        if !has_header {
            return Err(Fault::error("asm.syntax", self.statement_span(), "no `.class` follows this"));
        }
        if superclass.is_none() && self.draft.name != "java/lang/Object" {
            self.draft.super_class = self.class_named(b"java/lang/Object")?;
        }
        if let Some(name) = self.source.debug_name {
            let name = self.intern_utf8(&mutf8::from_str(name))?;
            self.add_items(&mut attributes, AttributeKind::SourceFile, &[name])?;
        }
        self.finish_bootstraps(&mut attributes)?;
        self.draft.attributes = attributes;
        // Each gap in the pool is filled with an entry of three bytes.
        self.budget.spend(3, self.draft.pool.gaps(), self.draft.source_map.header.clone())
    }

    fn class_statement(&mut self, class: &mut Class) -> Result<()> {
        self.statement = self.position;
        let directive = self.take();
        if std::mem::take(&mut class.follows_field) && FIELD_DIRECTIVES.contains(&directive.word()) {
            let warning =
                Fault::warning("asm.field", directive.span(), "this belongs to the class, not to the field above");
            self.draft.warnings.push(warning.with_help("close a field's attributes with `.end field`"));
        }
        match directive.word() {
            b".bytecode" => self.draft.version = self.version()?,
            b".source" if self.source.debug_name.is_some() => drop(self.utf8_text()?),
            b".source" => drop(self.attribute(directive.word(), &mut class.attributes)?),
            b".class" | b".interface" => {
                class.has_header = true;
                self.header(directive.word())?;
            }
            _ if !class.has_header => {
                self.position -= 1;
                return Err(self.expected("`.class` or `.interface`"));
            }
            b".super" => {
                self.draft.super_class = self.class_index()?;
                if let Some(first) = class.superclass.replace(self.statement_span()) {
                    let error = Fault::error("asm.duplicate", self.statement_span(), "a class has one superclass");
                    return Err(error.with_label(first, "it is given here"));
                }
            }
            b".implements" => loop {
                let interface = self.class_index()?;
                self.draft.interfaces.push_items(&[interface]);
                if self.is_at_end() {
                    break;
                }
            },
            b".field" => {
                self.field()?;
                class.follows_field = self.tokens[self.position - 2].word() != b".end";
            }
            b".method" => self.method()?,
            b".const" => self.skip_operands(),
            b".truncate" => self.draft.damage.truncation = Some(self.signed(32)? as isize),
            b".append" => {
                let data = self.data()?;
                self.draft.damage.tail.extend(data);
            }
            b".set" if self.set_in_class()? => {}
            b".end" if self.eat("class") => {}
            word if self.attribute(word, &mut class.attributes)? => {}
            _ => return Err(self.misplaced("a class")),
        }
        self.end_line()
    }

    fn version(&mut self) -> Result<Version> {
        let word = String::from_utf8_lossy(self.peek().word());
        let (major, minor) = word.split_once('.').unwrap_or((&word, "0"));
        let version = major.parse().and_then(|major| Ok(Version::new(major, minor.parse()?)));
        let version = version.map_err(|_| self.expected("a version such as `61.0`"))?;
        self.position += 1;
        Ok(version)
    }

    fn header(&mut self, directive: &[u8]) -> Result<()> {
        let start = self.position;
        let mut flags = ClassFlags::from_bits_retain(self.flags(1)?);
        if !self.tokens[start..self.position].iter().any(|flag| number::is_number(flag.word())) {
            if directive == b".interface" {
                flags |= ClassFlags::INTERFACE | ClassFlags::ABSTRACT;
            } else if !flags.contains(ClassFlags::INTERFACE) {
                flags |= ClassFlags::SUPER;
            }
        }
        self.draft.access_flags = flags.bits();
        if self.operands().len() > 1 && !self.is_at_index() {
            return Err(self.not_a_flag());
        }
        let written = self.peek();
        self.draft.this_class = self.class_index()?;
        self.draft.name =
            mutf8::lossy(self.draft.pool.class_name(self.draft.this_class).unwrap_or(&written.value)).into();
        self.draft.source_map.header = self.statement_span();
        Ok(())
    }

    fn field(&mut self) -> Result<()> {
        let access_flags = self.flags(2)?;
        if self.operands().get(2).is_some_and(|third| third.word() != b"signature") {
            return Err(self.not_a_flag());
        }
        let (name_index, descriptor_index) = (self.utf8("a name")?, self.utf8("a descriptor")?);
        let mut attributes = Attributes::default();
        if self.eat("signature") {
            self.attribute(b".signature", &mut attributes)?;
        }
        if self.eat_kind(Kind::Equals) {
            self.constant_value(descriptor_index, &mut attributes)?;
        }
        self.draft.source_map.fields.push(self.statement_span());
        self.member_attributes("field", descriptor_index, &mut attributes)?;
        self.draft.fields.push(Member { access_flags, name_index, descriptor_index, attributes });
        Ok(())
    }

    /// Reads the lines from the end of this one to `.end BLOCK`, if that comes before the next member.
    pub(super) fn member_attributes(
        &mut self,
        block: &str,
        descriptor: u16,
        attributes: &mut Attributes,
    ) -> Result<()> {
        let closing = self.tokens[self.position.min(self.tokens.len())..].windows(3).find_map(|line| {
            match (line[0].kind, line[1].word()) {
                (Kind::Newline, b".field" | b".method" | b".component") => Some(false),
                (Kind::Newline, b".end") if line[2].word() == block.as_bytes() => Some(true),
                _ => None,
            }
        });
        if closing != Some(true) {
            return Ok(());
        }
        let opening = self.statement;
        loop {
            self.end_line()?;
            if self.eat_end(block, opening)? {
                return Ok(());
            }
            self.statement = self.position;
            match self.take().word() {
                b".value" => self.constant_value(descriptor, attributes)?,
                b".const" => self.skip_operands(),
                word if self.attribute(word, attributes)? => {}
                _ => return Err(self.misplaced(&format!("a {block}"))),
            }
        }
    }
}
