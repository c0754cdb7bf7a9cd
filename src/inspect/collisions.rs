//! All that can collide in a frame, for the overlay.

use std::ops::Range;

use super::scene::{Awake, Reader};
use crate::engine::abi::SCREEN_H;
use crate::engine::{ActorRole, CELL, Ground, HitBox, Layout, SIDE, Terrain};

/// Positions are in whole pixels of the map.
pub(crate) struct Collisions {
    pub camera: [i32; 2],
    /// The lines of the screen that neither the HUD nor a text box covers.
    pub uncovered: Range<i32>,
    pub bodies: Vec<Body>,
    ring: [Ground; (SIDE * SIDE) as usize],
}

pub(crate) struct Body {
    pub who: Who,
    pub at: HitBox,
    /// The boxes within that one, if it has several.
    pub boxes: Vec<HitBox>,
    /// Which way it travels, 1 or -1, if it does so in frames in which it covers no whole pixel.
    pub creep: i32,
}

/// Names a body from one frame to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Who {
    Hero,
    Weapon,
    Shot(u16),
    Actor { slot: u16, role: ActorRole },
}

impl Collisions {
    /// The cell that holds a pixel on or near the screen.
    pub(crate) fn ground(&self, pixel: [i32; 2]) -> Ground {
        let [column, row] = pixel.map(|at| at.div_euclid(CELL).rem_euclid(SIDE));
        self.ring[(row * SIDE + column) as usize]
    }
}

impl Body {
    fn single(who: Who, at: HitBox) -> Self {
        Self {
            who,
            at,
            boxes: Vec::new(),
            creep: 0,
        }
    }

    fn of_actor(actor: Awake) -> Self {
        let Awake { slot, kind, at, .. } = actor;
        let placed = |&[x, y, w, h]: &[i16; 4]| {
            let [x, y, w, h] = [x, y, w, h].map(i32::from);
            let x = at.x + if actor.faces_left { at.w - x - w } else { x };
            let y = at.y + y;
            HitBox { x, y, w, h }
        };
        let role = kind.role;
        Self {
            boxes: kind.boxes.iter().map(placed).collect(),
            creep: creep(kind.creeps, actor.faces_left),
            ..Self::single(Who::Actor { slot, role }, at)
        }
    }
}

fn creep(moves: bool, left: bool) -> i32 {
    i32::from(moves) * if left { -1 } else { 1 }
}

impl Layout {
    /// Between two frames, this is what the next one will show. `None` outside a level.
    pub(crate) fn collisions(&self, rom: &[u8], peek: impl Fn(u16) -> u8) -> Option<Collisions> {
        let reader = Reader::new(self, peek)?;
        let terrain = Terrain::find(self, rom, reader.level)?;
        let [fraction, pixels] = reader.bytes(self.at.hero_speed, 0);
        let heading = reader.byte(self.at.hero_heading, 0);
        let mut bodies = vec![Body {
            creep: creep(fraction | pixels != 0, heading != 0),
            ..Body::single(Who::Hero, reader.hero())
        }];
        bodies.extend(reader.weapon().map(|at| Body::single(Who::Weapon, at)));
        bodies.extend((reader.shots()).map(|(index, at)| Body::single(Who::Shot(index), at)));
        bodies.extend(reader.awake().map(Body::of_actor));
        let first_line = reader.byte(self.at.split, 0).wrapping_add(1).into();
        let last_line = match reader.byte(self.at.lower_split, 0) {
            line if line != 0 && self.at.lower_split != 0 => line.into(),
            _ => SCREEN_H - 1,
        };
        Some(Collisions {
            camera: reader.camera(),
            uncovered: first_line..last_line + 1,
            bodies,
            ring: reader
                .bytes(self.at.ring, 0)
                .map(|tile| terrain.ground(tile)),
        })
    }
}
