//! Steps, and what follows from them: calls, returns, exceptions, allocation and locking.

use std::fmt;
use std::sync::Arc;

use super::Context;
use crate::classfile::{ExceptionHandler, Opcode};
use crate::runtime::{Arguments, MethodRef, Step};
use crate::trace::frame::{Frame, read_slots};
use crate::trace::method::Method;
use crate::trace::record::{Field, Record};
use crate::trace::slot::{Kind, Slot, list};

const HAS_FRAME: &str = "the thread is in a traced frame";

impl Context<'_> {
    fn frame(&self) -> Option<&Frame> {
        self.thread.frame_at(self.real_depth)
    }

    pub(super) fn step(&mut self, step: &Step) {
        self.thread.thrown = None;
        self.unwind_above(self.real_depth);
        if self.frame().is_some() {
            self.advance(step);
        } else if step.pc == 0 {
            let mut frame = self.new_frame(step.method);
            frame.read(step, self.java.vm, &mut self.shared.objects);
            self.enter(step.method, frame);
        } else {
            // The frame is older than the recording, so the kinds of its slots are unknown.
            return;
        }
        let (thread, frame) = (&*self.thread, self.thread.frames.last().expect(HAS_FRAME));
        self.shared.session.step(thread.place(), frame);

        // What lets another thread go on is recorded before it happens, so that the trace has them in order.
        let instruction = &frame.method.instructions[frame.at];
        let operands = &frame.stack[frame.stack.len() - instruction.pops..];
        if instruction.opcode == Opcode::Monitorexit && self.owns(operands[0]) {
            self.monitor("unlock", operands[0]);
        } else if instruction.opcode.is_return() && frame.lock.is_none_or(|lock| self.owns(lock)) {
            self.leave(operands.first().map_or(0, |result| result.word), operands.first().copied());
        } else if instruction.opcode.is_return() {
            // The return will throw, after it has popped the real frame. The thread's next event unwinds this one.
            let frame = self.thread.frames.last_mut().expect(HAS_FRAME);
            (frame.real_depth, frame.lock) = (usize::MAX, None);
        }
    }

    /// Finishes the frame's last instruction, and reads the frame before the next.
    fn advance(&mut self, step: &Step) {
        let frame = self.thread.frames.last_mut().expect(HAS_FRAME);
        let (last, has_completed, has_traced_callee) = (frame.at, !frame.has_caught, frame.has_traced_callee);
        let instruction = &frame.method.instructions[last];
        // Only these can change an object, or bring one into view.
        let may_show = self.shared.shows_objects
            && (!has_completed
                || instruction.opcode >= Opcode::Getstatic
                || (Opcode::Iastore..=Opcode::Sastore).contains(&instruction.opcode)
                || matches!(instruction.opcode, Opcode::Ldc | Opcode::LdcW | Opcode::Aaload));
        let (top, taken) = (frame.stack.last().copied(), may_show.then(|| frame.stack.clone()));
        frame.complete(step.depth.into());
        frame.read(step, self.java.vm, &mut self.shared.objects);

        let (place, frame) = (self.thread.place(), self.thread.frames.last().expect(HAS_FRAME));
        let instruction = &frame.method.instructions[last];
        let pushed = &frame.stack[frame.stack.len().saturating_sub(instruction.pushes.len())..];
        match instruction.opcode {
            _ if !has_completed => {}
            Opcode::New | Opcode::Newarray | Opcode::Anewarray | Opcode::Multianewarray => {
                let object = pushed[0];
                let array = self.shared.objects.address(object).filter(|object| object.class().is_array());
                let length = array.map(|array| array.length());
                let size = fmt::from_fn(|f| length.map_or(Ok(()), |length| write!(f, " of length {length}")));
                emit!(
                    self.shared.session, place, "allocate", { object: Field::Slot(object), length: length },
                    "{object}{size}"
                );
            }
            Opcode::Monitorenter => self.monitor("lock", top.expect("it has popped the object")),
            _ if instruction.is_call() && !has_traced_callee && !pushed.is_empty() => emit!(
                self.shared.session, place, "result", { callee: &instruction.details, value: Field::Slots(pushed) },
                "of {} is {}", instruction.operands, pushed[0]
            ),
            _ => {}
        }
        if let Some(taken) = taken {
            self.show_objects(&taken);
        }
    }

    fn new_frame(&mut self, method: MethodRef) -> Frame {
        let count = &mut self.shared.method_count;
        let described = self.shared.methods.entry(method).or_insert_with(|| {
            *count += 1;
            Arc::new(Method::of(method, *count - 1))
        });
        Frame::new(described.clone(), method.class, self.real_depth)
    }

    fn enter(&mut self, called: MethodRef, mut frame: Frame) {
        if let Some(caller) = self.thread.frames.last_mut() {
            caller.has_traced_callee |= caller.real_depth + 1 == frame.real_depth;
        }
        if frame.method.is_synchronized && !frame.method.is_native {
            let mut mirror = || self.shared.objects.object(self.java.vm, called.class.mirror().reference());
            frame.lock = Some(if called.is_static() { mirror() } else { Slot { name: "", ..frame.locals[0] } });
        }
        self.thread.frames.push(frame);
        let Frame { method, locals, lock, .. } = self.thread.frames.last().expect(HAS_FRAME);
        let arguments = &locals[..method.parameters.len()];
        self.shared.session.enter(method);
        emit!(
            self.shared.session, self.thread.place(), "call",
            { method: &method.name, native: Field::Flag(method.is_native), arguments: Field::Slots(arguments) },
            "{}{} with [{}]", if method.is_native { "native " } else { "" }, method.name, list(arguments)
        );
        if let Some(lock) = *lock {
            self.monitor("lock", lock);
        }
        if self.shared.shows_objects {
            self.show_objects(&[]);
        }
    }

    /// Returns from the innermost frame with these bits, which are those of `popped` if it had them on its stack.
    fn leave(&mut self, word: u64, popped: Option<Slot>) {
        let frame = self.thread.frames.last().expect(HAS_FRAME);
        // JVMS 6.5.ireturn.
        let word = match frame.method.result {
            b'Z' => word & 1,
            b'B' => word as i8 as u64,
            b'C' => word as u16 as u64,
            b'S' => word as i16 as u64,
            _ => word,
        };
        let kinds = Kind::of_letter(frame.method.result);
        let first = match (popped.filter(|slot| slot.kind == Kind::Reference), kinds.first()) {
            (Some(object), _) => object,
            (None, kind) => kind.map_or_else(Slot::default, |&kind| self.shared.objects.slot(self.java.vm, kind, word)),
        };
        let value = &[first, first.high()][..kinds.len()];
        let said = fmt::from_fn(|f| value.first().map_or(Ok(()), |value| write!(f, "{value} ")));
        self.pop_frame("return", ("value", Field::Slots(value)), said);
    }

    /// Pops the innermost frame, and says where its caller goes on if that is traced.
    fn pop_frame(&mut self, event: &'static str, outcome: (&'static str, Field), said: impl fmt::Display) {
        if let Some(lock) = self.thread.frames.last().and_then(|frame| frame.lock) {
            self.monitor("unlock", lock);
        }
        let (frame, outer) = self.thread.frames.split_last().expect(HAS_FRAME);
        let caller = outer.last().filter(|caller| caller.real_depth + 1 == frame.real_depth);
        let pc = caller.and_then(Frame::pc);
        let to = fmt::from_fn(|f| match caller.zip(pc) {
            Some((caller, pc)) => write!(f, " to {} at {pc}", caller.method.short_name),
            None => Ok(()),
        });
        self.shared.session.record(Record {
            event,
            place: Some(self.thread.place()),
            fields: &[
                ("method", Field::Text(&frame.method.name)),
                outcome,
                ("to", caller.map(|caller| &caller.method.name).into()),
                ("to_pc", pc.into()),
            ],
            sentence: format_args!("{said}from {}{to}", frame.method.short_name),
        });
        self.thread.frames.pop();
    }

    pub(super) fn call_native(&mut self, method: MethodRef, arguments: Arguments) {
        self.unwind_above(self.real_depth - 1);
        let mut frame = self.new_frame(method);
        let read = |slot: u16, letter: u8| match letter {
            b'J' | b'D' => Some(arguments.get::<i64>(slot.into()) as u64),
            _ => Some(arguments.get::<i32>(slot.into()) as u64),
        };
        read_slots(&mut frame.locals, &read, self.java.vm, &mut self.shared.objects);
        self.enter(method, frame);
    }

    pub(super) fn return_from_native(&mut self, word: u64) {
        self.unwind_above(self.real_depth);
        if self.frame().is_some() {
            self.leave(word, None);
        }
    }

    /// The pending exception, which has reached the current frame, if that is traced.
    pub(super) fn throw(&mut self) -> Option<Slot> {
        self.unwind_above(self.real_depth);
        self.frame().is_some().then(|| self.pending())
    }

    /// The current frame has this handler for the pending exception, or is about to be popped.
    pub(super) fn search(&mut self, caught: Option<&ExceptionHandler>) {
        let Some(exception) = self.throw() else { return };
        let (place, frame) = (self.thread.place(), self.thread.frames.last().expect(HAS_FRAME));
        let covering = frame
            .method
            .handlers
            .iter()
            .filter(|(handler, _)| frame.pc().is_some_and(|pc| (handler.start_pc..handler.end_pc).contains(&pc)));
        for (handler, class) in covering {
            let (&ExceptionHandler { start_pc, end_pc, handler_pc, .. }, catches) = (handler, caught == Some(handler));
            emit!(
                self.shared.session, place, "handler",
                {
                    method: &frame.method.name, start_pc: start_pc, end_pc: end_pc, handler_pc: handler_pc,
                    class: class.as_ref(), catches: Field::Flag(catches)
                },
                "at {handler_pc} for {} in {start_pc}..{end_pc} {} {exception}",
                class.as_deref().unwrap_or("anything"), if catches { "catches" } else { "does not catch" }
            );
            if catches {
                break;
            }
        }
        match caught {
            Some(_) => self.thread.frames.last_mut().expect(HAS_FRAME).has_caught = true,
            None => self.unwind_above(self.real_depth - 1),
        }
    }

    /// The pending exception, whose `throw` is recorded if it is news.
    fn pending(&mut self) -> Slot {
        let exception = self.shared.objects.slot(self.java.vm, Kind::Reference, self.java.pending.get().0.into());
        if self.thread.thrown.replace(exception) != Some(exception) {
            let frame = self.thread.frames.last().expect(HAS_FRAME);
            let at = fmt::from_fn(|f| frame.pc().map_or(Ok(()), |pc| write!(f, " at {pc}")));
            emit!(
                self.shared.session, self.thread.place(), "throw",
                { exception: Field::Slot(exception), method: &frame.method.name, pc: frame.pc() },
                "{exception} in {}{at}", frame.method.short_name
            );
        }
        exception
    }

    /// Pops the frames above a real depth. A frame that throws as it returns is gone before the VM tells of that.
    #[inline]
    fn unwind_above(&mut self, real_depth: usize) {
        while self.thread.frames.last().is_some_and(|frame| frame.real_depth > real_depth) {
            let exception = self.pending();
            self.pop_frame("unwind", ("exception", Field::Slot(exception)), format_args!("{exception} "));
        }
    }

    fn owns(&self, object: Slot) -> bool {
        self.shared.objects.address(object).is_some_and(|object| self.java.holds_lock(object))
    }

    fn monitor(&mut self, event: &'static str, object: Slot) {
        emit!(self.shared.session, self.thread.place(), event, { object: Field::Slot(object) }, "{object}");
    }
}
