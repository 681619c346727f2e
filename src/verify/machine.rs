//! The abstract machine that both verifiers drive: one frame of types, and the places that control may go to.

use super::fault::{Fault, Place, Result, Rule};
use super::handlers::{Coverage, Handler};
use super::hierarchy::AnyHierarchy;
use super::infer::Inference;
use super::lattice::Lattice;
use super::pool::{Signature, Symbols};
use super::slots::{Origin, Row, Saved, Slot, Store};
use super::ty::Ty;
use crate::classfile::{ClassFile, Code, Instruction, MethodFlags, Opcode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Type checking, JVMS 4.10.1.
    Check,
    /// Type inference, JVMS 4.10.2.
    Infer,
    /// Inference under the rules of type checking, to make a stack map.
    Compute,
}

/// How far a constructor has got with `this`. Where paths meet, the greater holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ThisState {
    #[default]
    Initialized,
    /// `flagThisUninit` of JVMS 4.10.1.4.
    Uninitialized,
    /// The next constructor has thrown, and nothing can make up for that.
    Abandoned,
}

/// The frame at an offset that control can jump to: declared by the stack map, or inferred so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Target {
    pub pc: u16,
    pub locals: Saved,
    pub stack: Saved,
    pub this_state: ThisState,
    /// For inference: the subroutines that are active here.
    pub calls: u32,
    /// For inference: where control first came from, once it has.
    pub reached_from: Option<Place>,
}

/// In [`Machine::marks`], for an offset within an instruction.
const INSIDE: u32 = 0;
/// In [`Machine::marks`], for an instruction. Above it are those with a [`Target`].
const START: u32 = 1;

/// The length of each instruction by its first byte, or 0 if it has to be decoded to tell.
static LENGTHS: [u8; 256] = {
    let (mut lengths, mut number) = ([0; 256], 0);
    while number < Opcode::ALL.len() {
        if let Some(length) = Opcode::ALL[number].format().fixed_length() {
            lengths[number] = length as u8;
        }
        number += 1;
    }
    lengths
};

/// Is shown the machine before each instruction.
pub(super) type Observer<'o, 'a> = Option<&'o mut dyn FnMut(&Machine<'a>)>;

pub(super) struct Machine<'a> {
    pub class: &'a ClassFile<'a>,
    pub lattice: Lattice<'a>,
    pub symbols: Symbols<'a>,
    pub this: Ty,
    pub mode: Mode,
    /// Whether values record their origins. Only a second run, after a fault, pays for that.
    pub tracing: bool,
    /// While tracing, the local whose merges are recorded.
    pub suspect: Option<usize>,

    pub method: usize,
    pub code: &'a [u8],
    pub max_stack: usize,
    pub max_locals: usize,
    pub result: Ty,
    pub is_constructor: bool,
    /// Whether the stack map has an object from a `new`. Only a frame can bring one back to the `new` that made it.
    pub declares_uninitialized: bool,
    /// What is at each offset.
    marks: Vec<u32>,
    pub targets: Vec<Target>,
    pub store: Store,
    pub coverage: Coverage,
    pub inference: Inference,

    pub pc: u16,
    pub locals: Row,
    pub stack: Row,
    /// The depth of the stack before the current instruction.
    pub depth: usize,
    pub this_state: ThisState,
    /// The offset of the target whose frame was taken last.
    pub block: u16,
    /// Whether more than the types of locals has changed since the handlers last saw the frame.
    pub handlers_are_stale: bool,
    /// The stack that a handler starts with.
    thrown: Row,
}

impl<'a> Machine<'a> {
    pub fn new(class: &'a ClassFile<'a>, hierarchy: &'a mut AnyHierarchy<'a>, mode: Mode) -> Self {
        let constants = usize::from(class.pool.count());
        Self {
            class,
            lattice: Lattice::new(hierarchy, constants / 8),
            symbols: Symbols::new(constants),
            this: Ty::TOP,
            mode,
            tracing: false,
            suspect: None,
            method: 0,
            code: &[],
            max_stack: 0,
            max_locals: 0,
            result: Ty::VOID,
            is_constructor: false,
            declares_uninitialized: false,
            marks: Vec::new(),
            targets: Vec::new(),
            store: Store::default(),
            coverage: Coverage::default(),
            inference: Inference::default(),
            pc: 0,
            locals: Row::default(),
            stack: Row::default(),
            depth: 0,
            this_state: ThisState::Initialized,
            block: 0,
            handlers_are_stale: false,
            thrown: Row::default(),
        }
    }

    /// Verifies one method in the current mode.
    pub fn run(&mut self, method: usize, observer: Observer<'_, 'a>) -> Result {
        let Some(code) = self.enter(method)? else { return Ok(()) };
        if self.mode == Mode::Check { self.check(&code, observer) } else { self.infer(&code, observer) }
    }

    /// Sets up the frame on entry to a method, and finds its instructions. `None` if it has no code.
    pub fn enter(&mut self, index: usize) -> Result<Option<Code<'a>>> {
        let (pool, method) = (&self.class.pool, &self.class.methods[index]);
        self.method = index;
        let Some(code) = method.code(pool)? else { return Ok(None) };
        if self.this == Ty::TOP {
            self.this = self.class_at(self.class.this_class)?;
            self.lattice.set_this(self.this);
        }
        (self.code, self.pc, self.block) = (code.code, 0, 0);
        let limit = |given: u16| usize::from(if self.mode == Mode::Compute { u16::MAX } else { given });
        (self.max_stack, self.max_locals) = (limit(code.max_stack), limit(code.max_locals));
        self.declares_uninitialized = false;
        self.targets.clear();
        self.store.clear();
        self.inference.clear();

        let name = method.name(pool)?;
        let signature = self.signature(method.descriptor(pool)?, true)?;
        self.is_constructor = name == b"<init>";
        self.set_parameters(self.class.effective_flags(method).contains(MethodFlags::STATIC), signature);
        if self.locals.len() > self.max_locals {
            let message = format!("the parameters do not fit in max_locals, which is {}", self.max_locals);
            return Err(Fault::new(Rule::Malformed, message).at(Place::MaxLocals).into());
        }
        self.mark_instructions()?;
        Ok(Some(code))
    }

    fn set_parameters(&mut self, is_static: bool, signature: Signature) {
        self.result = signature.result;
        self.stack.truncate(0);
        self.locals.truncate(0);
        self.locals.changes = None;
        let is_uninitialized = self.is_constructor && !is_static && self.this != Ty::OBJECT;
        self.this_state = if is_uninitialized { ThisState::Uninitialized } else { ThisState::Initialized };
        if !is_static {
            let this = if is_uninitialized { Ty::UNINITIALIZED_THIS } else { self.this };
            self.locals.push(self.slot(this, Origin::Parameter));
        }
        for index in 0..usize::from(signature.count) {
            let parameter = self.symbols.parameters[signature.first as usize + index];
            self.locals.push_value(self.slot(parameter, Origin::Parameter));
        }
    }

    fn mark_instructions(&mut self) -> Result {
        if !(1..=usize::from(u16::MAX)).contains(&self.code.len()) {
            let message = format!("a method must have 1 to 65535 bytes of code, but this one has {}", self.code.len());
            return Err(Fault::new(Rule::Malformed, message).at(Place::Method).into());
        }
        self.marks.clear();
        self.marks.resize(self.code.len(), INSIDE);
        let mut pc = 0;
        while let Some(&byte) = self.code.get(pc) {
            self.marks[pc] = START;
            pc += match usize::from(LENGTHS[usize::from(byte)]) {
                length @ 1.. if pc + length <= self.code.len() => length,
                _ => self.decode(pc as u16)?.length as usize,
            };
        }
        Ok(())
    }

    pub fn decode(&self, pc: u16) -> Result<Instruction<'a>> {
        self.decode_inline(pc)
    }

    /// For the two loops that visit every instruction.
    #[inline(always)]
    pub fn decode_inline(&self, pc: u16) -> Result<Instruction<'a>> {
        Instruction::decode(self.code, pc.into())
            .map_err(|error| Fault::new(Rule::Instruction, error.to_string()).at(Place::Instruction(pc)).into())
    }

    pub fn is_instruction(&self, pc: usize) -> bool {
        self.marks.get(pc).is_some_and(|&mark| mark != INSIDE)
    }

    /// The index in `targets` of the one at `pc`.
    #[inline]
    pub fn target_at(&self, pc: u16) -> Option<usize> {
        (self.marks[usize::from(pc)] as usize).checked_sub(START as usize + 1)
    }

    pub fn add_target(&mut self, target: Target) {
        self.targets.push(target);
        self.marks[usize::from(target.pc)] = START + self.targets.len() as u32;
    }

    #[inline]
    pub fn slot(&self, ty: Ty, origin: Origin) -> Slot {
        if self.tracing { Slot::new(ty).with_origin(origin) } else { Slot::new(ty) }
    }

    #[inline]
    pub fn is_assignable(&mut self, from: Ty, to: Ty) -> Result<bool> {
        Ok(from == to || self.lattice.is_assignable(from, to, self.mode == Mode::Infer)?)
    }

    /// Makes a target's frame the current one.
    pub fn resume(&mut self, target: Target) {
        self.locals.restore(&self.store, target.locals);
        self.stack.restore(&self.store, target.stack);
        self.handlers_are_stale |= target.this_state > self.this_state;
        self.this_state = target.this_state;
        self.block = target.pc;
    }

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
