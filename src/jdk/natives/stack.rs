//! Stack traces and `StackWalker`.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use super::super::frames::{Traits, traits};
use super::super::invoke::member_name;
use super::super::known::{self, class_frame, resolved_method, stack_frame, stack_walker};
use super::super::string::{intern, new_string};
use super::super::throwable::{self, Place, describe_place, places_in};
use super::super::{frames, jdk, null_pointer};
use super::natives;
use crate::runtime::exception::{INTERNAL, UNSUPPORTED};
use crate::runtime::{ClassRef, Handle, JavaThread, Meta, Result};

/// The modes of a walk.
const CLASSES_ONLY: i64 = 0x2;
const FINDS_CALLER: i64 = 0x4;
const SHOWS_HIDDEN: i64 = 0x20;
const LIVE_FRAMES: i64 = 0x100;
/// The flag of a hidden method, from JDK 22.
const HIDDEN_MEMBER: i32 = 0x40_0000;

/// The frames that a walk has yet to show. The class library holds its address while `callStackWalk` is running.
struct Walk {
    /// The height of the next frame to read. Most walks want only a few frames of a deep stack.
    height: Cell<usize>,
    read: RefCell<VecDeque<Place>>,
}

impl Walk {
    fn peek(&self, thread: &JavaThread) -> Option<Place> {
        let mut read = self.read.borrow_mut();
        while read.is_empty() && self.height.get() > 0 {
            thread.walk_frame(self.height.replace(self.height.get() - 1), |at| {
                read.push_back(Place::of(at));
                true
            });
        }
        read.front().copied()
    }

    fn next_if(&self, thread: &JavaThread, is_wanted: impl FnOnce(Place) -> bool) -> Option<Place> {
        self.peek(thread).filter(|&place| is_wanted(place)).and_then(|_| self.read.borrow_mut().pop_front())
    }
}

fn fill_elements(thread: &mut JavaThread, elements: Handle, source: Handle) -> Result<()> {
    // JDK 17 passes the throwable, and later ones its backtrace.
    let backtrace = if jdk().feature < 21 { known::throwable::BACKTRACE.get(source) } else { source.reference() };
    places_in(backtrace).into_iter().take(elements.length()).enumerate().try_for_each(|(index, place)| {
        thread.scope(|thread| {
            let element = thread.element(elements, index);
            describe_place(thread, element, Place(place))
        })
    })
}

fn fill_frame(thread: &mut JavaThread, frames: Handle, index: usize, place: Place, mode: i64) -> Result<()> {
    let (method, frame) = (place.method(), thread.element(frames, index));
    if jdk().feature >= 25 {
        let hidden = if traits(method).contains(Traits::HIDDEN) { HIDDEN_MEMBER } else { 0 };
        class_frame::FLAGS
            .set(frame, class_frame::FLAGS.get(frame) & !0xFF_FFFF | member_name::method_flags(method) | hidden);
        let mut member = method.class.mirror();
        if mode & CLASSES_ONLY == 0 {
            member = resolved_method::CLASS.allocate(thread)?;
            resolved_method::HOLDER.store(thread, member, method.class.mirror());
        }
        class_frame::MEMBER.store(thread, frame, member);
    } else if mode & CLASSES_ONLY != 0 {
        thread.set_element(frames, index, method.class.mirror());
    } else {
        let member = stack_frame::MEMBER.load(thread, frame);
        member_name::set_method(thread, member, method.class, method, true);
    }
    if mode & CLASSES_ONLY == 0 {
        stack_frame::VM_METHOD.set(frame, place.0);
        stack_frame::PC.set(frame, place.pc().into());
    }
    Ok(())
}

/// Fills `frames` from `start`, and returns where it stopped. Before JDK 25, `size` does not count what is before
/// `start`.
fn fill_batch(thread: &mut JavaThread, anchor: i64, mode: i64, size: i32, start: i32, frames: Handle) -> Result<i32> {
    let walk = Meta::<Walk>::from_address(anchor as usize)
        .ok_or_else(|| thread.throw(INTERNAL, "the stack walk has ended"))?;
    let (end, mut index) = (if jdk().feature < 25 { start + size } else { size }, start);
    while let Some(place) = walk.next_if(thread, |_| index < end) {
        let traits = traits(place.method());
        if traits.contains(Traits::HIDDEN) && (mode & SHOWS_HIDDEN == 0 || mode & FINDS_CALLER != 0) {
            continue;
        }
        if mode & FINDS_CALLER != 0 && index == start && traits.contains(Traits::CALLER_SENSITIVE) {
            return Err(thread.throw(
                UNSUPPORTED,
                format_args!("StackWalker::getCallerClass called from @CallerSensitive '{}' method", place.method()),
            ));
        }
        thread.scope(|thread| fill_frame(thread, frames, index as usize, place, mode))?;
        index += 1;
    }
    Ok(index)
}

fn walk(
    thread: &mut JavaThread,
    walker: Handle,
    mode: i64,
    [skipped, size, start]: [i32; 3],
    frames: Handle,
) -> Result<Handle> {
    if mode & LIVE_FRAMES != 0 {
        return Err(
            thread.throw(UNSUPPORTED, "demitasse does not show the locals and operands of frames to a StackWalker")
        );
    }
    let is_walker = |class: ClassRef| {
        class.is("java/lang/StackWalker") || class.superclasses().any(|parent| parent.is(stack_walker::CLASS.name))
    };
    let walk = Walk { height: thread.frames.stack().depth().into(), read: Default::default() };
    while walk.next_if(thread, |place| is_walker(place.method().class)).is_some() {}
    for _ in 0..skipped {
        walk.next_if(thread, |_| true);
    }
    let anchor = Meta::new(&walk).address() as i64;
    let end = fill_batch(thread, anchor, mode, size, start, frames)?;
    let size = if jdk().feature < 25 { size } else { end - start };
    stack_walker::WALK
        .call(thread, &[walker.into(), anchor.into(), skipped.into(), size.into(), start.into(), end.into()])
}

fn expand_frame(thread: &mut JavaThread, frame: Handle) -> Result<()> {
    let method = Place(stack_frame::VM_METHOD.get(frame)).method();
    for (field, text) in [(&stack_frame::NAME, method.name), (&stack_frame::TYPE, method.descriptor)] {
        if field.get(frame).is_null() {
            let string = intern(thread, text)?;
            field.store(thread, frame, string);
        }
    }
    Ok(())
}

natives! {
    "java/lang/Throwable" {
        native "fillInStackTrace" (thread, this: Handle) throwable::fill_in(thread, this).map(|()| this);
    }
    "java/lang/NullPointerException" {
        native "getExtendedNPEMessage" (thread, this: Handle) {
            let origin = places_in(known::throwable::BACKTRACE.get(this)).first().map(|&place| Place(place))
                .filter(|place| place.is_origin());
            let message = origin.and_then(|place| null_pointer::message(place.method(), place.pc()));
            message.map_or(Ok(Handle::NULL), |message| new_string(thread, &message))
        };
    }
    "java/lang/StackTraceElement" {
        native "initStackTraceElements" (thread, elements: Handle, source: Handle)
            fill_elements(thread, elements, source);
        native "initStackTraceElement" (thread, element: Handle, frame: Handle)
            describe_place(thread, element, Place(stack_frame::VM_METHOD.get(frame)));
    }
    "java/lang/StackFrameInfo" {
        native "expandStackFrameInfo" (thread, this: Handle) expand_frame(thread, this);
    }
    "java/lang/StackStreamFactory$AbstractStackWalker" {
        native "callStackWalk" (thread, this: Handle, mode: i64, skipped: i32, size: i32, start: i32, frames: Handle)
            walk(thread, this, mode, [skipped, size, start], frames);
        native "callStackWalk"
            (thread, this: Handle, mode: i64, skipped: i32, _: Handle, _: Handle, size: i32, start: i32, frames: Handle)
            walk(thread, this, mode, [skipped, size, start], frames);
        native "callStackWalk"
            (thread, this: Handle, mode: i32, skipped: i32, _: Handle, _: Handle, size: i32, start: i32, frames: Handle)
            walk(thread, this, mode.into(), [skipped, size, start], frames);
        native "fetchStackFrames" (thread, _: Handle, mode: i64, anchor: i64, size: i32, start: i32, frames: Handle)
            fill_batch(thread, anchor, mode, size, start, frames);
        native "fetchStackFrames"
            (thread, _: Handle, mode: i32, anchor: i64, _: i32, size: i32, start: i32, frames: Handle)
            fill_batch(thread, anchor, mode.into(), size, start, frames).map(|end| end - start);
    }
    "jdk/internal/misc/VM" {
        native "latestUserDefinedLoader0" (thread)
            Ok(frames::latest_user_loader(thread).map_or(Handle::NULL, |loader| loader.object()));
    }
}
