//! When methods are translated: once at their first call, and again when they turn out to be hot.
//!
//! The first translation is quick and knows nothing. It counts, resolves as it goes, and notes the receivers of virtual
//! calls. The second uses all that. Both keep a method's locals in the same slots, so a running loop moves from one to
//! the other with a jump.

use std::sync::atomic::Ordering::{Relaxed, Release};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::code::{Code, body_of};
use super::flow::Body;
use super::handlers::call::{self, ForwardCall, InvokeCached, InvokeTable, ReturnLeaf, throw_in_caller};
use super::ir::Link;
use super::registers::*;
use super::translate::{Knowledge, Style, Target, translate};
use super::{Interpreter, jumps, linking};
use crate::classfile::{self, MethodFlags, Opcode, mutf8};
use crate::frame::Reference;
use crate::runtime::{ClassRef, JavaThread, Meta, MethodRef, Native, Origin, Result, Vm};

/// A call whose target has changed more often than this is not inlined, and is no longer watched.
const MOST_CHANGES: u64 = 3;

/// Where every method starts until it has code.
pub static FIRST_ENTRY: Stub<1> = Stub([prepare]);

/// Makes `code` the method's, unless another thread has replaced `previous` first.
fn install(method: MethodRef, mut code: Code, frame_slots: u32, previous: Option<&Code>) {
    static INSTALLING: Mutex<()> = Mutex::new(());
    let _installing = INSTALLING.lock();
    if Code::of(&method).map(std::ptr::from_ref) != previous.map(std::ptr::from_ref) {
        return;
    }
    // SAFETY: the method owned the box, and the new code takes it over. Readers see the same address throughout.
    code.previous = previous.map(|previous| unsafe { Box::from_raw(std::ptr::from_ref(previous).cast_mut()) });
    let at_least = if previous.is_some() { method.layout.slots.load(Relaxed) } else { 0 };
    method.layout.slots.store(frame_slots.max(at_least), Relaxed);
    let code = Box::leak(Box::new(code));
    method.code.store(std::ptr::from_ref(code) as usize, Release);
    method.entry.store(code.start().0, Release);
}

fn prepare_native(thread: &mut JavaThread, method: MethodRef) -> Result<()> {
    let words = |handler: Handler, function: usize| [handler as usize as u64, 0, function as u64];
    let is_observed = thread.vm.settings.observer.as_ref().is_some_and(|observer| observer.wants_steps(method));
    let mut leaf = thread.vm.library.find_leaf(method).map(|leaf| words(handler::<ReturnLeaf>, leaf as usize));
    let body = match thread.vm.library.find_native(thread, method)? {
        Native::Builtin(builtin) if is_observed => {
            leaf = None;
            words(super::observe::call_builtin, builtin as usize)
        }
        Native::Builtin(builtin) => words(call::call_builtin, builtin as usize),
        Native::Forward(forward) => words(handler::<ForwardCall>, forward as usize),
    };
    install(
        method,
        Code::of_words(leaf.into_iter().chain([body]).flatten()),
        method.signature().slots as u32 + 2,
        None,
    );
    Ok(())
}

fn is_trusted(method: MethodRef) -> bool {
    method.class.origin == Origin::Image
}

/// Returns false if the method's frame is too large.
pub fn translate_first(vm: &Vm, method: MethodRef, body: Body<'static>) -> bool {
    if vm.settings.verbose_method {
        let [class, name, descriptor] = [method.class.name(), method.name, method.descriptor].map(mutf8::lossy);
        vm.log("method,translate", format_args!("{class}.{name}{descriptor}"));
    }
    let settings = Interpreter::of(vm);
    let is_observed = vm.settings.observer.as_ref().is_some_and(|observer| observer.wants_steps(method));
    let is_folded = settings.folds && !is_observed;
    let optimize_after = Some(settings.optimize_after);
    let style = if is_folded { Style::Folded { optimize_after } } else { Style::Unfolded { probed: is_observed } };
    let (leaf, bytecode) = (vm.library.find_leaf(method).filter(|_| !is_observed), body.code.clone());
    let Some(translation) = translate(body, is_trusted(method), leaf, style) else { return false };
    let frame_slots = translation.frame_slots;
    install(method, Code::assemble(translation, bytecode, is_folded, false), frame_slots, None);
    true
}

slow_paths! {
    fn prepare(r, thread) {
        r.not_started();
        let method = r.method();
        if method.is(MethodFlags::NATIVE) {
            prepare_native(thread, method)?;
        } else if let Some(body) = body_of(method) {
            if !translate_first(thread.vm, method, body) {
                throw_in_caller(r);
                return Err(thread.stack_overflow());
            }
        } else {
            let receiver = r.get::<Reference>(0).class();
            throw_in_caller(r);
            return Err(thread.abstract_method_error(receiver, method, None));
        }
        Ok(r.become_method(method))
    }

    /// A method is hot. Field `a` is the offset of the loop that it is in, or 65,535 at its entry.
    fn promote(r, thread) {
        let method = r.method();
        let first = Code::containing(method, r.ip);
        if Code::of(&method).is_some_and(|newest| std::ptr::eq(newest, first)) {
            let body = body_of(method).expect("the method has been translated");
            let (leaf, bytecode) = (thread.vm.library.find_leaf(method), body.code.clone());
            let style =
                Style::Optimized { method, knowledge: &mut Observed { thread, resolved: FxHashMap::default() } };
            let mut translation =
                translate(body, is_trusted(method), leaf, style).expect("inlining adds only to small frames");
            jumps::simplify(&mut translation);
            let frame_slots = translation.frame_slots;
            install(method, Code::assemble(translation, bytecode, false, true), frame_slots, Some(first));
        }
        let optimized = Code::of(&method).expect("the method has been translated");
        // A loop can be missing if this frame entered it before a constant that rules it out was set.
        let entry = if r.ip.field(0) == u16::MAX { Some(optimized.start()) } else { optimized.entry(r.ip.field(0)) };
        Ok(entry.map_or(r.skip(2), |entry| r.at(entry)))
    }

    /// A profiled call has a receiver of another class than last time.
    fn profile_call(r, _) {
        let (fields, code) = (r.shared_fields(), Code::containing(r.method(), r.ip));
        let (last, class) = (last_receiver(fields), r.get::<Reference>(fields as u16).class());
        let is_table = std::ptr::fn_addr_eq(r.ip.handler(), handler::<InvokeTable<Yes>> as Handler);
        let is_cached = std::ptr::fn_addr_eq(r.ip.handler(), handler::<InvokeCached<Yes>> as Handler);
        if !code.is_profiled || !is_table && !is_cached {
            return Ok(r);
        }
        let selects = |class: ClassRef| class.virtual_method(r.ip.read(16));
        let is_change = !(is_table && last.is_some_and(|last| selects(last) == selects(class)));
        // The word keeps no class alive, so one that may be unloaded ends the profile.
        let (changes, id) = if class.is_permanent() {
            ((fields >> 16 & 0xFFFF) + u64::from(is_change), class.shape.id())
        } else {
            (0xFFFF, 0)
        };
        r.ip.shared_word(1).store(fields & 0xFFFF | changes.min(0xFFFF) << 16 | u64::from(id) << 32, Relaxed);
        if changes > MOST_CHANGES {
            r.ip.set_handler(if is_table { handler::<InvokeTable<No>> } else { handler::<InvokeCached<No>> });
        }
        Ok(r)
    }
}

fn last_receiver(fields: u64) -> Option<ClassRef> {
    Meta::from_address(((fields >> 32) as usize) << 3)
}

/// What the first translations have found out.
struct Observed<'a> {
    thread: &'a mut JavaThread,
    /// For each method, its patched instructions by bytecode offset, in order.
    resolved: FxHashMap<MethodRef, Vec<(u16, Ip)>>,
}

impl Observed<'_> {
    fn patched(&mut self, method: MethodRef, pc: u32) -> Option<Ip> {
        let resolved = self.resolved.entry(method).or_insert_with(|| {
            let first = std::iter::successors(Code::of(&method), |code| code.previous.as_deref()).last();
            let instructions = first.into_iter().flat_map(Code::symbolic_instructions);
            let mut resolved: Vec<_> = instructions.filter(|&(_, ip)| !linking::is_unresolved(ip)).collect();
            resolved.sort_unstable_by_key(|&(pc, _)| pc);
            resolved
        });
        resolved.binary_search_by_key(&(pc as u16), |&(pc, _)| pc).ok().map(|index| resolved[index].1)
    }
}

impl Knowledge for Observed<'_> {
    fn link(&mut self, method: MethodRef, instruction: &classfile::Instruction) -> Option<Link> {
        self.patched(method, instruction.pc)?;
        // It has succeeded before, so this only reads the result: it runs no Java code and does not collect.
        linking::link(self.thread, method, instruction, false).ok().map(|(link, _)| link)
    }

    fn target(&mut self, caller: MethodRef, instruction: &classfile::Instruction, link: Link) -> Option<Target> {
        let fields = self.patched(caller, instruction.pc)?.shared_word(1).load(Relaxed);
        let receiver = || last_receiver(fields).filter(|_| fields >> 16 & 0xFFFF <= MOST_CHANGES);
        let (method, receiver) = match link {
            Link::Direct(method) => (method, None),
            Link::Linked(call) if call.appendix.is_none() && instruction.opcode == Opcode::Invokedynamic => {
                (call.target, None)
            }
            Link::Table(index) => (receiver()?.virtual_method(index), receiver()),
            Link::Cached(selector) => (Meta::at(receiver()?.cache.get(selector)?), receiver()),
            _ => return None,
        };
        let library = self.thread.vm.library;
        // Only folded code is profiled, and only that has been left out of any trace.
        let first = std::iter::successors(Code::of(&method), |code| code.previous.as_deref()).last()?;
        let is_replaceable = first.is_profiled || method.is(MethodFlags::NATIVE);
        let can_inline = |body: &Body| {
            first.renamed_locals().is_none()
                && !library.needs_frame(method)
                && body.code.instructions().flatten().all(|other| other.opcode != Opcode::Monitorenter)
        };
        is_replaceable.then(|| Target {
            method,
            receiver,
            intrinsic: library.find_intrinsic(method),
            leaf: library.find_leaf(method),
            body: body_of(method)
                .filter(|body| body.code.code.len() <= super::translate::LONGEST_INLINED && can_inline(body)),
        })
    }
}
