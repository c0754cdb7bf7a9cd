//! Describes a kind of actor to `actors/kind.asm`, which is assembled for it.

use super::behaviours;
use super::cast::{Cast, Kind, Part};
use super::paths::steps_along;
use super::shapes::{self, Masks};
use crate::engine::abi::{
    END_OF_ANIMATION, KNOCK_STEP, MAY_BE_HURT, NO_KIND, Own, SHARED_BYTES, SHARED_BYTES_ON_PATH,
    SHARED_TIMER, SHARED_TRAVELLED, THROW_PARTS,
};
use crate::engine::{ActorRole, Byte, Word};
use crate::pack::emit::{Constants, Program, Purpose, Source};
use crate::pack::graphics::SpriteSheet;
use crate::pack::hero::muzzle;
use crate::pack::physics::{PIXEL, fixed};
use crate::pack::scripts::animation_names;
use crate::project::{Gait, Pose, Project, Roaming, Routine, View};

/// All that goes into a kind's code. Kinds whose descriptions are equal share that code.
#[derive(PartialEq, Eq)]
pub(super) struct Description {
    pub constants: Constants,
    /// What lies with its handlers: its arc, its `OWN` record and its shape.
    pub data: Source,
    /// What always lies in the level's home bank: its animations, and a platform's path.
    pub home_data: Source,
    /// How much of `wShared` it needs.
    pub shared_bytes: usize,
}

/// The numbers that are read only when something is hit or fired. Kinds may differ in them and
/// still share their code. `About` says what each holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbers {
    pub health: u8,
    pub damage: u8,
    pub drop: u8,
    pub shot: u8,
    pub gives: u8,
    pub amount: u8,
}

impl Kind<'_> {
    pub(super) fn keeps_apart(&self) -> bool {
        let is_drawn_on = self.motion.follows || matches!(self.motion.gait, Gait::Roam(_));
        is_drawn_on && self.motion.keeps_apart == Some(true)
    }

    pub(super) fn needs_roamers_tick(&self) -> bool {
        self.keeps_apart() || matches!(self.motion.gait, Gait::Roam(_) | Gait::Aimed)
    }

    pub(super) fn numbers(&self) -> Numbers {
        let mut numbers = Numbers {
            health: 1,
            ..Numbers::default()
        };
        match self.part {
            Part::Effect | Part::Npc | Part::Spring { .. } => {}
            Part::Platform { .. } => numbers.health = 0,
            Part::Shot { damage, throw, .. } => {
                (numbers.damage, [numbers.gives, numbers.amount]) = (damage, throw);
            }
            Part::Pickup { gives, amount } => (numbers.gives, numbers.amount) = (gives, amount),
            Part::Enemy {
                keys, drop, shot, ..
            } => {
                (numbers.health, numbers.damage) = (keys.health, keys.damage);
                numbers.drop = drop.map_or(0, |drop| 2 * drop as u8 + 1);
                numbers.shot = shot.map_or(0, |shot| 2 * shot as u8);
            }
        }
        numbers
    }

    pub(super) fn describe(
        &self,
        sheet: &SpriteSheet,
        cast: &Cast,
        project: &Project,
        masks: &mut Masks,
        program: &mut Program,
    ) -> Description {
        let mut constants = Constants::default();
        let is_top_down = cast.level.view == View::TopDown;
        let faces_four_ways = is_top_down && self.cut.figure.has_upright_poses();
        let is_animated = self.describe_looks(sheet, faces_four_ways, &mut constants);
        self.describe_motion(cast, &mut constants);
        self.describe_roaming(&mut constants);
        self.describe_part(cast, project, &mut constants);
        let mut data = Source::default();
        if !self.arc.steps.is_empty() {
            data.bytes(self.arc.steps.iter().copied());
        }
        if let Gait::Own(routine) = &self.motion.gait {
            self.write_own(routine, project, &mut data);
        }
        if matches!(self.motion.gait, Gait::Aimed) {
            write_aims(self.motion.speed, &mut data);
        }
        self.write_named_looks(sheet, project, &mut data);
        shapes::pack(self.shape, sheet, masks, program, &mut data);
        let path = match self.part {
            Part::Platform { path, .. } => path,
            _ => &[],
        };
        constants.set("KIND_HAS_PATH", !path.is_empty());
        let shared_bytes = if !path.is_empty() {
            constants.set_text("KIND_PATH", program.blob(Purpose::Map, &steps_along(path)));
            SHARED_BYTES_ON_PATH
        } else if self.role() == ActorRole::Platform
            || faces_four_ways
            || matches!(self.motion.gait, Gait::Roam(_))
        {
            SHARED_BYTES
        } else if is_animated {
            SHARED_TRAVELLED
        } else if fixed(self.motion.speed) % PIXEL != 0 {
            SHARED_TIMER
        } else {
            0
        };
        Description {
            constants,
            data,
            home_data: self.home_data(sheet, faces_four_ways),
            shared_bytes,
        }
    }

    /// Gives whether all of the kind's actors go through an animation together.
    fn describe_looks(
        &self,
        sheet: &SpriteSheet,
        faces_four_ways: bool,
        constants: &mut Constants,
    ) -> bool {
        sheet.describe("KIND", constants);
        let (role, mut is_animated) = (self.role(), false);
        constants.set("KIND_FACES_FOUR_WAYS", faces_four_ways);
        for &(name, pose) in poses(faces_four_ways) {
            let looks = sheet.animation(pose);
            constants.set(format_args!("KIND_{name}_POSES"), looks.len());
            constants.set(format_args!("KIND_{name}_LOOK"), looks[0]);
            is_animated |= looks.len() > 1 && role != ActorRole::Effect;
        }
        let named = &self.cut.figure.named_animations;
        is_animated |= named.values().any(|frames| frames.len() > 1);
        constants.set("KIND_HAS_AIR_LOOK", self.cut.figure.has(Pose::Jump));
        constants.set("KIND_HAS_NAMED_LOOKS", !named.is_empty());
        let reads_tiles = !matches!(role, ActorRole::Platform | ActorRole::Effect);
        constants.set("KIND_FRAME_TIME", self.cut.figure.frame_time);
        constants.set("KIND_IS_ANIMATED", is_animated);
        constants.set("KIND_IS_LARGE", self.cut.is_large());
        constants.set("KIND_IS_HELD", self.cut.is_large() && reads_tiles);
        constants.set("KIND_SHAPE", shapes::code(self.shape));
        is_animated
    }

    fn describe_motion(&self, cast: &Cast, constants: &mut Constants) {
        let (falling, range, fastest_rise) = match &self.motion.gait {
            Gait::Fall(falling) => (Some(falling), 0, self.arc.fastest_rise()),
            &Gait::Fly { range, .. } => (None, range, self.arc.fastest_rise()),
            Gait::Own(routine) => (None, 0, routine.fall_speed),
            Gait::Script(_) | Gait::Thrown | Gait::Roam(_) | Gait::Aimed => {
                (None, 0, self.arc.fastest_rise())
            }
        };
        let pause = falling.and_then(|falling| falling.pause);
        let has_slopes = cast.level.has_slopes();
        let turns_at_ledges = falling.is_some_and(|falling| falling.turns_at_ledges);
        let is_own = matches!(self.motion.gait, Gait::Own(_));
        let is_scripted = matches!(self.motion.gait, Gait::Script(_));
        let creeps = falling.is_some() && pause.is_none() && has_slopes;
        constants.set("KIND_IS_OWN", is_own);
        constants.set("KIND_IS_SCRIPTED", is_scripted);
        constants.set("KIND_IS_THROWN", matches!(self.motion.gait, Gait::Thrown));
        constants.set("KIND_SPEED", fixed(self.motion.speed));
        constants.set("KIND_FOLLOWS", self.motion.follows);
        constants.set("KIND_RANGE", range);
        constants.set("KIND_FALLS", falling.is_some());
        constants.set("KIND_CREEPS", creeps);
        // To any other kind, a slope is a solid tile.
        constants.set(
            "KIND_ENTERS_SLOPES",
            creeps || (is_own || is_scripted) && has_slopes,
        );
        constants.set("KIND_TURNS_AT_LEDGES", turns_at_ledges);
        constants.set("KIND_HOPS", pause.is_some());
        constants.set(
            "KIND_JUMP_HEIGHT",
            falling.map_or(0, |falling| falling.jump_height),
        );
        constants.set("KIND_PAUSE", pause.unwrap_or(0));
        constants.set("KIND_ARC_LENGTH", self.arc.steps.len());
        constants.set("KIND_ARC_RISE", self.arc.rising);
        constants.set("KIND_ARC_TOP_SPEED", self.arc.top_speed);
        constants.set("KIND_FASTEST_RISE", fastest_rise);
    }

    fn describe_roaming(&self, constants: &mut Constants) {
        let (chases, distance, rest) = match self.motion.gait {
            Gait::Roam(Roaming::Chase { distance }) => (true, distance, 0),
            Gait::Roam(Roaming::Wander { pause }) => (false, 0, pause),
            _ => (false, 0, 0),
        };
        constants.set("KIND_ROAMS", matches!(self.motion.gait, Gait::Roam(_)));
        constants.set("KIND_IS_AIMED", matches!(self.motion.gait, Gait::Aimed));
        constants.set(
            "KIND_IS_UPRIGHT",
            self.is_upright && matches!(self.motion.gait, Gait::Fly { .. }),
        );
        constants.set("KIND_KEEPS_APART", self.keeps_apart());
        constants.set("KIND_CHASES", chases);
        constants.set("KIND_DISTANCE", distance);
        constants.set("KIND_REST", rest);
    }

    fn describe_part(&self, cast: &Cast, project: &Project, constants: &mut Constants) {
        let (mut stompable, mut stuns, mut reload) = (false, false, 0);
        match self.part {
            Part::Effect | Part::Npc | Part::Shot { .. } | Part::Pickup { .. } => {}
            Part::Spring { launch } => constants.set("KIND_LAUNCH", launch),
            Part::Platform { travel: [x, y], .. } => {
                constants.set("KIND_TRAVEL", x.abs().max(y.abs()));
                constants.set("KIND_TRAVEL_X", x);
                constants.set("KIND_TRAVEL_Y", y);
            }
            Part::Enemy {
                keys, shot, defeat, ..
            } => {
                constants.set("KIND_EFFECT", defeat.map_or(NO_KIND, |kind| 2 * kind as u8));
                (stompable, stuns) = (
                    keys.stompable && project.hero.stomp > 0 && cast.level.view == View::Side,
                    keys.stuns,
                );
                constants.set("KIND_KNOCK_TIME", keys.knockback.div_ceil(KNOCK_STEP));
                let timed = shot.filter(|_| !matches!(self.motion.gait, Gait::Script(_)));
                if let Some((index, (keys, frames))) = timed.zip(keys.shot.as_ref()) {
                    let (firer, shot) =
                        (self.cut.figure.hitbox, cast.kinds[index].cut.figure.hitbox);
                    reload = *frames;
                    constants.set("KIND_SHOT_W", shot.w);
                    constants.set("KIND_SHOT_H", shot.h);
                    constants.set("KIND_SHOT_Y", muzzle(firer, shot, keys.offset_y));
                }
            }
        }
        constants.set("KIND_ROLE", self.role() as u8);
        constants.set("KIND_HOOKS", self.hooks);
        let takes_hits = self.numbers().health > 1 || self.hooks & MAY_BE_HURT != 0;
        constants.set("KIND_TAKES_HITS", takes_hits);
        constants.set(
            "KIND_OVERHANGS",
            matches!(
                self.part,
                Part::Shot {
                    overhangs: true,
                    ..
                }
            ),
        );
        constants.set("KIND_STOMPABLE", stompable);
        constants.set("KIND_STUNS", stuns);
        constants.set("KIND_RELOAD", reload);
    }

    fn write_own(&self, routine: &Routine, project: &Project, data: &mut Source) {
        let (fires, spawns) = match &self.part {
            Part::Enemy { shot, spawns, .. } => (shot.is_some(), &spawns[..]),
            _ => (false, &[][..]),
        };
        let fire = |label: &str| Word(if fires { label } else { "0" }.into());
        data.line(".own");
        data.record(&Own {
            bank: Byte::bank_of(&behaviours::label(project, routine)),
            fire: [".fireRight", ".fireLeft"].map(fire),
            spawns: spawns.len() as u8,
        });
        for &kind in spawns {
            data.bytes([2 * kind as u8]);
        }
    }

    /// Writes the table that `ChooseNamedLook` reads.
    fn write_named_looks(&self, sheet: &SpriteSheet, project: &Project, data: &mut Source) {
        let named = &self.cut.figure.named_animations;
        if named.is_empty() {
            return;
        }
        let names = animation_names(project);
        let mut table = vec![0; 1 + names.len()];
        for (index, name) in names.into_iter().enumerate() {
            if let Some(frames) = named.get(name) {
                table[1 + index] = table.len() as u8;
                table.extend(sheet.looks_of(frames).into_iter().chain([END_OF_ANIMATION]));
            }
        }
        data.line(".namedLooks");
        data.bytes(table);
    }

    fn home_data(&self, sheet: &SpriteSheet, faces_four_ways: bool) -> Source {
        let mut data = Source::default();
        for &(name, pose) in poses(faces_four_ways) {
            data.line(format_args!(".{}Poses", name.to_lowercase()));
            data.bytes(sheet.animation(pose).into_iter().chain([END_OF_ANIMATION]));
        }
        if let Part::Platform { travel, path: [] } = self.part {
            let [x, y] = travel.map(i32::abs);
            let (shorter, longer) = (x.min(y), x.max(y));
            if shorter > 0 && shorter < longer {
                let along = |travelled: i32| ((travelled * shorter + longer / 2) / longer) as u8;
                data.line(".shorterAxis");
                data.bytes((0..=longer).map(along));
            }
        }
        data
    }
}

/// The animations that a kind's actors go through together, by their names in the engine.
fn poses(faces_four_ways: bool) -> &'static [(&'static str, Pose)] {
    const ALL: [(&str, Pose); 4] = [
        ("GROUND", Pose::Idle),
        ("AIR", Pose::Jump),
        ("UP", Pose::IdleUp),
        ("DOWN", Pose::IdleDown),
    ];
    if faces_four_ways { &ALL } else { &ALL[..2] }
}

/// Writes the table of `kind/aimed.asm`: for each slope of 0 to 8 eighths, a shot's speeds along the
/// longer and the shorter axis.
fn write_aims(speed: f64, data: &mut Source) {
    let speeds = |eighths: i32| {
        let length = f64::from(64 + eighths * eighths).sqrt();
        [8, eighths].map(|part| (speed * f64::from(THROW_PARTS * part) / length).round() as u8)
    };
    data.line(".aims");
    data.bytes((0..=8).flat_map(speeds));
}
