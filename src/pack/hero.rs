//! Packs the hero and the hero's weapons, which are the same in every level.

use std::rc::Rc;

use super::emit::{Constants, Program, Source};
use super::graphics::drawings::Drawings;
use super::graphics::sprite_room::Arrangement;
use super::graphics::{CutFigure, Cutter, SpritePalettes, SpriteSheet};
use super::limits::Limits;
use super::moves::Extremes;
use super::physics::{TOP_SPEED, fixed, launch_for, launch_speed};
use crate::engine::abi::{END_OF_ANIMATION, OAM_SPRITES};
use crate::project::{CELL, Hero, Place, Pose, Project, Rect, Special, Weapon};

/// How high a hit lifts the hero.
const KNOCK_LIFT: i32 = 6;
/// Positions near the screen are told apart by one byte. That bounds how far a weapon may reach
/// from the hero and how tall it may be, and the size of a shot.
const WEAPON_SIDE: usize = 48;
const SHOT_SIDE: usize = 32;
/// How far above the hero an area is always allowed for.
const LEAST_ABOVE_HERO: i32 = 28;

/// The engine names a picture of the hero's animations by one byte.
const ANIMATION_BYTES: usize = 256;
const ATTACKS: [Pose; 5] = [
    Pose::Attack,
    Pose::AttackUp,
    Pose::AttackDown,
    Pose::ClimbAttack,
    Pose::CrouchAttack,
];

/// The hero, the weapon and the shot.
pub(super) struct HeroSide<'a> {
    pub keys: &'a Hero,
    pub hero: Rc<CutFigure<'a>>,
    pub weapon: Option<Rc<CutFigure<'a>>>,
    pub thrust: Option<Rc<CutFigure<'a>>>,
    pub shot: Option<Rc<CutFigure<'a>>>,
    /// The fastest that the hero can move.
    pub fastest: Extremes,
}

/// The pictures that actors are tested against, each with its name in the engine.
pub(super) type Areas<'a> = Vec<(&'static str, SpriteSheet<'a>)>;

impl<'a> HeroSide<'a> {
    /// Writes all that does not depend on where the pictures lie.
    pub fn new(
        project: &'a Project,
        drawings: &'a Drawings,
        palettes: &SpritePalettes,
        cutter: &mut Cutter<'a>,
        constants: &mut Constants,
        limits: &mut Limits,
    ) -> Self {
        let keys = &project.hero;
        let weapon = keys.weapon.as_ref().map(|weapon| &weapon.figure);
        let thrust = (keys.weapon.as_ref()).and_then(|weapon| weapon.thrust.as_ref());
        let shot = (keys.special.as_ref())
            .map(|special| special.shot.figure.as_ref().unwrap_or(&drawings.pellet));
        let hero = keys.figure.hitbox;
        let (mut above, mut reach) = (LEAST_ABOVE_HERO, 0);
        if let Some(weapon) = &keys.weapon {
            let area = describe_weapon(weapon, keys, constants, limits);
            (above, reach) = (above.max(-area.y), area.x + area.w);
            if let Some(thrust) = thrust {
                let area = describe_thrust(weapon, thrust.hitbox, hero, constants, limits);
                (above, reach) = (above.max(-area.y), reach.max(-area.x + 1));
            }
        }
        if let Some((special, figure)) = keys.special.as_ref().zip(shot) {
            describe_special(special, figure.hitbox, keys, constants, limits);
            constants.set("SHOT_FRAME_TIME", figure.frame_time);
            reach = reach.max(figure.hitbox.w);
        }
        let ammo = keys.special.as_ref().and_then(|special| special.ammo);
        constants.set("AREAS_ABOVE_HERO", above);
        constants.set("AREAS_REACH", reach.max(0));
        constants.set("HAS_WEAPON", weapon.is_some());
        constants.set("HAS_SHOT", shot.is_some());
        constants.set("COUNTS_AMMO", ammo.is_some());
        constants.set("START_AMMO", ammo.unwrap_or(0));
        constants.set("HERO_SHADES", palettes.shades[0].register());
        for pose in ATTACKS.into_iter().chain([Pose::Die]) {
            let name = pose.name().to_uppercase();
            constants.set(format_args!("HERO_HAS_{name}_POSE"), keys.figure.has(pose));
        }
        let attacks = ATTACKS.iter().any(|&pose| keys.figure.has(pose));
        constants.set("HERO_HAS_ANY_ATTACK_POSE", attacks);
        for (name, pose) in [("UP", Pose::IdleUp), ("DOWN", Pose::IdleDown)] {
            constants.set(format_args!("HERO_HAS_{name}_POSE"), keys.figure.has(pose));
        }
        constants.set("HERO_FRAME_TIME", keys.figure.frame_time);
        constants.set("START_LIVES", keys.lives.unwrap_or(0));
        constants.set("HERO_HAZARD_DAMAGE", keys.hazard_damage);
        constants.set("HERO_HEALTH", keys.health);
        constants.set("HERO_GRACE_TIME", keys.grace_time);
        constants.set("HERO_STOMP_DAMAGE", keys.stomp);
        let mut fastest = super::moves::describe(project, constants, limits);
        fastest.rise = fastest.rise.max(physics(keys, constants, limits));
        Self {
            keys,
            fastest,
            thrust: thrust.map(|figure| cutter.cut(figure, palettes, limits)),
            hero: cutter.cut(&keys.figure, palettes, limits),
            weapon: weapon.map(|figure| cutter.cut(figure, palettes, limits)),
            shot: shot.map(|figure| cutter.cut(figure, palettes, limits)),
        }
    }

    /// The figures that the game has, with the hero's first, by their names in the engine.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, &CutFigure<'a>)> {
        let figures = [
            ("HERO", Some(&*self.hero)),
            ("WEAPON", self.weapon.as_deref()),
            ("THRUST", self.thrust.as_deref()),
            ("SHOT", self.shot.as_deref()),
        ];
        (figures.into_iter()).filter_map(|(name, figure)| Some((name, figure?)))
    }

    /// Writes how the figures are drawn and animated.
    pub fn pack_pictures(
        &self,
        arrangement: &Arrangement,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Areas<'_> {
        let areas: Areas = (self.figures().zip(&arrangement.placements))
            .map(|((name, cut), placement)| (name, SpriteSheet::steady(cut, placement, program)))
            .collect();
        let mut sheets = areas.iter().map(|(_, sheet)| sheet);
        let hero = sheets.next().expect("the hero comes first");
        program.file(
            "hero_animations.inc",
            animations(hero, &self.keys.place, limits),
        );
        program.file("death.bin", hero.animation(Pose::Die));
        let mut pieces = hero.pieces();
        for (weapon, sheet) in self.keys.weapon.iter().zip(&mut sheets) {
            program.file("swing.bin", swing(weapon, sheet, Pose::Idle));
            pieces += sheet.pieces();
        }
        let thrusts = self.keys.weapon.iter().filter(|it| it.thrust.is_some());
        for (weapon, sheet) in thrusts.zip(&mut sheets) {
            let looks = [Pose::AttackUp, Pose::AttackDown].map(|pose| swing(weapon, sheet, pose));
            program.file("thrust.bin", looks.concat());
            // Only one swing shows at a time.
            pieces = pieces.max(hero.pieces() + sheet.pieces());
        }
        for (special, sheet) in self.keys.special.iter().zip(&mut sheets) {
            program.file("shot.bin", sheet.animation(Pose::Idle));
            let upright = [Pose::IdleUp, Pose::IdleDown].map(|pose| sheet.animation(pose));
            program.file("upright_shot.bin", upright.concat());
            program.constants.set("SHOT_POSES", upright[0].len());
            pieces += usize::from(special.count) * sheet.pieces();
        }
        limits.refuse_past(
            "8x16 pieces in the hero, the weapon and all shots together",
            &self.keys.place,
            pieces,
            OAM_SPRITES,
            "draw them smaller, or lower the special weapon's `count`",
        );
        program.constants.set("HERO_IS_STREAMED", hero.is_streamed);
        program.constants.set("HERO_SIDE_PIECES", pieces);
        for (name, sheet) in &areas {
            sheet.describe(name, &mut program.constants);
        }
        areas
    }
}

/// Gives the fastest that the hero can rise.
fn physics(hero: &Hero, constants: &mut Constants, limits: &mut Limits) -> i32 {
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
    constants.set("HERO_SPEED", fixed(hero.speed));
    constants.set("HERO_ACCELERATION", fixed(hero.acceleration));
    constants.set("HERO_FRICTION", fixed(hero.friction));
    constants.set(
        "HERO_AIR_ACCELERATION",
        fixed(hero.acceleration * hero.air_control),
    );
    constants.set("HERO_AIR_FRICTION", fixed(hero.friction * hero.air_control));
    constants.set("HERO_CLIMB_SPEED", fixed(hero.climb_speed));
    constants.set("HERO_GRAVITY", gravity);
    constants.set("HERO_FALL_SPEED", fixed(hero.fall_speed));
    constants.set("HERO_JUMP_SPEED", jump);
    constants.set("HERO_HOP_SPEED", hop.max(1));
    constants.set("HERO_BOUNCE_SPEED", bounce);
    constants.set("HERO_KNOCK_SPEED", fixed(hero.knockback));
    constants.set("HERO_KNOCK_LIFT", knock);
    constants.set("HERO_COYOTE_TIME", hero.coyote_time);
    constants.set("HERO_JUMP_BUFFER", hero.jump_buffer);
    jump.max(bounce)
}

/// The animations that loop, which are all but `die`. A further move that has none of its own shares
/// that of its stand-in.
fn animations(sheet: &SpriteSheet, place: &Place, limits: &mut Limits) -> Source {
    let figure = sheet.cut.figure;
    let shown = |pose: Pose| {
        let mut chain = std::iter::successors(Some(pose), |pose| pose.stand_in());
        chain.find(|&pose| figure.has(pose) || pose.stand_in().is_none())
    };
    let (mut source, mut bytes) = (Source::default(), 1);
    for &pose in Pose::HERO {
        if pose == Pose::Die || shown(pose) != Some(pose) {
            continue;
        }
        for other in Pose::HERO.iter().filter(|&&it| shown(it) == Some(pose)) {
            source.line(format_args!(".{}", other.name()));
        }
        source.bytes([figure.frame_time]);
        source.bytes(sheet.animation(pose));
        source.bytes([END_OF_ANIMATION]);
        bytes += figure.frames(pose).len() + 2;
    }
    let what = "bytes for the hero's animations";
    let help = "list fewer frames; each takes a byte, and each animation two more";
    limits.refuse_past(what, place, bytes, ANIMATION_BYTES, help);
    source
}

/// The look for each value of the swing's timer, which counts down. A swing shows each picture once.
fn swing(weapon: &Weapon, sheet: &SpriteSheet, pose: Pose) -> Vec<u8> {
    let (looks, time) = (sheet.animation(pose), usize::from(weapon.time));
    let look = |frame: usize| looks[frame * looks.len() / time];
    (0..time).rev().map(look).collect()
}

/// Gives the weapon's box, from the top of the hero's front.
fn describe_weapon(
    weapon: &Weapon,
    keys: &Hero,
    constants: &mut Constants,
    limits: &mut Limits,
) -> Rect {
    let hero = keys.figure.hitbox;
    let area = Rect {
        x: weapon.offset[0],
        y: (hero.h - weapon.figure.hitbox.h).div_euclid(2) + weapon.offset[1],
        ..weapon.figure.hitbox
    };
    for (what, pixels) in [
        ("pixels that the weapon reaches", area.x + area.w),
        ("pixels in the height of the weapon's hit box", area.h),
    ] {
        let (pixels, help) = (pixels.max(0) as usize, "give it a smaller `hitbox`");
        limits.refuse_past(what, &weapon.place, pixels, WEAPON_SIDE, help);
    }
    constants.set("WEAPON_X", area.x);
    constants.set("WEAPON_Y", area.y);
    // It stays in the middle of the lower box, but goes no deeper into the floor for that.
    let crouched = (area.y + keys.duck() / 2).min(hero.h - area.h).max(area.y);
    constants.set("CROUCHED_WEAPON_Y", crouched);
    constants.set("WEAPON_PASSES_WALLS", weapon.through_walls);
    constants.set("WEAPON_TIME", weapon.time);
    constants.set("WEAPON_DAMAGE", weapon.damage);
    area
}

/// Gives the box of an upward swing, from the hero's top left.
fn describe_thrust(
    weapon: &Weapon,
    thrust: Rect,
    hero: Rect,
    constants: &mut Constants,
    limits: &mut Limits,
) -> Rect {
    let gap = weapon.offset[0];
    let area = Rect {
        x: (hero.w - thrust.w).div_euclid(2),
        y: -gap - thrust.h,
        ..thrust
    };
    let what = "pixels in the reach or the width of an upward swing";
    let (pixels, help) = (area.w.max(-area.y), "give it a smaller `hitbox`");
    limits.refuse_past(what, &weapon.place, pixels as usize, WEAPON_SIDE, help);
    constants.set("THRUST_X", area.x);
    constants.set("THRUST_GAP", gap);
    area
}

fn describe_special(
    special: &Special,
    shot: Rect,
    keys: &Hero,
    constants: &mut Constants,
    limits: &mut Limits,
) {
    let (hero, crouched) = (keys.figure.hitbox, keys.crouched(keys.figure.hitbox));
    let from_crouch = keys.duck() + muzzle(crouched, shot, special.shot.offset_y);
    constants.set("CROUCHED_SHOT_Y", from_crouch);
    limits.refuse_past(
        "pixels in a side of the shot's hit box",
        &special.shot.place,
        shot.w.max(shot.h) as usize,
        SHOT_SIDE,
        "give it a smaller `hitbox`",
    );
    constants.set("SHOT_Y", muzzle(hero, shot, special.shot.offset_y));
    constants.set(
        "SHOT_OVERHANGS",
        overhangs(hero, shot, special.shot.offset_y)
            || overhangs(crouched, shot, special.shot.offset_y),
    );
    constants.set("SHOT_SPEED", fixed(special.shot.speed));
    constants.set("SHOT_DAMAGE", special.shot.damage);
    constants.set("SHOT_COUNT", special.count);
}

/// A shot's y from that of whoever fires it. It is never so low that the floor would stop it.
pub(super) fn muzzle(firer: Rect, shot: Rect, offset_y: i32) -> i32 {
    let lowest = firer.h - shot.h;
    (lowest.div_euclid(2) + offset_y).min(lowest)
}

/// Whether a shot starts so far out of the box of whoever fires it, behind or above, that it can
/// reach across a wall.
pub(super) fn overhangs(firer: Rect, shot: Rect, offset_y: i32) -> bool {
    (shot.w - firer.w).max(-muzzle(firer, shot, offset_y)) > CELL
}
