//! Operands and results, and their types.

use std::fmt::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use demitasse::asm::{parse_f32, parse_f64};
use demitasse::classfile::{FieldType, Kind};

/// A method descriptor that may have several results.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    pub operands: Vec<Kind>,
    /// The operands' descriptors, with the small integer types as `I`.
    pub descriptors: Vec<String>,
    pub results: Vec<Kind>,
}

impl Signature {
    pub fn parse(text: &str) -> Result<Self> {
        let parts = text.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let parsed = parts.filter(|(_, results)| !results.is_empty()).and_then(|(operands, results)| {
            let (operands, descriptors) = types(operands)?;
            let results = if results == "V" { Vec::new() } else { types(results)?.0 };
            Some(Signature { operands, descriptors, results })
        });
        parsed.with_context(|| format!("`{text}` is not a descriptor such as `(IJ)I`"))
    }
}

fn types(mut text: &str) -> Option<(Vec<Kind>, Vec<String>)> {
    let mut found = (Vec::new(), Vec::new());
    while !text.is_empty() {
        let (parsed, rest) = FieldType::parse_prefix(text.as_bytes())?;
        let (kind, (descriptor, rest)) = (Kind::of(parsed), text.split_at(text.len() - rest.len()));
        found.0.push(kind);
        found.1.push(if kind == Kind::Int { "I" } else { descriptor }.to_owned());
        text = rest;
    }
    Some(found)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    /// Any NaN of this kind: the JVMS does not say which one an instruction gives.
    NaN(Kind),
    Null,
    Text(Vec<u16>),
    /// Any object but a string.
    Object,
    /// What a standalone program says of a value that it cannot print.
    Described(String),
}

impl Value {
    pub fn parse(word: &str, kind: Kind) -> Result<Self> {
        let value = match (kind, word) {
            (Kind::Int, _) => integer(word, 32).map(|value| Value::Int(value as i32)),
            (Kind::Long, _) => integer(word, 64).map(Value::Long),
            (Kind::Float | Kind::Double, "NaN") => Some(Value::NaN(kind)),
            (Kind::Float | Kind::Double, _) => floating(word, kind),
            (Kind::Reference, "null") => Some(Value::Null),
            (Kind::Reference, "object") => Some(Value::Object),
            (Kind::Reference, _) => match word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                Some(text) => Some(Value::Text(unescape(text)?)),
                None => None,
            },
        };
        let wanted = ["an int", "a long", "a float", "a double", "`null`, `object` or a string"][kind as usize];
        value.with_context(|| format!("`{word}` is not {wanted}"))
    }

    pub fn is_nan(&self) -> bool {
        match *self {
            Value::Float(bits) => f32::from_bits(bits).is_nan(),
            Value::Double(bits) => f64::from_bits(bits).is_nan(),
            Value::NaN(_) => true,
            _ => false,
        }
    }

    pub fn admits(&self, actual: &Value) -> bool {
        self == actual || (matches!(self, Value::NaN(_)) && actual.is_nan())
    }

    /// The instruction that pushes the value, in the shortest form, as a compiler would write it.
    pub fn push(&self) -> String {
        match *self {
            Value::Int(-1) => "iconst_m1".into(),
            Value::Int(value @ 0..=5) => format!("iconst_{value}"),
            Value::Int(value @ -128..=127) => format!("bipush {value}"),
            Value::Int(value @ -32768..=32767) => format!("sipush {value}"),
            Value::Int(value) => format!("ldc {value}"),
            Value::Long(value @ 0..=1) => format!("lconst_{value}"),
            Value::Long(value) => format!("ldc2_w {value}"),
            Value::Float(bits) => match [0.0, 1.0, 2.0].iter().position(|&small| f32::to_bits(small) == bits) {
                Some(small) => format!("fconst_{small}"),
                None => format!("ldc Float bits {bits:#x}"),
            },
            Value::Double(bits) => match [0.0, 1.0].iter().position(|&small| f64::to_bits(small) == bits) {
                Some(small) => format!("dconst_{small}"),
                None => format!("ldc2_w Double bits {bits:#x}"),
            },
            Value::NaN(Kind::Float) => Value::Float(0x7fc0_0000).push(),
            Value::NaN(_) => Value::Double(0x7ff8 << 48).push(),
            Value::Text(_) => format!("ldc {self}"),
            Value::Null | Value::Object | Value::Described(_) => "aconst_null".into(),
        }
    }
}

/// Writes the value as a case file would.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let java = |text: String| text.replace("inf", "Infinity");
        match self {
            Value::Int(value) => write!(f, "{value}"),
            Value::Long(value) => write!(f, "{value}"),
            Value::Float(bits) if self.is_nan() => write!(f, "#{bits:08x}"),
            Value::Double(bits) if self.is_nan() => write!(f, "#{bits:016x}"),
            Value::Float(bits) => f.write_str(&java(format!("{:?}", f32::from_bits(*bits)))),
            Value::Double(bits) => f.write_str(&java(format!("{:?}", f64::from_bits(*bits)))),
            Value::NaN(_) => f.write_str("NaN"),
            Value::Null => f.write_str("null"),
            Value::Object => f.write_str("object"),
            Value::Described(text) => f.write_str(text),
            Value::Text(units) => {
                f.write_char('"')?;
                for &unit in units {
                    match u8::try_from(unit) {
                        Ok(byte @ (b'"' | b'\\')) => write!(f, "\\{}", byte as char)?,
                        Ok(byte @ b' '..=b'~') => f.write_char(byte as char)?,
                        _ => write!(f, "\\u{unit:04x}")?,
                    }
                }
                f.write_char('"')
            }
        }
    }
}

fn sign(word: &str) -> (bool, &str) {
    word.strip_prefix('-').map_or((false, word), |rest| (true, rest))
}

fn integer(word: &str, bits: u32) -> Option<i64> {
    let limit = 1i128 << (bits - 1);
    let (negative, digits) = sign(word);
    let (magnitude, end) = match (digits, digits.strip_prefix("0x")) {
        ("MIN", _) => (-limit, limit),
        ("MAX", _) => (limit - 1, limit),
        (_, Some(hex)) => (u64::from_str_radix(hex, 16).ok()?.into(), 2 * limit),
        _ => (digits.parse::<u64>().ok()?.into(), limit),
    };
    let value = if negative { -magnitude } else { magnitude };
    (-limit..end).contains(&value).then_some(value as i64)
}

fn floating(word: &str, kind: Kind) -> Option<Value> {
    let single = kind == Kind::Float;
    if let Some(bits) = word.strip_prefix('#') {
        let bits = u64::from_str_radix(bits, 16).ok()?;
        return if single { bits.try_into().ok().map(Value::Float) } else { Some(Value::Double(bits)) };
    }
    let (negative, digits) = sign(word);
    let magnitude = match digits {
        "Infinity" => f64::INFINITY,
        "MAX" if single => f32::MAX.into(),
        "MAX" => f64::MAX,
        "MIN" if single => f32::from_bits(1).into(),
        "MIN" => f64::from_bits(1),
        // Reading a float as a double would round it twice.
        _ if single => parse_f32(digits)?.into(),
        _ => parse_f64(digits)?,
    };
    let value = if negative { -magnitude } else { magnitude };
    Some(if single { Value::Float((value as f32).to_bits()) } else { Value::Double(value.to_bits()) })
}

fn unescape(text: &str) -> Result<Vec<u16>> {
    let mut units = Vec::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
            continue;
        }
        units.push(match chars.next() {
            Some('n') => 10,
            Some('t') => 9,
            Some('r') => 13,
            Some(c @ ('"' | '\\')) => c as u16,
            Some('u') => {
                let digits: String = chars.by_ref().take(4).collect();
                ensure!(digits.len() == 4, "`\\u` needs four hexadecimal digits");
                u16::from_str_radix(&digits, 16).context("`\\u` needs four hexadecimal digits")?
            }
            _ => bail!("unknown escape in \"{text}\""),
        });
    }
    Ok(units)
}
