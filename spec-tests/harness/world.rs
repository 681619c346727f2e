//! A case with its classes assembled: each set of fresh loaders, and the steps that run in it.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use demitasse::classfile::{Kind, Opcode, OperandFormat, Version};

use crate::case::value::Value;
use crate::case::{Action, Case, Chunk, MAIN_LOADER, Row, Step};
use crate::class::{self, Class};

pub struct World<'a> {
    /// `main` is the first.
    pub loaders: Vec<&'a str>,
    /// With its loader, each class that the steps can reach.
    pub classes: Vec<(&'a str, Arc<Class>)>,
    pub steps: Vec<&'a Step>,
}

/// One run of one assertion.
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

type Classes<'a> = Vec<(&'a Chunk, Arc<Class>)>;

fn add<'a>(classes: &mut Classes<'a>, chunk: &'a Chunk, file: &str) -> Result<()> {
    let assembled = chunk.classes.get_or_init(|| {
        let earlier: Vec<_> = classes.iter().map(|(_, class)| &**class).collect();
        class::assemble_chunk(chunk, file, &earlier)
    });
    for class in assembled.as_ref().map_err(|message| anyhow!("{message}"))? {
        classes.retain(|(old, other)| old.loader != chunk.loader || other.name != class.name);
        classes.push((chunk, class.clone()));
    }
    Ok(())
}

pub fn worlds(case: &Case) -> Result<Vec<World<'_>>> {
    let mut loaders = vec![MAIN_LOADER];
    let mut common = Vec::new();
    for chunk in &case.chunks {
        add(&mut common, chunk, &case.file)?;
        if !loaders.contains(&chunk.loader.as_str()) {
            loaders.push(&chunk.loader);
        }
    }
    let sources = case.delegations.iter().map(|delegation| delegation.source.as_str());
    let sources = sources.filter(|source| !["null", "missing", "throws"].contains(source));
    for loader in sources.chain(case.steps.iter().map(|step| step.loader.as_str())) {
        ensure!(loaders.contains(&loader), "{}:{}: the case has no loader `{loader}`", case.file, case.line);
    }
    let (fresh, together): (Vec<_>, Vec<_>) = case.steps.iter().partition(|step| step.fresh);
    let groups = [together].into_iter().chain(fresh.into_iter().map(|step| vec![step]));
    let worlds = groups.filter(|steps| !steps.is_empty()).map(|steps| {
        let mut classes = common.clone();
        steps.iter().flat_map(|step| &step.chunk).try_for_each(|chunk| add(&mut classes, chunk, &case.file))?;
        let classes = reachable(classes, case, &steps).into_iter().map(|(chunk, class)| (&*chunk.loader, class));
        Ok(World { loaders: loaders.clone(), classes: classes.collect(), steps })
    });
    worlds.collect()
}

/// Drops the shared classes that nothing names, which would otherwise raise the case's version and stage.
fn reachable<'a>(classes: Classes<'a>, case: &Case, steps: &[&Step]) -> Classes<'a> {
    let is_root = |name: &str| {
        steps.iter().any(|step| step.names(name)) || case.delegations.iter().any(|to| to.source_class == name)
    };
    let (mut kept, mut rest): (Vec<_>, Vec<_>) =
        classes.into_iter().partition(|(chunk, class)| !chunk.shared || is_root(&class.name));
    let mut next = 0;
    while let Some((_, user)) = kept.get(next).cloned() {
        kept.extend(rest.extract_if(.., |(_, class)| user.mentions(&class.name)));
        next += 1;
    }
    kept
}

impl Step {
    /// Whether the step's own text may refer to the class.
    fn names(&self, class: &str) -> bool {
        let in_text = |text: &String| {
            let text = text.replace('.', "/");
            text.match_indices(class).any(|(at, _)| {
                let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
                !text[..at].trim_end_matches('L').ends_with(is_name) && !text[at + class.len()..].starts_with(is_name)
            }) || text.contains(&format!("L{class};"))
        };
        let mut operands = self.rows.iter().flat_map(|row| &row.operands);
        operands.any(|value| matches!(value, Value::Text(_)) && in_text(&value.to_string()))
            || match &self.action {
                Action::Class { name, .. } | Action::Call { class: name, .. } => name == class,
                Action::Table { code, .. } => code.iter().any(in_text),
            }
    }
}

/// The newest class versions of the JVMs to which a case applies.
pub fn applies_to(case: &Case, worlds: &[World]) -> RangeInclusive<u16> {
    case.needs.clone().unwrap_or_else(|| {
        let classes = worlds.iter().flat_map(|world| &world.classes).map(|(_, class)| class.major_version());
        let tables = case.steps.iter().flat_map(|step| match &step.action {
            Action::Table { versions, .. } => &versions[..],
            _ => &[],
        });
        classes.chain(tables.copied()).filter(|&major| major <= Version::LATEST_MAJOR).max().unwrap_or(0)..=u16::MAX
    })
}

impl World<'_> {
    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().map(|(_, class)| &**class).find(|class| class.name == name)
    }

    /// Assembles a class that the harness has written for these steps.
    pub fn assemble(&self, text: &str) -> Result<Class> {
        let known: Vec<_> = self.classes.iter().map(|(_, class)| &**class).collect();
        let line = |number: usize| text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        let mut classes =
            class::assemble(text, &known).map_err(|fault| anyhow!("{}, in `{}`", fault.message, line(fault.line)))?;
        Ok(classes.remove(0))
    }

    /// The least class version that can hold the step's code.
    pub fn versions(&self, step: &Step) -> Vec<u16> {
        match &step.action {
            Action::Table { versions, .. } => versions.clone(),
            Action::Call { class, .. } if self.class(class).is_some_and(Class::is_interface) => vec![52],
            _ => vec![49],
        }
    }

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
