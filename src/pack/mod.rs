//! Packs a project and the engine into a cartridge image.
//!
//! Whatever can be worked out here, is. `describe` writes the game's constants and data as assembly
//! source, and `link` assembles the engine around them.

mod actors;
mod colour;
mod describe;
mod emit;
mod fit;
mod graphics;
mod hero;
mod landmarks;
mod level;
mod limits;
mod link;
mod moves;
mod physics;
mod presentation;
mod saves;
mod scripts;
mod sound;

pub(crate) use landmarks::Landmark;
pub(crate) use limits::Usage;
#[cfg(test)]
pub(crate) use presentation::rehearsal;
pub(crate) use saves::hash as saved_hash;
pub(crate) use scripts::definitions;

use std::borrow::Borrow;

use self::emit::cartridge::Outline;
use crate::asm::Symbols;
use crate::project::{self, Diagnostic, Diagnostics, Files, Project};
use limits::Limits;

/// A packed game.
pub(crate) struct Build {
    pub rom: Vec<u8>,
    pub symbols: Symbols,
    pub landmarks: Vec<Landmark>,
    pub usage: Vec<Usage>,
    pub warnings: Vec<Diagnostic>,
}

/// A project that is given away is freed before the game is assembled, which a handheld needs.
pub(crate) fn build(project: impl Borrow<Project>) -> Result<Build, Diagnostics> {
    if !project.borrow().fits_art {
        return build_as_drawn(project);
    }
    let (mut build, changes) = fit::pack(project.borrow(), |it| build_as_drawn(it))?;
    build.warnings.splice(0..0, changes);
    Ok(build)
}

fn build_as_drawn(project: impl Borrow<Project>) -> Result<Build, Diagnostics> {
    let mut limits = Limits::default();
    let game = describe::game(project.borrow(), &mut limits)?;
    let (outline, landmarks) = (
        Outline::of(project.borrow()),
        landmarks::list(project.borrow()),
    );
    drop(project);
    let linked = link::cartridge(game, &outline, &mut limits)?;
    let (usage, warnings) = limits.finish();
    Ok(Build {
        rom: linked.rom,
        symbols: linked.symbols,
        landmarks,
        usage,
        warnings,
    })
}

/// Reads and packs a project, and gives its id too. One that fails only for its parallax, animated
/// tiles or scenery in front is built without them, as the first release built it.
pub(crate) fn build_files(files: &Files, manifest: &str) -> Result<(String, Build), Diagnostics> {
    let attempt = |scenery: project::Scenery| {
        let project = project::load_with(files, manifest, scenery)?;
        let (id, warnings) = (project.id.clone(), project.warnings.clone());
        let mut build = build(project)?;
        build.warnings.splice(0..0, warnings);
        Ok::<_, Diagnostics>((id, build))
    };
    let mut has_depth = false;
    attempt(project::Scenery::AsDrawn(&mut has_depth)).or_else(|errors| {
        let flat = has_depth.then(|| attempt(project::Scenery::Flat).ok());
        let (id, mut build) = flat.flatten().ok_or_else(|| errors.clone())?;
        let excuse = |error: &Diagnostic| {
            let message = format!("parallax, animated tiles and `front` are left out of the game, since with them: {}", error.message);
            Diagnostic { help: error.help.clone(), ..Diagnostic::warning(error.place.clone(), message) }
        };
        build.warnings.extend(errors.iter().filter(|it| it.is_error()).map(excuse));
        Ok((id, build))
    })
}

/// The index of an item in a list of different ones, to which it is added if it is new.
fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    let known = list.iter().position(|known| *known == item);
    known.unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// The sources of a game that has no far kinds.
#[cfg(test)]
pub(crate) fn sources_of(project: &Project) -> crate::asm::Files {
    let mut game = describe::game(project, &mut Limits::default()).unwrap();
    game.write_levels();
    game.files
}
