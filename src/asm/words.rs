//! The keywords that the parser and the printer share.

use crate::classfile::{AttributeKind, ReferenceKind, Tag, VerificationType};

/// Every flag is accepted everywhere. The printer picks among the names of one bit by what it belongs to.
pub const FLAGS: [(&str, u16); 25] = [
    ("public", 0x0001),
    ("private", 0x0002),
    ("protected", 0x0004),
    ("static", 0x0008),
    ("final", 0x0010),
    ("super", 0x0020),
    ("synchronized", 0x0020),
    ("open", 0x0020),
    ("transitive", 0x0020),
    ("volatile", 0x0040),
    ("bridge", 0x0040),
    ("static_phase", 0x0040),
    ("transient", 0x0080),
    ("varargs", 0x0080),
    ("native", 0x0100),
    ("interface", 0x0200),
    ("abstract", 0x0400),
    ("strict", 0x0800),
    ("fpstrict", 0x0800),
    ("strictfp", 0x0800),
    ("synthetic", 0x1000),
    ("annotation", 0x2000),
    ("enum", 0x4000),
    ("module", 0x8000),
    ("mandated", 0x8000),
];

/// Each kind of method handle, with the kind of member that it names unless the word `interface` follows.
pub const HANDLES: [(&str, (ReferenceKind, Tag)); 9] = [
    ("getfield", (ReferenceKind::GetField, Tag::Fieldref)),
    ("getstatic", (ReferenceKind::GetStatic, Tag::Fieldref)),
    ("putfield", (ReferenceKind::PutField, Tag::Fieldref)),
    ("putstatic", (ReferenceKind::PutStatic, Tag::Fieldref)),
    ("invokevirtual", (ReferenceKind::InvokeVirtual, Tag::Methodref)),
    ("invokestatic", (ReferenceKind::InvokeStatic, Tag::Methodref)),
    ("invokespecial", (ReferenceKind::InvokeSpecial, Tag::Methodref)),
    ("newinvokespecial", (ReferenceKind::NewInvokeSpecial, Tag::Methodref)),
    ("invokeinterface", (ReferenceKind::InvokeInterface, Tag::InterfaceMethodref)),
];

/// The verification types that have no operand.
pub const SIMPLE_TYPES: [(&str, VerificationType); 7] = [
    ("Top", VerificationType::Top),
    ("Integer", VerificationType::Integer),
    ("Float", VerificationType::Float),
    ("Long", VerificationType::Long),
    ("Double", VerificationType::Double),
    ("Null", VerificationType::Null),
    ("UninitializedThis", VerificationType::UninitializedThis),
];

/// The attribute that each kind of `.annotation` adds to.
pub const ANNOTATIONS: [(&str, AttributeKind); 7] = [
    ("visible", AttributeKind::RuntimeVisibleAnnotations),
    ("invisible", AttributeKind::RuntimeInvisibleAnnotations),
    ("visibleparam", AttributeKind::RuntimeVisibleParameterAnnotations),
    ("invisibleparam", AttributeKind::RuntimeInvisibleParameterAnnotations),
    ("visibletype", AttributeKind::RuntimeVisibleTypeAnnotations),
    ("invisibletype", AttributeKind::RuntimeInvisibleTypeAnnotations),
    ("default", AttributeKind::AnnotationDefault),
];

/// What follows the name of a type annotation's target.
#[derive(Clone, Copy)]
pub enum TargetOperands {
    /// This many numbers of one byte.
    Bytes(usize),
    Short,
    Ranges,
    Label,
    LabelAndByte,
}

/// The `target_type` of each target of a type annotation (JVMS 4.7.20).
pub const TARGETS: [(&str, (u8, TargetOperands)); 22] = {
    use TargetOperands::*;
    [
        ("class_type_parameter", (0x00, Bytes(1))),
        ("method_type_parameter", (0x01, Bytes(1))),
        ("supertype", (0x10, Short)),
        ("class_type_parameter_bound", (0x11, Bytes(2))),
        ("method_type_parameter_bound", (0x12, Bytes(2))),
        ("field", (0x13, Bytes(0))),
        ("return", (0x14, Bytes(0))),
        ("receiver", (0x15, Bytes(0))),
        ("parameter", (0x16, Bytes(1))),
        ("throws", (0x17, Short)),
        ("local_variable", (0x40, Ranges)),
        ("resource_variable", (0x41, Ranges)),
        ("catch", (0x42, Short)),
        ("instanceof", (0x43, Label)),
        ("new", (0x44, Label)),
        ("constructor_reference", (0x45, Label)),
        ("method_reference", (0x46, Label)),
        ("cast", (0x47, LabelAndByte)),
        ("constructor_argument", (0x48, LabelAndByte)),
        ("method_argument", (0x49, LabelAndByte)),
        ("constructor_reference_argument", (0x4a, LabelAndByte)),
        ("method_reference_argument", (0x4b, LabelAndByte)),
    ]
};

/// Each `type_path_kind`. Only the last has an operand.
pub const PATH_STEPS: [(&str, u8); 4] = [("array", 0), ("nested", 1), ("wildcard", 2), ("argument", 3)];

pub fn lookup<T: Copy>(table: &[(&str, T)], word: &[u8]) -> Option<T> {
    table.iter().find_map(|&(name, value)| (name.as_bytes() == word).then_some(value))
}

/// The kind of constant that a word names.
pub fn tag(word: &[u8]) -> Option<Tag> {
    Tag::ALL.iter().copied().find(|tag| tag.name().as_bytes() == word)
}
