//! Kinds that share their code, and kinds whose code lies outside the level's home bank.

use super::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::key_mixtures::mixture;
use super::world::{Map, World, mashing, used};

const CODES: &str = "kinds of actor with code of their own";

/// The damage, the health and the coins dropped of each of 48 walkers.
fn numbers(walker: usize) -> [usize; 3] {
    [1 + walker % 4, 1 + walker / 4 % 4, walker / 16]
}

#[test]
fn walkers_that_differ_only_in_numbers_share_their_code_and_keep_their_own_numbers() {
    // Each walker has a pen of its own. The hero is put beside one after the other.
    let pens = Map::new(
        48 * 10,
        18,
        |x, y| if y == 17 || x % 10 == 0 { '#' } else { ' ' },
    );
    let put = |map: Map, walker: usize| {
        let [damage, health, coins] = numbers(walker).map(|number| number.to_string());
        let drop = format!("coin{coins}");
        let properties = [("damage", &*damage), ("health", &*health), ("drop", &*drop)];
        let count = if coins == "0" { 2 } else { 3 };
        map.put_with("foe", 80 * walker as i32 + 60, 136, &properties[..count])
    };
    let map = (0..48).fold(pens.put("hero", 20, 136), put);
    let world = World::new(&map, "health = 9\nknockback = 0\ngrace_time = 250")
        .with("hero.weapon", [32, 8], "")
        .with("actors.foe", [8, 8], "knockback = 0\nstompable = false")
        .with("actors.coin1", [8, 8], "behaviour = 'pickup'")
        .with("actors.coin2", [8, 8], "behaviour = 'pickup'\namount = 2");
    let packed = world.build().unwrap();
    // Walkers that take one hit, those that take more, the coins and the puff.
    assert_eq!(used(&packed, CODES), 4);
    let mut bench = Bench::start(packed);
    for walker in 0..48 {
        let [damage, health, coins] = numbers(walker).map(|number| number as u8);
        // The camera follows the hero through the walls, and wakes the walker.
        for step in 0..20 {
            let x = 256 + 16 + (80 * walker as u16 + 4 * step).saturating_sub(76);
            bench.write(bench.address("hHeroX"), &x.to_le_bytes());
            bench.write(bench.address("hGrace"), &[9]);
            bench.step(NONE);
        }
        bench.write(bench.address("wHealth"), &[9, 0]);
        let id = walker as u16;
        assert_eq!(bench.actor(id).unwrap().health, health, "walker {walker}");
        assert!(
            (0..400).any(|_| bench.hold(1, NONE).stock().health < 9),
            "walker {walker}"
        );
        assert_eq!(bench.stock().health, 9 - damage, "walker {walker}");
        // It turns at the wall behind the hero, and comes back under the weapon.
        let mut presses = [B, NONE].into_iter().cycle().take(240);
        assert!(
            presses.any(|buttons| bench.hold(1, buttons).actor(id).is_none()),
            "walker {walker}"
        );
        bench.hold(60, RIGHT);
        assert_eq!(bench.stock().coins, coins, "walker {walker}");
    }
}

#[test]
fn a_level_holds_48_kinds_of_enemy_with_code_of_their_own() {
    let behaviours = ["walker", "hopper", "chaser", "flyer"];
    let map = (0..47).fold(Map::floor(400, 18).put("hero", 20, 136), |map, kind| {
        map.put(&format!("k{kind}"), 100 + 64 * kind, 136)
    });
    let world = (0..47).fold(World::new(&map, "speed = 3"), |world, kind| {
        let (behaviour, speed) = (behaviours[kind % 4], 0.5 + kind as f64 / 64.0);
        let keys =
            format!("behaviour = '{behaviour}'\nspeed = {speed}\ndamage = 0\nstompable = false");
        world.with(&format!("actors.k{kind}"), [8, 16], &keys)
    });
    assert_eq!(used(&world.build().unwrap(), CODES), 48);
    let (mut bench, mut moved) = (world.play(), [false; 47]);
    for _ in 0..1100 {
        for actor in bench.hold(1, RIGHT).scene().actors {
            let was = bench.shown.actors.iter().find(|was| was.id == actor.id);
            moved[usize::from(actor.id)] |= was.is_some_and(|was| was.at != actor.at);
        }
    }
    assert_eq!(moved, [true; 47]);
}

#[test]
fn a_far_kind_plays_as_a_near_one_does() {
    let mut far_kinds = 0;
    for seed in 0..40 {
        let [mut near, mut far] = [0, 18].map(|ballast| mixture(seed, ballast).play());
        let is_far = |kind: &usize| far.symbols.get(&format!("Level0Kind{kind}Page")).is_some();
        far_kinds += (0..4).filter(is_far).count();
        for (frame, buttons) in mashing(seed, A | B | UP | DOWN | LEFT | RIGHT)
            .take(400)
            .enumerate()
        {
            // A level with more actors takes longer to start again.
            if near.hold(1, buttons).level().is_none() {
                break;
            }
            let [mut near, mut far] = [near.scene(), far.hold(1, buttons).scene()];
            for scene in [&mut near, &mut far] {
                // What has been spawned is named and listed by its slot.
                scene
                    .actors
                    .iter_mut()
                    .for_each(|actor| actor.id = actor.id.min(256));
                scene
                    .actors
                    .sort_by_key(|actor| (actor.id, actor.at.x, actor.at.y));
            }
            assert_eq!(near, far, "seed {seed}, frame {frame}");
        }
    }
    assert!(far_kinds > 100, "only {far_kinds} kinds were far");
}
