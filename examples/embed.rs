//! Calls Java from Rust, and Rust from Java.
//!
//!     cargo run --example embed

use std::error::Error;

use demitasse::embed::{Jdk, Object, Options, Result, Scope, Value, Vm};

fn main() -> std::result::Result<(), Box<dyn Error>> {
    let mut options = Options::default();
    options.properties.push(("java.class.path".into(), concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/embed").into()));
    let vm = Vm::start(Jdk::find(None)?, options)?;
    vm.attach(|java| {
        use_the_class_library(java)?;
        be_called_by_java(java)
    })?;
    vm.shut_down();
    Ok(())
}

fn use_the_class_library(java: &mut Scope) -> Result<()> {
    let digits = java.new_string("2")?;
    let two = java.new_object("java.math.BigInteger", "(Ljava/lang/String;)V", &[digits.into()])?;
    let power: Object = java.call_method(two, "pow", "(I)Ljava/math/BigInteger;", &[100.into()])?;
    println!("2^100 = {}", java.to_string(power)?);

    match java.call_method::<i32>(power, "intValueExact", "()I", &[]) {
        Ok(value) => println!("it fits an int: {value}"),
        Err(exception) => println!("caught {exception}"),
    }
    Ok(())
}

/// `Greeter` declares `static native String name()`, which its `greet` calls.
fn be_called_by_java(java: &mut Scope) -> Result<()> {
    java.register_native("Greeter", "name", "()Ljava/lang/String;", |java, _| {
        java.new_string("Rust").map(Value::from)
    })?;
    let greeting: Object = java.call_static("Greeter", "greet", "()Ljava/lang/String;", &[])?;
    println!("{}", java.to_string(greeting)?);
    Ok(())
}
