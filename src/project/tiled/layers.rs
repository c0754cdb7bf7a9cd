//! A map's grid, and its layers with their groups resolved.

use super::tree::Node;
use super::{fold, kind};
use crate::project::{CELL, Context, Diagnostic, Rect, limits};

/// How a map's tiles are laid out.
pub(super) struct Grid {
    /// In pixels; `None` for an infinite map.
    pub bounds: Option<Rect>,
    pub tile_width: i32,
    pub tile_height: i32,
    /// The order in which tiles are drawn, which shows where large ones overlap.
    pub leftward: bool,
    pub upward: bool,
}

impl Grid {
    pub fn read(map: &Node) -> Result<Self, Diagnostic> {
        if let Some(other) = map
            .get("orientation")
            .filter(|&orientation| orientation != "orthogonal")
        {
            return Err(map
                .error(format!("the map is {other}"))
                .help("set its Orientation to Orthogonal in Map Properties"));
        }
        let sides = 1..=limits::TILE_SIDE;
        let (tile_width, tile_height) = (
            map.required("tilewidth", sides.clone())?,
            map.required("tileheight", sides)?,
        );
        if tile_width % CELL != 0 || tile_height % CELL != 0 {
            let message =
                format!("the map's tiles are {tile_width}x{tile_height}, but a Game Boy's are 8x8");
            return Err(map
                .error(message)
                .help("use a tile size that is a multiple of 8"));
        }
        let mut bounds = None;
        if map.flag("infinite")? != Some(true) {
            let length = |name, tile| {
                map.required(name, 1..=i32::MAX)
                    .map(|count| i64::from(count) * i64::from(tile))
            };
            let (w, h) = (length("width", tile_width)?, length("height", tile_height)?);
            check_size(map, w, h)?;
            bounds = Some(Rect {
                x: 0,
                y: 0,
                w: w as i32,
                h: h as i32,
            });
        }
        let order = map.get("renderorder").unwrap_or_default();
        Ok(Self {
            bounds,
            tile_width,
            tile_height,
            leftward: order.starts_with("left"),
            upward: order.ends_with("up"),
        })
    }

    /// The farthest column or row that a tile may have.
    pub fn reach(&self) -> i32 {
        limits::DISTANCE / self.tile_width.max(self.tile_height)
    }

    /// The pixels of a tile's place on a layer.
    pub fn slot(&self, layer: &Layer, column: i32, row: i32) -> Rect {
        let (w, h) = (self.tile_width, self.tile_height);
        let (x, y) = layer.shift();
        Rect {
            x: x + column * w,
            y: y + row * h,
            w,
            h,
        }
    }
}

/// Refuses a map of `width` by `height` pixels if that is too large.
pub(super) fn check_size(map: &Node, width: i64, height: i64) -> Result<(), Diagnostic> {
    let (columns, rows, most) = (
        width / i64::from(CELL),
        height / i64::from(CELL),
        limits::LEVEL_SIDE,
    );
    if columns.max(rows) <= most.into() {
        return Ok(());
    }
    let message = format!(
        "the map is {columns}x{rows} cells of 8x8 pixels, and the limit is {most} each way"
    );
    Err(map
        .error(message)
        .help("resize it, erase stray tiles far from the rest, or split it into levels"))
}

#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub node: &'a Node,
    /// With that of its groups.
    pub offset: (f64, f64),
    /// Whether it and all its groups are.
    pub visible: bool,
}

impl Layer<'_> {
    pub fn is_collision(&self) -> bool {
        self.node.tag == "layer" && fold(self.node.name()) == "collision"
    }

    /// The offset in whole pixels.
    pub fn shift(&self) -> (i32, i32) {
        (round(self.offset.0), round(self.offset.1))
    }
}

/// Halves go up on both sides of zero, so that moving a whole map changes nothing.
pub(super) fn round(pixels: f64) -> i32 {
    (pixels + 0.5).floor() as i32
}

/// A map's tile, image and object layers, from the bottom one up.
pub(super) fn flatten<'a>(cx: &Context, map: &'a Node) -> Result<Vec<Layer<'a>>, Diagnostic> {
    let mut layers = Vec::new();
    descend(
        cx,
        Layer {
            node: map,
            offset: (0.0, 0.0),
            visible: true,
        },
        &mut layers,
    )?;
    Ok(layers)
}

fn descend<'a>(
    cx: &Context,
    parent: Layer<'a>,
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), Diagnostic> {
    for node in &parent.node.children {
        if !matches!(
            node.tag.as_str(),
            "layer" | "imagelayer" | "objectgroup" | "group"
        ) {
            continue;
        }
        let offset = |name| node.number(name).map(Option::unwrap_or_default);
        let layer = Layer {
            node,
            offset: (
                parent.offset.0 + offset("offsetx")?,
                parent.offset.1 + offset("offsety")?,
            ),
            visible: parent.visible
                && node.flag("visible")? != Some(false)
                && node.number("opacity")? != Some(0.0),
        };
        if layer.offset.0.abs().max(layer.offset.1.abs()) > limits::DISTANCE.into() {
            let message = format!(
                "layer `{}` is offset by more than {} pixels",
                node.name(),
                limits::DISTANCE
            );
            return Err(node
                .error(message)
                .help("reset its offset, and that of its groups"));
        }
        if layer.visible && !layer.is_collision() && node.tag != "objectgroup" {
            warn_of_effects(cx, node)?;
        }
        if node.tag == "group" {
            descend(cx, layer, layers)?;
        } else if layers.len() < limits::LAYERS {
            layers.push(layer);
        } else {
            return Err(node
                .error(format!("the map has more than {} layers", limits::LAYERS))
                .help("merge some"));
        }
    }
    Ok(())
}

fn warn_of_effects(cx: &Context, layer: &Node) -> Result<(), Diagnostic> {
    let name = layer.name();
    let changed = |attribute| {
        layer
            .number(attribute)
            .map(|factor| factor.is_some_and(|factor| factor != 1.0))
    };
    let effects = [
        ("opacity", changed("opacity")?),
        ("parallax", changed("parallaxx")? || changed("parallaxy")?),
        (
            "tint colour",
            layer
                .get("tintcolor")
                .is_some_and(|tint| fold(tint).contains(|c| c != '#' && c != 'f')),
        ),
        (
            "blend mode",
            layer.get("mode").is_some_and(|mode| mode != "normal"),
        ),
    ];
    for (effect, _) in effects.into_iter().filter(|&(_, used)| used) {
        let message = format!(
            "the {effect} of layer `{name}` is ignored: a Game Boy has one plain background"
        );
        cx.report(layer.warning(message).help("reset it, or hide the layer"));
    }
    let flags = layer
        .properties
        .entries
        .iter()
        .filter(|entry| entry.value.bool() == Some(true));
    if let Some(kind) = flags
        .map(|entry| entry.key.as_str())
        .chain(layer.class())
        .find(|word| kind::named(word).is_some())
    {
        let message = format!("`{kind}` does nothing on layer `{name}`");
        cx.report(
            layer
                .warning(message)
                .help("give the class to its tiles, or paint a layer named `collision`"),
        );
    }
    Ok(())
}
