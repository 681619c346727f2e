//! What the text may leave out: limits and stack maps.

use super::Options;
use super::draft::Draft;
use crate::classfile::{ExceptionHandler, Instructions, LimitError, MethodDescriptor};

pub struct Classes<'a> {
    _options: &'a Options<'a>,
}

impl<'a> Classes<'a> {
    pub fn new<'d>(drafts: impl Iterator<Item = &'d Draft>, options: &'a Options<'a>) -> Self {
        drafts.for_each(|draft| drop(draft.outline()));
        Self { _options: options }
    }

    /// Gives each method limits that are large enough.
    pub fn complete(&self, draft: &mut Draft) -> Result<(), LimitError> {
        for method in &mut draft.methods {
            let descriptor = draft.pool.text(method.descriptor_index).and_then(MethodDescriptor::parse);
            let arguments = 1 + descriptor.map_or(0, |descriptor| descriptor.parameter_slots()) as u16;
            for code in method.attributes.codes() {
                let locals = Instructions::new(&code.code).flatten().filter_map(|instruction| instruction.local());
                code.max_locals.get_or_insert(locals.map(|local| local.saturating_add(2)).fold(arguments, u16::max));
                code.max_stack.get_or_insert((2 * code.code.len()).min(1000) as u16);
            }
        }
        Ok(())
    }
}

/// Whether code is more than one straight line, and so needs a stack map from version 50.
pub fn needs_frames(code: &[u8], handlers: &[ExceptionHandler]) -> bool {
    !handlers.is_empty()
        || Instructions::new(code).flatten().any(|instruction| {
            let is_last = instruction.next_pc() as usize == code.len();
            instruction.targets().next().is_some() || !instruction.opcode.falls_through() && !is_last
        })
}
