//! The exceptions that instructions throw.

use super::super::registers::*;
use crate::frame::Reference;
use crate::runtime::exception::{ARITHMETIC, ARRAY_INDEX, NULL_POINTER};

operations! {
    NullCheck<X: Source>(r, Next) {
        if X::read::<Reference>(r).is_null() { r.to(null_pointer) } else { next::<Next>(r, 2) }
    }
}

slow_paths! {
    /// The class library works out a message from the stack trace, if it is ever asked for one.
    fn null_pointer(r, thread) {
        r.abandon_stack();
        Err(thread.throw_plain(NULL_POINTER))
    }

    fn division_by_zero(r, thread) {
        r.abandon_stack();
        Err(thread.throw(ARITHMETIC, "/ by zero"))
    }

    /// The array is null, or the index is outside it.
    fn bad_element<Array: Source, Index: Source>(r, thread) {
        let (array, index): (Reference, i32) = (Array::read(r), Index::read(r));
        r.abandon_stack();
        if array.is_null() {
            return Err(thread.throw_plain(NULL_POINTER));
        }
        Err(thread.throw(ARRAY_INDEX, format_args!("Index {index} out of bounds for length {}", array.length())))
    }

    fn stack_overflow(r, thread) {
        r.abandon_stack();
        Err(thread.stack_overflow())
    }

    fn athrow(r, thread) {
        let exception = thread.handle(r.get(r.ip.field(0)));
        r.abandon_stack();
        let exception = thread.require(exception)?;
        Err(thread.throw_object(exception))
    }
}
