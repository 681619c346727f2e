//! Instructions, with the labels, lines and frames that stand among them.

use std::fmt::Write;

use super::Printer;
use crate::asm::words;
use crate::classfile::attribute::{LineNumber, StackMapTable};
use crate::classfile::{
    ArrayType, Attribute, AttributeKind, Code, Instruction, Location, Opcode, Operands, StackMapFrame, Switch, Tag,
    VerificationType,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Offset {
    InsideInstruction,
    Boundary,
    Labelled,
}

/// The Code attribute being printed. Its tables are printed first, which tells the offsets that need labels.
#[derive(Default)]
pub struct Labels {
    /// Each offset in the code, and the one after it.
    offsets: Vec<Offset>,
    /// The file offsets of the last StackMapTable and LineNumberTable. Only those can stand among the instructions.
    last_tables: [Option<usize>; 2],
    /// The lines that go before the instruction at each pc.
    inline: Vec<(u32, String)>,
}

impl Labels {
    pub fn is_in_code(&self) -> bool {
        !self.offsets.is_empty()
    }

    pub fn is_inline(&self, attribute: &Attribute<'_>) -> bool {
        self.last_tables.contains(&Some(attribute.offset))
    }

    fn is_boundary(&self, pc: i64) -> bool {
        usize::try_from(pc).ok().and_then(|pc| self.offsets.get(pc)).is_some_and(|&at| at != Offset::InsideInstruction)
    }

    /// Asks for the label that `pc` is written with, and gives that label's pc.
    fn mark(&mut self, pc: i64) -> i64 {
        let base = if self.is_boundary(pc) { pc } else { 0 };
        self.offsets[base as usize] = Offset::Labelled;
        base
    }
}

impl<'a> Printer<'a> {
    pub(super) fn code(&mut self, code: &Code<'a>) {
        let instructions: Vec<_> = code.instructions().flatten().collect();
        let decoded = instructions.last().map_or(0, Instruction::next_pc);
        let last = |kind| code.attributes.iter().filter(|attribute| attribute.kind(self.pool) == Some(kind)).last();
        let tables = [AttributeKind::StackMapTable, AttributeKind::LineNumberTable].map(last);
        let mut offsets = vec![Offset::InsideInstruction; code.code.len() + 1];
        let boundaries = instructions.iter().map(|instruction| instruction.pc).chain([decoded, code.code.len() as u32]);
        boundaries.for_each(|pc| offsets[pc as usize] = Offset::Boundary);
        self.labels = Labels { offsets, last_tables: tables.map(|table| Some(table?.offset)), inline: Vec::new() };
        instructions.iter().flat_map(Instruction::targets).for_each(|target| _ = self.labels.mark(target.into()));

        // In a new pool an `ldc` may need a wider index, and a switch more padding. Branches must still reach.
        let count = |opcode| instructions.iter().filter(|instruction| instruction.opcode == opcode).count();
        let growth = count(Opcode::Ldc) + 3 * (count(Opcode::Tableswitch) + count(Opcode::Lookupswitch));
        self.needs_pool |= growth > 0 && code.code.len() + growth > i16::MAX as usize;

        self.line(".limit stack");
        self.show(code.max_stack);
        self.line(".limit locals");
        self.show(code.max_locals);
        let has_frames = tables[0].is_some_and(|table| self.is(table.name_index, Tag::Utf8));
        if !has_frames
            && self.class.version.major >= AttributeKind::StackMapTable.since()
            && StackMapTable::is_needed(code.code, &code.exception_table)
        {
            self.line(".stack none");
        }
        for handler in &code.exception_table {
            self.line(".catch");
            if handler.catch_type == 0 {
                self.word("all")
            } else {
                self.operand(handler.catch_type, Tag::Class)
            }
            for (keyword, pc) in [("from", handler.start_pc), ("to", handler.end_pc), ("using", handler.handler_pc)] {
                self.word(keyword);
                self.label(pc.into());
            }
        }
        self.attributes(code.attributes.iter(), Location::Code);

        let mut inline = std::mem::take(&mut self.labels.inline);
        inline.sort_by_key(|(pc, line)| (*pc, line.trim_start().starts_with(".stack")));
        let mut inline = inline.into_iter().peekable();
        let mut reach = |printer: &mut Self, pc: u32| {
            if printer.labels.offsets[pc as usize] == Offset::Labelled {
                let _ = write!(printer.out, "\nL{pc}:");
            }
            while let Some((_, line)) = inline.next_if(|&(at, _)| at == pc) {
                printer.out.push_str(&line);
            }
        };
        for instruction in &instructions {
            reach(self, instruction.pc);
            let start = self.out.len();
            if self.instruction(instruction).is_none() {
                self.out.truncate(start);
                self.line(".bytes");
                self.hex(&code.code[instruction.pc as usize..instruction.next_pc() as usize]);
            }
        }
        if let rest @ [_, ..] = &code.code[decoded as usize..] {
            reach(self, decoded);
            self.line(".bytes");
            self.hex(rest);
        }
        reach(self, code.code.len() as u32);
        self.labels = Labels::default();
    }

    pub(super) fn label(&mut self, pc: i64) {
        if self.labels.mark(pc) == pc {
            self.show(format_args!("L{pc}"));
        } else {
            self.needs_pool = true;
            self.show(format_args!("L0{pc:+}"));
        }
    }

    pub(super) fn range(&mut self, start: u16, length: u16) {
        self.word("from");
        self.label(start.into());
        self.word("to");
        self.label(i64::from(start) + i64::from(length));
    }

    /// Prints the entries of a table: each before its instruction if that keeps their order, and else here with `at`.
    fn place<T>(&mut self, table: &Attribute<'a>, entries: &[(u32, T)], print: impl Fn(&mut Self, &T)) {
        let is_inline = self.labels.is_inline(table)
            && entries.is_sorted_by_key(|&(pc, _)| pc)
            && entries.iter().all(|&(pc, _)| self.labels.is_boundary(pc.into()));
        for (pc, entry) in entries {
            let start = self.out.len();
            print(self, entry);
            if is_inline {
                self.labels.inline.push((*pc, self.out.split_off(start)));
            } else {
                self.word("at");
                self.label((*pc).into());
            }
        }
    }

    pub(super) fn lines(&mut self, lines: &[LineNumber], table: &Attribute<'a>) {
        let entries: Vec<_> = lines.iter().map(|line| (line.start_pc.into(), line.line_number)).collect();
        self.place(table, &entries, |printer, line| {
            printer.line(".line");
            printer.show(line);
        });
    }

    pub(super) fn frames(&mut self, frames: &StackMapTable, table: &Attribute<'a>) -> Option<()> {
        let entries: Vec<_> = frames.frames().collect();
        entries
            .last()
            .is_none_or(|&(pc, _)| pc <= u16::MAX.into())
            .then(|| self.place(table, &entries, |printer, frame| printer.frame(frame)))
    }

    fn frame(&mut self, frame: &StackMapFrame) {
        // The assembler picks the long form by itself where the short one has no room.
        let is_extended = frame.frame_type() >= 128 && frame.offset_delta() < 64;
        self.line(".stack");
        match frame {
            StackMapFrame::Same { .. } => self.word(if is_extended { "same_extended" } else { "same" }),
            StackMapFrame::SameLocals1StackItem { stack, .. } => {
                self.types(if is_extended { "stack_1_extended" } else { "stack_1" }, &[*stack]);
            }
            StackMapFrame::Chop { count, .. } => self.show(format_args!("chop {count}")),
            StackMapFrame::Append { locals, .. } => self.types("append", locals),
            StackMapFrame::Full { locals, stack, .. } if locals.is_empty() && stack.is_empty() => self.word("full"),
            StackMapFrame::Full { locals, stack, .. } => {
                self.types("locals", locals);
                self.types("stack", stack);
            }
        }
    }

    fn types(&mut self, keyword: &str, types: &[VerificationType]) {
        if !types.is_empty() {
            self.word(keyword);
        }
        for &entry in types {
            self.word(entry.name());
            match entry {
                VerificationType::Object(class) => self.operand(class, Tag::Class),
                VerificationType::Uninitialized(pc) => self.label(pc.into()),
                _ => {}
            }
        }
    }

    /// Prints an instruction. `None` means that only its bytes can express it.
    fn instruction(&mut self, instruction: &Instruction<'a>) -> Option<()> {
        let &Instruction { opcode, wide, operands, .. } = instruction;
        self.line(if wide { "wide " } else { "" });
        self.out.push_str(opcode.mnemonic());
        match operands {
            Operands::None => {}
            Operands::Local(local) => self.show(local),
            Operands::Increment { local, delta } => self.show(format_args!("{local} {delta}")),
            Operands::Int(value) => self.show(value),
            Operands::Pool(index) => match words::operand_tag(opcode) {
                Some(tag) => self.operand(index, tag),
                None => self.constant(index, opcode != Opcode::Ldc2W),
            },
            Operands::Branch(target) => self.label(target.into()),
            Operands::InvokeInterface { index, count, zero } => {
                self.operand(index, Tag::InterfaceMethodref);
                self.show(count);
                if zero != 0 {
                    self.show(zero);
                }
            }
            Operands::InvokeDynamic { index, zero: 0 } => self.operand(index, Tag::InvokeDynamic),
            Operands::InvokeDynamic { .. } => return None,
            Operands::NewArray(atype) => match ArrayType::element(atype) {
                Some(element) => self.show(element),
                None => self.show(atype),
            },
            Operands::MultiANewArray { index, dimensions } => {
                self.operand(index, Tag::Class);
                self.show(dimensions);
            }
            Operands::Switch(switch @ Switch { padding: 0, .. }) => self.switch(switch),
            Operands::Switch(_) => return None,
        }
        Some(())
    }

    fn switch(&mut self, switch: Switch<'a>) {
        match switch.low {
            Some(low) => self.show(low),
            None if !switch.cases().is_sorted_by_key(|(key, _)| key) => self.word("unsorted"),
            None => {}
        }
        for (key, target) in switch.cases() {
            self.line("   ");
            if switch.low.is_none() {
                self.show(format_args!("{key} :"));
            }
            self.label(target.into());
        }
        self.line("    default :");
        self.label(switch.default.into());
    }
}
