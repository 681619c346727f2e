//! Appending the items of a class file to bytes.

/// More of something than the class-file format can count (JVMS 4.11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too many {what}: a class file has room for {limit}")]
pub struct LimitError {
    pub what: &'static str,
    pub limit: u32,
}

impl LimitError {
    pub const CONSTANTS: Self = Self { what: "constants", limit: u16::MAX as u32 - 1 };
}

/// Appends big-endian numbers.
pub trait Put {
    fn put_u16(&mut self, value: u16);
    fn put_u32(&mut self, value: u32);

    fn put_u16s(&mut self, values: &[u16]) {
        values.iter().for_each(|&value| self.put_u16(value));
    }

    /// Appends a `u2` count of `what`, if it fits.
    fn put_count(&mut self, count: usize, what: &'static str) -> Result<(), LimitError> {
        self.put_u16(count.try_into().map_err(|_| LimitError { what, limit: u16::MAX.into() })?);
        Ok(())
    }
}

impl Put for Vec<u8> {
    #[inline]
    fn put_u16(&mut self, value: u16) {
        self.extend_from_slice(&value.to_be_bytes());
    }

    #[inline]
    fn put_u32(&mut self, value: u32) {
        self.extend_from_slice(&value.to_be_bytes());
    }
}
