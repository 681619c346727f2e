//! Work that a second core does while the class library starts.
//!
//! Nearly half of start-up is loading classes and translating methods, and they are the same ones for every program.
//! Nothing waits for this thread: whoever needs a class or a method first does the work itself.

use libloading::os::unix::Library;

use super::{jdk, machine, threads};
use crate::runtime::{JavaThread, Meta, Vm};

/// About what those classes and their code take.
const EXPECTED_BYTES: usize = 2400 << 10;

/// What start-up will need, in order, from `scripts/record-head-start`. A line is a class and the methods that run.
/// Each method's name is followed by the length of its descriptor, which tells most overloads apart.
fn expected() -> &'static str {
    match jdk().feature {
        ..21 => include_str!("head_start/17.txt"),
        21..25 => include_str!("head_start/21.txt"),
        _ => include_str!("head_start/25.txt"),
    }
}

pub fn begin(vm: &'static Vm) {
    let (settings, options) = (&vm.settings, &jdk().options);
    let is_watched = settings.observer.is_some() || options.verbose_class || options.verbose_method;
    if !is_watched && settings.stress.is_none() && jdk().processors() > 1 {
        // Without the thread, start-up is only slower.
        let _ = machine::spawn_elsewhere(move || {
            if let Ok(thread) = threads::attach_bare(vm) {
                machine::prefault_malloc(EXPECTED_BYTES);
                work(thread);
                threads::detach(thread);
            }
        });
    }
}

fn work(thread: &mut JavaThread) {
    let has = |wanted: &str, text: &str| {
        jdk().options.properties.iter().any(|(name, value)| name == wanted && value.to_string_lossy().contains(text))
    };
    let (always, for_jars) = expected().split_once("\n\n").expect("the list has two parts");
    let names_modules = has("jdk.module.main", "") || has("jdk.module.addmods.0", "");
    for line in always.lines() {
        // Generated methods describe the modules. A program that names any gets another set of them.
        match line.split_once("SystemModules$default") {
            Some((package, methods)) if names_modules => {
                prepare(thread, &format!("{package}SystemModules$all{methods}"))
            }
            _ => prepare(thread, line),
        }
    }
    if has("java.class.path", ".jar") {
        for name in ["lib/libnio.so", "lib/libzip.so"] {
            // SAFETY: it is the JDK's own library. Its `JNI_OnLoad` runs when the class library opens it again.
            std::mem::forget(thread.blocking(|| unsafe { Library::new(jdk().home.join(name)) }));
        }
        for_jars.lines().for_each(|line| prepare(thread, line));
    }
}

fn prepare(thread: &mut JavaThread, line: &str) {
    let (vm, mut words) = (thread.vm, line.split(' '));
    // Another build of the release may lack the class, or a method.
    let Ok(Some(class)) = thread.find_class(vm.boot(), words.next().unwrap_or_default().as_bytes()) else { return };
    for (name, length) in words.filter_map(|word| word.split_once(':')) {
        let named = class.methods.iter().filter(|method| method.name == name.as_bytes());
        let wanted = named.filter(|method| length.parse() == Ok(method.descriptor.len()));
        wanted.for_each(|method| vm.engine.prepare(vm, Meta::new(method)));
    }
    let _ = thread.poll();
}
