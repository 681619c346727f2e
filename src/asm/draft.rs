//! A class as the text describes it, with room for every false count, and its bytes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::pool::Pool;
use super::{Fault, SourceMap};
use crate::classfile::{AttributeBuf, AttributeKind, CodeBuilder, ExceptionHandler, LimitError, MAGIC, Put, Version};

type Result<T> = std::result::Result<T, LimitError>;

/// What to write for a count or a length.
#[derive(Clone, Copy)]
pub enum Claim {
    Offset(i64),
    Exactly(i64),
}

impl Default for Claim {
    fn default() -> Self {
        Self::Offset(0)
    }
}

impl Claim {
    /// Appends the claim in `width` bytes. The true number of `what` must fit them.
    fn write(self, truth: usize, width: usize, what: &'static str, out: &mut Vec<u8>) -> Result<()> {
        let limit = u32::MAX >> (32 - 8 * width);
        if truth > limit as usize {
            return Err(LimitError { what, limit });
        }
        let value = match self {
            Self::Offset(offset) => truth as i64 + offset,
            Self::Exactly(value) => value,
        };
        out.extend_from_slice(&value.to_be_bytes()[8 - width..]);
        Ok(())
    }
}

/// Entries that are already bytes.
#[derive(Clone, Default)]
pub struct Table {
    pub count: usize,
    pub bytes: Vec<u8>,
}

impl Table {
    pub fn push(&mut self, entry: &[u8]) {
        self.count += 1;
        self.bytes.extend_from_slice(entry);
    }

    /// Adds an entry made of `u2` items.
    pub fn push_items(&mut self, items: &[u16]) {
        self.count += 1;
        self.bytes.put_u16s(items);
    }

    /// Appends a `u2` count and the entries.
    pub fn write(&self, what: &'static str, out: &mut Vec<u8>) -> Result<()> {
        out.put_count(self.count, what)?;
        out.extend_from_slice(&self.bytes);
        Ok(())
    }
}

pub enum Body {
    /// Finished bytes, to which no directive adds.
    Raw(Vec<u8>),
    /// Entries after a count of `count_width` bytes, which may be 0.
    Table {
        count_width: usize,
        table: Table,
    },
    /// The annotations of each parameter.
    Parameters(Vec<Table>),
    Code(Box<Code>),
    /// A StackMapTable that is yet to be computed.
    Pending,
}

impl Body {
    /// An empty attribute of a kind that has entries.
    pub fn without_entries(kind: AttributeKind) -> Self {
        use AttributeKind::*;
        let count_width = match kind {
            RuntimeVisibleParameterAnnotations | RuntimeInvisibleParameterAnnotations => {
                return Self::Parameters(Vec::new());
            }
            SourceDebugExtension => 0,
            MethodParameters => 1,
            _ => 2,
        };
        Self::Table { count_width, table: Table::default() }
    }
}

pub struct Attribute {
    pub name_index: u16,
    pub body: Body,
    pub false_name: Option<u16>,
    pub length: Claim,
    pub count: Claim,
    pub padding: isize,
    pub copies: usize,
}

impl Attribute {
    pub fn new(name_index: u16, body: Body) -> Self {
        let (length, count) = Default::default();
        Self { name_index, body, false_name: None, length, count, padding: 0, copies: 1 }
    }

    fn info(&self) -> Result<Vec<u8>> {
        let mut info = Vec::new();
        match &self.body {
            Body::Raw(bytes) => info.extend(bytes),
            Body::Table { count_width: 0, table } => info.extend(&table.bytes),
            Body::Table { count_width, table } => {
                self.count.write(table.count, *count_width, "entries in an attribute", &mut info)?;
                info.extend(&table.bytes);
            }
            Body::Parameters(parameters) => {
                self.count.write(parameters.len(), 1, "annotated parameters", &mut info)?;
                parameters.iter().try_for_each(|annotations| annotations.write("annotations", &mut info))?;
            }
            Body::Code(code) => code.write(&mut info)?,
            Body::Pending => self.count.write(0, 2, "frames", &mut info)?,
        }
        info.resize(info.len().saturating_add_signed(self.padding), 0);
        Ok(info)
    }
}

#[derive(Default)]
pub struct Attributes {
    pub list: Vec<Attribute>,
    pub count: Claim,
    /// Where in `list` the entries of each kind go.
    pub open: SmallVec<[(AttributeKind, usize); 4]>,
    /// For `.set`, where the last attribute of each name is among the first `indexed`.
    pub last_by_name: FxHashMap<Vec<u8>, usize>,
    pub indexed: usize,
}

impl Attributes {
    pub fn write(&self, out: &mut Vec<u8>) -> Result<()> {
        self.count.write(self.list.iter().map(|attribute| attribute.copies).sum(), 2, "attributes", out)?;
        for attribute in &self.list {
            let info = attribute.info()?;
            for _ in 0..attribute.copies {
                out.put_u16(attribute.false_name.unwrap_or(attribute.name_index));
                attribute.length.write(info.len(), 4, "bytes in an attribute", out)?;
                out.extend_from_slice(&info);
            }
        }
        Ok(())
    }

    fn codes(&self) -> impl Iterator<Item = &Code> {
        self.list.iter().filter_map(|attribute| match &attribute.body {
            Body::Code(code) => Some(&**code),
            _ => None,
        })
    }

    pub fn codes_mut(&mut self) -> impl Iterator<Item = &mut Code> {
        self.list.iter_mut().filter_map(|attribute| match &mut attribute.body {
            Body::Code(code) => Some(&mut **code),
            _ => None,
        })
    }
}

#[derive(Default)]
pub struct Code {
    pub max_stack: Option<u16>,
    pub max_locals: Option<u16>,
    pub code: Vec<u8>,
    pub code_length: Claim,
    pub handlers: Vec<ExceptionHandler>,
    pub handlers_count: Claim,
    pub attributes: Attributes,
    /// Whether the text gives the stack map, or says that there is none.
    pub has_frames: bool,
}

impl Code {
    fn outline(&self) -> Result<CodeBuilder> {
        let copy = |attribute: &Attribute| Ok(AttributeBuf::new(attribute.name_index, attribute.info()?));
        let attributes = self.attributes.list.iter().map(copy).collect::<Result<_>>()?;
        let (code, exception_table) = (self.code.clone(), self.handlers.clone());
        Ok(CodeBuilder { code, exception_table, attributes, ..CodeBuilder::default() })
    }

    fn write(&self, out: &mut Vec<u8>) -> Result<()> {
        out.reserve(self.code.len() + 64);
        [self.max_stack, self.max_locals].into_iter().for_each(|limit| out.put_u16(limit.unwrap_or_default()));
        self.code_length.write(self.code.len(), 4, "bytes of code", out)?;
        out.extend_from_slice(&self.code);
        self.handlers_count.write(self.handlers.len(), 2, "exception handlers", out)?;
        self.handlers.iter().for_each(|handler| handler.write(out));
        self.attributes.write(out)
    }
}

#[derive(Default)]
pub struct Member {
    pub access_flags: u16,
    pub name_index: u16,
    pub descriptor_index: u16,
    pub attributes: Attributes,
}

/// The items of a class that `.set`, `.truncate` and `.append` falsify.
#[derive(Default)]
pub struct Damage {
    pub magic: Claim,
    pub pool_count: Claim,
    pub this_class: Option<u16>,
    pub interfaces_count: Claim,
    pub fields_count: Claim,
    pub methods_count: Claim,
    pub truncation: Option<isize>,
    pub tail: Vec<u8>,
}

#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub version: Version,
    pub pool: Pool,
    pub access_flags: u16,
    pub this_class: u16,
    pub super_class: u16,
    pub interfaces: Table,
    pub fields: Vec<Member>,
    pub methods: Vec<Member>,
    pub attributes: Attributes,
    pub damage: Damage,
    pub source_map: SourceMap,
    pub warnings: Vec<Fault>,
}

impl Member {
    fn write_header(&self, out: &mut Vec<u8>) {
        out.put_u16s(&[self.access_flags, self.name_index, self.descriptor_index]);
    }
}

impl Draft {
    /// Writes up to the fields.
    fn header(&self, damage: &Damage) -> Result<Vec<u8>> {
        let mut out = Vec::with_capacity(512);
        damage.magic.write(MAGIC as usize, 4, "magic", &mut out)?;
        out.put_u16s(&[self.version.minor, self.version.major]);
        damage.pool_count.write(self.pool.count().into(), 2, "constants", &mut out)?;
        self.pool.write(&mut out);
        let this_class = damage.this_class.unwrap_or(self.this_class);
        out.put_u16s(&[self.access_flags, this_class, self.super_class]);
        damage.interfaces_count.write(self.interfaces.count, 2, "interfaces", &mut out)?;
        out.extend_from_slice(&self.interfaces.bytes);
        Ok(out)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let damage = &self.damage;
        let mut out = self.header(damage)?;
        for (members, count, what) in
            [(&self.fields, damage.fields_count, "fields"), (&self.methods, damage.methods_count, "methods")]
        {
            count.write(members.len(), 2, what, &mut out)?;
            for member in members {
                member.write_header(&mut out);
                member.attributes.write(&mut out)?;
            }
        }
        self.attributes.write(&mut out)?;
        match damage.truncation {
            Some(cut @ ..0) => out.truncate(out.len().saturating_add_signed(cut)),
            Some(length) => out.truncate(length as usize),
            None => {}
        }
        out.extend_from_slice(&damage.tail);
        Ok(out)
    }

    /// What the analysis of code needs, as a class file with true lengths: the members, and their Code attributes. A
    /// method with several is listed once for each.
    pub fn outline(&self) -> Result<Vec<u8>> {
        let mut out = self.header(&Damage::default())?;
        out.put_count(self.fields.len(), "fields")?;
        for field in &self.fields {
            field.write_header(&mut out);
            out.put_u16(0);
        }
        out.put_count(self.methods.iter().map(|method| method.attributes.codes().count().max(1)).sum(), "methods")?;
        for method in &self.methods {
            let start = out.len();
            for attribute in &method.attributes.list {
                if let Body::Code(code) = &attribute.body {
                    method.write_header(&mut out);
                    let info = code.outline()?.to_bytes()?;
                    AttributeBuf::write_table(&[AttributeBuf::new(attribute.name_index, info)], &mut out)?;
                }
            }
            if out.len() == start {
                method.write_header(&mut out);
                out.put_u16(0);
            }
        }
        out.put_u16(0);
        Ok(out)
    }
}
