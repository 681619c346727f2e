//! Annotations. Each function gives `None` for what the syntax cannot express.

use super::Printer;
use crate::asm::{MAX_NESTING, words};
use crate::classfile::annotation::{Annotation, ElementValue, ParameterAnnotations, TargetInfo, TypeAnnotation};
use crate::classfile::{AttributeKind, Tag};

/// What stands before the `=` of a value: its tag, and the index of its type if it has one.
fn heading(value: &ElementValue) -> (u8, Option<u16>) {
    match *value {
        ElementValue::Constant { tag, .. } => (tag, None),
        ElementValue::Enum { type_name_index, .. } => (b'e', Some(type_name_index)),
        ElementValue::Class { .. } => (b'c', None),
        ElementValue::Annotation(ref annotation) => (b'@', Some(annotation.type_index)),
        ElementValue::Array(_) => (b'[', None),
    }
}

/// How deep a value is, and whether it is in braces, where there are no lines.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    is_braced: bool,
}

impl Printer<'_> {
    fn annotation_line(&mut self, kind: AttributeKind) -> Option<()> {
        self.line(".annotation");
        self.word(words::ANNOTATIONS.iter().find(|row| row.1 == kind)?.0);
        Some(())
    }

    /// Prints a descriptor, in quotes if the parser would take it for a class name.
    fn annotation_type(&mut self, index: u16) {
        if self.text(index).ends_with(b";") { self.operand(index, Tag::Utf8) } else { self.string(index) }
    }

    pub(super) fn annotations(&mut self, kind: AttributeKind, annotations: &[Annotation]) -> Option<()> {
        annotations.iter().try_for_each(|annotation| {
            self.annotation_line(kind)?;
            self.annotation_type(annotation.type_index);
            self.elements(annotation, Nesting::default())
        })
    }

    pub(super) fn parameter_annotations(
        &mut self,
        kind: AttributeKind,
        parameters: &[ParameterAnnotations],
        is_begun: bool,
    ) -> Option<()> {
        if !is_begun && parameters.iter().all(|parameter| parameter.annotations.is_empty()) {
            self.begin(kind);
        }
        for (number, parameter) in (1..).zip(parameters) {
            for annotation in &parameter.annotations {
                self.annotation_line(kind)?;
                self.show(number);
                self.annotation_type(annotation.type_index);
                self.elements(annotation, Nesting::default())?;
            }
        }
        if parameters.last().is_some_and(|last| last.annotations.is_empty()) {
            self.line(".set");
            self.show(format_args!("{} parameters {}", kind.name(), parameters.len()));
        }
        Some(())
    }

    pub(super) fn type_annotations(&mut self, kind: AttributeKind, annotations: &[TypeAnnotation]) -> Option<()> {
        for TypeAnnotation { target_type, target_info, target_path, annotation } in annotations {
            self.annotation_line(kind)?;
            self.annotation_type(annotation.type_index);
            self.word(words::TARGETS.iter().find(|row| row.1.0 == *target_type)?.0);
            self.target_info(target_info)?;
            if !target_path.is_empty() {
                self.word("path");
            }
            for step in target_path {
                match (words::PATH_STEPS.iter().find(|row| row.1 == step.type_path_kind)?.0, step.type_argument_index) {
                    ("argument", index) => self.show(format_args!("argument {index}")),
                    (name, 0) => self.word(name),
                    _ => return None,
                }
            }
            self.elements(annotation, Nesting::default())?;
        }
        Some(())
    }

    fn target_info(&mut self, info: &TargetInfo) -> Option<()> {
        use TargetInfo::*;
        match *info {
            Empty => {}
            TypeParameter { type_parameter_index: index } | FormalParameter { formal_parameter_index: index } => {
                self.show(index)
            }
            Supertype { supertype_index: index }
            | Throws { throws_type_index: index }
            | Catch { exception_table_index: index } => self.show(index),
            TypeParameterBound { type_parameter_index, bound_index } => {
                self.show(format_args!("{type_parameter_index} {bound_index}"))
            }
            _ if !self.labels.is_in_code() => return None,
            LocalVariable { ref table } => table.iter().for_each(|range| {
                self.show(range.index);
                self.range(range.start_pc, range.length);
            }),
            Offset { offset } => self.label(offset.into()),
            TypeArgument { offset, type_argument_index } => {
                self.label(offset.into());
                self.show(type_argument_index);
            }
        }
        Some(())
    }

    pub(super) fn default_value(&mut self, value: &ElementValue) -> Option<()> {
        self.annotation_line(AttributeKind::AnnotationDefault)?;
        self.block("annotation", |printer| {
            printer.tight_line(|printer| printer.element_value(value, Nesting::default()))
        })
    }

    /// Starts a line with an operand, whose own space is then part of the indentation.
    fn tight_line<T>(&mut self, operands: impl FnOnce(&mut Self) -> T) -> T {
        self.line("");
        self.out.pop();
        operands(self)
    }

    fn elements(&mut self, annotation: &Annotation, nesting: Nesting) -> Option<()> {
        self.block("annotation", |printer| {
            annotation.element_value_pairs.iter().try_for_each(|pair| {
                printer.tight_line(|printer| printer.operand(pair.element_name_index, Tag::Utf8));
                printer.element_value(&pair.value, nesting)
            })
        })
    }

    fn element_value(&mut self, value: &ElementValue, nesting: Nesting) -> Option<()> {
        // A constant in braces may be two levels deeper still.
        if nesting.depth + 2 >= MAX_NESTING {
            return None;
        }
        let (values, prefix) = match value {
            ElementValue::Array(values) => (&values[..], "["),
            _ => (std::slice::from_ref(value), ""),
        };
        let shared = values
            .first()
            .map(heading)
            .filter(|&first| first.0 != b'[' && values.iter().all(|value| heading(value) == first));
        self.word(prefix);
        if let Some((tag, type_index)) = shared {
            self.out.push(tag.into());
            type_index.into_iter().for_each(|index| self.annotation_type(index));
        }
        self.word("=");
        let inner = Nesting { depth: nesting.depth + 1, ..nesting };
        for (position, value) in values.iter().enumerate() {
            match *value {
                _ if shared.is_none() => {
                    self.word("{");
                    self.element_value(value, Nesting { is_braced: true, ..inner })?;
                    self.word("}");
                }
                ElementValue::Constant { tag: b's', const_value_index } => self.string(const_value_index),
                ElementValue::Constant { tag, const_value_index } => {
                    self.operand(const_value_index, words::numbers_for(&[tag]).0)
                }
                ElementValue::Enum { const_name_index: text, .. } | ElementValue::Class { class_info_index: text } => {
                    self.operand(text, Tag::Utf8)
                }
                ElementValue::Annotation(ref annotation) if !nesting.is_braced => {
                    if position == 0 {
                        self.word(".annotation")
                    } else {
                        self.line(".annotation")
                    }
                    self.elements(annotation, inner)?;
                }
                _ => return None,
            }
        }
        Some(())
    }
}
