//! Subroutines under type inference (JVMS 4.10.2.5).
//!
//! A subroutine is verified once for all its callers. On return, the locals that it has read or written take their
//! types from the `ret`, and the others from the `jsr`. A use counts for every active subroutine, so the JVMS's stack
//! of bit vectors comes down to one number for each local, its level: how many, from the outermost, have used it.

use std::rc::Rc;

use super::explain::Want;
use super::fault::{Fault, Place, Result, Rule, reject};
use super::machine::Machine;
use super::progress::{Exit, Pending};
use super::slots::{Row, Slot};
use super::ty::Ty;
use crate::classfile::{Instruction, Opcode, Operands};

/// An object that `new` has made but nothing has constructed is unusable across a `jsr` or a `ret`.
fn forget(slot: Slot) -> Slot {
    if slot.ty() == Ty::UNINITIALIZED_THIS { slot } else { slot.with_ty(Ty::TOP) }
}

impl<'a> Machine<'a> {
    /// Gives a `jsr` or a `ret` a block of its own, so that the frame before it is kept.
    pub fn note_subroutine(&mut self, instruction: &Instruction<'a>) {
        self.lead(self.pc);
        if let Operands::Branch(entry) = instruction.operands {
            self.lead(instruction.next_pc() as u16);
            let subroutine = self.inference.subroutines.by_entry.entry(entry as u16).or_default();
            subroutine.callers.push(self.pc);
        }
    }

    pub fn note_changed_caller(&mut self, pc: u16) {
        if let Ok(Instruction { opcode: Opcode::Jsr | Opcode::JsrW, operands: Operands::Branch(entry), .. }) =
            self.decode(pc)
        {
            self.inference.subroutines.by_entry.entry(entry as u16).or_default().changed.push(pc);
        }
    }

    pub fn set_calls(&mut self, calls: u32) {
        self.handlers_are_stale |= calls != self.inference.calls;
        self.inference.calls = calls;
        self.inference.level = self.inference.subroutines.list(calls).len() as u16;
    }

    /// Leaves active at a target only the subroutines that are active here too, and says whether that changed it.
    pub fn merge_calls(&mut self, index: usize) -> bool {
        let (target, subroutines) = (&mut self.targets[index], &mut self.inference.subroutines);
        if target.calls == 0 || target.calls == self.inference.calls {
            return false;
        }
        let mut rest = subroutines.list(self.inference.calls);
        let is_common =
            |entry: &u16| rest.iter().position(|other| other == entry).map(|at| rest = &rest[at + 1..]).is_some();
        let common = subroutines.list(target.calls).iter().copied().filter(is_common).collect();
        let common = subroutines.number(common);
        if common == target.calls {
            return false;
        }
        let (_, levels) = subroutines.translate_levels(target.calls, common);
        let mut locals = Row::default();
        locals.restore(&self.store, target.locals);
        locals.map(|slot| slot.with_level(levels[usize::from(slot.level())]));
        (target.locals, target.calls) = (locals.save(&mut self.store), common);
        true
    }

    fn forget_uninitialized(&mut self) -> Result {
        self.locals.replace_uninitialized(&mut self.store, forget);
        self.stack.replace_uninitialized(&mut self.store, forget);
        self.throw()
    }

    pub fn call_subroutine(&mut self, jsr: &Instruction<'a>) -> Result {
        let entry = jsr.targets().next().unwrap_or(0) as u16;
        let mut active = self.inference.subroutines.list(self.inference.calls).to_vec();
        if active.contains(&entry) {
            let fault = Fault::new(Rule::Subroutine, "`jsr` calls a subroutine that has not returned yet");
            return Err(fault.cause(Place::Instruction(entry), "the subroutine starts here").into());
        }
        if active.len() == Slot::MAX_LEVEL {
            reject!(Limit, "subroutines are nested more than {} deep", Slot::MAX_LEVEL);
        }
        self.forget_uninitialized()?;
        self.push(Ty::return_address(entry));
        self.check_depth()?;
        active.push(entry);
        let calls = self.inference.subroutines.number(active);
        self.set_calls(calls);
        self.merge_frame(entry)?;
        if let Some(exit) = &self.inference.subroutines.by_entry[&entry].exit {
            self.inference.pending.entry(exit.pc).or_insert(Pending::Callers(entry));
        }
        Ok(())
    }

    pub fn leave_subroutine(&mut self, ret: &Instruction<'a>) -> Result {
        let entry = self.read_local(ret.local().unwrap_or(0), Want::ReturnAddress)?.pc();
        self.forget_uninitialized()?;
        let subroutines = &mut self.inference.subroutines;
        let fault = |message| Fault::new(Rule::Subroutine, message).cause(Place::Instruction(entry), "it starts here");
        if let Some(other) = subroutines.by_entry[&entry].exit.as_ref().filter(|exit| exit.pc != self.pc) {
            let fault = fault("a subroutine has more than one `ret`");
            return Err(fault.cause(Place::Instruction(other.pc), "it also returns here").into());
        }
        let active = subroutines.list(self.inference.calls);
        let Some(outside) = active.iter().position(|&active| active == entry) else {
            return Err(fault("`ret` returns from a subroutine that is not active on every path here").into());
        };
        let exit = Rc::new(Exit {
            pc: self.pc,
            calls: subroutines.number(active[..outside].to_vec()),
            used: self.locals.slots().iter().copied().enumerate().filter(|(_, slot)| slot.level() > 0).collect(),
            stack: self.stack.save(&mut self.store),
            this_state: self.this_state,
        });
        subroutines.by_entry.entry(entry).or_default().exit = Some(exit);
        self.return_to_callers(entry, true)
    }

    /// Returns from a subroutine to all its callers, or only to those that have changed.
    pub fn return_to_callers(&mut self, entry: u16, all: bool) -> Result {
        let subroutine = self.inference.subroutines.by_entry.entry(entry).or_default();
        let Some(exit) = subroutine.exit.clone() else { return Ok(()) };
        let mut callers = std::mem::take(&mut subroutine.changed);
        if all {
            callers.clone_from(&subroutine.callers);
        }
        callers.sort_unstable();
        callers.dedup();
        callers.into_iter().rev().try_for_each(|jsr| self.return_to(jsr, &exit))
    }

    /// Lets a subroutine's last frame flow to the instruction after one of its callers.
    fn return_to(&mut self, jsr: u16, exit: &Exit) -> Result {
        let next = self.decode(jsr)?.next_pc();
        if next as usize == self.code.len() {
            self.pc = jsr;
            return Err(self.falls_off_end());
        }
        let caller = self.target(jsr);
        if caller.reached_from.is_none() {
            return Ok(());
        }
        self.locals.restore(&self.store, caller.locals);
        self.locals.replace_uninitialized(&mut self.store, forget);
        self.stack.restore(&self.store, exit.stack);
        self.handlers_are_stale = true;
        self.this_state = exit.this_state;
        self.set_calls(exit.calls);
        if caller.calls != exit.calls {
            self.locals.map(|slot| slot.with_level(0));
        }
        let outside = self.inference.level;
        for &(local, used) in &exit.used {
            let own = self.locals.get(local);
            let slot = if used.level() > outside { used } else { own };
            self.locals.set(local, slot.with_level(used.level().max(own.level()).min(outside)));
        }
        self.pc = exit.pc;
        self.merge_frame(next as u16)
    }
}
