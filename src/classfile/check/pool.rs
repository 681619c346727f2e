//! The constraints on the constant pool (JVMS 4.4).

use super::names::Role;
use super::{Checker, quoted, require};
use crate::classfile::attribute::BootstrapMethods;
use crate::classfile::reader::u2_at;
use crate::classfile::{Constant, ReferenceKind, Result, Tag, mutf8};

impl Checker<'_, '_> {
    pub(super) fn pool(&mut self) -> Result<()> {
        let pool = &self.class.pool;
        for (index, constant) in pool.iter() {
            self.entry(constant, pool.offset(index))?;
        }
        // An entry may refer to a later one. Only now is each sound enough to be followed.
        for index in 1..pool.count() {
            match pool.tag(index) {
                Some(Tag::MethodHandle) => self.handle_target(index, pool.offset(index) + 2)?,
                Some(tag @ (Tag::Fieldref | Tag::Methodref | Tag::InterfaceMethodref)) => {
                    let member = pool.member_ref(index)?;
                    self.member(tag, member.name, member.descriptor, pool.offset(index) + 3)?;
                }
                Some(tag @ (Tag::Dynamic | Tag::InvokeDynamic)) => {
                    let site = pool.dynamic(index)?;
                    self.member(tag, site.name, site.descriptor, pool.offset(index) + 3)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Checks the entry whose tag is at `start`, and the kinds of those that it names.
    #[inline]
    fn entry(&mut self, constant: Constant<'_>, start: usize) -> Result<()> {
        let (tag, major) = (constant.tag(), self.major);
        require!(
            major >= tag.since(),
            start..start + 1,
            "format.constant-version",
            "4.4",
            "{tag} constants need version {}, but the class has version {major}",
            tag.since()
        );
        match constant {
            Constant::Utf8(text) => {
                let malformed = mutf8::first_error(text, major <= 47).map(|position| start + 3 + position);
                let at = malformed.unwrap_or_default();
                require!(
                    malformed.is_none(),
                    at..at + 1,
                    "format.utf8",
                    "4.4.7",
                    "{} is not modified UTF-8",
                    quoted(text)
                );
            }
            Constant::Integer(_) | Constant::Float(_) | Constant::Long(_) | Constant::Double(_) => {}
            Constant::Class { name_index } => _ = self.text(name_index, Role::ClassName, start + 1)?,
            Constant::String { string_index } => _ = self.expect(string_index, &[Tag::Utf8], start + 1)?,
            Constant::Fieldref { class_index, name_and_type_index }
            | Constant::Methodref { class_index, name_and_type_index }
            | Constant::InterfaceMethodref { class_index, name_and_type_index } => {
                self.expect(class_index, &[Tag::Class], start + 1)?;
                self.expect(name_and_type_index, &[Tag::NameAndType], start + 3)?;
            }
            Constant::NameAndType { name_index, descriptor_index } => {
                let (name, descriptor) = match self.class.pool.utf8(descriptor_index) {
                    Ok([b'(', ..]) | Err(_) => (Role::MethodName, Role::MethodDescriptor),
                    Ok(_) => (Role::FieldName, Role::FieldDescriptor),
                };
                self.text(descriptor_index, descriptor, start + 3)?;
                self.text(name_index, name, start + 1)?;
            }
            Constant::MethodHandle { reference_kind, reference_index } => {
                use ReferenceKind::*;
                let kind = ReferenceKind::require(reference_kind).map_err(|error| error.at(start + 1..start + 2))?;
                let targets: &[Tag] = match kind {
                    InvokeStatic | InvokeSpecial if major >= 52 => &[Tag::Methodref, Tag::InterfaceMethodref],
                    _ => &[kind.member_tag()],
                };
                self.expect(reference_index, targets, start + 2)?;
            }
            Constant::MethodType { descriptor_index } => {
                _ = self.text(descriptor_index, Role::MethodDescriptor, start + 1)?
            }
            Constant::Dynamic { name_and_type_index, .. } | Constant::InvokeDynamic { name_and_type_index, .. } => {
                self.expect(name_and_type_index, &[Tag::NameAndType], start + 3)?;
            }
            Constant::Module { name_index } | Constant::Package { name_index } => {
                require!(
                    self.class.is_module(),
                    start..start + 1,
                    "format.module",
                    tag.section(),
                    "only a module-info may have a {tag} constant"
                );
                let role = if tag == Tag::Module { Role::ModuleName } else { Role::PackageName };
                self.text(name_index, role, start + 1)?;
            }
        }
        Ok(())
    }

    /// Checks the NameAndType whose index is at `offset` against the kind of entry that uses it.
    fn member(&self, tag: Tag, name: &[u8], descriptor: &[u8], offset: usize) -> Result<()> {
        let is_field = matches!(tag, Tag::Fieldref | Tag::Dynamic);
        require!(
            is_field != descriptor.starts_with(b"("),
            u2_at(offset),
            "format.member-descriptor",
            tag.section(),
            "this {tag} needs a {} descriptor, but it has {}",
            if is_field { "field" } else { "method" },
            quoted(descriptor)
        );
        if tag == Tag::Methodref {
            require!(
                name != b"<clinit>",
                u2_at(offset),
                "format.initializer",
                "4.4.2",
                "a Methodref cannot name `<clinit>`"
            );
            self.initializer_descriptor(name, descriptor, u2_at(offset))?;
        }
        Ok(())
    }

    fn handle_target(&self, index: u16, offset: usize) -> Result<()> {
        use ReferenceKind::*;
        let (kind, target) = self.class.pool.method_handle(index)?;
        let name = self.class.pool.member_ref(target)?.name;
        let (span, kind_name) = (u2_at(offset), kind.name());
        match kind {
            NewInvokeSpecial => {
                require!(
                    name == b"<init>",
                    span,
                    "format.method-handle",
                    "4.4.8",
                    "{kind_name} must name `<init>`, not {}",
                    quoted(name)
                );
            }
            InvokeVirtual | InvokeStatic | InvokeSpecial | InvokeInterface => {
                let is_initializer = name == b"<init>" || name == b"<clinit>";
                require!(
                    !is_initializer,
                    span,
                    "format.method-handle",
                    "4.4.8",
                    "{kind_name} cannot name {}",
                    quoted(name)
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// Each Dynamic and InvokeDynamic must name a bootstrap method that is there.
    pub(super) fn bootstrap_indexes(&self) -> Result<()> {
        let pool = &self.class.pool;
        let mut sites = (1..pool.count())
            .filter(|&index| matches!(pool.tag(index), Some(Tag::Dynamic | Tag::InvokeDynamic)))
            .peekable();
        if sites.peek().is_none() {
            return Ok(());
        }
        let count = self.class.attribute::<BootstrapMethods>()?.map(|table| table.bootstrap_methods.len());
        for index in sites {
            let wanted = pool.dynamic(index)?.bootstrap_method_attr_index;
            require!(
                usize::from(wanted) < count.unwrap_or(0),
                u2_at(pool.offset(index) + 1),
                "format.bootstrap-index",
                "4.4.10",
                "#{index} needs bootstrap method {wanted}, but the class has {}",
                count.map_or("no BootstrapMethods attribute".into(), |count| format!("only {count}, numbered from 0"))
            );
        }
        Ok(())
    }
}
