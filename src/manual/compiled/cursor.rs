//! Little-endian fields, read with every bound checked.

use crate::manual::{Damage, Part, Unreadable};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a [u8],
    /// What is being read, for the message when it is cut short.
    part: Part,
}

impl<'a> Cursor<'a> {
    pub fn at(bytes: &'a [u8], offset: usize, part: Part) -> Cursor<'a> {
        Cursor { rest: bytes.get(offset..).unwrap_or_default(), part }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Unreadable> {
        self.rest.split_off(..count).ok_or(Unreadable::CutShort(self.part))
    }

    pub fn u8(&mut self) -> Result<u8, Unreadable> {
        Ok(self.bytes(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16, Unreadable> {
        Ok(u16::from_le_bytes([self.u8()?, self.u8()?]))
    }

    /// A count, or the number of a panel, slot or word.
    pub fn number(&mut self) -> Result<usize, Unreadable> {
        self.u16().map(usize::from)
    }

    pub fn offset(&mut self) -> Result<usize, Unreadable> {
        Ok(self.number()? | self.number()? << 16)
    }

    /// Reads a record that starts with its length in one byte. The length includes that byte.
    pub fn record(&mut self) -> Result<Cursor<'a>, Unreadable> {
        let length =
            self.u8()?.checked_sub(1).ok_or(Unreadable::Damaged(Damage::RecordWithoutLength))?;
        Ok(Cursor { rest: self.bytes(length.into())?, part: self.part })
    }
}
