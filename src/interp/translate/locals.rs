//! Where a method's local variables are.
//!
//! Usually local *n* is slot *n*. Two kinds of method are renamed instead, so that each local has one slot for each
//! kind of value that it ever holds. One with subroutines: the slots for references then always hold references,
//! whichever `jsr` led here. And one with very many locals: those that it never uses then take no room.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::super::flow::{Blocks, Body, local_access};
use super::super::ir::{Instruction, Mode, Op, Operand};
use super::stack::Entry;
use crate::classfile::Kind;

pub(super) struct Locals {
    /// The slot of local 0.
    pub first: u32,
    /// The parameters of an inlined method that it never writes, which stay wherever the caller had them.
    pub aliases: SmallVec<[(u16, Entry); 4]>,
    renamed: Option<FxHashMap<(u16, u8), u32>>,
}

const KINDS: [Kind; 5] = [Kind::Int, Kind::Long, Kind::Float, Kind::Double, Kind::Reference];

/// The instruction that sets a slot to null.
pub(super) fn clear(slot: u32) -> Instruction {
    Instruction::new(Op::Move(Kind::Reference), [Operand::slot(slot), Operand { mode: Mode::Constant, field: 0 }])
}

impl Locals {
    pub fn at(first: u32) -> Self {
        Self { first, aliases: SmallVec::new(), renamed: None }
    }

    /// The renamed locals, and how many slots they take. Parameters stay where the caller puts them.
    pub fn renamed(body: &Body, blocks: &Blocks) -> (Self, u32) {
        let (mut slots, mut end) = (FxHashMap::default(), 0);
        let mut add = |local, kind: Kind| {
            slots.entry((local, kind as u8)).or_insert_with(|| {
                end += kind.slots();
                end - kind.slots()
            });
        };
        body.parameters().for_each(|(slot, kind)| add(slot as u16, kind));
        for (local, kind, _) in body.code.instructions().flatten().filter_map(|instruction| local_access(&instruction))
        {
            add(local, kind);
            if kind == Kind::Reference && blocks.has_subroutines {
                // `astore` may store a return address.
                add(local, Kind::Int);
            }
        }
        (Self { renamed: Some(slots), ..Self::at(0) }, end)
    }

    #[inline]
    pub fn slot(&self, local: u16, kind: Kind) -> u32 {
        self.renamed.as_ref().map_or(self.first + u32::from(local), |slots| slots[&(local, kind as u8)])
    }

    /// Sets the renamed slots for references to null, apart from the parameters, and returns the renaming.
    pub fn clear_renamed(&self, body: &Body, prologue: &mut Vec<Instruction>) -> Option<Vec<(u16, Kind, u16)>> {
        let slots = self.renamed.as_ref()?.iter();
        let mut renaming: Vec<_> =
            slots.map(|(&(local, kind), &slot)| (local, KINDS[usize::from(kind)], slot as u16)).collect();
        renaming.sort_unstable_by_key(|&(.., slot)| slot);
        let references =
            renaming.iter().skip(body.parameters().count()).filter(|&&(_, kind, _)| kind == Kind::Reference);
        prologue.extend(references.map(|&(.., slot)| clear(slot.into())));
        Some(renaming)
    }
}
