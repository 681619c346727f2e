//! Branches and switches. The operands are in `a` and `b`, and the offset in bytes in `cd`.

use super::super::code::Code;
use super::super::registers::*;
use crate::frame::Reference;

/// A comparison that is false for NaN.
pub trait Comparison: 'static {
    fn holds<V: PartialOrd>(x: V, y: V) -> bool;
}

macro_rules! comparisons {
    ($($name:ident $operator:tt)*) => {$(
        pub struct $name;

        impl Comparison for $name {
            #[inline(always)]
            fn holds<V: PartialOrd>(x: V, y: V) -> bool {
                x $operator y
            }
        }
    )*};
}

comparisons!(Equal == Less < LessOrEqual <= Greater > GreaterOrEqual >=);

pub trait Number: Held + PartialOrd {}
impl<V: Held + PartialOrd> Number for V {}

/// Every loop has a backward branch, so polling at those bounds the time to a safepoint.
#[inline(always)]
fn take<Backward: Flag>(r: Registers) -> Exit {
    if Backward::SET && r.thread().must_poll() { r.to(poll) } else { r.at(r.ip.target()).dispatch() }
}

operations! {
    Goto<Backward: Flag>(r, _Next) {
        take::<Backward>(r)
    }

    Branch<V: Number, C: Comparison, Negated: Flag, X: Source, Y: Source, Backward: Flag>(r, Next) {
        if C::holds::<V>(X::read(r), Y::read(r)) != Negated::SET {
            take::<Backward>(r)
        } else {
            next::<Next>(r, Y::words::<V>())
        }
    }

    /// The third word is the lowest key and the number of keys. Their offsets follow.
    TableSwitch<X: Source>(r, _Next) {
        let index = X::read::<i32>(r).wrapping_sub(r.ip.read(16)) as u32;
        let offset = if index < r.ip.read(20) { r.ip.read(24 + 4 * index as usize) } else { r.ip.cd() as i32 };
        r.at(r.ip.offset(offset)).dispatch()
    }

    /// The third word is the number of keys. Each follows in a word with its offset, in order.
    LookupSwitch<X: Source>(r, _Next) {
        let key = X::read::<i32>(r);
        let (mut first, mut count) = (24, r.ip.word(2) as usize);
        while count > 1 {
            let middle = first + 8 * (count / 2);
            first = if r.ip.read::<i32>(middle) <= key { middle } else { first };
            count -= count / 2;
        }
        r.at(if r.ip.read::<i32>(first) == key { r.ip.offset(r.ip.read(first + 4)) } else { r.ip.target() }).dispatch()
    }

    /// Falls through to an inlined method if the receiver's class has the id in the third word.
    GuardClass<X: Source>(r, Next) {
        let receiver: Reference = X::read(r);
        let is_same = !receiver.is_null() && receiver.shape_id() == r.ip.read::<u32>(16);
        if is_same { next::<Next>(r, 3) } else { take::<No>(r) }
    }

    /// The same, if the receiver's virtual table has the method in the third word at index `b`.
    GuardMethod<X: Source>(r, Next) {
        let receiver: Reference = X::read(r);
        let selects = !receiver.is_null()
            && receiver.class().virtual_method(r.ip.field(1).into()).address() == r.ip.read::<usize>(16);
        if selects { next::<Next>(r, 3) } else { take::<No>(r) }
    }

    /// Bounds what missed tail calls can add to the native stack in a long method.
    StackGuard(r, Next) {
        if r.thread().must_poll() { r.skip(2).to(unwind_native_stack) } else { next::<Next>(r, 2) }
    }
}

slow_paths! {
    /// The branch's site describes the frame at its target.
    fn poll(r, thread) {
        thread.poll()?;
        Ok(r.at(r.ip.target()))
    }

    fn unwind_native_stack(r, _) {
        Ok(r)
    }

    /// `ret`. A return address is the bytecode offset of the instruction after the `jsr`.
    fn return_from_subroutine(r, _) {
        let pc = r.get::<i32>(r.ip.field(0)) as u16;
        Ok(r.at(Code::containing(r.method(), r.ip).entry(pc).expect("each jsr that can return has an entry")))
    }
}
