//! One run of one assertion, and the assembly that both forms make it from.

use std::fmt::Write;

use demitasse::classfile::{Kind, Opcode, OperandFormat};

use crate::case::{Action, Row, Step};
use crate::class::Class;
use crate::world::World;

#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub step: &'a Step,
    pub row: &'a Row,
    pub form: Form,
}

/// How a table's operands reach its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Constants,
    Locals,
    /// This operand is a constant, and the others are locals.
    Mixed(usize),
    Arguments,
    StaticFields,
    InstanceFields,
}

impl Form {
    pub fn describe(self) -> String {
        match self {
            Form::Constants => "constants".into(),
            Form::Locals => "locals".into(),
            Form::Mixed(constant) => format!("locals, but operand {} as a constant", constant + 1),
            Form::Arguments => "arguments".into(),
            Form::StaticFields => "static fields".into(),
            Form::InstanceFields => "instance fields".into(),
        }
    }
}

impl World<'_> {
    /// Writes what a call or a table does once its operands are on the stack. Its labels get the suffix.
    pub fn write_body(&self, out: &mut String, step: &Step, suffix: &str) {
        match &step.action {
            Action::Class { .. } => {}
            Action::Call { class, method, .. } => {
                let interface = if self.class(class).is_some_and(Class::is_interface) { "interface " } else { "" };
                let (name, descriptor) = method.split_at(method.find('(').unwrap_or(0));
                emit!(out, "invokestatic {interface}\"{class}\" \"{name}\" \"{descriptor}\"");
            }
            Action::Table { code, .. } => match &code[..] {
                [branch] if is_branch(branch) => {
                    emit!(
                        out,
                        "{branch} Taken{suffix}\niconst_0\ngoto Done{suffix}\nTaken{suffix}:\niconst_1\nDone{suffix}:"
                    );
                }
                _ => relabel(out, code, suffix),
            },
        }
    }
}

fn is_branch(line: &str) -> bool {
    Opcode::from_mnemonic(line)
        .is_some_and(|opcode| matches!(opcode.format(), OperandFormat::Branch | OperandFormat::BranchWide))
}

fn relabel(out: &mut String, code: &[String], suffix: &str) {
    let defined = code.iter().filter_map(|line| line.split_whitespace().next()?.strip_suffix(':'));
    let labels: Vec<_> =
        defined.filter(|label| label.starts_with(char::is_alphabetic) && *label != "default").collect();
    for line in code {
        // An instruction that takes a class or a constant takes no label, though the names may be the same.
        let instruction = line.split_whitespace().find(|word| !word.ends_with(':')).and_then(Opcode::from_mnemonic);
        let takes_labels = instruction.is_none_or(|opcode| is_branch(opcode.mnemonic()));
        let class_at = line.starts_with(".catch").then_some(1);
        for (position, word) in line.split_inclusive([' ', '\t']).enumerate() {
            let (name, rest) = word.split_at(word.find([':', '+', '-', ' ', '\t']).unwrap_or(word.len()));
            let is_label = labels.contains(&name) && (position == 0 || takes_labels) && class_at != Some(position);
            out.extend([name, if is_label { suffix } else { "" }, rest]);
        }
        out.push('\n');
    }
}

/// The first local of each value, when they are laid out from local 0.
pub fn slots(kinds: &[Kind]) -> Vec<usize> {
    kinds.iter().scan(0, |next, kind| Some(std::mem::replace(next, *next + kind.slots() as usize))).collect()
}

/// Writes a `load` or a `store`, in its short form if it has one.
pub fn write_local(out: &mut String, kind: Kind, verb: &str, slot: usize) {
    emit!(out, "{}{verb}{}{slot}", kind.prefix(), if slot < 4 { '_' } else { ' ' });
}

/// Moves values from the top of the stack to the locals from 0.
pub fn write_stores(out: &mut String, kinds: &[Kind]) {
    kinds.iter().zip(slots(kinds)).rev().for_each(|(&kind, slot)| write_local(out, kind, "store", slot));
}

impl Check<'_> {
    /// Writes the code that pushes the operands, for the forms that need neither calls nor fields.
    pub fn write_operands(&self, out: &mut String) {
        let kinds = &self.step.signature().operands;
        let is_local =
            |index| self.form == Form::Locals || matches!(self.form, Form::Mixed(constant) if constant != index);
        let operands = || self.row.operands.iter().zip(kinds).zip(slots(kinds)).enumerate();
        for (_, ((value, &kind), slot)) in operands().filter(|&(index, _)| is_local(index)) {
            emit!(out, "{}", value.push());
            write_local(out, kind, "store", slot);
        }
        for (index, ((value, &kind), slot)) in operands() {
            if is_local(index) { write_local(out, kind, "load", slot) } else { emit!(out, "{}", value.push()) }
        }
    }
}
