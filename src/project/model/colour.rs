//! Colours, and the consoles that a game is made for.

use std::fmt;

/// This is what the key `colour` says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Consoles {
    /// The game has four shades.
    #[default]
    Dmg,
    /// One ROM has shades for a Game Boy, and colours for a Color.
    Both,
    /// The game runs only on a Color.
    Cgb,
}

impl Consoles {
    pub fn has_colour(self) -> bool {
        self != Self::Dmg
    }
}

/// A Color's colour has five bits each of red, green and blue, from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Colour(pub u16);

impl Colour {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0x7FFF);

    /// Keeps the upper five bits of each part of `0xrrggbb`.
    pub const fn of_hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::of_parts([red >> 3, green >> 3, blue >> 3])
    }

    pub const fn of_parts([red, green, blue]: [u8; 3]) -> Self {
        Self(red as u16 | (green as u16) << 5 | (blue as u16) << 10)
    }

    /// Returns its red, green and blue, each from 0 to 31.
    pub fn parts(self) -> [u8; 3] {
        [0, 5, 10].map(|shift| (self.0 >> shift & 31) as u8)
    }

    /// Returns the luma by Rec. 601, from 0 to 31,000.
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.parts().map(u32::from);
        299 * red + 587 * green + 114 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.parts().map(|part| part << 3 | part >> 2);
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A tint has a colour for each shade, from the lightest on.
pub(crate) type Tint = [Colour; 4];

/// A dot is a pixel as each console shows it. In a game with no colour, its colour is black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dot {
    /// The shades go from 0 (lightest) to 3.
    pub shade: u8,
    pub colour: Colour,
}

impl Dot {
    pub fn tinted(self, tint: Option<Tint>) -> Self {
        let colour = tint.map_or(self.colour, |tint| tint[usize::from(self.shade)]);
        Self { colour, ..self }
    }
}

/// A bitmap is the picture of a cell, row by row.
pub(crate) type Bitmap = [Dot; 64];
