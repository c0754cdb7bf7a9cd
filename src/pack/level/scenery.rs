//! Packs all of a level that does not move.

use super::blocks::{self, Bits};
use super::range::Range;
use super::stored::Painter;
use super::tileset::Tileset;
use super::{Depth, features, map, triggers};
use crate::engine::abi::Bit;
use crate::pack::colour::ArtPalettes;
use crate::pack::emit::{Constants, Program, Source, Transfers};
use crate::pack::graphics::text::Typesetter;
use crate::pack::limits::Limits;
use crate::pack::scripts::LevelScripts;
use crate::project::{Level, Project, View};

/// What is left to know of a level's scenery once it has been packed.
pub(in crate::pack) struct Scenery {
    /// How many tiles it leaves to sprites.
    pub sprite_room: usize,
    /// The label of the map's directory.
    pub directory: String,
    pub(super) blocks: Option<String>,
    pub(super) bits: Bits,
    pub(super) triggers: Source,
    /// This list loads its tiles.
    pub tiles: Transfers,
    pub palettes: ArtPalettes,
    pub depth: Depth,
    thresholds: [u8; Range::ALL.len()],
    view: View,
}

impl Scenery {
    /// Gives `None` if the level has too many tiles or colours.
    pub fn pack(
        level: &Level,
        project: &Project,
        typesetter: &mut Typesetter,
        scripts: &mut LevelScripts,
        program: &mut Program,
        limits: &mut Limits,
    ) -> Option<Self> {
        let painter = Painter::new(level, project.consoles, limits)?;
        let tileset = Tileset::sort(level, &painter, project.consoles, limits)?;
        let mut tiles = Transfers::default();
        tileset.load(&mut tiles, program);
        let mut bits = Bits::default();
        let blocks = (level.has_changing_cells())
            .then(|| blocks::pack(level, &tileset, &mut bits, scripts, program, limits));
        let triggers = triggers::pack(
            level, project, &mut bits, typesetter, scripts, program, limits,
        );
        bits.check(level, limits);
        Some(Self {
            sprite_room: tileset.sprite_room(),
            directory: map::pack(level, &tileset, program),
            blocks,
            bits,
            triggers,
            tiles,
            depth: Depth::pack(level, &tileset, &painter, program, limits),
            palettes: painter.palettes,
            view: level.view,
            thresholds: Range::ALL.map(|range| tileset.first(range)),
        })
    }

    /// The number from which tiles are in a range or a later one.
    pub(super) fn first(&self, range: Range) -> u8 {
        self.thresholds[range as usize]
    }

    /// The bit that shows the layers which have a condition, by its number.
    pub fn layer_bit(&self, condition: u8) -> Option<Bit> {
        self.bits.layers.get(&condition).cloned()
    }

    /// This is a level's `gentle` in the layout.
    pub fn gentle(&self, level: &Level) -> Option<[[u8; 2]; 2]> {
        let halves = [
            [Range::HighUp, Range::LowUp],
            [Range::HighDown, Range::LowDown],
        ];
        features::has_gentle_slopes(level).then(|| halves.map(|way| way.map(|it| self.first(it))))
    }

    /// This is a level's `thresholds` in the layout.
    pub fn grounds(&self) -> [u8; 4] {
        [Range::Floor, Range::SlopeUp, Range::SlopeDown, Range::Solid]
            .map(|range| self.first(range))
    }

    /// What the code of the level's kinds knows of it.
    pub fn constants(&self) -> Constants {
        let mut constants = Constants::default();
        constants.set("THIS_FIRST_FLOOR", self.first(Range::Floor));
        constants.set("THIS_FIRST_SLOPE", self.first(Range::SlopeUp));
        constants.set("THIS_FIRST_SLOPE_DOWN", self.first(Range::SlopeDown));
        constants.set("THIS_FIRST_SOLID", self.first(Range::Solid));
        constants.set("THIS_BLOCKS", self.blocks.is_some());
        constants.set("THIS_IS_TOP_DOWN", self.view == View::TopDown);
        constants
    }
}
