//! Drives a real heap and a plain model with the same allocations, stores and collections, and compares them.
//!
//! An object is known by its place in the model, which the real one carries in its mark word.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering::Relaxed;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

#[path = "../../spec-tests/tests/support.rs"]
mod support;

/// Eden is a quarter of this, a survivor space a sixteenth, and an object over an eighth is large.
const HEAP_SIZE: usize = 2 << 20;
/// How many there are of each kind of root.
const ROOTS: usize = 3;
/// The offsets of an instance's references, of a mirror's statics, and of a reference object's own field.
const FIELDS: [usize; 2] = [20, 24];
const INSTANCE_SIZE: usize = 32;
const STRENGTHS: [Strength; 4] = [Strength::Soft, Strength::Weak, Strength::Final, Strength::Phantom];

type Id = usize;

#[derive(Clone, Copy, Debug)]
enum Root {
    Thread,
    Global,
    Weak,
}

#[derive(Clone, Copy, Debug)]
enum New {
    /// Of one of the classes that have mirrors, if there is one.
    Instance(Index),
    Array {
        length: usize,
        of_references: bool,
    },
    Reference(Strength, Index),
    Class {
        is_permanent: bool,
    },
}

/// Where a reference is stored.
#[derive(Clone, Copy, Debug)]
enum Place {
    Root(Root, usize),
    Field(Index, Index),
    /// A new cell of a class.
    Cell(Index),
    Nowhere,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Allocate(New, Place),
    Store(Option<Index>, Place),
    /// What the class library does with the pending references.
    TakePending,
    Collect(Collection),
}

fn step() -> impl Strategy<Value = Step> {
    let index = any::<Index>;
    let length = || prop_oneof![8 => 0..6_usize, 3 => 100..1500_usize, 1 => 20_000..90_000_usize];
    let new = prop_oneof![
        4 => index().prop_map(New::Instance),
        3 => (length(), any::<bool>()).prop_map(|(length, of_references)| New::Array { length, of_references }),
        4 => (select(&STRENGTHS[..]), index()).prop_map(|(strength, referent)| New::Reference(strength, referent)),
        1 => prop::bool::weighted(0.2).prop_map(|is_permanent| New::Class { is_permanent }),
    ];
    let place = || {
        prop_oneof![
            3 => (select(&[Root::Thread, Root::Global, Root::Weak][..]), 0..ROOTS)
                .prop_map(|(root, at)| Place::Root(root, at)),
            8 => (index(), index()).prop_map(|(object, field)| Place::Field(object, field)),
            1 => index().prop_map(Place::Cell),
            1 => Just(Place::Nowhere),
        ]
    };
    let collections =
        [Collection::Minor, Collection::Minor, Collection::Minor, Collection::Full, Collection::Exhaustive];
    prop_oneof![
        20 => (new, place()).prop_map(|(new, place)| Step::Allocate(new, place)),
        12 => (prop::option::weighted(0.8, index()), place()).prop_map(|(value, place)| Step::Store(value, place)),
        1 => Just(Step::TakePending),
        3 => select(collections.to_vec()).prop_map(Step::Collect),
    ]
}

struct Object {
    kind: Kind,
    size: usize,
    /// For an array.
    length: usize,
    /// The mirror of its class, if that has one.
    class: Option<Id>,
    /// The references in it that are not null, by offset.
    fields: BTreeMap<usize, Id>,
    /// For a mirror, what is in its shape's cells.
    cells: Vec<Option<Id>>,
}

impl Object {
    fn referent(&self) -> Option<Id> {
        self.fields.get(&REFERENT).copied().filter(|_| matches!(self.kind, Kind::Weak(_)))
    }

    fn reference_offsets(&self) -> Vec<usize> {
        match self.kind {
            Kind::Instance | Kind::Mirror => FIELDS.to_vec(),
            Kind::Weak(_) => [&FIELDS[..], &[REFERENT, DISCOVERED, NEXT]].concat(),
            Kind::ReferenceArray => (0..self.length).map(|index| ELEMENTS + 4 * index).collect(),
            Kind::PrimitiveArray => Vec::new(),
        }
    }
}

#[derive(Default)]
struct Model {
    /// Every object that there has been.
    objects: Vec<Object>,
    roots: [[Option<Id>; ROOTS]; 3],
    permanent: Vec<Id>,
    pending: Option<Id>,
}

impl Model {
    fn strong_roots(&self) -> Vec<Id> {
        let roots = self.roots[..Root::Weak as usize].as_flattened().iter().chain([&self.pending]);
        roots.flatten().chain(&self.permanent).copied().collect()
    }

    /// Adds to `reached` all that `from` leads to, through referents only of these strengths or awaiting a finaliser.
    fn trace(&self, reached: &mut BTreeSet<Id>, mut from: Vec<Id>, through: &[Strength]) {
        while let Some(id) = from.pop() {
            let object = &self.objects[id];
            let is_skipped = |offset: usize| match object.kind {
                Kind::Weak(Strength::Final) if object.fields.contains_key(&NEXT) => false,
                Kind::Weak(strength) => offset == REFERENT && !through.contains(&strength),
                _ => false,
            };
            if reached.insert(id) {
                from.extend(object.fields.iter().filter(|&(&offset, _)| !is_skipped(offset)).map(|(_, &id)| id));
                from.extend(object.cells.iter().chain([&object.class]).flatten());
            }
        }
    }

    /// What survives a full collection, and the references that it must make pending.
    fn collect(&self, through: &[Strength]) -> (BTreeSet<Id>, BTreeSet<Id>) {
        let (mut alive, mut pending, mut from) = (BTreeSet::new(), BTreeSet::new(), self.strong_roots());
        let orphans = |alive: &BTreeSet<Id>| -> Vec<Id> {
            let is_orphan = |&id: &Id| self.objects[id].referent().is_some_and(|referent| !alive.contains(&referent));
            alive.iter().copied().filter(is_orphan).collect()
        };
        let has = |id: Id, strength| self.objects[id].kind == Kind::Weak(strength);
        // Soft and weak references are cleared before finalisers revive anything, and phantom ones after.
        while !from.is_empty() {
            self.trace(&mut alive, from, through);
            let found = orphans(&alive);
            pending.extend(found.iter().filter(|&&id| !has(id, Strength::Phantom)));
            from = found
                .iter()
                .filter(|&&id| has(id, Strength::Final))
                .flat_map(|&id| self.objects[id].referent())
                .collect();
        }
        pending.extend(orphans(&alive));
        (alive, pending)
    }

    /// Whether a reference may become pending in a collection that sees only part of the heap.
    fn may_be_pending(&self, id: Id) -> bool {
        let (mut reached, object) = (BTreeSet::new(), &self.objects[id]);
        let is_phantom = object.kind == Kind::Weak(Strength::Phantom);
        let through = [Strength::Soft, Strength::Final];
        self.trace(&mut reached, self.strong_roots(), &through[..if is_phantom { 2 } else { 1 }]);
        let is_active = object.kind != Kind::Weak(Strength::Soft) && !object.fields.contains_key(&NEXT);
        is_active && object.referent().is_some_and(|referent| !reached.contains(&referent))
    }
}

#[derive(Default)]
struct RealRoots<'h> {
    cells: [[Cell; ROOTS]; 3],
    permanent: Vec<&'h Shape>,
    /// The shapes that have mirrors, and have not been swept.
    classes: BTreeMap<Id, &'h Shape>,
}

impl Roots for RealRoots<'_> {
    fn visit_threads(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.cells[Root::Thread as usize].iter().for_each(visit);
    }

    fn frames(&self) -> usize {
        0
    }

    fn visit_globals(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.cells[Root::Global as usize].iter().for_each(visit);
    }

    fn visit_mirrors(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.permanent.iter().for_each(|shape| visit(&shape.mirror));
    }

    fn sweep(&mut self, alive: &dyn Fn(Reference) -> bool, update: &dyn Fn(&Cell)) {
        self.classes.retain(|_, shape| alive(shape.mirror.get()));
        for cell in self.cells[Root::Weak as usize].iter().filter(|cell| !cell.get().is_null()) {
            if alive(cell.get()) { update(cell) } else { cell.set(Reference::NULL) }
        }
    }
}

fn id_of(object: Reference) -> Option<Id> {
    (!object.is_null()).then(|| object.mark_word().load(Relaxed) as Id)
}

struct Trial<'h> {
    heap: &'h Heap,
    buffer: Buffer,
    roots: RealRoots<'h>,
    shapes: Vec<NonNull<Shape>>,
    model: Model,
    /// The objects that the last collection kept, and those made since.
    places: BTreeMap<Id, Reference>,
}

impl<'h> Trial<'h> {
    fn shape(&mut self, kind: Kind) -> &'h Shape {
        let references = match kind {
            Kind::Instance => vec![FIELDS[0], FIELDS[1]],
            Kind::Weak(_) => vec![DISCOVERED, NEXT, FIELDS[0], FIELDS[1]],
            _ => Vec::new(),
        };
        let shape = Shape {
            element_shift: 2,
            size: INSTANCE_SIZE as u32,
            static_references: FIELDS[0] as u32..FIELDS[1] as u32 + 4,
            mirror_size: INSTANCE_SIZE as u32,
            references: references.into_iter().map(|offset| offset as u32).collect(),
            ..Shape::new(kind)
        };
        let block = self.heap.shapes.allocate(size_of::<Shape>()).unwrap().cast();
        self.shapes.push(block);
        // SAFETY: the block is unused, large and aligned enough, and lasts as long as the heap.
        unsafe {
            block.write(shape);
            block.as_ref()
        }
    }

    fn pick(&self, index: Index) -> Option<Id> {
        self.places.keys().nth(index.index(self.places.len().max(1))).copied()
    }

    fn pick_class(&self, index: Index) -> Option<(Id, &'h Shape)> {
        let classes = &self.roots.classes;
        classes.iter().nth(index.index(classes.len().max(1))).map(|(&id, &shape)| (id, shape))
    }

    /// Gives `None` if a collection is due.
    fn allocate(&mut self, new: New) -> Option<Id> {
        let (kind, length, class) = match new {
            New::Instance(class) => (Kind::Instance, 0, self.pick_class(class)),
            New::Array { length, of_references: true } => (Kind::ReferenceArray, length, None),
            New::Array { length, .. } => (Kind::PrimitiveArray, length, None),
            New::Reference(strength, _) => (Kind::Weak(strength), 0, None),
            New::Class { .. } => (Kind::Mirror, 0, None),
        };
        let shape = class.map_or_else(|| self.shape(kind), |(_, shape)| shape);
        let size =
            if let New::Array { .. } = new { (ELEMENTS + 4 * length).next_multiple_of(8) } else { INSTANCE_SIZE };
        let address = match kind {
            Kind::Mirror => self.heap.allocate_old(size, None),
            _ => self.buffer.allocate(size).or_else(|| self.heap.allocate(&mut self.buffer, size, None)),
        }?;
        assert!((0..size).step_by(8).all(|offset| i64::load(address + offset, Relaxed) == 0), "a new object is zero");
        let (id, object) = (self.model.objects.len(), Reference::initialize(address, shape.id()));
        object.mark_word().store(id as u32, Relaxed);
        let class = class.map(|(id, _)| id);
        self.model.objects.push(Object { kind, size, length, class, fields: BTreeMap::new(), cells: Vec::new() });
        match new {
            New::Instance(_) => {}
            New::Array { of_references, .. } => {
                object.set(LENGTH, length as i32);
                if !of_references {
                    object.elements_mut().fill(!id as i32);
                }
            }
            New::Reference(_, referent) => self.store_field(id, object, REFERENT, self.pick(referent)),
            New::Class { is_permanent } => {
                let mirrored = self.shape(Kind::Instance);
                object.set(MIRRORED, mirrored.id() as i32);
                mirrored.mirror.set(object);
                self.roots.classes.insert(id, mirrored);
                self.roots.permanent.extend(is_permanent.then_some(mirrored));
                self.model.permanent.extend(is_permanent.then_some(id));
            }
        }
        self.places.insert(id, object);
        Some(id)
    }

    fn reference(&self, id: Option<Id>) -> Reference {
        id.map_or(Reference::NULL, |id| self.places[&id])
    }

    fn store_field(&mut self, id: Id, object: Reference, offset: usize, value: Option<Id>) {
        self.heap.cards().store(object, offset, self.reference(value));
        let fields = &mut self.model.objects[id].fields;
        fields.remove(&offset);
        fields.extend(value.map(|value| (offset, value)));
    }

    fn store(&mut self, value: Option<Id>, place: Place) -> Option<()> {
        let reference = self.reference(value);
        match place {
            Place::Root(root, at) => {
                let cell = &self.roots.cells[root as usize][at];
                if let Root::Thread = root {
                    cell.set(reference)
                } else {
                    self.heap.set_cell(cell, reference)
                }
                self.model.roots[root as usize][at] = value;
            }
            Place::Field(object, field) => {
                let id = self.pick(object)?;
                let offset = match self.model.objects[id] {
                    Object { kind: Kind::PrimitiveArray, .. }
                    | Object { kind: Kind::ReferenceArray, length: 0, .. } => None,
                    Object { kind: Kind::ReferenceArray, length, .. } => Some(ELEMENTS + 4 * field.index(length)),
                    // A referent that is younger than its reference stands for a promotion that has overflowed.
                    ref object if object.referent().is_some() && !object.fields.contains_key(&NEXT) => {
                        Some(*field.get(&[FIELDS[0], REFERENT]))
                    }
                    _ => Some(*field.get(&FIELDS)),
                };
                self.store_field(id, self.places[&id], offset?, value);
            }
            Place::Cell(class) => {
                let (id, shape) = self.pick_class(class)?;
                self.heap.add_cell(shape, reference);
                self.model.objects[id].cells.push(value);
            }
            Place::Nowhere => {}
        }
        Some(())
    }

    fn take_pending(&mut self) {
        self.heap.pending.set(Reference::NULL);
        while let Some(id) = self.model.pending {
            self.model.pending = self.model.objects[id].fields.get(&DISCOVERED).copied();
            self.store_field(id, self.places[&id], DISCOVERED, None);
        }
    }

    fn collect(&mut self, wanted: Collection) {
        self.buffer.retire();
        let done = self.heap.collect(&mut self.roots, wanted);
        self.heap.check(&mut self.roots);

        let list = std::iter::successors(Some(self.heap.pending.get()), |last| {
            (!last.is_null()).then(|| last.get(DISCOVERED))
        });
        let mut added = Vec::new();
        for id in list.map(id_of) {
            if id == self.model.pending {
                break;
            }
            added.push(id.expect("the references that were pending still are"));
        }
        if wanted == Collection::Minor {
            added.iter().for_each(|&id| assert!(self.model.may_be_pending(id), "reference {id} is pending too soon"));
        } else {
            let (alive, pending) = self.model.collect(if wanted == Collection::Full { &[Strength::Soft] } else { &[] });
            assert_eq!((added.len(), BTreeSet::from_iter(added.clone())), (pending.len(), pending));
            assert_eq!(self.heap.used(), alive.iter().map(|&id| self.model.objects[id].size).sum::<usize>());
            assert!(
                self.roots.classes.keys().eq(alive.iter().filter(|&&id| self.model.objects[id].kind == Kind::Mirror))
            );
        }
        for id in added.into_iter().rev() {
            let Object { kind, fields, .. } = &mut self.model.objects[id];
            fields.extend(self.model.pending.replace(id).map(|next| (DISCOVERED, next)));
            _ = if *kind == Kind::Weak(Strength::Final) { fields.insert(NEXT, id) } else { fields.remove(&REFERENT) };
        }
        if done != Collection::Minor {
            let mut alive = BTreeSet::new();
            self.model.trace(&mut alive, self.model.strong_roots(), &STRENGTHS);
            self.model.roots[Root::Weak as usize]
                .iter_mut()
                .for_each(|root| _ = root.take_if(|id| !alive.contains(id)));
        }
        self.compare();
    }

    /// Walks the heap and the model in step, and notes where each object now is.
    fn compare(&mut self) {
        let (model, roots) = (&self.model, &self.roots);
        let cells = roots.cells.as_flattened().iter().chain([&self.heap.pending]);
        let mut pairs: Vec<_> =
            cells.map(Cell::get).zip(model.roots.as_flattened().iter().copied().chain([model.pending])).collect();
        pairs.extend(roots.classes.iter().map(|(&id, shape)| (shape.mirror.get(), Some(id))));
        self.places.clear();
        while let Some((real, id)) = pairs.pop() {
            assert_eq!(id_of(real), id);
            let Some(id) = id else { continue };
            if let Some(known) = self.places.insert(id, real) {
                assert_eq!(known, real, "object {id} is in two places");
                continue;
            }
            let object = &model.objects[id];
            assert_eq!((real.shape().kind, real.size()), (object.kind, object.size));
            pairs.push((real.shape().mirror.get(), object.class));
            let fields =
                object.reference_offsets().into_iter().map(|at| (real.get(at), object.fields.get(&at).copied()));
            pairs.extend(fields.filter(|&pair| pair != (Reference::NULL, None)));
            match object.kind {
                Kind::PrimitiveArray => assert!(real.elements::<i32>().iter().all(|&element| element == !id as i32)),
                Kind::Mirror => {
                    pairs.extend(real.mirrored().cells.lock().iter().map(Cell::get).zip(object.cells.clone()))
                }
                _ => {}
            }
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Allocate(new, place) => match self.allocate(new) {
                Some(id) => _ = self.store(Some(id), place),
                None => self.collect(Collection::Minor),
            },
            Step::Store(value, place) => _ = self.store(value.and_then(|index| self.pick(index)), place),
            Step::TakePending => self.take_pending(),
            Step::Collect(wanted) => self.collect(wanted),
        }
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        // SAFETY: `shape` wrote each, and nothing uses the heap after this.
        self.shapes.iter().for_each(|shape| unsafe { shape.drop_in_place() });
    }
}

proptest! {
    #![proptest_config(support::proptest_config(500))]

    #[test]
    fn the_heap_agrees_with_a_model(steps in prop::collection::vec(step(), 0..400)) {
        let heap = &Heap::new(0, HEAP_SIZE)?;
        let (buffer, roots, shapes, model, places) = Default::default();
        let mut trial = Trial { heap, buffer, roots, shapes, model, places };
        steps.into_iter().chain([Step::Collect(Collection::Exhaustive)]).for_each(|step| trial.take(step));
    }
}
