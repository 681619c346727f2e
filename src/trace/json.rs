//! A trace as JSON lines. Steps are pieced together from parts that are already encoded, which is what makes them fast.

use serde_json::json;

use super::frame::Frame;
use super::memo::Memo;
use super::record::{FORMAT, Field, Place, Record, Writer, put};
use super::slot::{Kind, Slot};

#[derive(Default)]
pub struct Json {
    slots: Memo,
}

pub fn put_json(out: &mut Vec<u8>, value: &(impl serde::Serialize + ?Sized)) {
    serde_json::to_writer(out, value).expect("numbers and text always encode");
}

/// Appends a member to an object that already has one.
pub fn put_member(out: &mut Vec<u8>, key: &str, value: &(impl serde::Serialize + ?Sized)) {
    put_key(out, key);
    put_json(out, value);
}

fn put_key(out: &mut Vec<u8>, key: &str) {
    [",\"", key, "\":"].iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}

pub fn put_slot(out: &mut Vec<u8>, slot: &Slot) {
    out.extend_from_slice(b"{\"type\":");
    put_json(out, slot.kind.name());
    if let Some(bits) = slot.bits() {
        put(out, format_args!(",\"bits\":\"{bits:#010x}\""));
    }
    if !matches!(slot.kind, Kind::High | Kind::Unset) {
        put_member(out, "value", &format_args!("{}", slot.value()));
    }
    if !slot.name.is_empty() {
        put_member(out, "name", slot.name);
    }
    out.push(b'}');
}

/// Writes a record's object, all but its closing brace. `slot` writes each slot.
pub fn open_record(out: &mut Vec<u8>, record: &Record, mut slot: impl FnMut(&mut Vec<u8>, &Slot)) {
    open(out, record.event, record.place);
    for (key, field) in record.fields {
        put_key(out, key);
        match field {
            Field::Null => put_json(out, &()),
            Field::Flag(flag) => put_json(out, flag),
            Field::Number(number) => put_json(out, number),
            Field::Text(text) => put_json(out, text),
            Field::Slot(one) => slot(out, one),
            Field::Slots(slots) => put_slots(out, slots, &mut slot),
        }
    }
}

pub fn put_slots(out: &mut Vec<u8>, slots: &[Slot], mut write: impl FnMut(&mut Vec<u8>, &Slot)) {
    out.push(b'[');
    for (index, slot) in slots.iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write(out, slot);
    }
    out.push(b']');
}

fn open(out: &mut Vec<u8>, event: &str, place: Option<Place>) {
    out.extend_from_slice(b"{\"event\":");
    put_json(out, event);
    if let Some(Place { thread_id, thread, depth }) = place {
        put_member(out, "thread", thread);
        put_member(out, "thread_id", &thread_id);
        put_member(out, "depth", &depth);
    }
}

pub fn put_header(out: &mut Vec<u8>, title: &str) {
    put_json(out, &json!({ "event": "header", "format": FORMAT, "program": title }));
    out.push(b'\n');
}

impl Json {
    fn slot(&mut self, out: &mut Vec<u8>, slot: &Slot) {
        out.extend_from_slice(self.slots.get(slot, |out| put_slot(out, slot)));
    }
}

impl Writer for Json {
    fn begin(&mut self, out: &mut Vec<u8>, title: &str) {
        put_header(out, title);
    }

    fn step(&mut self, out: &mut Vec<u8>, place: Place, frame: &Frame) {
        open(out, "step", Some(place));
        let instruction = &frame.method.instructions[frame.at];
        out.extend_from_slice(instruction.written.get_or_init(|| {
            let mut out = Vec::new();
            put_member(&mut out, "method", &frame.method.name);
            put_member(&mut out, "pc", &instruction.pc);
            put_member(&mut out, "line", &instruction.line);
            put_member(&mut out, "op", instruction.opcode.mnemonic());
            if !instruction.details.is_empty() {
                put_member(&mut out, "operands", &instruction.details);
            }
            out
        }));
        for (key, slots) in [("locals", &frame.locals), ("stack", &frame.stack)] {
            put_key(out, key);
            put_slots(out, slots, |out, slot| self.slot(out, slot));
        }
        out.extend_from_slice(b"}\n");
    }

    fn record(&mut self, out: &mut Vec<u8>, record: &Record) {
        open_record(out, record, |out, slot| self.slot(out, slot));
        out.extend_from_slice(b"}\n");
    }
}
