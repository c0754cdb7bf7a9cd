//! Shares out the sprites' palettes. The first of a Game Boy's two is the hero's, in every level.

use std::collections::BTreeSet;

use crate::pack::colour::{SpriteColours, choose_for_sprites};
use crate::pack::limits::Limits;
use crate::project::{Consoles, Diagnostic, Level, Project, Sprite};

/// One of the two sprite palettes. It shows three of the four shades, so it is named by the one
/// that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::pack) struct Palette {
    lacks: u8,
}

impl Palette {
    pub const ALL: [Self; 4] = [
        Self { lacks: 2 },
        Self { lacks: 1 },
        Self { lacks: 0 },
        Self { lacks: 3 },
    ];

    pub fn shows(self, sprite: &Sprite) -> bool {
        sprite.dots().all(|dot| dot.shade != self.lacks)
    }

    /// Its three shades, from light to dark.
    pub fn shades(self) -> [u8; 3] {
        [0, 1, 2].map(|shade| shade + u8::from(shade >= self.lacks))
    }

    /// Its value in OBP0 or OBP1.
    pub fn register(self) -> u8 {
        let [light, middle, dark] = self.shades();
        light << 2 | middle << 4 | dark << 6
    }

    /// The colour number that shows a shade, or 0 for a transparent pixel.
    pub fn colour(self, shade: Option<u8>) -> u8 {
        shade.map_or(0, |shade| shade + u8::from(shade < self.lacks))
    }
}

/// The palettes that some sprites are shown in.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::pack) struct SpritePalettes {
    pub shades: [Palette; 2],
    /// Whether the game runs on a Game Boy.
    pub has_shades: bool,
    pub colours: SpriteColours,
}

/// Gives the palettes of the hero's side, and those of each level, or reports why there are none.
pub(in crate::pack) fn choose(
    project: &Project,
    spawned: &[BTreeSet<usize>],
    limits: &mut Limits,
) -> Option<(SpritePalettes, Vec<SpritePalettes>)> {
    let hero = &project.hero;
    let shot = hero
        .special
        .as_ref()
        .and_then(|special| special.shot.figure.as_ref());
    let swings = (hero.weapon.iter()).flat_map(|it| [&it.figure].into_iter().chain(&it.thrust));
    let weapons = swings.chain(shot);
    let weapons: Vec<&Sprite> = weapons.map(|figure| &figure.sprite).collect();
    let levels: Vec<Vec<&Sprite>> = project
        .levels
        .iter()
        .zip(spawned)
        .map(|(level, spawned)| sprites_in(level, spawned, project))
        .collect();

    let (shades, (own, colours)) = if project.consoles.has_colour() {
        let hero_side = [&[&hero.figure.sprite], &weapons[..]].concat();
        let others = Vec::from_iter(project.levels.iter().zip(levels.iter().cloned()));
        let usual = |_| vec![[Palette::ALL[0], Palette::ALL[1]]; levels.len()];
        (
            choose_shades(project, &weapons, &levels).unwrap_or_else(usual),
            choose_for_sprites(&hero_side, &others, limits)?,
        )
    } else {
        let shades =
            choose_shades(project, &weapons, &levels).map_err(|error| limits.report(error));
        (
            shades.ok()?,
            (
                SpriteColours::default(),
                vec![SpriteColours::default(); levels.len()],
            ),
        )
    };
    let has_shades = project.consoles != Consoles::Cgb;
    let palettes = |(shades, colours)| SpritePalettes {
        shades,
        has_shades,
        colours,
    };
    Some((
        palettes((shades[0], own)),
        shades.into_iter().zip(colours).map(palettes).collect(),
    ))
}

/// `levels` has the sprites of each level, beside the hero and the `weapons`.
fn choose_shades(
    project: &Project,
    weapons: &[&Sprite],
    levels: &[Vec<&Sprite>],
) -> Result<Vec<[Palette; 2]>, Diagnostic> {
    let hero = &project.hero;
    let firsts = Palette::ALL
        .into_iter()
        .filter(|first| first.shows(&hero.figure.sprite));
    let attempts = firsts.map(|first| {
        // The weapons are packed once, so a second palette that they need never changes.
        let fixed = !weapons.iter().all(|sprite| first.shows(sprite));
        let everywhere = if fixed {
            [weapons.to_vec(), levels.concat()].concat()
        } else {
            Vec::new()
        };
        let for_level = |(level, own): (&Level, &Vec<&Sprite>)| {
            let others = everywhere
                .iter()
                .chain(own)
                .filter(|sprite| !first.shows(sprite));
            let shows_others = |second: &Palette| others.clone().all(|sprite| second.shows(sprite));
            let second = Palette::ALL.into_iter().find(shows_others);
            second
                .map(|second| [first, second])
                .ok_or_else(|| too_many_shades(level, &hero.figure.sprite, others.copied()))
        };
        project
            .levels
            .iter()
            .zip(levels)
            .map(for_level)
            .collect::<Result<Vec<_>, _>>()
    });
    attempts
        .reduce(Result::or)
        .expect("a sprite has three shades at most")
}

/// Scripts can make the actors `spawned` in the level.
fn sprites_in<'a>(
    level: &Level,
    spawned: &BTreeSet<usize>,
    project: &'a Project,
) -> Vec<&'a Sprite> {
    let placed = level
        .actors()
        .map(|(_, kind)| kind)
        .chain(spawned.iter().copied());
    let (mut figures, mut seen) = (Vec::from_iter(&project.defeat), BTreeSet::new());
    let mut pending: Vec<usize> = placed.collect();
    while let Some(index) = pending.pop() {
        let kind = &project.actors[index];
        if seen.insert(index) {
            figures.push(&kind.figure);
            figures.extend(
                kind.enemy()
                    .and_then(|enemy| enemy.shot.as_ref()?.0.figure.as_ref()),
            );
            figures.extend(kind.enemy().and_then(|enemy| enemy.defeat.as_ref()));
            pending.extend(kind.drop(&project.actors).into_iter().flatten());
            pending.extend(kind.spawns(&project.actors).into_iter().flatten());
        }
    }
    figures.into_iter().map(|figure| &figure.sprite).collect()
}

fn too_many_shades<'a>(
    level: &Level,
    hero: &Sprite,
    others: impl Iterator<Item = &'a Sprite>,
) -> Diagnostic {
    let files: BTreeSet<&str> = others.map(|sprite| &*sprite.place.file).collect();
    let message = format!(
        "the level's sprites need a third set of shades, and the hardware has two: `{}` has one, and `{}` cannot share the other",
        hero.place.file,
        Vec::from_iter(files).join("`, `")
    );
    Diagnostic::error(level.place.clone(), message)
        .help("redraw one of them in the same three shades as another")
}
