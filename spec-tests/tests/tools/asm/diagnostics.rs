//! Each error and warning, as a user sees it.

use demitasse::asm::{Options, assemble};

use super::snapshot;

/// What assembling says of each text, which has `|` for a line break.
fn report(texts: impl IntoIterator<Item = String>) -> String {
    let describe = |text: String| {
        let text = text.replace(" | ", "\n");
        let faults = match assemble(&text, &Options { check: true, ..Options::default() }) {
            Ok(classes) => classes.into_iter().flat_map(|class| class.warnings).collect(),
            Err(error) => vec![error],
        };
        assert!(!faults.is_empty(), "nothing is said of {text}");
        faults.iter().map(|fault| format!("{}\n\n", fault.diagnostic("A.j", &text))).collect::<String>()
    };
    texts.into_iter().map(describe).collect()
}

fn in_method(code: &str) -> String {
    format!(".class A | .method static m()V | {code} | .end method")
}

#[test]
fn errors_in_a_class() {
    let texts = [
        "\u{feff}class A",
        ".source A.j",
        ".bytecode 1.x | .class A",
        ".class pubic A",
        ".class A | .supper B",
        ".class A | .super B | .super C",
        ".class A | .field privte x I",
        ".class A | .field x I = 1.5",
        ".class A | .method statc m()V | .end method",
        ".class A | .method m()V | return | .method n()V | .end method",
        ".class A | iadd",
        ".class A | .end method",
        ".class A | .const #1 = 1L | .const #2 = 2",
        ".class A | .const #a = 1 | .const #a = 2",
        ".class A | .const #name = 1 | .super #nmae",
        ".class A | .attribute Data \"data.bin\"",
        ".class A | .set Signature length 1",
        ".class A | .annotation visible LTag; | size int = 1 | .end annotation",
        ".class A | .repeat 2 | .deprecated",
        ".class A | .repeat 100000000 | .deprecated | .end repeat",
        r".class A | .source \{65536:a}",
    ];
    snapshot("errors_in_a_class", &report(texts.map(String::from)));
}

#[test]
fn errors_in_code() {
    let codes = [
        "\ticonts_1",
        "return;done",
        "iadd 1",
        "bipush 128",
        "ldc \"größe",
        r#"ldc "C:\dir""#,
        "ldc Float 0x7fc00000",
        "ldc {Integer 1",
        "getfield x I",
        "invokestatic m()V",
        "Loop: goto loop",
        "L: nop | L: nop",
        "L: | .bytes nop * 32769 | goto L",
        "tableswitch 0 | L | L: | return",
        "nop | .stack same | .stack same",
        ".stack locals Int",
    ];
    snapshot("errors_in_code", &report(codes.map(in_method)));
}

#[test]
fn warnings() {
    let texts = [
        in_method("fconst_1 | iconst_1 | iadd | .end method | .method static n()V | .limit stack 0 | iconst_0"),
        in_method("iconst_0 | tableswitch 0 1 | L | default : L | L: return"),
        in_method("getstatic A/x int | return"),
        ".class A | .field x I | .deprecated".into(),
        ".class A | .field public private x I".into(),
        ".bytecode 52 | .class A | .method static m(LB;LC;)V | aload_0 | dup | ifnull L | pop | aload_1 | L: return | .end method".into(),
    ];
    snapshot("warnings", &report(texts));
}

#[test]
fn an_error_knows_its_line_and_column() {
    let error = assemble(".class A\r\n.field\tgröße I = x y\r\n", &Options::default()).unwrap_err();
    assert_eq!((error.line, error.column), (2, 20));
}

#[test]
fn deep_nesting_is_refused() {
    const DEEP: usize = 10_000;
    for text in [
        format!(".super {}", "{Class ".repeat(DEEP)),
        format!(".source {}", r"\{1:".repeat(DEEP)),
        ".repeat 1\n".repeat(DEEP),
        format!(".annotation visible A\n{}", "a @ A = .annotation\n".repeat(DEEP)),
    ] {
        assert_eq!(assemble(&format!(".class A\n{text}"), &Options::default()).unwrap_err().rule, "asm.limit");
    }
}
