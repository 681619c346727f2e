//! The operand stack at translation time, and what the accumulators hold.

use smallvec::SmallVec;

use super::super::VERIFIED;
use super::super::ir::{Instruction, Mode, Op, Operand, References, Stop};
use super::Walk;
use crate::classfile::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Its own slot, a local, or the slot of a lower value that is in its own.
    Slot(u32),
    Constant(u64),
}

/// A value on the stack.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub kind: Kind,
    pub place: Place,
    /// Its own slot.
    pub slot: u32,
    pub is_non_null: bool,
    pub has_no_finalizer: bool,
    /// Whether it is known to be 0 or 1.
    pub is_boolean: bool,
    /// For a return address, where the subroutine starts.
    pub subroutine: Option<u16>,
}

impl Entry {
    #[inline]
    pub fn new(kind: Kind, place: Place) -> Self {
        let is_boolean = matches!(place, Place::Constant(0 | 1));
        Self { kind, place, slot: 0, is_non_null: false, has_no_finalizer: false, is_boolean, subroutine: None }
    }

    #[inline]
    pub fn in_own_slot(kind: Kind, slot: u32) -> Self {
        Self { slot, ..Self::new(kind, Place::Slot(slot)) }
    }

    #[inline]
    pub fn is_in_own_slot(&self) -> bool {
        self.place == Place::Slot(self.slot)
    }

    #[inline]
    pub fn is_constant(&self) -> bool {
        matches!(self.place, Place::Constant(_))
    }

    /// Whether it is read from a slot that a value of `kind` at `slot` would overwrite.
    #[inline]
    fn overlaps(&self, slot: u32, kind: Kind) -> bool {
        matches!(self.place, Place::Slot(from) if from < slot + kind.slots() && slot < from + self.kind.slots())
    }
}

/// An accumulator holds the same value as `slot`.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    slot: u32,
    kind: Kind,
    /// The instruction that put it there, for as long as nothing has needed the slot itself.
    producer: Option<usize>,
}

/// The forms in which an instruction can take an operand, besides a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Accepts {
    SlotOnly,
    Accumulator,
    /// The accumulator, or a constant that fits a field.
    Short,
    /// The accumulator, or any constant.
    Constant,
}

fn accumulator_of(kind: Kind) -> usize {
    usize::from(kind == Kind::Double)
}

fn fits_field(kind: Kind, bits: u64) -> bool {
    let extended = bits as i16 as u64;
    bits == if kind.slots() == 2 { extended } else { extended as u32 as u64 }
}

impl Walk<'_, '_, '_> {
    /// The first slot above the stack.
    #[inline]
    pub(super) fn top(&self) -> u32 {
        self.stack.last().map_or(self.base, |entry| entry.slot + entry.kind.slots())
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        let slot = self.top();
        self.forget_from(self.stack.len());
        self.stack.push(Entry { slot, ..entry });
        let frame_slots = &mut self.out.translation.frame_slots;
        *frame_slots = (*frame_slots).max(slot + entry.kind.slots());
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Entry {
        self.stack.pop().expect(VERIFIED)
    }

    pub(super) fn top_entry(&mut self) -> &mut Entry {
        self.stack.last_mut().expect(VERIFIED)
    }

    /// The frame before the current bytecode, with what is on the stack now.
    pub(super) fn stop(&mut self) -> Stop {
        let translation = &mut self.out.translation;
        self.references.truncate(self.stack.len());
        let below = self.caller.as_ref().map(|caller| caller.references).unwrap_or_default();
        let mut references = self.references.last().copied().unwrap_or(below);
        for entry in &self.stack[self.references.len()..] {
            // A folded value is not a root.
            if entry.kind == Kind::Reference && entry.is_in_own_slot() {
                references = translation.with_reference(references, entry.slot);
            }
            self.references.push(references);
        }
        let mut locals = self.caller.as_ref().map_or(0, |caller| caller.local_references[self.pc as usize]);
        while locals != 0 {
            references = translation.with_reference(references, self.locals.first + locals.trailing_zeros());
            locals &= locals - 1;
        }
        Stop { references, pc: self.pc as u16, scope: self.scope }
    }

    /// Changes the values from `index` on, other than by pushing and popping.
    #[inline]
    pub(super) fn values_from(&mut self, index: usize) -> &mut [Entry] {
        self.forget_from(index);
        &mut self.stack[index..]
    }

    #[inline]
    fn forget_from(&mut self, index: usize) {
        self.references.truncate(index);
        self.settled = self.settled.min(index);
    }

    pub(super) fn replace_stack(&mut self, stack: &[Entry]) {
        self.forget_from(0);
        self.stack.clear();
        self.stack.extend_from_slice(stack);
    }

    /// A stop for an instruction that can only throw, which empties the stack.
    #[inline]
    pub(super) fn throwing(&self) -> Option<Stop> {
        Some(Stop { references: References(0), pc: self.pc as u16, scope: self.scope })
    }

    #[inline]
    pub(super) fn is_in_accumulator(&self, entry: &Entry) -> bool {
        self.out.accumulators[accumulator_of(entry.kind)]
            .is_some_and(|held| entry.place == Place::Slot(held.slot) && held.kind == entry.kind)
    }

    /// Notes that what is in `slot` is needed there.
    #[inline]
    fn reads(&mut self, slot: u32) {
        self.out
            .accumulators
            .iter_mut()
            .flatten()
            .filter(|held| held.slot == slot)
            .for_each(|held| held.producer = None);
    }

    /// Notes that a value of `kind` is written to `slot`.
    #[inline]
    fn writes(&mut self, slot: u32, kind: Kind) {
        for accumulator in &mut self.out.accumulators {
            accumulator.take_if(|held| Entry::in_own_slot(held.kind, held.slot).overlaps(slot, kind));
        }
    }

    /// Notes that every slot may be read, as at the target of a branch.
    pub(super) fn keep_stores(&mut self) {
        self.out.accumulators.iter_mut().flatten().for_each(|held| held.producer = None);
    }

    /// Emits a copy of `entry` to `slot`.
    pub(super) fn copy(&mut self, entry: Entry, slot: u32) {
        let (source, constant) = match entry.place {
            Place::Constant(bits) => (Operand { mode: Mode::Constant, field: 0 }, bits),
            Place::Slot(from) if from == slot => return,
            Place::Slot(from) if self.is_in_accumulator(&entry) => {
                (Operand { mode: Mode::Accumulator, field: from as u16 }, 0)
            }
            Place::Slot(from) => {
                self.reads(from);
                (Operand::slot(from), 0)
            }
        };
        self.writes(slot, entry.kind);
        self.emit(Instruction { constant, ..Instruction::new(Op::Move(entry.kind), [Operand::slot(slot), source]) });
    }

    /// Puts the value at `index` in its own slot.
    #[inline]
    pub(super) fn settle(&mut self, index: usize) {
        let entry = self.stack[index];
        if !entry.is_in_own_slot() {
            self.copy(entry, entry.slot);
            self.values_from(index)[0].place = Place::Slot(entry.slot);
        }
    }

    pub(super) fn settle_stack(&mut self) {
        self.settle_below(self.stack.len());
    }

    pub(super) fn settle_below(&mut self, end: usize) {
        (self.first_folded()..end).for_each(|index| self.settle(index));
    }

    /// No value below this index is folded. It saves a walk over a deep stack at every store and branch.
    fn first_folded(&mut self) -> usize {
        self.settled = self.settled.min(self.stack.len());
        self.settled += self.stack[self.settled..].iter().take_while(|entry| entry.is_in_own_slot()).count();
        self.settled
    }

    /// Pops the operands of an instruction, bottom first. One of them at most comes from each accumulator.
    ///
    /// Also returns a constant that is too long for its field and, if `may_stop`, the frame with the operands in it.
    #[inline]
    pub(super) fn operands<const N: usize>(
        &mut self,
        accepts: [Accepts; N],
        may_stop: bool,
    ) -> ([Operand; N], u64, Option<Stop>) {
        let first = self.stack.len() - N;
        for (index, accepts) in (first..).zip(accepts) {
            if let Entry { place: Place::Constant(bits), kind, .. } = self.stack[index]
                && !(accepts == Accepts::Constant || accepts == Accepts::Short && fits_field(kind, bits))
            {
                self.settle(index);
            }
        }
        let stop = if may_stop { Some(self.stop()) } else { self.throwing() };
        let (mut operands, mut constant, mut from_accumulator) = ([Operand::NONE; N], 0, [None; 2]);
        for position in 0..N {
            let entry = self.stack[first + position];
            let taken = &mut from_accumulator[accumulator_of(entry.kind)];
            operands[position] = match entry.place {
                Place::Constant(bits) => {
                    constant = bits;
                    Operand { mode: Mode::Constant, field: bits as u16 }
                }
                Place::Slot(slot)
                    if accepts[position] != Accepts::SlotOnly && taken.is_none() && self.is_in_accumulator(&entry) =>
                {
                    *taken = Some(entry);
                    Operand { mode: Mode::Accumulator, field: slot as u16 }
                }
                Place::Slot(slot) => {
                    self.reads(slot);
                    Operand::slot(slot)
                }
            };
        }
        self.stack.truncate(first);
        from_accumulator.iter().flatten().for_each(|entry| self.drop_store(entry));
        (operands, constant, stop)
    }

    /// `entry` has been popped and is read from an accumulator, so its producer need not store it.
    fn drop_store(&mut self, entry: &Entry) {
        let accumulator = &mut self.out.accumulators[accumulator_of(entry.kind)];
        if entry.is_in_own_slot()
            && let Some(Accumulator { producer: Some(producer), .. }) = accumulator.take()
        {
            self.out.translation.instructions[producer].operands[0].mode = Mode::Accumulator;
        }
    }

    /// Emits `instruction`, whose first operand becomes its result, and pushes that.
    #[inline]
    pub(super) fn produce(&mut self, mut instruction: Instruction, kind: Kind) {
        instruction.operands[0] = Operand::slot(self.top());
        self.emit(instruction);
        self.push_result(kind, Some(self.out.translation.instructions.len() - 1));
    }

    /// Pushes a value that is in its own slot and in an accumulator.
    #[inline]
    pub(super) fn push_result(&mut self, kind: Kind, producer: Option<usize>) {
        let slot = self.top();
        self.writes(slot, kind);
        self.push(Entry::in_own_slot(kind, slot));
        self.out.accumulators[accumulator_of(kind)] = Some(Accumulator { slot, kind, producer });
    }

    /// Pops a value into `slot`: a local, or where an inlined method leaves its result.
    pub(super) fn pop_into(&mut self, slot: u32) {
        let entry = self.pop();
        if entry.place == Place::Slot(slot) {
            return;
        }
        for index in self.first_folded()..self.stack.len() {
            if self.stack[index].overlaps(slot, entry.kind) {
                self.settle(index);
            }
        }
        let (which, last) = (accumulator_of(entry.kind), self.out.translation.instructions.len().checked_sub(1));
        let held = self.out.accumulators[which].filter(|_| self.is_in_accumulator(&entry));
        match held {
            // The value has just been computed for this stack, so it can be computed into its final place instead.
            Some(Accumulator { producer: producer @ Some(index), slot: from, .. })
                if producer == last && from >= self.base =>
            {
                self.out.translation.instructions[index].operands[0] = Operand::slot(slot);
                let copies = self.values_from(self.stack.partition_point(|other| other.slot < from)).iter_mut();
                copies.filter(|other| other.place == entry.place).for_each(|other| other.place = Place::Slot(slot));
                self.writes(slot, entry.kind);
            }
            _ => self.copy(entry, slot),
        }
        if held.is_some() {
            self.out.accumulators[which] = Some(Accumulator { slot, kind: entry.kind, producer: None });
        }
    }

    /// The same, for the result of an inlined method, which is then a value on its caller's stack like any other.
    pub(super) fn pop_result_into(&mut self, slot: u32) {
        let (kind, length) = (self.top_entry().kind, self.out.translation.instructions.len());
        let producer = self.out.accumulators[accumulator_of(kind)].and_then(|held| held.producer);
        self.pop_into(slot);
        if self.out.translation.instructions.len() == length
            && let Some(held) = self.out.accumulators[accumulator_of(kind)].as_mut().filter(|held| held.slot == slot)
        {
            held.producer = producer;
        }
    }

    /// How many values the top `slots` slots hold, not counting the top `above` values.
    pub(super) fn values_in(&self, slots: u32, above: usize) -> usize {
        let mut left = slots;
        let values = self.stack.iter().rev().skip(above);
        values.take_while(|entry| left.checked_sub(entry.kind.slots()).map(|rest| left = rest).is_some()).count()
    }

    /// Copies the top `copied` slots to below the `skipped` under them: all the `dup` instructions.
    pub(super) fn duplicate(&mut self, copied: u32, skipped: u32) {
        let copied = self.values_in(copied, 0);
        let first = self.stack.len() - copied - self.values_in(skipped, copied);
        let old: SmallVec<[Entry; 4]> = self.stack[first..].into();
        let (below, originals) = old.split_at(old.len() - copied);
        if below.is_empty() {
            return originals.iter().for_each(|&entry| self.push(entry));
        }
        self.stack.truncate(first);
        [originals, below, originals].into_iter().flatten().for_each(|&entry| self.push(entry));
        // What is in the shuffled slots moves up, from the top down so that nothing is overwritten too soon. Then the
        // inserted copies come from the top ones.
        let is_shuffled = |entry: &Entry| matches!(entry.place, Place::Slot(slot) if slot >= old[0].slot);
        for index in (first..self.stack.len()).rev() {
            if is_shuffled(&self.stack[index]) {
                if index < first + copied {
                    self.values_from(index)[0].place = self.stack[index + old.len()].place;
                }
                self.settle(index);
            }
        }
    }
}
