//! The constraints on attributes (JVMS 4.7).

use rustc_hash::FxHashMap;

use super::names::Role;
use super::{Checker, flags, quoted, require};
use crate::classfile::attribute::*;
use crate::classfile::reader::{Structure, u2_at};
use crate::classfile::{ClassFlags, FieldType, FormatError, InnerClassFlags, Result, Span, Tag};

const MAX_CODE_LENGTH: usize = 65_535;

/// What a table of attributes belongs to, with what its checks need to know.
pub(super) enum Owner<'a> {
    Class,
    Field { is_static: bool, descriptor: &'a [u8] },
    Method { needs_code: bool, parameter_slots: usize },
    Code(CodeFacts),
    RecordComponent,
}

pub(super) struct CodeFacts {
    length: usize,
    max_locals: u16,
    /// The entries of the LocalVariableTables, and of the LocalVariableTypeTables, each with its offset.
    variables: [Vec<(VariableKey, usize)>; 2],
}

/// `start_pc`, `length`, `name_index` and `index`, which together say which variable an entry is about.
type VariableKey = [u16; 4];

/// The offsets of the entries of a table that follows a `u2` count.
fn entry_offsets(attribute: Attribute<'_>, size: usize) -> impl Iterator<Item = usize> {
    (attribute.offset + 2..).step_by(size)
}

impl<'a> Checker<'_, 'a> {
    /// Whether HotSpot looks at an attribute. It knows some in versions older than those that define them.
    fn is_recognised(&self, kind: AttributeKind, owner: &Owner<'_>) -> bool {
        use AttributeKind::*;
        let location = match *owner {
            Owner::Field { is_static: false, .. } if kind == ConstantValue => return false,
            Owner::Class => Location::Class,
            Owner::Field { .. } => Location::Field,
            Owner::Method { .. } => Location::Method,
            Owner::Code(_) => Location::Code,
            Owner::RecordComponent => Location::RecordComponent,
        };
        kind.belongs(location)
            && match kind {
                MethodParameters | SourceDebugExtension => true,
                RuntimeVisibleTypeAnnotations | RuntimeInvisibleTypeAnnotations => {
                    self.major >= 49 && location != Location::Code
                }
                Module | ModulePackages | ModuleMainClass => self.class.is_module(),
                _ => self.major >= kind.since(),
            }
    }

    pub(super) fn attributes(&mut self, attributes: Attributes<'a>, owner: &mut Owner<'a>) -> Result<()> {
        use AttributeKind::*;
        let pool = &self.class.pool;
        let mut seen = 0u64;
        for attribute in attributes.iter() {
            let kind = AttributeKind::from_name(attribute.name(pool)?);
            let Some(kind) = kind.filter(|&kind| self.is_recognised(kind, owner)) else { continue };
            let rival = match kind {
                Synthetic | Deprecated | LineNumberTable | LocalVariableTable | LocalVariableTypeTable => None,
                NestHost if seen >> NestMembers as u8 & 1 == 1 => Some(NestMembers),
                NestMembers if seen >> NestHost as u8 & 1 == 1 => Some(NestHost),
                _ => Some(kind).filter(|_| seen >> kind as u8 & 1 == 1),
            };
            if let Some(rival) = rival {
                let message = match kind.name() {
                    name if rival == kind => format!("there may be only one {name} attribute here"),
                    _ => "a class cannot have both a NestHost and a NestMembers attribute".into(),
                };
                let first = attributes.find(pool, rival.name()).unwrap_or(attribute);
                let error = FormatError::new("format.duplicate-attribute", kind.section(), message);
                return Err(error.at(u2_at(attribute.span().start)).with_first(u2_at(first.span().start)));
            }
            seen |= 1 << kind as u8;
            self.attribute(kind, attribute, owner)?;
        }
        Ok(())
    }

    fn attribute(&mut self, kind: AttributeKind, attribute: Attribute<'a>, owner: &mut Owner<'a>) -> Result<()> {
        use AttributeKind as Kind;
        let (start, name_span) = (attribute.offset, u2_at(attribute.span().start));
        match (kind, owner) {
            (Kind::ConstantValue, Owner::Field { descriptor, .. }) => self.constant_value(attribute, descriptor)?,
            (Kind::Code, &mut Owner::Method { needs_code, parameter_slots }) => {
                require!(
                    needs_code,
                    name_span,
                    "format.code-presence",
                    "4.7.3",
                    "an abstract or native method cannot have code"
                );
                self.code(&attribute.decode_as()?, start, parameter_slots)?;
            }
            (Kind::LineNumberTable, Owner::Code(code)) => {
                let lines = attribute.decode_as::<LineNumberTable>()?.line_number_table;
                for (line, at) in lines.iter().zip(entry_offsets(attribute, 4)) {
                    code.has_pc(line.start_pc, u2_at(at), "format.line-number", kind.section())?;
                }
            }
            (Kind::LocalVariableTable | Kind::LocalVariableTypeTable, Owner::Code(code)) => {
                self.variables(kind, attribute, code)?;
            }
            (Kind::Synthetic | Kind::Deprecated, _) => attribute.reader(kind).finish()?,
            (Kind::Signature, _) => {
                _ = self.expect(attribute.decode_as::<Signature>()?.signature_index, &[Tag::Utf8], start)?
            }
            (Kind::SourceFile, _) => {
                _ = self.expect(attribute.decode_as::<SourceFile>()?.sourcefile_index, &[Tag::Utf8], start)?
            }
            (Kind::Exceptions, _) => {
                self.expect_each(&attribute.decode_as::<Exceptions>()?.exception_index_table, Tag::Class, start + 2)?;
            }
            (Kind::MethodParameters, _) => _ = attribute.decode_as::<MethodParameters>()?,
            (Kind::InnerClasses, _) => self.inner_classes(attribute)?,
            (Kind::EnclosingMethod, _) => {
                let EnclosingMethod { class_index, method_index } = attribute.decode_as()?;
                self.expect(class_index, &[Tag::Class], start)?;
                self.expect_or_zero(method_index, Tag::NameAndType, start + 2)?;
            }
            (Kind::BootstrapMethods, _) => self.bootstrap_methods(attribute)?,
            (Kind::NestHost, _) => {
                _ = self.expect(attribute.decode_as::<NestHost>()?.host_class_index, &[Tag::Class], start)?
            }
            (Kind::NestMembers, _) => {
                self.expect_each(&attribute.decode_as::<NestMembers>()?.classes, Tag::Class, start + 2)?
            }
            (Kind::PermittedSubclasses, _) => {
                let is_final = self.class.access_flags.contains(ClassFlags::FINAL);
                require!(
                    !is_final,
                    name_span,
                    "format.sealed-final",
                    "4.7.31",
                    "a final class cannot permit subclasses"
                );
                self.expect_each(&attribute.decode_as::<PermittedSubclasses>()?.classes, Tag::Class, start + 2)?;
            }
            (Kind::Record, _) => {
                for component in attribute.decode_as::<Record<'_>>()?.components {
                    let start = component.attributes.span().start - 6;
                    self.text(component.name_index, Role::FieldName, start)?;
                    self.text(component.descriptor_index, Role::FieldDescriptor, start + 2)?;
                    self.attributes(component.attributes, &mut Owner::RecordComponent)?;
                }
            }
            (Kind::Module, _) => self.module(&attribute.decode_as()?, start)?,
            (Kind::ModulePackages, _) => {
                self.expect_each(&attribute.decode_as::<ModulePackages>()?.package_index, Tag::Package, start + 2)?;
            }
            (Kind::ModuleMainClass, _) => {
                self.expect(attribute.decode_as::<ModuleMainClass>()?.main_class_index, &[Tag::Class], start)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn constant_value(&self, attribute: Attribute<'a>, descriptor: &[u8]) -> Result<()> {
        let index = attribute.decode_as::<ConstantValue>()?.constantvalue_index;
        let tag = match FieldType::parse(descriptor) {
            Some(FieldType::Long) => Some(Tag::Long),
            Some(FieldType::Float) => Some(Tag::Float),
            Some(FieldType::Double) => Some(Tag::Double),
            Some(FieldType::Object(b"java/lang/String")) => Some(Tag::String),
            Some(FieldType::Object(_) | FieldType::Array(_)) | None => None,
            Some(_) => Some(Tag::Integer),
        };
        require!(
            tag.is_some(),
            u2_at(attribute.offset),
            "format.constant-value",
            "4.7.2",
            "a field of type {} cannot have a constant value",
            quoted(descriptor)
        );
        self.expect(index, tag.as_slice(), attribute.offset).map(drop)
    }

    fn code(&mut self, code: &Code<'a>, start: usize, parameter_slots: usize) -> Result<()> {
        let (length, max_locals) = (code.code.len(), code.max_locals);
        require!(
            parameter_slots <= max_locals.into(),
            u2_at(start + 2),
            "format.max-locals",
            "4.7.3",
            "`max_locals` is {max_locals}, but the parameters need {parameter_slots}"
        );
        require!(
            (1..=MAX_CODE_LENGTH).contains(&length),
            start + 4..start + 8,
            "format.code-length",
            "4.7.3",
            "the code has {length} bytes, but it must have 1 to {MAX_CODE_LENGTH}"
        );
        let facts = CodeFacts { length, max_locals, variables: Default::default() };
        for (handler, at) in code.exception_table.iter().zip((start + 10 + length..).step_by(8)) {
            let ExceptionHandler { start_pc, end_pc, handler_pc, catch_type } = *handler;
            require!(
                start_pc < end_pc,
                at..at + 4,
                "format.exception-table",
                "4.7.3",
                "the handler covers nothing: its range is from {start_pc} up to {end_pc}"
            );
            require!(
                usize::from(end_pc) <= length,
                u2_at(at + 2),
                "format.exception-table",
                "4.7.3",
                "the handler's range ends at {end_pc}, but the code ends at {length}"
            );
            facts.has_pc(handler_pc, u2_at(at + 4), "format.exception-table", "4.7.3")?;
            self.expect_or_zero(catch_type, Tag::Class, at + 6)?;
        }
        let mut owner = Owner::Code(facts);
        self.attributes(code.attributes, &mut owner)?;
        match owner {
            Owner::Code(facts) if self.major >= 49 => self.variables_agree(facts),
            _ => Ok(()),
        }
    }

    fn variables(&mut self, kind: AttributeKind, attribute: Attribute<'a>, code: &mut CodeFacts) -> Result<()> {
        // The two tables have one layout.
        let mut reader = attribute.reader(kind);
        let table = LocalVariableTable::read_items(&mut reader)?.local_variable_table;
        reader.finish()?;
        let (is_generic, section) = (kind == AttributeKind::LocalVariableTypeTable, kind.section());
        code.variables[usize::from(is_generic)].reserve(table.len());
        for (variable, at) in table.into_iter().zip(entry_offsets(attribute, 10)) {
            let LocalVariable { start_pc, length, name_index, descriptor_index, index } = variable;
            code.has_pc(start_pc, u2_at(at), "format.local-variable", section)?;
            let end = usize::from(start_pc) + usize::from(length);
            require!(
                end <= code.length,
                u2_at(at + 2),
                "format.local-variable",
                section,
                "the variable's range ends at {end}, but the code ends at {}",
                code.length
            );
            let name = self.text(name_index, Role::FieldName, at + 4)?;
            let slots = if is_generic {
                self.expect(descriptor_index, &[Tag::Utf8], at + 6).map(|_| 1)?
            } else {
                1 + usize::from(matches!(self.text(descriptor_index, Role::FieldDescriptor, at + 6)?, b"J" | b"D"))
            };
            let needed = usize::from(index) + slots;
            require!(
                needed <= code.max_locals.into(),
                u2_at(at + 8),
                "format.local-variable",
                section,
                "the variable {} needs {needed} locals, but `max_locals` is {}",
                quoted(name),
                code.max_locals
            );
            code.variables[usize::from(is_generic)].push(([start_pc, length, name_index, index], at));
        }
        Ok(())
    }

    /// No variable is described twice, and each generic one is also in a LocalVariableTable, if there are any.
    fn variables_agree(&self, code: CodeFacts) -> Result<()> {
        let [mut plain, mut generic] = code.variables;
        if plain.is_empty() {
            return Ok(());
        }
        let name = |key: VariableKey| quoted(self.class.pool.utf8(key[2]).unwrap_or_default());
        for (table, section) in [(&mut plain, "4.7.13"), (&mut generic, "4.7.14")] {
            table.sort_unstable();
            if let Some(&[(key, first), (_, second)]) = table.array_windows().find(|[a, b]| a.0 == b.0) {
                let message = format!("the variable {} is described twice", name(key));
                let error = FormatError::new("format.local-variable", section, message);
                return Err(error.at(u2_at(second + 4)).with_first(u2_at(first + 4)));
            }
        }
        for (key, at) in generic {
            require!(
                plain.binary_search_by_key(&key, |&(key, _)| key).is_ok(),
                u2_at(at + 4),
                "format.local-variable",
                "4.7.14",
                "the generic variable {} matches no entry of a LocalVariableTable",
                name(key)
            );
        }
        Ok(())
    }

    fn inner_classes(&self, attribute: Attribute<'a>) -> Result<()> {
        let mut reader = attribute.reader(AttributeKind::InnerClasses);
        let classes = InnerClasses::read_items(&mut reader)?.classes;
        if self.major >= 49 {
            reader.finish()?;
        }
        for (entry, at) in classes.iter().zip(entry_offsets(attribute, 8)) {
            let (inner, outer) = (entry.inner_class_info_index, entry.outer_class_info_index);
            self.expect(inner, &[Tag::Class], at)?;
            if outer != 0 {
                self.class_or_interface(outer, at + 2, "the outer class")?;
            }
            require!(inner != outer, at..at + 4, "format.inner-class", "4.7.6", "a class cannot be a member of itself");
            self.expect_or_zero(entry.inner_name_index, Tag::Utf8, at + 4)?;
            flags::class(
                ClassFlags::from_bits_retain(entry.inner_class_access_flags.bits()),
                self.major,
                u2_at(at + 6),
            )?;
        }
        // HotSpot refuses an entry that repeats another, but ignores the whole attribute if two only share a class.
        let mut seen = FxHashMap::with_capacity_and_hasher(classes.len(), Default::default());
        for (mut entry, at) in classes.into_iter().zip(entry_offsets(attribute, 8)) {
            entry.inner_class_access_flags &= InnerClassFlags::all();
            match seen.insert(entry.inner_class_info_index, (entry, at)) {
                Some((first, first_at)) if first == entry && self.major >= 49 => {
                    let error = FormatError::new("format.inner-class", "4.7.6", "an inner class is listed twice");
                    return Err(error.at(u2_at(at)).with_first(u2_at(first_at)));
                }
                Some(_) => break,
                None => {}
            }
        }
        Ok(())
    }

    fn bootstrap_methods(&self, attribute: Attribute<'a>) -> Result<()> {
        let mut at = attribute.offset + 2;
        for method in attribute.decode_as::<BootstrapMethods>()?.bootstrap_methods {
            self.expect(method.bootstrap_method_ref, &[Tag::MethodHandle], at)?;
            at += 4;
            for argument in method.bootstrap_arguments {
                self.expect(argument, Tag::LOADABLE, at)?;
                at += 2;
            }
        }
        Ok(())
    }
}

impl CodeFacts {
    #[inline]
    fn has_pc(&self, pc: u16, span: Span, rule: &'static str, section: &'static str) -> Result<()> {
        if usize::from(pc) < self.length {
            return Ok(());
        }
        let message = format!("offset {pc} is outside the code, whose last byte is at {}", self.length - 1);
        Err(FormatError::new(rule, section, message).at(span))
    }
}
