//! Translation from bytecode to register form.
//!
//! The translator runs the operand stack at translation time. A value on it is either in its own slot, or folded: a
//! constant, or a copy of a local or of a lower value, for which no instruction has been emitted yet. Whatever uses it
//! names that source instead. Everything is in its own slot at the start of a block.

mod control;
mod inline;
mod locals;
mod stack;
mod values;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::flow::{Blocks, Body, LocalSet};
use super::ir::{Instruction, Label, Op, Operand, References, Stop, Translation};
use super::registers::UNCHECKED_SLOTS;
use crate::classfile::{ExceptionHandler, Kind, MethodFlags};
use crate::runtime::{Leaf, MethodRef};
pub use inline::{Knowledge, LONGEST_INLINED, Target};
use locals::Locals;
use stack::{Accumulator, Entry};

/// Room for an appendix, or a result, above the deepest stack.
const SPARE_SLOTS: u32 = 2;

/// What kind of code to make.
pub enum Style<'a> {
    /// One instruction for each bytecode, so that the frame is always the one that the JVMS describes.
    Unfolded { probed: bool },
    /// Folded, and counting towards optimisation after so many calls and turns of loops, if given.
    Folded { optimize_after: Option<u32> },
    /// Folded again with what running `method` has shown: resolved references, constants and receivers.
    Optimized { method: MethodRef, knowledge: &'a mut dyn Knowledge },
}

/// What all the methods that go into one translation share.
struct Output<'a> {
    translation: Translation,
    /// Instructions that seldom run, and go at the end.
    cold: Vec<Instruction>,
    /// For a value that is not a `double`, and for one that is.
    accumulators: [Option<Accumulator>; 2],
    style: Style<'a>,
}

/// A block that has been reached.
#[derive(Clone, Default)]
struct Block {
    stack: Vec<Entry>,
    /// Which locals hold return addresses, with their subroutines.
    return_addresses: Vec<(u16, u16)>,
    is_emitted: bool,
}

/// The translation of one method: the outermost, or one that is being inlined.
struct Walk<'a, 'o, 's> {
    out: &'o mut Output<'s>,
    body: Body<'a>,
    /// Known only when optimising.
    method: Option<MethodRef>,
    /// Whether the method is the JDK's own, and so returns no `byte` or `boolean` that is out of range.
    is_trusted: bool,
    scope: u8,
    locals: Locals,
    stack: Vec<Entry>,
    /// For the lower values, the references up to each, as far as [`Self::stop`] has worked them out.
    references: Vec<References>,
    /// How many of the lower values are known to be in their own slots.
    settled: usize,
    /// The slot of the bottom of the stack.
    base: u32,
    /// The current bytecode.
    pc: u32,
    blocks: Blocks,
    reached: Vec<Option<Block>>,
    /// The offsets of blocks that have been reached but not emitted.
    waiting: BinaryHeap<Reverse<u32>>,
    first_label: Label,
    /// Handlers that no translated code leads to yet.
    unreached_handlers: Vec<ExceptionHandler>,
    return_addresses: Vec<(u16, u16)>,
    subroutines: FxHashMap<u16, control::Subroutine>,
    caller: Option<inline::Caller>,
}

/// Returns `None` if the frame needs more than 65,536 slots.
pub fn translate(body: Body, is_trusted: bool, leaf: Option<Leaf>, style: Style) -> Option<Translation> {
    let method = if let Style::Optimized { method, .. } = style { Some(method) } else { None };
    let mut translation = Translation::default();
    translation.instructions.reserve(body.code.code.len() / 2 + 4);
    let mut out = Output { translation, cold: Vec::new(), accumulators: [None; 2], style };
    let blocks = Blocks::of(&body, method.is_some());
    let is_renamed = blocks.has_subroutines || u32::from(body.code.max_locals) > LocalSet::BITS;
    let (locals, mut base) =
        if is_renamed { Locals::renamed(&body, &blocks) } else { (Locals::at(0), body.code.max_locals.into()) };

    let prologue = &mut out.translation.instructions;
    prologue.extend(leaf.map(|leaf| Instruction::new(Op::ReturnLeaf(leaf), [])));
    if let Style::Folded { optimize_after: Some(threshold) } = out.style {
        prologue.push(Instruction {
            constant: threshold.into(),
            ..Instruction::new(Op::Count, [Operand::number(u16::MAX)])
        });
    }
    let reserve_at = prologue.len();
    if body.flags.contains(MethodFlags::SYNCHRONIZED) {
        prologue.push(Instruction::new(
            Op::Lock { is_static: body.flags.contains(MethodFlags::STATIC) },
            [Operand::slot(base)],
        ));
        out.translation.lock_slot = Some(base as u16);
        base += 1;
    }
    out.translation.renamed = locals.clear_renamed(&body, &mut out.translation.instructions);
    (out.translation.stack_base, out.translation.frame_slots) = (base, base);

    let mut walk = Walk::new(&mut out, body, blocks, locals, base);
    (walk.method, walk.is_trusted) = (method, is_trusted);
    walk.run();

    let Output { mut translation, cold, .. } = out;
    translation.instructions.extend(cold);
    translation.frame_slots += SPARE_SLOTS;
    if translation.frame_slots as usize > UNCHECKED_SLOTS {
        let reserve = Instruction { constant: translation.frame_slots.into(), ..Instruction::new(Op::Reserve, []) };
        translation.instructions.insert(reserve_at, reserve);
    }
    (translation.frame_slots <= (1 << 16) + SPARE_SLOTS).then_some(translation)
}

impl<'a, 'o, 's> Walk<'a, 'o, 's> {
    fn new(out: &'o mut Output<'s>, body: Body<'a>, blocks: Blocks, locals: Locals, base: u32) -> Self {
        let first_label = out.translation.labels.len() as Label;
        out.translation.labels.resize((first_label + blocks.count) as usize, Stop::default());
        Self {
            out,
            method: None,
            is_trusted: false,
            scope: 0,
            locals,
            stack: Vec::with_capacity(16),
            references: Vec::with_capacity(16),
            settled: 0,
            base,
            pc: 0,
            reached: vec![None; blocks.count as usize],
            blocks,
            waiting: BinaryHeap::new(),
            first_label,
            unreached_handlers: body.code.exception_table.clone(),
            return_addresses: Vec::new(),
            subroutines: FxHashMap::default(),
            caller: None,
            body,
        }
    }

    /// Translates what can be reached, lowest offset first. The stack at a block is that of the first path to it, which
    /// verification makes the same as that of every other, apart from values that can never be used.
    fn run(&mut self) {
        let mut next = if self.blocks.starting_at(0).is_some() { self.go_to(0) } else { Some(0) };
        loop {
            while let Some(pc) = next {
                self.pc = pc;
                next = self.step();
                if matches!(self.out.style, Style::Unfolded { .. }) {
                    self.settle_stack();
                    self.out.accumulators = [None; 2];
                }
            }
            let Some(Reverse(pc)) = self.waiting.pop() else { return };
            next = Some(pc);
            self.start_block(pc);
        }
    }

    fn start_block(&mut self, pc: u32) {
        let number = self.blocks.starting_at(pc).expect("only blocks wait");
        let block = self.reached[number as usize].as_mut().expect("a waiting block has been reached");
        block.is_emitted = true;
        self.return_addresses = std::mem::take(&mut block.return_addresses);
        let stack = std::mem::take(&mut block.stack);
        self.replace_stack(&stack);
        self.pc = pc;
        self.place_label(self.first_label + number);
        // Two translations may differ on the roots in a stack, so a loop moves between them only if it has none.
        if self.scope == 0 && self.stack.is_empty() && self.blocks.loops.binary_search(&(pc as u16)).is_ok() {
            match self.out.style {
                Style::Folded { optimize_after: Some(threshold) } => {
                    self.emit(Instruction {
                        constant: threshold.into(),
                        ..Instruction::new(Op::Count, [Operand::number(pc as u16)])
                    });
                }
                Style::Optimized { .. } => self.out.translation.entries.push((pc as u16, self.first_label + number)),
                _ => {}
            }
        }
        self.reach_handlers();
    }

    /// Reaches the handlers that cover the current instruction.
    fn reach_handlers(&mut self) {
        let pc = self.pc as u16;
        while let Some(position) =
            self.unreached_handlers.iter().rposition(|handler| (handler.start_pc..handler.end_pc).contains(&pc))
        {
            let handler = self.unreached_handlers.swap_remove(position);
            let exception = Entry { is_non_null: true, ..Entry::in_own_slot(Kind::Reference, self.base) };
            self.out.translation.frame_slots = self.out.translation.frame_slots.max(self.base + 1);
            let stack = std::mem::replace(&mut self.stack, vec![exception]);
            let label = self.reach(handler.handler_pc.into());
            self.out.translation.entries.push((handler.handler_pc, label));
            self.stack = stack;
        }
    }

    /// The label of the block at `pc`, which the current stack, all in its own slots, flows to.
    fn reach(&mut self, pc: u32) -> Label {
        let number = self.blocks.starting_at(pc).expect("a branch leads to a block");
        if self.reached[number as usize].is_none() {
            let stack = self
                .stack
                .iter()
                .map(|entry| Entry { subroutine: entry.subroutine, ..Entry::in_own_slot(entry.kind, entry.slot) });
            let return_addresses = self.return_addresses.clone();
            self.reached[number as usize] = Some(Block { stack: stack.collect(), return_addresses, is_emitted: false });
            self.waiting.push(Reverse(pc));
        } else if !self.stack.is_empty() {
            return self.clearing_edge(number);
        }
        self.first_label + number
    }

    /// A stack map may merge a reference and a number into `top`. A block's roots are those of the first path to it, so
    /// any other path goes by way of code that puts null where it has no reference.
    fn clearing_edge(&mut self, number: u32) -> Label {
        let block = self.reached[number as usize].as_ref().expect("the block has been reached");
        let has_reference = |slot| {
            let index = self.stack.binary_search_by_key(&slot, |entry| entry.slot);
            index.is_ok_and(|index| self.stack[index].kind == Kind::Reference)
        };
        let lacking = block.stack.iter().filter(|entry| entry.kind == Kind::Reference && !has_reference(entry.slot));
        let clears: Vec<_> = lacking.map(|entry| locals::clear(entry.slot)).collect();
        if clears.is_empty() {
            return self.first_label + number;
        }
        let edge = self.new_label();
        // A jump from later cold code is backward, and so may stop here.
        self.out.translation.labels[edge as usize] = self.stop();
        self.out.cold.push(Instruction::to(Op::Label, edge));
        self.out.cold.extend(clears.into_iter().chain([Instruction::to(Op::Goto, self.first_label + number)]));
        edge
    }

    fn is_emitted(&self, pc: u32) -> bool {
        self.blocks
            .starting_at(pc)
            .and_then(|number| self.reached[number as usize].as_ref())
            .is_some_and(|block| block.is_emitted)
    }

    fn new_label(&mut self) -> Label {
        self.out.translation.labels.push(Stop::default());
        self.out.translation.labels.len() as Label - 1
    }

    /// Puts `label` here, where the frame is that before the current bytecode.
    fn place_label(&mut self, label: Label) {
        self.out.translation.labels[label as usize] = self.stop();
        self.out.accumulators = [None; 2];
        let instructions = &mut self.out.translation.instructions;
        instructions.pop_if(|last| matches!(last.op, Op::Goto) && last.target == label);
        instructions.push(Instruction::to(Op::Label, label));
    }

    #[inline]
    fn emit(&mut self, instruction: Instruction) {
        self.out.translation.instructions.push(instruction);
    }

    fn is_folding(&self) -> bool {
        !matches!(self.out.style, Style::Unfolded { .. })
    }

    /// Translates the current bytecode, and returns the offset of the next unless the block has ended.
    fn step(&mut self) -> Option<u32> {
        let instruction = self.body.instruction(self.pc);
        if let Style::Unfolded { probed: true } = self.out.style {
            let (stop, depth) = (self.stop(), self.top() - self.base);
            self.emit(Instruction { stop: Some(stop), ..Instruction::new(Op::Probe, [Operand::number(depth as u16)]) });
        }
        if !self.translate_value(&instruction) {
            return self.translate_control(&instruction);
        }
        self.fall_to(instruction.next_pc())
    }
}
