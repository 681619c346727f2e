//! Writing the small hidden classes that call sites are linked to.

use super::super::super::known::class;
use super::super::super::natives;
use crate::classfile::{
    ClassBuilder, ClassFlags, CodeBuilder, FieldFlags, LimitError, MemberBuilder, MethodFlags, Opcode, Version, mutf8,
};
use crate::runtime::{ClassRef, Definition, Handle, JavaThread, Origin, Result};

pub type Written<T = ()> = std::result::Result<T, LimitError>;

pub const OBJECT: &[u8] = b"java/lang/Object";

pub struct Writer {
    pub class: ClassBuilder,
    pub name: Vec<u8>,
    /// The method that is being written.
    pub code: Vec<u8>,
}

/// The descriptor of a type, `void` included.
pub fn descriptor_of(class: ClassRef) -> Vec<u8> {
    let mut descriptor = Vec::new();
    class.write_descriptor(&mut descriptor);
    descriptor
}

impl Writer {
    /// A class in the package of `host`. From version 53, only its constructors may write its final fields.
    pub fn new(host: ClassRef, suffix: &str, major_version: u16) -> Written<Self> {
        let name = [host.name(), suffix.as_bytes()].concat();
        let mut class = ClassBuilder { version: Version::new(major_version, 0), ..ClassBuilder::default() };
        (class.this_class, class.super_class) = (class.pool.class(&name)?, class.pool.class(OBJECT)?);
        class.access_flags = (ClassFlags::FINAL | ClassFlags::SUPER | ClassFlags::SYNTHETIC).bits();
        Ok(Self { class, name, code: Vec::new() })
    }

    pub fn op(&mut self, opcode: Opcode) {
        self.code.push(opcode as u8);
    }

    pub fn op_with(&mut self, opcode: Opcode, operand: u16) {
        self.op(opcode);
        self.code.extend(operand.to_be_bytes());
    }

    /// An instruction that names a class.
    pub fn op_on(&mut self, opcode: Opcode, class: &[u8]) -> Written {
        self.class.pool.class(class).map(|index| self.op_with(opcode, index))
    }

    /// The one of the five typed opcodes from `first` on that is for `class`.
    fn typed(first: Opcode, class: ClassRef) -> u8 {
        first as u8
            + class
                .primitive
                .map_or(4, |letter| b"JFD".iter().position(|&other| other == letter).map_or(0, |at| at as u8 + 1))
    }

    /// Loads the local at `slot`, and steps past it.
    pub fn load(&mut self, class: ClassRef, slot: &mut u8) {
        self.code.extend([Self::typed(Opcode::Iload, class), *slot]);
        *slot = slot.wrapping_add(class.field_type().slots() as u8);
    }

    pub fn leave(&mut self, class: ClassRef) {
        self.code.push(if class.primitive == Some(b'V') {
            Opcode::Return as u8
        } else {
            Self::typed(Opcode::Ireturn, class)
        });
    }

    pub fn field(&mut self, opcode: Opcode, class: &[u8], name: &[u8], descriptor: &[u8]) -> Written {
        self.class.pool.field_ref(class, name, descriptor).map(|index| self.op_with(opcode, index))
    }

    /// Calls a method of a class.
    pub fn call(&mut self, opcode: Opcode, class: &[u8], name: &[u8], descriptor: &[u8]) -> Written {
        self.class.pool.method_ref(class, name, descriptor).map(|index| self.op_with(opcode, index))
    }

    fn member(&mut self, access_flags: u16, name: &[u8], descriptor: &[u8]) -> Written<MemberBuilder> {
        let (name_index, descriptor_index) = (self.class.pool.utf8(name)?, self.class.pool.utf8(descriptor)?);
        Ok(MemberBuilder { access_flags, name_index, descriptor_index, attributes: Vec::new() })
    }

    pub fn add_field(&mut self, name: &[u8], descriptor: &[u8]) -> Written {
        self.member((FieldFlags::PRIVATE | FieldFlags::FINAL).bits(), name, descriptor)
            .map(|field| self.class.fields.push(field))
    }

    /// Adds the method whose code has been written. Its locals are its parameters.
    pub fn add_method(&mut self, flags: MethodFlags, name: &[u8], descriptor: &[u8], max_stack: usize) -> Written {
        let parameters =
            crate::classfile::MethodDescriptor::parse(descriptor).map_or(0, |parsed| parsed.parameter_slots());
        let max_locals = parameters as u16 + u16::from(!flags.contains(MethodFlags::STATIC));
        let code = CodeBuilder {
            max_stack: max_stack as u16,
            max_locals,
            code: std::mem::take(&mut self.code),
            ..Default::default()
        };
        let mut method = self.member(flags.bits(), name, descriptor)?;
        method.attributes.push(self.class.pool.attribute("Code", code.to_bytes()?)?);
        self.class.methods.push(method);
        Ok(())
    }

    pub fn string(&mut self, text: &str) -> Written {
        self.class.pool.string(mutf8::from_str(text)).map(|index| self.op_with(Opcode::LdcW, index))
    }
}

/// Defines what `write` makes as a nestmate of `host`, which its loader keeps. `None` if it has outgrown the format.
///
/// Each value is cast or is of the type that its use needs, as the callers have checked, so it is not verified.
pub fn define(thread: &mut JavaThread, host: ClassRef, written: Written<Writer>) -> Result<Option<ClassRef>> {
    let Ok(bytes) = written.and_then(|writer| writer.class.to_bytes()) else { return Ok(None) };
    let (loader, bytes) = (host.loader, bytes.into());
    let definition =
        Definition { loader, name: None, bytes, origin: Origin::Generated, hidden: Some(true), nest_host: Some(host) };
    let domain = class::PROTECTION_DOMAIN.load(thread, host.mirror());
    let class = natives::define(thread, definition, domain, Handle::NULL)?;
    thread.initialize(class).map(|()| Some(class))
}
