//! Resolving an instruction's symbolic reference when it first runs, and patching the instruction.

use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;

use super::VERIFIED;
use super::code::Code;
use super::ir::{Instruction, Link, Mode, Op, Operand};
use super::registers::*;
use super::select;
use crate::classfile::{self, ArrayType, ClassFlags, FieldFlags, Kind, Opcode, Operands, Tag};
use crate::frame::{Record, Reference, Slot};
use crate::runtime::exception::{ILLEGAL_ACCESS, INCOMPATIBLE_CHANGE, INSTANTIATION, NULL_POINTER};
use crate::runtime::{CallSite, ClassRef, Dispatch, Handle, JavaThread, Meta, MethodRef, Result};

/// Whether the instruction at `ip` has yet to be patched.
pub fn is_unresolved(ip: Ip) -> bool {
    let unresolved: [Handler; 3] = [resolve, handler::<UnresolvedTest<Acc>>, handler::<UnresolvedTest<In<1>>>];
    let current = ip.handler();
    unresolved.into_iter().any(|handler| std::ptr::fn_addr_eq(current, handler))
}

operations! {
    /// A type test of null resolves nothing. Its result, null or false, is zero.
    UnresolvedTest<X: Source>(r, Next) {
        if X::read::<Reference>(r).is_null() { next::<Next>(In::<0>::write(r, 0), 2) } else { r.to(resolve) }
    }
}

/// The handler of every instruction whose reference is not resolved.
#[inline(never)]
pub fn resolve(
    ip: Ip,
    locals: *mut Slot,
    record: *mut Record,
    thread: *mut JavaThread,
    accumulator: u64,
    double: f64,
) -> Exit {
    static PATCHING: Mutex<()> = Mutex::new(());
    let mut r = Registers { ip, locals, record, thread, accumulator, double };
    r.save();
    let code = Code::containing(r.method(), ip);
    let site = code.site(ip);
    let (modes, (method, bytecode)) = (site.modes(), code.instruction_at(r.method(), site));
    let fields = r.shared_fields();
    let operands = [0, 1].map(|index| Operand { mode: modes[index], field: (fields >> (16 * index)) as u16 });

    // Resolving may collect, so a reference in the accumulator waits in its slot, which the site counts as a root.
    let held = operands
        .iter()
        .enumerate()
        .find(|&(index, operand)| operand.mode == Mode::Accumulator && is_reference_operand(method, &bytecode, index));
    held.inspect(|(_, operand)| r.set(operand.field, accumulator as i32));
    let has_null_receiver = bytecode.opcode == Opcode::Invokespecial && r.get::<i32>(operands[0].field) == 0;
    let Ok((link, is_settled)) = r.thread().scope(|thread| link(thread, method, &bytecode, has_null_receiver)) else {
        return Exit::Throw;
    };
    held.inspect(|(_, operand)| r.accumulator = (r.get::<i32>(operand.field) as u32).into());

    let encoded =
        select::encode(&Instruction::new(Op::Symbolic(bytecode.opcode, Some(link)), operands), false, code.is_profiled);
    let _patching = PATCHING.lock();
    if !is_unresolved(ip) {
        return r.resume_with(ip.handler());
    }
    for (index, word) in [(1, Some(encoded.second())), (2, encoded.third)] {
        word.filter(|&word| word != ip.shared_word(index).load(Relaxed))
            .inspect(|&word| ip.shared_word(index).store(word, Relaxed));
    }
    if is_settled {
        ip.set_handler(encoded.handler);
    }
    r.resume_with(encoded.handler)
}

/// Whether field `a` (0) or `b` (1) is a reference that the instruction reads.
fn is_reference_operand(method: MethodRef, bytecode: &classfile::Instruction, index: usize) -> bool {
    match (bytecode.opcode, index) {
        (Opcode::Getfield | Opcode::Putfield | Opcode::Checkcast | Opcode::Instanceof, 1) => true,
        (Opcode::Putfield | Opcode::Putstatic, 0) => {
            Kind::of_letter(method.class.member_ref(bytecode.pool_index().expect(VERIFIED)).descriptor[0])
                == Kind::Reference
        }
        _ => false,
    }
}

/// Resolves an instruction of `method`, with the checks and the initialisation that the instruction adds.
///
/// Also returns whether that settles it. It does not while this thread is still initialising a class, since another
/// thread that ran the instruction would have to wait.
pub fn link(
    thread: &mut JavaThread,
    method: MethodRef,
    bytecode: &classfile::Instruction,
    has_null_receiver: bool,
) -> Result<(Link, bool)> {
    use Opcode::*;
    let (current, opcode, index) = (method.class, bytecode.opcode, bytecode.pool_index().unwrap_or(0));
    let mut to_initialize: Option<ClassRef> = None;
    let mut link = match (opcode, bytecode.operands) {
        (Getstatic | Putstatic | Getfield | Putfield, _) => {
            let (link, holder) = link_field(thread, method, opcode, index)?;
            to_initialize = holder;
            link
        }
        (Ldc | LdcW | Ldc2W, _) => {
            let cell = thread.resolve_constant(current, index)?;
            let pool = &current.file.pool;
            let dynamic = (pool.tag(index) == Some(Tag::Dynamic)).then(|| pool.dynamic(index).expect(VERIFIED));
            match dynamic.map_or(Kind::Reference, |dynamic| Kind::of_letter(dynamic.descriptor[0])) {
                Kind::Reference => Link::Cell(cell),
                kind => Link::Bits(kind, thread.vm.library.unbox(Handle::of(&cell))),
            }
        }
        (New, _) => {
            let class = thread.resolve_class(current, index)?;
            if class.flags.intersects(ClassFlags::INTERFACE | ClassFlags::ABSTRACT) {
                return Err(thread.throw(INSTANTIATION, class));
            }
            to_initialize = Some(class);
            Link::Class(class)
        }
        (_, Operands::NewArray(code)) => {
            Link::Class(thread.vm.primitive_array(ArrayType::element(code).expect(VERIFIED).letter()))
        }
        (Anewarray, _) => {
            let component = thread.resolve_class(current, index)?;
            Link::Class(thread.array_of(component)?)
        }
        (Checkcast | Instanceof | Multianewarray, _) => Link::Class(thread.resolve_class(current, index)?),
        (Invokedynamic, _) => link_of(thread.resolve_call_site(method, bytecode.pc as u16, index)?),
        _ => {
            let (referenced, resolved) = thread.resolve_method(current, index)?;
            thread.check_static(resolved, opcode == Invokestatic)?;
            match opcode {
                _ if resolved.is_signature_polymorphic() => {
                    link_of(thread.resolve_polymorphic(current, index, resolved)?)
                }
                Invokestatic => {
                    to_initialize = Some(resolved.class);
                    Link::Direct(resolved)
                }
                // This comes before any error of selection.
                Invokespecial if has_null_receiver => return Err(thread.throw_plain(NULL_POINTER)),
                Invokespecial => Link::Direct(thread.select_special(current, referenced, resolved)?),
                _ => match thread.vm.dispatch(referenced, resolved) {
                    Dispatch::Direct => Link::Direct(resolved),
                    Dispatch::Table(index) => Link::Table(index),
                    Dispatch::Cached(selector) => Link::Cached(selector),
                },
            }
        }
    };
    let Some(class) = to_initialize else { return Ok((link, true)) };
    thread.initialize(class)?;
    if let Link::Field { is_constant, .. } = &mut link {
        *is_constant &= class.is_initialized();
    }
    // Whoever is in one of a class's static methods is initialising it, or has waited for that.
    Ok((link, class.is_initialized() || class == current && method.is_static()))
}

fn link_of(site: Meta<CallSite>) -> Link {
    match site.get() {
        CallSite::Call(call) => Link::Linked(Meta::new(call)),
        CallSite::Constant(cell) => Link::Cell(*cell),
    }
}

/// Also returns the class that has a static field.
fn link_field(
    thread: &mut JavaThread,
    method: MethodRef,
    opcode: Opcode,
    index: u16,
) -> Result<(Link, Option<ClassRef>)> {
    let (current, field) = (method.class, thread.resolve_field(method.class, index)?);
    let is_static = matches!(opcode, Opcode::Getstatic | Opcode::Putstatic);
    let kind = if is_static { "static" } else { "non-static" };
    if field.is_static() != is_static {
        return Err(thread.throw(INCOMPATIBLE_CHANGE, format_args!("Expected {kind} field {field}")));
    }
    let is_final = field.flags.contains(FieldFlags::FINAL);
    // Before version 53, any method of a class may write its final fields.
    let is_strict = field.class.file.version.major >= 53;
    if is_final && matches!(opcode, Opcode::Putstatic | Opcode::Putfield) {
        let (initializer, name) = (if is_static { "<clinit>" } else { "<init>" }, classfile::mutf8::lossy(method.name));
        let place = if field.class != current {
            Some(format!("a different class ({current}) than the field's declaring class"))
        } else {
            (is_strict && name != initializer)
                .then(|| format!("a different method ({name}) than the initializer method {initializer} "))
        };
        if let Some(place) = place {
            return Err(thread
                .throw(ILLEGAL_ACCESS, format_args!("Update to {kind} final field {field} attempted from {place}")));
        }
    }
    let link = Link::Field {
        letter: field.letter(),
        is_volatile: field.flags.contains(FieldFlags::VOLATILE),
        // Natives set the streams of `System`, final or not.
        is_constant: is_final && is_strict && opcode == Opcode::Getstatic && !field.class.is("java/lang/System"),
        offset: field.offset,
        mirror: is_static.then(|| Meta::new(&field.class.shape.mirror)),
    };
    Ok((link, is_static.then_some(field.class)))
}
