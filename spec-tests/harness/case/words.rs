//! Cutting a `;!` line into its parts, where quotes keep text together.

/// Each character outside double quotes, with its offset.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut quoted, mut escaped) = (false, false);
    text.char_indices().filter(move |&(_, c)| {
        let was_escaped = std::mem::take(&mut escaped);
        match c {
            _ if was_escaped && c != '{' => return false,
            '\\' => escaped = true,
            '"' => quoted = !quoted,
            _ => {}
        }
        !quoted
    })
}

/// Splits before the first word that starts with `mark`, and drops the mark.
pub fn cut<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let starts_word = |at: usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
    let (at, _) = unquoted(text).find(|&(at, _)| text[at..].starts_with(mark) && starts_word(at))?;
    Some((text[..at].trim(), text[at + mark.len()..].trim()))
}

/// The first word, and the rest.
pub fn first(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn split_at(text: &str, mut is_separator: impl FnMut(char) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, c) in unquoted(text).filter(|&(_, c)| is_separator(c)).chain([(text.len(), ' ')]) {
        parts.push(text[start..at].trim());
        start = at + c.len_utf8();
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// The words. What stands in braces is one word.
pub fn split(text: &str) -> Vec<&str> {
    let mut depth = 0;
    split_at(text, |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth <= 0 && c.is_whitespace()
    })
}

/// The lines of code that is written with `|` for a line break.
pub fn lines(code: &str) -> Vec<String> {
    split_at(code, |c| c == '|').into_iter().map(str::to_owned).collect()
}

/// Puts the words in place of `$1` to `$9`. Fails with the number of one that is missing.
pub fn substitute(template: &str, words: &[&str]) -> Result<String, u32> {
    let mut parts = template.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.chars().next().and_then(|c| c.to_digit(10)).filter(|&n| n > 0) {
            Some(n) => {
                let word = words.get(n as usize - 1).ok_or(n)?;
                text += word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(word);
                text += &part[1..];
            }
            None => text.extend(["$", part]),
        }
    }
    Ok(text)
}
