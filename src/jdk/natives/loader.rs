//! `ClassLoader`, and the boot loader's natives.

use std::borrow::Cow;

use super::super::known::{self, assertions, buffer, class};
use super::super::string::{Text, new_string, read_string};
use super::super::{AssertionScope, jdk, jni, mirror, supplied};
use super::natives;
use crate::classfile::mutf8;
use crate::runtime::exception::{ARRAY_INDEX, ILLEGAL_ARGUMENT};
use crate::runtime::{ClassRef, Definition, Handle, JavaThread, Origin, Result};

/// The flags of `Lookup.defineClass`.
const NESTMATE: i32 = 1;
const HIDDEN: i32 = 2;
const STRONG: i32 = 4;

pub fn define(
    thread: &mut JavaThread,
    definition: Definition,
    protection_domain: Handle,
    data: Handle,
) -> Result<ClassRef> {
    thread.define_class(definition, |thread, mirror| {
        class::PROTECTION_DOMAIN.store(thread, mirror, protection_domain);
        class::DATA.store(thread, mirror, data);
    })
}

fn bytes_of(thread: &mut JavaThread, array: Handle, offset: i32, length: i32) -> Result<Cow<'static, [u8]>> {
    let range = jni::range(offset, length, thread.require(array)?.length());
    let range = range.ok_or_else(|| thread.throw_plain(ARRAY_INDEX))?;
    Ok(array.elements(thread)[range].to_vec().into())
}

fn name_of(name: Handle) -> Option<Vec<u8>> {
    name.non_null().map(|name| Text::of(name).to_internal_name())
}

pub(super) fn define_from_array(
    thread: &mut JavaThread,
    [loader, name, array, domain, source]: [Handle; 5],
    offset: i32,
    length: i32,
) -> Result<Handle> {
    let bytes = bytes_of(thread, array, offset, length)?;
    define_named(thread, [loader, name, domain], bytes, Origin::Outside(read_string(source).map(Into::into)))
}

fn define_named(
    thread: &mut JavaThread,
    [loader, name, domain]: [Handle; 3],
    bytes: Cow<'static, [u8]>,
    origin: Origin,
) -> Result<Handle> {
    let (loader, name) = (mirror::loader_of(thread.vm, loader), name_of(name));
    let definition = Definition::new(loader, name.as_deref(), bytes, origin);
    define(thread, definition, domain, Handle::NULL).map(|class| class.mirror())
}

fn define_from_buffer(
    thread: &mut JavaThread,
    [loader, name, direct, domain, source]: [Handle; 5],
    offset: i32,
    length: i32,
) -> Result<Handle> {
    let (start, length) = ((buffer::ADDRESS.get(direct) + i64::from(offset)) as usize, length as usize);
    // SAFETY: the library has checked the range against the buffer, which the handle keeps alive.
    let bytes = unsafe { std::slice::from_raw_parts(start as *const u8, length) };
    // The JDK's own loaders read the image through the VM's mapping of it.
    let (bytes, origin) = match jdk().image.copy(bytes) {
        Some(bytes) if mirror::loader_of(thread.vm, loader).is_permanent => (bytes, Origin::Image),
        _ => (bytes.to_vec(), Origin::Outside(read_string(source).map(Into::into))),
    };
    define_named(thread, [loader, name, domain], bytes.into(), origin)
}

fn define_for_lookup(
    thread: &mut JavaThread,
    lookup: ClassRef,
    [name, domain, data]: [Handle; 3],
    bytes: Cow<'static, [u8]>,
    flags: i32,
) -> Result<ClassRef> {
    let name = name_of(name);
    let definition = Definition {
        loader: lookup.loader,
        name: name.as_deref(),
        bytes,
        origin: if lookup.loader.is_boot() && !matches!(lookup.origin, Origin::Outside(_)) {
            Origin::Generated
        } else {
            Origin::Outside(None)
        },
        hidden: (flags & HIDDEN != 0).then_some(flags & STRONG != 0),
        nest_host: (flags & NESTMATE != 0).then_some(lookup),
    };
    let class = define(thread, definition, domain, data)?;
    if !class.is_in_package_of(&lookup) {
        return Err(thread.throw(ILLEGAL_ARGUMENT, "Lookup class and defined class are in different packages"));
    }
    Ok(class)
}

fn assertion_directives(thread: &mut JavaThread) -> Result<Handle> {
    let (object, options) = (assertions::CLASS.allocate(thread)?, &jdk().options.assertions);
    let string_class = known::string::CLASS.get(thread)?;
    for (names_field, flags_field, is_package) in [
        (&assertions::CLASSES, &assertions::CLASS_ENABLED, false),
        (&assertions::PACKAGES, &assertions::PACKAGE_ENABLED, true),
    ] {
        let named = options.iter().filter_map(|(scope, is_enabled)| match (scope, is_package) {
            (AssertionScope::Class(name), false) | (AssertionScope::Package(name), true) => Some((name, *is_enabled)),
            _ => None,
        });
        let (names, flags): (Vec<_>, Vec<_>) = named.unzip();
        let (names, flags) = (
            thread.new_array_from(string_class, names, |thread, name| new_string(thread, name))?,
            thread.new_primitive_array(b'Z', &flags)?,
        );
        names_field.store(thread, object, names);
        flags_field.store(thread, object, flags);
    }
    assertions::DEFAULT.set(
        object,
        options.iter().rfind(|(scope, _)| *scope == AssertionScope::Program).is_some_and(|&(_, is_enabled)| is_enabled),
    );
    Ok(object)
}

/// One loaded class of each of the boot loader's packages.
fn boot_packages(thread: &JavaThread) -> Vec<ClassRef> {
    let mut classes = thread.vm.classes();
    classes.retain(|class| {
        class.loader.is_boot() && class.is_permanent() && !class.is_array() && !class.package().is_empty()
    });
    classes.sort_by_key(|class| class.get().package());
    classes.dedup_by_key(|class| class.get().package());
    classes
}

natives! {
    "java/lang/ClassLoader" {
        value "registerNatives" (_) ();
        native "defineClass1" (
            thread, loader: Handle, name: Handle, array: Handle, offset: i32, length: i32, domain: Handle,
            source: Handle
        ) define_from_array(thread, [loader, name, array, domain, source], offset, length);
        native "defineClass2" (
            thread, loader: Handle, name: Handle, direct: Handle, offset: i32, length: i32, domain: Handle,
            source: Handle
        ) define_from_buffer(thread, [loader, name, direct, domain, source], offset, length);
        native "defineClass0" (
            thread, _: Handle, lookup: ClassRef, name: Handle, array: Handle, offset: i32, length: i32, domain: Handle,
            initializes: bool, flags: i32, data: Handle
        ) {
            let bytes = bytes_of(thread, array, offset, length)?;
            let class = define_for_lookup(thread, lookup, [name, domain, data], bytes, flags)?;
            if initializes { thread.initialize(class) } else { thread.link(class) }.map(|()| class.mirror())
        };
        native "findBootstrapClass" (thread, name: Handle) {
            let class = name_of(name).map(|name| thread.find_class(thread.vm.boot(), &name)).transpose()?;
            Ok(class.flatten().map_or(Handle::NULL, |class| class.mirror()))
        };
        native "findLoadedClass0" (thread, this: Handle, name: Handle) {
            let loader = mirror::loader_of(thread.vm, this);
            let class = name_of(name).map(|name| supplied::find_loaded(thread, loader, &name)).transpose()?;
            Ok(class.flatten().map_or(Handle::NULL, |class| class.mirror()))
        };
        native "retrieveDirectives" (thread) assertion_directives(thread);
    }
    "jdk/internal/loader/BootLoader" {
        value "setBootLoaderUnnamedModule0" (thread, module: Handle)
            thread.vm.boot_loader.unnamed_module.define(thread.vm, module, None);
        native "getSystemPackageNames" (thread) {
            let string_class = known::string::CLASS.get(thread)?;
            thread.new_array_from(string_class, boot_packages(thread),
                |thread, class| new_string(thread, &mutf8::lossy(class.package())))
        };
        native "getSystemPackageLocation" (thread, name: Handle) {
            let name = Text::of(name).to_internal_name();
            let is_in_it = |class: &ClassRef|
                class.loader.is_boot() && class.origin != Origin::Generated && class.package() == name;
            thread.vm.classes().into_iter().find(is_in_it)
                .map_or(Ok(Handle::NULL), |class| new_string(thread, &class.source()))
        };
    }
    "jdk/internal/jimage/NativeImageBuffer" {
        // It would load a library to map the image, which the VM has mapped already.
        value "<clinit>" (_) ();
        native "getNativeMap" (thread, path: Handle) {
            let image = &jdk().image;
            if read_string(path).is_none_or(|path| image.path().as_os_str() != path.as_str()) {
                return Ok(0);
            }
            jni::new_direct_buffer(thread, image.bytes().as_ptr() as usize, image.bytes().len() as i64)
        };
    }
}
