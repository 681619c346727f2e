//! Which exception handlers cover an instruction, and what they have yet to see of its locals.
//!
//! Every instruction flows into every handler that covers it, which done plainly costs instructions times handlers
//! times locals. Instead a handler sees the whole frame once, when it comes into force, and after that only each new
//! type of each local.

use rustc_hash::FxHashMap;

use super::slots::{Row, Slot};
use super::ty::Ty;

/// An entry of the exception table, after its checks.
#[derive(Clone, Copy)]
pub(super) struct Handler {
    pub start: u16,
    pub end: u16,
    pub target: u16,
    pub caught: Ty,
}

/// With so few targets in force, it is quicker to check a local again than to remember that it was checked.
const FEW: usize = 4;

/// A cursor over a method's handlers, which moves either way at the cost of the boundaries that it crosses.
#[derive(Default)]
pub(super) struct Coverage {
    pub handlers: Vec<Handler>,
    /// Where each handler starts and ends, in order.
    boundaries: Vec<(u16, u16)>,
    crossed: usize,
    in_force: Vec<bool>,
    /// The handlers that have just come into force.
    pub fresh: Vec<u16>,
    /// One handler in force for each distinct target.
    pub targets: Vec<u16>,
    /// For each target: how many handlers in force have it, and its place in `targets`.
    counts: FxHashMap<u16, (u32, usize)>,
    /// The last epoch in which all targets saw this value in this local. A new target starts a new epoch.
    seen: FxHashMap<(u32, Slot), u32>,
    epoch: u32,
    /// The most locals that any target has had. None cares about those beyond, which a `try` block declares itself.
    pub widest: usize,
}

impl Coverage {
    pub fn new(handlers: Vec<Handler>) -> Self {
        let ends = |(index, handler): (usize, &Handler)| [(handler.start, index as u16), (handler.end, index as u16)];
        let mut boundaries: Vec<_> = handlers.iter().enumerate().flat_map(ends).collect();
        boundaries.sort_unstable();
        Self { in_force: vec![false; handlers.len()], handlers, boundaries, epoch: 1, ..Self::default() }
    }

    #[inline]
    pub fn move_to(&mut self, pc: u16) {
        self.fresh.clear();
        while let Some(&(_, index)) = self.boundaries.get(self.crossed).filter(|boundary| boundary.0 <= pc) {
            self.crossed += 1;
            self.update(index, pc);
        }
        while let Some(&(_, index)) = self.boundaries[..self.crossed].last().filter(|boundary| boundary.0 > pc) {
            self.crossed -= 1;
            self.update(index, pc);
        }
    }

    fn update(&mut self, index: u16, pc: u16) {
        let handler = self.handlers[usize::from(index)];
        let covers = (handler.start..handler.end).contains(&pc);
        if covers == std::mem::replace(&mut self.in_force[usize::from(index)], covers) {
            return;
        }
        let (count, place) = self.counts.entry(handler.target).or_default();
        if covers {
            self.fresh.push(index);
            *count += 1;
            if *count == 1 {
                *place = self.targets.len();
                self.targets.push(index);
                self.epoch += 1;
            }
            return;
        }
        *count -= 1;
        if *count == 0 {
            let place = *place;
            self.targets.swap_remove(place);
            if let Some(&moved) = self.targets.get(place) {
                self.counts.entry(self.handlers[usize::from(moved)].target).or_default().1 = place;
            }
        }
    }

    /// Leaves among the changed locals only those that some target in force may not have seen as they now are.
    pub fn drop_seen(&mut self, changes: &mut Vec<u32>, locals: &Row) {
        changes.retain(|&index| (index as usize) < self.widest);
        if self.targets.len() > FEW {
            let epoch = self.epoch;
            changes.retain(|&index| self.seen.insert((index, locals.get(index as usize)), epoch) != Some(epoch));
        }
    }
}
