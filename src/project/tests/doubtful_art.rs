//! A picture that is almost certainly not what the maker meant gets a warning.

use super::*;

fn bat(bytes: Vec<u8>, keys: &str) -> Draft {
    Draft::new(8, "").with("bat.png", bytes).edit(
        "game.toml",
        "[actors.bat]\nsprite = \"hero.png\"",
        &format!("[actors.bat]\nsprite = 'bat.png'\n{keys}"),
    )
}

/// Draws an oval with a mark that moves in each frame of a sheet.
fn ovals([width, height]: [u32; 2], [columns, rows]: [u32; 2]) -> Vec<u8> {
    png(width * columns, height * rows, |x, y| {
        let from_middle = |at: u32, side: u32| {
            (f64::from(at % side) + 0.5 - f64::from(side) / 2.0) / (f64::from(side) / 2.0 - 1.0)
        };
        let is_inside = from_middle(x, width).hypot(from_middle(y, height)) < 1.0;
        is_inside.then_some(
            GREYS[if y == 2 + x / width {
                3
            } else {
                1 + usize::from(2 * (x % width) < width)
            }],
        )
    })
}

#[test]
fn near_equal_colours_are_named_in_any_picture() {
    Draft::fault("near-equal-colours").warned_once(&[
        "hero.png, pixel (3, 2)",
        "#010001",
        "#000000",
    ]);
    let tiles = |speck| {
        Draft::new(8, &layer("", &[1])).with(
            "tiles.png",
            png(40, 8, |x, y| {
                Some(if (x, y) == (9, 1) { speck } else { 0x9bbc0f })
            }),
        )
    };
    tiles(0x9bbc10).warned_once(&["tiles.png, pixel (9, 1): #9bbc10", "#9bbc0f"]);
    assert_eq!(tiles(0x8bac0f).warnings(), NONE);
}

#[test]
fn a_sprite_that_keeps_its_background_is_named() {
    Draft::fault("opaque-sprite").warned(&[
        "hero.png: the sprite has no transparent pixel",
        "#66ff00",
        "#65ff00",
    ]);
    let inset = |by: u32| {
        png(8, 8, move |x, y| {
            Some(
                GREYS[if [x, y].iter().all(|at| (by..8 - by).contains(at)) {
                    1
                } else {
                    3
                }],
            )
        })
    };
    bat(inset(2), "").warned_once(&["bat.png", "no transparent pixel"]);
    assert_eq!(bat(inset(1), "").warnings(), NONE);
    assert_eq!(bat(inset(2), "behaviour = 'platform'").warnings(), NONE);
}

#[test]
fn a_key_colour_that_is_drawn_in_the_background_is_named() {
    let tiles = |gid| {
        Draft::new(8, &layer("", &[gid])).with(
            "tiles.png",
            png(40, 8, |x, _| Some(if x == 3 { 0xff00ff } else { 0 })),
        )
    };
    tiles(1).warned_once(&["pixel (3, 0)", "#ff00ff", "Transparent Color"]);
    assert_eq!(tiles(2).warnings(), NONE);
    assert_eq!(
        tiles(1)
            .edit("tiles.tsx", "<image", "<image trans='ff00ff'")
            .warnings(),
        NONE
    );
}

#[test]
fn an_index_past_the_palette_is_named() {
    let indexed = |depth, samples: &[u8]| {
        let bytes = encode_png(3, 2, samples, |encoder| {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_depth(depth);
            encoder.set_palette(vec![0x65, 0xff, 0, 0xff, 0xff, 0xff]);
        });
        bat(bytes, "size = [3, 2]")
    };
    indexed(png::BitDepth::Eight, &[0, 1, 0, 1, 1, 7]).warned_once(&[
        "bat.png, pixel (2, 1)",
        "index 7",
        "2 colours",
    ]);
    indexed(png::BitDepth::Two, &[0b00_01_00_00, 0b01_10_00_00])
        .warned_once(&["pixel (1, 1)", "index 2"]);
    // The bits that pad a row are no pixels.
    assert_eq!(
        indexed(png::BitDepth::Two, &[0b00_01_00_11; 2]).warnings(),
        NONE
    );
}

#[test]
fn an_animated_png_is_named() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for grey in [0, 255] {
        writer.write_image_data(&[grey]).unwrap();
    }
    writer.finish().unwrap();
    bat(bytes, "").warned_once(&["animation of 2 frames"]);
}

#[test]
fn a_default_cut_that_does_not_suit_the_drawings_is_named_with_one_that_does() {
    Draft::fault("frames-miscut").warned(&["frames of 32x32", "`size = [24, 32]`"]);
    for (size @ [width, height], grid) in [
        ([24, 32], [4, 1]),
        ([24, 16], [2, 1]),
        ([32, 16], [1, 1]),
        ([12, 16], [8, 1]),
        ([8, 16], [4, 1]),
        ([16, 16], [3, 3]),
    ] {
        let key = format!("size = [{width}, {height}]");
        bat(ovals(size, grid), "").warned_once(&[&format!("add `{key}`")]);
        assert_eq!(bat(ovals(size, grid), &key).warnings(), NONE);
    }
    for side in [8, 16, 24, 64] {
        assert_eq!(bat(ovals([side; 2], [6, 1]), "").warnings(), NONE);
    }
}

#[test]
fn narrow_frames_that_touch_are_named_if_the_drawing_bobs() {
    let starter = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/starters/platformer");
    let key = std::fs::read(starter.join("art/key.png")).unwrap();
    bat(key, "").warned_once(&["add `size = [8, 16]`"]);
    let teeth = png(16, 16, |x, y| (y / 3 >= (x % 8).abs_diff(4)).then_some(0));
    assert_eq!(bat(teeth, "").warnings(), NONE);
}

#[test]
fn square_frames_that_touch_are_not_doubted() {
    for folder in samples::folders("crowds") {
        assert_eq!(Draft::from_folder(&folder).warnings(), NONE, "{folder:?}");
    }
}

#[test]
fn the_magenta_columns_of_a_proportional_font_are_not_drawn() {
    let sample = Draft::fault("font-magenta");
    assert_eq!(sample.warnings(), NONE);
    let glyph = *sample.project().front.font.glyph('i').unwrap();
    assert_eq!(glyph[16..24], [0, 3, 0, 0, 0, 0, 0, 0]);

    let inked = sample.with(
        "font.png",
        png(8, 8, |x, y| Some(if x == y { 0xff00ff } else { 0xffffff })),
    );
    inked.warned_once(&["font.png, pixel (0, 0)", "here it is drawn"]);
    assert_eq!(inked.project().front.font.glyph(' ').unwrap()[..2], [2, 0]);
}
