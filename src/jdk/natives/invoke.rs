//! `MethodHandleNatives`.

use std::sync::atomic::{Ordering::SeqCst, fence};

use super::super::invoke::member_name::{self, field_in};
use super::super::known::call_site;
use super::natives;
use crate::runtime::exception::{INTERNAL, LINKAGE};
use crate::runtime::{FieldRef, Handle, JavaThread, Result, Thrown};

fn field(thread: &mut JavaThread, member: Handle) -> Result<FieldRef> {
    field_in(member).ok_or_else(|| thread.throw(INTERNAL, "the member is not a resolved field"))
}

natives! {
    "java/lang/invoke/MethodHandleNatives" {
        value "registerNatives" (_) ();
        // No compiled code depends on a call site's target.
        value "clearCallSiteContext" (_) ();
        // The library's assertions compare its constants with as many of these as there are.
        value "getNamedCon" (_) 0;
        native "init" (thread, member: Handle, reflected: Handle) member_name::initialize(thread, member, reflected);
        native "expand" (thread, member: Handle) member_name::expand(thread, member);
        native "resolve" (thread, member: Handle, caller: Handle, mode: i32, is_speculative: bool)
            match member_name::resolve(thread, member, caller, mode) {
                Err(Thrown) if is_speculative && thread.pending_is(LINKAGE) => Ok(thread.catch()).and(Ok(Handle::NULL)),
                outcome => outcome,
            };
        native "getMemberVMInfo" (thread, member: Handle) member_name::describe(thread, member);
        native "objectFieldOffset" | "staticFieldOffset" (thread, member: Handle)
            field(thread, member).map(|field| i64::from(field.offset));
        native "staticFieldBase" (thread, member: Handle) field(thread, member).map(|field| field.class.mirror());
        value "setCallSiteTargetNormal" | "setCallSiteTargetVolatile" (thread, site: Handle, target: Handle) {
            call_site::TARGET.store(thread, site, target);
            fence(SeqCst);
        };
    }
}
