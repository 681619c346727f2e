//! Constants and instructions as a person reads them. A bad index is described too, never an error.

use std::fmt::{self, Display};

use super::{ArrayType, Constant, ConstantPool, Instruction, Operands, Result, Tag, mutf8};

/// How many bytes of a name or a string are shown where an index refers to it. Without a limit, a small class could
/// have a listing of many gigabytes.
pub const MAX_SHOWN_LENGTH: usize = 8192;

/// Shows a name, or why there is none.
pub fn shown(text: Result<&[u8]>) -> impl Display {
    fmt::from_fn(move |f| match &text {
        Ok(text) => mutf8::shortened(text, MAX_SHOWN_LENGTH).fmt(f),
        Err(error) => write!(f, "<{}>", error.message()),
    })
}

impl ConstantPool<'_> {
    /// What an entry stands for, with its indexes followed: `java/io/PrintStream.println:(I)V`, `"text"`, `2.5f`.
    pub fn describe(&self, index: u16) -> impl Display {
        fmt::from_fn(move |f| self.write_entry(f, index, &[]))
    }

    /// Writes an entry, whose kind must be one of `expected` if any are given. That keeps a circle of indexes finite.
    fn write_entry(&self, f: &mut fmt::Formatter<'_>, index: u16, expected: &[Tag]) -> fmt::Result {
        let constant = match expected {
            [] => self.get(index),
            _ => self.expect(index, expected).and_then(|_| self.get(index)),
        };
        let text = |index| shown(self.utf8(index));
        match constant {
            Err(error) => shown(Err(error)).fmt(f),
            Ok(Constant::Utf8(text)) => shown(Ok(text)).fmt(f),
            Ok(Constant::Integer(value)) => write!(f, "{value}"),
            Ok(Constant::Long(value)) => write!(f, "{value}L"),
            Ok(Constant::Float(bits)) => match f32::from_bits(bits) {
                value if value.is_finite() => write!(f, "{value:?}f"),
                value => write_not_finite(f, value.into(), Some(bits.into()).filter(|_| bits != 0x7fc0_0000)),
            },
            Ok(Constant::Double(bits)) => match f64::from_bits(bits) {
                value if value.is_finite() => write!(f, "{value:?}d"),
                value => write_not_finite(f, value, Some(bits).filter(|_| bits != 0x7ff8 << 48)),
            },
            Ok(Constant::String { string_index }) => write!(f, "\"{}\"", text(string_index)),
            Ok(
                Constant::Class { name_index: index }
                | Constant::MethodType { descriptor_index: index }
                | Constant::Module { name_index: index }
                | Constant::Package { name_index: index },
            ) => text(index).fmt(f),
            Ok(
                Constant::Fieldref { class_index, name_and_type_index }
                | Constant::Methodref { class_index, name_and_type_index }
                | Constant::InterfaceMethodref { class_index, name_and_type_index },
            ) => {
                write!(f, "{}.", shown(self.class_name(class_index)))?;
                self.write_entry(f, name_and_type_index, &[Tag::NameAndType])
            }
            Ok(Constant::NameAndType { name_index, descriptor_index }) => {
                write!(f, "{}:{}", text(name_index), text(descriptor_index))
            }
            Ok(Constant::MethodHandle { .. }) => match self.method_handle(index) {
                Ok((kind, member)) => {
                    write!(f, "{} ", kind.name())?;
                    self.write_entry(f, member, Tag::MEMBERS)
                }
                Err(error) => shown(Err(error)).fmt(f),
            },
            Ok(
                Constant::Dynamic { bootstrap_method_attr_index, name_and_type_index }
                | Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index },
            ) => {
                self.write_entry(f, name_and_type_index, &[Tag::NameAndType])?;
                write!(f, " (bootstrap {bootstrap_method_attr_index})")
            }
        }
    }
}

fn write_not_finite(f: &mut fmt::Formatter<'_>, value: f64, unusual_bits: Option<u64>) -> fmt::Result {
    match unusual_bits {
        _ if value.is_infinite() => f.write_str(if value < 0.0 { "-Infinity" } else { "Infinity" }),
        Some(bits) => write!(f, "NaN({bits:#x})"),
        None => f.write_str("NaN"),
    }
}

impl Instruction<'_> {
    /// The instruction on one line: `getfield #7 Seed.total:I`. A switch shows only how many cases it has.
    pub fn describe(&self, pool: &ConstantPool<'_>) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{}{}", if self.wide { "wide " } else { "" }, self.opcode)?;
            if self.operands == Operands::None { Ok(()) } else { write!(f, " {}", self.describe_operands(pool)) }
        })
    }

    /// What [`Self::describe`] shows after the mnemonic.
    pub fn describe_operands(&self, pool: &ConstantPool<'_>) -> impl Display {
        fmt::from_fn(move |f| {
            if let Some(index) = self.pool_index() {
                write!(f, "#{index} {}", pool.describe(index))?;
            }
            match self.operands {
                Operands::None | Operands::Pool(_) | Operands::InvokeDynamic { zero: 0, .. } => Ok(()),
                Operands::Local(local) => write!(f, "{local}"),
                Operands::Increment { local, delta } => write!(f, "{local}, {delta}"),
                Operands::Int(number) | Operands::Branch(number) => write!(f, "{number}"),
                Operands::InvokeInterface { count, zero: 0, .. } => write!(f, ", count {count}"),
                Operands::InvokeInterface { count, zero, .. } => write!(f, ", count {count}, reserved {zero}"),
                Operands::InvokeDynamic { zero, .. } => write!(f, ", reserved {zero}"),
                Operands::NewArray(atype) => match ArrayType::element(atype) {
                    Some(element) => element.fmt(f),
                    None => write!(f, "<{atype} is not an array type>"),
                },
                Operands::MultiANewArray { dimensions, .. } => write!(f, ", dimensions {dimensions}"),
                Operands::Switch(switch) => match switch.cases().len() {
                    1 => write!(f, "1 case, default {}", switch.default),
                    count => write!(f, "{count} cases, default {}", switch.default),
                },
            }
        })
    }
}
