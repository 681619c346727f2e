//! The words for each fault that concerns the frame. They are put together while the machine still stands at it.

use super::fault::{Fault, Place, Rule, Stop};
use super::limits::limits;
use super::machine::{Machine, Mode, Target};
use super::slots::{Origin, Slot};
use super::symbols::Member;
use super::ty::{ThisState, Ty};
use crate::classfile::{Opcode, StackKind, mutf8};

/// What an instruction asks of a value.
#[derive(Clone, Copy)]
pub(super) enum Want {
    Type(Ty),
    /// Initialized or not.
    Reference,
    /// A reference or a return address.
    Storable,
    ReturnAddress,
    Uninitialized,
    /// An array of this; of anything for top, and of any references for `Object`.
    Array(Ty),
}

impl Want {
    #[inline(always)]
    pub fn size(self) -> usize {
        1 + usize::from(matches!(self, Want::Type(Ty::LONG | Ty::DOUBLE)))
    }
}

/// What an instruction takes a value for.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Operand,
    Index,
    Receiver,
    /// Counted from 0.
    Argument(u16),
    FieldValue,
    Result,
}

/// The part in which two frames disagree.
#[derive(Clone, Copy)]
pub(super) enum Mismatch {
    Depth,
    Local(usize),
    Stack(usize),
    This,
}

impl Stop {
    /// Adds that control got there through an entry of the exception table.
    #[cold]
    pub fn by_way_of_handler(self, index: u16) -> Stop {
        let Stop::Fault(fault) = self else { return self };
        fault.cause(Place::Handler(index), "an exception goes there by this entry").into()
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl<'a> Machine<'a> {
    pub fn show(&self, ty: Ty) -> String {
        if ty == Ty::VOID { "void".into() } else { self.export(ty).to_string() }
    }

    /// The type with its article.
    fn a(&self, ty: Ty) -> String {
        let name = self.show(ty);
        match ty {
            Ty::NULL => name,
            Ty::TOP => "unusable".into(),
            Ty::HIGH => "the second half of a long or a double".into(),
            Ty::UNINITIALIZED_THIS => "the uninitialized `this`".into(),
            _ if ty.is_uninitialized() => "an uninitialized object".into(),
            _ if ty.is_return_address() => "a return address".into(),
            _ if name.starts_with(|first| "aeiouAEIOU".contains(first)) => format!("an {name}"),
            _ => format!("a {name}"),
        }
    }

    fn top_is_uninitialized(&self) -> bool {
        self.stack.slots().last().is_some_and(|slot| slot.ty().is_uninitialized())
    }

    fn wanted(&self, want: Want) -> String {
        match want {
            Want::Type(Ty::OBJECT) if self.top_is_uninitialized() => "an initialized object".into(),
            Want::Type(Ty::OBJECT) | Want::Reference | Want::Storable => "a reference".into(),
            Want::Type(ty) => self.a(ty),
            Want::ReturnAddress => "a return address".into(),
            Want::Uninitialized => "an uninitialized object".into(),
            Want::Array(Ty::TOP) => "an array".into(),
            Want::Array(Ty::OBJECT) => "an array of references".into(),
            Want::Array(Ty::BYTE) => "a byte[] or a boolean[]".into(),
            Want::Array(element) => self.a(element.with_dimensions(1)),
        }
    }

    /// Values, bottom first. Of a long list only the end is shown.
    fn list(&self, slots: impl DoubleEndedIterator<Item = Slot>) -> String {
        const SHOWN: usize = 8;
        let values = slots.rev().filter(|slot| slot.ty() != Ty::HIGH);
        let mut names: Vec<_> = values.take(SHOWN + 1).map(|slot| self.show(slot.ty())).collect();
        if let Some(excess) = names.get_mut(SHOWN) {
            *excess = "...".into();
        }
        names.reverse();
        format!("[{}]", names.join(", "))
    }

    fn stack_now(&self) -> String {
        self.list(self.stack.slots().iter().copied())
    }

    fn stack_at(&self, target: Target) -> String {
        self.list((0..target.stack.len()).map(|index| self.store.get(target.stack, index)))
    }

    fn opcode(&self) -> Opcode {
        self.decode(self.pc).map_or(Opcode::Nop, |instruction| instruction.opcode)
    }

    /// A fault of the current instruction, which shows the stack that it found.
    fn fault_with_stack(&self, rule: Rule, message: String) -> Box<Fault> {
        Fault::new(rule, message)
            .remark(format!("stack is {}", self.list(self.stack.first(self.depth).iter().copied())))
    }

    /// Points at where a value came from. `verb` is what an instruction did with it.
    fn trace(&self, fault: Box<Fault>, slot: Slot, verb: &str) -> Box<Fault> {
        let name = match slot.ty() {
            Ty::NULL => "null".into(),
            Ty::TOP => "unusable value".into(),
            ty => self.a(ty).split_once(' ').map_or(String::new(), |(_, noun)| noun.into()),
        };
        match slot.origin() {
            Origin::Unknown => fault,
            Origin::Parameter => fault.cause(Place::Method, format!("the {name} is passed in")),
            Origin::Instruction(pc) => fault.cause(Place::Instruction(pc), format!("the {name} is {verb} here")),
            Origin::Handler(index) => fault.cause(Place::Handler(index), format!("the {name} is caught here")),
            Origin::StackMap => {
                let text = format!("the stack map frame here declares it as {}", self.show(slot.ty()));
                fault.cause(Place::Instruction(self.block), text)
            }
            Origin::Join(pc) => {
                let mut fault = fault.cause(Place::Instruction(pc), "the paths meet here");
                for (slot, from) in self.inference.conflicts.get(&pc).into_iter().flatten() {
                    fault = match (slot.ty(), slot.origin()) {
                        (Ty::TOP, Origin::Join(_)) => fault.cause(*from, "on this path it is already unusable"),
                        (Ty::TOP, _) => fault.cause(*from, "on this path nothing has been stored in it"),
                        (ty, Origin::Instruction(pc)) => {
                            fault.cause(Place::Instruction(pc), format!("on one path it is {}, from here", self.a(ty)))
                        }
                        (ty, _) => fault.cause(*from, format!("on this path it is {}", self.a(ty))),
                    };
                }
                fault
            }
        }
    }

    #[cold]
    pub fn wrong_operand(&self, want: Want, role: Role) -> Stop {
        let opcode = self.opcode();
        let wanted = self.wanted(want);
        let needs = match (role, opcode.pops()) {
            (Role::Operand, &[a, b]) if a == b && !matches!(a, StackKind::Reference) => {
                format!("two {}s", self.show(Ty::of_kind(a)))
            }
            (Role::Operand, _) => wanted,
            (Role::Index, _) => format!("{wanted} as the index"),
            (Role::Receiver, _) if matches!(want, Want::Uninitialized) => format!("{wanted} to construct"),
            (Role::Receiver, _) => format!("{wanted} as the receiver"),
            (Role::Argument(position), _) => format!("{wanted} as argument {}", position + 1),
            (Role::FieldValue, _) => format!("{wanted} for the field"),
            (Role::Result, _) => format!("{wanted} as the method's result"),
        };
        let values = |slots: &[Slot]| slots.iter().filter(|slot| slot.ty() != Ty::HIGH).count();
        let taken = values(&self.stack.first(self.depth)[self.stack.len()..]);
        let Some(&found) = self.stack.slots().iter().rfind(|slot| slot.ty() != Ty::HIGH) else {
            let has = if taken == 0 { "is empty".into() } else { format!("has only {}", count(taken, "value")) };
            let message = format!("`{opcode}` needs {needs}, but the stack {has}");
            return self.fault_with_stack(Rule::Underflow, message).into();
        };
        let position = match taken {
            0 => "the top of the stack".into(),
            1 => "the value under the top".into(),
            _ => format!("value {} from the top", taken + 1),
        };
        let message = format!("`{opcode}` needs {needs}, but {position} is {}", self.a(found.ty()));
        let takes_objects = !matches!(want, Want::Type(ty) if !ty.is_initialized());
        let fault = match role {
            _ if found.ty().is_uninitialized() && takes_objects => {
                self.fault_with_stack(Rule::Uninitialized, message).help("call a constructor on it first")
            }
            _ if matches!(want, Want::Uninitialized) => self.fault_with_stack(Rule::Constructor, message),
            Role::Result => self.fault_with_stack(Rule::ReturnType, message),
            _ => self.fault_with_stack(Rule::OperandType, message),
        };
        self.trace(fault, found, "pushed").into()
    }

    #[cold]
    pub fn wrong_local(&self, local: usize, want: Want) -> Stop {
        let is_broken_pair = matches!(want, Want::Type(ty) if ty == self.locals.get(local).ty());
        let suspect = local + usize::from(is_broken_pair);
        let found = self.locals.get(suspect);
        let problem = match (found.ty(), found.origin()) {
            _ if is_broken_pair => format!("its second half, in local {suspect}, has been overwritten"),
            (Ty::TOP, Origin::Join(_)) => "the paths that lead here disagree about it".into(),
            (Ty::TOP, _) => "it holds no value".into(),
            (ty, _) => format!("it holds {}", self.a(ty)),
        };
        let message = format!("`{}` needs {} in local {local}, but {problem}", self.opcode(), self.wanted(want));
        let locals = self.list((0..self.locals.len()).map(|local| self.locals.get(local)));
        let mut fault = Fault::new(Rule::LocalType, message);
        if self.locals.len() <= 8 {
            fault = fault.remark(format!("locals are {locals}"));
        }
        fault.suspect = Some(suspect);
        self.trace_local(fault, found).into()
    }

    fn trace_local(&self, fault: Box<Fault>, found: Slot) -> Box<Fault> {
        // A local that a frame leaves out has no slot in which to say so.
        let is_dropped = found == Slot::TOP && self.block != 0 && self.mode == Mode::Check;
        if is_dropped {
            fault.cause(Place::Instruction(self.block), "the stack map frame here does not declare it")
        } else {
            self.trace(fault, found, "stored")
        }
    }

    #[cold]
    pub fn too_few_slots(&self, needed: usize) -> Stop {
        let (opcode, slots) = (self.opcode(), count(needed, "slot"));
        let message = format!(
            "`{opcode}` needs {slots} on the stack, but there {}",
            match self.depth {
                0 => "are none".into(),
                1 => "is only 1".into(),
                depth => format!("are only {depth}"),
            }
        );
        self.fault_with_stack(Rule::Underflow, message).into()
    }

    /// The value at `index` of the stack cannot be moved in the way that the instruction would.
    #[cold]
    pub fn split_value(&self, index: usize) -> Stop {
        let (opcode, found) = (self.opcode(), self.stack.get(index));
        let message = match found.ty() {
            Ty::TOP => format!("`{opcode}` would move a slot of type top, which may be half of a value"),
            ty => format!("`{opcode}` would split {} in two", self.a(ty)),
        };
        self.trace(self.fault_with_stack(Rule::SplitValue, message), found, "pushed").into()
    }

    #[cold]
    pub fn overflow(&self) -> Stop {
        let (opcode, slots) = (self.opcode(), count(self.stack.len(), "slot"));
        let message = format!("`{opcode}` takes the stack to {slots}, but max_stack is {}", self.max_stack);
        let fault = Fault::new(Rule::MaxStack, message).remark(format!("stack becomes {}", self.stack_now()));
        self.advise_stack(fault, self.stack.len())
    }

    #[cold]
    pub fn no_room_for_exception(&self) -> Stop {
        let message = "a handler starts with the exception on the stack, but max_stack is 0";
        self.advise_stack(Fault::new(Rule::MaxStack, message).at(Place::Handler(0)), 1)
    }

    fn advise_stack(&self, fault: Box<Fault>, at_least: usize) -> Stop {
        let needed = limits(self.class, self.method).max_stack.max(at_least);
        let fault = fault.cause(Place::MaxStack, "the limit is set here");
        fault.help(format!("this method needs a max_stack of {needed}")).into()
    }

    #[cold]
    pub fn too_few_locals(&self, local: usize) -> Stop {
        let message = format!("`{}` uses local {local}, but max_locals is {}", self.opcode(), self.max_locals);
        let needed = limits(self.class, self.method).max_locals;
        let fault = Fault::new(Rule::MaxLocals, message).cause(Place::MaxLocals, "the limit is set here");
        fault.help(format!("this method needs a max_locals of {needed}")).into()
    }

    #[cold]
    pub fn bad_target(&self, target: i32) -> Stop {
        let fault = |place| {
            Fault::new(Rule::BranchTarget, format!("`{}` goes to offset {target}, which is {place}", self.opcode()))
        };
        let inside = usize::try_from(target).ok().filter(|&target| target < self.code.len());
        match inside.and_then(|target| (0..target).rfind(|&pc| self.is_instruction(pc))) {
            Some(pc) => fault("inside an instruction").cause(Place::Instruction(pc as u16), "it is inside this one"),
            None => fault("outside the code"),
        }
        .into()
    }

    #[cold]
    pub fn falls_off_end(&self) -> Stop {
        let fault = Fault::new(Rule::FallsOffEnd, "execution can run past the end of the code");
        fault.remark("nothing follows this").help("end the method with a return, an `athrow` or a `goto`").into()
    }

    #[cold]
    pub fn obsolete_subroutine(&self) -> Stop {
        let message = format!("`{}` is not allowed in a class of version {}", self.opcode(), self.class.version.major);
        Fault::new(Rule::Subroutine, message).help("subroutines need version 50 or earlier").into()
    }

    #[cold]
    pub fn wrong_return(&self) -> Stop {
        let is_right = |opcode: &&Opcode| opcode.is_return() && Ty::returned_by(**opcode) == self.result.erased();
        let right = Opcode::ALL.iter().find(is_right).unwrap_or(&Opcode::Return);
        let message = format!("`{}` cannot end a method that returns {}", self.opcode(), self.show(self.result));
        let fault = Fault::new(Rule::ReturnType, message).cause(Place::Method, "the result type is declared here");
        fault.help(format!("use `{right}`")).into()
    }

    #[cold]
    pub fn unconstructed(&self) -> Stop {
        let fault =
            Fault::new(Rule::Constructor, "a constructor can return before it has called another one on `this`");
        fault.help("call `<init>` of the superclass, or of this class, on every path").into()
    }

    /// The receiver has just been popped.
    fn receiver(&self) -> Slot {
        self.stack.first(self.depth)[self.stack.len()]
    }

    #[cold]
    pub fn wrong_constructor(&self, object: Ty, class: Ty, called: Ty) -> Stop {
        let (class, called) = (self.show(class), self.show(called));
        if object == Ty::UNINITIALIZED_THIS {
            let message = format!("`this` needs a constructor of {class} or of its direct superclass, not of {called}");
            return Fault::new(Rule::Constructor, message).into();
        }
        let fault = Fault::new(Rule::Constructor, format!("a constructor of {called} is called on a new {class}"));
        fault.cause(Place::Instruction(object.pc()), "the object is made here").into()
    }

    #[cold]
    pub fn protected_access(&self, member: &Member<'a>) -> Stop {
        let (class, name, object) = (self.show(member.class), mutf8::escaped(member.name), self.receiver());
        let allowed = if object.ty().is_uninitialized() {
            "a subclass's constructor may call it, but `new` may not".into()
        } else {
            format!("the object must be {}, but it is {}", self.a(self.this), self.a(object.ty()))
        };
        let message = format!("`{class}.{name}` is protected and in another package, so {allowed}");
        self.trace(self.fault_with_stack(Rule::Protected, message), object, "pushed").into()
    }

    #[cold]
    pub fn dead_code_without_frame(&self, previous: u16) -> Stop {
        let fault =
            Fault::new(Rule::FrameMissing, "an instruction that follows a jump or a return has no stack map frame");
        fault.cause(Place::Instruction(previous), "control does not go on from here").into()
    }

    #[cold]
    pub fn target_without_frame(&self, pc: u16) -> Stop {
        let fault =
            Fault::new(Rule::FrameMissing, format!("control can go to offset {pc}, which has no stack map frame"));
        let fault = fault.remark("from here").cause(Place::Instruction(pc), "this needs a frame");
        fault.help("from version 51, every branch target and handler needs an entry in the StackMapTable").into()
    }

    #[cold]
    pub fn frame_mismatch(&self, target: Target, mismatch: Mismatch) -> Stop {
        if self.this_state == ThisState::Abandoned {
            let fault = Fault::new(Rule::Constructor, "a handler covers the call that initializes `this`");
            return fault.help("no stack map frame can describe `this` after that call has thrown").into();
        }
        let (declared, found) = match mismatch {
            Mismatch::Depth => {
                (format!("the stack as {}", self.stack_at(target)), format!("it is {}", self.stack_now()))
            }
            Mismatch::This => ("`this` as initialized".into(), "no constructor has returned for it".into()),
            Mismatch::Local(index) => (
                format!("local {index} as {}", self.a(self.store.get(target.locals, index).ty())),
                match self.locals.get(index).ty() {
                    Ty::TOP => "it holds no value".into(),
                    ty => format!("it holds {}", self.a(ty)),
                },
            ),
            Mismatch::Stack(index) => (
                format!("stack slot {index} as {}", self.a(self.store.get(target.stack, index).ty())),
                format!("it is {}", self.a(self.stack.get(index).ty())),
            ),
        };
        let message = format!("the stack map frame at offset {} declares {declared}, but {found}", target.pc);
        let mut fault = Fault::new(Rule::FrameMismatch, message);
        fault = if target.pc == self.pc {
            fault.remark("on arriving at this frame")
        } else {
            fault.remark("on the way from here").cause(Place::Instruction(target.pc), "to the frame here")
        };
        match mismatch {
            Mismatch::Local(index) => self.trace_local(fault, self.locals.get(index)),
            Mismatch::Stack(index) => self.trace(fault, self.stack.get(index), "pushed"),
            _ => fault,
        }
        .into()
    }

    #[cold]
    pub fn bad_merge(&self, target: Target, mismatch: Mismatch) -> Stop {
        let message = match mismatch {
            Mismatch::Stack(index) => {
                let (old, new) = (self.store.get(target.stack, index).ty(), self.stack.get(index).ty());
                format!("two paths meet with {} and {} in the same place on the stack", self.a(old), self.a(new))
            }
            _ => format!(
                "two paths meet with stacks of different depths, {} and {}",
                target.stack.len(),
                self.stack.len()
            ),
        };
        let first = target.reached_from.unwrap_or(Place::Method);
        Fault::new(Rule::Merge, message)
            .at(Place::Instruction(target.pc))
            .remark("they meet here")
            .cause(first, format!("one path leaves here with {}", self.stack_at(target)))
            .cause(Place::Instruction(self.pc), format!("the other leaves here with {}", self.stack_now()))
            .into()
    }
}
