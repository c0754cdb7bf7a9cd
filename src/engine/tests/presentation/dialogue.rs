//! `say` and `ask`.

use super::super::bench::{A, B, DOWN, NONE, RIGHT, START, UP};
use super::super::frame_snapshot::assert_frame;
use super::super::world::{Map, World, mashing, speckled};
use super::{Cue, ask, face, name, room, say, text};
use crate::engine::abi::{TEXT_CHOOSING, TEXT_PAUSED, TEXT_TYPING, TEXT_WAITING};
use crate::machine::{Frame, WIDTH};

const TWO_PAGES: &str = "Night falls early in the northern woods, traveller.";

fn world(toml: &str) -> World {
    let map = room().put_with("sign", 80, 136, &[("text", "Über dem Tor steht: Café")]);
    let portraits = "[portraits]\nowl = 'owl.png'\nimp = 'imp.png'\nodd = 'odd.png'";
    let mut world = World::new(&map, &format!("{portraits}\n{toml}"));
    world.top += "hud = true\n";
    (world
        .file("owl.png", face(32, 32))
        .file("imp.png", face(16, 16)))
    .file("odd.png", face(21, 27))
}

fn say_as(portrait: &str, words: &str) -> Cue {
    ("say", vec![text(words), name(portrait)])
}

fn ask_as(portrait: &str, texts: &[&str]) -> Cue {
    ("ask_as", [vec![name(portrait)], ask(texts).1].concat())
}

fn lines(frame: &Frame, lines: std::ops::Range<usize>) -> &[u8] {
    &frame[lines.start * WIDTH..lines.end * WIDTH]
}

#[test]
fn a_text_is_typed_page_by_page_while_the_world_stands_still() {
    let mut bench = world("").rehearse(&[say(TWO_PAGES)]);
    let (before, scene) = (bench.picture(), bench.scene());
    assert_eq!((bench.state(), bench.text()), (0, None));
    assert_eq!(bench.cue(0).hold(20, RIGHT).state(), TEXT_TYPING);
    assert_eq!(bench.read(), "Night falls early in the northern");
    assert_eq!(bench.tap(A).read(), "woods, traveller.");
    assert_eq!(bench.tap(A).hold(9, NONE).scene(), scene);
    assert_eq!((bench.state(), bench.text()), (0, None));
    assert!(bench.picture() == before);
}

#[test]
fn a_press_finishes_the_page_and_does_not_turn_it() {
    let mut bench = world("[dialogue]\nletter_time = 20").rehearse(&[say(TWO_PAGES)]);
    assert_eq!(bench.cue(0).hold(300, NONE).state(), TEXT_TYPING);
    assert_eq!(bench.hold(6, B).state(), TEXT_WAITING);
    assert!(bench.read().starts_with("Night"));
    assert_eq!(bench.tap(A).hold(100, NONE).state(), TEXT_TYPING);

    let mut at_once = world("[dialogue]\nletter_time = 0").rehearse(&[say(TWO_PAGES)]);
    assert_eq!(at_once.cue(0).hold(7, NONE).state(), TEXT_WAITING);
    at_once.read();
    let mut typed = world("").rehearse(&[say(TWO_PAGES)]);
    typed.cue(0).read();
    assert!(at_once.picture() == typed.picture());
}

#[test]
fn numbers_look_as_if_they_had_been_written() {
    let numbers = [0, 7, -1, 10, 100, 32767, -32768, 9000];
    let written = numbers.map(|number| say(&format!("<{number}> {}", -(number / 2))));
    let mut bench = world("").rehearse(&[&[say("<{0}> {1}")], &written[..]].concat());
    for (index, number) in numbers.into_iter().enumerate() {
        bench.set_words("wTextNumbers", &[number, -(number / 2)]);
        let [worked_out, written] = [0, index + 1].map(|call| {
            let shown = (bench.cue(call).read(), bench.picture());
            bench.tap(A);
            shown
        });
        assert_eq!(worked_out.0, written.0);
        assert!(worked_out.1 == written.1, "{number}");
    }
}

#[test]
fn up_and_down_move_among_the_choices_and_only_a_takes_one() {
    let question = "I have come a long way. What will you have?";
    let mut bench = world("").rehearse(&[ask(&[question, "Tea", "Cake", "Nothing"])]);
    for (presses, choice) in [
        (&[][..], 1),
        (&[DOWN, B, START], 2),
        (&[UP], 3),
        (&[DOWN, DOWN, DOWN], 1),
        (&[UP, UP, DOWN], 3),
    ] {
        assert_eq!(bench.cue(0).read(), "I have come a long");
        let last = bench.tap(A).read();
        assert_eq!(last, "way. What will you have?\nTea\nCake\nNothing");
        presses.iter().for_each(|&button| _ = bench.tap(button));
        assert_eq!(bench.state(), TEXT_CHOOSING + choice - 1);
        assert_eq!(bench.tap(A).byte("hResult"), choice);
    }
}

#[test]
fn the_box_looks_as_designed() {
    let shop = [
        "What can I get you today?",
        "Boots, {0}",
        "A lamp",
        "A map",
        "Nothing",
    ];
    let mut bench = world("").rehearse(&[
        ("dialogue_position", vec![name("bottom")]),
        say_as("imp", "You have {0} gems, I see."),
        ask_as("owl", &["Will you help me find it?", "Yes", "No"]),
        ask(&shop),
        ask_as("odd", &["Which way?", "Through the woods", "Back"]),
    ]);
    bench.set_words("wTextNumbers", &[12]);
    for (calls, name) in [
        (&[2][..], "ask_at_top"),
        (&[4], "ask_with_long_choice"),
        (&[0, 1], "say_at_bottom"),
        (&[3], "ask_with_four_choices"),
    ] {
        bench.cue_with(calls, [0; 2]).read();
        assert_frame(name, bench.machine.frame());
        bench.tap(A);
    }
}

#[test]
fn the_box_opens_away_from_the_hero_with_or_without_a_hud() {
    for (hud, top) in [(true, 8), (false, 0)] {
        let ledge = Map::floor(20, 18).draw(0, 5, &["####"]).put("hero", 28, 40);
        let mut world = World::new(&ledge, "");
        world.top += &format!("hud = {hud}\n");
        let mut bench = world.rehearse(&[say("Hello")]);
        let before = bench.picture();
        bench.cue(0).read();
        let shown = bench.picture();
        assert!(lines(&shown, 0..104) == lines(&before, 0..104));
        assert!(lines(&shown, 104..105).iter().all(|&shade| shade == 3));

        let before = bench.tap(A).hold(20, RIGHT).hold(60, NONE).picture();
        bench.cue(0).read();
        assert!(lines(&bench.picture(), 0..top) == lines(&before, 0..top));
        assert!(lines(&bench.picture(), 48..144) == lines(&before, 48..144));
        assert!(lines(&bench.picture(), 16..32) == lines(&shown, 112..128));
    }
}

#[test]
fn the_box_stays_up_from_one_text_to_the_next() {
    for (side, border) in [("top", 47), ("bottom", 104)] {
        let cues = [
            say("One"),
            say_as("imp", "Two"),
            say_as("imp", "Three"),
            say("Four"),
        ];
        let mut bench = world(&format!("[dialogue]\nposition = '{side}'")).rehearse(&cues);
        bench.cue_with(&[0, 1, 2, 3], [0; 2]).read();
        for next in ["Two", "Three", "Four"] {
            for frame in 0..20 {
                let shown = bench.hold(1, if frame == 0 { A } else { NONE }).picture();
                assert!(lines(&shown, border..border + 1) == [3; WIDTH], "{next}");
            }
            assert_eq!(bench.read(), next);
        }
    }
}

#[test]
fn signs_and_the_pause_are_traced_and_are_the_same_after_a_dialogue() {
    let question = ask_as("owl", &["Well now, what is it?", "A", "B", "C", "D"]);
    let mut plain = world("").rehearse(&[]);
    let mut talkative = world("[dialogue]\nposition = 'bottom'").rehearse(&[question]);
    for button in [UP, START] {
        talkative.cue(0).read();
        talkative.tap(A).hold(2, NONE);
        for frame in 0..40 {
            let buttons = if frame == 0 { button } else { NONE };
            assert!(plain.hold(1, buttons).picture() == talkative.hold(1, buttons).picture());
        }
        let expected = match button {
            UP => (TEXT_WAITING, "Über dem Tor steht: Café"),
            _ => (TEXT_PAUSED, "Pause"),
        };
        assert_eq!((plain.state(), &*plain.text().unwrap()), expected);
        talkative.tap(START);
        assert_eq!(plain.tap(START).text(), None);
    }
}

#[test]
fn no_frame_lags_and_the_stack_holds_whatever_is_pressed() {
    let long = "{0}{1}{0} WWWWWWWWWWWWWWWWWWWWWWWWWWW {1}";
    let cues = [
        say_as("owl", long),
        ask_as("odd", &[long, "{0}", "{1}", "c", "d"]),
    ];
    let mut bench = world("").rehearse(&cues);
    bench.set_words("wTextNumbers", &[-32768, 32767]);
    let (top, mut deepest) = (bench.address("wStackTop"), 0);
    for buttons in mashing(1, A | B | DOWN).step_by(5).take(400) {
        if bench.state() == 0 {
            bench.cue_with(&[0, 1], [0; 2]);
        }
        let note = |machine: &crate::machine::Machine| {
            deepest = deepest.max(top - machine.registers().sp);
        };
        bench.watch(buttons, Some(note));
    }
    assert!(deepest <= 80, "{deepest}");
}

#[test]
fn only_a_page_that_outgrows_a_signs_tiles_takes_any_from_the_sprites() {
    let limit = |cues: &[Cue]| {
        let build = world("").cued(cues).build().unwrap();
        let usage = build
            .usage
            .iter()
            .find(|usage| usage.of("sprite tiles").is_some());
        usage.unwrap().to_string()
    };
    assert!(limit(&[]).contains("of 200"));
    assert!(limit(&[say("Short"), ask(&["Well?", "Yes", "No"])]).contains("of 200"));
    let full = "abcdefghijklmnopqr abcdefghijklmnopqr";
    assert!(limit(&[ask(&[full, "Yes", "No"])]).contains("of 194"));
}

#[test]
fn a_full_page_spares_the_tiles_of_a_level_that_has_many() {
    let tile = |x: usize, y: usize| match y {
        17 => '#',
        _ => char::from_u32(256 + (20 * y + x) as u32 % 150).unwrap(),
    };
    let world = World::new(&Map::new(20, 18, tile).put("hero", 80, 136), "");
    let line = "abcdefghijklmnopq";
    let mut bench = world.rehearse(&[ask(&[&format!("{line} {line}"), line, line])]);
    let before = bench.picture();
    bench.cue(0).read();
    let shown = bench.picture();
    // The question's lines start a cell before the choices.
    for (top, left) in [(32, 8), (48, 16), (64, 16)] {
        let pixels = |top: usize, left: usize, y: usize| &shown[(top + y) * WIDTH + left..][..136];
        assert!((0..8).all(|y| pixels(top, left, y) == pixels(16, 8, y)));
    }
    assert!(bench.tap(A).hold(2, NONE).picture() == before);
}

#[test]
fn a_thousand_texts_fit_one_game() {
    let words = |index: usize| {
        format!("Text number {index} goes on for about as long as most of them do, or so.")
    };
    let cues = Vec::from_iter((0..1000).map(|index| say(&words(index))));
    assert!((0..1000).map(|index| words(index).len()).sum::<usize>() >= 1 << 16);
    let mut bench = world("").rehearse(&cues);
    assert!(bench.cue(998).read().starts_with("Text number 998"));
}

#[test]
fn what_cannot_be_shown_is_refused_at_its_line() {
    for (cue, parts) in [
        (
            say_as("olw", "Hi"),
            ["no portrait `olw`", "did you mean `owl`?"],
        ),
        (say("Hi 日"), ["the font has no `日`", "U+65E5"]),
        (say(&"word ".repeat(400)), ["too many pages", "limit of 64"]),
        (
            ask(&["?", "a", "far too long a choice"]),
            ["choice 2", "one line"],
        ),
        (ask(&["?", " ", "b"]), ["choice 1", "blank"]),
        (
            ("dialogue_position", vec![name("botom")]),
            ["cannot be `botom`", "`bottom`?"],
        ),
    ] {
        let refusal = world("").cued(&[say("Fine"), cue]).refusal();
        assert!(refusal.contains("game.lua:2"), "{refusal}");
        assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
    let refusal = world("").file("owl.png", face(33, 8)).refusal();
    assert!(refusal.contains("is 33x8, and a portrait is at most 32x32"));
    let warnings = world("")
        .cued(&[say_as("OWL", "Hi")])
        .build()
        .unwrap()
        .warnings;
    let unused = Vec::from_iter(warnings.iter().map(|warning| &*warning.message));
    assert_eq!(
        unused,
        ["imp", "odd"].map(|name| format!("no script uses the portrait `{name}`"))
    );
}

#[test]
fn a_level_whose_sprites_leave_a_page_no_room_is_told_so() {
    let world = World::new(&room().put("giant", 30, 136), "").with_sprite(
        "actors.giant",
        speckled(1, [64, 64], 3),
        "size = [64, 64]",
    );
    assert!(world.cued(&[say("Short")]).build().is_ok());
    let line = "abcdefghijklmnopq";
    let refusal = world.cued(&[ask(&[line, line, line])]).refusal();
    assert!(refusal.contains("one.tmx") && refusal.contains("dialogue take the room of 16"));
}
