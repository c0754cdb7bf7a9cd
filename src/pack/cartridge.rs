//! The cartridge: its header, and whether the game fits in it.

use unicode_normalization::UnicodeNormalization;

use super::limits::Limits;
use crate::asm::{self, ErrorKind, Linked};
use crate::engine;
use crate::project::{Diagnostic, Diagnostics, Level, Project};

/// The engine names a bank in one byte.
pub(super) const BANKS: usize = 256;
pub(super) const BANK_BYTES: usize = 0x4000;
pub(super) const HELP: &str = "use fewer or smaller levels";

/// The boot ROM starts only a cartridge that holds these bytes.
const LOGO: [u8; 48] = [
    0xCE, 0xED, 0x66, 0x66, 0xCC, 0x0D, 0x00, 0x0B, 0x03, 0x73, 0x00, 0x83, 0x00, 0x0C, 0x00, 0x0D,
    0x00, 0x08, 0x11, 0x1F, 0x88, 0x89, 0x00, 0x0E, 0xDC, 0xCC, 0x6E, 0xE6, 0xDD, 0xDD, 0xD9, 0x99,
    0xBB, 0xBB, 0x67, 0x63, 0x6E, 0x0E, 0xEC, 0xCC, 0xDD, 0xDC, 0x99, 0x9F, 0xBB, 0xB9, 0x33, 0x3E,
];
const TITLE_CHARS: usize = 15;
const MBC5_WITH_BATTERY_RAM: u8 = 0x1B;
const ONE_RAM_BANK: u8 = 0x02;
const OVERSEAS: u8 = 0x01;

pub(super) fn write_header(rom: &mut [u8], project: &Project) {
    rom[0x104..0x134].copy_from_slice(&LOGO);
    // Letters lose their accents, and every kind of space becomes a plain one.
    let plain: String = project.title.nfkd().collect();
    let title = (plain.bytes().map(|byte| byte.to_ascii_uppercase()))
        .filter(|byte| (b' '..=b'_').contains(byte));
    for (place, byte) in rom[0x134..][..TITLE_CHARS].iter_mut().zip(title) {
        *place = byte;
    }
    rom[0x147] = MBC5_WITH_BATTERY_RAM;
    rom[0x148] = (rom.len() / 0x8000).ilog2() as u8;
    rom[0x149] = ONE_RAM_BANK;
    rom[0x14A] = OVERSEAS;
    engine::seal(rom);
}

pub(super) fn measure(linked: &Linked, project: &Project, limits: &mut Limits) {
    for section in &linked.sections {
        if let Some(level) = level_in(&section.name, project) {
            let what = "bytes for a level's actors and objects";
            limits.note(what, &level.place, section.size, BANK_BYTES);
        }
    }
    let last = linked
        .sections
        .iter()
        .map(|section| section.bank)
        .max()
        .unwrap_or(0);
    limits.count(
        "ROM banks",
        &project.place,
        usize::from(last) + 1,
        BANKS,
        HELP,
    );
}

/// The level whose own bank a section is.
fn level_in<'a>(section: &str, project: &'a Project) -> Option<&'a Level> {
    let index: usize = section.strip_prefix("Level ")?.parse().ok()?;
    project.levels.get(index)
}

/// Says in a maker's terms why the game did not assemble.
pub(super) fn explain(errors: Vec<asm::Error>, project: &Project) -> Diagnostics {
    let explain_one = |error: asm::Error| match &error.kind {
        ErrorKind::DoesNotFit { section, over, .. } => match level_in(section, project) {
            Some(level) => {
                let message = format!(
                    "the level's actors and objects are {over} bytes over their bank of {BANK_BYTES}"
                );
                Diagnostic::error(level.place.clone(), message)
                        .help("use fewer kinds of actor in it: enemies take the most, 1000 to 2000 bytes each, and each different set of properties on an object makes a kind")
            }
            None => {
                let message =
                    format!("the game is {over} bytes too large for the cartridge, in `{section}`");
                Diagnostic::error(project.place.clone(), message).help(HELP)
            }
        },
        ErrorKind::Source => Diagnostic::error(
            project.place.clone(),
            format!("the engine does not assemble for this game: {error}"),
        ),
    };
    errors.into_iter().map(explain_one).collect()
}
