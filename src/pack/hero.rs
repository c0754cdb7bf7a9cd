//! Packs the hero, who is the same in every level.

use super::limits::Limits;
use super::physics::{TOP_SPEED, fixed, launch_speed, rise};
use super::program::{Program, Text};
use super::sprites::{Palette, Sheet, SpriteTiles};
use crate::project::{Diagnostic, Hero, Pose, Project};

/// What every level starts from.
pub(super) struct Common<'a> {
    pub project: &'a Project,
    pub tiles: SpriteTiles,
    pub palette: Palette,
}

pub(super) fn pack<'a>(
    project: &'a Project,
    program: &mut Program,
    limits: &mut Limits,
) -> Common<'a> {
    let hero = &project.hero;
    let mut palettes = Palette::ALL.into_iter();
    let palette = (palettes.find(|palette| palette.shows(&hero.figure.sprite)))
        .expect("a sprite has three shades at most");
    let mut tiles = SpriteTiles::default();
    let sheet = tiles.add(&hero.figure, [palette; 2]);
    sheet.describe("HERO", &mut program.constants);
    program.constants.set("HERO_SHADES", palette.register());
    physics(hero, &mut program.constants, limits);
    program.file("hero_animations.inc", animations(hero, &sheet));
    Common {
        project,
        tiles,
        palette,
    }
}

fn physics(hero: &Hero, text: &mut Text, limits: &mut Limits) {
    let gravity = fixed(hero.gravity);
    let jump = launch_speed(hero.jump_height, gravity).unwrap_or_else(|| {
        let most = rise(TOP_SPEED, gravity);
        let message = format!(
            "`jump_height` is {}, which is {} more than the top speed reaches with this `gravity`",
            hero.jump_height,
            hero.jump_height - most
        );
        let mend = format!("lower `jump_height` to {most}, or lower `gravity`");
        limits.report(Diagnostic::error(hero.place.clone(), message).mend(mend));
        TOP_SPEED
    });
    text.set("HERO_SPEED", fixed(hero.speed));
    text.set("HERO_ACCELERATION", fixed(hero.acceleration));
    text.set("HERO_FRICTION", fixed(hero.friction));
    text.set(
        "HERO_AIR_ACCELERATION",
        fixed(hero.acceleration * hero.air_control),
    );
    text.set("HERO_AIR_FRICTION", fixed(hero.friction * hero.air_control));
    text.set("HERO_GRAVITY", gravity);
    text.set("HERO_FALL_SPEED", fixed(hero.fall_speed));
    text.set("HERO_JUMP_SPEED", jump);
    text.set(
        "HERO_HOP_SPEED",
        launch_speed(hero.min_jump_height, gravity)
            .unwrap_or(jump)
            .max(1),
    );
    text.set("HERO_COYOTE_TIME", hero.coyote_time);
    text.set("HERO_JUMP_BUFFER", hero.jump_buffer);
}

fn animations(hero: &Hero, sheet: &Sheet) -> Text {
    let mut text = Text::default();
    for &pose in Pose::HERO {
        text.line(format_args!(".{}", pose.name()));
        text.bytes([hero.figure.frame_time]);
        text.bytes(
            hero.figure
                .frames(pose)
                .iter()
                .map(|&frame| sheet.tile(frame)),
        );
        text.line("\tdb END_OF_ANIMATION");
    }
    text
}
