//! Soft, weak, final and phantom references, as both collections treat them.

use super::object::cell_at;
use super::{Cell, DISCOVERED, Kind, NEXT, REFERENT, Strength};
use crate::frame::Reference;

/// What reference processing needs of a collection in progress.
pub(super) trait Tracer {
    /// Where `object` is now, if it has been found alive.
    fn survivor(&self, object: Reference) -> Option<Reference>;
    /// Keeps the object in a heap cell alive, and all that it reaches.
    fn trace_fully(&mut self, cell: &Cell);
    /// Stores into a heap cell.
    fn store(&mut self, cell: &Cell, value: Reference);
    /// The reference objects met since the last call whose referents were left untraced.
    fn take_discovered(&mut self) -> Vec<Reference>;
}

pub(super) fn referent<'a>(reference: Reference) -> &'a Cell {
    cell_at(reference.address() + REFERENT)
}

/// Whether the referent must be traced like any other field.
pub(super) fn holds_strongly(reference: Reference, strength: Strength, clear_soft: bool) -> bool {
    match strength {
        Strength::Soft => !clear_soft,
        // A final reference keeps its referent once it is queued, so that the finaliser can run.
        Strength::Final => !reference.get::<Reference>(NEXT).is_null(),
        Strength::Weak | Strength::Phantom => referent(reference).get().is_null(),
    }
}

/// Settles every discovered reference, once all that is strongly reachable has been traced. Those whose referents have
/// died join the list that starts at `pending`.
pub(super) fn process(tracer: &mut impl Tracer, pending: &Cell) {
    let has = |reference: Reference, strength| reference.shape().kind == Kind::Weak(strength);
    let mut phantoms = Vec::new();
    // Reviving an object for its finaliser can discover more references.
    loop {
        let discovered = tracer.take_discovered();
        if discovered.is_empty() {
            break;
        }
        let mut finalizable = Vec::new();
        for reference in discovered {
            if has(reference, Strength::Phantom) {
                phantoms.push(reference);
            } else if !has(reference, Strength::Final) {
                clear_if_dead(tracer, reference, pending);
            } else if let Some(alive) = tracer.survivor(referent(reference).get()) {
                tracer.store(referent(reference), alive);
            } else {
                finalizable.push(reference);
            }
        }
        for reference in finalizable {
            tracer.trace_fully(referent(reference));
            tracer.store(cell_at(reference.address() + NEXT), reference);
            make_pending(tracer, reference, pending);
        }
    }
    phantoms.into_iter().for_each(|reference| clear_if_dead(tracer, reference, pending));
}

fn clear_if_dead(tracer: &mut impl Tracer, reference: Reference, pending: &Cell) {
    let cell = referent(reference);
    if cell.get().is_null() {
        return;
    }
    let survivor = tracer.survivor(cell.get());
    tracer.store(cell, survivor.unwrap_or(Reference::NULL));
    if survivor.is_none() {
        make_pending(tracer, reference, pending);
    }
}

fn make_pending(tracer: &mut impl Tracer, reference: Reference, pending: &Cell) {
    tracer.store(cell_at(reference.address() + DISCOVERED), pending.get());
    pending.set(reference);
}
