//! Games in colour, and scenery that moves.

mod art;
mod consoles;
mod depth;
mod fit;
mod keys;
mod panel;

use super::bench::Bench;
use super::world::{World, noise};
use crate::machine::{Model, WIDTH};
use crate::project::Colour;

/// A PNG whose pixels are `0xrrggbb` or transparent.
fn painted(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Option<u32>) -> Vec<u8> {
    let pixels = (0..width * height).map(|at| pixel(at % width, at / width));
    let samples =
        Vec::from_iter(pixels.flat_map(|it| it.map_or(0, |rgb| rgb << 8 | 0xff).to_be_bytes()));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&samples)
        .unwrap();
    bytes
}

/// A picture for `tiles.png`, from the pixels of each character's tile.
fn tileset(pixel: impl Fn(char, usize, usize) -> Option<u32>) -> Vec<u8> {
    painted(8, 512 * 8, |x, y| {
        pixel(char::from_u32(y as u32 / 8).unwrap(), x, y % 8)
    })
}

/// A colour that looks random.
fn some_colour(seed: u64, palette: usize, index: usize) -> u32 {
    noise(seed, 1000 + palette, index) as u32 & 0xff_ffff
}

impl World {
    fn in_colour(self, consoles: &str) -> Self {
        self.top_key(&format!("colour = '{consoles}'"))
    }

    /// Plays until the first level has faded in.
    fn play_on(&self, model: Model) -> Bench {
        let mut bench = Bench::power_on_in(
            model,
            self.build().unwrap_or_else(|errors| panic!("{errors}")),
        );
        bench.await_level();
        bench.hold(16, super::bench::NONE);
        bench
    }
}

impl Bench {
    fn colour_at(&self, x: usize, y: usize) -> Colour {
        Colour(self.machine.colour_frame().unwrap()[y * WIDTH + x])
    }

    /// Whether a pixel of the screen shows a colour. On a Game Boy it must be an even grey.
    fn shows(&self, x: usize, y: usize, rgb: u32) -> bool {
        match self.machine.model() {
            Model::Cgb => self.colour_at(x, y) == Colour::of_hex(rgb),
            Model::Dmg => u32::from(self.machine.frame()[y * WIDTH + x]) == 3 - (rgb & 0xff) / 85,
        }
    }

    /// Checks some lines of the screen, but for the hero and what is near that. `expected` takes a
    /// pixel of the screen, and the camera.
    #[track_caller]
    fn assert_shows(
        &self,
        lines: std::ops::Range<usize>,
        expected: impl Fn([i32; 2], [i32; 2]) -> u32,
    ) {
        let (camera, hero) = (self.shown.camera.unwrap(), self.shown.hero.unwrap().at);
        for (x, y) in lines.flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            let [across, down] = [camera[0] + x as i32 - hero.x, camera[1] + y as i32 - hero.y];
            if !((0..hero.w).contains(&across) && (0..hero.h + 8).contains(&down)) {
                let rgb = expected([x as i32, y as i32], camera);
                assert!(
                    self.shows(x, y, rgb),
                    "({x}, {y}) is not {rgb:06x} with the camera at {camera:?}"
                );
            }
        }
    }
}
