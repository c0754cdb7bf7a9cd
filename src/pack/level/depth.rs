//! Packs the scenery that moves or stands in front, for `depth/`.

use super::stored::Painter;
use super::tileset::Tileset;
use crate::engine::abi::{
    AnimatedTile, BAND_LEAD, BANK_BYTES, BandEntry, DepthHeader, FIRST_BAND_ROW, FarPointer,
    MAP_ORIGIN, OAM_PRIORITY, PatternAxis, PatternHeader, PatternTile, SCREEN_W, TILE_CHANGES,
    WINDOW_MAP,
};
use crate::engine::{Byte, Word};
use crate::pack::emit::{Constants, Program, Purpose, Source, Transfers};
use crate::pack::limits::Limits;
use crate::project::{Band, CELL, Level, Parallax, Pattern, TileMotion};

const MOST_ANIMATED: usize = 48;
/// The engine's timer is a signed byte.
const LONGEST_STEP: u32 = 127;
const PAGE: usize = 256;
/// The screen shows this many frames in a second, near enough.
const SECOND: usize = 60;

/// A level's scenery, as far as the engine must know it.
pub(in crate::pack) struct Depth {
    bands: Vec<BandEntry>,
    pattern: Option<PatternHeader>,
    pattern_tiles: Vec<PatternTile>,
    animated: Vec<AnimatedTile>,
    /// This is the label of the table of tiles in front.
    front: Option<String>,
}

impl Depth {
    pub(super) fn pack(
        level: &Level,
        tileset: &Tileset,
        painter: &Painter,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Self {
        let mut first_row = FIRST_BAND_ROW;
        let bands = Vec::from_iter(level.depth.bands.iter().map(|it| {
            first_row += it.rows.len();
            band(
                it,
                first_row - it.rows.len(),
                (level, tileset),
                program,
                limits,
            )
        }));
        let pattern_tiles = Vec::from_iter(tileset.tiles().filter_map(|(tile, address)| {
            let [x, y] = tile.pattern?.map(|cells| 8 * cells);
            Some(PatternTile {
                x,
                y,
                target: address.target(),
            })
        }));
        let shown = level
            .tiles
            .iter()
            .find(|it| matches!(it.motion, TileMotion::Pattern(_)));
        let pattern = (level.depth.pattern.as_ref().zip(shown))
            .map(|(it, tile)| pattern(it, painter.palette_of(tile), painter, program));
        let mut front = [0; PAGE];
        for (_, address) in tileset.tiles().filter(|(tile, _)| tile.is_in_front) {
            front[usize::from(address.number)] = OAM_PRIORITY;
        }
        Self {
            bands,
            pattern,
            pattern_tiles,
            animated: animated(level, tileset, program, limits),
            front: (front != [0; PAGE])
                .then(|| program.aligned_blob(Purpose::Graphics, PAGE, &front)),
        }
    }

    /// Sizes the engine for the fullest level, and gives whether any has depth.
    pub fn describe<'a>(
        levels: impl Iterator<Item = &'a Self> + Clone,
        constants: &mut Constants,
    ) -> bool {
        let counts = |it: &Self| {
            [
                it.bands.len(),
                it.pattern_tiles.len(),
                it.animated.len(),
                it.front.iter().len(),
            ]
        };
        let most = [0, 1, 2, 3].map(|index| {
            levels
                .clone()
                .map(|it| counts(it)[index])
                .fold(0, usize::max)
        });
        for (name, most) in ["BANDS", "PATTERN_TILES", "ANIMATED_TILES", "HAS_FRONT"]
            .iter()
            .zip(most)
        {
            constants.set(name, most);
        }
        most != [0; 4]
    }

    /// Has a level's list load it.
    pub fn load(&self, list: &mut Transfers, program: &mut Program) {
        let of_front =
            |byte: fn(&str) -> Byte| self.front.as_deref().map_or(Byte("0".into()), byte);
        let header = DepthHeader {
            bands: self.bands.len() as u8,
            pattern_tiles: self.pattern_tiles.len() as u8,
            animated: self.animated.len() as u8,
            front_bank: of_front(Byte::bank_of),
            front_page: of_front(Byte::page_of),
        };
        list.add_records("wDepth", &[header], program);
        list.add_records("wBands", &self.bands, program);
        list.add_records("wPattern", self.pattern.as_slice(), program);
        list.add_records("wPatternTiles", &self.pattern_tiles, program);
        list.add_records("wAnimated", &self.animated, program);
    }
}

/// This is as the engine's `Scale`, for a pixel of the map.
fn scaled(parallax: Parallax, pixel: i32) -> i32 {
    (MAP_ORIGIN + pixel) * i32::from(parallax.factor) / i32::from(Parallax::ONE)
}

/// A band starts again where the map ends, or sooner if that continues a picture which repeats.
fn band(
    band: &Band,
    first_row: usize,
    (level, tileset): (&Level, &Tileset),
    program: &mut Program,
    limits: &mut Limits,
) -> BandEntry {
    let (rows, across) = (band.rows.clone(), band.across);
    let column =
        |x: usize| Vec::from_iter(rows.clone().map(|y| tileset.entry(y * level.width + x)));
    let columns = Vec::from_iter((0..level.width).map(column));
    let repeats = |&period: &usize| {
        columns
            .iter()
            .zip(&columns[period..])
            .all(|(one, other)| one == other)
    };
    let period = (1..=level.width / 2).find(repeats).unwrap_or(level.width);
    let first = across.offset.div_euclid(CELL) - BAND_LEAD;
    let shift = across.offset - first * CELL - scaled(across, 0);
    let farthest = scaled(across, level.width as i32 * CELL - SCREEN_W) + shift;
    let mut bytes = Vec::new();
    for x in first..first + farthest / CELL - BAND_LEAD + 32 {
        let cells = &columns[x.rem_euclid(period as i32) as usize];
        bytes.extend(
            cells
                .iter()
                .filter(|_| program.consoles.has_colour())
                .map(|it| it.attributes),
        );
        bytes.extend(cells.iter().map(|it| it.number));
    }
    let help = "give it fewer rows, or a lower factor";
    limits.refuse_past(
        "bytes for a parallax band",
        &level.place,
        bytes.len(),
        BANK_BYTES,
        help,
    );
    let world = |row: usize| (MAP_ORIGIN + row as i32 * CELL) as u16;
    BandEntry {
        top: world(rows.start),
        factor: across.factor,
        shift: shift as u16,
        scroll: 0,
        drop: (8 * first_row as u16).wrapping_sub(world(rows.start)) as u8,
        bottom: world(rows.end),
        column: 0,
        first_cell: WINDOW_MAP + 32 * first_row as u16,
        rows: rows.len() as u8,
        cells: FarPointer::to(&program.blob(Purpose::Map, &bytes)),
    }
}

fn pattern(
    pattern: &Pattern,
    palette: u8,
    painter: &Painter,
    program: &mut Program,
) -> PatternHeader {
    let [width, height] = pattern.size;
    let mut pages = Vec::new();
    for left in 0..width {
        let dot = |at: usize| pattern.dots[at / 8 % height * width + (left + at % 8) % width];
        let column = painter.bytes(&Vec::from_iter((0..8 * (height + 8)).map(dot)), palette);
        for (half, bytes) in program.for_consoles(&column).iter().enumerate() {
            pages.resize(left * PAGE + half * PAGE / 2, 0);
            pages.extend(bytes);
        }
    }
    let label = program.aligned_blob(Purpose::Graphics, PAGE, &pages);
    let [across, down] = [0, 1].map(|axis| {
        let parallax = pattern.parallax[axis];
        // The map's origin is a multiple of any pattern's size.
        let shift = (parallax.offset - scaled(parallax, 0)) as u8;
        PatternAxis {
            factor: parallax.factor,
            shift,
            mask: pattern.size[axis] as u8 - 1,
            shown: u8::MAX,
        }
    });
    PatternHeader {
        bank: Byte::bank_of(&label),
        page: Byte::page_of(&label),
        across,
        down,
    }
}

fn animated(
    level: &Level,
    tileset: &Tileset,
    program: &mut Program,
    limits: &mut Limits,
) -> Vec<AnimatedTile> {
    let (mut records, mut changes) = (Vec::new(), 0.0);
    for (tile, address) in tileset.tiles().filter(|(tile, _)| tile.steps.len() > 1) {
        let (mut table, mut steps) = (Source::default(), 0);
        table.line(".first");
        for (bytes, frames) in &tile.steps {
            for spent in (0..*frames).step_by(LONGEST_STEP as usize) {
                table.bytes([(frames - spent).min(LONGEST_STEP) as u8, 0]);
                table.bytes(program.for_consoles(bytes).concat());
                steps += 1;
            }
        }
        table.record(&[Word("0".into()), Word(".first".into())]);
        changes += f64::from(steps) / f64::from(tile.steps.iter().map(|it| it.1).sum::<u32>());
        let help = "make its animation shorter";
        limits.refuse_past(
            "steps of two seconds or less in an animated tile",
            &level.place,
            steps as usize,
            256,
            help,
        );
        let step = FarPointer::to(&program.table(Purpose::Graphics, 2, table));
        records.push(AnimatedTile {
            timer: 0,
            step,
            target: address.target(),
        });
    }
    if !records.is_empty() {
        let help = "animate fewer; each different cell of 8x8 that changes counts";
        limits.count(
            "animated tiles",
            &level.place,
            records.len(),
            MOST_ANIMATED,
            help,
        );
        // Tiles that are due together wait their turn, so some time must be left for catching up.
        let (changes, most) = (
            (changes * SECOND as f64) as usize,
            (TILE_CHANGES - 1) * SECOND,
        );
        limits.count(
            "changes of animated tiles in a second",
            &level.place,
            changes,
            most,
            "animate fewer, or more slowly",
        );
    }
    records
}
