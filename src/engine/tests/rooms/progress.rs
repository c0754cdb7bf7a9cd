//! What rooms keep, what a death undoes, and what a checkpoint saves.

use super::*;

const SAVES: &[(&str, &str)] = &[("save", "true")];

/// Three rooms in a row: two keys and boots, a lock and a checkpoint that saves, and spikes.
/// `spare` more keys lie out of reach, before the others in the map's order.
fn game(spare: u32) -> World {
    let extra = |map: Map, n| map.object_with_id(90 + n, r#"type="key" x="20" y="20""#, &[]);
    let put = |map: Map, (id, class, x)| {
        map.object_with_id(id, &format!(r#"type="{class}" x="{x}" y="136""#), &[])
    };
    let things = [
        (1, "hero", 20),
        (2, "key", 60),
        (3, "key", 80),
        (4, "boots", 100),
    ];
    let one = things.into_iter().fold((0..spare).fold(room(), extra), put);
    let two = room()
        .draw(5, 15, &["&", "&"])
        .draw(2, 2, &[&"& ".repeat(spare as usize)]);
    let two = two.put_with("checkpoint", 100, 136, SAVES);
    let three = room().draw(10, 16, &["!!"]).put("key", 30, 136);
    let keys = "hazard_damage = 9\n[hero.dash]\nif = 'has_boots'";
    World::new(&one, keys)
        .rooms(&[("two", &two, [160, 0]), ("three", &three, [320, 0])])
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .with(
            "actors.boots",
            [8, 8],
            "behaviour = 'pickup'\nonce = true\non_touch = 'has_boots = true'",
        )
        .script("has_boots = false")
        .screen("title", 1)
}

/// Switches on with some battery RAM, and presses A on the title.
fn switch_on(world: &World, save: &[u8]) -> Bench {
    let mut bench = Bench::power_on(world.build().unwrap());
    bench.machine.save_ram_mut().copy_from_slice(save);
    bench.hold(60, NONE).tap(A).await_level();
    bench
}

fn at_checkpoint() -> Bench {
    let mut bench = switch_on(&game(0), &[0; 0x2000]);
    cross(&mut bench, RIGHT);
    assert_eq!(bench.stock().keys, 2);
    bench.hold(75, RIGHT).hold(20, NONE);
    bench
}

fn visited(bench: &Bench) -> [u8; 3] {
    [0, 1, 2].map(|level| bench.machine.peek(bench.address("wVisited") + level))
}

#[test]
fn keys_stay_taken_and_locks_open_as_the_hero_comes_and_goes() {
    let mut bench = at_checkpoint();
    cross(&mut bench, LEFT);
    assert_eq!(
        (
            bench.hold(100, LEFT).stock().keys,
            bench.scene().actors.len()
        ),
        (1, 0)
    );
    cross(&mut bench, RIGHT);
    cross(&mut bench, RIGHT);
    assert_eq!(
        (bench.level().unwrap(), bench.stock().keys),
        ("three".into(), 1)
    );
}

#[test]
fn a_death_leads_back_to_the_checkpoint_in_another_room_with_the_keys_found_since() {
    let mut bench = at_checkpoint();
    cross(&mut bench, RIGHT);
    bench.await_change(RIGHT);
    assert_eq!(
        (place(&bench), bench.stock().keys),
        (("two".into(), 96, 120), 2)
    );
    cross(&mut bench, RIGHT);
    assert_eq!(bench.scene().actors.len(), 0);
}

/// The battery RAM of [`at_checkpoint`].
const FIXTURE: &[u8] = include_bytes!("../../../../tests/fixtures/format-2-rooms.srm");

#[test]
fn continue_starts_at_the_checkpoint_with_abilities_keys_locks_and_the_map() {
    let saved = at_checkpoint();
    assert!(saved.machine.save_ram() == FIXTURE);
    // A rebuild with more keys and locks gives those of the save other bits.
    for spare in [0, 9] {
        let mut bench = switch_on(&game(spare), FIXTURE);
        assert_eq!(place(&bench), ("two".into(), 96, 120));
        assert_eq!((bench.stock().keys, visited(&bench)), (1, [1, 1, 0]));
        assert!(bench.hold(1, SELECT | LEFT).is_in("DASH"));
        cross(&mut bench, LEFT);
        assert_eq!(bench.hold(100, LEFT).stock().keys, 1);
        assert_eq!(bench.scene().actors.len(), spare as usize);
    }
}

#[test]
fn a_new_game_forgets_all_that_and_a_checkpoint_saves_once_for_each_touch() {
    let mut bench = Bench::power_on(game(0).build().unwrap());
    bench.machine.save_ram_mut().copy_from_slice(FIXTURE);
    bench
        .hold(60, NONE)
        .tap(DOWN)
        .hold(5, NONE)
        .tap(A)
        .await_level();
    assert_eq!(
        (bench.scene().actors.len(), visited(&bench)),
        (3, [1, 0, 0])
    );

    let mut bench = switch_on(&game(0), FIXTURE);
    assert!(bench.hold(60, NONE).machine.save_ram() == FIXTURE);
    let again = bench
        .hold(25, RIGHT)
        .hold(32, LEFT)
        .hold(30, NONE)
        .machine
        .save_ram()
        .to_vec();
    assert!(again != FIXTURE && bench.hold(60, NONE).machine.save_ram() == again);
}

#[test]
fn a_checkpoint_saves_in_a_game_with_no_world_and_no_scripts_too() {
    let map = room()
        .draw(8, 15, &["&", "&"])
        .put("hero", 20, 136)
        .put("key", 40, 136);
    let world = World::new(&map.put_with("checkpoint", 120, 136, SAVES), "");
    let world = world.with("actors.key", [8, 8], "behaviour = 'pickup'");
    world.warns_once(&["`save` does nothing", "title"]);
    let world = world.screen("title", 1);
    let mut bench = switch_on(&world, &[0; 0x2000]);
    let mut bench = switch_on(&world, bench.hold(120, RIGHT).machine.save_ram());
    assert_eq!((bench.hero().x, bench.hold(120, LEFT).hero().x), (116, 0));
    assert_eq!(bench.stock().keys, 0);
}

#[test]
fn a_door_on_touch_needs_no_up_and_does_not_send_back_a_hero_who_arrives_in_it() {
    let door = |name: &str, x, level, to| {
        let attributes = format!(r#"type="door" name="{name}" x="{x}" y="136""#);
        room().put("hero", 20, 136).object(
            &attributes,
            &[("on", "Touch"), ("level", level), ("to", to)],
        )
    };
    let mut bench = World::new(&door("east", 100, "two", "west"), "")
        .level("two", &door("west", 60, "one", "east"))
        .play();
    bench.await_change(RIGHT);
    assert_eq!(place(bench.hold(60, NONE)), ("two".into(), 56, 120));
    bench.hold(30, RIGHT).await_change(LEFT);
    assert_eq!(bench.level().unwrap(), "one");
    let odd =
        room()
            .put("hero", 20, 136)
            .put_with("door", 60, 136, &[("on", "fire"), ("level", "one")]);
    World::new(&odd, "").warns_once(&["`on` cannot be `fire`", "`touch` or `up`"]);
}
