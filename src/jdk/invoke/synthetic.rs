//! Native methods that the VM makes for one shape of call, and that are in no class file.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::classfile::MethodFlags;
use crate::runtime::{ClassRef, Meta, Method, MethodRef, Vm};

/// The one method of the boot class `class` with this name and these [letters](crate::runtime::Field::letter), which
/// are all that the collector needs to find its arguments.
pub fn synthetic_method(
    vm: &Vm,
    class: ClassRef,
    name: &'static [u8],
    flags: MethodFlags,
    parameters: impl Iterator<Item = u8>,
    result: u8,
) -> MethodRef {
    type Made = FxHashMap<(&'static [u8], Vec<u8>), MethodRef>;
    static MADE: Mutex<Option<Made>> = Mutex::new(None);
    let mut descriptor = Vec::new();
    for letter in [b'('].into_iter().chain(parameters).chain([b')', result]) {
        if letter == b'L' { descriptor.extend(b"Ljava/lang/Object;") } else { descriptor.push(letter) }
    }
    *MADE.lock().get_or_insert_default().entry((name, descriptor)).or_insert_with_key(|(_, descriptor)| {
        let flags = flags | MethodFlags::NATIVE | MethodFlags::FINAL | MethodFlags::SYNTHETIC;
        let method =
            Method::new(class, Method::SYNTHETIC, flags, name, descriptor.clone().leak(), vm.engine.first_entry());
        Meta::new(Box::leak(Box::new(method)))
    })
}
