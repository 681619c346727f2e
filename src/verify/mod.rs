//! The verifier (JVMS 4.9 and 4.10), and what else follows from knowing the types in a method.
//!
//! The interpreter's `unsafe` code is sound only for classes that [`verify`] accepts. One abstract machine applies each
//! instruction to a frame of types. Type checking drives it through the code once, against the declared stack map;
//! inference drives it until the frames at all joins stop changing. Accepting is the path that is tuned: a fault is
//! explained by running its method a second time, with every value carrying its origin.
//!
//! Where the JVMS and HotSpot differ, this follows HotSpot; docs/verify.md has the list.
//!
//! ```
//! use demitasse::classfile::{ClassBuilder, ClassFile, Version};
//! use demitasse::verify::{NoClasses, verify};
//!
//! let bytes = ClassBuilder::new(Version::new(61, 0), "Seed", Some("java/lang/Object"))?.to_bytes()?;
//! verify(&ClassFile::parse(&bytes)?, &mut NoClasses)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod check;
mod compute;
mod coverage;
mod error;
mod explain;
mod fault;
mod flow;
mod frame;
mod header;
mod hierarchy;
mod infer;
mod lattice;
mod library;
mod limits;
mod machine;
mod operands;
mod progress;
mod slots;
mod step;
mod subroutine;
mod symbols;
mod ty;

pub use compute::StackMap;
pub use error::{Failure, VerifyError};
pub use fault::{Label, Place, Rule};
pub use frame::{Frame, Type, Window};
pub use header::LoadError;
pub use hierarchy::{Hierarchy, NoClasses};
pub use library::{Library, Loader};
pub use limits::{Limits, limits};

use self::fault::Stop;
use self::hierarchy::{AnyHierarchy, Erased};
use self::machine::{Machine, Mode, Observer};
use crate::classfile::ClassFile;

/// Verifies every method of a class that has passed the format checks, and stops at the first fault.
pub fn verify<H: Hierarchy>(class: &ClassFile<'_>, hierarchy: &mut H) -> Result<(), Failure<H::Error>> {
    erased(hierarchy, |hierarchy| {
        let mut machine = start(class, hierarchy);
        verify_methods(&mut machine).map_err(|stop| explain(&mut machine, stop))
    })
}

/// Verifies the method at this index, and shows `visit` the frame before each instruction, in the order of the code.
///
/// It leaves out the instructions after a fault and, in a class without stack maps, dead code. A frame has only the
/// slots in `window`, which bounds its cost.
pub fn each_frame<H: Hierarchy>(
    class: &ClassFile<'_>,
    method: usize,
    hierarchy: &mut H,
    window: Window,
    mut visit: impl FnMut(u16, Frame),
) -> Result<(), Failure<H::Error>> {
    erased(hierarchy, |hierarchy| {
        let mut machine = start(class, hierarchy);
        if class.version.major == 50 && machine.run(method, None).is_err_and(|stop| may_fall_back(&stop)) {
            machine.mode = Mode::Infer;
        }
        let mut observer = |machine: &Machine<'_>| visit(machine.pc, machine.frame(window));
        machine.run(method, Some(&mut observer)).map_err(|stop| explain(&mut machine, stop))
    })
}

/// Computes the stack map of the method at this index, ignoring its present one and its limits.
///
/// Code that cannot verify gets the best frames to be had, so that the verifier later finds the real fault. There are
/// none if the method has subroutines, or if its instructions or handlers cannot be read.
pub fn stack_map<H: Hierarchy>(class: &ClassFile<'_>, method: usize, hierarchy: &mut H) -> Result<StackMap, H::Error> {
    let mut hierarchy = Erased::new(hierarchy);
    let map = Machine::new(class, &mut hierarchy, Mode::Compute).compute(method).unwrap_or_default();
    hierarchy.error.map_or(Ok(map), Err)
}

/// Runs `work`, for which an error of `None` means that the hierarchy failed.
fn erased<H: Hierarchy>(
    hierarchy: &mut H,
    work: impl FnOnce(&mut AnyHierarchy<'_>) -> Result<(), Option<Box<VerifyError>>>,
) -> Result<(), Failure<H::Error>> {
    let mut hierarchy = Erased::new(hierarchy);
    work(&mut hierarchy).map_err(|error| match error {
        Some(error) => Failure::Rejected(error),
        None => Failure::Lookup(hierarchy.error.expect("a failed lookup leaves its error")),
    })
}

fn start<'a>(class: &'a ClassFile<'a>, hierarchy: &'a mut AnyHierarchy<'_>) -> Machine<'a> {
    Machine::new(class, hierarchy, if class.version.major >= 50 { Mode::Check } else { Mode::Infer })
}

impl<'a> Machine<'a> {
    /// Verifies one method in the current mode.
    fn run(&mut self, method: usize, observer: Observer<'_, 'a>) -> fault::Result {
        let Some(code) = self.enter(method)? else { return Ok(()) };
        if self.mode == Mode::Check { self.check(&code, observer) } else { self.infer(&code, observer) }
    }
}

fn may_fall_back(stop: &Stop) -> bool {
    matches!(stop, Stop::Fault(fault) if !fault.is_final)
}

fn verify_methods(machine: &mut Machine<'_>) -> fault::Result {
    let outcome = (0..machine.class.methods.len()).try_for_each(|method| machine.run(method, None));
    // JVMS 4.10 lets version 50, and no other, have a second try without its stack maps.
    if machine.class.version.major == 50 && machine.mode == Mode::Check && outcome.as_ref().is_err_and(may_fall_back) {
        machine.mode = Mode::Infer;
        return verify_methods(machine);
    }
    outcome
}

/// Runs the method at fault again with origins, which gives the same fault more to say.
#[cold]
fn explain(machine: &mut Machine<'_>, stop: Stop) -> Option<Box<VerifyError>> {
    let Stop::Fault(mut fault) = stop else { return None };
    let (method, pc) = (machine.method, machine.pc);
    (machine.tracing, machine.suspect) = (true, fault.suspect);
    if let Err(Stop::Fault(traced)) = machine.run(method, None)
        && (machine.pc, traced.rule) == (pc, fault.rule)
    {
        fault = traced;
    }
    // If inference fails there too, no stack map could have helped, and it can show the paths that disagree.
    if machine.mode == Mode::Check && matches!(fault.rule, Rule::LocalType | Rule::FrameMismatch) {
        (machine.mode, machine.lattice.may_load) = (Mode::Infer, false);
        if let Err(Stop::Fault(inferred)) = machine.run(method, None) {
            let is_same = inferred.rule == Rule::LocalType && (machine.pc, inferred.rule) == (pc, fault.rule);
            if is_same || (inferred.rule, fault.rule) == (Rule::Merge, Rule::FrameMismatch) {
                fault = inferred;
            }
        }
    }
    Some(Box::new(VerifyError::new(machine.class, method, pc, *fault)))
}
