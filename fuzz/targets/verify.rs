//! The verifier and its diagnostics, and the computing of limits and stack maps.

#![no_main]

use std::sync::LazyLock;

use demitasse::asm::{self, Assembled};
use demitasse::classfile::{CheckOptions, ClassFile};
use demitasse::verify::{Failure, Library, limits, stack_map, verify};
use libfuzzer_sys::Corpus;

static CLASS_LIBRARY: LazyLock<Vec<Assembled>> =
    LazyLock::new(|| asm::assemble(include_str!("../../fixtures/verify-library.j"), &asm::Options::default()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Ok(class) = ClassFile::parse_checked(bytes, &CheckOptions::TOOLS) else { return Corpus::Reject };
    let mut library = Library::with(|_| Ok(None));
    CLASS_LIBRARY.iter().for_each(|class| library.add(class.bytes.clone()));
    if let Err(Failure::Rejected(error)) = verify(&class, &mut library.lenient(&class)) {
        _ = (error.to_string(), error.diagnostic().to_string());
    }
    for method in 0..class.methods.len() {
        _ = (limits(&class, method), stack_map(&class, method, &mut library.lenient(&class)));
    }
    Corpus::Keep
});
