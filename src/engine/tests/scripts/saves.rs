//! Variables and marks in the battery save.

use super::{Bench, room, scripted};
use crate::engine::tests::bench::{A, DOWN, NONE, RIGHT};
use crate::engine::tests::world::{Map, World};

/// What [`saved`] writes.
const FIXTURE: &[u8] = include_bytes!("../../../../tests/fixtures/format-2-variables.srm");

fn game(lua: &str, map: &Map) -> World {
    (scripted(map, "", lua).screen("title", 1)).with(
        "actors.coin",
        [8, 8],
        "behaviour = 'pickup'\nonce = true",
    )
}

fn coin(map: Map, id: u32, x: i32) -> Map {
    map.object_with_id(id, &format!(r#"type="coin" x="{x}" y="136""#), &[])
}

fn at_title(world: &World, save: &[u8]) -> Bench {
    let mut bench = Bench::power_on(world.build().unwrap_or_else(|errors| panic!("{errors}")));
    bench.machine.save_ram_mut()[..save.len()].copy_from_slice(save);
    bench.hold(80, NONE);
    bench
}

/// A game about to save, and the same once it has.
fn saved() -> [Bench; 2] {
    let lua = "gems = 0 gone = 1 boots = false lit = true list = {1, 2} local hidden = 0 swapped = 1
        function play() gems = -300 gone = 2 boots = true lit = false list[2] = 20 hidden = 5 swapped = 7 save() end";
    let map = coin(coin(room(), 40, 40), 7, 150).zone(80, &[("on_touch", "play()")]);
    let mut bench = at_title(&game(lua, &map), &[0; 0x2000]);
    bench.tap(A).await_level();
    let before = bench.hold(30, RIGHT).clone();
    bench.hold(30, RIGHT);
    [before, bench]
}

#[test]
fn a_save_outlasts_variables_and_objects_being_added_removed_and_reordered() {
    assert!(saved()[1].machine.save_ram() == FIXTURE);
    let lua =
        "list = {5, 6, 7} lit = true added = 4 swapped = false flag = true boots = false gems = 0";
    let map = coin(coin(coin(room(), 41, 60), 7, 150), 40, 100);
    let mut bench = at_title(&game(lua, &map), FIXTURE);
    let mut new_game = bench.clone();
    bench.tap(A).await_level();
    let expected = serde_json::json!({"list": [1, 20, 7], "lit": false, "added": 4, "swapped": false, "flag": true, "boots": true, "gems": -300});
    assert_eq!(
        &bench.layout.variables(|at| bench.machine.peek(at)),
        expected.as_object().unwrap()
    );
    assert_eq!(
        Vec::from_iter(bench.scene().actors.iter().map(|it| it.at.x)),
        [56, 146]
    );
    new_game.tap(DOWN).tap(A).await_level();
    assert_eq!(
        (new_game.var("gems"), new_game.scene().actors.len()),
        (0.into(), 3)
    );
}

#[test]
fn a_save_cut_after_any_write_is_none_or_whole() {
    let [mut bench, _] = saved();
    let mut stages = vec![bench.machine.save_ram().to_vec()];
    for _ in 0..30 {
        bench.watch(
            RIGHT,
            Some(|machine: &crate::machine::Machine| {
                if machine.save_ram()[0x100..0x180] != stages.last().unwrap()[0x100..0x180]
                    || machine.save_ram()[0x1100..0x1180] != stages.last().unwrap()[0x1100..0x1180]
                {
                    stages.push(machine.save_ram().to_vec());
                }
            }),
        );
    }
    let off = Bench::power_on(game("gems = 0", &room()).build().unwrap());
    let gems = Vec::from_iter(stages.iter().map(|save| {
        let mut bench = off.clone();
        bench.machine.save_ram_mut().copy_from_slice(save);
        bench.hold(30, NONE).tap(A).await_level();
        bench.var("gems")
    }));
    let (last, earlier) = gems.split_last().unwrap();
    assert!(
        *last == -300 && earlier.len() > 30 && earlier.iter().all(|it| *it == 0),
        "{gems:?}"
    );
}
