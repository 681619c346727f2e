//! What the conformance cases cannot see from outside: loading, fall-back, computed limits and frames.

use demitasse::classfile::ClassFile;
use demitasse::verify::{
    Failure, Hierarchy, Limits, LoadError, NoClasses, Rule, Window, each_frame, limits, stack_map,
};

use super::{assemble, broken_rule, class_with, library, verify};

/// Classes as name, superclass and whether it is an interface. The first is being verified. It records each load.
struct Table {
    classes: &'static [(&'static str, Option<usize>, bool)],
    loaded: Vec<String>,
}

impl Hierarchy for Table {
    type Class = usize;
    type Error = String;

    fn this(&self) -> Option<usize> {
        Some(0)
    }

    fn load(&mut self, name: &[u8]) -> Result<Option<usize>, String> {
        let name = String::from_utf8(name.into()).unwrap();
        self.loaded.push(name.clone());
        self.classes.iter().position(|class| class.0 == name).map(Some).ok_or(name)
    }

    fn name(&self, class: usize) -> &[u8] {
        self.classes[class].0.as_bytes()
    }

    fn superclass(&self, class: usize) -> Option<usize> {
        self.classes[class].1
    }

    fn is_interface(&self, class: usize) -> bool {
        self.classes[class].2
    }

    fn is_protected_in_other_package(&self, _: usize, _: &[u8], _: &[u8]) -> bool {
        false
    }
}

fn verify_with_table(text: &str) -> (Result<(), Failure<String>>, Vec<String>) {
    // `Odd` and `Strange` extend another loader's `Base`, which is not the one that the name gives.
    let classes = &[
        ("A", Some(1), false),
        ("java/lang/Object", None, false),
        ("Base", Some(1), false),
        ("Left", Some(2), false),
        ("Right", Some(2), false),
        ("Face", Some(1), true),
        ("Base", Some(1), false),
        ("Odd", Some(6), false),
        ("Strange", Some(6), false),
    ];
    let (mut table, assembled) = (Table { classes, loaded: Vec::new() }, assemble(text));
    (demitasse::verify::verify(&ClassFile::parse(&assembled[0].bytes).unwrap(), &mut table), table.loaded)
}

#[test]
fn loads_only_what_an_answer_depends_on() {
    let cases: [(&str, &[&str]); 7] = [
        ("(LAbsent;)LAbsent;", &[]),
        ("(LAbsent;)Ljava/lang/Object;", &[]),
        ("([[LAbsent;)[Ljava/lang/Object;", &[]),
        ("(LAbsent;)LFace;", &["Face"]),
        ("([LAbsent;)[LFace;", &["Face"]),
        ("(LA;)LFace;", &["Face"]),
        ("(LLeft;)LBase;", &["Base", "Left"]),
    ];
    for version in [49, 61] {
        for (descriptor, expected) in cases {
            let (outcome, loaded) =
                verify_with_table(&class_with(version, &format!("static m{descriptor}"), "aload_0|areturn"));
            assert!(outcome.is_ok(), "{descriptor} in version {version}");
            assert_eq!(loaded, expected, "{descriptor} in version {version}");
        }
    }
}

#[test]
fn a_failed_lookup_comes_back_as_it_is() {
    for version in [49, 50, 61] {
        let (outcome, loaded) = verify_with_table(&class_with(version, "static m(LAbsent;)LBase;", "aload_0|areturn"));
        assert!(matches!(outcome, Err(Failure::Lookup(name)) if name == "Absent"));
        assert_eq!(loaded, ["Base", "Absent"]);
    }
}

#[test]
fn explaining_a_fault_loads_nothing() {
    let body = "aload_1|astore_3|iload_0|ifeq Join|aload_2|astore_3|Join:|.stack same|aload_3|return";
    let (outcome, loaded) = verify_with_table(&class_with(61, "static m(ZLLeft;LRight;)V", body));
    assert!(matches!(outcome, Err(Failure::Rejected(error)) if error.rule == Rule::LocalType));
    assert!(loaded.is_empty(), "{loaded:?}");
}

#[test]
fn a_common_superclass_is_not_taken_for_its_namesake() {
    let body = "aload_1|iload_0|ifeq Join|pop|aload_2|Join:|areturn";
    let merging = |classes| verify_with_table(&class_with(49, &format!("static m(Z{classes})LBase;"), body)).0;
    assert!(merging("LLeft;LRight;").is_ok());
    assert!(matches!(merging("LOdd;LStrange;"), Err(Failure::Rejected(error)) if error.rule == Rule::ReturnType));
}

#[test]
fn only_version_50_has_a_second_try() {
    let rule = |version, body| broken_rule(&class_with(version, "static m()V", body));
    let without_frames = ".stack none|goto End|End:|return";
    assert_eq!(rule(50, without_frames), None);
    assert_eq!(rule(51, without_frames), Some(Rule::FrameMissing));
    assert_eq!(rule(50, "jsr Sub|return|Sub:|astore_0|ret 0"), None);
    assert_eq!(rule(50, ".stack none|goto End|End:|pop|return"), Some(Rule::Underflow));
    assert_eq!(rule(50, "return|.stack bytes 200 0 1|return"), Some(Rule::FrameFormat));
}

#[test]
fn a_subroutine_leaves_alone_the_locals_that_it_does_not_use() {
    let callers = "iconst_0|istore_1|jsr Sub|iload_1|pop|fconst_0|fstore_1|jsr Sub|fload_1|pop|return|Sub:|astore_0";
    let rule = |rest| broken_rule(&class_with(49, "static m()V", &format!("{callers}|{rest}")));
    assert_eq!(rule("ret 0"), None);
    assert_eq!(rule("iconst_0|ifeq Out|iconst_0|istore_1|Out:|ret 0"), Some(Rule::LocalType));
    assert_eq!(rule("jsr Inner|ret 0|Inner:|astore_2|aconst_null|astore_1|ret 2"), Some(Rule::LocalType));
}

#[test]
fn the_jvms_holds_where_hotspot_is_more_lenient() {
    let rule = |version, body: &str| broken_rule(&class_with(version, "static m()V", body));
    let call = |count| format!(".bytes iconst_0 * {count}|invokestatic B/m({})V|return", "I".repeat(count));
    assert_eq!((rule(61, &call(255)), rule(61, &call(256))), (None, Some(Rule::Operand)));
    assert_eq!(rule(61, "return|N:|.stack stack_1 Uninitialized N|new A|return"), Some(Rule::Uninitialized));
    assert_eq!(rule(61, "return|N:|.stack locals Uninitialized N|new A|aload_0|return"), Some(Rule::LocalType));
    assert_eq!(rule(49, "new A|astore_1|jsr Sub|aload_1|return|Sub:|astore_0|ret 0"), Some(Rule::LocalType));
}

#[test]
fn protected_members_need_an_object_of_this_class() {
    for version in [49, 61] {
        let rule = |descriptor, body| {
            let text = class_with(version, &format!("static m({descriptor})V"), &format!("{body}|return"));
            broken_rule(&text.replace(".class public A\n", ".class public A\n.super lib/Left\n"))
        };
        assert_eq!(rule("LA;", "aload_0|getfield lib/Left/secret I"), None);
        assert_eq!(rule("Llib/Left;", "aload_0|getfield lib/Left/secret I"), Some(Rule::Protected));
        assert_eq!(rule("[I", "aload_0|invokevirtual java/lang/Object/clone()Ljava/lang/Object;"), None);
        assert_eq!(rule("", "new lib/Base|invokespecial lib/Base/<init>()V"), Some(Rule::Protected));
    }
}

#[test]
fn a_class_must_fit_its_supertypes() {
    let error = |text: &str| match verify(&assemble(&format!(".class public A\n{text}"))) {
        Err(Failure::Lookup(error)) => error.java_class().strip_prefix("java/lang/"),
        outcome => outcome.map(|()| None).unwrap(),
    };
    let incompatible = Some("IncompatibleClassChangeError");
    assert_eq!(error(".super lib/Left\n.implements java/lang/Runnable"), None);
    assert_eq!(error(".super java/lang/String"), incompatible);
    assert_eq!(error(".super java/lang/Runnable"), incompatible);
    assert_eq!(error(".implements lib/Base"), incompatible);
    assert_eq!(error(".super lib/Left\n.method public native fixed()V\n.end method"), incompatible);
    assert_eq!(error(".super B\n.bytecode 61.0\n.class public B\n.permits C"), incompatible);
    assert_eq!(error(".super lib/Hidden"), Some("IllegalAccessError"));
    assert_eq!(error(".super B\n.class public B\n.super A"), Some("ClassCircularityError"));
    let missing = verify(&assemble(".class public A\n.super B\n.class public B\n.implements Absent"));
    assert!(matches!(missing, Err(Failure::Lookup(LoadError::Missing(name))) if name == "Absent"));
}

#[test]
fn limits_do_not_depend_on_types() {
    let of = |method, body| limits(&ClassFile::parse(&assemble(&class_with(49, method, body))[0].bytes).unwrap(), 0);
    assert_eq!(of("m(JI)V", "return"), Limits { max_stack: 0, max_locals: 4 });
    assert_eq!(
        of("static m()V", "fconst_0|fconst_0|fconst_0|iadd|dstore 300"),
        Limits { max_stack: 3, max_locals: 302 }
    );
    let calls = "iconst_0|invokestatic A/f(I)J|getstatic A/d D|putstatic A/d D|ldc2_w 1|iconst_0|return";
    assert_eq!(of("static m()V", calls), Limits { max_stack: 5, max_locals: 0 });
    assert_eq!(of("static m()V", "T:|return|H:|dup|athrow|.catch all from T to H using H").max_stack, 2);
}

#[test]
fn dead_code_gets_a_frame_that_verifies() {
    let after_a_jump = "iload_0|ifeq Else|iconst_1|goto Join|goto Join|Else:|iconst_0|Join:|ireturn|iload_0|ireturn";
    let with_a_handler = "iload_0|ireturn|T:|iload_0|ireturn|H:|pop|iload_0|ireturn|.catch all from T to H using H";
    for body in [after_a_jump, with_a_handler, "iload_0|ireturn|ireturn|nop|nop|athrow|ladd|l2i|ireturn"] {
        assert_eq!(broken_rule(&class_with(61, "static m(I)I", body)), None, "{body}");
    }
}

#[test]
fn a_stack_map_says_when_it_has_guessed() {
    let body = "aload_1|iload_0|ifeq Join|pop|aload_2|Join:|areturn";
    let classes = assemble(&class_with(61, "static m(Z[Llib/Left;[Llib/Right;)[Llib/Base;", body));
    let class = ClassFile::parse(&classes[0].bytes).unwrap();
    let guessed = stack_map(&class, 0, &mut NoClasses).unwrap().guessed.unwrap();
    assert_eq!(guessed.map(|class| class.to_string()), ["lib.Left", "lib.Right"]);

    let map = stack_map(&class, 0, &mut library(&[]).lenient(&class)).unwrap();
    assert_eq!(map.guessed, None);
    let mut names = Vec::new();
    let intern = |name: &[u8]| {
        names.push(name.to_vec());
        Ok::<_, ()>(1)
    };
    map.into_table(intern).unwrap();
    assert_eq!(names, [b"[Llib/Base;"]);
}

#[test]
fn frames_are_shown_up_to_a_fault() {
    let body = "lconst_0|lstore_1|iload_0|ifeq Join|aconst_null|astore_2|Join:|new A|iadd|return";
    let expected = [
        "0: int / ",
        "1: int / long high",
        "2: int long high / ",
        "3: int long high / int",
        "6: int long high / ",
        "7: int long high / null",
        "8: int / ",
        "11: int / uninitialized(8)",
    ];
    for version in [49, 50, 61] {
        let classes = assemble(&class_with(version, "static m(I)V", body));
        let mut lines = Vec::new();
        let outcome =
            each_frame(&ClassFile::parse(&classes[0].bytes).unwrap(), 0, &mut NoClasses, Window::ALL, |pc, frame| {
                let [locals, stack] = [frame.locals, frame.stack]
                    .map(|row| row.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
                lines.push(format!("{pc}: {locals} / {stack}"));
            });
        assert_eq!(lines, expected, "version {version}");
        assert!(matches!(outcome, Err(Failure::Rejected(error)) if error.pc() == Some(11)));
    }
}
