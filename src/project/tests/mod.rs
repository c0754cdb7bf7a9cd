//! Tests of the reader, on the samples and on projects made in memory.

mod classes;
mod doubtful_art;
mod doubtful_layers;
mod foreign;
mod ldtk;
mod limits;
mod manifest;
mod maps;
mod mutation;
mod objects;
mod passages;
mod pictures;
mod rasterizer;
mod samples;
mod terminal;
mod typed_properties;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::check::table::Table;
use super::*;

fn samples() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

/// All of a project that does not depend on how it was saved.
fn essence(project: &Project) -> String {
    let look =
        |sprite: &Sprite, hitbox| format!("{} {:?} {hitbox:?}\n", sprite.width, sprite.frames);
    let mut text = format!("{} {}\n", project.title, project.id)
        + &look(&project.hero.figure.sprite, project.hero.figure.hitbox);
    for actor in &project.actors {
        text += &(actor.name.clone() + &look(&actor.figure.sprite, actor.figure.hitbox));
    }
    for level in &project.levels {
        text += &format!(
            "{} {} {:?}\n{:?}\n",
            level.name, level.width, level.tiles, level.cells
        );
        for object in std::iter::once(&level.hero).chain(&level.objects) {
            text += &format!(
                "{:?} {} {} {}\n",
                object.class, object.x, object.y, object.flipped
            );
        }
    }
    text
}

/// The even greys, lightest first.
const GREYS: [u32; 4] = [0xffffff, 0xaaaaaa, 0x555555, 0x000000];

/// An RGBA PNG whose pixels are `0xrrggbb` or transparent.
fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Option<u32>) -> Vec<u8> {
    let pixels = (0..width * height).map(|index| pixel(index % width, index / width));
    let samples: Vec<u8> = pixels
        .flat_map(|rgb| rgb.map_or(0, |rgb| rgb << 8 | 0xff).to_be_bytes())
        .collect();
    encode_png(width, height, &samples, |encoder| {
        encoder.set_color(png::ColorType::Rgba)
    })
}

fn encode_png(
    width: u32,
    height: u32,
    samples: &[u8],
    set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    set_up(&mut encoder);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    bytes
}

/// A project in memory.
#[derive(Clone)]
struct Draft(BTreeMap<String, Vec<u8>>);

const GAME: &str = "title = \"Test\"\nlevels = [\"one.tmx\"]\n[hero]\nsprite = \"hero.png\"\n\
                    [actors.bat]\nsprite = \"hero.png\"\n";
const HERO: &str = r#"<objectgroup><object id="1" type="hero" x="80" y="8"/></objectgroup>"#;

impl Draft {
    /// A map of 160x144 pixels with the hero and `body`. Its tiles are `side` pixels wide: tile 1 is
    /// plain, 2 solid, 3 slope-up, 4 one-way and 5 a ladder. The first four have shades 0 to 3, and
    /// the ladder is shade 1 with a transparent right half.
    fn new(side: u32, body: &str) -> Self {
        let (columns, rows) = (160 / side, 144 / side);
        let map = format!(
            r#"<map width="{columns}" height="{rows}" tilewidth="{side}" tileheight="{side}">
            <tileset firstgid="1" source="tiles.tsx"/>{HERO}{body}</map>"#
        );
        let tileset = format!(
            r#"<tileset tilewidth="{side}" tileheight="{side}" tilecount="5"><image source="tiles.png"/>
            <tile id="1" type="solid"/><tile id="2" type="slope-up"/><tile id="3" type="one-way"/>
            <tile id="4" type="ladder"/></tileset>"#
        );
        let tile = |x: u32, _| {
            GREYS
                .get((x / side) as usize)
                .copied()
                .or((x % side < side / 2).then_some(GREYS[1]))
        };
        Self(BTreeMap::new())
            .with("game.toml", GAME)
            .with("hero.png", png(8, 8, |_, _| Some(0)))
            .with("tiles.png", png(5 * side, side, tile))
            .with("tiles.tsx", tileset)
            .with("one.tmx", map)
    }

    fn from_folder(folder: &Path) -> Self {
        let files = Files::folder(folder);
        _ = load(&files, "game.toml");
        let read = |path: PathBuf| {
            let name = path
                .strip_prefix(folder)
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned();
            (name, std::fs::read(path).unwrap())
        };
        Self(files.disk_paths().into_iter().map(read).collect())
    }

    /// Returns a sample that shows a fault which is easy to miss.
    fn fault(name: &str) -> Self {
        Self::from_folder(&samples().join("faults").join(name))
    }

    fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), bytes.into());
        self
    }

    #[track_caller]
    fn edit(self, path: &str, from: &str, to: &str) -> Self {
        let text = String::from_utf8(self.0[path].clone()).unwrap();
        assert!(text.contains(from), "{path} has no {from}");
        self.with(path, text.replacen(from, to, 1))
    }

    fn files(&self) -> Files {
        Files::memory(
            self.0
                .clone()
                .into_iter()
                .map(|(path, bytes)| (path, bytes.into())),
        )
    }

    fn load(&self) -> Result<Project, Diagnostics> {
        load(&self.files(), "game.toml")
    }

    #[track_caller]
    fn project(&self) -> Project {
        match self.load() {
            Ok(project) => project,
            Err(errors) => panic!("{errors}"),
        }
    }

    #[track_caller]
    fn level(&self) -> Level {
        self.project().levels.remove(0)
    }

    #[track_caller]
    fn refused(&self, words: &[&str]) {
        assert_names(&self.load().map(drop).expect_err("it was accepted"), words);
    }

    /// Returns the warnings, but for the one that an empty test map has no ground.
    #[track_caller]
    fn warnings(&self) -> Vec<String> {
        let all = self
            .project()
            .warnings
            .into_iter()
            .map(|warning| warning.to_string());
        all.filter(|warning| !warning.contains("no ground"))
            .collect()
    }

    /// Checks that there is just one warning, which holds the words.
    #[track_caller]
    fn warned_once(&self, words: &[&str]) {
        assert_eq!(self.warnings().len(), 1, "{:#?}", self.warnings());
        self.warned(words);
    }

    #[track_caller]
    fn warned(&self, words: &[&str]) -> Level {
        let mut project = self.project();
        assert_names(&project.warnings.into_iter().collect(), words);
        project.levels.remove(0)
    }
}

#[track_caller]
fn assert_names(diagnostics: &Diagnostics, words: &[&str]) {
    let text = diagnostics.to_string();
    for word in words {
        assert!(text.contains(word), "no {word} in:\n{text}");
    }
}

/// A tile layer whose one row holds `gids`.
fn layer(attributes: &str, gids: &[u32]) -> String {
    let csv: Vec<String> = gids.iter().map(u32::to_string).collect();
    let (width, csv) = (gids.len(), csv.join(","));
    format!(
        r#"<layer {attributes} width="{width}" height="1"><data encoding="csv">{csv}</data></layer>"#
    )
}

const NONE: [&str; 0] = [];

/// Tiled's horizontal, vertical and diagonal flips.
const H: u32 = 1 << 31;
const V: u32 = 1 << 30;
const D: u32 = 1 << 29;
