//! `demitasse run`: the `java` launcher. `docs/running.md` is its manual.

mod advice;
mod assembly;
mod help;
mod hotspot;
mod parse;
mod request;
mod table;
mod words;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

pub use help::command;
use request::{Request, Start};

use super::documents::with_short_help;
use super::home;
use super::inputs::{Assembly, has_extension};
use super::output::{finish, print_error, print_message};
use crate::classpath::{Jar, Jdk};
use crate::diagnostic::Diagnostic;
use crate::jdk::{self, LaunchError, Main, Manifest, Options, Program, SUPPORTED, StartError};

/// A command line of `java`, read and ready to start.
pub struct Launch {
    pub jdk: Jdk,
    pub options: Options,
    pub program: Program,
    /// The `.j` file, if the program is one.
    pub assembly: Option<Arc<Assembly>>,
    /// `-verbose:inst`.
    pub prints_instructions: bool,
}

/// Runs the command line `arguments`, after `adjust` has had its say. It prints any error, and exits as `java` would.
pub fn run(arguments: Vec<OsString>, adjust: impl FnOnce(&mut Launch) -> Result<()>) -> ExitCode {
    let outcome = Launch::parse(arguments).and_then(|launch| {
        let Some(mut launch) = launch else { return Ok(ExitCode::SUCCESS) };
        adjust(&mut launch)?;
        launch.launch()
    });
    outcome.unwrap_or_else(|error| {
        match error.downcast_ref::<Diagnostic>() {
            Some(diagnostic) => print_message(format_args!("{diagnostic:#}")),
            None => print_error(format_args!("{error:#}")),
        }
        ExitCode::FAILURE
    })
}

impl Launch {
    /// Reads the arguments and the environment. `None` means that they only asked for a text, which has been printed.
    fn parse(arguments: Vec<OsString>) -> Result<Option<Self>> {
        let (mut request, operand) = Request::read(arguments)?;
        if request.start == Start::Help {
            let help = with_short_help(command()).render_help();
            finish(write!(anstream::stdout(), "{}", help.ansi()).map(|()| ExitCode::SUCCESS).map_err(Into::into));
            return Ok(None);
        }
        let jdk = Jdk::find(request.jdk.take().or_else(home::of_this_program).as_deref())?.require(&SUPPORTED)?;
        if !matches!(request.start, Start::Module(_)) {
            request.options.properties.insert(0, ("java.class.path".into(), ".".into()));
        }
        let mut assembly = None;
        let is_file = |path: &OsStr, extension| has_extension(path.as_ref(), &[extension]) && Path::new(path).exists();
        let (main, command) = match (request.start.clone(), operand) {
            (Start::FullVersion { to_stderr }, _) => {
                let _ = match to_stderr {
                    true => writeln!(io::stderr(), "openjdk full version \"{}\"", jdk.version),
                    false => writeln!(io::stdout(), "openjdk {}", jdk.version),
                };
                return Ok(None);
            }
            (start, _) if start == Start::Nothing || request.only_reports => (None, OsString::new()),
            (Start::Module(name), _) => {
                let module = words::split_once(&name, b'/').map_or(&*name, |(module, _)| module);
                request.options.arguments.push(["-Djdk.module.main=".as_ref(), module].join(OsStr::new("")));
                request.set("jdk.module.main", module);
                (Some(Main::Module(name.clone())), name)
            }
            (Start::Jar, None) => bail!("`-jar` must be followed by a jar"),
            (_, None) => bail!(
                "there is nothing to run\nhelp: name a class, `-jar FILE`, FILE.java or FILE.j, as in `demitasse run \
                 Hello.java`; `--help` lists the options"
            ),
            (Start::Jar, Some(path)) => {
                request.set("java.class.path", &path);
                (Some(Main::Jar(path.clone(), read_manifest(path.as_ref())?)), path)
            }
            (start, Some(path)) if start == Start::Source || is_file(&path, "java") => {
                request.add("jdk.module.addmods.", "ALL-DEFAULT".as_ref());
                request.options.arguments.push("--add-modules=ALL-DEFAULT".into());
                request.program.arguments.push(path);
                (Some(Main::Source), source_launcher(&jdk)?.into())
            }
            (_, Some(path)) if is_file(&path, "j") => {
                let read = Arc::new(Assembly::read(path.as_ref(), &jdk, class_path(&request.options))?);
                request.program.classes =
                    read.classes.iter().map(|class| (class.name.clone(), class.bytes.clone())).collect();
                (Some(Main::Class(assembly.insert(read).main_class().replace('/', ".").into())), path)
            }
            (_, Some(class)) => (Some(Main::Class(class.clone())), class),
        };
        let Request { mut options, mut program, words, prints_instructions, .. } = request;
        program.arguments.extend(words.rest());
        if main.is_some() {
            let words = [&[command], &program.arguments[..]].concat();
            options.properties.push(("sun.java.command".into(), words.join(" ".as_ref())));
        }
        options.properties.push(("sun.java.launcher".into(), "SUN_STANDARD".into()));
        program.main = main;
        let source = assembly.clone();
        options.report_rejection = Some(Box::new(move |rejection| {
            let in_source = source.as_ref().and_then(|source| source.explain(rejection));
            print_message(format_args!("{:#}", in_source.as_ref().unwrap_or(&rejection.diagnostic)));
        }));
        Ok(Some(Self { jdk, options, program, assembly, prints_instructions }))
    }

    /// Starts the VM and runs the program to its end. `System.exit` ends the process instead of returning.
    fn launch(self) -> Result<ExitCode> {
        let class_path = class_path(&self.options).to_owned();
        match jdk::launch(self.jdk, self.options, &self.program) {
            Ok(code) => return Ok(code.into()),
            Err(LaunchError::Start(StartError::ClassLibrary)) => {}
            Err(LaunchError::Start(error)) => return Err(error.into()),
            Err(ref error @ LaunchError::NoMainClass { ref name, .. }) => {
                print_message(format_args!("Error: {error}\nhelp: {}", advice::for_class(name, &class_path)));
            }
        }
        Ok(ExitCode::FAILURE)
    }
}

/// If `word` is an option: whether its value is the next word.
pub(super) fn takes_next_word(word: &OsStr) -> Option<bool> {
    table::LAUNCHER.iter().chain(table::VM).find_map(|row| row.matches(word)).map(|value| value.is_none())
}

pub(super) fn class_path(options: &Options) -> &OsStr {
    options.properties.iter().rfind(|(name, _)| name == "java.class.path").map_or("".as_ref(), |(_, path)| path)
}

/// The class that compiles and runs a source file. A JRE has none.
fn source_launcher(jdk: &Jdk) -> Result<&'static str> {
    let name = jdk::source_launcher(jdk.feature);
    let (module, class) = name.split_once('/').expect("the name has a module");
    if jdk.image()?.class_in(module, &class.replace('.', "/")).is_none() {
        bail!(
            "{} has no Java compiler, which a source file needs\nhelp: install the whole JDK (on Debian or Ubuntu: \
             `sudo apt install openjdk-{}-jdk-headless`)",
            jdk.home.display(),
            jdk.feature
        );
    }
    Ok(name)
}

fn read_manifest(path: &Path) -> Result<Manifest> {
    if path.is_dir() {
        bail!("{0} is a directory, not a jar\nhelp: to run a class in it, write `-cp {0} CLASS`", path.display());
    }
    let manifest = Jar::open(path)?.manifest()?;
    if manifest.get("Launcher-Agent-Class").is_some() {
        bail!(
            "{} has a Launcher-Agent-Class, which demitasse does not support: {}",
            path.display(),
            hotspot::NO_AGENTS
        );
    }
    let main_class = manifest.get("Main-Class").with_context(|| {
        format!(
            "no main manifest attribute, in {0}\nhelp: name the class to run, as in `-cp {0} CLASS`",
            path.display()
        )
    })?;
    Ok(Manifest {
        main_class: main_class.trim().into(),
        exports: manifest.get("Add-Exports").map(Into::into),
        opens: manifest.get("Add-Opens").map(Into::into),
        needs_helper: manifest.get("Enable-Native-Access").is_some()
            || manifest.get("JavaFX-Application-Class").is_some(),
    })
}
