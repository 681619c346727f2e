//! The five signature-polymorphic methods that lambda forms are built from. Each finds a method and becomes it.

use super::super::known::{lambda_form, method_handle};
use super::member_name::method_in;
use super::synthetic::synthetic_method;
use crate::classfile::{FieldType, MethodDescriptor, MethodFlags};
use crate::frame::Reference;
use crate::runtime::exception::INTERNAL;
use crate::runtime::{Arguments, Forward, Handle, JavaThread, Method, MethodRef, Result, Vm};

fn forwarder_named(name: &[u8]) -> Option<Forward> {
    Some(match name {
        b"invokeBasic" => |_, arguments| {
            let handle = Some(arguments.get::<Reference>(0)).filter(|handle| !handle.is_null())?;
            method_in(lambda_form::ENTRY.get(method_handle::FORM.get(handle)))
        },
        b"linkToStatic" => linked,
        b"linkToSpecial" => {
            |linker, arguments| linked(linker, arguments).filter(|_| !arguments.get::<Reference>(0).is_null())
        }
        b"linkToVirtual" | b"linkToInterface" => |linker, arguments| {
            let receiver = Some(arguments.get::<Reference>(0)).filter(|receiver| !receiver.is_null())?;
            receiver.class().known_selection(linked(linker, arguments)?)
        },
        _ => return None,
    })
}

/// The method of the `MemberName` that is a linker's last argument.
fn linked(linker: MethodRef, arguments: Arguments) -> Option<MethodRef> {
    method_in(arguments.get(linker.signature().slots - 1))
}

pub fn forwarder(method: MethodRef) -> Option<Forward> {
    forwarder_named(method.name).filter(|_| method.index == Method::SYNTHETIC)
}

pub fn forward_slowly(thread: &mut JavaThread, method: MethodRef, arguments: Arguments) -> Result<MethodRef> {
    let receiver = thread.require(arguments.get::<Handle>(0))?;
    match linked(method, arguments).filter(|_| method.is_static()) {
        Some(resolved) => thread.select(receiver.class(), resolved.class, resolved),
        None => Err(thread.throw(INTERNAL, "a method handle has no target")),
    }
}

/// The method that stands for a call of `polymorphic` with this descriptor, if it is one of the five.
pub fn specialize(vm: &Vm, polymorphic: MethodRef, descriptor: &[u8]) -> Option<MethodRef> {
    forwarder_named(polymorphic.name)?;
    let descriptor = MethodDescriptor::parse(descriptor)?;
    let basic = |field_type: FieldType| match field_type.letter() {
        b'L' | b'[' => b'L',
        letter @ (b'J' | b'F' | b'D') => letter,
        _ => b'I',
    };
    let (flags, result) = (polymorphic.flags & MethodFlags::STATIC, descriptor.return_type().map_or(b'V', basic));
    Some(synthetic_method(vm, polymorphic.class, polymorphic.name, flags, descriptor.parameters().map(basic), result))
}
