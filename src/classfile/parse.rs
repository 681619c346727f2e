//! The ways from bytes to a [`ClassFile`]. Their errors know which structure they are in.

use super::check::check_start;
use super::reader::Reader;
use super::{CheckOptions, ClassFile, FormatError, Result, check};

impl<'a> ClassFile<'a> {
    /// Reads the structure. It checks neither the version nor what any index points to.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        match Self::parse_partly(bytes) {
            (class, None) => Ok(class),
            (_, Some(error)) => Err(error),
        }
    }

    /// Reads as much as it can. What comes after the error is left empty.
    #[inline]
    pub fn parse_partly(bytes: &'a [u8]) -> (Self, Option<FormatError>) {
        let mut class = Self { bytes, ..Self::default() };
        let error = class.read(&mut Reader::new(bytes, 0, None)).err().map(|error| error.located(bytes));
        (class, error)
    }

    /// Parses and checks, as a JVM does when it defines a class. A version that is not supported is reported even if
    /// the rest cannot be parsed.
    pub fn parse_checked(bytes: &'a [u8], options: &CheckOptions) -> Result<Self> {
        match Self::parse_partly(bytes) {
            (class, None) => check(&class, options).map(|()| class),
            (_, Some(error)) if bytes.len() < 8 || error.rule() == "format.magic" => Err(error),
            (class, Some(error)) => check_start(&class, options).and(Err(error)),
        }
    }
}
