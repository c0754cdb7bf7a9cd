//! What all moves share: `if`, sounds, animations, and keys that make no sense together.

use super::super::world::speckled;
use super::*;

/// Each move has its table, its animation, its sound, and buttons that make it in [`gym`].
type Trial = (
    &'static str,
    &'static str,
    &'static str,
    &'static [(usize, u8)],
);

const fn bits(one: Buttons, other: Buttons) -> u8 {
    one.bits() | other.bits()
}

#[rustfmt::skip]
const TRIALS: [Trial; 9] = [
    ("double_jump", "double_jump", "DOUBLE_JUMP", &[(12, A.bits()), (1, 0), (6, A.bits())]),
    ("dash", "dash", "DASH", &[(4, bits(SELECT, LEFT))]),
    ("wall_jump", "wall_slide", "SCRAPE", &[(32, bits(A, RIGHT))]),
    ("run", "run", "RUN", &[(20, bits(B, LEFT))]),
    ("crouch", "crawl", "CROUCH", &[(9, bits(DOWN, LEFT))]),
    ("glide", "glide", "GLIDE", &[(40, A.bits())]),
    ("swim", "swim", "SWIM", &[(140, bits(DOWN, LEFT))]),
    ("swing_up", "attack_up", "SWING", &[(4, bits(UP, B))]),
    ("swing_down", "attack_down", "SWING", &[(8, A.bits()), (4, bits(DOWN, B))]),
];

/// A wall lies to the hero's right, and a pool to the left.
fn gym(table: &str, keys: &str, animation: &str) -> World {
    let map = Map::new(60, 40, |x, y| match (x, y) {
        (_, 39) | (31, _) | (22.., 30..) => '#',
        (_, 30..) => '+',
        _ => ' ',
    });
    let toml = format!(
        "size = [8, 16]\nanimations = {{ idle = [0], {animation} = [1] }}\n[hero.{table}]\n{keys}"
    );
    let world = World::new(&map.put("hero", 240, 240), &toml);
    (world.file("hero.png", speckled(1, [8, 16], 2))).with("hero.weapon", [8, 4], "")
}

fn outcome(world: &World, presses: &[(usize, u8)]) -> (HitBox, Option<HitBox>) {
    let mut bench = world.play();
    for &(frames, held) in presses {
        bench.hold(frames, Buttons::from_bits_retain(held));
    }
    (bench.hero(), bench.scene().weapon)
}

#[test]
fn each_move_has_its_own_animation_and_sound() {
    for (table, animation, sound, presses) in TRIALS {
        let mut bench = gym(table, "", animation).play();
        assert!(!shows(&bench, animation));
        let (asked, wanted) = (
            bench.address("hEffect"),
            bench.constant(&format!("SOUND_{sound}")),
        );
        let mut is_heard = false;
        for &(frames, held) in presses {
            for _ in 0..frames {
                is_heard |= i32::from(
                    bench
                        .hold(1, Buttons::from_bits_retain(held))
                        .machine
                        .peek(asked),
                ) == wanted;
            }
        }
        assert!(is_heard && shows(&bench, animation), "{table}");
    }
}

#[test]
fn each_move_is_there_only_while_its_condition_holds() {
    for (table, animation, _, presses) in TRIALS {
        let gated = |value| gym(table, "if = 'can'", animation).script(&format!("can = {value}"));
        let always = outcome(&gym(table, "", animation), presses);
        assert_eq!(outcome(&gated(true), presses), always, "{table}");
        assert_ne!(outcome(&gated(false), presses), always, "{table}");
    }
}

#[test]
fn a_pickup_gives_a_move_at_once_and_for_the_next_level() {
    let map = hall().put("boots", 270, FLOOR).put("exit", 400, FLOOR);
    let world = World::new(&map, "[hero.dash]\nif = 'has_boots'").level("two", &hall());
    let keys = "behaviour = 'pickup'\non_touch = 'has_boots = true'";
    let mut bench = world
        .with("actors.boots", [8, 8], keys)
        .script("has_boots = false")
        .play();
    assert!(!bench.hold(1, SELECT).is_in("DASH"));
    assert!(bench.hold(30, RIGHT).hold(1, SELECT).is_in("DASH"));
    bench.await_change(RIGHT);
    assert!(bench.hold(1, SELECT).is_in("DASH"));
}

#[test]
fn keys_that_cannot_work_are_refused_by_name() {
    let weapon = "[hero.weapon]\nsprite = 'hero.png'\nsize = [8, 16]";
    let every_frame = format!("{:?}", [0; 32]);
    let poses = [
        "idle", "walk", "jump", "fall", "hurt", "climb", "run", "dash",
    ];
    let long = String::from_iter(poses.map(|pose| format!("animations.{pose} = {every_frame}\n")));
    for (keys, words) in [
        ("[hero.swing_up]", "needs a weapon"),
        ("[hero.run]\nspeed = 1", "no faster"),
        ("[hero.crouch]\nheight = 16", "from 1 to 15"),
        (
            "[hero.double_jump]\nheight = 160",
            "more than the top speed reaches",
        ),
        ("[hero.glide]\nif = 'has_kite'", "has_kite"),
        ("[hero.dash]\ndistanse = 9", "`distance`"),
        (
            "[hero.dash]\n[hero.special]\nbutton = 'select'",
            "[hero.dash] too",
        ),
        (
            &format!("[hero.dash]\nbutton = 'b'\n{weapon}"),
            "both dash and swing",
        ),
        (&long, "the hero's animations"),
    ] {
        let refusal = World::new(&hall(), keys).refusal();
        assert!(refusal.contains(words), "{refusal}");
    }
}
