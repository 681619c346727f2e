//! The verifier on real classes, and on methods that are as large as the format allows.

mod large_methods;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use demitasse::asm;
use demitasse::classfile::{ClassFile, Version};
use demitasse::classpath::Jdk;
use demitasse::verify::{Library, NoClasses, verify};

/// `java.util` and below, with every class that it needs already read.
fn class_library(criterion: &mut Criterion) {
    let jdk = Jdk::find(None).expect("this benchmark needs a JDK");
    let (image, class_path) = (jdk.image().unwrap(), jdk.class_path().unwrap());
    let library = Library::new(&class_path);
    let resources = image.classes().filter(|class| class.parent.starts_with("java/util"));
    let mut classes: Vec<_> = resources.map(|class| ClassFile::parse(class.bytes).unwrap()).collect();

    let mut group = criterion.benchmark_group("verify/java.util");
    for name in ["checking", "inference"] {
        let mut loaders: Vec<_> = classes.iter().map(|class| library.strict(class).unwrap()).collect();
        group.throughput(Throughput::Bytes(classes.iter().map(|class| class.bytes.len() as u64).sum()));
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| classes.iter().zip(&mut loaders).for_each(|(class, loader)| verify(class, loader).unwrap()));
        });
        classes.iter_mut().for_each(|class| class.version = Version::new(49, 0));
        classes.retain(|class| verify(class, &mut library.lenient(class)).is_ok());
    }
}

/// Four times the size should take about four times as long.
fn large(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("verify/large");
    group.sample_size(10).warm_up_time(Duration::from_millis(50)).measurement_time(Duration::from_millis(250));
    for size in [1000, 4000] {
        for (shape, body) in large_methods::large_methods(size) {
            for (name, version) in [("checking", 61), ("inference", 49)] {
                if version > 50 && body.contains("jsr") {
                    continue;
                }
                let body = body.replace('|', "\n");
                let text = format!(".bytecode {version}.0\n.class A\n.method static m(I)V\n{body}\n.end method\n");
                let classes = asm::assemble(&text, &asm::Options::default()).unwrap();
                let class = ClassFile::parse(&classes[0].bytes).unwrap();
                group.bench_function(BenchmarkId::new(format!("{shape}, {name}"), size), |bencher| {
                    bencher.iter(|| verify(black_box(&class), &mut NoClasses).unwrap());
                });
            }
        }
    }
}

criterion_group!(benches, class_library, large);
criterion_main!(benches);
