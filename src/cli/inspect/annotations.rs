//! The listing of annotations, one value on each line.

use super::listing::{Listing, commas, emit};
use crate::classfile::annotation::{Annotation, ElementValue, TargetInfo, TypeAnnotation, target_type_name};
use crate::classfile::{Constant, FieldType, MAX_SHOWN_LENGTH, mutf8, shown};

impl Listing<'_, '_> {
    /// Lists an annotation, with `prefix` at the start of its first line.
    pub(super) fn annotation(&mut self, prefix: &str, annotation: &Annotation) {
        emit!(self, "{prefix}@{}", self.type_link(annotation.type_index));
        self.indented(|listing| {
            for pair in &annotation.element_value_pairs {
                listing.element_value(&format!("{} = ", listing.link(pair.element_name_index)), &pair.value);
            }
        });
    }

    /// A descriptor in Java's syntax, with its index.
    fn type_link(&self, index: u16) -> String {
        match self.pool.utf8(index).map(|descriptor| (descriptor, FieldType::parse(descriptor))) {
            Ok((b"V", _)) => format!("void (#{index})"),
            Ok((descriptor, Some(parsed))) if descriptor.len() <= MAX_SHOWN_LENGTH => format!("{parsed} (#{index})"),
            _ => self.link(index).to_string(),
        }
    }

    pub(super) fn element_value(&mut self, prefix: &str, value: &ElementValue) {
        match *value {
            ElementValue::Constant { tag, const_value_index: index } => match (tag, self.pool.get(index)) {
                (b's', Ok(Constant::Utf8(text))) => emit!(self, "{prefix}\"{}\" (#{index})", shown(Ok(text))),
                (b'Z', Ok(Constant::Integer(value @ (0 | 1)))) => emit!(self, "{prefix}{} (#{index})", value == 1),
                (b'C', Ok(Constant::Integer(value @ 0..=0xffff))) => {
                    emit!(self, "{prefix}'{}' (#{index})", mutf8::escaped(&mutf8::from_utf16([value as u16])));
                }
                (b'B', _) => emit!(self, "{prefix}(byte) {} (#{index})", self.pool.describe(index)),
                (b'S', _) => emit!(self, "{prefix}(short) {} (#{index})", self.pool.describe(index)),
                _ => emit!(self, "{prefix}{} (#{index})", self.pool.describe(index)),
            },
            ElementValue::Enum { type_name_index, const_name_index: index } => {
                emit!(
                    self,
                    "{prefix}{} (#{index}) of enum {}",
                    self.pool.describe(index),
                    self.type_link(type_name_index)
                );
            }
            ElementValue::Class { class_info_index } => {
                emit!(self, "{prefix}class {}", self.type_link(class_info_index))
            }
            ElementValue::Annotation(ref annotation) => self.annotation(prefix, annotation),
            ElementValue::Array(ref values) => {
                emit!(self, "{prefix}array of {}", values.len());
                self.indented(|listing| values.iter().for_each(|value| listing.element_value("", value)));
            }
        }
    }

    pub(super) fn type_annotation(&mut self, annotation: &TypeAnnotation) {
        let mut target = target_type_name(annotation.target_type).unwrap_or_default().to_owned();
        target += &match annotation.target_info {
            TargetInfo::Empty => String::new(),
            TargetInfo::TypeParameter { type_parameter_index: position }
            | TargetInfo::FormalParameter { formal_parameter_index: position } => format!(" {position}"),
            TargetInfo::Supertype { supertype_index: u16::MAX } => ", the superclass".into(),
            TargetInfo::Supertype { supertype_index } => format!(", interface {supertype_index}"),
            TargetInfo::TypeParameterBound { type_parameter_index, bound_index } => {
                format!(" {type_parameter_index}, bound {bound_index}")
            }
            TargetInfo::Throws { throws_type_index } => format!(" {throws_type_index}"),
            TargetInfo::LocalVariable { ref table } => {
                let ranges = table.iter().map(|range| {
                    let end = u32::from(range.start_pc) + u32::from(range.length);
                    format!("{} over {}..{end}", range.index, range.start_pc)
                });
                format!(" {}", commas(ranges))
            }
            TargetInfo::Catch { exception_table_index } => format!(" of handler {exception_table_index}"),
            TargetInfo::Offset { offset } => format!(" at {offset}"),
            TargetInfo::TypeArgument { offset, type_argument_index } => {
                format!(" at {offset}, type {type_argument_index}")
            }
        };
        for step in &annotation.target_path {
            target += &match step.type_path_kind {
                0 => " > array element".into(),
                1 => " > inner type".into(),
                2 => " > wildcard bound".into(),
                3 => format!(" > type argument {}", step.type_argument_index),
                kind => format!(" > <{kind} is not a kind of step>"),
            };
        }
        self.annotation(&(target + ": "), &annotation.annotation);
    }
}
