//! The observer: it turns what the VM tells it into steps and events.
//!
//! One lock orders the events of all threads. It is held only by running threads and never across a safepoint, so
//! references hold still under it.

/// Records an event: its name, its fields, and the sentence that says the same.
macro_rules! emit {
    ($session:expr, $place:expr, $event:expr, { $($key:ident: $value:expr),* }, $($sentence:tt)*) => {
        $session.record($crate::trace::record::Record {
            event: $event,
            place: Some($place),
            fields: &[$((stringify!($key), $value.into())),*],
            sentence: format_args!($($sentence)*),
        })
    };
}

mod calls;
mod heap;
mod surroundings;

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::filter::{Filter, is_application};
use super::frame::Frame;
use super::method::Method;
use super::objects::{Contents, Objects, field_named, text_of};
use super::record::Place;
use super::session::Session;
use super::settings::{Extra, Format, Settings};
use super::slot::Slot;
use crate::runtime::{Event, JavaThread, MethodRef, Observer, State};

/// The JDK's start-up, its launcher and its compiler run before the program does, and are left out.
const WAITING: u8 = 0;
const RECORDING: u8 = 1;
const ENDED: u8 = 2;

pub struct Recorder {
    filter: Filter,
    extras: Vec<Extra>,
    /// Whether the main class is the compiler, so that the program starts later.
    is_compiled: bool,
    phase: AtomicU8,
    recording: Mutex<Option<Recording>>,
}

struct Recording {
    shared: Shared,
    /// By the address of the `JavaThread`.
    threads: FxHashMap<usize, Thread>,
    thread_count: usize,
}

/// What all threads record into.
struct Shared {
    session: Session,
    objects: Objects,
    shows_objects: bool,
    methods: FxHashMap<MethodRef, Arc<Method>>,
    method_count: usize,
    classes_unloaded: u64,
    /// What the trace last said of each class's static fields, by its name.
    statics: FxHashMap<String, Contents>,
    /// For stdout and stderr, the start of a character whose end has not been written yet.
    unfinished_output: [Vec<u8>; 2],
}

struct Thread {
    id: usize,
    name: String,
    /// Only the traced ones.
    frames: Vec<Frame>,
    /// The exception whose `throw` has been recorded, until the next step.
    thrown: Option<Slot>,
}

impl Thread {
    fn place(&self) -> Place<'_> {
        Place { thread_id: self.id, thread: &self.name, depth: self.frames.len() }
    }

    /// The innermost traced frame, if it is the real frame at this depth.
    fn frame_at(&self, real_depth: usize) -> Option<&Frame> {
        self.frames.last().filter(|frame| frame.real_depth == real_depth)
    }
}

/// The recording, as one thread adds to it.
struct Context<'a> {
    java: &'a JavaThread,
    thread: &'a mut Thread,
    shared: &'a mut Shared,
    real_depth: usize,
}

impl Recorder {
    pub fn new(settings: Settings, is_compiled: bool) -> Self {
        let (filter, extras) = (Filter(settings.only.clone()), settings.extras.clone());
        let shared = Shared {
            shows_objects: settings.format == Format::Html || extras.contains(&Extra::Objects),
            session: Session::new(settings),
            objects: Objects::new(filter.clone()),
            methods: FxHashMap::default(),
            method_count: 0,
            classes_unloaded: 0,
            statics: FxHashMap::default(),
            unfinished_output: Default::default(),
        };
        let recording = Recording { shared, threads: FxHashMap::default(), thread_count: 0 };
        Self { filter, extras, is_compiled, phase: AtomicU8::new(WAITING), recording: Mutex::new(Some(recording)) }
    }

    /// What can be decided of an event without the lock.
    fn is_wanted(&self, event: &Event) -> bool {
        let is_start = match *event {
            Event::Launched => !self.is_compiled,
            Event::Class(class, State::Initializing) => is_application(&class),
            _ => false,
        };
        if is_start {
            self.phase.fetch_max(RECORDING, Relaxed);
        }
        match (self.phase.load(Relaxed), event) {
            (WAITING, Event::Class(class, _)) => is_application(class) && self.filter.has_class(class),
            (RECORDING, Event::Class(class, _)) => {
                self.extras.contains(&Extra::Classes) || self.filter.has_class(class)
            }
            (phase, _) => phase == RECORDING,
        }
    }

    fn end(&self, recording: &mut Option<Recording>, status: Option<i32>) {
        self.phase.store(ENDED, Relaxed);
        if let Some(recording) = recording.take() {
            recording.shared.session.end(status);
        }
    }

    /// Returns false if the trace has no room for the event.
    fn record(&self, recording: &mut Recording, java: &JavaThread, event: Event) -> bool {
        match event {
            Event::Step(_) if !recording.shared.session.has_room_for_step() => return false,
            Event::Step(step) => recording.context(java).step(step),
            Event::NativeCall(method, arguments) => {
                if self.filter.has_method(&method) {
                    recording.context(java).call_native(method, arguments);
                }
                if let Some((stream, bytes)) = surroundings::standard_output(method, arguments) {
                    recording.context(java).output(stream, &bytes);
                }
            }
            Event::Class(class, state) => recording.context(java).class(class, state),
            Event::Collected { is_full } => {
                recording.shared.collected(java.vm, is_full, self.extras.contains(&Extra::Gc))
            }
            Event::Launched => {}
            // A thread that has done nothing in the trace stays out of it.
            _ if !recording.threads.contains_key(&key(java)) => {}
            Event::NativeReturn(word) => recording.context(java).return_from_native(word),
            Event::Thrown => _ = recording.context(java).throw(),
            Event::Caught(handler) => recording.context(java).search(Some(handler)),
            Event::Unwound => recording.context(java).search(None),
            Event::Resolved(class, index) => recording.context(java).resolved(class, index),
            Event::ThreadEnded => {
                let Context { thread, shared, .. } = recording.context(java);
                emit!(shared.session, thread.place(), "thread", { state: "ended" }, "\"{}\" ends", thread.name);
                recording.threads.remove(&key(java));
            }
        }
        recording.shared.session.drain()
    }
}

fn key(java: &JavaThread) -> usize {
    std::ptr::from_ref(java).addr()
}

impl Recording {
    #[inline]
    fn context<'a>(&'a mut self, java: &'a JavaThread) -> Context<'a> {
        let thread = self.threads.entry(key(java)).or_insert_with(|| {
            let object = java.thread_object().non_null();
            let name = object.and_then(|object| field_named(object.reference(), "name")).map(text_of);
            let thread =
                Thread { id: self.thread_count, name: name.unwrap_or_default(), frames: Vec::new(), thrown: None };
            self.thread_count += 1;
            emit!(self.shared.session, thread.place(), "thread", { state: "started" }, "\"{}\" starts", thread.name);
            thread
        });
        Context { java, thread, shared: &mut self.shared, real_depth: java.frames.stack().depth() }
    }
}

impl Observer for Recorder {
    fn wants_steps(&self, method: MethodRef) -> bool {
        self.phase.load(Relaxed) != ENDED && (surroundings::is_writing(&method) || self.filter.has_method(&method))
    }

    fn notify(&self, thread: &JavaThread, event: Event) {
        if self.is_wanted(&event) {
            let mut recording = self.recording.lock();
            if recording.as_mut().is_some_and(|recording| !self.record(recording, thread, event)) {
                self.end(&mut recording, None);
            }
        }
    }

    fn halt(&self, status: i32) {
        self.end(&mut self.recording.lock(), Some(status));
    }
}
