//! Assembly: text to class files, and back. `docs/assembly.md` gives the syntax.
//!
//! The parser turns each class into a draft, whose pool indexes and code are final. Limits and stack maps come last,
//! once every class that they may depend on has been read. The assembler judges nothing, since test classes must be
//! wrong on purpose.
//!
//! ```
//! use demitasse::asm::{Options, assemble};
//!
//! let text = ".class Seed\n.method static one()I\n iconst_1\n ireturn\n.end method";
//! let classes = assemble(text, &Options::default())?;
//! assert_eq!(classes[0].name, "Seed");
//! assert_eq!(&text[classes[0].source_map.span(0, 1).unwrap()], "ireturn");
//! # Ok::<(), demitasse::asm::Fault>(())
//! ```

#![forbid(unsafe_code)]

mod complete;
mod draft;
mod fault;
mod lex;
mod number;
mod parse;
mod pool;
mod print;
mod source_map;
mod words;

use std::path::Path;

pub use fault::{Details, Fault};
pub use number::{parse_f32, parse_f64};
pub use print::print;
pub use source_map::{MethodMap, SourceMap};

use crate::classfile::{LimitError, Version};
use crate::classpath::ClassPath;
use complete::Classes;
use draft::Draft;
use fault::{Errors, Lines};
use lex::{Lexer, Token};
use parse::Context;

/// A range of bytes in the text.
pub type Span = std::ops::Range<usize>;

type Result<T, E = Fault> = std::result::Result<T, E>;

/// The most bytes that a text may have.
pub const MAX_SOURCE: usize = 256 << 20;
/// The most bytes that repetition may add to a text.
pub const MAX_EXPANSION: usize = 16 << 20;
/// How deep braces, annotations and `.repeat` may nest.
pub const MAX_NESTING: usize = 64;

/// The most errors that are reported for one text.
pub const MAX_ERRORS: usize = 20;

/// The version of a class with no `.bytecode`: the last that needs no stack maps.
const DEFAULT_VERSION: Version = Version::new(49, 0);

/// How to assemble. The default reads no file, and needs no JDK.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Where to find the classes that are not being assembled. Where a stack map needs the common superclass of
    /// classes that are not found, it has `java/lang/Object`.
    pub class_path: Option<&'a ClassPath>,
    /// Check each class, and warn of what a JVM would reject.
    pub check: bool,
}

/// One text to assemble.
#[derive(Clone, Copy, Debug, Default)]
pub struct Source<'a> {
    pub text: &'a str,
    /// Record this file name and the text's own line numbers, in place of `.source` and `.line`.
    pub debug_name: Option<&'a str>,
    /// Where the files that `.attribute` names are. With no directory, naming one is an error.
    pub directory: Option<&'a Path>,
}

/// One class of a text.
#[derive(Clone, Debug)]
pub struct Assembled {
    /// The name on its `.class` line, whatever the bytes say.
    pub name: String,
    pub bytes: Vec<u8>,
    pub warnings: Vec<Fault>,
    pub source_map: SourceMap,
}

/// Assembles the classes of one text, in order. Of its errors, it gives only the first.
pub fn assemble(text: &str, options: &Options<'_>) -> Result<Vec<Assembled>, Fault> {
    assemble_all(&[Source { text, ..Source::default() }], options).remove(0).map_err(|mut errors| errors.remove(0))
}

/// Assembles texts whose classes may use one another. For each text it gives the classes, or else one to
/// [`MAX_ERRORS`] errors.
pub fn assemble_all(sources: &[Source<'_>], options: &Options<'_>) -> Vec<Result<Vec<Assembled>, Vec<Fault>>> {
    let lines: Vec<_> = sources.iter().map(|source| Lines::new(source.text)).collect();
    let (mut outlines, mut texts) = (Vec::new(), Vec::new());
    for (source, lines) in sources.iter().zip(&lines) {
        let mut errors = Errors::default();
        let text = parse_text(source, lines, &mut outlines, &mut errors);
        texts.push(errors.conclude(text));
    }
    let classes = Classes::new(&outlines, options);
    let finish = |(text, lines): (Result<Vec<Parsed<'_>>, Vec<Fault>>, &Lines<'_>)| {
        let finish_class = |class: Parsed<'_>| class.finish(&classes, &outlines).map_err(|error| vec![error]);
        let mut assembled: Result<Vec<_>, _> = text.and_then(|text| text.into_iter().map(finish_class).collect());
        match &mut assembled {
            Ok(all) => all.iter_mut().flat_map(|class| &mut class.warnings).for_each(|warning| warning.locate(lines)),
            Err(errors) => errors.iter_mut().for_each(|error| error.locate(lines)),
        }
        assembled
    };
    texts.into_iter().zip(&lines).map(finish).collect()
}

struct Parsed<'a> {
    draft: Draft,
    /// Where its outline is among those of all the texts.
    outline: usize,
    /// What it takes to read the class again, if it uses `#end`. Only a complete class knows that index.
    again: Option<(Vec<Token<'a>>, Context<'a>)>,
}

fn parse_text<'a>(
    source: &'a Source<'a>,
    lines: &'a Lines<'a>,
    outlines: &mut Vec<Vec<u8>>,
    errors: &mut Errors,
) -> Result<Vec<Parsed<'a>>> {
    if source.text.len() > MAX_SOURCE {
        return Err(Fault::error("asm.limit", 0..0, format!("a file may have at most {} MiB", MAX_SOURCE >> 20)));
    }
    let (mut lexer, mut version, mut classes) = (Lexer::new(source.text), DEFAULT_VERSION, Vec::new());
    loop {
        let earlier = errors.count();
        let tokens = lexer.next_class(errors)?;
        if tokens.is_empty() {
            return Ok(classes);
        }
        // The lexer drops a line that it cannot read, and the parser would miss it.
        if errors.count() > earlier {
            continue;
        }
        let before = Context { source, lines, version, budget: lexer.budget };
        let mut after = before;
        let outcome = parse::class(&tokens, &mut after, u16::MAX / 2, errors);
        (version, lexer.budget) = (after.version, after.budget);
        let (draft, uses_pool_end) = match outcome {
            Ok(parsed) if errors.count() == earlier => parsed,
            Ok(_) => continue,
            Err(error) => {
                errors.defer(error)?;
                continue;
            }
        };
        outlines.push(draft.outline().map_err(|error| too_many(&draft, error))?);
        classes.push(Parsed { draft, outline: outlines.len() - 1, again: uses_pool_end.then_some((tokens, before)) });
    }
}

fn too_many(draft: &Draft, error: LimitError) -> Fault {
    Fault::error("asm.limit", draft.source_map.header.clone(), error.to_string())
}

impl Parsed<'_> {
    fn finish(self, classes: &Classes<'_>, outlines: &[Vec<u8>]) -> Result<Assembled> {
        let Self { mut draft, outline, again } = self;
        let mut outcome = classes.complete(&mut draft, &outlines[outline]);
        if let Some((tokens, mut context)) = again {
            let mut errors = Errors::default();
            let parsed = parse::class(&tokens, &mut context, draft.pool.count(), &mut errors);
            draft = errors.conclude(parsed).map_err(|mut errors| errors.remove(0))?.0;
            outcome = draft.outline().and_then(|outline| classes.complete(&mut draft, &outline));
        }
        let bytes = outcome.and_then(|()| draft.to_bytes()).map_err(|error| too_many(&draft, error))?;
        let Draft { name, warnings, source_map, .. } = draft;
        let mut assembled = Assembled { name, bytes, warnings, source_map };
        classes.check(&mut assembled);
        Ok(assembled)
    }
}
