//! The options of `java`, one row each. The parser, the help and the completions all read this table.

use std::ffi::OsStr;

use anyhow::{Result, bail};

use super::hotspot::{self, refuse, size};
use super::request::{Request, Start, ignore};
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

type Apply = fn(&mut Request, &OsStr) -> Result<()>;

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
    ($(
        $($name:literal)|+ $($kind:ident($value:literal))? : $help:literal,
        |$request:pat_param, $given:pat_param| $body:expr;
    )*) => {
        &[$(Row {
            names: &[$($name),+],
            value: rows!(@value $($kind($value))?),
            help: $help,
            apply: |$request, $given| {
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
        |request, path| request.set_class_path(path)?;
    "-jar": "", |request, _| request.start = Start::Jar;
    "--module" | "-m" Next("MODULE[/CLASS]"): "", |request, name| request.start = Start::Module(name.into());
    "--jdk" | "-Xjre" Next("DIR"): "The JDK [default: $DEMITASSE_JDK, $JAVA_HOME, or the `java` on PATH]",
        |request, home| request.jdk = Some(home.into());
    "--source" Next("VERSION"): "Compile and run a source file of any name, in this version of Java",
        |request, version| request.set_source(version);
    "--version": "Print the versions of the JDK and of demitasse; `-version` prints them on stderr",
        |request, _| request.report_and_stop(Report::Version { to_stderr: false });
    "-version": "", |request, _| request.report_and_stop(Report::Version { to_stderr: true });
    "--show-version": "", |request, _| request.program.reports.push(Report::Version { to_stderr: false });
    "-showversion": "", |request, _| request.program.reports.push(Report::Version { to_stderr: true });
    "--full-version": "", |request, _| request.start = Start::FullVersion { to_stderr: false };
    "-fullversion": "", |request, _| request.start = Start::FullVersion { to_stderr: true };
    "--help" | "-help" | "-h" | "-?" | "-X" | "--help-extra": "", |request, _| request.start = Start::Help;
    "-XshowSettings" AfterColon("SECTION"): "",
        |request, name| request.program.reports.push(Report::Settings(format!("-XshowSettings{}", name.display())));
    "--list-modules": "", |request, _| request.report_only(Some(Report::Modules));
    "--describe-module" | "-d" Next("MODULE"): "",
        |request, name| request.report_only(Some(Report::Module(name.into())));
    "--validate-modules": "", |request, _| {
        request.set("jdk.module.validation", "true");
        request.report_only(None)
    };
    "--show-module-resolution": "", |request, _| request.set("jdk.module.showModuleResolution", "true");
    "--dry-run": "", |request, _| request.program.is_dry_run = true;
    "--disable-@files": "", |request, _| request.words.opens_files = false;
    "-Xdiag": "", |request, _| request.set("sun.java.launcher.diag", "true");
    "-server" | "-client" | "-zero" | "-dcevm": "", |_, _| {};
    "-splash:" Joined("IMAGE"): "", |_, _| ignore("-splash", "there is no splash screen");
};

/// The options that a program can see among its VM's arguments.
pub static VM: &[Row] = rows! {
    "-D" Joined("NAME=VALUE"): "Set a system property", |request, property| request.define(property);
    "-Xmx" Joined("SIZE"): "The largest heap, such as 64m or 2g [default: a quarter of the memory]",
        |request, text| hotspot::set_max_heap(request, text)?;
    "-Xms" Joined("SIZE"): "The heap to start with", |request, text| request.options.initial_heap = Some(size(text)?);
    "-Xss" Joined("SIZE"): "The stack of each thread [default: 1m]",
        |request, text| request.options.stack_size = Some(size(text)?).filter(|&size| size > 0);
    "-ea" | "-enableassertions" AfterColon("CLASS|PACKAGE..."): "Check assertions; `-da` turns them off",
        |request, scope| request.options.assertions.push((assertion_scope(scope), true));
    "-da" | "-disableassertions" AfterColon("CLASS|PACKAGE..."): "",
        |request, scope| request.options.assertions.push((assertion_scope(scope), false));
    "-esa" | "-enablesystemassertions": "",
        |request, _| request.options.assertions.push((AssertionScope::System, true));
    "-dsa" | "-disablesystemassertions": "",
        |request, _| request.options.assertions.push((AssertionScope::System, false));
    "-verbose:class" | "-verbose": "Print each class as it is loaded",
        |request, _| request.options.verbose_class = true;
    "-verbose:method": "Print each method as it first runs", |request, _| request.options.verbose_method = true;
    "-verbose:gc" | "-verbosegc": "Print each collection", |request, _| request.options.verbose_gc = true;
    "-verbose:inst": "Print each instruction of the application, with its frame",
        |request, _| request.prints_instructions = true;
    "-verbose:jni" | "-verbose:module": "", |_, _| ignore("-verbose", "it has no log of JNI or of modules");
    "--enable-preview": "Allow the JDK's preview features", |request, _| request.options.enable_preview = true;

    "--module-path" | "-p" Next("PATH"): "Modules, and directories of them",
        |request, path| request.set("jdk.module.path", path);
    "--upgrade-module-path" Next("PATH"): "", |request, path| request.set("jdk.module.upgrade.path", path);
    "--limit-modules" Next("MODULE,..."): "", |request, names| request.set("jdk.module.limitmods", names);
    "--add-modules" Next("MODULE,..."): "Resolve these modules too",
        |request, names| request.add("jdk.module.addmods.", names);
    "--add-reads" Next("MODULE=TARGET"): "", |request, value| request.add("jdk.module.addreads.", value);
    "--add-exports" Next("MODULE/PACKAGE=TARGET"): "Export a package to a module, or to ALL-UNNAMED",
        |request, value| request.add("jdk.module.addexports.", value);
    "--add-opens" Next("MODULE/PACKAGE=TARGET"): "Open a package to reflection",
        |request, value| request.add("jdk.module.addopens.", value);
    "--patch-module" Next("MODULE=PATH"): "", |request, patch| request.patch_module(patch)?;
    "--enable-native-access" Next("MODULE,..."): "",
        |request, names| request.add("jdk.module.enable.native.access.", names);
    "--illegal-native-access=" Joined("MODE"): "",
        |request, mode| request.set("jdk.module.illegal.native.access", mode);
    "--sun-misc-unsafe-memory-access=" Joined("MODE"): "", |request, mode| {
        if !["allow", "warn", "debug", "deny"].iter().any(|known| mode == *known) {
            bail!("the mode must be allow, warn, debug or deny");
        }
        request.set("sun.misc.unsafe.memory.access", mode)
    };
    "--illegal-access=" Joined("MODE"): "", |_, _| ignore("--illegal-access", "Java 17 removed it; use `--add-opens`");
    "-Xbootclasspath/a:" Joined("PATH"): "", |request, path| request.append_to_boot(path);

    "-XX:" Joined("FLAG"): "HotSpot's flags: limits are honoured, and tuning is accepted",
        |request, flag| hotspot::flag(request, flag)?;
    "-Xlog" AfterColon("WHAT"): "", |request, what| hotspot::log(request, what);
    "-Xloggc:" Joined("FILE"): "", |_, _| ignore("-Xloggc", "`-verbose:gc` prints the collections");
    "-Xmn" Joined("SIZE"): "", |_, text| size(text)?;
    "-Xshare:" | "-Xmaxf" | "-Xminf" Joined("VALUE"): "", |_, _| {};
    "-Xint" | "-Xmixed" | "-Xcomp" | "-Xbatch" | "-Xnoclassgc" | "-Xdebug" | "-Xnoagent" | "-Xfuture" | "-Xcheck:jni"
        | "-Xverify" | "-Xverify:all" | "-Xverify:remote" | "-verify" | "-verifyremote"
        | "--finalization=enabled": "", |_, _| {};
    "-Xverify:none" | "-noverify": "", |_, _| ignore("-Xverify:none", "classes are always verified");
    "-Xrs": "", |request, _| request.options.leaves_signals = true;
    "--finalization=disabled": "", |_, _| refuse("finalizers always run")?;
    "-javaagent:" | "-agentlib:" | "-agentpath:" | "-Xrun" Joined("AGENT"): "", |_, _| refuse(hotspot::NO_AGENTS)?;
    "-Xbootclasspath:" | "-Xbootclasspath/p:" Joined("PATH"): "",
        |_, _| refuse("Java 9 replaced it with `--patch-module`")?;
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
