//! The same command line under demitasse and under the JDK's own `java`.

use std::ffi::OsStr;
use std::fmt::Debug;
use std::os::unix::ffi::OsStrExt;

use super::{CLASSES, Desk, Outcome, PROBE, TOOL, jar, split};
use crate::jvm::{DEMITASSE, jdk};

impl Desk {
    fn both(&self, words: &[impl AsRef<OsStr> + Debug]) -> [Outcome; 2] {
        let (ours, theirs) =
            (self.start(DEMITASSE, &["run"], words), self.start(jdk().home.join("bin/java"), &[], words));
        assert_eq!(ours.code, theirs.code, "{words:?}\n{ours:#?}\n{theirs:#?}");
        [ours, theirs]
    }

    /// Each line succeeds, with the same output on both streams.
    fn agree(&self, lines: &[&str]) {
        for line in lines {
            let [ours, theirs] = self.both(&split(line));
            assert_eq!((ours.code, ours.stdout, ours.stderr), (Some(0), theirs.stdout, theirs.stderr), "{line}");
        }
    }

    /// Each line fails, with the same exit code.
    fn both_fail(&self, lines: &[&str]) {
        lines.iter().for_each(|line| assert_ne!(self.both(&split(line))[0].code, Some(0), "{line}"));
    }
}

#[test]
fn properties_and_arguments() {
    Desk::new().agree(&[
        "-Dp.a=1 -Dp.b -Dp.c=x=y -Dp.a=2 '-Dp.d e= f ' Probe -cp '' 'two words' -Dp.z=1 @none --help",
        "--add-exports java.base/jdk.internal.misc=ALL-UNNAMED -Ddo=options -Xmx64m -cp . \
         -ea -p none -XX:+UseSerialGC Probe",
        "--dry-run Probe",
    ]);
}

#[test]
fn exit_codes_and_uncaught_exceptions() {
    let desk = Desk::new();
    desk.both_fail(&["-Ddo=exit Probe", "-Xmx16m -Ddo=fill -XX:+ExitOnOutOfMemoryError Probe"]);
    let [ours, theirs] = desk.both(&["-Ddo=throw", "Probe"]);
    assert_eq!((ours.code, ours.stderr), (Some(1), theirs.stderr));
}

#[test]
fn assertions() {
    Desk::new().agree(&[
        "-ea -da:app... Probe",
        "-enableassertions:... -esa Probe",
        "-ea:app.Tool -disableassertions:app... -esa -dsa Probe",
    ]);
}

#[test]
fn class_paths() {
    let desk = Desk::new();
    // One jar in each directory, since `java` leaves their order to the file system.
    desk.write("a b/one.jar", jar("", [CLASSES[0]]));
    desk.write("a b/skipped.zip", jar("", [("note.txt", &b"zip"[..])]));
    desk.write("upper/two.JAR", jar("", [CLASSES[1]]));
    desk.write("here.jar", jar("", CLASSES));
    desk.write("boot/note.txt", "boot");
    desk.write("boot/app/Tool.class", TOOL);
    desk.agree(&[
        "-cp 'a b/*:upper/*:none/*:none' Probe",
        "-classpath '*' Probe",
        "-cp '' Probe",
        "--class-path=none: Probe",
        "'CLASSPATH=./*' Probe",
        "CLASSPATH=none -cp none -Djava.class.path=here.jar Probe",
        "-Xbootclasspath/a:none -Xbootclasspath/a:boot Probe",
    ]);
}

#[test]
fn argfiles() {
    let desk = Desk::new();
    desk.write("path", ".");
    desk.write("empty", "");
    desk.write("plain", "# a comment\r\n-Dp.a=1\t-Dp.b=2 # another\r\n\x0c-Dp.c=back\\slash");
    desk.write(
        "quoted",
        r#"-Dp.a="x y"z '-Dp.b=it"s # here' "-Dp.c=\t\n\\\q\"" -Dp.d="open to the end
        "-Dp.e=one \
            two\
            \ three"
        "#,
    );
    desk.write("whole", "-cp . Probe first @path \"\" last\n");
    desk.agree(&["@empty @plain -cp @path Probe @plain", "@quoted Probe", "@whole @path more", "-cp @@x:. Probe"]);
    desk.write("nested", "@plain");
    desk.both_fail(&["@none Probe", "@nested Probe"]);

    // The manual of `java` has this option, though JDK 17 refuses it.
    assert!(desk.run("--disable-@files -cp @x:. Probe").stdout.contains("java.class.path: @x:.\n"));
    desk.write("notepad", "\u{feff}-Dp.a=1\r\n");
    assert!(desk.run("@notepad Probe").stdout.contains("p.a: 1\n"));
}

#[test]
fn variables() {
    let desk = Desk::new();
    desk.write("more", "-Dp.f=file");
    desk.write("for-vm", "-Dp.v='from a file'\n-ea");
    desk.agree(&[
        r#"'JAVA_TOOL_OPTIONS=-Dp.a=tool -Dp.b=tool  "-Dp.q=a b"' 'JDK_JAVA_OPTIONS=-Dp.b=jdk -Dp.c=jdk @more -cp .:x'
           _JAVA_OPTIONS=-Dp.d=last -Dp.c=line -Dp.d=line Probe"#,
        "JAVA_TOOL_OPTIONS=--add-opens=java.base/java.lang=ALL-UNNAMED Probe",
        "-XX:VMOptionsFile=for-vm Probe",
    ]);
    desk.both_fail(&[
        "JDK_JAVA_OPTIONS=Probe",
        "JDK_JAVA_OPTIONS=-version Probe",
        "JDK_JAVA_OPTIONS=-jar Probe",
        r#"'JAVA_TOOL_OPTIONS="-ea' Probe"#,
    ]);
}

#[test]
fn manifests() {
    let desk = Desk::new();
    desk.write("my lib/tool.jar", jar("", [CLASSES[1]]));
    desk.write("data/note.txt", "beside");
    let manifest = "Main-Class: Pro\r\n be \r\nClass-Path: my%20lib/tool.jar none.jar data/\r\n\
                    Add-Opens: java.base/java.lang none/none\r\nAdd-Exports: java.base/sun.nio.ch\r\n";
    desk.write("app.jar", jar(manifest, [CLASSES[0]]));
    desk.write("native.jar", jar("Main-Class: Probe\nEnable-Native-Access: ALL-UNNAMED\n", CLASSES));
    desk.agree(&["-cp ignored -jar -Dp.a=1 app.jar one", "-cp app.jar Probe", "-jar native.jar"]);
}

#[test]
fn kinds_of_jar() {
    let desk = Desk::new();
    let versions: [(_, &[u8]); _] = [
        ("Probe.class", b"not this one"),
        ("META-INF/versions/11/Probe.class", PROBE),
        ("META-INF/versions/17/note.txt", b"17"),
        ("META-INF/versions/99/note.txt", b"99"),
        CLASSES[1],
    ];
    desk.write("versions.jar", jar("Main-Class: Probe\nMulti-Release: true\n", versions));
    desk.write("script", [b"#!/bin/sh\nexec java -jar \"$0\"\n".into(), jar("Main-Class: Probe\n", CLASSES)].concat());
    let names: Vec<_> = (0..=u16::MAX).map(|number| number.to_string()).collect();
    let padding = names.iter().map(|name| (name.as_str(), &[][..]));
    desk.write("zip64.jar", jar("Main-Class: Probe\n", padding.chain(CLASSES)));
    desk.agree(&["-jar versions.jar", "-jar script", "-jar zip64.jar"]);
}

#[test]
fn modules() {
    let desk = Desk::new();
    desk.write("mods/shop/module-info.class", include_bytes!("../../../../fixtures/launcher/module/module-info.class"));
    desk.write("mods/shop/shop/Main.class", include_bytes!("../../../../fixtures/launcher/module/shop/Main.class"));
    desk.write("patch/app/Tool.class", TOOL);
    desk.write("auto.jar", jar("Main-Class: app.Tool\n", [CLASSES[1]]));
    desk.agree(&[
        "-p mods -m shop/shop.Main a -b",
        "--module-path=mods --add-modules java.sql --add-reads shop=java.sql \
         --patch-module shop=patch --module=shop/shop.Main",
        "--limit-modules java.base --add-opens=java.base/java.lang=ALL-UNNAMED \
         --add-opens java.base/sun.nio.ch=ALL-UNNAMED Probe",
        "-p mods --limit-modules shop --list-modules",
        "-d shop -p mods",
        "-p mods --validate-modules",
    ]);
    desk.both_fail(&[
        "-p mods -m none/a.B",
        "-p mods -m shop",
        "-p mods -m shop/shop.None",
        "-p auto.jar -m auto",
        "-d none",
    ]);
}

#[test]
fn locales() {
    let desk = Desk::new();
    desk.write("d\u{e9}j\u{e0} \u{65e5}/app.jar", jar("Main-Class: Probe\n", CLASSES));
    desk.agree(&[
        "LC_ALL=C.UTF-8 -Dp.\u{e9}=\u{1f600} -jar 'd\u{e9}j\u{e0} \u{65e5}/app.jar' \u{fc}\u{1f600}",
        "LC_ALL=C -Dp.a=\u{e9} Probe \u{fc}",
        "LC_ALL=none.UTF-8 Probe \u{fc}",
    ]);
    for locale in ["LC_ALL=C", "LC_ALL=C.UTF-8"] {
        let [ours, theirs] =
            desk.both(&[locale.as_bytes(), b"-Dp.a=\xff", b"Probe", b"caf\xe9"].map(OsStr::from_bytes));
        assert_eq!(ours.stdout, theirs.stdout, "{locale}");
    }
}

#[test]
fn limits_and_tuning() {
    let desk = Desk::new();
    desk.agree(&[
        "-server -Xshare:auto -Xint -Xss2M -Xms8192K -Xmn4m -Xrs \
         -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xlog:disable Probe",
        "-Xnonsense -XX:+Nonsense -XX:+IgnoreUnrecognizedVMOptions Probe",
        "-XX:-UsePerfData -XX:MaxMetaspaceSize=1g -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints Probe",
        "-Ddo=processors -XX:ActiveProcessorCount=7 Probe",
        "-Ddo=heap -Xmx1G -XX:MaxHeapSize=300m Probe",
        "-Ddo=heap -XX:MaxRAM=1000m -XX:MaxRAMPercentage=50.0 Probe",
        "-Ddo=direct -XX:MaxDirectMemorySize=4m Probe",
        "-Ddo=fill -Xmx16m Probe",
    ]);
    desk.both_fail(&["-Ddo=direct -XX:MaxDirectMemorySize=1m Probe", "-Xms32m -Xmx16m Probe", "-Xmx1.5g Probe"]);
    desk.both_fail(&[
        "-XX:+SerialGC Probe",
        "-XX:MaxHeapSiz=64m Probe",
        "-XX:UseSerialGC=1 Probe",
        "-XX:+MaxRAM Probe",
    ]);
}

#[test]
fn a_large_stack_is_also_the_main_threads_native_stack() {
    let desk = Desk::new();
    desk.write("Descent.class", include_bytes!("../../../../fixtures/launcher/classes/Descent.class"));
    desk.agree(&["-Xss512m Descent"]);
}

#[test]
fn versions() {
    let desk = Desk::new();
    for line in ["-version -nonsense", "--version", "-showversion Probe", "--show-version Probe"] {
        // One line names the VM.
        let [ours, theirs] = desk.both(&split(line)).map(|Outcome { stdout, stderr, .. }| {
            [stdout, stderr].map(|text| text.lines().filter(|line| !line.contains(" mode")).collect::<String>())
        });
        assert_eq!(ours, theirs, "{line}");
    }
}

#[test]
fn a_source_file_of_any_name() {
    let desk = Desk::new();
    let body = "System.out.println(System.getProperty(\"sun.java.command\") + app.Tool.class);";
    desk.write(
        "script",
        format!("#!/usr/bin/java --source 17\nclass A {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    desk.write("tool.jar", jar("", [CLASSES[1]]));
    // The kernel passes all the options of a `#!` line as one word.
    desk.agree(&["'--source 17 -cp tool.jar' script one"]);
}
