//! Takes little-endian fields from the front of some bytes.

use super::fault::Fault;
use crate::project::limits;

/// This holds the bytes that are left.
pub(super) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        (self.0.split_off(..count)).ok_or_else(|| Fault::damaged("it is cut short"))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let bytes = self.take(N)?;
        Ok(std::array::from_fn(|at| bytes[at]))
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn word(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn short(&mut self) -> Result<i16, Fault> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn dword(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn long(&mut self) -> Result<i32, Fault> {
        self.array().map(i32::from_le_bytes)
    }

    /// Takes a frame or a chunk, which starts with a length that counts itself.
    pub fn block(&mut self) -> Result<Self, Fault> {
        let length = (self.dword()? as usize).saturating_sub(4);
        self.take(length).map(Self)
    }

    pub fn name(&mut self) -> Result<String, Fault> {
        let length = usize::from(self.word()?);
        Fault::check_count(length, limits::ASEPRITE_NAME_BYTES, "bytes in a name")?;
        Ok(String::from_utf8_lossy(self.take(length)?).into())
    }
}
