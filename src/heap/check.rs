//! The heap checker of the stress mode.

use super::references::referent;
use super::{Cell, Heap, Kind, Roots};

impl Heap {
    /// Panics unless every reachable reference points at an object, in a part of the heap that is in use.
    /// The world is stopped.
    pub fn check(&self, roots: &mut dyn Roots) {
        let used = self.used_ranges(&self.spaces.lock());
        let shapes = self.shapes.region.start..self.shapes.region.end;
        // A bit for each word of each part.
        let mut seen = used.clone().map(|range| vec![0_u64; range.len() / 512 + 1]);
        let mut unscanned = Vec::new();
        let mut visit = |cell: &Cell, unscanned: &mut Vec<_>| {
            let object = cell.get();
            if object.is_null() {
                return;
            }
            let address = object.address();
            let part = used.iter().position(|range| range.contains(&address));
            let part = part.unwrap_or_else(|| panic!("{cell:p} refers to {address:#x}, unused"));
            let word = (address - used[part].start) / 8;
            let (bits, bit) = (&mut seen[part][word / 64], 1 << (word % 64));
            if std::mem::replace(bits, *bits | bit) & bit == 0 {
                let shape = (object.shape_id() as usize) << 3;
                assert!(shapes.contains(&shape) && shape.is_multiple_of(64), "{cell:p} refers to a non-object");
                unscanned.push(object);
            }
        };
        roots.visit_threads(&mut |cell| visit(cell, &mut unscanned));
        roots.visit_globals(&mut |cell| visit(cell, &mut unscanned));
        roots.visit_mirrors(&mut |cell| visit(cell, &mut unscanned));
        visit(&self.pending, &mut unscanned);
        while let Some(object) = unscanned.pop() {
            visit(&object.shape().mirror, &mut unscanned);
            object.for_each_cell(|cell| visit(cell, &mut unscanned));
            match object.shape().kind {
                Kind::Weak(_) => visit(referent(object), &mut unscanned),
                Kind::Mirror => {
                    assert_eq!(object.mirrored().mirror.get(), object, "a shape has lost track of its mirror");
                    object.mirrored().cells.lock().iter().for_each(|cell| visit(cell, &mut unscanned));
                }
                _ => {}
            }
        }
    }
}
