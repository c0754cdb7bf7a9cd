//! The frame of a state: a signature, a model byte, and sections that each have a tag and a size.
//!
//! A reader takes the sections in any order. It passes over those that it does not know, and over
//! bytes that a later release has added at the end of one.

use super::{Saved, StateError};
use crate::machine::Model;

/// The start of a state. No state of format 1 starts so, because its second byte is the F register,
/// whose low four bits are zero.
pub(super) const SIGNATURE: [u8; 4] = *b"GBST";
/// The model byte is an index into this.
const MODELS: [Model; 2] = [Model::Dmg, Model::Cgb];

pub(super) const HEADER_SIZE: usize = SIGNATURE.len() + 1;
/// A section starts with four bytes of tag and four of size.
const SECTION_HEADER_SIZE: usize = 8;

macro_rules! declare_sections {
    ($($name:ident $tag:literal $shortest:literal,)+) => {
        /// The sections that this release knows.
        #[derive(Clone, Copy)]
        pub(in crate::machine) enum Section {
            $($name,)+
        }

        /// Each section's tag, and the size that it had when it was first released. A section that
        /// is added later has 0 for that, since older states lack it.
        const KNOWN: &[([u8; 4], usize)] = &[$((*$tag, $shortest),)+];
    };
}

declare_sections! {
    Cpu b"CPU " 16,
    IdleCycles b"IDLE" 16,
    Board b"MAIN" 137,
    Divider b"DIV " 8,
    Timer b"TIMA" 27,
    Serial b"SIO " 11,
    Joypad b"JOYP" 2,
    Dma b"DMA " 17,
    Ppu b"PPU " 27,
    Oam b"OAM " 160,
    VideoRam b"VRAM" 8192,
    Screen b"LCD " 5760,
    Apu b"APU " 4,
    Sweep b"SWEP" 5,
    Channel1 b"CH1 " 30,
    Channel2 b"CH2 " 30,
    Channel3 b"CH3 " 30,
    Channel4 b"CH4 " 30,
    WaveRam b"WAVE" 16,
    SoundOutput b"OUT " 208,
    Mapper b"MBC " 5,
    WorkRam b"WRAM" 8192,
    CartridgeRam b"SRAM" 0,
    Rtc b"RTC " 0,
    Clock b"CLK " 0,
    ColourRegisters b"CGB " 0,
    VramDma b"HDMA" 0,
    Palettes b"PAL " 0,
    VideoBank b"VBK " 0,
    SecondVideoRam b"VRM1" 0,
    WorkBank b"SVBK" 0,
    FurtherWorkRam b"WRM2" 0,
    SoundBeat b"BEAT" 0,
    SoundWarmUp b"WARM" 0,
    SweepDelays b"SWDL" 0,
    Envelope1 b"ENV1" 0,
    Envelope2 b"ENV2" 0,
    Envelope4 b"ENV4" 0,
    NoiseCounter b"NCNT" 0,
    ColourScreen b"RGB " 0,
}

/// Takes a machine's sections one by one, to write or to measure them.
pub(in crate::machine) trait Sink {
    fn put(&mut self, section: Section, value: &(impl Saved + ?Sized));
}

/// Adds up the size of a state.
pub(super) struct Measure(pub(super) usize);

impl Sink for Measure {
    fn put(&mut self, _: Section, value: &(impl Saved + ?Sized)) {
        self.0 += SECTION_HEADER_SIZE + value.size();
    }
}

/// Writes a state into room that has been measured for it.
pub(super) struct Writer<'a>(&'a mut [u8]);

impl<'a> Writer<'a> {
    pub(super) fn new(mut to: &'a mut [u8], model: Model) -> Self {
        SIGNATURE.save(&mut to);
        (model as u8).save(&mut to);
        Self(to)
    }
}

impl Sink for Writer<'_> {
    fn put(&mut self, section: Section, value: &(impl Saved + ?Sized)) {
        KNOWN[section as usize].0.save(&mut self.0);
        (value.size() as u32).save(&mut self.0);
        value.save(&mut self.0);
    }
}

/// The bytes of each known section of a state.
pub(in crate::machine) struct Sections<'a>([Option<&'a [u8]>; KNOWN.len()]);

impl Default for Sections<'_> {
    fn default() -> Self {
        Self([None; _])
    }
}

impl<'a> Sections<'a> {
    /// Finds the model and the sections in what follows the signature.
    pub(super) fn read(state: &'a [u8]) -> Result<(Model, Self), StateError> {
        let (&number, sections) = state.split_first().ok_or(StateError::Malformed)?;
        let model = MODELS
            .get(usize::from(number))
            .ok_or(StateError::OtherModel(number))?;
        Ok((*model, Self::split(sections).ok_or(StateError::Malformed)?))
    }

    fn split(mut rest: &'a [u8]) -> Option<Self> {
        let mut sections = Self::default();
        while !rest.is_empty() {
            let (tag, size) = rest.split_off(..SECTION_HEADER_SIZE)?.split_at(4);
            let bytes = rest.split_off(..u32::from_le_bytes(size.try_into().ok()?) as usize)?;
            if let Some(index) = KNOWN.iter().position(|(known, _)| known == tag)
                && sections.0[index].replace(bytes).is_some()
            {
                return None;
            }
        }
        let is_whole = (sections.0.iter().zip(KNOWN))
            .all(|(bytes, &(_, shortest))| bytes.map_or(0, <[u8]>::len) >= shortest);
        is_whole.then_some(sections)
    }

    pub(super) fn set(&mut self, section: Section, bytes: &'a [u8]) {
        self.0[section as usize] = Some(bytes);
    }

    /// Returns a section's bytes. A section that the state lacks has none.
    pub(in crate::machine) fn get(&self, section: Section) -> &'a [u8] {
        self.0[section as usize].unwrap_or_default()
    }

    pub(in crate::machine) fn load(
        &self,
        section: Section,
        value: &mut (impl Saved + ?Sized),
    ) -> Option<()> {
        value.load(&mut self.get(section))
    }
}

/// Gives a type a method that saves and one that loads, from a list of each section and the place
/// that holds its value.
macro_rules! sections {
    ($save:ident, $load:ident for $type:ty as $this:ident: $($section:ident = $place:expr),+ $(,)?) => {
        impl $type {
            pub(in crate::machine) fn $save(
                &self,
                to: &mut impl $crate::machine::state::Sink,
            ) {
                let $this = self;
                $(to.put($crate::machine::state::Section::$section, &$place);)+
            }

            pub(in crate::machine) fn $load(
                &mut self,
                from: &$crate::machine::state::Sections,
            ) -> Option<()> {
                let $this = self;
                $(from.load($crate::machine::state::Section::$section, &mut $place)?;)+
                Some(())
            }
        }
    };
}

pub(in crate::machine) use sections;
