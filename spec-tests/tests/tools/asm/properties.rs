//! Printing then assembling changes nothing, and no text makes the assembler panic.

use std::sync::LazyLock;

use demitasse::asm::parse_f64;
use demitasse::classfile::{
    AttributeKind, ClassBuilder, ClassFile, CodeBuilder, Constant, ExceptionHandler, MemberBuilder, Opcode,
    PoolBuilder, Tag, Version,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{FIXTURES, bytes, classes, faults, printed};
use crate::support::proptest_config;

static CLASSES: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| FIXTURES.iter().flat_map(|(_, text)| classes(text)).map(|class| class.bytes).collect());

/// Every word of the manual and the fixtures, and so every keyword.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let texts = FIXTURES.iter().map(|(_, text)| *text).chain([include_str!("../../../../docs/assembly.md")]);
    let code = texts.flat_map(|text| text.split([' ', '\n', '`'])).filter(|word| !word.is_empty());
    code.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
});

fn word() -> impl Strategy<Value = &'static str> {
    any::<Index>().prop_map(|index| *index.get(&WORDS))
}

/// Names that are hard to print: keywords, punctuation, and bytes that are not modified UTF-8.
fn name() -> impl Strategy<Value = Vec<u8>> {
    let pieces =
        ["a", "I", "/", ".", "(", ")", ";", "[", "#", "1", "-", " ", "=", "{", "\"", "\\", "é", "\u{a0}", "😀"];
    prop_oneof![
        word().prop_map(Vec::from),
        select(vec![
            "all",
            "at",
            "bits",
            "bootstrap",
            "default",
            "inner",
            "interface",
            "outer",
            "path",
            "Raw",
            "signature",
            "stack",
            "static",
            "to",
            "version",
            "with",
            "Class",
            "NaN"
        ])
        .prop_map(Vec::from),
        vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat().into()),
        vec(any::<u8>(), 0..4),
    ]
}

/// A class of the fixtures, with other names in some of its places.
fn renamed_class() -> impl Strategy<Value = Vec<u8>> {
    (any::<Index>(), vec(proptest::option::weighted(0.3, name()), 1..40)).prop_map(|(class, names)| {
        let class = ClassFile::parse(class.get::<Vec<u8>>(&CLASSES)).unwrap();
        let mut builder = ClassBuilder { pool: PoolBuilder::new(), ..(&class).into() };
        for ((_, constant), name) in class.pool.iter().zip(names.iter().cycle()) {
            let is_free = matches!(constant, Constant::Utf8(text) if AttributeKind::from_name(text).is_none());
            builder.pool.push(name.as_deref().filter(|_| is_free).map_or(constant, Constant::Utf8)).unwrap();
        }
        builder.to_bytes().unwrap()
    })
}

/// A class of the fixtures with a few bytes changed, as long as it still parses.
fn mutated_class() -> impl Strategy<Value = Vec<u8>> {
    (any::<Index>(), vec((any::<Index>(), prop_oneof![0..8u8, any::<u8>()]), 1..8)).prop_map(|(class, changes)| {
        let mut bytes = class.get(&CLASSES).clone();
        for (position, byte) in changes {
            let old = std::mem::replace(position.get_mut(&mut bytes), byte);
            if ClassFile::parse(&bytes).is_err() {
                *position.get_mut(&mut bytes) = old;
            }
        }
        bytes
    })
}

/// A class made from nothing, whose small indexes often hit one another.
fn arbitrary_class() -> impl Strategy<Value = Vec<u8>> {
    let small = || prop_oneof![Just(0), 0..24u8];
    let entry = (select(Tag::ALL), name(), any::<[u8; 8]>(), 0..24u8, 0..24u8);
    let attributes = move || vec((select(AttributeKind::ALL), vec(small(), 0..12)), 0..3);
    let instruction =
        (select(Opcode::ALL), vec(small(), 0..4)).prop_map(|(opcode, rest)| [vec![opcode as u8], rest].concat());
    let code = (vec(instruction, 0..12), vec([0..24u16, 0..24, 0..24, 0..24], 0..2), attributes());
    let member = (any::<u16>(), 0..24u16, 0..24u16, attributes(), proptest::option::of(code));
    (vec(entry, 0..20), any::<[u16; 3]>(), vec(member, 0..4), attributes()).prop_map(
        |(entries, header, members, attributes)| {
            let [major, minor, access_flags] = header;
            let mut class =
                ClassBuilder { version: Version::new(major, minor), access_flags, this_class: 2, ..Default::default() };
            for (tag, text, number, first, second) in entries {
                let body = match tag {
                    Tag::Utf8 => [&[0, text.len() as u8], &text[..]].concat(),
                    Tag::Long | Tag::Double => number.to_vec(),
                    Tag::Integer | Tag::Float => number[..4].to_vec(),
                    Tag::MethodHandle => vec![first, 0, second],
                    Tag::Class | Tag::String | Tag::MethodType | Tag::Module | Tag::Package => vec![0, first],
                    _ => vec![0, first, 0, second],
                };
                class.pool.push_raw(&[vec![tag as u8], body].concat(), tag.slots()).unwrap();
            }
            let table = |pool: &mut PoolBuilder, attributes: Vec<(AttributeKind, Vec<u8>)>| -> Vec<_> {
                attributes.into_iter().map(|(kind, info)| pool.attribute(kind.name(), info).unwrap()).collect()
            };
            for (access_flags, name_index, descriptor_index, attributes, code) in members {
                let mut member = MemberBuilder {
                    access_flags,
                    name_index,
                    descriptor_index,
                    attributes: table(&mut class.pool, attributes),
                };
                let Some((instructions, handlers, attributes)) = code else {
                    class.fields.push(member);
                    continue;
                };
                let handler = |[start_pc, end_pc, handler_pc, catch_type]: [u16; 4]| ExceptionHandler {
                    start_pc,
                    end_pc,
                    handler_pc,
                    catch_type,
                };
                let (code, exception_table) = (instructions.concat(), handlers.into_iter().map(handler).collect());
                let code = CodeBuilder {
                    code,
                    exception_table,
                    attributes: table(&mut class.pool, attributes),
                    ..Default::default()
                };
                member.attributes.insert(0, class.pool.attribute("Code", code.to_bytes().unwrap()).unwrap());
                class.methods.push(member);
            }
            class.attributes = table(&mut class.pool, attributes);
            class.to_bytes().unwrap()
        },
    )
}

proptest! {
    #![proptest_config(proptest_config(5000))]

    #[test]
    fn print_then_assemble(class in prop_oneof![renamed_class(), mutated_class(), arbitrary_class()]) {
        let exact = printed(&class, true);
        let again = bytes(&exact);
        prop_assert!(again == class, "{exact}\ncomes back as\n{}", printed(&again, true));
        let symbolic = printed(&class, false);
        prop_assert_eq!(printed(&bytes(&symbolic), false), symbolic);
    }

    #[test]
    fn damaged_text_gets_a_class_or_a_diagnostic(
        (_, text) in select(FIXTURES.to_vec()),
        changes in vec((any::<Index>(), prop_oneof![word(), Just(""), Just("\n")]), 1..4),
        cut in proptest::option::weighted(0.2, any::<Index>()),
    ) {
        let words = text.split_inclusive([' ', '\n']).filter(|word| *word != " ");
        let mut words: Vec<_> = words.map(String::from).collect();
        for (position, word) in changes {
            *position.get_mut(&mut words) = format!("{word} ");
        }
        words.truncate(cut.map_or(words.len(), |cut| cut.index(words.len())));
        let text = words.concat();
        for fault in faults(&text) {
            prop_assert!(text.get(fault.span.clone()).is_some(), "{fault:?}");
            let (shown, place) = (fault.diagnostic("A.j", &text).to_string(), format!("A.j:{}:", fault.line));
            prop_assert!(shown.contains(&place), "{shown}");
        }
    }

    #[test]
    fn hexadecimal_doubles_round_as_conversions_do(mantissa: u128, shift in 0..128u32, exponent in -900..800i32) {
        let mantissa = mantissa >> shift;
        prop_assert_eq!(parse_f64(&format!("{mantissa:#x}p{exponent}")), Some(mantissa as f64 * 2f64.powi(exponent)));
    }
}
