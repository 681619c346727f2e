//! Verification by type inference (JVMS 4.10.2): frames are merged where paths meet, until nothing changes.
//!
//! Blocks are taken in sweeps through the code, as HotSpot takes them, since the order of merges decides which classes
//! are loaded, and even whether some subroutines count as recursive.

use super::explain::Mismatch;
use super::fault::{Place, Result, Stop};
use super::lattice::Lattice;
use super::machine::{Machine, Mode, Observer, Target};
use super::progress::Pending;
use super::slots::{Origin, Slot};
use super::ty::Ty;
use crate::classfile::{Code, Instructions, Opcode};

impl<'a> Machine<'a> {
    pub fn infer(&mut self, code: &Code<'a>, observer: Observer<'_, 'a>) -> Result {
        let outcome = self.find_blocks().and_then(|()| self.start(code)).and_then(|()| self.settle());
        if let Some(observer) = observer {
            // Frames are final only now. A block with a fault shows them up to that.
            let pc = self.pc;
            let mut reached: Vec<_> = self.targets.iter().filter(|t| t.reached_from.is_some()).copied().collect();
            reached.sort_unstable_by_key(|target| target.pc);
            for target in reached {
                _ = self.run_block(target, Some(&mut *observer));
            }
            self.pc = pc;
        }
        outcome
    }

    /// Makes `pc` the start of a block.
    pub fn lead(&mut self, pc: u16) {
        if self.is_instruction(pc.into()) && self.target_at(pc).is_none() {
            self.add_target(Target { pc, ..Target::default() });
        }
    }

    /// Checks the static constraints, and finds where blocks start.
    fn find_blocks(&mut self) -> Result {
        let mut locals = self.suspect.map_or(0, |suspect| suspect + 1);
        for instruction in Instructions::new(self.code).flatten() {
            self.pc = instruction.pc as u16;
            self.check_operands(&instruction)?;
            for target in instruction.targets() {
                self.lead(self.target_operand(target)?);
            }
            if let Some(local) = instruction.local() {
                locals = locals.max(usize::from(local) + instruction.local_slots());
            }
            if matches!(instruction.opcode, Opcode::Jsr | Opcode::JsrW | Opcode::Ret) {
                self.note_subroutine(&instruction);
            }
        }
        // Even an unusable local must keep its subroutine level, and the suspect its origin, so they need slots.
        if !self.inference.subroutines.is_empty() || self.tracing {
            self.locals.extend(locals);
        }
        Ok(())
    }

    /// Reads the handlers, and lets the frame on entry flow to the first instruction.
    pub fn start(&mut self, code: &Code<'a>) -> Result {
        self.pc = 0;
        if self.max_stack == 0 && !code.exception_table.is_empty() {
            return Err(self.no_room_for_exception());
        }
        self.read_handlers(code)?;
        code.exception_table.iter().for_each(|handler| self.lead(handler.handler_pc));
        self.lead(0);
        self.merge_frame(0)?;
        let entry = self.target_at(0).expect("the entry leads a block");
        self.targets[entry].reached_from = Some(Place::Method);
        Ok(())
    }

    /// Runs blocks until no frame changes. When computing, a fault only ends its path.
    pub fn settle(&mut self) -> Result {
        let mut next = 0;
        while let Some((&pc, _)) = self.inference.pending.range(next..).chain(&self.inference.pending).next() {
            let outcome = match self.inference.pending.remove(&pc) {
                Some(Pending::Callers(entry)) => self.return_to_callers(entry, false),
                _ => self.run_block(self.target(pc), None),
            };
            match outcome {
                Err(Stop::Fault(_)) if self.mode == Mode::Compute => {}
                outcome => outcome?,
            }
            next = pc + 1;
        }
        Ok(())
    }

    fn requeue(&mut self, pc: u16) {
        self.inference.pending.insert(pc, Pending::Frame);
        if !self.inference.subroutines.is_empty() {
            self.note_changed_caller(pc);
        }
    }

    /// The target at the start of a block.
    pub fn target(&self, pc: u16) -> Target {
        self.targets[self.target_at(pc).expect("a block starts here")]
    }

    pub fn run_block(&mut self, target: Target, mut observer: Observer<'_, 'a>) -> Result {
        self.resume(target);
        self.set_calls(target.calls);
        self.pc = target.pc;
        loop {
            if let Some(observer) = &mut observer {
                observer(self);
            }
            let instruction = self.decode_inline(self.pc)?;
            self.step(&instruction)?;
            match instruction.opcode {
                Opcode::Jsr | Opcode::JsrW => return self.call_subroutine(&instruction),
                Opcode::Ret => return self.leave_subroutine(&instruction),
                opcode if !opcode.falls_through() => return Ok(()),
                _ if instruction.next_pc() as usize == self.code.len() => return Err(self.falls_off_end()),
                _ => {}
            }
            let next = instruction.next_pc() as u16;
            if self.target_at(next).is_some() {
                return self.merge_frame(next);
            }
            self.pc = next;
        }
    }

    /// Merges the current frame into the one at `pc` (JVMS 4.10.2.2).
    pub fn merge_frame(&mut self, pc: u16) -> Result {
        let index = self.target_at(pc).expect("every branch target leads a block");
        if self.targets[index].reached_from.is_none() {
            self.targets[index] = Target {
                pc,
                locals: self.locals.save(&mut self.store),
                stack: self.stack.save(&mut self.store),
                this_state: self.this_state,
                calls: self.inference.calls,
                reached_from: Some(Place::Instruction(self.pc)),
            };
            self.requeue(pc);
            return Ok(());
        }
        let mut changed = self.merge_stack(self.targets[index])?;
        changed |= self.merge_calls(index);
        let target = self.targets[index];
        let (kind, levels) = self.inference.subroutines.translate_levels(self.inference.calls, target.calls);
        let suspect = self.suspect.map(|suspect| self.store.get(target.locals, suspect));
        let Self { locals, store, lattice, .. } = self;
        changed |= locals.flow_into(store, target.locals, kind, |_, old, new| {
            let level = levels.get(usize::from(new.level())).copied().unwrap_or(new.level());
            meet(lattice, old, new.with_level(level))
        })?;
        if let Some(old) = suspect {
            self.note_conflict(target, old);
        }
        if self.this_state > target.this_state {
            (self.targets[index].this_state, changed) = (self.this_state, true);
        }
        if changed {
            self.requeue(pc);
        }
        Ok(())
    }

    fn merge_stack(&mut self, target: Target) -> Result<bool> {
        if self.stack.len() != target.stack.len() {
            return Err(self.bad_merge(target, Mismatch::Depth));
        }
        let Self { stack, store, lattice, .. } = self;
        let merged = stack.flow_into(store, target.stack, u64::MAX, |index, old, new| {
            let met = meet(lattice, old, new).map_err(Err::<Mismatch, Stop>)?;
            if met.ty() == Ty::TOP && old.ty() != Ty::TOP { Err(Ok(Mismatch::Stack(index))) } else { Ok(met) }
        });
        merged.or_else(|mismatch| Err(self.bad_merge(target, mismatch?)))
    }

    /// Merges one local into a frame that has all the rest, when no subroutine is active.
    #[inline]
    pub fn merge_local(&mut self, pc: u16, local: usize) -> Result {
        let target = self.target(pc);
        let old = self.store.get(target.locals, local);
        let met = meet(&mut self.lattice, old, self.locals.get(local))?;
        if met != old {
            self.store.set(target.locals, local, met);
            self.requeue(pc);
        }
        if self.suspect == Some(local) {
            self.note_conflict(target, old);
        }
        Ok(())
    }

    /// Records the two sides, if a merge has just made the suspect unusable.
    fn note_conflict(&mut self, target: Target, old: Slot) {
        let Some(suspect) = self.suspect.filter(|&suspect| suspect < target.locals.len()) else { return };
        let (new, met) = (self.locals.get(suspect), self.store.get(target.locals, suspect));
        if met.ty() == Ty::TOP && old.ty() != new.ty() && !matches!(met.origin(), Origin::Join(_)) {
            let sides = [(old, target.reached_from.unwrap_or(Place::Method)), (new, Place::Instruction(self.pc))];
            self.inference.conflicts.insert(target.pc, sides);
            self.store.set(target.locals, suspect, met.with_origin(Origin::Join(target.pc)));
        }
    }
}

/// What a slot holds after `new` has flowed into `old`.
#[inline]
fn meet(lattice: &mut Lattice<'_>, old: Slot, new: Slot) -> Result<Slot> {
    let level = old.level().max(new.level());
    if old.ty() == new.ty() || old.ty() == Ty::TOP {
        return Ok(old.with_level(level));
    }
    let ty = lattice.join(old.ty(), new.ty())?;
    Ok(if ty == old.ty() { old } else { new.with_ty(ty) }.with_level(level))
}
