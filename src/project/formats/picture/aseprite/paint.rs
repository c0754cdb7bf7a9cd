//! Inflates the cels of a plan, and flattens them into frames.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::blend::scale;
use super::document::{Cel, Document, LayerKind, Mode, Rgba, TileBits, Tileset};
use super::fault::Fault;
use super::plan::{Content, Plan, Stroke};
use crate::project::Rect;
use crate::project::geometry::points;

const CLEAR: Rgba = [0; 4];
const TILE_BYTES: usize = 4;

/// Returns the RGBA samples of one frame after another, and a doubt about the first pixel whose
/// index is past the end of the palette.
pub(super) fn paint(document: &Document, plan: &Plan) -> Result<(Vec<u8>, Option<Fault>), Fault> {
    let mut tilesets = BTreeMap::new();
    for (&id, &(tileset, bytes)) in &plan.tilesets {
        let length = tileset.pixel_count() as usize * document.mode.pixel_bytes();
        let pixels = inflate(bytes, length).map_err(|it| it.within("tileset", &tileset.name))?;
        tilesets.insert(id, Tiles { tileset, pixels });
    }
    let area = document.width as usize * document.height as usize;
    let (mut pixels, mut stray_index) = (vec![CLEAR; area * plan.frames.len()], None);
    for (index, canvas) in pixels.chunks_mut(area).enumerate() {
        let mut painter = Painter {
            document,
            tilesets: &tilesets,
            palette: &document.frames[index].palette,
            stray_index: None,
        };
        (painter.strokes(&plan.frames[index], canvas)).map_err(|it| it.in_frame(index))?;
        stray_index = stray_index.or(painter.stray_index.map(|it| it.in_frame(index)));
    }
    Ok((pixels.into_flattened(), stray_index))
}

/// Inflates just `length` bytes, however many the stream would give.
fn inflate(bytes: &[u8], length: usize) -> Result<Vec<u8>, Fault> {
    let mut inflated = Vec::new();
    let mut stream = ZlibDecoder::new(bytes).take(length as u64 + 1);
    match stream.read_to_end(&mut inflated) {
        Ok(read) if read == length => Ok(inflated),
        Ok(_) => Err(misfit()),
        Err(_) => Err(Fault::damaged("the pixels cannot be decompressed")),
    }
}

fn misfit() -> Fault {
    Fault::damaged("there are too few or too many pixels for the size")
}

struct Painter<'a> {
    document: &'a Document<'a>,
    tilesets: &'a BTreeMap<u32, Tiles<'a>>,
    palette: &'a [Rgba],
    stray_index: Option<Fault>,
}

impl Painter<'_> {
    fn strokes(&mut self, strokes: &[Stroke], canvas: &mut [Rgba]) -> Result<(), Fault> {
        for stroke in strokes {
            match &stroke.content {
                Content::Cel(cel, area) => (self.cel(stroke, cel, *area, canvas))
                    .map_err(|fault| fault.within("layer", &stroke.layer.name))?,
                Content::Group(members) => {
                    let mut group = vec![CLEAR; canvas.len()];
                    self.strokes(members, &mut group)?;
                    for (below, above) in canvas.iter_mut().zip(group) {
                        *below = stroke.blend.lay(*below, above, stroke.layer.opacity);
                    }
                }
            }
        }
        Ok(())
    }

    fn cel(
        &mut self,
        stroke: &Stroke,
        cel: &Cel,
        area: Rect,
        canvas: &mut [Rgba],
    ) -> Result<(), Fault> {
        let (document, layer, grid) = (self.document, stroke.layer, cel.grid);
        let pixel_bytes = document.mode.pixel_bytes();
        let tiles = match layer.kind {
            LayerKind::Tilemap { tileset } => self.tilesets.get(&tileset).zip(grid.tiles),
            _ => None,
        };
        let columns = usize::from(grid.columns);
        let length = columns * usize::from(grid.rows) * tiles.map_or(pixel_bytes, |_| TILE_BYTES);
        let bytes = match grid.is_compressed {
            true => Cow::Owned(inflate(grid.bytes, length)?),
            false => Cow::Borrowed(grid.bytes.get(..length).ok_or_else(misfit)?),
        };
        let bounds = Rect {
            w: document.width,
            h: document.height,
            ..Rect::default()
        };
        let opacity = scale(layer.opacity.into(), cel.opacity.into()) as u8;
        for (x, y) in points(area.intersection(bounds).unwrap_or_default()) {
            let within = [(x - area.x) as usize, (y - area.y) as usize];
            let (source, index) = match tiles {
                None => (&*bytes, within[1] * columns + within[0]),
                Some((tiles, bits)) => match tiles.find(&bytes, columns, bits, within)? {
                    Some(index) => (&*tiles.pixels, index),
                    None => continue,
                },
            };
            let pixel = &source[index * pixel_bytes..][..pixel_bytes];
            let Some(colour) = self.colour(pixel, layer.is_background) else {
                self.stray_index.get_or_insert_with(|| {
                    let message = format!(
                        "pixel ({x}, {y}) has index {}, which the palette lacks, so it is left out",
                        pixel[0]
                    );
                    Fault::new(message, "paint over it, or add the colour to the palette")
                        .within("layer", &layer.name)
                });
                continue;
            };
            let below = &mut canvas[(y * document.width + x) as usize];
            *below = stroke.blend.lay(*below, colour, opacity);
        }
        Ok(())
    }

    /// Returns a pixel's colour, unless the palette lacks it.
    fn colour(&self, pixel: &[u8], is_background: bool) -> Option<Rgba> {
        match self.document.mode {
            Mode::Rgb => pixel.try_into().ok(),
            Mode::Grey => Some([pixel[0], pixel[0], pixel[0], pixel[1]]),
            Mode::Indexed { clear } if pixel[0] == clear && !is_background => Some(CLEAR),
            Mode::Indexed { .. } => self.palette.get(usize::from(pixel[0])).copied(),
        }
    }
}

struct Tiles<'a> {
    tileset: &'a Tileset<'a>,
    pixels: Vec<u8>,
}

impl Tiles<'_> {
    /// Returns the index of the pixel that a tilemap shows at a point, if it shows one.
    fn find(
        &self,
        map: &[u8],
        columns: usize,
        bits: TileBits,
        [x, y]: [usize; 2],
    ) -> Result<Option<usize>, Fault> {
        let (width, height) = (
            usize::from(self.tileset.width),
            usize::from(self.tileset.height),
        );
        let cell = y / height * columns + x / width;
        let tile = u32::from_le_bytes(map.as_chunks::<TILE_BYTES>().0[cell]);
        let id = tile & bits.id;
        if tile == self.tileset.empty {
            return Ok(None);
        }
        if id >= self.tileset.count {
            let message = format!("it uses tile {id}, which its tileset lacks");
            return Err(Fault::new(
                message,
                "erase that tile, or draw another over it",
            ));
        }
        let flipped = |at: usize, side: usize, bit: u32| match tile & bit {
            0 => at % side,
            _ => side - 1 - at % side,
        };
        let (x, y) = (
            flipped(x, width, bits.flip_x),
            flipped(y, height, bits.flip_y),
        );
        let (x, y) = if tile & bits.swap_axes == 0 {
            (x, y)
        } else {
            (y, x)
        };
        Ok((x < width && y < height).then(|| (id as usize * height + y) * width + x))
    }
}
