//! The format checks: each rule's diagnostics, and the classes that only just pass.

use demitasse::classfile::annotation::MAX_NESTING;
use demitasse::classfile::attribute::AnnotationDefault;
use demitasse::classfile::{
    Attribute, CheckOptions, ClassBuilder, ClassFile, ClassFlags, CodeBuilder, Constant, ErrorClass, ExceptionHandler,
    FieldFlags, MethodFlags, ReferenceKind, Version, signature,
};

use super::{add_attribute, add_run, fixture, idle_code, items, seed, snapshot};

const JAVA_17: CheckOptions = CheckOptions::for_jvm(61, false);

fn class(major: u16, change: impl FnOnce(&mut ClassBuilder)) -> Vec<u8> {
    let mut class = seed(major);
    change(&mut class);
    class.to_bytes().unwrap()
}

fn interface(major: u16, change: impl FnOnce(&mut ClassBuilder)) -> Vec<u8> {
    class(major, |class| {
        class.access_flags = (ClassFlags::INTERFACE | ClassFlags::ABSTRACT).bits();
        change(class);
    })
}

fn with_constant(major: u16, constant: Constant<'_>) -> Vec<u8> {
    class(major, |class| _ = class.pool.push(constant))
}

fn with_field(major: u16, flags: FieldFlags, name: &str, descriptor: &str) -> Vec<u8> {
    class(major, |class| _ = class.add_field(flags, name, descriptor))
}

fn field_of_type(descriptor: &str) -> Vec<u8> {
    with_field(61, FieldFlags::empty(), "x", descriptor)
}

/// Adds a method, with code if its flags call for some.
fn method(flags: MethodFlags, name: &str, descriptor: &str) -> impl FnOnce(&mut ClassBuilder) {
    let code = (!flags.intersects(MethodFlags::ABSTRACT | MethodFlags::NATIVE)).then(idle_code);
    move |class| _ = class.add_method(flags, name, descriptor, code.as_ref())
}

fn with_code(change: impl FnOnce(&mut CodeBuilder, &mut ClassBuilder)) -> Vec<u8> {
    class(61, |class| {
        let mut code = idle_code();
        change(&mut code, class);
        add_run(class, &code);
    })
}

fn with_handler(start_pc: u16, end_pc: u16, handler_pc: u16) -> Vec<u8> {
    with_code(|code, _| code.exception_table.push(ExceptionHandler { start_pc, end_pc, handler_pc, catch_type: 0 }))
}

/// Each table has one variable named `x`, given by its start, length, type and slot.
fn with_variables(tables: &[(&str, u16, u16, &str, u16)]) -> Vec<u8> {
    with_code(|code, class| {
        for &(table, start, length, descriptor, slot) in tables {
            let info =
                items(&[1, start, length, class.pool.utf8("x").unwrap(), class.pool.utf8(descriptor).unwrap(), slot]);
            code.attributes.push(class.pool.attribute(table, info).unwrap());
        }
    })
}

/// In a seed, #1 is a Utf8, and #2 and #4 are Classes.
fn with_attributes(major: u16, attributes: &[(&str, &[u16])]) -> Vec<u8> {
    class(major, |class| attributes.iter().for_each(|(name, info)| add_attribute(class, name, items(info))))
}

fn with_constant_value(flags: FieldFlags, descriptor: &str) -> Vec<u8> {
    class(61, |class| {
        let value = class.pool.intern(Constant::Integer(7)).unwrap();
        let attribute = class.pool.attribute("ConstantValue", items(&[value])).unwrap();
        class.add_field(flags, "x", descriptor).unwrap().attributes.push(attribute);
    })
}

fn with_handle(kind: ReferenceKind, name: &str) -> Vec<u8> {
    class(61, |class| {
        let target = class.pool.method_ref("Seed", name, "()V").unwrap();
        class.pool.method_handle(kind, target).unwrap();
    })
}

fn with_version(major: u16, minor: u16) -> Vec<u8> {
    class(major, |class| class.version = Version::new(major, minor))
}

fn edited(mut bytes: Vec<u8>, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    edit(&mut bytes);
    bytes
}

#[track_caller]
fn rejects_with(options: CheckOptions, rule: &str, thrown: ErrorClass, classes: &[Vec<u8>]) {
    let diagnostics = classes.iter().enumerate().map(|(position, bytes)| {
        let error =
            ClassFile::parse_checked(bytes, &options).err().unwrap_or_else(|| panic!("{rule} {position} passed"));
        assert_eq!((error.rule(), error.error_class()), (&*format!("format.{rule}"), thrown), "{position}: {error}");
        error.diagnostic("Seed.class", bytes).to_string()
    });
    snapshot(&format!("format.{rule}"), &diagnostics.collect::<Vec<_>>().join("\n\n"));
}

#[track_caller]
fn rejects(rule: &str, classes: &[Vec<u8>]) {
    rejects_with(JAVA_17, rule, ErrorClass::ClassFormatError, classes);
}

#[track_caller]
fn accepts(classes: &[Vec<u8>]) {
    for (position, bytes) in classes.iter().enumerate() {
        ClassFile::parse_checked(bytes, &JAVA_17).unwrap_or_else(|error| panic!("{position}: {error}"));
    }
}

#[test]
fn structure() {
    let whole = with_code(|_, _| {});
    let cut = |length: usize| whole[..length].to_vec();
    rejects("magic", &[b"public class Seed {}".to_vec()]);
    rejects("truncated", &[cut(0), cut(7), cut(15), cut(whole.len() - 7), cut(whole.len() - 2)]);
    rejects("extra-bytes", &[edited(whole.clone(), |bytes| bytes.push(0))]);
    rejects(
        "attribute-length",
        &[with_attributes(61, &[("SourceFile", &[])]), with_attributes(61, &[("Synthetic", &[0])])],
    );
}

#[test]
fn versions() {
    let cut_off = edited(with_version(62, 0), |bytes| bytes.truncate(12));
    let versions = [(44, 0), (56, 1), (60, 65535), (61, 65535)].map(|(major, minor)| with_version(major, minor));
    rejects_with(JAVA_17, "version", ErrorClass::UnsupportedClassVersionError, &[&versions[..], &[cut_off]].concat());
    accepts(&[with_version(45, 3), with_version(55, 65535), with_version(61, 0)]);
    assert!(ClassFile::parse_checked(&versions[3], &CheckOptions::for_jvm(61, true)).is_ok());
    assert!(ClassFile::parse_checked(&versions[2], &CheckOptions::for_jvm(61, true)).is_err());
    assert!(ClassFile::parse_checked(&versions[2], &CheckOptions::TOOLS).is_ok());
    assert!(ClassFile::parse_checked(&with_version(70, 0), &CheckOptions::TOOLS).is_err());
}

#[test]
fn constant_pool() {
    let string = |string_index| Constant::String { string_index };
    let after_long = class(61, |class| {
        let long = class.pool.push(Constant::Long(1)).unwrap();
        class.pool.push(string(long + 1)).unwrap();
    });
    let long_at_end = edited(with_constant(61, Constant::Long(1)), |bytes| bytes[9] -= 1);
    let overlong = Constant::Utf8(b"a long way in: \xc1\x81");
    rejects("pool-count", &[edited(with_version(61, 0), |bytes| bytes[9] = 0), long_at_end]);
    rejects("constant-tag", &[class(61, |class| _ = class.pool.push_raw(&[2, 0, 0], 1))]);
    rejects("pool-index", &[with_constant(61, string(0)), with_constant(61, string(6)), after_long]);
    rejects("constant-kind", &[with_constant(61, string(2)), with_constant_value(FieldFlags::STATIC, "J")]);
    rejects("constant-version", &[class(50, |class| _ = class.pool.method_type("()V"))]);
    rejects("utf8", &[with_constant(61, Constant::Utf8(b"a\0")), with_constant(48, overlong)]);
    rejects("member-descriptor", &[class(61, |class| _ = class.pool.field_ref("Seed", "x", "()V"))]);
    rejects(
        "method-handle",
        &[
            with_constant(61, Constant::MethodHandle { reference_kind: 10, reference_index: 1 }),
            with_handle(ReferenceKind::NewInvokeSpecial, "run"),
            with_handle(ReferenceKind::InvokeStatic, "<init>"),
        ],
    );
    let call_site = class(61, |class| {
        let name_and_type_index = class.pool.name_and_type("run", "()V").unwrap();
        class.pool.push(Constant::InvokeDynamic { bootstrap_method_attr_index: 0, name_and_type_index }).unwrap();
    });
    rejects("bootstrap-index", &[call_site]);
    accepts(&[with_constant(47, overlong), class(51, |class| _ = class.pool.method_type("()V"))]);
}

#[test]
fn names_and_descriptors() {
    let named = |major, name| with_field(major, FieldFlags::empty(), name, "I");
    let class_named = |name| class(61, |class| _ = class.pool.class(name));
    let method_of_type = |descriptor: &str| class(61, method(MethodFlags::NATIVE, "run", descriptor));
    let array = |dimensions| field_of_type(&("[".repeat(dimensions) + "I"));
    let parameters = |slots| method_of_type(&format!("({})V", "I".repeat(slots)));
    let angled = class(61, method(MethodFlags::NATIVE, "<run>", "()V"));
    rejects("name", &[named(61, ""), named(48, "a-b"), class_named("java.lang.String"), class_named("a//b"), angled]);
    let fields = ["V", "Ljava/lang/String", "II"].map(field_of_type);
    rejects("descriptor", &[&fields[..], &["I", "(I", "(X)V", "()VV"].map(method_of_type), &[array(256)]].concat());
    rejects("parameter-limit", &[parameters(255)]);
    rejects(
        "initializer",
        &[
            class(61, method(MethodFlags::PUBLIC, "<init>", "()I")),
            class(51, method(MethodFlags::STATIC, "<clinit>", "(I)V")),
            interface(61, method(MethodFlags::PUBLIC, "<init>", "()V")),
            class(61, |class| _ = class.pool.method_ref("Seed", "<clinit>", "()V")),
        ],
    );
    let old_initializer = class(50, method(MethodFlags::empty(), "<clinit>", "(I)V"));
    accepts(&[named(49, "a-b"), named(61, "<a>"), array(255), parameters(254), old_initializer]);
}

#[test]
fn flags() {
    use MethodFlags as M;
    let flagged = |major, flags: ClassFlags| class(major, |class| class.access_flags = flags.bits());
    let strict = |major| class(major, method(M::ABSTRACT | M::STRICT, "run", "()V"));
    rejects(
        "class-flags",
        &[
            flagged(61, ClassFlags::FINAL | ClassFlags::ABSTRACT),
            flagged(50, ClassFlags::INTERFACE),
            flagged(49, ClassFlags::ANNOTATION),
        ],
    );
    rejects(
        "field-flags",
        &[
            with_field(61, FieldFlags::PUBLIC | FieldFlags::PRIVATE, "x", "I"),
            interface(61, |class| _ = class.add_field(FieldFlags::PUBLIC, "x", "I")),
        ],
    );
    rejects(
        "method-flags",
        &[
            strict(60),
            class(51, method(M::empty(), "<clinit>", "()V")),
            class(61, method(M::STATIC, "<init>", "()V")),
            interface(51, method(M::PUBLIC, "run", "()V")),
            interface(52, method(M::empty(), "run", "()V")),
        ],
    );
    let default_method = interface(52, method(M::PUBLIC, "run", "()V"));
    accepts(&[flagged(49, ClassFlags::INTERFACE), flagged(52, ClassFlags::MODULE), strict(61), default_method]);
}

#[test]
fn supertypes_and_members() {
    let twice = |class: &mut ClassBuilder| (0..2).for_each(|_| add_run(class, &idle_code()));
    rejects("superclass", &[class(61, |class| class.super_class = 0), interface(61, |class| class.super_class = 2)]);
    rejects("array-class", &[class(61, |class| class.super_class = class.pool.class("[I").unwrap())]);
    rejects(
        "duplicate-interface",
        &[class(61, |class| class.interfaces = vec![class.pool.class("java/io/Serializable").unwrap(); 2])],
    );
    rejects("duplicate-member", &[class(61, twice)]);
}

#[test]
fn code() {
    const PLAIN: &str = "LocalVariableTable";
    const GENERIC: &str = "LocalVariableTypeTable";
    let of_length = |length| with_code(|code, _| code.code = vec![0; length]);
    let line_at = |pc| {
        with_code(|code, class| {
            code.attributes.push(class.pool.attribute("LineNumberTable", items(&[1, pc, 9])).unwrap())
        })
    };
    rejects(
        "code-presence",
        &[
            class(61, |class| _ = class.add_method(MethodFlags::STATIC, "run", "()V", None)),
            class(61, |class| _ = class.add_method(MethodFlags::NATIVE, "run", "()V", Some(&idle_code()))),
        ],
    );
    rejects("code-length", &[of_length(0), of_length(65_536)]);
    rejects("max-locals", &[class(61, method(MethodFlags::PUBLIC, "run", "(J)V"))]);
    rejects("exception-table", &[with_handler(1, 1, 0), with_handler(0, 3, 0), with_handler(0, 1, 2)]);
    rejects("line-number", &[line_at(2)]);
    rejects(
        "local-variable",
        &[
            with_variables(&[(PLAIN, 1, 2, "I", 0)]),
            with_variables(&[(PLAIN, 0, 2, "J", 1)]),
            with_variables(&[(PLAIN, 0, 2, "I", 0), (PLAIN, 0, 2, "F", 0)]),
            with_variables(&[(PLAIN, 0, 2, "I", 0), (GENERIC, 0, 2, "TT;", 1)]),
        ],
    );
    let paired = with_variables(&[(GENERIC, 0, 2, "TT;", 0), (PLAIN, 0, 2, "J", 0)]);
    accepts(&[of_length(65_535), with_handler(0, 2, 1), line_at(1), paired]);
}

#[test]
fn attributes() {
    let nest = |major| with_attributes(major, &[("NestHost", &[4]), ("NestMembers", &[0])]);
    let sealed = class(61, |class| {
        class.access_flags = ClassFlags::FINAL.bits();
        add_attribute(class, "PermittedSubclasses", items(&[0]));
    });
    rejects("duplicate-attribute", &[with_attributes(61, &[("SourceFile", &[1]), ("SourceFile", &[1])]), nest(55)]);
    rejects("constant-value", &[with_constant_value(FieldFlags::STATIC, "[I")]);
    rejects("sealed-final", &[sealed]);
    rejects(
        "inner-class",
        &[
            with_attributes(61, &[("InnerClasses", &[1, 2, 2, 0, 0])]),
            with_attributes(61, &[("InnerClasses", &[2, 2, 4, 0, 0, 2, 4, 0, 0])]),
        ],
    );
    let ignored = with_attributes(61, &[("Code", &[9]), ("Custom", &[9]), ("RuntimeVisibleAnnotations", &[9])]);
    accepts(&[nest(54), ignored, with_constant_value(FieldFlags::empty(), "J")]);
}

#[test]
fn modules() {
    let bytes = fixture("module/module-info");
    let module = ClassFile::parse_checked(&bytes, &CheckOptions::TOOLS).unwrap();
    let changed = |change: fn(&mut ClassBuilder)| {
        let mut class = ClassBuilder::from(&module);
        change(&mut class);
        class.to_bytes().unwrap()
    };
    rejects_with(JAVA_17, "module-as-class", ErrorClass::NoClassDefFoundError, std::slice::from_ref(&bytes));
    let classes = [
        with_constant(61, Constant::Package { name_index: 1 }),
        changed(|class| class.super_class = class.this_class),
        changed(|class| class.attributes.truncate(1)),
        // The second `requires` becomes a copy of the first.
        changed(|class| class.attributes[1].info.copy_within(8..14, 14)),
    ];
    rejects_with(CheckOptions::TOOLS, "module", ErrorClass::ClassFormatError, &classes);
}

#[test]
fn nesting_has_limits() {
    let value = |depth: u32| {
        let info = [b"[\0\x01".repeat(depth as usize - 1), b"I\0\x01".to_vec()].concat();
        Attribute { name_index: 0, info: &info, offset: 0 }.decode_as::<AnnotationDefault>().map(drop)
    };
    assert_eq!(value(MAX_NESTING), Ok(()));
    assert_eq!(value(MAX_NESTING + 1).unwrap_err().rule(), "format.annotation-nesting");
    let nested = |depth| signature::field(format!("{}TT;{}", "La<".repeat(depth), ">;".repeat(depth)).as_bytes());
    assert!(nested(signature::MAX_NESTING).is_some());
    assert_eq!(nested(signature::MAX_NESTING + 1), None);
}
