//! Class files (JVMS 4.1 to 4.8): bytes to [`ClassFile`] and back.
//!
//! [`ClassFile::parse`] finds where everything is and no more. It borrows from its input and allocates four vectors.
//! Pool entries, attributes and instructions are decoded when asked for, so every accessor can fail, and none panics.
//! [`check`] is a separate pass, which a trusted class can skip.
//!
//! Names stay in modified UTF-8 ([`mutf8`]). [`ClassBuilder`] is the owned form, which can also be wrong on purpose.
//!
//! ```
//! use demitasse::classfile::{ClassBuilder, ClassFile, Version};
//!
//! let bytes = ClassBuilder::new(Version::new(49, 0), "Seed", Some("java/lang/Object"))?.to_bytes()?;
//! let class = ClassFile::parse(&bytes)?;
//! assert_eq!(class.name()?, b"Seed");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

pub mod annotation;
pub mod attribute;
mod builder;
mod check;
mod class;
mod constant;
mod describe;
mod descriptor;
mod effect;
mod encode;
mod error;
mod flags;
mod instruction;
mod kind;
pub mod mutf8;
mod opcode;
pub mod outline;
mod parse;
mod pool;
mod reader;
mod report;
pub mod signature;
mod stack_map;
mod writer;

pub use attribute::{Attribute, AttributeBody, AttributeKind, Attributes, Code, ExceptionHandler, Location};
pub use builder::{AttributeBuf, ClassBuilder, CodeBuilder, MemberBuilder, PoolBuilder};
pub use check::{CheckOptions, check};
pub use class::{ClassFile, Field, MAGIC, Member, Method, Version};
pub use constant::{Constant, ReferenceKind, Tag};
pub use describe::{MAX_SHOWN_LENGTH, shown};
pub use descriptor::{FieldType, MAX_DIMENSIONS, MethodDescriptor, Parameters, package_of};
pub use encode::{EncodeError, encode, encode_lookupswitch, encode_tableswitch};
pub use error::{ErrorClass, FormatError};
pub use flags::{
    ClassFlags, ExportsFlags, FieldFlags, InnerClassFlags, MethodFlags, ModuleFlags, ParameterFlags, RequiresFlags,
};
pub use instruction::{ArrayType, DecodeError, Instruction, Instructions, Operands, Switch};
pub use kind::Kind;
pub use opcode::{Opcode, OperandFormat, StackKind};
pub use pool::{ConstantPool, DynamicRef, MemberRef, NameAndType};
pub use reader::Value;
pub use stack_map::{StackMapFrame, VerificationType};
pub use writer::{LimitError, Put};

/// A range of bytes, counted from the start of the class file.
pub type Span = std::ops::Range<usize>;

type Result<T, E = FormatError> = std::result::Result<T, E>;
