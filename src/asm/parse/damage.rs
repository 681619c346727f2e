//! Raw bytes and `.set`: the means of being wrong on purpose.

use super::Parser;
use crate::asm::draft::{Attributes, Body, Claim, Table};
use crate::asm::lex::Kind;
use crate::asm::{Fault, Result, words};
use crate::classfile::{AttributeKind, Put};

impl Parser<'_> {
    /// Reads `DATA` up to the end of the line or the closing brace.
    pub(super) fn data(&mut self) -> Result<Vec<u8>> {
        let mut data = Vec::new();
        while !self.is_at_end() {
            let (first, start) = (self.position, data.len());
            self.data_item(&mut data)?;
            if self.eat("*") {
                let (times, item) = (self.integer_in(0, u32::MAX.into())? as usize, data.split_off(start));
                let span = self.span_from(first);
                self.budget.spend(item.len(), times, span)?;
                data.extend(item.repeat(times));
            }
        }
        Ok(data)
    }

    fn data_item(&mut self, out: &mut Vec<u8>) -> Result<()> {
        match self.peek().word() {
            _ if self.is_at_index() => out.put_u16(self.index()?),
            _ if self.is_at_number() => self.sized(1, out)?,
            _ if self.peek().kind == Kind::Text => out.extend(self.utf8_text()?),
            &[b'u', width @ (b'1' | b'2' | b'4' | b'8')] => {
                self.position += 1;
                self.sized(usize::from(width - b'0'), out)?;
            }
            b"hex" => {
                self.position += 1;
                let digit = |digit: u8| char::from(digit).to_digit(16);
                let (pairs, odd) = self.peek().value.as_chunks();
                let bytes = pairs.iter().map(|&[high, low]| Some((digit(high)? << 4 | digit(low)?) as u8));
                let bytes = bytes.collect::<Option<Vec<_>>>().filter(|_| odd.is_empty() && self.peek().is_text());
                out.extend(bytes.ok_or_else(|| self.expected("pairs of hexadecimal digits"))?);
                self.position += 1;
            }
            word => {
                let expected = || self.expected("a byte, an opcode, a constant, text, `u2` or `hex`");
                out.push(words::opcode(word).ok_or_else(expected)?.0 as u8);
                self.position += 1;
            }
        }
        Ok(())
    }

    /// Reads a number, a pool index or a label, and appends it in `width` bytes.
    fn sized(&mut self, width: usize, out: &mut Vec<u8>) -> Result<()> {
        let value = if self.is_at_index() {
            self.index()?.into()
        } else if self.is_at_number() {
            self.integer()?.value
        } else {
            self.target()?.unwrap_or_default().into()
        };
        let (lowest, highest) = (-(1 << (8 * width - 1)), (1 << (8 * width)) - 1);
        if !(lowest..=highest).contains(&value) {
            return Err(self.out_of_range(lowest, highest));
        }
        out.extend(&value.to_be_bytes()[16 - width..]);
        Ok(())
    }

    /// Reads a false value for an item of this many bits.
    pub(super) fn claim(&mut self, bits: u32) -> Result<Claim> {
        let is_offset = matches!(self.peek().word(), [b'+' | b'-', ..]);
        let value = self.integer_in(1 - (1 << bits), (1 << bits) - 1)? as i64;
        Ok(if is_offset { Claim::Offset(value) } else { Claim::Exactly(value) })
    }

    /// Reads the operands of a `.set`, if it is about an item that only a class has.
    pub(super) fn set_in_class(&mut self) -> Result<bool> {
        match self.take().word() {
            b"magic" => self.draft.damage.magic = self.claim(32)?,
            b"constant_pool_count" => self.draft.damage.pool_count = self.claim(16)?,
            b"this_class" => self.draft.damage.this_class = Some(self.class_index()?),
            b"interfaces_count" => self.draft.damage.interfaces_count = self.claim(16)?,
            b"fields_count" => self.draft.damage.fields_count = self.claim(16)?,
            b"methods_count" => self.draft.damage.methods_count = self.claim(16)?,
            _ => {
                self.position -= 1;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The position of the last attribute with the name that the next token gives.
    pub(super) fn find_attribute(&self, attributes: &mut Attributes) -> Option<usize> {
        let Attributes { list, last_by_name, indexed, .. } = attributes;
        for (position, attribute) in list.iter().enumerate().skip(std::mem::replace(indexed, list.len())) {
            last_by_name.extend(self.draft.pool.text(attribute.name_index).map(|name| (name.to_vec(), position)));
        }
        last_by_name.get(&*self.peek().value).copied()
    }

    /// Reads the operands of a `.set` that is about `attributes`.
    pub(super) fn set_attribute(&mut self, attributes: &mut Attributes) -> Result<()> {
        if self.eat("attributes_count") {
            attributes.count = self.claim(16)?;
            return Ok(());
        }
        if self.peek().word() == b"BootstrapMethods" && self.find_attribute(attributes).is_none() {
            self.table(attributes, AttributeKind::BootstrapMethods)?;
        }
        let Some(position) = self.find_attribute(attributes) else {
            let message = format!("`{}` is neither an item nor an earlier attribute here", self.peek().shown());
            return Err(Fault::error("asm.set", self.peek().span(), message));
        };
        self.position += 1;
        let attribute = &mut attributes.list[position];
        match (self.take().word(), &mut attribute.body) {
            (b"length", _) => attribute.length = self.claim(32)?,
            (b"name", _) => attribute.false_name = Some(self.utf8("a name")?),
            (b"copies", _) => attribute.copies = self.integer_in(0, 3)? as usize,
            (b"pad", _) => {
                attribute.padding = self.signed(32)? as isize;
                let span = self.statement_span();
                self.budget.spend(attribute.padding.max(0) as usize, 1, span)?;
            }
            (b"count", Body::Table { count_width: 1.., .. } | Body::Parameters(_) | Body::Pending) => {
                attribute.count = self.claim(16)?;
            }
            (b"parameters", Body::Parameters(parameters)) => parameters.resize(self.u8()?.into(), Table::default()),
            _ => {
                self.position -= 1;
                return Err(self.expected("`length`, `pad`, `copies`, `name`, or for a list of entries `count`"));
            }
        }
        Ok(())
    }
}
