//! Decodes a tile layer's data, in any of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::element::Element;
use super::gid::Gid;
use crate::project::{Diagnostic, Rect, limits};

/// Returns the area and the tiles of each chunk of a layer. A finite layer is one chunk.
///
/// `room` is how many more tiles the map may hold, and `reach` the farthest column or row.
pub(super) fn chunks(
    layer: &Element,
    infinite: bool,
    reach: i32,
    room: &mut usize,
) -> Result<Vec<(Rect, Vec<Gid>)>, Diagnostic> {
    let name = layer.name();
    let data = layer
        .child("data")
        .ok_or_else(|| layer.damaged(format!("layer `{name}` has no data")))?;
    let mut chunk = |shape: &Element, holder: &Element, x, y| {
        let area = Rect {
            x,
            y,
            w: shape.required("width", 0..=reach)?,
            h: shape.required("height", 0..=reach)?,
        };
        let count = (area.w as usize).saturating_mul(area.h as usize);
        *room = room.checked_sub(count).ok_or_else(|| {
            shape
                .error(format!(
                    "with layer `{name}` the map passes the limit of {} tiles in all layers",
                    limits::MAP_TILES
                ))
                .help("merge or hide some layers")
        })?;
        let gids = decode(data, &holder.text, count)
            .map_err(|cause| holder.damaged(format!("layer `{name}` {cause}")))?;
        Ok((area, gids))
    };
    if data.child("chunk").is_none() && !(infinite && data.text.trim().is_empty()) {
        return Ok(vec![chunk(layer, data, 0, 0)?]);
    }
    data.all("chunk")
        .map(|element| {
            chunk(
                element,
                element,
                element.required("x", -reach..=reach)?,
                element.required("y", -reach..=reach)?,
            )
        })
        .collect()
}

fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<Gid>, String> {
    // One tile more than is due shows that there are too many.
    let gids = match data.get("encoding").unwrap_or("csv") {
        "csv" => csv(text, count + 1)?,
        "base64" => base64(text, data.get("compression"), count + 1)?,
        other => return Err(format!("has the unknown encoding `{other}`")),
    };
    match gids.len() {
        found if found < count => Err(format!("has {found} tiles, but its size needs {count}")),
        found if found > count => Err(format!(
            "has more than the {count} tiles that its size needs"
        )),
        _ => Ok(gids),
    }
}

fn csv(text: &str, most: usize) -> Result<Vec<Gid>, String> {
    let number = |item: &str| {
        let item = item.trim();
        item.parse()
            .map(Gid)
            .map_err(|_| format!("has `{item:.20}` where a tile's number should be"))
    };
    text.trim()
        .split_terminator(',')
        .take(most)
        .map(number)
        .collect()
}

fn base64(text: &str, compression: Option<&str>, most: usize) -> Result<Vec<Gid>, String> {
    let digits: String = text.split_whitespace().collect();
    let packed = STANDARD_NO_PAD
        .decode(digits.trim_end_matches('='))
        .map_err(|error| format!("has damaged base64: {error}"))?;
    let packed = packed.as_slice();
    let damaged = |error: &dyn std::error::Error| {
        format!(
            "has damaged {} data: {error}",
            compression.unwrap_or_default()
        )
    };
    let mut bytes = Vec::new();
    let mut unpack = |reader: &mut dyn Read| {
        reader
            .take(4 * most as u64)
            .read_to_end(&mut bytes)
            .map_err(|error| damaged(&error))
    };
    match compression {
        None => _ = unpack(&mut &*packed)?,
        Some("zlib") => _ = unpack(&mut flate2::bufread::ZlibDecoder::new(packed))?,
        Some("gzip") => _ = unpack(&mut flate2::bufread::GzDecoder::new(packed))?,
        Some("zstd") => {
            let mut reader =
                ruzstd::decoding::StreamingDecoder::new(packed).map_err(|error| damaged(&error))?;
            let whole = unpack(&mut reader)? < 4 * most;
            let frame = reader.into_frame_decoder();
            if whole
                && frame
                    .get_checksum_from_data()
                    .is_some_and(|sum| Some(sum) != frame.get_calculated_checksum())
            {
                return Err("has damaged zstd data: its checksum is wrong".into());
            }
        }
        Some(other) => return Err(format!("has the unknown compression `{other}`")),
    }
    match bytes.as_chunks() {
        (tiles, []) => Ok(tiles
            .iter()
            .map(|&tile| Gid(u32::from_le_bytes(tile)))
            .collect()),
        _ => Err("ends in the middle of a tile".into()),
    }
}
