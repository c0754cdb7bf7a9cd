//! Reads the tables of the hero's further moves, such as `[hero.dash]`.

use crate::project::check::table::Table;
use crate::project::{
    Button, Crouch, Dash, DoubleJump, Glide, LadderTurn, Move, Moves, Run, Scripting, Swim,
    SwingDown, WallJump,
};

const BUTTONS: &[(&str, Button)] = &[("b", Button::B), ("select", Button::Select)];

/// The defaults and ranges of some keys follow these of the hero's own.
pub(super) struct Build {
    /// This is the height of the hit box, unless the figure has a fault.
    pub height: Option<i32>,
    pub speed: f64,
    pub fall_speed: f64,
    pub jump_height: i32,
}

impl<Keys> Move<Keys> {
    fn read(table: &mut Table, keys: impl FnOnce(&mut Table) -> Keys) -> Self {
        Self {
            place: table.place(),
            condition: Scripting::default().read(table, &[]).condition,
            keys: keys(table),
        }
    }

    fn under(
        hero: &mut Table,
        key: &'static str,
        keys: impl FnOnce(&mut Table) -> Keys,
    ) -> Option<Self> {
        hero.table(key, |table| Some(Self::read(table, keys)))
    }
}

impl Moves {
    pub(super) fn read(hero: &mut Table, build: &Build) -> Self {
        let lesser_jump = (build.jump_height * 7 / 9).max(1);
        let swim = |table: &mut Table| Swim {
            speed: table.number("speed", 0.25..=4.0).unwrap_or(1.0),
            sink_speed: table.number("sink_speed", 0.0..=4.0).unwrap_or(0.25),
            stroke_speed: table.number("stroke_speed", 0.25..=4.0).unwrap_or(2.0),
            jump_height: (table.integer("jump_height", 1..=160)).unwrap_or(build.jump_height),
        };
        let moves = Self {
            double_jump: Move::under(hero, "double_jump", |table| DoubleJump {
                count: table.integer("count", 1..=99).unwrap_or(1),
                height: table.integer("height", 1..=160).unwrap_or(lesser_jump),
            }),
            dash: Move::under(hero, "dash", |table| Dash {
                button: table.choice("button", BUTTONS).unwrap_or(Button::Select),
                distance: table.integer("distance", 8..=248).unwrap_or(40),
                speed: table.number("speed", 1.0..=7.0).unwrap_or(4.0),
                cooldown: table.integer("cooldown", 0..=255).unwrap_or(20),
                in_air: table.integer("air", 0..=99).unwrap_or(1),
            }),
            wall_jump: Move::under(hero, "wall_jump", |table| WallJump {
                slide_speed: (table.number("slide_speed", 0.0..=build.fall_speed)).unwrap_or(1.0),
                height: table.integer("height", 1..=160).unwrap_or(lesser_jump),
                push: table.number("push", 0.25..=4.0).unwrap_or(1.75),
                push_time: table.integer("push_time", 1..=60).unwrap_or(8),
            }),
            run: Move::under(hero, "run", |table| Run {
                button: table.choice("button", BUTTONS).unwrap_or(Button::B),
                speed: run_speed(table, build.speed),
            }),
            crouch: Move::under(hero, "crouch", |table| Crouch {
                height: crouch_height(table, build.height),
                speed: table.number("speed", 0.0..=4.0).unwrap_or(0.5),
            }),
            glide: Move::under(hero, "glide", |table| Glide {
                fall_speed: (table.number("fall_speed", 0.125..=build.fall_speed)).unwrap_or(0.5),
            }),
            swim: hero.table_or_defaults("swim", |table| Move::read(table, swim)),
            ladder: Move::under(hero, "ladder", |table| LadderTurn {
                let_go_time: table.integer("let_go_time", 0..=250).unwrap_or(12),
            }),
            swing_up: Move::under(hero, "swing_up", |_| ()),
            swing_down: Move::under(hero, "swing_down", |table| SwingDown {
                bounce_height: table.integer("bounce_height", 1..=160).unwrap_or(24),
                bounces_off_hazards: table.bool("hazards").unwrap_or(true),
            }),
        };
        refuse_missing_weapon(hero);
        moves
    }
}

fn run_speed(table: &mut Table, walking: f64) -> f64 {
    let speed = (table.number("speed", 0.1..=4.0)).unwrap_or((walking + 1.0).min(4.0));
    if speed <= walking {
        let message = format!("a run at {speed} is no faster than the hero's `speed` of {walking}");
        table.refuse("speed", message, "raise this, up to 4, or lower that");
    }
    speed
}

fn crouch_height(table: &mut Table, standing: Option<i32>) -> i32 {
    let standing = standing.unwrap_or(64);
    if standing < 2 {
        let help = "give the hero a taller `hitbox`";
        table.refuse("height", "a hero of one pixel cannot crouch", help);
    }
    let height = table.integer("height", 1..=standing - 1);
    height.unwrap_or((standing + 1) / 2)
}

fn refuse_missing_weapon(hero: &Table) {
    for key in ["swing_up", "swing_down"] {
        if hero.has(key) && !hero.has("weapon") {
            let message = format!("`{key}` needs a weapon, and the hero has none");
            hero.refuse(key, message, "add [hero.weapon]");
        }
    }
}
