//! The owned form of a class, and the writer.
//!
//! Nothing here checks a rule of the JVMS, since test classes must be wrong on purpose. The only errors are values that
//! do not fit the format's fields.

use rustc_hash::FxHashMap;

use super::{
    AttributeKind, Attributes, ClassFile, ClassFlags, Code, Constant, ConstantPool, ExceptionHandler, FieldFlags,
    LimitError, MAGIC, Member, MethodFlags, Put, ReferenceKind, Version, mutf8,
};

type Result<T> = std::result::Result<T, LimitError>;

fn length_of(bytes: &[u8]) -> Result<u32> {
    bytes.len().try_into().map_err(|_| LimitError { what: "bytes in an attribute", limit: u32::MAX })
}

/// A constant pool that grows. Names are modified UTF-8, which most Rust text is already; see [`mutf8::from_str`].
#[derive(Clone, Debug, Default)]
pub struct PoolBuilder {
    bytes: Vec<u8>,
    last_index: u16,
    /// The first index of each entry, by its bytes.
    indexes: FxHashMap<Box<[u8]>, u16>,
}

impl PoolBuilder {
    pub fn new() -> Self {
        Self::default()
    }

    /// `constant_pool_count`, which is also the index that the next entry will get.
    pub fn count(&self) -> u16 {
        self.last_index + 1
    }

    /// The entries as the class file has them, without the count.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The index of an equal entry, which is added if there is none.
    pub fn intern(&mut self, constant: Constant<'_>) -> Result<u16> {
        self.add(constant, true)
    }

    /// Adds an entry even if there is an equal one.
    pub fn push(&mut self, constant: Constant<'_>) -> Result<u16> {
        self.add(constant, false)
    }

    /// Adds any bytes at all as an entry that takes `slots` indexes.
    pub fn push_raw(&mut self, bytes: &[u8], slots: usize) -> Result<u16> {
        let index = self.take_indexes(slots)?;
        self.bytes.extend(bytes);
        Ok(index)
    }

    fn take_indexes(&mut self, slots: usize) -> Result<u16> {
        let index = self.count();
        if slots + usize::from(self.last_index) > LimitError::CONSTANTS.limit as usize {
            return Err(LimitError::CONSTANTS);
        }
        self.last_index += slots as u16;
        Ok(index)
    }

    fn add(&mut self, constant: Constant<'_>, share: bool) -> Result<u16> {
        let start = self.bytes.len();
        constant.write(&mut self.bytes)?;
        let known = self.indexes.get(&self.bytes[start..]).copied();
        if let Some(index) = known.filter(|_| share) {
            self.bytes.truncate(start);
            return Ok(index);
        }
        let index = self.take_indexes(constant.tag().slots()).inspect_err(|_| self.bytes.truncate(start))?;
        if known.is_none() {
            self.indexes.insert(self.bytes[start..].into(), index);
        }
        Ok(index)
    }

    pub fn utf8(&mut self, text: impl AsRef<[u8]>) -> Result<u16> {
        self.intern(Constant::Utf8(text.as_ref()))
    }

    pub fn class(&mut self, name: impl AsRef<[u8]>) -> Result<u16> {
        self.utf8(name).and_then(|name_index| self.intern(Constant::Class { name_index }))
    }

    pub fn string(&mut self, text: impl AsRef<[u8]>) -> Result<u16> {
        self.utf8(text).and_then(|string_index| self.intern(Constant::String { string_index }))
    }

    pub fn method_type(&mut self, descriptor: impl AsRef<[u8]>) -> Result<u16> {
        self.utf8(descriptor).and_then(|descriptor_index| self.intern(Constant::MethodType { descriptor_index }))
    }

    pub fn method_handle(&mut self, kind: ReferenceKind, reference_index: u16) -> Result<u16> {
        self.intern(Constant::MethodHandle { reference_kind: kind as u8, reference_index })
    }

    pub fn name_and_type(&mut self, name: impl AsRef<[u8]>, descriptor: impl AsRef<[u8]>) -> Result<u16> {
        let (name_index, descriptor_index) = (self.utf8(name)?, self.utf8(descriptor)?);
        self.intern(Constant::NameAndType { name_index, descriptor_index })
    }

    pub fn field_ref<T: AsRef<[u8]>>(&mut self, class: T, name: T, descriptor: T) -> Result<u16> {
        let (class_index, name_and_type_index) = (self.class(class)?, self.name_and_type(name, descriptor)?);
        self.intern(Constant::Fieldref { class_index, name_and_type_index })
    }

    pub fn method_ref<T: AsRef<[u8]>>(&mut self, class: T, name: T, descriptor: T) -> Result<u16> {
        let (class_index, name_and_type_index) = (self.class(class)?, self.name_and_type(name, descriptor)?);
        self.intern(Constant::Methodref { class_index, name_and_type_index })
    }

    pub fn interface_method_ref<T: AsRef<[u8]>>(&mut self, class: T, name: T, descriptor: T) -> Result<u16> {
        let (class_index, name_and_type_index) = (self.class(class)?, self.name_and_type(name, descriptor)?);
        self.intern(Constant::InterfaceMethodref { class_index, name_and_type_index })
    }

    /// An attribute whose name is in this pool.
    pub fn attribute(&mut self, name: impl AsRef<[u8]>, info: impl Into<Vec<u8>>) -> Result<AttributeBuf> {
        Ok(AttributeBuf::new(self.utf8(name)?, info))
    }
}

/// Every entry keeps its index.
impl From<&ConstantPool<'_>> for PoolBuilder {
    fn from(pool: &ConstantPool<'_>) -> Self {
        let mut builder = Self::new();
        for (_, constant) in pool.iter() {
            builder.push(constant).expect("what was parsed fits the format");
        }
        builder
    }
}

/// An owned attribute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AttributeBuf {
    pub name_index: u16,
    pub info: Vec<u8>,
    /// An `attribute_length` to write in place of the true one.
    pub false_length: Option<u32>,
}

impl AttributeBuf {
    pub fn new(name_index: u16, info: impl Into<Vec<u8>>) -> Self {
        Self { name_index, info: info.into(), false_length: None }
    }

    /// Appends `attributes_count` and the attributes.
    pub fn write_table(attributes: &[Self], out: &mut Vec<u8>) -> Result<()> {
        out.put_count(attributes.len(), "attributes")?;
        for attribute in attributes {
            out.put_u16(attribute.name_index);
            out.put_u32(attribute.false_length.map_or_else(|| length_of(&attribute.info), Ok)?);
            out.extend(&attribute.info);
        }
        Ok(())
    }
}

impl Attributes<'_> {
    pub fn to_vec(&self) -> Vec<AttributeBuf> {
        self.iter().map(|attribute| AttributeBuf::new(attribute.name_index, attribute.info)).collect()
    }
}

/// An owned Code attribute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeBuilder {
    pub max_stack: u16,
    pub max_locals: u16,
    pub code: Vec<u8>,
    pub exception_table: Vec<ExceptionHandler>,
    pub attributes: Vec<AttributeBuf>,
}

impl CodeBuilder {
    /// The attribute's `info`.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut out = Vec::with_capacity(self.code.len() + 12);
        out.put_u16(self.max_stack);
        out.put_u16(self.max_locals);
        out.put_u32(length_of(&self.code)?);
        out.extend(&self.code);
        out.put_count(self.exception_table.len(), "exception handlers")?;
        self.exception_table.iter().for_each(|handler| handler.write(&mut out));
        AttributeBuf::write_table(&self.attributes, &mut out)?;
        Ok(out)
    }
}

impl From<&Code<'_>> for CodeBuilder {
    fn from(code: &Code<'_>) -> Self {
        Self {
            max_stack: code.max_stack,
            max_locals: code.max_locals,
            code: code.code.to_vec(),
            exception_table: code.exception_table.clone(),
            attributes: code.attributes.to_vec(),
        }
    }
}

/// An owned field or method.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemberBuilder {
    pub access_flags: u16,
    pub name_index: u16,
    pub descriptor_index: u16,
    pub attributes: Vec<AttributeBuf>,
}

impl<Flags: bitflags::Flags<Bits = u16>> From<&Member<'_, Flags>> for MemberBuilder {
    fn from(member: &Member<'_, Flags>) -> Self {
        Self {
            access_flags: member.access_flags.bits(),
            name_index: member.name_index,
            descriptor_index: member.descriptor_index,
            attributes: member.attributes.to_vec(),
        }
    }
}

/// An owned class.
#[derive(Clone, Debug, Default)]
pub struct ClassBuilder {
    pub version: Version,
    pub pool: PoolBuilder,
    pub access_flags: u16,
    pub this_class: u16,
    pub super_class: u16,
    pub interfaces: Vec<u16>,
    pub fields: Vec<MemberBuilder>,
    pub methods: Vec<MemberBuilder>,
    pub attributes: Vec<AttributeBuf>,
}

impl ClassBuilder {
    /// A public class with no members.
    pub fn new(version: Version, name: &str, super_name: Option<&str>) -> Result<Self> {
        let mut pool = PoolBuilder::new();
        let mut class = |name| pool.class(mutf8::from_str(name));
        let (this_class, super_class) = (class(name)?, super_name.map_or(Ok(0), class)?);
        let access_flags = (ClassFlags::PUBLIC | ClassFlags::SUPER).bits();
        Ok(Self { version, pool, access_flags, this_class, super_class, ..Self::default() })
    }

    fn member(&mut self, access_flags: u16, name: &str, descriptor: &str) -> Result<MemberBuilder> {
        let mut utf8 = |text| self.pool.utf8(mutf8::from_str(text));
        Ok(MemberBuilder {
            access_flags,
            name_index: utf8(name)?,
            descriptor_index: utf8(descriptor)?,
            attributes: vec![],
        })
    }

    pub fn add_field(&mut self, flags: FieldFlags, name: &str, descriptor: &str) -> Result<&mut MemberBuilder> {
        let field = self.member(flags.bits(), name, descriptor)?;
        Ok(self.fields.push_mut(field))
    }

    pub fn add_method(
        &mut self,
        flags: MethodFlags,
        name: &str,
        descriptor: &str,
        code: Option<&CodeBuilder>,
    ) -> Result<&mut MemberBuilder> {
        let mut method = self.member(flags.bits(), name, descriptor)?;
        if let Some(code) = code {
            method.attributes.push(self.pool.attribute(AttributeKind::Code.name(), code.to_bytes()?)?);
        }
        Ok(self.methods.push_mut(method))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut out = Vec::with_capacity(2 * self.pool.bytes.len());
        out.put_u32(MAGIC);
        out.put_u16s(&[self.version.minor, self.version.major, self.pool.count()]);
        out.extend(&self.pool.bytes);
        out.put_u16s(&[self.access_flags, self.this_class, self.super_class]);
        out.put_count(self.interfaces.len(), "interfaces")?;
        out.put_u16s(&self.interfaces);
        for (members, what) in [(&self.fields, "fields"), (&self.methods, "methods")] {
            out.put_count(members.len(), what)?;
            for MemberBuilder { access_flags, name_index, descriptor_index, attributes } in members {
                out.put_u16s(&[*access_flags, *name_index, *descriptor_index]);
                AttributeBuf::write_table(attributes, &mut out)?;
            }
        }
        AttributeBuf::write_table(&self.attributes, &mut out)?;
        Ok(out)
    }
}

impl From<&ClassFile<'_>> for ClassBuilder {
    fn from(class: &ClassFile<'_>) -> Self {
        Self {
            version: class.version,
            pool: (&class.pool).into(),
            access_flags: class.access_flags.bits(),
            this_class: class.this_class,
            super_class: class.super_class,
            interfaces: class.interfaces.clone(),
            fields: class.fields.iter().map(Into::into).collect(),
            methods: class.methods.iter().map(Into::into).collect(),
            attributes: class.attributes.to_vec(),
        }
    }
}

impl ClassFile<'_> {
    /// Writes the class. Unless it has been changed, that gives the bytes that were parsed.
    ///
    /// # Panics
    /// If it has been given more than 65,535 interfaces, fields or methods.
    pub fn to_bytes(&self) -> Vec<u8> {
        ClassBuilder::from(self).to_bytes().expect("what was parsed fits the format")
    }
}
