//! Lists what each frame draws, from back to front, and refuses a file that would draw too much.

use std::collections::BTreeMap;

use super::blend::Blend;
use super::document::{Cel, Document, Frame, Layer, LayerKind, Tileset};
use super::fault::Fault;
use crate::project::{Rect, limits};

pub(super) struct Plan<'a> {
    pub frames: Vec<Vec<Stroke<'a>>>,
    /// The frames draw from these, which go by their IDs and come with their compressed pixels.
    pub tilesets: BTreeMap<u32, (&'a Tileset<'a>, &'a [u8])>,
}

/// A stroke lays one layer over what is drawn so far.
pub(super) struct Stroke<'a> {
    pub layer: &'a Layer,
    pub blend: Blend,
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    /// The cel covers this rectangle of pixels.
    Cel(&'a Cel<'a>, Rect),
    Group(Vec<Stroke<'a>>),
}

/// Plans the first `count` frames.
pub(super) fn plan<'a>(document: &'a Document<'a>, count: usize) -> Result<Plan<'a>, Fault> {
    let mut members: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, layer) in document.layers.iter().enumerate() {
        let group = layer.parent.filter(|_| document.blends_groups);
        members.entry(group).or_default().push(index);
    }
    let mut planner = Planner {
        document,
        members,
        tilesets: BTreeMap::new(),
        pixels: 0,
    };
    let frames = (document.frames.iter().take(count).enumerate())
        .map(|(index, frame)| {
            planner
                .strokes(frame, None)
                .map_err(|it| it.in_frame(index))
        })
        .collect::<Result<_, _>>()?;
    Ok(Plan {
        frames,
        tilesets: planner.tilesets,
    })
}

struct Planner<'a> {
    document: &'a Document<'a>,
    /// These layers are flattened together: those of a group, or with `None` those of the canvas.
    members: BTreeMap<Option<usize>, Vec<usize>>,
    tilesets: BTreeMap<u32, (&'a Tileset<'a>, &'a [u8])>,
    /// This many are to be inflated or blended so far.
    pixels: u64,
}

impl<'a> Planner<'a> {
    fn strokes(
        &mut self,
        frame: &'a Frame,
        group: Option<usize>,
    ) -> Result<Vec<Stroke<'a>>, Fault> {
        let members = self.members.get(&group).cloned().unwrap_or_default();
        let mut members = Vec::from_iter((0..).zip(members));
        members.sort_by_key(|(position, index)| {
            let z_index = frame.cels.get(index).map_or(0, |cel| cel.z_index);
            (position + z_index, z_index)
        });
        (members.into_iter())
            .filter_map(|(_, index)| self.stroke(frame, index).transpose())
            .collect()
    }

    fn stroke(&mut self, frame: &'a Frame, index: usize) -> Result<Option<Stroke<'a>>, Fault> {
        let document = self.document;
        let layer = &document.layers[index];
        let here = |fault: Fault| fault.within("layer", &layer.name);
        let content = match frame.cels.get(&index) {
            _ if !layer.is_shown => return Ok(None),
            Some(cel) if cel.grid.columns > 0 && cel.grid.rows > 0 => {
                Content::Cel(cel, self.area(layer, cel).map_err(here)?)
            }
            _ => {
                let strokes = self.strokes(frame, Some(index))?;
                if strokes.is_empty() {
                    return Ok(None);
                }
                let pixels = document.width as u64 * document.height as u64;
                self.spend("group", pixels, &[]).map_err(here)?;
                Content::Group(strokes)
            }
        };
        Ok(Some(Stroke {
            layer,
            blend: Blend::of_mode(layer.blend_mode).map_err(here)?,
            content,
        }))
    }

    fn area(&mut self, layer: &Layer, cel: &Cel) -> Result<Rect, Fault> {
        let [across, down] = match layer.kind {
            LayerKind::Tilemap { tileset } => self.tile_size(tileset)?,
            _ => [1, 1],
        };
        let w = u64::from(cel.grid.columns) * u64::from(across);
        let h = u64::from(cel.grid.rows) * u64::from(down);
        self.spend("cel", w * h, cel.grid.bytes)?;
        Ok(Rect {
            x: cel.x,
            y: cel.y,
            w: w as i32,
            h: h as i32,
        })
    }

    /// Returns the size of a tileset's tiles, and notes that it is used.
    fn tile_size(&mut self, id: u32) -> Result<[u16; 2], Fault> {
        let tileset = (self.document.tilesets.get(&id))
            .ok_or_else(|| Fault::damaged("the layer's tileset is missing"))?;
        let here = |fault: Fault| fault.within("tileset", &tileset.name);
        let bytes = tileset.bytes.ok_or_else(|| {
            here(Fault::new(
                "its tiles are in another file",
                "convert the tilemap to an ordinary layer",
            ))
        })?;
        if self.tilesets.insert(id, (tileset, bytes)).is_none() {
            (self.spend("tileset", tileset.pixel_count(), bytes)).map_err(here)?;
        }
        Ok([tileset.width, tileset.height])
    }

    /// Counts the work for some pixels. Their `bytes` count instead if those are more, since linked
    /// cels read them again and again.
    fn spend(&mut self, what: &str, pixels: u64, bytes: &[u8]) -> Result<(), Fault> {
        let (most, most_in_all) = (limits::PICTURE_PIXELS, limits::ASEPRITE_DRAWN_PIXELS);
        if pixels > most as u64 {
            let message = format!("the {what} has {pixels} pixels, and the limit is {most}");
            return Err(Fault::new(message, "crop it"));
        }
        self.pixels += pixels.max(bytes.len() as u64);
        if self.pixels > most_in_all as u64 {
            let message = format!(
                "with this {what}, the visible layers pass the limit of {most_in_all} pixels"
            );
            return Err(Fault::new(message, "merge some layers, or hide them"));
        }
        Ok(())
    }
}
