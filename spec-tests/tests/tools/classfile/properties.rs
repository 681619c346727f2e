//! What holds of all text, descriptors, instructions and classes.

use demitasse::classfile::outline::{Content, Node, Outline};
use demitasse::classfile::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{FIXTURES, fixture, seed};
use crate::support::proptest_config;

fn unit() -> impl Strategy<Value = u16> {
    prop_oneof![0..0x100u16, 0x7f0..0x810u16, 0xd7f0..0xe010u16, any::<u16>()]
}

fn is_valid(bytes: &[u8]) -> bool {
    mutf8::first_error(bytes, false).is_none()
}

/// A field descriptor, with how Java writes it and its slots.
fn field_type() -> impl Strategy<Value = (String, String, usize)> {
    let primitives = [
        ("Z", "boolean"),
        ("B", "byte"),
        ("C", "char"),
        ("S", "short"),
        ("I", "int"),
        ("J", "long"),
        ("F", "float"),
        ("D", "double"),
    ];
    let element = prop_oneof![
        select(primitives.to_vec()).prop_map(|(letter, name)| (letter.to_owned(), name.to_owned())),
        "[a-zL()é$]{1,5}(/[A-Z]{1,5}){0,2}".prop_map(|name| (format!("L{name};"), name.replace('/', "."))),
    ];
    (element, prop_oneof![4 => Just(0), 2 => 1..4usize, 1 => Just(255)]).prop_map(|((descriptor, name), dimensions)| {
        let slots = if dimensions == 0 && matches!(&*descriptor, "J" | "D") { 2 } else { 1 };
        ("[".repeat(dimensions) + &descriptor, name + &"[]".repeat(dimensions), slots)
    })
}

/// A constant whose text is owned.
#[derive(Clone, Debug)]
enum Entry {
    Text(Vec<u8>),
    Other(Constant<'static>),
}

fn entry() -> impl Strategy<Value = Entry> {
    let other = (0..16, any::<u64>(), 0..40u16, 0..40u16).prop_map(|(kind, bits, first, second)| {
        use Constant::*;
        [
            Integer(bits as i32),
            Float(bits as u32),
            Long(bits as i64),
            Double(bits),
            Class { name_index: first },
            String { string_index: first },
            Fieldref { class_index: first, name_and_type_index: second },
            Methodref { class_index: first, name_and_type_index: second },
            InterfaceMethodref { class_index: first, name_and_type_index: second },
            NameAndType { name_index: first, descriptor_index: second },
            MethodHandle { reference_kind: (bits % 11) as u8, reference_index: first },
            MethodType { descriptor_index: first },
            Dynamic { bootstrap_method_attr_index: first, name_and_type_index: second },
            InvokeDynamic { bootstrap_method_attr_index: first, name_and_type_index: second },
            Module { name_index: first },
            Package { name_index: first },
        ][kind as usize]
    });
    prop_oneof![1 => vec(any::<u8>(), 0..12).prop_map(Entry::Text), 3 => other.prop_map(Entry::Other)]
}

fn attributes() -> impl Strategy<Value = Vec<AttributeBuf>> {
    vec((any::<u16>(), vec(any::<u8>(), 0..12)).prop_map(|(name, info)| AttributeBuf::new(name, info)), 0..3)
}

fn members() -> impl Strategy<Value = Vec<MemberBuilder>> {
    let member =
        (any::<[u16; 3]>(), attributes()).prop_map(|([access_flags, name_index, descriptor_index], attributes)| {
            MemberBuilder { access_flags, name_index, descriptor_index, attributes }
        });
    vec(member, 0..4)
}

/// Asserts that the items follow one another from `offset` with no gap, and returns where they end.
fn end_of_items(nodes: &[Node<'_>], offset: usize) -> usize {
    nodes.iter().fold(offset, |offset, node| {
        assert_eq!(node.span.start, offset, "{node:?}");
        if matches!(node.content, Content::Item(_)) { node.span.end } else { end_of_items(node.children(), offset) }
    })
}

/// A fixture with a few bytes changed, and perhaps cut short.
pub fn damaged_class() -> impl Strategy<Value = Vec<u8>> {
    let changes = vec((any::<Index>(), prop_oneof![any::<u8>(), 0..32u8]), 0..4);
    (select(FIXTURES.map(fixture).to_vec()), changes, proptest::option::weighted(0.2, any::<Index>())).prop_map(
        |(mut bytes, changes, cut)| {
            changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
            bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
            bytes
        },
    )
}

proptest! {
    #![proptest_config(proptest_config(1000))]

    #[test]
    fn utf16_survives_modified_utf8(units in vec(unit(), 0..20)) {
        let bytes = mutf8::from_utf16(units.iter().copied());
        prop_assert!(is_valid(&bytes) && bytes.iter().all(|byte| (1..0xf0).contains(byte)));
        prop_assert_eq!(mutf8::lossy(&bytes), String::from_utf16_lossy(&units));
        prop_assert_eq!(mutf8::units(&bytes).collect::<Vec<_>>(), units);
    }

    #[test]
    fn modified_utf8_is_utf8_but_for_nul_and_supplementary_characters(text in "[\\x01-\\x{ffff}]{0,20}") {
        prop_assert_eq!(mutf8::from_utf16(text.encode_utf16()), text.as_bytes());
    }

    #[test]
    fn only_the_shortest_form_is_valid(
        bytes in vec(select(&[0, 0x41, 0x80, 0x81, 0xa0, 0xc0, 0xc1, 0xc2, 0xe0, 0xed, 0xf0][..]), 0..5),
    ) {
        prop_assert_eq!(is_valid(&bytes), mutf8::from_utf16(mutf8::units(&bytes)) == bytes);
        let padded = [b"plain text before ", &bytes[..], b" and after"].concat();
        prop_assert_eq!(is_valid(&padded), is_valid(&bytes));
        prop_assert!(!mutf8::escaped(&bytes).contains(char::is_control));
    }

    #[test]
    fn descriptors_give_back_their_types(
        parameters in vec(field_type(), 0..6), result in proptest::option::of(field_type()),
    ) {
        let joined: String = parameters.iter().map(|parameter| &*parameter.0).collect();
        let text = format!("({joined}){}", result.as_ref().map_or("V", |result| &result.0));
        let parsed = MethodDescriptor::parse(text.as_bytes()).unwrap();
        let parts = |part: FieldType<'_>| {
            let mut descriptor = Vec::new();
            part.write(&mut descriptor);
            (String::from_utf8(descriptor).unwrap(), part.to_string(), part.slots())
        };
        prop_assert_eq!(parsed.parameter_slots(), parameters.iter().map(|parameter| parameter.2).sum::<usize>());
        prop_assert_eq!(parsed.parameters().map(parts).collect::<Vec<_>>(), parameters);
        prop_assert_eq!(parsed.return_type().map(parts), result);
        prop_assert!((0..text.len()).all(|length| MethodDescriptor::parse(&text.as_bytes()[..length]).is_none()));
    }

    #[test]
    fn a_written_class_parses_to_what_was_built(
        entries in vec(entry(), 0..30), header in any::<[u16; 5]>(), interfaces in vec(any::<u16>(), 0..3),
        fields in members(), methods in members(), attributes in attributes(),
    ) {
        let mut pool = PoolBuilder::new();
        let constants: Vec<_> = entries.iter().map(|entry| {
            let constant = match entry { Entry::Text(text) => Constant::Utf8(text), Entry::Other(other) => *other };
            (pool.push(constant).unwrap(), constant)
        }).collect();
        let [major, minor, access_flags, this_class, super_class] = header;
        let version = Version::new(major, minor);
        let built = ClassBuilder {
            version, pool, access_flags, this_class, super_class, interfaces, fields, methods, attributes,
        };
        let bytes = built.to_bytes().unwrap();
        let class = ClassFile::parse(&bytes).unwrap();
        prop_assert_eq!(class.pool.iter().collect::<Vec<_>>(), constants);
        prop_assert_eq!((class.version, class.access_flags.bits()), (version, access_flags));
        prop_assert_eq!((class.this_class, class.super_class), (this_class, super_class));
        let again = ClassBuilder::from(&class);
        prop_assert_eq!((again.interfaces, again.attributes), (built.interfaces, built.attributes));
        prop_assert_eq!((again.fields, again.methods), (built.fields, built.methods));
        prop_assert_eq!(&class.to_bytes(), &bytes);
        // Indexes may form a circle.
        (0..=class.pool.count()).for_each(|index| _ = class.pool.describe(index).to_string());
    }

    #[test]
    fn damage_is_accounted_for(bytes in damaged_class()) {
        prop_assert_eq!(end_of_items(&Outline::of(&bytes).nodes, 0), bytes.len());
        if let Ok(class) = ClassFile::parse(&bytes) {
            prop_assert_eq!(&class.to_bytes(), &bytes);
        }
        if let Err(error) = ClassFile::parse_checked(&bytes, &CheckOptions::TOOLS) {
            prop_assert!(error.span().is_some_and(|span| span.end <= bytes.len()), "{error}");
            prop_assert!(error.diagnostic("damaged", &bytes).to_string().contains("^^"), "{error}");
        }
    }
}

proptest! {
    #![proptest_config(proptest_config(100))]

    #[test]
    fn every_opcode_encodes_to_what_it_was_decoded_from(
        pc in 0..4usize, first in any::<u8>(),
        operands in vec(prop_oneof![6 => Just(0u8), 2 => 0..4u8, 1 => any::<u8>()], 0..48),
    ) {
        for byte in 0..=255 {
            for start in [&[byte, first][..], &[byte], &[Opcode::Wide as u8, byte]] {
                let code = [&vec![0; pc], start, &operands].concat();
                let Ok(instruction) = Instruction::decode(&code, pc as u32) else { continue };
                let mut again = vec![0; pc];
                encode(&mut again, instruction.opcode, instruction.wide, instruction.operands).unwrap();
                prop_assert_eq!(&again, &code[..instruction.next_pc() as usize]);
                prop_assert!(Instruction::decode(&again[..again.len() - 1], pc as u32).is_err());
            }
        }
    }
}

#[test]
fn the_opcode_table_is_in_order() {
    assert_eq!(Opcode::ALL.len(), 202);
    for (number, &opcode) in Opcode::ALL.iter().enumerate() {
        assert_eq!((opcode as usize, Opcode::from_mnemonic(opcode.mnemonic())), (number, Some(opcode)));
        let by_name =
            opcode.mnemonic().split_once('_').filter(|(name, _)| name.ends_with("load") || name.ends_with("store"));
        let by_name = by_name.map(|(name, local)| (Opcode::from_mnemonic(name).unwrap(), local.parse().unwrap()));
        assert_eq!(opcode.implicit_local(), by_name);
    }
}

#[test]
fn the_builder_refuses_what_does_not_fit() {
    let mut pool = seed(61).pool;
    assert!(pool.utf8(vec![b'a'; 65_535]).is_ok() && pool.utf8(vec![b'a'; 65_536]).is_err());
    while pool.count() < 65_534 {
        pool.push(Constant::Integer(0)).unwrap();
    }
    assert!(pool.push(Constant::Long(0)).is_err());
    assert_eq!(pool.push(Constant::Integer(1)), Ok(65_534));
    assert_eq!((pool.intern(Constant::Integer(1)).ok(), pool.intern(Constant::Integer(2)).ok()), (Some(65_534), None));
    let bytes = ClassBuilder { pool, ..seed(61) }.to_bytes().unwrap();
    assert_eq!(
        ClassFile::parse_checked(&bytes, &CheckOptions::TOOLS).unwrap().pool.get(65_534),
        Ok(Constant::Integer(1))
    );
}

#[test]
#[ignore = "needs DEMITASSE_CORPUS: jars, directories and JDK images, separated as in PATH"]
fn real_classes_pass_and_are_written_back() {
    let paths: Vec<_> = std::env::split_paths(&std::env::var_os("DEMITASSE_CORPUS").unwrap()).collect();
    let classes = demitasse::cli::inputs::Inputs::collect(&paths, &Default::default()).unwrap().classes;
    assert!(!classes.is_empty());
    for input in &classes {
        let (origin, bytes) = (&input.origin, input.bytes().unwrap());
        let class =
            ClassFile::parse_checked(&bytes, &CheckOptions::TOOLS).unwrap_or_else(|error| panic!("{origin}: {error}"));
        assert!(class.to_bytes() == *bytes, "{origin}");
    }
    println!("{} classes", classes.len());
}
