//! What a command line of `java` asks for, as its options fill that in.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::words::{Words, split_once, strip_prefix};
use crate::classpath;
use crate::cli::output::print_message;
use crate::jdk::{Options, Program, Report};

/// What the options have said of the thing to start.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Start {
    /// The first word that is not an option: a class, or a file if it is named like one.
    #[default]
    Named,
    Jar,
    Source,
    Module(OsString),
    /// The VM, for its reports alone.
    Nothing,
    Help,
    FullVersion {
        to_stderr: bool,
    },
}

#[derive(Default)]
pub struct Request {
    /// Those that are still to be read.
    pub words: Words,
    pub options: Options,
    pub program: Program,
    pub jdk: Option<PathBuf>,
    pub start: Start,
    /// Whether the main class, if one follows, is not to run.
    pub only_reports: bool,
    /// `-XX:+IgnoreUnrecognizedVMOptions`, which also covers the options before it.
    pub skips_unknown: bool,
    /// `-verbose:inst`.
    pub prints_instructions: bool,
    /// The first option that `java` would not know.
    pub unknown: Option<OsString>,
    /// The words of a `-XX:VMOptionsFile`, which are read next.
    pub included: Option<Words>,
}

pub fn ignore(option: &str, reason: &str) {
    print_message(format_args!("warning: demitasse ignores `{option}`: {reason}"));
}

impl Request {
    pub fn set(&mut self, name: impl Into<OsString>, value: impl Into<OsString>) {
        self.options.properties.push((name.into(), value.into()));
    }

    /// Sets the next of the properties that the class library reads by counting from 0.
    pub fn add(&mut self, prefix: &str, value: &OsStr) {
        let index = |(name, _): &(OsString, _)| strip_prefix(name, prefix)?.to_str()?.parse::<usize>().ok();
        let next = self.options.properties.iter().rev().find_map(index).map_or(0, |last| last + 1);
        self.set(format!("{prefix}{next}"), value);
    }

    /// `-D`.
    pub fn define(&mut self, property: &OsStr) {
        const OF_OPTIONS: [&str; 9] = [
            "addexports",
            "addreads",
            "addopens",
            "addmods",
            "patch",
            "limitmods",
            "path",
            "upgrade.path",
            "enable.native.access",
        ];
        let (name, value) = split_once(property, b'=').unwrap_or((property, "".as_ref()));
        match strip_prefix(name, "jdk.module.") {
            Some(rest) if OF_OPTIONS.iter().any(|reserved| strip_prefix(rest, reserved).is_some()) => {
                ignore(&format!("-D{}", name.display()), "as in `java`, only a module option sets it");
            }
            _ => self.set(name, value),
        }
    }

    /// Only wildcards are rewritten, since programs read this property.
    pub fn set_class_path(&mut self, class_path: &OsStr) -> Result<()> {
        let mut elements = Vec::new();
        for element in env::split_paths(class_path) {
            let jars = if element.ends_with("*") { classpath::expand(element.as_ref())? } else { Vec::new() };
            let as_typed = |jar: &Path| Some(element.with_file_name(jar.file_name()?).into_os_string());
            elements.extend(jars.iter().filter_map(|jar| as_typed(jar)));
            elements.extend(jars.is_empty().then(|| element.into_os_string()));
        }
        self.set("java.class.path", elements.join(":".as_ref()));
        Ok(())
    }

    pub fn set_source(&mut self, version: &OsStr) {
        self.start = Start::Source;
        self.set("jdk.internal.javac.source", version);
    }

    pub fn append_to_boot(&mut self, path: &OsStr) {
        self.options.boot_class_path.extend(env::split_paths(path));
        // The class library looks for resources by itself.
        let paths: Vec<_> = self.options.boot_class_path.iter().map(|path| path.as_os_str()).collect();
        self.set("jdk.boot.class.path.append", paths.join(OsStr::new(":")));
    }

    pub fn patch_module(&mut self, patch: &OsStr) -> Result<()> {
        let (module, path) = split_once(patch, b'=').context("it takes MODULE=PATH")?;
        self.options.patches.push((module.to_string_lossy().into(), env::split_paths(path).collect()));
        self.add("jdk.module.patch.", patch);
        Ok(())
    }

    /// For an option that is the last to be read.
    pub fn report_and_stop(&mut self, report: Report) {
        self.program.reports.push(report);
        self.start = Start::Nothing;
    }

    /// For an option after which more are read, but no program runs.
    pub fn report_only(&mut self, report: Option<Report>) {
        self.program.reports.extend(report);
        self.only_reports = true;
    }
}
