//! Choices that the class library makes for a VM with a compiler, and that are better made otherwise here.

use super::super::super::frames::{Traits, traits};
use super::super::super::reflect::method_of;
use super::natives;
use crate::runtime::Handle;

natives! {
    "jdk/internal/reflect/ReflectionFactory" {
        // A reflective call through the VM is quicker than one through generated code that is itself interpreted.
        value "inflationThreshold" (_) i32::MAX;
        value "useFieldHandleAccessor" (_) false;
    }
    "jdk/internal/reflect/MethodHandleAccessorFactory" {
        // The same from JDK 21, where the library's native path passes a caller-sensitive method its arguments wrongly.
        leaf "useNativeAccessor" (_, executable: Handle)
            (!traits(method_of(executable)).contains(Traits::CALLER_SENSITIVE)).then_some(true);
    }
    "jdk/internal/misc/VM" {
        // Method handles start up when they are first needed, not at boot.
        value "isJavaLangInvokeInited" (_) true;
    }
}
