//! Instructions, and how they are decoded (JVMS 6.5).
//!
//! Branch targets are offsets from the start of the code, not from the instruction. They are signed and unchecked: one
//! may lie outside the code, or inside an instruction.

use super::{FieldType, Opcode, OperandFormat};

/// One instruction. `wide` and the instruction that it modifies are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction<'a> {
    pub pc: u32,
    pub length: u32,
    /// Never [`Opcode::Wide`].
    pub opcode: Opcode,
    pub wide: bool,
    pub operands: Operands<'a>,
}

/// What follows an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operands<'a> {
    /// Also for the likes of `iload_0`; see [`Instruction::local`].
    None,
    Local(u16),
    Increment {
        local: u16,
        delta: i16,
    },
    /// The value of a `bipush` or a `sipush`.
    Int(i32),
    Pool(u16),
    Branch(i32),
    InvokeInterface {
        index: u16,
        count: u8,
        zero: u8,
    },
    InvokeDynamic {
        index: u16,
        zero: u16,
    },
    /// See [`ArrayType`].
    NewArray(u8),
    MultiANewArray {
        index: u16,
        dimensions: u8,
    },
    Switch(Switch<'a>),
}

/// The table of a `tableswitch` or a `lookupswitch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch<'a> {
    pub default: i32,
    /// The first key of a `tableswitch`. `None` for a `lookupswitch`.
    pub low: Option<i32>,
    /// The bytes that align the table, in the low end of a big-endian number.
    pub padding: u32,
    pc: i32,
    words: &'a [[u8; 4]],
}

impl<'a> Switch<'a> {
    /// Each key with its target, in the file's order.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = (i32, i32)> + DoubleEndedIterator + Clone + use<'a> {
        let Self { low, pc, words, .. } = *self;
        let word = move |position: usize| i32::from_be_bytes(words[position]);
        (0..if low.is_some() { words.len() } else { words.len() / 2 }).map(move |case| match low {
            Some(low) => (low.wrapping_add(case as i32), pc.wrapping_add(word(case))),
            None => (word(2 * case), pc.wrapping_add(word(2 * case + 1))),
        })
    }
}

/// The operand of `newarray` (JVMS table 6.5.newarray-A).
pub struct ArrayType;

impl ArrayType {
    const FIRST: u8 = 4;
    const ELEMENTS: [FieldType<'static>; 8] = {
        use FieldType::*;
        [Boolean, Char, Float, Double, Byte, Short, Int, Long]
    };

    pub fn element(atype: u8) -> Option<FieldType<'static>> {
        Self::ELEMENTS.get(usize::from(atype.wrapping_sub(Self::FIRST))).copied()
    }
}

/// Bytes that are not an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("{byte:#04x} is not an opcode")]
    UnknownOpcode { pc: u32, byte: u8 },
    #[error("the code ends in the middle of an instruction")]
    Truncated { pc: u32 },
    #[error("`wide` cannot modify opcode {byte:#04x}")]
    NotWidenable { pc: u32, byte: u8 },
    #[error("the `tableswitch` has a low key of {low}, above its high key of {high}")]
    LowAboveHigh { pc: u32, low: i32, high: i32 },
    #[error("the `lookupswitch` has {npairs} pairs")]
    NegativePairs { pc: u32, npairs: i32 },
}

impl DecodeError {
    /// Where the instruction starts.
    pub fn pc(self) -> u32 {
        let (Self::UnknownOpcode { pc, .. }
        | Self::Truncated { pc }
        | Self::NotWidenable { pc, .. }
        | Self::LowAboveHigh { pc, .. }
        | Self::NegativePairs { pc, .. }) = self;
        pc
    }
}

impl<'a> Instruction<'a> {
    /// Decodes the instruction that starts at `pc`.
    #[inline(always)]
    pub fn decode(code: &'a [u8], pc: u32) -> Result<Self, DecodeError> {
        use OperandFormat as Format;
        let truncated = DecodeError::Truncated { pc };
        let (&byte, rest) = code.get(pc as usize..).and_then(<[u8]>::split_first).ok_or(truncated)?;
        let opcode = Opcode::from_u8(byte).ok_or(DecodeError::UnknownOpcode { pc, byte })?;
        let u2 = |high, low| u16::from_be_bytes([high, low]);
        let branch = |offset: i32| Operands::Branch((pc as i32).wrapping_add(offset));
        let (length, operands) = match (opcode.format(), rest) {
            (Format::None, _) => (1, Operands::None),
            (Format::Local, &[local, ..]) => (2, Operands::Local(local.into())),
            (Format::Increment, &[local, delta, ..]) => {
                (3, Operands::Increment { local: local.into(), delta: (delta as i8).into() })
            }
            (Format::Byte, &[value, ..]) => (2, Operands::Int((value as i8).into())),
            (Format::Short, &[a, b, ..]) => (3, Operands::Int((u2(a, b) as i16).into())),
            (Format::PoolByte, &[index, ..]) => (2, Operands::Pool(index.into())),
            (Format::Pool, &[a, b, ..]) => (3, Operands::Pool(u2(a, b))),
            (Format::Branch, &[a, b, ..]) => (3, branch((u2(a, b) as i16).into())),
            (Format::BranchWide, &[a, b, c, d, ..]) => (5, branch(i32::from_be_bytes([a, b, c, d]))),
            (Format::InvokeInterface, &[a, b, count, zero, ..]) => {
                (5, Operands::InvokeInterface { index: u2(a, b), count, zero })
            }
            (Format::InvokeDynamic, &[a, b, c, d, ..]) => {
                (5, Operands::InvokeDynamic { index: u2(a, b), zero: u2(c, d) })
            }
            (Format::NewArray, &[atype, ..]) => (2, Operands::NewArray(atype)),
            (Format::MultiANewArray, &[a, b, dimensions, ..]) => {
                (4, Operands::MultiANewArray { index: u2(a, b), dimensions })
            }
            (Format::TableSwitch | Format::LookupSwitch, _) => return Self::decode_switch(opcode, rest, pc),
            (Format::Wide, &[byte, ref rest @ ..]) => return Self::decode_wide(byte, rest, pc),
            _ => return Err(truncated),
        };
        Ok(Self { pc, length, opcode, wide: false, operands })
    }

    fn decode_wide(byte: u8, rest: &[u8], pc: u32) -> Result<Self, DecodeError> {
        let opcode = Opcode::from_u8(byte).filter(|opcode| opcode.is_widenable());
        let opcode = opcode.ok_or(DecodeError::NotWidenable { pc, byte })?;
        let (length, operands) = match (opcode.format(), rest) {
            (OperandFormat::Local, &[a, b, ..]) => (4, Operands::Local(u16::from_be_bytes([a, b]))),
            (OperandFormat::Increment, &[a, b, c, d, ..]) => {
                (6, Operands::Increment { local: u16::from_be_bytes([a, b]), delta: i16::from_be_bytes([c, d]) })
            }
            _ => return Err(DecodeError::Truncated { pc }),
        };
        Ok(Self { pc, length, opcode, wide: true, operands })
    }

    fn decode_switch(opcode: Opcode, rest: &'a [u8], pc: u32) -> Result<Self, DecodeError> {
        let truncated = DecodeError::Truncated { pc };
        let (padding, rest) = rest.split_at_checked(3 - pc as usize % 4).ok_or(truncated)?;
        let words = rest.as_chunks::<4>().0;
        let word = |position: usize| words.get(position).map(|&word| i32::from_be_bytes(word)).ok_or(truncated);
        let (header, low, count) = if opcode == Opcode::Tableswitch {
            let (low, high) = (word(1)?, word(2)?);
            if low > high {
                return Err(DecodeError::LowAboveHigh { pc, low, high });
            }
            (3, Some(low), (high.abs_diff(low) as usize).saturating_add(1))
        } else {
            let npairs = word(1)?;
            (2, None, 2 * usize::try_from(npairs).map_err(|_| DecodeError::NegativePairs { pc, npairs })?)
        };
        let switch = Switch {
            default: (pc as i32).wrapping_add(word(0)?),
            low,
            padding: padding.iter().fold(0, |bits, &byte| bits << 8 | u32::from(byte)),
            pc: pc as i32,
            words: words[header..].get(..count).ok_or(truncated)?,
        };
        let length = (1 + padding.len() + 4 * (header + count)) as u32;
        Ok(Self { pc, length, opcode, wide: false, operands: Operands::Switch(switch) })
    }

    /// Where the instruction after this one starts.
    #[inline]
    pub fn next_pc(&self) -> u32 {
        self.pc + self.length
    }

    /// The local variable that the instruction uses, whether its opcode or an operand names it.
    #[inline]
    pub fn local(&self) -> Option<u16> {
        match self.operands {
            Operands::Local(local) | Operands::Increment { local, .. } => Some(local),
            _ => self.opcode.implicit_local().map(|(_, local)| local),
        }
    }

    #[inline]
    pub fn pool_index(&self) -> Option<u16> {
        match self.operands {
            Operands::Pool(index)
            | Operands::InvokeInterface { index, .. }
            | Operands::InvokeDynamic { index, .. }
            | Operands::MultiANewArray { index, .. } => Some(index),
            _ => None,
        }
    }

    /// Every target that the operands name; for a switch, the default comes first.
    #[inline]
    pub fn targets(&self) -> impl Iterator<Item = i32> + use<'a> {
        let (first, cases) = match self.operands {
            Operands::Branch(target) => (Some(target), None),
            Operands::Switch(switch) => (Some(switch.default), Some(switch.cases())),
            _ => (None, None),
        };
        first.into_iter().chain(cases.into_iter().flatten().map(|(_, target)| target))
    }
}

/// The instructions of a method in order. An error is the last item.
#[derive(Clone, Debug)]
pub struct Instructions<'a> {
    code: &'a [u8],
    pc: u32,
}

impl<'a> Instructions<'a> {
    pub fn new(code: &'a [u8]) -> Self {
        Self { code, pc: 0 }
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Result<Instruction<'a>, DecodeError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.pc as usize >= self.code.len() {
            return None;
        }
        let instruction = Instruction::decode(self.code, self.pc);
        match &instruction {
            Ok(instruction) => self.pc = instruction.next_pc(),
            Err(_) => self.code = &[],
        }
        Some(instruction)
    }
}
