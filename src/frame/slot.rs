//! How values are encoded in slots.

/// One local variable or one unit of operand stack depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Slot(pub(crate) u32);

impl Slot {
    /// The slot's contents, whatever their type.
    pub const fn bits(self) -> u32 {
        self.0
    }
}

/// A reference: an object's address in units of 8 bytes, or null.
///
/// Slots are untagged, so any bits can be read as a reference. Outside the VM it is opaque and cannot be followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Reference(pub(crate) u32);

impl Reference {
    /// The null reference.
    pub const NULL: Self = Self(0);

    /// Whether this refers to no object.
    #[inline(always)]
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }
}

/// Unlike `read_unaligned`, access through this takes no local's address under debug assertions, which would cost the
/// interpreter its tail calls.
#[repr(C, packed)]
struct Unaligned(u64);

/// A value of one of the JVM's computational types: `i32`, `i64`, `f32`, `f64` or [`Reference`].
pub trait Value: Copy + 'static {
    /// How many slots it takes: 1 or 2.
    const SLOTS: usize;

    /// Its bits, zero-extended.
    fn to_word(self) -> u64;

    /// The value whose bits are the low ones of `word`.
    fn from_word(word: u64) -> Self;
}

impl Slot {
    /// Reads the value that starts at `slot`. Two slots are read as one word: halves would stall the processor.
    ///
    /// # Safety
    /// `V::SLOTS` slots from `slot` on are readable.
    #[inline(always)]
    pub(crate) unsafe fn read<V: Value>(slot: *const Slot) -> V {
        // SAFETY: the caller vouches for the slots, and `Unaligned` needs no alignment.
        V::from_word(unsafe { if V::SLOTS == 2 { (*slot.cast::<Unaligned>()).0 } else { (*slot).0 as u64 } })
    }

    /// Writes a value to `slot` and, if it takes two, the next.
    ///
    /// # Safety
    /// `V::SLOTS` slots from `slot` on are writable.
    #[inline(always)]
    pub(crate) unsafe fn write<V: Value>(slot: *mut Slot, value: V) {
        const { assert!(cfg!(target_endian = "little"), "the low word comes first only on little-endian machines") };
        // SAFETY: the caller vouches for the slots, and `Unaligned` needs no alignment.
        unsafe {
            if V::SLOTS == 2 {
                (*slot.cast::<Unaligned>()).0 = value.to_word();
            } else {
                (*slot).0 = value.to_word() as u32;
            }
        }
    }
}

macro_rules! values {
    ($($type:ty, $slots:literal, |$value:ident| $to:expr, |$word:ident| $from:expr;)*) => {$(
        impl Value for $type {
            const SLOTS: usize = $slots;

            #[inline(always)]
            fn to_word(self) -> u64 {
                let $value = self;
                $to
            }

            #[inline(always)]
            fn from_word($word: u64) -> Self {
                $from
            }
        }
    )*};
}

values! {
    i32, 1, |value| value as u32 as u64, |word| word as i32;
    i64, 2, |value| value as u64, |word| word as i64;
    f32, 1, |value| value.to_bits() as u64, |word| f32::from_bits(word as u32);
    f64, 2, |value| value.to_bits(), |word| f64::from_bits(word);
    Reference, 1, |value| value.0 as u64, |word| Reference(word as u32);
}

const _: () = assert!(size_of::<Slot>() == 4);
