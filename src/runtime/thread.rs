//! What the VM keeps for each Java thread.

use std::marker::PhantomPinned;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::Relaxed};

use super::monitor::Lock;
use super::{ClassRef, Handle, LoaderRef, Parker, Result, Vm};
use crate::frame;
use crate::heap::{Buffer, Cards, Cell, Cells};

/// A Java thread, which runs on one thread of the system.
///
/// Other threads touch its atomics at any time, and the rest only while it is stopped at a safepoint.
#[repr(C)]
pub struct JavaThread {
    /// JNI's function table, first so that a pointer to the thread is a `JNIEnv*`.
    pub jni_functions: usize,
    /// The interpreter polls by comparing the native stack pointer with this: see [`Self::poll`].
    pub limit: AtomicUsize,
    pub buffer: Buffer,
    pub cards: Cards,
    pub frames: frame::Thread,
    pub(super) locks: Vec<Lock>,
    pub vm: &'static Vm,
    pub handles: Cells,
    pub pending: Cell,
    /// The `java.lang.Thread`.
    pub object: Cell,
    /// The object whose monitor the thread is waiting for or on.
    pub blocker: Cell,
    /// An exception that another thread has sent, to be thrown at the next poll.
    pub sent: Cell,
    /// For the class library to keep an object in.
    pub library_root: Cell,
    pub parker: &'static Parker,
    /// The id of the system's thread, once that has started.
    pub system_id: AtomicI32,
    /// How often the thread has been blocked at a monitor, and how often it has waited, parked or slept.
    pub waits: [u64; 2],
    /// Whether the thread may touch the heap, so that a collection must wait for it.
    pub(super) running: AtomicBool,
    /// How many JNI critical sections the thread is in.
    pub critical: u32,
    /// Where the handles of each JNI local frame start.
    pub local_frames: Vec<usize>,
    /// The interpreter's registers, while it returns to its outer loop.
    pub registers: [u64; 3],
    /// What `limit` is when nothing is asked of the thread.
    pub(super) guard: usize,
    /// Below this, the native stack counts as full.
    native_limit: usize,
    pub(super) hash_state: u32,
    /// Set while an `OutOfMemoryError` is being made.
    pub(super) uses_reserve: bool,
    /// The classes whose supertypes the thread is loading, to find circularity.
    pub(super) deriving: Vec<(LoaderRef, &'static [u8])>,
    /// The dynamic constants that the thread is resolving, likewise.
    pub(super) resolving: Vec<(ClassRef, u16)>,
    /// Tells the compiler that `&mut self` is not the only way to the thread.
    _shared: PhantomPinned,
}

impl JavaThread {
    /// Native stack kept for C code, for reporting an overflow, and for missed tail calls in an unoptimised build.
    pub const NATIVE_RESERVE: usize = if cfg!(debug_assertions) { 384 << 10 } else { 160 << 10 };

    /// A thread that is not yet attached, on an empty stack.
    pub fn new(vm: &'static Vm, frames: frame::Thread) -> Box<Self> {
        static SEED: AtomicUsize = AtomicUsize::new(1);
        Box::new(Self {
            jni_functions: 0,
            limit: AtomicUsize::new(0),
            buffer: Buffer::default(),
            cards: vm.heap.cards(),
            frames,
            locks: Vec::with_capacity(8),
            vm,
            handles: Cells::default(),
            pending: Cell::default(),
            object: Cell::default(),
            blocker: Cell::default(),
            sent: Cell::default(),
            library_root: Default::default(),
            parker: Parker::take(),
            system_id: AtomicI32::new(0),
            waits: [0; 2],
            running: AtomicBool::new(false),
            critical: 0,
            local_frames: Vec::new(),
            registers: [0; 3],
            guard: 0,
            native_limit: 0,
            hash_state: (SEED.fetch_add(1, Relaxed) as u32).wrapping_mul(0x9E37_79B9) | 1,
            uses_reserve: false,
            deriving: Vec::new(),
            resolving: Vec::new(),
            _shared: PhantomPinned,
        })
    }

    /// Says that the calling thread has `bytes` of native stack left.
    pub fn set_native_stack(&mut self, bytes: usize) {
        self.native_limit = stack_pointer() - bytes + Self::NATIVE_RESERVE.min(bytes / 2);
    }

    /// Throws `StackOverflowError` if the native stack is nearly full. Every recursion of the VM passes through here.
    #[inline]
    pub fn check_native_stack(&mut self) -> Result<()> {
        if stack_pointer() < self.native_limit { Err(self.stack_overflow()) } else { Ok(()) }
    }

    /// Whether the interpreter must call [`Self::poll`] and return to its outer loop.
    #[inline(always)]
    pub fn must_poll(&self) -> bool {
        stack_pointer() < self.limit.load(Relaxed)
    }

    /// The `java.lang.Thread`, or null early in boot.
    pub fn thread_object(&self) -> Handle {
        Handle::of(&self.object)
    }

    pub(super) fn visit_roots(&self, visit: &mut dyn FnMut(&Cell)) {
        [&self.pending, &self.object, &self.blocker, &self.sent, &self.library_root].into_iter().for_each(&mut *visit);
        self.handles.iter().for_each(&mut *visit);
        self.locks.iter().for_each(|lock| visit(&lock.object));
        let mut end = std::ptr::without_provenance(usize::MAX);
        for record in self.frames.stack.records() {
            // A frame pushed from Rust holds arguments only until its callee's frame takes them over.
            if !record.method.is_null() {
                self.vm.engine.visit_frame(record, end, visit);
            }
            end = record.locals;
        }
    }
}

#[inline(always)]
pub(super) fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, rsp", out(reg) pointer, options(nomem, nostack, preserves_flags, pure));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("mov {}, sp", out(reg) pointer, options(nomem, nostack, preserves_flags, pure));
    }
    pointer
}
