//! Methods, their labels, and the directives of their code.
//!
//! No instruction's size depends on a label. So a method that uses a label before defining it is simply read twice, and
//! nothing has to be patched: the first reading finds where the labels are.

use rustc_hash::FxHashMap;

use super::frame::Frames;
use super::{Parser, split_offset};
use crate::asm::draft::{Attribute, Attributes, Body, Code, Member};
use crate::asm::lex::Kind;
use crate::asm::{Fault, MethodMap, Result, Span, number};
use crate::classfile::{AttributeKind, ExceptionHandler, Location, mutf8};

/// The directives that only a method has.
pub const DIRECTIVES: [&str; 7] = [".limit", ".catch", ".line", ".var", ".vartype", ".stack", ".bytes"];

#[derive(Default)]
pub struct Labels<'t> {
    defined: FxHashMap<&'t [u8], (u32, Span)>,
    /// Where the statement being read is in the code.
    pub pc: u32,
    /// Whether this is the first reading of a method. Outside methods there are no labels to wait for.
    is_first_reading: bool,
    needs_second_reading: bool,
    /// The length of the code, as the first reading found it.
    end: u32,
}

/// The method being read.
#[derive(Default)]
pub struct Method {
    attributes: Attributes,
    pub code: Code,
    /// Where the Code attribute is in `attributes`, once there is one.
    code_position: Option<usize>,
    is_in_code: bool,
    pub frames: Frames,
    pub map: MethodMap,
}

impl Method {
    /// Puts the code in its attribute.
    fn close_code(&mut self) {
        if let Some(position) = self.code_position.take() {
            self.attributes.list[position].body = Body::Code(Box::new(std::mem::take(&mut self.code)));
        }
    }
}

impl<'t> Parser<'t> {
    /// Reads from after `.method` to `.end method`.
    pub(super) fn method(&mut self) -> Result<()> {
        let opening = self.statement;
        let access_flags = self.flags(1)?;
        if matches!(*self.operands(), [_, _, _] | [_, _])
            && self.operands()[1..].iter().any(|next| memchr::memchr(b'(', next.word()).is_some_and(|open| open > 0))
        {
            return Err(self.not_a_flag());
        }
        let (name_index, descriptor_index) = self.name_and_descriptor()?;
        let header = self.statement_span();
        self.end_line()?;

        let (body, budget, warnings) = (self.position, self.budget, self.draft.warnings.len());
        self.labels.is_first_reading = true;
        let mut method = self.method_body(opening)?;
        self.labels.is_first_reading = false;
        if std::mem::take(&mut self.labels.needs_second_reading) {
            (self.position, self.budget, self.labels.end) = (body, budget, method.code.code.len() as u32);
            self.draft.warnings.truncate(warnings);
            method = self.method_body(opening)?;
        }
        // A new map, since clearing one that a huge method grew would cost as much for each small one.
        self.labels = Labels::default();
        method.close_code();
        self.draft.source_map.methods.push(MethodMap { header, ..method.map });
        self.draft.methods.push(Member { access_flags, name_index, descriptor_index, attributes: method.attributes });
        Ok(())
    }

    fn method_body(&mut self, opening: usize) -> Result<Method> {
        let mut method = Method::default();
        while !self.eat_end("method", opening)? {
            (self.statement, self.labels.pc) = (self.position, method.code.code.len() as u32);
            if self.peek_at(1).kind == Kind::Colon && self.peek().is_text() {
                self.enter_code(&mut method)?;
                self.define_label(&mut method.map)?;
                self.eat_kind(Kind::Newline);
                continue;
            }
            if self.peek().word().starts_with(b".") {
                self.method_directive(&mut method)?;
            } else {
                self.enter_code(&mut method)?;
                self.instruction(&mut method.code.code)?;
                self.note_instruction(&mut method)?;
            }
            self.end_line()?;
        }
        Ok(method)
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
        if DIRECTIVES.iter().any(|known| known.as_bytes() == directive) {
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
            b".stack" => self.frame(method)?,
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

    fn define_label(&mut self, map: &mut MethodMap) -> Result<()> {
        let (token, pc) = (self.take(), self.labels.pc);
        self.position += 1;
        map.labels.push((pc, mutf8::lossy(&token.value).into()));
        if self.labels.is_first_reading
            && let Some((_, first)) = self.labels.defined.insert(&token.value, (pc, token.span()))
        {
            let message = format!("the label `{}` is defined twice", token.shown());
            return Err(Fault::error("asm.duplicate", token.span(), message).with_label(first, "first here"));
        }
        Ok(())
    }

    /// Reads a label or an offset. `None` means that only a second reading will tell.
    pub(super) fn target(&mut self) -> Result<Option<i64>> {
        let token = self.text("a label")?;
        let Labels { defined, pc, is_first_reading, needs_second_reading, .. } = &mut self.labels;
        let label = |name: &[u8]| match name {
            b"" | b"$" => Some(i64::from(*pc)),
            _ => defined.get(name).map(|&(pc, _)| pc.into()),
        };
        if let Some(target) = label(&token.value) {
            return Ok(Some(target));
        }
        if *is_first_reading {
            *needs_second_reading = true;
            return Ok(None);
        }
        let target = split_offset(&token.value).and_then(|(base, offset)| Some(label(base)? + offset));
        target.or_else(|| number::integer(token.word())?.signed(32)).map(Some).ok_or_else(|| {
            Fault::error("asm.label", token.span(), format!("the label `{}` is not defined", token.shown()))
                .suggesting(&token.shown(), defined.keys().map(|name| mutf8::lossy(name)))
        })
    }

    fn narrow(&self, offset: Option<i64>) -> Result<Option<u16>> {
        let Some(offset) = offset else { return Ok(None) };
        offset.try_into().map(Some).map_err(|_| {
            let message = format!("the offset {offset} is out of range: there is room for 0 to 65535");
            Fault::error("asm.range", self.previous().span(), message)
        })
    }

    /// Reads a target for a `u2` item.
    pub(super) fn known_offset(&mut self) -> Result<Option<u16>> {
        let target = self.target()?;
        self.narrow(target)
    }

    pub(super) fn offset(&mut self) -> Result<u16> {
        self.known_offset().map(Option::unwrap_or_default)
    }

    fn offset_after(&mut self, keyword: &str) -> Result<u16> {
        self.expect(keyword)?;
        self.offset()
    }

    /// Reads `at TARGET` if it is there. Otherwise gives the offset of the next instruction.
    pub(super) fn offset_at(&mut self) -> Result<Option<u16>> {
        if self.eat("at") { self.known_offset() } else { self.narrow(Some(self.labels.pc.into())) }
    }

    /// Reads `from TARGET to TARGET`, as a start and a length.
    pub(super) fn range(&mut self) -> Result<(u16, u16)> {
        let start = self.offset_after("from")?;
        self.expect("to")?;
        Ok((start, (self.target()?.unwrap_or_default() as u16).wrapping_sub(start)))
    }
}
