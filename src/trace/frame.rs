//! Following a frame from step to step.
//!
//! Real slots are untagged, so their kinds are tracked here along the path that the program takes. That serves
//! subroutines too, where no static type would. The depth of the stack and every value are read from the real frame.

use std::sync::Arc;

use super::method::{Instruction, Method};
use super::objects::Objects;
use super::slot::{Kind, Slot};
use crate::classfile::Opcode;
use crate::runtime::{ClassRef, Step, Vm};

pub struct Frame {
    pub method: Arc<Method>,
    /// Alive for as long as the frame is.
    pub class: ClassRef,
    /// How many real frames there are up to this one, traced or not.
    pub real_depth: usize,
    /// The index of the current instruction.
    pub at: usize,
    pub locals: Vec<Slot>,
    pub stack: Vec<Slot>,
    /// The object that a synchronized method has locked.
    pub lock: Option<Slot>,
    /// Whether the current instruction has called a traced method, which tells of its own result.
    pub has_traced_callee: bool,
    /// Whether the next step is the first of a handler.
    pub has_caught: bool,
}

fn blank(kind: &Kind) -> Slot {
    Slot::primitive(*kind, 0)
}

impl Frame {
    /// A frame whose parameters have their kinds, and have yet to be read.
    pub fn new(method: Arc<Method>, class: ClassRef, real_depth: usize) -> Self {
        let mut locals: Vec<_> = method.parameters.iter().map(blank).collect();
        locals.resize(method.max_locals.into(), Slot::default());
        let stack = Vec::with_capacity(method.max_stack.into());
        Self {
            method,
            class,
            real_depth,
            at: 0,
            locals,
            stack,
            lock: None,
            has_traced_callee: false,
            has_caught: false,
        }
    }

    /// `None` in a native method.
    pub fn instruction(&self) -> Option<&Instruction> {
        self.method.instructions.get(self.at)
    }

    pub fn pc(&self) -> Option<u16> {
        self.instruction().map(|instruction| instruction.pc)
    }

    /// Gives the slots the kinds that they have after the current instruction, which has left `depth` on the stack.
    pub fn complete(&mut self, depth: usize) {
        let (instruction, stack) = (&self.method.instructions[self.at], &mut self.stack);
        if self.has_caught {
            stack.clear();
            return stack.push(blank(&Kind::Reference));
        }
        let length = stack.len();
        if let Some(local) = instruction.stored_local() {
            let (locals, end) = (&mut self.locals, local + instruction.pops);
            // Overwriting half of a long or a double ends the other half too.
            if locals[local].kind == Kind::High {
                locals[local - 1] = Slot::default();
            }
            if let Some(half) = locals.get_mut(end).filter(|slot| slot.kind == Kind::High) {
                *half = Slot::default();
            }
            locals[local..end].copy_from_slice(&stack[length - instruction.pops..]);
        }
        match instruction.opcode {
            Opcode::Swap => stack.swap(length - 2, length - 1),
            opcode if (Opcode::Dup..=Opcode::Dup2X2).contains(&opcode) => {
                let copied = depth - length;
                stack.extend_from_within(length - copied..);
                stack[length - instruction.pops..].rotate_right(copied);
            }
            _ => {
                stack.truncate(depth - instruction.pushes.len());
                stack.extend(instruction.pushes.iter().map(blank));
            }
        }
    }

    /// Moves to the step's instruction, and reads every slot.
    pub fn read(&mut self, step: &Step, vm: &Vm, objects: &mut Objects) {
        self.at = self.method.index_of(step.pc, self.at);
        (self.has_traced_callee, self.has_caught) = (false, false);
        read_slots(&mut self.locals, step.local, vm, objects);
        read_slots(&mut self.stack, step.operand, vm, objects);
        for variable in self.method.variables.iter().filter(|variable| variable.range.contains(&step.pc.into())) {
            if let Some(slot) = self.locals.get_mut(usize::from(variable.index)) {
                slot.name = variable.name;
            }
        }
    }
}

/// Fills in slots that have their kinds.
pub fn read_slots(slots: &mut [Slot], read: &dyn Fn(u16, u8) -> Option<u64>, vm: &Vm, objects: &mut Objects) {
    let mut previous = Slot::default();
    for (index, slot) in (0..=u16::MAX).zip(slots) {
        *slot = match slot.kind {
            Kind::Unset => Slot::default(),
            Kind::High => previous.high(),
            kind => read(index, kind.letter()).map_or_else(Slot::default, |word| objects.slot(vm, kind, word)),
        };
        previous = *slot;
    }
}
