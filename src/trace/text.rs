//! A trace as text: one aligned line a step.

use clap::builder::styling::{AnsiColor, Style};

use super::frame::Frame;
use super::memo::Memo;
use super::record::{Place, Record, Writer, put};
use super::slot::Slot;

/// The widths of the columns. What is longer pushes the rest of its line to the right.
const PLACE: usize = 24;
const INSTRUCTION: usize = 34;
const STACK: usize = 30;

#[derive(Default)]
pub struct Text {
    /// For what is not a step, for opcodes, and for places.
    styles: [Style; 3],
    thread_id: usize,
    slots: Memo,
}

impl Text {
    pub fn new(colour: bool) -> Self {
        let styles = [AnsiColor::Cyan.on_default(), Style::new().bold(), Style::new().dimmed()];
        Self { styles: if colour { styles } else { Default::default() }, ..Self::default() }
    }

    fn start_line(&mut self, out: &mut Vec<u8>, place: Option<Place>) {
        let Some(Place { thread_id, thread, depth }) = place else { return out.extend_from_slice(b"     ") };
        if std::mem::replace(&mut self.thread_id, thread_id) != thread_id {
            put(out, format_args!("---  in thread \"{thread}\"\n"));
        }
        out.extend([100, 10].iter().filter(|&&power| depth < power).map(|_| b' '));
        out.extend_from_slice(itoa::Buffer::new().format(depth).as_bytes());
        out.extend_from_slice(b"  ");
    }

    fn slots(&mut self, out: &mut Vec<u8>, slots: &[Slot]) {
        out.push(b'[');
        for (index, slot) in slots.iter().enumerate() {
            if index > 0 {
                out.extend_from_slice(b", ");
            }
            out.extend_from_slice(self.slots.get(slot, |out| put(out, slot)));
        }
        out.push(b']');
    }
}

impl Writer for Text {
    fn begin(&mut self, out: &mut Vec<u8>, _: &str) {
        let (dim, [place, instruction, stack]) = (self.styles[2], ["method:line", "instruction", "stack"]);
        put(
            out,
            format_args!(
                "{dim}depth  {place:0$}   pc  {instruction:INSTRUCTION$} {stack:STACK$} locals{dim:#}\n",
                PLACE - 2
            ),
        );
    }

    fn step(&mut self, out: &mut Vec<u8>, place: Place, frame: &Frame) {
        self.start_line(out, Some(place));
        let instruction = &frame.method.instructions[frame.at];
        out.extend_from_slice(instruction.written.get_or_init(|| {
            let ([_, bold, dim], name) = (self.styles, &frame.method.short_name);
            let place = instruction.line.map_or(name.clone(), |line| format!("{name}:{line}"));
            let (pc, opcode, operands) = (instruction.pc, instruction.opcode, &instruction.operands);
            let room = INSTRUCTION - 1 - opcode.mnemonic().len();
            format!("{dim}{place:PLACE$} {pc:4}{dim:#}  {bold}{opcode}{bold:#} {operands:room$} ").into()
        }));
        let start = out.len();
        self.slots(out, &frame.stack);
        out.resize(out.len().max(start + STACK) + 1, b' ');
        self.slots(out, &frame.locals);
        out.push(b'\n');
    }

    fn record(&mut self, out: &mut Vec<u8>, record: &Record) {
        self.start_line(out, record.place);
        let style = self.styles[0];
        put(out, format_args!("{style}{} {}{style:#}\n", record.event, record.sentence));
    }
}
