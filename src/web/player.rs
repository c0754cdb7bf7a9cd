//! A machine that paints its frames for a canvas.

use crate::all_sprites::{AllSprites, Marks};
use crate::machine::{Buttons, HEIGHT, Machine, WIDTH, eight_bit};

type Pixel = [u8; 4];

pub(super) struct Player {
    pub machine: Machine,
    /// A ROM that Toehold did not build has none.
    pub marks: Option<Marks>,
    all_sprites: AllSprites,
    shades: [Pixel; 4],
    canvas: Vec<Pixel>,
}

impl Player {
    pub fn new(rom: Vec<u8>) -> Option<Self> {
        Some(Self {
            machine: Machine::new(rom).ok()?,
            marks: None,
            all_sprites: AllSprites::default(),
            shades: Default::default(),
            canvas: vec![Pixel::default(); WIDTH * HEIGHT],
        })
    }

    pub fn set_shade(&mut self, shade: usize, colour: u32) {
        self.shades[shade] = (colour << 8 | 0xFF).to_be_bytes();
    }

    pub fn step(&mut self, buttons: Buttons, shows_all_sprites: bool) {
        let marks = self.marks.filter(|_| shows_all_sprites);
        self.all_sprites.step(&mut self.machine, buttons, marks);
    }

    pub fn paint(&mut self) -> &[u8] {
        if let Some(frame) = self.all_sprites.colours(&self.machine) {
            for (pixel, &colour) in self.canvas.iter_mut().zip(frame) {
                let [red, green, blue] = eight_bit(colour);
                *pixel = [red, green, blue, 0xFF];
            }
            return self.canvas.as_flattened();
        }
        let (picture, shades) = (self.all_sprites.picture(&self.machine), self.shades);
        for (pixel, &shade) in self.canvas.iter_mut().zip(picture) {
            *pixel = shades[usize::from(shade & 3)];
        }
        self.canvas.as_flattened()
    }
}
