//! Addresses as `Unsafe` gives them: an object and an offset in it, or null and a native address.
//!
//! Whoever calls `Unsafe` vouches for the address and the size of what is there, and each access here rests on that.
//! Nobody can vouch that a mapped file stays whole, so an access outside the heap may give `None`.

use std::sync::atomic::Ordering::{self, Release, SeqCst};
use std::sync::atomic::{AtomicI32, AtomicI64};

use super::super::faults;
use crate::frame::{Reference, Slot};
use crate::heap::Element;
use crate::runtime::{FromSlots, JavaThread};

#[derive(Clone, Copy)]
pub struct Address {
    address: usize,
    is_native: bool,
}

impl FromSlots for Address {
    const CLASSES: &[u8] = b"LJ";
    const SLOTS: usize = 3;

    #[inline(always)]
    fn from_slots(first: *mut Slot) -> Self {
        let (object, offset) = (Reference::from_slots(first), i64::from_slots(first.wrapping_add(1)));
        Self { address: object.address().wrapping_add(offset as usize), is_native: object.is_null() }
    }
}

impl Address {
    pub fn native(address: i64) -> Self {
        Self { address: address as usize, is_native: true }
    }

    #[inline(always)]
    fn access<T>(self, access: impl FnOnce(usize) -> T + Copy) -> Option<T> {
        if self.is_native { faults::attempt(move || access(self.address)) } else { Some(access(self.address)) }
    }

    /// The same address, for an access that also touches `other`.
    #[inline(always)]
    fn with(self, other: Self) -> Self {
        Self { is_native: self.is_native || other.is_native, ..self }
    }

    #[inline(always)]
    pub fn read<T>(self) -> Option<T> {
        // SAFETY: see the top of the file. Plain accesses may be unaligned.
        self.access(|address| unsafe { (address as *const T).read_unaligned() })
    }

    #[inline(always)]
    pub fn write<T: Copy>(self, value: T) -> Option<()> {
        // SAFETY: as for `read`.
        self.access(move |address| unsafe { (address as *mut T).write_unaligned(value) })
    }

    #[inline(always)]
    pub fn load<T: Element>(self) -> Option<T> {
        self.access(|address| T::load(address, SeqCst))
    }

    #[inline(always)]
    pub fn store(self, value: impl Element, order: Ordering) -> Option<()> {
        // A closure for each ordering keeps it a constant.
        match order {
            SeqCst => self.access(move |address| value.store(address, SeqCst)),
            _ => self.access(move |address| value.store(address, Release)),
        }
    }

    #[inline(always)]
    pub fn int<T>(self, operation: impl FnOnce(&AtomicI32) -> T + Copy) -> Option<T> {
        // SAFETY: see the top of the file. Atomic accesses must be aligned.
        self.access(move |address| operation(unsafe { AtomicI32::from_ptr(address as _) }))
    }

    #[inline(always)]
    pub fn long<T>(self, operation: impl FnOnce(&AtomicI64) -> T + Copy) -> Option<T> {
        // SAFETY: as for `int`.
        self.access(move |address| operation(unsafe { AtomicI64::from_ptr(address as _) }))
    }

    /// The write barrier, after a reference has been stored.
    #[inline(always)]
    pub fn mark(self, thread: &JavaThread) {
        if !self.is_native {
            thread.cards.mark(self.address);
        }
    }

    pub fn copy_to(self, to: Self, bytes: i64) -> Option<()> {
        // SAFETY: see the top of the file.
        self.with(to).access(move |from| unsafe { std::ptr::copy(from as *const u8, to.address as _, bytes as usize) })
    }

    /// Passes the `bytes` bytes here, at least one, to `change`.
    pub fn change(self, bytes: i64, change: impl FnOnce(&mut [u8]) + Copy) -> Option<()> {
        // SAFETY: see the top of the file.
        self.access(move |address| change(unsafe { std::slice::from_raw_parts_mut(address as _, bytes as usize) }))
    }

    /// Passes the `bytes` bytes here to `read`.
    pub fn inspect<T>(self, bytes: usize, read: impl FnOnce(&[u8]) -> T + Copy) -> Option<T> {
        self.access(move |_| read(self.slice(bytes)))
    }

    /// The same, with as many at `other`.
    pub fn compare<T>(self, other: Self, bytes: usize, compare: impl FnOnce(&[u8], &[u8]) -> T + Copy) -> Option<T> {
        self.with(other).inspect(bytes, move |one| compare(one, other.slice(bytes)))
    }

    fn slice<'a>(self, bytes: usize) -> &'a [u8] {
        // SAFETY: see the top of the file. An empty buffer may be at address zero.
        if bytes == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.address as *const u8, bytes) } }
    }
}
