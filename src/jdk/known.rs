//! The classes, fields and methods of the class library that the VM knows by name.
//!
//! Each is looked up when it is first used, so that start-up loads no class for the table's sake. A test looks them all
//! up, on each JDK that it runs on.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::frame::Reference;
use crate::heap::Element;
use crate::runtime::exception::{NO_SUCH_FIELD, NO_SUCH_METHOD};
use crate::runtime::{Argument, ClassRef, FromWord, Handle, JavaThread, Meta, MethodRef, Result};

pub struct KnownClass {
    pub name: &'static str,
    class: OnceLock<ClassRef>,
}

impl KnownClass {
    /// The class, initialised.
    #[inline]
    pub fn get(&self, thread: &mut JavaThread) -> Result<ClassRef> {
        let class = self.load(thread)?;
        thread.initialize(class).map(|()| class)
    }

    #[inline]
    pub fn load(&self, thread: &mut JavaThread) -> Result<ClassRef> {
        match self.class.get() {
            Some(&class) => Ok(class),
            None => thread.boot_class(self.name).map(|class| *self.class.get_or_init(|| class)),
        }
    }

    /// An instance on which no constructor has run.
    pub fn allocate(&self, thread: &mut JavaThread) -> Result<Handle> {
        let class = self.get(thread)?;
        thread.new_object(class)
    }

    /// The initialised class's mirror, which has its static fields.
    pub fn statics(&self, thread: &mut JavaThread) -> Result<Handle> {
        Ok(self.get(thread)?.mirror())
    }
}

/// An instance field or, given its class's mirror, a static one.
pub struct KnownField<T> {
    class: &'static KnownClass,
    name: &'static str,
    offset: AtomicU32,
    value: PhantomData<T>,
}

impl<T: Element> KnownField<T> {
    #[inline(always)]
    pub fn offset(&self, object: Reference) -> usize {
        match self.offset.load(Relaxed) {
            0 => self.find_offset(object),
            offset => offset as usize,
        }
    }

    #[cold]
    fn find_offset(&self, object: Reference) -> usize {
        let holder = object.class().superclasses().find(|class| class.is(self.class.name));
        let offset = self.offset_in(holder.unwrap_or_else(|| object.mirrored_class()));
        let offset = offset.unwrap_or_else(|| panic!("this JDK has no field {}.{}", self.class.name, self.name));
        self.offset.store(offset, Relaxed);
        offset as usize
    }

    fn offset_in(&self, class: ClassRef) -> Option<u32> {
        let field = class.fields.iter().find(|field| field.name == self.name.as_bytes())?;
        (class.is(self.class.name) && field.size() as usize == size_of::<T>()).then_some(field.offset)
    }

    fn check(&self, thread: &mut JavaThread) -> Result<()> {
        let offset = self.offset_in(self.class.load(thread)?);
        offset.map(drop).ok_or_else(|| thread.throw(NO_SUCH_FIELD, format_args!("{}.{}", self.class.name, self.name)))
    }

    #[inline(always)]
    pub fn get(&self, object: impl Into<Reference>) -> T {
        let object = object.into();
        object.get(self.offset(object))
    }

    /// For a primitive. A reference needs [`KnownField::store`].
    #[inline(always)]
    pub fn set(&self, object: impl Into<Reference>, value: T) {
        let object = object.into();
        object.set(self.offset(object), value);
    }
}

impl KnownField<Reference> {
    #[inline]
    pub fn load(&self, thread: &mut JavaThread, object: Handle) -> Handle {
        thread.handle(self.get(object))
    }

    #[inline]
    pub fn store(&self, thread: &JavaThread, object: impl Into<Reference>, value: impl Into<Reference>) {
        let object = object.into();
        thread.cards.store(object, self.offset(object), value.into());
    }
}

pub struct KnownMethod {
    class: &'static KnownClass,
    /// The name, then as much of the descriptor as tells it from its namesakes.
    signature: &'static str,
    method: OnceLock<MethodRef>,
}

impl KnownMethod {
    pub fn get(&self, thread: &mut JavaThread) -> Result<MethodRef> {
        if let Some(&method) = self.method.get() {
            return Ok(method);
        }
        let class = self.class.load(thread)?;
        match class.methods.iter().find(|method| method.has_signature(self.signature)) {
            Some(method) => Ok(*self.method.get_or_init(|| Meta::new(method))),
            None => Err(thread.throw(NO_SUCH_METHOD, format_args!("{}.{}", self.class.name, self.signature))),
        }
    }

    fn check(&self, thread: &mut JavaThread) -> Result<()> {
        self.get(thread).map(drop)
    }

    /// Calls it as bytecode would: after initialising its class, and by the receiver's class if there is one.
    pub fn call<R: FromWord>(&self, thread: &mut JavaThread, arguments: &[Argument]) -> Result<R> {
        let method = self.get(thread)?;
        thread.initialize(method.class)?;
        if method.is_static() { thread.call(method, arguments) } else { thread.call_virtual(method, arguments) }
    }

    /// A new object, made with this constructor.
    pub fn construct(&self, thread: &mut JavaThread, arguments: &[Argument]) -> Result<Handle> {
        let constructor = self.get(thread)?;
        thread.construct(constructor, arguments)
    }
}

type Check = fn(&mut JavaThread) -> Result<()>;

macro_rules! known {
    ($($module:ident $class:literal {
        $(field $field:ident: $type:ty = $name:literal $(in $field_versions:expr)?;)*
        $(method $method:ident = $signature:literal $(in $method_versions:expr)?;)*
    })*) => {
        $(pub mod $module {
            use super::*;

            pub static CLASS: KnownClass = KnownClass { name: $class, class: OnceLock::new() };
            $(pub static $field: KnownField<$type> =
                KnownField { class: &CLASS, name: $name, offset: AtomicU32::new(0), value: PhantomData };)*
            $(pub static $method: KnownMethod =
                KnownMethod { class: &CLASS, signature: $signature, method: OnceLock::new() };)*
        })*

        /// Looks up every member that this JDK should have.
        pub fn check(thread: &mut JavaThread, feature: u16) -> Result<()> {
            let members: &[(&[RangeInclusive<u16>], Check)] = &[$(
                $((&[$($field_versions)?], |thread| $module::$field.check(thread)),)*
                $((&[$($method_versions)?], |thread| $module::$method.check(thread)),)*
            )*];
            let mut present =
                members.iter().filter(|(versions, _)| versions.iter().all(|versions| versions.contains(&feature)));
            present.try_for_each(|(_, check)| check(thread))
        }
    };
}

include!("known_table.rs");
