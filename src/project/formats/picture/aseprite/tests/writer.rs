//! Writes Aseprite files.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::Rgba;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Puts the length of the whole before some parts.
fn block(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 4]), body].concat()
}

#[derive(Clone)]
pub struct Chunk(pub u16, pub Vec<Vec<u8>>);

#[derive(Clone)]
pub struct File {
    pub size: [u16; 2],
    pub depth: u16,
    pub flags: u32,
    pub clear_index: u8,
    pub pixel_ratio: [u8; 2],
    pub frames: Vec<(u16, Vec<Chunk>)>,
}

impl File {
    pub fn new(size: [u16; 2], durations: &[u16]) -> Self {
        Self {
            size,
            depth: 32,
            flags: 1,
            clear_index: 0,
            pixel_ratio: [1, 1],
            frames: durations.iter().map(|&it| (it, Vec::new())).collect(),
        }
    }

    pub fn with(mut self, frame: usize, chunk: impl Into<Chunk>) -> Self {
        self.frames[frame].1.push(chunk.into());
        self
    }

    pub fn tag(self, name: &str, frames: [u16; 2]) -> Self {
        self.with(0, tag(name, frames, 0, 0))
    }

    pub fn bytes(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let mut parts = vec![
            words(&[0xa5e0, self.frames.len() as u16, width, height, self.depth]),
            dwords(&[self.flags]),
            words(&[100, 0, 0, 0, 0, self.clear_index.into(), 0, 0]),
            self.pixel_ratio.into(),
            vec![0; 92],
        ];
        for (duration, chunks) in &self.frames {
            let mut frame = vec![words(&[0xf1fa, chunks.len() as u16, *duration, 0, 0, 0])];
            frame.extend(
                chunks
                    .iter()
                    .map(|it| block(&[words(&[it.0]), it.1.concat()])),
            );
            parts.push(block(&frame));
        }
        block(&parts)
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub name: &'static str,
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub blend_mode: u16,
    pub opacity: u8,
}

impl Layer {
    pub fn named(name: &'static str) -> Self {
        Self {
            name,
            flags: 1,
            kind: 0,
            depth: 0,
            blend_mode: 0,
            opacity: 255,
        }
    }

    pub fn group(name: &'static str) -> Self {
        Self {
            kind: 1,
            ..Self::named(name)
        }
    }

    /// Its tileset has the ID 0.
    pub fn tilemap(name: &'static str) -> Self {
        Self {
            kind: 2,
            ..Self::named(name)
        }
    }
}

impl From<Layer> for Chunk {
    fn from(it: Layer) -> Self {
        let fields = [
            it.flags,
            it.kind,
            it.depth,
            0,
            0,
            it.blend_mode,
            it.opacity.into(),
            0,
        ];
        let tileset = vec![0; if it.kind == 2 { 4 } else { 0 }];
        Self(0x2004, vec![words(&fields), string(it.name), tileset])
    }
}

#[derive(Clone)]
pub struct Cel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z_index: i16,
    pub kind: u16,
    pub body: Vec<u8>,
}

impl Cel {
    fn new(layer: u16, kind: u16, body: &[Vec<u8>]) -> Self {
        Self {
            layer,
            at: [0, 0],
            opacity: 255,
            z_index: 0,
            kind,
            body: body.concat(),
        }
    }

    pub fn of(layer: u16, size: [u16; 2], samples: &[u8]) -> Self {
        Self::new(layer, 2, &[words(&size), zlib(samples)])
    }

    pub fn row(layer: u16, pixels: &[Rgba]) -> Self {
        Self::of(layer, [pixels.len() as u16, 1], pixels.as_flattened())
    }

    pub fn raw(layer: u16, size: [u16; 2], samples: &[u8]) -> Self {
        Self::new(layer, 0, &[words(&size), samples.into()])
    }

    pub fn linked(layer: u16, frame: u16) -> Self {
        Self::new(layer, 1, &[words(&[frame])])
    }

    pub fn tiles(layer: u16, row: &[u32]) -> Self {
        let (size, masks) = (
            words(&[row.len() as u16, 1, 32]),
            dwords(&[SWAP - 1, FLIP_X, FLIP_Y, SWAP]),
        );
        Self::new(layer, 3, &[size, masks, vec![0; 10], zlib(&dwords(row))])
    }
}

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const SWAP: u32 = 1 << 29;

impl From<Cel> for Chunk {
    fn from(it: Cel) -> Self {
        let start = words(&[it.layer, it.at[0] as u16, it.at[1] as u16]);
        let kind = words(&[it.kind, it.z_index as u16]);
        Self(
            0x2005,
            vec![start, vec![it.opacity], kind, vec![0; 5], it.body],
        )
    }
}

pub fn tag(name: &str, frames: [u16; 2], direction: u8, repeat: u16) -> Chunk {
    let start = words(&[1, 0, 0, 0, 0, frames[0], frames[1]]);
    Chunk(
        0x2018,
        vec![
            start,
            vec![direction],
            words(&[repeat]),
            vec![0; 10],
            string(name),
        ],
    )
}

/// Each key is a frame and then a rectangle. The slice has a pivot.
pub fn slice(name: &str, keys: &[[u32; 5]]) -> Chunk {
    let mut parts = vec![dwords(&[keys.len() as u32, 2, 0]), string(name)];
    parts.extend(keys.iter().flat_map(|key| [dwords(key), dwords(&[3, 3])]));
    Chunk(0x2022, parts)
}

pub fn palette(colours: &[Rgba]) -> Chunk {
    let count = colours.len() as u32;
    let mut parts = vec![dwords(&[count, 0, count - 1, 0, 0])];
    parts.extend(
        colours
            .iter()
            .flat_map(|&it| [words(&[1]), it.into(), string("a colour")]),
    );
    Chunk(0x2019, parts)
}

pub fn tileset(count: u32, [width, height]: [u16; 2], samples: &[u8]) -> Chunk {
    let packed = zlib(samples);
    let length = dwords(&[packed.len() as u32]);
    let (start, size) = (dwords(&[0, 6, count]), words(&[width, height, 1]));
    Chunk(
        0x2023,
        vec![start, size, vec![0; 14], string("bricks"), length, packed],
    )
}
