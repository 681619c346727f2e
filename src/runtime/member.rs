//! The fields and methods of a loaded class.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::{ClassRef, Meta};
use crate::classfile::attribute::{Predefined, RuntimeVisibleAnnotations};
use crate::classfile::{Attributes, Code, FieldFlags, FieldType, MethodDescriptor, MethodFlags, mutf8};
use crate::frame::Layout;

pub type FieldRef = Meta<Field>;
pub type MethodRef = Meta<Method>;

/// Names borrow from the class's bytes, and are `'static` only in that they last as long as the class.
pub struct Field {
    pub class: ClassRef,
    pub name: &'static [u8],
    pub descriptor: &'static [u8],
    pub flags: FieldFlags,
    /// Its place in the class file. Injected fields come after those that are there.
    pub index: u16,
    /// Where it is in an instance or, if it is static, in the mirror.
    pub offset: u32,
}

/// The bytes that a field or an element takes, by the first letter of its descriptor.
pub(super) fn size_of_type(letter: u8) -> u32 {
    match letter {
        b'J' | b'D' => 8,
        b'C' | b'S' => 2,
        b'Z' | b'B' => 1,
        _ => 4,
    }
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.flags.contains(FieldFlags::STATIC)
    }

    /// The first letter of the descriptor, with `L` for arrays too.
    #[inline]
    pub fn letter(&self) -> u8 {
        if self.descriptor[0] == b'[' { b'L' } else { self.descriptor[0] }
    }

    /// In bytes.
    pub fn size(&self) -> u32 {
        size_of_type(self.letter())
    }

    pub fn field_type(&self) -> FieldType<'static> {
        FieldType::parse(self.descriptor).expect("descriptors were checked at loading")
    }

    pub fn attributes(&self) -> Attributes<'static> {
        self.class.get().file.fields.get(usize::from(self.index)).map(|field| field.attributes).unwrap_or_default()
    }
}

/// What calls between Java and native code need of a descriptor.
pub struct Signature {
    /// A [letter](Field::letter) for each parameter, starting with the receiver if there is one.
    pub parameters: Box<[u8]>,
    /// `V` for none.
    pub result: u8,
    pub slots: usize,
    /// The C function of a JNI method, or zero until it is bound.
    pub native_address: AtomicUsize,
    /// What the class library has found out about the method from its annotations, or zero if it has not looked.
    pub traits: AtomicU32,
}

#[repr(C)]
pub struct Method {
    pub layout: Layout,
    pub flags: MethodFlags,
    pub index: u16,
    /// The first instruction to run.
    pub entry: AtomicUsize,
    pub class: ClassRef,
    /// What the engine has made of the method, or zero.
    pub code: AtomicUsize,
    pub name: &'static [u8],
    pub descriptor: &'static [u8],
    /// [`Self::NOT_VIRTUAL`] unless a call selects through the virtual table.
    pub vtable_index: u32,
    /// For the engine to count with.
    pub counter: AtomicU32,
    signature: OnceLock<Box<Signature>>,
}

impl Method {
    pub const NOT_VIRTUAL: u32 = u32::MAX;
    /// The index of a method that the VM has made, and that is in no class file.
    pub const SYNTHETIC: u16 = u16::MAX;
    /// The frame of a method that has not been prepared: room for the most arguments, and an appendix.
    pub const ARGUMENT_SLOTS: u32 = 256;

    pub fn new(
        class: ClassRef,
        index: u16,
        flags: MethodFlags,
        name: &'static [u8],
        descriptor: &'static [u8],
        entry: usize,
    ) -> Self {
        Self {
            layout: Layout { slots: Self::ARGUMENT_SLOTS.into() },
            flags,
            index,
            entry: entry.into(),
            class,
            code: 0.into(),
            name,
            descriptor,
            vtable_index: Self::NOT_VIRTUAL,
            counter: 0.into(),
            signature: OnceLock::new(),
        }
    }

    #[inline]
    pub fn is(&self, flags: MethodFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline]
    pub fn is_static(&self) -> bool {
        self.is(MethodFlags::STATIC)
    }

    /// Whether the method's name and descriptor, joined, start with `prefix`, which has at least the whole name.
    #[inline]
    pub fn has_signature(&self, prefix: &str) -> bool {
        prefix.as_bytes().strip_prefix(self.name).is_some_and(|rest| self.descriptor.starts_with(rest))
    }

    pub fn is_constructor(&self) -> bool {
        self.name == b"<init>"
    }

    /// Whether the method takes part in overriding.
    #[inline]
    pub(super) fn is_overridable(&self) -> bool {
        !self.is(MethodFlags::STATIC | MethodFlags::PRIVATE) && self.name.first() != Some(&b'<')
    }

    /// JVMS 2.9.3.
    pub fn is_signature_polymorphic(&self) -> bool {
        self.flags.contains(MethodFlags::NATIVE | MethodFlags::VARARGS)
            && self.descriptor.starts_with(b"([Ljava/lang/Object;)")
            && (self.class.is("java/lang/invoke/MethodHandle") || self.class.is("java/lang/invoke/VarHandle"))
    }

    pub fn method_descriptor(&self) -> MethodDescriptor<'static> {
        MethodDescriptor::parse(self.descriptor).expect("descriptors were checked at loading")
    }

    #[inline]
    pub fn signature(&self) -> &Signature {
        self.signature.get_or_init(|| {
            let descriptor = self.method_descriptor();
            let letter = |parameter: FieldType| if parameter.is_reference() { b'L' } else { parameter.letter() };
            let receiver = (!self.is_static()).then_some(b'L');
            Box::new(Signature {
                parameters: receiver.into_iter().chain(descriptor.parameters().map(letter)).collect(),
                result: descriptor.return_type().map_or(b'V', letter),
                slots: descriptor.parameter_slots() + usize::from(receiver.is_some()),
                native_address: 0.into(),
                traits: 0.into(),
            })
        })
    }

    pub fn attributes(&self) -> Attributes<'static> {
        self.class.get().file.methods.get(usize::from(self.index)).map(|method| method.attributes).unwrap_or_default()
    }

    pub fn attribute<T: Predefined<'static>>(&self) -> Option<T> {
        self.attributes().get(&self.class.file.pool).ok().flatten()
    }

    /// `None` for an abstract or native method.
    pub fn bytecode(&self) -> Option<Code<'static>> {
        self.attribute()
    }

    /// The instructions alone, of a method that has them.
    pub fn code_bytes(&self) -> &'static [u8] {
        let info = self.attributes().find(&self.class.file.pool, "Code").expect("the method has code").info;
        let (length, rest) = info[4..].split_first_chunk().expect("the attribute was checked at loading");
        &rest[..u32::from_be_bytes(*length) as usize]
    }

    /// The descriptors of the method's run-time visible annotations.
    pub fn annotations(&self) -> impl Iterator<Item = &'static [u8]> {
        let annotations = self.attribute::<RuntimeVisibleAnnotations>().into_iter().flat_map(|table| table.annotations);
        annotations.filter_map(|annotation| self.class.file.pool.utf8(annotation.type_index).ok())
    }

    /// The source line of the instruction at `pc`.
    pub fn line_number(&self, pc: u16) -> Option<u16> {
        let lines = self.bytecode()?.line_numbers(&self.class.file.pool).ok()?;
        let exact = lines.iter().find(|line| line.start_pc == pc);
        let nearest = || lines.iter().filter(|line| line.start_pc < pc).max_by_key(|line| line.start_pc);
        exact.or_else(nearest).map(|line| line.line_number)
    }
}

/// A method as error messages give it, such as `int Seed.add(int, int)`. An empty `class` is left out.
pub(super) fn describe_method(class: &str, name: &[u8], descriptor: &[u8]) -> String {
    let (dot, name) = (if class.is_empty() { "" } else { "." }, mutf8::lossy(name));
    let Some(parsed) = MethodDescriptor::parse(descriptor) else {
        return format!("{class}{dot}{name}{}", mutf8::lossy(descriptor));
    };
    let result = parsed.return_type().map_or("void".into(), |result| result.to_string());
    let parameters: Vec<_> = parsed.parameters().map(|parameter| parameter.to_string()).collect();
    format!("{result} {class}{dot}{name}({})", parameters.join(", "))
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe_method(&self.class.to_string(), self.name, self.descriptor))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.class, mutf8::lossy(self.name))
    }
}
