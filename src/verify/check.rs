//! Verification by type checking (JVMS 4.10.1): one pass over the code, against the frames that it declares.

use super::explain::Mismatch;
use super::fault::{Fault, Place, Result, Rule, Stop};
use super::machine::{Machine, Observer, Target};
use super::slots::{Origin, Slot};
use super::ty::{ThisState, Ty};
use crate::classfile::attribute::{LocalVariableTable, StackMapTable};
use crate::classfile::{AttributeKind, Code, Opcode, StackMapFrame, VerificationType};

impl<'a> Machine<'a> {
    pub fn check(&mut self, code: &Code<'a>, mut observer: Observer<'_, 'a>) -> Result {
        self.read_handlers(code)?;
        self.check_variable_ranges(code)?;
        self.read_stack_map(code)?;
        let (mut pc, mut falls_through) = (0, true);
        while pc < self.code.len() {
            let previous = std::mem::replace(&mut self.pc, pc as u16);
            match self.target_at(self.pc) {
                Some(target) => {
                    if falls_through {
                        self.match_frame(self.pc)?;
                    }
                    self.resume(self.targets[target]);
                }
                None if !falls_through => return Err(self.dead_code_without_frame(previous)),
                None => {}
            }
            if let Some(observer) = &mut observer {
                observer(self);
            }
            let instruction = self.decode_inline(self.pc)?;
            self.step(&instruction)?;
            (pc, falls_through) = (instruction.next_pc() as usize, instruction.opcode.falls_through());
        }
        if falls_through { Err(self.falls_off_end()) } else { Ok(()) }
    }

    fn check_variable_ranges(&self, code: &Code<'a>) -> Result {
        for table in code.attributes.all::<LocalVariableTable>(&self.class.pool) {
            for variable in table?.local_variable_table {
                let start = usize::from(variable.start_pc);
                let end = start + usize::from(variable.length);
                if !self.is_instruction(start) || !(end == self.code.len() || self.is_instruction(end)) {
                    let message = format!(
                        "the LocalVariableTable gives local {} the range {start} to {end}, which cuts an instruction",
                        variable.index
                    );
                    return Err(Fault::new(Rule::VariableRange, message).at(Place::Method).into());
                }
            }
        }
        Ok(())
    }

    /// Makes a target of each frame. The frame on entry serves as scratch, and is put back.
    fn read_stack_map(&mut self, code: &Code<'a>) -> Result {
        let Some(attribute) = code.attributes.find(&self.class.pool, AttributeKind::StackMapTable.name()) else {
            return Ok(());
        };
        let changes = self.locals.changes.take();
        let entry = self.locals.save(&mut self.store);
        for local in 0..if self.tracing { self.locals.len() } else { 0 } {
            self.locals.set(local, self.locals.get(local).with_origin(Origin::StackMap));
        }
        let mut locals = if self.tracing { self.locals.save(&mut self.store) } else { entry };
        // `this` is uninitialized in a frame exactly if one of its locals says so. This is the first that does.
        let mut first_this = (self.this_state == ThisState::Uninitialized).then_some(0);
        let mut next_pc = 0;
        for (number, frame) in StackMapTable::read_lazily(&attribute).enumerate() {
            let frame = frame.map_err(|error| Fault::unreadable(Rule::FrameFormat, &error))?;
            let pc = next_pc + usize::from(frame.offset_delta());
            let place = if self.is_instruction(pc) { Place::Instruction(pc as u16) } else { Place::Method };
            let kept = self.read_frame(&frame, place)?;
            if let Some(kept) = kept {
                let is_this = |&local: &usize| self.locals.get(local).ty() == Ty::UNINITIALIZED_THIS;
                first_this = first_this.filter(|&local| local < kept).or((kept..self.locals.len()).find(is_this));
                locals = self.locals.save(&mut self.store);
            }
            if place == Place::Method {
                let message = format!("stack map frame {number} is for offset {pc}, where no instruction starts");
                return Err(Fault::new(Rule::FrameOffset, message).at(place).into());
            }
            let stack = self.stack.save(&mut self.store);
            let this_state = first_this.map_or(ThisState::Initialized, |_| ThisState::Uninitialized);
            self.add_target(Target { pc: pc as u16, locals, stack, this_state, ..Target::default() });
            next_pc = pc + 1;
        }
        self.locals.restore(&self.store, entry);
        self.locals.changes = changes;
        self.stack.truncate(0);
        Ok(())
    }

    /// Applies a frame to the one before it. If it changes the locals, says how many of them it kept.
    fn read_frame(&mut self, frame: &StackMapFrame, place: Place) -> Result<Option<usize>> {
        let malformed = |message: String| Fault::new(Rule::FrameFormat, message).at(place);
        let (locals, stack) = frame.types();
        let kept = match frame {
            StackMapFrame::Same { .. } | StackMapFrame::SameLocals1StackItem { .. } => None,
            StackMapFrame::Append { .. } => Some(self.locals.len()),
            StackMapFrame::Full { .. } => Some(0),
            StackMapFrame::Chop { count, .. } => {
                let chop = |len: usize, _| {
                    let last = len.checked_sub(1)?;
                    Some(last - usize::from(self.locals.get(last).ty() == Ty::HIGH))
                };
                let too_many = || malformed("a stack map frame chops more locals than the one before it has".into());
                Some((0..*count).try_fold(self.locals.len(), chop).ok_or_else(too_many)?)
            }
        };
        self.locals.truncate(kept.unwrap_or(self.locals.len()));
        self.stack.truncate(0);
        for &local in locals {
            let slot = self.read_type(local, place)?;
            self.locals.push_value(slot);
        }
        for &value in stack {
            let slot = self.read_type(value, place)?;
            self.stack.push_value(slot);
        }
        for (len, limit, name, at) in [
            (self.locals.len(), self.max_locals, "max_locals", Place::MaxLocals),
            (self.stack.len(), self.max_stack, "max_stack", Place::MaxStack),
        ] {
            if len > limit {
                let fault = malformed(format!("a stack map frame needs {name} to be {len}, but it is {limit}"));
                return Err(fault.cause(at, "the limit is set here").into());
            }
        }
        Ok(kept)
    }

    fn read_type(&mut self, declared: VerificationType, place: Place) -> Result<Slot> {
        let ty = match declared {
            VerificationType::Top => Ty::TOP,
            VerificationType::Integer => Ty::INT,
            VerificationType::Float => Ty::FLOAT,
            VerificationType::Double => Ty::DOUBLE,
            VerificationType::Long => Ty::LONG,
            VerificationType::Null => Ty::NULL,
            VerificationType::UninitializedThis => Ty::UNINITIALIZED_THIS,
            VerificationType::Object(index) => {
                if let Err(error) = self.class.pool.class_name(index) {
                    let mut fault = Fault::unreadable(Rule::FrameFormat, &error).at(place);
                    fault.message.insert_str(0, "a stack map frame ");
                    return Err(fault.into());
                }
                self.class_at(index)?
            }
            VerificationType::Uninitialized(pc) => {
                if !self.is_instruction(pc.into()) || self.code[usize::from(pc)] != Opcode::New as u8 {
                    let message =
                        format!("a stack map frame has an object made at offset {pc}, where there is no `new`");
                    return Err(Fault::new(Rule::FrameFormat, message).at(place).into());
                }
                self.declares_uninitialized = true;
                Ty::uninitialized(pc)
            }
        };
        Ok(self.slot(ty, Origin::StackMap))
    }

    fn frame_at(&self, pc: u16) -> Result<Target> {
        self.target_at(pc).map(|target| self.targets[target]).ok_or_else(|| self.target_without_frame(pc))
    }

    /// `frameIsAssignable` of JVMS 4.10.1.4, from the current frame to the one declared at `pc`.
    pub fn match_frame(&mut self, pc: u16) -> Result {
        let target = self.frame_at(pc)?;
        if self.stack.len() != target.stack.len() {
            return Err(self.frame_mismatch(target, Mismatch::Depth));
        }
        let Self { locals, stack, store, lattice, .. } = self;
        let rows = [(locals, target.locals, Mismatch::Local as fn(_) -> _), (stack, target.stack, Mismatch::Stack)];
        let matched = rows.into_iter().try_for_each(|(row, saved, mismatch)| {
            let meet =
                |index, declared: Slot, actual: Slot| match lattice.is_assignable(actual.ty(), declared.ty(), false) {
                    Ok(true) => Ok(declared),
                    Ok(false) => Err(Ok(mismatch(index))),
                    Err(stop) => Err(Err::<Mismatch, Stop>(stop)),
                };
            row.flow_into(store, saved, 0, meet).map(drop)
        });
        match matched {
            Err(mismatch) => Err(self.frame_mismatch(target, mismatch?)),
            Ok(()) if self.this_state > target.this_state => Err(self.frame_mismatch(target, Mismatch::This)),
            Ok(()) => Ok(()),
        }
    }

    /// The same, when only one local can be at fault.
    #[inline]
    pub fn match_local(&mut self, pc: u16, local: usize) -> Result {
        let target = self.frame_at(pc)?;
        let declared = self.store.get(target.locals, local).ty();
        if declared == Ty::TOP || self.is_assignable(self.locals.get(local).ty(), declared)? {
            Ok(())
        } else {
            Err(self.frame_mismatch(target, Mismatch::Local(local)))
        }
    }
}
