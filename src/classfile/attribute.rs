//! Attributes (JVMS 4.7): raw as they are parsed, and typed when asked for.
//!
//! Each predefined attribute is a struct with the JVMS's names: `method.attributes.get::<Exceptions>(&class.pool)`.
//! Decoding checks that the contents fill the attribute exactly, but not what an index points to.

use super::annotation::{Annotation, ElementValue, ParameterAnnotations, TypeAnnotation};
use super::reader::read::{flags, index, indexes, one, short_table, table, u2};
use super::reader::{Reader, Structure, Value, structures, u2_at};
use super::{
    ConstantPool, ExportsFlags, InnerClassFlags, Instructions, ModuleFlags, ParameterFlags, Put, RequiresFlags, Result,
    Span, StackMapFrame,
};

/// A table of attributes, still as bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes<'a> {
    bytes: &'a [u8],
    offset: u32,
    count: u16,
}

/// An attribute, still as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute<'a> {
    pub name_index: u16,
    /// What follows the name and the length.
    pub info: &'a [u8],
    /// Where `info` is in the class file.
    pub offset: usize,
}

impl<'a> Attributes<'a> {
    #[inline]
    pub(super) fn read(reader: &mut Reader<'a>, name: &'static str) -> Result<Self> {
        let count = reader.count::<2>("attributes_count")?;
        let (offset, rest) = (reader.offset(), reader.rest());
        reader.nested(name, true, |reader| {
            (0..count).try_for_each(|_| reader.group("", Attribute::read_items).map(drop))
        })?;
        Ok(Self { bytes: &rest[..reader.offset() - offset], offset: offset as u32, count: count as u16 })
    }

    pub fn len(&self) -> usize {
        self.count.into()
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Where the attributes are in the class file, without their count.
    pub fn span(&self) -> Span {
        self.offset as usize..self.offset as usize + self.bytes.len()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Attribute<'a>> + use<'a> {
        // The table has been read once already, so this needs no names and no errors.
        let (mut rest, end) = (self.bytes, self.span().end);
        std::iter::from_fn(move || {
            let (&[high, low, ref length @ ..], after) = rest.split_first_chunk::<6>()?;
            let info;
            (info, rest) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
            Some(Attribute { name_index: u16::from_be_bytes([high, low]), info, offset: end - after.len() })
        })
    }

    /// The first attribute with this name.
    #[inline]
    pub fn find(&self, pool: &ConstantPool<'a>, name: &str) -> Option<Attribute<'a>> {
        self.iter().find(|attribute| attribute.is_named(pool, name))
    }

    /// Decodes the first attribute of a kind.
    #[inline]
    pub fn get<T: Predefined<'a>>(&self, pool: &ConstantPool<'a>) -> Result<Option<T>> {
        self.all(pool).next().transpose()
    }

    /// Decodes each attribute of a kind. Code may have several tables of lines and of local variables.
    #[inline]
    pub fn all<T: Predefined<'a>>(&self, pool: &ConstantPool<'a>) -> impl Iterator<Item = Result<T>> {
        self.iter().filter(|attribute| attribute.is_named(pool, T::KIND.name())).map(|attribute| attribute.decode_as())
    }
}

impl<'a> Structure<'a> for Attribute<'a> {
    #[inline(always)]
    fn read_items(reader: &mut Reader<'a>) -> Result<Self> {
        let name_index = reader.index("attribute_name_index")?;
        let length = reader.count::<4>("attribute_length")?;
        Ok(Self { name_index, offset: reader.offset(), info: reader.bytes("info", length, Value::Bytes)? })
    }
}

impl<'a> Attribute<'a> {
    /// Where the attribute is in the class file, with its name and length.
    pub fn span(&self) -> Span {
        self.offset.saturating_sub(6)..self.offset + self.info.len()
    }

    #[inline]
    pub fn name(&self, pool: &ConstantPool<'a>) -> Result<&'a [u8]> {
        pool.utf8(self.name_index).map_err(|error| error.at(u2_at(self.span().start)))
    }

    #[inline]
    fn is_named(&self, pool: &ConstantPool<'a>, name: &str) -> bool {
        pool.utf8(self.name_index).is_ok_and(|found| found == name.as_bytes())
    }

    /// The predefined attribute with this one's name, wherever it stands. See [`AttributeKind::is_defined`].
    pub fn kind(&self, pool: &ConstantPool<'a>) -> Option<AttributeKind> {
        AttributeKind::from_name(pool.utf8(self.name_index).ok()?)
    }

    /// Decodes by name. One that is not predefined gives [`AttributeBody::Unknown`].
    pub fn decode(&self, pool: &ConstantPool<'a>) -> Result<AttributeBody<'a>> {
        match AttributeKind::from_name(self.name(pool)?) {
            Some(kind) => AttributeBody::read(kind, &mut self.reader(kind)),
            None => Ok(AttributeBody::Unknown(self.info)),
        }
    }

    /// Decodes as a `T`, whatever the name.
    #[inline]
    pub fn decode_as<T: Predefined<'a>>(&self) -> Result<T> {
        read_whole(&mut self.reader(T::KIND))
    }

    #[inline]
    pub(super) fn reader(&self, kind: AttributeKind) -> Reader<'a> {
        Reader::new(self.info, self.offset, Some(kind.name()))
    }
}

#[inline]
fn read_whole<'a, T: Structure<'a>>(reader: &mut Reader<'a>) -> Result<T> {
    let body = T::read_items(reader)?;
    reader.finish()?;
    Ok(body)
}

/// What a table of attributes belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Class,
    Field,
    Method,
    Code,
    RecordComponent,
}

/// The typed form of a predefined attribute.
pub trait Predefined<'a>: Structure<'a> {
    const KIND: AttributeKind;
}

macro_rules! predefined {
    ($($section:literal since $since:literal in $($location:ident)|+:
       $name:ident $(<$life:lifetime>)? { $($items:tt)* })*) => {
        structures! {$(
            #[doc = concat!("JVMS ", $section, ".")]
            $name $(<$life>)? { $($items)* }
        )*}

        $(impl<'a> Predefined<'a> for $name $(<$life>)? {
            const KIND: AttributeKind = AttributeKind::$name;
        })*

        /// The predefined attributes (JVMS tables 4.7-A to 4.7-C).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum AttributeKind { $($name),* }

        impl AttributeKind {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            #[inline]
            pub fn from_name(name: &[u8]) -> Option<Self> {
                $(if name == stringify!($name).as_bytes() { return Some(Self::$name); })*
                None
            }

            #[inline]
            pub fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }

            pub fn section(self) -> &'static str {
                match self { $(Self::$name => $section),* }
            }

            /// The first major version in which the attribute has a meaning.
            #[inline]
            pub fn since(self) -> u16 {
                match self { $(Self::$name => $since),* }
            }

            /// Whether the attribute has a meaning at this location, in some version.
            pub fn belongs(self, location: Location) -> bool {
                match self { $(Self::$name => matches!(location, $(Location::$location)|+)),* }
            }

            /// Whether the attribute has a meaning here. If not, a JVM must ignore it.
            pub fn is_defined(self, location: Location, major_version: u16) -> bool {
                self.belongs(location) && major_version >= self.since()
            }
        }

        /// Any attribute in typed form.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum AttributeBody<'a> {
            $($name($name $(<$life>)?),)*
            Unknown(&'a [u8]),
        }

        impl<'a> AttributeBody<'a> {
            pub(super) fn read(kind: AttributeKind, reader: &mut Reader<'a>) -> Result<Self> {
                match kind { $(AttributeKind::$name => read_whole(reader).map(Self::$name)),* }
            }
        }
    };
}

predefined! {
    "4.7.2" since 45 in Field: ConstantValue { constantvalue_index: u16 = index }
    "4.7.3" since 45 in Method: Code<'a> {
        max_stack: u16 = u2,
        max_locals: u16 = u2,
        code: &'a [u8] = code_array,
        exception_table: Vec<ExceptionHandler> = table,
        attributes: Attributes<'a> = Attributes::read,
    }
    "4.7.4" since 50 in Code: StackMapTable { entries: Vec<StackMapFrame> = table }
    "4.7.5" since 45 in Method: Exceptions { exception_index_table: Vec<u16> = indexes }
    "4.7.6" since 45 in Class: InnerClasses { classes: Vec<InnerClass> = table }
    "4.7.7" since 49 in Class: EnclosingMethod {
        class_index: u16 = index,
        /// A NameAndType, or zero outside any method.
        method_index: u16 = index,
    }
    "4.7.8" since 45 in Class | Field | Method: Synthetic {}
    "4.7.9" since 49 in Class | Field | Method | RecordComponent: Signature { signature_index: u16 = index }
    "4.7.10" since 45 in Class: SourceFile { sourcefile_index: u16 = index }
    "4.7.11" since 49 in Class: SourceDebugExtension<'a> { debug_extension: &'a [u8] = remaining_text }
    "4.7.12" since 45 in Code: LineNumberTable { line_number_table: Vec<LineNumber> = table }
    "4.7.13" since 45 in Code: LocalVariableTable { local_variable_table: Vec<LocalVariable> = table }
    "4.7.14" since 49 in Code: LocalVariableTypeTable { local_variable_type_table: Vec<LocalVariableType> = table }
    "4.7.15" since 45 in Class | Field | Method: Deprecated {}
    "4.7.16" since 49 in Class | Field | Method | RecordComponent:
        RuntimeVisibleAnnotations { annotations: Vec<Annotation> = table }
    "4.7.17" since 49 in Class | Field | Method | RecordComponent:
        RuntimeInvisibleAnnotations { annotations: Vec<Annotation> = table }
    "4.7.18" since 49 in Method:
        RuntimeVisibleParameterAnnotations { parameter_annotations: Vec<ParameterAnnotations> = short_table }
    "4.7.19" since 49 in Method:
        RuntimeInvisibleParameterAnnotations { parameter_annotations: Vec<ParameterAnnotations> = short_table }
    "4.7.20" since 52 in Class | Field | Method | Code | RecordComponent:
        RuntimeVisibleTypeAnnotations { annotations: Vec<TypeAnnotation> = table }
    "4.7.21" since 52 in Class | Field | Method | Code | RecordComponent:
        RuntimeInvisibleTypeAnnotations { annotations: Vec<TypeAnnotation> = table }
    "4.7.22" since 49 in Method: AnnotationDefault { default_value: ElementValue = one }
    "4.7.23" since 51 in Class: BootstrapMethods { bootstrap_methods: Vec<BootstrapMethod> = table }
    "4.7.24" since 52 in Method: MethodParameters { parameters: Vec<MethodParameter> = short_table }
    "4.7.25" since 53 in Class: Module {
        module_name_index: u16 = index,
        module_flags: ModuleFlags = flags,
        module_version_index: u16 = index,
        requires: Vec<Requires> = table,
        exports: Vec<Exports> = table,
        opens: Vec<Opens> = table,
        uses_index: Vec<u16> = indexes,
        provides: Vec<Provides> = table,
    }
    "4.7.26" since 53 in Class: ModulePackages { package_index: Vec<u16> = indexes }
    "4.7.27" since 53 in Class: ModuleMainClass { main_class_index: u16 = index }
    "4.7.28" since 55 in Class: NestHost { host_class_index: u16 = index }
    "4.7.29" since 55 in Class: NestMembers { classes: Vec<u16> = indexes }
    "4.7.30" since 60 in Class: Record<'a> { components: Vec<RecordComponent<'a>> = table }
    "4.7.31" since 61 in Class: PermittedSubclasses { classes: Vec<u16> = indexes }
}

structures! {
    /// Covers the instructions from `start_pc` up to, but without, `end_pc`.
    #[derive(Copy)]
    ExceptionHandler {
        start_pc: u16 = u2,
        end_pc: u16 = u2,
        handler_pc: u16 = u2,
        /// A Class, or zero for any exception.
        catch_type: u16 = index,
    }
    #[derive(Copy)]
    InnerClass {
        inner_class_info_index: u16 = index,
        /// Zero unless the class is a member.
        outer_class_info_index: u16 = index,
        /// Zero if the class is anonymous.
        inner_name_index: u16 = index,
        inner_class_access_flags: InnerClassFlags = flags,
    }
    #[derive(Copy)]
    LineNumber { start_pc: u16 = u2, line_number: u16 = u2 }
    #[derive(Copy)]
    LocalVariable {
        start_pc: u16 = u2, length: u16 = u2, name_index: u16 = index, descriptor_index: u16 = index, index: u16 = u2,
    }
    #[derive(Copy)]
    LocalVariableType {
        start_pc: u16 = u2, length: u16 = u2, name_index: u16 = index, signature_index: u16 = index, index: u16 = u2,
    }
    BootstrapMethod { bootstrap_method_ref: u16 = index, bootstrap_arguments: Vec<u16> = indexes }
    #[derive(Copy)]
    MethodParameter {
        /// Zero if the parameter has no name.
        name_index: u16 = index,
        access_flags: ParameterFlags = flags,
    }
    #[derive(Copy)]
    Requires { requires_index: u16 = index, requires_flags: RequiresFlags = flags, requires_version_index: u16 = index }
    Exports { exports_index: u16 = index, exports_flags: ExportsFlags = flags, exports_to_index: Vec<u16> = indexes }
    Opens { opens_index: u16 = index, opens_flags: ExportsFlags = flags, opens_to_index: Vec<u16> = indexes }
    Provides { provides_index: u16 = index, provides_with_index: Vec<u16> = indexes }
    #[derive(Copy)]
    RecordComponent<'a> {
        name_index: u16 = index, descriptor_index: u16 = index, attributes: Attributes<'a> = Attributes::read,
    }
}

#[inline]
fn code_array<'a>(reader: &mut Reader<'a>, name: &'static str) -> Result<&'a [u8]> {
    let length = reader.count::<4>("code_length")?;
    reader.bytes(name, length, Value::Code)
}

fn remaining_text<'a>(reader: &mut Reader<'a>, name: &'static str) -> Result<&'a [u8]> {
    reader.bytes(name, reader.rest().len(), Value::Text)
}

impl<'a> Code<'a> {
    #[inline]
    pub fn instructions(&self) -> Instructions<'a> {
        Instructions::new(self.code)
    }

    /// Where the first instruction is in the class file.
    pub fn code_offset(&self) -> usize {
        self.attributes.span().start.saturating_sub(4 + 8 * self.exception_table.len() + self.code.len())
    }

    /// The entries of all the LineNumberTable attributes, in the file's order.
    pub fn line_numbers(&self, pool: &ConstantPool<'a>) -> Result<Vec<LineNumber>> {
        let mut lines = Vec::new();
        for table in self.attributes.all::<LineNumberTable>(pool) {
            lines.append(&mut table?.line_number_table);
        }
        Ok(lines)
    }
}

impl ExceptionHandler {
    pub fn write(&self, out: &mut Vec<u8>) {
        out.put_u16s(&[self.start_pc, self.end_pc, self.handler_pc, self.catch_type]);
    }
}

impl StackMapTable {
    /// Whether code is more than one straight line, and so needs a stack map from version 50.
    pub fn is_needed(code: &[u8], handlers: &[ExceptionHandler]) -> bool {
        !handlers.is_empty()
            || Instructions::new(code).flatten().any(|instruction| {
                let is_last = instruction.next_pc() as usize == code.len();
                instruction.targets().next().is_some() || !instruction.opcode.falls_through() && !is_last
            })
    }

    /// Decodes an attribute one frame at a time, since the verifier must find its faults in order. Stop at an error.
    #[inline]
    pub fn read_lazily<'a>(attribute: &Attribute<'a>) -> impl Iterator<Item = Result<StackMapFrame>> + use<'a> {
        let mut reader = attribute.reader(AttributeKind::StackMapTable);
        let mut left = reader.count::<2>("number_of_entries");
        std::iter::from_fn(move || match &mut left {
            Err(error) => Some(Err(error.clone())),
            Ok(0) => reader.finish().err().map(Err),
            Ok(left) => {
                *left -= 1;
                Some(StackMapFrame::read_items(&mut reader))
            }
        })
    }

    /// Each frame with the offset of the instruction that it describes.
    pub fn frames(&self) -> impl Iterator<Item = (u32, &StackMapFrame)> {
        self.entries.iter().scan(0, |next: &mut u32, frame| {
            let pc = next.saturating_add(frame.offset_delta().into());
            *next = pc.saturating_add(1);
            Some((pc, frame))
        })
    }
}
