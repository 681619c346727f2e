//! A trace as one page: the viewer in `page/`, around the trace as data.
//!
//! The data is the JSON trace made compact. A slot is defined once and then named by its number, a method comes with
//! its code and source, and a step is `[thread, instruction, locals, stack]`, with 0 for locals that are those of the
//! step before. A bare number names the method of the next call. All that comes from the program is in that
//! data, where `<` is escaped, and the viewer puts it in the page only as text.

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::frame::Frame;
use super::json::{open_record, put_header, put_json, put_member, put_slot, put_slots};
use super::memo::Memo;
use super::method::{Instruction, Method};
use super::record::{Place, Record, Writer, put};
use super::slot::Slot;
use super::sources::Sources;
use crate::classfile::Opcode;

const PAGE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPTS: [&str; 3] = [include_str!("page/trace.js"), include_str!("page/draw.js"), include_str!("page/main.js")];

pub struct Html {
    sources: Sources,
    sent_sources: FxHashSet<(String, String)>,
    sent_methods: usize,
    slots: Slots,
    line: Vec<u8>,
    /// Those of the last step.
    locals: Vec<Slot>,
}

/// The slots that have numbers.
#[derive(Default)]
struct Slots {
    numbers: Memo,
    count: usize,
    /// The lines that define new numbers, which must come before the line that uses them.
    definitions: Vec<u8>,
}

impl Slots {
    fn put(&mut self, out: &mut Vec<u8>, slot: &Slot) {
        out.extend_from_slice(self.numbers.get(slot, |number| {
            put_json(number, &self.count);
            self.count += 1;
            put_slot(&mut self.definitions, slot);
            self.definitions.push(b'\n');
        }));
    }
}

/// The page before and after its data.
fn halves() -> (&'static str, &'static str) {
    PAGE.split_once("@TRACE@").expect("the page has a place for its data")
}

fn describe(instruction: &Instruction) -> Value {
    let Instruction { pc, line, opcode, operands, details, pops, .. } = instruction;
    let (pushes, stores) = match instruction.pushes.len() {
        0 => (opcode.pushes().iter().filter_map(|kind| kind.slots()).sum(), instruction.stored_local()),
        slots => (slots, None),
    };
    json!({
        "pc": pc, "line": line, "op": opcode.mnemonic(), "operands": operands, "details": details, "pops": pops,
        "pushes": pushes, "stores": stores.or(instruction.local.filter(|_| *opcode == Opcode::Iinc).map(usize::from)),
    })
}

impl Html {
    pub fn new(sources: Sources) -> Self {
        Self {
            sources,
            sent_sources: FxHashSet::default(),
            sent_methods: 0,
            slots: Slots::default(),
            line: Vec::new(),
            locals: Vec::new(),
        }
    }

    /// Moves the line to `out`. In JSON a `<` can only be in a string, and without it nothing ends a script element.
    fn finish_line(&mut self, out: &mut Vec<u8>) {
        for bytes in [&mut self.slots.definitions, &mut self.line] {
            let mut start = 0;
            for found in memchr::memchr_iter(b'<', bytes) {
                out.extend_from_slice(&bytes[start..found]);
                out.extend_from_slice(b"\\u003c");
                start = found + 1;
            }
            out.extend_from_slice(&bytes[start..]);
            bytes.clear();
        }
    }

    fn send(&mut self, out: &mut Vec<u8>, value: &Value) {
        put_json(&mut self.line, value);
        self.line.push(b'\n');
        self.finish_line(out);
    }

    fn define(&mut self, out: &mut Vec<u8>, method: &Method) {
        let path = method.source.as_ref().map(|(package, file)| format!("{package}/{file}"));
        if let Some(source @ (package, file)) = &method.source
            && self.sent_sources.insert(source.clone())
        {
            let text = self.sources.read(package, file);
            self.send(out, &json!({ "event": "source", "path": path, "file": file, "text": text }));
        }
        let handlers = method.handlers.iter().map(|(handler, class)| {
            json!({ "start": handler.start_pc, "end": handler.end_pc, "target": handler.handler_pc, "class": class })
        });
        let definition = json!({
            "event": "method", "name": method.name, "short": method.short_name, "class": method.class, "source": path,
            "max_stack": method.max_stack, "code": method.instructions.iter().map(describe).collect::<Value>(),
            "handlers": handlers.collect::<Value>(),
        });
        self.send(out, &definition);
    }
}

impl Writer for Html {
    fn begin(&mut self, out: &mut Vec<u8>, title: &str) {
        put(out, halves().0.replace("@STYLE@", STYLE).replace("@SCRIPT@", &SCRIPTS.join("\n")));
        put_header(&mut self.line, title);
        let opcodes =
            Opcode::ALL.iter().map(|opcode| (opcode.mnemonic(), json!([opcode.explanation(), opcode.section()])));
        self.send(out, &json!({ "event": "opcodes", "opcodes": opcodes.collect::<Value>() }));
    }

    fn enter(&mut self, out: &mut Vec<u8>, method: &Method) {
        if method.id == self.sent_methods {
            self.sent_methods += 1;
            self.define(out, method);
        }
        put(out, format_args!("{}\n", method.id));
    }

    fn step(&mut self, out: &mut Vec<u8>, place: Place, frame: &Frame) {
        put(&mut self.line, format_args!("[{},{},", place.thread_id, frame.at));
        if self.locals == frame.locals {
            self.line.push(b'0');
        } else {
            self.locals.clone_from(&frame.locals);
            put_slots(&mut self.line, &frame.locals, |out, slot| self.slots.put(out, slot));
        }
        self.line.push(b',');
        put_slots(&mut self.line, &frame.stack, |out, slot| self.slots.put(out, slot));
        self.line.extend_from_slice(b"]\n");
        self.finish_line(out);
    }

    fn record(&mut self, out: &mut Vec<u8>, record: &Record) {
        open_record(&mut self.line, record, |out, slot| self.slots.put(out, slot));
        // The page draws these from their fields.
        if !matches!(record.event, "object" | "statics" | "output") {
            put_member(&mut self.line, "says", &record.sentence);
        }
        self.line.extend_from_slice(b"}\n");
        self.finish_line(out);
    }

    fn end(&mut self, out: &mut Vec<u8>) {
        put(out, halves().1);
    }
}
