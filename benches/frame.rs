//! Local variables, operand stacks and frames, through their public views.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use demitasse::frame::{Reference, Thread, Value};

/// Of values stored and loaded, or of frames pushed and popped, in each iteration.
const COUNT: usize = 50;

fn values<V: Value>(criterion: &mut Criterion, name: &str, value: V) {
    let mut thread = Thread::new(64 << 10).unwrap();
    let mut frame = thread.push_frame(2 * COUNT as u16, 2 * COUNT as u16).unwrap();
    let mut group = criterion.benchmark_group(format!("frame/{name}"));
    group.throughput(Throughput::Elements(COUNT as u64));
    group.bench_function("locals", |bencher| {
        bencher.iter(|| {
            let mut locals = frame.local_vars();
            (0..COUNT).for_each(|index| locals.set(index * V::SLOTS, black_box(value)).unwrap());
            (0..COUNT).for_each(|index| _ = black_box(locals.get::<V>(index * V::SLOTS).unwrap()));
        })
    });
    group.bench_function("stack", |bencher| {
        bencher.iter(|| {
            let mut stack = frame.operand_stack();
            (0..COUNT).for_each(|_| stack.push(black_box(value)).unwrap());
            (0..COUNT).for_each(|_| _ = black_box(stack.pop::<V>().unwrap()));
        })
    });
}

fn all(criterion: &mut Criterion) {
    values(criterion, "int", -100);
    values(criterion, "long", 1_i64 << 40);
    values(criterion, "double", 0.5);
    values(criterion, "reference", Reference::NULL);

    let mut thread = Thread::new(64 << 10).unwrap();
    let mut group = criterion.benchmark_group("frame");
    group.throughput(Throughput::Elements(COUNT as u64));
    group.bench_function("push-and-pop", |bencher| {
        bencher.iter(|| {
            (0..COUNT).for_each(|_| _ = thread.push_frame(black_box(4), black_box(4)).unwrap());
            (0..COUNT).for_each(|_| thread.pop_frame().unwrap());
        })
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(1));
    targets = all
}
criterion_main!(benches);
