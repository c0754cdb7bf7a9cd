//! The engine is assembled differently for each mixture of keys, so many mixtures are built and
//! played, on a map with every kind of tile.

use super::bench::{A, B, DOWN, LEFT, RIGHT, START, UP};
use super::world::{Map, World, mashing, noise, png};
use crate::machine::Machine;

/// Picks among choices, differently each time.
pub struct Dice {
    pub seed: u64,
    pub throws: usize,
}

impl Dice {
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.throws += 1;
        choices[noise(self.seed, self.throws, 1) as usize % choices.len()].clone()
    }

    /// A line for each key, or none, so that its default counts.
    fn keys(&mut self, keys: &[(&str, &[&str])]) -> String {
        let line = |&(key, values): &(&str, &[&str])| {
            let value = self.pick(values);
            if self.pick(&[true, true, false]) {
                format!("{key} = {value}\n")
            } else {
                String::new()
            }
        };
        keys.iter().map(line).collect()
    }
}

const EITHER: &[&str] = &["true", "false"];
const SPEED: (&str, &[&str]) = ("speed", &["0", "0.001", "0.3", "1", "2", "3.7", "4"]);
const FALLING: &[(&str, &[&str])] = &[
    SPEED,
    ("follow", EITHER),
    ("gravity", &["0.0625", "0.5"]),
    ("fall_speed", &["1", "7"]),
];
const ENEMY: &[(&str, &[&str])] = &[
    ("health", &["1", "3"]),
    ("damage", &["0", "1"]),
    ("stompable", EITHER),
    ("stuns", EITHER),
    ("knockback", &["0", "1", "32"]),
    ("drop", &["'coin'"]),
    ("shot", &["{ speed = 0.25 }", "{ speed = 1 }"]),
];
const ROAMING: &[(&str, &[&str])] = &[
    ("keep_apart", EITHER),
    ("keep_distance", &["0", "3", "72"]),
    ("animations", &["{ walk_up = [0] }"]),
];

fn actor_keys(dice: &mut Dice) -> String {
    let behaviour = dice.pick(&[
        "walker", "hopper", "flyer", "chaser", "shooter", "wanderer", "own.asm", "pickup",
        "platform", "spring",
    ]);
    let ledges = ("turn_at_ledges", EITHER);
    let own = match behaviour {
        "walker" | "shooter" | "wanderer" => {
            dice.keys(FALLING) + &dice.keys(&[ledges, ("reload", &["10", "255"])])
        }
        "hopper" => {
            dice.keys(FALLING)
                + &dice.keys(&[("pause", &["1", "250"]), ("jump_height", &["1", "50"])])
        }
        "chaser" => dice.keys(FALLING) + &dice.keys(&[ledges, ("jump_height", &["0", "50"])]),
        "flyer" => dice.keys(&[
            SPEED,
            ("follow", EITHER),
            ("range", &["0", "248"]),
            ("wave", &["0", "24"]),
            ("wave_time", &["32", "128"]),
        ]),
        "own.asm" => dice.keys(&[("speed", &["0", "4"]), ("spawns", &["['coin']"])]),
        "pickup" => dice.keys(&[("gives", &["'key'", "'life'", "'heart'", "'ammo'"])]),
        "platform" => dice.keys(&[
            ("speed", &["0.0625", "1", "3"]),
            ("travel", &["[0, 0]", "[-240, 7]", "[30, -30]", "[0, 90]"]),
        ]),
        _ => String::new(),
    };
    let is_enemy = !["pickup", "platform", "spring"].contains(&behaviour);
    let own = match is_enemy && behaviour != "own.asm" && dice.pick(&[true, false]) {
        true => own + &dice.keys(ROAMING),
        false => own,
    };
    let shape = dice.pick(&[
        "",
        "",
        "mask = true",
        "boxes = [[0, 0, 8, 8]]\nhitbox = [0, 0, 8, 9]",
    ]);
    format!(
        "behaviour = '{behaviour}'\n{own}{}{shape}\n",
        if is_enemy {
            dice.keys(ENEMY)
        } else {
            String::new()
        }
    )
}

/// A level with four kinds of actor. Far to the right of those, behind a wall, sleep `ballast` more
/// kinds, which only fill the level's bank.
pub fn mixture(seed: u64, ballast: usize) -> World {
    let mut dice = Dice { seed, throws: 0 };
    let tiles: Vec<char> = dice
        .pick(&["#", "#<>", "#%-", "#=", "#!", "#&", "##<>-=!%&"])
        .chars()
        .collect();
    let tile = |x: usize, y: usize| match noise(seed, x, y) as usize {
        _ if y == 23 || x == 40 => '#',
        _ if x > 40 => ' ',
        roll if y > 5 && roll % 100 < 9 => tiles[roll / 100 % tiles.len()],
        _ => ' ',
    };
    let map = (0..4).fold(Map::new(100, 24, tile).put("hero", 160, 40), |map, n| {
        let facing = dice.pick(&["right", "left", "up", "down"]);
        map.put_with(&format!("k{n}"), 85 + 50 * n, 40, &[("facing", facing)])
    });
    let map = (0..7 * ballast).fold(map, |map, n| {
        map.put(&format!("b{}", n / 7), 600 + 24 * (n % 7) as i32, 184)
    });
    let hero = dice.keys(&[
        ("health", &["1", "5", "99"]),
        ("lives", &["2"]),
        ("knockback", &["0", "4"]),
        ("stomp", &["0", "9"]),
    ]);
    let [w, h] = dice.pick(&[[12, 16], [32, 32]]);
    let mut world = World::new(&map, &hero).hero(w, h).file(
        "own.asm",
        " call Random\n call MoveAcross\n call Random\n call MoveDown\n call Random\n cp 32\n jp c, Fire",
    );
    if dice.pick(&[true, true, false]) {
        world = world.with("hero.weapon", dice.pick(&[[12, 3], [32, 32]]), "");
    }
    if dice.pick(&[true, true, false]) {
        world = world.with(
            "hero.special",
            [9, 17],
            &dice.keys(&[("count", &["1", "3"]), ("ammo", &["0", "99"])]),
        );
    }
    for kind in 0..4 {
        let ([w, h], frames) = (
            dice.pick(&[[8, 9], [9, 16], [16, 24], [32, 32], [33, 20], [40, 40]]),
            dice.pick(&[1, 2]),
        );
        let sheet = png(w * frames, h, |x, _| Some(1 + (x / w) as u8));
        world = world.with_sprite(
            &format!("actors.k{kind}"),
            sheet,
            &format!("size = [{w}, {h}]\n{}", actor_keys(&mut dice)),
        );
    }
    for kind in 0..ballast {
        let keys = format!("health = 2\nspeed = {}", 0.5 + kind as f64 / 64.0);
        world = world.with(&format!("actors.b{kind}"), [8, 16], &keys);
    }
    if seed % 5 < 2 {
        world = world.top_down();
    }
    world.with("actors.coin", [8, 8], "behaviour = 'pickup'")
}

#[test]
fn every_mixture_of_keys_builds_and_plays_within_its_stack() {
    /// What docs/behaviours.md leaves to a maker's routine, and what an interrupt can add.
    const KEPT_FREE: u16 = 16 + 16;
    for seed in 0..160 {
        let mut bench = mixture(seed, [0, 0, 0, 18][seed as usize % 4]).play();
        let (floor, mut lowest) = (bench.address("wOam") + 160, u16::MAX);
        for buttons in mashing(seed, A | B | UP | DOWN | LEFT | RIGHT)
            .take(150)
            .chain([START; 9])
        {
            bench.watch(
                buttons,
                Some(|machine: &Machine| lowest = lowest.min(machine.registers().sp)),
            );
        }
        assert!(
            lowest - floor >= KEPT_FREE,
            "{} bytes are left with seed {seed}",
            lowest - floor
        );
    }
}
