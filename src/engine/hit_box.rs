//! A rectangle in whole pixels of the map.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct HitBox {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl HitBox {
    pub(crate) fn new([x, y]: [i32; 2], size: [u8; 2]) -> Self {
        let [w, h] = size.map(i32::from);
        Self { x, y, w, h }
    }
}
