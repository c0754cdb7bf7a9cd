//! Warns of gaps and ladders that are too narrow for the hero, and of what no way leads to.
//!
//! The search lets the hero fly and opens every block, so it finds only what no skill gets past.

use std::collections::VecDeque;
use std::ops::Range;

use crate::project::geometry::{cells_under, points};
use crate::project::{
    Action, ActorKind, CELL, Context, Diagnostic, Hero, Hook, Level, ObjectClass, Rect, Role,
    Stock, TileKind, Trigger, View,
};

type Point = (i32, i32);

pub(super) fn warn(cx: &Context, levels: &[Level], hero: &Hero, actors: &[ActorKind]) {
    let start = |level: &Level| vec![level.standing(&hero.figure, &level.hero)];
    let mut starts: Vec<Vec<Rect>> = levels.iter().map(start).collect();
    for trigger in levels.iter().flat_map(|level| &level.triggers) {
        if let Action::Exit(Some(to)) | Action::Door { to, .. } = trigger.action {
            starts[to.level].push(to.at);
        }
    }
    for passage in levels.iter().flat_map(Level::passages) {
        starts[passage.level].push(passage.arrival(*passage.to.end(), hero.figure.hitbox));
    }
    for (level, starts) in levels.iter().zip(starts) {
        let starts = Vec::from_iter(starts.into_iter().map(|at| hero.crouched(at)));
        let reach = Reach::new(level, hero.crouched(hero.figure.hitbox), &starts);
        let holes = reach.warn_of_ladders(cx);
        // A conditional layer may open the way.
        if level.conditional_layers.is_empty() {
            reach.warn_of_gaps(cx, actors, &holes);
        }
    }
}

/// Returns where the hero must be for a trigger to act. Seen from above, what is used can lie a cell ahead.
fn within_reach(level: &Level, trigger: &Trigger) -> Rect {
    let is_used = matches!(
        trigger.action,
        Action::Sign(_)
            | Action::Door {
                on_touch: false,
                ..
            }
    ) || trigger.scripting.on(Hook::Use).is_some();
    let reach = if is_used && level.view == View::TopDown {
        CELL + 1
    } else {
        0
    };
    let Rect { x, y, w, h } = trigger.area;
    Rect {
        x: x - reach,
        y: y - reach,
        w: w + 2 * reach,
        h: h + 2 * reach,
    }
}

/// A cell map holds a value for each cell of a level, and of the sky just above it.
struct CellMap<T> {
    area: Rect,
    values: Vec<T>,
}

impl<T: Copy + Default> CellMap<T> {
    fn new(area: Rect) -> Self {
        Self {
            area,
            values: vec![T::default(); (area.w * area.h) as usize],
        }
    }

    fn index(&self, (column, row): Point) -> Option<usize> {
        let row = row - self.area.y;
        ((0..self.area.w).contains(&column) && (0..self.area.h).contains(&row))
            .then(|| (row * self.area.w + column) as usize)
    }

    fn get(&self, cell: Point) -> T {
        self.index(cell)
            .map_or_else(T::default, |index| self.values[index])
    }

    fn set(&mut self, cell: Point, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }
}

fn neighbours((x, y): Point) -> [Point; 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

/// The reach of the hero is the cells of a level that the hit box can overlap.
struct Reach<'a> {
    level: &'a Level,
    hitbox: Rect,
    reached: CellMap<bool>,
}

impl<'a> Reach<'a> {
    fn new(level: &'a Level, hitbox: Rect, starts: &[Rect]) -> Self {
        // A box gets wherever it can while it is lined up with the cells.
        let body = cells_under(Rect {
            x: 0,
            y: 0,
            ..hitbox
        });
        let area = Rect {
            x: 0,
            y: -body.h,
            w: level.width as i32,
            h: level.height as i32 + body.h,
        };
        let (mut tried, mut reached) = (CellMap::<bool>::new(area), CellMap::new(area));
        let corner = |start: &Rect| {
            (
                start.x.div_euclid(CELL),
                start.y.div_euclid(CELL).max(area.y),
            )
        };
        let mut untried: Vec<Point> = starts.iter().map(corner).collect();
        while let Some((x, y)) = untried.pop() {
            let cells = Rect { x, y, ..body };
            if tried.get((x, y)) || !area.holds(cells) {
                continue;
            }
            tried.set((x, y), true);
            if points(cells).all(|(column, row)| !level.kind_at(column, row).is_wall()) {
                points(cells).for_each(|cell| reached.set(cell, true));
                untried.extend(neighbours((x, y)));
            }
        }
        Self {
            level,
            hitbox,
            reached,
        }
    }

    fn is(&self, (column, row): Point, kind: TileKind) -> bool {
        self.level.kind_at(column, row) == kind
    }

    fn is_wall(&self, (column, row): Point) -> bool {
        self.level.kind_at(column, row).is_wall()
    }

    /// Returns the pixels across of the cells in a row that are joined to one and pass a test.
    fn run(&self, (column, row): Point, test: impl Fn(Point) -> bool) -> Range<i32> {
        // What lies farther off than the widest hero makes no difference.
        const FARTHEST: i32 = 16;
        let length = |step: i32| {
            let columns = (1..FARTHEST).map(|distance| column + step * distance);
            columns
                .take_while(|&x| (0..self.level.width as i32).contains(&x) && test((x, row)))
                .count() as i32
        };
        (column - length(-1)) * CELL..(column + length(1) + 1) * CELL
    }

    fn gap(&self, cell: Point) -> Range<i32> {
        self.run(cell, |cell| !self.is_wall(cell))
    }

    /// Whether a hero who climbs up from the cell below gets into this cell's row.
    fn can_climb_into(&self, (column, row): Point) -> bool {
        let Rect { w, h, .. } = self.hitbox;
        let gap = self.gap((column, row));
        if !self.is((column, row + 1), TileKind::Ladder) {
            return gap.len() as i32 >= w;
        }
        // The engine moves the hero toward the ladder's middle, as far as the walls below allow.
        let ladder = self.run((column, row + 1), |cell| self.is(cell, TileKind::Ladder));
        let margin = CELL.max(w / 2).min(ladder.len() as i32 / 2);
        let below = (row + 1..=row + (h + CELL - 1) / CELL).map(|row| (column, row));
        let walls = below
            .take_while(|&cell| !self.is_wall(cell))
            .map(|cell| self.gap(cell));
        let room = walls.reduce(|one, other| one.start.max(other.start)..one.end.min(other.end));
        let room = room.unwrap_or(gap.clone());
        (ladder.start + margin..=ladder.end - margin)
            .map(|middle| (middle - w / 2).min(room.end - w).max(room.start))
            .any(|left| gap.start <= left && left + w <= gap.end)
    }

    /// Warns of each place where a climbing hero is stopped, and returns those cells.
    fn warn_of_ladders(&self, cx: &Context) -> Vec<Point> {
        let stops = |(column, row): Point| {
            self.is((column, row), TileKind::Ladder)
                && !self.is_wall((column, row - 1))
                && !self.can_climb_into((column, row))
        };
        let mut holes = Vec::new();
        for (column, row) in points(self.reached.area).filter(|&cell| stops(cell)) {
            holes.push((column, row));
            let is_near = [1, -1]
                .iter()
                .any(|step| self.reached.get((column, row + step)));
            if !is_near || stops((column, row + 1)) || stops((column - 1, row)) {
                continue;
            }
            let (width, gap) = (self.hitbox.w, self.gap((column, row)).len() as i32);
            let cause = match gap < width {
                true => format!("the gap is {gap}"),
                false => {
                    "a climber keeps to the ladder's middle, and so hits the solid cell beside it"
                        .into()
                }
            };
            let message = format!(
                "the hero does not fit up this ladder: the hit box is {width} pixels wide, and {cause}"
            );
            cx.report(Diagnostic::warning(self.level.place_of(column, row), message).help("clear the cells beside the ladder, make them `one-way`, or narrow the hero's `hitbox`"));
        }
        holes
    }

    /// Warns of each gap that is the only way to a trigger or a pickup, unless it is one of `holes`,
    /// and of each of those that is walled in.
    fn warn_of_gaps(&self, cx: &Context, actors: &[ActorKind], holes: &[Point]) {
        let level = self.level;
        let pickups = level
            .objects
            .iter()
            .filter_map(|object| match object.class {
                ObjectClass::Actor(index) if matches!(actors[index].role, Role::Pickup { .. }) => {
                    let area = level.standing(&actors[index].figure, object);
                    // Coins behind a wall may be there to be looked at.
                    Some((&object.place, area, actors[index].gives(Stock::Coin)))
                }
                _ => None,
            });
        let goals = level
            .triggers
            .iter()
            .map(|trigger| (&trigger.place, within_reach(level, trigger), false))
            .chain(pickups);
        let cells = |area| {
            points(
                cells_under(area)
                    .intersection(self.reached.area)
                    .unwrap_or_default(),
            )
        };
        let mut missed = goals
            .filter(|&(_, area, _)| !cells(area).any(|cell| self.reached.get(cell)))
            .peekable();
        // A hero who starts in a wall reaches nothing, which is reported as that.
        if missed.peek().is_none() || !self.reached.values.contains(&true) {
            return;
        }
        let entrances = self.entrances();
        let mut named = holes.to_vec();
        for (place, area, may_be_for_show) in missed {
            let entrance = cells(area).find_map(|cell| entrances.get(cell));
            let is_buried = cells(area).all(|cell| self.is_wall(cell));
            if entrance.is_none() && cells(area).next().is_some() && (is_buried || !may_be_for_show)
            {
                let (cause, help) = match is_buried {
                    true => (
                        "it lies wholly inside solid tiles",
                        "move it, or stretch it into the open",
                    ),
                    false => (
                        "solid tiles close it off",
                        "move it, or open a way or a door to it",
                    ),
                };
                let message = format!("the hero can never touch this object: {cause}");
                cx.report(Diagnostic::warning(place.clone(), message).help(help));
            }
            if let Some((column, row)) = entrance.filter(|cell| !named.contains(cell)) {
                named.push((column, row));
                let Rect { w, h, .. } = self.hitbox;
                let message = format!(
                    "the hero, whose hit box is {w}x{h}, does not fit through this gap, and no wider way leads to {place}"
                );
                cx.report(
                    Diagnostic::warning(level.place_of(column, row), message)
                        .help("widen the gap, or make the hero's `hitbox` smaller"),
                );
            }
        }
    }

    /// Finds for each open cell out of reach where the shortest way to it leaves the hero's reach.
    fn entrances(&self) -> CellMap<Option<Point>> {
        let mut entrances = CellMap::<Option<Point>>::new(self.reached.area);
        let mut queue: VecDeque<Point> = points(self.reached.area)
            .filter(|&cell| self.reached.get(cell))
            .collect();
        while let Some(from) = queue.pop_front() {
            for cell in neighbours(from) {
                let is_new = entrances.index(cell).is_some() && entrances.get(cell).is_none();
                if is_new && !self.reached.get(cell) && !self.is_wall(cell) {
                    entrances.set(cell, entrances.get(from).or(Some(cell)));
                    queue.push_back(cell);
                }
            }
        }
        entrances
    }
}
