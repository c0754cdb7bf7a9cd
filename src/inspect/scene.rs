//! What is in play, read from the engine's RAM. `constants.inc` describes the records.

use serde::Serialize;

use crate::engine::{HitBox, KindNames, Layout, LevelNames, MAP_ORIGIN, Role, Whereabouts};

const SLOT_BYTES: u16 = 9;
const SLOTS_PER_PAGE: u16 = 28;
/// The first byte of a slot that is taken.
const AWAKE: u8 = 0x01;
/// From a slot's start.
const POSITION: u16 = 1;
const KIND: u16 = 0x103;
const HEALTH: u16 = 0x104;
const SLEEPER: u16 = 0x105;

/// From the hero's speed.
const FACING: u16 = 3;

const AREA_BYTES: u16 = 4;
const AREA_STATE: u16 = 3;
const SHOTS: u16 = 4;

/// The engine keeps only the low byte of most positions. None lies farther before the camera.
const BEFORE_CAMERA: i32 = 56;

/// Positions are in whole pixels of the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Scene {
    /// `None` outside a level.
    pub level: Option<String>,
    /// The map pixel at the screen's top left.
    pub camera: Option<[i32; 2]>,
    pub hero: Option<Hero>,
    /// Those that are awake, by `id`.
    pub actors: Vec<Actor>,
    /// The hero's.
    pub shots: Vec<HitBox>,
    /// During a swing.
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
            level: reader.level.name.clone(),
            at: reader.hero(),
            faces_left: reader.byte(self.at.hero_speed, FACING) != 0,
        })
    }
}

/// An actor in its slot.
pub(super) struct Awake<'a> {
    pub slot: u16,
    pub kind: &'a KindNames,
    pub at: HitBox,
    pub faces_left: bool,
    health: u8,
    sleeper: u8,
}

/// The RAM of a game that is in a level.
pub(super) struct Reader<'a, Peek> {
    layout: &'a Layout,
    level: &'a LevelNames,
    /// The level's.
    pub index: usize,
    peek: Peek,
}

impl<'a, Peek: Fn(u16) -> u8> Reader<'a, Peek> {
    pub fn new(layout: &'a Layout, peek: Peek) -> Option<Self> {
        let index = usize::from(peek(layout.at.in_level)).checked_sub(1)?;
        Some(Self {
            layout,
            level: layout.names.levels.get(index)?,
            index,
            peek,
        })
    }

    fn scene(&self) -> Scene {
        let [health, coins, ammo, keys, lives] = self.bytes(self.layout.at.stock, 0);
        let mut scene = Scene {
            level: Some(self.level.name.clone()),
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
                Role::Shot => scene.enemy_shots.push(actor.at),
                _ => scene.actors.push(Actor {
                    id: u16::from(actor.sleeper)
                        .checked_sub(1)
                        .unwrap_or(256 + actor.slot),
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
        self.position(self.layout.at.camera)
    }

    pub fn hero(&self) -> HitBox {
        HitBox::new(self.position(self.layout.at.hero), self.layout.names.hero)
    }

    pub fn weapon(&self) -> Option<HitBox> {
        self.area(1, self.layout.names.weapon)
    }

    /// The hero's shots, each with its place among them.
    pub fn shots(&self) -> impl Iterator<Item = (u16, HitBox)> {
        (0..SHOTS).filter_map(|shot| Some((shot, self.area(2 + shot, self.layout.names.shot)?)))
    }

    /// The actors that can be met.
    pub fn awake(&self) -> impl Iterator<Item = Awake<'a>> {
        let at = &self.layout.at;
        (0..at.slot_count.min(255)).filter_map(|slot| {
            let start = at
                .slots
                .wrapping_add(slot / SLOTS_PER_PAGE * 0x200 + slot % SLOTS_PER_PAGE * SLOT_BYTES);
            let [first, kind, health, sleeper] =
                [0, KIND, HEALTH, SLEEPER].map(|field| self.byte(start, field));
            let faces_left = kind & 1 != 0;
            let kind = self.level.kinds.get(usize::from(kind / 2))?;
            (first == AWAKE && health > 0 && kind.role != Role::Effect).then(|| Awake {
                slot,
                kind,
                at: HitBox::new(self.near_camera(self.bytes(start, POSITION)), kind.size),
                faces_left,
                health,
                sleeper,
            })
        })
    }

    /// An area, by its place after the hero's.
    fn area(&self, index: u16, size: [u8; 2]) -> Option<HitBox> {
        let start = self.layout.at.areas.wrapping_add(index * AREA_BYTES);
        let far: [u8; 2] = self.bytes(start, 0);
        let corner = [0, 1].map(|axis| far[axis].wrapping_sub(size[axis]).wrapping_add(1));
        (self.byte(start, AREA_STATE) != 0).then(|| HitBox::new(self.near_camera(corner), size))
    }

    fn near_camera(&self, low: [u8; 2]) -> [i32; 2] {
        let first = self.camera().map(|camera| camera - BEFORE_CAMERA);
        [0, 1].map(|axis| first[axis] + (i32::from(low[axis]) - first[axis]).rem_euclid(256))
    }

    fn position(&self, address: u16) -> [i32; 2] {
        [0, 2].map(|offset| i32::from(u16::from_le_bytes(self.bytes(address, offset))) - MAP_ORIGIN)
    }

    pub fn bytes<const N: usize>(&self, address: u16, offset: u16) -> [u8; N] {
        std::array::from_fn(|index| self.byte(address, offset + index as u16))
    }

    pub fn byte(&self, address: u16, offset: u16) -> u8 {
        (self.peek)(address.wrapping_add(offset))
    }
}
