//! Progress in battery RAM.

use super::bench::{A, Bench, DOWN, NONE, RIGHT, START};
use super::frame_snapshot::assert_frame;
use super::world::{Map, World};
use crate::machine::Machine;

/// Written by format 1 on reaching `three`, with 14 coins and 5 lives.
const FIXTURE: &[u8] = include_bytes!("../../../tests/fixtures/format-1.srm");

/// The same progress in format 2, as all of the battery RAM.
const FIXTURE_2: &[u8] = include_bytes!("../../../tests/fixtures/format-2.srm");
/// Where its two records start, the newer first.
const RECORDS: [usize; 2] = [0x1100, 0x100];

/// A game of `one` and these levels. Each has a purse and a life on the way to its exit.
fn game(levels: &[&str]) -> World {
    let map = Map::floor(20, 18)
        .put("hero", 20, 136)
        .put("coin", 40, 136)
        .put("life", 50, 136)
        .put("exit", 80, 136);
    let world = levels
        .iter()
        .fold(World::new(&map, "lives = 3"), |world, name| {
            world.level(name, &map)
        });
    let world = world.with("actors.coin", [8, 8], "behaviour = 'pickup'\namount = 7");
    world
        .with("actors.life", [8, 8], "behaviour = 'pickup'")
        .screen("title", 1)
}

/// A machine that has just been switched on, given its battery RAM, at the title.
fn title(off: &Bench, save: &[u8]) -> Bench {
    let mut bench = off.clone();
    bench.machine.save_ram_mut()[..save.len()].copy_from_slice(save);
    bench.hold(40, NONE);
    bench
}

fn off(world: &World) -> Bench {
    Bench::power_on(world.build().unwrap())
}

/// The level, coins and lives that A on the title leads to.
fn resumed(off: &Bench, save: &[u8]) -> (String, u8, u8) {
    let mut bench = title(off, save);
    bench.tap(A).await_level();
    (
        bench.level().unwrap(),
        bench.stock().coins,
        bench.stock().lives,
    )
}

fn finish_levels(bench: &mut Bench, count: usize) {
    bench.tap(START).await_level();
    (0..count).for_each(|_| bench.await_change(RIGHT));
}

#[test]
fn the_fixture_is_what_is_written_and_continues() {
    let off = off(&game(&["two", "three"]));
    let mut bench = title(&off, &[0; 0x2000]);
    assert_frame("title_without_save", bench.machine.frame());
    finish_levels(&mut bench, 2);
    assert!(bench.machine.save_ram() == FIXTURE_2);
    for fixture in [FIXTURE, FIXTURE_2] {
        assert_eq!(resumed(&off, fixture), ("three".into(), 14, 5));
    }
}

/// The exit of `one` leads to the door `west` of `two`, which stands at `door_x` if it is there.
fn with_door(door_x: Option<i32>) -> Bench {
    let to = Vec::from_iter(door_x.map(|_| ("to", "west")));
    let one = Map::floor(20, 18)
        .put("hero", 20, 136)
        .put_with("exit", 60, 136, &to);
    let two = door_x
        .iter()
        .fold(Map::floor(20, 18).put("hero", 120, 136), |map, x| {
            map.object(&format!(r#"type="door" name="west" x="{x}" y="136""#), &[])
        });
    off(&World::new(&one, "").level("two", &two).screen("title", 1))
}

#[test]
fn continue_starts_at_the_door_that_the_exit_led_to_wherever_that_is_now() {
    let mut bench = title(&with_door(Some(24)), &[]);
    finish_levels(&mut bench, 1);
    for (door_x, hero_x) in [(Some(24), 20), (Some(64), 60), (None, 116)] {
        let mut resumed = title(&with_door(door_x), bench.machine.save_ram());
        resumed.tap(A).await_level();
        assert_eq!(
            (resumed.level().unwrap(), resumed.hero().x),
            ("two".into(), hero_x)
        );
    }
}

#[test]
fn a_record_with_a_tail_continues_only_if_the_tail_is_whole() {
    let crc = |bytes: &[u8]| {
        let shift = |crc: u16, _| (crc << 1) ^ ((crc >> 15) * 0x1021);
        (bytes.iter()).fold(0xFFFF, |crc, &byte| {
            (0..8).fold(crc ^ (u16::from(byte) << 8), shift)
        })
    };
    let (off, mut save) = (off(&game(&["two", "three"])), FIXTURE_2.to_vec());
    let record = &mut save[RECORDS[0]..];
    record[19..21].copy_from_slice(&300_u16.to_le_bytes());
    record[32..332].fill(7);
    let sum = crc(&[&record[..30], &record[32..332]].concat());
    record[30..32].copy_from_slice(&sum.to_le_bytes());
    let level = |save: &[u8]| resumed(&off, save).0;
    assert_eq!(level(&save), "three");
    save[RECORDS[0] + 331] = 8;
    assert_eq!(level(&save), "two");
}

#[test]
fn a_save_outlasts_added_reordered_and_removed_levels() {
    assert_eq!(
        resumed(&off(&game(&["Three", "new", "two"])), FIXTURE),
        ("Three".into(), 14, 5)
    );
    assert_eq!(
        resumed(&off(&game(&["two"])), FIXTURE),
        ("one".into(), 14, 5)
    );
}

#[test]
fn another_games_save_and_a_damaged_one_are_not_continued() {
    let mut other = game(&["two", "three"]);
    other.top += "id = 'other'";
    assert_eq!(resumed(&off(&other), FIXTURE), ("one".into(), 0, 3));
    let off = off(&game(&["two", "three"]));
    for byte in 0..FIXTURE.len() {
        let mut damaged = FIXTURE.to_vec();
        damaged[byte] ^= 0x10;
        assert_eq!(resumed(&off, &damaged).0, ["two", "three"][byte / 32]);
        let mut damaged = FIXTURE_2.to_vec();
        damaged[RECORDS[byte / 32] + byte % 32] ^= 0x10;
        assert_eq!(resumed(&off, &damaged).0, ["two", "three"][byte / 32]);
    }
}

#[test]
fn new_game_starts_afresh_and_keeps_the_save_until_it_has_its_own() {
    let mut bench = title(&off(&game(&["two", "three"])), FIXTURE);
    assert_frame(
        "title_with_save",
        bench.tap(DOWN).hold(3, NONE).machine.frame(),
    );
    bench.tap(A).await_level();
    assert_eq!(
        (bench.level().unwrap(), bench.stock().coins),
        ("one".into(), 0)
    );
    assert_eq!(&bench.machine.save_ram()[..FIXTURE.len()], FIXTURE);
}

#[test]
fn a_game_started_in_a_chosen_level_saves_nothing() {
    let mut build = game(&["two", "three"]).build().unwrap();
    crate::engine::Layout::find(&build.rom)
        .unwrap()
        .start_at(&mut build.rom, 1);
    let mut bench = Bench::start(build);
    let before = bench.machine.save_ram().to_vec();
    bench.await_change(RIGHT);
    assert_eq!(
        (bench.level().unwrap(), bench.machine.save_ram()),
        ("three".into(), &before[..])
    );
}

#[test]
fn a_save_cut_off_after_any_write_loads_as_the_old_or_the_new_one() {
    let levels = ["one", "two", "three", "four", "five", "six", "seven"];
    let off = off(&game(&levels[1..]));
    // The first save here is made beside one of format 1.
    let mut bench = title(&off, FIXTURE);
    finish_levels(&mut bench, 0);
    for reached in 3..levels.len() {
        let mut cuts: Vec<Vec<u8>> = Vec::new();
        while bench.level().as_deref() != Some(levels[reached]) {
            let note = |machine: &Machine| {
                if cuts.last().is_none_or(|last| *last != machine.save_ram()) {
                    cuts.push(machine.save_ram().to_vec());
                }
            };
            bench.watch(RIGHT, Some(note));
        }
        let progress = |level: usize| (levels[level].to_owned(), 7 * level as u8, 3 + level as u8);
        let (new, partial) = cuts.split_last().unwrap();
        assert!(
            partial.len() > 8
                && partial
                    .iter()
                    .all(|cut| resumed(&off, cut) == progress(reached - 1))
        );
        assert_eq!(resumed(&off, new), progress(reached));
    }
}
