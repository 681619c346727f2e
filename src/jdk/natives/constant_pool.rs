//! `jdk.internal.reflect.ConstantPool`, through which the class library parses annotations.

use super::super::reflect;
use super::super::string::intern;
use super::natives;
use crate::classfile::{Constant, Tag};
use crate::runtime::exception::ILLEGAL_ARGUMENT;
use crate::runtime::{ClassRef, Handle, JavaThread, Result};

/// What `read` makes of an entry, which is `None` if it is of the wrong kind.
fn entry<T>(
    thread: &mut JavaThread,
    class: ClassRef,
    index: i32,
    read: impl FnOnce(u16, Constant<'static>) -> Option<T>,
) -> Result<T> {
    let Some(index) = u16::try_from(index).ok().filter(|index| (1..class.file.pool.count()).contains(index)) else {
        return Err(thread.throw(ILLEGAL_ARGUMENT, "Constant pool index out of bounds"));
    };
    let value = class.file.pool.get(index).ok().and_then(|constant| read(index, constant));
    value.ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "Wrong type at constant pool index"))
}

/// The contents of an entry that matches a pattern.
macro_rules! at {
    ($thread:ident, $class:ident, $index:ident, $pattern:pat => $value:expr) => {
        entry($thread, $class, $index, |_, constant| if let $pattern = constant { Some($value) } else { None })
    };
}

fn index_of(thread: &mut JavaThread, class: ClassRef, index: i32, tags: &[Tag]) -> Result<u16> {
    entry(thread, class, index, |index, constant| tags.contains(&constant.tag()).then_some(index))
}

fn strings(thread: &mut JavaThread, texts: &[&[u8]]) -> Result<Handle> {
    let class = super::super::known::string::CLASS.get(thread)?;
    thread.new_array_from(class, texts, |thread, text| intern(thread, text))
}

/// A `Field`, a `Method` or a `Constructor`. With `only_loaded`, null unless its class has been loaded.
fn member(thread: &mut JavaThread, class: ClassRef, index: i32, tags: &[Tag], only_loaded: bool) -> Result<Handle> {
    let index = index_of(thread, class, index, tags)?;
    if only_loaded && class.loader.find(class.member_ref(index).class).is_none() {
        Ok(Handle::NULL)
    } else if tags == FIELD {
        thread.resolve_field(class, index).and_then(|field| reflect::new_field(thread, field))
    } else {
        thread.resolve_method(class, index).and_then(|(_, method)| reflect::new_executable(thread, method))
    }
}

const FIELD: &[Tag] = &[Tag::Fieldref];
const METHOD: &[Tag] = &[Tag::Methodref, Tag::InterfaceMethodref];
const MEMBER: &[Tag] = &[Tag::Fieldref, Tag::Methodref, Tag::InterfaceMethodref];

natives! {
    "jdk/internal/reflect/ConstantPool" {
        value "getSize0" (_, _: Handle, class: ClassRef) i32::from(class.file.pool.count());
        native "getTagAt0" (thread, _: Handle, class: ClassRef, index: i32)
            entry(thread, class, index, |_, constant| Some(constant.tag() as i8));
        native "getIntAt0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::Integer(value) => value);
        native "getLongAt0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::Long(value) => value);
        native "getFloatAt0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::Float(bits) => bits as i32);
        native "getDoubleAt0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::Double(bits) => bits as i64);
        native "getUTF8At0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::Utf8(text) => text).and_then(|text| intern(thread, text));
        native "getStringAt0" (thread, _: Handle, class: ClassRef, index: i32)
            at!(thread, class, index, Constant::String { string_index } => string_index)
                .and_then(|text| reflect::pool_string(thread, class, text));
        native "getClassAt0" (thread, _: Handle, class: ClassRef, index: i32)
            index_of(thread, class, index, &[Tag::Class]).and_then(|index| thread.resolve_class(class, index))
                .map(|class| class.mirror());
        native "getClassAtIfLoaded0" (thread, _: Handle, class: ClassRef, index: i32) {
            let name = class.file.pool.class_name(index_of(thread, class, index, &[Tag::Class])?).unwrap_or_default();
            Ok(class.loader.find(name).map_or(Handle::NULL, |class| class.mirror()))
        };
        native "getClassRefIndexAt0" (thread, _: Handle, class: ClassRef, index: i32)
            index_of(thread, class, index, MEMBER).map(|index| i32::from(class.member_ref(index).class_index));
        native "getNameAndTypeRefIndexAt0" (thread, _: Handle, class: ClassRef, index: i32) at!(thread, class, index,
            Constant::Fieldref { name_and_type_index, .. } | Constant::Methodref { name_and_type_index, .. }
            | Constant::InterfaceMethodref { name_and_type_index, .. }
            | Constant::InvokeDynamic { name_and_type_index, .. }
            => i32::from(name_and_type_index));
        native "getNameAndTypeRefInfoAt0" (thread, _: Handle, class: ClassRef, index: i32) {
            let found = entry(thread, class, index, |index, _| class.file.pool.name_and_type(index).ok())?;
            strings(thread, &[found.name, found.descriptor])
        };
        native "getMemberRefInfoAt0" (thread, _: Handle, class: ClassRef, index: i32) {
            let member = class.member_ref(index_of(thread, class, index, MEMBER)?);
            strings(thread, &[member.class, member.name, member.descriptor])
        };
        native "getFieldAt0" (thread, _: Handle, class: ClassRef, index: i32)
            member(thread, class, index, FIELD, false);
        native "getFieldAtIfLoaded0" (thread, _: Handle, class: ClassRef, index: i32)
            member(thread, class, index, FIELD, true);
        native "getMethodAt0" (thread, _: Handle, class: ClassRef, index: i32)
            member(thread, class, index, METHOD, false);
        native "getMethodAtIfLoaded0" (thread, _: Handle, class: ClassRef, index: i32)
            member(thread, class, index, METHOD, true);
    }
}
