//! Putting something faster in place of a call: one instruction, a leaf, or the callee's own code.
//!
//! An inlined method has the slots that its frame would have had. It keeps a scope of its own, so stack traces show it.
//! A virtual call is inlined behind a guard, with the real call out of line, so no later class can make the code wrong.

use super::super::flow::{Blocks, Body, LocalSet, references_in_locals, slots_of};
use super::super::ir::{Inlined, Instruction, Label, Link, Mode, Op, Operand, References};
use super::super::registers::UNCHECKED_SLOTS;
use super::locals::Locals;
use super::stack::{Entry, Place};
use super::{SPARE_SLOTS, Style, Walk};
use crate::classfile::{self, Kind, MethodFlags, Opcode};
use crate::runtime::{ClassRef, Intrinsic, Leaf, MethodRef, Origin};

/// The longest method that is inlined, in bytes.
pub const LONGEST_INLINED: usize = 64;
/// The same at each depth.
const LONGEST: [usize; 6] = [LONGEST_INLINED, 48, 36, 36, 24, 12];
/// A translation this long inlines only the shortest methods.
const ENOUGH_INSTRUCTIONS: usize = 1500;

/// What a call has been seen to run.
pub struct Target {
    pub method: MethodRef,
    /// The receiver's class, for a virtual call.
    pub receiver: Option<ClassRef>,
    pub intrinsic: Option<Intrinsic>,
    pub leaf: Option<Leaf>,
    /// `None` if the method has not run, or must have a frame.
    pub body: Option<Body<'static>>,
}

/// What running a method has shown.
pub trait Knowledge {
    /// What an instruction of `method` has resolved to for good.
    fn link(&mut self, method: MethodRef, instruction: &classfile::Instruction) -> Option<Link>;
    /// The one method that a call has run, or nearly so.
    fn target(&mut self, method: MethodRef, instruction: &classfile::Instruction, link: Link) -> Option<Target>;
}

/// How an inlined method sits in its caller.
pub(super) struct Caller {
    /// The slots below the method's own that hold references.
    pub references: References,
    /// The method's locals that hold references in their own slots, at each offset.
    pub local_references: Vec<LocalSet>,
    depth: usize,
    /// Where the caller goes on, if control has to jump there.
    after: Option<Label>,
    /// The result, if the method ends by falling into its caller.
    result: Option<Entry>,
}

impl<'a> Walk<'a, '_, '_> {
    /// Translates a call whose arguments are the values from `first` on, unless it is best left as it is.
    pub(super) fn replace_call(
        &mut self,
        call: &classfile::Instruction,
        link: Link,
        first: usize,
        result: Option<Kind>,
    ) -> bool {
        let (Style::Optimized { knowledge, .. }, Some(method)) = (&mut self.out.style, self.method) else {
            return false;
        };
        let Some(target) = knowledge.target(method, call, link) else { return false };
        let is_direct = target.receiver.is_none();
        if let (Some(intrinsic), Some(kind), true) = (target.intrinsic, result, is_direct) {
            self.check_receiver(&target, first);
            self.compute(Op::Intrinsic(intrinsic), self.stack.len() - first, kind);
            return true;
        }
        let body = target.body.clone().filter(|body| target.leaf.is_none() && self.should_inline(target.method, body));
        if body.is_none() && target.leaf.is_none() {
            return false;
        }
        let after = if is_direct {
            self.check_receiver(&target, first);
            None
        } else {
            Some(self.guard(call.opcode, link, &target, first, result))
        };
        let after = match (body, target.leaf) {
            (Some(body), _) => self.inline(target.method, body, first, after),
            (_, leaf) => {
                self.call(call.opcode, Some(Link::Direct(target.method)), first, result);
                let instructions = &mut self.out.translation.instructions;
                let (last, arguments) = (instructions.len() - 1, instructions[instructions.len() - 1].operands[0]);
                instructions.insert(last, Instruction::new(Op::TryLeaf(leaf.expect("checked above")), [arguments]));
                after
            }
        };
        if let Some(label) = after {
            self.stack.truncate(first);
            result.inspect(|&kind| self.push(Entry::in_own_slot(kind, self.top())));
            self.place_label(label);
        }
        true
    }

    fn should_inline(&self, method: MethodRef, body: &Body) -> bool {
        let translation = &self.out.translation;
        let depth = self.caller.as_ref().map_or(0, |caller| caller.depth);
        let is_crowded = translation.instructions.len() > ENOUGH_INSTRUCTIONS;
        let slots = self.top() + u32::from(body.code.max_locals) + u32::from(body.code.max_stack) + 1 + SPARE_SLOTS;
        depth < LONGEST.len()
            && body.code.code.len() <= LONGEST[if is_crowded { LONGEST.len() - 1 } else { depth }]
            && body.code.exception_table.is_empty()
            && !body.flags.contains(MethodFlags::SYNCHRONIZED)
            && Some(method) != self.method
            && !matches!(self.out.style, Style::Optimized { method: outermost, .. } if outermost == method)
            && u32::from(body.code.max_locals) <= LocalSet::BITS
            // A loop can move into this translation without a check for room.
            && slots as usize <= UNCHECKED_SLOTS
            && translation.inlined.len() < usize::from(u8::MAX)
    }

    /// An operand for a value that stays on the stack.
    fn peek(&mut self, index: usize) -> Operand {
        if self.stack[index].is_constant() {
            self.settle(index);
        }
        let entry = self.stack[index];
        let Place::Slot(slot) = entry.place else { unreachable!("it has just been settled") };
        let is_held = self.is_in_accumulator(&entry);
        if !is_held {
            self.keep_stores();
        }
        Operand { mode: if is_held { Mode::Accumulator } else { Mode::Slot }, field: slot as u16 }
    }

    fn check_receiver(&mut self, target: &Target, first: usize) {
        if !target.method.is_static() && !self.stack[first].is_non_null {
            let receiver = self.peek(first);
            self.emit(Instruction { stop: self.throwing(), ..Instruction::new(Op::NullCheck, [receiver]) });
        }
    }

    /// Emits a test that the receiver selects the target, and out of line the call for when it does not. Returns the
    /// label at which both paths meet.
    fn guard(&mut self, opcode: Opcode, link: Link, target: &Target, first: usize, result: Option<Kind>) -> Label {
        let (receiver, other, after) = (self.peek(first), self.new_label(), self.new_label());
        let (op, b) = match link {
            Link::Table(index) if index <= u16::MAX.into() => (Op::GuardMethod(target.method), index as u16),
            _ => (Op::GuardClass(target.receiver.expect("a guarded call has a receiver")), 0),
        };
        self.emit(Instruction { target: other, ..Instruction::new(op, [receiver, Operand::number(b)]) });
        self.keep_stores();

        let (stack, accumulators, length) =
            (self.stack.clone(), self.out.accumulators, self.out.translation.instructions.len());
        self.emit(Instruction::to(Op::Label, other));
        self.call(opcode, Some(link), first, result);
        self.emit(Instruction::to(Op::Goto, after));
        self.out.cold.extend(self.out.translation.instructions.drain(length..));
        self.replace_stack(&stack);
        self.out.accumulators = accumulators;
        after
    }

    /// Emits the method's code. Returns the label that it jumps to afterwards, or else leaves its result on the stack.
    fn inline(&mut self, method: MethodRef, body: Body<'static>, first: usize, after: Option<Label>) -> Option<Label> {
        let blocks = Blocks::of(&body, true);
        let mut locals = Locals::at(self.stack.get(first).map_or(self.top(), |entry| entry.slot));
        let mut in_own_slots = LocalSet::MAX;
        for (index, (local, kind)) in (first..).zip(body.parameters()) {
            let entry = self.stack[index];
            let is_among_arguments = matches!(entry.place, Place::Slot(slot) if slot >= locals.first);
            if is_among_arguments || blocks.written & slots_of(local as u16, kind) != 0 {
                self.settle(index);
            } else {
                let is_non_null = entry.is_non_null || local == 0 && !method.is_static();
                locals.aliases.push((local as u16, Entry { is_non_null, ..entry }));
                in_own_slots &= !slots_of(local as u16, kind);
            }
        }
        self.stack.truncate(first);
        // The arguments are locals from here on, and may be read any number of times.
        self.keep_stores();

        let references = self.stop().references;
        let mut local_references = references_in_locals(&body, &blocks);
        local_references.iter_mut().for_each(|set| *set &= in_own_slots);
        let depth = self.caller.as_ref().map_or(0, |caller| caller.depth) + 1;
        let translation = &mut self.out.translation;
        translation.inlined.push(Inlined { method, caller: self.scope, pc: self.pc as u16 });
        let (scope, base) = (translation.inlined.len() as u8, locals.first + u32::from(body.code.max_locals));
        translation.frame_slots = translation.frame_slots.max(base);

        let first_instruction = translation.instructions.len();
        let mut walk = Walk::new(self.out, body, blocks, locals, base);
        (walk.method, walk.is_trusted, walk.scope) = (Some(method), method.class.origin == Origin::Image, scope);
        walk.caller = Some(Caller { references, local_references, depth, after, result: None });
        walk.run();
        let Caller { after, result, .. } = walk.caller.take().expect("set above");
        drop(walk);
        self.merge_null_check(first_instruction);
        let falls_out = self.out.translation.instructions.last().is_none_or(Instruction::falls_through);
        match result {
            Some(entry) => self.push(entry),
            None if after.is_none() && !falls_out => return Some(self.new_label()),
            None => {}
        }
        after
    }

    /// If an inlined method starts by touching a field of its receiver, that access can be the call's null check.
    fn merge_null_check(&mut self, first_instruction: usize) {
        let instructions = &mut self.out.translation.instructions;
        if let Some([check, access]) = instructions.get_mut(first_instruction.wrapping_sub(1)..first_instruction + 1)
            && matches!(
                (check.op, access.op),
                (Op::NullCheck, Op::Symbolic(Opcode::Getfield | Opcode::Putfield, Some(_)))
            )
            && check.operands[0].field == access.operands[1].field
        {
            access.stop = check.stop;
            // A label that nothing jumps to takes its place, since producers are known by their positions.
            *check = Instruction::to(Op::Label, self.out.translation.labels.len() as Label);
            self.out.translation.labels.push(Default::default());
        }
    }

    /// A return from an inlined method.
    pub(super) fn leave_inlined(&mut self, has_result: bool) {
        let slot = self.locals.first;
        let is_only_exit = self.waiting.is_empty() && self.caller.as_ref().is_some_and(|caller| caller.after.is_none());
        let mut result = has_result.then(|| *self.top_entry());
        if let Some(entry) = &mut result {
            let is_outside = !matches!(entry.place, Place::Slot(from) if from >= slot);
            if !(is_only_exit && is_outside) {
                // What is under the result dies with the method.
                self.replace_stack(&[*entry]);
                self.pop_result_into(slot);
                entry.place = Place::Slot(slot);
            }
        }
        if is_only_exit {
            self.caller.as_mut().expect("the method is inlined").result = result;
        } else {
            let after = self.caller.as_ref().and_then(|caller| caller.after).unwrap_or_else(|| self.new_label());
            self.caller.as_mut().expect("the method is inlined").after = Some(after);
            self.emit(Instruction::to(Op::Goto, after));
        }
    }
}
