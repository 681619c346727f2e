//! A rejected class, for Java code and for a person.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use super::fault::{Fault, Label, Place, Rule};
use crate::classfile::{ClassFile, Code, DecodeError, mutf8};
use crate::diagnostic::{Diagnostic, Excerpt, jvms_note};

/// Why a class was not verified.
#[derive(Debug, thiserror::Error)]
pub enum Failure<E> {
    #[error(transparent)]
    Rejected(Box<VerifyError>),
    /// The [`Hierarchy`](super::Hierarchy) could not load a class.
    #[error(transparent)]
    Lookup(E),
}

/// A broken rule. `Display` gives one line, fit for an exception's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifyError {
    pub rule: Rule,
    /// What is wrong, without the place.
    pub message: String,
    /// The index of the method in its class.
    pub method: usize,
    /// The class, the method and its descriptor: `Sum.total()I`.
    pub method_name: String,
    /// Where the fault is.
    pub label: Label,
    /// What led to it.
    pub causes: Vec<Label>,
    pub help: Option<String>,
    /// The lines that a listing shows. `None` stands for those that it leaves out.
    lines: Vec<(Option<Place>, String)>,
}

/// How many instructions are shown on each side of one with a label.
const CONTEXT: usize = 2;

impl VerifyError {
    pub(super) fn new(class: &ClassFile<'_>, index: usize, pc: u16, fault: Fault) -> Self {
        let (pool, method) = (&class.pool, &class.methods[index]);
        let [class_name, name, descriptor] =
            [class.name(), method.name(pool), method.descriptor(pool)].map(|text| mutf8::escaped(text.unwrap_or(b"?")));
        let label = Label { place: fault.place.unwrap_or(Place::Instruction(pc)), text: fault.remark };
        let places: BTreeSet<_> = fault.causes.iter().chain([&label]).map(|label| label.place).collect();
        let mut lines = Vec::new();
        if places.contains(&Place::Method) {
            lines.push((Some(Place::Method), format!("{name}{descriptor}")));
        }
        if let Ok(Some(code)) = method.code(pool) {
            list(class, &code, &places, &mut lines);
        }
        Self {
            rule: fault.rule,
            message: fault.message,
            method: index,
            method_name: format!("{}.{name}{descriptor}", class_name.replace('/', ".")),
            label,
            causes: fault.causes,
            help: fault.help,
            lines,
        }
    }

    /// The internal name of the error to throw: `java/lang/VerifyError` or `java/lang/ClassFormatError`.
    pub fn java_class(&self) -> &'static str {
        self.rule.java_class()
    }

    /// The offset of the instruction at fault, if it is an instruction.
    pub fn pc(&self) -> Option<u16> {
        if let Place::Instruction(pc) = self.label.place { Some(pc) } else { None }
    }

    /// The method and the offset: `Sum.total()I, offset 2`.
    fn location(&self) -> String {
        self.pc().map_or_else(|| self.method_name.clone(), |pc| format!("{}, offset {pc}", self.method_name))
    }

    /// The whole diagnostic, over a listing of the instructions.
    pub fn diagnostic(&self) -> Diagnostic {
        let (mut text, mut spans) = (String::new(), BTreeMap::new());
        for (place, line) in &self.lines {
            let offset = if let Some(Place::Instruction(pc)) = place { format!("{pc:>5}: ") } else { String::new() };
            let start = text.len() + offset.len();
            spans.insert(*place, start..start + line.len());
            text.extend([&offset, line, "\n"]);
        }
        text.pop();
        self.annotate(Excerpt::listing(self.location(), text), |place| spans.get(&Some(place)).cloned())
    }

    /// The whole diagnostic, over the source file that the class was assembled from. `span` finds a place of
    /// [`Self::method`] in `text`. If it cannot find the fault itself, this gives [`Self::diagnostic`].
    pub fn diagnostic_in(&self, path: &str, text: &str, span: impl Fn(Place) -> Option<Range<usize>>) -> Diagnostic {
        if span(self.label.place).is_none() {
            return self.diagnostic().note(format!("in {path}"));
        }
        let mut diagnostic = self.annotate(Excerpt::file(path, text), span);
        diagnostic.notes.insert(0, format!("in {}", self.location()));
        diagnostic
    }

    fn annotate(&self, mut excerpt: Excerpt, span: impl Fn(Place) -> Option<Range<usize>>) -> Diagnostic {
        if let Some(span) = span(self.label.place) {
            excerpt = excerpt.primary(span, &self.label.text);
        }
        for cause in &self.causes {
            if let Some(span) = span(cause.place) {
                excerpt = excerpt.secondary(span, &cause.text);
            }
        }
        let mut diagnostic = Diagnostic::error(self.rule.id(), &self.message).excerpt(excerpt);
        diagnostic.help.extend(self.help.clone());
        diagnostic.note(jvms_note(self.rule.section(), self.java_class()))
    }
}

/// Lists the parts of the code that have labels, and the instructions around them.
fn list(class: &ClassFile<'_>, code: &Code<'_>, places: &BTreeSet<Place>, lines: &mut Vec<(Option<Place>, String)>) {
    let instructions: Vec<_> = code.instructions().collect();
    let pcs: Vec<_> = instructions.iter().map(|item| item.map_or_else(DecodeError::pc, |it| it.pc) as u16).collect();
    let mut listed = 0;
    for &place in places {
        let text = match place {
            Place::Method => continue,
            Place::MaxStack => format!("max_stack = {}", code.max_stack),
            Place::MaxLocals => format!("max_locals = {}", code.max_locals),
            Place::Handler(index) => {
                let entry = code.exception_table[usize::from(index)];
                let caught = class.pool.class_name(entry.catch_type).map_or("all".into(), mutf8::escaped);
                format!("catch {caught} from {} to {} using {}", entry.start_pc, entry.end_pc, entry.handler_pc)
            }
            Place::Instruction(pc) => {
                let Ok(at) = pcs.binary_search(&pc) else { continue };
                let shown = listed.max(at.saturating_sub(CONTEXT))..pcs.len().min(at + CONTEXT + 1);
                if listed > 0 && shown.start > listed {
                    lines.push((None, "...".into()));
                }
                listed = shown.end;
                lines.extend(shown.map(|index| {
                    let text = match &instructions[index] {
                        Ok(instruction) => instruction.describe(&class.pool).to_string(),
                        Err(error) => format!("{:#04x}", code.code[error.pc() as usize]),
                    };
                    (Some(Place::Instruction(pcs[index])), text)
                }));
                continue;
            }
        };
        lines.push((Some(place), text));
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.location(), self.message)
    }
}

impl std::error::Error for VerifyError {}
