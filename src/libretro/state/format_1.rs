//! Reads the envelope of format 1, which is a header of fixed fields. Players hold such states, so
//! what this accepts must never change.

use super::{Envelope, Error};
use crate::engine::Start;

const HEADER_BYTES: usize = 64;
/// This is the CRC-32 of all that follows it.
const CHECKSUM: usize = 12;
/// This is the length of the machine's state, which follows the header.
const LENGTH: usize = 16;
const GAME: usize = 20;
const ROM: usize = 24;
const START: usize = 56;

pub(super) fn read(state: &[u8]) -> Result<(Envelope, &[u8]), Error> {
    let (header, rest) = state.split_first_chunk().ok_or(Error::CutShort)?;
    let number = |offset| u32::from_le_bytes(field(header, offset));
    let machine = (rest.get(..number(LENGTH) as usize)).ok_or(Error::CutShort)?;
    if number(CHECKSUM) != crc32fast::hash(&state[LENGTH..HEADER_BYTES + machine.len()]) {
        return Err(Error::Damaged);
    }
    let envelope = Envelope {
        game: number(GAME),
        rom: field(header, ROM),
        start: Start(field(header, START)),
        ..Envelope::default()
    };
    Ok((envelope, machine))
}

fn field<const N: usize>(header: &[u8; HEADER_BYTES], offset: usize) -> [u8; N] {
    std::array::from_fn(|index| header[offset + index])
}
