//! What the text may leave out, limits and stack maps, and what the assembler warns of.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::draft::{Attribute, Body, Code, Draft, Table};
use super::pool::Pool;
use super::{Assembled, Fault, Options, SourceMap};
use crate::classfile::attribute::StackMapTable;
use crate::classfile::{AttributeKind, CheckOptions, ClassFile, FormatError, LimitError, mutf8};
use crate::diagnostic::jvms_note;
use crate::verify::{Failure, Library, StackMap, VerifyError, limits, stack_map, verify};

/// How many methods of one class are reported as failing to verify.
const MAX_REJECTIONS: usize = 20;

/// The classes being assembled, by their outlines, in front of the class path.
pub struct Classes<'a> {
    outlines: &'a [Vec<u8>],
    options: &'a Options<'a>,
    /// Most texts never need it.
    library: OnceCell<Library<'a>>,
}

impl<'a> Classes<'a> {
    pub fn new(outlines: &'a [Vec<u8>], options: &'a Options<'a>) -> Self {
        Self { outlines, options, library: OnceCell::new() }
    }

    fn library(&self) -> &Library<'a> {
        self.library.get_or_init(|| {
            let name = |outline| ClassFile::parse_partly(outline).0.name().ok();
            let named = self.outlines.iter().rev().filter_map(|outline| Some((name(outline)?, &outline[..])));
            let (outlines, class_path): (FxHashMap<_, _>, _) = (named.collect(), self.options.class_path);
            Library::with(move |name| match (outlines.get(&*mutf8::from_str(name)), class_path) {
                (Some(&outline), _) => Ok(Some(outline.into())),
                (None, Some(class_path)) => Ok(class_path.find(name)?.map(|found| found.bytes)),
                (None, None) => Ok(None),
            })
        })
    }

    /// Gives each method the limits and the stack map that its text does not.
    pub fn complete(&self, draft: &mut Draft, outline: &[u8]) -> Result<(), LimitError> {
        // If the pool cannot be read, no JVM will get as far as the code.
        let Ok(class) = ClassFile::parse(outline) else { return Ok(()) };
        let has_stack_maps = draft.version.major >= AttributeKind::StackMapTable.since();
        let (mut index, mut loader) = (0, None);
        for (method, map) in draft.methods.iter_mut().zip(&draft.source_map.methods) {
            let after = index + 1;
            for code in method.attributes.codes_mut() {
                if code.max_stack.is_none() || code.max_locals.is_none() {
                    let needed = limits(&class, index);
                    code.max_stack.get_or_insert(needed.max_stack.try_into().unwrap_or(u16::MAX));
                    code.max_locals.get_or_insert(needed.max_locals.try_into().unwrap_or(u16::MAX));
                }
                if has_stack_maps && !code.has_frames && StackMapTable::is_needed(&code.code, &code.handlers) {
                    let loader = loader.get_or_insert_with(|| self.library().lenient(&class));
                    let frames = stack_map(&class, index, loader).unwrap_or_default();
                    if let Some([first, second]) = frames.guessed.as_ref().filter(|_| self.options.check) {
                        let message =
                            format!("the stack map takes `Object` for the common superclass of {first} and {second}");
                        let warning = Fault::warning("asm.unknown-class", map.header.clone(), message);
                        draft.warnings.push(warning.with_help("put them and their superclasses on the class path"));
                    }
                    add_frames(code, frames, &mut draft.pool)?;
                }
                index += 1;
            }
            index = index.max(after);
        }
        Ok(())
    }

    /// Warns of what a JVM would reject, as far as the classes at hand can tell.
    pub fn check(&self, assembled: &mut Assembled) {
        if !self.options.check {
            return;
        }
        let Assembled { bytes, warnings, source_map, .. } = assembled;
        let mut class = match ClassFile::parse_checked(bytes, &CheckOptions::TOOLS) {
            Ok(class) => class,
            Err(error) => return warnings.push(format_warning(&error, bytes, source_map)),
        };
        let (mut loader, mut skipped) = (self.library().lenient(&class), 0);
        for _ in 0..MAX_REJECTIONS {
            let Err(Failure::Rejected(mut error)) = verify(&class, &mut loader) else { return };
            // The verifier stops at its first fault, so go on with the methods after it.
            class.methods.drain(..=error.method);
            error.method += skipped;
            skipped = error.method + 1;
            warnings.push(verify_warning(&error, source_map));
        }
    }
}

fn add_frames(code: &mut Code, frames: StackMap, pool: &mut Pool) -> Result<(), LimitError> {
    if frames.is_empty() {
        return Ok(());
    }
    let mut table = Table::default();
    for frame in frames.into_table(|name| pool.class(name))?.entries {
        table.count += 1;
        frame.write(&mut table.bytes);
    }
    let (body, attributes) = (Body::Table { count_width: 2, table }, &mut code.attributes.list);
    match attributes.iter_mut().find(|attribute| matches!(attribute.body, Body::Pending)) {
        Some(pending) => pending.body = body,
        None => attributes.push(Attribute::new(pool.utf8(AttributeKind::StackMapTable.name().as_bytes())?, body)),
    }
    Ok(())
}

fn format_warning(error: &FormatError, bytes: &[u8], map: &SourceMap) -> Fault {
    let span = error.span().map_or(map.header.clone(), |span| map.declaration(bytes, span.start));
    Fault::warning(error.rule(), span, error.message())
        .with_note(jvms_note(error.section(), error.error_class().name()))
}

fn verify_warning(error: &VerifyError, map: &SourceMap) -> Fault {
    let method = map.methods.get(error.method);
    let span = map.place(error.method, error.label.place);
    let span = span.unwrap_or_else(|| method.map_or(&map.header, |method| &method.header).clone());
    let causes = error.causes.iter().filter_map(|cause| Some((map.place(error.method, cause.place)?, &cause.text)));
    let warning = Fault::warning(error.rule.id(), span.clone(), &error.message).with_label(span, &error.label.text);
    let warning = causes.fold(warning, |warning, (span, text)| warning.with_label(span, text));
    let note = jvms_note(error.rule.section(), error.java_class());
    error.help.iter().fold(warning.with_note(note), Fault::with_help)
}
