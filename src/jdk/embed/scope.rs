//! What an attached thread can do.

use std::marker::PhantomData;

use smallvec::SmallVec;

use super::super::string::{Text, new_string, read_string};
use super::super::{jdk, known, mirror, reflect, throwable};
use super::{Exception, FromValue, Global, Object, Result, Value};
use crate::classfile::{ClassFlags, FieldFlags, FieldType, MethodFlags, mutf8};
use crate::runtime::exception::{CLASS_CAST, ILLEGAL_ACCESS, ILLEGAL_ARGUMENT, NO_SUCH_FIELD, NO_SUCH_METHOD};
use crate::runtime::{self, Argument, ClassRef, Handle, JavaThread, MethodRef};

/// An attached thread's way into Java. The objects that it gives last until it ends.
///
/// Classes go by their binary names, such as `java.util.Map$Entry`, and come from the system class loader. Members go
/// by name and descriptor. Those of a named module must be public, in a public class of an exported package.
///
/// Between calls the thread may block or compute for as long as it likes: the collector does not wait for it.
pub struct Scope<'s> {
    /// It counts as stopped, except inside [`Self::run`].
    thread: &'s mut JavaThread,
    this_thread: PhantomData<*const ()>,
}

/// A method or a constructor that has been looked up, to be called many times with [`Scope::call`].
#[derive(Clone, Copy)]
pub struct Method<'s> {
    pub(super) method: MethodRef,
    /// A handle in the scope keeps the method's class from being unloaded.
    scope: PhantomData<Object<'s>>,
}

impl<'s> Scope<'s> {
    pub(super) fn new(thread: &'s mut JavaThread) -> Self {
        Self { thread, this_thread: PhantomData }
    }

    /// Runs `body` as a running thread, and catches what it throws.
    pub(super) fn run<T>(&mut self, body: impl FnOnce(&mut JavaThread) -> runtime::Result<T>) -> Result<T> {
        self.thread.enter();
        let result = body(self.thread).map_err(|_| self.thread.scope(Exception::catch));
        self.thread.leave();
        result
    }

    fn run_plain<T>(&mut self, body: impl FnOnce(&mut JavaThread) -> T) -> T {
        self.run(|thread| Ok(body(thread))).expect("nothing was thrown")
    }

    /// Runs `body`, which gives the type and bits of a value. That alone stays in the scope, of all that it made.
    fn run_for_value<R: FromValue<'s>>(
        &mut self,
        body: impl FnOnce(&mut JavaThread) -> runtime::Result<(u8, u64)>,
    ) -> Result<R> {
        let value =
            self.run(|thread| thread.scope(body).map(|(letter, word)| Value::from_word(thread, letter, word)))?;
        R::from_value(value).map_or_else(
            || {
                self.run(|thread| {
                    let (given, wanted) = (value.describe(thread), std::any::type_name::<R>());
                    Err(thread.throw(CLASS_CAST, format_args!("the result is {given}, which cannot be a {wanted}")))
                })
            },
            Ok,
        )
    }

    fn run_for_object(&mut self, body: impl FnOnce(&mut JavaThread) -> runtime::Result<Handle>) -> Result<Object<'s>> {
        self.run_for_value(|thread| body(thread).map(word_of))
    }

    /// Runs `body` in a scope of its own, so that a loop can let go of the objects of each turn.
    pub fn nested<T>(&mut self, body: impl FnOnce(&mut Scope) -> T) -> T {
        let mark = self.thread.handles.len();
        let result = body(&mut Scope::new(self.thread));
        self.run_plain(|thread| thread.handles.truncate(mark));
        result
    }

    /// Looks up a method, which may be inherited, or a constructor, whose name is `<init>`.
    pub fn method(&mut self, class: &str, name: &str, descriptor: &str) -> Result<Method<'s>> {
        let method =
            self.run(|thread| find_class(thread, class).and_then(|class| find(thread, class, name, descriptor)));
        Ok(Method { method: method?, scope: PhantomData })
    }

    /// Calls a method. An instance method takes its receiver first, and a constructor gives the new object.
    pub fn call<R: FromValue<'s>>(&mut self, method: Method, arguments: &[Value]) -> Result<R> {
        self.run_for_value(|thread| call(thread, method.method, arguments))
    }

    /// Looks up a static method and calls it.
    pub fn call_static<R: FromValue<'s>>(
        &mut self,
        class: &str,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<R> {
        self.run_for_value(|thread| {
            let class = find_class(thread, class)?;
            find(thread, class, name, descriptor).and_then(|method| call(thread, method, arguments))
        })
    }

    /// Looks up an instance method in the class of `receiver` and calls it.
    pub fn call_method<R: FromValue<'s>>(
        &mut self,
        receiver: Object,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<R> {
        let arguments: SmallVec<[Value; 8]> = [receiver.into()].into_iter().chain(arguments.iter().copied()).collect();
        self.run_for_value(|thread| {
            find(thread, receiver.handle.class(), name, descriptor).and_then(|method| call(thread, method, &arguments))
        })
    }

    /// Looks up a constructor and makes an object with it.
    pub fn new_object(&mut self, class: &str, descriptor: &str, arguments: &[Value]) -> Result<Object<'s>> {
        self.call_static(class, "<init>", descriptor, arguments)
    }

    /// Reads an instance field.
    pub fn field<R: FromValue<'s>>(&mut self, object: Object, name: &str, descriptor: &str) -> Result<R> {
        self.run_for_value(|thread| read(thread, object.handle.class(), Some(object.handle), name, descriptor))
    }

    /// Reads a static field.
    pub fn static_field<R: FromValue<'s>>(&mut self, class: &str, name: &str, descriptor: &str) -> Result<R> {
        self.run_for_value(|thread| {
            find_class(thread, class).and_then(|class| read(thread, class, None, name, descriptor))
        })
    }

    /// A `String`.
    pub fn new_string(&mut self, text: &str) -> Result<Object<'s>> {
        self.run_for_object(|thread| new_string(thread, text))
    }

    /// What the object's `toString` gives, with U+FFFD for a lone surrogate.
    pub fn to_string(&mut self, object: Object) -> Result<String> {
        self.run(|thread| {
            thread.scope(|thread| {
                let string: Handle = known::object::TO_STRING.call(thread, &[object.handle.into()])?;
                Ok(read_string(string).unwrap_or_else(|| "null".into()))
            })
        })
    }

    /// A `byte[]`.
    pub fn new_bytes(&mut self, bytes: &[u8]) -> Result<Object<'s>> {
        self.run_for_object(|thread| thread.new_primitive_array(b'B', bytes))
    }

    /// A copy of a `byte[]`.
    pub fn to_bytes(&mut self, array: Object) -> Result<Vec<u8>> {
        self.run(|thread| {
            Value::from(array).checked(thread, thread.vm.boot(), FieldType::parse(b"[B"), format_args!("the array"))?;
            Ok(array.handle.elements(thread).to_vec())
        })
    }

    /// An array of objects. `java.lang.reflect.Array` makes and reads arrays of any kind.
    pub fn new_array(&mut self, component: &str, elements: &[Value]) -> Result<Object<'s>> {
        self.run_for_object(|thread| {
            let class = find_class(thread, component)?;
            thread.new_array_from(class, elements, |thread, element| {
                match element.checked(thread, class.loader, Some(class.field_type()), format_args!("an element"))? {
                    Argument::Object(object) => Ok(object),
                    _ => unreachable!("no primitive type has a binary name"),
                }
            })
        })
    }

    /// An exception for a native method to return or, if it cannot be made, the one that says why.
    pub fn new_exception(&mut self, class: &str, message: &str) -> Exception {
        let thrown = self.run(|thread| {
            thread.scope(|thread| {
                let class = find_class(thread, class)?;
                if !class.is_assignable_to(known::throwable::CLASS.load(thread)?) {
                    return Err(thread.throw(ILLEGAL_ARGUMENT, format_args!("{class} is not a Throwable")));
                }
                find(thread, class, "<init>", "(Ljava/lang/String;)V")?;
                let message = new_string(thread, message)?;
                let exception = throwable::construct(thread, class, Some(message))?;
                Err::<(), _>(thread.throw_object(exception))
            })
        });
        thrown.expect_err("it always throws")
    }

    /// Whether the object is an instance of a class.
    pub fn is_instance_of(&mut self, object: Object, class: &str) -> Result<bool> {
        self.run(|thread| thread.scope(|thread| Ok(object.handle.is_instance_of(find_class(thread, class)?))))
    }

    /// Java's `==`.
    pub fn is_same(&mut self, one: Object, other: Object) -> bool {
        self.run_plain(|_| one.handle.is(other.handle))
    }

    /// Lets an object outlast the scope.
    pub fn keep(&mut self, object: Object) -> Global {
        self.run_plain(|thread| Global::new(thread, object.handle))
    }

    /// The object that `global` keeps.
    pub fn local(&mut self, global: &Global) -> Object<'s> {
        Object::new(self.run_plain(|thread| thread.handle(global.0.handle().reference())))
    }

    /// Checks that the JDK has every field and method that the VM knows by name. The VM itself looks for each only when
    /// it first needs it.
    pub fn check_class_library(&mut self) -> Result<()> {
        self.run(|thread| thread.scope(|thread| known::check(thread, jdk().feature)))
    }
}

fn word_of(object: Handle) -> (u8, u64) {
    (b'L', Argument::from(object).to_word())
}

/// Loads a class, and leaves a handle to it in the current scope.
pub(super) fn find_class(thread: &mut JavaThread, name: &str) -> runtime::Result<ClassRef> {
    let class = thread.scope(|thread| {
        let loader = known::loader::SYSTEM.call(thread, &[])?;
        thread.load_class(mirror::loader_of(thread.vm, loader), &Text::from_str(name).to_internal_name())
    })?;
    thread.handle(class.mirror().reference());
    Ok(class)
}

/// Whether a member may be named through `class`. What the JDK keeps to itself could corrupt the VM.
fn is_reachable(thread: &JavaThread, class: ClassRef, is_public: bool) -> bool {
    class.module.name().is_none()
        || is_public
            && class.flags.contains(ClassFlags::PUBLIC)
            && class.is_exported_to(&thread.vm.boot_loader.unnamed_module)
}

pub(super) fn to_mutf8(texts: [&str; 2]) -> [Vec<u8>; 2] {
    texts.map(|text| mutf8::from_utf16(text.encode_utf16()))
}

/// A method of `class`, named through it or through a supertype that is less hidden.
fn find(thread: &mut JavaThread, class: ClassRef, name: &str, descriptor: &str) -> runtime::Result<MethodRef> {
    let [own_name, own_descriptor] = to_mutf8([name, descriptor]);
    let lookup = |through: ClassRef| {
        let method = through.lookup_method(&own_name, &own_descriptor)?;
        let is_callable = method.name != b"<clinit>" && (!method.is_constructor() || method.class == class);
        (is_callable && *method.descriptor == own_descriptor).then_some(method)
    };
    let Some(found) = lookup(class) else {
        return Err(thread.throw(NO_SUCH_METHOD, format_args!("{class}.{name}{descriptor}")));
    };
    let mut supertypes = class.superclasses().chain(class.all_interfaces.iter().copied());
    let reachable = supertypes.find_map(|through| {
        // A public method is as reachable as the class that inherits it, and any other only where it is declared.
        lookup(through).filter(|method| {
            let is_public = method.is(MethodFlags::PUBLIC);
            is_reachable(thread, if is_public { through } else { method.class }, is_public)
        })
    });
    reachable
        .ok_or_else(|| thread.throw(ILLEGAL_ACCESS, format_args!("'{found}' is kept within {}", found.class.module)))
}

fn call(thread: &mut JavaThread, method: MethodRef, given: &[Value]) -> runtime::Result<(u8, u64)> {
    let class = method.class;
    let takes_receiver = !method.is_static() && !method.is_constructor();
    let expected = method.signature().parameters.len() - usize::from(method.is_constructor());
    if given.len() != expected {
        let (receiver, given) = (if takes_receiver { ", the receiver first" } else { "" }, given.len());
        let message = format_args!("'{method}' takes {expected} arguments{receiver}, but was given {given}");
        return Err(thread.throw(ILLEGAL_ARGUMENT, message));
    }
    let (receiver, given) = given.split_at(takes_receiver.into());
    let mut arguments = SmallVec::<[Argument; 8]>::new();
    match receiver {
        [] => {}
        [Value::Object(object)] if object.handle.is_instance_of(class) => arguments.push(object.handle.into()),
        [other, ..] => {
            let message = format!("the receiver of '{method}' must be {class}, but is {}", other.describe(thread));
            return Err(thread.throw(ILLEGAL_ARGUMENT, message));
        }
    }
    for (position, (value, wanted)) in (1..).zip(given.iter().zip(method.method_descriptor().parameters())) {
        let role = format_args!("argument {position} of '{method}'");
        arguments.push(value.checked(thread, class.loader, Some(wanted), role)?);
    }
    if method.is_constructor() {
        let object = reflect::allocate_instance(thread, class)?;
        arguments.insert(0, object.into());
        return thread.call(method, &arguments).map(|()| word_of(object));
    }
    let word = if takes_receiver {
        thread.call_virtual(method, &arguments)
    } else {
        thread.initialize(class).and_then(|()| thread.call(method, &arguments))
    };
    Ok((method.signature().result, word?))
}

/// Reads a field of `object`, or a static one.
fn read(
    thread: &mut JavaThread,
    class: ClassRef,
    object: Option<Handle>,
    name: &str,
    descriptor: &str,
) -> runtime::Result<(u8, u64)> {
    let [own_name, own_descriptor] = to_mutf8([name, descriptor]);
    let field = class.lookup_field(&own_name, &own_descriptor).filter(|field| field.is_static() == object.is_none());
    let field = field.ok_or_else(|| thread.throw(NO_SUCH_FIELD, format_args!("{class}.{name}:{descriptor}")))?;
    if !is_reachable(thread, field.class, field.flags.contains(FieldFlags::PUBLIC)) {
        return Err(thread.throw(ILLEGAL_ACCESS, format_args!("{field} is kept within {}", field.class.module)));
    }
    let holder = object.map_or_else(|| thread.initialize(field.class).map(|()| field.class.mirror()), Ok)?;
    let word = holder.reference().get_word(field.offset as usize, field.letter());
    // The field may be volatile.
    std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
    Ok((field.letter(), word))
}
