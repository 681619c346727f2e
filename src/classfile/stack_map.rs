//! The entries of a StackMapTable (JVMS 4.7.4).

use super::reader::read::{one, table};
use super::reader::{Reader, Structure};
use super::{FormatError, Put, Result};

/// A `verification_type_info`. A Long or a Double is one entry that stands for two slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VerificationType {
    Top,
    Integer,
    Float,
    Double,
    Long,
    Null,
    UninitializedThis,
    /// The index of a Class.
    Object(u16),
    /// The offset of the `new` that made the object.
    Uninitialized(u16),
}

const TYPE_NAMES: [&str; 9] =
    ["Top", "Integer", "Float", "Double", "Long", "Null", "UninitializedThis", "Object", "Uninitialized"];

impl Structure<'_> for VerificationType {
    #[inline]
    fn read_items(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(match reader.tag("tag", |tag| TYPE_NAMES.get(usize::from(tag)).copied())? {
            0 => Self::Top,
            1 => Self::Integer,
            2 => Self::Float,
            3 => Self::Double,
            4 => Self::Long,
            5 => Self::Null,
            6 => Self::UninitializedThis,
            7 => Self::Object(reader.index("cpool_index")?),
            8 => Self::Uninitialized(reader.u16("offset")?),
            tag => {
                let message = format!("{tag} is not the tag of a verification type");
                return Err(FormatError::new("format.stack-map", "4.7.4", message).at(reader.last(1)));
            }
        })
    }
}

impl VerificationType {
    /// The types that have no operand.
    pub const SIMPLE: [Self; 7] =
        [Self::Top, Self::Integer, Self::Float, Self::Double, Self::Long, Self::Null, Self::UninitializedThis];

    fn tag(self) -> u8 {
        match self {
            Self::Top => 0,
            Self::Integer => 1,
            Self::Float => 2,
            Self::Double => 3,
            Self::Long => 4,
            Self::Null => 5,
            Self::UninitializedThis => 6,
            Self::Object(_) => 7,
            Self::Uninitialized(_) => 8,
        }
    }

    /// The JVMS's name without `ITEM_`.
    pub fn name(self) -> &'static str {
        TYPE_NAMES[usize::from(self.tag())]
    }

    /// How many slots the entry stands for.
    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    pub fn write(self, out: &mut Vec<u8>) {
        out.push(self.tag());
        if let Self::Object(operand) | Self::Uninitialized(operand) = self {
            out.put_u16(operand);
        }
    }
}

/// A `stack_map_frame`, in the form that the file has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StackMapFrame {
    /// `extended` asks for the long form even where the short one would do.
    Same {
        offset_delta: u16,
        extended: bool,
    },
    SameLocals1StackItem {
        offset_delta: u16,
        extended: bool,
        stack: VerificationType,
    },
    /// The last `count` locals, one to three, are gone.
    Chop {
        offset_delta: u16,
        count: u8,
    },
    /// One to three more locals.
    Append {
        offset_delta: u16,
        locals: Vec<VerificationType>,
    },
    Full {
        offset_delta: u16,
        locals: Vec<VerificationType>,
        stack: Vec<VerificationType>,
    },
}

fn frame_type_name(frame_type: u8) -> Option<&'static str> {
    Some(match frame_type {
        0..=63 => "same",
        64..=127 => "same_locals_1_stack_item",
        128..=246 => return None,
        247 => "same_locals_1_stack_item_extended",
        248..=250 => "chop",
        251 => "same_extended",
        252..=254 => "append",
        255 => "full",
    })
}

impl Structure<'_> for StackMapFrame {
    fn read_items(reader: &mut Reader<'_>) -> Result<Self> {
        let frame_type = reader.tag("frame_type", frame_type_name)?;
        let (offset_delta, extended) = match frame_type {
            0..=127 => (u16::from(frame_type % 64), false),
            128..=246 => {
                let message = format!("the stack map frame type {frame_type} is reserved");
                return Err(FormatError::new("format.stack-map", "4.7.4", message).at(reader.last(1)));
            }
            _ => (reader.u16("offset_delta")?, true),
        };
        Ok(match frame_type {
            0..=63 | 251 => Self::Same { offset_delta, extended },
            64..=247 => Self::SameLocals1StackItem { offset_delta, extended, stack: one(reader, "stack")? },
            248..=250 => Self::Chop { offset_delta, count: 251 - frame_type },
            252..=254 => {
                let mut locals = Vec::new();
                reader.extend("locals", usize::from(frame_type - 251), &mut locals, one)?;
                Self::Append { offset_delta, locals }
            }
            255 => Self::Full { offset_delta, locals: table(reader, "locals")?, stack: table(reader, "stack")? },
        })
    }
}

impl StackMapFrame {
    pub fn offset_delta(&self) -> u16 {
        let (Self::Same { offset_delta, .. }
        | Self::SameLocals1StackItem { offset_delta, .. }
        | Self::Chop { offset_delta, .. }
        | Self::Append { offset_delta, .. }
        | Self::Full { offset_delta, .. }) = *self;
        offset_delta
    }

    /// The locals that the frame lists, and its stack.
    #[inline]
    pub fn types(&self) -> (&[VerificationType], &[VerificationType]) {
        match self {
            Self::Same { .. } | Self::Chop { .. } => (&[], &[]),
            Self::SameLocals1StackItem { stack, .. } => (&[], std::slice::from_ref(stack)),
            Self::Append { locals, .. } => (locals, &[]),
            Self::Full { locals, stack, .. } => (locals, stack),
        }
    }

    /// The first byte of the frame.
    pub fn frame_type(&self) -> u8 {
        match *self {
            Self::Same { offset_delta: delta @ ..64, extended: false } => delta as u8,
            Self::SameLocals1StackItem { offset_delta: delta @ ..64, extended: false, .. } => 64 + delta as u8,
            Self::SameLocals1StackItem { .. } => 247,
            Self::Chop { count, .. } => 251u8.wrapping_sub(count),
            Self::Same { .. } => 251,
            Self::Append { ref locals, .. } => 251u8.wrapping_add(locals.len() as u8),
            Self::Full { .. } => 255,
        }
    }

    /// The JVMS's name for the form, without `_frame`.
    pub fn name(&self) -> &'static str {
        frame_type_name(self.frame_type()).unwrap_or("reserved")
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        out.push(self.frame_type());
        if self.frame_type() >= 128 {
            out.put_u16(self.offset_delta());
        }
        match self {
            Self::Same { .. } | Self::Chop { .. } => {}
            Self::SameLocals1StackItem { stack, .. } => stack.write(out),
            Self::Append { locals, .. } => locals.iter().for_each(|local| local.write(out)),
            Self::Full { locals, stack, .. } => {
                for types in [locals, stack] {
                    out.put_u16(types.len() as u16);
                    types.iter().for_each(|entry| entry.write(out));
                }
            }
        }
    }
}
