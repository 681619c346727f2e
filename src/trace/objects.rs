//! Numbering objects, and reading what they hold.
//!
//! An object is known by its address until the next collection, and by a weak root across it. Neither keeps it alive,
//! nor touches its identity hash, so the program computes what it would untraced.

use rustc_hash::FxHashMap;

use super::filter::{Filter, is_application};
use super::method::class_name;
use super::slot::{Kind, Slot, intern};
use crate::classfile::mutf8;
use crate::frame::{Reference, Value};
use crate::heap::{Cell, ELEMENTS};
use crate::jdk::Text;
use crate::runtime::{ClassRef, Field, Handle, Vm, Weak};

/// How many elements or fields of an object are shown, and how many characters of a string.
const MOST_PARTS: usize = 64;
const MOST_CHARACTERS: usize = 200;

struct Known {
    root: Weak,
    slot: Slot,
    /// What the trace last said of it.
    contents: Option<Box<Contents>>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Contents {
    /// A string's characters or a class's name, escaped.
    pub text: Option<String>,
    pub length: Option<usize>,
    /// The first fields or elements, each in one slot whatever its size.
    pub parts: Vec<Slot>,
    /// For each part, the first letter of its descriptor.
    pub letters: String,
}

/// A field that is shown.
#[derive(Clone, Copy)]
struct Part {
    name: &'static str,
    offset: usize,
    letter: u8,
}

#[derive(Default)]
pub struct Objects {
    /// The classes that it has show all their fields.
    filter: Filter,
    by_address: FxHashMap<Reference, Slot>,
    by_number: FxHashMap<u64, Known>,
    count: u64,
    labels: FxHashMap<ClassRef, &'static str>,
    /// By class, and whether they are static.
    parts: FxHashMap<(ClassRef, bool), Vec<Part>>,
}

/// The object in a reference field, which may be null.
pub fn field_named(object: Reference, name: &str) -> Option<Reference> {
    Some(Reference::from_word(word_named(object, name)?)).filter(|found| !found.is_null())
}

/// The bits in a field. Of several with the name, it is the one that the class library declares.
pub fn word_named(object: Reference, name: &str) -> Option<u64> {
    let fields = object.class().superclasses().flat_map(|class| &class.get().fields);
    let field = fields.filter(|field| field.name == name.as_bytes() && !field.is_static()).last()?;
    Some(object.get_word(field.offset as usize, field.letter()))
}

/// The start of a string, escaped.
pub fn text_of(string: Reference) -> String {
    let text = Text::of(string);
    let start = mutf8::from_utf16(text.units().take(MOST_CHARACTERS));
    format!("{}{}", mutf8::escaped(&start), if text.len() > MOST_CHARACTERS { "..." } else { "" })
}

/// The insides of the JDK's objects are mostly noise, apart from collections, boxes, messages and names.
fn is_shown(field: &Field) -> bool {
    is_application(&field.class)
        || match field.class.package() {
            b"java/util" => true,
            b"java/lang" | b"java/util/concurrent/atomic" => {
                matches!(field.name, b"value" | b"detailMessage" | b"name")
            }
            _ => false,
        }
}

/// A class's name without its package, and without what the JDK adds to a lambda's to make it unique.
fn label(class: ClassRef) -> &'static str {
    if let Some(component) = class.component {
        return intern(&format!("{}[]", label(component)));
    }
    let name = class_name(&class);
    let name = name.rsplit('.').next().and_then(|name| name.split('/').next()).unwrap_or_default();
    intern(name.split_inclusive("$$Lambda").next().unwrap_or(name))
}

impl Objects {
    pub fn new(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    /// The slot of a value with these bits. An object gets its number when it is first seen.
    #[inline]
    pub fn slot(&mut self, vm: &Vm, kind: Kind, word: u64) -> Slot {
        match kind {
            Kind::Reference if word as u32 != 0 => self.object(vm, Reference::from_word(word)),
            Kind::Long | Kind::Double => Slot::primitive(kind, word),
            _ => Slot::primitive(kind, (word as u32).into()),
        }
    }

    pub fn object(&mut self, vm: &Vm, object: Reference) -> Slot {
        *self.by_address.entry(object).or_insert_with(|| {
            self.count += 1;
            let class = *self.labels.entry(object.class()).or_insert_with_key(|&class| label(class));
            let slot = Slot { kind: Kind::Reference, word: self.count, class, name: "" };
            let root = Weak::new(vm, Handle::of(&Cell::new(object)));
            self.by_number.insert(self.count, Known { root, slot, contents: None });
            slot
        })
    }

    /// Where the object in a slot is now, unless it is null or has been collected.
    pub fn address(&self, slot: Slot) -> Option<Reference> {
        Some(self.by_number.get(&slot.object()?)?.root.handle().reference())
    }

    /// Finds the objects again after a collection, and returns those that have moved.
    pub fn follow_collection(&mut self, vm: &Vm) -> Vec<Slot> {
        let before = std::mem::take(&mut self.by_address);
        self.by_address.reserve(before.len());
        let mut moved = Vec::new();
        self.by_number.retain(|_, known| {
            let object = known.root.handle().reference();
            if object.is_null() {
                known.root.release(vm);
                return false;
            }
            self.by_address.insert(object, known.slot);
            moved.extend((before.get(&object) != Some(&known.slot)).then_some(known.slot));
            true
        });
        // Another class may take the address of one that has been unloaded.
        self.labels.clear();
        self.parts.clear();
        moved
    }

    /// What an object holds, and whether that has changed since it was last asked.
    pub fn contents(&mut self, vm: &Vm, slot: Slot) -> Option<(&Contents, bool)> {
        let (object, number) = (self.address(slot)?, slot.object()?);
        let class = object.class();
        let now = if let Some(component) = class.component {
            let (letter, shift) = (component.primitive.unwrap_or(b'L'), class.shape.element_shift);
            let element = |index: usize| Part { name: "", offset: ELEMENTS + (index << shift), letter };
            let elements = self.read(vm, object, (0..object.length()).map(element));
            Contents { length: Some(object.length()), ..elements }
        } else if class.is("java/lang/String") {
            // A string has no characters until its constructor has run.
            Contents { text: field_named(object, "value").map(|_| text_of(object)), ..Contents::default() }
        } else if class == vm.class_class() {
            Contents { text: Some(class_name(&object.mirrored_class())), ..Contents::default() }
        } else {
            self.fields(vm, object, class, false)
        };
        let last = &mut self.by_number.get_mut(&number)?.contents;
        let has_changed = last.as_deref() != Some(&now);
        if has_changed {
            *last = Some(Box::new(now));
        }
        Some((last.as_deref()?, has_changed))
    }

    pub fn statics(&mut self, vm: &Vm, class: ClassRef) -> Contents {
        self.fields(vm, class.mirror().reference(), class, true)
    }

    fn fields(&mut self, vm: &Vm, holder: Reference, class: ClassRef, are_static: bool) -> Contents {
        let parts = self.parts.entry((class, are_static)).or_insert_with(|| {
            let classes: Vec<_> = class.superclasses().take(if are_static { 1 } else { usize::MAX }).collect();
            let fields = classes.iter().rev().flat_map(|class| {
                let is_traced = self.filter.has_class(class);
                class.declared_fields().iter().filter(move |field| is_traced || is_shown(field))
            });
            let part = |field: &Field| Part {
                name: intern(&mutf8::escaped(field.name)),
                offset: field.offset as usize,
                letter: field.letter(),
            };
            fields.filter(|field| field.is_static() == are_static).take(MOST_PARTS).map(part).collect()
        });
        let parts = parts.clone();
        self.read(vm, holder, parts.into_iter())
    }

    fn read(&mut self, vm: &Vm, holder: Reference, parts: impl Iterator<Item = Part>) -> Contents {
        let mut contents = Contents::default();
        for Part { name, offset, letter } in parts.take(MOST_PARTS) {
            let slot = self.slot(vm, Kind::of_letter(letter)[0], holder.get_word(offset, letter));
            contents.parts.push(Slot { name, ..slot });
            contents.letters.push(letter.into());
        }
        contents
    }
}
