//! `LambdaMetafactory.metafactory`.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::super::super::frames::{Traits, traits};
use super::super::super::{boxes, jdk};
use super::writer::{self, OBJECT, Writer, Written, descriptor_of};
use super::{Site, Types};
use crate::classfile::{ClassFlags, MethodFlags, Opcode, ReferenceKind};
use crate::runtime::{CallSite, ClassRef, JavaThread, LinkedCall, MethodRef, Result};

/// Makes an instance. No class file can have such a name, and reflection does not show it.
const FACTORY: &[u8] = b"<new>";

/// One step in passing a value from one type to another.
#[derive(Clone, Copy)]
enum Step {
    Cast(ClassRef),
    /// The primitive's descriptor, and the name of its box.
    Box(u8, &'static str),
    Unbox(ClassRef, &'static str),
    Widen(Opcode),
}

/// The steps from `from` to `to`, if the specification allows them and they are simple. `actual` is what `from` is
/// said to be at run time. A result, unlike an argument, may be cast to what is not its supertype.
fn convert(thread: &JavaThread, from: ClassRef, actual: ClassRef, to: ClassRef, is_result: bool) -> Option<Vec<Step>> {
    let cast = |from: ClassRef, to: ClassRef| (from != to && to != thread.vm.object_class()).then_some(Step::Cast(to));
    let widen = |from, to| match (from, to) {
        _ if from == to => Some(None),
        (b'B' | b'S' | b'C', b'I') | (b'B', b'S') => Some(None),
        (b'B' | b'S' | b'C' | b'I', b'J') => Some(Some(Step::Widen(Opcode::I2l))),
        (b'B' | b'S' | b'C' | b'I', b'D') => Some(Some(Step::Widen(Opcode::I2d))),
        _ => None,
    };
    Some(match (actual.primitive, to.primitive) {
        (None, None) if is_result || actual.is_assignable_to(to) => {
            cast(from, if is_result { to } else { actual }).into_iter().collect()
        }
        (Some(from), Some(to)) => widen(from, to)?.into_iter().collect(),
        (Some(letter), None) => {
            let name = boxes::box_name(letter)?;
            (to.is(name) || to == thread.vm.object_class()).then(|| vec![Step::Box(letter, name)])?
        }
        (None, Some(to)) => {
            let (letter, name) = boxes::boxed_by(actual)?;
            [cast(from, actual), Some(Step::Unbox(thread.vm.primitive(letter), name)), widen(letter, to)?]
                .into_iter()
                .flatten()
                .collect()
        }
        _ => return None,
    })
}

fn write_steps(writer: &mut Writer, steps: &[Step]) -> Written {
    steps.iter().try_for_each(|&step| match step {
        Step::Cast(class) => writer.op_on(Opcode::Checkcast, class.name()),
        Step::Box(letter, name) => writer.call(
            Opcode::Invokestatic,
            name.as_bytes(),
            b"valueOf",
            format!("({})L{name};", char::from(letter)).as_bytes(),
        ),
        Step::Unbox(primitive, name) => {
            let descriptor = [b"()", &descriptor_of(primitive)[..]].concat();
            writer.call(Opcode::Invokevirtual, name.as_bytes(), format!("{primitive}Value").as_bytes(), &descriptor)
        }
        Step::Widen(opcode) => {
            writer.op(opcode);
            Ok(())
        }
    })
}

/// A lambda that has passed every check.
struct Lambda<'a> {
    site: &'a Site<'a>,
    /// The interface method, erased.
    descriptor: &'a [u8],
    erased: Types,
    kind: ReferenceKind,
    referenced: ClassRef,
    method: MethodRef,
    /// For each parameter of the interface method, then for its result.
    conversions: Vec<Vec<Step>>,
}

pub(super) fn link(thread: &mut JavaThread, site: &Site) -> Result<Option<CallSite>> {
    let Some(lambda) = check(thread, site)? else { return Ok(None) };
    let Some(class) = writer::define(thread, site.caller, write(&lambda))? else { return Ok(None) };
    let target = class.declared_method(FACTORY, site.descriptor).expect("it has just been written");
    Ok(Some(if site.types.parameters.is_empty() {
        let instance = thread.call(target, &[])?;
        CallSite::Constant(thread.keep(site.caller, instance))
    } else {
        CallSite::Call(LinkedCall { target, appendix: None })
    }))
}

fn check<'a>(thread: &mut JavaThread, site: &'a Site) -> Result<Option<Lambda<'a>>> {
    use ReferenceKind::*;
    let (caller, pool, interface) = (site.caller, &site.caller.get().file.pool, site.types.result);
    let &[erased, handle, instantiated] = site.arguments else { return Ok(None) };
    let (
        Ok(descriptor),
        Ok((kind @ (InvokeVirtual | InvokeStatic | InvokeSpecial | NewInvokeSpecial | InvokeInterface), index)),
        Ok(instantiated),
    ) = (pool.method_type(erased), pool.method_handle(handle), pool.method_type(instantiated))
    else {
        return Ok(None);
    };
    let erased = Types::resolve(thread, caller, descriptor)?;
    let (referenced, method) = thread.resolve_method(caller, index)?;
    let mut implementation = Types::resolve(thread, caller, method.descriptor)?;
    let instantiated = Types::resolve(thread, caller, instantiated)?;
    match kind {
        InvokeStatic => {}
        NewInvokeSpecial => implementation.result = referenced,
        _ => implementation.parameters.insert(0, referenced),
    }

    let captured = &site.types.parameters;
    let is_callable = method.is_static() == (kind == InvokeStatic)
        && (kind != InvokeSpecial || method.is(MethodFlags::PRIVATE) && referenced == caller)
        && (kind != NewInvokeSpecial || !referenced.flags.contains(ClassFlags::ABSTRACT))
        && (!method.is(MethodFlags::PROTECTED) || method.class.is_in_package_of(&caller))
        && !referenced.is_array()
        && !method.is_signature_polymorphic()
        && !traits(method).contains(Traits::CALLER_SENSITIVE);
    let has_receiver = !matches!(kind, InvokeStatic | NewInvokeSpecial);
    let is_captured = |(position, (given, &wanted)): (usize, (&ClassRef, &ClassRef))| {
        *given == wanted || position == 0 && has_receiver && given.is_assignable_to(wanted)
    };
    let specializes = |(special, &general): (&ClassRef, &ClassRef)| special.is_assignable_to(general);
    // The library gives a serialisable lambda methods that refuse to serialise it.
    let serializable = thread.boot_class("java/io/Serializable")?;
    let fits = interface.is_interface()
        && !interface.inherits(serializable)
        && !site.name.starts_with(b"<")
        && instantiated.parameters.len() == erased.parameters.len()
        && captured.len() + erased.parameters.len() == implementation.parameters.len()
        && implementation.parameters.len() < 100
        && captured.iter().zip(&implementation.parameters).enumerate().all(is_captured)
        && instantiated
            .parameters
            .iter()
            .zip(&erased.parameters)
            .chain([(&instantiated.result, &erased.result)])
            .all(specializes);
    if !is_callable || !fits {
        return Ok(None);
    }

    let passed =
        erased.parameters.iter().zip(&instantiated.parameters).zip(&implementation.parameters[captured.len()..]);
    let parameters = passed.map(|((&from, &actual), &to)| convert(thread, from, actual, to, false));
    let (from, to) = (implementation.result, erased.result);
    let result = match (from.primitive, to.primitive) {
        (_, Some(b'V')) => Some(Vec::new()),
        (Some(b'V'), _) => None,
        _ => convert(thread, from, from, instantiated.result, true).and(convert(thread, from, from, to, true)),
    };
    let conversions = parameters.chain([result]).collect::<Option<_>>();
    Ok(conversions.map(|conversions| Lambda { site, descriptor, erased, kind, referenced, method, conversions }))
}

fn write(lambda: &Lambda) -> Written<Writer> {
    static COUNT: AtomicU32 = AtomicU32::new(1);
    let Lambda { site, referenced, method, .. } = *lambda;
    let suffix =
        if jdk().feature < 21 { format!("$$Lambda${}", COUNT.fetch_add(1, Relaxed)) } else { "$$Lambda".into() };
    let mut writer = Writer::new(site.caller, &suffix, 55)?;
    let (this, interface) = (writer.name.clone(), writer.class.pool.class(site.types.result.name())?);
    writer.class.interfaces.push(interface);
    let captured = site.types.parameters.iter().zip(1..);
    let fields: Vec<_> =
        captured.map(|(&class, number)| (class, format!("arg${number}").into_bytes(), descriptor_of(class))).collect();
    let max_stack = 2 * (fields.len() + lambda.erased.parameters.len()) + 3;

    let constructor =
        [b"(", &fields.iter().flat_map(|(.., descriptor)| descriptor.clone()).collect::<Vec<_>>()[..], b")V"].concat();
    writer.op(Opcode::Aload0);
    writer.call(Opcode::Invokespecial, OBJECT, b"<init>", b"()V")?;
    let mut slot = 1;
    for (class, name, descriptor) in &fields {
        writer.add_field(name, descriptor)?;
        writer.op(Opcode::Aload0);
        writer.load(*class, &mut slot);
        writer.field(Opcode::Putfield, &this, name, descriptor)?;
    }
    writer.op(Opcode::Return);
    writer.add_method(MethodFlags::PRIVATE, b"<init>", &constructor, 3)?;

    writer.op_on(Opcode::New, &this)?;
    writer.op(Opcode::Dup);
    slot = 0;
    fields.iter().for_each(|(class, ..)| writer.load(*class, &mut slot));
    writer.call(Opcode::Invokespecial, &this, b"<init>", &constructor)?;
    writer.op(Opcode::Areturn);
    writer.add_method(MethodFlags::PRIVATE | MethodFlags::STATIC, FACTORY, site.descriptor, 2 * fields.len() + 2)?;

    if lambda.kind == ReferenceKind::NewInvokeSpecial {
        writer.op_on(Opcode::New, referenced.name())?;
        writer.op(Opcode::Dup);
    }
    for (_, name, descriptor) in &fields {
        writer.op(Opcode::Aload0);
        writer.field(Opcode::Getfield, &this, name, descriptor)?;
    }
    slot = 1;
    for (&class, steps) in lambda.erased.parameters.iter().zip(&lambda.conversions) {
        writer.load(class, &mut slot);
        write_steps(&mut writer, steps)?;
    }
    let opcode = match lambda.kind {
        ReferenceKind::InvokeStatic => Opcode::Invokestatic,
        ReferenceKind::NewInvokeSpecial => Opcode::Invokespecial,
        _ if referenced.is_interface() => Opcode::Invokeinterface,
        _ => Opcode::Invokevirtual,
    };
    if referenced.is_interface() {
        let index = writer.class.pool.interface_method_ref(referenced.name(), method.name, method.descriptor)?;
        writer.op_with(opcode, index);
        if opcode == Opcode::Invokeinterface {
            writer.code.extend([method.signature().slots as u8, 0]);
        }
    } else {
        writer.call(opcode, referenced.name(), method.name, method.descriptor)?;
    }
    write_steps(&mut writer, lambda.conversions.last().expect("there is one for the result"))?;
    writer.leave(lambda.erased.result);
    writer.add_method(MethodFlags::PUBLIC, site.name, lambda.descriptor, max_stack)?;
    Ok(writer)
}
