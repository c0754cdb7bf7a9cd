//! Proportional fonts.

use super::super::bench::{A, Bench, NONE, START, UP};
use super::super::frame_snapshot::assert_frame;
use super::super::world::World;
use super::{ask, room, say};
use crate::machine::WIDTH;
use crate::project::Font;

const SIGN: &str = "It is a little illicit, I will admit: 1 in 11";

/// The built-in font's ASCII, with the columns before each letter and the second after it marked.
fn narrow_font() -> Vec<u8> {
    let font = Font::built_in();
    let pixel = |at: usize| {
        let (x, y) = (at % (8 * 95), at / (8 * 95));
        let glyph = font.glyph(char::from(32 + (x / 8) as u8)).unwrap();
        let is_inked = |&x: &usize| (0..8).any(|y| glyph[8 * y + x] > 0);
        let ends = (0..8).find(is_inked).zip((0..8).rfind(is_inked));
        let (first, last) = ends.unwrap_or((0, 2));
        match (first..=last + 1).contains(&(x % 8)) {
            true => [255 - 85 * glyph[8 * y + x % 8]; 3],
            false => [255, 0, 255],
        }
    };
    let (pixels, mut bytes) = (Vec::from_iter((0..95 * 64).flat_map(pixel)), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, 8 * 95, 8);
    encoder.set_color(png::ColorType::Rgb);
    (encoder.write_header().unwrap())
        .write_image_data(&pixels)
        .unwrap();
    bytes
}

fn world() -> World {
    let mut world = World::new(&room().put_with("sign", 80, 136, &[("text", SIGN)]), "");
    world.top += "font = 'font.png'\nhud = true\n";
    world.file("font.png", narrow_font())
}

#[test]
fn signs_and_the_pause_are_proportional_with_no_script() {
    let mut bench = world().rehearse(&[]);
    let before = bench.picture();
    assert_eq!(bench.tap(UP).read(), SIGN);
    assert_frame("proportional_sign", bench.machine.frame());
    assert!(bench.tap(A).hold(2, NONE).picture() == before);

    assert_eq!(bench.tap(START).hold(9, NONE).text().unwrap(), "Pause");
    let shown = bench.picture();
    let is_inked = |&x: &usize| (16..24).any(|y| shown[y * WIDTH + x] > 0);
    let margins = [
        (0..WIDTH).position(|x| is_inked(&x)),
        (0..WIDTH).rev().position(|x| is_inked(&x)),
    ];
    assert!(margins[0].unwrap().abs_diff(margins[1].unwrap()) <= 2);
    assert!(bench.tap(START).hold(2, NONE).picture() == before);
}

#[test]
fn a_dialogue_is_set_like_a_sign_and_its_numbers_like_its_words() {
    let cues = [
        say(SIGN),
        ask(&["i{0}i", "l{0}", "!"]),
        ask(&["i-1017i", "l-1017", "!"]),
    ];
    let mut bench = world().rehearse(&cues);
    bench.set_words("wTextNumbers", &[-1017]).tap(UP).read();
    let sign = bench.picture();
    let [said, worked_out, written] = [0, 1, 2].map(|call| {
        bench.tap(A).cue(call).read();
        bench.picture()
    });
    assert!(said == sign && worked_out == written);
}

#[test]
fn the_titles_words_close_up_and_may_then_be_longer() {
    let mut world = world().screen("title", 0);
    world.top += "words.start = 'Hit it, I say!'\n";
    let mut bench = Bench::power_on(world.build().unwrap());
    assert_frame("proportional_title", bench.hold(40, NONE).machine.frame());
}
