//! The tokens of one class to a [`Draft`]. This file holds the parser's state and its smallest steps.

mod annotation;
mod attribute;
mod class;
mod code;
mod constant;
mod damage;
mod frame;
mod instruction;
mod label;
mod recovery;

use rustc_hash::FxHashMap;

use super::draft::{Draft, Table};
use super::fault::{Errors, Lines};
use super::lex::{Budget, Kind, Token};
use super::{Fault, Result, Source, Span, number, words};
use crate::classfile::{LimitError, Version};

/// What the classes of one text share.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub source: &'a Source<'a>,
    pub lines: &'a Lines<'a>,
    /// The version that the last `.bytecode` gave.
    pub version: Version,
    pub budget: Budget,
}

/// Reads one class. `pool_end` is what `#end` stands for; the flag says whether it was used. If it adds to
/// `errors`, the draft is of no use.
pub fn class(
    tokens: &[Token<'_>],
    context: &mut Context<'_>,
    pool_end: u16,
    errors: &mut Errors,
) -> Result<(Draft, bool)> {
    let mut parser = Parser {
        tokens,
        position: 0,
        statement: 0,
        source: context.source,
        lines: context.lines,
        budget: context.budget,
        draft: Draft { version: context.version, ..Draft::default() },
        constant_names: FxHashMap::default(),
        pool_end,
        uses_pool_end: false,
        declared_bootstraps: 0,
        inline_bootstraps: Table::default(),
        bootstrap_indexes: FxHashMap::default(),
        labels: label::Labels::default(),
        errors,
    };
    let outcome = parser.whole_class();
    (context.version, context.budget) = (parser.draft.version, parser.budget);
    outcome.map(|()| (parser.draft, parser.uses_pool_end))
}

struct Parser<'t> {
    /// They end with a [`Kind::Newline`].
    tokens: &'t [Token<'t>],
    position: usize,
    /// The first token of the statement being read.
    statement: usize,
    source: &'t Source<'t>,
    lines: &'t Lines<'t>,
    budget: Budget,
    draft: Draft,
    /// The index of each `.const #name`, and where it is defined.
    constant_names: FxHashMap<&'t [u8], (u16, Span)>,
    pool_end: u16,
    uses_pool_end: bool,
    declared_bootstraps: usize,
    inline_bootstraps: Table,
    bootstrap_indexes: FxHashMap<Vec<u8>, u16>,
    labels: label::Labels<'t>,
    errors: &'t mut Errors,
}

impl<'t> Parser<'t> {
    fn is_finished(&self) -> bool {
        self.position >= self.tokens.len()
    }

    #[inline]
    fn peek_at(&self, ahead: usize) -> &'t Token<'t> {
        &self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }

    #[inline]
    fn peek(&self) -> &'t Token<'t> {
        self.peek_at(0)
    }

    #[inline]
    fn take(&mut self) -> &'t Token<'t> {
        let token = self.peek();
        self.position += 1;
        token
    }

    fn previous(&self) -> &'t Token<'t> {
        &self.tokens[self.position.clamp(1, self.tokens.len()) - 1]
    }

    /// From the token at `start` to the last one read.
    fn span_from(&self, start: usize) -> Span {
        let (first, last) = (self.tokens[start.min(self.tokens.len() - 1)].span(), self.previous().span());
        // A `.repeat` inside a statement of several lines can put its last token before its first.
        first.start..last.end.max(first.end)
    }

    fn statement_span(&self) -> Span {
        self.span_from(self.statement)
    }

    /// Whether the line or the enclosing braces have no more operands.
    #[inline]
    fn is_at_end(&self) -> bool {
        matches!(self.peek().kind, Kind::Newline | Kind::Close)
    }

    fn eat(&mut self, keyword: &str) -> bool {
        let is_there = self.peek().word() == keyword.as_bytes();
        self.position += usize::from(is_there);
        is_there
    }

    fn eat_kind(&mut self, kind: Kind) -> bool {
        let is_there = self.peek().kind == kind;
        self.position += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, keyword: &str) -> Result<()> {
        if self.eat(keyword) { Ok(()) } else { Err(self.expected(&format!("`{keyword}`"))) }
    }

    fn expect_kind(&mut self, kind: Kind, what: &str) -> Result<()> {
        if self.eat_kind(kind) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn end_line(&mut self) -> Result<()> {
        self.expect_kind(Kind::Newline, "the end of the line")
    }

    fn skip_line(&mut self) {
        while self.take().kind != Kind::Newline {}
    }

    fn skip_operands(&mut self) {
        self.skip_line();
        self.position -= 1;
    }

    fn is_at_end_of(&self, block: &str) -> bool {
        self.peek().word() == b".end" && self.peek_at(1).word() == block.as_bytes()
    }

    fn is_past_member(&self) -> bool {
        self.is_finished() || matches!(self.peek().word(), b".method" | b".field")
    }

    /// Reads `.end BLOCK` if it is next, without the end of its line. `opening` is the token that began the block.
    fn eat_end(&mut self, block: &str, opening: usize) -> Result<bool> {
        if self.is_at_end_of(block) {
            self.position += 2;
            return Ok(true);
        }
        if self.is_past_member() || block != "method" && self.peek().word() == b".end" {
            let error = Fault::error("asm.syntax", self.tokens[opening].span(), format!("`.end {block}` is missing"));
            return Err(error.with_label(self.peek().span(), "it must come before this"));
        }
        Ok(false)
    }

    #[cold]
    fn expected(&self, what: &str) -> Fault {
        let token = self.peek();
        let found = match token.kind {
            Kind::Newline => "the end of the line".into(),
            Kind::Text | Kind::Name => format!("\"{}\"", token.shown()),
            _ => format!("`{}`", token.shown()),
        };
        Fault::error("asm.syntax", token.span(), format!("expected {what}, but found {found}"))
    }

    /// Gives a full table or pool the place of the current statement.
    #[inline]
    fn fit<T>(&self, result: Result<T, LimitError>) -> Result<T> {
        result.map_err(|error| Fault::error("asm.limit", self.statement_span(), error.to_string()))
    }

    /// Reads one of the keywords of a table.
    fn keyword<T: Copy>(&mut self, table: &[(&str, T)], what: &str) -> Result<T> {
        let value = words::lookup(table, self.peek().word())
            .ok_or_else(|| self.expected(what).suggesting(&self.peek().shown(), table.iter().map(|row| row.0)))?;
        self.position += 1;
        Ok(value)
    }

    fn is_at_number(&self) -> bool {
        number::is_number(self.peek().word())
    }

    fn integer(&mut self) -> Result<number::Integer> {
        let integer = number::integer(self.peek().word()).ok_or_else(|| self.expected("an integer"))?;
        self.position += 1;
        Ok(integer)
    }

    #[cold]
    fn out_of_range(&self, lowest: i128, highest: i128) -> Fault {
        let token = self.previous();
        let message = format!("`{}` is out of range: there is room for {lowest} to {highest}", token.shown());
        Fault::error("asm.range", token.span(), message)
    }

    fn integer_in(&mut self, lowest: i128, highest: i128) -> Result<i128> {
        let value = self.integer()?.value;
        if (lowest..=highest).contains(&value) { Ok(value) } else { Err(self.out_of_range(lowest, highest)) }
    }

    fn signed(&mut self, bits: u32) -> Result<i64> {
        self.integer()?.signed(bits).ok_or_else(|| self.out_of_range(-(1 << (bits - 1)), (1 << (bits - 1)) - 1))
    }

    fn u8(&mut self) -> Result<u8> {
        Ok(self.integer_in(0, u8::MAX.into())? as u8)
    }

    fn u16(&mut self) -> Result<u16> {
        Ok(self.integer_in(0, u16::MAX.into())? as u16)
    }

    /// The first few operands from here on. A constant in braces counts as one, and is given as its `{`.
    fn operands(&self) -> smallvec::SmallVec<[&'t Token<'t>; 3]> {
        let (mut operands, mut depth) = (smallvec::SmallVec::new(), 0);
        for token in self.tokens.iter().skip(self.position) {
            if depth == 0 {
                if !token.is_text() && token.kind != Kind::Open {
                    break;
                }
                operands.push(token);
                if operands.len() == operands.inline_size() {
                    break;
                }
            }
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        }
        operands
    }

    /// Reads flags, and leaves `names` operands after them.
    fn flags(&mut self, names: usize) -> Result<u16> {
        let mut flags = 0;
        while self.operands().len() > names {
            if let Some(flag) = words::flag(self.peek().word()) {
                self.position += 1;
                flags |= flag;
            } else if number::integer(self.peek().word()).is_some() {
                flags |= self.u16()?;
            } else {
                break;
            }
        }
        Ok(flags)
    }

    #[cold]
    fn not_a_flag(&self) -> Fault {
        self.expected("a flag").suggesting(&self.peek().shown(), words::flag_names())
    }
}

/// Splits the likes of `Loop+1` and `#end-1`.
fn split_offset(word: &[u8]) -> Option<(&[u8], i64)> {
    let (base, offset) = word.split_at(word.iter().rposition(|byte| matches!(byte, b'+' | b'-'))?);
    Some((base, number::integer(offset)?.signed(33)?))
}
