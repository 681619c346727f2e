//! Checks that every class in the given images (`lib/modules`) and jars survives printing and assembling.
//!
//!     cargo run --release --example round_trip -- "$JAVA_HOME/lib/modules" /usr/share/java/*.jar
//!
//! The exact form must give back the same bytes. The symbolic form must give a class that prints the same again.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use demitasse::asm::{Options, assemble, print};
use demitasse::classfile::ClassFile;
use demitasse::cli::inputs::{Inputs, in_order};
use demitasse::cli::{exit_code, finish};

fn text_of(bytes: &[u8], exact: bool) -> anyhow::Result<String> {
    let mut text = String::new();
    print(&ClassFile::parse(bytes)?, exact, &mut text);
    Ok(text)
}

fn bytes_of(text: &str) -> anyhow::Result<Vec<u8>> {
    let classes =
        assemble(text, &Options::default()).map_err(|fault| anyhow!("{}", fault.diagnostic("printed", text)))?;
    ensure!(classes.len() == 1, "the text has {} classes", classes.len());
    Ok(classes.into_iter().flat_map(|class| class.bytes).collect())
}

fn check(bytes: &[u8]) -> anyhow::Result<()> {
    ensure!(bytes_of(&text_of(bytes, true)?)? == bytes, "the exact form gives other bytes");
    let symbolic = text_of(bytes, false)?;
    // Labels are named for their offsets, which move when an `ldc` is widened.
    let (once, is_moved) = (text_of(&bytes_of(&symbolic)?, false)?, |text: &str| text.matches("ldc_w").count());
    if let Some((before, after)) = symbolic.lines().zip(once.lines()).find(|(before, after)| before != after) {
        ensure!(is_moved(&once) > is_moved(&symbolic), "the symbolic form's `{before}` comes back as `{after}`");
    }
    Ok(())
}

fn run() -> anyhow::Result<ExitCode> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let (classes, mut failed) = (Inputs::collect(&paths, &Default::default())?.classes, 0);
    in_order(
        &classes,
        |input| (|| check(&input.bytes()?))().map_err(|error| format!("{}: {error}", input.origin)),
        |_, result| {
            if let Err(message) = result {
                eprintln!("{message}");
                failed += 1;
            }
            anyhow::Ok(())
        },
    )?;
    println!("{} classes survived, {failed} did not", classes.len() - failed);
    Ok(exit_code(failed > 0))
}

fn main() -> ExitCode {
    finish(run())
}
