//! The static constraints on an instruction's operands (JVMS 4.9.1).
//!
//! Type checking meets every instruction once and checks its operands on the way. Inference checks them all beforehand,
//! since it never visits dead code.

use super::fault::{Fault, Result, Rule, reject};
use super::machine::{Machine, Mode};
use super::symbols::Member;
use super::ty::Ty;
use crate::classfile::{ArrayType, Instruction, Opcode, Operands, Switch, Tag, mutf8};

impl<'a> Machine<'a> {
    pub fn check_operands(&mut self, instruction: &Instruction<'a>) -> Result {
        use Opcode::*;
        if let Some(local) = instruction.local() {
            return self.local_operand(local, instruction.local_slots()).map(drop);
        }
        match (instruction.opcode, &instruction.operands) {
            (Ldc | LdcW | Ldc2W, _) => self.constant_operand(instruction).map(drop),
            (Getstatic | Putstatic | Getfield | Putfield, _) => self.field_operand(instruction).map(drop),
            (New | Newarray | Anewarray | Multianewarray | Checkcast | Instanceof, _) => {
                self.type_operand(instruction).map(drop)
            }
            (_, Operands::Switch(switch)) => self.check_switch(switch),
            _ if instruction.pool_index().is_some() => self.method_operand(instruction).map(drop),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn local_operand(&self, local: u16, size: usize) -> Result<usize> {
        let local = usize::from(local);
        if local + size > self.max_locals { Err(self.too_few_locals(local + size - 1)) } else { Ok(local) }
    }

    #[inline]
    pub fn target_operand(&self, target: i32) -> Result<u16> {
        match u16::try_from(target) {
            Ok(pc) if self.is_instruction(pc.into()) => Ok(pc),
            _ => Err(self.bad_target(target)),
        }
    }

    pub fn check_switch(&self, switch: &Switch<'a>) -> Result {
        if switch.padding != 0 && self.class.version.major < 51 {
            reject!(Switch, "before version 51, the padding of a switch must be zeros");
        }
        let keys = switch.cases().map(|(key, _)| key);
        if let Some((key, next)) = keys.clone().zip(keys.skip(1)).find(|(key, next)| key >= next) {
            reject!(Switch, "the keys of a `lookupswitch` must increase, but {next} follows {key}");
        }
        Ok(())
    }

    /// The instruction's pool index, and the tag there, which must be one of `allowed`.
    #[inline(always)]
    fn pool_operand(&self, instruction: &Instruction<'a>, allowed: &[Tag]) -> Result<(u16, Tag)> {
        let index = instruction.pool_index().unwrap_or(0);
        match self.class.pool.expect(index, allowed) {
            Ok(tag) => Ok((index, tag)),
            Err(error) => reject!(Constant, "`{}` {}", instruction.opcode, error.message()),
        }
    }

    /// The type that an `ldc` pushes.
    pub fn constant_operand(&mut self, instruction: &Instruction<'a>) -> Result<Ty> {
        use Tag::*;
        let is_wide = instruction.opcode == Opcode::Ldc2W;
        let allowed: &[Tag] = match self.class.version.major {
            _ if is_wide => &[Long, Double, Dynamic],
            ..49 => &[Integer, Float, String],
            _ => &[String, Integer, Float, Class, MethodType, MethodHandle, Dynamic],
        };
        let ty = match self.pool_operand(instruction, allowed)? {
            (_, Integer) => Ty::INT,
            (_, Float) => Ty::FLOAT,
            (_, Long) => Ty::LONG,
            (_, Double) => Ty::DOUBLE,
            (_, String) => Ty::STRING,
            (_, Class) => Ty::CLASS,
            (_, MethodType) => Ty::METHOD_TYPE,
            (_, MethodHandle) => Ty::METHOD_HANDLE,
            (index, tag) => self.symbols.member_at(index, tag, &mut self.lattice)?.signature.result,
        };
        if ty.is_wide() != is_wide {
            reject!(Constant, "`{}` cannot load a dynamic constant of type {}", instruction.opcode, self.show(ty));
        }
        Ok(ty)
    }

    /// The type that the instruction makes or tests for.
    pub fn type_operand(&mut self, instruction: &Instruction<'a>) -> Result<Ty> {
        if let Operands::NewArray(code) = instruction.operands {
            match ArrayType::element(code).and_then(|element| Ty::primitive(element.letter())) {
                Some(element) => return Ok(element.with_dimensions(1)),
                None => reject!(Operand, "the type code of `newarray` must be 4 to 11, but it is {code}"),
            }
        }
        let (index, _) = self.pool_operand(instruction, &[Tag::Class])?;
        let ty = self.class_at(index)?;
        match (instruction.opcode, instruction.operands) {
            (Opcode::New, _) if ty.is_array() => reject!(Operand, "`new` cannot make the array {}", self.show(ty)),
            (Opcode::Anewarray, _) => match ty.dimensions().checked_add(1) {
                Some(dimensions) => Ok(ty.with_dimensions(dimensions)),
                None => reject!(Operand, "`anewarray` would make an array of more than 255 dimensions"),
            },
            (_, Operands::MultiANewArray { dimensions, .. }) if !(1..=ty.dimensions()).contains(&dimensions) => {
                reject!(Operand, "`multianewarray` cannot make {dimensions} dimensions of {}", self.show(ty))
            }
            _ => Ok(ty),
        }
    }

    #[inline]
    pub fn field_operand(&mut self, instruction: &Instruction<'a>) -> Result<(u16, Member<'a>)> {
        let (index, tag) = self.pool_operand(instruction, &[Tag::Fieldref])?;
        let field = self.symbols.member_at(index, tag, &mut self.lattice)?;
        let has_object = matches!(instruction.opcode, Opcode::Getfield | Opcode::Putfield);
        if field.class.is_array() && has_object && self.mode != Mode::Infer {
            reject!(Operand, "`{}` names a field of the array {}", instruction.opcode, self.show(field.class));
        }
        Ok((index, field))
    }

    #[inline(always)]
    pub fn method_operand(&mut self, instruction: &Instruction<'a>) -> Result<(u16, Member<'a>)> {
        let opcode = instruction.opcode;
        let allowed: &[Tag] = match opcode {
            Opcode::Invokedynamic => &[Tag::InvokeDynamic],
            Opcode::Invokeinterface => &[Tag::InterfaceMethodref],
            _ if opcode == Opcode::Invokevirtual || self.class.version.major < 52 => &[Tag::Methodref],
            _ => &[Tag::Methodref, Tag::InterfaceMethodref],
        };
        let (index, tag) = self.pool_operand(instruction, allowed)?;
        let method = self.symbols.member_at(index, tag, &mut self.lattice)?;
        let slots = method.signature.slots + 1;
        if slots - u32::from(matches!(opcode, Opcode::Invokestatic | Opcode::Invokedynamic)) > 255 {
            reject!(Operand, "`{opcode}` would pass more than 255 slots of arguments");
        }
        match instruction.operands {
            Operands::InvokeInterface { count, .. } if u32::from(count) != slots => {
                reject!(Operand, "the count of this `invokeinterface` must be {slots}, but it is {count}")
            }
            Operands::InvokeInterface { zero: 1.., .. } | Operands::InvokeDynamic { zero: 1.., .. } => {
                reject!(Operand, "the unused operand of `{opcode}` must be zero")
            }
            _ => {}
        }
        if method.name.starts_with(b"<") {
            if opcode != Opcode::Invokespecial || method.name != b"<init>" {
                reject!(Operand, "`{opcode}` cannot call `{}`", mutf8::escaped(method.name));
            }
            if method.signature.result != Ty::VOID {
                reject!(Constructor, "a constructor cannot return a value");
            }
        } else if opcode == Opcode::Invokespecial {
            self.check_special_class(method.class, tag)?;
        }
        Ok((index, method))
    }

    pub fn is_direct_superclass(&mut self, class: Ty) -> Result<bool> {
        Ok(self.class.super_class != 0 && self.class_at(self.class.super_class)? == class)
    }

    /// `invokespecial` reaches only this class, its superclasses and its direct superinterfaces.
    fn check_special_class(&mut self, class: Ty, tag: Tag) -> Result {
        if class == self.this || self.is_direct_superclass(class)? {
            return Ok(());
        }
        let name = self.lattice.name(class);
        let is_allowed = if self.mode == Mode::Infer {
            self.lattice.is_superclass(class)
        } else {
            self.class.interface_names().any(|interface| interface.is_ok_and(|interface| interface == &*name))
                || (self.is_assignable(self.this, class)? && tag == Tag::Methodref)
        };
        if is_allowed {
            return Ok(());
        }
        let relation = if tag == Tag::Methodref { "a superclass" } else { "a direct superinterface" };
        let message = format!("`invokespecial` names {}, which is not {relation} of this class", self.show(class));
        Err(Fault::new(Rule::Invokespecial, message).into())
    }
}
