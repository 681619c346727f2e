//! The abstract machine that both verifiers drive: one frame of types, and the places that control may go to.

use super::coverage::Coverage;
use super::fault::{Fault, Place, Result, Rule};
use super::hierarchy::AnyHierarchy;
use super::lattice::Lattice;
use super::progress::Progress;
use super::slots::{Origin, Row, Saved, Slot, Store};
use super::symbols::{Signature, Symbols};
use super::ty::{ThisState, Ty};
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
    pub inference: Progress,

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
    pub thrown: Row,
}

impl<'a> Machine<'a> {
    pub fn new(class: &'a ClassFile<'a>, hierarchy: &'a mut AnyHierarchy<'a>, mode: Mode) -> Self {
        Self {
            class,
            lattice: Lattice::new(hierarchy, usize::from(class.pool.count()) / 8),
            symbols: Symbols::new(class),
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
            inference: Progress::default(),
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
        let signature = self.symbols.signature(method.descriptor(pool)?, true, &mut self.lattice)?;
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

    /// The type that the `CONSTANT_Class` at `index` names.
    pub fn class_at(&mut self, index: u16) -> Result<Ty> {
        self.symbols.class_at(index, &mut self.lattice)
    }

    /// Makes a target's frame the current one.
    pub fn resume(&mut self, target: Target) {
        self.locals.restore(&self.store, target.locals);
        self.stack.restore(&self.store, target.stack);
        self.handlers_are_stale |= target.this_state > self.this_state;
        self.this_state = target.this_state;
        self.block = target.pc;
    }
}
