//! Handles: how Rust code holds an object while the collector may move it.

use super::{ClassRef, JavaThread, Meta};
use crate::frame::Reference;
use crate::heap::{Cell, ELEMENTS, Element};

/// A pointer to a root that holds a reference, or null. It is also JNI's `jobject`.
///
/// One made by [`JavaThread::handle`] lasts until its [`scope`](JavaThread::scope) ends, and every call from Java into
/// Rust is a scope. Accessors take offsets from the object's own class, and the handle must not be null.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Handle(Option<Meta<Cell>>);

impl Handle {
    pub const NULL: Self = Self(None);

    /// A handle to what is in `cell`, which is a root and will keep its value.
    #[inline(always)]
    pub fn of(cell: &Cell) -> Self {
        Self((!cell.get().is_null()).then(|| Meta::new(cell)))
    }

    /// The root itself.
    pub fn cell<'a>(self) -> Option<&'a Cell> {
        self.0.map(Meta::get)
    }

    /// The object's address now, to be used before the thread next stops.
    #[inline(always)]
    pub fn reference(self) -> Reference {
        self.0.map_or(Reference::NULL, |cell| cell.get().get())
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.reference().is_null()
    }

    pub fn non_null(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }

    pub fn is(self, other: Self) -> bool {
        self.reference() == other.reference()
    }

    #[inline]
    pub fn class(self) -> ClassRef {
        self.reference().class()
    }

    /// The class that this mirror stands for.
    #[inline]
    pub fn mirrored(self) -> ClassRef {
        self.reference().mirrored_class()
    }

    /// False for null.
    pub fn is_instance_of(self, class: ClassRef) -> bool {
        !self.is_null() && self.class().is_assignable_to(class)
    }

    #[inline]
    pub fn length(self) -> usize {
        self.reference().length()
    }

    /// The elements of a primitive array. They borrow the thread, so it cannot collect while they are in use.
    #[inline]
    pub fn elements<T: Element>(self, _thread: &JavaThread) -> &[T] {
        self.reference().elements()
    }

    /// The same. They borrow the thread mutably, so no other array's can be in use.
    #[inline]
    pub fn elements_mut<T: Element>(self, _thread: &mut JavaThread) -> &mut [T] {
        self.reference().elements_mut()
    }
}

impl From<Handle> for Reference {
    #[inline(always)]
    fn from(object: Handle) -> Self {
        object.reference()
    }
}

impl JavaThread {
    /// A handle in the current scope.
    #[inline]
    pub fn handle(&mut self, reference: Reference) -> Handle {
        if reference.is_null() {
            Handle::NULL
        } else {
            Handle(Some(Meta::at(self.handles.push(reference).addr().get())))
        }
    }

    /// Runs `body`, then drops the handles that it made.
    #[inline(always)]
    pub fn scope<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.handles.len();
        let result = body(self);
        self.handles.truncate(mark);
        result
    }

    #[inline]
    pub fn load(&mut self, object: Handle, offset: usize) -> Handle {
        self.handle(object.reference().get(offset))
    }

    #[inline]
    pub fn store(&self, object: Handle, offset: usize, value: Handle) {
        self.cards.store(object.reference(), offset, value.reference());
    }

    pub fn element(&mut self, array: Handle, index: usize) -> Handle {
        assert!(index < array.length());
        self.load(array, ELEMENTS + 4 * index)
    }

    pub fn set_element(&self, array: Handle, index: usize, value: Handle) {
        assert!(index < array.length());
        self.store(array, ELEMENTS + 4 * index, value);
    }
}
