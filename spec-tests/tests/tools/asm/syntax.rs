//! What each piece of syntax writes. The expected bytes are worked out from the JVMS.

use demitasse::asm::{Options, Source, assemble, assemble_all, parse_f32, parse_f64};
use demitasse::classfile::attribute::SourceFile;
use demitasse::classfile::{ClassFile, Constant};

use super::{FIXTURES, bytes, classes};

/// Assembly with `|` for a line break.
fn lines(text: &str) -> String {
    text.replace('|', "\n")
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn with_code(code: &str) -> Vec<u8> {
    bytes(&lines(&format!(".class A | .method static m()V | {code} | .end method")))
}

#[test]
fn the_least_class() {
    let expected = "cafebabe 0000 0031 0005 01000141 070001 010010 6a6176612f6c616e672f4f626a656374 070003 \
        0020 0002 0004 0000 0000 0000 0000";
    assert_eq!(hex(&bytes(".class A")), expected.replace(' ', ""));
}

#[test]
fn class_flags() {
    for (header, expected) in [
        (".class public final", 0x0031),
        (".class public 0", 0x0001),
        (".interface", 0x0600),
        (".interface 0x0200", 0x0200),
        (".class interface abstract", 0x0600),
    ] {
        assert_eq!(ClassFile::parse(&bytes(&format!("{header} A"))).unwrap().access_flags.bits(), expected, "{header}");
    }
}

#[test]
fn every_flag_is_accepted_everywhere() {
    let names = "public|private|protected|static|final|super synchronized open transitive|volatile bridge static_phase|\
        transient varargs|native|interface|abstract|strict fpstrict strictfp|synthetic|annotation|enum|module mandated";
    for (bit, names) in names.split('|').enumerate() {
        for name in names.split(' ') {
            let bytes = bytes(&format!(".class A\n.field {name} x I"));
            assert_eq!(ClassFile::parse(&bytes).unwrap().fields[0].access_flags.bits(), 1 << bit, "{name}");
        }
    }
}

#[test]
fn instructions() {
    for (code, expected) in [
        ("iload 0 | iload 256 | iload_w 1 | wide ret 2", "1500 c4150100 c4150001 c4a90002"),
        ("iinc 1 -128 | iinc 1 128 | iinc_w 1 1", "840180 c48400010080 c48400010001"),
        ("bipush 0xff | sipush -2 | int2byte | newarray long", "10ff 11fffe 91 bc0b"),
        ("ldc #255 | ldc #256 | ldc_w #1 | invokenonvirtual #1", "12ff 130100 130001 b70001"),
        ("invokeinterface #7 2 9 | invokedynamic #7", "b900070209 ba00070000"),
        ("A: goto B | B: goto A | goto $+3 | goto -1 | goto B+1 | goto 0", "a70003 a7fffd a70003 a7ffff a7fff8 a7fff1"),
        ("goto 7 | 7: nop | jsr_w 7", "a70003 00 c9ffffffff"),
        ("nop | tableswitch 1 padding 7 | L | default : $ | L:", "00 aa0707 00000000 00000001 00000001 00000013"),
        ("tableswitch 2 1 | default : $", "aa000000 00000000 00000002 00000001"),
        ("lookupswitch | 2:$ | -1:$ | default:$", "ab000000 00000000 00000002 ffffffff00000000 0000000200000000"),
        (r#".bytes wide -1 u2 L "é" hex 0A0b #3 u4 1 nop * 2 | L:"#, "c4 ff 0010 c3a9 0a0b 0003 00000001 0000"),
        (r".repeat 2 | .repeat 0 | pop | .end repeat | L\i: bipush \i | .end repeat | goto L1", "1000 1001 a7fffe"),
    ] {
        let bytes = with_code(code);
        let class = ClassFile::parse(&bytes).unwrap();
        assert_eq!(hex(class.methods[0].code(&class.pool).unwrap().unwrap().code), expected.replace(' ', ""), "{code}");
    }
}

#[test]
fn invokeinterface_counts_its_arguments() {
    let bytes = with_code("invokeinterface I/m(J[DLA;)V");
    let class = ClassFile::parse(&bytes).unwrap();
    assert_eq!(class.methods[0].code(&class.pool).unwrap().unwrap().code[3..], [5, 0]);
}

#[test]
fn constants() {
    for (text, expected) in [
        ("010", Constant::Integer(10)),
        ("0xffffffff", Constant::Integer(-1)),
        ("0x1d", Constant::Integer(29)),
        ("0x8000000000000000L", Constant::Long(i64::MIN)),
        ("1.5", Constant::Float(0x3fc0_0000)),
        ("-.0", Constant::Float(0x8000_0000)),
        ("Float 16777217", Constant::Float(0x4b80_0000)),
        ("1d", Constant::Double(0x3ff0 << 48)),
        ("NaNd", Constant::Double(0x7ff8 << 48)),
        ("Double bits 1", Constant::Double(1)),
        (r#"Utf8 "\0\101\400\u00e9\xff\'; 😀""#, Constant::Utf8(b"\xc0\x80A 0\xc3\xa9\xff'; \xed\xa0\xbd\xed\xb8\x80")),
        (r"Utf8 a\{2:[\{2:b}}", Constant::Utf8(b"a[bb[bb")),
        ("Class #end", Constant::Class { name_index: 6 }),
        ("Raw 8 u2 9", Constant::String { string_index: 9 }),
    ] {
        let bytes = bytes(&format!(".class A\n.const #1 = {text}"));
        assert_eq!(ClassFile::parse(&bytes).unwrap().pool.get(1).unwrap(), expected, "{text}");
    }
}

#[test]
fn hexadecimal_floats_round_to_nearest_even() {
    for (text, bits) in [
        ("0x1.000001p0", 0x3f80_0000),
        ("0x1.000003p0", 0x3f80_0002),
        ("0x1.00000100000000000000000000000000001p0", 0x3f80_0001),
        ("0x1p-149", 1),
        ("0x1p-150", 0),
        ("0x1.1p-150", 1),
        ("0x0.ffffffp-126", 0x0080_0000),
        ("0x1.fffffep127", 0x7f7f_ffff),
        ("0x1.ffffffp127", 0x7f80_0000),
        ("-0x1p2000000000", 0xff80_0000),
        ("0x1p-2000000000", 0),
    ] {
        assert_eq!(parse_f32(text).map(f32::to_bits), Some(bits), "{text}");
    }
    assert_eq!(parse_f64("-0x.8p1"), Some(-1.0));
    assert_eq!([parse_f64("0x1"), parse_f64("0x.p1"), parse_f64("inf")], [None; 3]);
}

#[test]
fn spellings_that_mean_the_same() {
    for (plain, other) in [
        ("getfield a/A/x I", "getfield a.A.x I"),
        ("getfield a/A/x I", "getfield a/A x I"),
        ("getfield a/A/x I", "getfield 'a/A/x' 'I'"),
        ("invokestatic a/A/m()V", "invokestatic a/A/m ()V"),
        ("invokestatic a/A/m()V", "invokestatic a/A m()V"),
        ("invokestatic a/A/m()V", "invokestatic 'a/A/m()V'"),
        ("invokestatic a/A/m()V", "invokestatic {Class a/A} {NameAndType m ()V}"),
        ("invokestatic interface I/m()V", "invokestatic { | InterfaceMethodref I/m()V | }"),
        ("invokestatic a/A/m(La/B;)V", "invokestatic a.A.m(La.B;)V"),
        (".bytes 0xca", "breakpoint"),
        ("ldc Class Class", "ldc Class"),
        ("ldc2_w 5L | ldc2_w 0.1d", "ldc2_w 5 | ldc2_w 0.1"),
        ("ldc 1", "ldc\u{a0}\\ ; and on\r\n\t1"),
    ] {
        assert_eq!(with_code(other), with_code(plain), "{other}");
    }
}

#[test]
fn false_items() {
    // With this pool, the class's attributes start 8 bytes after `super_class`.
    let start = ".class A | .super A | .const #1 = Utf8 A | .const #2 = Class #1 | .const #3 = Utf8 NestMembers";
    let with = |text: &str| hex(&bytes(&lines(&format!("{start} | {text}"))));
    for (text, ending) in [
        (".set this_class #0", "0020 0000 0002 0000 0000 0000 0000"),
        (".set interfaces_count 1 | .set fields_count +2 | .set methods_count -1", "0001 0002 ffff 0000"),
        (".nestmembers A | .set attributes_count +1", "0002 0003 00000004 0001 0002"),
        (".nestmembers A | .set NestMembers length -1", "0001 0003 00000003 0001 0002"),
        (".nestmembers A | .set NestMembers count 5 | .nestmembers A", "0001 0003 00000006 0005 0002 0002"),
        (".nestmembers A | .set NestMembers pad 1", "0001 0003 00000005 0001 0002 00"),
        (".nestmembers A | .set NestMembers pad -3", "0001 0003 00000001 00"),
        (".begin NestMembers | .set NestMembers copies 2", "0002 0003 00000002 0000 0003 00000002 0000"),
        (".begin NestMembers | .set NestMembers name #9", "0001 0009 00000002 0000"),
        (".truncate -7 | .append 1 2", "0020 0002 0002 00 0102"),
        (
            ".method 0 A A | .begin Code | .set code_length 7 | .set exception_table_length 8 | .end method",
            "00000007 0008 0000 0000",
        ),
    ] {
        assert!(with(text).ends_with(&ending.replace(' ', "")), "{text} gives {}", with(text));
    }
    assert_eq!(
        with(".bytecode 70.65535 | .set magic 1 | .set constant_pool_count +1 | .truncate 10"),
        "00000001ffff00460005"
    );
}

#[test]
fn end_counts_what_a_computed_stack_map_adds() {
    let bytes = bytes(&lines(".bytecode 52 | .class A | .method static m()V | L: new #end | goto L | .end method"));
    let class = ClassFile::parse(&bytes).unwrap();
    let code = class.methods[0].code(&class.pool).unwrap().unwrap();
    assert!(code.attributes.find(&class.pool, "StackMapTable").is_some());
    assert_eq!(code.code[1..3], class.pool.count().to_be_bytes());
}

#[test]
fn the_pool_fills_to_its_last_index_and_no_further() {
    // The class and its superclass take four entries.
    let text = |count| lines(&format!(r".class A | .repeat {count} | .const #c\i = \i | .end repeat"));
    assert_eq!(ClassFile::parse(&bytes(&text(65530))).unwrap().pool.count(), 65535);
    assert_eq!(assemble(&text(65531), &Options::default()).unwrap_err().rule, "asm.limit");
}

#[test]
fn a_version_and_a_source_belong_to_the_class_after_them() {
    let text =
        lines(".class A | .bytecode 52.0 | .source B.j | .class B | .class C | .source C.j | .end class | .class D");
    let describe = |bytes: &[u8]| {
        let class = ClassFile::parse(bytes).unwrap();
        (class.version.major, class.attribute::<SourceFile>().unwrap().is_some())
    };
    let found: Vec<_> = classes(&text).iter().map(|class| describe(&class.bytes)).collect();
    assert_eq!(found, [(49, false), (52, true), (52, true), (52, false)]);
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    let all = |text: &str| classes(text).into_iter().map(|class| class.bytes).collect::<Vec<_>>();
    for (name, text) in FIXTURES {
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace("    ", "\t"),
            format!("\u{feff}{}", text.trim()),
        ];
        variants.iter().for_each(|variant| assert_eq!(all(variant), all(text), "{name}"));
    }
}

#[test]
fn places_and_debug_lines() {
    let text =
        ".source Other.java\n.class größe\n.method static m()V\n  .line 99\n  nop\nEnd: return ; done\n.end method";
    let source = Source { text, debug_name: Some("größe.j"), directory: None };
    let assembled = assemble_all(&[source], &Options::default()).remove(0).unwrap().remove(0);
    assert_eq!(assembled.name, "größe");
    assert_eq!(&text[assembled.source_map.span(0, 1).unwrap()], "return");

    let class = ClassFile::parse(&assembled.bytes).unwrap();
    let file = class.attribute::<SourceFile>().unwrap().unwrap().sourcefile_index;
    assert_eq!(class.pool.utf8(file).unwrap(), "größe.j".as_bytes());
    let lines = class.methods[0].code(&class.pool).unwrap().unwrap().line_numbers(&class.pool).unwrap();
    assert_eq!(lines.iter().map(|line| (line.start_pc, line.line_number)).collect::<Vec<_>>(), [(0, 5), (1, 6)]);
}
