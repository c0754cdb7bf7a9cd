//! Draws what the engine collides over a picture. It only reads, so the game plays the same.

use super::collisions::{Body, Collisions, Who};
use crate::engine::{ActorRole, CELL, Ground, HitBox};
use crate::machine::{CYCLES_PER_FRAME, Frame, HEIGHT, WIDTH};
use crate::play::{Game, Ink};

/// Nothing moves farther in a frame, unless it is put somewhere else.
const TOP_SPEED: i32 = 8;
const BAR_LINES: usize = 3;

/// Draws the frame that is `shown`. Where each body is `next` tells which way it is going.
fn draw_collisions(picture: &mut Frame, shown: &Collisions, next: &Collisions) {
    let mut pen = Pen { picture, shown };
    pen.terrain();
    for body in &shown.bodies {
        let later = next.bodies.iter().find(|later| later.who == body.who);
        for cell in leading_cells(body, later.map_or(body.at, |later| later.at)) {
            pen.outline(cell, Ink::Blue, 1);
        }
        for area in combined_areas(body, &shown.bodies) {
            pen.outline(area, Ink::Blue, 1);
        }
    }
    for body in &shown.bodies {
        let spacing = if body.boxes.is_empty() { 1 } else { 2 };
        pen.outline(body.at, Ink::Orange, spacing);
        for &inner in &body.boxes {
            pen.outline(inner, Ink::Orange, 1);
        }
    }
    for &Body { at, .. } in &shown.bodies {
        for [x, y] in [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]] {
            pen.dot([at.x + x, at.y + y], Ink::Purple);
        }
    }
}

/// Draws a bar along the bottom, on which the screen's width is a whole frame.
fn draw_cycles(picture: &mut Frame, cycles: u64, lagged: bool) {
    let used = (cycles * WIDTH as u64).div_ceil(CYCLES_PER_FRAME.into()) as usize;
    let ink = if lagged { Ink::Red } else { Ink::White };
    let bar = &mut picture[(HEIGHT - BAR_LINES) * WIDTH..];
    bar.fill(Ink::Black as u8);
    for line in bar.chunks_mut(WIDTH).skip(1) {
        line[..used.min(WIDTH)].fill(ink as u8);
    }
}

/// The cells that a body's leading edges lie in where it wants to go.
fn leading_cells(body: &Body, later: HitBox) -> Vec<HitBox> {
    let ignores_tiles = match body.who {
        Who::Actor { role, .. } => role == ActorRole::Platform,
        who => who == Who::Weapon,
    };
    let HitBox { x, y, w, h } = body.at;
    let (across, down) = (later.x - x, later.y - y);
    if ignores_tiles || across.abs().max(down.abs()) > TOP_SPEED {
        return Vec::new();
    }
    let across = if across == 0 { body.creep } else { across };
    let cell = |pixel: i32| pixel.div_euclid(CELL);
    let edge = |first, size, step| cell(first + step + if step > 0 { size - 1 } else { 0 });
    let mut cells = Vec::new();
    if across != 0 {
        cells.extend((cell(y)..=cell(y + h - 1)).map(|row| [edge(x, w, across), row]));
    }
    if down != 0 {
        let columns = cell(later.x)..=cell(later.x + w - 1);
        cells.extend(columns.map(|column| [column, edge(y, h, down)]));
    }
    let square = |[column, row]: [i32; 2]| HitBox {
        x: column * CELL,
        y: row * CELL,
        w: CELL,
        h: CELL,
    };
    cells.into_iter().map(square).collect()
}

/// For each size of actor that a body of the hero's can meet, the positions at which it would.
fn combined_areas(own: &Body, bodies: &[Body]) -> Vec<HitBox> {
    let meets = |other: &&Body| match (own.who, other.who) {
        (Who::Hero, Who::Actor { .. }) => true,
        (Who::Weapon | Who::Shot(_), Who::Actor { role, .. }) => role == ActorRole::Enemy,
        _ => false,
    };
    let mut areas = Vec::new();
    for other in bodies.iter().filter(meets) {
        let (wider, taller) = (other.at.w - 1, other.at.h - 1);
        let area = HitBox {
            x: own.at.x - wider,
            y: own.at.y - taller,
            w: own.at.w + wider,
            h: own.at.h + taller,
        };
        if !areas.contains(&area) {
            areas.push(area);
        }
    }
    areas
}

/// Draws in pixels of the map.
struct Pen<'a> {
    picture: &'a mut Frame,
    shown: &'a Collisions,
}

impl Pen<'_> {
    fn dot(&mut self, [x, y]: [i32; 2], ink: Ink) {
        let (x, y) = (x - self.shown.camera[0], y - self.shown.camera[1]);
        if (0..WIDTH as i32).contains(&x) && self.shown.uncovered.contains(&y) {
            self.picture[y as usize * WIDTH + x as usize] = ink as u8;
        }
    }

    /// Draws a box's outermost pixels; a `spacing` of 2 dots them.
    fn outline(&mut self, HitBox { x, y, w, h }: HitBox, ink: Ink, spacing: usize) {
        for column in (x..x + w).step_by(spacing) {
            self.dot([column, y], ink);
            self.dot([column, y + h - 1], ink);
        }
        for row in (y..y + h).step_by(spacing) {
            self.dot([x, row], ink);
            self.dot([x + w - 1, row], ink);
        }
    }

    /// Outlines and hatches what is solid, and dashes the top of what can only be stood on.
    fn terrain(&mut self) {
        let shown = self.shown;
        let is_solid = |pixel| shown.ground(pixel).blocks(pixel);
        let [left, top] = shown.camera;
        for y in top..top + HEIGHT as i32 {
            for x in left..left + WIDTH as i32 {
                let is_marked = if is_solid([x, y]) {
                    let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
                    (x + y) % 4 == 0 || !around.into_iter().all(is_solid)
                } else {
                    shown.ground([x, y]) == Ground::Floor && y % CELL == 0 && x % 4 != 3
                };
                if is_marked {
                    self.dot([x, y], Ink::Red);
                }
            }
        }
    }
}

/// Draws over a game's pictures, from frame to frame.
#[derive(Default)]
pub(crate) struct Overlay {
    /// What the last picture showed.
    shown: Option<Collisions>,
}

impl Overlay {
    /// Lets `step` play one frame and give its picture, and draws over that.
    pub(crate) fn over<T>(
        &mut self,
        game: &mut Game,
        step: impl FnOnce(&mut Game) -> (T, Frame),
    ) -> (T, Frame) {
        let collisions = |game: &Game| {
            let machine = &game.machine;
            game.layout()?
                .collisions(machine.rom(), |address| machine.peek(address))
        };
        if !game.lagged() {
            self.shown = collisions(game);
        }
        let busy_before = game.machine.busy_cycles();
        let (result, mut picture) = step(game);
        let next = (!game.lagged()).then(|| collisions(game));
        let next = next.as_ref().unwrap_or(&self.shown);
        if let (Some(shown), Some(next)) = (&self.shown, next) {
            draw_collisions(&mut picture, shown, next);
        }
        draw_cycles(
            &mut picture,
            (game.machine.busy_cycles() - busy_before) * u64::from(CYCLES_PER_FRAME)
                / game.machine.cycles_per_frame(),
            game.lagged(),
        );
        (result, picture)
    }
}
