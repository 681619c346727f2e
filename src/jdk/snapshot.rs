//! What every thread is doing at one moment: its stack, the locks that it holds, and the one that it waits for.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::known::{ownable, thread as fields};
use super::throwable::{self, Place};
use super::{frames, thread_object};
use crate::classfile::{Instruction, MethodFlags, Opcode, mutf8};
use crate::frame::Reference;
use crate::runtime::{Activation, ClassRef, Handle, JavaThread};

/// One thread. Its handles, and the classes of its places, last for the scope that it was taken in.
pub struct Snapshot {
    pub thread: Handle,
    pub status: i32,
    pub places: Vec<i64>,
    /// The monitors that it holds, innermost first, each with the index of the place that entered it or -1.
    pub monitors: Vec<(Handle, i32)>,
    /// The locks of `java.util.concurrent` that it holds, if they were asked for.
    pub synchronizers: Vec<Handle>,
    /// What it is blocked, waiting or parked on.
    pub blocker: Handle,
    /// The index of the thread that holds the blocker.
    pub owner: Option<usize>,
    /// How often it has been blocked, and has waited.
    pub waits: [u64; 2],
}

impl Snapshot {
    pub fn is_blocked(&self) -> bool {
        self.status & thread_object::BLOCKED != 0
    }

    pub fn is_parked(&self) -> bool {
        self.status & thread_object::PARKED != 0
    }
}

/// How many monitors an activation holds, if it is laid out as compilers do: each `synchronized` block is covered by a
/// handler that stores the exception, loads the object and exits.
fn monitors_held(at: Activation) -> usize {
    let in_blocks = at.method.bytecode().map_or(0, |code| {
        let exits = |start: u16| {
            let next = |instruction: &Instruction| Instruction::decode(code.code, instruction.next_pc()).ok();
            let mut handler = std::iter::successors(Instruction::decode(code.code, start.into()).ok(), next);
            handler.nth(2).is_some_and(|third| third.opcode == Opcode::Monitorexit)
        };
        let covering =
            code.exception_table.iter().filter(|handler| (handler.start_pc..handler.end_pc).contains(&at.pc));
        covering.filter(|handler| handler.catch_type == 0 && exits(handler.handler_pc)).count()
    });
    in_blocks + usize::from(at.method.is(MethodFlags::SYNCHRONIZED))
}

fn monitors(other: &JavaThread, visible: usize) -> Vec<(Reference, i32)> {
    let entries: Vec<_> = other.monitor_entries().collect();
    let (mut depths, mut depth) = (Vec::new(), 0);
    other.walk_stack(|at| {
        let is_shown = !frames::traits(at.method).contains(frames::Traits::HIDDEN) && depth < visible;
        depths.extend(std::iter::repeat_n(if is_shown { depth as i32 } else { -1 }, monitors_held(at)));
        depth += usize::from(is_shown);
        !entries.is_empty()
    });
    // A synchronized method has a frame before it has its monitor. Any other difference is the VM's or native code's.
    let is_matched = depths.len().checked_sub(entries.len()).is_some_and(|extra| extra <= 1);
    let depths = depths.into_iter().rev().filter(|_| is_matched).chain(std::iter::repeat(-1));
    // A thread that waits has given its monitor up.
    let mut held: Vec<_> =
        entries.into_iter().zip(depths).filter(|&(object, _)| object != other.blocker.get()).collect();
    held.reverse();
    held
}

fn is_ownable(class: ClassRef) -> bool {
    class.superclasses().any(|parent| parent.is(ownable::CLASS.name))
}

/// Takes every live thread. Finding synchronizers means searching the heap.
pub fn take(thread: &mut JavaThread, with_synchronizers: bool) -> Vec<Snapshot> {
    take_some(thread, with_synchronizers, thread_object::is_alive)
}

/// Takes one thread, if it is alive.
pub fn take_one(thread: &mut JavaThread, object: Handle) -> Option<Snapshot> {
    take_some(thread, false, |other| other == object.reference() && thread_object::is_alive(other)).pop()
}

fn take_some(
    thread: &mut JavaThread,
    with_synchronizers: bool,
    is_wanted: impl Fn(Reference) -> bool,
) -> Vec<Snapshot> {
    thread.stop_the_world(|thread, world| {
        let alive: Vec<_> = world.threads().filter(|other| is_wanted(other.object.get())).collect();
        let by_object: FxHashMap<_, _> = alive.iter().map(|other| other.object.get()).zip(0..).collect();
        let owner_of = |lock: Reference| by_object.get(&ownable::OWNER.get(lock)).copied();
        let mut monitor_owners = FxHashMap::default();
        let mut snapshots = Vec::new();
        for (index, other) in alive.iter().enumerate() {
            let (object, places) = (other.object.get(), throwable::visible_places(other, |_| false).to_vec());
            let (status, held) = (thread_object::status(object), monitors(other, places.len()));
            throwable::hold_classes(thread, &places);
            monitor_owners.extend(held.iter().map(|&(monitor, _)| (monitor, index)));
            let blocker =
                if status & thread_object::PARKED == 0 { other.blocker.get() } else { fields::BLOCKER.get(object) };
            snapshots.push(Snapshot {
                thread: thread.handle(object),
                status,
                places,
                monitors: held.into_iter().map(|(monitor, depth)| (thread.handle(monitor), depth)).collect(),
                synchronizers: Vec::new(),
                blocker: thread.handle(blocker),
                owner: None,
                waits: other.waits,
            });
        }
        for snapshot in snapshots.iter_mut().filter(|snapshot| !snapshot.blocker.is_null()) {
            let blocker = snapshot.blocker.reference();
            snapshot.owner = if snapshot.is_parked() {
                is_ownable(blocker.class()).then(|| owner_of(blocker)).flatten()
            } else {
                monitor_owners.get(&blocker).copied()
            };
        }
        if with_synchronizers {
            for lock in thread.vm.find_objects(world, |object| is_ownable(object.class())) {
                if let Some(owner) = owner_of(lock) {
                    snapshots[owner].synchronizers.push(thread.handle(lock));
                }
            }
        }
        snapshots
    })
}

/// The cycles of threads of which each waits for a lock that the next holds.
pub fn deadlocks(snapshots: &[Snapshot], with_synchronizers: bool) -> Vec<Vec<usize>> {
    let next = |&index: &usize| {
        let snapshot: &Snapshot = &snapshots[index];
        snapshot.owner.filter(|_| snapshot.is_blocked() || with_synchronizers && snapshot.is_parked())
    };
    let mut is_seen = vec![false; snapshots.len()];
    let cycle_from = |start| {
        let unseen = |&index: &usize| !std::mem::replace(&mut is_seen[index], true);
        let mut path: Vec<_> = std::iter::successors(Some(start), next).take_while(unseen).collect();
        let end = next(path.last()?)?;
        path.iter().position(|&index| index == end).map(|first| path.split_off(first))
    };
    (0..snapshots.len()).filter_map(cycle_from).collect()
}

/// A frame as a stack trace gives it.
fn describe(place: Place) -> String {
    let method = place.method();
    let file = throwable::source_file(method.class).map(mutf8::lossy);
    let source = match (file, method.line_number(place.pc())) {
        _ if method.is(MethodFlags::NATIVE) => "Native Method".into(),
        (Some(file), Some(line)) => format!("{file}:{line}"),
        (file, _) => file.map_or("Unknown Source".into(), String::from),
    };
    let module = method.class.module.name().map_or(String::new(), |name| format!("{name}/"));
    format!("{}.{}({module}{source})", method.class, mutf8::lossy(method.name))
}

/// A thread dump, laid out as HotSpot's so that the same tools read it. A lock goes by its identity hash.
pub fn dump(thread: &mut JavaThread) -> Result<String, std::fmt::Error> {
    let snapshots = take(thread, false);
    let name = |index: usize| thread_object::name(snapshots[index].thread);
    let mut lock =
        |object: Handle| format!("<{:#018x}> (a {})", thread.identity_hash(object.reference()), object.class());
    let mut out = format!("Full thread dump demitasse ({} interpreted mode):\n", env!("CARGO_PKG_VERSION"));
    for (index, snapshot) in snapshots.iter().enumerate() {
        let object = snapshot.thread.reference();
        let (id, daemon) = (fields::ID.get(object), if thread_object::is_daemon(object) { " daemon" } else { "" });
        writeln!(out, "\n\"{}\" #{id}{daemon} tid={id:#018x}", name(index))?;
        writeln!(out, "   java.lang.Thread.State: {}", thread_object::describe_status(snapshot.status))?;
        for (&place, depth) in snapshot.places.iter().zip(0..) {
            writeln!(out, "\tat {}", describe(Place(place)))?;
            if depth == 0 && !snapshot.blocker.is_null() {
                let action = match (snapshot.is_blocked(), snapshot.is_parked()) {
                    (true, _) => "waiting to lock",
                    (_, true) => "parking to wait for ",
                    _ => "waiting on",
                };
                writeln!(out, "\t- {action} {}", lock(snapshot.blocker))?;
            }
            let is_last = depth as usize + 1 == snapshot.places.len();
            for &(monitor, _) in snapshot.monitors.iter().filter(|&&(_, at)| at == depth || at < 0 && is_last) {
                writeln!(out, "\t- locked {}", lock(monitor))?;
            }
        }
    }
    for cycle in deadlocks(&snapshots, true) {
        writeln!(out, "\nFound one Java-level deadlock:\n=============================")?;
        for (&index, &owner) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            let (waiter, wanted, owner) = (name(index), lock(snapshots[index].blocker), name(owner));
            writeln!(out, "\"{waiter}\":\n  waiting to lock {wanted},\n  which is held by \"{owner}\"")?;
        }
    }
    Ok(out)
}
