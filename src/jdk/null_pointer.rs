//! The message of a `NullPointerException` that an instruction threw (JEP 358): what failed, and what was null.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::classfile::attribute::LocalVariableTable;
use crate::classfile::{Code, FieldType, Instruction, MethodDescriptor, Opcode, Operands, StackKind, mutf8};
use crate::runtime::MethodRef;

/// How many fields and elements a message follows back, and how many indexes within indexes.
const MAX_DEPTH: [u32; 2] = [5, 16];

/// The offset of the instruction that pushed a slot of the operand stack, or `None` if that depends on the path taken.
type Source = Option<u16>;

struct Analysis {
    method: MethodRef,
    code: Code<'static>,
    /// For each instruction, the sources of the lowest two slots that it pops.
    operands: FxHashMap<u16, [Source; 2]>,
}

/// The message for the instruction at `pc`, unless that cannot have met a null.
pub fn message(method: MethodRef, pc: u16) -> Option<String> {
    let mut analysis = Analysis { method, code: method.bytecode()?, operands: FxHashMap::default() };
    let action = analysis.action(&analysis.at(pc)?)?;
    analysis.find_sources();
    let cause = analysis.source(pc, 0).and_then(|source| {
        let what = if is_call(source.opcode) { "the return value of " } else { "" };
        Some(format!(" because {what}\"{}\" is null", analysis.expression(pc, 0, MAX_DEPTH)?))
    });
    Some(format!("Cannot {action}{}", cause.unwrap_or_default()))
}

fn is_call(opcode: Opcode) -> bool {
    (Opcode::Invokevirtual..=Opcode::Invokeinterface).contains(&opcode)
}

/// Two classes are too common to need their package.
fn short_name(name: &str) -> &str {
    name.strip_prefix("java.lang.")
        .filter(|rest| matches!(rest.trim_end_matches("[]"), "Object" | "String"))
        .unwrap_or(name)
}

/// The opcode of the general form, for the likes of `aload_0`.
fn general(opcode: Opcode) -> Opcode {
    opcode.implicit_local().map_or(opcode, |(general, _)| general)
}

impl Analysis {
    fn at(&self, pc: u16) -> Option<Instruction<'static>> {
        Instruction::decode(self.code.code, pc.into()).ok()
    }

    /// The instruction that pushed an operand of the one at `pc`.
    fn source(&self, pc: u16, operand: usize) -> Option<Instruction<'static>> {
        self.at(self.operands.get(&pc)?[operand]?)
    }

    /// The class, name and descriptor of the member that an instruction refers to.
    fn member(&self, instruction: &Instruction) -> Option<(String, String, &'static [u8])> {
        let member = self.method.class.file.pool.member_ref(instruction.pool_index()?).ok()?;
        let class = mutf8::lossy(member.class).replace('/', ".");
        Some((short_name(&class).into(), mutf8::lossy(member.name).into(), member.descriptor))
    }

    fn callee(&self, instruction: &Instruction) -> Option<String> {
        let (class, name, descriptor) = self.member(instruction)?;
        let parameters = MethodDescriptor::parse(descriptor)?.parameters();
        let parameters: Vec<_> = parameters.map(|parameter| short_name(&parameter.to_string()).to_owned()).collect();
        // The exception was made by this very call.
        (name != "<init>").then(|| format!("{class}.{name}({})", parameters.join(", ")))
    }

    fn action(&self, instruction: &Instruction) -> Option<String> {
        use Opcode::*;
        const ARRAYS: [&str; 8] = ["int", "long", "float", "double", "object", "byte/boolean", "char", "short"];
        let array = |first: Opcode| ARRAYS.get((instruction.opcode as usize).checked_sub(first as usize)?);
        Some(match instruction.opcode {
            Arraylength => "read the array length".into(),
            Athrow => "throw exception".into(),
            Monitorenter => "enter synchronized block".into(),
            Monitorexit => "exit synchronized block".into(),
            Getfield => format!("read field \"{}\"", self.member(instruction)?.1),
            Putfield => format!("assign field \"{}\"", self.member(instruction)?.1),
            Invokevirtual | Invokespecial | Invokeinterface => format!("invoke \"{}\"", self.callee(instruction)?),
            opcode if opcode < Iastore => format!("load from {} array", array(Iaload)?),
            _ => format!("store to {} array", array(Iastore)?),
        })
    }

    /// An operand of the instruction at `pc`, as source code would have it.
    fn expression(&self, pc: u16, operand: usize, [depth, nesting]: [u32; 2]) -> Option<String> {
        use Opcode::*;
        let source = self.source(pc, operand).filter(|_| depth > 0 && nesting > 0)?;
        let holder = || self.expression(source.pc as u16, 0, [depth - 1, nesting]);
        Some(match (general(source.opcode), source.operands) {
            (Iload | Aload, _) => self.local_name(source.local()?, source.pc, pc.into()),
            (AconstNull, _) => "null".into(),
            (_, Operands::Int(value)) => value.to_string(),
            (opcode, _) if (IconstM1..=Iconst5).contains(&opcode) => (opcode as i32 - Iconst0 as i32).to_string(),
            (Iaload | Aaload, _) => {
                let index = self.expression(source.pc as u16, 1, [depth, nesting - 1]);
                format!("{}[{}]", holder().as_deref().unwrap_or("<array>"), index.as_deref().unwrap_or("..."))
            }
            (Getstatic, _) => self.member(&source).map(|(class, name, _)| format!("{class}.{name}"))?,
            (Getfield, _) => holder().map_or(String::new(), |object| object + ".") + &self.member(&source)?.1,
            (opcode, _) if is_call(opcode) => self.callee(&source)?,
            _ => return None,
        })
    }

    /// The name of a local variable that is loaded at `load` and used at `usage`.
    fn local_name(&self, slot: u16, load: u32, usage: u32) -> String {
        let pool = &self.method.class.get().file.pool;
        let tables = self.code.attributes.all::<LocalVariableTable>(pool).flatten();
        let declared = tables.flat_map(|table| table.local_variable_table).find(|variable| {
            let start = u32::from(variable.start_pc);
            variable.index == slot && (start..=start + u32::from(variable.length)).contains(&load)
        });
        if let Some(name) = declared.and_then(|variable| pool.utf8(variable.name_index).ok()) {
            return mutf8::lossy(name).into();
        }
        let mut earlier = self.code.instructions().flatten().take_while(|instruction| instruction.pc < usage);
        let is_assigned = earlier.any(|instruction| {
            (Opcode::Istore..=Opcode::Astore).contains(&general(instruction.opcode))
                && instruction.local() == Some(slot)
        });
        let mut starts = self.method.signature().parameters.iter().scan(0, |next, letter| {
            Some(std::mem::replace(next, *next + if matches!(letter, b'J' | b'D') { 2 } else { 1 }))
        });
        match starts.position(|start| start == slot).map(|position| position + usize::from(self.method.is_static())) {
            Some(0) if !is_assigned => "this".into(),
            Some(position) if !is_assigned => format!("<parameter{position}>"),
            _ => format!("<local{slot}>"),
        }
    }

    /// How many slots an instruction pops and pushes.
    fn effect(&self, instruction: &Instruction) -> Option<[usize; 2]> {
        use Opcode::*;
        let (pool, opcode) = (&self.method.class.file.pool, instruction.opcode);
        let descriptor = || match (opcode, instruction.pool_index()?) {
            (Invokedynamic, index) => pool.dynamic(index).ok().map(|site| site.descriptor),
            (_, index) => pool.member_ref(index).ok().map(|member| member.descriptor),
        };
        let varying = match (opcode, instruction.operands) {
            (Ldc | LdcW, _) => [1; 2],
            (Ldc2W, _) => [2; 2],
            (_, Operands::MultiANewArray { dimensions, .. }) => [dimensions.into(); 2],
            (Getstatic | Putstatic | Getfield | Putfield, _) => [FieldType::parse(descriptor()?)?.slots(); 2],
            _ if is_call(opcode) || opcode == Invokedynamic => MethodDescriptor::parse(descriptor()?)
                .map(|method| [method.parameter_slots(), method.return_slots()])?,
            _ => [0; 2],
        };
        let slots = |kinds: &[StackKind], varying| kinds.iter().map(|kind| kind.slots().unwrap_or(varying)).sum();
        Some([slots(opcode.pops(), varying[0]), slots(opcode.pushes(), varying[1])])
    }

    /// Follows every path, keeping a stack wherever paths meet. Each slot there changes at most once.
    fn find_sources(&mut self) -> Option<()> {
        use Opcode::*;
        let targets = |instruction: &Instruction<'static>| instruction.targets().map(|target| target as u16);
        let joins: FxHashSet<u16> = self.code.instructions().flatten().flat_map(|branch| targets(&branch)).collect();
        let handlers = self.code.exception_table.iter().map(|handler| (handler.handler_pc, vec![None]));
        let mut stacks: FxHashMap<u16, Vec<Source>> = handlers.chain([(0, Vec::new())]).collect();
        let mut pending: Vec<u16> = stacks.keys().copied().collect();
        while let Some(mut pc) = pending.pop() {
            let mut stack = stacks[&pc].clone();
            let mut flow_to = |target: u16, stack: &[Source]| {
                let mut is_changed = !stacks.contains_key(&target);
                for (known, other) in stacks.entry(target).or_insert_with(|| stack.to_vec()).iter_mut().zip(stack) {
                    is_changed |= known.take_if(|known| Some(*known) != *other).is_some();
                }
                pending.extend(is_changed.then_some(target));
            };
            loop {
                let instruction = self.at(pc)?;
                let [pops, pushes] = self.effect(&instruction)?;
                let base = stack.len().checked_sub(pops)?;
                self.operands.insert(pc, [base, base + 1].map(|index| stack.get(index).copied().flatten()));
                match instruction.opcode {
                    Checkcast => {}
                    Swap => stack.swap(base, base + 1),
                    Dup | DupX1 | DupX2 | Dup2 | Dup2X1 | Dup2X2 => {
                        stack.extend_from_within(stack.len() - (pushes - pops)..);
                        stack[base..].rotate_right(pushes - pops);
                    }
                    _ => drop(stack.splice(base.., std::iter::repeat_n(Some(pc), pushes))),
                }
                targets(&instruction).for_each(|target| flow_to(target, &stack));
                pc = instruction.next_pc() as u16;
                if matches!(instruction.opcode, Jsr | JsrW) {
                    // The subroutine is taken to return with the stack as it was.
                    stack.pop();
                } else if !instruction.opcode.falls_through() {
                    break;
                }
                if joins.contains(&pc) {
                    flow_to(pc, &stack);
                    break;
                }
            }
        }
        Some(())
    }
}
