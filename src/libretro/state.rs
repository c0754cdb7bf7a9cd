//! A save state: the machine's own, after a header that says what it is of. docs/core.md gives
//! the format.

use std::ops::Range;
use std::path::PathBuf;

use super::builds::Hash;
use crate::engine::Start;
use crate::machine::Machine;
use crate::play::checksum;

const MAGIC: &[u8; 8] = b"TOEHOLDS";
const VERSION: u32 = 2;
/// Of all that follows it.
const CHECKSUM: Range<usize> = 12..16;
const HEADER_BYTES: usize = 64;

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("this is not a Toehold save state")]
    Foreign,
    #[error("the save state has format {0}, which needs a newer Toehold")]
    Newer(u32),
    #[error("the save state is cut short")]
    CutShort,
    #[error("the save state is damaged")]
    Damaged,
    #[error("the save state belongs to another game, or another version of this ROM")]
    OtherGame,
    #[error("the save state belongs to another build of this game, of which there is no copy")]
    NoFolder,
    #[error("the save state belongs to another build of this game, and its copy {} is missing or damaged", .0.display())]
    NoCopy(PathBuf),
}

pub(super) struct Header {
    /// The checksum of the project's id, or 0 for a ROM that Toehold did not build.
    pub(super) game: u32,
    /// The ROM's, before `start` was written into it.
    pub(super) hash: Hash,
    pub(super) start: Start,
}

pub(super) fn size(machine: &Machine) -> usize {
    HEADER_BYTES + machine.state_size()
}

/// `out` must have exactly [`size`] bytes.
pub(super) fn write(out: &mut [u8], header: &Header, machine: &Machine) {
    let (mut head, body) = out.split_at_mut(HEADER_BYTES);
    let fields: [&[u8]; _] = [
        MAGIC,
        &VERSION.to_le_bytes(),
        &[0; 4],
        &(body.len() as u32).to_le_bytes(),
        &header.game.to_le_bytes(),
        &header.hash,
        &header.start.0,
        &[0; 2],
    ];
    for field in fields {
        let (place, rest) = head.split_at_mut(field.len());
        place.copy_from_slice(field);
        head = rest;
    }
    machine.save_state(body);
    let sum = checksum(&out[CHECKSUM.end..]);
    out[CHECKSUM].copy_from_slice(&sum.to_le_bytes());
}

/// Gives the header and the machine's state. A frontend may pad the end.
pub(super) fn read(state: &[u8]) -> Result<(Header, &[u8]), Error> {
    let mut rest = state.strip_prefix(MAGIC).ok_or(Error::Foreign)?;
    match u32::from_le_bytes(take(&mut rest)?) {
        1..=VERSION => {}
        0 => return Err(Error::Damaged),
        version => return Err(Error::Newer(version)),
    }
    let sum = u32::from_le_bytes(take(&mut rest)?);
    let length = u32::from_le_bytes(take(&mut rest)?) as usize;
    let header = Header {
        game: u32::from_le_bytes(take(&mut rest)?),
        hash: take(&mut rest)?,
        start: Start(take(&mut rest)?),
    };
    let body = (state.get(HEADER_BYTES..)).and_then(|body| body.get(..length));
    let body = body.ok_or(Error::CutShort)?;
    if sum != checksum(&state[CHECKSUM.end..HEADER_BYTES + length]) {
        return Err(Error::Damaged);
    }
    Ok((header, body))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let (&field, rest) = bytes.split_first_chunk().ok_or(Error::CutShort)?;
    *bytes = rest;
    Ok(field)
}
