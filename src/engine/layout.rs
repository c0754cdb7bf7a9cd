//! The layout table: what a built ROM tells the host about itself.
//!
//! At `LAYOUT_TABLE` the ROM holds `TOEHOLD`, a version, and the six bytes of its [`Start`]. In
//! version 2, two 32-bit numbers follow: the offset in the ROM and the length of a [`Layout`] as
//! JSON. A field can be added to that with no new version. `layout_v1.rs` reads version 1.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::abi::{ActorRole, Addresses, LAYOUT_BYTES, LAYOUT_START, LAYOUT_TABLE};
use super::{ScriptsLayout, Start, layout_v1};

pub(super) const SIGNATURE: &[u8] = b"TOEHOLD";
const VERSION: u8 = 2;
/// Where the offset and the length of the JSON lie.
const EXTENT: usize = LAYOUT_TABLE + LAYOUT_START + size_of::<Start>();
const _: () = assert!(SIGNATURE.len() + 1 == LAYOUT_START);
const _: () = assert!(EXTENT + 8 == LAYOUT_TABLE + LAYOUT_BYTES);

/// What the host knows of a game beyond its RAM. A ROM from elsewhere may hold any values here.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Layout {
    /// The project's `id`.
    pub id: String,
    #[serde(default)]
    pub title: String,
    /// Whether the game never saves, as it has no title screen.
    #[serde(default)]
    pub never_saves: bool,
    /// The sizes of the boxes of the hero, the weapon and a shot.
    pub hero: [u8; 2],
    pub weapon: [u8; 2],
    pub shot: [u8; 2],
    /// The size of the box of a swing upward or downward.
    #[serde(default)]
    pub thrust: [u8; 2],
    /// Whether Select does anything in play, and whether holding B does.
    #[serde(default)]
    pub uses_select: bool,
    #[serde(default)]
    pub runs_on_b: bool,
    /// How many of the hero's shots, and how many actors, there is room for.
    pub shots: u8,
    pub slots: u8,
    pub at: Addresses,
    /// The addresses of what `abi::PROGRESS` names.
    pub progress: Vec<Range<u16>>,
    pub parts: Vec<FramePart>,
    pub kinds: Vec<KindLayout>,
    /// Both of these lists are in playing order.
    pub level_names: Vec<String>,
    pub level_layouts: Vec<LevelLayout>,
    pub scripts: ScriptsLayout,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LevelLayout {
    /// For each of the level's kinds, an index into [`Layout::kinds`].
    pub kinds: Vec<usize>,
    /// The map's width and height in pixels.
    pub size: [u16; 2],
    /// The first floor, the first slope that rises, the first that falls, and the first solid tile.
    pub thresholds: [u8; 4],
    /// The first high and low half of the gentle slopes that rise, and of those that fall.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gentle: Option<[[u8; 2]; 2]>,
    /// The rooms that its edges lead to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub neighbours: Vec<usize>,
    /// The offset in the ROM of the map's directory.
    pub directory: usize,
    /// How many exits and doors it has. Scripts that lead out of it count as one more exit.
    pub exits: u8,
    pub doors: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_top_down: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct KindLayout {
    pub name: String,
    pub size: [u8; 2],
    pub role: ActorRole,
    /// If it has several boxes: each one's x, y, width and height in the whole, facing right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<[i16; 4]>,
    /// Whether it keeps moving at less than a pixel a frame.
    pub creeps: bool,
    /// Whether defeating it may open the way, as when it drops a key.
    #[serde(default)]
    pub guards: bool,
}

/// A part of a frame's work.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FramePart {
    pub name: String,
    /// The addresses at which the program turns to it.
    pub starts: Vec<u16>,
}

impl Layout {
    /// The table of a ROM that Toehold built, or `None` for any other.
    pub(crate) fn find(rom: &[u8]) -> Option<Self> {
        match *rom.get(LAYOUT_TABLE..)?.strip_prefix(SIGNATURE)?.first()? {
            1 => layout_v1::read(rom),
            VERSION => {
                let numbers: &[_; 2] = rom.get(EXTENT..)?.as_chunks().0.first_chunk()?;
                let [offset, length] = numbers.map(|number| u32::from_le_bytes(number) as usize);
                serde_json::from_slice(rom.get(offset..)?.get(..length)?).ok()
            }
            _ => None,
        }
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a layout is plain data")
    }

    /// Fills in a ROM's table, and puts a layout's JSON at `offset`.
    pub(crate) fn write(json: &[u8], offset: usize, rom: &mut [u8]) {
        rom[LAYOUT_TABLE..][..LAYOUT_START].copy_from_slice(&[SIGNATURE, &[VERSION]].concat());
        let extent = [offset, json.len()].map(|number| (number as u32).to_le_bytes());
        rom[EXTENT..][..8].copy_from_slice(extent.as_flattened());
        rom[offset..][..json.len()].copy_from_slice(json);
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// The levels' names, in playing order.
    pub(crate) fn levels(&self) -> &[String] {
        &self.level_names
    }

    /// The kind with an index in a level.
    pub(crate) fn kind(&self, level: usize, index: usize) -> Option<&KindLayout> {
        self.kinds
            .get(*self.level_layouts.get(level)?.kinds.get(index)?)
    }

    /// Whether it tells all that the playtester reads. The first release's does not.
    pub(crate) fn can_be_explored(&self) -> bool {
        self.at.hero_grounded != 0 && self.level_names.len() == self.level_layouts.len()
    }

    /// Whether play missed the frame that has just ended.
    pub(crate) fn lagged(&self, peek: impl Fn(u16) -> u8) -> bool {
        peek(self.at.in_level) != 0 && peek(self.at.ready) == 0
    }
}
