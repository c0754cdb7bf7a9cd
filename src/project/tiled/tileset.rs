//! Tilesets: sheets and collections of images, in a map or in files of their own.

use std::collections::HashMap;
use std::rc::Rc;

use super::gid::Gid;
use super::tree::Node;
use crate::project::art::points;
use crate::project::picture::{Colour, Picture};
use crate::project::{Context, Diagnostic, Rect, limits};

pub(super) struct Tileset {
    pub node: Node,
    /// Which of the node's children is the picture of a sheet; `None` for a collection of images.
    sheet: Option<usize>,
    tile_size: (i32, i32),
    margin: i32,
    spacing: i32,
    /// As the file states it. For a sheet that is drawn, the picture decides.
    count: Option<u32>,
    /// How far its tiles are shifted when drawn.
    pub offset: (i32, i32),
    /// For each tile that the file describes, which of the node's children does.
    described: HashMap<u32, usize>,
}

/// A part of a picture.
#[derive(Clone)]
pub(super) struct Cutout {
    pub picture: Rc<Picture>,
    pub area: Rect,
    /// The colour that Tiled is told to treat as transparent.
    pub clear: Option<Colour>,
}

impl Cutout {
    /// The whole picture of an `image` element.
    pub fn read(cx: &Context, image: &Node) -> Result<Self, Diagnostic> {
        let path = image.path("source").ok_or_else(|| {
            image
                .error("the image is not a file of its own")
                .help("save it as a PNG, and choose that in Tiled")
        })?;
        let clear = image.parse("trans", "a colour such as ff00ff", Colour::parse)?;
        let picture = cx.picture(&path, &image.place)?;
        Ok(Self {
            area: picture.bounds(),
            picture,
            clear,
        })
    }
}

impl Tileset {
    pub fn new(node: Node) -> Result<Self, Diagnostic> {
        let side = limits::TILE_SIDE;
        let sheet = node.children.iter().position(|child| child.tag == "image");
        let least = i32::from(sheet.is_some());
        let offset = |name| {
            node.child("tileoffset")
                .map_or(Ok(None), |offset| offset.integer(name, -side..=side))
        };
        let mut described = HashMap::new();
        for (index, tile) in node
            .children
            .iter()
            .enumerate()
            .filter(|(_, child)| child.tag == "tile")
        {
            described.insert(tile.required("id", 0..=Gid::MAX_ID)?, index);
        }
        Ok(Self {
            tile_size: (
                node.required("tilewidth", least..=side)?,
                node.required("tileheight", least..=side)?,
            ),
            margin: node.integer("margin", 0..=side)?.unwrap_or(0),
            spacing: node.integer("spacing", 0..=side)?.unwrap_or(0),
            count: node.integer("tilecount", 0..=limits::TILESET_TILES)?,
            offset: (offset("x")?.unwrap_or(0), offset("y")?.unwrap_or(0)),
            sheet,
            described,
            node,
        })
    }

    /// The element with a tile's class and properties.
    pub fn tile(&self, id: u32) -> Option<&Node> {
        self.described
            .get(&id)
            .map(|&index| &self.node.children[index])
    }

    /// The size of a tile, if there is such a tile, by the file alone: an object's tile is never drawn.
    pub fn stated_size(&self, id: u32) -> Result<Option<(i32, i32)>, Diagnostic> {
        if self.sheet.is_some() {
            return Ok(self
                .count
                .is_none_or(|count| id < count)
                .then_some(self.tile_size));
        }
        let Some(tile) = self.tile(id) else {
            return Ok(None);
        };
        let side = |name| match (
            tile.integer(name, 0..=limits::DISTANCE)?,
            tile.child("image"),
        ) {
            (None, Some(image)) => image.integer(name, 0..=limits::DISTANCE),
            (own, _) => Ok(own),
        };
        Ok(Some((
            side("width")?.unwrap_or(self.tile_size.0),
            side("height")?.unwrap_or(self.tile_size.1),
        )))
    }

    /// A tile's pixels, if there is such a tile.
    pub fn cutout(&self, cx: &Context, id: u32) -> Result<Option<Cutout>, Diagnostic> {
        if let Some(image) = self.sheet.map(|index| &self.node.children[index]) {
            let sheet = Cutout::read(cx, image)?;
            let grid = self.grid(sheet.area.w, sheet.area.h);
            if let Some(stated) = image.integer("width", 0..=limits::DISTANCE)?
                && stated != 0
                && self.grid(stated, 0).w != grid.w
            {
                let message = format!(
                    "`{}` is now {} pixels wide, not {stated}, so its tiles have new numbers",
                    sheet.picture.place, sheet.area.w
                );
                cx.report(image.warning(message).help(
                    "open the map in Tiled, let it adjust the tiles, and save map and tileset",
                ));
            }
            let id = id as i32;
            return Ok((id < grid.w * grid.h).then(|| Cutout {
                area: self.area(id % grid.w, id / grid.w),
                ..sheet
            }));
        }
        let Some((tile, image)) = self
            .tile(id)
            .and_then(|tile| Some((tile, tile.child("image")?)))
        else {
            return Ok(None);
        };
        let whole = Cutout::read(cx, image)?;
        let (x, y) = (
            tile.integer("x", 0..=whole.area.w - 1)?.unwrap_or(0),
            tile.integer("y", 0..=whole.area.h - 1)?.unwrap_or(0),
        );
        let side = |name, most| Ok::<_, Diagnostic>(tile.integer(name, 1..=most)?.unwrap_or(most));
        let area = Rect {
            x,
            y,
            w: side("width", whole.area.w - x)?,
            h: side("height", whole.area.h - y)?,
        };
        Ok(Some(Cutout { area, ..whole }))
    }

    /// Where all the tiles of a sheet lie in its picture; `None` for a collection of images.
    pub fn sheet_areas(&self, picture: &Picture) -> Option<impl Iterator<Item = Rect>> {
        self.sheet?;
        Some(
            points(self.grid(picture.width, picture.height))
                .map(|(column, row)| self.area(column, row)),
        )
    }

    /// The columns and rows of a sheet. Tiled asks for no margin at the right and the bottom.
    fn grid(&self, width: i32, height: i32) -> Rect {
        let fit = |length: i32, tile: i32| {
            ((length - self.margin + self.spacing) / (tile + self.spacing)).max(0)
        };
        Rect {
            x: 0,
            y: 0,
            w: fit(width, self.tile_size.0),
            h: fit(height, self.tile_size.1),
        }
    }

    fn area(&self, column: i32, row: i32) -> Rect {
        let (w, h) = self.tile_size;
        Rect {
            x: self.margin + column * (w + self.spacing),
            y: self.margin + row * (h + self.spacing),
            w,
            h,
        }
    }
}

/// The tilesets of a map or a template, each with the number of its first tile.
pub(super) struct Tilesets(pub Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    /// The index of the tileset that a tile would be in, that tileset, and the tile's ID there.
    pub fn find(&self, gid: Gid) -> Option<(usize, &Tileset, u32)> {
        let earlier = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, (first, _))| *first <= gid.id());
        let (index, (first, tileset)) = earlier.max_by_key(|(_, (first, _))| first)?;
        Some((index, tileset, gid.id() - first))
    }
}
