//! The options that the class-file tools share.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::classpath::{self, ClassPath, Jdk, JdkError};

/// Where classes are looked up by name. A command takes these with `#[command(flatten)]`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct SearchPath {
    /// Directories, jars and `DIR/*`, to search after the JDK; also `-cp` and `-classpath` [default: $CLASSPATH, or .]
    #[arg(long, alias = "classpath", value_name = "PATH", overrides_with = "class_path")]
    pub class_path: Option<OsString>,
    /// The JDK, or a Java 8 JRE; also `-Xjre` [default: $DEMITASSE_JDK, $JAVA_HOME, or the `java` on PATH]
    #[arg(long, value_name = "DIR", overrides_with = "jdk")]
    pub jdk: Option<PathBuf>,
}

impl SearchPath {
    pub fn jdk(&self) -> Result<Jdk, JdkError> {
        Jdk::find(self.jdk.as_deref())
    }

    /// The class path alone.
    pub fn user_classes(&self) -> Result<ClassPath, classpath::Error> {
        ClassPath::parse(self.class_path_text())
    }

    pub(super) fn class_path_text(&self) -> OsString {
        self.class_path.clone().or_else(|| std::env::var_os("CLASSPATH")).unwrap_or_else(|| ".".into())
    }

    /// The JDK's classes and then the class path. It is an error if there is no JDK.
    pub fn open(&self) -> anyhow::Result<ClassPath> {
        let mut classes = self.jdk()?.class_path()?;
        classes.append(self.user_classes()?);
        Ok(classes)
    }

    /// Like [`Self::open`], but a machine with no JDK at all is no error.
    pub fn open_with_optional_jdk(&self) -> anyhow::Result<ClassPath> {
        if matches!(self.jdk(), Err(JdkError::NotFound)) { Ok(self.user_classes()?) } else { self.open() }
    }
}

/// Rewrites `java`'s long options with one dash, which clap would read as several short ones.
pub(super) fn respell(mut arguments: Vec<OsString>) -> Vec<OsString> {
    for argument in arguments.iter_mut().skip(1).take_while(|argument| *argument != "--") {
        match argument.to_str() {
            Some("-cp" | "-classpath") => *argument = "--class-path".into(),
            Some("-Xjre") => *argument = "--jdk".into(),
            Some("-help" | "-?") => *argument = "--help".into(),
            Some("-version") => *argument = "--version".into(),
            _ => {}
        }
    }
    arguments
}
