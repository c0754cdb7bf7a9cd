//! Reads the keys under `[hero]`.

use super::moves::Build;
use crate::project::check::table::Table;
use crate::project::{Button, Figure, Hero, Moves, Pose, Special, Weapon};

/// A smaller change of speed than this would not get the hero anywhere.
const LEAST_PUSH: f64 = 0.01;

impl Hero {
    /// A hero who is ever seen from above `aims_four_ways`.
    pub(in crate::project) fn read(table: &mut Table, aims_four_ways: bool) -> Option<Self> {
        let figure = Figure::read(table, Pose::HERO);
        let build = Build {
            height: figure.as_ref().map(|figure| figure.hitbox.h),
            speed: table.number("speed", 0.1..=4.0).unwrap_or(1.5),
            fall_speed: table.number("fall_speed", 1.0..=7.0).unwrap_or(4.0),
            jump_height: table.integer("jump_height", 1..=160).unwrap_or(36),
        };
        let moves = Moves::read(table, &build);
        let aims =
            [moves.swing_up.is_some(), moves.swing_down.is_some()].map(|it| it || aims_four_ways);
        let dash = moves.dash.as_ref();
        if table.has("weapon") && dash.is_some_and(|dash| dash.keys.button == Button::B) {
            let message = "B would both dash and swing the weapon";
            table.refuse(
                "dash",
                message,
                "remove its `button`, so that Select dashes",
            );
        }
        Some(Self {
            place: table.place(),
            speed: build.speed,
            acceleration: table
                .number("acceleration", LEAST_PUSH..=4.0)
                .unwrap_or(0.125),
            friction: table.number("friction", LEAST_PUSH..=4.0).unwrap_or(0.1875),
            air_control: table.number("air_control", 0.0..=1.0).unwrap_or(0.75),
            gravity: table.number("gravity", 0.05..=2.0).unwrap_or(0.1875),
            fall_speed: build.fall_speed,
            jump_height: build.jump_height,
            min_jump_height: table.integer("min_jump_height", 0..=160).unwrap_or(6),
            coyote_time: table.integer("coyote_time", 0..=60).unwrap_or(6),
            jump_buffer: table.integer("jump_buffer", 0..=60).unwrap_or(6),
            climb_speed: table.number("climb_speed", 0.1..=2.0).unwrap_or(1.0),
            lives: table.integer("lives", 1..=99),
            hazard_damage: table.integer("hazard_damage", 1..=99).unwrap_or(1),
            health: table.integer("health", 1..=99).unwrap_or(3),
            nudge: table.integer("nudge", 0..=7).unwrap_or(6),
            grace_time: table.integer("grace_time", 1..=255).unwrap_or(90),
            knockback: table.number("knockback", 0.0..=4.0).unwrap_or(1.25),
            stomp: table.integer("stomp", 0..=99).unwrap_or(1),
            bounce_height: table.integer("bounce_height", 1..=160).unwrap_or(16),
            weapon: table.table("weapon", |table| Weapon::read(table, aims)),
            special: {
                let has_weapon = table.has("weapon");
                let special =
                    table.table("special", |table| Special::read(table, &moves, has_weapon));
                special.map(|it| if aims_four_ways { it.with_turns() } else { it })
            },
            moves,
            // Last, so that a fault in it does not leave the other keys unread.
            figure: figure?,
        })
    }
}
