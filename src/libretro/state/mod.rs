//! The envelope of a save state, which holds the machine's state and says which game and ROM it is
//! of. docs/core.md gives the format.

mod format_1;

use std::ops::Range;
use std::path::PathBuf;

use super::rom::Hash;
use crate::engine::Start;
use crate::machine::Machine;
use crate::project::fold;

const MAGIC: &[u8; 8] = b"TOEHOLDS";
const FORMAT: u32 = 2;
/// The checksum covers all that follows it, which starts with the length of the sections.
const CHECKSUM: Range<usize> = 12..16;
const HEADER_BYTES: usize = 20;
/// A section starts with its tag and its length.
const SECTION_HEADER_BYTES: usize = 8;

type Tag = [u8; 4];
const GAME: Tag = *b"GAME";
const ROM: Tag = *b"ROM ";
const START: Tag = *b"STRT";
const PACING: Tag = *b"PACE";
const MACHINE: Tag = *b"MACH";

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
    #[error(
        "the save state is of a Game Boy Color; choose that console in the core's options, and load the game again"
    )]
    NeedsColour,
    #[error("the save state belongs to another game, or another version of this ROM")]
    OtherGame,
    #[error("the save state belongs to another build of this game, of which there is no copy")]
    NoFolder,
    #[error("the save state belongs to another build of this game, and its copy {} is missing or damaged", .0.display())]
    NoCopy(PathBuf),
}

/// All that a state holds beside the machine's own bytes.
#[derive(Default)]
pub(super) struct Envelope {
    /// This is the [`game_checksum`] of the game's id.
    pub(super) game: u32,
    pub(super) rom: Hash,
    pub(super) start: Start,
    /// The sound is this many M-cycles ahead of the frames.
    pub(super) sound_lead: i32,
}

/// Tells games apart by their ids, in which letter case does not count. A ROM that Toehold did not
/// build has no id, and gets 0.
pub(super) fn game_checksum(id: Option<&str>) -> u32 {
    id.map_or(0, |id| crc32fast::hash(fold(id).as_bytes()))
}

impl Envelope {
    fn for_each_section(&self, mut visit: impl FnMut(Tag, &[u8])) {
        visit(GAME, &self.game.to_le_bytes());
        visit(ROM, &self.rom);
        visit(START, &self.start.0);
        visit(PACING, &self.sound_lead.to_le_bytes());
    }

    fn from_sections(sections: &Sections) -> Option<Self> {
        Some(Self {
            game: u32::from_le_bytes(sections.field(GAME)?),
            rom: sections.field(ROM)?,
            start: Start(sections.field(START)?),
            sound_lead: sections.field(PACING).map_or(0, i32::from_le_bytes),
        })
    }
}

pub(super) fn size(machine: &Machine) -> usize {
    let mut size = HEADER_BYTES + SECTION_HEADER_BYTES + machine.state_size();
    Envelope::default().for_each_section(|_, bytes| size += SECTION_HEADER_BYTES + bytes.len());
    size
}

/// Writes a state into `out`, which must have exactly [`size`] bytes.
pub(super) fn write(out: &mut [u8], envelope: &Envelope, machine: &Machine) {
    let number = |length: usize| (length as u32).to_le_bytes();
    let length = number(out.len() - HEADER_BYTES);
    let mut rest = &mut *out;
    let mut put = |fields: &[&[u8]]| {
        for field in fields {
            let place = rest.split_off_mut(..field.len());
            (place.expect("the state has been measured")).copy_from_slice(field);
        }
    };
    put(&[MAGIC, &FORMAT.to_le_bytes(), &[0; 4], &length]);
    envelope.for_each_section(|tag, bytes| put(&[&tag, &number(bytes.len()), bytes]));
    put(&[&MACHINE, &number(machine.state_size())]);
    machine.save_state(rest);
    let checksum = crc32fast::hash(&out[CHECKSUM.end..]);
    out[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
}

/// Returns the envelope and the machine's state. A frontend may have padded the end.
pub(super) fn read(state: &[u8]) -> Result<(Envelope, &[u8]), Error> {
    let mut rest = state.strip_prefix(MAGIC).ok_or(Error::Foreign)?;
    match take_u32(&mut rest).ok_or(Error::CutShort)? {
        0 => return Err(Error::Damaged),
        1 => return format_1::read(state),
        FORMAT => {}
        format => return Err(Error::Newer(format)),
    }
    let checksum = take_u32(&mut rest).ok_or(Error::CutShort)?;
    let body = take_sized(&mut rest).ok_or(Error::CutShort)?;
    if checksum != crc32fast::hash(&state[CHECKSUM.end..HEADER_BYTES + body.len()]) {
        return Err(Error::Damaged);
    }
    let sections = Sections(body);
    (Envelope::from_sections(&sections).zip(sections.find(MACHINE))).ok_or(Error::Damaged)
}

/// The sections of a state. They may come in any order, and those with unknown tags are skipped.
struct Sections<'a>(&'a [u8]);

impl<'a> Sections<'a> {
    fn find(&self, wanted: Tag) -> Option<&'a [u8]> {
        let mut rest = self.0;
        loop {
            let (tag, bytes) = (rest.split_off(..size_of::<Tag>())?, take_sized(&mut rest)?);
            if tag == wanted {
                return Some(bytes);
            }
        }
    }

    /// Returns the start of a section. A later release may have added bytes after it.
    fn field<const N: usize>(&self, tag: Tag) -> Option<[u8; N]> {
        self.find(tag)?.first_chunk().copied()
    }
}

fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?))
}

/// Takes a length, and then that many bytes.
fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_u32(bytes)?;
    bytes.split_off(..length as usize)
}
