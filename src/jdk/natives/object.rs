//! `Object`, `String.intern`, and `java.lang.ref`.

use std::time::Duration;

use super::super::jdk;
use super::natives;
use crate::frame::Reference;
use crate::heap::REFERENT;
use crate::runtime::exception::ILLEGAL_ARGUMENT;
use crate::runtime::{Handle, Intrinsic, JavaThread, Result};

fn wait(thread: &mut JavaThread, object: Handle, milliseconds: i64) -> Result<()> {
    let milliseconds =
        u64::try_from(milliseconds).map_err(|_| thread.throw(ILLEGAL_ARGUMENT, "timeout value is negative"))?;
    thread.monitor_wait(object, (milliseconds > 0).then(|| Duration::from_millis(milliseconds)))
}

fn clone(thread: &mut JavaThread, object: Handle) -> Result<Handle> {
    if !object.is_instance_of(thread.vm.cloneable()) || matches!(object.class().shape.kind, crate::heap::Kind::Weak(_))
    {
        return Err(thread.throw("java/lang/CloneNotSupportedException", object.class()));
    }
    thread.clone_object(object)
}

fn wait_for_pending_references(thread: &mut JavaThread) {
    let ((lock, added), pending) = (&jdk().pending_references, &thread.vm.heap.pending);
    thread.blocking(|| added.wait_while(&mut lock.lock(), |()| pending.get().is_null()));
}

natives! {
    "java/lang/Object" {
        value "getClass" (_, this: Reference) this.shape().mirror.get();
        intrinsic "getClass" () Intrinsic::ClassOf;
        value "hashCode" (thread, this: Reference) thread.identity_hash(this);
        native "clone" (thread, this: Handle) clone(thread, this);
        native "notify" (thread, this: Handle) thread.monitor_notify(this, false);
        native "notifyAll" (thread, this: Handle) thread.monitor_notify(this, true);
        native "wait" | "wait0" (thread, this: Handle, milliseconds: i64) wait(thread, this, milliseconds);
    }
    "java/lang/String" {
        native "intern" (thread, this: Handle) Ok(jdk().interned.intern(thread, this));
    }
    "java/lang/StringUTF16" {
        value "isBigEndian" (_) false;
    }
    "java/lang/ref/Reference" {
        value "refersTo0" (_, this: Reference, object: Reference) this.get::<Reference>(REFERENT) == object;
        value "clear0" (_, this: Reference) this.set(REFERENT, Reference::NULL);
        value "hasReferencePendingList" (thread) !thread.vm.heap.pending.get().is_null();
        native "waitForReferencePendingList" (thread) {
            wait_for_pending_references(thread);
            Ok(())
        };
        value "getAndClearReferencePendingList" (thread) {
            let first = thread.vm.heap.pending.get();
            thread.vm.heap.pending.set(Reference::NULL);
            first
        };
    }
    "java/lang/ref/PhantomReference" {
        value "refersTo0" (_, this: Reference, object: Reference) this.get::<Reference>(REFERENT) == object;
        value "clear0" (_, this: Reference) this.set(REFERENT, Reference::NULL);
    }
    "java/lang/ref/Finalizer" {
        // This is for the flight recorder.
        value "reportComplete" (_) ();
    }
}
