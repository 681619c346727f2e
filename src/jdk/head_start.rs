//! Work that a second core does while the class library starts.
//!
//! The module system is described by a few generated methods, which run once and are a third of all the bytecode that
//! start-up translates. Nothing waits for this thread: whoever needs a class or a method first does the work itself.

use super::{jdk, threads};
use crate::runtime::{JavaThread, Vm};

/// Classes that the module system and the first class loader will need, in that order, as `-verbose:class` shows.
const CLASSES: &str = include_str!("head_start.txt");

pub fn begin(vm: &'static Vm) {
    let settings = &vm.settings;
    let is_watched = settings.observer.is_some() || jdk().options.verbose_class;
    if !is_watched && settings.stress.is_none() && jdk().processors() > 1 {
        // Without the thread, start-up is only slower.
        let _ = std::thread::Builder::new().spawn(move || {
            threads::attach_bare(vm).map(|thread| {
                work(thread);
                threads::detach(thread);
            })
        });
    }
}

fn work(thread: &mut JavaThread) {
    let (vm, boot) = (thread.vm, thread.vm.boot());
    let names_modules =
        jdk().options.properties.iter().any(|(name, _)| name == "jdk.module.main" || name == "jdk.module.addmods.0");
    let modules = format!("jdk/internal/module/SystemModules${}", if names_modules { "all" } else { "default" });
    if let Ok(Some(class)) = thread.find_class(boot, modules.as_bytes()) {
        class.methods.iter().for_each(|method| vm.engine.prepare(vm, crate::runtime::Meta::new(method)));
    }
    for name in CLASSES.split_ascii_whitespace() {
        // A release that lacks one gives `None`.
        let _ = thread.find_class(boot, name.as_bytes()).and_then(|_| thread.poll());
    }
}
