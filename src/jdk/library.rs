//! OpenJDK as the runtime's [`Library`].

use std::borrow::Cow;

use super::known::{finalizer, loader};
use super::string::{self, Text};
use super::{OpenJdk, boxes, embed, invoke, jni, mirror, natives, thread_object, throwable};
use crate::classfile::{mutf8, package_of};
use crate::classpath::ClassPath;
use crate::heap::{Kind, Strength};
use crate::runtime::exception::OUT_OF_MEMORY;
use crate::runtime::{
    Arguments, CallSite, ClassRef, Handle, Intrinsic, JavaThread, Leaf, Library, LinkedCall, LoaderRef, MethodRef,
    Native, Origin, Result, Special, Status, Vm,
};

impl Library for OpenJdk {
    fn boot_class(&self, vm: &Vm, name: &[u8]) -> Option<(Cow<'static, [u8]>, Origin)> {
        let (module, name) = (vm.boot_loader.packages.module(package_of(name)), mutf8::lossy(name));
        let outside = |class_path: &ClassPath| {
            let found = class_path.find(&name).ok()??;
            Some((found.bytes.into_owned().into(), Origin::Outside(Some(found.entry.path().to_string_lossy().into()))))
        };
        // Until the modules are defined, every package is taken to be in java.base.
        let is_early = crate::runtime::Module::java_base().object().is_null();
        let Some(module) = module.as_ref().and_then(|module| module.name()).or(is_early.then_some("java.base")) else {
            return outside(&self.boot_class_path);
        };
        let patched = self
            .patches
            .iter()
            .filter(|(patched, _)| patched == module)
            .find_map(|(_, class_path)| outside(class_path));
        let image = &self.image;
        patched.or_else(|| Some((image.copy(image.class_in(module, &name)?.bytes)?.into(), Origin::Image)))
    }

    fn load_class(&self, thread: &mut JavaThread, object: Handle, name: &[u8]) -> Result<Option<ClassRef>> {
        let dotted: Vec<u8> = name.iter().map(|&byte| if byte == b'/' { b'.' } else { byte }).collect();
        let dotted = Text::from_mutf8(&dotted).to_java(thread)?;
        let ask = |thread: &mut JavaThread| loader::LOAD_CLASS.call::<Handle>(thread, &[object.into(), dotted.into()]);
        // A loader that has not said that it can work in parallel counts on being locked.
        let mirror =
            if loader::PARALLEL_LOCKS.get(object).is_null() { thread.synchronized(object, ask) } else { ask(thread) }?;
        Ok(mirror.non_null().map(Handle::mirrored))
    }

    fn retain_class(&self, thread: &mut JavaThread, object: Handle, class: ClassRef) -> Result<()> {
        loader::ADD_CLASS.call(thread, &[object.into(), class.mirror().into()])
    }

    fn describe_loader(&self, loader: LoaderRef) -> String {
        mirror::describe_loader(loader)
    }

    fn parent_loader(&self, loader: LoaderRef) -> Option<LoaderRef> {
        let parent = crate::heap::Cell::new(loader::PARENT.get(loader.object().non_null()?));
        Some(mirror::loader_of(self.vm(), Handle::of(&parent)))
    }

    fn check_package_access(&self, thread: &mut JavaThread, accessor: ClassRef, class: ClassRef) -> Result<()> {
        natives::check_package_access(thread, accessor, accessor.loader, class)
    }

    fn special(&self, name: &[u8]) -> Special {
        const OBJECT: &str = "Ljava/lang/Object;";
        let weak = |strength| Special { kind: Some(Kind::Weak(strength)), ..Special::default() };
        let with = |injected| Special { injected, ..Special::default() };
        match name {
            b"java/lang/Class" => {
                let injected = &[("vmClass", "I"), ("protectionDomain", OBJECT), ("signers", OBJECT)];
                Special {
                    kind: Some(Kind::Mirror),
                    injected: &injected[..if self.feature < 25 { 3 } else { 1 }],
                    leading: &["vmClass"],
                }
            }
            b"java/lang/ref/Reference" => {
                Special { leading: &["referent", "discovered", "next"], ..Special::default() }
            }
            b"java/lang/ref/SoftReference" => weak(Strength::Soft),
            b"java/lang/ref/WeakReference" => weak(Strength::Weak),
            b"java/lang/ref/FinalReference" => weak(Strength::Final),
            b"java/lang/ref/PhantomReference" => weak(Strength::Phantom),
            b"java/lang/ClassLoader" => with(&[("vmLoader", "J")]),
            b"java/lang/Module" => with(&[("vmModule", "J")]),
            b"java/lang/StackFrameInfo" => with(&[("vmMethod", "J")]),
            b"java/lang/invoke/MemberName" => with(&[("vmMember", "J")]),
            _ => Special::default(),
        }
    }

    fn fill_mirror(&self, thread: &JavaThread, class: ClassRef) {
        mirror::fill(thread, class);
    }

    fn register_finalizer(&self, thread: &mut JavaThread, object: Handle) -> Result<()> {
        finalizer::REGISTER.call(thread, &[object.into()])
    }

    fn after_collection(&self, vm: &Vm, is_full: bool) {
        if is_full {
            self.interned.sweep(vm);
        }
        if !vm.heap.pending.get().is_null() {
            let _held = self.pending_references.0.lock();
            self.pending_references.1.notify_all();
        }
    }

    fn intern(&self, thread: &mut JavaThread, mutf8: &[u8]) -> Result<Handle> {
        string::intern(thread, mutf8)
    }

    fn new_exception(
        &self,
        thread: &mut JavaThread,
        class: &str,
        message: Option<&str>,
        cause: Handle,
    ) -> Result<Handle> {
        throwable::new_exception(thread, class, message, cause)
    }

    fn exhaustion(&self, thread: &mut JavaThread, class: &str, message: Option<&str>) -> Handle {
        let Some(last_resort) = self.last_resort.get() else {
            super::fail(format_args!(
                "{} is too small to start with",
                if class == OUT_OF_MEMORY { "-Xmx" } else { "-Xss" }
            ))
        };
        if self.options.exits_when_full && class == OUT_OF_MEMORY {
            super::print_error(format_args!(
                "Terminating due to java.lang.OutOfMemoryError: {}",
                message.unwrap_or("")
            ));
            std::process::exit(3)
        }
        throwable::without_constructor(thread, class, message).unwrap_or(last_resort.handle())
    }

    fn summarize_failure(&self, thread: &mut JavaThread, exception: Handle) -> Result<Handle> {
        throwable::summarize_failure(thread, exception)
    }

    fn method_type(&self, thread: &mut JavaThread, accessor: ClassRef, descriptor: &[u8]) -> Result<Handle> {
        invoke::method_type(thread, accessor, descriptor)
    }

    fn method_handle(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle> {
        invoke::method_handle(thread, accessor, index)
    }

    fn dynamic_constant(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<Handle> {
        invoke::dynamic_constant(thread, accessor, index)
    }

    fn unbox(&self, boxed: Handle) -> u64 {
        boxes::unbox(boxed).expect("the class library converts a constant to its type").1
    }

    fn link_call_site(&self, thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<CallSite> {
        invoke::link_call_site(thread, accessor, index)
    }

    fn link_polymorphic(
        &self,
        thread: &mut JavaThread,
        accessor: ClassRef,
        method: MethodRef,
        descriptor: &[u8],
    ) -> Result<LinkedCall> {
        invoke::link_polymorphic(thread, accessor, method, descriptor)
    }

    fn find_native(&self, thread: &mut JavaThread, method: MethodRef) -> Result<Native> {
        let builtin =
            || invoke::builtin(method).or_else(|| natives::builtin(method)).or_else(|| embed::find_native(method));
        match invoke::forwarder(method).map(Native::Forward).or_else(|| builtin().map(Native::Builtin)) {
            Some(native) => Ok(native),
            None => jni::bind(thread, method).map(|_| Native::Builtin(jni::call_native)),
        }
    }

    fn forward(&self, thread: &mut JavaThread, method: MethodRef, arguments: Arguments) -> Result<MethodRef> {
        invoke::forward_slowly(thread, method, arguments)
    }

    fn find_leaf(&self, method: MethodRef) -> Option<Leaf> {
        natives::leaf(method)
    }

    fn find_intrinsic(&self, method: MethodRef) -> Option<Intrinsic> {
        natives::intrinsic(method)
    }

    fn needs_frame(&self, method: MethodRef) -> bool {
        natives::is_privileged_frame(method)
    }

    fn set_status(&self, thread: &JavaThread, status: Status) {
        thread_object::set_status(thread.object.get(), status);
    }

    fn is_interrupted(&self, thread: &JavaThread, clear: bool) -> bool {
        thread_object::is_interrupted(thread.object.get(), clear)
    }
}
