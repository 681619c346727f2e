//! The written forms of recent slots. Nearly every slot of a step was in the step before, so this turns formatting
//! into copying.

use super::slot::Slot;

pub struct Memo(Box<[(Option<Slot>, Vec<u8>)]>);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![Default::default(); 1 << Self::BITS].into())
    }
}

impl Memo {
    const BITS: u32 = 10;

    #[inline]
    pub fn get(&mut self, slot: &Slot, write: impl FnOnce(&mut Vec<u8>)) -> &[u8] {
        let key = slot.word.wrapping_add((slot.name.as_ptr() as u64) << 8).wrapping_add((slot.kind as u64) << 40);
        let (held, bytes) = &mut self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::BITS)) as usize];
        if *held != Some(*slot) {
            *held = Some(*slot);
            bytes.clear();
            write(bytes);
        }
        bytes
    }
}
