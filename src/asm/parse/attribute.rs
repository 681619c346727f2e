//! The directives that make attributes outside code.

use super::Parser;
use crate::asm::draft::{Attribute, Attributes, Body, Table};
use crate::asm::lex::Kind;
use crate::asm::words::{NARROW, has_entries, numbers_for};
use crate::asm::{Fault, MAX_EXPANSION, Result};
use crate::classfile::{AttributeKind, InnerClassFlags, Put, Tag, mutf8};

impl Parser<'_> {
    /// Reads the operands of `directive`, unless it is not one that makes an attribute.
    pub(super) fn attribute(&mut self, directive: &[u8], attributes: &mut Attributes) -> Result<bool> {
        use AttributeKind as Is;
        match directive {
            b".source" => self.single(attributes, Is::SourceFile, |parser| parser.utf8("a file name"))?,
            b".signature" => self.single(attributes, Is::Signature, |parser| parser.utf8("a signature"))?,
            b".value" => self.single(attributes, Is::ConstantValue, |parser| parser.constant(NARROW))?,
            b".nesthost" => self.single(attributes, Is::NestHost, Self::class_index)?,
            b".mainclass" => self.single(attributes, Is::ModuleMainClass, Self::class_index)?,
            b".deprecated" => self.add_items(attributes, Is::Deprecated, &[])?,
            b".synthetic" => self.add_items(attributes, Is::Synthetic, &[])?,
            b".throws" => self.list(attributes, Is::Exceptions, Tag::Class)?,
            b".nestmembers" => self.list(attributes, Is::NestMembers, Tag::Class)?,
            b".permits" => self.list(attributes, Is::PermittedSubclasses, Tag::Class)?,
            b".packages" => self.list(attributes, Is::ModulePackages, Tag::Package)?,
            b".debug" => self.table(attributes, Is::SourceDebugExtension)?.push(self.utf8_text()?),
            b".bootstrap" => self.table(attributes, Is::BootstrapMethods)?.push(&self.bootstrap_method()?),
            b".parameter" => {
                let flags = self.flags(0)?;
                let name = if self.is_at_end() { 0 } else { self.utf8("a name")? };
                self.table(attributes, Is::MethodParameters)?.push_items(&[name, flags]);
            }
            b".inner" => self.table(attributes, Is::InnerClasses)?.push_items(&self.inner_class()?),
            b".enclosing" => {
                let is_method = self.keyword(&[("method", true), ("class", false)], "`method` or `class`")?;
                let (class, method) = if is_method && (self.operands().len() > 1 || self.peek().value.contains(&b'(')) {
                    self.class_and_member(false, false)?
                } else {
                    (self.class_index()?, 0)
                };
                self.add_items(attributes, Is::EnclosingMethod, &[class, method])?;
            }
            b".record" => self.begin(attributes, Is::Record)?,
            b".component" => self.table(attributes, Is::Record)?.push(&self.component()?),
            b".module" => {
                let module = self.module()?;
                self.add(attributes, Is::Module, Body::Raw(module))?;
            }
            b".annotation" => self.annotation_directive(attributes)?,
            b".attribute" => {
                let name_index = self.utf8("the attribute's name")?;
                let info = if self.eat_kind(Kind::Equals) || self.is_at_end() { self.data()? } else { self.file()? };
                attributes.list.push(Attribute::new(name_index, Body::Raw(info)));
            }
            b".begin" => {
                let kind = AttributeKind::from_name(&self.peek().value).filter(|&kind| has_entries(kind));
                let kind = kind.ok_or_else(|| self.expected("the name of an attribute that has entries"))?;
                self.position += 1;
                self.begin(attributes, kind)?;
            }
            b".set" => self.set_attribute(attributes)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn add(&mut self, attributes: &mut Attributes, kind: AttributeKind, body: Body) -> Result<()> {
        attributes.list.push(Attribute::new(self.intern_utf8(kind.name().as_bytes())?, body));
        Ok(())
    }

    /// Adds an attribute made of `u2` items.
    pub(super) fn add_items(&mut self, attributes: &mut Attributes, kind: AttributeKind, items: &[u16]) -> Result<()> {
        self.add(attributes, kind, Body::Raw(items.iter().flat_map(|item| item.to_be_bytes()).collect()))
    }

    fn single(
        &mut self,
        attributes: &mut Attributes,
        kind: AttributeKind,
        read: impl FnOnce(&mut Self) -> Result<u16>,
    ) -> Result<()> {
        let index = read(self)?;
        self.add_items(attributes, kind, &[index])
    }

    pub(super) fn constant_value(&mut self, descriptor: u16, attributes: &mut Attributes) -> Result<()> {
        let numbers = numbers_for(self.draft.pool.text(descriptor).unwrap_or_default());
        self.single(attributes, AttributeKind::ConstantValue, |parser| parser.constant(numbers))
    }

    fn begin(&mut self, attributes: &mut Attributes, kind: AttributeKind) -> Result<()> {
        attributes.open.retain(|open| open.0 != kind);
        attributes.open.push((kind, attributes.list.len()));
        self.add(attributes, kind, Body::without_entries(kind))
    }

    /// The attribute to which entries of this kind go, which is begun if there is none.
    pub(super) fn open<'a>(&mut self, attributes: &'a mut Attributes, kind: AttributeKind) -> Result<&'a mut Body> {
        let position = attributes.open.iter().find(|open| open.0 == kind).map_or(attributes.list.len(), |open| open.1);
        if position == attributes.list.len() {
            self.begin(attributes, kind)?;
        }
        Ok(&mut attributes.list[position].body)
    }

    pub(super) fn table<'a>(&mut self, attributes: &'a mut Attributes, kind: AttributeKind) -> Result<&'a mut Table> {
        match self.open(attributes, kind)? {
            Body::Table { table, .. } => Ok(table),
            _ => unreachable!("parameter annotations are not read as a table"),
        }
    }

    /// Reads constants of one kind up to the end of the line.
    fn indexes(&mut self, tag: Tag, table: &mut Table) -> Result<()> {
        while !self.is_at_end() {
            table.push_items(&[self.of_kind(tag)?]);
        }
        Ok(())
    }

    fn list(&mut self, attributes: &mut Attributes, kind: AttributeKind, tag: Tag) -> Result<()> {
        let table = self.table(attributes, kind)?;
        self.indexes(tag, table)
    }

    fn inner_class(&mut self) -> Result<[u16; 4]> {
        let kinds = [("class", 0), ("interface", InnerClassFlags::INTERFACE.bits())];
        let flags = self.keyword(&kinds, "`class` or `interface`")? | self.flags(0)?;
        let has_name = !self.is_at_end() && !matches!(self.peek().word(), b"inner" | b"outer");
        let name = if has_name { self.utf8("a name")? } else { 0 };
        let inner = if self.eat("inner") { self.class_index()? } else { 0 };
        let outer = if self.eat("outer") { self.class_index()? } else { 0 };
        Ok([inner, outer, name, flags])
    }

    fn component(&mut self) -> Result<Vec<u8>> {
        let (name, descriptor) = (self.utf8("a name")?, self.utf8("a descriptor")?);
        let mut attributes = Attributes::default();
        self.member_attributes("component", descriptor, &mut attributes)?;
        let mut component = [name.to_be_bytes(), descriptor.to_be_bytes()].concat();
        self.fit(attributes.write(&mut component))?;
        Ok(component)
    }

    /// Reads `FLAGS NAME [version "V"]`, in the order that the Module attribute has them.
    fn module_reference(&mut self) -> Result<[u16; 3]> {
        let flags = self.flags(1)?;
        Ok([self.of_kind(Tag::Module)?, flags, if self.eat("version") { self.utf8("a version")? } else { 0 }])
    }

    fn module(&mut self) -> Result<Vec<u8>> {
        let opening = self.statement;
        let mut info: Vec<u8> = self.module_reference()?.into_iter().flat_map(u16::to_be_bytes).collect();
        let directives = [(".requires", 0), (".exports", 1), (".opens", 2), (".uses", 3), (".provides", 4)];
        let mut tables = directives.map(|_| Table::default());
        loop {
            self.end_line()?;
            if self.eat_end("module", opening)? {
                break;
            }
            let position = self.keyword(&directives, "a directive of a module")?;
            let table = &mut tables[position];
            let (keyword, tag) = match directives[position].0 {
                ".requires" => {
                    table.push_items(&self.module_reference()?);
                    continue;
                }
                ".uses" => {
                    self.indexes(Tag::Class, table)?;
                    continue;
                }
                ".provides" => {
                    table.push_items(&[self.class_index()?]);
                    ("with", Tag::Class)
                }
                _ => {
                    let flags = self.flags(1)?;
                    table.push_items(&[self.of_kind(Tag::Package)?]);
                    table.bytes.put_u16(flags);
                    ("to", Tag::Module)
                }
            };
            let mut targets = Table::default();
            if self.eat(keyword) {
                self.indexes(tag, &mut targets)?;
            }
            self.fit(targets.write("names in a list", &mut table.bytes))?;
        }
        self.fit(tables.iter().try_for_each(|table| table.write("directives of one kind", &mut info)))?;
        Ok(info)
    }

    /// Reads the name of a file, and gives the file's bytes.
    fn file(&mut self) -> Result<Vec<u8>> {
        use std::io::Read;
        if self.peek().kind != Kind::Text {
            return Err(self.expected("`=` and the attribute's bytes, or a file's name in quotes"));
        }
        let token = self.take();
        let error = |cause: String| {
            Fault::error("asm.file", token.span(), format!("cannot read `{}`: {cause}", token.shown()))
                .with_help("write `=` before the attribute's own bytes")
        };
        let directory = self.source.directory.ok_or_else(|| error("this text has no directory".into()))?;
        let mut bytes = Vec::new();
        std::fs::File::open(directory.join(&*mutf8::lossy(&token.value)))
            .and_then(|file| file.take(MAX_EXPANSION as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| error(cause.to_string()))?;
        self.budget.spend(bytes.len(), 1, token.span())?;
        Ok(bytes)
    }
}
