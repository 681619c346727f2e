//! The least `max_stack` and `max_locals` that a method can have. Only depths are followed, so types may be wrong.

use super::operands::local_size;
use crate::classfile::attribute::{LocalVariableTable, StackMapTable};
use crate::classfile::{
    ClassFile, Code, FieldType, Instruction, MethodDescriptor, MethodFlags, Opcode, Operands, StackKind, StackMapFrame,
    VerificationType,
};

/// What a method needs. Either may be more than a class file can state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub max_stack: usize,
    pub max_locals: usize,
}

/// Works out the limits of the method at this index, whatever its Code attribute says they are.
///
/// They also cover the method's `LocalVariableTable` and `StackMapTable`. What cannot be read counts for nothing.
pub fn limits(class: &ClassFile<'_>, method: usize) -> Limits {
    let (pool, method) = (&class.pool, &class.methods[method]);
    let descriptor = method.descriptor(pool).ok().and_then(MethodDescriptor::parse);
    let this = (!class.effective_flags(method).contains(MethodFlags::STATIC)).then_some(1);
    let parameters = descriptor.iter().flat_map(MethodDescriptor::parameters).map(FieldType::slots);
    let mut sizes: Vec<usize> = this.into_iter().chain(parameters).collect();
    let mut max_locals = sizes.iter().sum();
    let Ok(Some(code)) = method.code(pool) else { return Limits { max_stack: 0, max_locals } };

    let mut starts = vec![(0, 0)];
    starts.extend(code.exception_table.iter().map(|handler| (handler.handler_pc.into(), 1)));
    let table = code.attributes.get::<StackMapTable>(pool).ok().flatten();
    let size = |ty: &VerificationType| 1 + usize::from(matches!(ty, VerificationType::Long | VerificationType::Double));
    let mut declared = max_locals;
    for (pc, frame) in table.iter().flat_map(StackMapTable::frames) {
        let (dropped, locals, stack): (usize, &[_], &[_]) = match frame {
            StackMapFrame::Same { .. } => (0, &[], &[]),
            StackMapFrame::SameLocals1StackItem { stack, .. } => (0, &[], std::slice::from_ref(stack)),
            StackMapFrame::Chop { count, .. } => ((*count).into(), &[], &[]),
            StackMapFrame::Append { locals, .. } => (0, locals, &[]),
            StackMapFrame::Full { locals, stack, .. } => (sizes.len(), locals, stack),
        };
        declared -= sizes.drain(sizes.len().saturating_sub(dropped)..).sum::<usize>();
        declared += locals.iter().map(size).sum::<usize>();
        sizes.extend(locals.iter().map(size));
        max_locals = max_locals.max(declared);
        starts.push((pc, stack.iter().map(size).sum()));
    }
    for instruction in code.instructions().flatten() {
        let end = instruction.local().map(|local| usize::from(local) + local_size(instruction.opcode));
        max_locals = max_locals.max(end.unwrap_or(0));
        // Type checking looks at dead code too.
        if class.version.major >= 50 && !instruction.opcode.falls_through() {
            starts.push((instruction.next_pc(), 0));
        }
    }
    for variable in code.attributes.all::<LocalVariableTable>(pool).flatten().flat_map(|t| t.local_variable_table) {
        let size = pool.utf8(variable.descriptor_index).ok().and_then(FieldType::parse).map_or(1, FieldType::slots);
        max_locals = max_locals.max(usize::from(variable.index) + size);
    }
    Limits { max_stack: max_stack(class, &code, &starts), max_locals }
}

/// The greatest depth from any of `starts`. Each instruction counts once, at the depth that first reaches it.
fn max_stack(class: &ClassFile<'_>, code: &Code<'_>, starts: &[(u32, usize)]) -> usize {
    let mut is_visited = vec![false; code.code.len()];
    let mut pending: Vec<_> = starts.iter().rev().copied().collect();
    let mut deepest = 0;
    while let Some((pc, depth)) = pending.pop() {
        deepest = deepest.max(depth);
        let Ok(instruction) = Instruction::decode(code.code, pc) else { continue };
        if std::mem::replace(&mut is_visited[pc as usize], true) {
            continue;
        }
        let (popped, pushed) = stack_effect(class, &instruction);
        let after = depth.saturating_sub(popped) + pushed;
        // Dead code starts with whatever it takes.
        deepest = deepest.max(after).max(popped);
        if matches!(instruction.opcode, Opcode::Jsr | Opcode::JsrW) {
            pending.push((instruction.next_pc(), depth));
        }
        pending.extend(instruction.targets().map(|target| (target as u32, after)));
        if instruction.opcode.falls_through() {
            pending.push((instruction.next_pc(), after));
        }
    }
    deepest
}

/// How many slots an instruction pops and pushes.
pub(crate) fn stack_effect(class: &ClassFile<'_>, instruction: &Instruction<'_>) -> (usize, usize) {
    let descriptor = instruction.pool_index().and_then(|index| match instruction.opcode {
        Opcode::Invokedynamic => class.pool.dynamic(index).ok().map(|site| site.descriptor),
        Opcode::Ldc | Opcode::LdcW | Opcode::Ldc2W => None,
        opcode if opcode.pops().iter().chain(opcode.pushes()).all(|kind| kind.slots().is_some()) => None,
        _ => class.pool.member_ref(index).ok().map(|member| member.descriptor),
    });
    let (taken, given) = match (instruction.operands, descriptor.and_then(MethodDescriptor::parse)) {
        (Operands::MultiANewArray { dimensions, .. }, _) => (dimensions.into(), 1),
        (_, Some(method)) => (method.parameter_slots(), method.return_slots()),
        _ if instruction.opcode == Opcode::Ldc2W => (0, 2),
        _ => {
            let size = descriptor.and_then(FieldType::parse).map_or(1, FieldType::slots);
            (size, size)
        }
    };
    let sum = |kinds: &[StackKind], varying| kinds.iter().map(|kind| kind.slots().unwrap_or(varying)).sum();
    (sum(instruction.opcode.pops(), taken), sum(instruction.opcode.pushes(), given))
}
