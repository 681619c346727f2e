//! Each error and warning, as a user sees it.

use demitasse::asm::{MAX_ERRORS, Options, assemble};

use super::{faults, snapshot};

/// What assembling says of each text, which has `|` for a line break.
fn report(texts: impl IntoIterator<Item = String>) -> String {
    let describe = |text: String| {
        let text = text.replace(" | ", "\n");
        let faults = faults(&text);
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
        ".bytecode 52 | .class A | .method static m(LB;LC;)V | aload_0 | dup | ifnull L | \
            pop | aload_1 | L: return | .end method"
            .into(),
    ];
    snapshot("warnings", &report(texts));
}

#[test]
fn an_error_knows_its_line_and_column() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!(".class A{end}.field\tgröße I = x y{end}");
        let error = assemble(&text, &Options::default()).unwrap_err();
        assert_eq!((error.line, error.column), (2, 20), "{end:?}");
        assert!(error.diagnostic("A.j", &text).to_string().contains("A.j:2:20"), "{end:?}");
    }
}

#[test]
fn a_long_word_is_cut_between_characters() {
    let message = &faults(&format!(".class A\n.{}", "ö".repeat(50)))[0].message;
    assert_eq!(*message, format!("`.{}...` is not a directive", "ö".repeat(39)));
}

/// Each line that starts with `!` has a mistake, and no other line may be blamed.
#[test]
fn each_independent_mistake_gives_one_error() {
    for marked in [
        in_method("!goto Nowhere | !icont_1 | !bipush 300 | L: nop | !L: nop | !.limit stak 1 | goto End | End:"),
        in_method(".stack same | !icont_1 | .stack same | .repeat 3 | !iadd 1 | .end repeat"),
        in_method("goto L | !tablswitch 0 | L | default : L | L: | .end method | .method n()V | !retrun"),
        in_method("!.anotation visible T | size I = 1 | .end annotation | .end method | .method n()V | !goto L"),
        in_method(r#"!ldc "open | nop | !ldc "\q" | .end method | .class B | .method n()V | !retrun"#),
        "!.class pubic A | !.field privte x I | !.field y I = 1.5 | !.method statc m()V | !retrun | .end method".into(),
        ".class A | !.metod m()V | return | .end method | !.method n()V | L: | .method o()V | L: | .end method".into(),
        ".class A | !.const #a = Integer x | .super #a | !.supper B | .class B | !.const | .class C | !iadd".into(),
    ] {
        let lines = || marked.split(" | ");
        let expected: Vec<_> = (1..).zip(lines()).filter(|(_, line)| line.starts_with('!')).map(|(n, _)| n).collect();
        let errors = faults(&lines().map(|line| line.trim_start_matches('!')).collect::<Vec<_>>().join("\n"));
        assert_eq!(errors.iter().map(|error| error.line).collect::<Vec<_>>(), expected, "{marked}: {errors:#?}");
    }
}

#[test]
fn errors_are_capped() {
    let count = |code: &str| faults(&in_method(code).replace(" | ", "\n")).len();
    assert_eq!(count(&["icont_1"; 1000].join(" | ")), MAX_ERRORS);
    assert_eq!(count(".repeat 1000 | icont_1 | .end repeat"), 1);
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
