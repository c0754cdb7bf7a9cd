//! Frames as insta snapshots: text with a character a pixel.

use std::path::Path;

use crate::machine::{Frame, HEIGHT, WIDTH};

const SHADES: [char; 4] = ['.', '+', '*', '#'];
const ENLARGED: usize = 4;

pub fn text(frame: &Frame) -> String {
    let line = |row: &[u8]| {
        row.iter()
            .map(|&shade| SHADES[usize::from(shade)])
            .collect::<String>()
    };
    frame.chunks(WIDTH).map(line).collect::<Vec<_>>().join("\n")
}

/// The frame in a saved snapshot, if there is one.
pub fn saved(name: &str) -> Option<Frame> {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/tests/snapshots/{name}.snap"));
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
        write(name, "new", |at| frame[at]);
        if let Some(old) = old {
            write(name, "old", |at| old[at]);
            write(
                name,
                "difference",
                |at| if old[at] == frame[at] { 0 } else { 3 },
            );
        }
    }
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text(frame));
    });
}

fn write(name: &str, which: &str, shade: impl Fn(usize) -> u8) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/frames");
    let enlarged = |x: usize, y: usize| Some(shade(y / ENLARGED * WIDTH + x / ENLARGED));
    let png = super::world::png(WIDTH * ENLARGED, HEIGHT * ENLARGED, enlarged);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.{which}.png")), png).unwrap();
}
