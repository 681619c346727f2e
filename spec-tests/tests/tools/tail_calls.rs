//! No handler in the `demitasse` program grows the native stack. This reads the machine code, so it covers every path.

use std::process::Command;

const HANDLER: &str = "demitasse::interp::registers::handler";
/// The outer loop, which does call a handler.
const OUTER_LOOP: &str = "demitasse::runtime::hooks::Engine>::run";

/// Whether an instruction of x86-64 or AArch64 calls a handler, or an address that is only known at run time.
fn may_call_a_handler(instruction: &str) -> bool {
    match instruction.split_once(char::is_whitespace).map(|(mnemonic, target)| (mnemonic, target.trim_start())) {
        // A call through the global offset table has a fixed target.
        Some(("call" | "callq", target)) if target.starts_with('*') => !target.contains("(%rip)"),
        Some(("call" | "callq" | "bl", target)) => target.contains(HANDLER),
        Some(("blr", _)) => true,
        _ => false,
    }
}

#[test]
fn every_handler_ends_in_a_tail_call() {
    let mut objdump = Command::new("objdump");
    objdump.args(["--disassemble", "--demangle", "--no-show-raw-insn", env!("CARGO_BIN_EXE_demitasse")]);
    let listing = String::from_utf8(objdump.output().expect("this test needs binutils' objdump").stdout).unwrap();
    let functions = || listing.split("\n\n").filter_map(|function| function.split_once(">:\n"));
    let leaks =
        |code: &str| code.lines().filter_map(|line| line.split_once(":\t")).any(|(_, text)| may_call_a_handler(text));

    assert!(functions().any(|(name, code)| name.contains(OUTER_LOOP) && leaks(code)), "the listing is not understood");
    let handlers: Vec<_> = functions().filter(|(name, _)| name.contains(HANDLER)).collect();
    assert!(handlers.len() > 1000, "only {} handlers were found", handlers.len());
    let leaking: Vec<_> = handlers.iter().filter(|(_, code)| leaks(code)).map(|(_, code)| *code).collect();
    assert!(leaking.is_empty(), "{} handlers make a call, such as:\n{}", leaking.len(), leaking[0]);
}
