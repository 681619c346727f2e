//! `Class`, and the natives behind reflection.

use super::super::frames::caller_class;
use super::super::known::{self, class, constant_pool};
use super::super::reflect::{self, ANNOTATIONS, TYPE_ANNOTATIONS, pool_string, raw_attribute};
use super::super::string::{Text, intern};
use super::super::{AssertionScope, jdk, mirror};
use super::natives;
use crate::classfile::attribute::{EnclosingMethod, InnerClasses, NestMembers, PermittedSubclasses, Record};
use crate::classfile::{ClassFlags, FieldFlags, MethodFlags, mutf8};
use crate::frame::Reference;
use crate::runtime::exception::{CLASS_NOT_FOUND, INCOMPATIBLE_CHANGE};
use crate::runtime::{ClassRef, Handle, JavaThread, Meta, Result, Thrown};

pub fn superclass(class: ClassRef) -> Handle {
    class.super_class.filter(|_| !class.is_interface()).map_or(Handle::NULL, |parent| parent.mirror())
}

fn for_name(
    thread: &mut JavaThread,
    name: Handle,
    initializes: bool,
    loader: Handle,
    caller: Handle,
) -> Result<Handle> {
    let name = Text::of(thread.require(name)?);
    let (has_slash, dotted, name) =
        (name.units().any(|unit| unit == u16::from(b'/')), name.to_string(), name.to_internal_name());
    if has_slash
        || name.is_empty()
        || name.ends_with(b";") && !name.starts_with(b"[")
        || name.len() > usize::from(u16::MAX)
    {
        return Err(thread.throw(CLASS_NOT_FOUND, dotted));
    }
    let loader = mirror::loader_of(thread.vm, loader);
    let class = thread.find_class(loader, &name)?;
    let class = class.ok_or_else(|| thread.throw(CLASS_NOT_FOUND, mutf8::lossy(&name)))?;
    if let Some(caller) = caller.non_null() {
        super::check_package_access(thread, caller.mirrored(), loader, class)?;
    }
    if initializes {
        thread.initialize(class)?;
    }
    Ok(class.mirror())
}

fn declared_fields(thread: &mut JavaThread, class: ClassRef, only_public: bool) -> Result<Handle> {
    thread.link(class)?;
    let fields: Vec<_> = class
        .declared_fields()
        .iter()
        .filter(|field| !only_public || field.flags.contains(FieldFlags::PUBLIC))
        .collect();
    let component = known::field::CLASS.get(thread)?;
    thread.new_array_from(component, fields, |thread, field| reflect::new_field(thread, Meta::new(field)))
}

fn declared_executables(
    thread: &mut JavaThread,
    class: ClassRef,
    only_public: bool,
    constructors: bool,
) -> Result<Handle> {
    thread.link(class)?;
    let is_wanted = |method: &&crate::runtime::Method| {
        (if constructors { method.is_constructor() } else { !method.name.starts_with(b"<") })
            && (!only_public || method.is(MethodFlags::PUBLIC))
    };
    let methods: Vec<_> = class.methods.iter().filter(is_wanted).collect();
    let component = if constructors { &known::constructor::CLASS } else { &known::method::CLASS }.get(thread)?;
    thread.new_array_from(component, methods, |thread, method| reflect::new_executable(thread, Meta::new(method)))
}

/// Throws unless `outer` lists `inner` among its inner classes.
fn check_inner(thread: &mut JavaThread, outer: ClassRef, inner: ClassRef, is_member: bool) -> Result<()> {
    let names = |index, class: ClassRef| outer.file.pool.class_name(index).is_ok_and(|name| name == class.name());
    let entries = outer.attribute::<InnerClasses>().map(|table| table.classes).unwrap_or_default();
    if entries.iter().any(|entry| {
        names(entry.inner_class_info_index, inner) && (!is_member || names(entry.outer_class_info_index, outer))
    }) {
        return Ok(());
    }
    Err(thread.throw(INCOMPATIBLE_CHANGE, format_args!("{outer} and {inner} disagree on InnerClasses attribute")))
}

fn declaring_class(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let Some(entry) = mirror::inner_entry(class) else { return Ok(Handle::NULL) };
    let is_member = entry.outer_class_info_index != 0;
    let index = if is_member {
        Some(entry.outer_class_info_index)
    } else {
        class.attribute::<EnclosingMethod>().map(|method| method.class_index)
    };
    let Some(outer) = index.map(|index| thread.resolve_class(class, index)).transpose()? else {
        return Ok(Handle::NULL);
    };
    check_inner(thread, outer, class, is_member)?;
    Ok(if is_member { outer.mirror() } else { Handle::NULL })
}

fn declared_classes(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let mut members = Vec::new();
    for entry in class.attribute::<InnerClasses>().map(|table| table.classes).unwrap_or_default() {
        if entry.inner_class_info_index != 0
            && class.file.pool.class_name(entry.outer_class_info_index) == Ok(class.name())
        {
            members.push(thread.resolve_class(class, entry.inner_class_info_index)?);
        }
    }
    mirror::class_array(thread, &members)
}

fn enclosing_method(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let Some(EnclosingMethod { class_index, method_index }) = class.attribute() else { return Ok(Handle::NULL) };
    let mut parts = [thread.resolve_class(class, class_index)?.mirror(), Handle::NULL, Handle::NULL];
    if let Ok(method) = class.file.pool.name_and_type(method_index) {
        [parts[1], parts[2]] = [intern(thread, method.name)?, intern(thread, method.descriptor)?];
    }
    thread.new_array_of(thread.vm.object_class(), &parts)
}

/// The classes at these indexes that can be resolved.
fn resolvable(thread: &mut JavaThread, class: ClassRef, indexes: &[u16]) -> Result<Vec<ClassRef>> {
    let mut resolve = |index| match thread.resolve_class(class, index) {
        Err(Thrown) if !thread.pending_is("java/lang/VirtualMachineError") => thread.catch().non_null().and(None),
        outcome => Some(outcome),
    };
    indexes.iter().filter_map(|&index| resolve(index)).collect()
}

fn nest_members(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let host = thread.nest_host(class)?;
    let mut members = vec![host];
    for member in
        resolvable(thread, host, &host.attribute::<NestMembers>().map(|members| members.classes).unwrap_or_default())?
    {
        members.extend((thread.nest_host(member)? == host).then_some(member));
    }
    mirror::class_array(thread, &members)
}

fn permitted_subclasses(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let Some(PermittedSubclasses { classes }) = class.attribute() else { return Ok(Handle::NULL) };
    let mut permitted = resolvable(thread, class, &classes)?;
    permitted.retain(|class| !class.is_array());
    mirror::class_array(thread, &permitted)
}

fn record_components(thread: &mut JavaThread, class: ClassRef) -> Result<Handle> {
    let Some(Record { components }) = class.attribute() else { return Ok(Handle::NULL) };
    let component_class = known::record_component::CLASS.get(thread)?;
    thread.new_array_from(component_class, components, |thread, component| {
        reflect::new_record_component(thread, class, component)
    })
}

fn new_constant_pool(thread: &mut JavaThread, mirror: Handle) -> Result<Handle> {
    if mirror.mirrored().file.bytes.is_empty() {
        return Ok(Handle::NULL);
    }
    let pool = constant_pool::CLASS.allocate(thread)?;
    constant_pool::MIRROR.store(thread, pool, mirror);
    Ok(pool)
}

/// The last option for the class itself, or else for its nearest package, or else for all classes.
fn has_assertions(class: ClassRef) -> bool {
    let options = &jdk().options.assertions;
    if options.is_empty() {
        return false;
    }
    let name = class.to_string();
    let enclosing = std::iter::successors(name.rsplit_once('.'), |(package, _)| package.rsplit_once('.'))
        .map(|(package, _)| package);
    let packages =
        enclosing.chain((!name.contains('.')).then_some("")).map(|package| AssertionScope::Package(package.into()));
    let all = if class.loader.is_boot() { AssertionScope::System } else { AssertionScope::Program };
    let mut scopes = [AssertionScope::Class(name.clone())].into_iter().chain(packages).chain([all]);
    scopes
        .find_map(|scope| options.iter().rfind(|(other, _)| *other == scope))
        .is_some_and(|&(_, is_enabled)| is_enabled)
}

fn access_flags(class: ClassRef) -> i32 {
    if class.is_array() { 0 } else { (class.flags & (ClassFlags::all() - ClassFlags::MODULE)).bits().into() }
}

natives! {
    "java/lang/Class" {
        value "registerNatives" (_) ();
        native "forName0" (thread, name: Handle, initializes: bool, loader: Handle, caller: Handle)
            for_name(thread, name, initializes, loader, caller);
        native "forName0" (thread, name: Handle, initializes: bool, loader: Handle)
            for_name(thread, name, initializes, loader, Handle::NULL);
        native "getPrimitiveClass" (thread, name: Handle) {
            let class = thread.vm.primitive_named(&Text::of(name).bytes);
            class.map(|class| class.mirror()).ok_or_else(|| thread.throw(CLASS_NOT_FOUND, Text::of(name)))
        };
        value "isInstance" (_, this: ClassRef, object: Handle) object.is_instance_of(this);
        leaf "isAssignableFrom" (_, this: ClassRef, other: Handle)
            other.non_null().map(|other| other.mirrored().is_assignable_to(this));
        native "isAssignableFrom" (thread, _: Handle, other: Handle) thread.require(other);
        value "isInterface" (_, this: ClassRef) this.is_interface();
        value "isArray" (_, this: ClassRef) this.is_array();
        value "isPrimitive" (_, this: ClassRef) this.primitive.is_some();
        value "isHidden" (_, this: ClassRef) this.is_hidden;
        value "isRecord0" (_, this: ClassRef) reflect::is_record(this);
        value "getSuperclass" (_, this: ClassRef) superclass(this);
        value "getModifiers" (_, this: ClassRef) mirror::modifiers(this);
        value "getClassAccessFlagsRaw0" (_, this: ClassRef) access_flags(this);
        value "getClassFileVersion0" (thread, this: ClassRef) match this.element().file.version {
            version if version.major == 0 => thread.vm.settings.format.max_major_version.into(),
            version => i32::from(version.minor) << 16 | i32::from(version.major),
        };
        value "desiredAssertionStatus0" (_, class: ClassRef) has_assertions(class);
        value "getProtectionDomain0" (_, this: ClassRef) class::PROTECTION_DOMAIN.get(this.element().mirror());
        value "setSigners" (thread, this: ClassRef, signers: Reference) if !this.file.bytes.is_empty() {
            class::SIGNERS.store(thread, this.mirror(), signers);
        };
        native "getSigners" (thread, this: Handle)
            class::SIGNERS.load(thread, this).non_null()
                .map_or(Ok(Handle::NULL), |signers| thread.clone_object(signers));
        native "initClassName" (thread, this: ClassRef) mirror::name_of(thread, this);
        native "getInterfaces0" (thread, this: ClassRef) mirror::class_array(thread, &this.interfaces);
        native "getDeclaredFields0" (thread, this: ClassRef, only_public: bool)
            declared_fields(thread, this, only_public);
        native "getDeclaredMethods0" (thread, this: ClassRef, only_public: bool)
            declared_executables(thread, this, only_public, false);
        native "getDeclaredConstructors0" (thread, this: ClassRef, only_public: bool)
            declared_executables(thread, this, only_public, true);
        native "getDeclaredClasses0" (thread, this: ClassRef) declared_classes(thread, this);
        native "getDeclaringClass0" (thread, this: ClassRef) declaring_class(thread, this);
        native "getEnclosingMethod0" (thread, this: ClassRef) enclosing_method(thread, this);
        native "getSimpleBinaryName0" (thread, this: ClassRef)
            pool_string(thread, this, mirror::inner_entry(this).map_or(0, |entry| entry.inner_name_index));
        native "getGenericSignature0" (thread, this: ClassRef)
            reflect::generic_signature(thread, this, this.file.attributes);
        native "getRawAnnotations" (thread, this: ClassRef)
            raw_attribute(thread, this, this.file.attributes, ANNOTATIONS);
        native "getRawTypeAnnotations" (thread, this: ClassRef)
            raw_attribute(thread, this, this.file.attributes, TYPE_ANNOTATIONS);
        native "getConstantPool" (thread, this: Handle) new_constant_pool(thread, this);
        native "getRecordComponents0" (thread, this: ClassRef) record_components(thread, this);
        native "getNestHost0" (thread, this: ClassRef) thread.nest_host(this).map(|host| host.mirror());
        native "getNestMembers0" (thread, this: ClassRef) nest_members(thread, this);
        native "getPermittedSubclasses0" (thread, this: ClassRef) permitted_subclasses(thread, this);
    }
    "jdk/internal/reflect/Reflection" {
        // This native, then the method that wants to know.
        native "getCallerClass" (thread) Ok(caller_class(thread, 2).map_or(Handle::NULL, |class| class.mirror()));
        value "getClassAccessFlags" (_, class: ClassRef) access_flags(class.element());
        native "areNestMates" (thread, one: ClassRef, other: ClassRef)
            Ok(thread.nest_host(one)? == thread.nest_host(other)?);
    }
    "java/lang/reflect/Executable" {
        native "getParameters0" (thread, this: Handle) reflect::parameters(thread, this);
        native "getTypeAnnotationBytes0" (thread, this: Handle) {
            let method = reflect::method_of(this);
            raw_attribute(thread, method.class, method.attributes(), TYPE_ANNOTATIONS)
        };
    }
    "java/lang/reflect/Field" {
        native "getTypeAnnotationBytes0" (thread, this: Handle) {
            let field = reflect::field_of(this);
            raw_attribute(thread, field.class, field.attributes(), TYPE_ANNOTATIONS)
        };
    }
    "jdk/internal/reflect/NativeMethodAccessorImpl" {
        native "invoke0" (thread, method: Handle, receiver: Handle, arguments: Handle)
            reflect::invoke(thread, method, receiver, arguments);
    }
    "jdk/internal/reflect/DirectMethodHandleAccessor$NativeAccessor" {
        native "invoke0" (thread, method: Handle, receiver: Handle, arguments: Handle)
            reflect::invoke(thread, method, receiver, arguments);
    }
    "jdk/internal/reflect/NativeConstructorAccessorImpl" {
        native "newInstance0" (thread, constructor: Handle, arguments: Handle)
            reflect::new_instance(thread, constructor, arguments);
    }
    "jdk/internal/reflect/DirectConstructorHandleAccessor$NativeAccessor" {
        native "newInstance0" (thread, constructor: Handle, arguments: Handle)
            reflect::new_instance(thread, constructor, arguments);
    }
}
