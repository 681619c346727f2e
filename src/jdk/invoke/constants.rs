//! Resolving method types, method handles, dynamic constants and call sites (JVMS 5.4.3.5, 5.4.3.6).

use smallvec::SmallVec;

use super::super::known::{self, linker};
use super::super::string::intern;
use super::super::{boxes, jdk, mirror};
use super::forward::specialize;
use super::member_name::method_in;
use crate::classfile::attribute::BootstrapMethod;
use crate::classfile::{Constant, FieldType, MethodDescriptor, ReferenceKind, Tag};
use crate::runtime::exception::INTERNAL;
use crate::runtime::{Argument, CallSite, ClassRef, Handle, JavaThread, LinkedCall, MethodRef, Result};

pub const CHECKED: &str = "the pool has passed its format checks";

/// The class of a type in a descriptor, as if `accessor` had a symbolic reference to it.
pub fn resolve_type(thread: &mut JavaThread, accessor: ClassRef, field_type: Option<FieldType>) -> Result<ClassRef> {
    let class = thread.load_type(accessor.loader, field_type)?;
    thread.check_class_access(&accessor, class).map(|()| class)
}

/// A method descriptor, resolved.
pub struct Types {
    pub parameters: Vec<ClassRef>,
    pub result: ClassRef,
}

impl Types {
    pub fn resolve(thread: &mut JavaThread, caller: ClassRef, descriptor: &[u8]) -> Result<Self> {
        let descriptor = MethodDescriptor::parse(descriptor).expect(CHECKED);
        let mut resolve = |field_type| resolve_type(thread, caller, field_type);
        let parameters = descriptor.parameters().map(|parameter| resolve(Some(parameter))).collect::<Result<_>>()?;
        Ok(Self { parameters, result: resolve(descriptor.return_type())? })
    }
}

pub fn method_type(thread: &mut JavaThread, accessor: ClassRef, descriptor: &[u8]) -> Result<Handle> {
    let Types { parameters, result } = Types::resolve(thread, accessor, descriptor)?;
    let parameters = mirror::class_array(thread, &parameters)?;
    linker::METHOD_TYPE.call(thread, &[result.mirror().into(), parameters.into()])
}

/// A `MethodType` or a `Class`.
fn type_of(thread: &mut JavaThread, accessor: ClassRef, descriptor: &[u8]) -> Result<Handle> {
    match FieldType::parse(descriptor) {
        None => method_type(thread, accessor, descriptor),
        field_type => resolve_type(thread, accessor, field_type).map(|class| class.mirror()),
    }
}

/// The library's classes for handles must start up from this one.
fn initialize_handles(thread: &mut JavaThread) -> Result<()> {
    [&known::method_handle::CLASS, &known::member_name::CLASS].iter().try_for_each(|class| class.get(thread).map(drop))
}

pub fn method_handle(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle> {
    let Ok(Constant::MethodHandle { reference_kind, reference_index }) = accessor.file.pool.get(index) else {
        unreachable!("{CHECKED}")
    };
    let member = accessor.member_ref(reference_index);
    let class = thread.resolve_class(accessor, member.class_index)?;
    // The member's errors come before those of the classes in its descriptor.
    if member.tag == Tag::Fieldref {
        thread.resolve_field(accessor, reference_index)?;
    } else {
        thread.resolve_method(accessor, reference_index)?;
    }
    initialize_handles(thread)?;
    let (name, member_type) = (intern(thread, member.name)?, type_of(thread, accessor, member.descriptor)?);
    let arguments = [
        accessor.mirror().into(),
        i32::from(reference_kind).into(),
        class.mirror().into(),
        name.into(),
        member_type.into(),
    ];
    linker::METHOD_HANDLE.call(thread, &arguments)
}

/// Any loadable constant as an object.
fn constant(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle> {
    match accessor.file.pool.get(index).expect(CHECKED) {
        Constant::Integer(value) => boxes::to_object(thread, b'I', value as u64),
        Constant::Float(bits) => boxes::to_object(thread, b'F', bits.into()),
        Constant::Long(value) => boxes::to_object(thread, b'J', value as u64),
        Constant::Double(bits) => boxes::to_object(thread, b'D', bits),
        _ => thread.resolve_constant(accessor, index).map(|cell| Handle::of(cell.get())),
    }
}

/// What both of the library's linking methods take: the caller, the bootstrap method, a name, a type and arguments.
fn bootstrap_arguments(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<SmallVec<[Argument; 8]>> {
    let dynamic = accessor.file.pool.dynamic(index).expect(CHECKED);
    let BootstrapMethod { bootstrap_method_ref, bootstrap_arguments } =
        accessor.bootstrap_method(dynamic.bootstrap_method_attr_index);
    let bootstrap = constant(thread, accessor, *bootstrap_method_ref)?;
    let (name, dynamic_type) = (intern(thread, dynamic.name)?, type_of(thread, accessor, dynamic.descriptor)?);
    let statics = thread.new_array_from(thread.vm.object_class(), bootstrap_arguments, |thread, &index| {
        constant(thread, accessor, index)
    })?;
    // The library takes no array for none, and one argument as itself unless that could be mistaken.
    let statics = match bootstrap_arguments.len() {
        0 => Handle::NULL,
        1 => thread.element(statics, 0).non_null().filter(|only| !only.class().is_array()).unwrap_or(statics),
        _ => statics,
    };
    let mut arguments: SmallVec<_> =
        [accessor.mirror(), bootstrap, name, dynamic_type, statics].into_iter().map(Argument::from).collect();
    if jdk().feature < 21 {
        arguments.insert(1, i32::from(index).into());
    }
    Ok(arguments)
}

pub fn dynamic_constant(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle> {
    let arguments = bootstrap_arguments(thread, accessor, index)?;
    linker::DYNAMIC_CONSTANT.call(thread, &arguments)
}

/// Calls a linking method, which returns a `MemberName` and leaves an appendix in its last argument.
fn link(
    thread: &mut JavaThread,
    accessor: ClassRef,
    linker: &known::KnownMethod,
    mut arguments: SmallVec<[Argument; 8]>,
) -> Result<LinkedCall> {
    let result = thread.new_array_of(thread.vm.object_class(), &[Handle::NULL])?;
    arguments.push(result.into());
    let member: Handle = linker.call(thread, &arguments)?;
    let target =
        method_in(member.reference()).ok_or_else(|| thread.throw(INTERNAL, "a call site was linked to nothing"))?;
    thread.initialize(target.class)?;
    thread.keep(accessor, member);
    Ok(LinkedCall {
        target,
        appendix: thread.element(result, 0).non_null().map(|appendix| thread.keep(accessor, appendix)),
    })
}

/// Links an `invokedynamic` by running its bootstrap method.
pub fn run_bootstrap(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<CallSite> {
    let arguments = bootstrap_arguments(thread, accessor, index)?;
    link(thread, accessor, &linker::CALL_SITE, arguments).map(CallSite::Call)
}

pub fn link_polymorphic(
    thread: &mut JavaThread,
    accessor: ClassRef,
    method: MethodRef,
    descriptor: &[u8],
) -> Result<LinkedCall> {
    if let Some(target) = specialize(thread.vm, method, descriptor) {
        return Ok(LinkedCall { target, appendix: None });
    }
    initialize_handles(thread)?;
    let (name, site_type) = (intern(thread, method.name)?, method_type(thread, accessor, descriptor)?);
    let kind = (ReferenceKind::InvokeVirtual as i32).into();
    let arguments = [accessor.mirror().into(), kind, method.class.mirror().into(), name.into(), site_type.into()];
    link(thread, accessor, &linker::METHOD, SmallVec::from_slice(&arguments))
}
