//! Tags, durations and slices become a figure's animations and hit box.

use super::*;
use crate::project::{Figure, Pose, Rect};

fn hero(file: &File, keys: &str) -> Game {
    Game::new(&format!("[hero]\nsprite = 'a.aseprite'\n{keys}")).with("a.aseprite", file.bytes())
}

fn actor(file: &File, keys: &str) -> Game {
    let keys = format!("[hero]\nsprite = 'plain.png'\n[actors.bat]\nsprite = 'a.ase'\n{keys}");
    Game::new(&keys).with("a.ase", file.bytes())
}

#[track_caller]
fn figure(file: &File, keys: &str) -> Figure {
    hero(file, keys).project().hero.figure
}

#[test]
fn tags_play_in_every_direction() {
    let cases: [(_, _, _, &[usize]); 10] = [
        ([1, 3], 0, 0, &[1, 2, 3]),
        ([1, 3], 1, 0, &[3, 2, 1]),
        ([1, 3], 2, 0, &[1, 2, 3, 2]),
        ([1, 3], 3, 0, &[3, 2, 1, 2]),
        ([1, 2], 2, 0, &[1, 2]),
        ([2, 2], 3, 0, &[2]),
        ([1, 2], 1, 2, &[2, 1, 2, 1]),
        ([1, 3], 2, 1, &[1, 2, 3]),
        ([1, 3], 2, 2, &[1, 2, 3, 2, 1]),
        ([1, 3], 3, 3, &[3, 2, 1, 2, 3, 2, 1]),
    ];
    for (range, direction, repeat, frames) in cases {
        let file = sprite(&[100; 4]).with(0, tag("Wall Slide", range, direction, repeat));
        assert_eq!(figure(&file, "").frames(Pose::WallSlide), frames);
    }
}

#[test]
fn keys_win_over_the_file() {
    let file = (sprite(&[100, 100, 200])
        .tag("idle", [0, 1])
        .tag("walk", [1, 2]))
    .with(0, slice("HitBox", &[[0, 1, 2, 6, 14]]));
    let own = figure(&file, "");
    assert_eq!(
        (own.frame_time, own.frames(Pose::Walk)),
        (6, &[1, 2, 2][..])
    );
    assert_eq!(
        own.hitbox,
        Rect {
            x: 1,
            y: 2,
            w: 6,
            h: 14
        }
    );
    assert_eq!(
        figure(&file, "inset = 1").hitbox,
        Rect {
            x: 2,
            y: 3,
            w: 4,
            h: 13
        }
    );
    assert_eq!(
        figure(&file, "animations.walk = [2, 0]").frames(Pose::Walk),
        [2, 2, 0]
    );
    let keys = "frame_time = 5\nhitbox = [0, 8, 8, 8]\nanimations.walk = [2, 0]";
    let keyed = figure(&file, keys);
    assert_eq!((keyed.frame_time, keyed.hitbox.h), (5, 8));
    assert_eq!(
        [keyed.frames(Pose::Idle), keyed.frames(Pose::Walk)],
        [[0, 1], [2, 0]]
    );
    assert_eq!(hero(&file, keys).warnings(), [""; 0]);
}

#[test]
fn durations_are_kept_by_repeating_frames() {
    let file = sprite(&[5000, 100, 150, 300])
        .tag("idle", [0, 0])
        .tag("walk", [1, 2])
        .tag("die", [3, 3]);
    let kept = figure(&file, "");
    assert_eq!(kept.frame_time, 3);
    assert_eq!(kept.frames(Pose::Idle), [0]);
    assert_eq!(kept.frames(Pose::Walk), [1, 1, 2, 2, 2]);
    assert_eq!(kept.frames(Pose::Die), [3; 6]);
    assert_eq!(hero(&file, "").warnings(), [""; 0]);
    assert_eq!(figure(&sprite(&[1, 1]), "").frame_time, 1);
    assert_eq!(figure(&sprite(&[0, 0]), "").frame_time, 6);
}

#[test]
fn durations_that_do_not_fit_are_rounded_with_a_warning() {
    let file = sprite(&[5000, 50]);
    let blink = figure(&file, "");
    assert_eq!(blink.frame_time, 10);
    assert_eq!(blink.frames(Pose::Walk), [&[0; 30][..], &[1]].concat());
    hero(&file, "").warns_once(&["a.aseprite: frame 2", "50 ms in the file and 166 ms"]);
    let poses = Pose::HERO.iter().map(|pose| pose.name());
    let crowded = poses.fold(sprite(&[500, 17]), |file, name| file.tag(name, [0, 1]));
    assert!(!hero(&crowded, "").rom().is_empty());
}

#[test]
fn an_actor_walks_or_rests_and_a_scripted_one_takes_any_tag() {
    let file = sprite(&[100; 4]).tag("idle", [0, 1]).tag("walk", [2, 3]);
    let walker = actor(&file, "");
    assert_eq!(walker.project().actors[0].figure.frames(Pose::Idle), [2, 3]);
    walker.warns_once(&["tag `idle`", "`walk`"]);
    let file = file.tag("Big Wave", [1, 2]).tag("_sketch", [0, 0]);
    let npc = actor(&file, "behaviour = 'npc'\nanimations.walk = [3]");
    let named = [("big_wave".into(), vec![1, 2]), ("walk".into(), vec![3])];
    assert_eq!(
        npc.project().actors[0].figure.named_animations,
        named.into()
    );
    assert_eq!(npc.warnings(), [""; 0]);
}

#[test]
fn unused_tags_slices_and_frames_are_mentioned() {
    let two = || sprite(&[100; 2]);
    let warns = |file: File, words| hero(&file, "").warns_once(words);
    warns(
        two().tag("wlak", [0, 1]),
        &[
            "a.aseprite: tag `wlak`",
            "did you mean `walk`? If not, put `_`",
        ],
    );
    warns(
        two().tag("walk", [0, 1]).tag("Walk", [0, 0]),
        &["tag `Walk`", "same name"],
    );
    warns(
        two().with(0, slice("Slice 1", &[[0, 0, 0, 4, 4]])),
        &["slice `Slice 1`"],
    );
    let moving = slice("hitbox", &[[0, 0, 0, 4, 4], [1, 1, 0, 4, 4]]);
    warns(
        two().with(0, moving),
        &["frame 2, slice `hitbox`", "frame 1"],
    );
    warns(sprite(&[100; 33]), &["frame 33", "never show"]);
    let fading = |frame, x, y| if frame == 1 { CLEAR } else { drawing(0, x, y) };
    warns(
        drawn([8, 16], &[100; 2], fading),
        &["frame 2 of `a.aseprite` is empty"],
    );
    let quiet = two()
        .tag("_old", [0, 1])
        .with(0, slice("_face", &[[0, 0, 0, 4, 4]]));
    assert_eq!(hero(&quiet, "").warnings(), [""; 0]);
}

#[test]
fn errors_name_the_frame_the_tag_or_the_slice() {
    let two = || sprite(&[100; 2]);
    let refused = |file: File, words| hero(&file, "").is_refused(words);
    refused(
        two().tag("walk", [0, 2]),
        &["a.aseprite: tag `walk`", "frame 1 to 3"],
    );
    refused(
        two().with(0, tag("walk", [0, 1], 0, 17)),
        &["tag `walk`", "limit of 32"],
    );
    let outside = slice("hitbox", &[[0, 4, 0, 5, 4]]);
    refused(
        two().with(0, outside),
        &["frame 1, slice `hitbox`", "outside"],
    );
    refused(
        drawn([65, 8], &[100; 2], drawing),
        &["frames of 65x8", "crop"],
    );
    let spotted = |frame, x, y| match (frame, x, y) {
        (1, 2, 3) => [200, 0, 0, 255],
        _ => drawing(frame, x, y),
    };
    refused(
        drawn([8, 16], &[100; 2], spotted),
        &["a.aseprite, frame 2, pixel (2, 3)"],
    );
    hero(&two(), "size = [8, 8]").is_refused(&["frames of 8x16", "remove `size`"]);
}

#[test]
fn size_cuts_up_a_file_of_one_frame() {
    let file = drawn([24, 8], &[100], drawing);
    assert_eq!(figure(&file, "").sprite.width, 24);
    let cut = figure(&file, "size = [8, 8]");
    assert_eq!(
        (cut.frame_time, cut.frames(Pose::Walk)),
        (8, &[0, 1, 2][..])
    );
    hero(&file.tag("walk", [0, 0]), "size = [8, 8]").warns_once(&["tag `walk`", "`size`"]);
}

#[test]
fn an_error_of_colour_counts_frames_as_the_file_does() {
    let spotted = |frame, x, y| match (frame, x, y) {
        (2, 2, 3) => [200, 0, 0, 255],
        _ => drawing(frame, x, y),
    };
    for (bytes, words) in [
        (drawn([8, 16], &[100; 3], spotted).bytes(), "frame 3 have 4"),
        (png([8, 16], 3, spotted), "frame 2 have 4"),
    ] {
        let game = Game::new("colour = 'both'\nhero = { sprite = 'a.ase', size = [8, 16] }");
        let built = crate::pack::build(game.with("a.ase", bytes).project());
        assert_holds(built.map(drop).unwrap_err(), &[words]);
    }
}

#[test]
fn a_sheet_on_one_canvas_asks_for_its_size() {
    let apart = |_, x: usize, y: usize| match x % 12 {
        0 => CLEAR,
        x => drawing(0, x, y % 16),
    };
    for size in [[36, 16], [12, 32], [24, 32]] {
        let sheet = drawn(size, &[100], apart);
        actor(&sheet, "").warns_once(&["add `size = [12, 16]`"]);
        assert_eq!(
            actor(&sheet, &format!("size = {size:?}")).warnings(),
            [""; 0]
        );
    }
    for whole in [
        drawn([32, 8], &[100], drawing),
        drawn([24, 16], &[100; 2], apart),
    ] {
        assert_eq!(actor(&whole, "").warnings(), [""; 0]);
    }
}

#[test]
fn a_hero_with_no_walk_shows_its_run() {
    let file = sprite(&[100; 4]).tag("Idle", [0, 0]).tag("Run", [1, 2]);
    assert_eq!(figure(&file, "").frames(Pose::Walk), [1, 2]);
    assert_eq!(
        figure(&file.tag("Walk", [3, 3]), "").frames(Pose::Walk),
        [3]
    );
}

#[test]
fn a_weapon_ignores_frame_time_as_its_warning_says() {
    let armed = |durations, keys: &str| {
        let keys = format!("[hero]\nsprite = 'plain.png'\n[hero.weapon]\nsprite = 'a.ase'\n{keys}");
        Game::new(&keys).with("a.ase", sprite(durations).bytes())
    };
    let weapon = armed(&[100, 200], "frame_time = 3").project().hero.weapon;
    assert_eq!(weapon.unwrap().figure.frames(Pose::Idle), [0, 1, 1]);
    armed(&[20, 1000], "").warns_once(&["its share of the swing"]);
}

#[test]
fn a_tag_that_is_too_long_is_the_only_complaint() {
    let file = sprite(&[100; 40]).tag("walk", [0, 39]);
    let text = hero(&file, "").load().map(drop).unwrap_err().to_string();
    assert!(
        text.contains("limit of 32") && !text.contains("never show"),
        "{text}"
    );
}
