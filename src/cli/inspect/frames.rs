//! `--frames`: the verifier's types before each instruction.

use std::rc::Rc;

use crate::classfile::ClassFile;
use crate::diagnostic::Diagnostic;
use crate::verify::{Failure, Library, Type, each_frame};

/// How many slots of the stack, and of the locals, are shown. It keeps a listing in proportion to the code.
const MAX_SLOTS: usize = 256;

/// The types before one instruction, one for each slot.
pub(super) struct Frame {
    pc: u32,
    /// Shared with the frame before, if they are the same.
    pub(super) locals: Rc<[String]>,
    pub(super) has_new_locals: bool,
    pub(super) stack: Vec<String>,
}

/// The frames of each method. It is empty without `--frames`.
#[derive(Default)]
pub(super) struct Frames(Vec<Vec<Frame>>);

impl Frames {
    /// Follows each method up to its first fault, which goes into `diagnostics`. A class that cannot be found is
    /// assumed to fit.
    pub(super) fn of(class: &ClassFile<'_>, library: &Library<'_>, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut loader = library.lenient(class);
        let of_method = |method| {
            let (mut frames, mut last_locals) = (Vec::<Frame>::new(), Vec::new());
            let outcome = each_frame(class, method, &mut loader, |pc, frame| {
                let unchanged = frames.last().filter(|_| frame.locals == last_locals).map(|last| last.locals.clone());
                let (hidden, top) = frame.stack.split_at(frame.stack.len().saturating_sub(MAX_SLOTS));
                let stack = summary(hidden).into_iter().chain(top.iter().map(Type::to_string)).collect();
                let has_new_locals = unchanged.is_none();
                let locals = unchanged.unwrap_or_else(|| {
                    let (first, hidden) = frame.locals.split_at(frame.locals.len().min(MAX_SLOTS));
                    first.iter().map(Type::to_string).chain(summary(hidden)).collect()
                });
                frames.push(Frame { pc: pc.into(), locals, has_new_locals, stack });
                last_locals = frame.locals;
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

fn summary(hidden: &[Type]) -> Option<String> {
    (!hidden.is_empty()).then(|| format!("({} more)", hidden.len()))
}
