//! The assembler and its diagnostics. What it makes also survives the printer's exact form.

#![no_main]

use demitasse::asm::{Options, assemble, print};
use demitasse::classfile::ClassFile;

/// Such a text takes as long as a thousand others.
fn repeats_at_length(text: &str) -> bool {
    let counts = text.split(".repeat").skip(1).chain(text.split('*').skip(1));
    counts.filter_map(|rest| rest.split_whitespace().next()).any(|count| count.len() > 3)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if repeats_at_length(text) {
        return;
    }
    let classes = match assemble(text, &Options { check: true, ..Options::default() }) {
        Ok(classes) => classes,
        Err(fault) => return drop(fault.diagnostic("fuzz", text).to_string()),
    };
    for class in classes {
        class.warnings.iter().for_each(|warning| _ = warning.diagnostic("fuzz", text).to_string());
        let Ok(parsed) = ClassFile::parse(&class.bytes) else { continue };
        print(&parsed, false, &mut String::new());
        let mut exact = String::new();
        print(&parsed, true, &mut exact);
        let again = assemble(&exact, &Options::default());
        let again = again.unwrap_or_else(|fault| panic!("{}", fault.diagnostic("exact", &exact)));
        assert!(again[0].bytes == class.bytes, "this gives other bytes:\n{exact}");
    }
});
