//! Allocation and collection as a thread sees them, and the roots that the runtime holds.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use super::exception::NEGATIVE_ARRAY_SIZE;
use super::safepoint::World;
use super::{ClassRef, Handle, JavaThread, Result, Vm};
use crate::frame::Reference;
use crate::heap::{Cell, Collection, ELEMENTS, Element, HEADER, Kind, LENGTH, Roots};

/// The longest array, as on HotSpot. Library code counts on growing to just below `Integer.MAX_VALUE`.
const MAX_ARRAY_LENGTH: usize = i32::MAX as usize - 2;

/// The stress mode collects and checks the heap at some of its chances: allocations, calls and backward branches.
pub struct Stress {
    /// Collect at every so many chances in the JDK's code, and in the program's own.
    periods: [u64; 2],
    chances: [AtomicU64; 2],
    /// Off until the first classes have their mirrors.
    pub(super) armed: AtomicBool,
}

impl Stress {
    pub fn new(in_library: u64, in_program: u64) -> Self {
        Self { periods: [in_library, in_program], chances: Default::default(), armed: AtomicBool::new(false) }
    }
}

#[derive(Default)]
pub struct Statistics {
    /// Minor collections, then full ones.
    pub collections: [AtomicU64; 2],
    pub pause_nanoseconds: [AtomicU64; 2],
    /// The most bytes in use before a collection, and those in use after the last one.
    pub peak_used: AtomicUsize,
    pub surviving: AtomicUsize,
    pub classes_loaded: AtomicU64,
    pub classes_unloaded: AtomicU64,
}

struct VmRoots<'a> {
    vm: &'a Vm,
    world: &'a World<'a>,
}

impl Roots for VmRoots<'_> {
    fn visit_threads(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.world.threads().for_each(|thread| thread.visit_roots(visit));
    }

    fn frames(&self) -> usize {
        self.world.threads().map(|thread| thread.frames.stack().depth()).sum()
    }

    fn visit_globals(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.vm.globals.strong.lock().cells.iter().for_each(visit);
    }

    fn visit_mirrors(&mut self, visit: &mut dyn FnMut(&Cell)) {
        self.vm.classes.lock().iter().filter(|class| class.is_permanent()).for_each(|class| visit(&class.shape.mirror));
        for thread in self.world.threads() {
            thread.running_methods().for_each(|method| visit(&method.class.shape.mirror));
        }
    }

    fn sweep(&mut self, alive: &dyn Fn(Reference) -> bool, update: &dyn Fn(&Cell)) {
        for cell in self.vm.globals.weak.lock().cells.iter().filter(|cell| !cell.get().is_null()) {
            if alive(cell.get()) { update(cell) } else { cell.set(Reference::NULL) }
        }
        self.vm.unload(alive);
    }
}

impl JavaThread {
    /// Collects, and returns what `then` makes of the result before any other thread can use the room.
    fn collect_then<T>(&mut self, wanted: Collection, then: impl FnOnce(&mut Self, Collection) -> T) -> T {
        let count = |vm: &Vm| vm.statistics.collections.iter().map(|count| count.load(Relaxed)).sum::<u64>();
        let seen = count(self.vm);
        self.stop_the_world(|thread, world| {
            let vm = thread.vm;
            if wanted == Collection::Minor && count(vm) != seen {
                // Another thread ran out of room at the same moment, and has made some.
                return then(thread, Collection::Minor);
            }
            let (start, before) = (Instant::now(), vm.heap.used());
            world.threads().for_each(|thread| thread.buffer.retire());
            let roots = &mut VmRoots { vm, world };
            let done = vm.heap.collect(roots, wanted);
            let full = done != Collection::Minor;
            vm.library.after_collection(vm, full);
            if vm.settings.stress.is_some() {
                vm.heap.check(roots);
            }
            thread.notify(|| super::Event::Collected { is_full: full });
            let pause = start.elapsed();
            vm.statistics.collections[usize::from(full)].fetch_add(1, Relaxed);
            vm.statistics.pause_nanoseconds[usize::from(full)].fetch_add(pause.as_nanos() as u64, Relaxed);
            vm.statistics.peak_used.fetch_max(before, Relaxed);
            vm.statistics.surviving.store(vm.heap.used(), Relaxed);
            if vm.settings.verbose_gc.load(Relaxed) {
                let (kind, milliseconds) = (if full { "Full" } else { "Young" }, pause.as_secs_f64() * 1e3);
                let [before, after, capacity] = [before, vm.heap.used(), vm.heap.capacity()].map(|bytes| bytes >> 20);
                vm.log(
                    "gc",
                    format_args!("GC({seen}) Pause {kind} {before}M->{after}M({capacity}M) {milliseconds:.3}ms"),
                );
            }
            then(thread, done)
        })
    }

    /// `System.gc`.
    pub fn collect(&mut self) {
        if self.critical == 0 {
            self.collect_then(Collection::Full, |_, _| ());
        }
    }

    /// One chance for the stress mode to collect.
    pub(super) fn stress(&mut self) {
        let Some(stress) = self.vm.settings.stress.as_ref().filter(|stress| stress.armed.load(Relaxed)) else { return };
        let in_program = self.running_methods().next().is_some_and(|method| !method.class.loader.is_boot());
        let [period, chance] =
            [&stress.periods[usize::from(in_program)], &stress.chances[usize::from(in_program)].fetch_add(1, Relaxed)];
        if chance % period == 0 && self.critical == 0 {
            // Minor collections test the barriers, and full ones the roots that only they see.
            let wanted = if chance / period % 8 == 7 { Collection::Full } else { Collection::Minor };
            self.collect_then(wanted, |_, _| ());
        }
    }

    /// A zeroed object, whose length or mirrored shape `finish` sets before the collector can see it.
    #[inline]
    fn allocate(&mut self, class: ClassRef, size: usize, old: bool, finish: impl FnOnce(Reference)) -> Result<Handle> {
        let address = match if old { None } else { self.buffer.allocate(size) } {
            Some(address) => address,
            None => self.allocate_slowly(size, old)?,
        };
        let object = Reference::initialize(address, class.shape.id());
        finish(object);
        Ok(self.handle(object))
    }

    #[inline(never)]
    fn allocate_slowly(&mut self, size: usize, old: bool) -> Result<usize> {
        let attempt = |thread: &mut Self, collected| {
            let heap = &thread.vm.heap;
            let address = if old {
                heap.allocate_old(size, collected)
            } else {
                heap.allocate(&mut thread.buffer, size, collected)
            };
            if thread.vm.settings.stress.is_some() {
                thread.buffer.retire();
            }
            address
        };
        if self.uses_reserve {
            return self.vm.heap.allocate_reserve(size).ok_or(super::Thrown);
        }
        self.stress();
        if let Some(address) = attempt(self, None) {
            return Ok(address);
        }
        if size < self.vm.heap.max_size && self.critical == 0 {
            for wanted in [Collection::Minor, Collection::Full, Collection::Exhaustive] {
                if let Some(address) = self.collect_then(wanted, |thread, done| attempt(thread, Some(done))) {
                    return Ok(address);
                }
            }
        }
        Err(self.out_of_memory("Java heap space"))
    }

    /// An instance of an initialised class, on which no constructor has run.
    pub fn new_object(&mut self, class: ClassRef) -> Result<Handle> {
        self.allocate(class, class.shape.size as usize, false, drop)
    }

    /// An array of the array class `class`.
    pub fn new_array(&mut self, class: ClassRef, length: usize) -> Result<Handle> {
        if length > MAX_ARRAY_LENGTH {
            return Err(self.out_of_memory("Requested array size exceeds VM limit"));
        }
        self.allocate(class, class.shape.array_size(length), false, |array| array.set(LENGTH, length as i32))
    }

    /// The same, if it fits the thread's buffer, so that nothing is collected.
    #[inline(always)]
    pub fn try_new_array(&mut self, class: ClassRef, length: u32) -> Option<Reference> {
        let array =
            Reference::initialize(self.buffer.allocate(class.shape.array_size(length as usize))?, class.shape.id());
        array.set(LENGTH, length as i32);
        Some(array)
    }

    /// A length that Java code has given.
    pub fn check_length(&mut self, length: i32) -> Result<usize> {
        usize::try_from(length).map_err(|_| self.throw(NEGATIVE_ARRAY_SIZE, length))
    }

    /// Nested arrays, as `multianewarray` makes them.
    pub fn new_arrays(&mut self, class: ClassRef, lengths: &[i32]) -> Result<Handle> {
        lengths.iter().try_for_each(|&length| self.check_length(length).map(drop))?;
        let array = self.new_array(class, lengths[0] as usize)?;
        if let (Some(component), rest @ [_, ..]) = (class.component, &lengths[1..]) {
            for index in 0..array.length() {
                self.scope(|thread| {
                    thread.new_arrays(component, rest).map(|row| thread.set_element(array, index, row))
                })?;
            }
        }
        Ok(array)
    }

    /// An array of the primitive type whose descriptor is `letter`.
    pub fn new_primitive_array<T: Element>(&mut self, letter: u8, elements: &[T]) -> Result<Handle> {
        let array = self.new_array(self.vm.primitive_array(letter), elements.len())?;
        array.elements_mut(self).copy_from_slice(elements);
        Ok(array)
    }

    /// An array of `component` whose elements `make` gives, each in a scope of its own.
    pub fn new_array_from<T>(
        &mut self,
        component: ClassRef,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut make: impl FnMut(&mut Self, T) -> Result<Handle>,
    ) -> Result<Handle> {
        let (class, items) = (self.array_of(component)?, items.into_iter());
        let array = self.new_array(class, items.len())?;
        for (index, item) in items.enumerate() {
            self.scope(|thread| make(thread, item).map(|element| thread.set_element(array, index, element)))?;
        }
        Ok(array)
    }

    /// An array of `component` with these elements.
    pub fn new_array_of(&mut self, component: ClassRef, elements: &[Handle]) -> Result<Handle> {
        self.new_array_from(component, elements, |_, &element| Ok(element))
    }

    /// A shallow copy with a header of its own.
    pub fn clone_object(&mut self, object: Handle) -> Result<Handle> {
        let class = object.class();
        let copy = if class.is_array() { self.new_array(class, object.length()) } else { self.new_object(class) }?;
        let (from, to) = (object.reference(), copy.reference());
        let start = if class.is_array() { ELEMENTS } else { HEADER };
        (start..from.size()).step_by(8).for_each(|offset| to.set(offset, from.get::<i64>(offset)));
        if class.shape.kind != Kind::PrimitiveArray {
            self.cards.mark_range(to.address()..to.address() + to.size());
        }
        if class.has_finalizer {
            self.vm.library.register_finalizer(self, copy)?;
        }
        Ok(copy)
    }

    /// Gives `class` its mirror, in the old space, and hands both to the collector.
    pub(super) fn new_mirror(&mut self, class: ClassRef, class_class: ClassRef) -> Result<Handle> {
        let vm = self.vm;
        let mirror = self.allocate(class_class, class.shape.mirror_size as usize, true, |mirror| {
            mirror.set(crate::heap::MIRRORED, class.shape.id() as i32);
            class.shape.mirror.set(mirror);
        })?;
        vm.classes.lock().push(class);
        vm.statistics.classes_loaded.fetch_add(1, Relaxed);
        vm.library.fill_mirror(self, class);
        Ok(mirror)
    }
}

impl Vm {
    /// The strongly reachable objects that are wanted. It traces the whole heap, so is for rare questions only.
    pub fn find_objects(&self, world: &World, is_wanted: impl Fn(Reference) -> bool) -> Vec<Reference> {
        let (mut roots, mut unscanned) = (VmRoots { vm: self, world }, Vec::new());
        let push = &mut |cell: &Cell| unscanned.push(cell.get());
        roots.visit_threads(push);
        roots.visit_globals(push);
        roots.visit_mirrors(push);
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(object) = unscanned.pop() {
            if !object.is_null() && seen.insert(object) {
                unscanned.push(object.shape().mirror.get());
                object.for_each_cell(|cell| unscanned.push(cell.get()));
            }
        }
        seen.into_iter().filter(|&object| is_wanted(object)).collect()
    }

    /// Prints a line of `-verbose` output, laid out as HotSpot's so that the same scripts read it.
    pub fn log(&self, tags: &str, message: std::fmt::Arguments) {
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), "[{:.3}s][info][{tags}] {message}", self.started.elapsed().as_secs_f64());
    }
}
