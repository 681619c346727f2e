//! Starting, attaching and ending threads.

use std::cell::Cell;
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};

use parking_lot::Mutex;

use super::carriers::Carriers;
use super::known::{self, thread as fields, thread_group};
use super::string::new_string;
use super::thread_object::{self, set_status};
use super::{jdk, jni, throwable};
use crate::frame::{self, Reference};
use crate::runtime::{Handle, JavaThread, Meta, Result, Status, Vm};

/// The least Java stack that a thread gets, and the least native stack.
const MIN_STACKS: [usize; 2] = [48 << 10, 512 << 10];

/// The next thread id, which the class library counts itself from JDK 21 on. It keeps the lowest for the main thread.
pub static NEXT_ID: AtomicI64 = AtomicI64::new(0);

static CARRIERS: Carriers<Sent> = Carriers::new();

thread_local! {
    static CURRENT: Cell<Option<Meta<JavaThread>>> = const { Cell::new(None) };
}

/// A thread that is on its way to the system's thread that will run it.
struct Sent(Box<JavaThread>);

// SAFETY: the thread is stopped, and the sender keeps no way to it but the VM's list.
unsafe impl Send for Sent {}

/// The calling thread, if it is attached.
pub fn current<'a>() -> Option<&'a mut JavaThread> {
    // SAFETY: only this thread of the system runs it, and `JavaThread` is not `Unpin`, so this need not be unique.
    CURRENT.get().map(|thread| unsafe { &mut *(thread.address() as *mut JavaThread) })
}

fn new_stack(bytes: usize) -> std::io::Result<frame::Thread> {
    frame::Thread::new(bytes.max(MIN_STACKS[0]))
}

fn new_thread(vm: &'static Vm, frames: frame::Thread) -> Box<JavaThread> {
    let mut thread = JavaThread::new(vm, frames);
    thread.jni_functions = jni::functions();
    thread.attach();
    thread
}

/// Makes the calling thread of the system the one that runs `thread`.
fn settle_in(thread: &JavaThread) {
    // SAFETY: the call has no preconditions.
    thread.system_id.store(unsafe { libc::gettid() }, SeqCst);
    CURRENT.set(Some(Meta::new(thread)));
}

/// Makes `object` the running thread's, and alive.
fn adopt(thread: &JavaThread, object: Handle) {
    thread.object.set(object.reference());
    fields::PARKER.set(object, std::ptr::from_ref(thread.parker) as i64);
    set_status(object.reference(), Status::Runnable);
}

/// `Thread.start0`.
pub fn start(parent: &mut JavaThread, object: Handle) -> Result<()> {
    let vm = parent.vm;
    let stack_size = thread_object::stack_size(object.reference()).unwrap_or(vm.settings.stack_size);
    let refuse = |parent: &mut JavaThread| {
        parent
            .out_of_memory("unable to create native thread: possibly out of memory or process/resource limits reached")
    };
    let is_virtual = thread_object::is_virtual(object.reference());
    let (frames, carrier) = is_virtual.then(|| CARRIERS.take()).flatten().unzip();
    let Ok(frames) = frames.map_or_else(|| new_stack(stack_size), Ok) else { return Err(refuse(parent)) };
    let child = parent.blocking(|| new_thread(vm, frames));
    adopt(&child, object);
    jdk().census.change(object.reference(), 1);
    if let Some(carrier) = carrier {
        carrier.send(Sent(child)).expect("a carrier waits for its sender");
        return Ok(());
    }
    let native_size = stack_size.max(MIN_STACKS[1]).saturating_add(JavaThread::NATIVE_RESERVE);
    // The thread goes in a place that this side can take it back from.
    let handed = std::sync::Arc::new(Mutex::new(Some(Sent(child))));
    let taken = handed.clone();
    let name = if is_virtual { "carrier".into() } else { thread_object::name(object).replace('\0', "") };
    let spawned = std::thread::Builder::new().name(name).stack_size(native_size).spawn(move || {
        let mut next = taken.lock().take();
        while let Some(Sent(mut thread)) = next {
            thread.set_native_stack(native_size - (32 << 10));
            settle_in(&thread);
            thread.enter();
            let object = thread.thread_object();
            let _: Result<()> = fields::RUN.call(&mut thread, &[object.into()]);
            let frames = end(thread);
            next = is_virtual.then(|| CARRIERS.wait(frames)).flatten();
        }
    });
    if spawned.is_err() {
        let Sent(mut child) = handed.lock().take().expect("the thread never ran");
        fields::PARKER.set(object, 0);
        set_status(object.reference(), Status::Terminated);
        jdk().census.change(object.reference(), -1);
        parent.blocking(|| child.detach());
        return Err(refuse(parent));
    }
    Ok(())
}

/// How much of the calling thread's native stack is left.
fn native_stack_left() -> usize {
    // SAFETY: the structures are plain data, which the calls fill and release.
    unsafe {
        if libc::gettid() == libc::getpid() {
            // Asking about the first thread would read all of /proc/self/maps. Its arguments take a quarter at most.
            let mut limit = std::mem::zeroed();
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            return (limit.rlim_cur.min(8 << 20) as usize) / 2;
        }
        let (mut attributes, mut bottom, mut size) = (std::mem::zeroed(), std::ptr::null_mut(), 0);
        libc::pthread_getattr_np(libc::pthread_self(), &mut attributes);
        libc::pthread_attr_getstack(&attributes, &mut bottom, &mut size);
        libc::pthread_attr_destroy(&mut attributes);
        (&raw const size).addr() - bottom.addr() - (16 << 10)
    }
}

/// Makes the calling thread a running Java thread, as yet with no `Thread` object.
pub fn attach_bare(vm: &'static Vm) -> std::io::Result<&'static mut JavaThread> {
    let thread = Box::leak(new_thread(vm, new_stack(vm.settings.stack_size)?));
    thread.set_native_stack(native_stack_left());
    settle_in(thread);
    thread.enter();
    Ok(thread)
}

/// Gives an attached thread its object, which must be the current thread already when its constructor runs.
pub fn construct_current(thread: &mut JavaThread, group: Handle, name: &str, is_daemon: bool) -> Result<()> {
    let (object, name) = (fields::CLASS.allocate(thread)?, new_string(thread, name)?);
    adopt(thread, object);
    if jdk().feature < 21 {
        fields::PRIORITY.set(object, 5);
    }
    let constructor = fields::NEW.get(thread)?;
    thread
        .call::<()>(constructor, &[object.into(), group.into(), name.into()])
        .inspect_err(|_| thread.object.set(Reference::NULL))?;
    thread_object::set_daemon(object.reference(), is_daemon);
    set_status(object.reference(), Status::Runnable);
    jdk().census.change(object.reference(), 1);
    Ok(())
}

/// Attaches the calling thread, which is left running. A null `group` is the main one.
pub fn attach(group: Handle, name: Option<&str>, is_daemon: bool) -> Option<&'static mut JavaThread> {
    static UNNAMED: AtomicI64 = AtomicI64::new(0);
    let thread = attach_bare(jdk().vm()).ok()?;
    let name = name.map_or_else(|| format!("Attached-{}", UNNAMED.fetch_add(1, SeqCst)), String::from);
    let attached = thread.scope(|thread| {
        let group = group.non_null().or(jdk().main_group.get().map(|group| group.handle())).unwrap_or_default();
        construct_current(thread, group, &name, is_daemon)?;
        if jdk().feature < 21 {
            thread_group::ADD.call(thread, &[group.into(), thread.thread_object().into()])
        } else {
            Ok(())
        }
    });
    if attached.is_err() {
        thread.catch();
        detach(thread);
        return None;
    }
    Some(thread)
}

/// Ends a running thread that [`attach_bare`] made, which has no frames and is not used again.
pub fn detach(thread: &mut JavaThread) {
    // SAFETY: `attach_bare` leaked the box.
    end(unsafe { Box::from_raw(thread) });
}

/// Reports any pending exception, and lets those who wait for the thread go on. Returns its stack.
fn end(mut thread: Box<JavaThread>) -> frame::Thread {
    let object = thread.handle(thread.object.get());
    if !object.is_null() {
        report_uncaught(&mut thread);
        let _: Result<()> = fields::EXIT.call(&mut thread, &[object.into()]);
        thread.notify(|| crate::runtime::Event::ThreadEnded);
        thread.synchronized(object, |thread| {
            set_status(object.reference(), Status::Terminated);
            fields::PARKER.set(object, 0);
            jdk().census.change(object.reference(), -1);
            thread.monitor_notify(object, true).expect("the thread has just entered the monitor");
        });
    }
    thread.detach();
    CURRENT.set(None);
    thread.frames
}

/// Gives the pending exception, if there is one, to the thread's handler.
pub fn report_uncaught(thread: &mut JavaThread) {
    let Some(exception) = thread.catch().non_null() else { return };
    let object = thread.thread_object();
    if known::thread::UNCAUGHT.call::<()>(thread, &[object.into(), exception.into()]).is_err() {
        let (class, name) = (thread.catch().class(), thread_object::name(object));
        super::print_error(format_args!(
            "\nException: {class} thrown from the UncaughtExceptionHandler in thread \"{name}\""
        ));
    }
    throwable::report_rejection(thread, exception);
}

/// Waits for the threads that are not daemons, then runs the shutdown hooks. The calling thread is not attached.
pub fn shut_down() {
    jdk().census.wait_for_users();
    if let Some(thread) = attach(Handle::NULL, Some("DestroyJavaVM"), false) {
        let _ = known::shutdown::SHUTDOWN.call::<()>(thread, &[]);
        thread.leave();
    }
}
