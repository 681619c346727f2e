//! The listing of a class, its pool and its members.

use std::fmt::Write;

use super::listing::{HEADING, KEYWORD, Listing, emit, flags, style};
use super::{Subject, declarations};
use crate::classfile::{Constant, Location, Member, Tag, Version, mutf8, shown};

pub(super) fn write<'a>(out: &mut String, subject: &'a Subject<'a>) {
    out.reserve(8 * subject.class.bytes.len());
    Listing::new(out, subject).class();
}

impl<'a> Listing<'_, 'a> {
    fn class(&mut self) {
        let (subject, class) = (self.subject, self.subject.class);
        let heading = style(subject, HEADING);
        emit!(self, "Classfile {} ({} bytes)", subject.origin, class.bytes.len());
        let has_header = class.flags_offset != 0;
        if has_header {
            emit!(self, "{heading}{}{heading:#}", declarations::class(class));
        }
        self.indented(|listing| {
            let (version, preview) =
                (class.version, if class.version.is_preview() { ", with preview features" } else { "" });
            match version.major {
                _ if class.bytes.len() < 8 => {}
                ..Version::OLDEST_MAJOR => emit!(listing, "version: {version}"),
                _ => emit!(listing, "version: {version} (Java {}{preview})", version.release()),
            }
            if has_header {
                emit!(listing, "flags: {}", flags(class.access_flags));
                emit!(listing, "this_class: {}", listing.link(class.this_class));
                emit!(listing, "super_class: {}", listing.link(class.super_class));
                for &interface in &class.interfaces {
                    emit!(listing, "interface: {}", listing.link(interface));
                }
                let (fields, methods, attributes) = (class.fields.len(), class.methods.len(), class.attributes.len());
                emit!(
                    listing,
                    "interfaces: {}, fields: {fields}, methods: {methods}, attributes: {attributes}",
                    class.interfaces.len()
                );
            }
        });
        if class.pool.count() > 1 {
            emit!(self, "\n{heading}Constant pool:{heading:#}");
            self.indented(Self::constants);
        }
        for field in &class.fields {
            self.member(&declarations::field(class, field), field, Location::Field);
        }
        for (position, method) in class.methods.iter().enumerate() {
            self.method = position;
            self.member(&declarations::method(class, method), method, Location::Method);
        }
        if !class.attributes.is_empty() {
            emit!(self, "");
            self.attributes(class.attributes, Location::Class);
        }
    }

    fn constants(&mut self) {
        let (pool, keyword) = (self.pool, style(self.subject, KEYWORD));
        let digits = |index: u16| index.max(1).ilog10() as usize;
        let mut operands = String::new();
        for (index, constant) in pool.iter() {
            operands.clear();
            let _ = match constant {
                Constant::Utf8(text) if text.is_empty() || text.ends_with(b" ") || text.starts_with(b" ") => {
                    write!(operands, "\"{}\"", mutf8::escaped(text))
                }
                Constant::Utf8(text) => operands.write_str(&mutf8::escaped(text)),
                Constant::Integer(_) | Constant::Float(_) | Constant::Long(_) | Constant::Double(_) => {
                    write!(operands, "{}", pool.describe(index))
                }
                Constant::Class { name_index: only }
                | Constant::String { string_index: only }
                | Constant::MethodType { descriptor_index: only }
                | Constant::Module { name_index: only }
                | Constant::Package { name_index: only } => write!(operands, "#{only}"),
                Constant::Fieldref { class_index, name_and_type_index }
                | Constant::Methodref { class_index, name_and_type_index }
                | Constant::InterfaceMethodref { class_index, name_and_type_index } => {
                    write!(operands, "#{class_index}.#{name_and_type_index}")
                }
                Constant::NameAndType { name_index, descriptor_index } => {
                    write!(operands, "#{name_index}:#{descriptor_index}")
                }
                Constant::MethodHandle { reference_kind, reference_index } => {
                    write!(operands, "{reference_kind}:#{reference_index}")
                }
                Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index }
                | Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index } => {
                    write!(operands, "{bootstrap_method_attr_index}:#{name_and_type_index}")
                }
            };
            let (tag, margin) = (constant.tag(), &"    "[..digits(pool.count() - 1) - digits(index)]);
            if matches!(tag, Tag::Utf8 | Tag::Integer | Tag::Float | Tag::Long | Tag::Double) {
                emit!(self, "{margin}#{index} = {keyword}{tag:18}{keyword:#} {operands}");
            } else {
                emit!(self, "{margin}#{index} = {keyword}{tag:18}{keyword:#} {operands:13} {}", pool.describe(index));
            }
        }
    }

    fn member<F: bitflags::Flags<Bits = u16> + Copy>(
        &mut self,
        declaration: &str,
        member: &Member<'a, F>,
        location: Location,
    ) {
        let heading = style(self.subject, HEADING);
        emit!(self, "\n{heading}{declaration};{heading:#}");
        self.indented(|listing| {
            emit!(listing, "descriptor: {}", shown(member.descriptor(listing.pool)));
            emit!(listing, "flags: {}", flags(member.access_flags));
            listing.attributes(member.attributes, location);
        });
    }
}
