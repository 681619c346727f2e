//! Classes and members as Java source would declare them. A malformed signature gives way to the descriptor.

use crate::classfile::attribute::{Exceptions, Module, Record, Signature};
use crate::classfile::{
    Attributes, ClassFile, ClassFlags, ConstantPool, Field, FieldFlags, MAX_SHOWN_LENGTH, Method, MethodFlags,
    ModuleFlags, shown, signature,
};

/// The keyword of each flag, with a space after it.
fn modifiers<F: bitflags::Flags>(flags: F) -> String {
    let keyword = |name: &str| if name == "STRICT" { "strictfp ".into() } else { name.to_lowercase() + " " };
    flags.iter_names().map(|(name, _)| keyword(name)).collect()
}

fn class_name(pool: &ConstantPool<'_>, index: u16) -> String {
    shown(pool.class_name(index)).to_string().replace('/', ".")
}

/// The text of a Utf8, unless it is too long to show.
fn short_text<'a>(pool: &ConstantPool<'a>, index: u16) -> Option<&'a [u8]> {
    pool.utf8(index).ok().filter(|text| text.len() <= MAX_SHOWN_LENGTH)
}

fn generic_signature<'a>(pool: &ConstantPool<'a>, attributes: Attributes<'a>) -> Option<&'a [u8]> {
    short_text(pool, attributes.get::<Signature>(pool).ok()??.signature_index)
}

/// Such as ` implements A, B`, or nothing if there are no names.
fn clause(keyword: &str, names: &[String]) -> String {
    if names.is_empty() { String::new() } else { format!(" {keyword} {}", names.join(", ")) }
}

pub(super) fn class(class: &ClassFile<'_>) -> String {
    use ClassFlags as F;
    let (pool, flags) = (&class.pool, class.access_flags);
    if let (true, Ok(Some(module))) = (class.is_module(), class.attribute::<Module>()) {
        let open = modifiers(module.module_flags & ModuleFlags::OPEN);
        return format!("{open}module {}", shown(pool.module_name(module.module_name_index)));
    }
    let parts = generic_signature(pool, class.attributes).and_then(signature::class);
    let parts = parts.unwrap_or_else(|| signature::ClassSignature {
        type_parameters: String::new(),
        superclass: class_name(pool, class.super_class),
        interfaces: class.interfaces.iter().map(|&interface| class_name(pool, interface)).collect(),
    });
    let name = class_name(pool, class.this_class) + &parts.type_parameters;
    if class.is_interface() {
        let (public, at) = (modifiers(flags & F::PUBLIC), if flags.contains(F::ANNOTATION) { "@" } else { "" });
        return format!("{public}{at}interface {name}{}", clause("extends", &parts.interfaces));
    }
    let keyword = match class.attribute::<Record<'_>>() {
        Ok(Some(_)) => "record",
        _ if flags.contains(F::ENUM) => "enum",
        _ => "class",
    };
    let extends = clause("extends", Some(parts.superclass).filter(|_| class.super_class != 0).as_slice());
    let modifiers = modifiers(flags & (F::PUBLIC | F::FINAL | F::ABSTRACT));
    format!("{modifiers}{keyword} {name}{extends}{}", clause("implements", &parts.interfaces))
}

/// The type and name of a field or a record component.
pub(super) fn variable<'a>(
    pool: &ConstantPool<'a>,
    name_index: u16,
    descriptor_index: u16,
    attributes: Attributes<'a>,
) -> String {
    let mut texts = generic_signature(pool, attributes).into_iter().chain(short_text(pool, descriptor_index));
    format!("{} {}", texts.find_map(signature::field).as_deref().unwrap_or("?"), shown(pool.utf8(name_index)))
}

pub(super) fn field<'a>(class: &ClassFile<'a>, field: &Field<'a>) -> String {
    let keywords = field.access_flags - FieldFlags::SYNTHETIC - FieldFlags::ENUM;
    modifiers(keywords) + &variable(&class.pool, field.name_index, field.descriptor_index, field.attributes)
}

pub(super) fn method<'a>(class: &ClassFile<'a>, method: &Method<'a>) -> String {
    use MethodFlags as F;
    let (pool, flags) = (&class.pool, method.access_flags);
    let mut text = modifiers(flags - F::BRIDGE - F::VARARGS - F::SYNTHETIC);
    let name = shown(method.name(pool)).to_string();
    let mut texts =
        generic_signature(pool, method.attributes).into_iter().chain(short_text(pool, method.descriptor_index));
    let Some(mut parts) = texts.find_map(signature::method) else { return format!("{text}? {name}(?)") };
    if name == "<clinit>" {
        return text + "{}";
    }
    if class.is_interface() && flags.contains(F::PUBLIC) && !flags.intersects(F::ABSTRACT | F::STATIC) {
        text += "default ";
    }
    if !parts.type_parameters.is_empty() {
        text += &(parts.type_parameters + " ");
    }
    text += &if name == "<init>" { class_name(pool, class.this_class) } else { format!("{} {name}", parts.result) };
    if let Some(last) = parts.parameters.last_mut().filter(|last| flags.contains(F::VARARGS) && last.ends_with("[]")) {
        last.replace_range(last.len() - 2.., "...");
    }
    if let (true, Ok(Some(exceptions))) = (parts.throws.is_empty(), method.attributes.get::<Exceptions>(pool)) {
        parts.throws = exceptions.exception_index_table.iter().map(|&index| class_name(pool, index)).collect();
    }
    format!("{text}({}){}", parts.parameters.join(", "), clause("throws", &parts.throws))
}
