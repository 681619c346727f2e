//! Compiles the C functions that JNI needs, and tells the interpreter whether it can count on tail calls.

use std::env;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(unoptimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimized");
    }
    // `include_dir` would not notice a new file.
    println!("cargo::rerun-if-changed=spec-tests/rules");
    println!("cargo::rerun-if-changed=spec-tests/cases");
    let variadics = "src/jdk/jni/variadics.c";
    println!("cargo::rerun-if-changed={variadics}");
    if env::var_os("CARGO_FEATURE_VM").is_none() {
        return;
    }
    if env::var("TARGET").is_ok_and(|target| target.contains("-linux-gnu")) {
        cc::Build::new().file(variadics).compile("variadics");
    } else {
        println!(
            "cargo::error=the VM needs Linux with glibc; for the class-file tools and the conformance suite alone, \
             add `--no-default-features --features cli`"
        );
    }
}
