//! Local variables, operand stacks and the stack of frames.

use demitasse::frame::{FrameError, OperandStack, Reference, Slot, Stack, Thread, Value};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::bits::{narrow, wide};
use crate::support::proptest_config;

#[path = "../../../examples/frame.rs"]
mod example;

/// A value of each type, by its bits.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Typed {
    Int(u32),
    Float(u32),
    Reference(u32),
    Long(u64),
    Double(u64),
}

fn typed() -> impl Strategy<Value = Typed> {
    prop_oneof![
        narrow().prop_map(Typed::Int),
        narrow().prop_map(Typed::Float),
        narrow().prop_map(Typed::Reference),
        wide().prop_map(Typed::Long),
        wide().prop_map(Typed::Double),
    ]
}

impl Typed {
    /// What its slots must hold: the low word first.
    fn words(self) -> Vec<u32> {
        match self {
            Self::Int(bits) | Self::Float(bits) | Self::Reference(bits) => vec![bits],
            Self::Long(bits) | Self::Double(bits) => vec![bits as u32, (bits >> 32) as u32],
        }
    }

    fn push(self, stack: &mut OperandStack) -> Result<(), FrameError> {
        match self {
            Self::Int(bits) => stack.push_int(bits as i32),
            Self::Float(bits) => stack.push_float(f32::from_bits(bits)),
            Self::Reference(bits) => stack.push_reference(Reference::from_word(bits.into())),
            Self::Long(bits) => stack.push_long(bits as i64),
            Self::Double(bits) => stack.push_double(f64::from_bits(bits)),
        }
    }

    /// Pops a value of this one's type.
    fn pop(self, stack: &mut OperandStack) -> Result<Self, FrameError> {
        Ok(match self {
            Self::Int(_) => Self::Int(stack.pop_int()? as u32),
            Self::Float(_) => Self::Float(stack.pop_float()?.to_bits()),
            Self::Reference(_) => Self::Reference(stack.pop_reference()?.to_word() as u32),
            Self::Long(_) => Self::Long(stack.pop_long()? as u64),
            Self::Double(_) => Self::Double(stack.pop_double()?.to_bits()),
        })
    }
}

fn words(slots: &[Slot]) -> Vec<u32> {
    slots.iter().map(|slot| slot.bits()).collect()
}

#[test]
fn the_worked_example_gets_its_values_back() {
    example::main().unwrap();
}

#[test]
fn a_thread_with_no_frame_refuses_everything() {
    let mut thread = Thread::new(0).unwrap();
    assert_eq!([thread.pop_frame(), thread.set_pc(1), thread.pc().map(drop)], [Err(FrameError::NoFrame); 3]);
    assert_eq!(thread.current_frame().err(), Some(FrameError::NoFrame));
    assert_eq!(thread.push_frame(0, 0).err(), Some(FrameError::StackOverflow));
    assert!(Thread::new(usize::MAX).is_err());
}

proptest! {
    #![proptest_config(proptest_config(500))]

    #[test]
    fn a_local_keeps_every_bit_and_leaves_its_neighbours_alone(
        value in typed(),
        mut expected in vec(any::<u32>(), 0..8),
        index in prop_oneof![9 => 0..9_usize, 1 => usize::MAX - 1..],
    ) {
        let mut thread = Thread::new(1024)?;
        let mut frame = thread.push_frame(expected.len() as u16, 1)?;
        frame.operand_stack().push_int(-1)?;
        let mut locals = frame.local_vars();
        expected.iter().enumerate().try_for_each(|(index, &bits)| locals.set_int(index, bits as i32))?;
        let (stored, loaded) = match value {
            Typed::Int(bits) => (
                locals.set_int(index, bits as i32),
                locals.get_int(index).map(|x| Typed::Int(x as u32)),
            ),
            Typed::Long(bits) => (
                locals.set_long(index, bits as i64),
                locals.get_long(index).map(|x| Typed::Long(x as u64)),
            ),
            Typed::Float(bits) => (
                locals.set_float(index, f32::from_bits(bits)),
                locals.get_float(index).map(|x| Typed::Float(x.to_bits())),
            ),
            Typed::Double(bits) => (
                locals.set_double(index, f64::from_bits(bits)),
                locals.get_double(index).map(|x| Typed::Double(x.to_bits())),
            ),
            Typed::Reference(bits) => (
                locals.set_reference(index, Reference::from_word(bits.into())),
                locals.get_reference(index).map(|x| Typed::Reference(x.to_word() as u32)),
            ),
        };
        let max_locals = expected.len();
        if let Some(place) = expected.get_mut(index..index.saturating_add(value.words().len())) {
            place.copy_from_slice(&value.words());
            prop_assert_eq!((stored, loaded), (Ok(()), Ok(value)));
        } else {
            let error = FrameError::NoSuchLocal { index: index.max(max_locals), max_locals };
            prop_assert_eq!((stored, loaded), (Err(error), Err(error)));
        }
        prop_assert_eq!(words(locals.slots()), expected);
        prop_assert_eq!(frame.operand_stack().pop_int(), Ok(-1));
    }

    #[test]
    fn pushes_pop_back_in_reverse(values in vec(typed(), 0..24), max_stack in 0..40_u16) {
        let mut thread = Thread::new(1024)?;
        let mut frame = thread.push_frame(1, max_stack)?;
        let (mut stack, mut pushed, mut expected) = (frame.operand_stack(), Vec::new(), Vec::new());
        for value in values {
            if expected.len() + value.words().len() > max_stack.into() {
                prop_assert_eq!(value.push(&mut stack), Err(FrameError::OperandOverflow));
            } else {
                value.push(&mut stack)?;
                pushed.push(value);
                expected.extend(value.words());
            }
            prop_assert_eq!(&words(stack.slots()), &expected);
        }
        for value in pushed.into_iter().rev() {
            if stack.slots().len() == 1 {
                prop_assert_eq!(stack.pop_long(), Err(FrameError::OperandUnderflow));
            }
            prop_assert_eq!(value.pop(&mut stack), Ok(value));
        }
        prop_assert_eq!(stack.pop_int(), Err(FrameError::OperandUnderflow));
        prop_assert_eq!(frame.local_vars().get_int(0), Ok(0));
    }

    #[test]
    fn a_stack_with_room_for_n_frames_takes_n_and_refuses_the_next(
        count in 0..50_usize,
        (max_locals, max_stack) in (0..300_u16, 0..300_u16),
        spare in 0.0..1.0,
    ) {
        let bytes = Stack::frame_bytes(max_locals, max_stack);
        let mut stack = Stack::new(count * bytes + (spare * bytes as f64) as usize)?;
        for _ in 0..count {
            stack.push_frame(max_locals, max_stack)?;
        }
        prop_assert_eq!(stack.push_frame(max_locals, max_stack).err(), Some(FrameError::StackOverflow));
        prop_assert_eq!(stack.depth(), count);
    }

    /// `Some` pushes a frame of those sizes and fills it, and `None` pops one.
    #[test]
    fn frames_start_clean_and_survive_their_callees(steps in vec(proptest::option::of((0..6_u16, 0..6_u16)), 0..60)) {
        let (mut thread, mut model) = (Thread::new(4096 + 60 * Stack::frame_bytes(6, 6))?, Vec::new());
        for (pc, step) in steps.into_iter().enumerate() {
            if let Some((max_locals, max_stack)) = step {
                let mut frame = thread.push_frame(max_locals, max_stack)?;
                prop_assert_eq!(words(frame.local_vars().slots()), vec![0; max_locals.into()]);
                (0..max_locals).try_for_each(|index| frame.local_vars().set_int(index.into(), pc as i32))?;
                (0..max_stack).try_for_each(|_| frame.operand_stack().push_int(!pc as i32))?;
                thread.set_pc(pc)?;
                model.push((pc, vec![pc as u32; max_locals.into()], vec![!pc as u32; max_stack.into()]));
            } else {
                prop_assert_eq!(thread.pop_frame(), model.pop().map(drop).ok_or(FrameError::NoFrame));
            }
            prop_assert_eq!(thread.stack().depth(), model.len());
            if let Some(expected) = model.last() {
                let (pc, mut frame) = (thread.pc()?, thread.current_frame()?);
                let found = (pc, words(frame.local_vars().slots()), words(frame.operand_stack().slots()));
                prop_assert_eq!(&found, expected);
            }
        }
    }
}
