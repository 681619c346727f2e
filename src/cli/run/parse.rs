//! Reading the options of `java`, from the command line and the environment.
//!
//! Their grammar is not clap's (`-Xmx64m`, `-ea:app...`, `@file`), and building clap's tree would slow every start.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::{env, mem};

use anyhow::{Context, Result, bail};

use super::advice;
use super::request::{Request, Start};
use super::table::{LAUNCHER, Row, VM, Value};
use super::words::{Words, split_variable};
use crate::cli::output::print_message;

impl Request {
    /// Reads every option, in the order in which `java` lets one override another. Also gives the first other word.
    pub fn read(arguments: Vec<OsString>) -> Result<(Self, Option<OsString>)> {
        let mut request = Self { words: Words::new(arguments, true), ..Self::default() };
        let variable = |name, prefix| {
            let text = env::var_os(name)?;
            print_message(format_args!("{prefix}Picked up {name}: {}", text.display()));
            Some((name, text))
        };
        let [launcher, first, last] =
            [variable("JDK_JAVA_OPTIONS", "NOTE: "), variable("JAVA_TOOL_OPTIONS", ""), variable("_JAVA_OPTIONS", "")];
        request.read_variable(first, false)?;
        if let Some(class_path) = env::var_os("CLASSPATH") {
            request.set_class_path(&class_path)?;
        }
        request.read_variable(launcher, true)?;
        let operand = request.read_to_operand()?;
        request.read_variable(last, false)?;
        if let Some(option) = request.unknown.as_ref().filter(|_| !request.skips_unknown) {
            bail!("unrecognized option: {}\nhelp: {}", option.display(), advice::for_option(option));
        }
        request.read_own_variables()?;
        Ok((request, operand))
    }

    fn read_variable(&mut self, variable: Option<(&str, OsString)>, opens_files: bool) -> Result<()> {
        let Some((name, text)) = variable else { return Ok(()) };
        let read = split_variable(&text).and_then(|words| self.read_options(Words::new(words, opens_files)));
        read.with_context(|| format!("in {name}"))
    }

    /// Reads words that may hold options, but must not say what to start.
    fn read_options(&mut self, words: Words) -> Result<()> {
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
        (row.apply)(self, &value)
            .and_then(|()| self.included.take().map_or(Ok(()), |words| self.read_options(words)))
            .with_context(|| word.display().to_string())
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
}
