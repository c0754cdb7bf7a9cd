//! Draws the levels that a search has been in, one below the other, with what it found.

use std::collections::HashMap;
use std::io::{self, Write};

use super::Exploration;
use super::player::LONGEST_ABSENCE;
use super::senses::Senses;
use crate::engine::abi::{
    HIGH_TILES, LOW_TILES, OAM_FLIP_X, OAM_FLIP_Y, SECOND_VIDEO_BANK, TILE_BYTES,
};
use crate::engine::{CELL, HitBox, Terrain};
use crate::machine::{Machine, Model};
use crate::play::{COLOURS, Colour, Ink, lettering};

/// The band with a level's name.
const HEADING: usize = 14;
/// The first of the four colours of a cell that the hero has reached.
const REACHED: u8 = COLOURS.len() as u8;
const TINTS: [Colour; 4] = [
    [0xff, 0xe0, 0x70],
    [0xe0, 0xb0, 0x38],
    [0x90, 0x70, 0x20],
    [0x48, 0x38, 0x10],
];
/// A step of the hero's that is longer than this goes through a door.
const LONGEST_STEP: i32 = 16;

/// A picture of indices into the colours.
struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    fn set(&mut self, [x, y]: [i32; 2], colour: u8) {
        if (0..self.width as i32).contains(&x) && y >= 0 {
            let pixel = self.pixels.get_mut(y as usize * self.width + x as usize);
            pixel.into_iter().for_each(|pixel| *pixel = colour);
        }
    }

    /// Draws a line that is two pixels thick.
    fn line(&mut self, from: [i32; 2], to: [i32; 2], ink: Ink) {
        let steps = distance(from, to).max(1);
        for step in 0..=steps {
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step / steps);
            for pixel in [[x, y], [x - 1, y], [x, y - 1], [x - 1, y - 1]] {
                self.set(pixel, ink as u8);
            }
        }
    }

    fn frame(&mut self, HitBox { x, y, w, h }: HitBox, ink: Ink) {
        let limit = |at: i32| at.clamp(-1, 1 << 13);
        let [left, right, top, bottom] = [x - 1, x + w + 1, y - 1, y + h + 1].map(limit);
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
        for (side, &corner) in corners.iter().enumerate() {
            self.line(corner, corners[(side + 1) % 4], ink);
        }
    }
}

/// The register that picks a bank of a Color's video memory.
const VIDEO_BANK: u16 = 0xFF4F;

fn distance(from: [i32; 2], to: [i32; 2]) -> i32 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

impl Exploration {
    /// Writes a PNG. Only one level is in memory at a time.
    pub(crate) fn draw(&self, out: impl Write) -> io::Result<()> {
        let size = |level: usize| self.layout.level_layouts[level].size.map(usize::from);
        let levels = || self.findings.levels.keys().copied();
        let width = levels().map(|level| size(level)[0]).max().unwrap_or(0);
        let height: usize = levels().map(|level| HEADING + size(level)[1]).sum();
        let mut encoder = png::Encoder::new(out, width as u32, height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette([&COLOURS[..], &TINTS].concat().into_flattened());
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        let paths = self.paths();
        for level in levels() {
            let blank = |height| Canvas {
                width,
                pixels: vec![Ink::Black as u8; width * height],
            };
            let mut heading = blank(HEADING);
            for (x, column) in (4..).zip(lettering(&self.layout.level_names[level])) {
                (0..8)
                    .filter(|y| column >> y & 1 != 0)
                    .for_each(|y| heading.set([x, 4 + y], Ink::White as u8));
            }
            let mut map = blank(size(level)[1]);
            self.draw_cells(level, &mut map);
            self.draw_marks(level, paths.get(&level).map_or(&[], |path| path), &mut map);
            rows.write_all(&heading.pixels)?;
            rows.write_all(&map.pixels)?;
        }
        rows.finish()?;
        Ok(writer.finish()?)
    }

    fn draw_cells(&self, level: usize, canvas: &mut Canvas) -> Option<()> {
        let mut machine = self.loaded(level)?;
        let terrain = Terrain::find(&self.layout, self.machine.rom(), level)?;
        let reached = &self.findings.levels[&level].cells;
        let [width, height] = self.layout.level_layouts[level].size.map(i32::from);
        for (column, row) in (0..height / CELL).flat_map(|y| (0..width / CELL).map(move |x| (x, y)))
        {
            let tile = terrain.tile([column * CELL, row * CELL])?;
            // A Color's palettes go from light to dark, so its tiles look right in shades too.
            let attributes = terrain.attributes([column * CELL, row * CELL]);
            let attributes = attributes
                .filter(|_| machine.model() == Model::Cgb)
                .unwrap_or(0);
            let flip = |bit: u8| if attributes & bit == 0 { 0 } else { 7 };
            machine.poke(VIDEO_BANK, u8::from(attributes & SECOND_VIDEO_BANK != 0));
            let tiles = if tile < 128 { HIGH_TILES } else { LOW_TILES };
            let first = u8::from(reached.contains(&[column, row])) * REACHED;
            for y in 0..CELL {
                let address = tiles + u16::from(tile) * TILE_BYTES as u16 + 2 * y as u16;
                let [low, high] = [address, address + 1].map(|address| machine.peek(address));
                for x in 0..CELL {
                    let shade = (low >> (7 - x) & 1) + 2 * (high >> (7 - x) & 1);
                    canvas.set(
                        [
                            column * CELL + (x ^ flip(OAM_FLIP_X)),
                            row * CELL + (y ^ flip(OAM_FLIP_Y)),
                        ],
                        first + shade,
                    );
                }
            }
        }
        Some(())
    }

    fn draw_marks(&self, level: usize, path: &[[i32; 2]], canvas: &mut Canvas) {
        for &[from, to] in path.array_windows() {
            if distance(from, to) <= LONGEST_STEP {
                canvas.line(from, to, Ink::Blue);
            }
        }
        for landmark in self.landmarks_of(level) {
            match self.findings.has_reached(landmark) {
                true => canvas.frame(landmark.area, Ink::Black),
                false => {
                    let HitBox { x, y, w, h } = landmark.area;
                    canvas.frame(landmark.area, Ink::Red);
                    canvas.line([x, y], [x + w, y + h], Ink::Red);
                    canvas.line([x + w, y], [x, y + h], Ink::Red);
                }
            }
        }
    }

    /// A machine that has a level's tiles in its video memory.
    fn loaded(&self, level: usize) -> Option<Machine> {
        let mut rom = self.machine.rom().to_vec();
        self.layout.start_at(&mut rom, level);
        let mut machine = Machine::of_model(Model::Dmg, &rom)
            .or_else(|_| Machine::new(rom))
            .ok()?;
        let has_loaded = (0..LONGEST_ABSENCE).any(|_| {
            machine.run_frame();
            machine.peek(self.layout.at.in_level) != 0
        });
        has_loaded.then_some(machine)
    }

    /// Plays the route, and gives the places of the hero's centre in each level.
    fn paths(&self) -> HashMap<usize, Vec<[i32; 2]>> {
        let script = (self.route.as_ref().map(|route| route.script())).unwrap_or_default();
        let (mut machine, senses) = (self.machine.clone(), Senses::new(&self.layout));
        let mut paths: HashMap<_, Vec<_>> = HashMap::new();
        for buttons in script.buttons().take(script.frames() as usize) {
            machine.set_buttons(buttons);
            machine.run_frame();
            if let Some(game) = senses.read(&machine) {
                (paths.entry(game.level()).or_default()).push(game.hero().centre());
            }
        }
        paths
    }
}
