//! The keywords of the syntax, and what the parser and the printer must agree that they imply.

use std::sync::LazyLock;

use bitflags::Flags;
use rustc_hash::FxHashMap;

use crate::classfile::{
    AttributeKind, ClassFlags, FieldFlags, MethodFlags, ModuleFlags, Opcode, ReferenceKind, RequiresFlags, Tag,
};

/// The directives that only a class has.
pub const CLASS_DIRECTIVES: [&str; 10] = [
    ".bytecode",
    ".class",
    ".interface",
    ".super",
    ".implements",
    ".field",
    ".method",
    ".const",
    ".truncate",
    ".append",
];

/// The directives that only a method has.
pub const METHOD_DIRECTIVES: [&str; 7] = [".limit", ".catch", ".line", ".var", ".vartype", ".stack", ".bytes"];

/// The directives that may stand in a class, a field, a method or a record component.
pub const ATTRIBUTE_DIRECTIVES: [&str; 23] = [
    ".source",
    ".debug",
    ".signature",
    ".deprecated",
    ".synthetic",
    ".value",
    ".throws",
    ".parameter",
    ".inner",
    ".enclosing",
    ".nesthost",
    ".nestmembers",
    ".permits",
    ".record",
    ".component",
    ".bootstrap",
    ".module",
    ".packages",
    ".mainclass",
    ".annotation",
    ".attribute",
    ".begin",
    ".set",
];

/// The JVMS's names in lower case. Every flag is accepted everywhere.
static FLAGS: LazyLock<FxHashMap<Vec<u8>, u16>> = LazyLock::new(|| {
    fn named<F: Flags<Bits = u16>>() -> Vec<(&'static str, u16)> {
        F::FLAGS.iter().map(|flag| (flag.name(), flag.value().bits())).collect()
    }
    let sets =
        [named::<ClassFlags>, named::<FieldFlags>, named::<MethodFlags>, named::<ModuleFlags>, named::<RequiresFlags>];
    let aliases = ["fpstrict", "strictfp"].map(|name| (name, MethodFlags::STRICT.bits()));
    let all = sets.into_iter().flat_map(|set| set()).chain(aliases);
    all.map(|(name, bit)| (name.as_bytes().to_ascii_lowercase(), bit)).collect()
});

pub fn flag(word: &[u8]) -> Option<u16> {
    FLAGS.get(word).copied()
}

pub fn flag_names() -> impl Iterator<Item = impl AsRef<str>> {
    FLAGS.keys().map(|name| String::from_utf8_lossy(name))
}

/// Each kind of method handle, in order.
pub const HANDLES: [(&str, ReferenceKind); 9] = [
    ("getfield", ReferenceKind::GetField),
    ("getstatic", ReferenceKind::GetStatic),
    ("putfield", ReferenceKind::PutField),
    ("putstatic", ReferenceKind::PutStatic),
    ("invokevirtual", ReferenceKind::InvokeVirtual),
    ("invokestatic", ReferenceKind::InvokeStatic),
    ("invokespecial", ReferenceKind::InvokeSpecial),
    ("newinvokespecial", ReferenceKind::NewInvokeSpecial),
    ("invokeinterface", ReferenceKind::InvokeInterface),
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

/// The opcode that a word names, and whether the word asks for `wide`.
pub fn opcode(word: &[u8]) -> Option<(Opcode, bool)> {
    let word = str::from_utf8(word).ok()?;
    let old_name = || match word {
        "invokenonvirtual" => Some(Opcode::Invokespecial),
        "int2byte" => Some(Opcode::I2b),
        "int2char" => Some(Opcode::I2c),
        "int2short" => Some(Opcode::I2s),
        _ => None,
    };
    match Opcode::from_mnemonic(word).or_else(old_name) {
        Some(opcode) => Some((opcode, false)),
        None => Opcode::from_mnemonic(word.strip_suffix("_w")?).filter(|opcode| opcode.is_widenable()).zip(Some(true)),
    }
}

/// The kind of constant that goes without saying after an opcode with a pool index. An `ldc` has none.
pub fn operand_tag(opcode: Opcode) -> Option<Tag> {
    use Opcode::*;
    match opcode {
        Ldc | LdcW | Ldc2W => None,
        Getstatic | Putstatic | Getfield | Putfield => Some(Tag::Fieldref),
        Invokevirtual | Invokespecial | Invokestatic => Some(Tag::Methodref),
        _ => Some(Tag::Class),
    }
}

/// The kinds that a number has if it does not name one: as an integer, and with a fraction.
pub type Numbers = (Tag, Tag);
pub const NARROW: Numbers = (Tag::Integer, Tag::Float);
pub const WIDE: Numbers = (Tag::Long, Tag::Double);

/// The kinds of the numbers that suit a field descriptor.
pub fn numbers_for(descriptor: &[u8]) -> Numbers {
    match descriptor {
        b"J" => (Tag::Long, Tag::Long),
        b"F" => (Tag::Float, Tag::Float),
        b"D" => (Tag::Double, Tag::Double),
        b"I" | b"S" | b"C" | b"B" | b"Z" => (Tag::Integer, Tag::Integer),
        _ => NARROW,
    }
}

/// Whether directives add entries to an attribute of this kind, where others make one each.
pub fn has_entries(kind: AttributeKind) -> bool {
    use AttributeKind::*;
    !matches!(
        kind,
        ConstantValue
            | Code
            | EnclosingMethod
            | Synthetic
            | Signature
            | SourceFile
            | Deprecated
            | AnnotationDefault
            | Module
            | ModuleMainClass
            | NestHost
    )
}
