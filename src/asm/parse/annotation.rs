//! Annotations (JVMS 4.7.16 to 4.7.22).

use super::Parser;
use crate::asm::draft::{Attributes, Body, Table};
use crate::asm::lex::{Kind, too_deep};
use crate::asm::words::{self, TargetOperands, numbers_for};
use crate::asm::{MAX_NESTING, Result};
use crate::classfile::{AttributeKind, LimitError, Put};

impl Parser<'_> {
    /// Reads from after `.annotation` to `.end annotation`.
    pub(super) fn annotation_directive(&mut self, attributes: &mut Attributes) -> Result<()> {
        use AttributeKind::*;
        let kind = self.keyword(&words::ANNOTATIONS, "`visible`, `invisible` or another kind of annotation")?;
        let mut entry = Vec::new();
        match kind {
            AnnotationDefault => {
                self.end_line()?;
                self.element_value(&mut entry, 0)?;
                self.end_line()?;
                if !self.eat_end("annotation", self.statement)? {
                    return Err(self.expected("`.end annotation` after the one default value"));
                }
                self.add(attributes, kind, Body::Raw(entry))
            }
            RuntimeVisibleParameterAnnotations | RuntimeInvisibleParameterAnnotations => {
                let number = self.integer_in(1, u8::MAX.into())? as usize;
                let type_index = self.annotation_type()?;
                self.annotation(type_index, self.statement, &mut entry, 0)?;
                if let Body::Parameters(parameters) = self.open(attributes, kind)? {
                    parameters.resize(parameters.len().max(number), Table::default());
                    parameters[number - 1].push(&entry);
                }
                Ok(())
            }
            _ => {
                let type_index = self.annotation_type()?;
                if matches!(kind, RuntimeVisibleTypeAnnotations | RuntimeInvisibleTypeAnnotations) {
                    self.type_target(&mut entry)?;
                    self.type_path(&mut entry)?;
                }
                self.annotation(type_index, self.statement, &mut entry, 0)?;
                self.table(attributes, kind)?.push(&entry);
                Ok(())
            }
        }
    }

    /// Reads a descriptor. A bare class name stands for its descriptor.
    fn annotation_type(&mut self) -> Result<u16> {
        let name = self.peek().word();
        if name.is_empty() || name.ends_with(b";") || self.is_at_index() {
            return self.utf8("a descriptor");
        }
        self.position += 1;
        self.intern_utf8(&[b"L", name, b";"].concat())
    }

    fn type_target(&mut self, out: &mut Vec<u8>) -> Result<()> {
        let (target_type, operands) = self.keyword(&words::TARGETS, "the target of a type annotation")?;
        out.push(target_type);
        match operands {
            TargetOperands::Bytes(count) => {
                for _ in 0..count {
                    out.push(self.u8()?);
                }
            }
            TargetOperands::Short => out.put_u16(self.u16()?),
            TargetOperands::Label => out.put_u16(self.offset()?),
            TargetOperands::LabelAndByte => {
                out.put_u16(self.offset()?);
                out.push(self.u8()?);
            }
            TargetOperands::Ranges => {
                let mut ranges = Table::default();
                while self.is_at_number() {
                    let (local, (start, length)) = (self.u16()?, self.range()?);
                    ranges.push_items(&[start, length, local]);
                }
                self.fit(ranges.write("ranges", out))?;
            }
        }
        Ok(())
    }

    fn type_path(&mut self, out: &mut Vec<u8>) -> Result<()> {
        let mut steps = Vec::new();
        if self.eat("path") {
            while !self.is_at_end() {
                let kind = self.keyword(&words::PATH_STEPS, "`array`, `nested`, `wildcard` or `argument`")?;
                steps.push([kind, if self.previous().word() == b"argument" { self.u8()? } else { 0 }]);
            }
        }
        let length = steps.len().try_into().map_err(|_| LimitError { what: "steps in a path", limit: u8::MAX.into() });
        out.push(self.fit(length)?);
        out.extend(steps.as_flattened());
        Ok(())
    }

    /// Reads from the end of the line that the token at `opening` is on to `.end annotation`.
    fn annotation(&mut self, type_index: u16, opening: usize, out: &mut Vec<u8>, depth: usize) -> Result<()> {
        let mut pairs = Table::default();
        loop {
            self.end_line()?;
            if self.eat_end("annotation", opening)? {
                out.put_u16(type_index);
                return self.fit(pairs.write("elements", out));
            }
            pairs.push_items(&[self.utf8("an element's name")?]);
            self.element_value(&mut pairs.bytes, depth)?;
        }
    }

    /// Reads `TAG [TYPE] = VALUE...`.
    fn element_value(&mut self, out: &mut Vec<u8>, depth: usize) -> Result<()> {
        if depth == MAX_NESTING {
            return Err(too_deep(self.peek().span()));
        }
        let (is_array, tag) = match *self.peek().word() {
            [b'['] => (true, b'['),
            ref word @ ([tag] | [b'[', tag]) if b"BCDFIJSZsec@".contains(&tag) => (word.len() == 2, tag),
            _ => return Err(self.expected("a tag such as `I`, `s`, `e`, `c`, `@` or `[I`")),
        };
        self.position += 1;
        let type_index = if matches!(tag, b'e' | b'@') { self.annotation_type()? } else { 0 };
        self.expect_kind(Kind::Equals, "`=`")?;
        if !is_array {
            return self.value(tag, type_index, out, depth);
        }
        let mut values = Table::default();
        while !self.is_at_end() {
            values.count += 1;
            self.value(tag, type_index, &mut values.bytes, depth)?;
            if tag == b'@' && self.peek_at(1).word() == b".annotation" {
                self.end_line()?;
            }
        }
        out.push(b'[');
        self.fit(values.write("values in an array", out))
    }

    /// Reads one value. The tag `[` stands for any value, in braces with its own tag.
    fn value(&mut self, tag: u8, type_index: u16, out: &mut Vec<u8>, depth: usize) -> Result<()> {
        if tag == b'[' {
            self.expect_kind(Kind::Open, "a value with its tag in braces, such as `{I = 1}`")?;
            self.element_value(out, depth + 1)?;
            return self.expect_kind(Kind::Close, "`}`");
        }
        out.push(tag);
        match tag {
            b'@' => {
                self.expect(".annotation")?;
                self.annotation(type_index, self.position - 1, out, depth + 1)?;
            }
            b'e' => out.put_u16s(&[type_index, self.utf8("a name")?]),
            b's' | b'c' => out.put_u16(self.utf8("a value")?),
            _ => out.put_u16(self.of_kind(numbers_for(&[tag]).0)?),
        }
        Ok(())
    }
}
