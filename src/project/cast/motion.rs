//! The keys that say how an enemy moves.

use std::sync::Arc;

use super::actor::Behaviour;
use crate::project::{Place, Table};

const MAX_SPAWNS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    /// Pixels a frame, the way that it faces.
    pub speed: f64,
    /// Whether it turns to the hero, and at nothing else.
    pub follows: bool,
    pub gait: Gait,
}

#[derive(Clone, Debug)]
pub(crate) enum Gait {
    Fly {
        range: u8,
        wave: i32,
        wave_time: usize,
    },
    Fall(Falling),
    Own(Routine),
}

/// A maker's own behaviour. The actor's speed is the most that it may move across in a frame.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    /// Its file.
    pub place: Place,
    pub source: Arc<str>,
    /// The most that it may move up or down in a frame.
    pub fall_speed: i32,
    /// The names of the actors that it can make, and where they are written.
    pub spawns: (Vec<String>, Place),
}

impl Default for Gait {
    /// Level flight without end.
    fn default() -> Self {
        Self::Fly {
            range: 0,
            wave: 0,
            wave_time: 0,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Falling {
    pub gravity: f64,
    pub fall_speed: i32,
    pub jump_height: i32,
    /// For one that moves only by hopping, the frames that it rests between hops.
    pub pause: Option<u8>,
    pub turns_at_ledges: bool,
}

impl Default for Falling {
    fn default() -> Self {
        Self {
            gravity: 0.1875,
            fall_speed: 4,
            jump_height: 0,
            pause: None,
            turns_at_ledges: false,
        }
    }
}

pub(super) fn motion(behaviour: Behaviour, table: &mut Table) -> Motion {
    let usual_speed = match behaviour {
        Behaviour::Shooter => 0.0,
        Behaviour::Chaser => 0.75,
        _ => 0.5,
    };
    let speed = table.number("speed", 0.0..=4.0).unwrap_or(usual_speed);
    let usually_follows =
        behaviour == Behaviour::Chaser || behaviour == Behaviour::Shooter && speed == 0.0;
    let follows = table.bool("follow").unwrap_or(usually_follows);
    let gait = match behaviour {
        Behaviour::Flyer => flight(table, follows),
        _ => Gait::Fall(falling(behaviour, table)),
    };
    Motion {
        speed,
        follows,
        gait,
    }
}

pub(super) fn own(table: &mut Table) -> Option<Motion> {
    let speed = table.integer("speed", 0..=4).unwrap_or(2);
    let fall_speed = table.integer("fall_speed", 0..=7).unwrap_or(4);
    let spawns = (
        table.strings("spawns").unwrap_or_default(),
        table.place_of("spawns"),
    );
    if spawns.0.len() > MAX_SPAWNS {
        table.refuse(
            "spawns",
            format!("`spawns` lists {} actors", spawns.0.len()),
            format!("list at most {MAX_SPAWNS}"),
        );
    }
    let path = table.path("behaviour")?;
    let source = table
        .cx
        .ok(table.cx.files.text(&path, &table.place_of("behaviour")))?
        .into();
    let routine = Routine {
        place: Place::file(&path),
        source,
        fall_speed,
        spawns,
    };
    Some(Motion {
        speed: f64::from(speed),
        follows: false,
        gait: Gait::Own(routine),
    })
}

fn flight(table: &mut Table, follows: bool) -> Gait {
    let wave_time = table.integer("wave_time", 32..=128_usize).unwrap_or(64);
    if !wave_time.is_power_of_two() {
        table.refuse(
            "wave_time",
            format!("`wave_time` cannot be {wave_time}"),
            "make it 32, 64 or 128",
        );
    }
    Gait::Fly {
        range: table
            .integer("range", 0..=248)
            .unwrap_or(if follows { 0 } else { 64 }),
        wave: table.integer("wave", 0..=24).unwrap_or(8),
        wave_time,
    }
}

fn falling(behaviour: Behaviour, table: &mut Table) -> Falling {
    let usual = Falling::default();
    let hops = behaviour == Behaviour::Hopper;
    let jumps = hops || behaviour == Behaviour::Chaser;
    Falling {
        gravity: table
            .number("gravity", 0.0625..=2.0)
            .unwrap_or(usual.gravity),
        fall_speed: table
            .integer("fall_speed", 1..=7)
            .unwrap_or(usual.fall_speed),
        jump_height: if jumps {
            table
                .integer("jump_height", i32::from(hops)..=160)
                .unwrap_or(18)
        } else {
            0
        },
        pause: hops.then(|| table.integer("pause", 0..=250).unwrap_or(0)),
        turns_at_ledges: !hops && table.bool("turn_at_ledges").unwrap_or(false),
    }
}
