//! Choices that the class library makes for a VM with a compiler, and that are better made otherwise here.

use super::natives;

natives! {
    "jdk/internal/reflect/ReflectionFactory" {
        // A reflective call through the VM is quicker than one through generated code that is itself interpreted.
        value "inflationThreshold" (_) i32::MAX;
        value "useNativeAccessorOnly" (_) true;
        value "useFieldHandleAccessor" (_) false;
    }
    "jdk/internal/misc/VM" {
        // Method handles start up when they are first needed, not at boot.
        value "isJavaLangInvokeInited" (_) true;
    }
}
