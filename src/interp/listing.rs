//! A method's folded register form as text, for `inspect --format translated`.

use std::fmt::{self, Display, Write};

use super::flow::Body;
use super::ir::{Instruction, Mode, Op, Operand, Relation, Translation};
use super::translate::{Style, translate};
use crate::classfile::{ClassFile, Kind, MethodDescriptor, Opcode, StackKind, shown};

/// Appends the first translation of each method of a verified class.
pub fn write(out: &mut String, class: &ClassFile<'_>) -> fmt::Result {
    let pool = &class.pool;
    writeln!(out, "class {}", shown(class.name()))?;
    for method in &class.methods {
        let descriptor = method.descriptor(pool).ok().and_then(MethodDescriptor::parse);
        let Some((code, descriptor)) = method.code(pool).ok().flatten().zip(descriptor) else { continue };
        write!(out, "\n{}{}", shown(method.name(pool)), shown(method.descriptor(pool)))?;
        let is_root_constructor = class.super_class == 0 && method.name(pool).is_ok_and(|name| name == b"<init>");
        let body = Body { pool, code, flags: class.effective_flags(method), descriptor, is_root_constructor };
        match translate(body.clone(), false, None, Style::Folded { optimize_after: None }) {
            Some(translation) => Listing { body, translation }.write(out)?,
            None => writeln!(out, ": the frame is too large, so a call throws StackOverflowError")?,
        }
    }
    Ok(())
}

struct Listing<'a> {
    body: Body<'a>,
    translation: Translation,
}

fn letter(kind: Kind) -> char {
    match kind {
        Kind::Int => 'i',
        Kind::Long => 'l',
        Kind::Float => 'f',
        Kind::Double => 'd',
        Kind::Reference => 'a',
    }
}

fn constant(kind: Kind, bits: u64) -> String {
    match kind {
        Kind::Int => (bits as i32).to_string(),
        Kind::Long => format!("{}L", bits as i64),
        Kind::Float => format!("{:?}f", f32::from_bits(bits as u32)),
        Kind::Double => format!("{:?}d", f64::from_bits(bits)),
        Kind::Reference => "null".into(),
    }
}

impl Listing<'_> {
    fn write(&self, out: &mut String) -> fmt::Result {
        let Translation { instructions, frame_slots, stack_base, renamed, entries, .. } = &self.translation;
        writeln!(out, ": {frame_slots} slots, stack from r{stack_base}")?;
        for &(local, kind, slot) in renamed.iter().flatten() {
            writeln!(out, "    ; r{slot} is local {local} for {}load", letter(kind))?;
        }
        for instruction in instructions {
            if let Op::Label = instruction.op {
                let label = instruction.target;
                let entered = if entries.iter().any(|entry| entry.1 == label) { ", an entry" } else { "" };
                writeln!(out, "  L{label}:  ; pc {}{entered}", self.translation.labels[label as usize].pc)?;
            } else {
                writeln!(out, "    {}", self.instruction(instruction))?;
            }
        }
        Ok(())
    }

    fn instruction<'s>(&'s self, instruction: &'s Instruction) -> impl Display {
        let ([a, b, c], target) = (instruction.operands, instruction.target);
        let typed = |operand: Operand, kind: Kind| match operand.mode {
            Mode::Accumulator => "acc".into(),
            Mode::Constant => constant(kind, instruction.constant),
            _ => format!("r{}", operand.field),
        };
        // The constant is in the field itself.
        let short = move |operand: Operand| match operand.mode {
            Mode::Constant => (operand.field as i16).to_string(),
            _ => typed(operand, Kind::Int),
        };
        fmt::from_fn(move |f| match instruction.op {
            Op::Move(kind) => write!(f, "{} = {}", short(a), typed(b, kind)),
            Op::Plain(opcode) => match (opcode.pops(), opcode.pushes()) {
                ([StackKind::Reference, _], [_]) => write!(f, "{} = {opcode} {}[{}]", short(a), short(b), short(c)),
                ([_, _, _], []) => write!(f, "{opcode} {}[{}] = {}", short(b), short(c), short(a)),
                (&[_, second], _) => {
                    write!(f, "{} = {opcode} {}, {}", short(a), short(b), typed(c, Kind::of_stack(second)))
                }
                ([_], [_]) => write!(f, "{} = {opcode} {}", short(a), short(b)),
                _ => write!(f, "{opcode} {}", short(a)),
            },
            Op::Symbolic(opcode, _) => {
                let bytecode = instruction.stop.map(|stop| self.body.instruction(stop.pc.into()));
                let reference =
                    bytecode.map_or(String::new(), |found| found.describe_operands(self.body.pool).to_string());
                let object = if b.mode == Mode::Unused { String::new() } else { format!(" {},", short(b)) };
                match opcode {
                    Opcode::Putfield | Opcode::Putstatic => write!(f, "{opcode}{object} {reference} = {}", short(a)),
                    _ if opcode.pops().contains(&StackKind::Varies) => {
                        write!(f, "{opcode} {}.., {reference}", short(a))
                    }
                    _ => write!(f, "{} = {opcode}{object} {reference}", short(a)),
                }
            }
            Op::Goto => write!(f, "goto L{target}"),
            Op::Branch { kind, condition, .. } => {
                let relation = match condition.relation {
                    Relation::Equal => "==",
                    Relation::Less => "<",
                    Relation::LessOrEqual => "<=",
                    Relation::Greater => ">",
                    Relation::GreaterOrEqual => ">=",
                };
                let second = if kind == Kind::Int { short(b) } else { typed(b, kind) };
                let keyword = if condition.negated { "unless" } else { "if" };
                write!(f, "{keyword} {} {relation} {second} goto L{target}", short(a))
            }
            Op::Switch(table) => {
                write!(f, "switch {}", short(a))?;
                let mut cases = self.translation.switches[table as usize].iter();
                cases.try_for_each(|(key, label)| write!(f, ", {key}: L{label}"))?;
                write!(f, ", default: L{target}")
            }
            Op::Return(None) => f.write_str("return"),
            Op::Return(Some(kind)) => write!(f, "{}return {}", letter(kind), typed(a, kind)),
            Op::Reserve => write!(f, "reserve {} slots", instruction.constant),
            Op::Lock { .. } => write!(f, "{} = lock", short(a)),
            Op::Constructed => write!(f, "constructed {}", short(a)),
            Op::Unlock => write!(f, "unlock {}", short(a)),
            _ => unreachable!("the rest need a running VM"),
        })
    }
}
