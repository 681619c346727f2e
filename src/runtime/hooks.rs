//! What the runtime needs from the layers above it.

use std::borrow::Cow;

use super::{Activation, Arguments, ClassRef, Handle, JavaThread, LoaderRef, Method, MethodRef, Origin, Result, Vm};
use crate::frame::{Record, Slot};
use crate::heap::{Cell, Kind};

/// Runs methods, and describes their frames.
pub trait Engine: Sync + std::any::Any {
    /// Where a method starts until it has been prepared to run.
    fn first_entry(&self) -> usize;
    /// Does ahead of time what the first call of a method would. Its class is the JDK's own, and need not be linked.
    fn prepare(&self, vm: &Vm, method: MethodRef);
    /// Runs `method` on the arguments in the current frame's operand stack, and returns the bits of its result.
    fn run(&self, thread: &mut JavaThread, method: MethodRef) -> Result<u64>;
    /// Visits the references in a method's frame that lie below `end`, where the next frame starts.
    fn visit_frame(&self, record: &Record, end: *const Slot, visit: &mut dyn FnMut(&Cell));
    /// Passes the activations that a method's frame stands for to `visit`, innermost first, until it returns false.
    fn activations(&self, record: &Record, visit: &mut dyn FnMut(Activation) -> bool) -> bool;
    /// Frees what the engine keeps for a method that is being unloaded.
    fn release(&self, method: &Method);
}

/// A native method written in Rust. It has a frame, and may throw, block or collect.
pub type Builtin = fn(&mut JavaThread, Arguments) -> Result<u64>;
/// A short cut for a method that needs no frame, as it neither throws, blocks nor collects. It returns `None`, having
/// done nothing, to leave the call to the method itself.
pub type Leaf = fn(&mut JavaThread, Arguments) -> Option<u64>;
/// A native method that hands its frame and arguments over to the method that it returns. It does not collect.
pub type Forward = fn(MethodRef, Arguments) -> Option<MethodRef>;

/// A pure function that an engine can run as one instruction, in place of a call.
#[derive(Clone, Copy, Debug)]
pub enum Intrinsic {
    Sqrt,
    IntAbs,
    DoubleAbs,
    /// Between `int` and `float`.
    SameBits,
    DoubleToBits,
    BitsToDouble,
    IntLeadingZeros,
    IntTrailingZeros,
    IntBitCount,
    LongLeadingZeros,
    LongTrailingZeros,
    LongBitCount,
    ClassOf,
    IntMin,
    IntMax,
    LongMin,
    LongMax,
    IntRotateLeft,
    LongRotateLeft,
    /// The `char` at an index, which is in range, of a `byte[]` read as pairs.
    CharOfBytes,
}

#[derive(Clone, Copy)]
pub enum Native {
    Builtin(Builtin),
    Forward(Forward),
}

/// How a class that the VM itself reads or traces differs from its class file.
#[derive(Default)]
pub struct Special {
    pub kind: Option<Kind>,
    /// Fields to add, by name and descriptor. Reflection does not see them.
    pub injected: &'static [(&'static str, &'static str)],
    /// One-slot fields that come first, in this order.
    pub leading: &'static [&'static str],
}

/// What a dynamic or signature-polymorphic call site is linked to.
#[derive(Clone, Copy)]
pub struct LinkedCall {
    /// Called with the site's arguments and, if there is one, the appendix.
    pub target: MethodRef,
    pub appendix: Option<super::Meta<Cell>>,
}

/// What an `invokedynamic` does.
#[derive(Clone, Copy)]
pub enum CallSite {
    Call(LinkedCall),
    /// It takes no arguments, and always gives this object.
    Constant(super::Meta<Cell>),
}

/// What a thread is doing, as `Thread.getState` tells it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Runnable,
    Blocked,
    Waiting { timed: bool },
    Parked { timed: bool },
    Sleeping,
    Terminated,
}

/// All that depends on the class library.
pub trait Library: Sync {
    /// The bytes of a class that the boot loader can define.
    fn boot_class(&self, vm: &Vm, name: &[u8]) -> Option<(Cow<'static, [u8]>, Origin)>;
    /// Asks a user-defined loader for a class.
    fn load_class(&self, thread: &mut JavaThread, loader: Handle, name: &[u8]) -> Result<Option<ClassRef>>;
    /// Makes `loader` keep `class` alive.
    fn retain_class(&self, thread: &mut JavaThread, loader: Handle, class: ClassRef) -> Result<()>;
    /// A loader as error messages name it.
    fn describe_loader(&self, loader: LoaderRef) -> String;
    /// The loader that it delegates to. The boot loader has none.
    fn parent_loader(&self, loader: LoaderRef) -> Option<LoaderRef>;
    /// Lets the library refuse `accessor` a class that its loader has found.
    fn check_package_access(&self, thread: &mut JavaThread, accessor: ClassRef, class: ClassRef) -> Result<()>;
    fn special(&self, boot_class: &[u8]) -> Special;
    /// Sets the fields of a class's new mirror. It does not collect.
    fn fill_mirror(&self, thread: &JavaThread, class: ClassRef);
    fn register_finalizer(&self, thread: &mut JavaThread, object: Handle) -> Result<()>;
    /// Called with the world stopped, at the end of a collection.
    fn after_collection(&self, vm: &Vm, full: bool);

    fn intern(&self, thread: &mut JavaThread, mutf8: &[u8]) -> Result<Handle>;
    fn new_exception(
        &self,
        thread: &mut JavaThread,
        class: &str,
        message: Option<&str>,
        cause: Handle,
    ) -> Result<Handle>;
    /// An `OutOfMemoryError` or `StackOverflowError`, made without running Java code.
    fn exhaustion(&self, thread: &mut JavaThread, class: &str, message: Option<&str>) -> Handle;
    /// What to keep of an exception that left a class's initialiser, as the cause of later errors.
    fn summarize_failure(&self, thread: &mut JavaThread, exception: Handle) -> Result<Handle>;

    fn method_type(&self, thread: &mut JavaThread, accessor: ClassRef, descriptor: &[u8]) -> Result<Handle>;
    fn method_handle(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle>;
    /// The value of a dynamically-computed constant, boxed if it is primitive.
    fn dynamic_constant(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle>;
    /// The bits of a boxed primitive.
    fn unbox(&self, boxed: Handle) -> u64;
    fn link_call_site(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<CallSite>;
    /// Links a call of the signature-polymorphic `method` by its call site's `descriptor`.
    fn link_polymorphic(
        &self,
        thread: &mut JavaThread,
        accessor: ClassRef,
        method: MethodRef,
        descriptor: &[u8],
    ) -> Result<LinkedCall>;

    fn find_native(&self, thread: &mut JavaThread, method: MethodRef) -> Result<Native>;
    /// The target of a [`Forward`] that has none at hand.
    fn forward(&self, thread: &mut JavaThread, method: MethodRef, arguments: Arguments) -> Result<MethodRef>;
    fn find_leaf(&self, method: MethodRef) -> Option<Leaf>;
    fn find_intrinsic(&self, method: MethodRef) -> Option<Intrinsic>;
    /// Whether the library reads the method's locals, so that it must not be inlined.
    fn needs_frame(&self, method: MethodRef) -> bool;

    fn set_status(&self, thread: &JavaThread, status: Status);
    fn is_interrupted(&self, thread: &JavaThread, clear: bool) -> bool;
}
