//! How many slots an instruction uses, whatever their types. A constant that cannot be read counts as one slot.

use super::{ConstantPool, FieldType, Instruction, MethodDescriptor, Opcode, Operands, StackKind};

impl Instruction<'_> {
    /// How many slots the instruction pops and pushes.
    pub fn stack_effect(&self, pool: &ConstantPool<'_>) -> (usize, usize) {
        let descriptor = self.pool_index().and_then(|index| match self.opcode {
            Opcode::Invokedynamic => pool.dynamic(index).ok().map(|site| site.descriptor),
            Opcode::Ldc | Opcode::LdcW | Opcode::Ldc2W => None,
            opcode if opcode.pops().iter().chain(opcode.pushes()).all(|kind| kind.slots().is_some()) => None,
            _ => pool.member_ref(index).ok().map(|member| member.descriptor),
        });
        let (taken, given) = match (self.operands, descriptor.and_then(MethodDescriptor::parse)) {
            (Operands::MultiANewArray { dimensions, .. }, _) => (dimensions.into(), 1),
            (_, Some(method)) => (method.parameter_slots(), method.return_slots()),
            _ if self.opcode == Opcode::Ldc2W => (0, 2),
            _ => {
                let size = descriptor.and_then(FieldType::parse).map_or(1, FieldType::slots);
                (size, size)
            }
        };
        let sum = |kinds: &[StackKind], varying| kinds.iter().map(|kind| kind.slots().unwrap_or(varying)).sum();
        (sum(self.opcode.pops(), taken), sum(self.opcode.pushes(), given))
    }

    /// How many local variables the instruction uses, from [`Self::local`] on.
    pub fn local_slots(&self) -> usize {
        self.opcode.pops().iter().chain(self.opcode.pushes()).copied().find_map(StackKind::slots).unwrap_or(1)
    }
}
