//! Reading and writing class files: the fixtures, and the JDK's java.lang and java.util if a JDK is found.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use demitasse::classfile::{CheckOptions, ClassFile, check};
use demitasse::classpath::{Image, Jdk, list_directory, read_file};

fn classes(criterion: &mut Criterion, name: &str, files: &[&[u8]]) {
    let parsed: Vec<_> = files.iter().map(|bytes| ClassFile::parse(bytes).unwrap()).collect();
    let mut group = criterion.benchmark_group(format!("classfile/{name}"));
    group.throughput(Throughput::Bytes(files.iter().map(|bytes| bytes.len() as u64).sum()));
    let mut each = |name: &str, work: fn(&ClassFile<'_>)| {
        group.bench_function(name, |bencher| bencher.iter(|| parsed.iter().for_each(work)));
    };
    each("parse", |class| _ = black_box(ClassFile::parse(class.bytes).unwrap()));
    each("check", |class| check(class, &CheckOptions::TOOLS).unwrap());
    each("decode", |class| {
        for code in class.methods.iter().filter_map(|method| method.code(&class.pool).unwrap()) {
            code.instructions().for_each(|instruction| _ = black_box(instruction));
        }
    });
    each("write", |class| _ = black_box(class.to_bytes()));
}

fn lookups(criterion: &mut Criterion, image: &Image) {
    let mut group = criterion.benchmark_group("classfile/image");
    group.bench_function("open", |bencher| bencher.iter(|| Image::open(image.path()).unwrap()));
    for name in ["java/lang/String", "java/sql/Date", "no/such/Class"] {
        group.bench_function(name.replace('/', "."), |bencher| bencher.iter(|| image.class(black_box(name))));
    }
}

fn all(criterion: &mut Criterion) {
    let mut paths =
        list_directory(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/classfile/showcase").as_ref()).unwrap();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "class"));
    let fixtures: Vec<_> = paths.iter().map(|path| read_file(path).unwrap()).collect();
    classes(criterion, "fixtures", &fixtures.iter().map(Vec::as_slice).collect::<Vec<_>>());

    let Some(image) = Jdk::find(None).ok().and_then(|jdk| jdk.image().ok()) else {
        return eprintln!("no JDK found, so only the fixtures were measured");
    };
    let core = image.classes().filter(|class| matches!(class.parent, "java/lang" | "java/util"));
    classes(criterion, "jdk", &core.map(|class| class.bytes).collect::<Vec<_>>());
    lookups(criterion, &image);
}

criterion_group!(benches, all);
criterion_main!(benches);
