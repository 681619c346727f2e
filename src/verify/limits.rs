//! The least `max_stack` and `max_locals` that a method can have. Only depths are followed, so types may be wrong.

use crate::classfile::attribute::{LocalVariableTable, StackMapTable};
use crate::classfile::{
    ClassFile, Code, FieldType, Instruction, MethodDescriptor, MethodFlags, Opcode, StackMapFrame, VerificationType,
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
    let size = |ty: &VerificationType| ty.slots();
    let mut declared = max_locals;
    for (pc, frame) in table.iter().flat_map(StackMapTable::frames) {
        let (locals, stack) = frame.types();
        let dropped = match *frame {
            StackMapFrame::Chop { count, .. } => count.into(),
            StackMapFrame::Full { .. } => sizes.len(),
            _ => 0,
        };
        declared -= sizes.drain(sizes.len().saturating_sub(dropped)..).sum::<usize>();
        declared += locals.iter().map(size).sum::<usize>();
        sizes.extend(locals.iter().map(size));
        max_locals = max_locals.max(declared);
        starts.push((pc, stack.iter().map(size).sum()));
    }
    for instruction in code.instructions().flatten() {
        let end = instruction.local().map(|local| usize::from(local) + instruction.local_slots());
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
        let (popped, pushed) = instruction.stack_effect(&class.pool);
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
