//! What inference keeps for one method: the blocks that are yet to run, and its subroutines.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::fault::Place;
use super::slots::{Saved, Slot};
use super::ty::ThisState;

pub(super) enum Pending {
    /// Its frame has changed.
    Frame,
    /// It is a `ret` from the subroutine at this offset, and only the frames before some callers have.
    Callers(u16),
}

#[derive(Default)]
pub(super) struct Progress {
    /// The blocks that must run again, and why.
    pub pending: BTreeMap<u16, Pending>,
    pub subroutines: Subroutines,
    /// The subroutines that are active in the current frame, and how many they are.
    pub calls: u32,
    pub level: u16,
    /// While tracing: at each target where the suspect became unusable, the two values and where each arrived from.
    pub conflicts: FxHashMap<u16, [(Slot, Place); 2]>,
}

impl Progress {
    pub fn clear(&mut self) {
        self.pending.clear();
        self.subroutines.clear();
        self.conflicts.clear();
        (self.calls, self.level) = (0, 0);
    }
}

#[derive(Default)]
pub(super) struct Subroutine {
    /// Each `jsr` to it.
    pub callers: Vec<u16>,
    /// Those whose frames have changed since it last returned to them.
    pub changed: Vec<u16>,
    pub exit: Option<Rc<Exit>>,
}

/// The frame at a subroutine's `ret`, as far as it matters to callers.
pub(super) struct Exit {
    pub pc: u16,
    /// The locals that it, or a subroutine outside it, has used.
    pub used: Vec<(usize, Slot)>,
    pub stack: Saved,
    pub this_state: ThisState,
    /// The subroutines outside it.
    pub calls: u32,
}

#[derive(Default)]
pub(super) struct Subroutines {
    pub by_entry: FxHashMap<u16, Subroutine>,
    /// Each list of active subroutines, outermost first. A frame holds one more than its index, or 0 for none.
    lists: Vec<Rc<[u16]>>,
    numbers: FxHashMap<Rc<[u16]>, u32>,
}

impl Subroutines {
    pub fn is_empty(&self) -> bool {
        self.by_entry.is_empty()
    }

    pub fn clear(&mut self) {
        if !self.is_empty() {
            *self = Self::default();
        }
    }

    pub fn list(&self, calls: u32) -> &[u16] {
        calls.checked_sub(1).map_or(&[], |index| &self.lists[index as usize])
    }

    pub fn number(&mut self, list: Vec<u16>) -> u32 {
        if list.is_empty() {
            return 0;
        }
        *self.numbers.entry(list.into()).or_insert_with_key(|list| {
            self.lists.push(list.clone());
            self.lists.len() as u32
        })
    }

    /// What each level under `from` becomes under `to`, which is part of it, and a key for that table. The table is
    /// empty if nothing changes.
    pub fn translate_levels(&self, from: u32, to: u32) -> (u64, Vec<u16>) {
        if from == to {
            return (0, Vec::new());
        }
        let (kept, mut level) = (self.list(to), 0);
        let levels = self.list(from).iter().map(|entry| {
            level += u16::from(kept.get(usize::from(level)) == Some(entry));
            level
        });
        (u64::from(from) << 32 | u64::from(to), std::iter::once(0).chain(levels).collect())
    }
}
