//! Method handles, call sites and dynamic constants, which run on the JDK's own lambda forms.

mod bootstraps;
mod constants;
mod forward;
pub mod member_name;
mod synthetic;

pub use bootstraps::builtin;
pub use constants::{dynamic_constant, link_polymorphic, method_handle, method_type};
pub use forward::{forward_slowly, forwarder};

use crate::runtime::{CallSite, ClassRef, JavaThread, Result};

pub fn link_call_site(thread: &mut JavaThread, accessor: ClassRef, index: u16) -> Result<CallSite> {
    let dynamic = accessor.get().file.pool.dynamic(index).expect(constants::CHECKED);
    bootstraps::link(thread, accessor, dynamic)?.map_or_else(|| constants::run_bootstrap(thread, accessor, index), Ok)
}
