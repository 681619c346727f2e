//! Well-typed methods that always end.
//!
//! A method is a list of random words. Each word picks one action that suits the types now on the stack and in the
//! locals, so every list makes a valid method, and shrinking the list shrinks the method.

mod actions;
mod regions;

use std::fmt::Write;

use demitasse::classfile::Kind;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::case::value::Value;
use crate::check::write_local;
use crate::text::join;

pub fn cases() -> impl Strategy<Value = String> {
    (methods(), vec(any::<u64>().no_shrink(), 1..4)).prop_map(|(Method { version, text }, rows)| {
        let mut case = String::from(";! call T.run(IJFD)J\n");
        for word in rows {
            let mut dice = Dice(word);
            emit!(case, ";! {} => ?", join(&NUMBERS.map(|kind| dice.number(kind)), " "));
        }
        format!("{case};! call P.total()J => ?\n.bytecode {version}.0\n.class public T\n{text}")
    })
}

/// The method `static run(IJFD)J`, and a class version that it is valid in.
#[derive(Debug)]
pub struct Method {
    pub version: u16,
    pub text: String,
}

pub fn methods() -> impl Strategy<Value = Method> {
    let version = prop::sample::select(&[49, 52][..]);
    (vec(any::<u64>().no_shrink(), 0..80), version, prop::bool::weighted(0.1)).prop_map(|(words, version, wide)| {
        let mut builder = Builder { words: words.iter(), version, ..Builder::default() };
        builder.start(wide);
        builder.block(usize::MAX);
        builder.finish();
        Method { version, text: format!(".method static run(IJFD)J\n{}.end method\n", builder.code) }
    })
}

const NUMBERS: [Kind; 4] = [Kind::Int, Kind::Long, Kind::Float, Kind::Double];

/// The choices of one action, drawn from its word (SplitMix64).
#[derive(Default)]
struct Dice(u64);

impl Dice {
    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.roll() % limit as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Mostly values at which instructions change their behaviour or their encoding.
    fn number(&mut self, kind: Kind) -> Value {
        let integer = match self.below(4) {
            0 | 1 => self.below(8) as i64 - 2,
            2 => (self.pick(&[1i64, -1]) << self.pick(&[5, 6, 7, 8, 15, 16, 24, 31, 32, 53, 63]))
                .wrapping_sub(self.pick(&[0, 1, -1])),
            _ => self.roll() as i64,
        };
        let real = match self.below(4) {
            0 => {
                self.pick(&[0.0, -0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 5e-324, 1e-45, 3e38, 0.1])
            }
            1 => integer as f64 / 4.0,
            _ => integer as f64,
        };
        match kind {
            Kind::Int => Value::Int(integer as i32),
            Kind::Long => Value::Long(integer),
            _ if real.is_nan() => Value::NaN(kind),
            Kind::Float => Value::Float((real as f32).to_bits()),
            _ => Value::Double(real.to_bits()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Type {
    Number(Kind),
    /// An instance of `P` or `Q`, or null.
    Instance,
    /// By its element's descriptor letter, with `P` for that class.
    Array(char),
    Object,
}

const INT: Type = Type::Number(Kind::Int);
const LONG: Type = Type::Number(Kind::Long);
const FLOAT: Type = Type::Number(Kind::Float);
const DOUBLE: Type = Type::Number(Kind::Double);

impl Type {
    fn kind(self) -> Kind {
        if let Type::Number(kind) = self { kind } else { Kind::Reference }
    }
}

/// How many slots the actions share. Few, so that they are often reused.
const LOCALS: usize = 10;

#[derive(Clone, Copy)]
struct Local {
    of: Type,
    /// Code outside the current region relies on its type.
    pinned: bool,
}

#[derive(Default)]
struct Builder<'a> {
    words: std::slice::Iter<'a, u64>,
    dice: Dice,
    version: u16,
    code: String,
    /// Only the part that the current region may use.
    stack: Vec<Type>,
    /// A long or a double is listed at its first slot.
    locals: [Option<Local>; LOCALS],
    /// Where `locals` starts in the frame.
    base: usize,
    labels: usize,
    context: regions::Context,
}

impl Builder<'_> {
    fn op(&mut self, lines: &str) {
        for line in lines.split(" | ") {
            emit!(self.code, "{}{line}", if line.ends_with(':') { "" } else { "    " });
        }
    }

    fn access(&mut self, kind: Kind, verb: &str, slot: usize) {
        self.code += "    ";
        write_local(&mut self.code, kind, verb, self.base + slot);
    }

    fn start(&mut self, wide: bool) {
        for (kind, slot) in NUMBERS.into_iter().zip([0, 1, 3, 4]) {
            self.locals[slot] = Some(Local { of: Type::Number(kind), pinned: false });
            if wide {
                self.base = 0;
                self.access(kind, "load", slot);
                // Half of the locals then need `wide`.
                self.base = 256 - LOCALS / 2;
                self.access(kind, "store", slot);
            }
        }
    }

    /// Runs the next actions.
    fn block(&mut self, length: usize) {
        let remaining = self.words.len().saturating_sub(length);
        while self.words.len() > remaining {
            self.dice = Dice(self.words.next().copied().unwrap_or_default());
            if self.dice.one_in(7) { self.region() } else { self.action() }
        }
    }

    /// Adds the top of the stack to the checksum.
    fn consume(&mut self) {
        if let Some(top) = self.stack.pop() {
            self.op(&format!("invokestatic P/mix({})V", top.kind().descriptor()));
        }
    }

    fn drain(&mut self) {
        while !self.stack.is_empty() {
            self.consume();
        }
    }

    fn finish(&mut self) {
        self.drain();
        for slot in 0..LOCALS {
            if let Some(Local { of, .. }) = self.locals[slot] {
                self.access(of.kind(), "load", slot);
                self.stack.push(of);
                self.consume();
            }
        }
        self.op("getstatic P/sum J | lreturn");
    }
}
