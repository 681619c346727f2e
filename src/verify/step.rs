//! What each instruction does to the frame (JVMS 4.10.1.9).

use super::explain::{Role, Want};
use super::fault::{Result, reject};
use super::machine::{Machine, Mode};
use super::slots::{Origin, Slot};
use super::symbols::Member;
use super::ty::{ThisState, Ty};
use crate::classfile::{Instruction, Opcode, Operands, StackKind};

impl<'a> Machine<'a> {
    /// Applies one instruction, and lets the frame flow to its handlers and branch targets. The caller sees to the
    /// next instruction, and to where `jsr` and `ret` go.
    #[inline(always)]
    pub fn step(&mut self, instruction: &Instruction<'a>) -> Result {
        use Opcode::*;
        self.depth = self.stack.len();
        self.throw()?;
        let opcode = instruction.opcode;
        let local = || instruction.local().unwrap_or(0);
        match opcode {
            AconstNull => self.push(Ty::NULL),
            Ldc | LdcW | Ldc2W => {
                let constant = self.constant_operand(instruction)?;
                self.push(constant);
            }
            Aload | Aload0 | Aload1 | Aload2 | Aload3 => {
                let value = self.read_local(local(), Want::Reference)?;
                self.push(value);
            }
            Iload | Iload0 | Iload1 | Iload2 | Iload3 => self.load(local(), Ty::INT)?,
            Lload | Lload0 | Lload1 | Lload2 | Lload3 => self.load(local(), Ty::LONG)?,
            Fload | Fload0 | Fload1 | Fload2 | Fload3 => self.load(local(), Ty::FLOAT)?,
            Dload | Dload0 | Dload1 | Dload2 | Dload3 => self.load(local(), Ty::DOUBLE)?,
            Astore | Astore0 | Astore1 | Astore2 | Astore3 => self.store(local(), Want::Storable)?,
            Istore | Istore0 | Istore1 | Istore2 | Istore3 => self.store(local(), Want::Type(Ty::INT))?,
            Lstore | Lstore0 | Lstore1 | Lstore2 | Lstore3 => self.store(local(), Want::Type(Ty::LONG))?,
            Fstore | Fstore0 | Fstore1 | Fstore2 | Fstore3 => self.store(local(), Want::Type(Ty::FLOAT))?,
            Dstore | Dstore0 | Dstore1 | Dstore2 | Dstore3 => self.store(local(), Want::Type(Ty::DOUBLE))?,
            Iinc => _ = self.read_local(local(), Want::Type(Ty::INT))?,
            Iaload | Laload | Faload | Daload | Aaload | Baload | Caload | Saload => {
                let element = self.pop_element(opcode as u8 - Iaload as u8)?;
                self.push(element);
            }
            Iastore | Lastore | Fastore | Dastore | Aastore | Bastore | Castore | Sastore => {
                let kind = opcode as u8 - Iastore as u8;
                self.pop_type(ELEMENTS[usize::from(kind)].widened(), Role::Operand)?;
                self.pop_element(kind)?;
            }
            Pop => self.shuffle(&[1], &[])?,
            Pop2 => self.shuffle(&[2], &[])?,
            Dup => self.shuffle(&[1], &[0, 0])?,
            DupX1 => self.shuffle(&[1, 2], &[1, 0, 1])?,
            DupX2 => self.shuffle(&[1, 3], &[2, 0, 1, 2])?,
            Dup2 => self.shuffle(&[2], &[0, 1, 0, 1])?,
            Dup2X1 => self.shuffle(&[2, 3], &[1, 2, 0, 1, 2])?,
            Dup2X2 => self.shuffle(&[2, 4], &[2, 3, 0, 1, 2, 3])?,
            Swap => self.shuffle(&[1, 2], &[1, 0])?,
            Ireturn | Lreturn | Freturn | Dreturn | Areturn | Return => self.leave(opcode)?,
            Getstatic | Putstatic | Getfield | Putfield => self.access_field(instruction)?,
            Invokevirtual | Invokespecial | Invokestatic | Invokeinterface | Invokedynamic => {
                self.invoke(instruction)?
            }
            New => {
                self.type_operand(instruction)?;
                if self.declares_uninitialized {
                    self.forget_earlier_object()?;
                }
                self.push(Ty::uninitialized(self.pc));
            }
            Newarray | Anewarray | Multianewarray => {
                let array = self.type_operand(instruction)?;
                let lengths = match instruction.operands {
                    Operands::MultiANewArray { dimensions, .. } => dimensions,
                    _ => 1,
                };
                (0..lengths).try_for_each(|_| self.pop_type(Ty::INT, Role::Operand).map(drop))?;
                self.push(array);
            }
            Arraylength => {
                self.pop(Want::Array(Ty::TOP), Role::Operand)?;
                self.push(Ty::INT);
            }
            Athrow => _ = self.pop_type(Ty::THROWABLE, Role::Operand)?,
            Checkcast | Instanceof => {
                let class = self.type_operand(instruction)?;
                self.pop_type(Ty::OBJECT, Role::Operand)?;
                self.push(if opcode == Checkcast { class } else { Ty::INT });
            }
            Jsr | JsrW | Ret if self.mode == Mode::Check => return Err(self.obsolete_subroutine()),
            Jsr | JsrW | Ret => return Ok(()),
            _ => self.apply_table(instruction)?,
        }
        self.check_depth()
    }

    #[inline(always)]
    pub fn check_depth(&self) -> Result {
        if self.stack.len() > self.max_stack { Err(self.overflow()) } else { Ok(()) }
    }

    /// Applies an instruction of which the opcode table says all.
    #[inline(always)]
    fn apply_table(&mut self, instruction: &Instruction<'a>) -> Result {
        let opcode = instruction.opcode;
        for &kind in opcode.pops().iter().rev() {
            // Under inference, the only thing to be asked of an uninitialized object is whether it is null.
            let takes_uninitialized =
                || self.mode != Mode::Infer || matches!(opcode, Opcode::Ifnull | Opcode::Ifnonnull);
            match kind {
                StackKind::Reference if takes_uninitialized() => self.pop(Want::Reference, Role::Operand)?,
                _ => self.pop_type(Ty::of_kind(kind), Role::Operand)?,
            };
        }
        if let Some(&kind) = opcode.pushes().first() {
            self.push(Ty::of_kind(kind));
        }
        match &instruction.operands {
            &Operands::Branch(target) => self.jump(self.target_operand(target)?),
            Operands::Switch(switch) => {
                self.check_switch(switch)?;
                instruction.targets().try_for_each(|target| self.jump(self.target_operand(target)?))
            }
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, ty: Ty) {
        self.stack.push_value(self.slot(ty, Origin::Instruction(self.pc)));
    }

    /// Whether the value that starts at a slot of this type will do.
    #[inline(always)]
    fn satisfies(&mut self, found: Ty, want: Want) -> Result<bool> {
        Ok(match want {
            Want::Type(wanted) => return self.is_assignable(found, wanted),
            Want::Reference => found.is_reference(),
            Want::Storable => found.is_reference() || found.is_return_address(),
            Want::ReturnAddress => found.is_return_address(),
            Want::Uninitialized => found.is_uninitialized(),
            Want::Array(_) if !found.is_array() => found == Ty::NULL,
            Want::Array(Ty::TOP) => true,
            Want::Array(Ty::OBJECT) => found.component().is_initialized(),
            Want::Array(Ty::BYTE) => matches!(found.component(), Ty::BYTE | Ty::BOOLEAN),
            Want::Array(element) => found.component() == element,
        })
    }

    /// Pops a value. The halves of a `long` or a `double` are never apart on the stack, so the first speaks for both.
    #[inline(always)]
    fn pop(&mut self, want: Want, role: Role) -> Result<Ty> {
        let rest = self.stack.len().wrapping_sub(want.size());
        let found = self.stack.get(rest).ty();
        if !self.satisfies(found, want)? {
            return Err(self.wrong_operand(want, role));
        }
        self.stack.truncate(rest);
        Ok(found)
    }

    #[inline(always)]
    fn pop_type(&mut self, ty: Ty, role: Role) -> Result<Ty> {
        self.pop(Want::Type(ty), role)
    }

    /// Pops an index and an array of the `kind`th of [`ELEMENTS`], and gives the type of what is there.
    fn pop_element(&mut self, kind: u8) -> Result<Ty> {
        let element = ELEMENTS[usize::from(kind)];
        self.pop_type(Ty::INT, Role::Index)?;
        let array = self.pop(Want::Array(element), Role::Operand)?;
        Ok(if element == Ty::OBJECT { array.component() } else { element.widened() })
    }

    #[inline(always)]
    pub fn read_local(&mut self, local: u16, want: Want) -> Result<Ty> {
        let local = self.local_operand(local, want.size())?;
        let found = self.locals.get(local).ty();
        if !self.satisfies(found, want)? || (want.size() == 2 && self.locals.get(local + 1).ty() != Ty::HIGH) {
            return Err(self.wrong_local(local, want));
        }
        if self.inference.level > 0 {
            for local in local..local + want.size() {
                self.locals.set(local, self.locals.get(local).with_level(self.inference.level));
            }
        }
        Ok(found)
    }

    #[inline(always)]
    fn load(&mut self, local: u16, ty: Ty) -> Result {
        self.read_local(local, Want::Type(ty))?;
        self.push(ty);
        Ok(())
    }

    #[inline(always)]
    fn store(&mut self, local: u16, want: Want) -> Result {
        let value = self.pop(want, Role::Operand)?;
        let local = self.local_operand(local, want.size())?;
        let slot = self.slot(value, Origin::Instruction(self.pc)).with_level(self.inference.level);
        self.locals.set(local, slot);
        if want.size() == 2 {
            self.locals.set(local + 1, slot.with_ty(Ty::HIGH));
        }
        Ok(())
    }

    /// Takes as many slots as the last of `cuts`, and pushes those that `order` names, counting from the lowest. At
    /// each cut, that many slots from the top, one value must end and another begin.
    #[inline(always)]
    fn shuffle(&mut self, cuts: &[usize], order: &[usize]) -> Result {
        let count = cuts[cuts.len() - 1];
        let Some(rest) = self.stack.len().checked_sub(count) else { return Err(self.too_few_slots(count)) };
        let mut taken = [Slot::TOP; 4];
        taken[..count].copy_from_slice(&self.stack.slots()[rest..]);
        if let Some(cut) = cuts.iter().find(|&&cut| taken[count - cut].ty() == Ty::HIGH) {
            return Err(self.split_value(self.stack.len() - cut - 1));
        }
        // A stack map can turn half of a `long` into top, so top may not be moved either.
        if self.mode != Mode::Infer
            && let Some(top) = taken[..count].iter().position(|slot| slot.ty() == Ty::TOP)
        {
            return Err(self.split_value(rest + top));
        }
        self.stack.truncate(rest);
        order.iter().for_each(|&index| self.stack.push(taken[index]));
        Ok(())
    }

    fn leave(&mut self, opcode: Opcode) -> Result {
        let returned = Ty::returned_by(opcode);
        if returned != self.result.erased() {
            return Err(self.wrong_return());
        }
        if returned != Ty::VOID {
            self.pop_type(self.result, Role::Result)?;
        } else if self.is_constructor && self.this_state != ThisState::Initialized {
            return Err(self.unconstructed());
        }
        Ok(())
    }

    fn access_field(&mut self, instruction: &Instruction<'a>) -> Result {
        let (index, field) = self.field_operand(instruction)?;
        let is_write = matches!(instruction.opcode, Opcode::Putfield | Opcode::Putstatic);
        if is_write {
            self.pop_type(field.signature.result, Role::FieldValue)?;
        }
        if matches!(instruction.opcode, Opcode::Getfield | Opcode::Putfield) {
            // A constructor may set the class's own fields before it calls the next one.
            let top = self.stack.get(self.stack.len().wrapping_sub(1)).ty();
            if is_write && top == Ty::UNINITIALIZED_THIS && field.class == self.this && self.symbols.declares(&field) {
                self.stack.truncate(self.stack.len() - 1);
            } else {
                let object = self.pop_type(field.class, Role::Receiver)?;
                self.check_protected(index, &field, object)?;
            }
        }
        if !is_write {
            self.push(field.signature.result);
        }
        Ok(())
    }

    fn invoke(&mut self, instruction: &Instruction<'a>) -> Result {
        let (index, method) = self.method_operand(instruction)?;
        for position in (0..method.signature.count).rev() {
            let parameter = self.symbols.parameters[method.signature.first as usize + usize::from(position)];
            self.pop_type(parameter, Role::Argument(position))?;
        }
        match instruction.opcode {
            Opcode::Invokevirtual => {
                let receiver = self.pop_type(method.class, Role::Receiver)?;
                // `Object.clone` is protected, but an array's is public.
                if !(receiver.is_array() && method.class == Ty::OBJECT && method.name == b"clone") {
                    self.check_protected(index, &method, receiver)?;
                }
            }
            Opcode::Invokeinterface => _ = self.pop_type(method.class, Role::Receiver)?,
            Opcode::Invokespecial if method.name == b"<init>" => self.construct(index, &method)?,
            Opcode::Invokespecial => _ = self.pop_type(self.this, Role::Receiver)?,
            _ => {}
        }
        if method.signature.result != Ty::VOID {
            self.push(method.signature.result);
        }
        Ok(())
    }

    /// JVMS 4.10.1.8, for the object that was just popped.
    #[inline]
    fn check_protected(&mut self, index: u16, member: &Member<'a>, object: Ty) -> Result {
        if object == self.this || !self.symbols.is_protected(index, &mut self.lattice)? {
            return Ok(());
        }
        // Anything passes for an interface, but a plain `Object` is known not to implement this one.
        if (object != Ty::OBJECT || self.mode == Mode::Infer) && self.is_assignable(object, self.this)? {
            return Ok(());
        }
        Err(self.protected_access(member))
    }

    /// Two objects from one `new` would have one type, so that constructing either would count for both.
    fn forget_earlier_object(&mut self) -> Result {
        let (earlier, mut on_stack) = (Ty::uninitialized(self.pc), false);
        self.stack.replace_uninitialized(&mut self.store, |slot| {
            on_stack |= slot.ty() == earlier;
            slot
        });
        if on_stack {
            reject!(
                Uninitialized,
                "`new` runs again while the last object that it made is on the stack, unconstructed"
            );
        }
        self.locals.replace_uninitialized(&mut self.store, |slot| if slot.ty() == earlier { Slot::TOP } else { slot });
        Ok(())
    }

    /// The class that the `new` behind an uninitialized type names.
    fn class_being_made(&mut self, object: Ty) -> Result<Ty> {
        if object == Ty::UNINITIALIZED_THIS { Ok(self.this) } else { self.type_operand(&self.decode(object.pc())?) }
    }

    fn construct(&mut self, index: u16, constructor: &Member<'a>) -> Result {
        let object = self.pop(Want::Uninitialized, Role::Receiver)?;
        let class = self.class_being_made(object)?;
        let is_this = object == Ty::UNINITIALIZED_THIS;
        if constructor.class != class && !(is_this && self.is_direct_superclass(constructor.class)?) {
            return Err(self.wrong_constructor(object, class, constructor.class));
        }
        if !is_this && self.symbols.is_protected(index, &mut self.lattice)? {
            return Err(self.protected_access(constructor));
        }
        let level = self.inference.level;
        let initialize =
            |level| move |slot: Slot| if slot.ty() == object { slot.with_ty(class).with_level(level) } else { slot };
        self.locals.replace_uninitialized(&mut self.store, initialize(level));
        self.stack.replace_uninitialized(&mut self.store, initialize(0));
        // The constructor may throw before or after it has done its work, so a handler can rely on neither.
        let state = self.this_state;
        if is_this {
            (self.this_state, self.handlers_are_stale) = (ThisState::Abandoned, true);
        }
        self.throw()?;
        self.this_state = if is_this && state == ThisState::Uninitialized { ThisState::Initialized } else { state };
        Ok(())
    }
}

/// The element types of the array instructions, in the order of their opcodes.
const ELEMENTS: [Ty; 8] = [Ty::INT, Ty::LONG, Ty::FLOAT, Ty::DOUBLE, Ty::OBJECT, Ty::BYTE, Ty::CHAR, Ty::SHORT];
