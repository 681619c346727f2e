//! Which names can go without quotes.

use super::Printer;
use crate::asm::{lex, number, words};
use crate::classfile::mutf8;

/// The words, other than flags and kinds of constant, that mean something where a name may stand.
const KEYWORDS: [&[u8]; 11] =
    [b"all", b"at", b"bootstrap", b"from", b"inner", b"outer", b"Raw", b"signature", b"stack", b"to", b"version"];

/// The text, if the lexer reads it as one word with the same bytes.
pub fn as_word(text: &[u8]) -> Option<&str> {
    let word = str::from_utf8(text).ok()?;
    let is_plain = |character: char| match character {
        ':' | '=' | '{' | '}' | '\\' | '"' | '\'' => false,
        '!'..='~' => true,
        _ => character.is_alphanumeric() && character.len_utf16() == 1 && !lex::is_blank(character),
    };
    (!matches!(text, [] | [b'.' | b'#' | b';', ..]) && word.chars().all(is_plain)).then_some(word)
}

/// The text, if it is a word that the parser takes for a name wherever it stands.
fn as_name(text: &[u8]) -> Option<&str> {
    let may_be_keyword = || text.len() > 1 && text.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_keyword = || KEYWORDS.contains(&text) || words::flag(text).is_some() || words::tag(text).is_some();
    let is_reserved = number::is_number(text) || may_be_keyword() && is_keyword();
    as_word(text).filter(|_| !is_reserved && !text[1..].contains(&b'('))
}

impl Printer<'_> {
    pub(super) fn quoted(&mut self, text: &[u8]) {
        self.out.push_str(" \"");
        self.out.push_str(&mutf8::escaped(text));
        self.out.push('"');
    }

    pub(super) fn name(&mut self, text: &[u8]) {
        match as_name(text) {
            Some(word) => self.word(word),
            None => self.quoted(text),
        }
    }

    /// Prints the name of a class or a package, in which a bare `.` would mean `/`.
    pub(super) fn internal_name(&mut self, text: &[u8]) {
        if text.contains(&b'.') || text.starts_with(b"(") { self.quoted(text) } else { self.name(text) }
    }
}
