//! Damage in the attributes that the format checks do not decode.

use crate::classfile::{AttributeBody, AttributeKind, Attributes, ClassFile, FormatError, Location};
use crate::diagnostic::Diagnostic;

/// The first damage that the format checks leave for later. Code and stack maps stop a class from linking, so they are
/// errors. The rest troubles only reflection.
pub(super) fn first(class: &ClassFile<'_>, origin: &str) -> Option<Diagnostic> {
    let fields = class.fields.iter().map(|field| (field.attributes, Location::Field));
    let methods = class.methods.iter().map(|method| (method.attributes, Location::Method));
    let mut tables = fields.chain(methods).chain([(class.attributes, Location::Class)]);
    let (error, kind) = tables.find_map(|(table, location)| first_undecodable(class, table, location).err())?;
    let is_warning = !matches!(kind, AttributeKind::Code | AttributeKind::StackMapTable);
    let effect = if is_warning { "a JVM loads the class all the same" } else { "the class will not verify" };
    let notes = vec![format!("JVMS {}; {effect}", error.section())];
    Some(Diagnostic { is_warning, notes, ..error.diagnostic(origin, class.bytes) })
}

fn first_undecodable<'a>(
    class: &ClassFile<'a>,
    table: Attributes<'a>,
    location: Location,
) -> Result<(), (FormatError, AttributeKind)> {
    for attribute in table.iter() {
        let Some(kind) = attribute.kind(&class.pool).filter(|kind| kind.is_defined(location, class.version.major))
        else {
            continue;
        };
        match attribute.decode(&class.pool).map_err(|error| (error, kind))? {
            AttributeBody::Code(code) => {
                if let Some(error) = code.instructions().find_map(Result::err) {
                    let (pc, message) = (error.pc(), error.to_string());
                    let error = FormatError::new("format.instruction", "4.9.1", format!("at offset {pc}, {message}"));
                    let start = code.code_offset() + pc as usize;
                    return Err((error.at(start..start + 1), kind));
                }
                first_undecodable(class, code.attributes, Location::Code)?;
            }
            AttributeBody::Record(record) => {
                for component in record.components {
                    first_undecodable(class, component.attributes, Location::RecordComponent)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}
