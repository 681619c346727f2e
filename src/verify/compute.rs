//! Computing a StackMapTable by inference.

use rustc_hash::FxHashMap;

use super::fault::{Place, Result, Stop};
use super::frame::{Type, whole_values};
use super::machine::Machine;
use super::slots::{Row, Slot};
use super::ty::Ty;
use crate::classfile::attribute::StackMapTable;
use crate::classfile::{Instructions, Opcode, Operands, StackMapFrame, VerificationType};

/// The frames that a method needs, each in its shortest form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StackMap {
    /// An `Object` here is an index into `classes`.
    entries: Vec<StackMapFrame>,
    classes: Vec<Vec<u8>>,
    /// Two classes whose common superclass was taken to be `Object`, because the hierarchy did not know enough.
    pub guessed: Option<[Type; 2]>,
}

impl StackMap {
    /// Whether the method needs no StackMapTable.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The attribute. `class_index` gives the pool index of the `CONSTANT_Class` with a name, adding it if need be.
    pub fn into_table<E>(
        mut self,
        class_index: impl FnMut(&[u8]) -> std::result::Result<u16, E>,
    ) -> std::result::Result<StackMapTable, E> {
        let indexes =
            self.classes.iter().map(Vec::as_slice).map(class_index).collect::<std::result::Result<Vec<_>, E>>()?;
        for frame in &mut self.entries {
            let (locals, stack): (&mut [_], &mut [_]) = match frame {
                StackMapFrame::Same { .. } | StackMapFrame::Chop { .. } => continue,
                StackMapFrame::SameLocals1StackItem { stack, .. } => (&mut [], std::slice::from_mut(stack)),
                StackMapFrame::Append { locals, .. } => (locals, &mut []),
                StackMapFrame::Full { locals, stack, .. } => (locals, stack),
            };
            for ty in locals.iter_mut().chain(stack) {
                if let VerificationType::Object(index) = ty {
                    *index = indexes[usize::from(*index)];
                }
            }
        }
        Ok(StackMapTable { entries: self.entries })
    }
}

/// A row as a frame lists it, with one entry for a `long` or a `double`.
fn entries(row: &Row) -> Vec<Ty> {
    whole_values(row.slots()).filter(|&ty| ty != Ty::HIGH).collect()
}

impl<'a> Machine<'a> {
    pub fn compute(&mut self, method: usize) -> Result<StackMap> {
        let Some(code) = self.enter(method)? else { return Ok(StackMap::default()) };
        let on_entry = entries(&self.locals);
        for instruction in Instructions::new(self.code).flatten() {
            if matches!(instruction.opcode, Opcode::Jsr | Opcode::JsrW | Opcode::Ret) {
                return Ok(StackMap::default());
            }
            instruction.targets().filter_map(|target| u16::try_from(target).ok()).for_each(|target| self.lead(target));
            if !instruction.opcode.falls_through() {
                self.lead(instruction.next_pc() as u16);
            }
        }
        code.exception_table.iter().for_each(|handler| self.lead(handler.handler_pc));
        let mut framed: Vec<u16> = self.targets.iter().map(|target| target.pc).collect();
        if framed.is_empty() {
            return Ok(StackMap::default());
        }
        framed.sort_unstable();
        self.start(&code)?;
        self.settle()?;
        self.reach_dead_code(&framed)?;
        Ok(self.compress(on_entry, &framed))
    }

    /// Type checking wants a frame for dead code too. It gets the locals of the code before it.
    fn reach_dead_code(&mut self, framed: &[u16]) -> Result {
        let handlers: FxHashMap<_, _> = self.coverage.handlers.iter().map(|h| (h.target, h.caught)).collect();
        // Handlers come last, since dead code may well reach them.
        for only_handlers in [false, true] {
            let mut previous = 0;
            for &pc in framed {
                if self.target(pc).reached_from.is_none() && handlers.contains_key(&pc) == only_handlers {
                    if let Err(Stop::Lookup) = self.run_block(self.target(previous), None) {
                        return Err(Stop::Lookup);
                    }
                    self.stack.truncate(0);
                    match handlers.get(&pc) {
                        Some(&caught) => self.stack.push(Slot::new(caught)),
                        None => self.guess_dead_frame(pc)?,
                    }
                    self.merge_frame(pc)?;
                    self.settle()?;
                }
                if matches!(self.target(pc).reached_from, Some(Place::Instruction(_))) {
                    previous = pc;
                }
            }
        }
        Ok(())
    }

    /// Suits the frame to the first instruction of dead code, which is most often a stray jump, return or `athrow`.
    fn guess_dead_frame(&mut self, mut pc: u16) -> Result {
        while self.code[usize::from(pc)] == Opcode::Nop as u8 && self.is_instruction(usize::from(pc) + 1) {
            pc += 1;
            if self.target_at(pc).is_some() {
                self.resume_if_reached(pc);
                return Ok(());
            }
        }
        let first = self.decode(pc)?;
        for &kind in first.opcode.pops().iter().filter(|kind| kind.slots().is_some()) {
            self.push(Some(Ty::of_kind(kind)).filter(|ty| !ty.is_class()).unwrap_or(Ty::NULL));
        }
        if let (Opcode::Goto | Opcode::GotoW, Operands::Branch(target)) = (first.opcode, first.operands)
            && let Ok(target) = self.target_operand(target)
        {
            self.resume_if_reached(target);
        }
        Ok(())
    }

    fn resume_if_reached(&mut self, pc: u16) {
        if self.target(pc).reached_from.is_some() {
            self.resume(self.target(pc));
        }
    }

    fn compress(&mut self, mut current: Vec<Ty>, framed: &[u16]) -> StackMap {
        let mut map = StackMap::default();
        let mut indexes = FxHashMap::default();
        let mut next_pc = 0;
        self.locals.changes = None;
        for &pc in framed {
            self.resume(self.target(pc));
            // Listing the locals of each of thousands of frames would take long, if there are thousands of them too.
            let is_same = self.locals.changes.replace(Vec::new()).is_some_and(|changes| changes.is_empty());
            let locals = (!is_same).then(|| {
                let mut locals = entries(&self.locals);
                while locals.pop_if(|last| *last == Ty::TOP).is_some() {}
                locals
            });
            let (before, stack) = (locals.map(|locals| std::mem::replace(&mut current, locals)), entries(&self.stack));
            let mut encode = |types: &[Ty]| -> Vec<VerificationType> {
                let encode_one = |&ty: &Ty| match ty {
                    Ty::INT => VerificationType::Integer,
                    Ty::FLOAT => VerificationType::Float,
                    Ty::LONG => VerificationType::Long,
                    Ty::DOUBLE => VerificationType::Double,
                    Ty::NULL => VerificationType::Null,
                    Ty::UNINITIALIZED_THIS => VerificationType::UninitializedThis,
                    _ if ty.is_uninitialized() => VerificationType::Uninitialized(ty.pc()),
                    _ if ty.is_initialized() => VerificationType::Object(*indexes.entry(ty).or_insert_with(|| {
                        if ty.element() == Ty::SOME_CLASS {
                            map.guessed = self.lattice.unjoined.map(|(a, b)| [self.export(a), self.export(b)]);
                        }
                        map.classes.push(self.lattice.name(ty).into_owned());
                        (map.classes.len() - 1) as u16
                    })),
                    _ => VerificationType::Top,
                };
                types.iter().map(encode_one).collect()
            };
            let (offset_delta, extended) = (pc - next_pc, false);
            let (added, gone) = match &before {
                Some(before) => (current.strip_prefix(before.as_slice()), before.strip_prefix(current.as_slice())),
                None => (Some(&[][..]), None),
            };
            let frame = match (added, gone, stack.as_slice()) {
                (Some([]), _, []) => StackMapFrame::Same { offset_delta, extended },
                (Some([]), _, [_]) => {
                    StackMapFrame::SameLocals1StackItem { offset_delta, extended, stack: encode(&stack)[0] }
                }
                (Some(added), _, []) if added.len() <= 3 => {
                    StackMapFrame::Append { offset_delta, locals: encode(added) }
                }
                (_, Some(gone), []) if gone.len() <= 3 => StackMapFrame::Chop { offset_delta, count: gone.len() as u8 },
                _ => StackMapFrame::Full { offset_delta, locals: encode(&current), stack: encode(&stack) },
            };
            map.entries.push(frame);
            next_pc = pc + 1;
        }
        map
    }
}
