//! Valid classes with a few bytes changed. They are loaded and linked, and none of their code is run.

use std::fmt::Write;

use demitasse::classfile::ClassFile;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::program::{Method, methods};
use crate::class;

/// Parts of a class, so that damage can reach each kind of structure.
const PARTS: [&str; 12] = [
    ".implements java/io/Serializable",
    ".source T.java",
    ".signature \"Ljava/lang/Object;\"",
    ".inner class public static In inner T$In outer T",
    ".enclosing method P/self()LP;",
    ".field public static final LIMIT J = 7",
    ".field static final NAME Ljava/lang/String; = \"name\"",
    ".field private volatile next [LT;",
    ".method protected native odd([[DZ)V\n.throws java/io/IOException\n.end method",
    ".method <init>()V\naload_0\ninvokespecial java/lang/Object/<init>()V\nreturn\n.end method",
    ".method same(I)I\n.line 3\n.var 1 is value I from A to B\nA: iload_1\nireturn\nB:\n.end method",
    ".method copy()Ljava/lang/Object;\naload_0\n\
     invokevirtual java/lang/Object/clone()Ljava/lang/Object;\nareturn\n.end method",
];

#[derive(Clone, Copy, Debug)]
enum Target {
    Anywhere,
    /// The tag and the next two bytes of a constant, which are not text.
    Constant,
    AfterPool,
    Code,
    /// The handlers and attributes that follow a method's code.
    AfterCode,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Add(i8),
    Flip(u8),
    Set(u8),
    Insert(u8),
    Remove,
}

pub fn cases() -> impl Strategy<Value = String> {
    use Target::*;
    let change = prop_oneof![
        6 => select(&[1, -1, 2, -2][..]).prop_map(Change::Add),
        4 => (0..8u8).prop_map(Change::Flip),
        3 => (0..32u8).prop_map(Change::Set),
        5 => any::<u8>().prop_map(Change::Set),
        1 => prop_oneof![any::<u8>().prop_map(Change::Insert), Just(Change::Remove)],
    ];
    let damage =
        (select(&[Anywhere, Constant, AfterPool, AfterPool, Code, Code, Code, AfterCode][..]), any::<Index>(), change)
            .no_shrink();
    let damages = prop_oneof![7 => vec(damage.clone(), 1), 1 => vec(damage, 1..4)];
    (damages, methods(), prop::sample::subsequence(&PARTS[..], 0..=PARTS.len())).prop_map(
        |(damages, Method { version, text }, parts)| {
            let source = format!(".bytecode {version}.0\n.class public T\n{}\n{text}", parts.join("\n"));
            let original = class::assemble(&source, &[]).expect("a generated class assembles").remove(0).bytes;
            let mut bytes = original.clone();
            let mut case = String::from(";! load|link T => ?\n");
            for (target, index, change) in damages {
                let offsets = offsets(&original, target);
                let at = (*index.get(&offsets)).min(bytes.len() - 1);
                let before = bytes[at];
                match change {
                    Change::Add(amount) => bytes[at] = before.wrapping_add_signed(amount),
                    Change::Flip(bit) => bytes[at] ^= 1 << bit,
                    Change::Set(byte) => bytes[at] = byte,
                    Change::Insert(byte) => bytes.insert(at, byte),
                    Change::Remove => drop(bytes.remove(at)),
                }
                emit!(case, "; At offset {at:#x}, which held {before:#04x}: {change:?}.");
            }
            case += ".class T\n.truncate 0\n";
            for line in bytes.chunks(48) {
                emit!(case, ".append hex {}", line.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
            }
            case
        },
    )
}

fn offsets(bytes: &[u8], target: Target) -> Vec<usize> {
    /// The version stays whole, since JVMs may differ in the versions that they claim.
    const START: usize = 8;
    let class = ClassFile::parse_partly(bytes).0;
    let codes = class.methods.iter().filter_map(|method| Some((method.code(&class.pool).ok()??, method.span().end)));
    match target {
        Target::Anywhere => (START..bytes.len()).collect(),
        Target::AfterPool => (class.flags_offset..bytes.len()).collect(),
        Target::Constant => (1..class.pool.count())
            .filter_map(|index| class.pool.span(index))
            .flat_map(|span| span.start..span.start + 3)
            .collect(),
        Target::Code => codes.flat_map(|(code, _)| code.code_offset()..code.code_offset() + code.code.len()).collect(),
        Target::AfterCode => codes.flat_map(|(code, end)| code.code_offset() + code.code.len()..end).collect(),
    }
}
