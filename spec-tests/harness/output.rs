//! Where results go: stdout, or a file.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Writes a result. A closed pipe does not change the exit code.
pub fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// A file that replaces its target only once it is whole.
pub struct Draft<'a> {
    /// `None` for a target such as a pipe or a device, which is written in place.
    file: Option<tempfile::NamedTempFile>,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn new(target: &'a Path) -> Result<Self> {
        ensure!(!target.is_dir(), "cannot write {}: it is a directory", target.display());
        if target.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
            return Ok(Draft { file: None, target });
        }
        let directory = target.parent().unwrap_or(target);
        let file = tempfile::Builder::new().make_in(directory, |path| std::fs::File::create_new(path));
        Ok(Draft { file: Some(file.with_context(|| format!("cannot write {}", target.display()))?), target })
    }

    pub fn finish(self, text: &str) -> Result<()> {
        let written = match self.file {
            Some(mut file) => {
                file.write_all(text.as_bytes()).and_then(|()| file.persist(self.target).map(drop).map_err(Into::into))
            }
            None => std::fs::write(self.target, text),
        };
        written.with_context(|| format!("cannot write {}", self.target.display()))
    }
}
