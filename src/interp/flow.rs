//! What is found out about a method's bytecode before it is translated: its blocks, and its references in locals.

use smallvec::SmallVec;

use super::VERIFIED;
use crate::classfile::{Code, ConstantPool, Instruction, Kind, MethodDescriptor, MethodFlags, Opcode, OperandFormat};

/// A set of local variables. A method with more has its locals renamed, and needs no such sets.
pub type LocalSet = u128;

/// A verified method.
#[derive(Clone)]
pub struct Body<'a> {
    pub pool: &'a ConstantPool<'a>,
    pub code: Code<'a>,
    pub flags: MethodFlags,
    pub descriptor: MethodDescriptor<'a>,
    /// Whether this is `Object.<init>`.
    pub is_root_constructor: bool,
}

impl<'a> Body<'a> {
    #[inline]
    pub fn instruction(&self, pc: u32) -> Instruction<'a> {
        Instruction::decode(self.code.code, pc).expect(VERIFIED)
    }

    /// The slot and kind of each parameter, starting with the receiver.
    pub fn parameters(&self) -> impl Iterator<Item = (u32, Kind)> + use<'a> {
        let receiver = (!self.flags.contains(MethodFlags::STATIC)).then_some(Kind::Reference);
        let kinds = receiver.into_iter().chain(self.descriptor.parameters().map(Kind::of));
        kinds.scan(0, |slot, kind| Some((std::mem::replace(slot, *slot + kind.slots()), kind)))
    }
}

/// The local that an instruction reads or writes, its kind, and whether it is written.
#[inline]
pub fn local_access(instruction: &Instruction) -> Option<(u16, Kind, bool)> {
    let local = instruction.local()?;
    Some(match (instruction.opcode.pops(), instruction.opcode.pushes()) {
        (&[stored], _) => (local, Kind::of_stack(stored), true),
        (_, &[loaded]) => (local, Kind::of_stack(loaded), false),
        _ => (local, Kind::Int, instruction.opcode == Opcode::Iinc),
    })
}

/// The length of each instruction that has a fixed one and does not branch, or else zero.
const PLAIN_LENGTHS: [u8; 256] = {
    let (mut lengths, mut number) = ([0; 256], 0);
    while number < Opcode::ALL.len() {
        let format = Opcode::ALL[number].format();
        if let (Some(length), false) =
            (format.fixed_length(), matches!(format, OperandFormat::Branch | OperandFormat::BranchWide))
        {
            lengths[number] = length as u8;
        }
        number += 1;
    }
    lengths
};

/// Where a method's basic blocks start.
pub struct Blocks {
    /// For each offset, one more than the number of the block that starts there, or zero.
    numbers: SmallVec<[u16; 128]>,
    pub count: u32,
    /// The targets of backward branches.
    pub loops: SmallVec<[u16; 8]>,
    /// Which of the first locals are ever written.
    pub written: LocalSet,
    pub has_subroutines: bool,
}

impl Blocks {
    /// Without `finds_writes`, every local counts as written, which is quicker to find out.
    pub fn of(body: &Body, finds_writes: bool) -> Self {
        let (numbers, written) =
            (SmallVec::from_elem(0, body.code.code.len()), if finds_writes { 0 } else { LocalSet::MAX });
        let mut blocks = Self { numbers, count: 0, loops: SmallVec::new(), written, has_subroutines: false };
        for handler in &body.code.exception_table {
            blocks.mark(handler.start_pc.into());
            blocks.mark(handler.handler_pc.into());
        }
        let mut pc = 0;
        while let Some(&opcode) = body.code.code.get(pc as usize) {
            if let (length @ 1.., false) = (PLAIN_LENGTHS[usize::from(opcode)], finds_writes) {
                pc += u32::from(length);
                continue;
            }
            let instruction = body.instruction(pc);
            for target in instruction.targets() {
                blocks.mark(target as u32);
                blocks.mark(instruction.next_pc());
                if target as u32 <= pc {
                    blocks.loops.push(target as u16);
                }
            }
            if let Some((local, kind, true)) = local_access(&instruction) {
                blocks.written |= slots_of(local, kind);
            }
            blocks.has_subroutines |= matches!(instruction.opcode, Opcode::Jsr | Opcode::JsrW);
            pc = instruction.next_pc();
        }
        blocks.loops.sort_unstable();
        blocks
    }

    fn mark(&mut self, pc: u32) {
        if let Some(number @ 0) = self.numbers.get_mut(pc as usize) {
            self.count += 1;
            *number = self.count as u16;
        }
    }

    /// The number of the block that starts at `pc`. The first instruction has none unless something jumps to it.
    #[inline]
    pub fn starting_at(&self, pc: u32) -> Option<u32> {
        u32::from(*self.numbers.get(pc as usize)?).checked_sub(1)
    }
}

/// The slots that a value in `local` takes.
pub fn slots_of(local: u16, kind: Kind) -> LocalSet {
    LocalSet::from(2 * kind.slots() - 1).checked_shl(local.into()).unwrap_or(0)
}

/// For each offset, the locals that hold references on every path to it. A local that holds one on only some paths
/// can never be read, so the collector need not know. The method has no subroutines.
pub fn references_in_locals(body: &Body, blocks: &Blocks) -> Vec<LocalSet> {
    let mut before = vec![0; body.code.code.len()];
    let mut reached = vec![false; body.code.code.len()];
    let parameters =
        body.parameters().filter(|&(_, kind)| kind == Kind::Reference).fold(0, |set, (slot, _)| set | 1 << slot);
    let mut arrivals: Vec<(u32, LocalSet)> = vec![(0, parameters)];
    while let Some((mut pc, mut references)) = arrivals.pop() {
        let mut has_changed = true;
        loop {
            if std::mem::replace(&mut reached[pc as usize], true) {
                references &= before[pc as usize];
                if references == before[pc as usize] {
                    break;
                }
            }
            before[pc as usize] = references;
            let is_news = |&(target, _): &(u32, LocalSet)| {
                !reached[target as usize] || before[target as usize] & !references != 0
            };
            // Each range starts a block, so a handler learns nothing new except there and after a store.
            if has_changed || blocks.starting_at(pc).is_some() {
                let covering = body
                    .code
                    .exception_table
                    .iter()
                    .filter(|handler| (handler.start_pc..handler.end_pc).contains(&(pc as u16)));
                arrivals.extend(covering.map(|handler| (handler.handler_pc.into(), references)).filter(is_news));
            }
            let instruction = body.instruction(pc);
            arrivals.extend(instruction.targets().map(|target| (target as u32, references)).filter(is_news));
            has_changed = false;
            if let Some((local, kind, true)) = local_access(&instruction) {
                let slots = slots_of(local, kind);
                (references, has_changed) =
                    (if kind == Kind::Reference { references | slots } else { references & !slots }, true);
            }
            if !instruction.opcode.falls_through() {
                break;
            }
            pc = instruction.next_pc();
        }
    }
    before
}
