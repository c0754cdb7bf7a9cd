//! Tests of Aseprite files, from their bytes to a ROM. All but `public` write their own files.

mod damage;
mod figures;
mod flattening;
mod games;
mod public;
pub(in crate::project) mod writer;

use std::collections::BTreeMap;

use self::writer::*;
use super::document::Rgba;
use super::*;
use crate::project::{Diagnostics, Files, Project, limits, load};

const CLEAR: Rgba = [0; 4];
const BLACK: Rgba = [0, 0, 0, 255];
const GREY: Rgba = [0xaa, 0xaa, 0xaa, 255];
const WHITE: Rgba = [255; 4];

fn read(bytes: &[u8]) -> Result<Picture, Diagnostic> {
    decode("a.aseprite", bytes, Frames::All, limits::PROJECT_PIXELS)
}

#[track_caller]
fn assert_holds(text: impl ToString, words: &[&str]) {
    let text = text.to_string();
    for word in words {
        assert!(text.contains(word), "no {word} in:\n{text}");
    }
}

/// Gives the pixels of drawings that differ from each other and have a transparent border above.
fn drawing(frame: usize, x: usize, y: usize) -> Rgba {
    match y {
        0 => CLEAR,
        _ => [BLACK, GREY, WHITE][(x * y + (frame >> (x % 6) & 1) + frame) % 3],
    }
}

/// Makes a file of one layer, with a frame for each of the durations.
fn drawn(size: [usize; 2], durations: &[u16], pixel: impl Fn(usize, usize, usize) -> Rgba) -> File {
    let ([width, height], size) = (size, size.map(|it| it as u16));
    let mut file = File::new(size, durations).with(0, Layer::named("ink"));
    for frame in 0..durations.len() {
        let pixels = (0..width * height).flat_map(|at| pixel(frame, at % width, at / width));
        file = file.with(frame, Cel::of(0, size, &Vec::from_iter(pixels)));
    }
    file
}

/// Makes a sprite of 8x16.
fn sprite(durations: &[u16]) -> File {
    drawn([8, 16], durations, drawing)
}

/// Makes a PNG of frames side by side.
fn png(
    [width, height]: [usize; 2],
    frames: usize,
    pixel: impl Fn(usize, usize, usize) -> Rgba,
) -> Vec<u8> {
    let row = width * frames;
    let samples = (0..row * height).flat_map(|at| pixel(at % row / width, at % width, at / row));
    let mut bytes = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut bytes, row as u32, height as u32);
    encoder.set_color(::png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&Vec::from_iter(samples)).unwrap();
    writer.finish().unwrap();
    bytes
}

/// A project in memory, whose level has a floor and the hero.
struct Game(BTreeMap<String, Vec<u8>>);

impl Game {
    /// `keys` follow the title and the levels in game.toml.
    fn new(keys: &str) -> Self {
        let toml = format!("title = 'Test'\nlevels = ['one.tmx']\n{keys}");
        Self(BTreeMap::new())
            .with("game.toml", toml)
            .with("tiles.png", png([8, 8], 1, |_, _, _| BLACK))
            .with("plain.png", png([8, 8], 1, drawing))
            .map("tiles.png", "")
    }

    fn map(self, tiles: &str, more: &str) -> Self {
        let cells = [vec!["0"; 20 * 17], vec!["1"; 20]].concat().join(",");
        let map = format!(
            r#"<map width="20" height="18" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1">
            <image source="{tiles}"/><tile id="0" type="solid"/></tileset>{more}
            <layer width="20" height="18"><data encoding="csv">{cells}</data></layer>
            <objectgroup><object id="1" type="hero" x="16" y="136"/></objectgroup></map>"#
        );
        self.with("one.tmx", map)
    }

    fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), bytes.into());
        self
    }

    fn load(&self) -> Result<Project, Diagnostics> {
        let files = self.0.clone().into_iter();
        load(
            &Files::memory(files.map(|(path, bytes)| (path, bytes.into()))),
            "game.toml",
        )
    }

    #[track_caller]
    fn project(&self) -> Project {
        self.load().map_err(|it| it.to_string()).unwrap()
    }

    #[track_caller]
    fn rom(&self) -> Vec<u8> {
        let build = crate::pack::build(self.project());
        build.map_err(|it| it.to_string()).unwrap().rom
    }

    /// Returns the warnings that name an Aseprite file.
    #[track_caller]
    fn warnings(&self) -> Vec<String> {
        let all = self.project().warnings.into_iter().map(|it| it.to_string());
        all.filter(|it| it.contains(".ase")).collect()
    }

    #[track_caller]
    fn warns_once(&self, words: &[&str]) {
        let warnings = self.warnings();
        assert_eq!(warnings.len(), 1, "{warnings:#?}");
        assert_holds(&warnings[0], words);
    }

    #[track_caller]
    fn is_refused(&self, words: &[&str]) {
        assert_holds(self.load().map(drop).unwrap_err(), words);
    }
}
