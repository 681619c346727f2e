//! Labels, and everything else that stands for an offset in the code.
//!
//! No instruction's size depends on a label. So a method that uses a label before defining it is simply read twice, and
//! nothing has to be patched: the first reading finds where the labels are.

use rustc_hash::FxHashMap;

use super::{Parser, split_offset};
use crate::asm::{Fault, Result, Span, number};
use crate::classfile::mutf8;

#[derive(Default)]
pub struct Labels<'t> {
    defined: FxHashMap<&'t [u8], (u32, Span)>,
    /// Where the statement being read is in the code.
    pub pc: u32,
    /// Whether this is the first reading of a method. Outside methods there are no labels to wait for.
    pub is_first_reading: bool,
    pub needs_second_reading: bool,
    /// The length of the code, as the first reading found it.
    pub end: u32,
}

impl Parser<'_> {
    pub(super) fn define_label(&mut self) -> Result<()> {
        let (token, pc) = (self.take(), self.labels.pc);
        self.position += 1;
        if self.labels.is_first_reading
            && let Some((_, first)) = self.labels.defined.insert(&token.value, (pc, token.span()))
        {
            let message = format!("the label `{}` is defined twice", token.shown());
            return Err(Fault::error("asm.duplicate", token.span(), message).with_label(first, "first here"));
        }
        Ok(())
    }

    /// Reads a label or an offset. `None` means that only a second reading will tell.
    pub(super) fn target(&mut self) -> Result<Option<i64>> {
        let token = self.text("a label")?;
        let Labels { defined, pc, is_first_reading, needs_second_reading, .. } = &mut self.labels;
        let label = |name: &[u8]| match name {
            b"" | b"$" => Some(i64::from(*pc)),
            _ => defined.get(name).map(|&(pc, _)| pc.into()),
        };
        if let Some(target) = label(&token.value) {
            return Ok(Some(target));
        }
        if *is_first_reading {
            *needs_second_reading = true;
            return Ok(None);
        }
        let target = split_offset(&token.value).and_then(|(base, offset)| Some(label(base)? + offset));
        target.or_else(|| number::integer(token.word())?.signed(32)).map(Some).ok_or_else(|| {
            Fault::error("asm.label", token.span(), format!("the label `{}` is not defined", token.shown()))
                .suggesting(&token.shown(), defined.keys().map(|name| mutf8::lossy(name)))
        })
    }

    pub(super) fn narrow(&self, offset: Option<i64>) -> Result<Option<u16>> {
        let Some(offset) = offset else { return Ok(None) };
        offset.try_into().map(Some).map_err(|_| {
            let message = format!("the offset {offset} is out of range: there is room for 0 to 65535");
            Fault::error("asm.range", self.previous().span(), message)
        })
    }

    /// Reads a target for a `u2` item.
    pub(super) fn known_offset(&mut self) -> Result<Option<u16>> {
        let target = self.target()?;
        self.narrow(target)
    }

    pub(super) fn offset(&mut self) -> Result<u16> {
        self.known_offset().map(Option::unwrap_or_default)
    }

    pub(super) fn offset_after(&mut self, keyword: &str) -> Result<u16> {
        self.expect(keyword)?;
        self.offset()
    }

    /// Reads `at TARGET` if it is there. Otherwise gives the offset of the next instruction.
    pub(super) fn offset_at(&mut self) -> Result<Option<u16>> {
        if self.eat("at") { self.known_offset() } else { self.narrow(Some(self.labels.pc.into())) }
    }

    /// Reads `from TARGET to TARGET`, as a start and a length.
    pub(super) fn range(&mut self) -> Result<(u16, u16)> {
        let start = self.offset_after("from")?;
        self.expect("to")?;
        Ok((start, (self.target()?.unwrap_or_default() as u16).wrapping_sub(start)))
    }
}
