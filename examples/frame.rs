//! Stores values in a frame's local variables and on its operand stack, and takes them back. It needs no JDK.

#![expect(clippy::approx_constant, reason = "any numbers would do")]

use std::error::Error;

use demitasse::frame::{Reference, Thread};

/// One or two of each computational type.
type Values = (i32, i32, i64, i64, f32, f64, Reference);

const VALUES: Values = (100, -100, 2997924580, -2997924580, 3.1415926, 2.71828182845, Reference::NULL);

pub fn main() -> Result<(), Box<dyn Error>> {
    let mut thread = Thread::new(64 * 1024)?;
    let mut frame = thread.push_frame(100, 100)?;

    // A long or a double takes two slots.
    let mut locals = frame.local_vars();
    locals.set_int(0, VALUES.0)?;
    locals.set_int(1, VALUES.1)?;
    locals.set_long(2, VALUES.2)?;
    locals.set_long(4, VALUES.3)?;
    locals.set_float(6, VALUES.4)?;
    locals.set_double(7, VALUES.5)?;
    locals.set_reference(9, VALUES.6)?;
    let from_locals = (
        locals.get_int(0)?,
        locals.get_int(1)?,
        locals.get_long(2)?,
        locals.get_long(4)?,
        locals.get_float(6)?,
        locals.get_double(7)?,
        locals.get_reference(9)?,
    );
    println!("locals: {from_locals:?}");

    // What is pushed last comes off first.
    let mut stack = frame.operand_stack();
    stack.push_reference(VALUES.6)?;
    stack.push_double(VALUES.5)?;
    stack.push_float(VALUES.4)?;
    stack.push_long(VALUES.3)?;
    stack.push_long(VALUES.2)?;
    stack.push_int(VALUES.1)?;
    stack.push_int(VALUES.0)?;
    let from_stack = (
        stack.pop_int()?,
        stack.pop_int()?,
        stack.pop_long()?,
        stack.pop_long()?,
        stack.pop_float()?,
        stack.pop_double()?,
        stack.pop_reference()?,
    );
    println!("stack:  {from_stack:?}");

    assert_eq!([from_locals, from_stack], [VALUES; 2]);
    Ok(())
}
