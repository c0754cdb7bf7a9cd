//! Reads the keys that say how an enemy moves.

use super::behaviour::Behaviour;
use crate::project::check::table::Table;
use crate::project::formats::foreign;
use crate::project::{Diagnostic, Falling, Gait, Motion, Place, Roaming, Routine};

const MAX_SPAWNS: usize = 8;

pub(super) fn motion(behaviour: Behaviour, table: &mut Table) -> Motion {
    let usual_speed = match behaviour {
        Behaviour::Shooter if !table.has("keep_distance") => 0.0,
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
        keeps_apart: table.bool("keep_apart"),
        gait_from_above: Some(from_above(behaviour, speed, &gait, table)),
        gait,
    }
}

/// Reads the keys that count only when an enemy is seen from above. `gait` is its gait from the side.
fn from_above(behaviour: Behaviour, speed: f64, gait: &Gait, table: &mut Table) -> Gait {
    let distance = table.integer("keep_distance", 0..=72);
    let usual_distance = if behaviour == Behaviour::Shooter && speed > 0.0 {
        48
    } else {
        0
    };
    let usually_follows =
        distance.is_some() || matches!(behaviour, Behaviour::Chaser | Behaviour::Shooter);
    let own = match (behaviour, gait) {
        (Behaviour::Wanderer, _) => Gait::Roam(Roaming::Wander {
            pause: table.integer("pause", 0..=250).unwrap_or(32),
        }),
        (
            _,
            &Gait::Fall(Falling {
                pause: Some(pause), ..
            }),
        ) => Gait::Roam(Roaming::Wander { pause }),
        (_, Gait::Fall(_)) => Gait::Fly {
            range: table.integer("range", 0..=248).unwrap_or(0),
            wave: 0,
            wave_time: 0,
        },
        _ => gait.clone(),
    };
    match table.bool("follow").unwrap_or(usually_follows) {
        true => Gait::Roam(Roaming::Chase {
            distance: distance.unwrap_or(usual_distance),
        }),
        false => own,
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
    if let Some(format) = foreign::identify(table.cx.files, &path) {
        let message = format!("`{path}` is {format}, and a behaviour is SM83 assembly");
        table.refuse(
            "behaviour",
            message,
            "name an .asm file, as docs/behaviours.md describes",
        );
        return None;
    }
    let source = table
        .cx
        .ok(table.cx.files.text(&path, &table.place_of("behaviour")))?;
    if source.trim().is_empty() {
        let warning = Diagnostic::warning(
            Place::file(&path),
            "the file is empty, so the actor never moves",
        );
        table
            .cx
            .report(warning.help("write its behaviour, as docs/behaviours.md describes"));
    }
    let routine = Routine {
        place: Place::in_text(&path, &source),
        source: source.into(),
        fall_speed,
        spawns,
    };
    Some(Motion {
        speed: f64::from(speed),
        gait: Gait::Own(routine),
        ..Motion::default()
    })
}

/// What scripts move falls only if it has `gravity` or a `jump_height`.
pub(super) fn scripted(table: &mut Table) -> Motion {
    let usual = Falling::default();
    let gravity = table.number("gravity", 0.0..=2.0);
    let jump_height = table.integer("jump_height", 0..=160);
    let gravity = gravity.or(jump_height.map(|_| usual.gravity));
    let falling = gravity.filter(|&it| it > 0.0).map(|gravity| Falling {
        gravity: gravity.max(0.0625),
        fall_speed: table
            .integer("fall_speed", 1..=7)
            .unwrap_or(usual.fall_speed),
        jump_height: jump_height.unwrap_or(18),
        ..usual
    });
    Motion {
        speed: table.integer("speed", 1..=4).unwrap_or(4).into(),
        gait: Gait::Script(falling),
        ..Motion::default()
    }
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
