//! Describes a kind of actor to `actors/kind.asm`, which is assembled for it.

use super::cast::{Kind, Part};
use super::hero::{Common, muzzle};
use super::physics::fixed;
use super::program::{Program, Text};
use super::{behaviours, shapes};
use crate::engine::{KindNames, Role};
use crate::project::{Gait, Pose, Rect, Shape};

/// Pixels a frame; `KNOCK_STEP` in the engine.
pub(super) const KNOCK_STEP: u8 = 2;

impl Kind<'_> {
    pub fn names(&self) -> KindNames {
        let role = match self.part {
            Part::Enemy { .. } => Role::Enemy,
            Part::Shot { .. } => Role::Shot,
            Part::Pickup { .. } => Role::Pickup,
            Part::Effect => Role::Effect,
            Part::Platform { .. } => Role::Platform,
            Part::Spring { .. } => Role::Spring,
        };
        let outer = self.sheet.figure.hitbox;
        let within = |&Rect { x, y, w, h }| [x - outer.x, y - outer.y, w, h].map(|n| n as i16);
        let rests = matches!(&self.motion.gait, Gait::Fall(falling) if falling.pause.is_some());
        KindNames {
            name: self.name.into(),
            size: self.sheet.size(),
            role,
            boxes: match self.shape {
                Shape::Boxes(boxes) => boxes.iter().map(within).collect(),
                Shape::Box | Shape::Mask => Vec::new(),
            },
            creeps: self.motion.speed > 0.0 && self.motion.speed < 1.0 && !rests,
        }
    }

    /// Sets the `KIND_*` variables.
    pub fn describe(&self, kinds: &[Self], common: &Common, text: &mut Text) {
        self.sheet.describe("KIND", text);
        text.set("KIND_FRAME_TIME", self.sheet.figure.frame_time);
        for (name, pose) in [("GROUND", Pose::Idle), ("AIR", Pose::Jump)] {
            let tiles = self.sheet.animation(pose);
            text.set(format_args!("KIND_{name}_POSES"), tiles.len());
            text.set(format_args!("KIND_{name}_TILE"), tiles[0]);
        }
        text.set("KIND_ROLE", self.names().role as u8);
        text.set("KIND_SHAPE", shapes::code(self.shape));
        self.describe_motion(text);
        text.set("KIND_IS_OWN", matches!(self.motion.gait, Gait::Own(_)));
        if let Gait::Own(routine) = &self.motion.gait {
            text.set("KIND_CODE", behaviours::number(common.project, routine));
            text.set("KIND_MOST_ACROSS", self.motion.speed as u8);
            text.set("KIND_MOST_DOWN", routine.fall_speed);
            text.set("KIND_FASTEST_RISE", routine.fall_speed);
        }
        self.describe_part(kinds, common, text);
    }

    fn describe_motion(&self, text: &mut Text) {
        let (falling, range) = match &self.motion.gait {
            Gait::Fall(falling) => (Some(falling), 0),
            &Gait::Fly { range, .. } => (None, range),
            Gait::Own(_) => (None, 0),
        };
        let pause = falling.and_then(|falling| falling.pause);
        text.set("KIND_SPEED", fixed(self.motion.speed));
        text.set("KIND_FOLLOWS", self.motion.follows);
        text.set("KIND_RANGE", range);
        text.set("KIND_FALLS", falling.is_some());
        text.set(
            "KIND_TURNS_AT_LEDGES",
            falling.is_some_and(|falling| falling.turns_at_ledges),
        );
        text.set("KIND_HOPS", pause.is_some());
        text.set(
            "KIND_JUMP_HEIGHT",
            falling.map_or(0, |falling| falling.jump_height),
        );
        text.set("KIND_PAUSE", pause.unwrap_or(0));
        text.set("KIND_ARC_LENGTH", self.arc.steps.len());
        text.set("KIND_ARC_RISE", self.arc.rising);
        text.set("KIND_FASTEST_RISE", self.arc.fastest_rise());
        text.set("KIND_ARC_TOP_SPEED", self.arc.top_speed);
    }

    fn describe_part(&self, kinds: &[Self], common: &Common, text: &mut Text) {
        text.set("KIND_HEALTH", 1_u8);
        text.set("KIND_STOMPABLE", false);
        text.set("KIND_STUNS", false);
        text.set("KIND_RELOAD", 0_u8);
        match self.part {
            Part::Effect => {}
            Part::Spring { launch } => text.set("KIND_LAUNCH", launch),
            Part::Platform { travel: [x, y] } => {
                // It never sleeps.
                text.set("KIND_HEALTH", 0_u8);
                text.set("KIND_TRAVEL", x.abs().max(y.abs()));
                text.set("KIND_TRAVEL_X", x);
                text.set("KIND_TRAVEL_Y", y);
            }
            Part::Shot { damage } => text.set("KIND_DAMAGE", damage),
            Part::Pickup { gives, amount } => {
                text.set("KIND_GIVES", gives);
                text.set("KIND_AMOUNT", amount);
            }
            Part::Enemy {
                keys, drop, shot, ..
            } => {
                text.set("KIND_HEALTH", keys.health);
                text.set("KIND_DAMAGE", keys.damage);
                text.set(
                    "KIND_STOMPABLE",
                    keys.stompable && common.project.hero.stomp > 0,
                );
                text.set("KIND_KNOCK_TIME", keys.knockback.div_ceil(KNOCK_STEP));
                text.set("KIND_DROP", drop.map_or(0, |drop| 2 * drop + 1));
                text.set("KIND_STUNS", keys.stuns);
                if let Some((index, (keys, reload))) = shot.zip(keys.shot.as_ref()) {
                    let shot = kinds[index].sheet.figure.hitbox;
                    text.set("KIND_RELOAD", *reload);
                    text.set("KIND_SHOT", index);
                    text.set("KIND_SHOT_W", shot.w);
                    text.set("KIND_SHOT_H", shot.h);
                    text.set(
                        "KIND_SHOT_Y",
                        muzzle(self.sheet.figure.hitbox, shot, keys.offset_y),
                    );
                }
            }
        }
    }

    /// Its arc, its animations and its shape.
    pub fn data(&self, common: &Common, program: &mut Program) -> Text {
        let mut text = Text::default();
        if !self.arc.steps.is_empty() {
            text.bytes(self.arc.steps.iter().copied());
        }
        for (label, pose) in [(".groundPoses", Pose::Idle), (".airPoses", Pose::Jump)] {
            text.line(label);
            text.bytes(self.sheet.animation(pose));
            text.line("\tdb END_OF_ANIMATION");
        }
        if let Part::Platform { travel } = self.part {
            let [x, y] = travel.map(i32::abs);
            let (shorter, longer) = (x.min(y), x.max(y));
            if shorter > 0 && shorter < longer {
                text.line(".shorterAxis");
                text.bytes(
                    (0..=longer)
                        .map(|travelled| ((travelled * shorter + longer / 2) / longer) as u8),
                );
            }
        }
        shapes::pack(self.shape, &self.sheet, common, program, &mut text);
        text
    }
}
