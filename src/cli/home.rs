//! `demitasse home`: a directory of links to a JDK, but for `bin/java`.
//!
//! That one is a copy of this program, not a link: scripts find a JDK's directory by following `java`'s links.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::output::print_message;
use crate::classpath::{Jdk, list_directory};
use crate::jdk::SUPPORTED;

#[derive(clap::Args)]
pub struct Args {
    /// The JDK [default: $DEMITASSE_JDK, $JAVA_HOME, or the `java` on PATH]
    #[arg(long, value_name = "DIR")]
    jdk: Option<PathBuf>,
    /// A new or empty directory, or one that `home` made, whose `bin/java` is then renewed
    #[arg(value_name = "DIR")]
    directory: PathBuf,
}

/// The directory that `home` made, if this program is its `bin/java`.
pub(super) fn of_this_program() -> Option<PathBuf> {
    let program = std::env::current_exe().ok().filter(|program| program.ends_with("bin/java"))?;
    Some(program.parent()?.parent()?.to_owned()).filter(|home| jdk_behind(home).is_some())
}

/// The JDK that a directory links to, if `home` made it.
fn jdk_behind(home: &Path) -> Option<PathBuf> {
    let [lib, release] = ["lib", "release"].map(|name| Some(home.join(name).read_link().ok()?.parent()?.to_owned()));
    lib.filter(|lib| {
        Some(lib) == release.as_ref() && !home.join("bin").is_symlink() && !home.join("bin/java").is_symlink()
    })
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let home = std::path::absolute(&args.directory)?;
    let home = home.canonicalize().unwrap_or(home);
    let linked = jdk_behind(&home);
    let jdk = Jdk::find(args.jdk.as_deref().or(linked.as_deref()))?.require(&SUPPORTED)?;
    let jdk = jdk_behind(&jdk.home).unwrap_or(jdk.home);
    let made = match linked {
        Some(linked) if linked == jdk => copy_program(&home),
        Some(linked) => {
            bail!("{} is a home on {}\nhelp: delete it, or name another directory", home.display(), linked.display())
        }
        None if home.exists() && !list_directory(&home)?.is_empty() => {
            bail!("{} is not empty\nhelp: name a new directory", home.display())
        }
        None => create(&home, &jdk),
    };
    made.with_context(|| format!("cannot make {}", home.display()))?;
    let home = home.to_string_lossy();
    print_message(format_args!(
        "Made a home on {}. To use it:\n  export JAVA_HOME={}",
        jdk.display(),
        shlex::try_quote(&home)?
    ));
    Ok(ExitCode::SUCCESS)
}

/// Builds it under another name, so that it is never there in part.
fn create(home: &Path, jdk: &Path) -> Result<()> {
    let parent = home.parent().unwrap_or(home);
    fs::create_dir_all(parent)?;
    let draft = tempfile::tempdir_in(parent)?;
    fs::create_dir(draft.path().join("bin"))?;
    for target in [list_directory(jdk)?, list_directory(&jdk.join("bin"))?].concat() {
        let name = target.strip_prefix(jdk)?;
        if name != "bin" && name != "bin/java" {
            symlink(&target, draft.path().join(name))?;
        }
    }
    copy_program(draft.path())?;
    Ok(fs::rename(draft.path(), home)?)
}

/// A rename leaves a `java` that is running undisturbed.
fn copy_program(home: &Path) -> Result<()> {
    let draft = tempfile::NamedTempFile::new_in(home.join("bin"))?.into_temp_path();
    fs::copy(std::env::current_exe()?, &draft)?;
    Ok(draft.persist(home.join("bin/java"))?)
}
