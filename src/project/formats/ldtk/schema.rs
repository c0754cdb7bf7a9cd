//! The parts of LDtk's JSON that are read. Any other key is a setting of the editor.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

/// This is read first, since the rest of a file of another version may not fit.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Header {
    pub json_version: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Root {
    pub defs: Definitions,
    /// A project of one world has its layout and its levels here.
    pub world_layout: Option<Layout>,
    pub levels: Vec<Level>,
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub identifier: String,
    pub world_layout: Option<Layout>,
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Layout {
    Free,
    GridVania,
    LinearHorizontal,
    LinearVertical,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDef>,
    pub tilesets: Vec<TilesetDef>,
    pub entities: Vec<EntityDef>,
    #[serde(rename = "levelFields")]
    pub level_fields: Vec<FieldDef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDef {
    pub uid: i64,
    pub int_grid_values: Vec<ValueDef>,
    #[serde(default)]
    pub int_grid_values_groups: Vec<GroupDef>,
    pub parallax_factor_x: f64,
    pub parallax_factor_y: f64,
    pub parallax_scaling: bool,
    #[serde(default)]
    pub tile_pivot_x: f64,
    #[serde(default)]
    pub tile_pivot_y: f64,
    #[serde(default)]
    pub ui_filter_tags: Vec<Box<str>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ValueDef {
    pub value: u32,
    pub identifier: Option<String>,
    pub group_uid: Option<i64>,
}

#[derive(Deserialize)]
pub(super) struct GroupDef {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TilesetDef {
    pub uid: i64,
    pub identifier: String,
    pub rel_path: Option<String>,
    pub tile_grid_size: i32,
    pub spacing: i32,
    pub padding: i32,
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EntityDef {
    pub field_defs: Vec<FieldDef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FieldDef {
    pub uid: i64,
    pub default_override: Option<IgnoredAny>,
    pub editor_display_mode: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub identifier: String,
    pub iid: String,
    pub world_x: i32,
    pub world_y: i32,
    pub world_depth: i32,
    pub px_wid: i32,
    pub px_hei: i32,
    #[serde(rename = "__bgColor")]
    pub background: String,
    pub bg_rel_path: Option<String>,
    #[serde(rename = "bgPos")]
    pub bg_mode: Option<String>,
    #[serde(rename = "__bgPos")]
    pub bg_placement: Option<Box<Placement>>,
    pub external_rel_path: Option<String>,
    pub field_instances: Vec<Field>,
    /// The top one comes first. A level that has a file of its own has them only there.
    pub layer_instances: Option<Vec<Layer>>,
}

/// A placement says which part of a background image is shown, where, and how large.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Placement {
    pub crop_rect: [f64; 4],
    pub scale: [f64; 2],
    pub top_left_px: [f64; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: LayerKind,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub side: i32,
    #[serde(rename = "__opacity")]
    pub opacity: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: i64,
    pub visible: bool,
    pub int_grid_csv: Vec<u32>,
    /// The tiles of both lists are in the order in which they are drawn.
    pub auto_layer_tiles: Vec<Tile>,
    pub grid_tiles: Vec<Tile>,
    pub entity_instances: Vec<Entity>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(super) enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub px: [i32; 2],
    pub src: [i32; 2],
    /// Bit 0 mirrors it, and bit 1 turns it upside down.
    #[serde(rename = "f")]
    pub flips: u8,
    #[serde(rename = "t")]
    pub id: u32,
    #[serde(rename = "a")]
    pub alpha: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__grid")]
    pub cell: [i32; 2],
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    pub iid: String,
    /// Its pivot lies at this pixel of its layer.
    pub px: [i32; 2],
    pub width: i32,
    pub height: i32,
    #[serde(rename = "__tile")]
    pub tile: Option<TileRect>,
    pub field_instances: Vec<Field>,
}

/// These pixels of a tileset may be more than one of its tiles.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TileRect {
    pub tileset_uid: i64,
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value")]
    pub value: Box<RawValue>,
    pub def_uid: i64,
    /// A field that was never edited has no value here.
    pub real_editor_values: Option<Vec<Option<IgnoredAny>>>,
}

#[derive(Deserialize)]
pub(super) struct Point {
    pub cx: i32,
    pub cy: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reference {
    pub entity_iid: String,
    pub level_iid: String,
}
