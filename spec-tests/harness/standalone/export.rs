//! Writing the standalone programs to a directory, for a JVM's own test runner.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use demitasse::classfile::Kind;
use rayon::prelude::*;

use super::program::{Program, programs};
use super::protocol::{MAIN, main_class};
use crate::case::Case;
use crate::case::outcome::{End, Outcome};
use crate::case::value::Value;
use crate::check::{Check, Form, slots, write_stores};
use crate::class::{Class, write_classes};
use crate::interrupt;
use crate::stage::Stage;
use crate::text::join;
use crate::world::{World, worlds};

/// Keeps a bare program's locals within reach of one byte, and its listing short enough to step through.
const ROWS_PER_BARE_PROGRAM: usize = 16;

struct Export {
    stage: Stage,
    classes: Vec<Arc<Class>>,
    source: String,
    expected: String,
}

/// Returns the number of programs. The directory appears whole or not at all.
pub fn export(cases: &[Case], directory: &Path, bare: bool) -> Result<usize> {
    let context = || format!("cannot write {}", directory.display());
    let is_in_use = directory.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    ensure!(!is_in_use, "{} is not empty; export needs a new or empty directory", directory.display());
    let directory = std::path::absolute(directory).with_context(context)?;
    let parent = directory.parent().with_context(context)?;
    fs::create_dir_all(parent).with_context(context)?;
    let scratch = tempfile::tempdir_in(parent).with_context(context)?;
    let draft = scratch.path().join("export");
    fs::create_dir(&draft).with_context(context)?;
    let counts = cases.par_iter().map(|case| export_case(case, &draft, bare)).collect::<Result<Vec<_>>>()?;
    let (count, form) = (counts.iter().sum(), if bare { "bare" } else { "standalone" });
    ensure!(count > 0, "none of these cases has a {form} form; try another filter, such as `iadd`");
    fs::rename(&draft, &directory).with_context(context)?;
    Ok(count)
}

fn export_case(case: &Case, root: &Path, bare: bool) -> Result<usize> {
    ensure!(!interrupt::has_come(), "interrupted");
    let worlds = worlds(case)?;
    let mut exports = Vec::new();
    // A fixed output cannot allow for a choice, or for a range of JVMs.
    let is_universal = !case.optional && case.needs.as_ref().is_none_or(|needs| *needs.end() == u16::MAX);
    for program in programs(case, &worlds).into_iter().filter(|_| is_universal) {
        if !bare {
            let expected = program.expected_output().map(|lines| join(&lines, "\n") + "\n");
            let Program { stage, classes, source, .. } = program;
            exports.extend(expected.map(|expected| Export { stage, classes, source, expected }));
        } else if program.stage == Stage::Instructions && program.classes.len() == 1 {
            let checks: Vec<_> =
                program.checks.iter().filter_map(|check| Some((check, sole_results(check)?))).collect();
            // Code too large to share a method is left out.
            exports.extend(checks.chunks(ROWS_PER_BARE_PROGRAM).filter_map(|checks| bare_program(&worlds[0], checks)));
        }
    }
    for (export, number) in exports.iter().zip(1..) {
        let suffix = if exports.len() > 1 { format!("+{number}") } else { String::new() };
        let stage = format!("{:02}-{}", export.stage as u8 + 1, export.stage);
        let directory = root.join(stage).join(case.id.replace('/', "+") + &suffix);
        write_classes(&directory, &export.classes)?;
        fs::write(directory.join(format!("{MAIN}.j")), &export.source)?;
        fs::write(directory.join("expected.txt"), &export.expected)?;
    }
    Ok(exports.len())
}

fn sole_results<'a>(check: &Check<'a>) -> Option<&'a [Value]> {
    match &check.row.expected.0[..] {
        [Outcome { end: End::Returns(values), .. }] if check.form == Form::Constants && !values.is_empty() => {
            Some(values)
        }
        _ => None,
    }
}

/// Leaves each row's results on the stack, where no later row can touch them, and stores them all at the end.
fn bare_program(world: &World, checks: &[(&Check, &[Value])]) -> Option<Export> {
    let mut code = String::new();
    let (mut kinds, mut values) = (Vec::<Kind>::new(), Vec::<&Value>::new());
    for (number, &(check, results)) in checks.iter().enumerate() {
        emit!(code, "; line {}: {} => {}", check.row.line, check.step.text, check.row.expected);
        check.write_operands(&mut code);
        world.write_body(&mut code, check.step, &format!("_{number}"));
        kinds.extend(&check.step.signature().results);
        values.extend(results);
    }
    write_stores(&mut code, &kinds);
    let mut expected = String::new();
    for ((kind, slot), value) in kinds.iter().zip(slots(&kinds)).zip(values) {
        let name = ["int", "long", "float", "double", "reference"][*kind as usize];
        match value {
            Value::Float(bits) => emit!(expected, "{slot} {name} {value} {bits:#010x}"),
            Value::Double(bits) => emit!(expected, "{slot} {name} {value} {bits:#018x}"),
            _ => emit!(expected, "{slot} {name} {value}"),
        }
    }
    let source = main_class(49, &code);
    let main = world.assemble(&source).ok().filter(Class::has_legal_code_lengths)?;
    Some(Export { stage: Stage::Instructions, classes: vec![Arc::new(main)], source, expected })
}
