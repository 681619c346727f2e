//! The reader of `lib/modules`.

#![no_main]

use std::os::unix::fs::FileExt;
use std::sync::LazyLock;

use demitasse::classpath::Image;
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    FILE.as_file().write_all_at(bytes, 0).unwrap();
    FILE.as_file().set_len(bytes.len() as u64).unwrap();
    let Ok(image) = Image::open(FILE.path()) else { return };
    assert!(image.class("java/lang/Object").is_some());
    _ = image.class("java/sql/Date");
    for resource in image.resources() {
        _ = (image.resource(resource.module, &resource.name()), image.module_of(resource.parent));
    }
});
