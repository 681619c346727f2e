//! The listing of attributes.

use super::declarations;
use super::listing::{DAMAGE, Listing, emit, flags, style};
use crate::classfile::attribute::*;
use crate::classfile::{mutf8, shown};

impl<'a> Listing<'_, 'a> {
    pub(super) fn attributes(&mut self, attributes: Attributes<'a>, location: Location) {
        for attribute in attributes.iter() {
            let name = shown(attribute.name(self.pool));
            let problem = match attribute.kind(self.pool) {
                None => "not a predefined attribute".into(),
                Some(kind) if !kind.belongs(location) => "it has no meaning here".into(),
                Some(kind) => match attribute.decode(self.pool) {
                    Ok(body) => {
                        self.attribute(kind.name(), body);
                        continue;
                    }
                    Err(error) => {
                        format!("{damage}{}{damage:#}", error.message(), damage = style(self.subject, DAMAGE))
                    }
                },
            };
            emit!(self, "{name}: length {} ({problem})", attribute.info.len());
            self.indented(|listing| listing.bytes(attribute.info));
        }
    }

    fn attribute(&mut self, name: &str, body: AttributeBody<'a>) {
        use AttributeBody as Body;
        match body {
            Body::Synthetic(_) | Body::Deprecated(_) | Body::Unknown(_) => emit!(self, "{name}"),
            Body::ConstantValue(ConstantValue { constantvalue_index: index })
            | Body::Signature(Signature { signature_index: index })
            | Body::SourceFile(SourceFile { sourcefile_index: index })
            | Body::ModuleMainClass(ModuleMainClass { main_class_index: index })
            | Body::NestHost(NestHost { host_class_index: index }) => emit!(self, "{name}: {}", self.link(index)),
            Body::Exceptions(Exceptions { exception_index_table: indexes })
            | Body::ModulePackages(ModulePackages { package_index: indexes })
            | Body::NestMembers(NestMembers { classes: indexes })
            | Body::PermittedSubclasses(PermittedSubclasses { classes: indexes }) => {
                self.table(name, indexes, |listing, index| emit!(listing, "{}", listing.link(index)));
            }
            Body::Code(code) => self.code(&code),
            Body::StackMapTable(table) => {
                self.table(name, table.frames(), |listing, (pc, frame)| listing.stack_map_frame(pc, frame))
            }
            Body::LineNumberTable(table) => self.table(name, table.line_number_table, |listing, entry| {
                emit!(listing, "line {}: {}", entry.line_number, entry.start_pc);
            }),
            Body::LocalVariableTable(table) => self.table(name, table.local_variable_table, |listing, entry| {
                listing.variable(entry.index, entry.start_pc, entry.length, [entry.name_index, entry.descriptor_index]);
            }),
            Body::LocalVariableTypeTable(table) => {
                self.table(name, table.local_variable_type_table, |listing, entry| {
                    listing.variable(
                        entry.index,
                        entry.start_pc,
                        entry.length,
                        [entry.name_index, entry.signature_index],
                    );
                })
            }
            Body::InnerClasses(table) => self.table(name, table.classes, |listing, entry| {
                let (inner, outer) =
                    (listing.link(entry.inner_class_info_index), listing.link(entry.outer_class_info_index));
                let (name, flags) = (listing.link(entry.inner_name_index), flags(entry.inner_class_access_flags));
                emit!(listing, "{inner}: name {name}, member of {outer}, flags {flags}");
            }),
            Body::EnclosingMethod(EnclosingMethod { class_index, method_index }) => {
                emit!(self, "{name}: class {}, method {}", self.link(class_index), self.link(method_index));
            }
            Body::SourceDebugExtension(extension) => {
                let text = extension.debug_extension;
                let lines = text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n');
                self.table(name, lines, |listing, line| emit!(listing, "{}", mutf8::escaped(line)));
            }
            Body::RuntimeVisibleAnnotations(RuntimeVisibleAnnotations { annotations })
            | Body::RuntimeInvisibleAnnotations(RuntimeInvisibleAnnotations { annotations }) => {
                self.table(name, &annotations, |listing, annotation| listing.annotation("", annotation));
            }
            Body::RuntimeVisibleParameterAnnotations(RuntimeVisibleParameterAnnotations { parameter_annotations })
            | Body::RuntimeInvisibleParameterAnnotations(RuntimeInvisibleParameterAnnotations {
                parameter_annotations,
            }) => {
                self.table(name, parameter_annotations.iter().enumerate(), |listing, (position, parameter)| {
                    listing.table(&format!("parameter {position}"), &parameter.annotations, |listing, annotation| {
                        listing.annotation("", annotation);
                    });
                });
            }
            Body::RuntimeVisibleTypeAnnotations(RuntimeVisibleTypeAnnotations { annotations })
            | Body::RuntimeInvisibleTypeAnnotations(RuntimeInvisibleTypeAnnotations { annotations }) => {
                self.table(name, &annotations, Self::type_annotation);
            }
            Body::AnnotationDefault(default) => self.element_value("AnnotationDefault: ", &default.default_value),
            Body::BootstrapMethods(table) => {
                self.table(name, table.bootstrap_methods.iter().enumerate(), |listing, (position, method)| {
                    emit!(listing, "{position}: {}", listing.link(method.bootstrap_method_ref));
                    listing.links("argument", &method.bootstrap_arguments);
                });
            }
            Body::MethodParameters(table) => self.table(name, table.parameters, |listing, parameter| {
                emit!(listing, "{}, flags {}", listing.link(parameter.name_index), flags(parameter.access_flags));
            }),
            Body::Module(module) => self.module(&module),
            Body::Record(record) => self.table(name, record.components, |listing, component| {
                let RecordComponent { name_index, descriptor_index, attributes } = component;
                emit!(listing, "{};", declarations::variable(listing.pool, name_index, descriptor_index, attributes));
                listing.indented(|listing| {
                    emit!(listing, "descriptor: {}", shown(listing.pool.utf8(descriptor_index)));
                    listing.attributes(attributes, Location::RecordComponent);
                });
            }),
        }
    }

    fn variable(&mut self, slot: u16, start_pc: u16, length: u16, name_and_type: [u16; 2]) {
        let end = u32::from(start_pc) + u32::from(length);
        let [name, type_name] = name_and_type.map(|index| self.link(index));
        emit!(self, "local {slot}, {start_pc}..{end}: {name}, {type_name}");
    }

    /// One indented line for each index, after `word`.
    fn links(&mut self, word: &str, indexes: &[u16]) {
        self.indented(|listing| indexes.iter().for_each(|&index| emit!(listing, "{word} {}", listing.link(index))));
    }

    fn module(&mut self, module: &Module) {
        let (name, version) = (self.link(module.module_name_index), self.link(module.module_version_index));
        emit!(self, "Module: {name}, version {version}, flags {}", flags(module.module_flags));
        self.indented(|listing| {
            for entry in &module.requires {
                let (name, version) = (listing.link(entry.requires_index), listing.link(entry.requires_version_index));
                emit!(listing, "requires {name}, version {version}, flags {}", flags(entry.requires_flags));
            }
            for entry in &module.exports {
                emit!(listing, "exports {}, flags {}", listing.link(entry.exports_index), flags(entry.exports_flags));
                listing.links("to", &entry.exports_to_index);
            }
            for entry in &module.opens {
                emit!(listing, "opens {}, flags {}", listing.link(entry.opens_index), flags(entry.opens_flags));
                listing.links("to", &entry.opens_to_index);
            }
            module.uses_index.iter().for_each(|&service| emit!(listing, "uses {}", listing.link(service)));
            for entry in &module.provides {
                emit!(listing, "provides {}", listing.link(entry.provides_index));
                listing.links("with", &entry.provides_with_index);
            }
        });
    }
}
