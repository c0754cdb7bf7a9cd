//! What the search notices of a game. It reads only what every game has.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::abi::{
    self, MAP_ORIGIN, NO_LEVEL, STOCK_AMMO, STOCK_COIN, STOCK_HEART, STOCK_KEY, WHEN_ENTERED,
};
use crate::engine::{ActorRole, CELL, HitBox, Layout, SIDE};
use crate::inspect::scene::Reader;
use crate::machine::{Buttons, Machine};

/// The side of a place, in pixels.
const PLACE_SIDE: i32 = 16;
/// An actor whose centre is this near to the hero's, on both axes, is part of the situation.
const NEAR: i32 = 56;
/// While a script waits, the situation changes after every so many frames, up to a limit.
const SCENE_STEP: u16 = 40;
const LONGEST_SCENE: u16 = 3600;
/// What a point of health, a piece of ammunition and a coin are worth, in frames.
const WORTH: [(u8, i32); 3] = [(STOCK_HEART, 150), (STOCK_AMMO, 8), (STOCK_COIN, 12)];

/// A square of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub level: usize,
    pub square: [i32; 2],
}

impl Place {
    pub fn of(level: usize, hero: HitBox) -> Self {
        let square = hero.centre().map(|at| at.div_euclid(PLACE_SIDE));
        Self { level, square }
    }
}

/// Moments with equal keys are so alike that the search keeps only the best of them.
pub(super) type Key = u64;

pub(super) fn key_of(value: impl Hash) -> Key {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub key: Key,
    /// This stands for the keys, locks, variables and blows alone.
    pub holdings: Key,
    /// This stands for those and the place, unless the hero is in the air.
    pub foothold: Option<Key>,
    pub place: Place,
    /// It grows with each key, lock, blow against a guard, and defeat of what a spawner has sent.
    pub rank: u32,
    /// The damage dealt so far to enemies that guard the way.
    pub blows: u32,
    /// What the hero's stock is worth, in frames.
    pub worth: i32,
}

/// Where an exit or a door leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Destination {
    pub is_by_door: bool,
    /// This is `None` for the ending.
    pub level: Option<usize>,
    place: [u8; 4],
}

/// An exit or a door that is about to act.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub area: HitBox,
    pub to: Destination,
}

impl Way {
    /// The way over an edge into another room, which counts as a door. Having no box of its own, it
    /// is told from the room's other ways by an empty one.
    pub fn into_room(level: usize) -> Self {
        Self {
            area: HitBox::new([level as i32, 0], [0, 0]),
            to: Destination {
                is_by_door: true,
                level: Some(level),
                place: [0; 4],
            },
        }
    }
}

/// What is remembered of the actors from one look to the next.
#[derive(Default)]
pub(super) struct Watched {
    /// The pickups near the hero.
    pickups: Vec<u8>,
    /// The guards, each with its health.
    guards: Vec<(u8, u8)>,
}

/// The offsets of a trigger's fields from its edges, and of the fields of its data.
struct TriggerFields {
    when: u16,
    action: u16,
    exit: [u16; 2],
    door: [u16; 2],
}

pub(super) struct Senses<'a> {
    pub layout: &'a Layout,
    trigger: TriggerFields,
    /// The addresses of all that the hero can achieve, variables too.
    progress: Vec<u16>,
}

impl<'a> Senses<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let field = |name| abi::offset(name) - abi::offset("TRIGGER_EDGES");
        let datum = |name| field("TRIGGER_DATA") + abi::offset(name);
        let trigger = TriggerFields {
            when: field("TRIGGER_WHEN"),
            action: field("TRIGGER_ACTION"),
            exit: ["EXIT_LEVEL", "EXIT_PLACE"].map(datum),
            door: ["DOOR_LEVEL", "DOOR_PLACE"].map(datum),
        };
        let variables = layout.scripts.variables.iter().filter(|it| !it.is_restless);
        let progress = (layout.progress.iter().cloned().flatten())
            .chain(variables.flat_map(|variable| variable.addresses()))
            .collect();
        Self {
            layout,
            trigger,
            progress,
        }
    }

    /// What to hold in a frame of waiting: A now and then, if a text or a picture waits for that.
    pub fn press_to_go_on(&self, machine: &Machine, frame: u32) -> Buttons {
        let state = self.layout.at.text_state;
        match state != 0 && machine.peek(state) != 0 && frame % 16 == 15 {
            true => Buttons::A,
            false => Buttons::empty(),
        }
    }

    /// Returns `None` outside a level.
    pub fn read(&self, machine: &'a Machine) -> Option<Reading<'_, impl Fn(u16) -> u8>> {
        let ram = Reader::new(self.layout, |address| machine.peek(address))?;
        Some(Reading { senses: self, ram })
    }
}

/// A game that is in a level, between two frames.
pub(super) struct Reading<'a, Peek> {
    senses: &'a Senses<'a>,
    ram: Reader<'a, Peek>,
}

impl<Peek: Fn(u16) -> u8> Reading<'_, Peek> {
    pub fn level(&self) -> usize {
        self.ram.level
    }

    pub fn hero(&self) -> HitBox {
        self.ram.hero()
    }

    pub fn lagged(&self) -> bool {
        self.ram.byte(self.senses.layout.at.ready, 0) == 0
    }

    pub fn is_top_down(&self) -> bool {
        self.senses.layout.level_layouts[self.level()].is_top_down
    }

    /// Whether Up would do something, or seen from above, A.
    pub fn has_hint(&self) -> bool {
        self.ram.byte(self.senses.layout.at.hint, 0) != 0
    }

    pub fn is_defeated(&self) -> bool {
        let [_, height] = self.senses.layout.level_layouts[self.level()].size;
        self.stock(STOCK_HEART) == 0 || self.hero().y >= height.into()
    }

    fn stock(&self, stock: u8) -> u8 {
        self.ram.byte(self.senses.layout.at.stock, stock.into())
    }

    /// What the hero's stock is worth, in frames.
    pub fn worth(&self) -> i32 {
        let worth_of = |&(stock, worth): &(u8, i32)| worth * i32::from(self.stock(stock));
        WORTH.iter().map(worth_of).sum()
    }

    pub fn way(&self) -> Option<Way> {
        let (at, fields) = (&self.senses.layout.at, &self.senses.trigger);
        let word = |address, offset| u16::from_le_bytes(self.ram.bytes(address, offset));
        let edges = word(at.trigger, 0);
        if at.trigger == 0 || edges < 0x100 || self.shows_text() {
            return None;
        }
        let is_by_door = word(edges, fields.action) == at.open_door;
        let [level, place] = match self.ram.byte(edges, fields.when) {
            _ if is_by_door => fields.door,
            WHEN_ENTERED => fields.exit,
            _ => return None,
        };
        let level = self.ram.byte(edges, level);
        let [left, right, top, bottom] = [0, 2, 4, 6].map(|side| i32::from(word(edges, side)));
        Some(Way {
            area: HitBox {
                x: left - MAP_ORIGIN,
                y: top - MAP_ORIGIN,
                w: right - left + 1,
                h: bottom - top + 1,
            },
            to: Destination {
                is_by_door,
                level: (level != NO_LEVEL).then_some(level.into()),
                place: self.ram.bytes(edges, place),
            },
        })
    }

    /// Sums the game up. `watched` and `blows` are those of the last look, and `on_taken` is given
    /// each pickup that has been taken since.
    pub fn look(
        &self,
        watched: &mut Watched,
        mut blows: u32,
        on_taken: impl FnMut(u8),
    ) -> Situation {
        let hero = self.hero();
        let mut before = std::mem::take(watched);
        let (mut platform, mut foe) = (None, None);
        for actor in self.ram.in_slots() {
            let [x, y] = actor.at.centre();
            let distance = (x - hero.centre()[0])
                .abs()
                .max((y - hero.centre()[1]).abs());
            let is_near = distance <= NEAR;
            let health = match actor.kind.role {
                ActorRole::Enemy => actor.health,
                _ => 0,
            };
            let was = (before.guards.iter()).find(|&&(id, _)| Some(id) == actor.placed);
            blows += was.map_or(0, |&(_, was)| was.saturating_sub(health).into());
            match (actor.kind.role, actor.placed) {
                (ActorRole::Pickup, Some(id)) => {
                    before.pickups.retain(|&known| known != id);
                    watched.pickups.extend(is_near.then_some(id));
                }
                (ActorRole::Enemy, Some(id)) if actor.kind.guards => {
                    watched.guards.push((id, health))
                }
                (ActorRole::Enemy, _) if is_near && health > 2 => {
                    keep_least(&mut foe, (distance, health))
                }
                (ActorRole::Platform, _) if distance <= NEAR + actor.at.w / 2 => keep_least(
                    &mut platform,
                    (distance, [x, y].map(|at| at / (2 * PLACE_SIDE))),
                ),
                _ => {}
            }
        }
        before.pickups.into_iter().for_each(on_taken);

        let layout = self.senses.layout;
        let addresses = self.senses.progress.iter();
        let progress = Vec::from_iter(addresses.map(|&address| self.ram.byte(address, 0)));
        let place = Place::of(self.level(), hero);
        let has_ammo = self.stock(STOCK_AMMO) > 0;
        let company = (platform.map(|it| it.1), foe.map(|it| it.1));
        let walls = self.walls_around(place);
        let achieved: u32 = progress.iter().map(|byte| byte.count_ones()).sum();
        let defeats = self.word_if_any(layout.at.spawned_defeats);
        let holdings = key_of((self.stock(STOCK_KEY), blows, defeats, progress));
        let is_steady = self.ram.bytes(layout.at.hero_fall, 0) == [0, 0];
        Situation {
            key: key_of((
                place,
                holdings,
                self.motion(),
                has_ammo,
                company,
                walls,
                self.scene(),
            )),
            holdings,
            foothold: is_steady.then(|| key_of((place, holdings))),
            place,
            rank: achieved + blows + u32::from(defeats),
            blows,
            worth: self.worth(),
        }
    }

    /// The page of text that is up and the choice on it, and how long scripts have been waiting.
    fn scene(&self) -> (Option<(u8, [u8; 3])>, u16) {
        let at = &self.senses.layout.at;
        let page = || {
            (
                self.ram.byte(at.text_state, 0),
                self.ram.bytes(at.text_page, 0),
            )
        };
        let waited = self.word_if_any(at.event_time);
        (
            self.shows_text().then(page),
            waited.min(LONGEST_SCENE) / SCENE_STEP,
        )
    }

    /// The word at an address, or 0 if the game lacks its feature.
    fn word_if_any(&self, address: u16) -> u16 {
        match address {
            0 => 0,
            _ => u16::from_le_bytes(self.ram.bytes(address, 0)),
        }
    }

    pub fn shows_text(&self) -> bool {
        let state = self.senses.layout.at.text_state;
        state != 0 && self.ram.byte(state, 0) != 0
    }

    /// How the hero moves across, and up or down, roughly.
    fn motion(&self) -> [i8; 2] {
        if self.is_top_down() {
            return [0; 2];
        }
        let at = &self.senses.layout.at;
        let across = match self.ram.bytes(at.hero_speed, 0) {
            [0, 0] => 0,
            _ => 1 + self.ram.byte(at.hero_heading, 0) as i8,
        };
        let down = match self.ram.byte(at.hero_grounded, 0) {
            0 => -i8::from((self.ram.byte(at.hero_fall, 1) as i8) < -1),
            // A place may hold two floors.
            _ => 1 + (self.hero().centre()[1] / CELL % 2) as i8,
        };
        // What is left to do in the air decides how far the hero can get.
        let [jumps, dashes] =
            [at.air_jumps, at.air_dashes].map(|it| self.ram.if_any(it).min(3) as i8);
        [across + 4 * jumps + 16 * dashes, down]
    }

    /// Counts the solid cells in and around a place, so that digging counts as getting somewhere.
    fn walls_around(&self, place: Place) -> usize {
        let layout = self.senses.layout;
        let [.., first_solid] = layout.level_layouts[place.level].thresholds;
        let [columns, rows] = place.square.map(|square| {
            let first = square * PLACE_SIDE / CELL;
            (first - 2..first + 4).map(|cell| cell.rem_euclid(SIDE) as u16)
        });
        let cells = rows.flat_map(|row| columns.clone().map(move |it| row * SIDE as u16 + it));
        (cells.filter(|&cell| self.ram.byte(layout.at.ring, cell) >= first_solid)).count()
    }
}

fn keep_least<T: Ord>(least: &mut Option<T>, other: T) {
    if least.as_ref().is_none_or(|least| other < *least) {
        *least = Some(other);
    }
}
