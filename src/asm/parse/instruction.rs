//! Instructions and their operands.

use super::Parser;
use crate::asm::lex::Kind;
use crate::asm::words::{self, NARROW, WIDE};
use crate::asm::{Fault, Result};
use crate::classfile::{
    ArrayType, MethodDescriptor, Opcode, OperandFormat, Operands, Tag, encode, encode_lookupswitch, encode_tableswitch,
};

impl Parser<'_> {
    pub(super) fn instruction(&mut self, code: &mut Vec<u8>) -> Result<()> {
        // Jasmin has a name for this reserved opcode.
        if self.eat("breakpoint") {
            code.push(0xca);
            return Ok(());
        }
        let (mut opcode, mut wide) = self.opcode()?;
        if opcode == Opcode::Wide {
            let modified = words::opcode(self.peek().word()).filter(|(opcode, _)| opcode.is_widenable());
            (opcode, wide) = (modified.ok_or_else(|| self.expected("a load, a store, `iinc` or `ret`"))?.0, true);
            self.position += 1;
        }
        let operands = match opcode.format() {
            OperandFormat::None | OperandFormat::Wide => Operands::None,
            OperandFormat::Local => Operands::Local(self.u16()?),
            OperandFormat::Increment => Operands::Increment { local: self.u16()?, delta: self.signed(16)? as i16 },
            OperandFormat::Byte => Operands::Int(self.signed(8)? as i32),
            OperandFormat::Short => Operands::Int(self.signed(16)? as i32),
            OperandFormat::PoolByte => {
                let index = self.constant(NARROW)?;
                opcode = if index > u8::MAX.into() { Opcode::LdcW } else { opcode };
                Operands::Pool(index)
            }
            OperandFormat::Pool => Operands::Pool(self.pool_operand(opcode)?),
            OperandFormat::Branch | OperandFormat::BranchWide => Operands::Branch(self.branch_target()?),
            OperandFormat::InvokeInterface => {
                let index = self.member(Tag::InterfaceMethodref, false)?;
                let descriptor = self.draft.pool.member_descriptor(index).and_then(MethodDescriptor::parse);
                let slots = 1 + descriptor.map_or(0, |descriptor| descriptor.parameter_slots());
                let count = if self.is_at_end() { slots as u8 } else { self.u8()? };
                Operands::InvokeInterface { index, count, zero: if self.is_at_end() { 0 } else { self.u8()? } }
            }
            OperandFormat::InvokeDynamic => Operands::InvokeDynamic { index: self.call_site()?, zero: 0 },
            OperandFormat::NewArray => Operands::NewArray(self.array_type()?),
            OperandFormat::MultiANewArray => {
                Operands::MultiANewArray { index: self.class_index()?, dimensions: self.u8()? }
            }
            OperandFormat::TableSwitch => return self.tableswitch(code),
            OperandFormat::LookupSwitch => return self.lookupswitch(code),
        };
        // Every other operand was checked as it was read.
        encode(code, opcode, wide, operands).map_err(|_| {
            let message = format!("`{opcode}` reaches 32,767 bytes, and this target is further away");
            Fault::error("asm.range", self.previous().span(), message).with_help("go by way of a `goto_w`")
        })
    }

    fn opcode(&mut self) -> Result<(Opcode, bool)> {
        let token = self.peek();
        let opcode = words::opcode(token.word()).ok_or_else(|| {
            if token.kind != Kind::Word {
                return self.expected("an instruction");
            }
            let word = token.shown();
            let error = Fault::error("asm.instruction", token.span(), format!("`{word}` is not an instruction"));
            match word.split_once(';') {
                Some(_) => error.with_help("a comment needs a space before its `;`"),
                None => error.suggesting(&word, Opcode::ALL.iter().map(|opcode| opcode.mnemonic())),
            }
        })?;
        self.position += 1;
        Ok(opcode)
    }

    fn pool_operand(&mut self, opcode: Opcode) -> Result<u16> {
        match words::operand_tag(opcode) {
            None => self.constant(if opcode == Opcode::Ldc2W { WIDE } else { NARROW }),
            Some(Tag::Class) => self.class_index(),
            Some(tag) => self.member(tag, false),
        }
    }

    fn array_type(&mut self) -> Result<u8> {
        if self.is_at_number() {
            return self.u8();
        }
        let mut names = (0..=u8::MAX).filter_map(|atype| Some((atype, ArrayType::element(atype)?.to_string())));
        let found = names.find(|(_, name)| name.as_bytes() == self.peek().word());
        let (atype, _) = found.ok_or_else(|| self.expected("a primitive type such as `int`"))?;
        self.position += 1;
        Ok(atype)
    }

    fn branch_target(&mut self) -> Result<i32> {
        Ok(self.target()?.unwrap_or(self.labels.pc.into()) as i32)
    }

    /// Reads the rest of a switch's first line, and gives the padding.
    fn padding(&mut self) -> Result<u32> {
        let byte = if self.eat("padding") { self.u8()? } else { 0 };
        self.end_line()?;
        Ok(u32::from_be_bytes([byte; 4]))
    }

    /// Reads `default : TARGET` if it is next.
    fn default_target(&mut self) -> Result<Option<i32>> {
        if self.peek().word() == b"default" && self.peek_at(1).kind == Kind::Colon {
            self.position += 2;
            return self.branch_target().map(Some);
        }
        if self.is_finished()
            || self.peek().word().starts_with(b".")
            || self.peek_at(2).kind == Kind::Newline && self.peek_at(1).kind == Kind::Colon
        {
            let switch = self.tokens[self.statement].span();
            return Err(Fault::error("asm.syntax", switch, "a switch must end with `default : LABEL`"));
        }
        Ok(None)
    }

    fn tableswitch(&mut self, code: &mut Vec<u8>) -> Result<()> {
        let low = self.signed(32)? as i32;
        let high = if self.is_at_number() { Some((self.signed(32)?, self.previous().span())) } else { None };
        let (padding, mut targets) = (self.padding()?, Vec::new());
        let default = loop {
            if let Some(default) = self.default_target()? {
                break default;
            }
            targets.push(self.branch_target()?);
            self.end_line()?;
        };
        encode_tableswitch(code, padding, default, low, &targets);
        if let Some((high, span)) = high.filter(|&(high, _)| high - i64::from(low) + 1 != targets.len() as i64) {
            let item = code.len() - 4 * (targets.len() + 1);
            code[item..item + 4].copy_from_slice(&(high as i32).to_be_bytes());
            let message = format!("the keys {low} to {high} do not match the {} targets that follow", targets.len());
            self.draft.warnings.push(Fault::warning("asm.switch", span, message));
        }
        Ok(())
    }

    fn lookupswitch(&mut self, code: &mut Vec<u8>) -> Result<()> {
        let (is_sorted, padding, mut cases) = (!self.eat("unsorted"), self.padding()?, Vec::new());
        let default = loop {
            if let Some(default) = self.default_target()? {
                break default;
            }
            let key = self.signed(32)? as i32;
            self.expect_kind(Kind::Colon, "`:`")?;
            cases.push((key, self.branch_target()?));
            self.end_line()?;
        };
        if is_sorted {
            cases.sort_by_key(|&(key, _)| key);
        }
        encode_lookupswitch(code, padding, default, &cases);
        Ok(())
    }
}
