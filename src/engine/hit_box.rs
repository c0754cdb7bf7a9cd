//! A rectangle in whole pixels of the map.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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

    pub(crate) fn centre(self) -> [i32; 2] {
        [self.x + self.w / 2, self.y + self.h / 2]
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let meet = |a: i32, a_size: i32, b: i32, b_size: i32| a < b + b_size && b < a + a_size;
        meet(self.x, self.w, other.x, other.w) && meet(self.y, self.h, other.y, other.h)
    }
}
