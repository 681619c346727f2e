//! Initialisation (JVMS 5.5).

use std::sync::atomic::Ordering::Release;

use parking_lot::{Condvar, Mutex};

use super::exception::{ERROR, IN_INITIALIZER, NO_CLASS_DEF};
use super::{ClassRef, Event, Handle, JavaThread, Meta, Result, State, Thrown};
use crate::classfile::Constant;
use crate::classfile::attribute::ConstantValue;

/// One lock stands for every class's initialisation lock: it is held only to change a state.
#[derive(Default)]
pub(super) struct Lock {
    /// The classes being initialised, and by whom.
    pub initializers: Mutex<Vec<(ClassRef, Meta<JavaThread>)>>,
    settled: Condvar,
}

impl JavaThread {
    /// Returns once `class` is initialised, or is being initialised by this thread.
    #[inline]
    pub fn initialize(&mut self, class: ClassRef) -> Result<()> {
        if class.is_initialized() { Ok(()) } else { self.initialize_slowly(class) }
    }

    fn initialize_slowly(&mut self, class: ClassRef) -> Result<()> {
        self.link(class)?;
        let (lock, claim) = (&self.vm.initialization, (class, Meta::new(self)));
        loop {
            let mut initializers = lock.initializers.lock();
            match class.state() {
                State::Initialized => return Ok(()),
                State::Initializing if initializers.contains(&claim) => return Ok(()),
                State::Initializing => {
                    drop(initializers);
                    self.blocking(|| {
                        lock.settled.wait_while(&mut lock.initializers.lock(), |_| class.state() == State::Initializing)
                    });
                }
                State::Erroneous => {
                    drop(initializers);
                    let cause = class
                        .with_rarities(|rare| rare.initialization_failure)
                        .map_or(Handle::NULL, |cell| Handle::of(cell.get()));
                    return Err(self.throw_caused(
                        NO_CLASS_DEF,
                        Some(&format!("Could not initialize class {class}")),
                        cause,
                    ));
                }
                State::Loaded | State::Linked => {
                    initializers.push(claim);
                    class.state.store(State::Initializing as u8, Release);
                    break;
                }
            }
        }
        self.notify(|| Event::Class(class, State::Initializing));
        let result = self.scope(|thread| {
            thread.handle(class.mirror().reference());
            thread.run_initializers(class)
        });
        let state = if result.is_ok() { State::Initialized } else { State::Erroneous };
        self.notify(|| Event::Class(class, state));
        let mut initializers = lock.initializers.lock();
        initializers.retain(|&other| other != claim);
        class.state.store(state as u8, Release);
        lock.settled.notify_all();
        result
    }

    fn run_initializers(&mut self, class: ClassRef) -> Result<()> {
        let prepared = self.check_native_stack().and_then(|()| self.assign_constants(class)).and_then(|()| {
            if class.is_interface() {
                return Ok(());
            }
            class.super_class.map_or(Ok(()), |parent| self.initialize(parent))?;
            self.initialize_interfaces(class, &mut Vec::new())
        });
        let initializer = class.declared_method(b"<clinit>", b"()V");
        if prepared.and_then(|()| initializer.map_or(Ok(()), |method| self.call(method, &[]))).is_ok() {
            return Ok(());
        }
        let is_error = self.pending_is(ERROR);
        let exception = self.catch();
        match self.vm.library.summarize_failure(self, exception) {
            Ok(summary) => class.with_rarities(|rare| rare.initialization_failure = Some(self.keep(class, summary))),
            Err(Thrown) => drop(self.catch()),
        }
        Err(if is_error { self.throw_object(exception) } else { self.throw_caused(IN_INITIALIZER, None, exception) })
    }

    /// Initialises the superinterfaces that declare default methods, each after its own.
    fn initialize_interfaces(&mut self, class: ClassRef, visited: &mut Vec<ClassRef>) -> Result<()> {
        for &interface in &class.interfaces {
            if !interface.interfaces.is_empty() && !visited.contains(&interface) {
                visited.push(interface);
                self.check_native_stack()?;
                self.initialize_interfaces(interface, visited)?;
            }
            if interface.declares_defaults {
                self.initialize(interface)?;
            }
        }
        Ok(())
    }

    /// Gives static fields the values of their ConstantValue attributes.
    fn assign_constants(&mut self, class: ClassRef) -> Result<()> {
        let pool = &class.get().file.pool;
        for field in class.declared_fields().iter().filter(|field| field.is_static()) {
            let Ok(Some(ConstantValue { constantvalue_index: index })) = field.attributes().get(pool) else { continue };
            let (mirror, offset) = (class.mirror(), field.offset as usize);
            match pool.get(index) {
                Ok(Constant::Integer(value)) => mirror.reference().set_primitive(offset, field.letter(), value as u64),
                Ok(Constant::Float(bits)) => mirror.reference().set(offset, bits as i32),
                Ok(Constant::Long(value)) => mirror.reference().set(offset, value),
                Ok(Constant::Double(bits)) => mirror.reference().set(offset, bits as i64),
                _ => {
                    self.resolve_constant(class, index).map(|string| self.store(mirror, offset, Handle::of(&string)))?
                }
            }
        }
        Ok(())
    }
}
