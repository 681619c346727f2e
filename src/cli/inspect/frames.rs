//! `--frames`: the verifier's types before each instruction.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::classfile::ClassFile;
use crate::diagnostic::Diagnostic;
use crate::verify::{Failure, Library, Type, Window, each_frame};

/// How many slots are shown. It keeps a listing in proportion to the code.
const SHOWN: Window = Window { locals: 256, stack: 32 };

/// The types before one instruction, one for each slot.
pub(super) struct Frame {
    pc: u32,
    /// Shared with the frame before, if they are the same.
    pub(super) locals: Rc<[Rc<str>]>,
    pub(super) has_new_locals: bool,
    pub(super) stack: Box<[Rc<str>]>,
}

/// The frames of each method. It is empty without `--frames`.
#[derive(Default)]
pub(super) struct Frames(Vec<Vec<Frame>>);

impl Frames {
    /// Follows each method up to its first fault, which goes into `diagnostics`. A class that cannot be found is
    /// assumed to fit.
    pub(super) fn of(class: &ClassFile<'_>, library: &Library<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut loader = library.lenient(class);
        let mut names = FxHashMap::<Type, Rc<str>>::default();
        let mut name = |slot: Type| names.entry(slot).or_insert_with_key(|slot| slot.to_string().into()).clone();
        let of_method = |method| {
            let (mut frames, mut last_locals) = (Vec::<Frame>::new(), (Vec::new(), 0));
            let outcome = each_frame(class, method, &mut loader, SHOWN, |pc, frame| {
                let hidden = frame.hidden;
                let stack = summary(hidden.stack).into_iter().chain(frame.stack.into_iter().map(&mut name)).collect();
                let locals = (frame.locals, hidden.locals);
                let unchanged = frames.last().filter(|_| locals == last_locals).map(|last| last.locals.clone());
                let has_new_locals = unchanged.is_none();
                last_locals = locals;
                let locals = unchanged.unwrap_or_else(|| {
                    last_locals.0.iter().cloned().map(&mut name).chain(summary(hidden.locals)).collect()
                });
                frames.push(Frame { pc: pc.into(), locals, has_new_locals, stack });
            });
            diagnostics.extend(outcome.err().map(|failure| match failure {
                Failure::Rejected(error) => error.diagnostic(),
                Failure::Lookup(error) => Diagnostic::error("", error.to_string()),
            }));
            frames
        };
        Self((0..class.methods.len()).map(of_method).collect())
    }

    pub(super) fn before(&self, method: usize, pc: u32) -> Option<&Frame> {
        let frames = self.0.get(method)?;
        frames.binary_search_by_key(&pc, |frame| frame.pc).ok().map(|position| &frames[position])
    }
}

fn summary(hidden: usize) -> Option<Rc<str>> {
    (hidden > 0).then(|| format!("({hidden} more)").into())
}
