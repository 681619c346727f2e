//! Constants, and everything else that stands for a pool index.

use std::borrow::Cow;

use super::{Parser, split_offset};
use crate::asm::draft::{Attributes, Table};
use crate::asm::lex::{Kind, Token};
use crate::asm::words::{self, NARROW, Numbers};
use crate::asm::{Fault, Result, number};
use crate::classfile::{AttributeKind, Constant, LimitError, Put, ReferenceKind, Tag};

/// A pool entry that has no index yet.
enum Entry<'t> {
    Typed(Constant<'t>),
    Raw(Vec<u8>),
}

fn is_index(token: &Token<'_>) -> bool {
    token.kind == Kind::Open || token.word().starts_with(b"#")
}

/// A class name or a method descriptor as the pool has it. Jasmin lets a bare one be written with dots.
fn internal_name<'n>(token: &Token<'_>, name: &'n [u8]) -> Cow<'n, [u8]> {
    if token.kind != Kind::Word || !name.contains(&b'.') {
        return name.into();
    }
    name.iter().map(|&byte| if byte == b'.' { b'/' } else { byte }).collect()
}

/// Splits `name(I)V` before its `(`.
fn split_descriptor(text: &[u8]) -> Option<(&[u8], &[u8])> {
    memchr::memchr(b'(', text).map(|open| text.split_at(open))
}

impl<'t> Parser<'t> {
    /// Reads every `.const`, before anything else takes an index, and counts the `.bootstrap` directives.
    pub(super) fn define_constants(&mut self) -> Result<()> {
        let mut definitions = Vec::new();
        while !self.is_finished() {
            match self.peek().word() {
                b".const" => {
                    let is_numbered = number::is_number(self.peek_at(1).word().get(1..).unwrap_or_default());
                    definitions.push((self.position, 0, is_numbered));
                }
                b".bootstrap" => self.declared_bootstraps += 1,
                _ => {}
            }
            self.skip_line();
        }
        for numbered_first in [true, false] {
            for (statement, index, is_numbered) in &mut definitions {
                if *is_numbered == numbered_first {
                    (self.statement, self.position) = (*statement, *statement + 1);
                    *index = self.reserve_constant(*is_numbered)?;
                }
            }
        }
        for (statement, index, is_numbered) in definitions {
            (self.statement, self.position) = (statement, statement + 3);
            self.define_constant(index, is_numbered).or_else(|error| self.errors.defer(error))?;
        }
        self.position = 0;
        Ok(())
    }

    fn define_constant(&mut self, index: u16, is_numbered: bool) -> Result<()> {
        let bytes = match self.entry(NARROW)? {
            Entry::Raw(bytes) => bytes,
            Entry::Typed(constant) => {
                let mut bytes = Vec::new();
                self.fit(constant.write(&mut bytes))?;
                bytes
            }
        };
        self.draft.pool.define(index, &bytes, is_numbered);
        self.end_line()
    }

    fn reserve_constant(&mut self, is_numbered: bool) -> Result<u16> {
        let token = self.peek();
        let name = token.word().strip_prefix(b"#").filter(|&name| !name.is_empty() && name != b"end");
        let name = name.ok_or_else(|| self.expected("`#` and a name or an index"))?;
        self.position += 1;
        self.expect_kind(Kind::Equals, "`=`")?;
        let slots = self.kind_ahead(NARROW).0.map_or(1, Tag::slots);
        let duplicate = |message| Fault::error("asm.duplicate", token.span(), message);
        if is_numbered {
            let index =
                number::integer(name).and_then(|index| u16::try_from(index.value).ok()).filter(|&index| index > 0);
            let index =
                index.ok_or_else(|| Fault::error("asm.range", token.span(), "an entry's index is 1 to 65534"))?;
            let is_reserved = self.draft.pool.reserve_at(index, slots);
            let overlap = || {
                duplicate(format!("`#{index}` overlaps an earlier entry"))
                    .with_help("a Long or a Double takes two indexes")
            };
            return self.fit(is_reserved)?.then_some(index).ok_or_else(overlap);
        }
        let index = self.draft.pool.reserve(slots);
        let index = self.fit(index)?;
        match self.constant_names.insert(name, (index, token.span())) {
            Some((_, first)) => {
                Err(duplicate(format!("`{}` is defined twice", token.shown())).with_label(first, "first here"))
            }
            None => Ok(index),
        }
    }

    pub(super) fn intern(&mut self, constant: Constant<'_>) -> Result<u16> {
        let index = self.draft.pool.intern(constant);
        self.fit(index)
    }

    pub(super) fn intern_utf8(&mut self, text: &[u8]) -> Result<u16> {
        self.intern(Constant::Utf8(text))
    }

    pub(super) fn class_named(&mut self, name: &[u8]) -> Result<u16> {
        let index = self.draft.pool.class(name);
        self.fit(index)
    }

    pub(super) fn is_at_index(&self) -> bool {
        is_index(self.peek())
    }

    /// Reads `#7`, `#name` or `{CONSTANT}` if one is next, and otherwise leaves the work to `usual`.
    #[inline]
    pub(super) fn index_or(&mut self, usual: impl FnOnce(&mut Self) -> Result<u16>) -> Result<u16> {
        if self.is_at_index() { self.index() } else { usual(self) }
    }

    pub(super) fn index(&mut self) -> Result<u16> {
        let token = self.take();
        if token.kind == Kind::Open {
            let index = self.constant(NARROW)?;
            self.expect_kind(Kind::Close, "`}`")?;
            return Ok(index);
        }
        let name = &token.value[1..];
        let index = self.named_index(name).or_else(|| {
            let (base, offset) = split_offset(name)?;
            Some(self.named_index(base)? + i128::from(offset))
        });
        let index = index.ok_or_else(|| {
            let names = self.constant_names.keys().map(|name| format!("#{}", String::from_utf8_lossy(name)));
            Fault::error("asm.constant", token.span(), format!("no `.const` defines `{}`", token.shown()))
                .suggesting(&token.shown(), names)
        })?;
        index.try_into().map_err(|_| self.out_of_range(0, u16::MAX.into()))
    }

    fn named_index(&mut self, name: &[u8]) -> Option<i128> {
        if name == b"end" {
            self.uses_pool_end = true;
            return Some(self.pool_end.into());
        }
        number::integer(name).map(|index| index.value).or_else(|| Some(self.constant_names.get(name)?.0.into()))
    }

    /// Reads a word, or quoted text.
    pub(super) fn text(&mut self, what: &str) -> Result<&'t Token<'t>> {
        if self.peek().is_text() { Ok(self.take()) } else { Err(self.expected(what)) }
    }

    pub(super) fn utf8_text(&mut self) -> Result<&'t [u8]> {
        Ok(&self.text("some text")?.value)
    }

    pub(super) fn utf8(&mut self, what: &str) -> Result<u16> {
        self.index_or(|parser| parser.text(what).and_then(|token| parser.intern_utf8(&token.value)))
    }

    /// Reads a class or package name as a Utf8.
    fn internal_utf8(&mut self, what: &str) -> Result<u16> {
        self.index_or(|parser| {
            parser.text(what).and_then(|token| parser.intern_utf8(&internal_name(token, &token.value)))
        })
    }

    pub(super) fn class_index(&mut self) -> Result<u16> {
        self.of_kind(Tag::Class)
    }

    /// Reads a constant whose kind goes without saying.
    pub(super) fn of_kind(&mut self, tag: Tag) -> Result<u16> {
        self.index_or(|parser| parser.body(tag).and_then(|constant| parser.intern(constant)))
    }

    pub(super) fn constant(&mut self, numbers: Numbers) -> Result<u16> {
        self.index_or(|parser| match parser.entry(numbers)? {
            Entry::Typed(constant) => parser.intern(constant),
            Entry::Raw(bytes) => {
                let index = parser.draft.pool.intern_raw(&bytes, 1);
                parser.fit(index)
            }
        })
    }

    /// The kind of the next constant, with `None` for `Raw`, and whether its first word names the kind.
    fn kind_ahead(&self, (integer, fraction): Numbers) -> (Option<Tag>, bool) {
        let word = self.peek().word();
        let has_operand = !matches!(self.peek_at(1).kind, Kind::Newline | Kind::Close);
        let tag = if self.peek().kind == Kind::Text {
            Tag::String
        } else if let Some(number) = number::integer(word) {
            if number.is_long { Tag::Long } else { integer }
        } else if number::is_number(word) {
            match number::split_suffix(word).1 {
                Some(b'f') => Tag::Float,
                Some(_) => Tag::Double,
                None => fraction,
            }
        } else if has_operand && (word == b"Raw" || words::tag(word).is_some()) {
            return (words::tag(word), true);
        } else {
            Tag::Class
        };
        (Some(tag), false)
    }

    fn entry(&mut self, numbers: Numbers) -> Result<Entry<'t>> {
        if !self.peek().is_text() || self.is_at_index() {
            return Err(self.expected("a constant"));
        }
        let (tag, is_named) = self.kind_ahead(numbers);
        self.position += usize::from(is_named);
        match tag {
            Some(tag) => self.body(tag).map(Entry::Typed),
            None => self.data().map(Entry::Raw),
        }
    }

    /// Reads what follows the name of a kind of constant.
    fn body(&mut self, tag: Tag) -> Result<Constant<'t>> {
        Ok(match tag {
            Tag::Utf8 => Constant::Utf8(self.utf8_text()?),
            Tag::Integer => Constant::Integer(self.signed(32)? as i32),
            Tag::Long => Constant::Long(self.signed(64)?),
            Tag::Float => {
                Constant::Float(self.float(32, |text| Some(number::parse_f32(text)?.to_bits().into()))? as u32)
            }
            Tag::Double => Constant::Double(self.float(64, |text| Some(number::parse_f64(text)?.to_bits()))?),
            Tag::Class => Constant::Class { name_index: self.internal_utf8("a class")? },
            Tag::String => Constant::String { string_index: self.utf8("a string")? },
            Tag::Module => Constant::Module { name_index: self.utf8("a module")? },
            Tag::Package => Constant::Package { name_index: self.internal_utf8("a package")? },
            Tag::MethodType => Constant::MethodType { descriptor_index: self.utf8("a descriptor")? },
            Tag::NameAndType => {
                let (name_index, descriptor_index) = self.name_and_descriptor()?;
                Constant::NameAndType { name_index, descriptor_index }
            }
            Tag::Fieldref | Tag::Methodref | Tag::InterfaceMethodref => self.member_body(tag, false)?,
            Tag::MethodHandle => self.handle(false)?,
            Tag::Dynamic | Tag::InvokeDynamic => {
                let is_whole =
                    self.is_at_index() && self.operands().get(1).is_some_and(|next| next.word() == b"bootstrap");
                let name_and_type_index = if is_whole { self.index()? } else { self.name_and_type()? };
                let bootstrap_method_attr_index = self.bootstrap_index()?;
                match tag {
                    Tag::Dynamic => Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index },
                    _ => Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index },
                }
            }
        })
    }

    fn float(&mut self, width: u32, parse: impl Fn(&str) -> Option<u64>) -> Result<u64> {
        if self.eat("bits") {
            return Ok(self.integer_in(0, (1 << width) - 1)? as u64);
        }
        let word = self.peek().word();
        let bits = str::from_utf8(number::split_suffix(word).0).ok().and_then(parse).ok_or_else(|| {
            let error = self.expected("a floating-point number");
            if number::integer(word).is_some() { error.with_help("write `bits` before a bit pattern") } else { error }
        })?;
        self.position += 1;
        Ok(bits)
    }

    /// Reads `name(I)V`, or a name and a descriptor.
    pub(super) fn name_and_descriptor(&mut self) -> Result<(u16, u16)> {
        let token = self.peek();
        let is_alone = || !matches!(self.peek_at(1).kind, Kind::Word | Kind::Name | Kind::Text | Kind::Open);
        match split_descriptor(&token.value) {
            Some((name, descriptor)) if !is_index(token) && (token.kind == Kind::Word || is_alone()) => {
                self.position += 1;
                Ok((self.intern_utf8(name)?, self.intern_utf8(&internal_name(token, descriptor))?))
            }
            _ => Ok((self.utf8("a name")?, self.utf8("a descriptor")?)),
        }
    }

    fn name_and_type(&mut self) -> Result<u16> {
        self.body(Tag::NameAndType).and_then(|constant| self.intern(constant))
    }

    /// Reads the operands of an `invokedynamic`.
    pub(super) fn call_site(&mut self) -> Result<u16> {
        if self.is_at_index() && self.operands().len() == 1 {
            return self.index();
        }
        self.body(Tag::InvokeDynamic).and_then(|constant| self.intern(constant))
    }

    /// Reads the operand of an instruction or a method handle. With `has_arguments`, more constants may follow it.
    pub(super) fn member(&mut self, tag: Tag, has_arguments: bool) -> Result<u16> {
        let is_interface = self.peek_at(1).kind != Kind::Newline && self.eat("interface");
        if self.is_at_index() && (has_arguments || self.member_operands() == 1) {
            return self.index();
        }
        let member = self.member_body(if is_interface { Tag::InterfaceMethodref } else { tag }, has_arguments)?;
        self.intern(member)
    }

    /// How many operands are left, up to three, without the numbers after that of an `invokeinterface`.
    fn member_operands(&self) -> usize {
        self.operands().iter().take_while(|token| number::integer(token.word()).is_none()).count()
    }

    fn member_body(&mut self, tag: Tag, has_arguments: bool) -> Result<Constant<'t>> {
        let (class_index, name_and_type_index) = self.class_and_member(tag == Tag::Fieldref, has_arguments)?;
        Ok(match tag {
            Tag::Fieldref => Constant::Fieldref { class_index, name_and_type_index },
            Tag::Methodref => Constant::Methodref { class_index, name_and_type_index },
            _ => Constant::InterfaceMethodref { class_index, name_and_type_index },
        })
    }

    /// Reads `A/m()V`, `A/x I`, `A x I` or the like, as a Class and a NameAndType.
    pub(super) fn class_and_member(&mut self, is_field: bool, has_arguments: bool) -> Result<(u16, u16)> {
        let (first, second, count) = (self.peek(), self.peek_at(1), self.member_operands());
        let joined = split_descriptor(&first.value).filter(|_| first.kind == Kind::Word || count == 1);
        let path = joined.map_or(&*first.value, |(path, _)| path);
        let separator = memchr::memrchr2(b'/', b'.', path).filter(|_| !is_index(first));
        let is_pair = count == 2 && is_index(self.operands()[1]);
        let has_descriptor = !is_pair && (count == 2 || has_arguments) && (is_field || second.value.starts_with(b"("));
        let is_path = joined.is_some() || has_descriptor;
        if let Some(separator) = separator.filter(|_| is_path) {
            self.position += 1;
            let class_index = self.class_named(&internal_name(first, &path[..separator]))?;
            let name_index = self.intern_utf8(&path[separator + 1..])?;
            let descriptor_index = match joined {
                Some((_, descriptor)) => self.intern_utf8(&internal_name(first, descriptor))?,
                None => self.utf8("a descriptor")?,
            };
            return Ok((class_index, self.intern(Constant::NameAndType { name_index, descriptor_index })?));
        }
        let is_separate = count >= 3 || count == 2 && (is_pair || second.value.contains(&b'('));
        if joined.is_some() && !is_index(first) || !is_separate {
            return Err(self.expected(if is_field { "a field such as `A/x I`" } else { "a method such as `A/m()V`" }));
        }
        Ok((self.class_index()?, if is_pair { self.index()? } else { self.name_and_type()? }))
    }

    fn handle(&mut self, has_arguments: bool) -> Result<Constant<'t>> {
        let reference_kind = if self.is_at_number() {
            self.u8()?
        } else {
            self.keyword(&words::HANDLES, "a kind of method handle, such as `invokestatic`")? as u8
        };
        let tag = ReferenceKind::from_u8(reference_kind).map_or(Tag::Methodref, ReferenceKind::member_tag);
        Ok(Constant::MethodHandle { reference_kind, reference_index: self.member(tag, has_arguments)? })
    }

    /// Reads a handle and its arguments, as an entry of BootstrapMethods.
    pub(super) fn bootstrap_method(&mut self) -> Result<Vec<u8>> {
        self.eat("MethodHandle");
        let mut method = Vec::new();
        method.put_u16(self.index_or(|parser| parser.handle(true).and_then(|handle| parser.intern(handle)))?);
        let mut arguments = Table::default();
        while !self.is_at_end() {
            // Without braces, these would take the rest of the line, and could nest without bound.
            if matches!(self.peek().word(), b"Dynamic" | b"InvokeDynamic") {
                return Err(self.expected("braces around a dynamic argument"));
            }
            let argument = if self.eat("MethodHandle") {
                self.handle(true).and_then(|handle| self.intern(handle))?
            } else {
                self.constant(NARROW)?
            };
            arguments.push_items(&[argument]);
        }
        self.fit(arguments.write("bootstrap arguments", &mut method))?;
        Ok(method)
    }

    fn bootstrap_index(&mut self) -> Result<u16> {
        if self.eat("bootstrap") {
            return self.u16();
        }
        let method = self.bootstrap_method()?;
        if let Some(&index) = self.bootstrap_indexes.get(&method) {
            return Ok(index);
        }
        let index = u16::try_from(self.declared_bootstraps + self.inline_bootstraps.count);
        let index = self.fit(index.map_err(|_| LimitError { what: "bootstrap methods", limit: u16::MAX.into() }))?;
        self.inline_bootstraps.push(&method);
        self.bootstrap_indexes.insert(method, index);
        Ok(index)
    }

    pub(super) fn finish_bootstraps(&mut self, attributes: &mut Attributes) -> Result<()> {
        let inline = std::mem::take(&mut self.inline_bootstraps);
        if inline.count > 0 {
            let table = self.table(attributes, AttributeKind::BootstrapMethods)?;
            table.count += inline.count;
            table.bytes.extend(inline.bytes);
        }
        Ok(())
    }
}
