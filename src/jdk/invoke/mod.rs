//! Method handles, call sites and dynamic constants, which run on the JDK's own lambda forms.

mod bootstraps;
mod constants;
mod forward;
pub mod member_name;
mod synthetic;

pub use bootstraps::builtin;
pub use constants::{dynamic_constant, link_call_site, link_polymorphic, method_handle, method_type};
pub use forward::{forward_slowly, forwarder};
