//! `MemberName`, by which the class library names a field or a method and the VM resolves it.

use super::super::frames::{Traits, traits};
use super::super::known::{self, member_name as name_of, method_type};
use super::super::reflect;
use super::super::string::{Text, intern};
use super::forward::specialize;
use crate::classfile::{FieldFlags, MethodFlags, ReferenceKind};
use crate::frame::Reference;
use crate::runtime::exception::{ILLEGAL_ARGUMENT, LINKAGE};
use crate::runtime::{ClassRef, Dispatch, FieldRef, Handle, JavaThread, Meta, MethodRef, Result};

const IS_METHOD: i32 = 0x1_0000;
const IS_CONSTRUCTOR: i32 = 0x2_0000;
const IS_FIELD: i32 = 0x4_0000;
const CALLER_SENSITIVE: i32 = 0x10_0000;
const TRUSTED_FINAL: i32 = 0x20_0000;
const KIND_SHIFT: i32 = 24;
/// The lookup mode of `publicLookup`, which is tied to no loader.
const UNCONDITIONAL: i32 = 0x20;

/// The method that a `MemberName` has been resolved to.
#[inline]
pub fn method_in(member: Reference) -> Option<MethodRef> {
    if member.is_null() { None } else { Meta::from_address(name_of::VM_MEMBER.get(member) as usize) }
}

pub fn field_in(member: Handle) -> Option<FieldRef> {
    Meta::from_address(name_of::VM_MEMBER.get(member) as usize).filter(|_| name_of::FLAGS.get(member) & IS_FIELD != 0)
}

/// The holder also keeps the member from being unloaded.
fn set(thread: &JavaThread, member: Handle, holder: ClassRef, address: usize, flags: i32, kind: ReferenceKind) {
    name_of::HOLDER.store(thread, member, holder.mirror());
    name_of::FLAGS.set(member, flags | (kind as i32) << KIND_SHIFT);
    name_of::VM_MEMBER.set(member, address as i64);
}

fn set_field(thread: &JavaThread, member: Handle, field: FieldRef, is_setter: bool) {
    use ReferenceKind::*;
    let flags = i32::from((field.flags & FieldFlags::all()).bits())
        | IS_FIELD
        | if reflect::is_trusted_final(field) { TRUSTED_FINAL } else { 0 };
    let kind = [[GetField, PutField], [GetStatic, PutStatic]][usize::from(field.is_static())][usize::from(is_setter)];
    set(thread, member, field.class, field.address(), flags, kind);
}

/// The flags of a method's `MemberName`, apart from its kind.
pub fn method_flags(method: MethodRef) -> i32 {
    let is_sensitive = traits(method).contains(Traits::CALLER_SENSITIVE);
    i32::from((method.flags & MethodFlags::all()).bits())
        | if method.is_constructor() { IS_CONSTRUCTOR } else { IS_METHOD }
        | if is_sensitive { CALLER_SENSITIVE } else { 0 }
}

/// Makes `member` stand for `method`, named through `referenced`. The kind tells the library how to call it.
pub fn set_method(thread: &JavaThread, member: Handle, referenced: ClassRef, method: MethodRef, is_special: bool) {
    let (kind, holder) = match thread.vm.dispatch(method.class, method) {
        _ if method.is_static() => (ReferenceKind::InvokeStatic, method.class),
        _ if is_special || method.is(MethodFlags::PRIVATE) => (ReferenceKind::InvokeSpecial, method.class),
        Dispatch::Direct => (ReferenceKind::InvokeSpecial, method.class),
        Dispatch::Table(_) => (ReferenceKind::InvokeVirtual, method.class),
        Dispatch::Cached(_) if referenced.is_interface() => (ReferenceKind::InvokeInterface, method.class),
        Dispatch::Cached(_) => (ReferenceKind::InvokeVirtual, referenced),
    };
    // An array's `clone` is public (JLS 10.7).
    let access = i32::from((MethodFlags::PROTECTED | MethodFlags::PUBLIC).bits());
    let change = if referenced.is_array() && method.name == b"clone" { access } else { 0 };
    set(thread, member, holder, method.address(), method_flags(method) ^ change, kind);
}

/// `MethodHandleNatives.init`, from a `Field`, a `Method` or a `Constructor`.
pub fn initialize(thread: &mut JavaThread, member: Handle, reflected: Handle) -> Result<()> {
    if thread.require(reflected)?.class().is(known::field::CLASS.name) {
        set_field(thread, member, reflect::field_of(reflected), false);
    } else if let Some(method) = Some(reflect::method_of(reflected)).filter(|method| !method.is_signature_polymorphic())
    {
        set_method(thread, member, method.class, method, false);
    }
    Ok(())
}

/// `MethodHandleNatives.expand`: fills in the name and type of a resolved member.
pub fn expand(thread: &mut JavaThread, member: Handle) -> Result<()> {
    let (name, descriptor) = match (field_in(member), method_in(member.reference())) {
        (Some(field), _) => (field.name, field.descriptor),
        (_, Some(method)) => (method.name, method.descriptor),
        _ => return Ok(()),
    };
    for (field, text) in [(&name_of::NAME, name), (&name_of::TYPE, descriptor)] {
        if field.get(member).is_null() {
            let string = intern(thread, text)?;
            field.store(thread, member, string);
        }
    }
    Ok(())
}

/// The descriptor of a `MethodType`, a `Class`, or a string that is one.
fn descriptor_of(object: Reference) -> Vec<u8> {
    let mut descriptor = Vec::new();
    let mut write = |prefix: &[u8], mirrors: &[Reference]| {
        descriptor.extend(prefix);
        for class in mirrors.iter().map(|mirror| mirror.mirrored_class()) {
            class.write_descriptor(&mut descriptor);
        }
    };
    if object.class().is(method_type::CLASS.name) {
        write(b"(", method_type::PARAMETERS.get(object).elements());
        write(b")", &[method_type::RESULT.get(object)]);
    } else if object.class().is(known::class::CLASS.name) {
        write(b"", &[object]);
    } else {
        write(&Text::of(object).to_mutf8(), &[]);
    }
    descriptor
}

/// `MethodHandleNatives.resolve`.
pub fn resolve(thread: &mut JavaThread, member: Handle, caller: Handle, mode: i32) -> Result<Handle> {
    use ReferenceKind::*;
    if name_of::VM_MEMBER.get(member) != 0 {
        return Ok(member);
    }
    let [holder, name, member_type] = [&name_of::HOLDER, &name_of::NAME, &name_of::TYPE].map(|field| field.get(member));
    let kind = ReferenceKind::from_u8((name_of::FLAGS.get(member) >> KIND_SHIFT & 0xF) as u8);
    let Some(kind) = kind.filter(|_| ![holder, name, member_type].contains(&Reference::NULL)) else {
        return Err(thread.throw(ILLEGAL_ARGUMENT, "nothing to resolve"));
    };
    let (class, name, descriptor) = (holder.mirrored_class(), Text::of(name).to_mutf8(), descriptor_of(member_type));
    let caller = caller.non_null().map(Handle::mirrored);
    caller.map_or(Ok(()), |caller| thread.check_class_access(&caller, class))?;
    thread.link(class)?;
    // The library checks access to a field itself.
    let accessor = caller.filter(|_| mode == -1 || mode & UNCONDITIONAL == 0);
    if matches!(kind, GetField | GetStatic | PutField | PutStatic) {
        let field = thread.find_field(None, class, &name, &descriptor)?;
        accessor.map_or(Ok(()), |accessor| {
            thread.constrain(&descriptor, &accessor, &field.class, || format!("resolving field {field}"))
        })?;
        set_field(thread, member, field, matches!(kind, PutField | PutStatic));
        return Ok(member);
    }
    let is_interface =
        if matches!(kind, InvokeVirtual | InvokeInterface) { kind == InvokeInterface } else { class.is_interface() };
    let mut method = thread.find_method(accessor, class, is_interface, &name, &descriptor)?;
    if method.is_signature_polymorphic() {
        method =
            specialize(thread.vm, method, &descriptor).ok_or_else(|| thread.throw(LINKAGE, "resolution failed"))?;
    }
    thread.check_static(method, kind == InvokeStatic)?;
    if let (InvokeSpecial, Some(caller)) = (kind, caller) {
        method = thread.select_special(caller, class, method)?;
    }
    set_method(thread, member, class, method, matches!(kind, InvokeSpecial | NewInvokeSpecial));
    Ok(member)
}

/// `MethodHandleNatives.getMemberVMInfo`, which only the library's assertions use: an index, and a target.
pub fn describe(thread: &mut JavaThread, member: Handle) -> Result<Handle> {
    let kind = name_of::FLAGS.get(member) >> KIND_SHIFT & 0xF;
    let dispatches =
        [ReferenceKind::InvokeVirtual, ReferenceKind::InvokeInterface].iter().any(|&other| other as i32 == kind);
    let (index, target) = match field_in(member) {
        Some(field) => (field.offset.into(), field.class.mirror()),
        None => (if dispatches { 0 } else { -1_i64 }, member),
    };
    let index = super::super::boxes::to_object(thread, b'J', index as u64)?;
    thread.new_array_of(thread.vm.object_class(), &[index, target])
}
