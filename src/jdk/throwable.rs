//! Making exceptions, and their stack traces.

use smallvec::SmallVec;

use super::frames::{Traits, traits};
use super::known::{self, throwable, trace_element};
use super::string::{Text, new_string, read_string};
use super::{jdk, mirror, thread_object};
use crate::classfile::MethodFlags;
use crate::classfile::attribute::SourceFile;
use crate::frame::Reference;
use crate::heap::Kind;
use crate::runtime::exception::{IN_INITIALIZER, NO_SUCH_METHOD};
use crate::runtime::{Activation, ClassRef, Handle, JavaThread, Meta, MethodRef, Result};

/// The most frames in a stack trace, as on HotSpot.
const MAX_DEPTH: usize = 1024;

/// A frame of a stack trace in a `long`: the method's address, with the bytecode offset above it.
#[derive(Clone, Copy)]
pub struct Place(pub i64);

impl Place {
    /// Set on the first place if hidden frames were above it. Methods are aligned, so the bit is free.
    const UNDER_HIDDEN: i64 = 1;

    pub fn of(activation: Activation) -> Self {
        Self(activation.method.address() as i64 | i64::from(activation.pc) << 48)
    }

    pub fn method(self) -> MethodRef {
        Meta::at(self.0 as usize & ((1 << 48) - 2))
    }

    pub fn pc(self) -> u16 {
        (self.0 >> 48) as u16
    }

    /// Whether the exception arose in this very frame.
    pub fn is_origin(self) -> bool {
        self.0 & Self::UNDER_HIDDEN == 0
    }
}

/// A new exception of a boot class.
pub fn new_exception(thread: &mut JavaThread, class: &str, message: Option<&str>, cause: Handle) -> Result<Handle> {
    if !jdk().can_throw() {
        super::fail(format_args!("{}: {}", class.replace('/', "."), message.unwrap_or_default()));
    }
    let class = thread.boot_class(class)?;
    let message = message.map(|message| new_string(thread, message)).transpose()?;
    let exception = construct(thread, class, message)?;
    if !cause.is_null() {
        throwable::CAUSE.store(thread, exception, cause);
    }
    Ok(exception)
}

/// A new exception of any class, made with the constructor that takes a message or the one that takes nothing.
pub fn construct(thread: &mut JavaThread, class: ClassRef, message: Option<Handle>) -> Result<Handle> {
    let descriptor = if message.is_some() { "(Ljava/lang/String;)V" } else { "()V" };
    match class.declared_method(b"<init>", descriptor.as_bytes()) {
        Some(constructor) => thread.construct(constructor, message.map(Into::into).as_slice()),
        None => Err(thread.throw(NO_SUCH_METHOD, format_args!("{class}.<init>{descriptor}"))),
    }
}

/// An error of an initialised class, made without running Java code.
pub fn without_constructor(thread: &mut JavaThread, class: &str, message: Option<&str>) -> Result<Handle> {
    let class = thread.boot_class(class)?;
    let error = thread.new_object(class)?;
    if let Some(message) = message {
        let message = new_string(thread, message)?;
        throwable::MESSAGE.store(thread, error, message);
    }
    fill_in(thread, error).map(|()| error)
}

/// An exception's class and message, without running Java code.
fn headline(exception: Reference) -> String {
    let message = read_string(throwable::MESSAGE.get(exception));
    format!("{}{}", exception.class(), message.map_or(String::new(), |message| format!(": {message}")))
}

/// An error that names what an initialiser threw and has its stack trace, but keeps nothing else of it alive.
pub fn summarize_failure(thread: &mut JavaThread, exception: Handle) -> Result<Handle> {
    let name = thread_object::name(thread.thread_object());
    let summary = without_constructor(
        thread,
        IN_INITIALIZER,
        Some(&format!("Exception {} [in thread \"{name}\"]", headline(exception.reference()))),
    )?;
    throwable::BACKTRACE.store(thread, summary, throwable::BACKTRACE.get(exception));
    throwable::DEPTH.set(summary, throwable::DEPTH.get(exception));
    Ok(summary)
}

/// The frames of a thread that a stack trace shows, after those for which `is_preamble` holds.
pub fn visible_places(thread: &JavaThread, mut is_preamble: impl FnMut(MethodRef) -> bool) -> SmallVec<[i64; 64]> {
    let (mut places, mut in_preamble, mut flag) = (SmallVec::new(), true, 0);
    thread.walk_stack(|activation| {
        in_preamble = in_preamble && is_preamble(activation.method);
        if in_preamble {
        } else if traits(activation.method).contains(Traits::HIDDEN) {
            flag = Place::UNDER_HIDDEN;
        } else {
            places.push(Place::of(activation).0 | flag);
        }
        places.len() < MAX_DEPTH
    });
    places
}

/// Handles that keep the methods of `places` from being unloaded.
pub fn hold_classes(thread: &mut JavaThread, places: &[i64]) -> Vec<Handle> {
    let mut classes: Vec<_> =
        places.iter().map(|&place| Place(place).method().class).filter(|class| !class.is_permanent()).collect();
    classes.dedup();
    classes.iter().map(|class| thread.handle(class.mirror().reference())).collect()
}

/// `Throwable.fillInStackTrace`. A backtrace is a `long[]` of places or, if it has classes that could be unloaded, an
/// `Object[]` of that and their mirrors.
pub fn fill_in(thread: &mut JavaThread, exception: Handle) -> Result<()> {
    let class = exception.class();
    let places = visible_places(thread, |method| {
        (method.name == b"fillInStackTrace" || method.is_constructor()) && class.is_assignable_to(method.class)
    });
    let mut backtrace = thread.new_primitive_array(b'J', &places)?;
    let mut held = hold_classes(thread, &places);
    if !held.is_empty() {
        held.insert(0, backtrace);
        backtrace = thread.new_array_of(thread.vm.object_class(), &held)?;
    }
    throwable::BACKTRACE.store(thread, exception, backtrace);
    throwable::DEPTH.set(exception, places.len() as i32);
    Ok(())
}

/// The places in a backtrace, which may be null.
pub fn places_in(backtrace: Reference) -> Vec<i64> {
    match backtrace {
        Reference::NULL => Vec::new(),
        _ if backtrace.shape().kind == Kind::ReferenceArray => places_in(backtrace.elements()[0]),
        _ => backtrace.elements().to_vec(),
    }
}

pub fn source_file(class: ClassRef) -> Option<&'static [u8]> {
    class.file.pool.utf8(class.attribute::<SourceFile>()?.sourcefile_index).ok()
}

/// Sets the fields of a `StackTraceElement`.
pub fn describe_place(thread: &mut JavaThread, element: Handle, place: Place) -> Result<()> {
    let (method, class) = (place.method(), place.method().class);
    let texts = [
        (&trace_element::METHOD_NAME, Some(Text::from_mutf8(method.name))),
        (&trace_element::FILE_NAME, source_file(class).map(Text::from_mutf8)),
        (&trace_element::MODULE_NAME, class.module.name().map(Text::from_str)),
        (&trace_element::MODULE_VERSION, class.module.version().map(Text::from_str)),
    ];
    for (field, text) in texts {
        let string = text.map_or(Ok(Handle::NULL), |text| jdk().interned.intern_text(thread, &text))?;
        field.store(thread, element, string);
    }
    let name = mirror::name_of(thread, class)?;
    trace_element::CLASS_NAME.store(thread, element, name);
    trace_element::MIRROR.store(thread, element, class.mirror());
    if let Some(loader) = class.loader.object().non_null() {
        trace_element::LOADER_NAME.store(thread, element, known::loader::NAME.get(loader));
    }
    let line = if method.is(MethodFlags::NATIVE) { -2 } else { method.line_number(place.pc()).map_or(-1, i32::from) };
    trace_element::LINE.set(element, line);
    Ok(())
}

/// A `StackTraceElement[]`.
pub fn new_stack_trace(thread: &mut JavaThread, places: &[i64]) -> Result<Handle> {
    let class = trace_element::CLASS.get(thread)?;
    thread.new_array_from(class, places, |thread, &place| {
        let element = thread.new_object(class)?;
        describe_place(thread, element, Place(place)).map(|()| element)
    })
}

/// Hands what is known of a refused class to whoever reports it, if `exception` or a cause of it refused one.
pub fn report_rejection(thread: &mut JavaThread, mut exception: Handle) {
    // Causes can form a cycle.
    for _ in 0..16 {
        if let Some(rejection) = thread.vm.take_rejection(exception) {
            return (jdk().report_rejection)(&rejection);
        }
        let Some(cause) = throwable::CAUSE.load(thread, exception).non_null() else { return };
        exception = cause;
    }
}

/// An exception with its causes and their frames, without running Java code.
pub fn describe(exception: Handle) -> String {
    let causes = std::iter::successors(Some(exception.reference()), |&last| {
        Some(throwable::CAUSE.get(last)).filter(|&cause| !cause.is_null() && cause != last)
    });
    let describe = |exception: Reference| {
        let frames = places_in(throwable::BACKTRACE.get(exception))
            .into_iter()
            .map(|place| format!("\n\tat {}", Place(place).method()));
        headline(exception) + &frames.collect::<String>()
    };
    causes.take(16).map(describe).collect::<Vec<_>>().join("\nCaused by: ")
}
