//! What the parser says of a statement that is out of place, and how it goes on after an error.
//!
//! One mistake should give one error. So where it cannot tell how many lines the faulty statement has, it skips to the
//! end of the member.

use super::Parser;
use crate::asm::fault::nearest;
use crate::asm::words::{self, ATTRIBUTE_DIRECTIVES, CLASS_DIRECTIVES, METHOD_DIRECTIVES};
use crate::asm::{Fault, Result};

/// What starts a statement of several lines in a method.
const BLOCKS: [&str; 6] = ["tableswitch", "lookupswitch", ".stack", ".annotation", ".component", ".module"];

impl Parser<'_> {
    /// Notes the error of the statement that starts at the token `start`, and moves to the next line.
    #[cold]
    pub(super) fn recover(&mut self, error: Fault, start: usize) -> Result<()> {
        self.errors.defer(error)?;
        self.position = start;
        self.skip_line();
        Ok(())
    }

    /// Whether the statement at the token `start` may have several lines, even if its first word is misspelled.
    pub(super) fn may_be_block(&self, start: usize) -> bool {
        nearest(&self.tokens[start].shown(), BLOCKS).is_some()
    }

    /// Skips to the next field or method, or to the end of the method if the parser `is_in_method`.
    pub(super) fn skip_member(&mut self, is_in_method: bool) {
        while !(self.is_past_member() || is_in_method && self.is_at_end_of("method")) {
            self.skip_line();
        }
    }

    /// The error for a statement that does not belong in `place`, or anywhere.
    #[cold]
    pub(super) fn misplaced(&mut self, place: &str) -> Fault {
        self.position = self.statement;
        let (token, word) = (self.peek(), self.peek().shown());
        let mut known = CLASS_DIRECTIVES.iter().chain(&METHOD_DIRECTIVES).chain(&ATTRIBUTE_DIRECTIVES);
        if word == ".end" {
            let span = token.span().start..self.peek_at(1).span().end;
            Fault::error("asm.syntax", span, "this ends nothing that is open")
        } else if known.clone().any(|&directive| directive == word) || words::opcode(token.word()).is_some() {
            Fault::error("asm.syntax", token.span(), format!("`{word}` cannot stand directly in {place}"))
        } else if word.starts_with('.') {
            Fault::error("asm.directive", token.span(), format!("`{word}` is not a directive"))
                .suggesting(&word, &mut known)
        } else {
            self.expected("a directive").suggesting(&word, &mut known)
        }
    }
}
