//! Text to tokens, one class at a time. Escapes and `.repeat` are expanded here, so the parser never sees them.

use std::borrow::Cow;

use super::fault::Errors;
use super::{Fault, MAX_EXPANSION, MAX_NESTING, Result, Span, number};
use crate::classfile::mutf8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// In single quotes: a name, never a keyword or a string.
    Name,
    /// In double quotes.
    Text,
    Colon,
    Equals,
    Open,
    Close,
    /// The end of a statement.
    Newline,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    start: u32,
    end: u32,
    /// Modified UTF-8, without quotes or escapes.
    pub value: Cow<'a, [u8]>,
}

impl Token<'_> {
    pub fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }

    /// The value of a bare word, and nothing for any other token.
    #[inline]
    pub fn word(&self) -> &[u8] {
        if self.kind == Kind::Word { &self.value } else { &[] }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Name | Kind::Text)
    }

    /// The value as a message shows it.
    pub fn shown(&self) -> String {
        mutf8::shortened(&self.value, 80).to_string()
    }
}

/// How many more bytes repetition may add to a text.
#[derive(Clone, Copy)]
pub struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, bytes: usize, times: usize, span: Span) -> Result<()> {
        self.0 = self.0.checked_sub(bytes.saturating_mul(times)).ok_or_else(|| {
            let message = format!("repetition may add {} MiB to a file, and this adds more", MAX_EXPANSION >> 20);
            Fault::error("asm.limit", span, message)
        })?;
        Ok(())
    }
}

pub fn too_deep(span: Span) -> Fault {
    Fault::error("asm.limit", span, format!("this is nested more than {MAX_NESTING} deep"))
}

struct Repeat {
    directive: Span,
    body: usize,
    count: u32,
    times: u32,
}

pub struct Lexer<'a> {
    text: &'a str,
    position: usize,
    repeats: Vec<Repeat>,
    /// The first lines of the next class, which were read to find the end of the last one.
    ahead: Vec<Token<'a>>,
    pub budget: Budget,
}

/// Whether a character separates words. Text pasted from a slide or joined from several files has odd ones.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{1a}')
}

/// The bytes that need no thought inside a word.
static PLAIN: [bool; 256] = {
    let mut plain = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        plain[byte as usize] = !matches!(byte, b':' | b'=' | b'{' | b'}' | b'\\');
        byte += 1;
    }
    plain
};

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0, repeats: Vec::new(), ahead: Vec::new(), budget: Budget(MAX_EXPANSION) }
    }

    /// The tokens of the next class, each line with a closing [`Kind::Newline`]. None are left at the end of the text.
    pub fn next_class(&mut self, errors: &mut Errors) -> Result<Vec<Token<'a>>> {
        let mut tokens = std::mem::take(&mut self.ahead);
        tokens.reserve(((self.text.len() - self.position) / 4).min(1024));
        let mut has_header = !tokens.is_empty();
        // Where the next class would start, since `.bytecode` and `.source` come before a header.
        let mut boundary = tokens.len();
        while self.position < self.text.len() {
            let start = tokens.len();
            if let Err(error) = self.line(&mut tokens) {
                errors.defer(error)?;
                self.position += self.rest_of_line(self.position).len();
                tokens.truncate(start);
            }
            let is_skipped = self.repeats.last().is_some_and(|repeat| repeat.times == 0);
            match &tokens[start..] {
                [] => {}
                [first, rest @ ..] if first.word() == b".repeat" => {
                    self.start_repeat(first, rest, is_skipped)?;
                    tokens.truncate(start);
                }
                [first, second, _] if first.word() == b".end" && second.word() == b"repeat" => {
                    self.end_repeat(first.span().start..second.span().end)?;
                    tokens.truncate(start);
                }
                _ if is_skipped => tokens.truncate(start),
                [first, second, _] if first.word() == b".end" && second.word() == b"class" => return Ok(tokens),
                [first, ..] => match first.word() {
                    b".bytecode" | b".source" => {}
                    b".class" | b".interface" if has_header => {
                        self.ahead = tokens.split_off(boundary);
                        return Ok(tokens);
                    }
                    word => {
                        has_header |= matches!(word, b".class" | b".interface");
                        boundary = tokens.len();
                    }
                },
            }
        }
        match self.repeats.last() {
            Some(open) => Err(Fault::error("asm.syntax", open.directive.clone(), "`.end repeat` is missing")),
            None => Ok(tokens),
        }
    }

    fn start_repeat(&mut self, directive: &Token<'_>, operands: &[Token<'_>], is_skipped: bool) -> Result<()> {
        let times = match operands {
            [times, _] => number::integer(times.word()).and_then(|times| u32::try_from(times.value).ok()),
            _ => None,
        };
        let times = times.ok_or_else(|| Fault::error("asm.syntax", directive.span(), "`.repeat` takes a count"))?;
        if self.repeats.len() == MAX_NESTING {
            return Err(too_deep(directive.span()));
        }
        let times = if is_skipped { 0 } else { times };
        self.repeats.push(Repeat { directive: directive.span(), body: self.position, count: 0, times });
        Ok(())
    }

    fn end_repeat(&mut self, span: Span) -> Result<()> {
        let Some(repeat) = self.repeats.last_mut() else {
            return Err(Fault::error("asm.syntax", span, "there is no `.repeat` to end"));
        };
        if repeat.count == 0 {
            let again = repeat.times.saturating_sub(1) as usize;
            self.budget.spend(self.position - repeat.body, again, repeat.directive.clone())?;
        }
        repeat.count += 1;
        if repeat.count < repeat.times {
            self.position = repeat.body;
        } else {
            self.repeats.pop();
        }
        Ok(())
    }

    fn peek(&self) -> Option<char> {
        self.text[self.position..].chars().next()
    }

    fn rest_of_line(&self, from: usize) -> &'a str {
        let rest = &self.text[from..];
        &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())]
    }

    /// Whether the `\` at the current position has only blanks and a comment after it.
    fn is_continuation(&self) -> bool {
        let rest = &self.text[self.position + 1..];
        let next = rest.chars().find(|&character| !is_blank(character) || matches!(character, '\n' | '\r'));
        matches!(next, None | Some('\n' | '\r' | ';'))
    }

    /// Reads one statement. A blank line gives no token.
    fn line(&mut self, tokens: &mut Vec<Token<'a>>) -> Result<()> {
        let (bytes, first) = (self.text.as_bytes(), tokens.len());
        let mut open_braces = Vec::new();
        while let Some(&byte) = bytes.get(self.position) {
            let start = self.position;
            let kind = match byte {
                b' ' | b'\t' => {
                    self.position += 1;
                    continue;
                }
                b'\n' | b'\r' => {
                    self.position += 1;
                    if open_braces.is_empty() {
                        break;
                    }
                    continue;
                }
                b';' => {
                    self.position += self.rest_of_line(start).len();
                    continue;
                }
                b'\\' if self.is_continuation() => {
                    self.position += self.rest_of_line(start).len();
                    let rest = &bytes[self.position..];
                    self.position += if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) };
                    continue;
                }
                b':' => Kind::Colon,
                b'=' => Kind::Equals,
                b'{' => Kind::Open,
                b'}' => Kind::Close,
                b'"' => Kind::Text,
                b'\'' => Kind::Name,
                b'!'..=b'~' => Kind::Word,
                _ => match self.peek().filter(|&character| is_blank(character)) {
                    Some(blank) => {
                        self.position += blank.len_utf8();
                        continue;
                    }
                    None => Kind::Word,
                },
            };
            let value = match kind {
                Kind::Word => self.word()?,
                Kind::Text | Kind::Name => self.quoted(byte)?,
                _ => {
                    self.position += 1;
                    Cow::Borrowed(&bytes[start..self.position])
                }
            };
            match kind {
                Kind::Open if open_braces.len() == MAX_NESTING => return Err(too_deep(start..self.position)),
                Kind::Open => open_braces.push(start),
                Kind::Close => drop(open_braces.pop()),
                _ => {}
            }
            tokens.push(Token { kind, start: start as u32, end: self.position as u32, value });
        }
        if let Some(&open) = open_braces.first() {
            return Err(Fault::error("asm.syntax", open..open + 1, "this `{` is never closed"));
        }
        if let Some(&Token { end, .. }) = tokens[first..].last() {
            tokens.push(Token { kind: Kind::Newline, start: end, end, value: Cow::Borrowed(&[]) });
        }
        Ok(())
    }

    fn word(&mut self) -> Result<Cow<'a, [u8]>> {
        let rest = &self.text.as_bytes()[self.position..];
        let (plain, rest) = rest.split_at(rest.iter().take_while(|&&byte| PLAIN[usize::from(byte)]).count());
        self.position += plain.len();
        if matches!(rest, [] | [b' ' | b'\t' | b'\n' | b'\r' | b':' | b'=' | b'{' | b'}', ..]) {
            return Ok(Cow::Borrowed(plain));
        }
        let mut value = plain.to_vec();
        while let Some(character) = self.peek() {
            if is_blank(character) || ":={}".contains(character) || character == '\\' && self.is_continuation() {
                break;
            }
            self.character(character, &mut value, 0)?;
        }
        Ok(value.into())
    }

    fn quoted(&mut self, quote: u8) -> Result<Cow<'a, [u8]>> {
        let start = self.position;
        let rest = &self.text.as_bytes()[start + 1..];
        let length = rest.iter().take_while(|&&byte| matches!(byte, b' '..=b'~') && byte != quote && byte != b'\\');
        let mut value = Cow::Borrowed(&rest[..length.count()]);
        self.position += 1 + value.len();
        loop {
            match self.peek() {
                None | Some('\n' | '\r') => {
                    return Err(Fault::error("asm.syntax", start..self.position, "the closing quote is missing"));
                }
                Some(character) if character == char::from(quote) => {
                    self.position += 1;
                    return Ok(value);
                }
                Some(character) => self.character(character, value.to_mut(), 0)?,
            }
        }
    }

    /// Reads the character at the current position, or the escape that it starts.
    fn character(&mut self, character: char, value: &mut Vec<u8>, depth: usize) -> Result<()> {
        let start = self.position;
        self.position += character.len_utf8();
        if character != '\\' {
            value.extend_from_slice(&mutf8::from_str(character.encode_utf8(&mut [0; 4])));
            return Ok(());
        }
        let letter = self.peek().filter(|letter| !matches!(letter, '\n' | '\r'));
        self.position += letter.map_or(0, char::len_utf8);
        let unit = match letter {
            Some('n') => Some(0x0a),
            Some('t') => Some(0x09),
            Some('r') => Some(0x0d),
            Some('b') => Some(0x08),
            Some('f') => Some(0x0c),
            Some(itself @ ('"' | '\'' | '\\')) => Some(itself as u32),
            Some(digit @ '0'..='7') => {
                self.position -= 1;
                self.digits(8, 1, if digit <= '3' { 3 } else { 2 })
            }
            Some('u') => self.digits(16, 4, 4),
            Some('x') if let Some(byte) = self.digits(16, 2, 2) => {
                value.push(byte as u8);
                return Ok(());
            }
            Some('i') if let Some(repeat) = self.repeats.last() => {
                value.extend(repeat.count.to_string().bytes());
                return Ok(());
            }
            Some('{') => return self.repetition(start, value, depth),
            _ => None,
        };
        let unit = unit.ok_or_else(|| self.bad_escape(start))?;
        value.extend(mutf8::from_utf16([unit as u16]));
        Ok(())
    }

    /// Reads the rest of `\{N:text}`.
    fn repetition(&mut self, start: usize, value: &mut Vec<u8>, depth: usize) -> Result<()> {
        if depth == MAX_NESTING {
            return Err(too_deep(start..self.position));
        }
        let times = self.digits(10, 1, 9).filter(|_| self.peek() == Some(':')).ok_or_else(|| self.bad_escape(start))?;
        self.position += 1;
        let mut text = Vec::new();
        loop {
            match self.peek() {
                None | Some('\n' | '\r') => return Err(self.bad_escape(start)),
                Some('}') => break,
                Some(character) => self.character(character, &mut text, depth + 1)?,
            }
        }
        self.position += 1;
        self.budget.spend(text.len(), times as usize, start..self.position)?;
        value.extend(text.repeat(times as usize));
        Ok(())
    }

    fn digits(&mut self, radix: u32, fewest: usize, most: usize) -> Option<u32> {
        let rest = &self.text[self.position..];
        let count = rest.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        self.position += count;
        u32::from_str_radix(&rest[..count], radix).ok().filter(|_| count >= fewest)
    }

    fn bad_escape(&self, start: usize) -> Fault {
        Fault::error("asm.escape", start..self.position, "this is not an escape").with_help(
            r"write `\\` for a backslash; others are `\n`, `\u00e9`, `\xff`, `\{3:text}` and, in `.repeat`, `\i`",
        )
    }
}
