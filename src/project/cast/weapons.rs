//! The keys of what hits on another's behalf: the hero's weapon, and shots.

use std::ops::RangeInclusive;

use super::{Figure, Pose};
use crate::project::{Place, Table};

pub(super) const AMOUNT: RangeInclusive<u8> = 0..=99;

/// `[hero.weapon]`.
#[derive(Clone, Debug)]
pub(crate) struct Weapon {
    pub place: Place,
    pub figure: Figure,
    pub damage: u8,
    /// The frames that a swing lasts.
    pub time: u8,
    /// From its usual place, against the middle of the hero's front.
    pub offset: [i32; 2],
}

impl Weapon {
    pub(super) fn read(table: &mut Table) -> Option<Self> {
        let figure = Figure::read(table, &[Pose::Idle]);
        Some(Self {
            place: table.place(),
            damage: table.integer("damage", 1..=99).unwrap_or(1),
            time: table.integer("time", 1..=60).unwrap_or(12),
            offset: table.pair("offset", -16..=16).unwrap_or_default(),
            figure: figure?,
        })
    }
}

/// `[actors.NAME.shot]`, and what `[hero.special]` shares with it.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub place: Place,
    /// `None` for the built-in pellet.
    pub figure: Option<Figure>,
    pub damage: u8,
    pub speed: f64,
    /// How far below the middle of whoever fires it.
    pub offset_y: i32,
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

/// `[hero.special]`.
#[derive(Clone, Debug)]
pub(crate) struct Special {
    pub shot: Shot,
    /// How many can be in the air.
    pub count: u8,
    /// What a game starts with; `None` if throwing is free.
    pub ammo: Option<u8>,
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
