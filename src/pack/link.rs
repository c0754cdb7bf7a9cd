//! Assembles a game, finds room for all of it, and says in a maker's terms what does not fit.

use std::collections::HashMap;

use super::actors::Code;
use super::describe::Game;
use super::emit::Purpose;
use super::emit::cartridge::{self, BANKS, Outline, ROM_BYTES};
use super::level::HomeBank;
use super::limits::Limits;
use super::scripts;
use crate::asm::{self, ErrorKind, Linked, Placed, Region, Unlinked};
use crate::engine::abi::{Addresses, BANK_BYTES, PARTS, PROGRESS};
use crate::engine::{self, FramePart, Layout, rom_offset};
use crate::project::{Diagnostic, Diagnostics, Place};

/// The memories that all of a game shares, each with the help for when it is full.
const MEMORIES: [(Region, &str, &str); 3] = [
    (Region::Rom0, "bytes of bank 0", CODE_HELP),
    (Region::Wram0, "bytes of work RAM", MEMORY_HELP),
    (Region::Hram, "bytes of high RAM", CODE_HELP),
];
const CODE_HELP: &str =
    "do without a kind of tile, a weapon, own behaviours, or some of the calls of scripts";
const MEMORY_HELP: &str = "use fewer actors, or fewer kinds of them, in the fullest level; fewer variables; or fewer locals in the scripts that wait, if a kind with scripts is spawned or dropped";
/// The most that the entries of a far kind take in the home bank.
const ENTRY_BYTES: usize = 120;

pub(super) fn cartridge(
    mut game: Game,
    outline: &Outline,
    limits: &mut Limits,
) -> Result<Linked, Diagnostics> {
    let unlinked = assemble(&mut game, outline, limits)?;
    let size_of = |is_counted: &dyn Fn(&str, Region) -> bool| -> usize {
        let counted = unlinked
            .sections()
            .filter(|&(name, region, _)| is_counted(name, region));
        counted.map(|(.., size)| size).sum()
    };
    for (region, what, help) in MEMORIES {
        let used = size_of(&|_, own| own == region);
        limits.count(what, &outline.place, used, region.addresses().len(), help);
    }
    let shares: HashMap<Purpose, usize> = (Purpose::NAMES.iter())
        .map(|&(purpose, _)| {
            (
                purpose,
                size_of(&|name, region| region == Region::Romx && purpose.is_of(name)),
            )
        })
        .collect();
    let too_large = |bytes: usize| cartridge::too_large(outline, bytes, |purpose| shares[&purpose]);
    let least_bytes = BANK_BYTES + size_of(&|_, region| region == Region::Romx);
    if least_bytes > ROM_BYTES {
        limits.report(too_large(least_bytes));
    }
    limits.check()?;

    let placed = unlinked
        .place()
        .map_err(|errors| explain(errors, outline))?;
    let layout = locate(game, &placed).to_json();
    let layout_offset = placed.rom_end().max(BANK_BYTES);
    let bytes = layout_offset + layout.len();
    limits.note(
        "ROM banks",
        &outline.place,
        bytes.div_ceil(BANK_BYTES),
        BANKS,
    );
    if bytes > ROM_BYTES {
        limits.report(too_large(bytes));
    }
    limits.check()?;

    let mut linked = placed.link().map_err(|errors| explain(errors, outline))?;
    let rom = &mut linked.rom;
    rom.resize(rom.len().max(bytes.next_power_of_two()), 0xFF);
    Layout::write(&layout, layout_offset, rom);
    cartridge::write_header(rom, outline);
    Ok(linked)
}

/// Assembles the game, and again with more kinds made far until every home bank holds the rest.
fn assemble(
    game: &mut Game,
    outline: &Outline,
    limits: &mut Limits,
) -> Result<Unlinked, Diagnostics> {
    loop {
        game.write_levels();
        let unlinked = Unlinked::assemble(engine::ENTRY, &game.files)
            .map_err(|errors| explain(errors, outline))?;
        let overfull: HashMap<&str, usize> = (unlinked.sections())
            .filter(|&(_, region, size)| region == Region::Romx && size > BANK_BYTES)
            .map(|(name, _, size)| (name, size))
            .collect();
        let mut has_moved_any = false;
        for (bank, level) in game.banks.iter_mut().zip(&outline.levels) {
            for code in &bank.codes.codes {
                if let Some(&size) = overfull.get(&*code.label) {
                    let what = format!("bytes for the code and the masks of `{}`", code.name);
                    let help =
                        "give it or the hero fewer frames, or give it `boxes` instead of a mask";
                    limits.refuse_past(&what, &code.place, size, BANK_BYTES, help);
                }
            }
            if let Some(&size) = overfull.get(&*bank.label) {
                make_room(bank, level, size, &unlinked, limits);
                has_moved_any = true;
            }
        }
        limits.check()?;
        if !has_moved_any {
            return Ok(unlinked);
        }
    }
}

/// Makes those kinds far that free the most bytes for the fewest actors, until the bank should fit.
fn make_room(
    bank: &mut HomeBank,
    level: &Place,
    size: usize,
    unlinked: &Unlinked,
    limits: &mut Limits,
) {
    let offset = |label: &str| {
        unlinked
            .offset_of(label)
            .expect("every code has this label")
    };
    let bytes = |code: &Code| offset(&format!("{}End", code.label)) - offset(&code.label);
    let mut near: Vec<&mut Code> = (bank.codes.codes.iter_mut())
        .filter(|code| code.may_be_far && !code.is_far)
        .collect();
    if near.is_empty() {
        let what = "bytes for the tables of a level's actors and objects";
        let help = "use fewer kinds of actor in it, above all of platforms that move at a slant";
        limits.refuse_past(what, level, size, BANK_BYTES, help);
    }
    near.sort_by_cached_key(|code| (code.actors + 1) * BANK_BYTES / bytes(code));
    let mut left = size;
    for code in near {
        if left > BANK_BYTES {
            code.is_far = true;
            left = left + ENTRY_BYTES - bytes(code);
        }
    }
}

/// Completes the layout with the addresses that the linker has chosen.
fn locate(game: Game, placed: &Placed) -> Layout {
    let address_of = |label: &str| placed.label(label).map(|at| at.address);
    let part = |&(name, labels): &(&str, &[&str])| FramePart {
        name: name.into(),
        starts: labels
            .iter()
            .filter_map(|label| address_of(label))
            .collect(),
    };
    let mut layout = game.layout;
    layout.at = Addresses::of(address_of);
    let extent = |label: &&str| Some(address_of(label)?..address_of(&format!("{label}.end"))?);
    layout.progress = PROGRESS.iter().filter_map(extent).collect();
    scripts::complete_layout(game.scripts, placed, &mut layout);
    layout.parts = PARTS
        .iter()
        .map(part)
        .filter(|part| !part.starts.is_empty())
        .collect();
    for (level, label) in layout.level_layouts.iter_mut().zip(&game.directories) {
        let at = placed
            .label(label)
            .expect("a level's header names its directory");
        level.directory = rom_offset(at.bank, at.address);
    }
    layout
}

/// Gaps between sections can leave no room even where the sizes add up. Any other error here is a
/// fault of the packer's.
fn explain(errors: Vec<asm::Error>, outline: &Outline) -> Diagnostics {
    let explain_one = |error: asm::Error| {
        let place = outline.place.clone();
        let ErrorKind::DoesNotFit { region, over, .. } = error.kind else {
            return Diagnostic::error(
                place,
                format!("the engine does not assemble for this game: {error}"),
            )
            .help("this is a fault in Toehold, and not in the project");
        };
        let memory = MEMORIES.iter().find(|&&(own, ..)| own == region);
        let &(_, what, help) = memory.unwrap_or(&(region, "bytes of the cartridge", MEMORY_HELP));
        Diagnostic::error(
            place,
            format!("the game needs {over} more {what} than there are"),
        )
        .help(help)
    };
    errors.into_iter().map(explain_one).collect()
}
