//! Packs the hero and the hero's weapons, which are the same in every level.

use super::drawings;
use super::limits::Limits;
use super::physics::{TOP_SPEED, fixed, launch_for, launch_speed};
use super::program::{Program, Text};
use super::sprites::{Palette, Sheet, SpriteTiles};
use crate::project::{Figure, Hero, Pose, Project, Rect, Special, Weapon};

/// How high a hit lifts the hero.
const KNOCK_LIFT: i32 = 6;
/// With more, the hero's side alone could fill OAM.
const SHOT_PIECES: usize = 4;

/// What every level starts from.
pub(super) struct Common<'a> {
    pub project: &'a Project,
    pub tiles: SpriteTiles,
    pub hero: Sheet,
    pub weapon: Option<Sheet>,
    pub shot: Option<Sheet>,
    /// The fastest that the hero can rise.
    pub rise_speed: i32,
}

impl Common<'_> {
    /// The pictures that actors are tested against, by their names in the engine.
    pub fn areas(&self) -> impl Iterator<Item = (&'static str, &Sheet)> {
        let areas = [
            ("HERO", Some(&self.hero)),
            ("WEAPON", self.weapon.as_ref()),
            ("SHOT", self.shot.as_ref()),
        ];
        areas
            .into_iter()
            .filter_map(|(name, sheet)| Some((name, sheet?)))
    }
}

pub(super) fn pack<'a>(
    project: &'a Project,
    palettes: [Palette; 2],
    program: &mut Program,
    limits: &mut Limits,
) -> Common<'a> {
    let hero = &project.hero;
    let mut tiles = SpriteTiles::default();
    let sheet = tiles.add(&hero.figure, palettes);
    program.file("hero_animations.inc", animations(&hero.figure, &sheet));
    let weapon = hero.weapon.as_ref().map(|weapon| {
        let sheet = tiles.add(&weapon.figure, palettes);
        pack_weapon(weapon, &sheet, hero.figure.hitbox, program);
        sheet
    });
    let shot = hero.special.as_ref().map(|special| {
        let place = &special.shot.place;
        let figure = special
            .shot
            .figure
            .clone()
            .unwrap_or_else(|| drawings::pellet(place, palettes[0]));
        let sheet = tiles.add(&figure, palettes);
        limits.refuse_past(
            "8x16 pieces in a shot",
            place,
            sheet.pieces(),
            SHOT_PIECES,
            "draw it smaller",
        );
        pack_special(special, &sheet, hero.figure.hitbox, program);
        sheet
    });

    let text = &mut program.constants;
    let ammo = hero.special.as_ref().and_then(|special| special.ammo);
    text.set("HAS_WEAPON", weapon.is_some());
    text.set("HAS_SHOT", shot.is_some());
    text.set("COUNTS_AMMO", ammo.is_some());
    text.set("START_AMMO", ammo.unwrap_or(0));
    text.set("HERO_SHADES", palettes[0].register());
    text.set("HERO_HAS_ATTACK_POSE", hero.figure.has(Pose::Attack));
    text.set("START_LIVES", hero.lives.unwrap_or(0));
    text.set("HERO_HAZARD_DAMAGE", hero.hazard_damage);
    text.set("HERO_HEALTH", hero.health);
    text.set("HERO_GRACE_TIME", hero.grace_time);
    text.set("HERO_STOMP_DAMAGE", hero.stomp);
    let rise_speed = physics(hero, text, limits);
    let common = Common {
        project,
        tiles,
        hero: sheet,
        weapon,
        shot,
        rise_speed,
    };
    common
        .areas()
        .for_each(|(name, sheet)| sheet.describe(name, text));
    common
}

/// Gives the fastest that the hero can rise.
fn physics(hero: &Hero, text: &mut Text, limits: &mut Limits) -> i32 {
    let gravity = fixed(hero.gravity);
    let jump = launch_for(
        "jump_height",
        hero.jump_height,
        gravity,
        &hero.place,
        limits,
    );
    let [hop, bounce, knock] = [hero.min_jump_height, hero.bounce_height, KNOCK_LIFT]
        .map(|height| launch_speed(height, gravity).unwrap_or(TOP_SPEED));
    text.set("HERO_SPEED", fixed(hero.speed));
    text.set("HERO_ACCELERATION", fixed(hero.acceleration));
    text.set("HERO_FRICTION", fixed(hero.friction));
    text.set(
        "HERO_AIR_ACCELERATION",
        fixed(hero.acceleration * hero.air_control),
    );
    text.set("HERO_AIR_FRICTION", fixed(hero.friction * hero.air_control));
    text.set("HERO_CLIMB_SPEED", fixed(hero.climb_speed));
    text.set("HERO_GRAVITY", gravity);
    text.set("HERO_FALL_SPEED", fixed(hero.fall_speed));
    text.set("HERO_JUMP_SPEED", jump);
    text.set("HERO_HOP_SPEED", hop.max(1));
    text.set("HERO_BOUNCE_SPEED", bounce);
    text.set("HERO_KNOCK_SPEED", fixed(hero.knockback));
    text.set("HERO_KNOCK_LIFT", knock);
    text.set("HERO_COYOTE_TIME", hero.coyote_time);
    text.set("HERO_JUMP_BUFFER", hero.jump_buffer);
    jump.max(bounce)
}

fn animations(figure: &Figure, sheet: &Sheet) -> Text {
    let mut text = Text::default();
    for &pose in Pose::HERO {
        text.line(format_args!(".{}", pose.name()));
        text.bytes([figure.frame_time]);
        text.bytes(sheet.animation(pose));
        text.line("\tdb END_OF_ANIMATION");
    }
    text
}

fn pack_weapon(weapon: &Weapon, sheet: &Sheet, hero: Rect, program: &mut Program) {
    // A swing shows each picture once, and its timer counts down.
    let (tiles, time) = (sheet.animation(Pose::Idle), usize::from(weapon.time));
    program.file(
        "swing.bin",
        Vec::from_iter(
            (0..time)
                .rev()
                .map(|frame| tiles[frame * tiles.len() / time]),
        ),
    );
    let text = &mut program.constants;
    text.set("WEAPON_X", weapon.offset[0]);
    text.set(
        "WEAPON_Y",
        (hero.h - weapon.figure.hitbox.h).div_euclid(2) + weapon.offset[1],
    );
    text.set("WEAPON_TIME", weapon.time);
    text.set("WEAPON_DAMAGE", weapon.damage);
}

fn pack_special(special: &Special, sheet: &Sheet, hero: Rect, program: &mut Program) {
    program.file("shot.bin", sheet.animation(Pose::Idle));
    let text = &mut program.constants;
    text.set(
        "SHOT_Y",
        muzzle(hero, sheet.figure.hitbox, special.shot.offset_y),
    );
    text.set("SHOT_SPEED", fixed(special.shot.speed));
    text.set("SHOT_DAMAGE", special.shot.damage);
    text.set("SHOT_COUNT", special.count);
    text.set("SHOT_FRAME_TIME", sheet.figure.frame_time);
}

/// A shot's y from that of whoever fires it. It is never so low that the floor would stop it.
pub(super) fn muzzle(firer: Rect, shot: Rect, offset_y: i32) -> i32 {
    let lowest = firer.h - shot.h;
    (lowest.div_euclid(2) + offset_y).min(lowest)
}
