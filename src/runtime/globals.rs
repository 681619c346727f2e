//! Roots that belong to no thread and no class.

use parking_lot::Mutex;

use super::{Handle, Meta, Vm};
use crate::frame::Reference;
use crate::heap::{Cell, Cells};

#[derive(Default)]
pub(super) struct Slab {
    pub cells: Cells,
    free: Vec<Meta<Cell>>,
}

#[derive(Default)]
pub(super) struct Globals {
    pub strong: Mutex<Slab>,
    pub weak: Mutex<Slab>,
}

/// Keeps an object alive until it is released.
pub type Global = Root<true>;
/// Refers to an object until a full collection finds it dead, and to null from then on.
pub type Weak = Root<false>;

#[derive(Clone, Copy)]
pub struct Root<const STRONG: bool>(Meta<Cell>);

impl<const STRONG: bool> Root<STRONG> {
    fn slab(vm: &Vm) -> &Mutex<Slab> {
        if STRONG { &vm.globals.strong } else { &vm.globals.weak }
    }

    pub fn new(vm: &Vm, object: Handle) -> Self {
        let mut slab = Self::slab(vm).lock();
        let cell = slab.free.pop().unwrap_or_else(|| Meta::at(slab.cells.push(Reference::NULL).addr().get()));
        vm.heap.set_cell(&cell, object.reference());
        Self(cell)
    }

    /// The root that `handle` points at, if it is one of this kind. It searches, so is for rare questions only.
    pub fn find(vm: &Vm, handle: Handle) -> Option<Self> {
        let cell = handle.cell()?;
        Self::slab(vm).lock().cells.iter().any(|other| std::ptr::eq(cell, other)).then(|| Self(Meta::new(cell)))
    }

    /// The root whose [`handle`](Self::handle) this is.
    pub fn from_handle(handle: Handle) -> Option<Self> {
        handle.cell().map(|cell| Self(Meta::new(cell)))
    }

    /// A handle that lasts as long as the root. That of a weak root may turn null at any collection.
    #[inline]
    pub fn handle(self) -> Handle {
        Handle::of(&self.0)
    }

    pub fn release(self, vm: &Vm) {
        self.0.set(Reference::NULL);
        Self::slab(vm).lock().free.push(self.0);
    }
}
