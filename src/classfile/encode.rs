//! Encoding instructions (JVMS 6.5). Branch targets are offsets from the start of the code.

use super::{Opcode, OperandFormat, Operands, Put, Switch};

/// An instruction that cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodeError {
    #[error("`{0}` does not take such operands")]
    WrongOperands(Opcode),
    #[error("{1} does not fit the operand of `{0}`")]
    OutOfRange(Opcode, i32),
}

/// Appends an instruction to `code`, which holds the method so far. It gets a `wide` prefix if it needs one or `wide`
/// asks for one. After an error, `code` is as it was.
pub fn encode(code: &mut Vec<u8>, opcode: Opcode, wide: bool, operands: Operands<'_>) -> Result<(), EncodeError> {
    use OperandFormat as Format;
    fn fit<T: TryFrom<i32>>(opcode: Opcode, value: i32) -> Result<T, EncodeError> {
        T::try_from(value).map_err(|_| EncodeError::OutOfRange(opcode, value))
    }
    let (pc, byte) = (code.len() as i32, opcode as u8);
    let mut put = |parts: &[&[u8]]| parts.iter().for_each(|part| code.extend_from_slice(part));
    match (opcode.format(), operands) {
        (Format::Local, Operands::Local(local)) => match u8::try_from(local) {
            Ok(local) if !wide => put(&[&[byte, local]]),
            _ => put(&[&[Opcode::Wide as u8, byte], &local.to_be_bytes()]),
        },
        (Format::Increment, Operands::Increment { local, delta }) => match (u8::try_from(local), i8::try_from(delta)) {
            (Ok(local), Ok(delta)) if !wide => put(&[&[byte, local, delta as u8]]),
            _ => put(&[&[Opcode::Wide as u8, byte], &local.to_be_bytes(), &delta.to_be_bytes()]),
        },
        _ if wide => return Err(EncodeError::WrongOperands(opcode)),
        (Format::None, Operands::None) => put(&[&[byte]]),
        (Format::Byte, Operands::Int(value)) => put(&[&[byte, fit::<i8>(opcode, value)? as u8]]),
        (Format::Short, Operands::Int(value)) => put(&[&[byte], &fit::<i16>(opcode, value)?.to_be_bytes()]),
        (Format::PoolByte, Operands::Pool(index)) => put(&[&[byte, fit(opcode, index.into())?]]),
        (Format::Pool, Operands::Pool(index)) => put(&[&[byte], &index.to_be_bytes()]),
        (Format::Branch, Operands::Branch(target)) => {
            put(&[&[byte], &fit::<i16>(opcode, target.wrapping_sub(pc))?.to_be_bytes()]);
        }
        (Format::BranchWide, Operands::Branch(target)) => put(&[&[byte], &target.wrapping_sub(pc).to_be_bytes()]),
        (Format::InvokeInterface, Operands::InvokeInterface { index, count, zero }) => {
            put(&[&[byte], &index.to_be_bytes(), &[count, zero]]);
        }
        (Format::InvokeDynamic, Operands::InvokeDynamic { index, zero }) => {
            put(&[&[byte], &index.to_be_bytes(), &zero.to_be_bytes()]);
        }
        (Format::NewArray, Operands::NewArray(atype)) => put(&[&[byte, atype]]),
        (Format::MultiANewArray, Operands::MultiANewArray { index, dimensions }) => {
            put(&[&[byte], &index.to_be_bytes(), &[dimensions]]);
        }
        (Format::TableSwitch, Operands::Switch(switch @ Switch { low: Some(low), .. })) => {
            let targets: Vec<_> = switch.cases().map(|(_, target)| target).collect();
            encode_tableswitch(code, switch.padding, switch.default, low, &targets);
        }
        (Format::LookupSwitch, Operands::Switch(switch)) => {
            encode_lookupswitch(code, switch.padding, switch.default, &switch.cases().collect::<Vec<_>>());
        }
        _ => return Err(EncodeError::WrongOperands(opcode)),
    }
    Ok(())
}

/// Appends the opcode, the padding and the default of a switch, and returns its pc.
fn start_switch(code: &mut Vec<u8>, opcode: Opcode, padding: u32, default: i32) -> i32 {
    let pc = code.len();
    code.push(opcode as u8);
    code.extend(&padding.to_be_bytes()[1 + pc % 4..]);
    code.put_u32(default.wrapping_sub(pc as i32) as u32);
    pc as i32
}

/// Appends a `tableswitch` whose keys count up from `low`. `padding` is normally 0.
pub fn encode_tableswitch(code: &mut Vec<u8>, padding: u32, default: i32, low: i32, targets: &[i32]) {
    let pc = start_switch(code, Opcode::Tableswitch, padding, default);
    code.put_u32(low as u32);
    code.put_u32(low.wrapping_add(targets.len() as i32 - 1) as u32);
    targets.iter().for_each(|target| code.put_u32(target.wrapping_sub(pc) as u32));
}

/// Appends a `lookupswitch` with its keys and targets in the order given. `padding` is normally 0.
pub fn encode_lookupswitch(code: &mut Vec<u8>, padding: u32, default: i32, cases: &[(i32, i32)]) {
    let pc = start_switch(code, Opcode::Lookupswitch, padding, default);
    code.put_u32(cases.len() as u32);
    for &(key, target) in cases {
        code.put_u32(key as u32);
        code.put_u32(target.wrapping_sub(pc) as u32);
    }
}
