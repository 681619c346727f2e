//! Whole processes, where loading, verifying, resolving and translating take the time. It needs a JDK.

use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures");

fn all(criterion: &mut Criterion) {
    let (classes, hello) = (format!("{FIXTURES}/tour"), format!("{FIXTURES}/Hello.java"));
    for (name, arguments) in [("class", &["-cp", &classes, "Cup"][..]), ("source", &[&hello])] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_demitasse"));
        command.arg("run").args(arguments).stdout(Stdio::null());
        criterion.bench_function(&format!("start/{name}"), |bencher| {
            bencher.iter(|| assert!(command.status().unwrap().success()))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(500)).sample_size(10);
    targets = all
}
criterion_main!(benches);
