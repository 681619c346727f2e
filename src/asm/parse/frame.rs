//! The `.stack` directive (JVMS 4.7.4).

use super::Parser;
use crate::asm::draft::{Code, Table};
use crate::asm::{Fault, Result, Span};
use crate::classfile::{AttributeKind, VerificationType};

/// What the next frame of a table depends on.
#[derive(Default)]
pub struct Frames {
    /// The pc of the one before it, and where that is.
    last: Option<(u32, Span)>,
    /// The locals that `.stack use` copies, each as bytes, since a type may be any tag.
    locals: Vec<Vec<u8>>,
}

// Each form's first `frame_type`. Frames are written here, since a `StackMapFrame` cannot hold a bad tag.
const SAME: u8 = 0;
const STACK_1: u8 = 64;
const STACK_1_EXTENDED: u8 = 247;
const SAME_EXTENDED: u8 = 251;
const FULL: u8 = 255;

impl Parser<'_> {
    pub(super) fn frame(&mut self, code: &mut Code, frames: &mut Frames) -> Result<()> {
        code.has_frames = true;
        if self.eat("none") {
            return Ok(());
        }
        let table = self.table(&mut code.attributes, AttributeKind::StackMapTable)?;
        if self.eat("bytes") {
            table.push(&self.data()?);
            return Ok(());
        }
        let mut types = Vec::new();
        let (frame_type, pc) = if self.is_at_end() || self.peek().word() == b"use" {
            (FULL, self.frame_block(&mut frames.locals, &mut types)?)
        } else {
            (self.frame_line(&mut frames.locals, &mut types)?, self.offset_at()?)
        };
        let Some(pc) = pc.map(u32::from) else { return Ok(()) };
        let span = self.statement_span();
        let Some(delta) = pc.checked_sub(frames.last.as_ref().map_or(0, |(last, _)| last + 1)) else {
            let error = Fault::error("asm.frame", span, "each frame must describe a later offset than the one before");
            return Err(frames.last.iter().fold(error, |error, (pc, before)| {
                error.with_label(before.clone(), format!("this one is for offset {pc}"))
            }));
        };
        let [high, low] = (delta as u16).to_be_bytes();
        match frame_type {
            SAME | STACK_1 if delta < 64 => table.push(&[frame_type + low]),
            SAME => table.push(&[SAME_EXTENDED, high, low]),
            STACK_1 => table.push(&[STACK_1_EXTENDED, high, low]),
            _ => table.push(&[frame_type, high, low]),
        }
        table.bytes.extend(types);
        frames.last = Some((pc, span));
        Ok(())
    }

    /// Reads a frame of one line, appends what follows its offset to `out`, and gives its first `frame_type`.
    fn frame_line(&mut self, locals: &mut Vec<Vec<u8>>, out: &mut Vec<u8>) -> Result<u8> {
        let forms = [
            ("same", SAME),
            ("same_extended", SAME_EXTENDED),
            ("stack_1", STACK_1),
            ("stack_1_extended", STACK_1_EXTENDED),
            ("full", FULL),
        ];
        if self.eat("chop") {
            let count = self.integer_in(1, 3)? as u8;
            locals.truncate(locals.len().saturating_sub(count.into()));
            return Ok(SAME_EXTENDED - count);
        }
        if self.eat("append") {
            let added = self.types()?;
            if !(1..=3).contains(&added.len()) {
                return Err(Fault::error("asm.frame", self.statement_span(), "a frame appends one to three locals"));
            }
            out.extend(added.concat());
            locals.extend_from_slice(&added);
            return Ok(SAME_EXTENDED + added.len() as u8);
        }
        let is_full = matches!(self.peek().word(), b"locals" | b"stack");
        let frame_type =
            if is_full { FULL } else { self.keyword(&forms, "a form of frame, such as `same` or `locals`")? };
        match frame_type {
            STACK_1 | STACK_1_EXTENDED => out.extend(self.verification_type()?),
            FULL => {
                *locals = if self.eat("locals") { self.types()? } else { Vec::new() };
                let stack = if self.eat("stack") { self.types()? } else { Vec::new() };
                self.write_full(locals, &stack, out)?;
            }
            _ => {}
        }
        Ok(frame_type)
    }

    /// Reads Jasmin's form of a full frame, and gives its offset.
    fn frame_block(&mut self, locals: &mut Vec<Vec<u8>>, out: &mut Vec<u8>) -> Result<Option<u16>> {
        let mut kept = 0;
        if self.eat("use") {
            kept = if self.is_at_number() { self.integer_in(0, locals.len() as i128)? as usize } else { locals.len() };
            self.expect("locals")?;
            let span = self.statement_span();
            self.budget.spend(kept, 3, span)?;
        }
        locals.truncate(kept);
        let (mut pc, mut stack) = (self.offset_at()?, Vec::new());
        loop {
            self.end_line()?;
            if self.eat_end("stack", self.statement)? {
                self.write_full(locals, &stack, out)?;
                return Ok(pc);
            } else if self.eat("offset") {
                pc = self.known_offset()?;
            } else if self.eat("locals") {
                locals.extend(self.types()?);
            } else if self.eat("stack") {
                stack.extend(self.types()?);
            } else {
                return Err(self.expected("`offset`, `locals`, `stack` or `.end stack`"));
            }
        }
    }

    fn write_full(&self, locals: &[Vec<u8>], stack: &[Vec<u8>], out: &mut Vec<u8>) -> Result<()> {
        let mut write =
            |types: &[Vec<u8>]| Table { count: types.len(), bytes: types.concat() }.write("types in a frame", out);
        self.fit(write(locals).and_then(|()| write(stack)))
    }

    fn types(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut types = Vec::new();
        while !self.is_at_end() && !matches!(self.peek().word(), b"stack" | b"at") {
            types.push(self.verification_type()?);
        }
        Ok(types)
    }

    fn verification_type(&mut self) -> Result<Vec<u8>> {
        let known = if self.is_at_number() {
            return Ok(vec![self.u8()?]);
        } else if self.eat("Object") {
            VerificationType::Object(self.class_index()?)
        } else if self.eat("Uninitialized") {
            VerificationType::Uninitialized(self.offset()?)
        } else {
            let simple = VerificationType::SIMPLE.map(|simple| (simple.name(), simple));
            self.keyword(&simple, "a type such as `Integer` or `Object java/lang/String`")?
        };
        let mut bytes = Vec::new();
        known.write(&mut bytes);
        Ok(bytes)
    }
}
