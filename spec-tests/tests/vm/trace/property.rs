//! Generated programs give the same results traced as untraced, and each step does to its frame what the JVMS says.

use std::collections::BTreeSet;
use std::process::Command;

use demitasse::classfile::{FieldType, MethodDescriptor, Opcode, StackKind};
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use super::text;
use crate::jvm::{CONFORM, DEMITASSE};

#[derive(Clone, Debug, Deserialize, PartialEq)]
struct Slot {
    r#type: String,
    bits: Option<String>,
    value: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Event {
    event: String,
    op: String,
    operands: String,
    locals: Vec<Slot>,
    stack: Vec<Slot>,
    catches: bool,
}

/// The slots of a value, by the first letter of its descriptor. `?` is any one slot.
fn slots_of(letter: u8) -> &'static [&'static str] {
    match letter {
        b'J' => &["long", "high"],
        b'D' => &["double", "high"],
        b'F' => &["float"],
        b'L' | b'[' => &["reference"],
        b'R' => &["returnAddress"],
        b'?' => &["?"],
        _ => &["int"],
    }
}

/// The slots that a step takes, and those that it leaves, from the opcode table and the step's operands.
fn effect(opcode: Opcode, operands: &str) -> [Vec<&'static str>; 2] {
    let descriptor = operands.split_once(':').and_then(|(_, rest)| rest.split([',', ' ']).next()).unwrap_or_default();
    let [taken, left]: [Vec<u8>; 2] = match (opcode, MethodDescriptor::parse(descriptor.as_bytes())) {
        (Opcode::Ldc | Opcode::LdcW, _) => [vec![], vec![b'?']],
        (Opcode::Ldc2W, _) => [vec![], vec![b'?'; 2]],
        (Opcode::Multianewarray, _) => [vec![b'I'; operands.rsplit(' ').next().unwrap().parse().unwrap()], vec![]],
        (_, Some(method)) => [
            method.parameters().map(FieldType::letter).collect(),
            method.return_type().map(FieldType::letter).into_iter().collect(),
        ],
        _ => [(); 2].map(|()| descriptor.bytes().take(1).collect()),
    };
    let expand = |kinds: &[StackKind], varying: Vec<u8>| {
        let letters = kinds.iter().flat_map(|kind| match kind {
            StackKind::Varies => varying.clone(),
            StackKind::Reference if opcode.mnemonic().starts_with("astore") => vec![b'?'],
            &kind => vec![b"IJFDLR?"[kind as usize]],
        });
        letters.flat_map(slots_of).copied().collect()
    };
    [expand(opcode.pops(), taken), expand(opcode.pushes(), left)]
}

/// Checks an instruction that has completed, by the frames before and after it.
fn check(before: &Event, after: &Event) {
    let opcode = Opcode::from_mnemonic(&before.op).unwrap();
    let [pops, pushes] = effect(opcode, &before.operands);
    let (kept, taken) = before.stack.split_at(before.stack.len() - pops.len());
    let left = after.stack.strip_prefix(kept).unwrap_or_else(|| panic!("{before:#?} disturbs the stack: {after:#?}"));
    let fit = |slots: &[Slot], types: &[&str]| {
        slots.len() == types.len()
            && slots.iter().zip(types).all(|(slot, &wanted)| wanted == "?" || wanted == slot.r#type)
    };
    assert!(fit(taken, &pops) && fit(left, &pushes), "{before:#?} is not {pops:?} -> {pushes:?}: {after:#?}");

    let local =
        || opcode.implicit_local().map_or_else(|| before.operands.parse().unwrap(), |(_, local)| usize::from(local));
    let within = |first, last| (first..=last).contains(&opcode);
    if within(Opcode::Iload, Opcode::Aload3) {
        assert_eq!(left, &before.locals[local()..][..left.len()], "{before:#?}");
    } else if within(Opcode::Istore, Opcode::Astore3) {
        // A reference that no path can read again is not kept.
        let stored = &after.locals[local()..][..taken.len()];
        assert!(
            stored == taken || taken[0].r#type == "reference" && stored[0].r#type == "unset",
            "{before:#?} {after:#?}"
        );
    } else if within(Opcode::Dup, Opcode::Dup2X2) {
        let copied = left.len() - taken.len();
        assert_eq!(left, [&taken[taken.len() - copied..], taken].concat(), "{before:#?}");
    } else if opcode == Opcode::Swap {
        assert_eq!(left, [taken[1].clone(), taken[0].clone()]);
    }
}

/// Checks every step of a trace, and notes the opcodes.
fn check_trace(lines: &str, opcodes: &mut BTreeSet<String>) {
    // For each frame, its step that has yet to complete.
    let mut frames: Vec<Option<Event>> = Vec::new();
    for event in lines.lines().map(|line| serde_json::from_str::<Event>(line).unwrap()) {
        match &*event.event {
            "call" => frames.push(None),
            "return" | "unwind" => assert!(frames.pop().is_some()),
            "handler" if event.catches => *frames.last_mut().unwrap() = None,
            "step" => {
                let frame = frames.last_mut().unwrap();
                match frame {
                    Some(before) => check(before, &event),
                    None => assert!(event.stack.len() <= 1, "a method or a handler starts with {event:#?}"),
                }
                opcodes.insert(frame.insert(event).op.clone());
            }
            "cut" => panic!("the trace is cut"),
            _ => {}
        }
    }
    assert!(frames.is_empty());
}

#[test]
fn tracing_changes_no_result_and_steps_follow_the_opcode_table() {
    let RngSeed::Fixed(seed) = crate::support::proptest_config(1).rng_seed else { unreachable!("the seed is fixed") };
    let traces = tempfile::tempdir().unwrap();
    // The harness starts several JVMs, and each needs a file of its own.
    let traced = r#"sh -c 'exec "$DEMITASSE" trace --only "T.*" --max-steps 100000000 -o "$TRACES/$$.jsonl" "$@"' sh"#;
    let output = Command::new(CONFORM)
        .args(["fuzz", "programs", "--count", "300", "--seed", &seed.to_string(), "--vm", traced, "--against"])
        .arg(r#"sh -c 'exec "$DEMITASSE" run "$@"' sh"#)
        .env("DEMITASSE", DEMITASSE)
        .env("TRACES", traces.path())
        .output()
        .unwrap();
    let report = text(&output.stdout);
    assert!(report.ends_with("300 passed, 0 failed, 0 skipped\n"), "{report}{}", text(&output.stderr));

    let mut opcodes = BTreeSet::new();
    for file in std::fs::read_dir(traces.path()).unwrap() {
        check_trace(&std::fs::read_to_string(file.unwrap().path()).unwrap(), &mut opcodes);
    }
    assert!(opcodes.len() > 170, "only {} opcodes were traced", opcodes.len());
}
