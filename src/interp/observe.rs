//! Showing an observer the frame before each instruction of an unfolded method.

use super::code::Code;
use super::ir::Kind;
use super::registers::*;
use crate::frame::Slot;
use crate::runtime::{Event, Step};

slow_paths! {
    /// The depth of the operand stack is in `a`.
    fn probe(r, thread) {
        let (method, code) = (r.method(), Code::containing(r.method(), r.ip));
        let renamed = code.renamed_locals();
        let read = |slot: u16| Slot(r.get::<i32>(slot) as u32);
        let local = |local: u16, letter: u8| {
            let Some(renamed) = renamed else { return Some(local) };
            let kind = Kind::of_letter(letter);
            renamed.iter().find(|&&(index, other, _)| (index, other) == (local, kind)).map(|&(.., slot)| slot)
        };
        let step = Step { method, pc: code.site(r.ip).pc, stack_base: code.stack_base, depth: r.ip.field(0), read: &read, local: &local };
        thread.notify(|| Event::Step(&step));
        Ok(r.skip(2))
    }
}
