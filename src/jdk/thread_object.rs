//! What a `java.lang.Thread` says of its thread, wherever the release keeps it.

use std::sync::atomic::{Ordering::SeqCst, fence};

use super::jdk;
use super::known::{KnownField, thread as fields, thread_fields};
use super::string::read_string;
use crate::frame::Reference;
use crate::runtime::{Meta, Parker, Status};

/// Bits of a thread's status: JVM TI's thread states, which the library decodes.
const ALIVE: i32 = 0x1;
const TIMED: i32 = 0x20;
const SLEEPING: i32 = 0x40;
const WAITING: i32 = 0x80;
pub const PARKED: i32 = 0x200;
pub const BLOCKED: i32 = 0x400;

/// The object that has a thread's status, daemon flag and stack size: itself, until JDK 21. Null while it is being
/// made.
fn holder(thread: Reference) -> Reference {
    if jdk().feature < 21 { thread } else { fields::HOLDER.get(thread) }
}

fn daemon_field() -> &'static KnownField<bool> {
    if jdk().feature < 21 { &fields::DAEMON } else { &thread_fields::DAEMON }
}

pub fn is_daemon(thread: Reference) -> bool {
    daemon_field().get(holder(thread))
}

pub fn set_daemon(thread: Reference, is_daemon: bool) {
    daemon_field().set(holder(thread), is_daemon);
}

/// The size in bytes that the program has asked for, if any.
pub fn stack_size(thread: Reference) -> Option<usize> {
    let field = if jdk().feature < 21 { &fields::STACK_SIZE } else { &thread_fields::STACK_SIZE };
    usize::try_from(field.get(holder(thread))).ok().filter(|&size| size > 0)
}

pub fn name(thread: impl Into<Reference>) -> String {
    read_string(fields::NAME.get(thread)).unwrap_or_default()
}

pub fn is_virtual(thread: Reference) -> bool {
    thread.class().superclasses().any(|class| class.is("java/lang/BaseVirtualThread"))
}

/// Whether a thread's object, which may be null, has been constructed and has not ended.
pub fn is_alive(thread: Reference) -> bool {
    !thread.is_null() && parker_of(thread).is_some() && !holder(thread).is_null() && fields::ID.get(thread) != 0
}

/// Whether it is alive, and not virtual.
pub fn is_platform(thread: Reference) -> bool {
    is_alive(thread) && !is_virtual(thread)
}

fn status_field() -> &'static KnownField<i32> {
    if jdk().feature < 21 { &fields::STATUS } else { &thread_fields::STATUS }
}

pub fn status(thread: Reference) -> i32 {
    status_field().get(holder(thread))
}

/// A live thread's `Thread.State`, and what it is waiting in.
pub fn describe_status(status: i32) -> String {
    let has = |bit| status & bit != 0;
    let reason = [(SLEEPING, "sleeping"), (PARKED, "parking")].into_iter().find(|&(bit, _)| has(bit));
    let reason = reason.map_or("on object monitor", |(_, reason)| reason);
    match [(BLOCKED, "BLOCKED"), (TIMED, "TIMED_WAITING"), (WAITING, "WAITING")].into_iter().find(|&(bit, _)| has(bit))
    {
        Some((_, state)) => format!("{state} ({reason})"),
        None => "RUNNABLE".into(),
    }
}

pub fn set_status(thread: Reference, status: Status) {
    let waiting = |timed| ALIVE | WAITING | if timed { TIMED } else { 0x10 };
    let bits = match status {
        Status::Runnable => ALIVE | 0x4,
        Status::Blocked => ALIVE | BLOCKED,
        Status::Waiting { timed } => waiting(timed) | 0x100,
        Status::Parked { timed } => waiting(timed) | PARKED,
        Status::Sleeping => waiting(true) | SLEEPING,
        Status::Terminated => 0x2,
    };
    if !thread.is_null() && !holder(thread).is_null() {
        status_field().set(holder(thread), bits);
    }
}

pub fn is_interrupted(thread: Reference, clear: bool) -> bool {
    fence(SeqCst);
    let is_interrupted = !thread.is_null() && fields::INTERRUPTED.get(thread);
    if is_interrupted && clear {
        fields::INTERRUPTED.set(thread, false);
    }
    is_interrupted
}

/// `None` unless the thread is alive.
pub fn parker_of(thread: Reference) -> Option<&'static Parker> {
    Meta::<Parker>::from_address(fields::PARKER.get(thread) as usize).map(Meta::get)
}
