//! The register form, between translation and encoding.

use crate::classfile::{Kind, Opcode};
use crate::heap::Cell;
use crate::runtime::{ClassRef, Intrinsic, Leaf, LinkedCall, Meta, MethodRef};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Unused,
    Slot,
    /// In an accumulator. The field still names the slot where it would be.
    Accumulator,
    /// The instruction's constant, or the field itself where the instruction has no room for more.
    Constant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Operand {
    pub mode: Mode,
    pub field: u16,
}

impl Operand {
    pub const NONE: Self = Self { mode: Mode::Unused, field: 0 };

    /// Slots past 65,535 wrap here, and the translator then refuses the method.
    pub fn slot(slot: u32) -> Self {
        Self { mode: Mode::Slot, field: slot as u16 }
    }

    /// A number that is not an operand of the bytecode.
    pub fn number(field: u16) -> Self {
        Self { mode: Mode::Unused, field }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// A relation, which NaN never satisfies, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub relation: Relation,
    pub negated: bool,
}

impl Condition {
    pub fn inverted(self) -> Self {
        Self { negated: !self.negated, ..self }
    }

    /// The same test with its operands exchanged.
    pub fn mirrored(self) -> Self {
        use Relation::*;
        let relation = match self.relation {
            Equal => Equal,
            Less => Greater,
            LessOrEqual => GreaterOrEqual,
            Greater => Less,
            GreaterOrEqual => LessOrEqual,
        };
        Self { relation, ..self }
    }

    /// The same test for operands that are never NaN, as the negation of the opposite relation.
    pub fn restated(self) -> Self {
        use Relation::*;
        let relation = match self.relation {
            Equal => return self,
            Less => GreaterOrEqual,
            LessOrEqual => Greater,
            Greater => LessOrEqual,
            GreaterOrEqual => Less,
        };
        Self { relation, negated: !self.negated }
    }

    pub fn holds(self, x: i32, y: i32) -> bool {
        self.negated
            != match self.relation {
                Relation::Equal => x == y,
                Relation::Less => x < y,
                Relation::LessOrEqual => x <= y,
                Relation::Greater => x > y,
                Relation::GreaterOrEqual => x >= y,
            }
    }
}

/// What a symbolic reference has resolved to, as an instruction needs it.
#[derive(Clone, Copy)]
pub enum Link {
    /// `mirror` holds the object that has a static field.
    Field {
        letter: u8,
        is_volatile: bool,
        is_constant: bool,
        offset: u32,
        mirror: Option<Meta<Cell>>,
    },
    Cell(Meta<Cell>),
    Bits(Kind, u64),
    Class(ClassRef),
    Direct(MethodRef),
    Table(u32),
    Cached(u64),
    Linked(Meta<LinkedCall>),
}

#[derive(Clone, Copy)]
pub enum Op {
    /// Not an instruction: the place of the label in `target`.
    Label,
    Move(Kind),
    /// An arithmetic instruction, or one that needs nothing resolved, under its own opcode.
    Plain(Opcode),
    Intrinsic(Intrinsic),
    /// An instruction with a symbolic reference. Without a link, it resolves that when it first runs.
    Symbolic(Opcode, Option<Link>),
    Goto,
    /// `spends` says that nothing reads the first operand afterwards.
    Branch {
        kind: Kind,
        condition: Condition,
        spends: bool,
    },
    /// By the table at this index of [`Translation::switches`].
    Switch(u32),
    GuardClass(ClassRef),
    GuardMethod(MethodRef),
    NullCheck,
    /// `Object.<init>` is returning, from when on the object may be finalised (JLS 12.6.1).
    Constructed,
    Return(Option<Kind>),
    TryLeaf(Leaf),
    ReturnLeaf(Leaf),
    Reserve,
    Count,
    Lock {
        is_static: bool,
    },
    Unlock,
    StackGuard,
    /// Shows the frame to the thread's observer before a bytecode runs.
    Probe,
}

pub type Label = u32;

/// Which slots above the outermost method's locals hold references.
///
/// It is a bit for each from the first on or, with the top bit set, an index into [`Translation::deep_references`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct References(pub u32);

impl References {
    pub const DEEP: u32 = 1 << 31;
}

/// The state of a frame where its thread may stop or throw.
#[derive(Clone, Copy, Default)]
pub struct Stop {
    pub references: References,
    pub pc: u16,
    /// 0 for the method itself, or one more than an index into [`Translation::inlined`].
    pub scope: u8,
}

#[derive(Clone, Copy)]
pub struct Instruction {
    pub op: Op,
    /// Fields `a`, `b` and `c`.
    pub operands: [Operand; 3],
    pub constant: u64,
    pub target: Label,
    pub stop: Option<Stop>,
}

impl Instruction {
    pub fn new<const N: usize>(op: Op, given: [Operand; N]) -> Self {
        let mut operands = [Operand::NONE; 3];
        operands[..N].copy_from_slice(&given);
        Self { op, operands, constant: 0, target: 0, stop: None }
    }

    pub fn to(op: Op, target: Label) -> Self {
        Self { target, ..Self::new(op, []) }
    }

    pub fn has_target(&self) -> bool {
        matches!(self.op, Op::Goto | Op::Branch { .. } | Op::Switch(_) | Op::GuardClass(_) | Op::GuardMethod(_))
    }

    pub fn falls_through(&self) -> bool {
        !matches!(self.op, Op::Goto | Op::Switch(_) | Op::Return(_) | Op::Plain(Opcode::Athrow | Opcode::Ret))
    }
}

/// A method whose code stands in place of a call.
#[derive(Clone, Copy)]
pub struct Inlined {
    pub method: MethodRef,
    /// The scope and offset of the call.
    pub caller: u8,
    pub pc: u16,
}

/// A method in register form.
#[derive(Default)]
pub struct Translation {
    pub instructions: Vec<Instruction>,
    /// The frame at each label, for a poll on the way to it.
    pub labels: Vec<Stop>,
    /// Keys in order, with their labels.
    pub switches: Vec<Vec<(i32, Label)>>,
    /// The bytecode offsets that are entered from outside: handlers, returns from subroutines, and loops.
    pub entries: Vec<(u16, Label)>,
    pub inlined: Vec<Inlined>,
    /// A slot, and the rest of its set. Sets share their lower parts, so a deep stack costs no more than a shallow one.
    pub deep_references: Vec<(u16, References)>,
    /// The first slot of the operand stack.
    pub stack_base: u32,
    pub frame_slots: u32,
    /// Where a synchronized method keeps its lock.
    pub lock_slot: Option<u16>,
    /// For a method with renamed locals: each local, the kind of value, and the slot that holds it.
    pub renamed: Option<Vec<(u16, Kind, u16)>>,
}

impl Translation {
    /// `references` with `slot` added.
    #[inline]
    pub fn with_reference(&mut self, references: References, slot: u32) -> References {
        match slot - self.stack_base {
            bit @ ..31 if references.0 < References::DEEP => References(references.0 | 1 << bit),
            _ => {
                self.deep_references.push((slot as u16, references));
                References(References::DEEP | (self.deep_references.len() as u32 - 1))
            }
        }
    }
}
