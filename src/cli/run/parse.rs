//! Reading the options of `java`, from the command line and the environment.
//!
//! Their grammar is not clap's (`-Xmx64m`, `-ea:app...`, `@file`), and building clap's tree would slow every start.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, mem};

use anyhow::{Context, Result, bail};

use super::advice;
use super::hotspot::ignore;
use super::table::{LAUNCHER, Row, VM, Value};
use super::words::{Words, split_once, split_variable, strip_prefix};
use crate::classpath;
use crate::cli::print_message;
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

pub struct Parser {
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
    unknown: Option<OsString>,
}

impl Parser {
    /// Reads every option, in the order in which `java` lets one override another. Also gives the first other word.
    pub fn read(arguments: Vec<OsString>) -> Result<(Self, Option<OsString>)> {
        let mut parser = Self {
            words: Words::new(arguments, true),
            options: Options::default(),
            program: Program::default(),
            jdk: None,
            start: Start::Named,
            only_reports: false,
            skips_unknown: false,
            prints_instructions: false,
            unknown: None,
        };
        let variable = |name, prefix| {
            let text = env::var_os(name)?;
            print_message(format_args!("{prefix}Picked up {name}: {}", text.display()));
            Some((name, text))
        };
        let [launcher, first, last] =
            [variable("JDK_JAVA_OPTIONS", "NOTE: "), variable("JAVA_TOOL_OPTIONS", ""), variable("_JAVA_OPTIONS", "")];
        parser.read_variable(first, false)?;
        if let Some(class_path) = env::var_os("CLASSPATH") {
            parser.set_class_path(&class_path)?;
        }
        parser.read_variable(launcher, true)?;
        let operand = parser.read_to_operand()?;
        parser.read_variable(last, false)?;
        if let Some(option) = parser.unknown.as_ref().filter(|_| !parser.skips_unknown) {
            bail!("unrecognized option: {}\nhelp: {}", option.display(), advice::for_option(option));
        }
        parser.read_own_variables()?;
        Ok((parser, operand))
    }

    fn read_variable(&mut self, variable: Option<(&str, OsString)>, opens_files: bool) -> Result<()> {
        let Some((name, text)) = variable else { return Ok(()) };
        let read = split_variable(&text).and_then(|words| self.read_options(Words::new(words, opens_files)));
        read.with_context(|| format!("in {name}"))
    }

    /// Reads words that may hold options, but must not say what to start.
    pub fn read_options(&mut self, words: Words) -> Result<()> {
        let opens_files = words.opens_files;
        let (outer, start) = (mem::replace(&mut self.words, words), mem::take(&mut self.start));
        if self.read_to_operand()?.is_some() || !matches!(self.start, Start::Named | Start::Source) {
            bail!("only options are allowed here: no main class, `-jar`, `-m`, `-version` or `-help`");
        }
        let is_disabled = opens_files && !self.words.opens_files;
        self.words = outer;
        self.words.opens_files &= !is_disabled;
        if start != Start::Named {
            self.start = start;
        }
        Ok(())
    }

    fn read_to_operand(&mut self) -> Result<Option<OsString>> {
        while matches!(self.start, Start::Named | Start::Jar | Start::Source) {
            match self.words.next()? {
                // The kernel passes all the options of a `#!` line as one word.
                Some(word) if word.as_bytes().starts_with(b"--source ") => self.words.put_back(split_variable(&word)?),
                Some(word) if word.as_bytes().starts_with(b"-") => self.read_option(word)?,
                operand => return Ok(operand),
            }
        }
        Ok(None)
    }

    fn read_option(&mut self, word: OsString) -> Result<()> {
        let find = |rows: &'static [Row]| rows.iter().find_map(|row| Some((row, row.matches(&word)?)));
        let of_launcher = find(LAUNCHER);
        let Some((row, value)) = of_launcher.or_else(|| find(VM)) else {
            self.unknown.get_or_insert(word);
            return Ok(());
        };
        let value = match value {
            Some(value) => Some(value.to_owned()),
            None => self.words.next()?.filter(|next| !next.as_bytes().starts_with(b"-")),
        };
        let (value, in_full) = match (row.value, value) {
            // An empty class path is the current directory.
            (Value::Next(_), Some(value)) if !value.is_empty() || row.names.contains(&"-cp") => {
                let in_full = [row.names[0].as_ref(), value.as_os_str()].join("=".as_ref());
                (value, in_full)
            }
            (Value::Next(what), _) => bail!("`{}` must be followed by {what}", word.display()),
            (_, value) => (value.unwrap_or_default(), word.clone()),
        };
        if of_launcher.is_none() {
            self.options.arguments.push(in_full);
        }
        (row.apply)(self, &value).with_context(|| word.display().to_string())
    }

    /// The variables that test the VM itself.
    fn read_own_variables(&mut self) -> Result<()> {
        fn read<T>(name: &str, form: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
            let text = env::var_os(name).filter(|text| !text.is_empty());
            let parse = |text: OsString| {
                text.to_str().and_then(parse).with_context(|| format!("{name} must be {form}, not {text:?}"))
            };
            text.map(parse).transpose()
        }
        let stress = read("DEMITASSE_GC_STRESS", "N or N,M, both above 0, or else 0", |text| {
            let (library, program) = text.split_once(',').unwrap_or((text, text));
            let periods = [library.parse().ok()?, program.parse().ok()?];
            if periods == [0, 0] { Some(None) } else { (!periods.contains(&0)).then_some(Some(periods)) }
        })?;
        self.options.gc_stress = stress.flatten();
        let unfolded = read("DEMITASSE_FOLD", "0 or 1", |text| matches!(text, "0" | "1").then(|| text == "0"))?;
        self.options.unfolded = unfolded.unwrap_or(false);
        self.options.optimize_after = read("DEMITASSE_OPTIMIZE_AFTER", "a count", |text| text.parse().ok())?;
        Ok(())
    }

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
