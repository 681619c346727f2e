//! The interpreter's hot paths, on the loops of `fixtures/bench/Work.java`. It needs a JDK.

use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use demitasse::classfile::{ClassFile, Operands};
use demitasse::embed::{Jdk, Options, Scope, Vm};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/bench");
/// One less than a power of two, which makes it the exact number of calls in `staticCalls`.
const TURNS: i32 = (1 << 14) - 1;

/// Timed for each bytecode.
const MIXES: [&str; 5] = ["ints", "longs", "doubles", "arrays", "fields"];
/// Timed for each turn of the loop.
const OPERATIONS: [&str; 18] = [
    "switches",
    "inlinedCalls",
    "staticCalls",
    "virtualCalls",
    "interfaceCalls",
    "casts",
    "newObjects",
    "newArrays",
    "throwing",
    "newExceptions",
    "monitors",
    "survivors",
    "hashMaps",
    "strings",
    "lambdas",
    "methodHandles",
    "reflection",
    "nativeCalls",
];

/// How many bytecodes the loop of a method has.
fn loop_length(name: &str) -> usize {
    let class = ClassFile::parse(include_bytes!("../fixtures/bench/Work.class")).unwrap();
    let method = class.methods.iter().find(|method| method.name(&class.pool) == Ok(name.as_bytes())).unwrap();
    let code = method.code(&class.pool).unwrap().unwrap();
    let turn = code.instructions().flatten().find_map(|jump| match jump.operands {
        Operands::Branch(target) => (target as u32 <= jump.pc).then_some(target as u32..=jump.pc),
        _ => None,
    });
    code.instructions().flatten().filter(|instruction| turn.as_ref().unwrap().contains(&instruction.pc)).count()
}

fn time(criterion: &mut Criterion, java: &mut Scope, group: &str, name: &str, turns: i32, elements: usize) {
    let method = java.method("Work", name, "(I)I").unwrap();
    let mut group = criterion.benchmark_group(group);
    group.throughput(Throughput::Elements(elements as u64));
    group.bench_function(name, |bencher| bencher.iter(|| java.call::<i32>(method, &[turns.into()]).unwrap()));
}

fn all(criterion: &mut Criterion) {
    let mut options = Options::default();
    options.properties.push(("java.class.path".into(), FIXTURES.into()));
    let vm = Vm::start(Jdk::find(None).unwrap_or_else(|error| panic!("{error}")), options).unwrap();
    vm.attach(|java| {
        for name in MIXES {
            time(criterion, java, "dispatch", name, TURNS, TURNS as usize * loop_length(name));
        }
        for name in OPERATIONS {
            time(criterion, java, "operation", name, TURNS, TURNS as usize);
        }
        time(criterion, java, "from-rust", "small", 0, 1);
        criterion.bench_function("from-rust/by-name", |bencher| {
            bencher.iter(|| java.call_static::<i32>("Work", "small", "(I)I", &[0.into()]).unwrap())
        });
        let text = "x".repeat(1 << 20);
        criterion.bench_function("from-rust/megabyte-string", |bencher| {
            bencher.iter(|| java.nested(|java| java.new_string(&text).and_then(|text| java.to_string(text)).unwrap()))
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = all
}
criterion_main!(benches);
