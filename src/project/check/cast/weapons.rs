//! Reads `[hero.weapon]`, `[hero.special]` and `[actors.NAME.shot]`.

use std::ops::RangeInclusive;

use crate::project::check::table::Table;
use crate::project::{
    Button, Diagnostic, Figure, Moves, Place, Pose, Shot, Special, ThrowButton, Weapon,
};

pub(super) const AMOUNT: RangeInclusive<u8> = 0..=99;

impl Weapon {
    /// `aims` says whether it is swung upward, and downward.
    pub(super) fn read(table: &mut Table, aims: [bool; 2]) -> Option<Self> {
        let figure = Figure::read_swung(table);
        let thrust = thrust(table, figure.as_ref(), aims);
        Some(Self {
            place: table.place(),
            damage: table.integer("damage", 1..=99).unwrap_or(1),
            time: table.integer("time", 1..=60).unwrap_or(12),
            offset: table.pair("offset", -16..=16).unwrap_or_default(),
            through_walls: table.bool("through_walls").unwrap_or(true),
            thrust,
            figure: figure?,
        })
    }
}

/// Reads `upward`, or else turns the weapon's own figure.
fn thrust(table: &mut Table, weapon: Option<&Figure>, aims: [bool; 2]) -> Option<Figure> {
    const TALLEST_FRAME: usize = 64;
    let given = table.table("upward", Figure::read_swung);

    if aims == [false; 2] {
        if given.is_some() {
            let message = "`upward` does nothing, since the hero only swings ahead";
            let warning = Diagnostic::warning(table.place_of("upward"), message);
            (table.cx).report(warning.help("add [hero.swing_up] or [hero.swing_down]"));
        }
        return None;
    }
    let thrust = given.or(weapon.map(Figure::turned_up))?.as_thrust(aims);
    if thrust.sprite.height > TALLEST_FRAME {
        let message = format!(
            "pointing up and down, the weapon needs a frame {} pixels high, and the limit is {TALLEST_FRAME}",
            thrust.sprite.height
        );
        table.refuse("upward", message, "crop its frames nearer to the hit box");
    }
    Some(thrust)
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
    pub(super) fn read(table: &mut Table, moves: &Moves, has_weapon: bool) -> Option<Self> {
        let shot = Shot::read(table, 7.0, 3.0);
        Some(Self {
            button: throw_button(table, moves, has_weapon),
            count: table.integer("count", 1..=4).unwrap_or(4),
            ammo: table.integer("ammo", AMOUNT),
            shot: shot?,
        })
    }

    /// Gives its shot pictures for flying up and down.
    pub(super) fn with_turns(mut self) -> Self {
        self.shot.figure = self.shot.figure.as_ref().map(Figure::with_turns);
        self
    }
}

/// Reads `button`. By default it is the first that no move has taken.
fn throw_button(table: &mut Table, moves: &Moves, has_weapon: bool) -> ThrowButton {
    const BUTTONS: &[(&str, ThrowButton)] = &[
        ("up+b", ThrowButton::UpAndB),
        ("select", ThrowButton::Select),
        ("down+b", ThrowButton::DownAndB),
    ];
    let dash = moves.dash.as_ref().map(|dash| dash.keys.button);
    let rival = |button| match button {
        ThrowButton::UpAndB if moves.swing_up.is_some() => Some("swing_up"),
        ThrowButton::Select => (dash == Some(Button::Select)).then_some("dash"),
        _ => (dash == Some(Button::B) && !has_weapon).then_some("dash"),
    };
    let mut all = BUTTONS.iter().map(|&(_, button)| button);
    let usual = all.find(|&button| rival(button).is_none());
    let button = table.choice("button", BUTTONS).or(usual);
    if let Some(rival) = button.and_then(rival) {
        let message = format!("this `button` is that of [hero.{rival}] too");
        table.refuse("button", message, "remove it, and a free one is chosen");
    }
    button.unwrap_or(ThrowButton::UpAndB)
}
