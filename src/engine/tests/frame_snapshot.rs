//! Frames as insta snapshots: text with a character a pixel.

use std::collections::HashMap;
use std::path::Path;

use crate::machine::{Frame, HEIGHT};
use crate::play::Still;
use crate::play::record::write_difference;
use crate::project::Colour;

/// The frame in a saved snapshot, if there is one.
pub fn saved(name: &str) -> Option<Still> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("src/engine/tests/snapshots/{name}.snap"));
    let snapshot = std::fs::read_to_string(path).ok()?;
    let lines = Vec::from_iter(snapshot.rsplit("---\n").next()?.lines());
    let (picture, key) = lines.split_at_checked(HEIGHT)?;
    let pixels = picture.iter().flat_map(|line| line.chars());
    let colour = |line: &&str| {
        Some((
            line.chars().next()?,
            Colour::of_hex(u32::from_str_radix(line.rsplit('#').next()?, 16).ok()?).0,
        ))
    };
    let key: HashMap<char, u16> = key.iter().filter_map(colour).collect();
    if key.is_empty() {
        let shades = pixels.filter_map(|pixel| Some(".+*#".find(pixel)? as u8));
        return Vec::from_iter(shades).try_into().ok().map(Still::Shades);
    }
    Vec::from_iter(pixels.map(|pixel| key[&pixel]))
        .try_into()
        .ok()
        .map(Still::Colours)
}

pub fn assert_frame(name: &str, frame: &Frame) {
    assert_still(name, &Still::Shades(Box::new(*frame)));
}

/// Compares a frame with its snapshot. If they differ, the old, the new and their difference are
/// written, enlarged, to `target/frames/`.
pub fn assert_still(name: &str, frame: &Still) {
    let old = saved(name);
    if old.as_ref() != Some(frame) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/frames");
        std::fs::create_dir_all(&folder).unwrap();
        let file = std::fs::File::create(folder.join(format!("{name}.png"))).unwrap();
        write_difference(old.as_ref().unwrap_or(frame), frame, file).unwrap();
    }
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, frame.text());
    });
}
