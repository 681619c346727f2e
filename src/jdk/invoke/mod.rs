//! Method handles, call sites and dynamic constants, which run on the JDK's own lambda forms.

mod bootstraps;
mod constants;
mod forward;
pub mod member_name;
mod synthetic;

pub use constants::{dynamic_constant, link_polymorphic, method_handle, method_type};
pub use forward::{forward_slowly, forwarder};

use crate::classfile::mutf8;
use crate::runtime::exception::UNSUPPORTED;
use crate::runtime::{Builtin, CallSite, ClassRef, JavaThread, MethodRef, Result};

/// The body of a native method that the VM has made or that is signature polymorphic.
pub fn builtin(method: MethodRef) -> Option<Builtin> {
    // Bytecode is linked to another method, so only reflection and JNI get here.
    let refuse: Builtin = |thread, _| {
        let method = thread.current_method();
        let class = if method.class.is("java/lang/invoke/VarHandle") { "VarHandle" } else { "MethodHandle" };
        let name = mutf8::lossy(method.name);
        Err(thread.throw(UNSUPPORTED, format_args!("{class}.{name} cannot be invoked reflectively")))
    };
    bootstraps::builtin(method).or(method.is_signature_polymorphic().then_some(refuse))
}

pub fn link_call_site(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<CallSite> {
    let dynamic = accessor.get().file.pool.dynamic(index).expect(constants::CHECKED);
    bootstraps::link(thread, accessor, dynamic)?.map_or_else(|| constants::run_bootstrap(thread, accessor, index), Ok)
}
