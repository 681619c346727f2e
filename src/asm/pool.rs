//! A constant pool in which some entries have their indexes before they have their contents.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::classfile::{Constant, LimitError, Tag};

type Result<T> = std::result::Result<T, LimitError>;

pub struct Pool {
    bytes: Vec<u8>,
    /// Where each entry is in `bytes`. `None` is a free index; an empty range is a taken one with nothing to write.
    entries: Vec<Option<(u32, u32)>>,
    /// For entries of one slot and of two, an index below which there is no room.
    lowest_room: [usize; 2],
    shared: FxHashMap<SmallVec<[u8; 32]>, u16>,
    scratch: Vec<u8>,
}

impl Default for Pool {
    fn default() -> Self {
        let shared = FxHashMap::with_capacity_and_hasher(28, Default::default());
        let mut entries = Vec::with_capacity(32);
        entries.push(Some((0, 0)));
        Self { bytes: Vec::with_capacity(512), entries, lowest_room: [1; 2], shared, scratch: Vec::with_capacity(64) }
    }
}

impl Pool {
    /// `constant_pool_count`.
    pub fn count(&self) -> u16 {
        self.entries.len() as u16
    }

    /// How many indexes are left unused below the last entry.
    pub fn gaps(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_none()).count()
    }

    fn has_room(&self, index: usize, slots: usize) -> bool {
        self.entries.iter().skip(index).take(slots).all(Option::is_none)
    }

    /// Takes the slots from `index` on, unless one is taken already.
    pub fn reserve_at(&mut self, index: u16, slots: usize) -> Result<bool> {
        let (index, end) = (usize::from(index), usize::from(index) + slots);
        if end > u16::MAX.into() {
            return Err(LimitError::CONSTANTS);
        }
        if !self.has_room(index, slots) {
            return Ok(false);
        }
        self.entries.resize(self.entries.len().max(end), None);
        self.entries[index..end].fill(Some((0, 0)));
        Ok(true)
    }

    /// Takes the lowest free slots.
    pub fn reserve(&mut self, slots: usize) -> Result<u16> {
        loop {
            let index = self.lowest_room[slots - 1] as u16;
            let is_reserved = self.reserve_at(index, slots)?;
            self.lowest_room[slots - 1] += 1;
            if is_reserved {
                return Ok(index);
            }
        }
    }

    /// Fills a reserved index. If it `is_shared`, equal constants will use it.
    pub fn define(&mut self, index: u16, entry: &[u8], is_shared: bool) {
        let start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(entry);
        self.entries[usize::from(index)] = Some((start, self.bytes.len() as u32));
        if is_shared {
            self.shared.entry(SmallVec::from_slice(entry)).or_insert(index);
        }
    }

    /// The index of an entry with these bytes, which is added if there is none.
    pub fn intern_raw(&mut self, entry: &[u8], slots: usize) -> Result<u16> {
        if let Some(&index) = self.shared.get(entry) {
            return Ok(index);
        }
        let index = self.reserve(slots)?;
        self.define(index, entry, true);
        Ok(index)
    }

    pub fn intern(&mut self, constant: Constant<'_>) -> Result<u16> {
        let mut entry = std::mem::take(&mut self.scratch);
        entry.clear();
        constant.write(&mut entry)?;
        let index = self.intern_raw(&entry, constant.tag().slots());
        self.scratch = entry;
        index
    }

    pub fn utf8(&mut self, text: &[u8]) -> Result<u16> {
        self.intern(Constant::Utf8(text))
    }

    pub fn class(&mut self, name: &[u8]) -> Result<u16> {
        self.utf8(name).and_then(|name_index| self.intern(Constant::Class { name_index }))
    }

    fn entry(&self, index: u16) -> &[u8] {
        match self.entries.get(usize::from(index)) {
            Some(&Some((start, end))) => &self.bytes[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The entry's tag, if it has a good one.
    pub fn tag(&self, index: u16) -> Option<Tag> {
        Tag::from_u8(*self.entry(index).first()?)
    }

    /// The `u2` items of an entry, counted from 0 after its tag.
    fn item(&self, index: u16, position: usize) -> Option<u16> {
        self.entry(index).get(1..)?.as_chunks().0.get(position).copied().map(u16::from_be_bytes)
    }

    pub fn text(&self, index: u16) -> Option<&[u8]> {
        self.entry(index).get(3..).filter(|_| self.tag(index) == Some(Tag::Utf8))
    }

    pub fn class_name(&self, index: u16) -> Option<&[u8]> {
        self.text(self.item(index, 0)?).filter(|_| self.tag(index) == Some(Tag::Class))
    }

    /// The descriptor of a Fieldref, a Methodref or an InterfaceMethodref.
    pub fn member_descriptor(&self, index: u16) -> Option<&[u8]> {
        self.text(self.item(self.item(index, 1)?, 1)?)
    }

    /// Appends the entries, without their count. A gap gets an empty Utf8.
    pub fn write(&self, out: &mut Vec<u8>) {
        out.reserve(self.bytes.len());
        for entry in &self.entries {
            match *entry {
                Some((start, end)) => out.extend_from_slice(&self.bytes[start as usize..end as usize]),
                None => out.extend([Tag::Utf8 as u8, 0, 0]),
            }
        }
    }
}
