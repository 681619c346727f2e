//! Boxing, unboxing and widening of primitives, which go by their descriptor letters and the bits that a slot holds.

use std::sync::OnceLock;

use crate::frame::{Reference, Value};
use crate::heap::HEADER;
use crate::runtime::{Argument, ClassRef, Handle, JavaThread, MethodRef, Result};

const BOXES: [(u8, &str); 8] = [
    (b'I', "java/lang/Integer"),
    (b'J', "java/lang/Long"),
    (b'Z', "java/lang/Boolean"),
    (b'D', "java/lang/Double"),
    (b'F', "java/lang/Float"),
    (b'C', "java/lang/Character"),
    (b'B', "java/lang/Byte"),
    (b'S', "java/lang/Short"),
];

pub fn box_name(letter: u8) -> Option<&'static str> {
    BOXES.iter().find(|&&(boxed, _)| boxed == letter).map(|&(_, name)| name)
}

/// The primitive type that `class` is the box of, and the class's name.
pub fn boxed_by(class: ClassRef) -> Option<(u8, &'static str)> {
    BOXES.iter().copied().find(|(_, name)| class.is(name))
}

/// The box that `valueOf` gives, or the object itself for `L`, or null for `V`.
pub fn to_object(thread: &mut JavaThread, letter: u8, word: u64) -> Result<Handle> {
    static VALUE_OF: [OnceLock<MethodRef>; BOXES.len()] = [const { OnceLock::new() }; _];
    let Some(index) = BOXES.iter().position(|&(boxed, _)| boxed == letter) else {
        return Ok(if letter == b'V' { Handle::NULL } else { thread.handle(Reference::from_word(word)) });
    };
    let method = match VALUE_OF[index].get() {
        Some(&method) => method,
        None => {
            let name = BOXES[index].1;
            let class = thread.boot_class(name)?;
            let method = class.declared_method(b"valueOf", format!("({})L{name};", char::from(letter)).as_bytes());
            *VALUE_OF[index].get_or_init(|| method.expect("every box has `valueOf`"))
        }
    };
    thread.initialize(method.class)?;
    thread.call(method, &[Argument::primitive(letter, word)])
}

/// The type and value in a box, which is its only field.
pub fn unbox(object: Handle) -> Option<(u8, u64)> {
    let (letter, _) = boxed_by(object.non_null()?.class())?;
    Some((letter, object.reference().get_word(HEADER, letter)))
}

/// An identity or widening primitive conversion (JLS 5.1.2).
pub fn widen((from, word): (u8, u64), to: u8) -> Option<u64> {
    let integer = if from == b'J' { word as i64 } else { (word as i32).into() };
    match (from, to) {
        _ if from == to => Some(word),
        (b'B', b'S') | (b'B' | b'S' | b'C', b'I') => Some(word),
        (b'B' | b'S' | b'C' | b'I', b'J') => Some(integer.to_word()),
        (b'B' | b'S' | b'C' | b'I' | b'J', b'F') => Some((integer as f32).to_word()),
        (b'B' | b'S' | b'C' | b'I' | b'J', b'D') => Some((integer as f64).to_word()),
        (b'F', b'D') => Some(f64::from(f32::from_word(word)).to_word()),
        _ => None,
    }
}

/// `object` as an argument of the type `class`, if reflection allows it.
pub fn to_argument(object: Handle, class: ClassRef) -> Option<Argument> {
    match class.primitive {
        Some(letter) => widen(unbox(object)?, letter).map(|word| Argument::primitive(letter, word)),
        None => (object.is_null() || object.is_instance_of(class)).then_some(object.into()),
    }
}
