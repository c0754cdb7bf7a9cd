//! What is in play, read from the engine's RAM.

use serde::Serialize;

use crate::engine::abi::{
    ACTOR_FIELDS, ACTOR_HEALTH, ACTOR_KIND, ACTOR_MARKS, ACTOR_OPCODE, ACTOR_SLEEPER, AREA_BOTTOM,
    AREA_BYTES, AREA_RIGHT, AREA_STATE, B_HIDDEN, LEFT, MAP_ORIGIN, OP_LD_BC, SCREEN_H, SCREEN_W,
    STOCK_AMMO, STOCK_COIN, STOCK_HEART, STOCK_KEY, STOCK_LIFE, slot_offset,
};
use crate::engine::{ActorRole, HitBox, KindLayout, Layout, Whereabouts};

/// Positions are in whole pixels of the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Scene {
    /// `None` outside a level.
    pub level: Option<String>,
    /// The map pixel at the screen's top left.
    pub camera: Option<[i32; 2]>,
    pub hero: Option<Hero>,
    /// The actors that are awake, in the order of their `id`.
    pub actors: Vec<Actor>,
    /// The hero's shots.
    pub shots: Vec<HitBox>,
    /// The weapon's box during a swing.
    pub weapon: Option<HitBox>,
    pub enemy_shots: Vec<HitBox>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Hero {
    #[serde(flatten)]
    pub at: HitBox,
    pub health: u8,
    pub coins: u8,
    pub ammo: u8,
    pub keys: u8,
    /// 0 in a game with unlimited lives.
    pub lives: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Actor {
    /// Its place among the level's actors, in the map's order. A drop takes over its enemy's.
    /// One that a behaviour has spawned has a number from 256 on.
    pub id: u16,
    pub kind: String,
    #[serde(flatten)]
    pub at: HitBox,
    pub health: u8,
}

impl Layout {
    /// Between two frames, this is what the next one will show.
    pub(crate) fn scene(&self, peek: impl Fn(u16) -> u8) -> Scene {
        Reader::new(self, peek).map_or_else(Scene::default, |reader| reader.scene())
    }

    /// `None` outside a level.
    pub(crate) fn whereabouts(&self, peek: impl Fn(u16) -> u8) -> Option<Whereabouts> {
        let reader = Reader::new(self, peek)?;
        Some(Whereabouts {
            level: reader.level_name.into(),
            at: reader.hero(),
            faces_left: reader.byte(self.at.hero_facing, 0) != 0,
        })
    }
}

/// An actor in its slot.
pub(super) struct Awake<'a> {
    pub slot: u16,
    pub kind: &'a KindLayout,
    pub at: HitBox,
    pub faces_left: bool,
    pub health: u8,
    /// Its place among the level's actors, unless a behaviour has spawned it.
    pub placed: Option<u8>,
}

/// The RAM of a game that is in a level.
pub(super) struct Reader<'a, Peek> {
    layout: &'a Layout,
    level_name: &'a str,
    /// The index of the level in play.
    pub level: usize,
    peek: Peek,
}

impl<'a, Peek: Fn(u16) -> u8> Reader<'a, Peek> {
    pub fn new(layout: &'a Layout, peek: Peek) -> Option<Self> {
        let level = usize::from(peek(layout.at.in_level)).checked_sub(1)?;
        Some(Self {
            layout,
            level_name: layout.levels().get(level)?,
            level,
            peek,
        })
    }

    fn scene(&self) -> Scene {
        let [health, coins, ammo, keys, lives] =
            [STOCK_HEART, STOCK_COIN, STOCK_AMMO, STOCK_KEY, STOCK_LIFE]
                .map(|stock| self.byte(self.layout.at.stock, stock.into()));
        let mut scene = Scene {
            level: Some(self.level_name.into()),
            camera: Some(self.camera()),
            hero: Some(Hero {
                at: self.hero(),
                health,
                coins,
                ammo,
                keys,
                lives,
            }),
            weapon: self.weapon(),
            shots: self.shots().map(|(_, at)| at).collect(),
            ..Scene::default()
        };
        for actor in self.awake() {
            match actor.kind.role {
                ActorRole::Shot => scene.enemy_shots.push(actor.at),
                _ => scene.actors.push(Actor {
                    id: actor.placed.map_or(256 + actor.slot, u16::from),
                    kind: actor.kind.name.clone(),
                    at: actor.at,
                    health: actor.health,
                }),
            }
        }
        scene.actors.sort_by_key(|actor| actor.id);
        scene
    }

    pub fn camera(&self) -> [i32; 2] {
        self.position([self.layout.at.camera_x, self.layout.at.camera_y])
    }

    pub fn hero(&self) -> HitBox {
        let (at, [w, h]) = (&self.layout.at, self.layout.hero);
        let ([x, y], duck) = (
            self.position([at.hero_x, at.hero_y]),
            self.if_any(at.hero_duck),
        );
        HitBox::new([x, y + i32::from(duck)], [w, h.saturating_sub(duck)])
    }

    pub fn weapon(&self) -> Option<HitBox> {
        let thrust = self.area(self.layout.at.thrust_area, self.layout.thrust);
        thrust.or(self.area(self.layout.at.weapon_area, self.layout.weapon))
    }

    /// The hero's shots, each with its place among them.
    pub fn shots(&self) -> impl Iterator<Item = (u16, HitBox)> {
        (0..self.layout.shots.into()).filter_map(|shot: u16| {
            let start = self.layout.at.shot_areas.wrapping_add(shot * AREA_BYTES);
            Some((shot, self.area(start, self.layout.shot)?))
        })
    }

    /// The actors that can be met.
    pub fn awake(&self) -> impl Iterator<Item = Awake<'a>> {
        self.in_slots()
            .filter(|actor| actor.health > 0 && actor.kind.role != ActorRole::Effect)
    }

    /// All that have a slot, defeat effects too.
    pub fn in_slots(&self) -> impl Iterator<Item = Awake<'a>> {
        let camera = self.camera();
        (0..self.layout.slots.into()).filter_map(move |slot| {
            let start = self.layout.at.slots.wrapping_add(slot_offset(slot));
            if self.byte(start, 0) != OP_LD_BC {
                return None;
            }
            let actor = start.wrapping_add_signed(-ACTOR_OPCODE);
            // Only a game with scripts has a place for faults, and marks its actors.
            let marks = self.byte(actor.wrapping_add_signed(ACTOR_MARKS), ACTOR_FIELDS);
            if self.layout.at.fault != 0 && marks & 1 << B_HIDDEN != 0 {
                return None;
            }
            let [kind, health, sleeper] = [ACTOR_KIND, ACTOR_HEALTH, ACTOR_SLEEPER]
                .map(|field| self.byte(actor, ACTOR_FIELDS + field));
            let faces_left = kind & LEFT != 0;
            let kind = self.layout.kind(self.level, usize::from(kind / 2))?;
            Some(Awake {
                slot,
                kind,
                at: near(camera, self.bytes(actor, 0), kind.size),
                faces_left,
                health,
                placed: sleeper.checked_sub(1),
            })
        })
    }

    fn area(&self, start: u16, size: [u8; 2]) -> Option<HitBox> {
        let far = [AREA_RIGHT, AREA_BOTTOM].map(|field| self.byte(start, field));
        let corner = [0, 1].map(|axis| far[axis].wrapping_sub(size[axis]).wrapping_add(1));
        (start != 0 && self.byte(start, AREA_STATE) != 0).then(|| near(self.camera(), corner, size))
    }

    fn position(&self, words: [u16; 2]) -> [i32; 2] {
        words.map(|address| i32::from(u16::from_le_bytes(self.bytes(address, 0))) - MAP_ORIGIN)
    }

    pub fn bytes<const N: usize>(&self, address: u16, offset: u16) -> [u8; N] {
        std::array::from_fn(|index| self.byte(address, offset + index as u16))
    }

    /// The byte at an address, or 0 if the game lacks its feature.
    pub fn if_any(&self, address: u16) -> u8 {
        if address == 0 {
            0
        } else {
            self.byte(address, 0)
        }
    }

    pub fn byte(&self, address: u16, offset: u16) -> u8 {
        (self.peek)(address.wrapping_add(offset))
    }
}

/// The engine keeps only the low byte of most positions. Of the boxes that those bytes could stand
/// for, this gives the one whose centre is nearest to the screen's.
fn near(camera: [i32; 2], low: [u8; 2], size: [u8; 2]) -> HitBox {
    let screen = [SCREEN_W, SCREEN_H];
    let position = [0, 1].map(|axis| {
        let first = camera[axis] + (screen[axis] - 256 - i32::from(size[axis])) / 2;
        first + (i32::from(low[axis]) - first).rem_euclid(256)
    });
    HitBox::new(position, size)
}
