//! Directories, jars, images and JDKs, all made here.

use demitasse::classpath::{ClassPath, Image, Jar, Jdk, JdkSource, MAX_ENTRY_SIZE};
use tempfile::tempdir;

use crate::files::{jar, write};

/// An image with `java/lang/Object` in java.base and `java/sql/Date` in java.sql.
fn image(compressed: bool) -> Vec<u8> {
    const STRINGS: &str = "\0java.base\0java/lang\0Object\0class\0java.sql\0java/sql\0Date\0packages\0";
    let string =
        |text: &str| if text.is_empty() { 0 } else { STRINGS.find(&format!("\0{text}\0")).unwrap() as u32 + 1 };
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<_>>();
    let resources = [
        ("/java.base/java/lang/Object.class", ["java.base", "java/lang", "Object", "class"], b"object".to_vec()),
        ("/java.sql/java/sql/Date.class", ["java.sql", "java/sql", "Date", "class"], b"date".to_vec()),
        (
            "/packages/java.sql",
            ["packages", "", "java.sql", ""],
            words(&[1, string("java.base"), 0, string("java.sql")]),
        ),
    ];
    let hash = |name: &str, seed: u32| {
        (name.bytes().fold(seed, |hash, byte| hash.wrapping_mul(0x0100_0193) ^ u32::from(byte)) & 0x7fff_ffff) % 3
    };
    // Every name is hashed a second time, with a seed that sends the three to three slots.
    let seed = (1..).find(|&seed| resources.iter().map(|entry| 1 << hash(entry.0, seed)).sum::<u32>() == 7).unwrap();
    let (mut offsets, mut locations, mut data) = ([0; 3], vec![0], Vec::new());
    for (name, parts, bytes) in &resources {
        offsets[hash(name, seed) as usize] = locations.len() as u32;
        let sizes = [data.len() as u32, u32::from(compressed), bytes.len() as u32];
        locations.extend(
            (1..).zip(parts.map(string).into_iter().chain(sizes)).flat_map(|(kind, value)| [kind << 3, value as u8]),
        );
        locations.push(0);
        data.extend(bytes);
    }
    let header = [0xCAFE_DADA, 0x1_0000, 0, 3, 3, locations.len() as u32, STRINGS.len() as u32];
    [words(&header), words(&[seed; 3]), words(&offsets), locations, STRINGS.into(), data].concat()
}

fn text(class_path: &ClassPath, name: &str) -> Option<String> {
    class_path.find(name).unwrap().map(|found| String::from_utf8(found.bytes.into()).unwrap())
}

#[test]
fn a_class_path_is_searched_in_order_with_wildcards_and_manifests() {
    let root = tempdir().unwrap();
    let at = |name: &str| root.path().join(name);
    let manifest =
        b"Manifest-Version: 1.0\r\nClass-Path: a.jar ../more%20cla\r\n sses/\r\n\r\nName: x\r\nClass-Path: no\r\n";
    write(at("classes/p/A.class"), "directory");
    write(at("Outside.class"), "outside");
    write(at("lib/a.jar"), jar(&[("META-INF/MANIFEST.MF", manifest), ("p/A.class", b"a"), ("p/B.class", b"a")]));
    write(at("lib/b.JAR"), jar(&[("p/B.class", b"b"), ("p/C.class", b"b"), ("D.class", b"b")]));
    write(at("lib/notes.txt"), "not a jar");
    write(at("more classes/p/C.class"), "manifest");
    let class_path = ClassPath::parse(std::env::join_paths(["missing", "classes", "lib/*"].map(at)).unwrap()).unwrap();
    for (name, expected) in [("p/A", "directory"), ("p/B", "a"), ("p/C", "manifest"), ("D", "b")] {
        assert_eq!(text(&class_path, name).as_deref(), Some(expected));
    }
    for name in ["p/E", "../Outside", at("Outside").to_str().unwrap()] {
        assert_eq!(text(&class_path, name), None);
    }
}

#[test]
fn a_manifest_may_end_its_lines_in_any_way() {
    let root = tempdir().unwrap();
    let path = root.path().join("a.jar");
    for end in ["\n", "\r\n", "\r"] {
        let manifest = "Manifest-Version: 1.0|Main-Class: p.Ma| in||Name: x|Main-Class: Other|".replace('|', end);
        write(&path, jar(&[("META-INF/MANIFEST.MF", manifest.as_bytes())]));
        assert_eq!(Jar::open(&path).unwrap().manifest().unwrap().get("Main-Class"), Some("p.Main"), "{end:?}");
    }
}

#[test]
fn a_damaged_or_oversized_jar_is_an_error_that_names_it() {
    let root = tempdir().unwrap();
    let (path, whole) = (root.path().join("a.jar"), jar(&[("A.class", b"some bytes")]));
    let error_of = |bytes: &[u8]| {
        write(&path, bytes);
        Jar::open(&path).and_then(|jar| jar.read("A.class")).unwrap_err().to_string()
    };
    assert!(error_of(&whole[..whole.len() / 2]).contains("a.jar: it is not a jar, or is damaged"));
    assert!(error_of(&[]).contains("a.jar: it is not a jar"));
    let directory = whole.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    let with_word = |offset: usize, word: u32| [&whole[..offset], &word.to_le_bytes(), &whole[offset + 4..]].concat();
    let (checksum, size) = (directory + 16, directory + 24);
    assert!(error_of(&with_word(checksum, 1)).contains("a.jar: entry A.class"));
    assert!(error_of(&with_word(size, MAX_ENTRY_SIZE as u32 + 1)).contains("over the limit of 256 MiB"));
}

#[test]
fn an_image_finds_classes_by_their_package() {
    let root = tempdir().unwrap();
    let path = root.path().join("modules");
    write(&path, image(false));
    let opened = Image::open(&path).unwrap();
    let class = |name| opened.class(name).map(|class| (class.module, class.bytes));
    assert_eq!(class("java/lang/Object"), Some(("java.base", &b"object"[..])));
    assert_eq!(class("java/sql/Date"), Some(("java.sql", &b"date"[..])));
    assert_eq!([class("java/sql/Time"), class("Object"), class("")], [None; 3]);
    assert_eq!((opened.module_of("java.sql"), opened.classes().count()), (Some("java.sql"), 2));

    let compressed = root.path().join("compressed");
    write(&compressed, image(true));
    assert!(Image::open(&compressed).unwrap_err().to_string().contains("without `--compress`"));
}

#[test]
fn a_damaged_image_never_panics() {
    let root = tempdir().unwrap();
    let (path, whole) = (root.path().join("modules"), image(false));
    let mut refused = 0;
    for offset in 0..whole.len() {
        let with = |byte: u8| [&whole[..offset], &[byte], &whole[offset + 1..]].concat();
        for bytes in [with(0), with(0x3f), with(0xff), whole[..offset].to_vec()] {
            write(&path, bytes);
            match Image::open(&path) {
                Ok(opened) => _ = (opened.class("java/sql/Date"), opened.resources().count()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > whole.len());
}

#[test]
fn a_jdk_is_known_by_its_release_file() {
    let root = tempdir().unwrap();
    let open = || Jdk::open(root.path(), JdkSource::JavaHome);
    let message = open().unwrap_err().to_string();
    assert!(
        message.starts_with("JAVA_HOME leads to") && message.contains("`lib/modules`") && message.contains("install")
    );
    write(root.path().join("lib/modules"), image(false));
    assert!(open().unwrap_err().to_string().contains("no `release` file"));
    for (version, feature) in [("17.0.2", 17), ("25", 25), ("26-ea", 26)] {
        write(root.path().join("release"), format!("IMPLEMENTOR=\"x\"\r\nJAVA_VERSION=\"{version}\"\r\n"));
        assert_eq!(open().unwrap().feature, feature);
    }
    assert_eq!(text(&open().unwrap().class_path().unwrap(), "java/sql/Date").as_deref(), Some("date"));
    assert!(open().unwrap().require(&[17, 21, 25]).unwrap_err().to_string().contains("Java 26"));
}

#[test]
fn an_old_jre_is_searched_in_lib_and_then_lib_ext() {
    let root = tempdir().unwrap();
    write(root.path().join("jre/lib/rt.jar"), jar(&[("A.class", b"rt")]));
    write(root.path().join("jre/lib/jce.jar"), jar(&[("A.class", b"jce"), ("B.class", b"jce")]));
    write(root.path().join("jre/lib/ext/a.jar"), jar(&[("B.class", b"ext"), ("C.class", b"ext")]));
    for directory in [root.path(), &root.path().join("jre")] {
        let jre = Jdk::open(directory, JdkSource::Option).unwrap();
        let class_path = jre.class_path().unwrap();
        assert_eq!(["A", "B", "C"].map(|name| text(&class_path, name).unwrap()), ["rt", "jce", "ext"]);
        assert_eq!(jre.feature, 8);
    }
}
