//! Pointers to class metadata.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::ptr::NonNull;

/// A pointer to a class, a member or a loader, compared by identity.
///
/// It is valid while the class's mirror, or the loader's object, is reachable. An instance, a frame, a handle to the
/// mirror and a resolved reference from a live class all see to that, and nothing is held longer than one of those.
#[repr(transparent)]
pub struct Meta<T>(NonNull<T>);

// SAFETY: metadata is immutable or behind atomics and locks, and its raw pointers are to other metadata. A
// `JavaThread` is the exception: other threads use only its atomic fields, unless it is stopped for them.
unsafe impl<T> Send for Meta<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for Meta<T> {}

impl<T> Meta<T> {
    #[inline(always)]
    pub fn new(target: &T) -> Self {
        Self(target.into())
    }

    /// The pointer whose [`address`](Self::address) this is. Zero gives `None`.
    #[inline(always)]
    pub fn from_address(address: usize) -> Option<Self> {
        NonNull::new(address as *mut T).map(Self)
    }

    /// The same, for an address that is known not to be zero.
    #[inline(always)]
    pub fn at(address: usize) -> Self {
        debug_assert!(address != 0);
        // SAFETY: the address came from a `Meta`.
        Self(unsafe { NonNull::new_unchecked(address as *mut T) })
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    /// The target, borrowed for as long as the pointer is valid instead of from the pointer.
    #[inline(always)]
    pub fn get<'a>(self) -> &'a T {
        // SAFETY: the rule in the type's documentation.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Deref for Meta<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.get()
    }
}

impl<T> Clone for Meta<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Meta<T> {}

impl<T> PartialEq for Meta<T> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Meta<T> {}

impl<T> Hash for Meta<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T: std::fmt::Display> std::fmt::Display for Meta<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.get().fmt(f)
    }
}
