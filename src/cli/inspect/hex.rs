//! The bytes of a class, each range with its structure and value.

use std::fmt::{self, Write};

use super::Subject;
use super::listing::{ASIDE, HEADING, style};
use crate::classfile::outline::{Content, Node, Outline};
use crate::classfile::{ConstantPool, Instructions, Span, Value};

const BYTES_PER_ROW: usize = 8;

struct Dump<'o, 'a> {
    out: &'o mut String,
    subject: &'a Subject<'a>,
    pool: &'a ConstantPool<'a>,
}

pub(super) fn write<'a>(out: &mut String, subject: &'a Subject<'a>, outline: &Outline<'_>) {
    let _ = writeln!(out, "Classfile {} ({} bytes)", subject.origin, subject.class.bytes.len());
    Dump { out, subject, pool: &subject.class.pool }.nodes(&outline.nodes, 0);
}

impl Dump<'_, '_> {
    fn nodes(&mut self, nodes: &[Node<'_>], depth: usize) {
        let (pool, heading) = (self.pool, style(self.subject, HEADING));
        for node in nodes {
            let (title, start) = (node.title(pool), node.span.start);
            match &node.content {
                Content::List(elements) => self.nodes(elements, depth),
                Content::Structure(items) => {
                    let constant = node.position.filter(|_| node.name == "constant_pool").map(|index| index as u16);
                    match constant.filter(|&index| pool.tag(index).is_some() && node.child("length").is_none()) {
                        Some(index) => self.rows(
                            start..start,
                            depth,
                            format_args!("{heading}{title}{heading:#} {}", pool.describe(index)),
                        ),
                        None => self.rows(start..start, depth, format_args!("{heading}{title}{heading:#}")),
                    }
                    self.nodes(items, depth + 1);
                }
                &Content::Item(Value::Code(code)) => {
                    self.rows(start..start, depth, format_args!("{heading}{title}{heading:#}"));
                    self.code(code, start, depth + 1);
                }
                Content::Item(Value::Bytes(_)) => self.rows(node.span.clone(), depth, format_args!("{title}")),
                Content::Item(_) => self.rows(node.span.clone(), depth, format_args!("{title}: {}", node.value(pool))),
            }
        }
    }

    fn code(&mut self, code: &[u8], start: usize, depth: usize) {
        for instruction in Instructions::new(code) {
            match instruction {
                Ok(instruction) => {
                    let span = start + instruction.pc as usize..start + instruction.next_pc() as usize;
                    self.rows(span, depth, format_args!("{}: {}", instruction.pc, instruction.describe(self.pool)));
                }
                Err(error) => {
                    self.rows(
                        start + error.pc() as usize..start + code.len(),
                        depth,
                        format_args!("{}: <{error}>", error.pc()),
                    );
                }
            }
        }
    }

    /// As many rows as the bytes need, with the label on the first. A heading has no bytes.
    fn rows(&mut self, span: Span, depth: usize, label: fmt::Arguments<'_>) {
        let (bytes, aside) = (&self.subject.class.bytes[span.clone()], style(self.subject, ASIDE));
        for start in (0..bytes.len().max(1)).step_by(BYTES_PER_ROW) {
            let row = &bytes[start..bytes.len().min(start + BYTES_PER_ROW)];
            let _ = write!(self.out, "{aside}{:06x}{aside:#} ", span.start + start);
            row.iter().for_each(|byte| _ = write!(self.out, " {byte:02x}"));
            if start == 0 {
                self.out.extend(std::iter::repeat_n(' ', 3 * (BYTES_PER_ROW - row.len()) + 2 + 2 * depth));
                let _ = self.out.write_fmt(label);
            }
            self.out.push('\n');
        }
    }
}
