//! A tileset is one picture or a collection of them, in a map or in a file of its own.

use std::collections::HashMap;
use std::rc::Rc;

use super::element::Element;
use super::gid::Gid;
use crate::project::formats::map::Slicing;
use crate::project::formats::picture::{Rgb, SubImage};
use crate::project::{Context, Diagnostic, Rect, limits};

pub(super) struct Tileset {
    pub element: Element,
    /// Which of the element's children is the picture of a sheet; `None` for a collection of images.
    sheet: Option<usize>,
    slicing: Slicing,
    /// The file states this many tiles. For a sheet that is drawn, the picture decides.
    count: Option<u32>,
    /// The tiles are shifted this far when they are drawn.
    pub offset: (i32, i32),
    /// For each tile that the file describes, which of the element's children does.
    described: HashMap<u32, usize>,
}

impl Tileset {
    pub fn new(element: Element) -> Result<Self, Diagnostic> {
        let side = limits::TILE_SIDE;
        let sheet = element
            .children
            .iter()
            .position(|child| child.tag == "image");
        let least = i32::from(sheet.is_some());
        let offset = |name| {
            element
                .child("tileoffset")
                .map_or(Ok(None), |offset| offset.integer(name, -side..=side))
        };
        let mut described = HashMap::new();
        for (index, tile) in element
            .children
            .iter()
            .enumerate()
            .filter(|(_, child)| child.tag == "tile")
        {
            described.insert(tile.required("id", 0..=Gid::MAX_ID)?, index);
        }
        Ok(Self {
            slicing: Slicing {
                tile_size: (
                    element.required("tilewidth", least..=side)?,
                    element.required("tileheight", least..=side)?,
                ),
                margin: element.integer("margin", 0..=side)?.unwrap_or(0),
                spacing: element.integer("spacing", 0..=side)?.unwrap_or(0),
            },
            count: element.integer("tilecount", 0..=limits::TILESET_TILES)?,
            offset: (offset("x")?.unwrap_or(0), offset("y")?.unwrap_or(0)),
            sheet,
            described,
            element,
        })
    }

    /// Returns how the tileset's picture is cut up, unless it is a collection of pictures.
    pub fn slicing(&self) -> Option<Slicing> {
        self.sheet.map(|_| self.slicing)
    }

    /// Returns the element with a tile's class and properties.
    pub fn tile(&self, id: u32) -> Option<&Element> {
        self.described
            .get(&id)
            .map(|&index| &self.element.children[index])
    }

    /// Returns the size of a tile, if there is such a tile, by the file alone: an object's tile is
    /// never drawn.
    pub fn stated_size(&self, id: u32) -> Result<Option<(i32, i32)>, Diagnostic> {
        if self.sheet.is_some() {
            return Ok(self
                .count
                .is_none_or(|count| id < count)
                .then_some(self.slicing.tile_size));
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
            side("width")?.unwrap_or(self.slicing.tile_size.0),
            side("height")?.unwrap_or(self.slicing.tile_size.1),
        )))
    }

    /// Returns the pictures of a tile's animation, each with its milliseconds. `own` is the tile's.
    pub fn animation(
        &self,
        cx: &Context,
        id: u32,
        own: &SubImage,
    ) -> Result<Vec<(SubImage, u32)>, Diagnostic> {
        let animation = self.tile(id).and_then(|tile| tile.child("animation"));
        let Some(animation) = animation.filter(|_| cx.takes_depth()) else {
            return Ok(Vec::new());
        };
        let still = |cause: &str, help: &str| {
            let message = format!("tile {id} is animated, but is drawn still: {cause}");
            cx.report(animation.warning(message).help(help));
            Ok(Vec::new())
        };
        let most = limits::ANIMATION_STEPS;
        if !(1..=most).contains(&animation.children.len()) {
            let cause = format!("it has {} frames", animation.children.len());
            return still(&cause, &format!("give it from 1 to {most}"));
        }
        let mut steps = Vec::new();
        for frame in &animation.children {
            let image = self.image(cx, frame.required("tileid", 0..=Gid::MAX_ID)?)?;
            let time = frame.required("duration", 0..=u32::MAX)?;
            match image {
                None => {
                    return still(
                        "one of its frames is no tile of the tileset",
                        "remove that frame",
                    );
                }
                Some(image) if (image.area.w, image.area.h) != (own.area.w, own.area.h) => {
                    return still(
                        "its frames differ in size",
                        "give them the size of the tile",
                    );
                }
                Some(_) if time > limits::STEP_MILLISECONDS => {
                    return still("a frame lasts over a minute", "shorten it");
                }
                Some(image) => steps.push((image, time)),
            }
        }
        Ok(steps)
    }

    /// Returns a tile's pixels, if there is such a tile.
    pub fn image(&self, cx: &Context, id: u32) -> Result<Option<SubImage>, Diagnostic> {
        if let Some(image) = self.sheet.map(|index| &self.element.children[index]) {
            let sheet = whole_image(cx, image)?;
            let grid = self.slicing.grid(sheet.area.w, sheet.area.h);
            if let Some(stated) = image.integer("width", 0..=limits::DISTANCE)?
                && stated != 0
                && self.slicing.grid(stated, 0).w != grid.w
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
            return Ok((id < grid.w * grid.h).then(|| SubImage {
                area: self.slicing.area(id % grid.w, id / grid.w),
                ..sheet
            }));
        }
        let Some((tile, image)) = self
            .tile(id)
            .and_then(|tile| Some((tile, tile.child("image")?)))
        else {
            return Ok(None);
        };
        let whole = whole_image(cx, image)?;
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
        Ok(Some(SubImage { area, ..whole }))
    }
}

/// A map or a template has these tilesets, each with the number of its first tile.
pub(super) struct Tilesets(pub Vec<(u32, Rc<Tileset>)>);

impl Tilesets {
    /// Returns the index of the tileset that a tile would be in, that tileset, and the tile's ID
    /// there.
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

/// Returns the whole picture of an `image` element.
pub(super) fn whole_image(cx: &Context, image: &Element) -> Result<SubImage, Diagnostic> {
    let path = image.path("source").ok_or_else(|| {
        image
            .error("the image is not a file of its own")
            .help("save it as a PNG, and choose that in Tiled")
    })?;
    let clear = image.parse("trans", "a colour such as ff00ff", Rgb::parse)?;
    let picture = cx.picture(&path, &image.place)?;
    Ok(SubImage {
        area: picture.bounds(),
        picture,
        clear,
    })
}
