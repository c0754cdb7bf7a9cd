//! A frame shows what Aseprite shows.

use super::*;

#[track_caller]
fn pixels(file: &File) -> Vec<Rgba> {
    read(&file.bytes()).unwrap().samples.as_chunks().0.into()
}

/// Makes a file of one pixel, in which each layer with a colour has a cel.
fn stack(layers: &[(Layer, Option<Rgba>)]) -> File {
    let mut file = File::new([1, 1], &[100]);
    for (index, &(layer, colour)) in (0..).zip(layers) {
        file = file.with(0, layer);
        if let Some(colour) = colour {
            file = file.with(0, Cel::row(index, &[colour]));
        }
    }
    file
}

#[test]
fn hidden_layers_hidden_groups_and_references_are_left_out() {
    let ink = Layer::named("ink");
    let file = stack(&[
        (Layer::group("shown"), None),
        (Layer { depth: 1, ..ink }, Some(GREY)),
        (
            Layer {
                flags: 0,
                blend_mode: 12,
                ..ink
            },
            Some(BLACK),
        ),
        (Layer { flags: 65, ..ink }, Some(BLACK)),
        (
            Layer {
                flags: 0,
                ..Layer::group("hidden")
            },
            None,
        ),
        (
            Layer {
                depth: 1,
                ..Layer::group("inner")
            },
            None,
        ),
        (Layer { depth: 2, ..ink }, Some(BLACK)),
        (Layer { depth: 1, ..ink }, Some(BLACK)),
    ]);
    assert_eq!(pixels(&file), [GREY]);
}

#[test]
fn cels_are_placed_clipped_linked_and_ordered() {
    let file = File::new([3, 1], &[100, 100])
        .with(0, Layer::named("back"))
        .with(0, Layer::named("front"))
        .with(0, Cel::raw(0, [2, 1], [GREY; 2].as_flattened()))
        .with(
            0,
            Cel {
                at: [-1, 0],
                ..Cel::row(1, &[WHITE, BLACK, CLEAR])
            },
        )
        .with(1, Cel::linked(0, 0))
        .with(
            1,
            Cel {
                at: [1, 0],
                z_index: -1,
                ..Cel::row(1, &[BLACK; 3])
            },
        );
    assert_eq!(pixels(&file), [BLACK, GREY, CLEAR, GREY, GREY, BLACK]);
}

#[test]
fn opacity_and_blend_modes_mix_with_what_is_below() {
    let ink = Layer::named("ink");
    let over = |below, layer, above| pixels(&stack(&[(ink, Some(below)), (layer, Some(above))]));
    let multiply = Layer {
        blend_mode: 1,
        ..ink
    };
    assert_eq!(
        over(
            BLACK,
            Layer {
                opacity: 0xaa,
                ..ink
            },
            WHITE
        ),
        [GREY]
    );
    assert_eq!(over(GREY, multiply, GREY), [[113, 113, 113, 255]]);
    assert_eq!(over(CLEAR, multiply, GREY), [GREY]);
    let hue = stack(&[(
        Layer {
            blend_mode: 12,
            ..ink
        },
        Some(GREY),
    )]);
    assert_holds(
        read(&hue.bytes()).unwrap_err(),
        &["a.aseprite: frame 1, layer `ink`", "Hue"],
    );
}

#[test]
fn a_group_has_an_opacity_only_where_the_header_says_so() {
    let member = (
        Layer {
            depth: 1,
            ..Layer::named("ink")
        },
        Some(WHITE),
    );
    let group = (
        Layer {
            opacity: 0xaa,
            ..Layer::group("veil")
        },
        None,
    );
    let file = stack(&[(Layer::named("back"), Some(BLACK)), group, member, member]);
    assert_eq!(pixels(&file), [WHITE]);
    assert_eq!(pixels(&File { flags: 3, ..file }), [GREY]);
}

#[test]
fn grey_and_indexed_pixels_get_their_colours() {
    let start = |depth, flags| {
        let layer = Layer {
            flags,
            ..Layer::named("ink")
        };
        File {
            depth,
            clear_index: 1,
            ..File::new([2, 1], &[100])
        }
        .with(0, layer)
    };
    let grey = start(16, 1).with(0, Cel::of(0, [2, 1], &[0xaa, 255, 9, 0]));
    assert_eq!(pixels(&grey), [GREY, CLEAR]);
    let indexed = |flags, colours| {
        start(8, flags)
            .with(0, colours)
            .with(0, Cel::of(0, [2, 1], &[0, 1]))
    };
    assert_eq!(pixels(&indexed(1, palette(&[GREY, WHITE]))), [GREY, CLEAR]);
    assert_eq!(pixels(&indexed(9, palette(&[GREY, WHITE]))), [GREY, WHITE]);
    let six_bits = Chunk(0x11, vec![vec![1, 0, 0, 2, 63, 63, 63, 0, 0, 0]]);
    assert_eq!(pixels(&indexed(9, six_bits)), [WHITE, BLACK]);
    let stray = read(&indexed(9, palette(&[GREY])).bytes()).unwrap();
    assert_holds(
        &stray.warnings[0],
        &["frame 1, layer `ink`: pixel (1, 0) has index 1"],
    );
}

#[test]
fn tiles_are_flipped_and_turned() {
    let [a, b, c, d] = [BLACK, GREY, WHITE, [9, 9, 9, 255]];
    let tiles = tileset(
        2,
        [2, 2],
        [[CLEAR; 4], [a, b, c, d]].concat().as_flattened(),
    );
    let shown = |tile| {
        let file = File::new([2, 2], &[100])
            .with(0, tiles.clone())
            .with(0, Layer::tilemap("wall"));
        file.with(0, Cel::tiles(0, &[tile]))
    };
    assert_eq!(pixels(&shown(0)), [CLEAR; 4]);
    assert_eq!(pixels(&shown(1)), [a, b, c, d]);
    assert_eq!(pixels(&shown(1 | FLIP_X)), [b, a, d, c]);
    assert_eq!(pixels(&shown(1 | FLIP_Y)), [c, d, a, b]);
    assert_eq!(pixels(&shown(1 | SWAP | FLIP_X)), [c, a, d, b]);
    assert_holds(
        read(&shown(2).bytes()).unwrap_err(),
        &["frame 1, layer `wall`", "tile 2"],
    );
}

#[test]
fn what_cannot_be_shown_is_mentioned() {
    let faint = Cel {
        opacity: 200,
        at: [2, 1],
        ..Cel::row(0, &[BLACK])
    };
    let file = File {
        pixel_ratio: [2, 1],
        ..File::new([4, 4], &[100, 100])
    }
    .with(0, Layer::named("ink"))
    .with(0, Chunk(0x7777, Vec::new()))
    .with(1, faint);
    let warnings = Diagnostics::from_iter(read(&file.bytes()).unwrap().warnings);
    assert_holds(
        warnings,
        &[
            "2:1",
            "0x7777",
            "a.aseprite, frame 2, pixel (2, 1)",
            "partly",
        ],
    );
}
