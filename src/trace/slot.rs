//! A slot with its type, and how values are spelled.

use std::fmt::{self, Display, LowerExp};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::classfile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Int,
    Float,
    Long,
    Double,
    /// The second half of a long or a double.
    High,
    Reference,
    ReturnAddress,
    #[default]
    Unset,
}

impl Kind {
    /// The slots of a value, by the first letter of its descriptor.
    pub fn of_letter(letter: u8) -> &'static [Self] {
        if letter == b'V' { &[] } else { Self::of(classfile::Kind::of_letter(letter)) }
    }

    /// The slots of a value of a computational type.
    pub fn of(kind: classfile::Kind) -> &'static [Self] {
        match kind {
            classfile::Kind::Int => &[Self::Int],
            classfile::Kind::Long => &[Self::Long, Self::High],
            classfile::Kind::Float => &[Self::Float],
            classfile::Kind::Double => &[Self::Double, Self::High],
            classfile::Kind::Reference => &[Self::Reference],
        }
    }

    pub fn letter(self) -> u8 {
        match self {
            Self::Float => b'F',
            Self::Long => b'J',
            Self::Double => b'D',
            Self::Reference => b'L',
            _ => b'I',
        }
    }

    pub fn name(self) -> &'static str {
        ["int", "float", "long", "double", "high", "reference", "returnAddress", "unset"][self as usize]
    }
}

/// One copy of each name, for as long as the process, so that slots are plain values that outlast classes.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<FxHashSet<&'static str>> = Mutex::new(FxHashSet::with_hasher(FxBuildHasher));
    let mut names = NAMES.lock();
    names.get(name).copied().unwrap_or_else(|| {
        let name = &*String::from(name).leak();
        names.insert(name);
        name
    })
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub kind: Kind,
    /// The bits of the whole value that starts here, or an object's number, which is 0 for null.
    pub word: u64,
    /// The short name of an object's class.
    pub class: &'static str,
    /// The variable or field, or empty.
    pub name: &'static str,
}

impl PartialEq for Slot {
    /// Names are interned, and an object's number settles its class.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let is_same_name = std::ptr::eq(self.name, other.name) || self.name.is_empty() && other.name.is_empty();
        (self.kind, self.word) == (other.kind, other.word) && is_same_name
    }
}

impl Slot {
    pub fn primitive(kind: Kind, word: u64) -> Self {
        Self { kind, word, ..Self::default() }
    }

    /// The slot after this one, which holds a long or a double.
    pub fn high(self) -> Self {
        Self::primitive(Kind::High, self.word >> 32)
    }

    /// What this slot alone holds, if that is part of a primitive.
    pub fn bits(self) -> Option<u32> {
        (!matches!(self.kind, Kind::Reference | Kind::ReturnAddress | Kind::Unset)).then_some(self.word as u32)
    }

    pub fn object(self) -> Option<u64> {
        (self.kind == Kind::Reference && self.word != 0).then_some(self.word)
    }

    /// A number as Java prints it, `null`, or an object such as `String#3`.
    pub fn value(self) -> impl Display {
        let word = self.word;
        fmt::from_fn(move |f| match self.kind {
            Kind::Int | Kind::ReturnAddress => write!(f, "{}", word as i32),
            Kind::Long => write!(f, "{}", word as i64),
            Kind::Float => write_real(f, f32::from_bits(word as u32)),
            Kind::Double => write_real(f, f64::from_bits(word)),
            Kind::Reference if word == 0 => f.write_str("null"),
            Kind::Reference => write!(f, "{}#{word}", self.class),
            Kind::High | Kind::Unset => Ok(()),
        })
    }
}

/// The form in a text trace, which shows the type too.
impl Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(f, "{}=", self.name)?;
        }
        let value = self.value();
        match self.kind {
            Kind::Int | Kind::Reference => value.fmt(f),
            Kind::Long => write!(f, "{value}L"),
            Kind::Float => write!(f, "{value}f:{:08x}", self.word),
            Kind::Double => write!(f, "{value}d:{:016x}", self.word),
            Kind::ReturnAddress => write!(f, "@{value}"),
            Kind::High => f.write_str("^"),
            Kind::Unset => f.write_str("_"),
        }
    }
}

/// As `Double.toString` and `Float.toString` specify it from Java 19 on.
fn write_real(f: &mut fmt::Formatter<'_>, value: impl Into<f64> + Copy + Display + LowerExp) -> fmt::Result {
    let wide: f64 = value.into();
    if wide.is_nan() {
        f.write_str("NaN")
    } else if wide.is_infinite() {
        f.write_str(if wide < 0.0 { "-Infinity" } else { "Infinity" })
    } else if wide == 0.0 || (1e-3..1e7).contains(&wide.abs()) {
        write!(f, "{value}{}", if wide.fract() == 0.0 { ".0" } else { "" })
    } else {
        // Where one digit would do, Java takes the closest two: 4.9E-324.
        let shortest = format!("{value:e}");
        f.write_str(&if shortest.contains('.') { shortest } else { format!("{value:.1e}") }.replace('e', "E"))
    }
}

/// Slots as a text trace lists them, without the brackets.
pub fn list(slots: &[Slot]) -> impl Display {
    fmt::from_fn(move |f| {
        slots.iter().enumerate().try_for_each(|(index, slot)| write!(f, "{}{slot}", if index == 0 { "" } else { ", " }))
    })
}
