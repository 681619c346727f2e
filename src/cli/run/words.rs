//! Where the words of a command line come from: the process's arguments, `@argfiles` and environment variables.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;

use anyhow::{Result, bail};

use crate::classpath::read_file;

/// Words still to be read. An `@argfile` is opened only when it is reached, so none is after the main class.
#[derive(Default)]
pub struct Words {
    typed: VecDeque<OsString>,
    /// What is left of an argfile. These words are never names of argfiles themselves.
    from_file: VecDeque<OsString>,
    pub opens_files: bool,
}

impl Words {
    pub fn new(typed: Vec<OsString>, opens_files: bool) -> Self {
        Self { typed: typed.into(), from_file: VecDeque::new(), opens_files }
    }

    pub fn next(&mut self) -> Result<Option<OsString>> {
        while self.from_file.is_empty() {
            let Some(word) = self.typed.pop_front() else { break };
            match strip_prefix(&word, "@").filter(|rest| self.opens_files && !rest.is_empty()) {
                None => return Ok(Some(word)),
                Some(escaped) if escaped.as_bytes().starts_with(b"@") => return Ok(Some(escaped.into())),
                Some(path) => self.from_file = read_argfile(path.as_ref())?.into(),
            }
        }
        Ok(self.from_file.pop_front())
    }

    pub fn put_back(&mut self, words: Vec<OsString>) {
        self.from_file = words.into_iter().chain(self.from_file.drain(..)).collect();
    }

    /// The program's own arguments.
    pub fn rest(self) -> Vec<OsString> {
        self.from_file.into_iter().chain(self.typed).collect()
    }
}

pub fn strip_prefix<'a>(word: &'a OsStr, prefix: &str) -> Option<&'a OsStr> {
    word.as_bytes().strip_prefix(prefix.as_bytes()).map(OsStr::from_bytes)
}

pub fn split_once(word: &OsStr, separator: u8) -> Option<(&OsStr, &OsStr)> {
    let bytes = word.as_bytes();
    let at = memchr::memchr(separator, bytes)?;
    Some((OsStr::from_bytes(&bytes[..at]), OsStr::from_bytes(&bytes[at + 1..])))
}

/// Splits a file as the manual of `java` describes under "Command-Line Argument Files".
pub fn read_argfile(path: &Path) -> Result<Vec<OsString>> {
    let text = read_file(path)?;
    if text.contains(&0) {
        bail!("{} is not a text file of options; if it is UTF-16, save it as UTF-8", path.display());
    }
    let mut bytes = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text).iter().copied().peekable();
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    while let Some(byte) = bytes.next() {
        let literal = match (byte, quote) {
            (b'\n' | b'\r', _) | (b' ' | b'\t' | b'\x0c', None) => {
                words.extend(word.take().map(OsString::from_vec));
                quote = None;
                continue;
            }
            (b'#', None) => {
                while bytes.next_if(|byte| !b"\n\r".contains(byte)).is_some() {}
                continue;
            }
            (b'"' | b'\'', None) => {
                quote = Some(byte);
                None
            }
            (_, Some(open)) if byte == open => {
                quote = None;
                None
            }
            (b'\\', Some(_)) => match bytes.next() {
                Some(b'\n' | b'\r') => {
                    while bytes.next_if(u8::is_ascii_whitespace).is_some() {}
                    None
                }
                Some(b'n') => Some(b'\n'),
                Some(b'r') => Some(b'\r'),
                Some(b't') => Some(b'\t'),
                Some(b'f') => Some(b'\x0c'),
                other => other,
            },
            _ => Some(byte),
        };
        word.get_or_insert_default().extend(literal);
    }
    words.extend(word.map(OsString::from_vec));
    Ok(words)
}

/// Splits a variable such as `JAVA_TOOL_OPTIONS` at white space. It has quotes, but no escapes and no comments.
pub fn split_variable(text: &OsStr) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    for &byte in text.as_bytes() {
        match (byte, quote) {
            (_, None) if byte.is_ascii_whitespace() => words.extend(word.take().map(OsString::from_vec)),
            (b'"' | b'\'', None) => {
                quote = Some(byte);
                word.get_or_insert_default();
            }
            (_, Some(open)) if byte == open => quote = None,
            _ => word.get_or_insert_default().push(byte),
        }
    }
    if let Some(open) = quote {
        bail!("a {} is never closed", char::from(open));
    }
    words.extend(word.map(OsString::from_vec));
    Ok(words)
}
