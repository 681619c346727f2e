//! Translating the bytecodes that go on to the next one: constants, locals, arithmetic, arrays, fields and calls.

use super::super::VERIFIED;
use super::super::flow::local_access;
use super::super::ir::{Instruction, Link, Op, Operand};
use super::stack::{Accepts, Entry, Place};
use super::{Style, Walk};
use crate::classfile::{self, Constant, Kind, MethodDescriptor, Opcode, Operands};
use crate::frame::Value;

impl<'a> Walk<'a, '_, '_> {
    /// Returns false, having done nothing, for a bytecode that transfers control.
    #[inline]
    pub(super) fn translate_value(&mut self, instruction: &classfile::Instruction<'a>) -> bool {
        use Opcode::*;
        let opcode = instruction.opcode;
        // The value of a constant that is one of a run of opcodes.
        let after = |zero: Opcode| opcode as i32 - zero as i32;
        match opcode {
            Nop => {}
            AconstNull => self.push_constant(Kind::Reference, 0),
            IconstM1 | Iconst0 | Iconst1 | Iconst2 | Iconst3 | Iconst4 | Iconst5 => {
                self.push_constant(Kind::Int, after(Iconst0))
            }
            Lconst0 | Lconst1 => self.push_constant(Kind::Long, after(Lconst0)),
            Fconst0 | Fconst1 | Fconst2 => self.push_constant(Kind::Float, after(Fconst0) as f32),
            Dconst0 | Dconst1 => self.push_constant(Kind::Double, f64::from(after(Dconst0))),
            Bipush | Sipush => {
                let Operands::Int(value) = instruction.operands else { unreachable!("{VERIFIED}") };
                self.push_constant(Kind::Int, value);
            }
            Ldc | LdcW | Ldc2W => self.load_constant(instruction),
            Pop | Pop2 => self.stack.truncate(self.stack.len() - self.values_in(opcode.pops().len() as u32, 0)),
            Dup | DupX1 | DupX2 => self.duplicate(1, after(Dup) as u32),
            Dup2 | Dup2X1 | Dup2X2 => self.duplicate(2, after(Dup2) as u32),
            Swap => {
                self.duplicate(1, 1);
                self.pop();
            }
            Iinc => {
                let Operands::Increment { local, delta } = instruction.operands else { unreachable!("{VERIFIED}") };
                self.load(local, Kind::Int);
                self.push_constant(Kind::Int, i32::from(delta));
                self.compute(Op::Plain(Iadd), 2, Kind::Int);
                self.store(local, Kind::Int);
            }
            Iaload | Laload | Faload | Daload | Aaload | Baload | Caload | Saload => {
                let ([array, index], _, stop) = self.operands([Accepts::Accumulator, Accepts::Short], false);
                let load = Instruction { stop, ..Instruction::new(Op::Plain(opcode), [Operand::NONE, array, index]) };
                self.produce(load, Kind::of_stack(opcode.pushes()[0]));
            }
            Iastore | Lastore | Fastore | Dastore | Aastore | Bastore | Castore | Sastore => {
                let ([array, index, value], _, stop) =
                    self.operands([Accepts::Accumulator, Accepts::Short, Accepts::Short], false);
                self.emit(Instruction { stop, ..Instruction::new(Op::Plain(opcode), [value, array, index]) });
            }
            Monitorenter | Monitorexit => {
                let (operands, ..) = self.operands([Accepts::Accumulator], false);
                let stop = Some(self.stop());
                self.emit(Instruction { stop, ..Instruction::new(Op::Plain(opcode), operands) });
                self.out.accumulators = [None; 2];
            }
            Getstatic | Putstatic | Getfield | Putfield => self.access_field(instruction),
            Invokevirtual | Invokespecial | Invokestatic | Invokeinterface | Invokedynamic => self.invoke(instruction),
            New => self.symbolic(instruction, [], Some(Kind::Reference)),
            Newarray | Anewarray => self.symbolic(instruction, [Accepts::Short], Some(Kind::Reference)),
            Checkcast => self.symbolic(instruction, [Accepts::Accumulator], Some(Kind::Reference)),
            Instanceof => self.symbolic(instruction, [Accepts::Accumulator], Some(Kind::Int)),
            Multianewarray => {
                let Operands::MultiANewArray { dimensions, .. } = instruction.operands else {
                    unreachable!("{VERIFIED}")
                };
                let (op, first) =
                    (Op::Symbolic(opcode, self.link(instruction)), self.stack.len() - usize::from(dimensions));
                self.emit_on_slots(op, first, Operand::number(dimensions.into()));
                self.push_result(Kind::Reference, None);
            }
            Lcmp | Dcmpl | Dcmpg if self.is_compare_and_branch(instruction) => return false,
            _ if (Iadd..=Dcmpg).contains(&opcode) || opcode == Arraylength => {
                self.compute(Op::Plain(opcode), opcode.pops().len(), Kind::of_stack(opcode.pushes()[0]));
            }
            Ret => return false,
            _ => match local_access(instruction) {
                Some((local, kind, false)) => self.load(local, kind),
                Some((local, kind, true)) => self.store(local, kind),
                None => return false,
            },
        }
        true
    }

    #[inline]
    pub(super) fn push_constant(&mut self, kind: Kind, value: impl Value) {
        self.push(Entry::new(kind, Place::Constant(value.to_word())));
    }

    #[inline]
    pub(super) fn load(&mut self, local: u16, kind: Kind) {
        if let Some(&(_, alias)) = self.locals.aliases.iter().find(|&&(aliased, _)| aliased == local) {
            return self.push(alias);
        }
        let is_this =
            local == 0 && !self.body.flags.contains(classfile::MethodFlags::STATIC) && self.blocks.written & 1 == 0;
        self.push(Entry { is_non_null: is_this, ..Entry::new(kind, Place::Slot(self.locals.slot(local, kind))) });
    }

    fn store(&mut self, local: u16, mut kind: Kind) {
        if let Some(subroutine) = self.top_entry().subroutine {
            kind = Kind::Int;
            self.return_addresses.retain(|&(holder, _)| holder != local);
            self.return_addresses.push((local, subroutine));
        }
        self.pop_into(self.locals.slot(local, kind));
    }

    /// A function of one or two operands.
    pub(super) fn compute(&mut self, op: Op, arity: usize, result: Kind) {
        use Opcode::*;
        let (operands, constant, stop) = if arity == 1 {
            let ([x], constant, stop) = self.operands([Accepts::Accumulator], false);
            ([Operand::NONE, x, Operand::NONE], constant, stop)
        } else {
            let commutes = matches!(
                op,
                Op::Plain(Iadd | Imul | Iand | Ior | Ixor | Ladd | Lmul | Land | Lor | Lxor | Dadd | Dmul)
            );
            if commutes {
                self.order_operands();
            }
            let ([x, y], constant, stop) = self.operands([Accepts::Accumulator, Accepts::Constant], false);
            ([Operand::NONE, x, y], constant, stop)
        };
        let can_throw = matches!(op, Op::Plain(opcode) if !opcode.throws().is_empty());
        self.produce(
            Instruction { constant, stop: stop.filter(|_| can_throw), ..Instruction::new(op, operands) },
            result,
        );
    }

    /// Exchanges the top two values, which are about to be popped, if that puts a constant second or the accumulator
    /// first. Fewer forms of an instruction are then in use. Returns whether it did.
    pub(super) fn order_operands(&mut self) -> bool {
        let [x, y] = self.stack[self.stack.len() - 2..] else { unreachable!("{VERIFIED}") };
        let exchanges =
            !y.is_constant() && (x.is_constant() || self.is_in_accumulator(&y) && !self.is_in_accumulator(&x));
        if exchanges {
            self.values_from(self.stack.len() - 2).swap(0, 1);
        }
        exchanges
    }

    /// What the instruction's reference has resolved to, if this is an optimising translation and it has.
    pub(super) fn link(&mut self, instruction: &classfile::Instruction) -> Option<Link> {
        let Style::Optimized { knowledge, .. } = &mut self.out.style else { return None };
        knowledge.link(self.method?, instruction)
    }

    fn load_constant(&mut self, instruction: &classfile::Instruction) {
        let index = instruction.pool_index().expect(VERIFIED);
        match self.body.pool.get(index).expect(VERIFIED) {
            Constant::Integer(value) => self.push_constant(Kind::Int, value),
            Constant::Float(bits) => self.push_constant(Kind::Float, bits as i32),
            Constant::Long(value) => self.push_constant(Kind::Long, value),
            Constant::Double(bits) => self.push_constant(Kind::Double, bits as i64),
            Constant::Dynamic { .. } => {
                let kind = Kind::of_letter(self.body.pool.descriptor_of(index).expect(VERIFIED)[0]);
                self.symbolic(instruction, [], Some(kind));
            }
            _ => {
                self.symbolic(instruction, [], Some(Kind::Reference));
                self.top_entry().is_non_null = true;
            }
        }
    }

    fn access_field(&mut self, instruction: &classfile::Instruction) {
        let letter = self.body.pool.descriptor_of(instruction.pool_index().expect(VERIFIED)).expect(VERIFIED)[0];
        let kind = Some(Kind::of_letter(letter));
        match instruction.opcode {
            Opcode::Getstatic => self.symbolic(instruction, [], kind),
            Opcode::Getfield => self.symbolic(instruction, [Accepts::Accumulator], kind),
            Opcode::Putstatic => return self.symbolic(instruction, [Accepts::Short], None),
            _ => return self.symbolic(instruction, [Accepts::Accumulator, Accepts::Short], None),
        }
        self.top_entry().is_boolean |= letter == b'Z';
    }

    /// An instruction with a symbolic reference, other than a call.
    fn symbolic<const N: usize>(
        &mut self,
        instruction: &classfile::Instruction,
        accepts: [Accepts; N],
        result: Option<Kind>,
    ) {
        let (opcode, link) = (instruction.opcode, self.link(instruction));
        let mut is_non_null = matches!(opcode, Opcode::New | Opcode::Newarray | Opcode::Anewarray);
        let may_stop = link.is_none() || is_non_null;
        match (link, result) {
            (Some(Link::Bits(kind, bits)), _) => return self.push(Entry::new(kind, Place::Constant(bits))),
            (Some(Link::Field { is_constant: true, letter, offset, mirror: Some(mirror), .. }), Some(kind)) => {
                let bits = mirror.get().get().get_word(offset as usize, letter);
                if kind != Kind::Reference {
                    return self.push(Entry::new(kind, Place::Constant(bits)));
                }
                is_non_null = bits != 0;
            }
            _ => {}
        }
        let (given, _, stop) = self.operands(accepts, may_stop);
        if may_stop {
            self.out.accumulators = [None; 2];
        }
        // The result or the stored value comes first, and the object second.
        let operands = match (&given[..], result) {
            (&[object], Some(_)) => [Operand::NONE, object],
            (&[value], None) => [value, Operand::NONE],
            (&[object, value], _) => [value, object],
            _ => [Operand::NONE; 2],
        };
        let instruction = Instruction { stop, ..Instruction::new(Op::Symbolic(opcode, link), operands) };
        let Some(kind) = result else { return self.emit(instruction) };
        self.produce(instruction, kind);
        let entry = self.top_entry();
        (entry.is_non_null, entry.is_boolean) = (is_non_null, opcode == Opcode::Instanceof);
        entry.has_no_finalizer =
            matches!((opcode, link), (Opcode::New, Some(Link::Class(class))) if !class.has_finalizer);
    }

    fn invoke(&mut self, instruction: &classfile::Instruction<'a>) {
        let (opcode, index) = (instruction.opcode, instruction.pool_index().expect(VERIFIED));
        let descriptor = self.body.pool.descriptor_of(index).ok().and_then(MethodDescriptor::parse).expect(VERIFIED);
        let has_receiver = !matches!(opcode, Opcode::Invokestatic | Opcode::Invokedynamic);
        let first = self.stack.len() - self.values_in(descriptor.parameter_slots() as u32 + u32::from(has_receiver), 0);
        let (link, result) = (self.link(instruction), descriptor.return_type().map(Kind::of));
        if !link.is_some_and(|link| self.replace_call(instruction, link, first, result)) {
            self.call(opcode, link, first, result);
        }
        if descriptor.return_type() == Some(classfile::FieldType::Boolean) {
            self.top_entry().is_boolean = true;
        }
    }

    /// Emits a call whose arguments are the values from `first` on, and pushes its result.
    pub(super) fn call(&mut self, opcode: Opcode, link: Option<Link>, first: usize, result: Option<Kind>) {
        let (appendix, translation) = (self.top(), &mut self.out.translation);
        translation.frame_slots = translation.frame_slots.max(appendix + 1);
        self.emit_on_slots(Op::Symbolic(opcode, link), first, Operand::number(appendix as u16));
        if let Some(kind) = result {
            self.push_result(kind, None);
        }
    }

    /// Emits an instruction that takes the values from `first` on in their own slots, and pops them.
    fn emit_on_slots(&mut self, op: Op, first: usize, b: Operand) {
        (first..self.stack.len()).for_each(|index| self.settle(index));
        let stop = Some(self.stop());
        self.stack.truncate(first);
        self.emit(Instruction { stop, ..Instruction::new(op, [Operand::slot(self.top()), b]) });
        self.out.accumulators = [None; 2];
    }
}
