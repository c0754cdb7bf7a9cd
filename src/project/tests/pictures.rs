//! PNGs, shades and sprites.

use png::{BitDepth, ColorType};

use super::*;

const GB_STUDIO: [u32; 4] = [0xe0f8cf, 0x86c06c, 0x306850, 0x071821];
/// A common palette whose two lightest colours are both of middling brightness.
const PEA_SOUP: [u32; 4] = [0x9bbc0f, 0x8bac0f, 0x306230, 0x0f380f];

fn strip(colours: &[u32]) -> Vec<u8> {
    png(colours.len() as u32, 1, |x, _| Some(colours[x as usize]))
}

fn background(bytes: Vec<u8>) -> Vec<u8> {
    let files = Files::memory([("a.png".to_owned(), bytes.into())]);
    Background::read(&Context::new(&files), "a.png", &Place::default())
        .unwrap()
        .pixels
}

fn hero(bytes: Vec<u8>, keys: &str) -> Draft {
    Draft::new(8, "")
        .with("hero.png", bytes)
        .edit("game.toml", "[hero]", &format!("[hero]\n{keys}"))
        .edit("game.toml", "[actors.bat]\nsprite = \"hero.png\"", "")
}

#[test]
fn the_darker_of_two_neighbouring_colours_does_not_get_the_lighter_shade() {
    // The stones and the darker mortar between them are both nearest to black.
    let pixel = |x: u32, y: u32| match (x, y) {
        (0..8, _) => Some([0xffffff, 0xc0c0c0, 0x808080, 0][y as usize / 2]),
        _ if x.is_multiple_of(3) || y.is_multiple_of(4) => Some(0x101010),
        _ => Some(0x282828),
    };
    let draft = Draft::new(8, &layer("", &[1, 2, 3, 4]))
        .with("tiles.png", png(40, 8, pixel))
        .edit("game.toml", "[hero]", "fit = true\n[hero]");
    let shades = draft.level().tile_at(1, 0).shades();
    let (mortar, stone) = (shades[0], shades[8]);
    assert_eq!((mortar, stone), (3, 2));
}

#[test]
fn every_kind_of_png_is_read() {
    let greys = [255, 170, 85, 0];
    let spread = |pixel: fn(u8) -> Vec<u8>| greys.into_iter().flat_map(pixel).collect::<Vec<u8>>();
    for (colour, depth, samples) in [
        (ColorType::Grayscale, BitDepth::Two, vec![0b11_10_01_00]),
        (ColorType::Grayscale, BitDepth::Four, vec![0xfa, 0x50]),
        (ColorType::Grayscale, BitDepth::Eight, greys.into()),
        (
            ColorType::Grayscale,
            BitDepth::Sixteen,
            spread(|grey| vec![grey; 2]),
        ),
        (
            ColorType::GrayscaleAlpha,
            BitDepth::Eight,
            spread(|grey| vec![grey, 255]),
        ),
        (
            ColorType::GrayscaleAlpha,
            BitDepth::Sixteen,
            spread(|grey| vec![grey, grey, 255, 255]),
        ),
        (
            ColorType::Rgb,
            BitDepth::Eight,
            spread(|grey| vec![grey; 3]),
        ),
        (
            ColorType::Rgb,
            BitDepth::Sixteen,
            spread(|grey| vec![grey; 6]),
        ),
        (
            ColorType::Rgba,
            BitDepth::Sixteen,
            spread(|grey| [&[grey; 6][..], &[255; 2]].concat()),
        ),
        (ColorType::Indexed, BitDepth::Two, vec![0b00_01_10_11]),
        (ColorType::Indexed, BitDepth::Eight, vec![0, 1, 2, 3]),
    ] {
        let bytes = encode_png(4, 1, &samples, |encoder| {
            encoder.set_color(colour);
            encoder.set_depth(depth);
            if colour == ColorType::Indexed {
                encoder.set_palette(spread(|grey| vec![grey; 3]));
            }
        });
        assert_eq!(background(bytes), [0, 1, 2, 3], "{colour:?} {depth:?}");
    }
    let one_bit = encode_png(2, 1, &[0x80], |encoder| encoder.set_depth(BitDepth::One));
    assert_eq!(background(one_bit), [0, 3]);
}

#[test]
fn a_transparency_chunk_is_honoured() {
    let bytes = encode_png(2, 1, &[0, 85], |encoder| encoder.set_trns(vec![0, 0]));
    assert_eq!(
        hero(bytes, "size = [2, 1]")
            .project()
            .hero
            .figure
            .sprite
            .shades(),
        [[None, Some(2)]]
    );
}

#[test]
fn standard_colours_keep_their_shades_in_any_subset() {
    for palette in [GB_STUDIO, GREYS] {
        for subset in 1..16 {
            let shades: Vec<u8> = (0..4).filter(|shade| subset >> shade & 1 == 1).collect();
            let colours: Vec<u32> = shades
                .iter()
                .map(|&shade| palette[shade as usize])
                .collect();
            assert_eq!(background(strip(&colours)), shades);
        }
    }
}

#[test]
fn close_colours_are_never_merged() {
    assert_eq!(
        background(strip(&[0x000001, 0x000000, 0x000002, 0x000003])),
        [2, 3, 1, 0]
    );
    assert_eq!(background(strip(&[0xfffffe, 0xffffff])), [1, 0]);
    assert_eq!(background(strip(&[0xf8f8f8, 0x101010])), [0, 3]);
}

#[test]
fn a_sprite_takes_its_shades_from_a_tileset_with_its_colours() {
    let draft = hero(
        strip(&[PEA_SOUP[0], PEA_SOUP[1], PEA_SOUP[3]]),
        "size = [3, 1]",
    )
    .with(
        "tiles.png",
        png(40, 8, |x, _| Some(PEA_SOUP[x as usize % 4])),
    )
    .edit("one.tmx", "</map>", &(layer("", &[1]) + "</map>"));
    assert_eq!(
        draft.project().hero.figure.sprite.shades(),
        [[Some(0), Some(1), Some(3)]]
    );
}

#[test]
fn key_colours_are_transparent_and_the_hit_box_is_trimmed_over_all_frames() {
    let pixel = |x, y| match (x, y) {
        (2, 3) | (12, 6) => Some(0),
        (_, 0) => Some(0x65ff00),
        (_, 1) => Some(0xff00ff),
        _ => None,
    };
    let sprite = hero(png(16, 8, pixel), "").project().hero.figure.sprite;
    assert_eq!(sprite.frames.len(), 2);
    assert_eq!(
        sprite.trimmed(),
        Rect {
            x: 2,
            y: 3,
            w: 3,
            h: 4
        }
    );
}

#[test]
fn a_sheet_is_read_by_rows_without_its_blank_end() {
    let bytes = png(2, 2, |x, y| GREYS[..3].get((y * 2 + x) as usize).copied());
    assert_eq!(
        hero(bytes, "size = [1, 1]")
            .project()
            .hero
            .figure
            .sprite
            .shades(),
        [[Some(0)], [Some(1)], [Some(2)]]
    );
}

#[test]
fn sprites_that_cannot_be_shown_are_refused() {
    let black = |width, height| png(width, height, |_, _| Some(0));
    hero(strip(&GREYS), "").refused(&["hero.png, pixel (3, 0)", "three shades"]);
    hero(black(20, 8), "").refused(&["20x8", "evenly", "size = "]);
    hero(black(65, 65), "").refused(&["at most 64x64"]);
    hero(black(257, 1), "").refused(&["257", "limit is 256"]);
    hero(png(8, 8, |_, _| None), "").refused(&["wholly transparent"]);
    hero(black(8, 8)[..50].into(), "").refused(&["hero.png", "cut short"]);
}

#[test]
fn partial_transparency_is_rounded_with_a_warning() {
    let bytes = encode_png(2, 1, &[0, 127, 0, 128], |encoder| {
        encoder.set_color(ColorType::GrayscaleAlpha)
    });
    let draft = hero(bytes, "size = [2, 1]");
    draft.warned(&["hero.png, pixel (0, 0)", "partly transparent"]);
    assert_eq!(
        draft.project().hero.figure.sprite.shades(),
        [[None, Some(3)]]
    );
}

#[test]
fn a_fifth_colour_counts_only_where_it_is_drawn() {
    let marker = png(40, 8, |x, _| {
        Some(if x < 32 {
            GREYS[x as usize % 4]
        } else {
            0xff0000
        })
    });
    let draft = |name| {
        Draft::new(8, &(layer("", &[1]) + &layer(name, &[5]))).with("tiles.png", marker.clone())
    };
    assert_eq!(
        draft("name='collision'").level().tiles[0].shades()[..4],
        [0, 1, 2, 3]
    );
    draft("").refused(&["tiles.png", "5 colours"]);
}

impl Sprite {
    fn shades(&self) -> Vec<Vec<Option<u8>>> {
        let frame =
            |dots: &Vec<Option<Dot>>| dots.iter().map(|it| it.map(|dot| dot.shade)).collect();
        self.frames.iter().map(frame).collect()
    }
}
