//! Fades, shakes and pictures.

use super::super::bench::{A, B, NONE, RIGHT, START};
use super::super::frame_snapshot::assert_frame;
use super::super::large_tiles;
use super::super::world::{Map, World, noise, png, speckled};
use super::{Cue, ask, face, name, room, say, text};
use crate::engine::abi::TEXT_PICTURE;
use crate::machine::WIDTH;
use crate::script::Argument::Value;

const FADE_OUT: Cue = ("fade_out", Vec::new());
const FADE_IN: Cue = ("fade_in", Vec::new());

fn shake() -> Cue {
    ("shake", vec![Value(None), Value(None)])
}

fn picture(words: Option<&str>) -> Cue {
    let arguments = [name("map")].into_iter().chain(words.map(text));
    ("picture", arguments.collect())
}

fn speckle(x: usize, y: usize) -> u8 {
    noise(5, x, y) as u8 % 4
}

fn with_picture(map: &Map, toml: &str) -> World {
    World::new(map, &format!("{toml}\n[pictures]\nmap = 'map.png'"))
        .file("map.png", png(160, 144, |x, y| Some(speckle(x, y))))
}

#[test]
fn a_fade_holds_while_play_goes_on_until_it_is_undone_or_a_level_loads() {
    let mut bench = World::new(&room(), "").rehearse(&[FADE_OUT, FADE_IN]);
    let before = bench.picture();
    assert!(bench.cue(0).hold(60, NONE).picture() == [0; _]);
    assert!(bench.cue(1).hold(14, NONE).picture() == before);
    let start = bench.hero().x;
    assert!(bench.cue(0).hold(30, RIGHT).hero().x > start);
    bench.write(bench.address("wHealth"), &[0]);
    bench.await_change(NONE);
    assert!(bench.hold(14, NONE).picture() == before);
}

#[test]
fn a_box_can_be_read_over_a_faded_level() {
    for (side, lines) in [("top", 0..48), ("bottom", 104..144)] {
        let mut world = World::new(&room(), &format!("[dialogue]\nposition = '{side}'"));
        world.top += "hud = true\n";
        let mut bench = world.rehearse(&[FADE_OUT, say("Years pass.")]);
        bench.cue(1).read();
        let mut expected = bench.picture();
        (expected.chunks_mut(WIDTH).enumerate())
            .filter(|(line, _)| !lines.contains(line))
            .for_each(|(_, pixels)| pixels.fill(0));
        bench.tap(A).cue_with(&[0, 1], [0; 2]).read();
        assert!(bench.picture() == expected, "{side}");
        assert!(bench.tap(A).hold(2, NONE).picture() == [0; _]);
    }
}

#[test]
fn a_shake_drops_the_whole_picture_and_changes_no_play() {
    let world = World::new(&room().put("foe", 30, 136), "").with("actors.foe", [8, 8], "speed = 0");
    let mut bench = world.rehearse(&[shake()]);
    let (still, scene) = (bench.picture(), bench.scene());
    for (pixels, drop) in [(1, 1), (5, 5), (8, 8), (9, 8), (300, 8), (0, 1), (-4, 1)] {
        bench.cue_with(&[0], [8, pixels]);
        let mut dropped = 0;
        for _ in 0..12 {
            let shown = bench.hold(1, NONE).picture();
            if shown != still {
                assert!(shown[(8 + drop) * WIDTH..] == still[8 * WIDTH..(144 - drop) * WIDTH]);
                assert!(shown[..8 * WIDTH] == still[..8 * WIDTH]);
                dropped += 1;
            }
            assert_eq!(bench.scene(), scene);
        }
        assert_eq!(dropped, 4, "{pixels}");
    }
    bench.cue_with(&[0], [-1, 2]);
    assert!((0..6).all(|_| bench.hold(1, NONE).picture() == still));
    let too_far = ("shake", vec![Value(None), Value(Some(9))]);
    assert!(world.cued(&[too_far]).refusal().contains("from 1 to 8"));
}

#[test]
fn a_shake_goes_on_under_a_box_and_ends_in_place() {
    let mut bench = World::new(&room(), "").rehearse(&[shake(), say("Run!")]);
    let before = bench.picture();
    bench.cue_with(&[0, 1], [40, 3]).read();
    let shown = bench.picture();
    assert!(bench.hold(2, NONE).picture() != shown);
    assert!(bench.hold(40, NONE).picture()[48 * WIDTH..] == before[48 * WIDTH..]);
}

#[test]
fn a_picture_shows_whole_and_the_level_returns_as_it_was() {
    let map = Map::floor(60, 18)
        .draw(32, 15, &["%", "%"])
        .put("hero", 240, 136);
    let keys = "size = [32, 32]\nhitbox = [8, 0, 16, 32]";
    let world = with_picture(&map.put("foe", 190, 136), keys)
        .file("hero.png", speckled(1, [32, 32], 20))
        .with("hero.weapon", [16, 24], "")
        .with("actors.foe", [8, 8], "speed = 0");
    let mut bench = world.rehearse(&[picture(None)]);
    assert_eq!(bench.constant("HERO_IS_STREAMED"), 1);
    let whole = bench.picture();
    let (before, scene) = (bench.tap(B).hold(90, NONE).picture(), bench.scene());
    assert!(before != whole);
    for button in [A, START] {
        let shown = bench.cue(0).hold(50, NONE).tap(B).hold(20, NONE).picture();
        assert!(
            (shown.iter().enumerate()).all(|(at, &shade)| shade == speckle(at % WIDTH, at / WIDTH))
        );
        assert_eq!((bench.state(), bench.text()), (TEXT_PICTURE, None));
        assert!(bench.tap(button).hold(40, NONE).picture() == before);
        assert_eq!((bench.state(), bench.scene()), (0, scene.clone()));
    }
}

#[test]
fn pictures_with_texts_follow_each_other_with_no_glimpse_of_the_level() {
    let world = with_picture(&room(), "").file("map.png", face(160, 144));
    let story = picture(Some("Long ago the moon had a face, and it smiled."));
    let mut bench = world.rehearse(&[story, picture(Some("The end")), FADE_OUT]);
    let before = bench.picture();
    assert_eq!(
        bench.cue_with(&[0, 1], [0; 2]).read(),
        "Long ago the moon had a face, and it"
    );
    assert_frame("text_over_picture", bench.machine.frame());
    assert_eq!(bench.tap(A).read(), "smiled.");
    bench.tap(A);
    // The picture's corner is blank, and the level's is not.
    assert!((0..60).all(|_| bench.hold(1, NONE).picture()[..8] == [0; 8]) && before[..8] != [0; 8]);
    assert_eq!(bench.read(), "The end");
    let shown = bench.picture();
    assert!(bench.tap(A).hold(40, NONE).picture() == before);

    bench.cue_with(&[2, 1], [0; 2]).read();
    assert!(bench.picture() == shown);
    assert!(bench.tap(A).hold(40, NONE).picture() == [0; _]);
}

#[test]
fn a_feature_is_in_the_rom_only_if_a_call_needs_it() {
    let world = with_picture(&room(), "");
    let bare = world.cued(&[]).build().unwrap();
    for (label, cue) in [
        ("OpenBox", say("Hi")),
        ("HoldFade", FADE_OUT),
        ("Shake", shake()),
        ("ShowPicture", picture(None)),
        ("ShowHealthBar", ("health_bar", Vec::new())),
    ] {
        let build = world.cued(&[cue]).build().unwrap();
        assert!(build.symbols.get(label).is_some() && bare.symbols.get(label).is_none());
    }
}

#[test]
fn a_level_of_large_tiles_is_the_same_after_a_picture_and_a_question() {
    let mut world = large_tiles::level(&[('.', &["...%......"])], [44, 128]);
    world.top += "pictures.map = 'map.png'\n";
    let world = (world.file("map.png", face(160, 144))).with("hero.weapon", [4, 4], "");
    let line = "abcdefghijklmnopq";
    let mut bench = world.rehearse(&[picture(None), ask(&[line, line, line, line, line])]);
    let before = bench.tap(B).hold(60, NONE).picture();
    bench.cue_with(&[0, 1], [0; 2]).hold(50, NONE).tap(A).read();
    assert!(bench.tap(A).hold(2, NONE).picture() == before);
}

#[test]
fn a_shake_does_not_make_a_streamed_hero_lag() {
    let keys = "size = [32, 48]\nframe_time = 1";
    let world = World::new(&Map::floor(80, 18).put("hero", 40, 136), keys);
    let mut bench = (world.file("hero.png", speckled(1, [32, 48], 20))).rehearse(&[shake()]);
    assert_eq!(bench.constant("HERO_IS_STREAMED"), 1);
    bench.cue_with(&[0], [300, 8]).hold(200, RIGHT);
}
