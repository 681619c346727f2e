//! Calls between Rust and Java, and walking the stack.

use super::{ClassRef, Handle, JavaThread, Meta, MethodRef, Result};
use crate::frame::{Record, Reference, Slot, Value};
use crate::heap::cell_at;

/// A value for Java code.
#[derive(Clone, Copy)]
pub enum Argument {
    /// The bits of an `int` or a `float`.
    Narrow(i32),
    /// The bits of a `long` or a `double`.
    Wide(i64),
    Object(Handle),
}

impl Argument {
    /// The value with these bits, of the primitive type whose descriptor is `letter`.
    pub fn primitive(letter: u8, bits: u64) -> Self {
        if matches!(letter, b'J' | b'D') { Self::Wide(bits as i64) } else { Self::Narrow(bits as i32) }
    }

    /// The bits that a slot or the accumulator would hold now.
    #[inline(always)]
    pub fn to_word(self) -> u64 {
        match self {
            Self::Narrow(value) => value.to_word(),
            Self::Wide(value) => value.to_word(),
            Self::Object(object) => object.reference().to_word(),
        }
    }
}

/// A result of Java code.
pub trait FromWord {
    fn from_word(thread: &mut JavaThread, word: u64) -> Self;
}

/// A parameter of a native method.
pub trait FromSlots {
    /// For each Java parameter that it stands for: `L`, `J` for two slots, or `I` for any other.
    const CLASSES: &[u8] = if Self::SLOTS == 2 { b"J" } else { b"I" };
    const SLOTS: usize = 1;
    fn from_slots(first: *mut Slot) -> Self;
}

/// The arguments of a native method: the locals of its frame, to be read by its descriptor.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Arguments(pub *mut Slot);

impl Arguments {
    /// The argument at `slot`.
    #[inline(always)]
    pub fn get<T: FromSlots>(self, slot: usize) -> T {
        T::from_slots(self.0.wrapping_add(slot))
    }

    #[inline(always)]
    pub fn take<T: FromSlots>(&mut self) -> T {
        let value = self.get(0);
        self.0 = self.0.wrapping_add(T::SLOTS);
        value
    }
}

macro_rules! conversions {
    ($($type:ty as $value:ty: $variant:ident, |$from:ident| $to_bits:expr, |$stored:ident| $to_type:expr;)*) => {$(
        impl From<$type> for Argument {
            #[inline(always)]
            fn from($from: $type) -> Self {
                Self::$variant($to_bits)
            }
        }

        impl FromWord for $type {
            #[inline(always)]
            fn from_word(_: &mut JavaThread, word: u64) -> Self {
                let $stored = <$value as Value>::from_word(word);
                $to_type
            }
        }

        impl FromSlots for $type {
            const SLOTS: usize = <$value as Value>::SLOTS;

            #[inline(always)]
            fn from_slots(first: *mut Slot) -> Self {
                // SAFETY: a native reads the parameters that its descriptor declares, which its caller has stored.
                let $stored = unsafe { Slot::read::<$value>(first) };
                $to_type
            }
        }
    )*};
}

conversions! {
    bool as i32: Narrow, |value| value.into(), |value| value as u8 != 0;
    i8 as i32: Narrow, |value| value.into(), |value| value as i8;
    i16 as i32: Narrow, |value| value.into(), |value| value as i16;
    u16 as i32: Narrow, |value| value.into(), |value| value as u16;
    i32 as i32: Narrow, |value| value, |value| value;
    i64 as i64: Wide, |value| value, |value| value;
    f32 as f32: Narrow, |value| value.to_bits() as i32, |value| value;
    f64 as f64: Wide, |value| value.to_bits() as i64, |value| value;
}

impl From<Handle> for Argument {
    #[inline(always)]
    fn from(object: Handle) -> Self {
        Self::Object(object)
    }
}

/// Only a leaf's result may be a bare reference: it is back in a slot before anything collects.
impl From<Reference> for Argument {
    #[inline(always)]
    fn from(object: Reference) -> Self {
        Self::Narrow(object.0 as i32)
    }
}

impl From<()> for Argument {
    #[inline(always)]
    fn from((): ()) -> Self {
        Self::Narrow(0)
    }
}

impl FromWord for () {
    fn from_word(_: &mut JavaThread, _: u64) {}
}

impl FromWord for u64 {
    fn from_word(_: &mut JavaThread, word: u64) -> Self {
        word
    }
}

impl FromWord for Handle {
    #[inline]
    fn from_word(thread: &mut JavaThread, word: u64) -> Self {
        thread.handle(Value::from_word(word))
    }
}

impl FromSlots for Handle {
    const CLASSES: &[u8] = b"L";

    /// The slot is a root for as long as the native's frame is on the stack.
    #[inline(always)]
    fn from_slots(first: *mut Slot) -> Self {
        Self::of(cell_at(first as usize))
    }
}

impl FromSlots for ClassRef {
    const CLASSES: &[u8] = b"L";

    /// A `Class` that the library has checked for null.
    #[inline(always)]
    fn from_slots(first: *mut Slot) -> Self {
        Reference::from_slots(first).mirrored_class()
    }
}

impl FromSlots for Reference {
    const CLASSES: &[u8] = b"L";

    #[inline(always)]
    fn from_slots(first: *mut Slot) -> Self {
        Self(i32::from_slots(first) as u32)
    }
}

/// A method that is running, and where.
#[derive(Clone, Copy)]
pub struct Activation {
    pub method: MethodRef,
    /// The offset of the current instruction in the method's bytecode. Zero in a native method.
    pub pc: u16,
    /// Its locals, unless it has been inlined.
    pub locals: Option<Arguments>,
}

impl Record {
    /// `None` in a frame pushed from Rust.
    #[inline(always)]
    pub(crate) fn running(&self) -> Option<MethodRef> {
        Meta::from_address(self.method as usize)
    }
}

impl JavaThread {
    /// Calls exactly `method`, whose class is initialised. The arguments match its descriptor, receiver first.
    #[inline]
    pub fn call<R: FromWord>(&mut self, method: MethodRef, arguments: &[Argument]) -> Result<R> {
        let word = self.call_for_word(method, arguments)?;
        Ok(R::from_word(self, word))
    }

    fn call_for_word(&mut self, method: MethodRef, arguments: &[Argument]) -> Result<u64> {
        self.check_native_stack()?;
        let Ok(mut frame) = self.frames.push_frame(0, 2 * arguments.len() as u16 + 2) else {
            return Err(self.stack_overflow());
        };
        let mut stack = frame.operand_stack();
        for &argument in arguments {
            match argument {
                Argument::Narrow(value) => stack.push_int(value),
                Argument::Wide(value) => stack.push_long(value),
                Argument::Object(object) => stack.push_reference(object.reference()),
            }
            .expect("the frame has two slots for each argument");
        }
        debug_assert_eq!(stack.slots().len(), method.signature().slots, "the arguments of {method}");
        let result = self.vm.engine.run(self, method);
        self.frames.pop_frame().expect("the engine leaves the caller's frame");
        result
    }

    /// Calls the method that the class of the first argument selects for `method`.
    pub fn call_virtual<R: FromWord>(&mut self, method: MethodRef, arguments: &[Argument]) -> Result<R> {
        let Some(&Argument::Object(receiver)) = arguments.first() else { unreachable!("{method} needs a receiver") };
        let class = self.require(receiver)?.class();
        let selected = self.select(class, method.class, method)?;
        self.call(selected, arguments)
    }

    /// A new object of the constructor's class, which is initialised first.
    pub fn construct(&mut self, constructor: MethodRef, arguments: &[Argument]) -> Result<Handle> {
        self.initialize(constructor.class)?;
        let object = self.new_object(constructor.class)?;
        let arguments: smallvec::SmallVec<[Argument; 4]> =
            std::iter::once(object.into()).chain(arguments.iter().copied()).collect();
        self.call(constructor, &arguments).map(|()| object)
    }

    /// The methods that have frames, innermost first.
    pub fn running_methods(&self) -> impl Iterator<Item = MethodRef> {
        self.frames.stack.records().iter().filter_map(Record::running)
    }

    /// The native method that is running.
    #[inline]
    pub fn current_method(&self) -> MethodRef {
        self.running_methods().next().expect("a native method has a frame")
    }

    /// Passes each activation to `visit`, innermost first, until it returns false.
    #[inline]
    pub fn walk_stack(&self, mut visit: impl FnMut(Activation) -> bool) {
        let mut records = self.frames.stack.records().iter().filter(|record| !record.method.is_null());
        records.all(|record| self.vm.engine.activations(record, &mut visit));
    }

    /// Passes the activations of one frame to `visit`, innermost first. The outermost frame's `height` is 1.
    pub fn walk_frame(&self, height: usize, mut visit: impl FnMut(Activation) -> bool) {
        let records = self.frames.stack.records();
        let record = &records[records.len() - height];
        if !record.method.is_null() {
            self.vm.engine.activations(record, &mut visit);
        }
    }

    /// The first activation for which `find` has an answer.
    pub fn find_in_stack<T>(&self, mut find: impl FnMut(Activation) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.walk_stack(|activation| {
            found = find(activation);
            found.is_none()
        });
        found
    }
}
