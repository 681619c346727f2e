//! Methods, and the directives of their code.

use super::Parser;
use super::frame::Frames;
use super::label::Labels;
use crate::asm::draft::{Attribute, Attributes, Body, Code, Member};
use crate::asm::lex::Kind;
use crate::asm::{Fault, MethodMap, Result, Span, words};
use crate::classfile::{AttributeKind, ExceptionHandler, Location, Opcode};

/// The method being read.
#[derive(Default)]
struct Method {
    attributes: Attributes,
    code: Code,
    /// Where the Code attribute is in `attributes`, once there is one.
    code_position: Option<usize>,
    is_in_code: bool,
    frames: Frames,
    map: MethodMap,
}

impl Method {
    /// Puts the code in its attribute.
    fn close_code(&mut self) {
        if let Some(position) = self.code_position.take() {
            self.attributes.list[position].body = Body::Code(Box::new(std::mem::take(&mut self.code)));
        }
    }
}

impl Parser<'_> {
    /// Reads from after `.method` to `.end method`.
    pub(super) fn method(&mut self) -> Result<()> {
        let opening = self.statement;
        let (member, header) = self.method_header().or_else(|error| {
            self.recover(error, opening)?;
            Ok::<_, Fault>(Default::default())
        })?;

        let method = self.method_readings(opening);
        // A new map, since clearing one that a huge method grew would cost as much for each small one.
        self.labels = Labels::default();
        let mut method = method?;
        method.close_code();
        self.draft.source_map.methods.push(MethodMap { header, ..method.map });
        self.draft.methods.push(Member { attributes: method.attributes, ..member });
        Ok(())
    }

    /// Reads the rest of the `.method` line, and says where that is.
    fn method_header(&mut self) -> Result<(Member, Span)> {
        let access_flags = self.flags(1)?;
        if matches!(*self.operands(), [_, _, _] | [_, _])
            && self.operands()[1..].iter().any(|next| memchr::memchr(b'(', next.word()).is_some_and(|open| open > 0))
        {
            return Err(self.not_a_flag());
        }
        let (name_index, descriptor_index) = self.name_and_descriptor()?;
        let header = self.statement_span();
        self.end_line()?;
        Ok((Member { access_flags, name_index, descriptor_index, ..Member::default() }, header))
    }

    /// Reads the body, and does so again if it uses a label before defining it.
    fn method_readings(&mut self, opening: usize) -> Result<Method> {
        let (body, budget, warnings) = (self.position, self.budget, self.draft.warnings.len());
        self.labels.is_first_reading = true;
        let mut method = self.method_body(opening)?;
        self.labels.is_first_reading = false;
        if std::mem::take(&mut self.labels.needs_second_reading) {
            (self.position, self.budget, self.labels.end) = (body, budget, method.code.code.len() as u32);
            self.draft.warnings.truncate(warnings);
            method = self.method_body(opening)?;
        }
        Ok(method)
    }

    fn method_body(&mut self, opening: usize) -> Result<Method> {
        let mut method = Method::default();
        while !self.eat_end("method", opening)? {
            let start = self.position;
            let Err(error) = self.method_statement(&mut method) else { continue };
            self.recover(error, start)?;
            if self.may_be_block(start) {
                self.skip_member(true);
                // It would miss the labels that were skipped.
                self.labels.needs_second_reading = false;
            }
            // It stands in for the statement, so that the frames around it keep apart.
            method.code.code.push(Opcode::Nop as u8);
        }
        Ok(method)
    }

    fn method_statement(&mut self, method: &mut Method) -> Result<()> {
        (self.statement, self.labels.pc) = (self.position, method.code.code.len() as u32);
        if self.peek_at(1).kind == Kind::Colon && self.peek().is_text() {
            self.enter_code(method)?;
            self.define_label()?;
            self.eat_kind(Kind::Newline);
            return Ok(());
        }
        if self.peek().word().starts_with(b".") {
            self.method_directive(method)?;
        } else {
            self.enter_code(method)?;
            self.instruction(&mut method.code.code)?;
            self.note_instruction(method)?;
        }
        self.end_line()
    }

    fn enter_code(&mut self, method: &mut Method) -> Result<()> {
        method.is_in_code = true;
        if method.code_position.is_none() {
            method.code_position = Some(method.attributes.list.len());
            self.add(&mut method.attributes, AttributeKind::Code, Body::Raw(Vec::new()))?;
        }
        Ok(())
    }

    fn note_instruction(&mut self, method: &mut Method) -> Result<()> {
        let span = self.statement_span();
        if self.source.debug_name.is_some()
            && let (Ok(pc), Ok(line)) = (self.labels.pc.try_into(), self.lines.line(span.start).try_into())
            && usize::from(pc) < method.code.code.len()
        {
            self.table(&mut method.code.attributes, AttributeKind::LineNumberTable)?.push_items(&[pc, line]);
        }
        method.map.instructions.push((self.labels.pc, span));
        Ok(())
    }

    fn method_directive(&mut self, method: &mut Method) -> Result<()> {
        let directive = self.take().word();
        if words::METHOD_DIRECTIVES.iter().any(|known| known.as_bytes() == directive) {
            self.enter_code(method)?;
        }
        match directive {
            b".limit" => {
                let is_stack = self.keyword(&[("stack", true), ("locals", false)], "`stack` or `locals`")?;
                let (limit, span) = (Some(self.u16()?), Some(self.statement_span()));
                if is_stack {
                    (method.code.max_stack, method.map.max_stack) = (limit, span);
                } else {
                    (method.code.max_locals, method.map.max_locals) = (limit, span);
                }
            }
            b".catch" => {
                let catch_type = if self.eat("all") { 0 } else { self.class_index()? };
                let (start_pc, end_pc) = (self.offset_after("from")?, self.offset_after("to")?);
                let handler_pc = self.offset_after("using")?;
                method.code.handlers.push(ExceptionHandler { start_pc, end_pc, handler_pc, catch_type });
                method.map.handlers.push(self.statement_span());
            }
            b".line" => {
                let (line, pc) = (self.u16()?, self.offset_at()?.unwrap_or_default());
                if self.source.debug_name.is_none() {
                    self.table(&mut method.code.attributes, AttributeKind::LineNumberTable)?.push_items(&[pc, line]);
                }
            }
            b".var" => self.variable(AttributeKind::LocalVariableTable, &mut method.code.attributes)?,
            b".vartype" => self.variable(AttributeKind::LocalVariableTypeTable, &mut method.code.attributes)?,
            b".stack" => self.frame(&mut method.code, &mut method.frames)?,
            b".bytes" => {
                method.code.code.extend(self.data()?);
                self.note_instruction(method)?;
            }
            b".end" if self.eat("code") => method.is_in_code = false,
            b".begin" if self.eat("Code") => {
                method.close_code();
                (method.frames, method.map) = Default::default();
                self.enter_code(method)?;
            }
            b".const" => self.skip_operands(),
            b".set" => self.set_in_method(method)?,
            _ => self.method_attribute(directive, method)?,
        }
        Ok(())
    }

    /// Reads an attribute of the method or of its code, whichever the directive and its place say.
    fn method_attribute(&mut self, directive: &[u8], method: &mut Method) -> Result<()> {
        let operand = &*self.peek().value;
        let is_for_code = match directive {
            b".attribute" => method.is_in_code,
            b".annotation" => method.is_in_code && operand.ends_with(b"type"),
            b".begin" => AttributeKind::from_name(operand).is_some_and(|kind| {
                kind.belongs(Location::Code) && (method.is_in_code || !kind.belongs(Location::Method))
            }),
            _ => false,
        };
        if is_for_code {
            self.enter_code(method)?;
            if operand == AttributeKind::StackMapTable.name().as_bytes() {
                (method.code.has_frames, method.frames) = (true, Frames::default());
            }
        }
        let attributes = if is_for_code { &mut method.code.attributes } else { &mut method.attributes };
        if self.attribute(directive, attributes)? { Ok(()) } else { Err(self.misplaced("a method")) }
    }

    fn set_in_method(&mut self, method: &mut Method) -> Result<()> {
        if self.set_in_class()? {
            return Ok(());
        }
        let item = self.peek().word();
        if matches!(
            item,
            b"code_length" | b"exception_table_length" | b"code_attributes_count" | b"Code" | b"StackMapTable"
        ) {
            self.enter_code(method)?;
        }
        let code = &mut method.code;
        if item == b"StackMapTable" && self.find_attribute(&mut code.attributes).is_none() {
            code.attributes.list.push(Attribute::new(self.intern_utf8(item)?, Body::Pending));
        }
        if self.eat("code_length") {
            code.code_length = self.claim(32)?;
        } else if self.eat("exception_table_length") {
            code.handlers_count = self.claim(16)?;
        } else if self.eat("code_attributes_count") {
            code.attributes.count = self.claim(16)?;
        } else if self.find_attribute(&mut code.attributes).is_some()
            && (method.is_in_code || self.find_attribute(&mut method.attributes).is_none())
        {
            self.set_attribute(&mut code.attributes)?;
        } else {
            self.set_attribute(&mut method.attributes)?;
        }
        Ok(())
    }

    fn variable(&mut self, kind: AttributeKind, attributes: &mut Attributes) -> Result<()> {
        let local = self.u16()?;
        self.expect("is")?;
        let (name, descriptor) = (self.utf8("a name")?, self.utf8("a descriptor")?);
        let signature = if self.eat("signature") { Some(self.utf8("a signature")?) } else { None };
        let (start, length) = if self.is_at_end() {
            self.labels.needs_second_reading |= self.labels.is_first_reading;
            (0, self.narrow(Some(self.labels.end.into()))?.unwrap_or_default())
        } else {
            self.range()?
        };
        self.table(attributes, kind)?.push_items(&[start, length, name, descriptor, local]);
        if let Some(signature) = signature {
            let types = self.table(attributes, AttributeKind::LocalVariableTypeTable)?;
            types.push_items(&[start, length, name, signature, local]);
        }
        Ok(())
    }
}
