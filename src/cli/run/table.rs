//! The options of `java`, one row each. The parser, the help and the completions all read this table.

use std::ffi::OsStr;

use anyhow::{Result, bail};

use super::hotspot::{self, ignore, refuse, size};
use super::parse::{Parser, Start};
use super::words::strip_prefix;
use crate::jdk::{AssertionScope, Report};

/// How an option takes its value, and what the help calls that.
#[derive(Clone, Copy)]
pub enum Value {
    None,
    /// The next word, or what follows `=` after a name with two dashes.
    Next(&'static str),
    /// The rest of the word.
    Joined(&'static str),
    /// What follows a colon, if there is one. The value keeps the colon.
    AfterColon(&'static str),
}

type Apply = fn(&mut Parser, &OsStr) -> Result<()>;

pub struct Row {
    pub names: &'static [&'static str],
    pub value: Value,
    /// Empty for an option that only the manual lists.
    pub help: &'static str,
    pub apply: Apply,
}

impl Row {
    /// If `word` is this option: the value, where the word holds it.
    pub fn matches<'a>(&self, word: &'a OsStr) -> Option<Option<&'a OsStr>> {
        self.names.iter().find_map(|name| {
            let rest = strip_prefix(word, name)?;
            match self.value {
                Value::Next(_) if rest.is_empty() => Some(None),
                Value::Next(_) => strip_prefix(rest, "=").filter(|_| name.starts_with("--")).map(Some),
                Value::Joined(_) => Some(Some(rest)),
                Value::AfterColon(_) if strip_prefix(rest, ":").is_some() => Some(Some(rest)),
                Value::AfterColon(_) | Value::None => rest.is_empty().then_some(Some(rest)),
            }
        })
    }
}

macro_rules! rows {
    ($($($name:literal)|+ $($kind:ident($value:literal))? : $help:literal, |$parser:pat_param, $given:pat_param| $body:expr;)*) => {
        &[$(Row {
            names: &[$($name),+],
            value: rows!(@value $($kind($value))?),
            help: $help,
            apply: |$parser, $given| {
                $body;
                Ok(())
            },
        }),*]
    };
    (@value) => { Value::None };
    (@value $kind:ident($value:literal)) => { Value::$kind($value) };
}

/// The options that only the launcher sees.
pub static LAUNCHER: &[Row] = rows! {
    "--class-path" | "-cp" | "-classpath" Next("PATH"): "Directories, jars and `DIR/*` [default: $CLASSPATH, or .]",
        |parser, path| parser.set_class_path(path)?;
    "-jar": "", |parser, _| parser.start = Start::Jar;
    "--module" | "-m" Next("MODULE[/CLASS]"): "", |parser, name| parser.start = Start::Module(name.into());
    "--jdk" | "-Xjre" Next("DIR"): "The JDK [default: $DEMITASSE_JDK, $JAVA_HOME, or the `java` on PATH]",
        |parser, home| parser.jdk = Some(home.into());
    "--source" Next("VERSION"): "Compile and run a source file of any name, in this version of Java",
        |parser, version| parser.set_source(version);
    "--version": "Print the versions of the JDK and of demitasse; `-version` prints them on stderr",
        |parser, _| parser.report_and_stop(Report::Version { to_stderr: false });
    "-version": "", |parser, _| parser.report_and_stop(Report::Version { to_stderr: true });
    "--show-version": "", |parser, _| parser.program.reports.push(Report::Version { to_stderr: false });
    "-showversion": "", |parser, _| parser.program.reports.push(Report::Version { to_stderr: true });
    "--full-version": "", |parser, _| parser.start = Start::FullVersion { to_stderr: false };
    "-fullversion": "", |parser, _| parser.start = Start::FullVersion { to_stderr: true };
    "--help" | "-help" | "-h" | "-?" | "-X" | "--help-extra": "Print this help", |parser, _| parser.start = Start::Help;
    "-XshowSettings" AfterColon("SECTION"): "",
        |parser, section| parser.program.reports.push(Report::Settings(format!("-XshowSettings{}", section.display())));
    "--list-modules": "", |parser, _| parser.report_only(Some(Report::Modules));
    "--describe-module" | "-d" Next("MODULE"): "", |parser, name| parser.report_only(Some(Report::Module(name.into())));
    "--validate-modules": "", |parser, _| {
        parser.set("jdk.module.validation", "true");
        parser.report_only(None)
    };
    "--show-module-resolution": "", |parser, _| parser.set("jdk.module.showModuleResolution", "true");
    "--dry-run": "", |parser, _| parser.program.is_dry_run = true;
    "--disable-@files": "", |parser, _| parser.words.opens_files = false;
    "-Xdiag": "", |parser, _| parser.set("sun.java.launcher.diag", "true");
    "-server" | "-client" | "-zero" | "-dcevm": "", |_, _| {};
    "-splash:" Joined("IMAGE"): "", |_, _| ignore("-splash", "there is no splash screen");
};

/// The options that a program can see among its VM's arguments.
pub static VM: &[Row] = rows! {
    "-D" Joined("NAME=VALUE"): "Set a system property", |parser, property| parser.define(property);
    "-Xmx" Joined("SIZE"): "The largest heap, such as 64m or 2g [default: a quarter of the memory]",
        |parser, text| hotspot::set_max_heap(parser, text)?;
    "-Xms" Joined("SIZE"): "The heap to start with", |parser, text| parser.options.initial_heap = Some(size(text)?);
    "-Xss" Joined("SIZE"): "The stack of each thread [default: 1m]",
        |parser, text| parser.options.stack_size = Some(size(text)?).filter(|&size| size > 0);
    "-ea" | "-enableassertions" AfterColon("CLASS|PACKAGE..."): "Check assertions; `-da` turns them off",
        |parser, scope| parser.options.assertions.push((assertion_scope(scope), true));
    "-da" | "-disableassertions" AfterColon("CLASS|PACKAGE..."): "",
        |parser, scope| parser.options.assertions.push((assertion_scope(scope), false));
    "-esa" | "-enablesystemassertions": "", |parser, _| parser.options.assertions.push((AssertionScope::System, true));
    "-dsa" | "-disablesystemassertions": "", |parser, _| parser.options.assertions.push((AssertionScope::System, false));
    "-verbose:class" | "-verbose": "Print each class as it is loaded", |parser, _| parser.options.verbose_class = true;
    "-verbose:method": "Print each method as it first runs", |parser, _| parser.options.verbose_method = true;
    "-verbose:gc" | "-verbosegc": "Print each collection", |parser, _| parser.options.verbose_gc = true;
    "-verbose:inst": "Print each instruction of the application, with its frame", |parser, _| parser.prints_instructions = true;
    "-verbose:jni" | "-verbose:module": "", |_, _| ignore("-verbose", "it has no log of JNI or of modules");
    "--enable-preview": "Allow the JDK's preview features", |parser, _| parser.options.enable_preview = true;

    "--module-path" | "-p" Next("PATH"): "Modules, and directories of them", |parser, path| parser.set("jdk.module.path", path);
    "--upgrade-module-path" Next("PATH"): "", |parser, path| parser.set("jdk.module.upgrade.path", path);
    "--limit-modules" Next("MODULE,..."): "", |parser, names| parser.set("jdk.module.limitmods", names);
    "--add-modules" Next("MODULE,..."): "Resolve these modules too", |parser, names| parser.add("jdk.module.addmods.", names);
    "--add-reads" Next("MODULE=TARGET"): "", |parser, value| parser.add("jdk.module.addreads.", value);
    "--add-exports" Next("MODULE/PACKAGE=TARGET"): "Export a package to a module, or to ALL-UNNAMED",
        |parser, value| parser.add("jdk.module.addexports.", value);
    "--add-opens" Next("MODULE/PACKAGE=TARGET"): "Open a package to reflection",
        |parser, value| parser.add("jdk.module.addopens.", value);
    "--patch-module" Next("MODULE=PATH"): "", |parser, patch| parser.patch_module(patch)?;
    "--enable-native-access" Next("MODULE,..."): "", |parser, names| parser.add("jdk.module.enable.native.access.", names);
    "--illegal-native-access=" Joined("MODE"): "", |parser, mode| parser.set("jdk.module.illegal.native.access", mode);
    "--sun-misc-unsafe-memory-access=" Joined("MODE"): "", |parser, mode| {
        if !["allow", "warn", "debug", "deny"].iter().any(|known| mode == *known) {
            bail!("the mode must be allow, warn, debug or deny");
        }
        parser.set("sun.misc.unsafe.memory.access", mode)
    };
    "--illegal-access=" Joined("MODE"): "", |_, _| ignore("--illegal-access", "Java 17 removed it; use `--add-opens`");
    "-Xbootclasspath/a:" Joined("PATH"): "", |parser, path| parser.append_to_boot(path);

    "-XX:" Joined("FLAG"): "HotSpot's flags: limits are honoured, and tuning is accepted", |parser, flag| hotspot::flag(parser, flag)?;
    "-Xlog" AfterColon("WHAT"): "", |parser, what| hotspot::log(parser, what);
    "-Xloggc:" Joined("FILE"): "", |_, _| ignore("-Xloggc", "`-verbose:gc` prints the collections");
    "-Xmn" Joined("SIZE"): "", |_, text| size(text)?;
    "-Xshare:" | "-Xmaxf" | "-Xminf" Joined("VALUE"): "", |_, _| {};
    "-Xint" | "-Xmixed" | "-Xcomp" | "-Xbatch" | "-Xnoclassgc" | "-Xdebug" | "-Xnoagent" | "-Xfuture" | "-Xcheck:jni"
        | "-Xverify" | "-Xverify:all" | "-Xverify:remote" | "-verify" | "-verifyremote" | "--finalization=enabled": "", |_, _| {};
    "-Xverify:none" | "-noverify": "", |_, _| ignore("-Xverify:none", "classes are always verified");
    "-Xrs": "", |parser, _| parser.options.leaves_signals = true;
    "--finalization=disabled": "", |_, _| refuse("finalizers always run")?;
    "-javaagent:" | "-agentlib:" | "-agentpath:" | "-Xrun" Joined("AGENT"): "", |_, _| refuse(hotspot::NO_AGENTS)?;
    "-Xbootclasspath:" | "-Xbootclasspath/p:" Joined("PATH"): "", |_, _| refuse("Java 9 replaced it with `--patch-module`")?;
};

/// `text` is empty, or starts with a colon.
fn assertion_scope(text: &OsStr) -> AssertionScope {
    let text = text.to_string_lossy();
    let name = text.get(1..).unwrap_or_default();
    match name.strip_suffix("...") {
        Some(package) => AssertionScope::Package(package.into()),
        None if name.is_empty() => AssertionScope::Program,
        None => AssertionScope::Class(name.into()),
    }
}
