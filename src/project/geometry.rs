//! Rectangles of pixels and of cells.

/// A cell is this many pixels each way.
pub(crate) const CELL: i32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    /// Returns the smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let w = (self.x + self.w).max(other.x + other.w) - x;
        let h = (self.y + self.h).max(other.y + other.h) - y;
        Self { x, y, w, h }
    }

    /// Returns what two rectangles have in common, unless that is nothing.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let w = (self.x + self.w).min(other.x + other.w) - x;
        let h = (self.y + self.h).min(other.y + other.h) - y;
        (w > 0 && h > 0).then_some(Self { x, y, w, h })
    }

    pub fn holds(self, inner: Self) -> bool {
        self.union(inner) == self
    }
}

/// Yields every point of an area, row by row.
pub(super) fn points(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.y + area.h).flat_map(move |y| (area.x..area.x + area.w).map(move |x| (x, y)))
}

/// Returns the cells that some pixels touch.
pub(super) fn cells_under(pixels: Rect) -> Rect {
    let cell = |x: i32, y: i32| Rect {
        x: x.div_euclid(CELL),
        y: y.div_euclid(CELL),
        w: 1,
        h: 1,
    };
    cell(pixels.x, pixels.y).union(cell(pixels.x + pixels.w - 1, pixels.y + pixels.h - 1))
}
