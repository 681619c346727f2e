//! A case as programs that only print integers, and how to read what they print.
//!
//! Each check prints a line for each int or long result. For any other result it prints a line for each value that the
//! case allows, which is 0 if they are the same. A check with neither prints 0.

use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use demitasse::classfile::{ClassFile, ClassFlags, FieldFlags, Kind, mutf8};

use crate::case::outcome::{End, Observed, Outcome, Phase, Thrown, short_name};
use crate::case::value::Value;
use crate::case::{Action, Case, Row, Step};
use crate::class::Class;
use crate::stage::Stage;
use crate::world::{Check, Form, World, slots, write_local, write_stores};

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

pub struct Program<'a> {
    pub stage: Stage,
    /// The main class is the last.
    pub classes: Vec<Arc<Class>>,
    pub checks: Vec<Check<'a>>,
    /// The main class's assembly.
    pub source: String,
}

/// The programs of a case, which are none if it has no standalone form.
pub fn programs<'a>(case: &Case, worlds: &[World<'a>]) -> Vec<Program<'a>> {
    let mut programs = Vec::new();
    for world in worlds.iter().filter(|world| !case.hosted && case.delegations.is_empty() && world.is_plain()) {
        let rows = world.steps.iter().flat_map(|&step| step.rows.iter().map(move |row| (step, row)));
        if !world.classes.is_empty() {
            // The steps may share state, so they stay together.
            programs.extend(Program::new(case, world, &rows.collect::<Vec<_>>()));
            continue;
        }
        // A row that throws must not hold back those that do not.
        let rows: Vec<_> = rows.collect();
        let alike =
            |a: &Assertion, b: &Assertion| std::ptr::eq(a.0, b.0) && a.1.expected.errors().eq(b.1.expected.errors());
        let mut stages = std::collections::BTreeMap::<_, Vec<_>>::new();
        for rows in rows.chunk_by(alike) {
            if let Some(sample) = Program::new(case, world, &rows[..1]) {
                stages.entry(sample.stage).or_default().extend(rows);
            }
        }
        stages.values().flat_map(|rows| rows.chunks(400)).for_each(|rows| split(case, world, rows, &mut programs));
    }
    programs
}

type Assertion<'a> = (&'a Step, &'a Row);

/// Makes as few programs as the limit on a method's size allows.
fn split<'a>(case: &Case, world: &World<'a>, rows: &[Assertion<'a>], programs: &mut Vec<Program<'a>>) {
    match Program::new(case, world, rows) {
        Some(program) => programs.push(program),
        None if rows.len() > 1 => {
            rows.chunks(rows.len().div_ceil(2)).for_each(|half| split(case, world, half, programs))
        }
        None => {}
    }
}

impl World<'_> {
    /// Whether one directory on a class path can hold the classes, and `main` the tables' code.
    fn is_plain(&self) -> bool {
        let is_word = |part: &str| {
            !part.is_empty() && part.len() < 200 && part.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c))
        };
        let is_file = |name: &str| name.split('/').all(is_word) && !name.starts_with("java/");
        let fixes_its_frame = |line: &String| {
            [".limit", ".stack", ".var", ".set", ".attribute"].iter().any(|word| line.starts_with(word))
        };
        let needs_driver = |line: &String| line.contains("Conform/bytes");
        self.loaders.len() == 1
            && self
                .classes
                .iter()
                .all(|(_, class)| is_file(&class.name) && !(class.mentions("Conform") && class.mentions("bytes")))
            && self.steps.iter().all(|step| match &step.action {
                Action::Table { code, .. } => !code.iter().any(|line| fixes_its_frame(line) || needs_driver(line)),
                _ => true,
            })
    }
}

impl<'a> Program<'a> {
    /// `None` if the rows do not fit one method.
    fn new(case: &Case, world: &World<'a>, rows: &[Assertion<'a>]) -> Option<Self> {
        let mut checks = Vec::new();
        let (mut version, mut stage) = (49, case.stage);
        for &(step, row) in rows {
            checks.push(Check { step, row, form: Form::Constants });
            if matches!(step.action, Action::Table { .. }) && !row.operands.is_empty() {
                checks.push(Check { step, row, form: Form::Locals });
            }
            version = version.max(world.versions(step).into_iter().min()?);
            stage = row.expected.errors().filter_map(|(class, _)| Stage::raising(class)).fold(stage, Stage::max);
            if step.phase().is_some_and(|phase| phase != Phase::Init) {
                stage = stage.max(if stage == Stage::Linking { stage } else { Stage::Verification });
            }
        }
        let mut code = String::new();
        let mut methods = String::new();
        for (number, check) in checks.iter().enumerate() {
            // To the verifier, all the code after a subroutine that jumps out is still inside it.
            if matches!(&check.step.action, Action::Table { code, .. } if code.iter().any(|line| line.contains("jsr")))
            {
                emit!(code, "invokestatic {MAIN}/check{number}()V");
                emit!(methods, ".method static check{number}()V");
                write_check(&mut methods, world, check, number);
                emit!(methods, "return\n.end method");
            } else {
                write_check(&mut code, world, check, number);
            }
        }
        let source = printing_class(version, &code) + &methods;
        let main = world.assemble(&source).ok().filter(Class::has_legal_code_lengths)?;
        let mut classes: Vec<_> = world.classes.iter().map(|(_, class)| class.clone()).collect();
        classes.push(Arc::new(main));
        if classes.iter().any(|class| class.mentions("Conform")) {
            let log = format!("{OUT}\nldc {EVENT}\n{PRINT_INT}\n{OUT}\niload_0\n{PRINT_INT}\nreturn");
            let text = format!(".class public Conform\n.method public static log(I)V\n{log}\n.end method");
            classes.insert(0, Arc::new(world.assemble(&text).ok()?));
        }
        let stage = stage.max(Stage::of(&classes.iter().map(|class| &**class).collect::<Vec<_>>()));
        Some(Program { stage, classes, checks, source })
    }

    /// What the JVM did in each check for which it printed enough, and whether the sentinel came next.
    pub fn decode(&self, lines: &[i64]) -> (Vec<Observed>, bool) {
        let mut lines = lines.iter().copied().peekable();
        let observed: Vec<_> = self.checks.iter().map_while(|check| decode(check, &mut lines)).collect();
        let is_whole = observed.len() == self.checks.len() && lines.next() == Some(SENTINEL);
        (observed, is_whole)
    }

    /// The lines that the program must print, unless the JVMS allows several outputs.
    pub fn expected_output(&self) -> Option<Vec<i64>> {
        let mut lines = Vec::new();
        for Check { row, .. } in &self.checks {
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
        }
        lines.push(SENTINEL);
        Some(lines)
    }
}

pub fn main_class(version: u16, code: &str) -> String {
    format!(
        ".bytecode {version}.0\n.class public {MAIN}\n.method public static main([Ljava/lang/String;)V\n{code}return\n.end method\n"
    )
}

/// A main class that runs the code and then prints the sentinel.
pub fn printing_class(version: u16, code: &str) -> String {
    main_class(version, &format!("{code}{OUT}\nldc {SENTINEL}\n{PRINT_INT}\n"))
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

fn write_check(out: &mut String, world: &World, check: &Check, number: usize) {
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

fn decode(
    Check { step, row, .. }: &Check,
    lines: &mut std::iter::Peekable<impl Iterator<Item = i64>>,
) -> Option<Observed> {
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

pub fn write_classes(directory: &std::path::Path, classes: &[Arc<Class>]) -> Result<()> {
    for class in classes {
        let path = directory.join(format!("{}.class", class.name));
        std::fs::create_dir_all(path.parent().unwrap_or(directory))?;
        std::fs::write(path, &class.bytes)?;
    }
    Ok(())
}
