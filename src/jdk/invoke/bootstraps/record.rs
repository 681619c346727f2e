//! `ObjectMethods.bootstrap`: the `toString`, `hashCode` and `equals` of a record.

use super::super::super::boxes::box_name;
use super::super::super::known::class;
use super::super::super::string::read_string;
use super::Site;
use super::writer::{self, Writer, Written, descriptor_of};
use crate::classfile::{MethodFlags, Opcode, ReferenceKind, mutf8};
use crate::runtime::{CallSite, ClassRef, FieldRef, Handle, JavaThread, LinkedCall, Result};

const BUILDER: &[u8] = b"java/lang/StringBuilder";
const OBJECTS: &[u8] = b"java/util/Objects";

pub(super) fn link(thread: &mut JavaThread, site: &Site) -> Result<Option<CallSite>> {
    let (record, pool) = (site.caller, &site.caller.get().file.pool);
    let [class_index, names, getters @ ..] = site.arguments else { return Ok(None) };
    let Some(names) = pool.string(*names).ok().filter(|_| pool.class_name(*class_index) == Ok(record.name())) else {
        return Ok(None);
    };
    let names = mutf8::lossy(names);
    let names: Vec<_> = names.split(';').filter(|name| !name.is_empty()).collect();
    let mut fields = Vec::new();
    for &getter in getters {
        let Ok((ReferenceKind::GetField, index)) = pool.method_handle(getter) else { return Ok(None) };
        fields.push(thread.resolve_field(record, index)?);
    }
    if names.len() != fields.len()
        || fields.len() > 255
        || fields.iter().any(|field| field.class != record || field.is_static())
    {
        return Ok(None);
    }
    let body = site.descriptor.strip_prefix(&[b"(", &descriptor_of(record)[..]].concat()[..]);
    let written = match (site.name, body) {
        (b"hashCode", Some(b")I")) => write(site, |writer| hash_code(writer, &fields)),
        (b"equals", Some(b"Ljava/lang/Object;)Z")) => write(site, |writer| equals(writer, record, &fields)),
        (b"toString", Some(b")Ljava/lang/String;")) => {
            let name: Handle = class::SIMPLE_NAME.call(thread, &[record.mirror().into()])?;
            write(site, |writer| to_string(writer, &read_string(name).unwrap_or_default(), &names, &fields))
        }
        _ => return Ok(None),
    };
    let target =
        writer::define(thread, record, written)?.and_then(|class| class.declared_method(site.name, site.descriptor));
    Ok(target.map(|target| CallSite::Call(LinkedCall { target, appendix: None })))
}

fn write(site: &Site, body: impl FnOnce(&mut Writer) -> Written) -> Written<Writer> {
    let mut writer = Writer::new(site.caller, "$$RecordMethod", 49)?;
    body(&mut writer)?;
    writer.leave(site.types.result);
    writer.add_method(MethodFlags::STATIC, site.name, site.descriptor, 6).map(|()| writer)
}

/// Pushes a field of the object that `load` pushes.
fn get(writer: &mut Writer, load: Opcode, field: FieldRef) -> Written {
    writer.op(load);
    writer.field(Opcode::Getfield, field.class.name(), field.name, field.descriptor)
}

/// The descriptor of a primitive field, or that of `Object`.
fn erased(field: FieldRef) -> &'static [u8] {
    if field.letter() == b'L' { b"Ljava/lang/Object;" } else { field.descriptor }
}

fn hash_code(writer: &mut Writer, fields: &[FieldRef]) -> Written {
    writer.op(Opcode::Iconst0);
    for &field in fields {
        writer.op_with(Opcode::Sipush, 31);
        writer.op(Opcode::Imul);
        get(writer, Opcode::Aload0, field)?;
        let class = box_name(field.letter()).map_or(OBJECTS, str::as_bytes);
        writer.call(Opcode::Invokestatic, class, b"hashCode", &[b"(", erased(field), b")I"].concat())?;
        writer.op(Opcode::Iadd);
    }
    Ok(())
}

fn equals(writer: &mut Writer, record: ClassRef, fields: &[FieldRef]) -> Written {
    let unless = |writer: &mut Writer, branch| {
        writer.op_with(branch, 5);
        writer.op(Opcode::Iconst0);
        writer.op(Opcode::Ireturn);
    };
    writer.op(Opcode::Aload1);
    writer.op_on(Opcode::Instanceof, record.name())?;
    unless(writer, Opcode::Ifne);
    // An object is equal to itself without a look at its fields.
    [Opcode::Aload0, Opcode::Aload1].into_iter().for_each(|load| writer.op(load));
    writer.op_with(Opcode::IfAcmpne, 5);
    [Opcode::Iconst1, Opcode::Ireturn].into_iter().for_each(|opcode| writer.op(opcode));
    for &field in fields {
        get(writer, Opcode::Aload0, field)?;
        get(writer, Opcode::Aload1, field)?;
        let parameters = [b"(", erased(field), erased(field)].concat();
        match box_name(field.letter()) {
            Some(class) => {
                writer.call(Opcode::Invokestatic, class.as_bytes(), b"compare", &[&parameters[..], b")I"].concat())
            }
            None => writer.call(Opcode::Invokestatic, OBJECTS, b"equals", &[&parameters[..], b")Z"].concat()),
        }?;
        unless(writer, if field.letter() == b'L' { Opcode::Ifne } else { Opcode::Ifeq });
    }
    writer.op(Opcode::Iconst1);
    Ok(())
}

fn to_string(writer: &mut Writer, record: &str, names: &[&str], fields: &[FieldRef]) -> Written {
    let append = |writer: &mut Writer, parameter: &[u8]| {
        writer.call(Opcode::Invokevirtual, BUILDER, b"append", &[b"(", parameter, b")L", BUILDER, b";"].concat())
    };
    let append_text =
        |writer: &mut Writer, text: &str| writer.string(text).and_then(|()| append(writer, b"Ljava/lang/String;"));
    writer.op_on(Opcode::New, BUILDER)?;
    writer.op(Opcode::Dup);
    writer.call(Opcode::Invokespecial, BUILDER, b"<init>", b"()V")?;
    append_text(writer, &format!("{record}["))?;
    for (position, (name, &field)) in names.iter().zip(fields).enumerate() {
        append_text(writer, &format!("{}{name}=", if position == 0 { "" } else { ", " }))?;
        get(writer, Opcode::Aload0, field)?;
        append(writer, if matches!(field.letter(), b'B' | b'S') { b"I" } else { erased(field) })?;
    }
    append_text(writer, "]")?;
    writer.call(Opcode::Invokevirtual, BUILDER, b"toString", b"()Ljava/lang/String;")
}
