//! Reads the header, the frames and the chunks of an Aseprite file, as `docs/ase-file-specs.md` in
//! Aseprite's source lays them out. No count in the file decides how much is allocated.

use std::collections::BTreeMap;
use std::iter::successors;

use super::document::{
    Cel, Document, Frame, Grid, Layer, LayerKind, Mode, Rgba, TileBits, Tileset,
};
use super::fault::Fault;
use super::fields::Fields;
use crate::project::formats::picture::{Slice, Tag, Timeline};
use crate::project::{Rect, limits};

const FILE_SIGNATURE: u16 = 0xa5e0;
const FRAME_SIGNATURE: u16 = 0xf1fa;
const HEADER_BYTES: usize = 128;
/// A pixel's byte can name this many colours.
const INDICES: usize = 256;

const OLD_PALETTE: u16 = 0x0004;
const SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;
/// These hold a reference layer's bounds, a colour profile, the names of other files, a selection,
/// a path and the maker's notes.
const WITHOUT_PIXELS: [u16; 6] = [0x2006, 0x2007, 0x2008, 0x2016, 0x2017, 0x2020];

pub(super) fn document(bytes: &[u8]) -> Result<Document<'_>, Fault> {
    if bytes.get(4..6) != Some(&FILE_SIGNATURE.to_le_bytes()) {
        return Err(Fault::new(
            "this is not an Aseprite file",
            "save the picture from Aseprite, or export it as a PNG",
        ));
    }
    let mut file = Fields(bytes);
    let mut parser = Parser::start(Fields(file.take(HEADER_BYTES)?))?;
    for index in 0..parser.frame_count {
        let read = file.block().and_then(|frame| parser.frame(frame));
        read.map_err(|fault| fault.in_frame(index))?;
    }
    parser.finish()
}

struct Parser<'a> {
    document: Document<'a>,
    frame_count: usize,
    /// A frame with no duration of its own has this one.
    usual_duration: u16,
    has_layer_opacity: bool,
    has_new_palette: bool,
    /// This is the type of the first chunk that is not understood.
    unknown_chunk: Option<u16>,
    /// This frame is being read.
    frame: Frame<'a>,
}

impl<'a> Parser<'a> {
    fn start(mut header: Fields) -> Result<Self, Fault> {
        header.take(6)?;
        let frame_count = usize::from(header.word()?);
        let (width, height, depth) = (header.word()?, header.word()?, header.word()?);
        let (flags, usual_duration) = (header.dword()?, header.word()?);
        header.take(8)?;
        let clear = header.byte()?;
        header.take(5)?;
        let [across, down] = header.array()?;
        if frame_count == 0 || width == 0 || height == 0 {
            let cause = format!("it has {frame_count} frames of {width}x{height}");
            return Err(Fault::damaged(cause));
        }
        Fault::check_count(frame_count, limits::FRAMES, "frames")?;
        let mode = match depth {
            32 => Mode::Rgb,
            16 => Mode::Grey,
            8 => Mode::Indexed { clear },
            _ => return Err(Fault::unknown("the colour depth", depth)),
        };
        let stretch = (across != down && across != 0 && down != 0).then(|| {
            Fault::new(
                format!(
                    "the pixel aspect ratio is {across}:{down}, and the game's pixels are square"
                ),
                "choose square pixels in Sprite > Properties",
            )
        });
        let document = Document {
            width: width.into(),
            height: height.into(),
            mode,
            blends_groups: flags & 2 != 0,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: BTreeMap::new(),
            timeline: Timeline {
                durations: Vec::new(),
                tags: Vec::new(),
                slices: Vec::new(),
            },
            doubts: Vec::from_iter(stretch),
        };
        Ok(Self {
            document,
            frame_count,
            usual_duration,
            has_layer_opacity: flags & 1 != 0,
            has_new_palette: false,
            unknown_chunk: None,
            frame: Frame::default(),
        })
    }

    fn finish(mut self) -> Result<Document<'a>, Fault> {
        for tag in &self.document.timeline.tags {
            if tag.first > tag.last || tag.last >= self.frame_count {
                let (from, to, count) = (tag.first + 1, tag.last + 1, self.frame_count);
                let message =
                    format!("it runs from frame {from} to {to}, and the file has {count}");
                let fault = Fault::new(message, "set its frames in the tag's properties");
                return Err(fault.within("tag", &tag.name));
            }
        }
        self.document.doubts.extend(self.unknown_chunk.map(|kind| {
            Fault::new(
                format!("the file holds data of the unknown type {kind:#06x}, which is left out"),
                "if the picture looks wrong, export it as a PNG",
            )
        }));
        Ok(self.document)
    }

    fn frame(&mut self, mut frame: Fields<'a>) -> Result<(), Fault> {
        if frame.word()? != FRAME_SIGNATURE {
            return Err(Fault::damaged("the frame does not start as one does"));
        }
        let (old_count, duration) = (frame.word()?, frame.word()?);
        frame.take(2)?;
        let count = match frame.dword()? {
            0 => old_count.into(),
            count => count,
        };
        for _ in 0..count {
            self.chunk(frame.block()?)?;
        }
        self.document.timeline.durations.push(match duration {
            0 => self.usual_duration,
            own => own,
        });
        self.document.frames.push(Frame {
            cels: std::mem::take(&mut self.frame.cels),
            palette: self.frame.palette.clone(),
        });
        Ok(())
    }

    fn chunk(&mut self, mut chunk: Fields<'a>) -> Result<(), Fault> {
        match chunk.word()? {
            LAYER => self.layer(chunk),
            CEL => self.cel(chunk),
            TAGS => self.tags(chunk),
            SLICE => self.slice(chunk),
            TILESET => self.tileset(chunk),
            PALETTE => self.palette(chunk),
            OLD_PALETTE | SIX_BIT_PALETTE if self.has_new_palette => Ok(()),
            OLD_PALETTE => self.old_palette(chunk, |part| part),
            SIX_BIT_PALETTE => self.old_palette(chunk, |part| part << 2 | part >> 4),
            kind if WITHOUT_PIXELS.contains(&kind) => Ok(()),
            kind => {
                self.unknown_chunk.get_or_insert(kind);
                Ok(())
            }
        }
    }

    fn layer(&mut self, mut chunk: Fields) -> Result<(), Fault> {
        const VISIBLE: u16 = 1;
        const BACKGROUND: u16 = 8;
        const REFERENCE: u16 = 64;
        let layers = &mut self.document.layers;
        Fault::check_count(layers.len() + 1, limits::LAYERS, "layers")?;
        let (flags, kind, depth) = (chunk.word()?, chunk.word()?, usize::from(chunk.word()?));
        chunk.take(4)?;
        let (blend_mode, opacity) = (chunk.word()?, chunk.byte()?);
        chunk.take(3)?;
        let name = chunk.name()?;
        let here = |fault: Fault| fault.within("layer", &name);
        let kind = match kind {
            0 => LayerKind::Image,
            1 => LayerKind::Group,
            2 => LayerKind::Tilemap {
                tileset: chunk.dword().map_err(here)?,
            },
            _ => return Err(here(Fault::unknown("the type of layer", kind))),
        };
        Fault::check_count(depth, limits::NESTING, "groups around a layer").map_err(here)?;
        // Its group is the layer before it, or one of that layer's groups.
        let chain = Vec::from_iter(successors(layers.len().checked_sub(1), |&it| {
            layers[it].parent
        }));
        let parent = depth.checked_sub(1).map(|depth| {
            let found = chain.iter().rev().nth(depth).copied();
            (found.filter(|&it| layers[it].kind == LayerKind::Group))
                .ok_or_else(|| here(Fault::damaged("the layer's group is missing")))
        });
        let parent = parent.transpose()?;
        let is_background = flags & BACKGROUND != 0;
        let has_opacity = self.has_layer_opacity && !is_background;
        layers.push(Layer {
            name,
            kind,
            parent,
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE
                && parent.is_none_or(|it| layers[it].is_shown),
            is_background,
            blend_mode: if is_background { 0 } else { blend_mode },
            opacity: if has_opacity { opacity } else { u8::MAX },
        });
        Ok(())
    }

    fn cel(&mut self, mut chunk: Fields<'a>) -> Result<(), Fault> {
        let index = usize::from(chunk.word()?);
        let layer = (self.document.layers.get(index))
            .ok_or_else(|| Fault::damaged("a cel's layer is missing"))?;
        let here = |fault: Fault| fault.within("layer", &layer.name);
        let cel = cel(chunk, index, &self.document.frames).map_err(here)?;
        let suits = match layer.kind {
            LayerKind::Image => cel.grid.tiles.is_none(),
            LayerKind::Tilemap { .. } => cel.grid.tiles.is_some(),
            LayerKind::Group => false,
        };
        if !suits {
            return Err(here(Fault::damaged("the cel is for another type of layer")));
        }
        match self.frame.cels.insert(index, cel) {
            Some(_) => Err(here(Fault::damaged("there are two cels"))),
            None => Ok(()),
        }
    }

    fn tags(&mut self, mut chunk: Fields) -> Result<(), Fault> {
        let tags = &mut self.document.timeline.tags;
        let count = usize::from(chunk.word()?);
        Fault::check_count(tags.len() + count, limits::ASEPRITE_PARTS, "tags")?;
        chunk.take(8)?;
        for _ in 0..count {
            let (first, last) = (chunk.word()?, chunk.word()?);
            let (direction, passes) = (chunk.byte()?, chunk.word()?);
            chunk.take(10)?;
            let name = chunk.name()?;
            if direction > 3 {
                return Err(Fault::unknown("the direction", direction).within("tag", &name));
            }
            tags.push(Tag {
                name,
                first: first.into(),
                last: last.into(),
                starts_backward: direction & 1 != 0,
                bounces: direction & 2 != 0,
                passes: passes.into(),
            });
        }
        Ok(())
    }

    fn slice(&mut self, mut chunk: Fields) -> Result<(), Fault> {
        let slices = &mut self.document.timeline.slices;
        Fault::check_count(slices.len() + 1, limits::ASEPRITE_SLICES, "slices")?;
        let (count, flags) = (chunk.dword()?, chunk.dword()?);
        chunk.take(4)?;
        let name = chunk.name()?;
        let (mut start, mut change) = (None, None);
        for _ in 0..count {
            let key = slice_key(&mut chunk, flags);
            let (frame, area) = key.map_err(|fault| fault.within("slice", &name))?;
            // A slice has no size in the frames that hide it.
            if area.w > 0 && area.h > 0 && frame < self.frame_count {
                let (_, first) = *start.get_or_insert((frame, area));
                change = change.or((area != first).then_some(frame));
            }
        }
        slices.push(Slice {
            name,
            start,
            change,
        });
        Ok(())
    }

    fn tileset(&mut self, mut chunk: Fields<'a>) -> Result<(), Fault> {
        const LINKED: u32 = 1;
        const EMBEDDED: u32 = 2;
        const ZERO_IS_EMPTY: u32 = 4;
        let tilesets = &mut self.document.tilesets;
        Fault::check_count(tilesets.len() + 1, limits::ASEPRITE_PARTS, "tilesets")?;
        let (id, flags, count) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
        let (width, height) = (chunk.word()?, chunk.word()?);
        chunk.take(16)?;
        let name = chunk.name()?;
        let mut tiles = || {
            if width == 0 || height == 0 || tilesets.contains_key(&id) {
                return Err(Fault::damaged("the tileset has no size, or is there twice"));
            }
            chunk.take(if flags & LINKED != 0 { 8 } else { 0 })?;
            let length = (flags & EMBEDDED != 0).then(|| chunk.dword()).transpose()?;
            length.map(|length| chunk.take(length as usize)).transpose()
        };
        let bytes = tiles().map_err(|fault| fault.within("tileset", &name))?;
        let tileset = Tileset {
            name,
            count,
            width,
            height,
            empty: if flags & ZERO_IS_EMPTY != 0 {
                0
            } else {
                u32::MAX
            },
            bytes,
        };
        tilesets.insert(id, tileset);
        Ok(())
    }

    fn palette(&mut self, mut chunk: Fields) -> Result<(), Fault> {
        self.has_new_palette = true;
        let (size, first, last) = (chunk.dword()?, chunk.dword()?, chunk.dword()?);
        chunk.take(8)?;
        for index in first..=last {
            let has_name = chunk.word()? & 1 != 0;
            self.set_colour(index as usize, chunk.array()?);
            if has_name {
                let length = chunk.word()?;
                chunk.take(length.into())?;
            }
        }
        self.frame.palette.truncate(size as usize);
        Ok(())
    }

    fn old_palette(&mut self, mut chunk: Fields, widen: fn(u8) -> u8) -> Result<(), Fault> {
        let mut index = 0;
        for _ in 0..chunk.word()? {
            index += usize::from(chunk.byte()?);
            // A count of 0 stands for 256.
            for _ in 0..=chunk.byte()?.wrapping_sub(1) {
                let [red, green, blue] = chunk.array()?.map(widen);
                self.set_colour(index, [red, green, blue, u8::MAX]);
                index += 1;
            }
        }
        Ok(())
    }

    fn set_colour(&mut self, index: usize, colour: Rgba) {
        let palette = &mut self.frame.palette;
        if index < INDICES {
            palette.resize(palette.len().max(index + 1), [0, 0, 0, u8::MAX]);
            palette[index] = colour;
        }
    }
}

/// Reads a cel of the layer `layer`. It may be linked to one in an `earlier` frame.
fn cel<'a>(mut chunk: Fields<'a>, layer: usize, earlier: &[Frame<'a>]) -> Result<Cel<'a>, Fault> {
    const RAW: u16 = 0;
    const LINKED: u16 = 1;
    const COMPRESSED: u16 = 2;
    const TILEMAP: u16 = 3;
    let (x, y, opacity) = (chunk.short()?, chunk.short()?, chunk.byte()?);
    let (kind, z_index) = (chunk.word()?, chunk.short()?);
    chunk.take(5)?;
    let grid = match kind {
        LINKED => {
            let frame = usize::from(chunk.word()?);
            let linked = earlier.get(frame).and_then(|it| it.cels.get(&layer));
            let missing = || format!("the cel is linked to none, in frame {}", frame + 1);
            linked.ok_or_else(|| Fault::damaged(missing()))?.grid
        }
        RAW | COMPRESSED | TILEMAP => Grid {
            columns: chunk.word()?,
            rows: chunk.word()?,
            tiles: (kind == TILEMAP)
                .then(|| tile_bits(&mut chunk))
                .transpose()?,
            bytes: chunk.0,
            is_compressed: kind != RAW,
        },
        _ => return Err(Fault::unknown("the type of cel", kind)),
    };
    Ok(Cel {
        x: x.into(),
        y: y.into(),
        opacity,
        z_index: z_index.into(),
        grid,
    })
}

fn tile_bits(chunk: &mut Fields) -> Result<TileBits, Fault> {
    let size = chunk.word()?;
    if size != 32 {
        return Err(Fault::unknown("a tile with a bit count of", size));
    }
    let bits = TileBits {
        id: chunk.dword()?,
        flip_x: chunk.dword()?,
        flip_y: chunk.dword()?,
        swap_axes: chunk.dword()?,
    };
    chunk.take(10)?;
    Ok(bits)
}

/// Reads the frame from which a slice has a rectangle, and that rectangle.
fn slice_key(chunk: &mut Fields, flags: u32) -> Result<(usize, Rect), Fault> {
    const NINE_PATCH: u32 = 1;
    const PIVOT: u32 = 2;
    let frame = chunk.dword()? as usize;
    let [x, y, w, h] = [chunk.long()?, chunk.long()?, chunk.long()?, chunk.long()?];
    let range = -limits::DISTANCE..=limits::DISTANCE;
    if ![x, y, w, h].iter().all(|it| range.contains(it)) {
        return Err(Fault::damaged("the slice lies far outside the canvas"));
    }
    chunk.take(if flags & NINE_PATCH != 0 { 16 } else { 0 })?;
    chunk.take(if flags & PIVOT != 0 { 8 } else { 0 })?;
    Ok((frame, Rect { x, y, w, h }))
}
