//! Rows of typed slots, and saved copies of them that share what they have in common.
//!
//! A method may have 65,535 locals and thousands of branch targets, so a full copy of the frame at each target would
//! cost their product. A saved row is therefore a list of interned chunks and a short tail. Equal chunks are skipped by
//! number, and the outcome for a pair of chunks is remembered. An ordinary method has only tails, which are plain
//! slices.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ty::Ty;

const CHUNK: usize = 128;
/// The number of the chunk that holds only [`Slot::TOP`].
const TOPS: u32 = 0;
/// Stands for the number of a chunk that has changed since it was interned.
const DIRTY: u32 = u32::MAX;

/// Where a value came from. It is recorded only while a failure is being explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Unknown,
    Parameter,
    /// The stack map frame that took effect last.
    StackMap,
    Instruction(u16),
    /// This entry of the exception table.
    Handler(u16),
    /// Paths with different types meet at this offset.
    Join(u16),
}

/// A type, with its subroutine level and its origin, in one word so that rows compare and hash quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot(u64);

impl Slot {
    pub const TOP: Slot = Slot::new(Ty::TOP);
    /// The deepest nesting of subroutines that is verified.
    pub const MAX_LEVEL: usize = 1024;
    const LEVEL_SHIFT: u32 = 52;
    const ORIGIN_BITS: u64 = 0xf_ffff << 32;

    pub const fn new(ty: Ty) -> Slot {
        Slot(ty.0 as u64)
    }

    pub fn ty(self) -> Ty {
        Ty(self.0 as u32)
    }

    pub fn with_ty(self, ty: Ty) -> Slot {
        Slot(self.0 >> 32 << 32 | u64::from(ty.0))
    }

    /// How many of the active subroutines, counted from the outermost, have used this local.
    pub fn level(self) -> u16 {
        (self.0 >> Self::LEVEL_SHIFT) as u16
    }

    pub fn with_level(self, level: u16) -> Slot {
        Slot(self.0 & ((1 << Self::LEVEL_SHIFT) - 1) | u64::from(level) << Self::LEVEL_SHIFT)
    }

    pub fn origin(self) -> Origin {
        let pc = (self.0 >> 32) as u16;
        match (self.0 >> 48) & 0xf {
            1 => Origin::Parameter,
            2 => Origin::StackMap,
            3 => Origin::Instruction(pc),
            4 => Origin::Handler(pc),
            5 => Origin::Join(pc),
            _ => Origin::Unknown,
        }
    }

    pub fn with_origin(self, origin: Origin) -> Slot {
        let (kind, pc): (u64, u16) = match origin {
            Origin::Unknown => (0, 0),
            Origin::Parameter => (1, 0),
            Origin::StackMap => (2, 0),
            Origin::Instruction(pc) => (3, pc),
            Origin::Handler(pc) => (4, pc),
            Origin::Join(pc) => (5, pc),
        };
        Slot(self.0 & !Self::ORIGIN_BITS | kind << 48 | u64::from(pc) << 32)
    }
}

/// A row as it was when saved into a [`Store`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Saved {
    chunks: u32,
    tail: u32,
    len: u32,
}

impl Saved {
    pub fn len(self) -> usize {
        self.len as usize
    }

    fn tail(self) -> std::ops::Range<usize> {
        self.tail as usize..self.tail as usize + self.len() % CHUNK
    }
}

struct Chunk {
    slots: Rc<[Slot]>,
    has_uninitialized: bool,
}

/// The saved rows of one method.
#[derive(Default)]
pub(super) struct Store {
    numbers: Vec<u32>,
    tails: Vec<Slot>,
    chunks: Vec<Chunk>,
    interned: FxHashMap<Rc<[Slot]>, u32>,
    /// What [`Row::flow_into`] made of a saved chunk, an incoming chunk and a kind of flow.
    outcomes: FxHashMap<(u32, u32, u64), u32>,
    /// The latest change to a chunk, and its result. One store makes the same change for handler after handler.
    last_edit: Option<((u32, usize, Slot), u32)>,
}

impl Store {
    /// Forgets the saved rows. Chunks stay, because rows in use refer to them.
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.tails.clear();
        if !self.outcomes.is_empty() {
            self.outcomes = FxHashMap::default();
        }
    }

    fn intern(&mut self, slots: &[Slot]) -> u32 {
        if self.chunks.is_empty() {
            self.chunks.push(Chunk { slots: Rc::new([Slot::TOP; CHUNK]), has_uninitialized: false });
        }
        if slots.iter().all(|&slot| slot == Slot::TOP) {
            return TOPS;
        }
        if let Some(&number) = self.interned.get(slots) {
            return number;
        }
        let number = self.chunks.len() as u32;
        let has_uninitialized = slots.iter().any(|slot| slot.ty().is_uninitialized());
        let slots: Rc<[Slot]> = slots.into();
        self.interned.insert(slots.clone(), number);
        self.chunks.push(Chunk { slots, has_uninitialized });
        number
    }

    pub fn get(&self, saved: Saved, index: usize) -> Slot {
        if index >= saved.len() {
            Slot::TOP
        } else if index / CHUNK < saved.len() / CHUNK {
            self.chunks[self.numbers[saved.chunks as usize + index / CHUNK] as usize].slots[index % CHUNK]
        } else {
            self.tails[saved.tail as usize + index % CHUNK]
        }
    }

    /// Changes a slot, which must be within the row.
    pub fn set(&mut self, saved: Saved, index: usize, slot: Slot) {
        if index / CHUNK < saved.len() / CHUNK {
            let at = saved.chunks as usize + index / CHUNK;
            let edit = (self.numbers[at], index % CHUNK, slot);
            if self.last_edit.is_none_or(|(last, _)| last != edit) {
                let mut slots = self.chunks[edit.0 as usize].slots.to_vec();
                slots[index % CHUNK] = slot;
                self.last_edit = Some((edit, self.intern(&slots)));
            }
            self.numbers[at] = self.last_edit.map_or(edit.0, |(_, edited)| edited);
        } else {
            self.tails[saved.tail as usize + index % CHUNK] = slot;
        }
    }
}

/// The locals or the operand stack of the frame being worked on. Every slot past its length is top.
#[derive(Default)]
pub(super) struct Row {
    /// Whole chunks. What lies past `len` is stale, but still agrees with `numbers`.
    slots: Vec<Slot>,
    numbers: Vec<u32>,
    len: usize,
    /// The indexes of the slots that have changed, for a method whose handlers need to know.
    pub changes: Option<Vec<u32>>,
}

impl Row {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.len]
    }

    #[inline]
    pub fn get(&self, index: usize) -> Slot {
        if index < self.len { self.slots[index] } else { Slot::TOP }
    }

    #[inline]
    pub fn set(&mut self, index: usize, slot: Slot) {
        if index >= self.len {
            self.extend(index + 1);
        }
        if self.slots[index] != slot {
            self.slots[index] = slot;
            self.numbers[index / CHUNK] = DIRTY;
            self.note(index);
        }
    }

    #[inline]
    pub fn push(&mut self, slot: Slot) {
        self.reserve(self.len + 1);
        self.slots[self.len] = slot;
        self.numbers[self.len / CHUNK] = DIRTY;
        self.len += 1;
    }

    /// Pushes both halves of a `long` or a `double`, or the one slot of anything else.
    #[inline(always)]
    pub fn push_value(&mut self, slot: Slot) {
        self.push(slot);
        if slot.ty().is_wide() {
            self.push(slot.with_ty(Ty::HIGH));
        }
    }

    /// The first `len` slots, which may take in some that have been popped but not overwritten.
    pub fn first(&self, len: usize) -> &[Slot] {
        &self.slots[..len]
    }

    pub fn map(&mut self, new: impl Fn(Slot) -> Slot) {
        (0..self.len).for_each(|index| self.set(index, new(self.slots[index])));
    }

    /// Shortens the row, noting no change.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = len;
    }

    #[inline]
    fn note(&mut self, index: usize) {
        if let Some(changes) = &mut self.changes {
            changes.push(index as u32);
        }
    }

    #[inline]
    fn reserve(&mut self, len: usize) {
        if len > self.slots.len() {
            self.grow(len);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.numbers.resize(len.div_ceil(CHUNK), DIRTY);
        self.slots.resize(self.numbers.len() * CHUNK, Slot::TOP);
    }

    /// Lengthens the row with tops.
    pub fn extend(&mut self, len: usize) {
        self.reserve(len);
        while self.len < len {
            let chunk = self.len / CHUNK;
            let end = len.min((chunk + 1) * CHUNK);
            if self.numbers[chunk] != TOPS {
                self.slots[self.len..end].fill(Slot::TOP);
                self.numbers[chunk] = DIRTY;
            }
            self.len = end;
        }
    }

    /// Interns the whole chunks that have changed.
    #[inline]
    fn settle(&mut self, store: &mut Store) {
        for chunk in 0..self.len / CHUNK {
            if self.numbers[chunk] == DIRTY {
                self.numbers[chunk] = store.intern(&self.slots[chunk * CHUNK..][..CHUNK]);
            }
        }
    }

    pub fn save(&mut self, store: &mut Store) -> Saved {
        self.settle(store);
        let saved = Saved { chunks: store.numbers.len() as u32, tail: store.tails.len() as u32, len: self.len as u32 };
        let whole = self.len / CHUNK;
        store.numbers.extend_from_slice(&self.numbers[..whole]);
        store.tails.extend_from_slice(&self.slots[whole * CHUNK..self.len]);
        saved
    }

    pub fn restore(&mut self, store: &Store, saved: Saved) {
        self.reserve(saved.len());
        if self.changes.is_some() {
            self.extend(saved.len());
            self.note_drop(saved.len());
        }
        self.len = saved.len();
        let whole = self.len / CHUNK;
        for chunk in 0..whole {
            let number = store.numbers[saved.chunks as usize + chunk];
            if self.numbers[chunk] != number {
                self.overwrite(chunk, &store.chunks[number as usize].slots);
                self.numbers[chunk] = number;
            }
        }
        if !saved.tail().is_empty() {
            self.overwrite(whole, &store.tails[saved.tail()]);
            self.numbers[whole] = DIRTY;
        }
    }

    /// Notes the slots that turn to top when the row is cut to `len`.
    fn note_drop(&mut self, len: usize) {
        let mut index = len;
        while index < self.len {
            if self.numbers[index / CHUNK] == TOPS {
                index += CHUNK - index % CHUNK;
                continue;
            }
            if self.slots[index] != Slot::TOP {
                self.note(index);
            }
            index += 1;
        }
    }

    fn overwrite(&mut self, chunk: usize, new: &[Slot]) {
        let old = &mut self.slots[chunk * CHUNK..][..new.len()];
        if let Some(changes) = &mut self.changes {
            changes.extend((0..new.len()).filter(|&i| old[i] != new[i]).map(|i| (chunk * CHUNK + i) as u32));
        }
        old.copy_from_slice(new);
    }

    /// Gives each uninitialized object the type that `new` makes of its present one.
    pub fn replace_uninitialized(&mut self, store: &mut Store, mut new: impl FnMut(Slot) -> Slot) {
        self.settle(store);
        for chunk in 0..self.len.div_ceil(CHUNK) {
            if chunk < self.len / CHUNK && !store.chunks[self.numbers[chunk] as usize].has_uninitialized {
                continue;
            }
            for index in chunk * CHUNK..self.len.min((chunk + 1) * CHUNK) {
                if self.slots[index].ty().is_uninitialized() {
                    self.set(index, new(self.slots[index]));
                }
            }
        }
    }

    /// Replaces each saved slot that differs from this row's by `meet(index, saved, incoming)`, and says whether any
    /// changed. Calls with the same `kind` must have a `meet` that gives the same answers.
    #[inline]
    pub fn flow_into<E>(
        &mut self,
        store: &mut Store,
        saved: Saved,
        kind: u64,
        mut meet: impl FnMut(usize, Slot, Slot) -> Result<Slot, E>,
    ) -> Result<bool, E> {
        let mut meet_all = |base: usize, olds: &mut [Slot], news: &[Slot]| {
            let mut changed = false;
            for (index, (old, &new)) in olds.iter_mut().zip(news).enumerate() {
                if *old != new {
                    let met = meet(base + index, *old, new)?;
                    changed |= met != *old;
                    *old = met;
                }
            }
            Ok(changed)
        };
        if self.len < saved.len() {
            self.extend(saved.len());
        }
        self.settle(store);
        let whole = saved.len() / CHUNK;
        let mut changed = false;
        for chunk in 0..whole {
            let at = saved.chunks as usize + chunk;
            let (old, new) = (store.numbers[at], self.numbers[chunk]);
            if old == new {
                continue;
            }
            let met = match store.outcomes.get(&(old, new, kind)) {
                Some(&met) => met,
                None => {
                    let mut slots = store.chunks[old as usize].slots.to_vec();
                    let differs = meet_all(chunk * CHUNK, &mut slots, &self.slots[chunk * CHUNK..])?;
                    let met = if differs { store.intern(&slots) } else { old };
                    store.outcomes.insert((old, new, kind), met);
                    met
                }
            };
            changed |= met != old;
            store.numbers[at] = met;
        }
        Ok(meet_all(whole * CHUNK, &mut store.tails[saved.tail()], &self.slots[whole * CHUNK..])? | changed)
    }
}
