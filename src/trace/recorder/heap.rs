//! What the frames refer to, and what collections do to it.

use std::fmt;
use std::sync::atomic::Ordering::Relaxed;

use super::{Context, Shared};
use crate::runtime::Vm;
use crate::trace::objects::Contents;
use crate::trace::record::{Field, Record};
use crate::trace::slot::{Slot, list};

/// How far one look at the heap goes: the nearest objects to the innermost frames.
const MOST_OBJECTS: usize = 40;
const MOST_FRAMES: usize = 12;
/// How many of the objects that a collection has moved are named.
const MOST_MOVED: usize = 16;

impl Shared {
    /// Catches up with a collection. If that is recorded, it belongs to no thread: any may have started it.
    pub(super) fn collected(&mut self, vm: &Vm, is_full: bool, is_recorded: bool) {
        let unloaded = vm.statistics.classes_unloaded.load(Relaxed);
        if std::mem::replace(&mut self.classes_unloaded, unloaded) != unloaded {
            self.methods.clear();
        }
        let mut moved = self.objects.follow_collection(vm);
        if !is_recorded {
            return;
        }
        let count = moved.len();
        moved.sort_unstable_by_key(|object| object.word);
        moved.truncate(MOST_MOVED);
        let (space, more) =
            (if is_full { "whole heap" } else { "nursery" }, if count > MOST_MOVED { ", ..." } else { "" });
        self.session.record(Record {
            event: "gc",
            place: None,
            fields: &[("full", Field::Flag(is_full)), ("moved_count", count.into()), ("moved", Field::Slots(&moved))],
            sentence: format_args!("of the {space} moves {count} of the trace's objects: [{}{more}]", list(&moved)),
        });
    }
}

impl Context<'_> {
    /// Records what is new in the objects near the frames, and near the operands that the last instruction had.
    pub(super) fn show_objects(&mut self, operands: &[Slot]) {
        let (vm, place, Shared { session, objects, statics, .. }) =
            (self.java.vm, self.thread.place(), &mut *self.shared);
        let mut found: Vec<Slot> = Vec::with_capacity(MOST_OBJECTS);
        let add = |found: &mut Vec<Slot>, slots: &[Slot]| {
            for slot in slots.iter().filter(|slot| slot.object().is_some()) {
                if found.len() < MOST_OBJECTS && found.iter().all(|other| other.word != slot.word) {
                    found.push(Slot { name: "", ..*slot });
                }
            }
        };
        add(&mut found, operands);
        let mut classes = Vec::new();
        for frame in self.thread.frames.iter().rev().take(MOST_FRAMES) {
            add(&mut found, &frame.stack);
            add(&mut found, &frame.locals);
            if classes.contains(&frame.class) {
                continue;
            }
            classes.push(frame.class);
            let (class, now) = (&frame.method.class, objects.statics(vm, frame.class));
            add(&mut found, &now.parts);
            if !now.parts.is_empty() && statics.get(class) != Some(&now) {
                emit!(
                    session, place, "statics", { class: class, fields: Field::Slots(&now.parts), types: &now.letters },
                    "of {class} are [{}]", list(&now.parts)
                );
                statics.insert(class.clone(), now);
            }
        }
        let mut next = 0;
        while let Some(&object) = found.get(next) {
            next += 1;
            let Some((Contents { text, length, parts, letters }, is_new)) = objects.contents(vm, object) else {
                continue;
            };
            add(&mut found, parts);
            if is_new {
                let said = fmt::from_fn(|f| match text {
                    Some(text) => write!(f, "\"{text}\""),
                    None => write!(f, "[{}{}]", list(parts), if *length > Some(parts.len()) { ", ..." } else { "" }),
                });
                emit!(
                    session, place, "object",
                    {
                        object: Field::Slot(object), text: text.as_ref(), length: *length,
                        fields: Field::Slots(parts), types: letters
                    },
                    "{object} is {said}"
                );
            }
        }
    }
}
