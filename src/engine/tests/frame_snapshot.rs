//! Frames as insta snapshots: text with a character a pixel.

use std::path::Path;

use crate::machine::Frame;
use crate::play::record::write_difference;
use crate::play::snapshot::{SHADES, text};

/// The frame in a saved snapshot, if there is one.
pub fn saved(name: &str) -> Option<Frame> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("src/engine/tests/snapshots/{name}.snap"));
    let snapshot = std::fs::read_to_string(path).ok()?;
    let shade = |pixel| {
        SHADES
            .iter()
            .position(|&shade| shade == pixel)
            .map(|shade| shade as u8)
    };
    let shades: Vec<u8> = snapshot
        .rsplit("---")
        .next()?
        .chars()
        .filter_map(shade)
        .collect();
    shades.try_into().ok()
}

/// Compares a frame with its snapshot. If they differ, the old, the new and their difference are
/// written, enlarged, to `target/frames/`.
pub fn assert_frame(name: &str, frame: &Frame) {
    let old = saved(name);
    if old.as_ref() != Some(frame) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/frames");
        std::fs::create_dir_all(&folder).unwrap();
        let file = std::fs::File::create(folder.join(format!("{name}.png"))).unwrap();
        write_difference(old.as_ref().unwrap_or(frame), frame, file).unwrap();
    }
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text(frame));
    });
}
