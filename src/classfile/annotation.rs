//! Annotations and type annotations (JVMS 4.7.16 to 4.7.22).

use super::reader::read::{index, one, short_table, table, u1, u2};
use super::reader::{Reader, Structure, structures};
use super::{FormatError, Result};

/// How deep annotations and arrays may lie inside one another. It keeps every walk of a value off the stack's end.
pub const MAX_NESTING: u32 = 256;

structures! {
    Annotation { type_index: u16 = index, element_value_pairs: Vec<ElementValuePair> = table }
    ElementValuePair { element_name_index: u16 = index, value: ElementValue = one }
    /// The annotations of one parameter.
    ParameterAnnotations { annotations: Vec<Annotation> = table }
    /// Where in the code a local variable with an annotated type has a value.
    #[derive(Copy)]
    LocalVariableRange { start_pc: u16 = u2, length: u16 = u2, index: u16 = u2 }
    /// One step from a type to the part of it that is annotated.
    #[derive(Copy)]
    TypePathStep { type_path_kind: u8 = u1, type_argument_index: u8 = u1 }
}

/// An `element_value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ElementValue {
    /// `tag` is one of `BCDFIJSZ` for a number, or `s` for a string, whose index is that of a Utf8.
    Constant {
        tag: u8,
        const_value_index: u16,
    },
    Enum {
        type_name_index: u16,
        const_name_index: u16,
    },
    /// The index is that of a Utf8 with a return descriptor.
    Class {
        class_info_index: u16,
    },
    Annotation(Annotation),
    Array(Vec<ElementValue>),
}

fn element_tag_name(tag: u8) -> Option<&'static str> {
    Some(match tag {
        b'B' => "byte",
        b'C' => "char",
        b'D' => "double",
        b'F' => "float",
        b'I' => "int",
        b'J' => "long",
        b'S' => "short",
        b'Z' => "boolean",
        b's' => "String",
        b'e' => "enum",
        b'c' => "Class",
        b'@' => "annotation",
        b'[' => "array",
        _ => return None,
    })
}

impl Structure<'_> for ElementValue {
    fn read_items(reader: &mut Reader<'_>) -> Result<Self> {
        let tag = reader.tag("tag", element_tag_name)?;
        if reader.depth == MAX_NESTING {
            let message =
                format!("annotation values are nested more than {MAX_NESTING} deep, which is demitasse's limit");
            return Err(FormatError::new("format.annotation-nesting", "4.7.16.1", message).at(reader.last(1)));
        }
        reader.depth += 1;
        let value = match tag {
            b'e' => Self::Enum {
                type_name_index: reader.index("type_name_index")?,
                const_name_index: reader.index("const_name_index")?,
            },
            b'c' => Self::Class { class_info_index: reader.index("class_info_index")? },
            b'@' => Self::Annotation(one(reader, "annotation_value")?),
            b'[' => Self::Array(table(reader, "values")?),
            _ if element_tag_name(tag).is_some() => {
                Self::Constant { tag, const_value_index: reader.index("const_value_index")? }
            }
            _ => {
                let message = format!("{tag:#04x} is not the tag of an annotation's value");
                return Err(FormatError::new("format.annotation", "4.7.16.1", message).at(reader.last(1)));
            }
        };
        reader.depth -= 1;
        Ok(value)
    }
}

/// A `type_annotation`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeAnnotation {
    pub target_type: u8,
    pub target_info: TargetInfo,
    pub target_path: Vec<TypePathStep>,
    pub annotation: Annotation,
}

/// Which type in a declaration or an expression is annotated (JVMS 4.7.20.1).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TargetInfo {
    TypeParameter {
        type_parameter_index: u8,
    },
    /// An index into `interfaces`, or 65535 for the superclass.
    Supertype {
        supertype_index: u16,
    },
    TypeParameterBound {
        type_parameter_index: u8,
        bound_index: u8,
    },
    Empty,
    FormalParameter {
        formal_parameter_index: u8,
    },
    Throws {
        throws_type_index: u16,
    },
    LocalVariable {
        table: Vec<LocalVariableRange>,
    },
    Catch {
        exception_table_index: u16,
    },
    Offset {
        offset: u16,
    },
    TypeArgument {
        offset: u16,
        type_argument_index: u8,
    },
}

/// What a `target_type` annotates (JVMS tables 4.7.20-A and 4.7.20-B).
pub fn target_type_name(target_type: u8) -> Option<&'static str> {
    Some(match target_type {
        0x00 => "class type parameter",
        0x01 => "method type parameter",
        0x10 => "supertype",
        0x11 => "bound of class type parameter",
        0x12 => "bound of method type parameter",
        0x13 => "field",
        0x14 => "return type",
        0x15 => "receiver",
        0x16 => "formal parameter",
        0x17 => "throws",
        0x40 => "local variable",
        0x41 => "resource variable",
        0x42 => "exception parameter",
        0x43 => "instanceof",
        0x44 => "new",
        0x45 => "constructor reference",
        0x46 => "method reference",
        0x47 => "cast",
        0x48 => "type argument of constructor call",
        0x49 => "type argument of method call",
        0x4a => "type argument of constructor reference",
        0x4b => "type argument of method reference",
        _ => return None,
    })
}

impl Structure<'_> for TypeAnnotation {
    fn read_items(reader: &mut Reader<'_>) -> Result<Self> {
        let target_type = reader.tag("target_type", target_type_name)?;
        let target_info = match target_type {
            0x00 | 0x01 => TargetInfo::TypeParameter { type_parameter_index: reader.u8("type_parameter_index")? },
            0x10 => TargetInfo::Supertype { supertype_index: reader.u16("supertype_index")? },
            0x11 | 0x12 => TargetInfo::TypeParameterBound {
                type_parameter_index: reader.u8("type_parameter_index")?,
                bound_index: reader.u8("bound_index")?,
            },
            0x13..=0x15 => TargetInfo::Empty,
            0x16 => TargetInfo::FormalParameter { formal_parameter_index: reader.u8("formal_parameter_index")? },
            0x17 => TargetInfo::Throws { throws_type_index: reader.u16("throws_type_index")? },
            0x40 | 0x41 => TargetInfo::LocalVariable { table: table(reader, "table")? },
            0x42 => TargetInfo::Catch { exception_table_index: reader.u16("exception_table_index")? },
            0x43..=0x46 => TargetInfo::Offset { offset: reader.u16("offset")? },
            0x47..=0x4b => TargetInfo::TypeArgument {
                offset: reader.u16("offset")?,
                type_argument_index: reader.u8("type_argument_index")?,
            },
            _ => {
                let message = format!("{target_type:#04x} is not the target type of a type annotation");
                return Err(FormatError::new("format.annotation", "4.7.20", message).at(reader.last(1)));
            }
        };
        let target_path = short_table(reader, "target_path")?;
        Ok(Self { target_type, target_info, target_path, annotation: Annotation::read_items(reader)? })
    }
}
