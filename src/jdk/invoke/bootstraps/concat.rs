//! `StringConcatFactory.makeConcatWithConstants`.
//!
//! A call site is linked to a native method with its parameter types, whose appendix is the text around the arguments.

use smallvec::SmallVec;

use super::super::super::known::{self, string};
use super::super::super::string::Text;
use super::super::synthetic::synthetic_method;
use super::Site;
use crate::classfile::{MethodFlags, mutf8};
use crate::frame::Reference;
use crate::runtime::{Argument, Arguments, Builtin, CallSite, Handle, JavaThread, LinkedCall, MethodRef, Result};

const NAME: &[u8] = b"<concat>";
/// In a recipe, these stand for the next argument and the next constant.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;
/// The library's limit.
const MAX_SLOTS: usize = 200;

pub(super) fn link(thread: &mut JavaThread, site: &Site) -> Result<Option<CallSite>> {
    let (pool, string_class) = (&site.caller.file.pool, string::CLASS.get(thread)?);
    let mut texts = site.arguments.iter().map(|&index| pool.string(index).ok());
    let Some(Some(recipe)) = texts.next() else { return Ok(None) };
    let mut pieces = vec![Vec::new()];
    for unit in mutf8::units(recipe) {
        let last = pieces.last_mut().expect("there is a first");
        match (unit, (unit == CONSTANT).then(|| texts.next().flatten())) {
            (ARGUMENT, _) => pieces.push(Vec::new()),
            (_, Some(Some(constant))) => last.extend(mutf8::units(constant)),
            (_, Some(None)) => return Ok(None),
            _ => last.push(unit),
        }
    }
    let parameters = &site.types.parameters;
    let slots: usize = parameters.iter().map(|class| class.field_type().slots()).sum();
    if texts.next().is_some()
        || pieces.len() != parameters.len() + 1
        || slots > MAX_SLOTS
        || site.types.result != string_class
    {
        return Ok(None);
    }
    let pieces = thread
        .new_array_from(string_class, pieces, |thread, piece| Text::from_units(piece.into_iter()).to_java(thread))?;
    let letters = parameters.iter().map(|class| class.primitive.unwrap_or(b'L')).chain([b'L']);
    let target = synthetic_method(thread.vm, string_class, NAME, MethodFlags::STATIC, letters, b'L');
    Ok(Some(CallSite::Call(LinkedCall { target, appendix: Some(thread.keep(site.caller, pieces)) })))
}

pub fn builtin(method: MethodRef) -> Option<Builtin> {
    (method.name == NAME).then_some(concatenate)
}

/// What goes into the result. Handles are read only once nothing more can collect.
enum Part {
    String(Handle),
    /// Digits or a word, as a range of the scratch text.
    Ascii(usize, usize),
    Char(u16),
}

fn concatenate(thread: &mut JavaThread, mut arguments: Arguments) -> Result<u64> {
    let (method, string_class) = (thread.current_method(), string::CLASS.load(thread)?);
    let letters = &method.signature().parameters;
    let (mut parts, mut scratch) = (SmallVec::<[Part; 8]>::new(), SmallVec::<[u8; 128]>::new());
    for &letter in &letters[..letters.len() - 1] {
        let mut ascii = |text: &str| {
            scratch.extend_from_slice(text.as_bytes());
            Part::Ascii(scratch.len() - text.len(), scratch.len())
        };
        let mut stringify = |method: &known::KnownMethod, value: Argument| method.call::<Handle>(thread, &[value]);
        let string = match letter {
            b'L' => match arguments.take::<Handle>() {
                object if object.is_null() || object.class() == string_class => object,
                object => stringify(&string::OF_OBJECT, object.into())?,
            },
            b'F' => stringify(&string::OF_FLOAT, arguments.take::<f32>().into())?,
            b'D' => stringify(&string::OF_DOUBLE, arguments.take::<f64>().into())?,
            _ => {
                parts.push(match letter {
                    b'C' => Part::Char(arguments.take()),
                    b'Z' => ascii(if arguments.take() { "true" } else { "false" }),
                    b'J' => ascii(itoa::Buffer::new().format(arguments.take::<i64>())),
                    _ => ascii(itoa::Buffer::new().format(arguments.take::<i32>())),
                });
                continue;
            }
        };
        parts.push(string.non_null().map_or_else(|| ascii("null"), Part::String));
    }

    let pieces: Handle = arguments.take();
    let for_each_text = |visit: &mut dyn FnMut(&[u8], bool)| {
        for (index, &piece) in pieces.reference().elements::<Reference>().iter().enumerate() {
            let piece = Text::of(piece);
            visit(&piece.bytes, piece.is_utf16);
            match parts.get(index) {
                Some(&Part::String(string)) => visit(&Text::of(string).bytes, Text::of(string).is_utf16),
                Some(&Part::Ascii(start, end)) => visit(&scratch[start..end], false),
                Some(&Part::Char(unit)) if unit > 0xFF => visit(&unit.to_ne_bytes(), true),
                Some(&Part::Char(unit)) => visit(&[unit as u8], false),
                None => {}
            }
        }
    };
    let (mut length, mut is_utf16) = (0, false);
    for_each_text(&mut |bytes, is_wide| {
        (length, is_utf16) = (length + (bytes.len() >> usize::from(is_wide)), is_utf16 | is_wide)
    });
    let value = thread.new_array(thread.vm.primitive_array(b'B'), length << usize::from(is_utf16))?;
    let mut rest = value.elements_mut::<u8>(thread);
    for_each_text(&mut |bytes, is_wide| {
        let target = rest
            .split_off_mut(..bytes.len() << usize::from(is_utf16 && !is_wide))
            .expect("the lengths have been added up");
        if is_wide == is_utf16 {
            target.copy_from_slice(bytes);
        } else {
            target
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(bytes)
                .for_each(|(unit, &byte)| *unit = u16::from(byte).to_ne_bytes());
        }
    });
    super::super::super::string::wrap(thread, value, is_utf16).map(|string| Argument::from(string).to_word())
}
