//! How the rooms lie to each other in the world, and the mistakes in that.

use crate::project::formats::ldtk;
use crate::project::{CELL, Context, Diagnostic, Edge, Level, ObjectClass, Rect, Room};

/// Both levels are rooms.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a>(pub &'a Level, pub &'a Level);

fn room(level: &Level) -> &Room {
    level.room.as_ref().expect("it is a room")
}

impl Pair<'_> {
    fn bounds(self) -> [Rect; 2] {
        [self.0, self.1].map(|level| room(level).bounds)
    }

    /// Returns the edge of the first that the second lies across from, and how far beyond it that is.
    fn gap(self) -> Option<(Edge, i32)> {
        let [own, other] = self.bounds();
        let gap = |edge: Edge| {
            let faces = match edge.is_side() {
                true => own.y < other.y + other.h && other.y < own.y + own.h,
                false => own.x < other.x + other.w && other.x < own.x + own.w,
            };
            let gap = match edge {
                Edge::Right => other.x - own.x - own.w,
                Edge::Left => own.x - other.x - other.w,
                Edge::Above => own.y - other.y - other.h,
                Edge::Below => other.y - own.y - own.h,
            };
            (faces && gap >= 0).then_some((edge, gap))
        };
        Edge::ALL.into_iter().find_map(gap)
    }

    pub fn shared_edge(self) -> Option<Edge> {
        self.gap().filter(|it| it.1 == 0).map(|it| it.0)
    }

    /// Whether the first has a cell other than a wall on the part of its edge that faces the second.
    fn is_open(self) -> bool {
        let (level, [own, other]) = (self.0, self.bounds());
        let Some((edge, _)) = self.gap() else {
            return false;
        };
        let (start, length) = match edge.is_side() {
            true => (other.y - own.y, other.h),
            false => (other.x - own.x, other.w),
        };
        let [columns, rows] = [own.w / CELL, own.h / CELL];
        let last = if edge.is_side() { rows } else { columns } - 1;
        let cell = |along| match edge {
            Edge::Right => level.kind_at(columns - 1, along),
            Edge::Left => level.kind_at(0, along),
            Edge::Above => level.kind_at(along, 0),
            Edge::Below => level.kind_at(along, rows - 1),
        };
        (start.max(0) / CELL..=last.min((start + length - 1) / CELL)).any(|it| !cell(it).is_wall())
    }

    /// Refuses two rooms that overlap, and warns of two whose openings only nearly meet.
    pub fn check(self, cx: &Context) {
        let ([own, other], world) = (self.bounds(), room(self.0).place.clone());
        let names = format!("`{}` and `{}`", self.0.name, self.1.name);
        let how = match ldtk::is_project(&world.file) {
            true => "in LDtk, move one in the world view",
            false => "in Tiled, move one with the World Tool",
        };
        let help = format!("{how} until their edges meet");
        if let Some(Rect { x, y, w, h }) = own.intersection(other) {
            let message = format!("{names} overlap in the world, by {w}x{h} pixels at ({x}, {y})");
            let help = format!("{help}; a map counts as at least 160x144 pixels");
            return cx.report(Diagnostic::error(world, message).help(help));
        }
        let is_on_grid = (own.x - other.x) % CELL == 0 && (own.y - other.y) % CELL == 0;
        let (message, help) = match self.gap().map(|(_, gap)| gap) {
            Some(0) if !is_on_grid => (
                format!("the cells of {names} do not line up, so their floors and ladders do not"),
                format!("{how}, to a multiple of 8 pixels from the other"),
            ),
            Some(gap @ 1..=NEAR) => {
                let unit = if gap == 1 { "pixel" } else { "pixels" };
                let apart = format!("lie {gap} {unit} apart in the world");
                (format!("{names} {apart}, and so are not joined"), help)
            }
            _ => return,
        };
        if self.is_open() && Pair(self.1, self.0).is_open() {
            cx.report(Diagnostic::warning(world, message).help(help));
        }
    }
}

/// Rooms that are no farther apart than this were probably meant to touch.
const NEAR: i32 = 2 * CELL;

/// Warns of a room that no edge leads to, and that has no `hero` or door to arrive at.
pub(super) fn warn_if_cut_off(cx: &Context, levels: &[Level], index: usize) {
    let level = &levels[index];
    let has_door = level.objects.iter().any(|it| it.class == ObjectClass::Door);
    let mut passages = levels.iter().flat_map(Level::passages);
    if !level.has_own_hero && !has_door && !passages.any(|it| it.level == index) {
        let warning = Diagnostic::warning(level.place.clone(), "nothing leads into this room");
        cx.report(warning.help("join it to another by an opening that the hero fits, or a door"));
    }
}
