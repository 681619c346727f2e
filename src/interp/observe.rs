//! Showing an observer the frame before each instruction of an unfolded method, and the calls of a native one.

use smallvec::SmallVec;

use super::code::Code;
use super::registers::*;
use crate::classfile::Kind;
use crate::runtime::{Builtin, Event, Step};

slow_paths! {
    /// The depth of the operand stack is in `a`.
    fn probe(r, thread) {
        let (method, code) = (r.method(), Code::containing(r.method(), r.ip));
        let mut roots = SmallVec::<[u16; 32]>::new();
        code.for_each_reference(method, r.ip, true, |slot| roots.push(slot));
        roots.sort_unstable();
        let read = |slot: u16, kind: Kind| match kind {
            Kind::Long | Kind::Double => Some(r.get::<i64>(slot) as u64),
            Kind::Reference if roots.binary_search(&slot).is_err() => None,
            _ => Some((r.get::<i32>(slot) as u32).into()),
        };
        let local = |local: u16, letter: u8| {
            let kind = Kind::of_letter(letter);
            let Some(renamed) = code.renamed_locals() else { return read(local, kind) };
            read(renamed.iter().find(|&&(index, other, _)| (index, other) == (local, kind))?.2, kind)
        };
        let operand = |position: u16, letter: u8| read(code.stack_base + position, Kind::of_letter(letter));
        let step = Step { method, pc: code.site(r.ip).pc, depth: r.ip.field(0), local: &local, operand: &operand };
        thread.notify(|| Event::Step(&step));
        Ok(r.skip(2))
    }

    /// The whole of a native method that is observed, its leaf included.
    fn call_builtin(r, thread) {
        r.not_started();
        thread.notify(|| Event::NativeCall(r.method(), r.arguments()));
        let by_leaf = thread.vm.library.find_leaf(r.method()).and_then(|leaf| leaf(thread, r.arguments()));
        let result = by_leaf.map_or_else(|| r.ip.read::<Builtin>(16)(thread, r.arguments()), Ok)?;
        thread.notify(|| Event::NativeReturn(result));
        r.set(0, result as i64);
        Ok(r.holding(result).pop_frame().skip(CALL_WORDS))
    }
}
