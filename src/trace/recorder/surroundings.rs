//! What happens around the frames: to classes, to their pools, and on the standard streams.

use std::fmt;

use super::Context;
use crate::classfile::{MethodFlags, mutf8};
use crate::frame::Reference;
use crate::runtime::{Arguments, ClassRef, Method, MethodRef, Origin, State};
use crate::trace::method::class_name;
use crate::trace::objects::{field_named, word_named};

/// Whether `method` is one of the two natives through which `System.out` and `System.err` write.
pub fn is_writing(method: &Method) -> bool {
    method.is(MethodFlags::NATIVE)
        && method.class.is("java/io/FileOutputStream")
        && (method.has_signature("writeBytes([BII") || method.has_signature("write(I"))
}

/// What a native call is about to write: 0 for stdout or 1 for stderr, and the bytes.
pub fn standard_output(method: MethodRef, arguments: Arguments) -> Option<(usize, Vec<u8>)> {
    if !is_writing(&method) {
        return None;
    }
    let descriptor = word_named(field_named(arguments.get(0), "fd")?, "fd")?;
    let stream = [1, 2].iter().position(|&standard| standard == descriptor)?;
    if method.name == b"write" {
        return Some((stream, vec![arguments.get::<i32>(1) as u8]));
    }
    let array = Some(arguments.get::<Reference>(1)).filter(|array| !array.is_null())?;
    let [start, length] = [2, 3].map(|slot| usize::try_from(arguments.get::<i32>(slot)).ok());
    Some((stream, array.elements::<u8>().get(start?..)?.get(..length?)?.to_vec()))
}

/// Escapes as a string literal would.
fn escaped(text: &str) -> String {
    mutf8::escaped(&mutf8::from_str(text)).into_owned()
}

impl Context<'_> {
    pub(super) fn output(&mut self, stream: usize, bytes: &[u8]) {
        let unfinished = &mut self.shared.unfinished_output[stream];
        unfinished.extend_from_slice(bytes);
        let last = unfinished.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
        let is_cut_short = str::from_utf8(last).is_err_and(|error| error.error_len().is_none());
        let whole = unfinished.len() - if is_cut_short { last.len() } else { 0 };
        if whole > 0 {
            let (text, stream) = (String::from_utf8_lossy(&unfinished[..whole]), ["stdout", "stderr"][stream]);
            let said = fmt::from_fn(|f| f.write_str(&escaped(&text)));
            let (session, place) = (&mut self.shared.session, self.thread.place());
            emit!(session, place, "output", { stream: stream, text: &*text }, "on {stream} \"{said}\"");
            unfinished.drain(..whole);
        }
        self.shared.session.give_way();
    }

    pub(super) fn class(&mut self, class: ClassRef, state: State) {
        let (session, place, name) = (&mut self.shared.session, self.thread.place(), class_name(&class));
        match state {
            State::Loaded => {
                let is_known = matches!(class.origin, Origin::Image | Origin::Outside(Some(_)));
                let source = is_known.then(|| escaped(&class.source()));
                let from = source.as_deref().unwrap_or("memory");
                emit!(session, place, "load", { class: &name, source: source.as_ref() }, "{name} from {from}");
            }
            State::Linked => emit!(session, place, "link", { class: &name }, "{name}: verified and prepared"),
            State::Initializing => {
                emit!(session, place, "initialize", { class: &name, state: "started" }, "{name} starts")
            }
            State::Initialized => emit!(session, place, "initialize", { class: &name, state: "ended" }, "{name} ends"),
            State::Erroneous => emit!(session, place, "initialize", { class: &name, state: "failed" }, "{name} fails"),
        }
    }

    /// Only what a traced frame resolves for itself counts. The rest is the class library at work.
    pub(super) fn resolved(&mut self, class: ClassRef, index: u16) {
        let Some(frame) = self.thread.frame_at(self.real_depth).filter(|frame| frame.class == class) else { return };
        let pool = &class.file.pool;
        let (kind, reference) = (pool.tag(index).map_or("", |tag| tag.name()), pool.describe(index).to_string());
        emit!(
            self.shared.session, self.thread.place(), "resolve",
            { class: &frame.method.class, index: index, kind: kind, reference: &reference },
            "#{index} {kind} {reference}"
        );
    }
}
