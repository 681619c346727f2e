//! Finding the JDK, and the classes in it.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::files::{Result, jars_in};
use super::{ClassPath, Entry, Image, Jar};

const ADVICE: &str = "install OpenJDK 17, 21 or 25 (on Debian or Ubuntu: `sudo apt install openjdk-17-jdk-headless`), \
                      or name one with `--jdk DIR` or JAVA_HOME";

/// What named the JDK. The first of these that is set decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JdkSource {
    Option,
    DemitasseJdk,
    JavaHome,
    Path,
}

impl fmt::Display for JdkSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Option => "`--jdk`",
            Self::DemitasseJdk => "DEMITASSE_JDK",
            Self::JavaHome => "JAVA_HOME",
            Self::Path => "the `java` on PATH",
        })
    }
}

/// Why there is no JDK to use. The message says where we looked, what was there and what to install.
#[derive(Debug, thiserror::Error)]
pub enum JdkError {
    #[error(
        "no JDK found: there is no `--jdk`, DEMITASSE_JDK and JAVA_HOME are not set, and no `java` is on PATH\n\
         help: {ADVICE}"
    )]
    NotFound,
    #[error("{named_by} leads to {}, which is not a JDK: {reason}\nhelp: {ADVICE}", home.display())]
    NotAJdk { named_by: JdkSource, home: PathBuf, reason: &'static str },
    #[error(
        "{named_by} leads to Java {feature} in {}, which demitasse cannot run on; only `inspect` and `verify` can read \
         its classes\nhelp: {ADVICE}",
        home.display()
    )]
    Unsupported { named_by: JdkSource, home: PathBuf, feature: u16 },
}

/// An installed JDK or JRE.
#[derive(Clone, Debug)]
pub struct Jdk {
    /// The real path of `java.home`: the directory with `lib/modules`, or with `lib/rt.jar` up to Java 8.
    pub home: PathBuf,
    /// The feature release, such as 17.
    pub feature: u16,
    /// `JAVA_VERSION` in the `release` file, such as `17.0.2`. An old JRE may have no such file, and counts as `1.8`.
    pub version: String,
    pub named_by: JdkSource,
}

impl Jdk {
    /// Opens the first of `option`, `DEMITASSE_JDK`, `JAVA_HOME` and the `java` on `PATH`. If that one is no JDK, it is
    /// an error: to go on to the next would hide a mistake.
    pub fn find(option: Option<&Path>) -> Result<Self, JdkError> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let on_path = || {
            let java = env::split_paths(&variable("PATH")?).find_map(|directory| {
                let java = directory.join(format!("java{}", env::consts::EXE_SUFFIX));
                // A link to demitasse itself leads to no JDK.
                java.canonicalize().ok().filter(|java| java.is_file() && !java.ends_with("demitasse"))
            })?;
            Some(java.parent()?.parent()?.to_owned())
        };
        let (home, named_by) = (option.map(|home| (home.to_owned(), JdkSource::Option)))
            .or_else(|| Some((variable("DEMITASSE_JDK")?.into(), JdkSource::DemitasseJdk)))
            .or_else(|| Some((variable("JAVA_HOME")?.into(), JdkSource::JavaHome)))
            .or_else(|| Some((on_path()?, JdkSource::Path)))
            .ok_or(JdkError::NotFound)?;
        Self::open(&home, named_by)
    }

    /// Opens a JDK or a JRE of any version.
    pub fn open(directory: &Path, named_by: JdkSource) -> Result<Self, JdkError> {
        let not_a_jdk = |reason| JdkError::NotAJdk { named_by, home: directory.into(), reason };
        let real = directory.canonicalize().map_err(|_| not_a_jdk("there is no such directory"))?;
        let version_in = |directory: &Path| {
            let release = fs::read_to_string(directory.join("release")).ok()?;
            let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
            Some(version.trim().trim_matches('"').to_owned())
        };
        let (home, version) = if real.join("lib/modules").is_file() {
            let version = version_in(&real).ok_or_else(|| not_a_jdk("it has no `release` file with a JAVA_VERSION"))?;
            (real, version)
        } else {
            let home = [real.join("jre"), real].into_iter().find(|home| home.join("lib/rt.jar").is_file());
            let home = home.ok_or_else(|| not_a_jdk("it has neither `lib/modules` nor `lib/rt.jar`"))?;
            let version = home.ancestors().take(2).find_map(version_in).unwrap_or_else(|| "1.8".into());
            (home, version)
        };
        let feature = version.strip_prefix("1.").unwrap_or(&version).split(|c: char| !c.is_ascii_digit()).next();
        let feature = feature.and_then(|digits| digits.parse::<u8>().ok());
        let feature = feature.ok_or_else(|| not_a_jdk("the JAVA_VERSION in its `release` file is not a version"))?;
        Ok(Self { home, feature: feature.into(), version, named_by })
    }

    /// Refuses a JDK whose feature release is not one of `features`.
    pub fn require(self, features: &[u16]) -> Result<Self, JdkError> {
        if features.contains(&self.feature) {
            return Ok(self);
        }
        Err(JdkError::Unsupported { named_by: self.named_by, home: self.home, feature: self.feature })
    }

    /// The newest class-file version that this JDK runs.
    pub fn max_major_version(&self) -> u16 {
        44 + self.feature
    }

    /// Maps `lib/modules`.
    pub fn image(&self) -> Result<Image> {
        Image::open(&self.home.join("lib/modules"))
    }

    /// The class library: the image, or an old JRE's jars in `lib` and then `lib/ext`.
    pub fn class_path(&self) -> Result<ClassPath> {
        let mut class_path = ClassPath::new();
        if self.feature > 8 {
            class_path.push(Entry::Image(self.image()?.into()));
            return Ok(class_path);
        }
        let mut jars = jars_in(&self.home.join("lib"))?;
        jars.sort_by_key(|jar| !jar.ends_with("rt.jar"));
        jars.extend(jars_in(&self.home.join("lib/ext"))?);
        for jar in jars.iter().filter(|jar| jar.is_file()) {
            class_path.push(Entry::Jar(Jar::open(jar)?.into()));
        }
        Ok(class_path)
    }
}
