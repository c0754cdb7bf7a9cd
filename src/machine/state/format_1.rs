//! The reader for states of format 1, which have no signature, tags or sizes. It must never change.
//!
//! Such a state is of the DMG, and holds the first version of each section at a fixed place.

use super::{Section, Sections, StateError};

/// The sections in their order, with their sizes. All that follows them is cartridge RAM.
const LAYOUT: [(Section, usize); 22] = [
    (Section::Cpu, 16),
    (Section::IdleCycles, 16),
    (Section::Board, 137),
    (Section::Divider, 8),
    (Section::Timer, 27),
    (Section::Serial, 11),
    (Section::Joypad, 2),
    (Section::Dma, 17),
    (Section::Ppu, 27),
    (Section::Oam, 160),
    (Section::VideoRam, 8192),
    (Section::Screen, 5760),
    (Section::Apu, 4),
    (Section::Sweep, 5),
    (Section::Channel1, 30),
    (Section::Channel2, 30),
    (Section::Channel3, 30),
    (Section::Channel4, 30),
    (Section::WaveRam, 16),
    (Section::SoundOutput, 208),
    (Section::Mapper, 5),
    (Section::WorkRam, 8192),
];

pub(super) fn read(mut state: &[u8]) -> Result<Sections<'_>, StateError> {
    let mut sections = Sections::default();
    for (section, size) in LAYOUT {
        sections.set(
            section,
            state.split_off(..size).ok_or(StateError::Malformed)?,
        );
    }
    sections.set(Section::CartridgeRam, state);
    Ok(sections)
}
