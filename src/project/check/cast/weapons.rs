//! Reads `[hero.weapon]`, `[hero.special]` and `[actors.NAME.shot]`.

use std::ops::RangeInclusive;

use crate::project::check::table::Table;
use crate::project::{Diagnostic, Figure, Place, Pose, Shot, Special, Weapon};

pub(super) const AMOUNT: RangeInclusive<u8> = 0..=99;

impl Weapon {
    pub(super) fn read(table: &mut Table) -> Option<Self> {
        let figure = Figure::read_shown_once(table);
        if table.has("frame_time") {
            let message = "`frame_time` does nothing here: a swing's frames share its `time`";
            let warning = Diagnostic::warning(table.place_of("frame_time"), message);
            table.cx.report(warning.help("remove it, and set `time`"));
        }
        Some(Self {
            place: table.place(),
            damage: table.integer("damage", 1..=99).unwrap_or(1),
            time: table.integer("time", 1..=60).unwrap_or(12),
            offset: table.pair("offset", -16..=16).unwrap_or_default(),
            through_walls: table.bool("through_walls").unwrap_or(true),
            figure: figure?,
        })
    }
}

impl Shot {
    const ENEMY_SPEED: f64 = 1.5;

    pub(super) fn pellet(place: Place) -> Self {
        Self {
            place,
            figure: None,
            damage: 1,
            speed: Self::ENEMY_SPEED,
            offset_y: 0,
        }
    }

    pub(super) fn read_enemy(table: &mut Table) -> Option<Self> {
        Self::read(table, 4.0, Self::ENEMY_SPEED)
    }

    fn read(table: &mut Table, top_speed: f64, usual_speed: f64) -> Option<Self> {
        let figure = table
            .has("sprite")
            .then(|| Figure::read(table, &[Pose::Idle]));
        table.path("sprite");
        Some(Self {
            place: table.place(),
            damage: table.integer("damage", 1..=99).unwrap_or(1),
            speed: table
                .number("speed", 0.25..=top_speed)
                .unwrap_or(usual_speed),
            offset_y: table.integer("offset_y", -16..=16).unwrap_or(0),
            figure: figure.map_or(Some(None), |figure| figure.map(Some))?,
        })
    }
}

impl Special {
    pub(super) fn read(table: &mut Table) -> Option<Self> {
        let shot = Shot::read(table, 7.0, 3.0);
        Some(Self {
            count: table.integer("count", 1..=4).unwrap_or(4),
            ammo: table.integer("ammo", AMOUNT),
            shot: shot?,
        })
    }
}
