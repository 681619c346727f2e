//! How a program that only prints integers tells what happened: the code that prints, and how to read its lines.
//!
//! Each check prints a line for each int or long result. For any other result it prints a line for each value that the
//! case allows, which is 0 if they are the same. A check with neither prints 0.

use std::fmt::Write;
use std::iter::Peekable;

use demitasse::classfile::{ClassFile, ClassFlags, FieldFlags, Kind, mutf8};

use crate::case::outcome::{End, Observed, Outcome, Phase, Thrown, short_name};
use crate::case::value::Value;
use crate::case::{Action, Row};
use crate::check::{Check, slots, write_local, write_stores};
use crate::class::version_directive;
use crate::world::World;

pub const MAIN: &str = "ConformMain";
/// The last line of every program.
pub const SENTINEL: i64 = 1_946_157_000;
/// The next line is an event.
const EVENT: i64 = SENTINEL + 1;
/// The next line says what was thrown: a position in [`error_classes`], or -1.
const THROWN: i64 = SENTINEL + 2;

const OUT: &str = "getstatic java/lang/System/out Ljava/io/PrintStream;";
const PRINT_INT: &str = "invokevirtual java/io/PrintStream/println(I)V";
const PRINT_LONG: &str = "invokevirtual java/io/PrintStream/println(J)V";

pub fn main_class(version: u16, code: &str) -> String {
    let (version, main) = (version_directive(version), "main([Ljava/lang/String;)V");
    format!("{version}\n.class public {MAIN}\n.method public static {main}\n{code}return\n.end method\n")
}

/// A main class that runs the code and then prints the sentinel.
pub fn printing_class(version: u16, code: &str) -> String {
    main_class(version, &format!("{code}{OUT}\nldc {SENTINEL}\n{PRINT_INT}\n"))
}

/// The class through which a case logs its events.
pub fn log_class() -> String {
    let log = format!("{OUT}\nldc {EVENT}\n{PRINT_INT}\n{OUT}\niload_0\n{PRINT_INT}\nreturn");
    format!(".class public Conform\n.method public static log(I)V\n{log}\n.end method")
}

/// The different values that the row allows for one of its results.
fn candidates(row: &Row, position: usize) -> Vec<&Value> {
    let mut values = Vec::new();
    for outcome in &row.expected.0 {
        if let End::Returns(results) = &outcome.end
            && !values.contains(&&results[position])
        {
            values.push(&results[position]);
        }
    }
    values
}

/// The errors of the JVMS that have others below them, each after those below it.
const FAMILIES: [(&str, &[&str]); 3] = [
    (
        "IncompatibleClassChangeError",
        &["AbstractMethodError", "IllegalAccessError", "InstantiationError", "NoSuchFieldError", "NoSuchMethodError"],
    ),
    ("ClassFormatError", &["UnsupportedClassVersionError"]),
    (
        "LinkageError",
        &[
            "IncompatibleClassChangeError",
            "ClassFormatError",
            "VerifyError",
            "NoClassDefFoundError",
            "ClassCircularityError",
        ],
    ),
];

/// The classes that a thrown object is tested against, in order. With no reflection, an exact class is told from its
/// subclasses by testing for those first.
fn error_classes(row: &Row) -> Vec<&str> {
    let mut classes = Vec::new();
    for (family, members) in FAMILIES {
        if row.expected.errors().any(|(class, subclasses)| short_name(class) == family && !subclasses) {
            classes.extend(members);
        }
    }
    let mut expected: Vec<_> = row.expected.errors().map(|(class, _)| class).collect();
    expected.sort_by_key(|class| FAMILIES.iter().position(|(family, _)| *family == short_name(class)));
    classes.extend(expected);
    classes
}

pub fn write_check(out: &mut String, world: &World, check: &Check, number: usize) {
    let Check { step, row, .. } = check;
    let errors = error_classes(row);
    emit!(out, "; line {}: {} => {}", row.line, step.text, row.expected);
    if !errors.is_empty() {
        emit!(out, "Try{number}:\nnop");
    }
    check.write_operands(out);
    world.write_body(out, step, &format!("_{number}"));
    if let Action::Class { phase, name } = &step.action {
        write_trigger(out, world, *phase, name);
    }
    if !errors.is_empty() {
        emit!(out, "Tried{number}:");
    }
    let results = &step.signature().results;
    write_stores(out, results);
    let before = out.len();
    for (position, (&kind, slot)) in results.iter().zip(slots(results)).enumerate() {
        if let Kind::Int | Kind::Long = kind {
            emit!(out, "{OUT}");
            write_local(out, kind, "load", slot);
            emit!(out, "{}", if kind == Kind::Int { PRINT_INT } else { PRINT_LONG });
            continue;
        }
        for (index, value) in candidates(row, position).into_iter().enumerate() {
            emit!(out, "{OUT}");
            write_comparison(out, kind, slot, value, &format!("{number}x{position}x{index}"));
            emit!(out, "{PRINT_INT}");
        }
    }
    if out.len() == before {
        emit!(out, "{OUT}\niconst_0\n{PRINT_INT}");
    }
    if errors.is_empty() {
        return;
    }
    emit!(out, "goto Next{number}\n.catch all from Try{number} to Tried{number} using Caught{number}");
    emit!(out, "Caught{number}:\nastore_0\n{OUT}\nldc {THROWN}\n{PRINT_INT}\n{OUT}");
    for (index, class) in errors.into_iter().enumerate() {
        let package = if class.contains('/') || world.class(class).is_some() { "" } else { "java/lang/" };
        emit!(out, "bipush {index}\naload_0\ninstanceof {package}{class}\nifne Known{number}\npop");
    }
    emit!(out, "iconst_m1\nKnown{number}:\n{PRINT_INT}\nNext{number}:");
}

/// Writes code that pushes 0 if the local holds the value.
fn write_comparison(out: &mut String, kind: Kind, slot: usize, value: &Value, suffix: &str) {
    let t = kind.prefix();
    let mut load = String::new();
    write_local(&mut load, kind, "load", slot);
    let negative_zero = matches!(*value, Value::Float(0x8000_0000) | Value::Double(0x8000_0000_0000_0000));
    match value {
        _ if value.is_nan() => emit!(out, "{load}{load}{t}cmpl\ndup\nimul\niconst_1\nisub"),
        // Comparison cannot tell the zeros apart, but their reciprocals differ.
        _ if negative_zero || matches!(value, Value::Float(0) | Value::Double(0)) => {
            let sign = if negative_zero { "iadd" } else { "isub" };
            emit!(
                out,
                "{load}{t}const_0\n{t}cmpl\n{t}const_1\n{load}{t}div\n{t}const_0\n{t}cmpl\niconst_1\n{sign}\nior"
            );
        }
        Value::Float(_) | Value::Double(_) => emit!(out, "{load}{}\n{t}cmpl", value.push()),
        Value::Text(_) => emit!(
            out,
            "{}\n{load}invokevirtual java/lang/String/equals(Ljava/lang/Object;)Z\niconst_1\nixor",
            value.push()
        ),
        _ => {
            let test = if *value == Value::Null { "ifnull" } else { "ifnonnull" };
            emit!(out, "iconst_0\n{load}{test} Same{suffix}\npop\niconst_1\nSame{suffix}:");
        }
    }
}

/// Writes code that loads or initialises a class: an instruction if one can, or else reflection.
fn write_trigger(out: &mut String, world: &World, phase: Phase, name: &str) {
    if let Some((class, _)) = world.class(name).map(|class| ClassFile::parse_partly(&class.bytes))
        && (!name.contains('/') || class.access_flags.contains(ClassFlags::PUBLIC))
    {
        let visible = |flags: FieldFlags| {
            flags.contains(FieldFlags::PUBLIC) || !(name.contains('/') || flags.contains(FieldFlags::PRIVATE))
        };
        let mut statics = class
            .fields
            .iter()
            .filter(|field| field.access_flags.contains(FieldFlags::STATIC) && visible(field.access_flags));
        let field = statics.find(|field| field.descriptor(&class.pool).is_ok_and(|descriptor| descriptor == b"I"));
        if phase == Phase::Load {
            return emit!(out, "iconst_0\nanewarray {name}\npop");
        } else if !class.access_flags.intersects(ClassFlags::ABSTRACT | ClassFlags::INTERFACE) {
            return emit!(out, "new {name}\npop");
        } else if let Some(Ok(field)) = field.filter(|_| phase == Phase::Init).map(|field| field.name(&class.pool)) {
            return emit!(out, "getstatic {name} \"{}\" I\npop", mutf8::escaped(field));
        }
    }
    let name = Value::Text(name.replace('/', ".").encode_utf16().collect());
    emit!(out, "{}\niconst_{}\nldc {MAIN}", name.push(), u8::from(phase != Phase::Load));
    emit!(out, "invokevirtual java/lang/Class/getClassLoader()Ljava/lang/ClassLoader;");
    emit!(
        out,
        "invokestatic java/lang/Class/forName(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;\npop"
    );
}

/// The lines that a check must print, unless the JVMS allows several outputs.
pub fn expected_lines(row: &Row) -> Option<Vec<i64>> {
    let mut lines = Vec::new();
    let [Outcome { events, end }] = &row.expected.0[..] else { return None };
    lines.extend(events.iter().flat_map(|&event| [EVENT, event.into()]));
    match end {
        End::Returns(values) if values.is_empty() => lines.push(0),
        End::Returns(values) => lines.extend(values.iter().map(|value| match *value {
            Value::Int(value) => value.into(),
            Value::Long(value) => value,
            _ => 0,
        })),
        End::Throws { error, .. } => {
            let [(class, _)] = error.classes().collect::<Vec<_>>()[..] else { return None };
            lines.extend([THROWN, error_classes(row).iter().position(|&listed| listed == class)? as i64]);
        }
    }
    Some(lines)
}

/// What the JVM did in a check, if it printed enough.
pub fn decode(Check { step, row, .. }: &Check, lines: &mut Peekable<impl Iterator<Item = i64>>) -> Option<Observed> {
    let mut observed = Observed::default();
    while lines.next_if_eq(&EVENT).is_some() {
        observed.events.push(lines.next()? as i32);
    }
    if lines.next_if_eq(&THROWN).is_some() {
        let class =
            error_classes(row).get(lines.next()? as usize).map_or("another exception", |class| class).to_owned();
        observed.thrown = Some(Thrown { lineage: vec![class], ..Thrown::default() });
        return Some(observed);
    }
    let mut count = 0;
    let mut next = || {
        count += 1;
        lines.next_if(|&line| line != SENTINEL)
    };
    for (position, &kind) in step.signature().results.iter().enumerate() {
        observed.values.push(match kind {
            Kind::Int => next().map(|line| line.try_into().map_or(Value::Long(line), Value::Int))?,
            Kind::Long => Value::Long(next()?),
            _ => {
                let answers = candidates(row, position).into_iter().map(|value| Some((value, next()?)));
                let answers: Vec<_> = answers.collect::<Option<_>>()?;
                match answers.iter().find(|&&(_, answer)| answer == 0) {
                    Some(&(value, _)) => value.clone(),
                    None => Value::Described(describe(answers.first()).into()),
                }
            }
        });
    }
    if count == 0 && lines.next_if(|&line| line != SENTINEL)? != 0 {
        observed.values.push(Value::Described("a line that is not 0".into()));
    }
    Some(observed)
}

fn describe(answer: Option<&(&Value, i64)>) -> &'static str {
    match answer {
        None => "a value",
        Some((value, _)) if value.is_nan() => "a number",
        Some((Value::Float(bits), _)) if bits << 1 == 0 => "another value, or the other zero",
        Some((Value::Double(bits), _)) if bits << 1 == 0 => "another value, or the other zero",
        Some((Value::Float(_) | Value::Double(_), 1)) => "a greater value",
        Some((Value::Float(_) | Value::Double(_), _)) => "a lesser value, or NaN",
        Some((Value::Object, _)) => "null",
        Some(_) => "another reference",
    }
}
