//! Translating the bytecodes that transfer control.

use super::super::VERIFIED;
use super::super::ir::{Condition, Instruction, Label, Op, Operand, Relation};
use super::stack::{Accepts, Entry, Place};
use super::{Style, Walk};
use crate::classfile::{self, FieldType, Kind, Opcode, Operands, Switch};

/// The longest test at the top of a loop that is repeated at its bottom, in bytecodes.
const LONGEST_TEST: usize = 8;

#[derive(Default)]
pub(super) struct Subroutine {
    /// The stack at its `ret`, once that has been reached.
    exit: Option<Vec<Entry>>,
    /// The return addresses that it stores in locals, which may be its callers'.
    stored: Vec<(u16, u16)>,
    /// Where its callers go on, with the return addresses that they had, until then.
    callers: Vec<(u32, Vec<(u16, u16)>)>,
}

/// The condition of a branch, whose opcodes come in this order from `ifeq` and from `if_icmpeq`.
fn condition(position: u8) -> Condition {
    use Relation::*;
    Condition {
        relation: [Equal, Equal, Less, GreaterOrEqual, Greater, LessOrEqual][usize::from(position)],
        negated: position == 1,
    }
}

impl<'a> Walk<'a, '_, '_> {
    /// Returns the offset of the next bytecode, unless the block has ended.
    pub(super) fn translate_control(&mut self, instruction: &classfile::Instruction<'a>) -> Option<u32> {
        use Opcode::*;
        let opcode = instruction.opcode;
        match (opcode, instruction.operands) {
            (Goto | GotoW, Operands::Branch(target)) => self.go_to(target as u32),
            (Ifeq | Ifne | Iflt | Ifge | Ifgt | Ifle, _) => {
                self.push_constant(Kind::Int, 0);
                self.branch(instruction, Kind::Int, condition(opcode as u8 - Ifeq as u8))
            }
            (IfIcmpeq | IfIcmpne | IfIcmplt | IfIcmpge | IfIcmpgt | IfIcmple | IfAcmpeq | IfAcmpne, _) => {
                self.branch(instruction, Kind::Int, condition((opcode as u8 - IfIcmpeq as u8) % 6))
            }
            (Ifnull | Ifnonnull, _) => {
                if self.top_entry().is_non_null && self.is_folding() {
                    self.pop();
                    self.push_constant(Kind::Int, 1);
                }
                self.push_constant(Kind::Reference, 0);
                self.branch(instruction, Kind::Int, condition(opcode as u8 - Ifnull as u8))
            }
            (Lcmp | Dcmpl | Dcmpg, _) => {
                let branch = self.body.instruction(instruction.next_pc());
                let mut condition = condition(branch.opcode as u8 - Ifeq as u8);
                // If NaN takes the branch, the test is that the opposite relation does not hold.
                if opcode != Lcmp && condition.holds(if opcode == Dcmpl { -1 } else { 1 }, 0) {
                    condition = condition.restated();
                }
                self.branch(&branch, if opcode == Lcmp { Kind::Long } else { Kind::Double }, condition)
            }
            (_, Operands::Switch(switch)) => self.switch(switch),
            (Jsr | JsrW, Operands::Branch(target)) => self.call_subroutine(target as u16, instruction.next_pc()),
            (Ret, Operands::Local(local)) => self.return_from_subroutine(local),
            (Athrow, _) => {
                let (operands, _, stop) = self.operands([Accepts::SlotOnly], false);
                self.emit(Instruction { stop, ..Instruction::new(Op::Plain(Athrow), operands) });
                None
            }
            _ => self.leave(),
        }
    }

    /// Whether a comparison is only there for the branch after it.
    pub(super) fn is_compare_and_branch(&self, compare: &classfile::Instruction) -> bool {
        self.is_folding()
            && self.blocks.starting_at(compare.next_pc()).is_none()
            && (Opcode::Ifeq..=Opcode::Ifle).contains(&self.body.instruction(compare.next_pc()).opcode)
    }

    /// Goes on with the bytecode at `pc`, which may start a block.
    #[inline]
    pub(super) fn fall_to(&mut self, pc: u32) -> Option<u32> {
        if self.blocks.starting_at(pc).is_none() { Some(pc) } else { self.go_to(pc) }
    }

    /// Jumps to the block at `pc` or, if it is worth repeating, goes on with a copy of it.
    pub(super) fn go_to(&mut self, pc: u32) -> Option<u32> {
        if self.is_worth_repeating(pc) {
            // A local that a value is folded onto may be no root where the paths meet. A return does not stop there.
            if !self.body.instruction(pc).opcode.is_return() {
                self.settle_stack();
            }
            self.pc = pc;
            self.reach_handlers();
            return Some(pc);
        }
        self.settle_stack();
        let label = self.reach(pc);
        self.emit(Instruction::to(Op::Goto, label));
        None
    }

    /// A return is, and so is the short test at the top of a loop: then the loop takes one branch a turn, not two.
    fn is_worth_repeating(&self, mut pc: u32) -> bool {
        if !self.is_folding() {
            return false;
        }
        if Opcode::from_u8(self.body.code.code[pc as usize]).is_some_and(Opcode::is_return) {
            return true;
        }
        if !matches!(self.out.style, Style::Optimized { .. }) || !self.is_emitted(pc) {
            return false;
        }
        for _ in 0..LONGEST_TEST {
            let instruction = self.body.instruction(pc);
            pc = instruction.next_pc();
            if !instruction.opcode.falls_through() {
                return false;
            } else if let Operands::Branch(_) = instruction.operands {
                return self.is_emitted(pc);
            } else if self.blocks.starting_at(pc).is_some() {
                return false;
            }
        }
        false
    }

    /// Branches on the top two values.
    fn branch(&mut self, instruction: &classfile::Instruction, kind: Kind, mut condition: Condition) -> Option<u32> {
        let Operands::Branch(target) = instruction.operands else { unreachable!("{VERIFIED}") };
        let (mut taken, mut not_taken) = (target as u32, instruction.next_pc());
        if let [.., Entry { place: Place::Constant(x), .. }, Entry { place: Place::Constant(y), .. }] = self.stack[..]
            && kind == Kind::Int
        {
            self.stack.truncate(self.stack.len() - 2);
            self.settle_stack();
            let label = self.reach(if condition.holds(x as i32, y as i32) { taken } else { not_taken });
            self.emit(Instruction::to(Op::Goto, label));
            return None;
        }
        if self.order_operands() {
            condition = condition.mirrored();
        }
        if self.is_emitted(not_taken) {
            (condition, taken, not_taken) = (condition.inverted(), not_taken, taken);
        }
        self.settle_below(self.stack.len() - 2);
        let spends = self.stack[self.stack.len() - 2].is_in_own_slot();
        let second = if kind == Kind::Int { Accepts::Short } else { Accepts::Constant };
        let (operands, constant, _) = self.operands([Accepts::Accumulator, second], false);
        self.keep_stores();
        let target = self.reach(taken);
        self.emit(Instruction {
            constant,
            target,
            ..Instruction::new(Op::Branch { kind, condition, spends }, operands)
        });
        let label = self.reach(not_taken);
        self.emit(Instruction::to(Op::Goto, label));
        None
    }

    /// A switch and a `ret` do not poll, so where they may go backward they go by way of a `goto`, which does.
    fn reach_with_poll(&mut self, pc: u32) -> Label {
        let (label, forward) = (self.reach(pc), self.new_label());
        self.out.translation.labels[forward as usize].pc = pc as u16;
        self.out.cold.extend([Instruction::to(Op::Label, forward), Instruction::to(Op::Goto, label)]);
        forward
    }

    fn switch(&mut self, switch: Switch) -> Option<u32> {
        self.settle_below(self.stack.len() - 1);
        let (operands, ..) = self.operands([Accepts::Accumulator], false);
        let mut label = |pc: i32| {
            if self.is_emitted(pc as u32) { self.reach_with_poll(pc as u32) } else { self.reach(pc as u32) }
        };
        let cases: Vec<_> =
            switch.cases().filter(|&(_, pc)| pc != switch.default).map(|(key, pc)| (key, label(pc))).collect();
        let target = label(switch.default);
        if cases.is_empty() {
            self.emit(Instruction::to(Op::Goto, target));
        } else {
            let table = self.out.translation.switches.len() as u32;
            self.out.translation.switches.push(cases);
            self.emit(Instruction { target, ..Instruction::new(Op::Switch(table), operands) });
        }
        None
    }

    fn call_subroutine(&mut self, start: u16, next: u32) -> Option<u32> {
        self.subroutines.entry(start).or_default().callers.push((next, self.return_addresses.clone()));
        self.push(Entry { subroutine: Some(start), ..Entry::new(Kind::Int, Place::Constant(next.into())) });
        self.settle_stack();
        let label = self.reach(start.into());
        self.emit(Instruction::to(Op::Goto, label));
        self.reach_callers(start)
    }

    fn return_from_subroutine(&mut self, local: u16) -> Option<u32> {
        self.settle_stack();
        self.emit(Instruction::new(Op::Plain(Opcode::Ret), [Operand::slot(self.locals.slot(local, Kind::Int))]));
        let &(_, start) = self.return_addresses.iter().find(|&&(holder, _)| holder == local).expect(VERIFIED);
        let first = self.blocks.starting_at(start.into()).and_then(|number| self.reached[number as usize].as_ref());
        let inherited = &first.expect("the subroutine has been entered").return_addresses;
        let subroutine = self.subroutines.entry(start).or_default();
        subroutine.exit = Some(self.stack.clone());
        subroutine.stored = self.return_addresses.iter().copied().filter(|held| !inherited.contains(held)).collect();
        self.reach_callers(start)
    }

    /// Reaches the instruction after each `jsr` to a subroutine, if that is known to return.
    fn reach_callers(&mut self, start: u16) -> Option<u32> {
        let subroutine = self.subroutines.get_mut(&start)?;
        let (exit, callers) = (subroutine.exit.clone()?, std::mem::take(&mut subroutine.callers));
        let stored = subroutine.stored.clone();
        self.replace_stack(&exit);
        for (pc, mut return_addresses) in callers {
            return_addresses.retain(|&(local, _)| stored.iter().all(|&(holder, _)| holder != local));
            return_addresses.extend(&stored);
            self.return_addresses = return_addresses;
            let label = self.reach_with_poll(pc);
            self.out.translation.entries.push((pc as u16, label));
        }
        None
    }

    /// Any of the return instructions.
    fn leave(&mut self) -> Option<u32> {
        let result = self.body.descriptor.return_type();
        if result.is_some() && !self.is_trusted && !self.top_entry().is_boolean {
            match result {
                Some(FieldType::Boolean) => {
                    self.push_constant(Kind::Int, 1);
                    self.compute(Op::Plain(Opcode::Iand), 2, Kind::Int);
                }
                Some(FieldType::Byte) => self.compute(Op::Plain(Opcode::I2b), 1, Kind::Int),
                Some(FieldType::Char) => self.compute(Op::Plain(Opcode::I2c), 1, Kind::Int),
                Some(FieldType::Short) => self.compute(Op::Plain(Opcode::I2s), 1, Kind::Int),
                _ => {}
            }
        }
        if self.body.is_root_constructor {
            self.load(0, Kind::Reference);
            if self.top_entry().has_no_finalizer {
                self.pop();
            } else {
                let (operands, ..) = self.operands([Accepts::Accumulator], false);
                let stop = Some(self.stop());
                self.emit(Instruction { stop, ..Instruction::new(Op::Constructed, operands) });
                self.out.accumulators = [None; 2];
            }
        }
        if self.caller.is_some() {
            self.leave_inlined(result.is_some());
            return None;
        }
        let (operands, constant, _) =
            if result.is_some() { self.operands([Accepts::Constant], false) } else { ([Operand::NONE], 0, None) };
        if let Some(slot) = self.out.translation.lock_slot {
            self.emit(Instruction::new(Op::Unlock, [Operand::slot(slot.into())]));
        }
        self.emit(Instruction { constant, ..Instruction::new(Op::Return(result.map(Kind::of)), operands) });
        None
    }
}
