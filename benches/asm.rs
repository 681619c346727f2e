//! The assembler and the printer, on a tiny class such as the harness makes and on the longest method there can be.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use demitasse::asm::{Options, assemble, print};
use demitasse::classfile::ClassFile;

const TINY: &str = ".class A\n.method static m(II)I\niload_0\niload_1\nidiv\nireturn\n.end method";

/// Almost 65,535 bytes of code with 7,000 branches, whose stack map is computed.
fn long_method() -> String {
    let step = |n| format!("iload_0\nifeq L{n}\nldc2_w {n}\nlstore_1\nL{n}: nop\n");
    format!(
        ".bytecode 61.0\n.class A\n.method static m(I)V\n{}return\n.end method",
        (0..7000).map(step).collect::<String>()
    )
}

fn bench(criterion: &mut Criterion) {
    let texts = [("tiny", TINY), ("frames", include_str!("../fixtures/asm/frames.j")), ("long", &long_method())];
    for (name, text) in texts {
        let mut group = criterion.benchmark_group(format!("asm/{name}"));
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function("assemble", |bencher| bencher.iter(|| assemble(black_box(text), &Options::default())));

        let bytes = assemble(text, &Options::default()).unwrap().pop().unwrap().bytes;
        let (class, mut out) = (ClassFile::parse(&bytes).unwrap(), String::new());
        group.throughput(Throughput::Bytes(bytes.len() as u64));
        for (form, exact) in [("print", false), ("print-exact", true)] {
            group.bench_function(form, |bencher| {
                bencher.iter(|| {
                    out.clear();
                    print(black_box(&class), exact, &mut out);
                });
            });
        }
    }
}

criterion_group!(benches, bench);
criterion_main!(benches);
