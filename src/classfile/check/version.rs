//! Which class-file versions are supported (JVMS 4.1).

use crate::classfile::{ErrorClass, FormatError, Result, Version};

/// Which classes [`check`](super::check) accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckOptions {
    pub max_major_version: u16,
    /// Whether a class may depend on preview features. For a JVM, only those of its own release count.
    pub preview_enabled: bool,
    /// Set for a tool, which reads a `module-info` and the preview classes of any release. A JVM refuses both.
    pub allow_module: bool,
}

impl CheckOptions {
    /// Whatever some JVM up to Java SE 25 accepts, and module descriptors.
    pub const TOOLS: Self =
        Self { max_major_version: Version::LATEST_MAJOR, preview_enabled: true, allow_module: true };

    pub const fn for_jvm(max_major_version: u16, preview_enabled: bool) -> Self {
        Self { max_major_version, preview_enabled, allow_module: false }
    }
}

pub(super) fn check(version: Version, options: &CheckOptions) -> Result<()> {
    let (Version { major, minor }, max) = (version, options.max_major_version);
    let (release, newest) = (version.release(), Version::new(max, 0).release());
    let (span, problem, help) = if major < Version::OLDEST_MAJOR {
        (6..8, format!("is older than the first, {}", Version::OLDEST_MAJOR), None)
    } else if major > max {
        let help = format!("use a newer JDK, or compile with `--release {newest}`");
        (6..8, format!("is for Java {release}, but the newest supported is {max} (Java {newest})"), Some(help))
    } else if major < 56 || minor == 0 {
        return Ok(());
    } else if !version.is_preview() {
        (4..6, "has a minor version that is neither 0 nor 65535".into(), None)
    } else if major != max && !options.allow_module {
        let help = format!("run it on Java {release}, or compile it again");
        (4..8, format!("needs the preview features of Java {release}, but this is Java {newest}"), Some(help))
    } else if !options.preview_enabled {
        (4..6, "needs preview features, which are not enabled".into(), Some("run with `--enable-preview`".into()))
    } else {
        return Ok(());
    };
    let error = FormatError::new("format.version", "4.1", format!("class file version {version} {problem}"));
    Err(error.at(span).thrown_as(ErrorClass::UnsupportedClassVersionError).with_help(help))
}
