//! The HUD's counters, and the health bar.

use super::super::bench::{A, Bench, NONE, START};
use super::super::frame_snapshot::assert_frame;
use super::super::world::{World, png};
use super::{Cue, face, name, room, say};
use crate::machine::WIDTH;

const BAR: Cue = ("health_bar", Vec::new());

fn counter(variable: &str, keys: &str) -> String {
    format!("[[hud.counters]]\nvariable = '{variable}'\nicon = '{variable}.png'\n{keys}\n")
}

fn world(toml: &str) -> World {
    let gem = png(8, 8, |x, y| {
        (x.abs_diff(3) + y.abs_diff(3) <= 3).then_some(2)
    });
    (World::new(&room(), toml).file("gems.png", gem)).file("has_map.png", face(8, 8))
}

/// The tiles of the HUD's last columns, with a digit as itself and any other but a blank as `*`.
fn row(bench: &mut Bench, columns: u16) -> String {
    bench.hold(2, NONE);
    let [digits, blank] = ["TILE_DIGITS", "TILE_BLANK"].map(|name| bench.constant(name) as u8);
    let show = |column: u16| match bench.machine.peek(bench.address("wStrip") + column) {
        tile if tile == blank => ' ',
        tile => char::from_digit(tile.wrapping_sub(digits).into(), 10).unwrap_or('*'),
    };
    (20 - columns..20).map(show).collect()
}

/// Shows the bar, and gives the pixels of it that are filled.
fn bar(bench: &mut Bench, health: u8, full: u8, line: usize) -> usize {
    bench.cue_with(&[0], [i16::from_be_bytes([health, full]), 0]);
    let shown = bench.hold(2, NONE).picture();
    (shown[line * WIDTH..][..WIDTH].iter())
        .filter(|&&shade| shade == 2)
        .count()
}

#[test]
fn counters_follow_their_variables() {
    let toml = format!(
        "lives = 4\n{}{}",
        counter("has_map", ""),
        counter("gems", "digits = 3")
    );
    let mut bench = world(&toml).rehearse(&[say("")]);
    for (gems, shown) in [
        (0, "000"),
        (256, "256"),
        (0, "000"),
        (999, "999"),
        (1000, "999"),
        (-5, "000"),
    ] {
        assert_eq!(
            row(bench.set_words("wGems", &[gems]), 11),
            format!("   *{shown} *04")
        );
    }
    assert_eq!(row(bench.set_words("wGems", &[7, 1]), 11), " * *007 *04");
}

#[test]
fn a_counter_that_cannot_be_shown_is_refused() {
    let gems = counter("gems", "digits = 5");
    for (toml, part) in [
        (gems.replace("'gems'", "'gmes'"), "did you mean `gems`?"),
        (counter("has_map", "digits = 1"), "is a boolean"),
        (counter("gems", "digits = 6"), "from 1 to 5"),
        (counter("gems", "digit = 2"), "did you mean `digits`?"),
        (gems.replace("gems.png", "hero.png"), "an icon is 8x8"),
        (
            gems.replace("[[hud.counters]]", "[hud.counters]"),
            "double square brackets",
        ),
        (
            format!("lives = 1\n{gems}{gems}"),
            "needs 18: 7 for gems, 7 for gems, 4 for lives",
        ),
    ] {
        let refusal = world(&toml).cued(&[say("")]).refusal();
        assert!(
            refusal.contains("game.toml:") && refusal.contains(part),
            "{refusal}"
        );
    }
    assert!(
        world(&gems)
            .cued(&[])
            .refusal()
            .contains("write `gems = 0`")
    );
}

#[test]
fn the_bar_is_as_long_as_the_health_rounded_up() {
    let mut bench = world("").rehearse(&[BAR]);
    let before = bench.picture();
    for (health, full) in [
        (1, 1),
        (1, 2),
        (1, 3),
        (1, 255),
        (98, 99),
        (200, 255),
        (9, 5),
        (3, 0),
    ] {
        let steps = (64 * usize::from(health)).div_ceil(usize::from(full).max(1));
        assert_eq!(bar(&mut bench, health, full, 3), 2 * steps.min(64));
    }
    bar(&mut bench, 0, 5, 3);
    assert!(bench.picture() == before);
}

#[test]
fn the_bar_outlasts_boxes_but_not_the_level() {
    let toml = format!("{}{}", counter("gems", ""), counter("has_map", ""));
    let cues = [
        BAR,
        say("You will not pass!"),
        ("dialogue_position", vec![name("bottom")]),
    ];
    let mut bench = world(&toml).rehearse(&cues);
    let bare = bench.set_words("wGems", &[42, 1]).hold(2, NONE).picture();
    bar(&mut bench, 7, 10, 11);
    let with_bar = bench.picture();
    for calls in [&[1][..], &[2, 1]] {
        bench.cue_with(calls, [0; 2]).read();
        assert!(bench.picture()[..16 * WIDTH] == with_bar[..16 * WIDTH]);
        if calls.len() == 2 {
            assert_frame("counters_and_bar", bench.machine.frame());
        }
        assert!(bench.tap(A).hold(1, NONE).picture() == with_bar);
    }
    assert!(
        bench
            .tap(START)
            .hold(20, NONE)
            .tap(START)
            .hold(1, NONE)
            .picture()
            == with_bar
    );
    bench.write(bench.address("wHealth"), &[0]);
    bench.await_change(NONE);
    assert!(bench.hold(16, NONE).picture() == bare);
}
