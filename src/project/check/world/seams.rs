//! Finds where the hero can cross one edge between two rooms.
//!
//! The engine puts the hero wholly inside the next room before it knows what has been opened there.
//! So a lock or a conditional layer counts as a wall. What can break or crumble is cleared there.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::ledges;
use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Context, Diagnostic, Edge, Hero, Level, Passage, Rect, TileKind, View};

/// The hero is never farther above a map than this.
const SKY: i32 = 256;

pub(super) struct Seam<'a> {
    from: &'a Level,
    edge: Edge,
    to: &'a Level,
    level: usize,
    hero: &'a Hero,
    /// Adding this to a position along the edge gives it in the next room.
    shift: i32,
    /// The hero arrives here on the other axis.
    across: i32,
    /// These columns and rows of the next room are solid or sloped in a conditional layer.
    gates: HashSet<(i32, i32)>,
}

fn size(level: &Level) -> [i32; 2] {
    [level.width, level.height].map(|cells| cells as i32 * CELL)
}

impl<'a> Seam<'a> {
    pub fn new(
        levels: &'a [Level],
        (from, edge, level): (usize, Edge, usize),
        hero: &'a Hero,
    ) -> Self {
        let (from, to) = (&levels[from], &levels[level]);
        let [own, other] = [from, to].map(|it| it.room.as_ref().expect("it is a room").bounds);
        let cells = to.conditional_layers.iter().flat_map(|layer| &layer.cells);
        let gate = |&(cell, tile): &(usize, u32)| {
            let kind = to.tiles[tile as usize].kind;
            let at = ((cell % to.width) as i32, (cell / to.width) as i32);
            (kind.is_solid() || kind.is_slope()).then_some(at)
        };
        Self {
            from,
            edge,
            to,
            level,
            hero,
            shift: match edge.is_side() {
                true => own.y - other.y,
                false => own.x - other.x,
            },
            across: match edge {
                Edge::Right | Edge::Below => 0,
                Edge::Left => other.w - hero.figure.hitbox.w,
                Edge::Above => other.h - hero.figure.hitbox.h,
            },
            gates: cells.filter_map(gate).collect(),
        }
    }

    fn is_side_view(&self) -> bool {
        [self.from, self.to].iter().all(|it| it.view == View::Side)
    }

    /// Whether a box of the next room is free, whatever has happened there.
    fn is_free(&self, area: Rect) -> bool {
        let is_wall = |(column, row)| self.to.kind_at(column, row).is_wall();
        !points(cells_under(area)).any(|cell| is_wall(cell) || self.is_gate(cell))
            && match self.edge.is_side() {
                true => !self.to.overlaps_slope(area),
                false => !self.to.has_slope_in(area),
            }
    }

    fn is_gate(&self, cell @ (column, row): (i32, i32)) -> bool {
        self.to.kind_at(column, row) == TileKind::Lock || self.gates.contains(&cell)
    }

    /// Whether a hero can ever be at a place of the room that is left.
    fn may_leave_from(&self, x: i32, y: i32) -> bool {
        let at = self.hero.crouched(Rect {
            x,
            y,
            ..self.hero.figure.hitbox
        });
        !points(cells_under(at)).any(|(column, row)| self.from.kind_at(column, row).is_wall())
    }

    /// Warns if a box that is not free would be, once its locks and gates are open.
    fn warn_of_gate(&self, cx: &Context, area: Rect) -> bool {
        let kind = |(column, row)| self.to.kind_at(column, row);
        let is_fixed =
            |cell| !self.is_gate(cell) && (kind(cell).is_wall() || kind(cell).is_slope());
        let gate = points(cells_under(area)).find(|&cell| self.is_gate(cell));
        let Some((column, row)) = gate.filter(|_| !points(cells_under(area)).any(is_fixed)) else {
            return false;
        };
        let message = format!(
            "a lock or a layer with `if` is too near the edge, so the hero cannot come in here from `{}` even while it is open",
            self.from.name
        );
        let warning = Diagnostic::warning(self.to.place_of(column, row), message);
        cx.report(warning.help("move it in, so that the hero fits between it and the edge"));
        true
    }

    /// Lists the columns of the room that is left where the one above or below leaves no space.
    pub fn closed_columns(&self, cx: &Context) -> Vec<usize> {
        let entrance = Rect {
            x: 0,
            y: self.across,
            w: size(self.to)[0],
            h: self.hero.figure.hitbox.h,
        };
        let row = match self.edge {
            Edge::Above => 0,
            _ => self.from.height - 1,
        };
        let mut has_warned = false;
        let is_closed = |&column: &usize| {
            let strip = Rect {
                x: column as i32 * CELL + self.shift,
                w: CELL,
                ..entrance
            };
            let blocked = strip.intersection(entrance).filter(|&it| !self.is_free(it));
            if let Some(strip) = blocked.filter(|_| !self.from.tile_at(column, row).kind.is_wall())
            {
                has_warned = has_warned || self.warn_of_gate(cx, strip);
            }
            blocked.is_some()
        };
        (0..self.from.width).filter(is_closed).collect()
    }

    pub fn passages(&self, cx: &Context) -> Vec<Passage> {
        match self.edge.is_side() {
            true => self.passages_of_side(cx),
            false => self.holes(),
        }
    }

    fn passage(&self, from: RangeInclusive<i32>, to: RangeInclusive<i32>) -> Passage {
        Passage {
            edge: self.edge,
            level: self.level,
            from,
            shift: self.shift,
            to,
            across: self.across,
            is_low: false,
            ledge: None,
        }
    }

    fn passages_of_side(&self, cx: &Context) -> Vec<Passage> {
        let (hitbox, [width, height]) = (self.hero.figure.hitbox, size(self.from));
        let x = match self.edge {
            Edge::Right => width - hitbox.w,
            _ => 0,
        };
        let (mut passages, mut has_warned) = (Vec::<Passage>::new(), false);
        let has_sky = (0..self.from.width).any(|it| !self.from.tile_at(it, 0).kind.is_wall());
        for y in -SKY * i32::from(has_sky) - self.hero.duck()..height {
            let middle = (y + hitbox.h / 2).clamp(0, height - 1) + self.shift;
            if !(0..size(self.to)[1]).contains(&middle) || !self.may_leave_from(x, y) {
                continue;
            }
            let arriving = Rect {
                x: self.across,
                y: y + self.shift,
                ..hitbox
            };
            let lift = |is_low| Some((is_low, self.lift(arriving, is_low)?));
            let Some((is_low, lift)) =
                lift(false).or_else(|| lift(true).filter(|_| self.is_side_view()))
            else {
                has_warned = has_warned || self.warn_of_gate(cx, arriving);
                continue;
            };
            let arrival = arriving.y - lift;
            // A passage goes on while the arrivals follow each other, and then while they stay put.
            let goes_on = |last: &&mut Passage| {
                let is_level = last.from.end() + self.shift == *last.to.end();
                (*last.from.end(), last.is_low) == (y - 1, is_low)
                    && (arrival == *last.to.end() || is_level && lift == 0)
            };
            match passages.last_mut().filter(goes_on) {
                Some(last) => {
                    (last.from, last.to) = (*last.from.start()..=y, *last.to.start()..=arrival)
                }
                None => passages.push(Passage {
                    is_low,
                    ..self.passage(y..=y, arrival..=arrival)
                }),
            }
        }
        passages
    }

    /// Returns how far a box must go up to be free. It goes up only where a slope carries on from
    /// the edge.
    fn lift(&self, standing: Rect, is_low: bool) -> Option<i32> {
        let area = match is_low {
            true => self.hero.crouched(standing),
            false => standing,
        };
        let lifted = |area: Rect, lift| Rect {
            y: area.y - lift,
            ..area
        };
        let first_column = Rect {
            x: match self.edge {
                Edge::Right => area.x,
                _ => area.x + area.w - 1,
            },
            w: 1,
            ..area
        };
        let can_rise =
            |lift| self.to.has_slope_in(area) && self.is_free(lifted(first_column, lift));
        let mut lifts = (0..=area.w).take_while(|&lift| lift == 0 || can_rise(lift));
        lifts.find(|&lift| self.is_free(lifted(area, lift)))
    }

    /// Lists the passages of a top or a bottom. Each takes a hero who is partly over its hole, since
    /// what lies beside that is either closed or no part of this seam.
    fn holes(&self) -> Vec<Passage> {
        let hitbox = self.hero.figure.hitbox;
        let at = |x| Rect {
            x,
            y: self.across,
            ..hitbox
        };
        let last = (size(self.to)[0] - hitbox.w).min(self.shift + size(self.from)[0] - 1);
        let first = (self.shift - hitbox.w + 1).max(0);
        let free = Vec::from_iter((first..=last).filter(|&x| self.is_free(at(x))));
        let mut passages = Vec::<Passage>::new();
        for hole in free.chunk_by(|left, right| left + 1 == *right) {
            let to = hole[0]..=hole[hole.len() - 1];
            // Seen from above, the whole edge is a wall, which lets the hero through only at a passage.
            let overhang = if self.from.view == View::Side {
                hitbox.w - 1
            } else {
                0
            };
            let reach = to.start() - overhang..=to.end() + overhang;
            let y = match self.edge {
                Edge::Above if self.from.view == View::TopDown => 0,
                Edge::Above => -self.hero.duck(),
                _ => size(self.from)[1] - hitbox.h,
            };
            if !reach
                .clone()
                .any(|x| self.may_leave_from(x - self.shift, y))
            {
                continue;
            }
            let ledges = match self.edge {
                Edge::Above if self.to.view == View::Side => {
                    ledges::along(self.to, at(hole[0]), hole.len())
                }
                _ => vec![None; hole.len()],
            };
            let ledge = |&x: &i32| ledges[(x.clamp(*to.start(), *to.end()) - hole[0]) as usize];
            for part in Vec::from_iter(reach).chunk_by(|left, right| ledge(left) == ledge(right)) {
                let from = part[0] - self.shift..=part[part.len() - 1] - self.shift;
                passages.push(Passage {
                    ledge: ledge(&part[0]),
                    ..self.passage(from, to.clone())
                });
            }
        }
        passages
    }
}
