//! Attributes, as directives where there are some and as bytes where not.

use super::Printer;
use crate::asm::words::has_entries;
use crate::classfile::attribute::{self, InnerClass};
use crate::classfile::{Attribute, AttributeBody, AttributeKind, Location, Tag};

impl<'a> Printer<'a> {
    /// The kind of an attribute that belongs here, and whose directive would find the same name.
    pub(super) fn kind_of(&self, attribute: &Attribute<'a>, location: Location) -> Option<AttributeKind> {
        attribute.kind(self.pool).filter(|kind| kind.belongs(location) && self.is(attribute.name_index, Tag::Utf8))
    }

    pub(super) fn attributes(&mut self, attributes: impl Iterator<Item = Attribute<'a>>, location: Location) {
        let (mut seen, mut is_in_code) = (Vec::new(), false);
        for attribute in attributes {
            if std::mem::take(&mut is_in_code) {
                self.line(".end code");
            }
            let (start, kind) = (self.out.len(), self.kind_of(&attribute, location));
            let is_printed = kind.and_then(|kind| self.directives(&attribute, kind, seen.contains(&kind))).is_some();
            if !is_printed {
                self.out.truncate(start);
                self.line(".attribute");
                self.operand(attribute.name_index, Tag::Utf8);
                self.word("=");
                self.hex(attribute.info);
            }
            is_in_code = is_printed && kind == Some(AttributeKind::Code);
            seen.extend(kind.filter(|kind| !seen.contains(kind)));
        }
    }

    /// Prints an attribute as directives. `None` means that they cannot express it.
    fn directives(&mut self, attribute: &Attribute<'a>, kind: AttributeKind, is_repeated: bool) -> Option<()> {
        use AttributeBody as Is;
        let body = attribute.decode(self.pool).ok()?;
        if kind == AttributeKind::BootstrapMethods && self.inline_bootstraps.is_some() {
            return Some(());
        }
        let before = self.out.len();
        if is_repeated && has_entries(kind) {
            self.begin(kind);
        }
        match body {
            Is::ConstantValue(body) => {
                self.line(".value");
                self.constant(body.constantvalue_index, false);
            }
            // Labels belong to the method, so it has room for one Code.
            Is::Code(_) if is_repeated => return None,
            Is::Code(code) => self.code(&code),
            Is::Exceptions(body) => self.each(".throws", &body.exception_index_table, Tag::Class),
            Is::InnerClasses(body) => body.classes.iter().for_each(|inner| self.inner_class(inner)),
            Is::EnclosingMethod(body) => self.enclosing(body.class_index, body.method_index),
            Is::Synthetic(_) => self.line(".synthetic"),
            Is::Deprecated(_) => self.line(".deprecated"),
            Is::Signature(body) => {
                self.line(".signature");
                self.string(body.signature_index);
            }
            Is::SourceFile(body) => self.each(".source", &[body.sourcefile_index], Tag::Utf8),
            Is::SourceDebugExtension(body) => {
                for line in body.debug_extension.split_inclusive(|&byte| byte == b'\n') {
                    self.line(".debug");
                    self.quoted(line);
                }
            }
            Is::StackMapTable(table) => self.frames(&table, attribute)?,
            Is::LineNumberTable(table) => self.lines(&table.line_number_table, attribute),
            Is::LocalVariableTable(table) => {
                for entry in table.local_variable_table {
                    self.variable(".var", entry.index, entry.name_index);
                    self.operand(entry.descriptor_index, Tag::Utf8);
                    self.range(entry.start_pc, entry.length);
                }
            }
            Is::LocalVariableTypeTable(table) => {
                for entry in table.local_variable_type_table {
                    self.variable(".vartype", entry.index, entry.name_index);
                    self.string(entry.signature_index);
                    self.range(entry.start_pc, entry.length);
                }
            }
            Is::RuntimeVisibleAnnotations(body) => self.annotations(kind, &body.annotations)?,
            Is::RuntimeInvisibleAnnotations(body) => self.annotations(kind, &body.annotations)?,
            Is::RuntimeVisibleParameterAnnotations(body) => {
                self.parameter_annotations(kind, &body.parameter_annotations, is_repeated)?
            }
            Is::RuntimeInvisibleParameterAnnotations(body) => {
                self.parameter_annotations(kind, &body.parameter_annotations, is_repeated)?
            }
            Is::RuntimeVisibleTypeAnnotations(body) => self.type_annotations(kind, &body.annotations)?,
            Is::RuntimeInvisibleTypeAnnotations(body) => self.type_annotations(kind, &body.annotations)?,
            Is::AnnotationDefault(body) => self.default_value(&body.default_value)?,
            Is::BootstrapMethods(body) => {
                for method in body.bootstrap_methods {
                    self.line(".bootstrap");
                    self.bootstrap_method(method.bootstrap_method_ref, &method.bootstrap_arguments);
                }
            }
            Is::MethodParameters(body) => {
                for parameter in body.parameters {
                    self.line(".parameter");
                    self.flags(parameter.access_flags);
                    self.optional("", parameter.name_index, Tag::Utf8);
                }
            }
            Is::Module(module) => self.module(&module),
            Is::ModulePackages(body) => self.each(".packages", &body.package_index, Tag::Package),
            Is::ModuleMainClass(body) => self.each(".mainclass", &[body.main_class_index], Tag::Class),
            Is::NestHost(body) => self.each(".nesthost", &[body.host_class_index], Tag::Class),
            Is::NestMembers(body) => self.each(".nestmembers", &body.classes, Tag::Class),
            Is::PermittedSubclasses(body) => self.each(".permits", &body.classes, Tag::Class),
            Is::Record(record) => record.components.iter().for_each(|component| self.component(component)),
            Is::Unknown(_) => return None,
        }
        // Entries that stand among the instructions make their attribute themselves, if its place does not matter.
        if self.out.len() == before && (self.exact || !self.labels.is_inline(attribute) || attribute.info == [0, 0]) {
            self.begin(kind);
        }
        Some(())
    }

    pub(super) fn begin(&mut self, kind: AttributeKind) {
        self.line(".begin");
        self.word(kind.name());
    }

    /// Prints a line for each constant.
    fn each(&mut self, directive: &str, indexes: &[u16], tag: Tag) {
        for &index in indexes {
            self.line(directive);
            self.operand(index, tag);
        }
    }

    /// Prints a constant after any keyword, unless its index is 0.
    fn optional(&mut self, keyword: &str, index: u16, tag: Tag) {
        if index != 0 {
            self.out.push_str(keyword);
            self.operand(index, tag);
        }
    }

    fn variable(&mut self, directive: &str, local: u16, name: u16) {
        self.line(directive);
        self.show(local);
        self.word("is");
        self.operand(name, Tag::Utf8);
    }

    fn inner_class(&mut self, inner: &InnerClass) {
        self.line(".inner class");
        self.flags(inner.inner_class_access_flags);
        self.optional("", inner.inner_name_index, Tag::Utf8);
        self.optional(" inner", inner.inner_class_info_index, Tag::Class);
        self.optional(" outer", inner.outer_class_info_index, Tag::Class);
    }

    fn enclosing(&mut self, class: u16, method: u16) {
        if method == 0 {
            return self.each(".enclosing class", &[class], Tag::Class);
        }
        self.line(".enclosing method");
        if self.is(class, Tag::Class) && self.is(method, Tag::NameAndType) {
            self.member(class, method, false);
        } else {
            self.index(class);
            self.index(method);
        }
    }

    fn component(&mut self, component: &attribute::RecordComponent<'a>) {
        self.each(".component", &[component.name_index], Tag::Utf8);
        self.operand(component.descriptor_index, Tag::Utf8);
        if !component.attributes.is_empty() {
            self.block("component", |printer| {
                printer.attributes(component.attributes.iter(), Location::RecordComponent)
            });
        }
    }

    /// Prints a directive of a module, up to the constant that it is about.
    fn module_line(&mut self, directive: &str, flags: impl bitflags::Flags<Bits = u16>, index: u16, tag: Tag) {
        self.line(directive);
        self.flags(flags);
        self.operand(index, tag);
    }

    fn version(&mut self, index: u16) {
        if index != 0 {
            self.word("version");
            self.string(index);
        }
    }

    fn list(&mut self, keyword: &str, indexes: &[u16], tag: Tag) {
        if !indexes.is_empty() {
            self.word(keyword);
            indexes.iter().for_each(|&index| self.operand(index, tag));
        }
    }

    fn module(&mut self, module: &attribute::Module) {
        self.module_line(".module", module.module_flags, module.module_name_index, Tag::Module);
        self.version(module.module_version_index);
        self.block("module", |printer| {
            for requires in &module.requires {
                printer.module_line(".requires", requires.requires_flags, requires.requires_index, Tag::Module);
                printer.version(requires.requires_version_index);
            }
            for exports in &module.exports {
                printer.module_line(".exports", exports.exports_flags, exports.exports_index, Tag::Package);
                printer.list("to", &exports.exports_to_index, Tag::Module);
            }
            for opens in &module.opens {
                printer.module_line(".opens", opens.opens_flags, opens.opens_index, Tag::Package);
                printer.list("to", &opens.opens_to_index, Tag::Module);
            }
            printer.each(".uses", &module.uses_index, Tag::Class);
            for provides in &module.provides {
                printer.each(".provides", &[provides.provides_index], Tag::Class);
                printer.list("with", &provides.provides_with_index, Tag::Class);
            }
        });
    }
}
