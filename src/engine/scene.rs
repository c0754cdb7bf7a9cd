//! What is in play, read from the engine's RAM.

use serde::Serialize;

use super::{Layout, MAP_ORIGIN};

/// Positions are in whole pixels of the map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Scene {
    /// `None` outside a level.
    pub level: Option<String>,
    /// The map pixel at the screen's top left.
    pub camera: Option<[i32; 2]>,
    pub hero: Option<HitBox>,
    pub actors: Vec<HitBox>,
    pub shots: Vec<HitBox>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct HitBox {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl HitBox {
    fn new([x, y]: [i32; 2], size: [u8; 2]) -> Self {
        let [w, h] = size.map(i32::from);
        Self { x, y, w, h }
    }
}

impl Layout {
    /// Between two frames, this is what the next one will show.
    pub(crate) fn scene(&self, peek: impl Fn(u16) -> u8) -> Scene {
        let index = usize::from(peek(self.at.in_level)).checked_sub(1);
        let Some(level) = index.and_then(|index| self.names.levels.get(index)) else {
            return Scene::default();
        };
        let position = |address: u16| {
            [0, 2].map(|offset| {
                let bytes = [0, 1].map(|byte| peek(address.wrapping_add(offset + byte)));
                i32::from(u16::from_le_bytes(bytes)) - MAP_ORIGIN
            })
        };
        Scene {
            level: Some(level.name.clone()),
            camera: Some(position(self.at.camera)),
            hero: Some(HitBox::new(position(self.at.hero), self.names.hero)),
            ..Scene::default()
        }
    }
}
