//! `Module`, which tells the VM of each module, read edge and export.

use super::super::known::module;
use super::super::mirror::{self, module_of};
use super::super::string::{Text, read_string};
use super::natives;
use crate::classfile::mutf8;
use crate::frame::Reference;
use crate::runtime::exception::{ILLEGAL_ARGUMENT, ILLEGAL_STATE};
use crate::runtime::{Export, Handle, JavaThread, LoaderRef, Meta, Module, Result};

fn define(thread: &mut JavaThread, object: Handle, is_open: bool, version: Handle, packages: Handle) -> Result<()> {
    let name = read_string(module::NAME.get(object))
        .ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "Module name cannot be null"))?;
    let loader = module::LOADER.load(thread, object);
    let loader = mirror::loader_of(thread.vm, loader);
    let packages = packages.non_null().map_or(&[][..], |packages| packages.elements::<Reference>(thread));
    let packages = packages.iter().map(|&package| Text::of(package).to_internal_name().into()).collect();
    let is_base = loader.is_boot() && name == "java.base";
    let module = if is_base { Module::java_base().clone() } else { Module::new(Some(&name), is_open) };
    if let Err((package, other)) = loader.packages.add_module(&module, packages) {
        return Err(thread.throw(
            ILLEGAL_STATE,
            match package {
                Some(package) => format!(
                    "Package {} for module {name} is already in another {other}, defined to the class loader",
                    mutf8::lossy(&package)
                ),
                None => format!("Module {name} is already defined"),
            },
        ));
    }
    mirror::bind_module(thread.vm, object, &module, read_string(version).as_deref());
    if is_base {
        mirror::fill_modules(thread);
    }
    Ok(())
}

fn defined(thread: &mut JavaThread, object: Handle) -> Result<(LoaderRef, Meta<Module>)> {
    let object = thread.require(object)?;
    module_of(thread, object).ok_or_else(|| thread.throw(ILLEGAL_ARGUMENT, "the module has not been defined"))
}

fn export(thread: &mut JavaThread, from: Handle, package: Handle, export: Export) -> Result<()> {
    let ((loader, from), package) = (defined(thread, from)?, Text::of(thread.require(package)?).to_internal_name());
    if from.name().is_none() || loader.packages.export(&from, &package, export) {
        return Ok(());
    }
    Err(thread.throw(ILLEGAL_ARGUMENT, format_args!("Package {} not found in {from}", mutf8::lossy(&package))))
}

natives! {
    "java/lang/Module" {
        native "defineModule0" (thread, module: Handle, is_open: bool, version: Handle, _: Handle, packages: Handle)
            define(thread, module, is_open, version, packages);
        native "addReads0" (thread, from: Handle, to: Handle) {
            let to = to.non_null().map(|to| defined(thread, to)).transpose()?;
            defined(thread, from).map(|(_, from)| from.add_reads(to.map(|(_, to)| to.get())))
        };
        native "addExports0" (thread, from: Handle, package: Handle, to: Handle)
            defined(thread, to).and_then(|(_, to)| export(thread, from, package, Export::To(&to)));
        native "addExportsToAll0" (thread, from: Handle, package: Handle)
            export(thread, from, package, Export::Everyone);
        native "addExportsToAllUnnamed0" (thread, from: Handle, package: Handle)
            export(thread, from, package, Export::AllUnnamed);
    }
}
