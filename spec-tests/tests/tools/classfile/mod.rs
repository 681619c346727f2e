//! Class files, the class path and `inspect`.

mod classpath;
mod format;
mod inspect;
mod properties;

use demitasse::classfile::{ClassBuilder, CodeBuilder, MethodFlags, Opcode, Version};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn snapshot(name: &str, text: &str) {
    crate::snapshots::assert_snapshot("classfile", name, text);
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{ROOT}/fixtures/classfile/{name}.class")).unwrap()
}

/// Between them, these have every attribute and kind of constant that javac writes.
const FIXTURES: [&str; 8] = [
    "showcase/Annotated",
    "showcase/Constants",
    "showcase/Flow",
    "showcase/Shape",
    "showcase/Shape$1",
    "showcase/Shape$Polygon",
    "showcase/Values",
    "module/module-info",
];

/// An empty class.
fn seed(major: u16) -> ClassBuilder {
    ClassBuilder::new(Version::new(major, 0), "Seed", Some("java/lang/Object")).unwrap()
}

/// Two bytes of code that do nothing, with two locals.
fn idle_code() -> CodeBuilder {
    CodeBuilder { max_locals: 2, code: vec![Opcode::Nop as u8, Opcode::Return as u8], ..CodeBuilder::default() }
}

fn add_run(class: &mut ClassBuilder, code: &CodeBuilder) {
    class.add_method(MethodFlags::STATIC, "run", "()V", Some(code)).unwrap();
}

/// The bytes of some `u2` items.
fn items(items: &[u16]) -> Vec<u8> {
    items.iter().flat_map(|item| item.to_be_bytes()).collect()
}

fn add_attribute(class: &mut ClassBuilder, name: &str, info: Vec<u8>) {
    class.attributes.push(class.pool.attribute(name, info).unwrap());
}
