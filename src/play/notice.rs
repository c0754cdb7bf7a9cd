//! An error as a panel of text, which the host lays over the picture.

use unicode_normalization::UnicodeNormalization;

use super::palette::Ink;
use crate::machine::{Frame, HEIGHT, WIDTH};
use crate::project::Font;

const MARGIN: usize = 3;
const COLUMNS: usize = WIDTH - 2 * MARGIN;
const LINE_HEIGHT: usize = 9;
const MOST_LINES: usize = (HEIGHT - 2 * MARGIN) / LINE_HEIGHT;
const SPACE: usize = 3;

/// A line of text is made of columns of eight pixels, with the top one in bit 0.
type Line = Vec<u8>;

pub(crate) struct Notice {
    /// The panel covers whole rows of the picture.
    pixels: Vec<u8>,
}

impl Notice {
    pub(crate) fn new(heading: &str, text: &str) -> Self {
        let font = Font::built_in();
        let mut lines = wrap(&font, heading);
        let heading_lines = lines.len();
        lines.extend(wrap(&font, text));
        if lines.len() > MOST_LINES {
            // A message starts with its file and ends with its cause.
            let middle = MOST_LINES / 3;
            let cut = middle..=middle + lines.len() - MOST_LINES;
            lines.splice(cut, [letter(&font, '…')]);
        }
        let mut pixels = vec![Ink::Black as u8; (lines.len() * LINE_HEIGHT + 2 * MARGIN) * WIDTH];
        pixels[..(MARGIN + heading_lines * LINE_HEIGHT - 1) * WIDTH].fill(Ink::Red as u8);
        for (index, line) in lines.iter().enumerate() {
            let top = index * LINE_HEIGHT + if index < heading_lines { 2 } else { MARGIN + 1 };
            for (x, column) in line.iter().enumerate() {
                for y in (0..8).filter(|y| column >> y & 1 != 0) {
                    pixels[(top + y) * WIDTH + MARGIN + x] = Ink::White as u8;
                }
            }
        }
        Self { pixels }
    }

    /// Draws the panel at the top, since the hero is seldom there.
    pub(crate) fn draw(&self, picture: &mut Frame) {
        picture[..self.pixels.len()].copy_from_slice(&self.pixels);
    }
}

/// Returns one line of text in the built-in font.
pub(crate) fn lettering(text: &str) -> Line {
    let font = Font::built_in();
    let columns = |each| match each {
        ' ' => vec![0; SPACE],
        _ => letter(&font, each),
    };
    text.nfc().flat_map(columns).collect()
}

/// Breaks text at spaces, and within a word that is longer than a line.
fn wrap(font: &Font, text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<Line> = word.nfc().map(|each| letter(font, each)).collect();
        let width = SPACE + letters.iter().map(Vec::len).sum::<usize>();
        match lines.last_mut() {
            Some(line) if line.len() + width <= COLUMNS => line.extend([0; SPACE]),
            _ => lines.push(Line::new()),
        }
        for letter in letters {
            match lines.last_mut() {
                Some(line) if line.len() + letter.len() <= COLUMNS => line.extend(letter),
                _ => lines.push(letter),
            }
        }
    }
    lines
}

/// Returns a glyph trimmed to its drawing, with the gap after it.
fn letter(font: &Font, character: char) -> Line {
    let glyph = font.glyph(character).or(font.glyph('?'));
    let is_inked = |x: usize, y: usize| glyph.is_some_and(|glyph| glyph[y * 8 + x] >= 2);
    let column = |x| (0..8).map(|y| u8::from(is_inked(x, y)) << y).sum::<u8>();
    let mut columns: Line = (0..8).map(column).skip_while(|&bits| bits == 0).collect();
    while columns.pop_if(|bits| *bits == 0).is_some() {}
    columns.push(0);
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_fits_the_screen_and_keeps_its_end() {
        let last_line = |text: &str| {
            let pixels = Notice::new("Heading", text).pixels;
            assert!(pixels.len() <= WIDTH * HEIGHT);
            pixels[pixels.len() - (LINE_HEIGHT + MARGIN - 1) * WIDTH..].to_vec()
        };
        let end = "W".repeat(18);
        for start in ["x".repeat(5000), "é \u{4e16}\n".repeat(900), "a".into()] {
            let text = format!("{start} {end} {end}");
            assert!(last_line(&text) == last_line(&end));
        }
        assert!(last_line("one") != last_line("two"));
    }
}
