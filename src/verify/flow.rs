//! Where control goes other than to the next instruction: to a branch target, or to an exception handler.

use super::coverage::{Coverage, Handler};
use super::fault::{Fault, Place, Result, Rule};
use super::machine::{Machine, Mode};
use super::slots::Origin;
use super::ty::Ty;
use crate::classfile::Code;

impl<'a> Machine<'a> {
    /// Lets the current frame flow to the instruction at `pc`.
    #[inline]
    pub fn jump(&mut self, pc: u16) -> Result {
        if self.mode == Mode::Check { self.match_frame(pc) } else { self.merge_frame(pc) }
    }

    /// Checks the exception table (JVMS 4.7.3, 4.10.1.6), and starts to follow it.
    pub fn read_handlers(&mut self, code: &Code<'a>) -> Result {
        let mut handlers = Vec::with_capacity(code.exception_table.len());
        for (index, entry) in code.exception_table.iter().enumerate() {
            let place = Place::Handler(index as u16);
            let (start, end, target) = (entry.start_pc, entry.end_pc, entry.handler_pc);
            let ends_code = usize::from(end) == self.code.len();
            let offsets = [("starts at", start), ("ends at", if ends_code { start } else { end }), ("goes to", target)];
            let problem = match offsets.iter().find(|(_, pc)| !self.is_instruction((*pc).into())) {
                Some((verb, pc)) => Some(format!("{verb} offset {pc}, where no instruction starts")),
                None if start >= end => Some("covers no instruction".into()),
                None if target == 0 && self.mode == Mode::Infer => Some("goes to the method's entry".into()),
                None => None,
            };
            if let Some(problem) = problem {
                return Err(Fault::new(Rule::HandlerRange, format!("an exception handler {problem}")).at(place).into());
            }
            let caught = if entry.catch_type == 0 { Ty::THROWABLE } else { self.class_at(entry.catch_type)? };
            if !self.is_assignable(caught, Ty::THROWABLE)? {
                let message = format!("a handler catches {}, which does not extend Throwable", self.show(caught));
                return Err(Fault::new(Rule::CatchType, message).at(place).into());
            }
            handlers.push(Handler { start, end, target, caught });
        }
        if !handlers.is_empty() {
            self.coverage = Coverage::new(handlers);
            self.locals.changes = Some(Vec::new());
        }
        Ok(())
    }

    /// Lets the current locals flow to every handler of the current instruction.
    #[inline(always)]
    pub fn throw(&mut self) -> Result {
        match &self.locals.changes {
            None => Ok(()),
            Some(changes) => {
                self.coverage.move_to(self.pc);
                let is_quiet = changes.is_empty() && self.coverage.fresh.is_empty() && !self.handlers_are_stale;
                if is_quiet { Ok(()) } else { self.update_handlers() }
            }
        }
    }

    fn update_handlers(&mut self) -> Result {
        let mut changes = self.locals.changes.replace(Vec::new()).unwrap_or_default();
        for index in 0..self.coverage.fresh.len() {
            self.enter_handler(self.coverage.fresh[index], None)?;
        }
        // A local's subroutine level means something only beside the list of active subroutines.
        if std::mem::take(&mut self.handlers_are_stale) || (self.inference.level > 0 && !changes.is_empty()) {
            for index in 0..self.coverage.targets.len() {
                self.enter_handler(self.coverage.targets[index], None)?;
            }
        } else {
            self.coverage.drop_seen(&mut changes, &self.locals);
            for &local in &changes {
                for index in 0..self.coverage.targets.len() {
                    self.enter_handler(self.coverage.targets[index], Some(local as usize))?;
                }
            }
        }
        changes.clear();
        self.locals.changes = Some(changes);
        Ok(())
    }

    /// Lets the whole frame flow to a handler, or only one local.
    #[inline]
    fn enter_handler(&mut self, index: u16, only: Option<usize>) -> Result {
        let Handler { target, caught, .. } = self.coverage.handlers[usize::from(index)];
        let flowed = match only {
            Some(local) if self.mode == Mode::Check => self.match_local(target, local),
            Some(local) => self.merge_local(target, local),
            None => {
                self.thrown.truncate(0);
                self.thrown.push(self.slot(caught, Origin::Handler(index)));
                std::mem::swap(&mut self.stack, &mut self.thrown);
                let flowed = self.jump(target);
                std::mem::swap(&mut self.stack, &mut self.thrown);
                let locals = self.target_at(target).map_or(0, |index| self.targets[index].locals.len());
                self.coverage.widest = self.coverage.widest.max(locals);
                flowed
            }
        };
        flowed.map_err(|stop| stop.by_way_of_handler(index))
    }
}
