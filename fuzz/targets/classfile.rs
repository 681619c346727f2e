//! The class parser, the format checks and their diagnostics. A class that parses also writes back unchanged.

#![no_main]

use demitasse::classfile::outline::Outline;
use demitasse::classfile::{CheckOptions, ClassFile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match ClassFile::parse_checked(bytes, &CheckOptions::TOOLS) {
        Ok(_) => _ = Outline::of(bytes),
        Err(error) => _ = error.diagnostic("fuzz", bytes).to_string(),
    }
    if let Ok(class) = ClassFile::parse(bytes) {
        assert_eq!(class.to_bytes(), bytes);
    }
});
