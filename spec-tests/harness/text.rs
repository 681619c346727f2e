//! Text as the harness reads and shows it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// A UTF-8 file, without the byte order mark and the carriage returns that some editors add.
pub fn read_text(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn join<T: ToString>(items: &[T], separator: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(separator)
}

/// A JVM's text, cut short and with nothing in it that a terminal would obey.
pub fn printable(text: &str, limit: usize) -> String {
    text.chars().take(limit).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// What follows the first of `count` things that are not all named.
pub fn and_more(count: usize) -> String {
    if count > 1 { format!(" and {} more", count - 1) } else { String::new() }
}

/// The words as a shell would read them.
pub fn quote(words: &[impl AsRef<str>]) -> String {
    shlex::try_join(words.iter().map(AsRef::as_ref)).expect("an argument or a path has no NUL")
}
