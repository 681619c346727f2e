//! The objects of `java.lang.reflect`, and calls through them.

use smallvec::SmallVec;

use super::known::{self, constructor, field, method, record_component};
use super::string::intern;
use super::{boxes, mirror};
use crate::classfile::attribute::{Exceptions, MethodParameters, Record, RecordComponent, Signature};
use crate::classfile::{Attributes, ClassFlags, FieldFlags, FieldType, MethodFlags};
use crate::frame::Reference;
use crate::runtime::exception::ILLEGAL_ARGUMENT;
use crate::runtime::{Argument, ClassRef, FieldRef, Handle, JavaThread, Meta, MethodRef, Result, Thrown};

pub const ANNOTATIONS: &str = "RuntimeVisibleAnnotations";
pub const TYPE_ANNOTATIONS: &str = "RuntimeVisibleTypeAnnotations";

/// The contents of an attribute as a `byte[]`, which the class library parses itself, or null.
pub fn raw_attribute(
    thread: &mut JavaThread,
    class: ClassRef,
    attributes: Attributes<'static>,
    name: &str,
) -> Result<Handle> {
    let attribute = attributes.find(&class.file.pool, name).filter(|_| class.file.version.major >= 49);
    attribute.map_or(Ok(Handle::NULL), |attribute| thread.new_primitive_array(b'B', attribute.info))
}

/// The interned string of a Utf8 entry, or null if there is none at `index`.
pub fn pool_string(thread: &mut JavaThread, class: ClassRef, index: u16) -> Result<Handle> {
    class.file.pool.utf8(index).map_or(Ok(Handle::NULL), |text| intern(thread, text))
}

pub fn generic_signature(thread: &mut JavaThread, class: ClassRef, attributes: Attributes<'static>) -> Result<Handle> {
    let signature =
        attributes.get::<Signature>(&class.file.pool).ok().flatten().filter(|_| class.file.version.major >= 49);
    pool_string(thread, class, signature.map_or(0, |signature| signature.signature_index))
}

/// The modifier that a Synthetic attribute stands for, or zero (JVMS 4.7.8). It is the same for classes and members.
pub fn synthetic_flag(class: ClassRef, attributes: Attributes<'static>) -> u16 {
    attributes.find(&class.file.pool, "Synthetic").map_or(0, |_| ClassFlags::SYNTHETIC.bits())
}

/// Whether not even reflection may change the field.
pub fn is_trusted_final(field: FieldRef) -> bool {
    field.flags.contains(FieldFlags::FINAL) && (field.is_static() || field.class.is_hidden || is_record(field.class))
}

pub fn is_record(class: ClassRef) -> bool {
    class.flags.contains(ClassFlags::FINAL)
        && class.super_class.is_some_and(|parent| parent.is("java/lang/Record"))
        && class.attribute::<Record>().is_some()
}

pub fn new_field(thread: &mut JavaThread, member: FieldRef) -> Result<Handle> {
    let (class, object) = (member.class, field::CLASS.allocate(thread)?);
    let values = [
        (&field::NAME, intern(thread, member.name)?),
        (&field::TYPE, thread.load_type(class.loader, Some(member.field_type()))?.mirror()),
        (&field::SIGNATURE, generic_signature(thread, class, member.attributes())?),
        (&field::ANNOTATIONS, raw_attribute(thread, class, member.attributes(), ANNOTATIONS)?),
        (&field::HOLDER, class.mirror()),
    ];
    values.iter().for_each(|&(field, value)| field.store(thread, object, value));
    field::SLOT.set(object, member.index.into());
    let flags = (member.flags & FieldFlags::all()).bits() | synthetic_flag(class, member.attributes());
    field::MODIFIERS.set(object, flags.into());
    field::TRUSTED_FINAL.set(object, is_trusted_final(member));
    Ok(object)
}

/// A `Method` or a `Constructor`.
pub fn new_executable(thread: &mut JavaThread, member: MethodRef) -> Result<Handle> {
    let (class, descriptor, attributes) = (member.class, member.method_descriptor(), member.attributes());
    let parameters: Vec<_> = descriptor
        .parameters()
        .map(|parameter| thread.load_type(class.loader, Some(parameter)))
        .collect::<Result<_>>()?;
    let thrown =
        member.attribute::<Exceptions>().map(|exceptions| exceptions.exception_index_table).unwrap_or_default();
    let load = |&index: &u16| thread.load_class(class.loader, class.file.pool.class_name(index).unwrap_or_default());
    let thrown: Vec<_> = thrown.iter().map(load).collect::<Result<_>>()?;
    let (holder, parameters) = (class.mirror().into(), mirror::class_array(thread, &parameters)?.into());
    let common: [Argument; 6] = [
        mirror::class_array(thread, &thrown)?.into(),
        i32::from((member.flags & MethodFlags::all()).bits() | synthetic_flag(class, attributes)).into(),
        i32::from(member.index).into(),
        generic_signature(thread, class, attributes)?.into(),
        raw_attribute(thread, class, attributes, ANNOTATIONS)?.into(),
        raw_attribute(thread, class, attributes, "RuntimeVisibleParameterAnnotations")?.into(),
    ];
    if member.is_constructor() {
        return constructor::NEW.construct(thread, &[&[holder, parameters], &common[..]].concat());
    }
    let (name, result) = (
        intern(thread, member.name)?.into(),
        thread.load_type(class.loader, descriptor.return_type())?.mirror().into(),
    );
    let default = raw_attribute(thread, class, attributes, "AnnotationDefault")?.into();
    method::NEW.construct(thread, &[&[holder, name, parameters, result], &common[..], &[default]].concat())
}

pub fn new_record_component(
    thread: &mut JavaThread,
    class: ClassRef,
    component: RecordComponent<'static>,
) -> Result<Handle> {
    let [name, descriptor] =
        [component.name_index, component.descriptor_index].map(|index| class.file.pool.utf8(index).unwrap_or_default());
    let accessor = class.declared_method(name, &[b"()", descriptor].concat());
    let object = record_component::CLASS.allocate(thread)?;
    let values = [
        (&record_component::NAME, intern(thread, name)?),
        (&record_component::TYPE, thread.load_type(class.loader, FieldType::parse(descriptor))?.mirror()),
        (&record_component::ACCESSOR, accessor.map_or(Ok(Handle::NULL), |accessor| new_executable(thread, accessor))?),
        (&record_component::SIGNATURE, generic_signature(thread, class, component.attributes)?),
        (&record_component::ANNOTATIONS, raw_attribute(thread, class, component.attributes, ANNOTATIONS)?),
        (&record_component::TYPE_ANNOTATIONS, raw_attribute(thread, class, component.attributes, TYPE_ANNOTATIONS)?),
        (&record_component::HOLDER, class.mirror()),
    ];
    values.iter().for_each(|&(field, value)| field.store(thread, object, value));
    Ok(object)
}

/// A `Parameter[]`, or null if the method has no MethodParameters attribute.
pub fn parameters(thread: &mut JavaThread, executable: Handle) -> Result<Handle> {
    let member = method_of(executable);
    let Some(MethodParameters { parameters }) = member.attribute() else { return Ok(Handle::NULL) };
    let class = known::parameter::CLASS.get(thread)?;
    thread.new_array_from(class, parameters.iter().enumerate(), |thread, (position, parameter)| {
        let name = pool_string(thread, member.class, parameter.name_index)?;
        if name.is_null() && parameter.name_index != 0 {
            return Err(thread.throw(ILLEGAL_ARGUMENT, "Wrong type at constant pool index"));
        }
        let flags = i32::from(parameter.access_flags.bits());
        known::parameter::NEW
            .construct(thread, &[name.into(), flags.into(), executable.into(), (position as i32).into()])
    })
}

pub fn field_of(object: Handle) -> FieldRef {
    Meta::new(&field::HOLDER.get(object).mirrored_class().fields[field::SLOT.get(object) as usize])
}

/// The method of a `Method` or a `Constructor`.
pub fn method_of(executable: Handle) -> MethodRef {
    let (holder, slot) = if executable.class().is(method::CLASS.name) {
        (&method::HOLDER, &method::SLOT)
    } else {
        (&constructor::HOLDER, &constructor::SLOT)
    };
    Meta::new(&holder.get(executable).mirrored_class().methods[slot.get(executable) as usize])
}

/// `Method.invoke`.
pub fn invoke(thread: &mut JavaThread, executable: Handle, receiver: Handle, arguments: Handle) -> Result<Handle> {
    let mut member = method_of(executable);
    thread.initialize(member.class)?;
    if !member.is_static() {
        if !thread.require(receiver)?.is_instance_of(member.class) {
            return Err(thread.throw(ILLEGAL_ARGUMENT, "object is not an instance of declaring class"));
        }
        member = thread.select(receiver.class(), member.class, member).map_err(|Thrown| wrap(thread))?;
    }
    let receiver = (!member.is_static()).then_some(receiver);
    let result = call(thread, member, method::PARAMETERS.get(executable), receiver, arguments)?;
    boxes::to_object(thread, member.signature().result, result)
}

/// `Constructor.newInstance`.
pub fn new_instance(thread: &mut JavaThread, executable: Handle, arguments: Handle) -> Result<Handle> {
    let member = method_of(executable);
    let object = allocate_instance(thread, member.class)?;
    call(thread, member, constructor::PARAMETERS.get(executable), Some(object), arguments).map(|_| object)
}

/// An object on which no constructor has run, of a class that can have instances.
pub fn allocate_instance(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    if class.flags.intersects(ClassFlags::ABSTRACT | ClassFlags::INTERFACE) {
        return Err(thread.throw("java/lang/InstantiationException", class));
    }
    if class == thread.vm.class_class() {
        return Err(thread.throw("java/lang/IllegalAccessException", class));
    }
    thread.initialize(class)?;
    thread.new_object(class)
}

fn call(
    thread: &mut JavaThread,
    member: MethodRef,
    types: Reference,
    receiver: Option<Handle>,
    arguments: Handle,
) -> Result<u64> {
    let (given, expected) = (arguments.non_null().map_or(0, Handle::length), types.length());
    if given != expected {
        let counts = if super::jdk().feature < 21 { String::new() } else { format!(": {given} expected: {expected}") };
        return Err(thread.throw(ILLEGAL_ARGUMENT, format_args!("wrong number of arguments{counts}")));
    }
    let mut values: SmallVec<[Argument; 8]> = receiver.into_iter().map(Into::into).collect();
    for (index, class) in types.elements::<Reference>().iter().enumerate() {
        let argument = thread.element(arguments, index);
        match boxes::to_argument(argument, class.mirrored_class()) {
            Some(value) => values.push(value),
            None if argument.is_null() => return Err(thread.throw_plain(ILLEGAL_ARGUMENT)),
            None => return Err(thread.throw(ILLEGAL_ARGUMENT, "argument type mismatch")),
        }
    }
    thread.call(member, &values).map_err(|Thrown| wrap(thread))
}

/// Puts the pending exception in an `InvocationTargetException`.
fn wrap(thread: &mut JavaThread) -> Thrown {
    let cause = thread.catch();
    known::invocation_target::NEW
        .construct(thread, &[cause.into()])
        .map_or(Thrown, |wrapper| thread.throw_object(wrapper))
}
