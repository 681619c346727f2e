//! The `ClassFile` structure, with its fields and methods (JVMS 4.1, 4.5, 4.6).

use std::fmt;

use super::attribute::Predefined;
use super::reader::{Reader, Value, u2_at};
use super::{Attributes, ClassFlags, Code, ConstantPool, FieldFlags, FormatError, MethodFlags, Result, Span};

/// The first four bytes of every class file.
pub const MAGIC: u32 = 0xCAFE_BABE;

/// A class-file version. Versions compare by major, then minor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
}

impl Version {
    /// The major version of JDK 1.0.2.
    pub const OLDEST_MAJOR: u16 = 45;
    /// The major version of Java SE 25.
    pub const LATEST_MAJOR: u16 = 69;

    pub const fn new(major: u16, minor: u16) -> Self {
        Self { major, minor }
    }

    /// The release of Java that brought in the major version: `1.4`, `17`.
    pub fn release(self) -> String {
        match self.major.saturating_sub(44) {
            old @ ..5 => format!("1.{old}"),
            feature => feature.to_string(),
        }
    }

    /// Whether the class depends on the preview features of its release.
    pub fn is_preview(self) -> bool {
        self.major >= 56 && self.minor == u16::MAX
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// A class file whose structure is sound: every count and length fits the bytes.
#[derive(Clone, Debug, Default)]
pub struct ClassFile<'a> {
    /// The whole file.
    pub bytes: &'a [u8],
    pub version: Version,
    pub pool: ConstantPool<'a>,
    pub access_flags: ClassFlags,
    pub this_class: u16,
    /// Zero for `java/lang/Object` and for a module.
    pub super_class: u16,
    pub interfaces: Vec<u16>,
    pub fields: Vec<Field<'a>>,
    pub methods: Vec<Method<'a>>,
    pub attributes: Attributes<'a>,
    /// Where `access_flags` is, just after the pool. Zero if a damaged file ends before the end of `super_class`.
    pub flags_offset: usize,
}

/// A `field_info` or a `method_info`.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a, Flags> {
    pub access_flags: Flags,
    pub name_index: u16,
    pub descriptor_index: u16,
    pub attributes: Attributes<'a>,
}

pub type Field<'a> = Member<'a, FieldFlags>;
pub type Method<'a> = Member<'a, MethodFlags>;

impl<'a> ClassFile<'a> {
    pub(super) fn read(&mut self, reader: &mut Reader<'a>) -> Result<()> {
        if i32::try_from(self.bytes.len()).is_err() {
            return Err(FormatError::new("format.size", "4.11", "a class file must be under 2 GiB").at(0..0));
        }
        let magic = reader.bytes("magic", 4, Value::Bytes)?;
        if magic != MAGIC.to_be_bytes() {
            let message = "this is not a class file: it does not start with 0xCAFEBABE";
            return Err(FormatError::new("format.magic", "4.1", message).at(0..4));
        }
        let minor = reader.u16("minor_version")?;
        self.version = Version::new(reader.u16("major_version")?, minor);
        self.pool.read(self.bytes, reader)?;
        self.access_flags = reader.flags("access_flags")?;
        self.this_class = reader.index("this_class")?;
        self.super_class = reader.index("super_class")?;
        self.flags_offset = reader.offset() - 6;
        let count = reader.count::<2>("interfaces_count")?;
        reader.extend("interfaces", count, &mut self.interfaces, Reader::index)?;
        let count = reader.count::<2>("fields_count")?;
        reader.extend("fields", count, &mut self.fields, Member::read)?;
        let count = reader.count::<2>("methods_count")?;
        reader.extend("methods", count, &mut self.methods, Member::read)?;
        self.attributes = Attributes::read(reader, "attributes")?;
        reader.finish()
    }

    /// The name of the class in internal form.
    #[inline]
    pub fn name(&self) -> Result<&'a [u8]> {
        self.pool.class_name(self.this_class).map_err(|error| error.at(u2_at(self.flags_offset + 2)))
    }

    #[inline]
    pub fn super_name(&self) -> Result<Option<&'a [u8]>> {
        let name = (self.super_class != 0).then(|| self.pool.class_name(self.super_class));
        name.transpose().map_err(|error| error.at(u2_at(self.flags_offset + 4)))
    }

    pub fn interface_names(&self) -> impl ExactSizeIterator<Item = Result<&'a [u8]>> {
        self.interfaces.iter().enumerate().map(|(position, &index)| {
            self.pool.class_name(index).map_err(|error| error.at(u2_at(self.flags_offset + 8 + 2 * position)))
        })
    }

    pub fn is_interface(&self) -> bool {
        self.access_flags.contains(ClassFlags::INTERFACE)
    }

    /// Whether this is a `module-info`. The flag means nothing before version 53.
    pub fn is_module(&self) -> bool {
        self.version.major >= 53 && self.access_flags.contains(ClassFlags::MODULE)
    }

    /// The flags that a JVM goes by. Those of `<clinit>` are ignored, and before version 51 it need not say `static`.
    pub fn effective_flags(&self, method: &Method<'a>) -> MethodFlags {
        match method.name(&self.pool) {
            Ok(b"<clinit>") if self.version.major < 51 => MethodFlags::STATIC,
            Ok(b"<clinit>") => method.access_flags & (MethodFlags::STATIC | MethodFlags::STRICT),
            _ => method.access_flags,
        }
    }

    /// Decodes the class's first attribute of a kind, as in `class.attribute::<NestHost>()`. As the JVMS asks, an
    /// attribute that is newer than the class's version is not there.
    pub fn attribute<T: Predefined<'a>>(&self) -> Result<Option<T>> {
        if self.version.major < T::KIND.since() { Ok(None) } else { self.attributes.get(&self.pool) }
    }
}

impl<'a, Flags: bitflags::Flags<Bits = u16>> Member<'a, Flags> {
    #[inline]
    fn read(reader: &mut Reader<'a>, name: &'static str) -> Result<Self> {
        reader.group(name, |reader| {
            Ok(Self {
                access_flags: reader.flags("access_flags")?,
                name_index: reader.index("name_index")?,
                descriptor_index: reader.index("descriptor_index")?,
                attributes: Attributes::read(reader, "attributes")?,
            })
        })
    }

    /// Where the whole structure is in the class file.
    pub fn span(&self) -> Span {
        let attributes = self.attributes.span();
        attributes.start.saturating_sub(8)..attributes.end
    }

    #[inline]
    pub fn name(&self, pool: &ConstantPool<'a>) -> Result<&'a [u8]> {
        pool.utf8(self.name_index).map_err(|error| error.at(u2_at(self.span().start + 2)))
    }

    #[inline]
    pub fn descriptor(&self, pool: &ConstantPool<'a>) -> Result<&'a [u8]> {
        pool.utf8(self.descriptor_index).map_err(|error| error.at(u2_at(self.span().start + 4)))
    }
}

impl<'a> Method<'a> {
    /// Decodes the Code attribute, which an abstract or native method does not have.
    #[inline]
    pub fn code(&self, pool: &ConstantPool<'a>) -> Result<Option<Code<'a>>> {
        self.attributes.get(pool)
    }
}
