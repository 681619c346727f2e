//! `demitasse run` and `demitasse home`, as a user starts them. Where `java` has an answer, that is the one expected.

mod commands;
mod like_java;
mod mistakes;

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::jvm::{DEMITASSE, jdk};

const PROBE: &[u8] = include_bytes!("../../../../fixtures/launcher/classes/Probe.class");
const TOOL: &[u8] = include_bytes!("../../../../fixtures/launcher/classes/app/Tool.class");
const CLASSES: [(&str, &[u8]); 2] = [("Probe.class", PROBE), ("app/Tool.class", TOOL)];

#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// A working directory, with `Probe` and `app.Tool` in it, and an environment that has only what a test sets.
struct Desk {
    directory: TempDir,
}

impl Desk {
    fn new() -> Self {
        let desk = Self { directory: tempfile::tempdir().unwrap() };
        CLASSES.iter().for_each(|(name, bytes)| desk.write(name, bytes));
        desk
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.directory.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Runs `program` with `first` and then `words`, of which leading ones like `NAME=VALUE` are variables.
    fn start(&self, program: impl AsRef<OsStr>, first: &[&str], words: &[impl AsRef<OsStr>]) -> Outcome {
        let variable = |word: &OsStr| {
            let (name, value) = word.to_str().filter(|word| !word.starts_with('-'))?.split_once('=')?;
            Some((name.to_owned(), value.to_owned()))
        };
        let variables: Vec<_> = words.iter().map_while(|word| variable(word.as_ref())).collect();
        let mut command = Command::new(program);
        command.args(first).args(&words[variables.len()..]).current_dir(self.directory.path());
        let output = command.env_clear().env("JAVA_HOME", jdk().home).envs(variables).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Outcome { code: output.status.code(), stdout, stderr }
    }

    /// `line` is split as a shell would split it.
    fn run(&self, line: &str) -> Outcome {
        self.start(DEMITASSE, &["run"], &split(line))
    }

    fn demitasse(&self, line: &str) -> Outcome {
        self.start(DEMITASSE, &[], &split(line))
    }
}

fn split(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

fn jar<'a>(manifest: &str, entries: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut jar = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: &[u8]| {
        let method = if bytes.is_empty() { zip::CompressionMethod::Stored } else { zip::CompressionMethod::Deflated };
        jar.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        jar.write_all(bytes).unwrap();
    };
    add("META-INF/MANIFEST.MF", format!("Manifest-Version: 1.0\r\n{manifest}").as_bytes());
    entries.into_iter().for_each(|(name, bytes)| add(name, bytes));
    jar.finish().unwrap().into_inner()
}
