//! Makes projects in memory, with maps drawn as text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::bench::Bench;
use crate::machine::Buttons;
use crate::pack::{self, Build};
use crate::project::{self, Diagnostics, Files, Project};

/// The map's characters and their classes. Any other character is an open tile.
const CLASSES: &[(char, &str)] = &[
    ('#', "solid"),
    ('-', "one-way"),
    ('=', "ladder"),
    ('!', "hazard"),
    ('%', "breakable"),
    ('&', "lock"),
    ('<', "slope-up"),
    ('>', "slope-down"),
    ('1', "slope-up-low"),
    ('2', "slope-up-high"),
    ('3', "slope-down-high"),
    ('4', "slope-down-low"),
    ('+', "water"),
    ('*', "ice"),
    ('(', "conveyor-left"),
    (')', "conveyor-right"),
    (':', "crumbling"),
];
/// Tiles are numbered by their character's code.
const TILES: usize = 512;

/// A property test that gives the same cases on every run.
pub fn seeded(cases: u32) -> TestRunner {
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// A number that looks random, from a seed and a place.
pub fn noise(seed: u64, x: usize, y: usize) -> u64 {
    let mixed = (seed ^ ((x as u64) << 32) ^ y as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 33
}

/// Endless presses of some of the buttons, each held for a while.
pub fn mashing(seed: u64, among: Buttons) -> impl Iterator<Item = Buttons> {
    (0..).flat_map(move |press| {
        let held = Buttons::from_bits_retain(noise(seed, press, 0) as u8) & among;
        std::iter::repeat_n(held, 1 + noise(seed, press, 1) as usize % 30)
    })
}

/// A PNG of shades, where `None` is transparent.
pub fn png(width: usize, height: usize, shade: impl Fn(usize, usize) -> Option<u8>) -> Vec<u8> {
    let pixel =
        |at: usize| shade(at % width, at / width).map_or([0, 0], |shade| [255 - 85 * shade, 255]);
    let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    bytes
}

/// A sprite that fills its frame.
pub fn block(width: usize, height: usize) -> Vec<u8> {
    png(width, height, |_, _| Some(3))
}

/// The look of the tile for a character. Each differs, and none is symmetric.
pub fn tile_shade(tile: char, x: usize, y: usize) -> u8 {
    match (tile, y) {
        (' ', _) => 0,
        (_, 0) => (tile as usize >> (2 * x) & 3) as u8,
        _ if CLASSES.iter().any(|&(known, _)| known == tile) => 2,
        _ => u8::from(x < y),
    }
}

#[derive(Clone, Debug)]
pub struct Map {
    pub rows: Vec<Vec<char>>,
    objects: String,
    /// The XML of the map's properties, and of its other layers.
    more: String,
    /// The XML of the layers under its own, and of further tiles of its tileset.
    under: String,
    tiles: String,
}

impl Map {
    pub fn new(width: usize, height: usize, tile: impl Fn(usize, usize) -> char) -> Self {
        let rows = (0..height)
            .map(|y| (0..width).map(|x| tile(x, y)).collect())
            .collect();
        Self {
            rows,
            objects: String::new(),
            more: String::new(),
            under: String::new(),
            tiles: String::new(),
        }
    }

    /// An empty room with a floor in its last row.
    pub fn floor(width: usize, height: usize) -> Self {
        Self::new(
            width,
            height,
            |_, y| if y == height - 1 { '#' } else { ' ' },
        )
    }

    /// Writes lines of tiles, from a cell on.
    pub fn draw(mut self, column: usize, row: usize, lines: &[&str]) -> Self {
        for (cells, line) in self.rows[row..].iter_mut().zip(lines) {
            cells[column..]
                .iter_mut()
                .zip(line.chars())
                .for_each(|(cell, tile)| *cell = tile);
        }
        self
    }

    /// Stands an object's feet on a pixel.
    pub fn put(self, class: &str, x: i32, y: i32) -> Self {
        self.object(&format!(r#"type="{class}" x="{x}" y="{y}""#), &[])
    }

    /// Places an object with properties.
    pub fn put_with(self, class: &str, x: i32, y: i32, properties: &[(&str, &str)]) -> Self {
        self.object(&format!(r#"type="{class}" x="{x}" y="{y}""#), properties)
    }

    pub fn object(self, attributes: &str, properties: &[(&str, &str)]) -> Self {
        let id = self.objects.matches("<object ").count() as u32 + 1;
        self.object_with_id(id, attributes, properties)
    }

    pub fn object_with_id(
        mut self,
        id: u32,
        attributes: &str,
        properties: &[(&str, &str)],
    ) -> Self {
        self.objects += &format!(r#"<object id="{id}" {attributes}><properties>"#);
        for (name, value) in properties {
            self.objects += &format!(r#"<property name="{name}" value="{value}"/>"#);
        }
        self.objects += "</properties></object>\n";
        self
    }

    /// Places a `polyline` or a `polygon`, whose points are as Tiled writes them.
    pub fn path(mut self, class: &str, [x, y]: [i32; 2], shape: &str, points: &str) -> Self {
        self = self.put(class, x, y);
        let end = self.objects.rfind("</object>").unwrap();
        (self.objects).insert_str(end, &format!(r#"<{shape} points="{points}"/>"#));
        self
    }

    pub fn on_start(self, lua: &str) -> Self {
        self.property("on_start", lua)
    }

    /// Gives the map its one property.
    pub fn property(mut self, name: &str, value: &str) -> Self {
        self.more +=
            &format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#);
        self
    }

    /// Adds the tiles of another map as a layer that has a condition.
    pub fn layer_if(mut self, condition: &str, tiles: &Self) -> Self {
        let gid = |&tile: &char| if tile == ' ' { 0 } else { tile as u32 + 1 }.to_string();
        let cells = Vec::from_iter(tiles.rows.iter().flatten().map(gid)).join(",");
        let (width, height) = (self.rows[0].len(), self.rows.len());
        self.more += &format!(
            r#"<layer name="extra" width="{width}" height="{height}"><properties>
            <property name="if" value="{condition}"/></properties><data encoding="csv">{cells}</data></layer>"#
        );
        self
    }

    /// Adds XML for a layer over the map's own.
    pub fn over(mut self, layer: &str) -> Self {
        self.more += layer;
        self
    }

    /// Adds XML for a layer just under the map's own.
    pub fn under(mut self, layer: &str) -> Self {
        self.under += layer;
        self
    }

    /// Describes a tile further.
    pub fn tile(mut self, tile: char, xml: &str) -> Self {
        self.tiles += &format!("<tile id='{}'>{xml}</tile>", tile as u32);
        self
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32 * 8
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32 * 8
    }

    /// The tile under a pixel, with walls at the sides and air above and below.
    pub fn at(&self, x: i32, y: i32) -> char {
        match (
            (0..self.width()).contains(&x),
            (0..self.height()).contains(&y),
        ) {
            (false, _) => '#',
            (true, false) => ' ',
            (true, true) => self.rows[y as usize / 8][x as usize / 8],
        }
    }

    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        match self.at(x, y) {
            '<' => x % 8 + y % 8 >= 7,
            '>' => y % 8 >= x % 8,
            '1' => y % 8 >= 7 - x % 8 / 2,
            '2' => y % 8 >= 3 - x % 8 / 2,
            '3' => y % 8 >= x % 8 / 2,
            '4' => y % 8 >= 4 + x % 8 / 2,
            tile => "#%&*():".contains(tile),
        }
    }

    /// Whether a box holds a solid pixel.
    pub fn blocks(&self, x: i32, y: i32, w: i32, h: i32) -> bool {
        (y..y + h).any(|y| (x..x + w).any(|x| self.is_solid(x, y)))
    }

    pub fn tmx(&self) -> String {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let class = |&(tile, class): &(char, &str)| {
            format!(r#"<tile id="{}" type="{class}"/>"#, tile as u32)
        };
        let classes: String = CLASSES.iter().map(class).collect();
        let cells: Vec<String> = self
            .rows
            .iter()
            .flatten()
            .map(|&tile| (tile as u32 + 1).to_string())
            .collect();
        format!(
            r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="{TILES}" columns="1">
            <image source="tiles.png" width="8" height="{}"/>{classes}{}</tileset>{}
            <layer id="1" name="ground" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>
            {}<objectgroup id="2" name="cast">{}</objectgroup></map>"#,
            TILES * 8,
            self.tiles,
            self.under,
            cells.join(","),
            self.more,
            self.objects
        )
    }
}

/// A project under construction. Its hero is `hero.png`, at first a block of 8x16.
#[derive(Clone)]
pub struct World {
    levels: Vec<String>,
    /// The keys of game.toml that come before any table.
    pub top: String,
    toml: String,
    files: BTreeMap<String, Vec<u8>>,
}

impl World {
    /// `toml` follows the hero's `sprite` in game.toml. The level is named `one`.
    pub fn new(map: &Map, toml: &str) -> Self {
        let tile = |y: usize| char::from_u32(y as u32 / 8).unwrap();
        let tiles = png(8, TILES * 8, |x, y| Some(tile_shade(tile(y), x, y % 8)));
        let world = Self {
            levels: Vec::new(),
            top: String::new(),
            toml: toml.into(),
            files: BTreeMap::new(),
        };
        world.file("tiles.png", tiles).hero(8, 16).level("one", map)
    }

    /// Makes the hero a block of another size.
    pub fn hero(self, width: usize, height: usize) -> Self {
        self.file("hero.png", block(width, height))
    }

    /// Adds a table to game.toml whose sprite is a block.
    pub fn with(self, table: &str, [width, height]: [usize; 2], keys: &str) -> Self {
        self.with_sprite(
            table,
            block(width, height),
            &format!("size = [{width}, {height}]\n{keys}"),
        )
    }

    pub fn with_sprite(mut self, table: &str, png: Vec<u8>, keys: &str) -> Self {
        self.toml += &format!("\n[{table}]\nsprite = '{table}.png'\n{keys}");
        self.file(&format!("{table}.png"), png)
    }

    /// Adds a screen that is striped in one shade.
    pub fn screen(mut self, key: &str, shade: u8) -> Self {
        self.top += &format!("screens.{key} = '{key}.png'\n");
        self.file(
            &format!("{key}.png"),
            png(160, 144, |x, y| {
                Some(if (x + y) % 9 == 0 { shade } else { 0 })
            }),
        )
    }

    pub fn level(mut self, name: &str, map: &Map) -> Self {
        self.levels.push(format!("{name}.tmx"));
        self.file(&format!("{name}.tmx"), map.tmx())
    }

    /// Makes a world in which `one` lies at the origin, and these maps at their pixels.
    pub fn rooms(mut self, rooms: &[(&str, &Map, [i32; 2])]) -> Self {
        let mut maps = vec![serde_json::json!({"fileName": "one.tmx", "x": 0, "y": 0})];
        for (name, map, [x, y]) in rooms {
            let file = format!("{name}.tmx");
            maps.push(serde_json::json!({"fileName": file, "x": x, "y": y}));
            self = self.file(&file, map.tmx());
        }
        self.top += "world = 'all.world'\n";
        let world = serde_json::json!({"maps": maps, "type": "world"});
        self.file("all.world", world.to_string())
    }

    pub fn top_down(mut self) -> Self {
        self.top += "view = 'top-down'\n";
        self
    }

    pub fn top_key(mut self, line: &str) -> Self {
        self.top += &format!("{line}\n");
        self
    }

    /// Adds `game.lua`.
    pub fn script(mut self, lua: &str) -> Self {
        self.top += "scripts = ['game.lua']\n";
        self.file("game.lua", lua)
    }

    pub fn file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.into(), bytes.into());
        self
    }

    pub fn project(&self) -> Result<Project, Diagnostics> {
        project::load(&self.files(), "game.toml")
    }

    pub fn files(&self) -> Files {
        let hero = png::Decoder::new(std::io::Cursor::new(&self.files["hero.png"]));
        let (width, height) = hero.read_info().unwrap().info().size();
        let sized = self.toml.split("\n[").next().unwrap().contains("size =");
        let size = if sized {
            String::new()
        } else {
            format!("size = [{width}, {height}]")
        };
        let toml = format!(
            "title = 'Test'\nlevels = {:?}\n{}\n[hero]\nsprite = 'hero.png'\n{size}\n{}",
            self.levels, self.top, self.toml
        );
        let files = self.clone().file("game.toml", toml).files;
        Files::memory(
            files
                .into_iter()
                .map(|(name, bytes)| (name, Cow::Owned(bytes))),
        )
    }

    pub fn build(&self) -> Result<Build, Diagnostics> {
        pack::build(&self.project()?)
    }

    /// The text of the errors that building it must give.
    pub fn refusal(&self) -> String {
        self.build().err().expect("it built").to_string()
    }

    /// Checks that reading it gives one warning with help, which holds the words.
    #[track_caller]
    pub fn warns_once(&self, words: &[&str]) {
        let warnings = self.project().unwrap().warnings;
        let text = Diagnostics::from_iter(warnings.clone()).to_string();
        let holds_all = words.iter().all(|word| text.contains(word));
        assert!(
            warnings.len() == 1 && holds_all && text.contains("help: "),
            "{words:?} in:\n{text}"
        );
    }

    #[track_caller]
    pub fn warns_of_nothing(&self) {
        assert_eq!(self.project().unwrap().warnings, []);
    }

    pub fn play(&self) -> Bench {
        Bench::start(self.build().unwrap_or_else(|errors| panic!("{errors}")))
    }
}

/// A picture of the crowd sample.
pub fn art(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/samples/crowd/art/{name}.png",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// A project in a folder of this package.
pub fn folder(path: &str) -> Project {
    let files = Files::folder(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    project::load(&files, "game.toml").unwrap_or_else(|errors| panic!("{errors}"))
}

/// The most that a game uses of a limit that `build` reports.
pub fn used(build: &Build, what: &str) -> usize {
    let used = build.usage.iter().find_map(|usage| usage.of(what));
    used.unwrap_or_else(|| panic!("{what} is not reported"))
}

/// A sprite sheet of frames side by side, in which no two pieces are alike.
pub fn speckled(seed: u64, [width, height]: [usize; 2], frames: usize) -> Vec<u8> {
    png(width * frames, height, |x, y| {
        Some([0, 1, 3][noise(seed << 8, x, y) as usize % 3])
    })
}
